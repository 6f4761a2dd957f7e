//! A blow and its target, checked and read once for whichever system judges them.

use super::{
    Blow, InjuryQuery, NO_WOUND, Tolerance, WORST,
    armor::{Armor, hardened},
    gross_severity,
    systems::InjurySystem,
    wounding::{self, TraitFactors},
};
use crate::{
    Cause, Error, LineKey, Result, Working,
    dice::{Dice, Roll},
    limits,
    nouns::Stroke,
    rounding,
    strength::{DamageTable, Scale},
    text::{Damage, DamageType, FromText, Part, Weight, WeightUnit, Written},
    traits::{Trait, Traits},
};

/// A blow that rests on ST.
#[derive(Clone, Copy)]
pub(super) struct Wielded {
    pub(super) st: i32,
    pub(super) scale: Scale,
    pub(super) table: DamageTable,
    pub(super) stroke: Stroke,
    pub(super) adds: i32,
    pub(super) weapon_pounds: f64,
}

/// What is behind a blow.
#[derive(Clone, Copy)]
pub(super) enum Force {
    /// Dice, or points if there are no dice.
    Dice(Dice),
    Muscle(Wielded),
}

impl Force {
    /// What is rolled for it.
    pub(super) fn roll(self, system: &dyn InjurySystem) -> Result<Roll> {
        match self {
            Self::Muscle(_) => Ok(system.muscle_roll()),
            Self::Dice(dice) if dice.sides != 6 => Err(Error::new(Cause::Unreadable, "blow.damage")),
            Self::Dice(dice) if dice.count <= limits::DICE => Ok(Roll::Sum(dice.count)),
            Self::Dice(_) => Err(Error::new(Cause::TooManyDice, "blow.st").with_limit(limits::DICE.into())),
        }
    }
}

/// The fraction of basic damage that arrives, after any critical hit, range and blast.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub(super) times: i32,
    pub(super) divisor: i32,
}

pub(super) struct Case {
    pub(super) force: Force,
    pub(super) kind: DamageType,
    pub(super) tight_beam: bool,
    pub(super) part: Part,
    /// Whether the blow falls on the torso in place of the part aimed at.
    pub(super) moved: bool,
    pub(super) armor: Armor,
    pub(super) hp: i32,
    pub(super) hp_scale: Scale,
    pub(super) body_pounds: Option<f64>,
    pub(super) toughness: i32,
    /// The wounding multiplier for type, location and tolerance.
    pub(super) wounding: f64,
    /// The wounding multiplier, as steps of Severity.
    pub(super) wounding_steps: i32,
    /// The wounding multiplier for lost HP.
    pub(super) hp_wounding: f64,
    pub(super) factors: TraitFactors,
    /// Vulnerability over Damage Reduction, as steps of Severity.
    pub(super) trait_steps: i32,
    pub(super) share: Share,
    /// The limit on the wound, if the body is diffuse and the blow is no explosion.
    pub(super) diffuse_cap: Option<DiffuseCap>,
    pub(super) is_diffuse: bool,
    /// The share of the injury that is lethal.
    pub(super) lethal: f64,
    /// Whether the blow can injure at all.
    pub(super) wounds: bool,
    /// Whether it is a follow-up that stays outside with its carrier.
    pub(super) is_stopped: bool,
    trauma_factor: i32,
    knockback_factor: i32,
    knockback_st: i32,
}

fn pounds(field: &str, weight: Option<&Written>) -> Result<Option<f64>> {
    weight
        .map(|weight| weight.read(field).map(|weight: Weight| weight.pounds(WeightUnit::Lb)))
        .transpose()
}

