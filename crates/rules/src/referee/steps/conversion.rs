//! Switching an actor between lost HP and wounds, and the one card that reports this for them all.

use super::super::{
    fighter::condition::{carried_over, plain_care},
    prelude::*,
    undo::StepRef,
    view::Showing,
};

choice! {
    pub(in crate::referee) enum Way { ToWounds, ToHp }
}

stored! {
    pub(in crate::referee) struct ConversionStep {
        way: Way,
        /// Each actor's entry.
        entries: Vec<StepRef>,
    }
}

pub(in crate::referee) fn actor_name(fighter: &Fighter) -> Text {
    if fighter.is_copy {
        say!("convert.token", name = fighter.name())
    } else {
        (&fighter.actor_name).into()
    }
}

impl Referee<'_> {
    /// The change that converts an actor, and the HP that this leaves. There is none if it has nothing to convert.
    pub(in crate::referee) fn plan_conversion(&self, fighter: &Fighter, way: Way) -> Ruling<Option<(Change, i32)>> {
        let character = self.character(fighter)?;
        let (current, max) = (character.sheet.hp, character.sheet.max_hp);
        if way == Way::ToWounds {
            let (scale, alive) = (
                character.hp_scale(self.rules()),
                !self.has_status(fighter, Status::Dead),
            );
            let wound = wounds::wound_from_points(&wounds::HpQuery {
                current,
                max,
                fatigue: false,
                scale,
                alive,
            })?;
            let change = Change {
                hp: -wound.points,
                ..Fact::Wound {
                    wound: carried_over(wound.severity),
                    round: None,
                }
                .into()
            };
            return Ok((wound.points > 0).then_some((change, max)));
        }
        let condition = self.condition(fighter)?;
        let alive = !condition.statuses.contains(&Status::Dead);
        let after = wounds::points_from_wounds(&wounds::WoundsAsHp {
            current,
            max,
            hp_lost: condition.hp_lost,
            alive,
        })?;
        let care = wounds::Care {
            keeps_destroyed: true,
            ..plain_care(wounds::CareKind::Converted, 0.0)
        };
        let statuses = self.host().ids_of(if alive { &[] } else { &[Status::Dead] });
        let change = Change {
            hp: after.points,
            ..Change::setting(statuses)
        }
        .with([Fact::Care(care)]);
        Ok(condition
            .sites
            .iter()
            .any(|site| site.days > 0.0)
            .then_some((change, after.left)))
    }
}

/// An actor whose figures cannot be read is left as it is, as the preview has shown.
#[allow(
    clippy::trivially_copy_pass_by_ref,
    clippy::unnecessary_wraps,
    reason = "every choice is taken alike"
)]
pub(super) fn take(taking: &Taking<'_>, way: &Way) -> Taken {
    Ok(taking
        .referee
        .plan_conversion(&taking.by, *way)
        .ok()
        .flatten()
        .map(|(change, _)| taking.entry(change, None)))
}

pub(super) fn report(taking: &Taking<'_>, conversion: &ConversionStep) -> Taken {
    taking.card(conversion.clone(), None).done()
}

impl ConversionStep {
    /// For each actor that this user owns: its entry, what that changed, and whether it can be undone.
    fn own_entries(&self, referee: &Referee<'_>) -> Vec<(&StepRef, Text, bool)> {
        let own = |step: StepRef| {
            let StepRef { actor, id } = &step;
            let fighter = referee
                .actor(actor)
                .filter(|fighter| fighter.is_owned && !referee.is_for_anyone)?;
            let ledger = referee.ledger(&fighter);
            let entry = ledger.entry(id)?;
            let changes = if entry.counts {
                Text::list(entry.described())
            } else {
                say!("undo.undone")
            };
            Some((
                say!("undo.step", name = actor_name(&fighter), title = changes),
                ledger.can_undo(entry),
            ))
        };
        self.entries
            .iter()
            .filter_map(|step| own(step.clone()).map(|(line, can_undo)| (step, line, can_undo)))
            .collect()
    }
}

impl Kind for ConversionStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let lines = self
            .own_entries(showing.referee)
            .into_iter()
            .map(|(_, line, _)| line)
            .collect();
        Ok(Some(Headline {
            lines,
            ..Headline::new(Text::key(format!("convert.{}.done", Spelling(self.way))), "")
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let open = self
            .own_entries(showing.referee)
            .into_iter()
            .filter(|(.., can_undo)| *can_undo);
        let (steps, lines): (Vec<StepRef>, Vec<Text>) = open.map(|(step, line, _)| (step.clone(), line)).unzip();
        let hint = say!("undo.takesBack", changes = Text::joined(lines, "; "));
        view.add_buttons((!steps.is_empty()).then(|| showing.referee.undo_button(steps).hinting(hint)));
        Ok(())
    }

    fn is_private(&self, _: &TokenRef) -> bool {
        true
    }
}
