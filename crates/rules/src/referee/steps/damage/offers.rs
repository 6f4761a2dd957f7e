//! An attack's damage before it is rolled, and the buttons that roll it.

use super::super::{
    super::{
        exchange::{Fate, Standing, Unrolled},
        prelude::*,
        show_cards::Showing,
        table::PlannedDamage,
    },
    attack::AttackStep,
    blast::{self, Unburst},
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
        let Some(muscle) = muscle.filter(|_| by.has_sheet && switches.enabled && system != injury::System::Conditional)
        else {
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
        let is_blast = referee.has_blast(self.card);
        let is_critical = attack.is_undefendable_critical() && (!is_blast || standing.is_some());
        let is_next = if standing.is_some() {
            is_struck
        } else {
            attack.at_spot || is_critical || is_blast
        };
        let label = if is_blast {
            say!("blast.roll")
        } else {
            count!("damage.button", damage.covers)
        };
        let label = label.with("damage", referee.roll_text(by, attack, &damage));
        let name = standing
            .filter(|own| attack.targets.len() > 1 || attack.is_hurled(&own.target))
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

    /// A blast's countdown, or its victims and the attacker's button for its roll.
    fn blast_offers(&self, attack: &AttackStep, unburst: Unburst) -> Ruling<Vec<Offer>> {
        let due = match unburst {
            Unburst::Elsewhere => return Ok(Vec::new()),
            Unburst::Ticking(countdown) => return Ok(vec![Offer::saying(countdown, Timing::Now)]),
            Unburst::Due(due) => due,
        };
        // Where it bursts would give a secret defense away.
        let is_secret = due.target.as_ref().is_some_and(|own| own.fate == Fate::Secret);
        let mut offers = if due.is_early() || is_secret {
            Vec::new()
        } else {
            blast::rows::before_roll(self, &due)?
        };
        let struck = due.target.as_ref().filter(|_| due.site.struck.is_some());
        // A grenade outlasts its thrower, and is then the GM's to roll.
        let by = self.referee.fighter(&self.card.by).map_or_else(
            || self.referee.is_gm().then(Rc::default),
            |by| self.referee.owns(&self.card.by).then_some(by),
        );
        if let Some(by) = by {
            offers.extend(match struck {
                Some(own) if own.is_location_due() => self.location_offer(&by, own),
                _ => self.damage_offer(&by, attack, struck, Unrolled::of_blast(struck))?,
            });
        }
        Ok(offers)
    }

    fn location_offer(&self, by: &Fighter, standing: &Standing) -> Option<Offer> {
        // The target's owners have the roll for its location among their own buttons.
        let is_theirs = standing.fate == Fate::Waiting && self.referee.owns(&standing.target);
        Offer::of(vec![location::button(by, self.card, &standing.target)]).filter(|_| !is_theirs)
    }

    /// The attacker's buttons on an attack's card.
    pub(in crate::referee) fn damage_offers(&self, attack: &AttackStep, standings: &[Standing]) -> Ruling<Vec<Offer>> {
        if self.referee.has_blast(self.card) {
            let unburst = self.referee.unburst(self.card)?;
            return unburst.map_or(Ok(Vec::new()), |unburst| self.blast_offers(attack, unburst));
        }
        let Some(by) = self.referee.own_token(&self.card.by) else {
            return Ok(Vec::new());
        };
        if let Some(hits) = self.referee.unrolled_for_nobody(self.card) {
            return Ok(self.damage_offer(&by, attack, None, hits)?.into_iter().collect());
        }
        let mut offers = Vec::new();
        for standing in standings {
            // A hurled creature's damage is rolled with its target's.
            if attack.is_hurled(&standing.target) && !offers.is_empty() {
                continue;
            }
            if let Some(hits) = standing.unrolled {
                offers.extend(self.damage_offer(&by, attack, Some(standing), hits)?);
            } else if standing.is_location_due() {
                offers.extend(self.location_offer(&by, standing));
            }
        }
        Ok(offers)
    }
}
