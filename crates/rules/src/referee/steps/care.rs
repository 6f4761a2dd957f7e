//! Healing and treatment of wounds, and rest: what it ends at once, and the HT rolls that it calls for.

use super::{
    super::{
        fighter::{
            condition::{effect_at, plain_care, wound_text},
            lasting::{Maiming, Prospect},
        },
        prelude::*,
        show_cards::Showing,
        take::{Audience, Claim, Need, TakenStep},
    },
    Nothing,
    act::Act,
    owed_roll,
};
use crate::{fight::HOURS_IN_A_DAY, traits::Occasion, wounds::CareKind};

const RECOVERY: &str = "recovery";
/// A healing names so many of the hits that it is for.
const HEALED_HITS: usize = 8;

stored! {
    pub(in crate::referee) struct GivenCare {
        kind: CareKind,
        amount: f64,
        rolled: Option<Rolled>,
        outcome: Option<Outcome>,
        /// The wounds that it leaves.
        after: Vec<SiteAfterCare>,
        #[serde(default)]
        steps: Vec<WorkingLine>,
        /// The names of the patient's traits that only a GM can judge.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        left_to_gm: Vec<String>,
    }

    pub(in crate::referee) struct SiteAfterCare {
        location: String,
        effect: injury::Effect,
        severity: i32,
        days: f64,
    }
}

struct UnrolledRests {
    /// Oldest first.
    ids: Vec<String>,
    hours: f64,
}

/// The step for some care, with whatever else it changes.
pub(super) fn give(
    taking: &Taking<'_>,
    care: wounds::Care,
    change: Change,
    steps: Vec<WorkingLine>,
    claim: Option<Claim>,
) -> Ruling<TakenStep> {
    care.check()?;
    let (kind, amount, roll) = (care.kind, care.amount, care.roll);
    let change = change.with([Fact::Care(care)]);
    let condition = taking.referee.condition_after(&taking.by, taking.id(), &change)?;
    let after = condition.sites.into_iter().map(|site| SiteAfterCare {
        location: site.location,
        effect: site.effect,
        severity: site.severity,
        days: site.days,
    });
    let rolled = roll
        .zip(condition.treatment_target)
        .map(|(roll, target)| Rolled { roll, target });
    let given = GivenCare {
        kind,
        amount,
        rolled,
        outcome: condition.treatment,
        after: after.collect(),
        left_to_gm: taking.referee.character(&taking.by)?.left_to_gm(&[
            (Occasion::Healing, true),
            (Occasion::HealingOfWounds, taking.referee.rules().wounds.enabled),
        ]),
        steps,
    };
    let audience = if taking.by.token.is_some() {
        Audience::AsChosen
    } else {
        Audience::Nobody
    };
    Ok(taking.card(given, claim).recording(change).shown_to(audience))
}

pub(in crate::referee) const fn is_rolled(kind: CareKind) -> bool {
    matches!(kind, CareKind::FirstAid | CareKind::Physician | CareKind::Surgery)
}

/// Care from the Wounds window. A treatment whose roll has not been typed in is rolled here.
pub(super) fn take(taking: &Taking<'_>, care: &wounds::Care) -> Taken {
    let roll = is_rolled(care.kind)
        .then(|| care.roll.map_or_else(|| taking.total(3, true), Ok))
        .transpose()?;
    give(
        taking,
        wounds::Care { roll, ..care.clone() },
        Change::default(),
        Vec::new(),
        None,
    )?
    .done()
}

