//! One hit on one body, and what it would do there: a wound, or lost HP.

use super::super::{
    super::{
        attack::{Assessment, Attacker, Row},
        defense::{Defender, DefenseChoices},
        fighter::condition::{effect_at, wound_text},
        prelude::*,
    },
    attack::Aim,
    damage::{DamageStep, ExtraDamage, LogarithmicBlow},
};
use super::fatigue::fainting;
use crate::{LineKey, shapes, text::Written, traits::Occasion};

stored! {
    /// One hit, with all that can be corrected about it. A blank follows the victim's sheet.
    #[derive(Default)]
    pub(in crate::referee) struct Strike {
        /// There are none for the roll of a logarithmic system.
        pub(in crate::referee) points: Option<i32>,
        logarithmic: Option<LogarithmicBlow>,
        #[serde(rename = "type")]
        pub(in crate::referee) kind: Option<DamageType>,
        /// There is none if it ignores DR.
        divisor: Option<f64>,
        /// A factor on DR: a half at a chink, and more against shot at close range.
        dr_factor: Option<f64>,
        pub(in crate::referee) location: Option<String>,
        #[serde(default)]
        explosive: bool,
        #[serde(default)]
        tight_beam: bool,
        /// Its other damage modifiers, such as `dkb`.
        #[serde(default)]
        flags: Vec<String>,
        /// For a follow-up, whether the hit that carries it got through.
        pub(in crate::referee) carrier_penetrated: Option<bool>,
        #[serde(default)]
        pub(in crate::referee) half_damage: bool,
        pub(in crate::referee) blast_yards: Option<i32>,
        #[serde(default = "shapes::on")]
        pub(in crate::referee) from_front: bool,
        /// Semicolons part its layers.
        pub(in crate::referee) dr: Option<String>,
        tolerance: Option<injury::Tolerance>,
        vulnerability: Option<f64>,
        damage_reduction: Option<f64>,
        lethal_percent: Option<f64>,
        #[serde(default)]
        third_edition: bool,
        /// A wounding modifier in place of the one for its type and location.
        wounding: Option<f64>,
        #[serde(default)]
        added_wounding: f64,
        /// The UUID of the token that the hit was first meant for.
        pub(in crate::referee) instead_of: Option<String>,
    }
}

/// What a hit would do, under one of the two models of injury.
pub(in crate::referee) struct Preview {
    /// As the victim's sheet names it.
    pub(super) location: String,
    /// Whether its part of the body could only be guessed.
    is_guess: bool,
    pub(super) model: Model,
    /// The names of the victim's traits that only a GM can judge.
    pub(in crate::referee) left_to_gm: Vec<String>,
}

pub(super) enum Model {
    Wound(injury::Injury),
    Loss {
        injury: injury::HpInjury,
        effects: fight::LossEffects,
        hp: i32,
        fp: i32,
    },
}

impl Strike {
    /// One figure of a damage roll, at the location that the roll names.
    pub(in crate::referee) fn of(damage: &DamageStep, points: Option<i32>, extra: Option<&ExtraDamage>) -> Self {
        let flags = extra.map_or(&damage.flags, |extra| &extra.flags);
        let has = |wanted| flags.iter().any(|flag| flag == wanted);
        let harm = damage.harm.filter(|_| extra.is_none());
        Self {
            points,
            logarithmic: damage.logarithmic.clone(),
            kind: extra.map_or(damage.kind, |extra| Some(extra.kind)),
            divisor: extra.map_or(damage.divisor, |extra| extra.divisor),
            dr_factor: damage.dr_factor,
            location: damage.location.clone(),
            explosive: if extra.is_some() { has("ex") } else { damage.explosive },
            // The form that adjusts a hit has a switch for a tight beam, so that is kept apart.
            tight_beam: damage.tight_beam || has("tbb"),
            flags: flags.iter().filter(|flag| *flag != "tbb").cloned().collect(),
            half_damage: damage.half_damage,
            from_front: true,
            vulnerability: harm.map(|harm| harm.factor).filter(|factor| *factor > 1.0),
            lethal_percent: harm.map(|harm| harm.lethal_percent),
            third_edition: harm.is_some_and(|harm| harm.third_edition),
            ..Self::default()
        }
    }

    /// A fragment owes nothing to the aim or the range of the attack that it came from.
    pub(in crate::referee) fn of_fragment(
        damage: &DamageStep,
        fragment: &ExtraDamage,
        points: i32,
        location: Option<String>,
    ) -> Self {
        Self {
            location,
            logarithmic: None,
            dr_factor: None,
            half_damage: false,
            ..Self::of(damage, Some(points), Some(fragment))
        }
    }

