//! What a defender's window shows: each defense with its number and its chance.

use super::{
    super::{
        fighter::warrior::Declared,
        prelude::*,
        steps::{
            attack::Aim,
            check::{self, Purpose},
            location,
            ready::HandsView,
        },
    },
    Defender, DefenseChoices, Defenses, Row, Rule,
};
use crate::traits::{self, CountedTrait};

given! {
    pub(in crate::referee) struct DefenseWindowQuery {
        pub(in crate::referee) by: TokenRef,
        pub(in crate::referee) choices: DefenseChoices,
    }
}

shown! {
    #[derive(Default)]
    pub(in crate::referee) struct DefenseView {
        /// The id of the attack that it answers, and what the window says of that.
        attack: Option<String>,
        against: Option<Text>,
        /// The roll for the location, which comes before any defense.
        location_roll: Option<Button>,
        /// By the book, the Dodges and then the rest.
        groups: Vec<Vec<DefenseRowView>>,
        notes: Vec<Text>,
        warnings: Vec<Text>,
        /// The switches that this defender can use.
        switches: Vec<&'static str>,
        /// What the map and the token suggest for each choice that is left blank.
        usual: UsualPicks,
        traits: Vec<CountedTrait>,
        hands: Option<HandsView>,
        /// The defense that a link on the sheet means.
        linked: Option<LinkedDefense>,
        arete: Option<PaceView>,
    }

    pub(in crate::referee) struct DefenseRowView {
        row: usize,
        /// A Dodge's own location.
        location: Option<String>,
        label: Text,
        figure: Text,
        hint: Text,
        /// Whether it is the Dodge for where the blow falls.
        aimed: bool,
        /// Whether it is the likeliest to work of those that are allowed.
        is_best: bool,
        barred: bool,
    }

    #[derive(Default)]
    pub(in crate::referee) struct UsualPicks {
        location: Option<String>,
        airborne: bool,
        unseen: bool,
        in_view: bool,
        bearing: map::Bearing,
    }

    pub(in crate::referee) struct LinkedDefense {
        total: Text,
        objections: Vec<Text>,
        /// The skill roll that is still to be made, and the question about a part that cannot be told.
        check_label: Option<Text>,
        question: Option<Button>,
    }

    /// What a turn's declaration starts from under ARETE.
    pub(in crate::referee) struct PaceView {
        declared: Declared,
        measured_speed: f64,
        has_extra_actions: bool,
    }
}

fn row_view(defenses: &Defenses, index: usize, row: &Row) -> DefenseRowView {
    let figure = say!("dodge.chance", target = row.target, chance = Text::percent(row.chance));
    DefenseRowView {
        row: index,
        location: row.location.clone(),
        label: match (&row.rule, &row.location) {
            (Rule::Arete { left, .. }, _) => count!("assault.withLeft", *left, name = &row.label),
            (Rule::Book(_), Some(location)) => Text::location(location),
            (Rule::Book(_), None) => (&row.label).into(),
        },
        figure: if row.is_unknown() {
            say!("dodge.unknown")
        } else {
            figure
        },
        hint: row.hint(),
        aimed: defenses.attack.is_some() && defenses.dodge == Some(index),
        is_best: defenses.best == Some(index),
        barred: !row.objections.is_empty(),
    }
}