impl Referee<'_> {
    fn rest_of(&self, fighter: &Fighter, hours: f64, is_under_way: bool) -> Ruling<fight::Rest> {
        let (character, wounds) = (self.character(fighter)?, self.wounds_of(fighter)?);
        let days = if is_under_way { 0.0 } else { hours / HOURS_IN_A_DAY };
        let stays_crippled = self
            .maimings(fighter)
            .iter()
            .any(|own| own.after_days(days).outlasts_hp());
        let mut statuses = self.statuses_of(fighter);
        // What a wound keeps on ends with that wound.
        statuses.retain(|status| match status {
            Status::Dead => true,
            Status::Crippled if stays_crippled => false,
            _ => wounds.as_ref().is_none_or(|own| !own.statuses.contains(status)),
        });
        let sheet = &character.sheet;
        Ok(fight::Rest {
            patient: character.patient(self.rules()),
            left: sheet.hp,
            fp_lost: sheet.max_fp.saturating_sub(sheet.fp),
            fp_left: (sheet.max_fp > 0).then_some(sheet.fp),
            is_under_way,
            statuses,
            severity: wounds.map(|own| own.severity),
            hours,
            rolls: Vec::new(),
        })
    }

    /// What a rest would do.
    pub(in crate::referee) fn plan_rest(&self, fighter: &Fighter, hours: f64) -> Ruling<fight::Rested> {
        Ok(fight::rest(&self.rest_of(fighter, hours, false)?)?)
    }

    /// What is left to do of a rest that has been taken, with the totals of its HT rolls if those have been made.
    fn plan_recovery(&self, fighter: &Fighter, hours: f64, rolls: Vec<i32>) -> Ruling<fight::Rested> {
        Ok(fight::rest(&fight::Rest {
            rolls,
            ..self.rest_of(fighter, hours, true)?
        })?)
    }

    /// The rests since it was last hurt whose rolls are still to be made.
    fn unrolled_rests(&self, fighter: &Fighter) -> UnrolledRests {
        let ledger = self.ledger(fighter);
        let is_rolled = |rest: &Entry| {
            let covers = |links: &Links| links.supports().chain(links.cause()).any(|id| id == rest.id());
            ledger
                .in_force()
                .any(|entry| entry.links.fills(RECOVERY) && covers(&entry.links))
                || self.is_taken(&Slot::new(rest.id(), RECOVERY), &fighter.actor)
        };
        let unhurt = ledger
            .in_force()
            .rev()
            .take_while(|entry| entry.wound().is_none() && entry.hp <= 0);
        let rests: Vec<&Entry> = unhurt
            .filter(|entry| fact!(entry, Fact::AwaitsRecovery => ()).is_some())
            .collect();
        let (unrolled, rolled) = rests.split_at(rests.iter().position(|rest| is_rolled(rest)).unwrap_or(rests.len()));
        let days_of = |rests: &[&Entry]| -> f64 { rests.iter().filter_map(|rest| Some(rest.care()?.amount)).sum() };
        // What was left of a day counts towards the next, but the hours to wake are rolled for only once.
        let left_over = if self.has_status(fighter, Status::Unconscious) {
            0.0
        } else {
            days_of(rolled) - f64::from(crate::rounding::down(days_of(rolled)))
        };
        UnrolledRests {
            ids: unrolled.iter().rev().map(|rest| rest.id().to_owned()).collect(),
            hours: (left_over + days_of(unrolled)) * HOURS_IN_A_DAY,
        }
    }

    /// What healing rests on. It goes once so many of the latest hits are undone that it has too little to heal.
    pub(super) fn losses_healed(&self, fighter: &Fighter, restored: i32) -> Ruling<Option<Ground>> {
        let (sheet, ledger) = (&self.character(fighter)?.sheet, self.ledger(fighter));
        let hits = ledger.in_force().rev().filter(|entry| entry.hp > 0);
        let entries: Vec<String> = hits.take(HEALED_HITS).map(|entry| entry.id().to_owned()).collect();
        let spare = sheet
            .max_hp
            .saturating_sub(sheet.hp)
            .saturating_sub(restored.max(1))
            .max(0);
        Ok((!entries.is_empty()).then_some(Ground::Losses { entries, spare }))
    }

    /// Why it cannot rest yet, if there is a reason.
    pub(in crate::referee) fn bar_to_rest(&self, fighter: &Fighter) -> Option<Text> {
        let owed = self.owed(fighter, None).ok()?.rolls;
        if owed.iter().any(|roll| roll.due.check == wounds::Check::Death) {
            return Some(say!("notice.deathRollFirst"));
        }
        let dying = self.dying(fighter)?;
        let every = say!("lasting.every", hours = f64::from(dying.minutes) / 60.0);
        Some(if dying.minutes == fight::MORTAL_MINUTES {
            say!("lasting.everyHalfHour")
        } else {
            every
        })
    }

    /// The button for the rolls of a fighter's rests, if the last of them is the step with this id or there is no id.
    pub(in crate::referee) fn recovery_button(&self, fighter: &Fighter, rest: Option<&str>) -> Option<Button> {
        let UnrolledRests { ids, hours } = self.unrolled_rests(fighter);
        ids.last()
            .filter(|last| fighter.is_owned && rest.is_none_or(|rest| rest == *last))?;
        self.plan_recovery(fighter, hours, Vec::new())
            .ok()
            .filter(|plan| plan.rolls > 0)?;
        Some(Button::taking(say!("rest.roll"), fighter, Choice::Recover(Nothing {})))
    }
}

