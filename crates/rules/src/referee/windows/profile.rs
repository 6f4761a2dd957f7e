//! The ARETE window: every derived figure with its working, and the holds that a fighter is in.

use super::super::{
    prelude::*,
    steps::{check::CheckChoice, grappling},
    words::key_of,
};

given! {
    pub(in crate::referee) struct ProfileQuery {
        token: TokenRef,
        /// A Move, for the ST or the weight that would give it.
        #[serde(default)]
        wanted_move: Option<f64>,
        /// Whether to leave out what it has declared, as the order of turns does.
        #[serde(default)]
        is_undeclared: bool,
    }
}

shown! {
    pub(in crate::referee) struct ProfileView {
        warnings: Vec<Text>,
        notes: Vec<Text>,
        holds: Vec<HoldView>,
        figures: Vec<FigureView>,
        /// Its place in the order of turns.
        initiative: f64,
    }

    pub(in crate::referee) struct HoldView {
        text: Text,
        buttons: Vec<Button>,
    }

    pub(in crate::referee) struct FigureView {
        label: Text,
        value: Text,
        lines: Vec<ShownLine>,
        roll: Option<Button>,
    }
}

fn figure_view(by: &Fighter, figure: &arete::Derived) -> FigureView {
    let label = Phrase::key(key_of("derived", figure.key)).with("name", figure.name.as_str());
    let check = CheckChoice {
        label: label.clone(),
        level: crate::rounding::nearest(figure.value),
        purpose: None,
        part: None,
        attack: None,
    };
    FigureView {
        label: (&label).into(),
        value: if figure.is_modifier {
            Text::signed(figure.value)
        } else {
            Text::number(figure.value, 2)
        },
        lines: ShownLine::plain(&figure.steps),
        roll: figure
            .rolls
            .then(|| Button::taking(say!("arete.roll"), by, Choice::Check(check))),
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn show_profile(&self, query: &ProfileQuery) -> Ruling<ProfileView> {
        let by = self.require(&query.token)?;
        let undeclared = query
            .is_undeclared
            .then(super::super::fighter::warrior::Declared::default);
        let warrior = self.warrior(&by, undeclared.as_ref())?;
        let profile = arete::arete_profile(&warrior)?;
        let needed = query
            .wanted_move
            .map(|wanted| arete::needed_for_move(warrior.st, profile.weight_lb, wanted))
            .transpose()?;
        let holds = self
            .holds_by(&by)
            .into_iter()
            .chain(self.holds_on(&by))
            .map(|held| HoldView {
                text: self.hold_text(&held.hold),
                buttons: [
                    self.act_buttons(&held.id, vec![grappling::release(&held)]),
                    grappling::ways_out(&held),
                ]
                .concat(),
            });
        Ok(ProfileView {
            warnings: Text::plain_lines(&profile.warnings),
            notes: needed
                .map(|(st, pounds)| say!("arete.inverse", st = st, pounds = pounds))
                .into_iter()
                .collect(),
            holds: holds.collect(),
            figures: profile.figures.iter().map(|figure| figure_view(&by, figure)).collect(),
            initiative: profile.initiative,
        })
    }
}