    /// The same hit on someone who is only near it: on the torso, and against its whole DR.
    pub(in crate::referee) fn on_bystander(self, yards: i32) -> Self {
        Self {
            location: None,
            divisor: self.divisor.map(|_| 1.0),
            dr_factor: None,
            blast_yards: self.explosive.then_some(yards),
            ..self
        }
    }

    /// The game system's own dialog knows nothing of most damage modifiers, or of ARETE's harm.
    pub(in crate::referee) fn suits_host_dialog(&self) -> bool {
        self.flags.iter().all(|flag| flag == "ex")
            && self.lethal_percent.is_none_or(|percent| percent >= 100.0)
            && self.vulnerability.is_none()
            && self.dr_factor.is_none()
    }

    fn blow(&self) -> injury::Blow {
        // Damage of no type has no wounding modifier, and neither has toxic damage.
        let kind = self.kind.unwrap_or(DamageType::Toxic).abbreviation();
        let modifiers = [self.explosive.then_some("ex"), self.tight_beam.then_some("tbb")]
            .into_iter()
            .flatten();
        let words: Vec<&str> = std::iter::once(kind)
            .chain(modifiers)
            .chain(self.flags.iter().map(String::as_str))
            .collect();
        let blow = injury::Blow {
            damage_type: Some(words.join(" ")),
            damage: self.points.map(|points| Written::Number(points.into())),
            from_front: Some(self.from_front),
            armor_divisor: self.divisor,
            dr_factor: self.dr_factor,
            ignores_dr: self.divisor.is_none(),
            half_damage: self.half_damage,
            blast_yards: self.blast_yards.unwrap_or(0),
            lethal_percent: self.lethal_percent,
            wounding: self.wounding,
            added_wounding: self.added_wounding,
            carrier_penetrated: self.carrier_penetrated,
            third_edition: self.third_edition,
            ..injury::Blow::default()
        };
        let Some(own) = self.logarithmic.clone().filter(|_| self.points.is_none()) else {
            return blow;
        };
        injury::Blow {
            st: Some(own.st),
            strength_scale: own.strength_scale,
            kind: Some(own.kind),
            adds: own.adds,
            multiplier: Some(own.multiplier),
            weapon_weight: own.weapon_weight,
            dice: own.dice,
            ..blow
        }
    }
}

impl Preview {
    /// Such as "Major wound (−2)" or "14, a major wound".
    pub(in crate::referee) fn short_text(&self) -> Text {
        match &self.model {
            Model::Wound(wound) => wound_text(
                effect_at(wound.effect, &self.location, Some(wound.part)),
                wound.severity,
            ),
            Model::Loss { effects, hp, fp, .. } => {
                let of_hp = (*hp > 0 || *fp == 0).then(|| Text::of("loss", effects.grade).with("hp", *hp));
                Text::joined(
                    of_hp.into_iter().chain((*fp > 0).then(|| say!("loss.fp", fp = *fp))),
                    "; ",
                )
            }
        }
    }

    /// Such as "Orc, Torso: 9 impaling − DR 2, ×2: 14, a major wound".
    pub(in crate::referee) fn text(&self, victim: &Fighter, strike: &Strike) -> Text {
        let location = Text::location(&self.location);
        let injury = match &self.model {
            Model::Loss { injury, .. } => injury,
            Model::Wound(wound) => {
                let guessed = || {
                    say!(
                        "wound.takenFor",
                        location = location.clone(),
                        part = Text::of("part", wound.part)
                    )
                };
                let location = if self.is_guess { guessed() } else { location };
                return say!(
                    "wound.wouldBe",
                    name = victim.name(),
                    location = location,
                    wound = self.short_text()
                );
            }
        };
        let points = injury.points;
        let mut sum = strike.kind.map_or_else(
            || points.into(),
            |kind| say!("damage.points", points = points, type = Text::of("damageType", kind)),
        );
        if injury.dr > 0 {
            sum = say!("loss.lessDr", sum = sum, dr = injury.dr);
        }
        if injury.is_blunt_trauma {
            sum = say!("loss.asTrauma", sum = sum);
        } else if points > injury.dr && (injury.multiplier - 1.0).abs() > f64::EPSILON {
            sum = say!("loss.times", sum = sum, multiplier = Text::number(injury.multiplier, 2));
        }
        say!(
            "loss.preview",
            name = victim.name(),
            location = location,
            sum = sum,
            loss = self.short_text()
        )
    }