impl Blow {
    fn force(&self, listed: Option<&Damage>) -> Result<Force> {
        let muscle = |stroke: Stroke, adds: i32, per_die: i32| {
            let scale = self.strength_scale;
            let st = scale.check_or_least("blow.st", self.st.ok_or_else(|| Error::new(Cause::Missing, "blow.st"))?)?;
            let table = self.damage_table.unwrap_or(scale.own_table());
            let for_each_die = per_die.saturating_mul(table.dice(st, scale, stroke).count);
            Ok(Force::Muscle(Wielded {
                st,
                scale,
                table,
                stroke,
                adds: (limits::level("blow.adds", self.adds)? + adds).saturating_add(for_each_die),
                weapon_pounds: pounds("blow.weaponWeight", self.weapon_weight.as_ref())?.unwrap_or(3.0),
            }))
        };
        match (listed, self.kind) {
            (Some(_), Some(_)) => Err(Error::new(Cause::Conflict, "blow.kind")),
            (
                Some(Damage {
                    base: Some(stroke),
                    dice: 0,
                    adds,
                    per_die,
                    ..
                }),
                None,
            ) => muscle(*stroke, *adds, *per_die),
            (Some(listed), None) => Dice::of(listed, "blow.damage").map(Force::Dice),
            (None, Some(stroke)) => muscle(stroke, 0, 0),
            (None, None) => Err(Error::new(
                Cause::Missing,
                if self.st.is_some() { "blow.kind" } else { "blow.damage" },
            )),
        }
    }

    /// The type and its modifiers, from `type` or else from `damage`.
    fn typed(&self, listed: Option<&Damage>) -> Result<(DamageType, Vec<&'static str>)> {
        let own = self.damage_type.as_deref().map(|text| {
            let damage = Damage::from_text(&format!("1 {text}"));
            let plain = damage.and_then(|damage| {
                if damage.adds == 1 && damage.rest.is_none() {
                    Ok(damage)
                } else {
                    Err(Cause::Unreadable)
                }
            });
            plain.map_err(|cause| Error::new(cause, "blow.type").with_text(text))
        });
        let typed = own.transpose()?.or(listed.cloned());
        typed
            .and_then(|damage| Some((damage.kind?, damage.flags)))
            .ok_or_else(|| Error::new(Cause::Missing, "blow.type"))
    }

    fn aimed_part(&self) -> Result<Part> {
        match (self.part, &self.location) {
            (Some(part), _) => Ok(part),
            (None, Some(name)) => Part::read("blow.location", name),
            (None, None) => Ok(Part::Torso),
        }
    }

    /// Why the blow falls on the torso in place of `aimed`, if it does.
    fn why_not_at(&self, aimed: Part, kind: DamageType, tight_beam: bool, traits: &Traits) -> Option<LineKey> {
        let reaches_vitals = kind.pierces() || tight_beam || self.wounding.is_some() || self.third_edition;
        if traits.lacks(aimed) {
            Some(LineKey::LacksPart)
        } else if kind == DamageType::Fatigue || (self.carrier_penetrated.is_some() && kind.is_internal()) {
            (aimed != Part::Torso).then_some(LineKey::WholeBody)
        } else {
            (aimed == Part::Vitals && !reaches_vitals).then_some(LineKey::VitalsOutOfReach)
        }
    }

    /// The wounding multiplier, where the book's is `usual`.
    fn wounding_in_place_of(&self, usual: f64, working: &mut Working) -> Result<f64> {
        let base = limits::within("blow.wounding", self.wounding.unwrap_or(usual), 0.01, 1_000.0)?;
        let added = limits::within("blow.addedWounding", self.added_wounding, 0.0, 1_000.0)?;
        if self.wounding.is_some() || added > 0.0 {
            working.note(LineKey::WoundingGiven).number("multiplier", base + added);
        }
        Ok(base + added)
    }

    fn share(&self, listed: Option<&Damage>, working: &mut Working) -> Result<Share> {
        // Listed dice carry their own multiplier, but a blow that rests on ST has no dice yet.
        let on_muscle = listed.filter(|damage| damage.base.is_some());
        let own = on_muscle.map_or(1, |damage| damage.multiplier);
        let given = self.multiplier.unwrap_or(1);
        let times = limits::whole_within("blow.multiplier", given.saturating_mul(own), 1, 1_000)?;
        let yards = limits::whole_within("blow.blastYards", self.blast_yards, 0, 1_000_000)?;
        // A follow-up owes nothing to its carrier's speed.
        let is_halved = self.half_damage && self.carrier_penetrated.is_none();
        if is_halved {
            working.note(LineKey::HalvedByRange);
        }
        if yards > 0 {
            working
                .note(LineKey::BlastFalloff)
                .yards("distance", yards.into())
                .number("divisor", 3 * yards);
        }
        let divisor = (3 * yards).max(1) * if is_halved { 2 } else { 1 };
        Ok(Share { times, divisor })
    }
}

