//! An attack's damage before it is rolled, and the buttons that roll it.

use super::super::{
    super::{
        exchange::{Fate, Standing, Unrolled},
        prelude::*,
        table::PlannedDamage,
        view::Showing,
    },
    attack::AttackStep,
    location,
};
use super::{DamageChoice, DamageDice, DamageStep, LogarithmicBlow};
use crate::hit::Critical;

/// The usual results of the Critical Hit Table, which each get a button.
const CRITICALS: [Critical; 4] = [Critical::Double, Critical::Triple, Critical::Maximum, Critical::HalfDr];

impl Referee<'_> {
    /// There is none if the damage is rolled in points.
    pub(in crate::referee) fn logarithmic_blow(
        &self,
        by: &Fighter,
        weapon: &str,
        muscle: Option<strength::Muscle>,
        multiplier: i32,
    ) -> Ruling<Option<LogarithmicBlow>> {
        let (switches, system) = (&self.rules().wounds, self.rules().wounds.system());
        let Some(muscle) = muscle.filter(|_| switches.enabled && system != injury::System::Conditional) else {
            return Ok(None);
        };
        let character = self.character(by)?;
        Ok(Some(LogarithmicBlow {
            system,
            st: muscle.st,
            strength_scale: character.might(self.rules()).scale,
            kind: muscle.kind,
            adds: muscle.adds,
            multiplier,
            weapon_weight: character
                .weight_of(weapon)
                .filter(|weight| weight.read::<text::Weight>("").is_ok())
                .cloned(),
            dice: Vec::new(),
        }))
    }

    /// An attack's damage before it is rolled. There is none if its weapon has none that can be read.
    pub(super) fn planned_damage(
        &self,
        by: &Fighter,
        attack: &AttackStep,
        critical: Option<Critical>,
        hits: Unrolled,
    ) -> Ruling<Option<DamageStep>> {
        let Some(listed) = &attack.damage else { return Ok(None) };
        // Under ARETE every critical hit does double damage.
        let usual = if attack.is_critical() && self.is_under_arete(attack) {
            Critical::Double
        } else {
            Critical::Normal
        };
        let maneuver = if attack.threat == Threat::Melee {
            attack.maneuver
        } else {
            Maneuver::Attack
        };
        let hit = listed.with(maneuver, critical.unwrap_or(usual), attack.muscle)?;
        let logarithmic = self.logarithmic_blow(by, &attack.weapon, hit.muscle, hit.multiplier)?;
        Ok(Some(DamageStep {
            flags: attack.riders.flags.clone(),
            first: hits.first,
            // A logarithmic roll is the dice of one hit.
            covers: if logarithmic.is_some() { 1 } else { hits.count },
            logarithmic,
            half_damage: attack.half_damage,
            dr_factor: attack.dr_factor,
            steps: hit.steps.clone(),
            ..DamageStep::of(DamageDice::of(&hit))
        }))
    }

    /// What a click would roll, with whatever the game system would add to it.
    fn roll_text(&self, by: &Fighter, attack: &AttackStep, damage: &DamageStep) -> Text {
        let dice = damage.damage_dice();
        if let Some(blow) = &damage.logarithmic {
            return Text::joined(
                [blow.described()]
                    .into_iter()
                    .chain(dice.suffix(&damage.flags).into_iter().map(Text::from)),
                " ",
            );
        }
        let planned = PlannedDamage {
            token: by.uuid().to_owned(),
            maneuver: attack.maneuver,
        };
        let text = dice.written(&damage.flags);
        match self
            .found(self.table.damage_bonus(&planned))
            .filter(|bonus| **bonus != 0 && dice.is_rolled_by_host(self))
        {
            Some(bonus) => say!("damage.modified", damage = text, bonus = Text::signed(*bonus)),
            None => text.into(),
        }
    }
}

impl Showing<'_> {
    fn damage_offer(
        &self,
        by: &Fighter,
        attack: &AttackStep,
        standing: Option<&Standing>,
        hits: Unrolled,
    ) -> Ruling<Option<Offer>> {
        let referee = self.referee;
        let is_struck = standing.is_some_and(|standing| standing.fate == Fate::Struck);
        let Some(damage) = referee.planned_damage(by, attack, None, hits)? else {
            return Ok((is_struck && attack.arete.is_none()).then(|| Offer::saying(say!("damage.none"), Timing::Now)));
        };
        let button = |label, critical| {
            let (cause, target) = (
                Some(self.card.id.clone()),
                standing.map(|standing| standing.target.clone()),
            );
            Button::taking(
                label,
                by,
                Choice::Damage(DamageChoice {
                    cause,
                    target,
                    first: Some(hits.first),
                    critical,
                    link: None,
                }),
            )
        };
        let is_critical = attack.is_undefendable_critical();
        let is_next = if standing.is_some() {
            is_struck
        } else {
            attack.at_spot || is_critical
        };
        let label = count!(
            "damage.button",
            damage.covers,
            damage = referee.roll_text(by, attack, &damage)
        );
        let name = standing
            .filter(|_| attack.targets.len() > 1)
            .map(|standing| referee.name_of(&standing.target));
        let mut buttons = vec![button(Text::joined([label].into_iter().chain(name), ": "), None).primary_if(is_next)];
        for critical in CRITICALS.into_iter().filter(|_| is_critical) {
            let hint = referee
                .planned_damage(by, attack, Some(critical), hits)?
                .map(|damage| referee.roll_text(by, attack, &damage));
            buttons.push(Button {
                hint,
                ..button(Text::of("critical", critical), Some(critical))
            });
        }
        Ok(Some(Offer {
            buttons,
            timing: if is_next { Timing::Now } else { Timing::Early },
            ..Offer::default()
        }))
    }

    /// The attacker's buttons on an attack's card.
    pub(in crate::referee) fn damage_offers(&self, attack: &AttackStep, standings: &[Standing]) -> Ruling<Vec<Offer>> {
        let Some(by) = self.referee.own_token(&self.card.by) else {
            return Ok(Vec::new());
        };
        if let Some(hits) = self.referee.unrolled_for_nobody(self.card) {
            return Ok(self.damage_offer(&by, attack, None, hits)?.into_iter().collect());
        }
        let mut offers = Vec::new();
        for standing in standings {
            // The target's owners have the roll for its location among their own buttons.
            let is_theirs = standing.fate == Fate::Waiting && self.referee.owns(&standing.target);
            if let Some(hits) = standing.unrolled {
                offers.extend(self.damage_offer(&by, attack, Some(standing), hits)?);
            } else if standing.is_location_due() && !is_theirs {
                offers.extend(Offer::of(vec![location::button(&by, self.card, &standing.target)]));
            }
        }
        Ok(offers)
    }
}
