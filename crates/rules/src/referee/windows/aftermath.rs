//! The Aftermath window: the party on one screen, with who treats whom, and each one before and after a rest.

use std::collections::BTreeMap;

use super::super::{
    fighter::{
        condition::{Health, plain_care},
        lasting::Maiming,
    },
    prelude::*,
    steps::{
        owed_roll::Which,
        treatment::{TreatChoice, check_for},
    },
    words::how_many,
};
use crate::wounds::CareKind;

given! {
    pub(in crate::referee) struct AftermathQuery {
        party: Vec<TokenRef>,
        hours: f64,
        /// The token id of each patient's healer, by the patient's, where one has been picked.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | undefined>"))]
        healers: BTreeMap<String, String>,
    }
}

shown! {
    pub(in crate::referee) struct PatientRow {
        id: String,
        name: Text,
        now: Vec<Text>,
        healers: Vec<HealerOption>,
        buttons: Vec<Button>,
        after: Vec<Text>,
        warning: Option<Text>,
    }

    pub(in crate::referee) struct HealerOption {
        value: String,
        label: Text,
        selected: bool,
    }
}

fn token_id(fighter: &Fighter) -> String {
    fighter.token.as_ref().map(|token| token.id.clone()).unwrap_or_default()
}

impl Referee<'_> {
    /// Those who could give some care, best first.
    fn healers_for<'a>(
        &self,
        able: &'a [Rc<Fighter>],
        patient: &Fighter,
        kind: CareKind,
    ) -> Ruling<Vec<(&'a Fighter, fight::Treated)>> {
        let planned =
            |healer: &'a Rc<Fighter>| Ok((&**healer, fight::treat(&self.plan_treatment(healer, patient, kind)?)?));
        let mut healers = able.iter().map(planned).collect::<Ruling<Vec<_>>>()?;
        healers.sort_by_key(|(_, planned)| std::cmp::Reverse(planned.level));
        Ok(healers)
    }

    /// How a fighter would be after a rest, in a few words each.
    fn after_rest(&self, fighter: &Fighter, now: &Health, hours: f64) -> Ruling<Vec<Text>> {
        let plan = self.plan_rest(fighter, hours)?;
        let rest = Change::from(Fact::Care(plain_care(CareKind::Rest, plan.days)));
        let before = (!now.sites.is_empty()).then(|| self.condition(fighter)).transpose()?;
        let after = before
            .as_ref()
            .map(|_| self.condition_after(fighter, "preview", &rest))
            .transpose()?;
        let has = |wounds: &Option<wounds::Condition>, status: &Status| {
            wounds.as_ref().is_some_and(|own| own.statuses.contains(status))
        };
        let likely_hp = now.hp + plan.likely_hp;
        let mut maimings: Vec<Maiming> = now.maimings.iter().map(|own| own.after_days(plan.days)).collect();
        maimings.retain(|own| own.outlasts_hp() || likely_hp < now.max_hp);
        let patient = self.patient(fighter)?;
        // These two go with the HP that the rolls can be expected to give back.
        let mends = |status: &Status| match status {
            Status::Crippled => now.hp < now.max_hp && likely_hp >= now.max_hp && maimings.is_empty(),
            Status::Reeling => fight::reels(&patient, now.hp) && !fight::reels(&patient, likely_hp),
            _ => false,
        };
        let lasts = |status: &&Status| {
            has(&after, status) || !(has(&before, status) || plan.ended.contains(status) || mends(status))
        };
        let statuses: Vec<Status> = now.statuses.iter().filter(lasts).copied().collect();
        let may_wake = plan.rolls_to_wake > 0;
        let likely = (plan.likely_hp > 0).then(|| say!("aftermath.likelyHp", hp = likely_hp, max = now.max_hp));
        let rested = Health {
            hp: if likely.is_some() { now.max_hp } else { now.hp },
            fp: now.fp + plan.fp,
            sites: after.map(|own| own.sites).unwrap_or_default(),
            statuses,
            maimings,
            ..*now
        };
        Ok(likely
            .into_iter()
            .chain(rested.words())
            .chain(may_wake.then(|| count!("aftermath.mayWake", plan.rolls_to_wake)))
            .collect())
    }

    fn patient_row(&self, patient: &Fighter, able: &[Rc<Fighter>], query: &AftermathQuery) -> Ruling<PatientRow> {
        let (id, kinds) = (token_id(patient), self.treatments_for(patient)?);
        let is_picked = |healer: &Fighter| query.healers.get(&id) == Some(&token_id(healer));
        let mut buttons = Vec::new();
        let owed = if patient.is_owned {
            self.owed(patient, None)?.rolls
        } else {
            Vec::new()
        };
        let roll_all = ButtonAction::Batch(vec![StepRequest::new(patient, Choice::RollAll(Which::LeftOver))]);
        buttons.extend((!owed.is_empty()).then(|| Button::new(count!("roster.roll", how_many(&owed)), roll_all)));
        for roll in self.rolls_after_fight(patient)?.iter().filter(|_| patient.is_owned) {
            buttons.push(self.roll_button(patient, roll)?);
        }
        for &kind in &kinds {
            let healers = self.healers_for(able, patient, kind)?;
            let Some((healer, planned)) = healers.iter().find(|(healer, _)| is_picked(healer)).or(healers.first())
            else {
                continue;
            };
            let roll = self.foresee(healer, &check_for(planned, kind), &planned.modifiers)?;
            let label = say!(
                "aftermath.treat",
                care = Text::of("care.kind", kind),
                level = roll.target,
                chance = Text::percent(roll.chance)
            );
            buttons.push(Button::taking(
                label,
                healer,
                Choice::Treat(TreatChoice {
                    patient: patient.reference.clone(),
                    kind,
                }),
            ));
        }
        buttons.extend(self.recovery_button(patient, None));
        let healers = kinds
            .first()
            .map(|kind| self.healers_for(able, patient, *kind))
            .transpose()?
            .unwrap_or_default();
        let option = |(healer, planned): (&Fighter, fight::Treated)| {
            let skill = planned.skill.map_or_else(|| say!("aftermath.untrained"), Text::from);
            let label = say!(
                "aftermath.healer",
                name = healer.name(),
                skill = skill,
                level = planned.level
            );
            HealerOption {
                value: token_id(healer),
                label,
                selected: is_picked(healer),
            }
        };
        let (health, bar) = (self.health(patient)?, self.bar_to_rest(patient));
        Ok(PatientRow {
            name: patient.name(),
            now: health.words(),
            healers: healers.into_iter().map(option).collect(),
            buttons,
            after: if bar.is_some() {
                health.words()
            } else {
                self.after_rest(patient, &health, query.hours)?
            },
            warning: bar.or_else(|| health.is_dying().then(|| say!("aftermath.dying"))),
            id,
        })
    }

    pub(in crate::referee) fn show_aftermath(&self, query: &AftermathQuery) -> Ruling<Vec<PatientRow>> {
        let party: Vec<Rc<Fighter>> = query.party.iter().filter_map(|token| self.on_map(token)).collect();
        let is_able =
            |fighter: &&Rc<Fighter>| fighter.is_owned && self.owed(fighter, None).is_ok_and(|owed| !owed.is_out);
        let able: Vec<Rc<Fighter>> = party.iter().filter(is_able).cloned().collect();
        party
            .iter()
            .map(|patient| self.patient_row(patient, &able, query))
            .collect()
    }
}
