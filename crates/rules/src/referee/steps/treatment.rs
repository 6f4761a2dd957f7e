//! One character treats another. The roll is the healer's owner's, and its result is the patient's owner's to take.

use super::{
    super::{fighter::condition::plain_care, prelude::*, show_cards::Showing, success_roll::SuccessRoll},
    act::Act,
    care,
};
use crate::wounds::CareKind;

const TAKEN: &str = "taken";

stored! {
    pub(in crate::referee) struct TreatmentStep {
        patient: TokenRef,
        kind: CareKind,
        is_for_wounds: bool,
        /// With every modifier but the one for Severity, which the wound adds itself.
        skill: i32,
        rolled: Rolled,
        outcome: Outcome,
        restores: i32,
        modifiers: Vec<WorkingLine>,
    }

    pub(in crate::referee) struct TreatChoice {
        pub(in crate::referee) patient: TokenRef,
        pub(in crate::referee) kind: CareKind,
    }
}

pub(in crate::referee) fn check_for(planned: &fight::Treated, kind: CareKind) -> RollCheck {
    let label = planned
        .skill
        .as_ref()
        .map_or_else(|| Text::of("care.kind", kind), Text::from);
    RollCheck::new(RollKind::Skill, label, planned.level)
}

impl Referee<'_> {
    /// The care that the world's rules allow for a wound.
    pub(in crate::referee) fn allowed_care(&self) -> Vec<CareKind> {
        let wounds = &self.rules().wounds;
        let kinds = [
            (CareKind::Heal, true),
            (CareKind::FirstAid, wounds.first_aid),
            (CareKind::Physician, wounds.medical_care),
            (CareKind::Surgery, wounds.medical_care),
        ];
        kinds
            .into_iter()
            .filter(|(_, is_allowed)| *is_allowed)
            .map(|(kind, _)| kind)
            .collect()
    }

    /// Whether First Aid has been tried since it was last hurt.
    fn has_had_first_aid(&self, patient: &Fighter) -> bool {
        let is_first_aid =
            |entry: &Entry| fact!(entry, Fact::FirstAid => ()).is_some() || entry.is_care(CareKind::FirstAid);
        let ledger = self.ledger(patient);
        let last = ledger
            .in_force()
            .rfind(|entry| is_first_aid(entry) || entry.wound().is_some() || entry.hp > 0);
        last.is_some_and(is_first_aid)
    }

    /// What a healer could do for it now.
    pub(in crate::referee) fn treatments_for(&self, patient: &Fighter) -> Ruling<Vec<CareKind>> {
        let (health, has_wounds) = (self.health(patient)?, self.rules().wounds.enabled);
        let is_hurt = if has_wounds {
            health.is_wounded()
        } else {
            health.hp < health.max_hp
        };
        let mut kinds = if has_wounds {
            self.allowed_care()
        } else {
            vec![CareKind::Surgery, CareKind::FirstAid]
        };
        kinds.retain(|kind| match kind {
            _ if !is_hurt || health.statuses.contains(&Status::Dead) => false,
            CareKind::FirstAid => !self.has_had_first_aid(patient),
            CareKind::Surgery => health.is_dying() || health.needs_surgery,
            kind => *kind == CareKind::Physician,
        });
        Ok(kinds)
    }

    pub(in crate::referee) fn plan_treatment(
        &self,
        healer: &Fighter,
        patient: &Fighter,
        kind: CareKind,
    ) -> Ruling<fight::Treatment> {
        let (own, other) = (self.character(healer)?, self.character(patient)?);
        Ok(fight::Treatment {
            kind,
            iq: own.sheet.iq,
            skills: own.sheet.skills.clone(),
            patient: other.patient(self.rules()),
            left: other.sheet.hp,
            severity: self
                .rules()
                .wounds
                .enabled
                .then(|| self.condition(patient))
                .transpose()?
                .map(|condition| condition.severity),
            failed_operations: self.dying(patient).map_or(0, |dying| dying.failed_operations),
            rolled: None,
            die: None,
        })
    }
}

