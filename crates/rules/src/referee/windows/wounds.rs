//! The Wounds window, and the preview of a switch between lost HP and wounds.

use super::super::{
    character::same_place,
    fighter::{
        condition::{effect_at, site_text, wound_text},
        lasting::Maiming,
        owed::{OwedRoll, Reason},
    },
    prelude::*,
    steps::{
        Nothing,
        conversion::{Way, actor_name},
    },
    undo::{StepRef, UndoQuery},
};
use crate::{
    injury::Effect,
    traits::{self, CountedTrait},
};

given! {
    pub(in crate::referee) struct ConversionQuery {
        by: TokenRef,
        way: Way,
    }

    pub(in crate::referee) struct SeverityQuery {
        token: TokenRef,
        location: String,
    }
}

shown! {
    pub(in crate::referee) struct WoundsView {
        notes: Vec<Text>,
        /// Each of its hit locations, for the diagram of its body.
        body: Vec<BodyPart>,
        /// The location that the form for adding a wound starts on.
        usual_location: String,
        sites: Vec<SiteView>,
        /// The rolls that it owes, leaving its turn aside.
        due: Vec<Button>,
        can_rest: bool,
        exhaustion: Option<Button>,
        care_kinds: Vec<CareOption>,
        /// Its recent changes, newest first. They are read from its ledger, so they can be undone without their cards.
        changes: Vec<ChangeView>,
        traits: Vec<CountedTrait>,
    }

    pub(in crate::referee) struct CareOption {
        kind: wounds::CareKind,
        /// Whether it restores some HP, and whether it calls for a skill roll.
        has_amount: bool,
        is_rolled: bool,
    }

    pub(in crate::referee) struct BodyPart {
        part: Part,
        effect: Option<Effect>,
    }

    pub(in crate::referee) struct SiteView {
        key: String,
        location: Text,
        wound: Text,
        effect: Effect,
        severity: i32,
        days: f64,
        details: Text,
        /// The rolls that it calls for again and again.
        repeats: Vec<Button>,
    }

    pub(in crate::referee) struct ChangeView {
        text: Text,
        undo: Option<Button>,
    }

    pub(in crate::referee) struct ConversionRow {
        name: Text,
        before: Text,
        after: Text,
    }
}

const fn care_option(kind: wounds::CareKind) -> CareOption {
    let has_amount = matches!(kind, wounds::CareKind::Heal | wounds::CareKind::FirstAid);
    CareOption {
        kind,
        has_amount,
        is_rolled: super::super::steps::care::is_rolled(kind),
    }
}

fn state_text(hp: i32, max: i32, condition: &wounds::Condition) -> Text {
    let wounds = condition.sites.iter().map(|site| {
        let wound = if site.destroyed {
            say!("wounds.destroyed")
        } else {
            site_text(site)
        };
        say!("convert.site", location = Text::location(&site.location), wound = wound)
    });
    let text = if condition.sites.is_empty() {
        say!("convert.whole")
    } else {
        say!("convert.wounded", wounds = Text::list(wounds))
    };
    text.with("hp", hp).with("max", max)
}