/// Its rolls follow at once, unless its own player is there to make them. A rest that would change nothing is not taken.
#[allow(
    clippy::trivially_copy_pass_by_ref,
    reason = "every choice hands over its data by reference"
)]
pub(super) fn rest(taking: &Taking<'_>, hours: &f64) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let care = plain_care(CareKind::Rest, hours / HOURS_IN_A_DAY);
    care.check()?;
    if let Some(bar) = referee.bar_to_rest(by) {
        return Err(Halt::Problem(bar));
    }
    // How long a part stays crippled must be known before its days are counted.
    if by.token.is_some()
        && by.is_played
        && let Some(roll) = referee.rolls_after_fight(by)?.first()
    {
        return Err(Need::Step(owed_roll::request(by, roll)).into());
    }
    let is_counted = |own: &&Maiming| matches!(own.prospect, Prospect::InDays(_));
    let maimings = referee.maimings(by);
    let mending: Vec<Fact> = maimings
        .iter()
        .filter(is_counted)
        .map(|own| Fact::Maimed(own.after_days(care.amount)))
        .collect();
    let is_wounded = referee
        .condition(by)
        .is_ok_and(|condition| condition.sites.iter().any(|site| site.days > 0.0));
    let plan = referee.plan_rest(by, *hours);
    // A rest that is too short for a roll adds to the next.
    let is_healing =
        referee.character(by).is_ok_and(|own| own.sheet.hp < own.sheet.max_hp) && !referee.has_status(by, Status::Dead);
    if !is_wounded
        && !is_healing
        && mending.is_empty()
        && !plan
            .as_ref()
            .is_ok_and(|plan| !plan.ended.is_empty() || plan.fp + plan.rolls > 0)
    {
        return Ok(None);
    }
    let plan = plan?;
    // Two users who rest one actor at once mean one rest, which must give back its FP and HP once.
    let claim = taking.claim(Slot::new(&referee.ledger(by).last_rest(), "rest"), None)?;
    let change = Change {
        cleared: referee.host().ids_of(&plan.ended),
        fp: -plan.fp,
        hp: -plan.regenerated,
        ..Change::default()
    };
    let is_rolled_for = is_healing || plan.rolls > 0;
    let change = change.with(is_rolled_for.then_some(Fact::AwaitsRecovery)).with(mending);
    let healed = referee
        .losses_healed(by, plan.regenerated)?
        .filter(|_| plan.regenerated > 0);
    let rolls_now = is_rolled_for && by.token.is_some() && by.is_played;
    give(taking, care, change, plan.steps, Some(claim))?
        .resting_on(healed)
        .followed_by(rolls_now.then(|| taking.request(Choice::Recover(Nothing {}))))
        .done()
}