impl Defender<'_> {
    fn linked(&self, defenses: &Defenses) -> Option<LinkedDefense> {
        let row = self.choices.link.as_ref().and_then(|_| self.chosen(defenses))?;
        let location = row.location.clone()?;
        let name = Text::location(&location);
        let question = ButtonAction::Open(Window::Part {
            token: self.by.reference.clone(),
            location,
        });
        Some(LinkedDefense {
            total: say!(
                "dodge.total",
                location = name.clone(),
                target = row.target,
                chance = Text::percent(row.chance)
            ),
            objections: Text::plain_lines(&row.objections),
            check_label: self
                .check_due(defenses, row)
                .map(|(_, due)| say!("dodge.rollFirst", skill = &check::skill_name(&due))),
            question: row
                .is_unknown()
                .then(|| Button::new(say!("dodge.askTitle", location = name), question)),
        })
    }

    fn add_book(&self, view: &mut DefenseView, defenses: &Defenses, options: &dodge::DefenseOptions) -> Ruling<()> {
        let character = self.referee.character(self.by)?;
        let (attack, rules) = (defenses.attack.as_deref(), self.referee.rules().dodging);
        let is_untried = |purpose| defenses.check_for(purpose).is_none();
        let switches = [
            ("retreat", options.can_retreat),
            ("drop", options.can_drop),
            ("feverish", character.sheet.max_fp > 0),
            (
                "acrobatic",
                is_untried(Purpose::Acrobatic) && options.dodges.iter().any(|row| row.acrobatic.is_some()),
            ),
            (
                "jump",
                is_untried(Purpose::Jump) && options.dodges.iter().any(|row| row.jump.is_some()),
            ),
            ("airborne", rules.extremity_bonus),
            ("inView", rules.flinch),
            ("unseen", true),
        ];
        view.switches = switches
            .into_iter()
            .filter(|(_, is_offered)| *is_offered)
            .map(|(name, _)| name)
            .collect();
        view.usual = UsualPicks {
            location: defenses.dodge.and_then(|index| defenses.rows[index].location.clone()),
            airborne: self.is_airborne(),
            unseen: self.is_unseen(attack),
            in_view: options.in_view,
            bearing: self.bearing(attack),
        };
        let flanked = self
            .referee
            .bearing_on_map(self.by, attack)
            .filter(|bearing| *bearing != map::Bearing::Front);
        view.notes
            .extend(flanked.map(|bearing| say!("dodge.onMap", bearing = Text::of("bearing", bearing))));
        view.notes.extend(self.left_to_gm(attack));
        view.hands = self.referee.hands_for_defense(self.by)?;
        view.warnings = Text::plain_lines(&options.dodge_objections);
        view.traits = traits::read_traits(&traits::TraitQuery {
            traits: character.sheet.traits.clone(),
        })?
        .defenses;
        view.traits.extend((options.shield_in_scores > 0).then(|| CountedTrait {
            kind: traits::Trait::ShieldInScores,
            level: Some(options.shield_in_scores),
            scope: traits::Scope::default(),
        }));
        let guards = view.groups[0].split_off(options.dodges.len());
        view.groups.push(guards);
        Ok(())
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn defense_rows(
        &self,
        DefenseWindowQuery { by, choices }: &DefenseWindowQuery,
    ) -> Ruling<DefenseView> {
        let by = self.require(by)?;
        let defender = Defender {
            referee: self,
            by: &by,
            choices,
            is_direct: false,
        };
        let defenses = defender.assess()?;
        let attack = defenses.attack.as_ref();
        let against = |card: &Rc<Posted>| {
            Some(say!(
                "dodge.against",
                weapon = &card.step.attack()?.weapon_name,
                name = self.name_of(&card.by)
            ))
        };
        let is_location_due = defenses.location == Aim::Random;
        let mut view = DefenseView {
            attack: attack.map(|card| card.id.clone()),
            against: attack.and_then(against),
            location_roll: attack
                .filter(|_| is_location_due)
                .map(|card| location::button(&by, card, &by.reference)),
            groups: vec![
                defenses
                    .rows
                    .iter()
                    .enumerate()
                    .map(|(index, row)| row_view(&defenses, index, row))
                    .collect(),
            ],
            linked: defender.linked(&defenses),
            ..DefenseView::default()
        };
        if let Some(options) = &defenses.book {
            defender.add_book(&mut view, &defenses, options)?;
        } else {
            let warrior = self.warrior(&by, Some(&Declared::default()))?;
            view.arete = Some(PaceView {
                declared: self.declared_by(&by),
                measured_speed: warrior.stance.yards_per_second,
                has_extra_actions: arete::arete_profile(&warrior)?.extra_actions > 0,
            });
        }
        Ok(view)
    }
}