pub(super) fn take(taking: &Taking<'_>, TreatChoice { patient, kind }: &TreatChoice) -> Taken {
    let referee = taking.referee;
    let patient = referee.require(patient)?;
    if !referee.treatments_for(&patient)?.contains(kind) {
        return Err(refuse!("stepTaken"));
    }
    let query = referee.plan_treatment(&taking.by, &patient, *kind)?;
    let planned = fight::treat(&query)?;
    let die = taking.total(1, false)?;
    let made = taking.roll(SuccessRoll::plain(check_for(&planned, *kind), &planned.modifiers))?;
    let treated = fight::treat(&fight::Treatment {
        rolled: Some(made.rolled()),
        die: Some(die),
        ..query
    })?;
    let treatment = TreatmentStep {
        patient: patient.reference.clone(),
        kind: *kind,
        is_for_wounds: referee.rules().wounds.enabled,
        skill: made.target - planned.modifiers.iter().filter_map(|line| line.amount).sum::<i32>(),
        rolled: made.rolled(),
        outcome: treated.outcome.unwrap_or(Outcome::Failure),
        restores: treated.restores,
        modifiers: made.working(&planned.modifiers, planned.level)?,
    };
    let accepted = patient
        .is_owned
        .then(|| StepRequest::new(&patient, Choice::Accept(taking.id().to_owned())));
    taking.card(treatment, None).followed_by(accepted).done()
}

pub(super) fn accept(taking: &Taking<'_>, id: &str) -> Taken {
    let (referee, card) = (taking.referee, taking.cause(id)?);
    let open = referee.treatments_for(&taking.by)?;
    let is_open =
        |own: &&TreatmentStep| open.contains(&own.kind) && *referee.actor_of(&own.patient) == *taking.by.actor;
    let treatment = card
        .step
        .treatment()
        .filter(is_open)
        .ok_or_else(|| refuse!("stepTaken"))?;
    let claim = Some(taking.claim_reply(Slot::new(id, TAKEN))?);
    let TreatmentStep {
        kind,
        skill,
        rolled,
        restores,
        ..
    } = *treatment;
    if treatment.is_for_wounds {
        let given = wounds::Care {
            skill,
            roll: Some(rolled.roll),
            ..plain_care(kind, restores.into())
        };
        return care::give(taking, given, Change::default(), Vec::new(), claim)?.done();
    }
    let healer = if referee.is_hidden(&card.by) {
        Phrase::key("card.unseen")
    } else {
        card.by.name.as_str().into()
    };
    let detail = Some(Phrase::key("aftermath.by").with("name", healer));
    if let Some(dying) = referee.dying(&taking.by).filter(|_| kind == CareKind::Surgery) {
        let (phrase, fact) = if treatment.outcome.succeeded() {
            (Phrase::key("lasting.stabilised"), Fact::Stabilised)
        } else {
            (Phrase::key("lasting.surgeryFails"), Fact::SurgeryFailed)
        };
        let act = Act {
            detail,
            ..Act::new(phrase, "fa-user-doctor")
        };
        return taking
            .card(act, claim)
            .resting_on([Ground::Step(dying.id)])
            .recording(fact.into())
            .done();
    }
    let phrase = Phrase::key(if restores > 0 {
        "aftermath.bandaged"
    } else {
        "aftermath.noHelp"
    });
    let act = Act {
        detail,
        ..Act::new(phrase, "fa-bandage")
    };
    taking
        .card(act, claim)
        .resting_on(referee.losses_healed(&taking.by, restores)?)
        .recording(Change {
            hp: restores.saturating_neg(),
            ..Fact::FirstAid.into()
        })
        .done()
}

impl Kind for TreatmentStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let referee = showing.referee;
        let title = say!(
            "aftermath.treats",
            care = Text::of("care.kind", self.kind),
            name = referee.name_of(&self.patient)
        );
        Ok(Some(Headline {
            verdict: Some(Badge::of("outcome", self.outcome)),
            lines: if showing.may_inspect() {
                showing.roll_lines(self.rolled)
            } else {
                Vec::new()
            },
            working: ShownLine::plain(self.modifiers.iter().filter(|_| referee.may_inspect(&self.patient))),
            ..Headline::new(title, "")
        }))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let Some(patient) = referee.on_map(&self.patient) else {
            return Ok(());
        };
        if referee.is_taken(&Slot::new(&card.id, TAKEN), &patient.actor)
            || !referee.treatments_for(&patient)?.contains(&self.kind)
        {
            return Ok(());
        }
        if patient.is_owned {
            view.add_buttons([
                Button::taking(say!("aftermath.accept"), &patient, Choice::Accept(card.id.clone())).primary(),
            ]);
        } else {
            view.offers.push(Offer::saying(
                say!("aftermath.waiting", name = referee.name_of(&self.patient)),
                Timing::Now,
            ));
        }
        Ok(())
    }
}
