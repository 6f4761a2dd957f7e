//! Switching an actor between lost HP and wounds, and the one card that reports this for them all.

use super::super::{
    fighter::condition::{carried_over, end_of_wounds},
    prelude::*,
    show_cards::Showing,
    undo::StepRef,
};

const CONVERSION: &str = "conversion";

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

/// What converting an actor would do.
pub(in crate::referee) struct PlannedConversion {
    change: Change,
    pub(in crate::referee) hp: i32,
    pub(in crate::referee) wounds: wounds::Condition,
}

fn last_conversion(ledger: &Ledger) -> Option<&Entry> {
    ledger
        .in_force()
        .rfind(|entry| entry.reverted().is_some() || fact!(entry, Fact::Converted { .. } => ()).is_some())
}

impl Referee<'_> {
    /// A wound stands for a range of HP, so only taking the last conversion back gives exactly what that took.
    fn plan_way_back(&self, fighter: &Fighter, way: Way) -> Ruling<Option<PlannedConversion>> {
        let (ledger, left) = (self.ledger(fighter), self.character(fighter)?.sheet.hp);
        let last = ledger
            .in_force()
            .rfind(|entry| entry.hp != 0 || entry.wound_record("").is_some());
        let is_opposite = |entry: &&Entry| {
            fact!(entry, Fact::Converted { way: was, hp } if *was != way && *hp == left => ()).is_some()
        };
        let Some(last) = last
            .filter(is_opposite)
            .filter(|_| ledger.typed_into_tracker().is_none())
        else {
            return Ok(None);
        };
        let mut before = (*ledger).clone();
        before.entries.retain(|entry| entry.id() != last.id());
        Ok(Some(PlannedConversion {
            change: Fact::Reverts(last.id().to_owned()).into(),
            hp: left.saturating_add(last.hp),
            wounds: self.replay(fighter, &before, None)?,
        }))
    }

    /// The change that turns lost HP into a wound, and the HP that this leaves.
    fn lost_hp_as_wound(&self, fighter: &Fighter) -> Ruling<Option<(Change, i32)>> {
        let character = self.character(fighter)?;
        let wound = wounds::wound_from_points(&wounds::HpQuery {
            current: character.sheet.hp,
            max: character.sheet.max_hp,
            fatigue: false,
            scale: character.hp_scale(self.rules()),
            alive: !self.has_status(fighter, Status::Dead),
        })?;
        let change = Change {
            hp: -wound.points,
            ..Fact::Wound {
                wound: carried_over(wound.severity),
                round: None,
            }
            .into()
        };
        Ok((wound.points > 0).then_some((change, character.sheet.max_hp)))
    }

    /// The change that turns wounds into lost HP, and the HP that this leaves.
    fn wounds_as_lost_hp(&self, fighter: &Fighter) -> Ruling<Option<(Change, i32)>> {
        let (character, condition) = (self.character(fighter)?, self.condition(fighter)?);
        let after = wounds::points_from_wounds(&wounds::WoundsAsHp {
            current: character.sheet.hp,
            max: character.sheet.max_hp,
            hp_lost: condition.hp_lost,
            alive: !condition.statuses.contains(&Status::Dead),
        })?;
        let mut statuses = condition.statuses;
        statuses.retain(|status| matches!(status, Status::Dead | Status::Crippled));
        let change = Change {
            hp: after.points,
            ..Change::setting(self.host().ids_of(&statuses))
        };
        let is_wounded = condition.sites.iter().any(|site| site.days > 0.0);
        Ok(is_wounded.then(|| (change.with([Fact::Care(end_of_wounds())]), after.left)))
    }

    /// There is none for an actor that has nothing to convert.
    pub(in crate::referee) fn plan_conversion(&self, fighter: &Fighter, way: Way) -> Ruling<Option<PlannedConversion>> {
        if let Some(way_back) = self.plan_way_back(fighter, way)? {
            return Ok(Some(way_back));
        }
        let converted = match way {
            Way::ToWounds => self.lost_hp_as_wound(fighter)?,
            Way::ToHp => self.wounds_as_lost_hp(fighter)?,
        };
        let Some((change, hp)) = converted else { return Ok(None) };
        Ok(Some(PlannedConversion {
            wounds: self.condition_after(fighter, "preview", &change)?,
            change: change.with([Fact::Converted { way, hp }]),
            hp,
        }))
    }
}

/// An actor whose figures cannot be read is left as it is, as the preview has shown.
#[allow(
    clippy::trivially_copy_pass_by_ref,
    clippy::unnecessary_wraps,
    reason = "every choice is taken alike"
)]
pub(super) fn take(taking: &Taking<'_>, way: &Way) -> Taken {
    let ledger = taking.referee.ledger(&taking.by);
    // Two GMs who convert one actor at once mean one conversion.
    let slot = Slot::new(last_conversion(&ledger).map_or(CONVERSION, Entry::id), CONVERSION);
    let planned = taking.referee.plan_conversion(&taking.by, *way).ok().flatten();
    let claimed = planned.zip(taking.claim(slot, None).ok());
    Ok(claimed.map(|(planned, claim)| taking.entry(planned.change, Some(claim))))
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
            let undoes = |id: &String| Change {
                hp: ledger.entry(id).map_or(0, |own| own.hp.saturating_neg()),
                ..Change::default()
            };
            let changes = if entry.counts {
                let given_back = entry.reverted().map(undoes).unwrap_or_default();
                Text::list([entry.described(), given_back.described(false)].concat())
            } else if ledger.in_force().any(|later| later.reverted() == Some(id)) {
                say!("convert.reverted")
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
