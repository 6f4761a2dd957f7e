//! The one injury step: a figure of a damage roll applied to its victim, as a wound or as lost points.

mod strike;

mod card;
mod fatigue;

pub(in crate::referee) use fatigue::tiring;
use strike::Model;
pub(in crate::referee) use strike::{Preview, Strike};

use super::{
    super::{
        change::HpHit,
        fighter::{
            condition::plain_wound,
            lasting::{Maiming, Prospect},
        },
        prelude::*,
        setup::SHOCKS,
        take::{Audience, Claim, Need},
    },
    Nothing,
};
use crate::{fight::LossGrade, injury::Effect};

/// The name of the slot of each figure of a damage roll.
pub(in crate::referee) const INJURY: &str = "injury";

stored! {
    pub(in crate::referee) struct InjuryStep {
        pub(in crate::referee) location: String,
        pub(in crate::referee) harm: Harm,
        /// Whether a mook dropped without a roll.
        #[serde(default)]
        dropped: bool,
        #[serde(default)]
        steps: Vec<WorkingLine>,
        /// The figure of its damage roll and the hit as it was applied, which a correction starts from.
        pub(super) figure: Option<u32>,
        pub(super) strike: Option<Strike>,
        /// The names of the victim's traits that only a GM can judge.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) left_to_gm: Vec<String>,
    }

    #[serde(rename_all_fields = "camelCase")]
    pub(in crate::referee) enum Harm {
        /// Format 1 stored no part.
        Wound { part: Option<Part>, severity: i32, effect: Effect, notes: WoundNotes },
        /// Format 1 stored only the points.
        Loss { hp: Option<i32>, fp: Option<i32>, grade: Option<LossGrade>, knockback: Option<i32> },
    }

    /// The lines of a wound's working that its card shows without being opened.
    #[derive(Default)]
    pub(in crate::referee) struct WoundNotes {
        public: Vec<WorkingLine>,
        /// Only those who may see the victim's numbers read these.
        private: Vec<WorkingLine>,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(in crate::referee) struct InjuryChoice {
        /// The id of the damage card.
        pub(in crate::referee) damage: String,
        /// Which of its figures. Without one, it is a hit that is applied once more, on purpose.
        pub(in crate::referee) figure: Option<u32>,
        /// The hit, if the user has adjusted it.
        pub(in crate::referee) strike: Option<Strike>,
        pub(in crate::referee) by_host: Option<HostLoss>,
        /// Whether only the victim's owners get its card.
        pub(in crate::referee) is_quiet: bool,
    }

    /// What the game system's own damage dialog has worked out.
    pub(in crate::referee) struct HostLoss {
        hp: i32,
        fp: i32,
        /// Whether its points are part of an earlier figure's, so that it only has to count as applied.
        #[serde(default)]
        is_merged: bool,
    }

    pub(in crate::referee) struct WoundChoice {
        location: Option<String>,
        severity: i32,
        /// Whether it calls for no rolls.
        quiet: bool,
    }
}

pub(in crate::referee) fn slot(damage: &str, figure: u32) -> Slot {
    Slot::new(damage, INJURY).numbered(figure)
}

impl InjuryStep {
    const fn new(location: String, harm: Harm) -> Self {
        Self {
            location,
            harm,
            dropped: false,
            steps: Vec::new(),
            figure: None,
            strike: None,
            left_to_gm: Vec::new(),
        }
    }

    const fn cripples(&self) -> bool {
        match self.harm {
            Harm::Wound { effect, .. } => matches!(
                effect,
                Effect::Crippled | Effect::Mortal | Effect::Fatal | Effect::Destroyed
            ),
            Harm::Loss { grade, .. } => matches!(grade, Some(grade) if grade.cripples()),
        }
    }
}

/// The statuses that an injury causes at once. Shock lasts a turn, so it needs a combat.
fn with_statuses(taking: &Taking<'_>, change: Change, statuses: &[Status]) -> Change {
    let turn = taking
        .by
        .turn()
        .filter(|_| statuses.iter().any(|status| SHOCKS.contains(status)));
    let lasting: Vec<Status> = statuses
        .iter()
        .copied()
        .filter(|status| turn.is_some() || !SHOCKS.contains(status))
        .collect();
    let mut ids = taking.referee.host().ids_of(&lasting);
    ids.retain(|id| !change.statuses.contains(id));
    Change {
        statuses: [change.statuses.clone(), ids].concat(),
        ..change
    }
    .with(turn.map(Fact::Shock))
}

/// A wound's step, and its change.
fn inflict(taking: &Taking<'_>, wound: wounds::Wound, notes: WoundNotes) -> Ruling<(InjuryStep, Change)> {
    let (location, part, severity) = (wound.location.clone(), Some(wound.part), wound.severity);
    let change = Change::from(Fact::Wound {
        wound,
        round: taking.by.round(),
    });
    let record = change.wound_record(taking.id());
    record.as_ref().map(wounds::check_record).transpose()?;
    let fresh = taking.referee.condition_after(&taking.by, taking.id(), &change)?.fresh;
    let harm = Harm::Wound {
        part,
        severity,
        effect: Effect::of(severity),
        notes,
    };
    let injury = InjuryStep {
        dropped: fresh.contains(&Status::Unconscious),
        ..InjuryStep::new(location, harm)
    };
    Ok((injury, with_statuses(taking, change, &fresh)))
}

fn suffer(taking: &Taking<'_>, Preview { location, model, .. }: Preview) -> Ruling<(InjuryStep, Change)> {
    match model {
        Model::Wound(own) => {
            let wound = wounds::Wound {
                gross: Some(own.gross),
                diffuse: own.diffuse,
                damage_type: Some(own.damage_type),
                tight_beam: own.tight_beam,
                knockback: own.knockback,
                ..plain_wound(&location, own.part, own.severity, false)
            };
            let (mut injury, change) = inflict(
                taking,
                wound,
                WoundNotes {
                    public: own.public_notes,
                    private: own.private_notes,
                },
            )?;
            if let Harm::Wound { effect, .. } = &mut injury.harm {
                *effect = own.effect;
            }
            Ok((
                InjuryStep {
                    steps: own.steps,
                    ..injury
                },
                tiring(
                    taking,
                    Change {
                        fp: own.fp_loss,
                        ..change
                    },
                )?,
            ))
        }
        Model::Loss {
            injury,
            effects,
            hp,
            fp,
        } => {
            let (part, knockback) = (injury.part, injury.knockback);
            let hit = HpHit {
                location: location.clone(),
                part,
                knockback,
                turn: taking.by.turn(),
                is_dropped: effects.drops,
            };
            let change = with_statuses(
                taking,
                Change {
                    hp,
                    fp,
                    ..Fact::Hit(hit).into()
                },
                &effects.statuses,
            );
            let maimed = effects.grade.cripples().then(|| {
                Fact::Maimed(Maiming {
                    hit: taking.id().to_owned(),
                    roll: None,
                    location: location.clone(),
                    prospect: if effects.grade == LossGrade::Severing {
                        Prospect::Severed
                    } else {
                        Prospect::Unrolled
                    },
                })
            });
            let (hp, fp) = ((hp > 0 || fp == 0).then_some(hp), (fp > 0).then_some(fp));
            let harm = Harm::Loss {
                hp,
                fp,
                grade: Some(effects.grade),
                knockback: Some(knockback),
            };
            let steps = [injury.steps, effects.steps].concat();
            Ok((
                InjuryStep {
                    dropped: effects.drops,
                    steps,
                    ..InjuryStep::new(location, harm)
                },
                change.with(maimed),
            ))
        }
    }
}

/// Points from the game system's dialog that call for no shock and no roll.
fn record_host_loss(
    taking: &Taking<'_>,
    choice: &InjuryChoice,
    loss: &HostLoss,
    claim: Option<Claim>,
) -> Ruling<super::super::take::TakenStep> {
    let change = tiring(
        taking,
        Change {
            hp: loss.hp,
            fp: loss.fp,
            ..Change::default()
        },
    )?;
    let is_target = |target: &TokenRef| *taking.referee.actor_of(target) == *taking.by.actor;
    let damage = taking.referee.card(&choice.damage);
    // A damage card offers Undo only for its own targets, so anyone else needs a card.
    if loss.is_merged
        || damage.is_some_and(|card| {
            card.step
                .damage()
                .is_some_and(|damage| damage.targets.iter().any(is_target))
        })
    {
        return Ok(taking.entry(change, claim));
    }
    let harm = Harm::Loss {
        hp: (loss.fp == 0 || change.hp != 0).then_some(change.hp),
        fp: (loss.fp != 0).then_some(change.fp),
        grade: None,
        knockback: None,
    };
    let location = choice
        .strike
        .as_ref()
        .and_then(|strike| strike.location.clone())
        .unwrap_or_default();
    let injury = InjuryStep::new(location, harm);
    Ok(taking.card(injury, claim).recording(change).shown_to(Audience::Owners))
}

/// A crippled arm drops what it holds.
fn with_drop(taking: &Taking<'_>, injury: &InjuryStep, change: Change) -> Ruling<Change> {
    let can_drop = injury.cripples() && taking.by.seat().is_some();
    let dropped = can_drop
        .then(|| taking.referee.dropped_by_crippling(&taking.by, &injury.location))
        .transpose()?;
    Ok(match dropped.flatten() {
        Some(Change { used, facts, .. }) => Change { used, ..change }.with(facts),
        None => change,
    })
}

pub(super) fn take(taking: &Taking<'_>, choice: &InjuryChoice) -> Taken {
    let (referee, by) = (taking.referee, &taking.by);
    if !referee.lands_on(&choice.damage, by) {
        return Err(refuse!("noLongerLands", name = by.name()));
    }
    let claim = choice
        .figure
        .map(|figure| taking.claim_reply(slot(&choice.damage, figure)))
        .transpose();
    let claim = claim.map_err(|_| refuse!("alreadyApplied"))?;
    let victim = referee
        .card(&choice.damage)
        .map(|card| referee.victim_of(&card, by))
        .transpose()?;
    let grounds = victim.iter().flat_map(super::victim::Victim::grounds);

    let taken = if let Some(loss) = choice
        .by_host
        .as_ref()
        .filter(|loss| loss.is_merged || loss.fp != 0 || loss.hp < 0)
    {
        record_host_loss(taking, choice, loss, claim)?
    } else {
        let as_rolled = || {
            Some(
                victim
                    .as_ref()?
                    .hits
                    .iter()
                    .find(|hit| Some(hit.figure) == choice.figure)?
                    .strike
                    .clone(),
            )
        };
        let strike = choice
            .strike
            .clone()
            .or_else(as_rolled)
            .ok_or_else(|| refuse!("alreadyApplied"))?;
        let given = choice.by_host.as_ref().map(|loss| loss.hp);
        if let Some(question) = referee.armor_question(by, &strike).filter(|_| given.is_none()) {
            return Err(Need::Window(question).into());
        }
        let mut preview = referee.preview(by, &strike, given)?;
        // The game system's dialog has its own working for the points that it took off.
        if let Model::Loss { injury, .. } = &mut preview.model {
            injury.steps.retain(|_| given.is_none());
        }
        let left_to_gm = preview.left_to_gm.clone();
        let (injury, change) = suffer(taking, preview)?;
        let change = with_drop(taking, &injury, change)?;
        let injury = InjuryStep {
            left_to_gm,
            figure: choice.figure,
            strike: Some(strike).filter(|_| given.is_none()),
            ..injury
        };
        taking
            .card(injury, claim)
            .recording(change)
            .shown_to(if choice.is_quiet {
                Audience::Owners
            } else {
                Audience::AsChosen
            })
    };
    taken.answering(Some(&choice.damage)).resting_on(grounds).done()
}

fn written_down(
    taking: &Taking<'_>,
    WoundChoice {
        location,
        severity,
        quiet,
    }: &WoundChoice,
) -> Ruling<(InjuryStep, Change)> {
    let character = taking.referee.character(&taking.by)?;
    let place = character.locate(location.as_deref())?;
    let wound = plain_wound(&place.row.name, place.part, *severity, *quiet);
    let (mut injury, change) = inflict(taking, wound, WoundNotes::default())?;
    if let Harm::Wound { effect, .. } = &mut injury.harm {
        *effect = Effect::of(crate::injury::gross_severity(*severity, place.part));
    }
    Ok((injury, change))
}

/// A wound that is written down by hand.
pub(super) fn add_wound(taking: &Taking<'_>, choice: &WoundChoice) -> Taken {
    let (injury, change) = written_down(taking, choice)?;
    let change = with_drop(taking, &injury, change)?;
    taking.card(injury, None).recording(change).done()
}

impl Referee<'_> {
    /// The depth and the Severity of a wound for FP below 0. Each depth wounds once, until a rest.
    pub(in crate::referee) fn exhaustion_of(&self, fighter: &Fighter) -> Ruling<Option<wounds::Conversion>> {
        let (sheet, ledger) = (&self.character(fighter)?.sheet, self.ledger(fighter));
        if sheet.max_fp < 1 {
            return Ok(None);
        }
        let pool = wounds::HpQuery {
            current: sheet.fp,
            max: sheet.max_fp,
            fatigue: true,
            scale: strength::Scale::Basic,
            alive: false,
        };
        let wound = wounds::wound_from_points(&pool)?;
        let is_new = !ledger
            .exhaustion_after(&ledger.in_force().collect::<Vec<_>>())
            .contains(&wound.points);
        Ok((wound.severity != crate::injury::NO_WOUND && is_new).then_some(wound))
    }
}

pub(super) fn exhaust(taking: &Taking<'_>, _: &Nothing) -> Taken {
    let Some(wound) = taking.referee.exhaustion_of(&taking.by)? else {
        return Ok(None);
    };
    let slot =
        Slot::new(&taking.referee.ledger(&taking.by).last_rest(), "exhaustion").numbered(wound.points.unsigned_abs());
    let claim = taking.claim(slot, None)?;
    let (injury, change) = written_down(
        taking,
        &WoundChoice {
            location: None,
            severity: wound.severity,
            quiet: false,
        },
    )?;
    taking
        .card(injury, Some(claim))
        .recording(change.with([Fact::Exhausted(wound.points)]))
        .done()
}

/// A wound's working, without the attacker's ST unless this user may know that.
pub(super) fn without_secret_st<'a>(
    referee: &Referee<'_>,
    steps: &'a [WorkingLine],
    attacker: Option<&TokenRef>,
) -> impl Iterator<Item = &'a WorkingLine> {
    let may_know = attacker.map_or(referee.is_gm(), |attacker| referee.may_inspect(attacker));
    steps.iter().filter(move |step| may_know || !step.of_attacker)
}