impl Referee<'_> {
    fn site_view(&self, fighter: &Fighter, site: &wounds::SiteState) -> Ruling<SiteView> {
        let details = [
            Some(count!("wounds.days", site.days)),
            (site.key.is_empty() && site.effect != Effect::None).then(|| Text::of("wounds.means", site.effect)),
            site.destroyed
                .then(|| say!("wounds.destroyed"))
                .or_else(|| site.crippled.then(|| say!("wounds.crippled"))),
            site.bleeding.then(|| say!("status.bleeding")),
        ];
        let repeat = |due: &wounds::Due| {
            self.roll_button(
                fighter,
                &OwedRoll {
                    due: due.clone(),
                    reason: Reason::Site,
                    parent: None,
                },
            )
        };
        Ok(SiteView {
            key: site.key.clone(),
            location: Text::location(&site.location),
            wound: site_text(site),
            effect: site.effect,
            severity: site.severity,
            days: site.days,
            details: Text::joined(details.into_iter().flatten(), " · "),
            repeats: site.repeats.iter().map(repeat).collect::<Ruling<_>>()?,
        })
    }

    /// What nobody chose, such as the end of a shock, is left out.
    fn recent_changes(&self, fighter: &Fighter) -> Vec<ChangeView> {
        let ledger = self.ledger(fighter);
        let own = ledger.in_force().rev().filter(|entry| {
            ledger.is_own(entry) && fact!(entry, Fact::ShockEnded(_) | Fact::Accepted { .. } => ()).is_none()
        });
        let view = |entry: &Entry| {
            let text = Text::joined(Some(entry.described()).filter(|changes| !changes.is_empty())?, "; ");
            let steps = vec![StepRef {
                actor: fighter.actor.clone(),
                id: entry.id().to_owned(),
            }];
            let undo = Button::new(
                say!("wounds.undoChange", changes = text.clone()),
                ButtonAction::Undo(UndoQuery { steps }),
            );
            Some(ChangeView {
                undo: ledger
                    .can_undo(entry)
                    .then(|| undo.hinting(say!("undo.takesBack", changes = text.clone()))),
                text,
            })
        };
        own.filter_map(view).collect()
    }

    pub(in crate::referee) fn show_wounds(&self, token: &TokenRef) -> Ruling<WoundsView> {
        let fighter = self.require(token)?;
        let (character, condition, switches) = (
            self.character(&fighter)?,
            self.condition(&fighter)?,
            &self.rules().wounds,
        );
        let (hp, max) = (character.sheet.hp, character.sheet.max_hp);
        let statuses = if switches.enabled {
            condition.statuses.clone()
        } else {
            self.statuses_of(&fighter)
        };
        let notes = [
            Some(if switches.enabled {
                say!("wounds.robustness", robustness = condition.robustness)
            } else {
                say!("loss.left", hp = hp, max = max)
            }),
            (switches.enabled && condition.sites.is_empty()).then(|| say!("wounds.none")),
            (!statuses.is_empty())
                .then(|| Text::joined(statuses.iter().map(|status| Text::of("status", status)), " · ")),
            (condition.blood_lost > 0).then(|| say!("wounds.bloodLost", fp = condition.blood_lost)),
        ];
        let part_of = |name: &str| {
            Ok(BodyPart {
                part: character.locate(Some(name))?.part,
                effect: None,
            })
        };
        let mut body = character
            .sheet
            .locations
            .iter()
            .map(|row| part_of(&row.name))
            .collect::<Ruling<Vec<_>>>()?;
        for site in &condition.sites {
            body[character.locate(Some(&site.location))?.index].effect = Some(site.effect);
        }
        let is_exhausted = switches.enabled && switches.fatigue && self.exhaustion_of(&fighter)?.is_some();
        let locations = &character.sheet.locations;
        let usual = same_place(locations, "Torso").or(locations.first());
        Ok(WoundsView {
            notes: notes
                .into_iter()
                .flatten()
                .chain(self.maimings(&fighter).iter().map(Maiming::text))
                .chain(self.dying(&fighter).and_then(|_| self.bar_to_rest(&fighter)))
                .collect(),
            body,
            usual_location: usual.map(|row| row.name.clone()).unwrap_or_default(),
            sites: condition
                .sites
                .iter()
                .map(|site| self.site_view(&fighter, site))
                .collect::<Ruling<_>>()?,
            due: self
                .owed(&fighter, None)?
                .rolls
                .iter()
                .chain(&self.rolls_after_fight(&fighter)?)
                .map(|roll| self.roll_button(&fighter, roll))
                .collect::<Ruling<_>>()?,
            can_rest: !condition.sites.is_empty() || hp < max || !self.maimings(&fighter).is_empty(),
            exhaustion: is_exhausted
                .then(|| Button::taking(say!("wounds.fatigue"), &fighter, Choice::Exhaust(Nothing {}))),
            care_kinds: self.allowed_care().into_iter().map(care_option).collect(),
            changes: self.recent_changes(&fighter),
            traits: traits::read_traits(&traits::TraitQuery {
                traits: character.sheet.traits.clone(),
            })?
            .wounds,
        })
    }

    /// Each Severity from the lightest, as it is named at one location. There is none where that is its usual name.
    pub(in crate::referee) fn list_severities(&self, query: &SeverityQuery) -> Ruling<Vec<Option<Text>>> {
        let character = self.character(&*self.require(&query.token)?)?;
        let part = character.locate(Some(&query.location))?.part;
        let name = |severity| {
            let effect = effect_at(Effect::of(injury::gross_severity(severity, part)), "", Some(part));
            (effect != Effect::of(severity)).then(|| wound_text(effect, severity))
        };
        Ok((injury::NO_WOUND + 1..=injury::WORST).map(name).collect())
    }

    /// There is none for an actor that has nothing to convert, or whose figures cannot be read.
    pub(in crate::referee) fn show_conversion(&self, query: &ConversionQuery) -> Ruling<Option<ConversionRow>> {
        let fighter = self.require(&query.by)?;
        let Ok(Some(planned)) = self.plan_conversion(&fighter, query.way) else {
            return Ok(None);
        };
        let sheet = &self.character(&fighter)?.sheet;
        Ok(Some(ConversionRow {
            name: actor_name(&fighter),
            before: state_text(sheet.hp, sheet.max_hp, &self.condition(&fighter)?),
            after: state_text(planned.hp, sheet.max_hp, &planned.wounds),
        }))
    }
}