/// The most that one blow can do to a diffuse body (B380).
#[derive(Clone, Copy)]
pub(super) enum DiffuseCap {
    Piercing,
    Other,
}

impl DiffuseCap {
    fn against(kind: DamageType) -> Self {
        if kind.pierces() { Self::Piercing } else { Self::Other }
    }

    const fn severity(self) -> i32 {
        match self {
            Self::Piercing => -6,
            Self::Other => -4,
        }
    }

    pub(super) const fn hp(self) -> i32 {
        match self {
            Self::Piercing => 1,
            Self::Other => 2,
        }
    }
}

/// The factor that a pair of damage modifiers puts on an effect, as `nkb` and `dkb` do on knockback.
fn factor_from(flags: &[&str], none: &str, double: &str) -> i32 {
    if flags.contains(&none) {
        0
    } else {
        1 + i32::from(flags.contains(&double))
    }
}

impl Case {
    pub(super) fn of(InjuryQuery { blow, target, .. }: &InjuryQuery, working: &mut Working) -> Result<Self> {
        let listed: Option<Damage> = blow
            .damage
            .as_ref()
            .map(|damage| damage.read("blow.damage"))
            .transpose()?;
        let force = blow.force(listed.as_ref())?;
        let (kind, flags) = blow.typed(listed.as_ref())?;
        let tight_beam = kind == DamageType::Burning && flags.contains(&"tbb");
        let traits = Traits::read(&target.traits, &target.uncounted);
        let aimed = blow.aimed_part()?;
        let why_moved = blow.why_not_at(aimed, kind, tight_beam, &traits);
        let part = why_moved.map_or(aimed, |why| {
            working.note(why);
            Part::Torso
        });
        let is_inside = blow.carrier_penetrated == Some(true);
        let is_stopped = blow.carrier_penetrated == Some(false) && kind.is_internal();
        let wounds = !is_stopped && !flags.contains(&"nw");
        for (key, applies) in [
            (LineKey::FollowUpInside, is_inside),
            (LineKey::FollowUpStopped, is_stopped),
            (LineKey::NoWounding, flags.contains(&"nw")),
        ] {
            if applies {
                working.note(key);
            }
        }
        let divisor = match blow.armor_divisor {
            Some(divisor) => Some(limits::within("blow.armorDivisor", divisor, 0.01, limits::POINTS)?),
            None => listed.as_ref().map_or(Some(1.0), |listed| listed.divisor),
        };
        let share = blow.share(listed.as_ref(), working)?;
        let levels = if is_inside { 0 } else { traits.levels(Trait::Hardened) };
        // Only whoever an explosion strikes suffers its armor divisor (B414).
        let divisor = divisor.map(|own| if blow.blast_yards > 0 { 1.0 } else { own });
        let divisor = hardened(divisor.filter(|_| !blow.ignores_dr && !is_inside), levels, working);
        let armor = Armor::of(target, kind, blow, &traits, divisor, working)?;
        let tolerance = target.injury_tolerance(&traits);
        let is_diffuse = tolerance == Some(Tolerance::Diffuse);
        // A body with no brain has eyes that are only part of its face.
        let wounded = if part == Part::Eye && traits.lacks(Part::Skull) {
            Part::Face
        } else {
            part
        };
        let (wounds_as, wounded) = if blow.third_edition {
            working.note(LineKey::ThirdEdition);
            wounding::in_third_edition(kind, tight_beam, wounded)
        } else {
            (kind, wounded)
        };
        let wounding =
            blow.wounding_in_place_of(wounding::multiplier(wounds_as, tight_beam, wounded, tolerance), working)?;
        let for_hp = wounding::for_hp(wounds_as, tight_beam, wounded, tolerance);
        let factors = target.injury_factors(&traits, kind, working)?;
        let is_capped = is_diffuse && !flags.contains(&"ex") && blow.blast_yards == 0;
        let hp = target.hp_scale.check_or_least("target.hp", target.hp)?;
        let st = target.st.filter(|st| !target.hp_scale.is_none(*st)).unwrap_or(hp);
        Ok(Self {
            force,
            kind,
            tight_beam,
            part,
            moved: why_moved.is_some(),
            armor,
            hp,
            hp_scale: target.hp_scale,
            body_pounds: pounds("target.bodyWeight", target.body_weight.as_ref())?,
            toughness: limits::points_or_zero("target.toughness", target.toughness)?,
            wounding,
            wounding_steps: wounding::as_steps(wounding),
            hp_wounding: blow.wounding_in_place_of(for_hp, &mut Working::default())?,
            factors,
            trait_steps: wounding::as_steps(factors.vulnerability / factors.reduction),
            share,
            diffuse_cap: is_capped.then(|| DiffuseCap::against(kind)),
            is_diffuse,
            lethal: limits::within("blow.lethalPercent", blow.lethal_percent.unwrap_or(100.0), 0.0, 100.0)? / 100.0,
            wounds,
            is_stopped,
            trauma_factor: factor_from(&flags, "nbt", "dbt"),
            knockback_factor: if is_inside {
                0
            } else {
                factor_from(&flags, "nkb", "dkb")
            },
            knockback_st: target
                .hp_scale
                .basic(target.hp_scale.check("target.st", st)?)
                .saturating_add(traits.levels(Trait::Build)),
        })
    }