pub(super) fn recover(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let UnrolledRests { ids, hours } = referee.unrolled_rests(by);
    let (first, last) = ids.first().zip(ids.last()).ok_or_else(|| refuse!("stepTaken"))?;
    // A rest that someone else gave has left this roll to the fighter's own player.
    if let Some(roll) = referee
        .rolls_after_fight(by)?
        .iter()
        .find(|roll| roll.due.check == wounds::Check::Crippling)
    {
        return Err(Need::Step(owed_roll::request(by, roll)).into());
    }
    // Two users who have seen different rests agree on the first, so their rolls are rivals.
    let claim = taking.claim(Slot::new(first, RECOVERY), Some(last))?;
    let count = referee.plan_recovery(by, hours, Vec::new())?.rolls;
    if count == 0 {
        return Ok(None);
    }
    let totals: Vec<i32> = taking
        .dice(3 * count, false)?
        .chunks(3)
        .map(|faces| faces.iter().sum())
        .collect();
    let listed = totals.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
    let rested = referee.plan_recovery(by, hours, totals)?;
    // Several short rests can add up to one that needs no roll to wake.
    let ended = if rested.ended.contains(&Status::Unconscious) && ids.len() > 1 {
        &rested.ended
    } else {
        &rested.ended_by_rolls
    };
    let result = match rested.hp {
        _ if rested.sinks => "rest.sinks",
        1.. => "rest.heals",
        _ if ended.contains(&Status::Unconscious) => "rest.wakes",
        _ if rested.rolls_to_wake > 0 => "rest.staysOut",
        _ => "rest.noBetter",
    };
    let detail = Phrase::key("rest.rolled")
        .with("rolls", Phrase::Own(listed))
        .with("target", Phrase::Own(rested.target.to_string()));
    let act = Act {
        detail: Some(detail),
        ..Act::new(Phrase::key(result), "fa-bed")
    };
    let change = Change {
        hp: -rested.hp,
        cleared: referee.host().ids_of(ended),
        ..Change::default()
    };
    let earlier = ids[..ids.len() - 1].iter().cloned().map(Ground::Step);
    taking
        .card(act, Some(claim))
        .resting_on(earlier.chain(referee.losses_healed(by, rested.hp)?))
        .recording(change.with(rested.sinks.then_some(Fact::Dying(fight::SINKING_MINUTES))))
        .done()
}

impl Kind for GivenCare {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let verdict = self.outcome.map(|outcome| Badge::of("outcome", outcome));
        if !showing.may_inspect() {
            return Ok(Some(Headline {
                verdict,
                ..Headline::new(Text::of("care.kind", self.kind), "")
            }));
        }
        let title = match self.kind {
            CareKind::Rest if self.amount < 1.0 => say!("rest.hoursPass").counting(self.amount * HOURS_IN_A_DAY, 2),
            kind => Text::of("care.done", kind).counting(self.amount, 1),
        };
        let mut lines = self.rolled.map(|rolled| showing.roll_lines(rolled)).unwrap_or_default();
        lines.extend(self.after.iter().map(|site| {
            let wound = wound_text(effect_at(site.effect, &site.location, None), site.severity);
            count!(
                "wound.site",
                site.days,
                location = Text::location(&site.location),
                wound = wound
            )
        }));
        if let Some(entry) = referee.ledger_of(&referee.actor_of(&card.by)).entry(&card.id) {
            lines.extend(
                Change {
                    hp: entry.hp,
                    fp: entry.fp,
                    cleared: entry.cleared.clone(),
                    ..Change::default()
                }
                .described(false),
            );
        }
        lines.extend(Text::left_to_gm(&self.left_to_gm));
        lines.extend((self.after.is_empty() && referee.rules().wounds.enabled).then(|| say!("wounds.none")));
        Ok(Some(Headline {
            verdict,
            lines,
            working: ShownLine::plain(&self.steps),
            ..Headline::new(title, "")
        }))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let button = referee
            .own_token(&card.by)
            .and_then(|by| referee.recovery_button(&by, Some(&card.id)));
        view.add_buttons(button.map(Button::primary));
        Ok(())
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}