    /// Whether applying it would change nothing.
    pub(in crate::referee) fn is_harmless(&self) -> bool {
        match &self.model {
            Model::Wound(wound) => wound.effect == injury::Effect::None && wound.knockback == 0 && wound.fp_loss == 0,
            Model::Loss { injury, hp, fp, .. } => *hp == 0 && *fp == 0 && injury.knockback == 0,
        }
    }

    /// There are none for a wound.
    pub(in crate::referee) const fn lost_hp(&self) -> i32 {
        if let Model::Loss { hp, .. } = self.model { hp } else { 0 }
    }

    pub(in crate::referee) fn steps(&self) -> &[WorkingLine] {
        match &self.model {
            Model::Wound(wound) => &wound.steps,
            Model::Loss { injury, .. } => &injury.steps,
        }
    }
}

impl Referee<'_> {
    /// Whether a hit is a wound, and not lost points. Fatigue damage costs FP under any rule.
    pub(in crate::referee) fn is_wound(&self, is_logarithmic: bool, kind: Option<DamageType>) -> bool {
        (self.rules().wounds.enabled || is_logarithmic) && kind != Some(DamageType::Fatigue)
    }

    pub(in crate::referee) fn strike_is_wound(&self, strike: &Strike) -> bool {
        self.is_wound(strike.logarithmic.is_some(), strike.kind)
    }

    fn injury_query(&self, character: &Character, strike: &Strike) -> Ruling<injury::InjuryQuery> {
        // Fatigue damage ignores location, and so meets the torso's armor.
        let struck = character.locate(
            strike
                .location
                .as_deref()
                .filter(|_| strike.kind != Some(DamageType::Fatigue)),
        )?;
        let own_system = strike
            .logarithmic
            .as_ref()
            .filter(|_| strike.points.is_none())
            .map(|blow| blow.system);
        let system = own_system.unwrap_or_else(|| self.rules().wounds.system());
        let target = character.target(self.rules(), struck.row, strike.kind, strike.dr.as_deref());
        Ok(injury::InjuryQuery {
            system,
            blow: injury::Blow {
                location: Some(struck.row.name.clone()),
                part: Some(struck.part),
                ..strike.blow()
            },
            target: injury::Target {
                body_weight: character
                    .sheet
                    .weight
                    .clone()
                    .filter(|_| system == injury::System::Anthony),
                tolerance: strike.tolerance.or(target.tolerance),
                vulnerability: strike.vulnerability,
                damage_reduction: strike.damage_reduction,
                ..target
            },
        })
    }

    /// A hit as a wound, whichever model the world uses. This also tells whether it gets through armor.
    pub(in crate::referee) fn as_wound(&self, victim: &Fighter, strike: &Strike) -> Ruling<injury::Injury> {
        Ok(injury::injury(&self.injury_query(&*self.character(victim)?, strike)?)?)
    }

    /// A hit as lost points, without whichever parts of the book the game system's own settings leave out.
    fn as_loss(&self, victim: &Fighter, strike: &Strike, given: Option<i32>) -> Ruling<Model> {
        let (character, rules) = (self.character(victim)?, &self.host().damage);
        let mut strike = strike.clone();
        strike.flags.extend((!rules.has_blunt_trauma).then(|| "nbt".to_owned()));
        strike.divisor = if rules.has_divisors { strike.divisor } else { Some(1.0) };
        let mut query = self.injury_query(&character, &strike)?;
        query.blow.part = query.blow.part.filter(|_| rules.has_locations).or(Some(Part::Torso));
        let mut injury = injury::hp_injury(&query)?;
        let lost = given.unwrap_or(injury.lost);
        let (hp, fp) = if strike.kind == Some(DamageType::Fatigue) {
            (0, lost)
        } else {
            (lost, injury.fp_lost)
        };
        let tiring = self.tiring_of(victim, fp)?;
        injury.steps.extend((tiring.hp > 0).then(|| {
            WorkingLine::new(LineKey::PastExhaustion)
                .number("hp", tiring.hp)
                .clone()
        }));
        let hp = hp.saturating_add(tiring.hp);
        let mut effects = self.effects_of_loss(victim, injury.part, hp, injury.is_twice_crippling)?;
        effects.statuses.extend(fainting(tiring, &effects.statuses));
        Ok(Model::Loss {
            fp: tiring.fp,
            injury,
            effects,
            hp,
        })
    }

    /// What a loss of HP does at once, on top of the others of this turn.
    pub(super) fn effects_of_loss(
        &self,
        victim: &Fighter,
        part: Part,
        points: i32,
        is_twice_crippling: bool,
    ) -> Ruling<fight::LossEffects> {
        let (character, ledger, turn) = (self.character(victim)?, self.ledger(victim), victim.turn());
        let is_this_turn = |entry: &&Entry| turn.is_some() && entry.hit().is_some_and(|hit| hit.turn == turn);
        Ok(fight::loss_effects(&fight::LossQuery {
            patient: character.patient(self.rules()),
            loss: fight::Loss {
                id: String::new(),
                part,
                points,
                left: character.sheet.hp.saturating_sub(points),
                knockback: 0,
                is_twice_crippling,
            },
            earlier: ledger
                .since_rest()
                .into_iter()
                .filter(is_this_turn)
                .fold(0, |sum: i32, entry| sum.saturating_add(entry.hp)),
            mook: self.rules().fight.mooks_drop.filter(|_| victim.is_mook()),
        })?)
    }

    /// The question to ask before a hit is applied, if its victim has a split DR that could be read two ways.
    pub(in crate::referee) fn armor_question(&self, victim: &Fighter, strike: &Strike) -> Option<Window> {
        let meets_armor = strike.divisor.is_some() && strike.carrier_penetrated != Some(true);
        let query = self
            .injury_query(&*self.character(victim).ok()?, strike)
            .ok()
            .filter(|_| meets_armor)?;
        Some(Window::Armor {
            dr: query.target.dr_in_doubt(strike.kind?)?,
            token: victim.reference.clone(),
        })
    }

    /// What a hit would do. `given` is its injury in points, if the game system has worked that out.
    pub(in crate::referee) fn preview(&self, victim: &Fighter, strike: &Strike, given: Option<i32>) -> Ruling<Preview> {
        let is_wound = given.is_none() && self.strike_is_wound(strike);
        let model = if is_wound {
            Model::Wound(self.as_wound(victim, strike)?)
        } else {
            self.as_loss(victim, strike, given)?
        };
        let falls_on_torso = match &model {
            Model::Wound(wound) => wound.moved,
            Model::Loss { injury, .. } => injury.moved || strike.kind == Some(DamageType::Fatigue),
        };
        let character = self.character(victim)?;
        let struck = character.locate(strike.location.as_deref())?;
        let location = if falls_on_torso {
            character.locate(None)?
        } else {
            struck
        };
        Ok(Preview {
            location: location.row.name.clone(),
            is_guess: struck.is_guess,
            left_to_gm: character.left_to_gm(&[
                (Occasion::Injury, true),
                (Occasion::InjuryToLimb, location.part.is_appendage()),
                (
                    Occasion::InternalInjury,
                    strike.kind.is_some_and(DamageType::is_internal),
                ),
            ]),
            model,
        })
    }
}