    /// The basic damage that arrives when `dice` show `sum`.
    pub(super) fn arriving(&self, dice: Dice, sum: i32) -> i32 {
        dice.points(sum, Some(self.kind)).saturating_mul(self.share.times) / self.share.divisor
    }

    /// The Severity of the lethal share alone.
    pub(super) fn lethal_part(&self, severity: Option<i32>) -> Option<i32> {
        if !self.wounds {
            None
        } else if self.lethal >= 1.0 {
            severity
        } else {
            severity
                .filter(|_| self.lethal > 0.0)
                .map(|whole| whole + wounding::as_steps(self.lethal))
        }
    }

    fn worst_severity(&self) -> i32 {
        self.diffuse_cap.map_or(i32::MAX, DiffuseCap::severity)
    }

    /// A system's Severity, on the table.
    pub(super) fn limited(&self, severity: Option<i32>) -> i32 {
        severity.map_or(NO_WOUND, |severity| {
            severity.min(self.worst_severity()).clamp(NO_WOUND, WORST)
        })
    }

    pub(super) fn gross(&self, severity: i32, working: &mut Working) -> i32 {
        if severity > self.worst_severity() {
            working
                .note(LineKey::DiffuseCap)
                .number("severity", self.worst_severity());
        }
        if self.is_diffuse {
            return self.limited(Some(severity));
        }
        if self.part.frailty() > 0 {
            working.note(LineKey::FrailPart).signed("steps", self.part.frailty());
        }
        gross_severity(severity, self.part)
    }

    /// Flexible armor lets one point in five through if crushing, and else one in ten (B379).
    pub(super) fn blunt_trauma(&self, points: i32) -> i32 {
        let reaching = self
            .armor
            .over_flexible
            .filter(|_| self.kind.is_physical())
            .map_or(0, |rigid| points - self.armor.divided(rigid));
        reaching.max(0).saturating_mul(self.trauma_factor) / if self.kind == DamageType::Crushing { 5 } else { 10 }
    }

    /// The points that Toughness takes off an injury.
    pub(super) fn absorbed(&self, penetrating: i32) -> i32 {
        if self.kind.is_physical() {
            self.toughness.min(penetrating)
        } else {
            0
        }
    }

    /// Linear injury from `penetrating` damage, less Toughness.
    pub(super) fn linear_injury(&self, penetrating: i32) -> i32 {
        rounding::down(f64::from(penetrating) * self.wounding).max(penetrating.min(1)) - self.absorbed(penetrating)
    }

    /// A yard for each multiple of ST − 2, from crushing, or from cutting that armor stops (B378).
    pub(super) fn knockback(&self, points: i32, working: &mut Working) -> i32 {
        let pushes =
            self.kind == DamageType::Crushing || (self.kind == DamageType::Cutting && points <= self.armor.total);
        let yards = if pushes {
            points.saturating_mul(self.knockback_factor) / (self.knockback_st - 2).max(1)
        } else {
            0
        };
        if yards > 0 {
            working.note(LineKey::Knockback).yards("distance", yards.into());
        }
        yards
    }
}