impl Attacker<'_> {
    /// The chance that a throw wounds its target, for a user who may see the target's numbers.
    pub(in crate::referee) fn wound_chance(&self, assessment: &Assessment, row: &Row) -> Option<f64> {
        let referee = self.referee;
        let is_shown = referee.rules().wounds.enabled && referee.setup.viewer.shows_wound_chance && row.arete.is_none();
        let target = self
            .target()
            .filter(|target| is_shown && target.has_sheet && referee.may_inspect(&target.reference))?;
        let throw = row
            .throw
            .as_ref()
            .filter(|throw| throw.zone != Some(map::Zone::Beyond) && assessment.location != Aim::Random)?;
        let (dice, location) = (row.damage.clone()?, assessment.location.name().map(str::to_owned));

        let choices = DefenseChoices {
            location: location.clone(),
            ..DefenseChoices::default()
        };
        let defender = Defender {
            referee,
            by: &target,
            choices: &choices,
            is_direct: true,
        };
        let defenses = defender
            .by_the_book(defender.bare(), Some((assessment.threat, assessment.armament(row))))
            .ok()?;
        let mut damage = DamageStep::of(dice.clone());
        damage.flags.clone_from(&assessment.line.flags);
        damage.location = location;
        damage.half_damage = throw.halved;
        damage.dr_factor = self.dr_factor(row);
        damage.logarithmic = referee
            .logarithmic_blow(self.by, assessment.weapon.name(), row.muscle, 1)
            .ok()?;
        let mut injury = referee
            .injury_query(&*referee.character(&target).ok()?, &Strike::of(&damage, None, None))
            .ok()?;
        injury.blow.damage = damage.logarithmic.is_none().then(|| dice.dice.as_str().into());
        let defense = defenses.best.map(|best| defenses.rows[best].target);
        Some(
            injury::exchange_odds(&injury::ExchangeQuery {
                to_hit: row.target,
                defense,
                injury,
            })
            .ok()?
            .odds
            .wounded,
        )
    }
}
