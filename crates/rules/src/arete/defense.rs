//! Every defense that a fighter has against one blow, and how many of each are left.

use super::{
    Action, AllOut, Limb, Projectile, Used, Warrior, exchange,
    holds::{is_below_waist, location_or_torso},
};
use crate::{
    LineKey, Modifier, Result, Working, WorkingLine, limits,
    nouns::Threat,
    success::{self, Outcome, Rolled},
    text::{
        DamageType,
        names::{ACROBATICS, BOXING, BRAWLING, DODGE, JUDO, KARATE},
    },
};

shared! {
    /// An attack, as its defender meets it.
    #[derive(Default)]
    #[serde(default)]
    pub struct IncomingBlow {
        /// The total of its three dice.
        pub roll: i32,
        /// The number that it was rolled against.
        pub target: i32,
        /// Where it falls.
        pub location: Option<String>,
        /// The attack's penalty for the location aimed at.
        pub location_penalty: i32,
        /// The attack's bonus for Acc and aiming.
        pub aim: i32,
        /// What was thrown or shot.
        pub missile: Option<Projectile>,
        /// Whether it crushes, or is a joint lock.
        pub can_roll_with: bool,
    }
}

input! {
    /// An attack that was not declared under ARETE.
    pub struct PlainAttack {
        /// The kind of attack.
        pub threat: Threat,
        /// Its type of damage.
        #[serde(default)]
        pub damage_type: Option<DamageType>,
    }

    /// A defender, and what threatens it.
    #[derive(Default)]
    #[serde(default)]
    pub struct AreteDefenseQuery {
        /// Who defends.
        pub defender: Warrior,
        /// The attack, if there is one.
        pub blow: Option<IncomingBlow>,
        /// What the game system adds by itself.
        pub host_modifiers: Vec<Modifier>,
        /// What it adds to a parry, in place of `hostModifiers`.
        #[serde(default)]
        pub host_parry: Option<Vec<Modifier>>,
        /// What it adds to a block, in place of `hostModifiers`.
        #[serde(default)]
        pub host_block: Option<Vec<Modifier>>,
    }
}

output! {
    /// One defense.
    pub struct AreteDefense {
        /// What it is, and what it uses up.
        pub used: Used,
        /// The defense's weapon's name; empty for a bare limb.
        pub name: String,
        /// Battle Skill.
        pub level: i32,
        /// The number to roll against.
        pub target: i32,
        /// The chance that it works.
        pub chance: f64,
        /// Whether a success only softens the blow, and never avoids it.
        pub softens: bool,
        /// How many are left, this one included.
        pub left: i32,
        /// The working for `level`.
        pub steps: Vec<WorkingLine>,
        /// What is added to `level`.
        pub modifiers: Vec<WorkingLine>,
        /// Why it is not allowed.
        pub objections: Vec<WorkingLine>,
    }

    /// A defender's choices.
    pub struct AreteDefenses {
        /// Parries and blocks, then Dodge, then Roll with Blow.
        pub rows: Vec<AreteDefense>,
        /// Every place in `rows`, best first: those allowed, then those that risk no bare limb, then the highest.
        pub ranked: Vec<usize>,
        /// The place of the best allowed defense that avoids the blow.
        pub best: Option<usize>,
        /// The place of the best of each kind, without a kind that can never meet such a blow.
        pub offered: Vec<usize>,
    }
}

/// A defense before any blow is known.
pub(super) struct KnownDefense {
    pub(super) action: Action,
    pub(super) limb: Limb,
    pub(super) name: String,
    pub(super) level: i32,
    pub(super) basis: Working,
}

impl Warrior {
    /// Dodge is a Physical/Easy skill, and so defaults to DX − 4.
    fn dodge_skill(&self, working: &mut Working) -> i32 {
        self.dodge_skill.or_else(|| self.skill(DODGE)).unwrap_or_else(|| {
            working.note(LineKey::DodgeAssumed).number("level", self.dx - 4);
            self.dx - 4
        })
    }

    /// It defaults to Judo or Acrobatics at −2, and Acrobatics to DX − 6.
    fn roll_with_blow(&self, working: &mut Working) -> i32 {
        let skill = self.skill(JUDO).max(self.skill(ACROBATICS)).unwrap_or(self.dx - 6);
        let level = self.skill("roll with blow").map_or(skill - 2, |level| level.min(skill));
        working
            .note(LineKey::RollWithBlowFrom)
            .number("skill", skill)
            .number("level", level);
        level
    }
}

pub(super) fn known_defenses(own: &Warrior) -> Vec<KnownDefense> {
    let mut defenses: Vec<KnownDefense> = Vec::new();
    let mut add = |action: Action, limb: Limb, name: &str, skill: &dyn Fn(&mut Working) -> i32| {
        let mut basis = Working::default();
        let skill = skill(&mut basis);
        let level = if action.is_guard() {
            own.weapon_skill(skill, false, &mut basis)
        } else {
            let average = own.battle_skill(skill, false, &mut basis);
            let full = own.load(&mut Working::default()).full;
            basis.note(LineKey::FullModifier).signed("full", full);
            average + full
        };
        // A sheet lists a weapon once for each way to use it.
        if !defenses.iter().any(|other| {
            (other.action, other.limb, other.name.as_str()) == (action, limb, name) && other.level >= level
        }) {
            defenses.push(KnownDefense {
                action,
                limb,
                name: name.to_owned(),
                level,
                basis,
            });
        }
    };
    for weapon in own
        .weapons
        .iter()
        .filter(|weapon| !weapon.is_natural() && !weapon.unready)
    {
        if weapon.parries {
            add(Action::Parry, weapon.limb(false), &weapon.name, &|_| weapon.level);
        }
        if weapon.blocks {
            add(Action::Block, Limb::OffHand, &weapon.name, &|_| weapon.level);
        }
    }
    let bare = own.best_of(&[KARATE, BOXING, BRAWLING, JUDO]);
    for limb in [Limb::OffHand, Limb::Hand] {
        add(Action::Parry, limb, "", &|_| bare);
    }
    add(Action::Parry, Limb::Leg, "", &|_| own.best_of(&[KARATE, BRAWLING]));
    add(Action::Dodge, Limb::Body, "", &|basis| own.dodge_skill(basis));
    add(Action::RollWithBlow, Limb::Body, "", &|basis| own.roll_with_blow(basis));
    defenses
}

/// What every defense of one kind with one limb shares, whatever the weapon.
#[derive(Clone)]
struct Circumstances {
    working: Working,
    objections: Vec<WorkingLine>,
    left: i32,
}

impl Circumstances {
    fn of(own: &Warrior, action: Action, limb: Limb) -> Self {
        let mut working = Working::default();
        let mut objections = Vec::new();
        working.add_speed(LineKey::OwnSpeed, own.stance.yards_per_second);
        if own.stance.all_out == Some(AllOut::Defense) {
            working.modify(LineKey::AllOutDefense, 2);
        }
        own.add_stance(&mut working);
        if own.off_balance {
            working.modify(LineKey::OffBalance, -2);
        }
        own.add_holds(action, limb, &mut working, &mut objections);
        objections.extend(own.busy(limb));
        Self {
            working,
            objections,
            left: own.left(action, limb),
        }
    }
}

/// Every defense of one defender, ready to meet any number of blows.
pub(super) struct KnownDefenses<'a> {
    own: &'a Warrior,
    circumstances: Vec<((Action, Limb), Circumstances)>,
    /// Each defense, with the place of its circumstances.
    all: Vec<(KnownDefense, usize)>,
}

impl<'a> KnownDefenses<'a> {
    pub(super) fn of(own: &'a Warrior) -> Self {
        let mut circumstances: Vec<((Action, Limb), Circumstances)> = Vec::new();
        let mut defenses = Vec::new();
        for defense in known_defenses(own) {
            let key = (defense.action, defense.limb);
            let place = circumstances
                .iter()
                .position(|(other, _)| *other == key)
                .unwrap_or_else(|| {
                    circumstances.push((key, Circumstances::of(own, defense.action, defense.limb)));
                    circumstances.len() - 1
                });
            defenses.push((defense, place));
        }
        Self {
            own,
            circumstances,
            all: defenses,
        }
    }

    /// How each meets a blow, given the game system's modifiers for each kind.
    pub(super) fn meet<'b>(
        &self,
        blow: Option<&IncomingBlow>,
        host: impl Fn(Action) -> &'b [Modifier],
    ) -> impl Iterator<Item = Result<AreteDefense>> {
        self.all.iter().map(move |(defense, place)| {
            respond(
                self.own,
                defense,
                &self.circumstances[*place].1,
                blow,
                host(defense.action),
            )
        })
    }
}

fn respond(
    own: &Warrior,
    defense: &KnownDefense,
    circumstances: &Circumstances,
    blow: Option<&IncomingBlow>,
    host: &[Modifier],
) -> Result<AreteDefense> {
    let KnownDefense {
        action, limb, level, ..
    } = *defense;
    let Circumstances {
        mut working,
        mut objections,
        left,
    } = circumstances.clone();
    working.add_host(host)?;
    if let Some(blow) = blow {
        exchange::add_blow(
            level,
            action,
            exchange::margin(blow.roll, blow.target, blow.location_penalty, blow.aim),
            blow.missile,
            &mut working,
        );
    }
    if limb == Limb::Leg && !blow.is_some_and(|blow| is_below_waist(location_or_torso(blow.location.as_deref()).part)) {
        exchange::halve(LineKey::LegParry, level, &mut working);
    }
    working.cap_by_host(level, host);
    let target = level + working.total();
    let objection = if own.stance.forfeits_defense() {
        Some(LineKey::AllOutNoDefense)
    } else if left < 1 {
        Some(LineKey::NoneLeft)
    } else if action == Action::RollWithBlow && blow.is_some_and(|blow| !blow.can_roll_with) {
        Some(LineKey::NotCrushing)
    } else {
        blow.and_then(|blow| exchange::why_barred(action, blow.missile, Outcome::of(blow.roll, blow.target), target))
    };
    objections.extend(objection.map(WorkingLine::new));
    objections.extend(own.change_of_mind());
    Ok(AreteDefense {
        used: Used { action, limb, count: 1 },
        name: defense.name.clone(),
        level,
        target,
        chance: success::chance_of(target, Outcome::succeeded),
        softens: action == Action::RollWithBlow,
        left,
        steps: defense.basis.clone().into_steps(),
        modifiers: working.into_steps(),
        objections,
    })
}

impl AreteDefense {
    fn is_futile(&self) -> bool {
        self.objections
            .iter()
            .any(|step| matches!(step.key, LineKey::NotCrushing | LineKey::TooFastToParry))
    }
}

impl AreteDefenses {
    pub(super) fn of(rows: Vec<AreteDefense>) -> Self {
        let mut ranked: Vec<usize> = (0..rows.len()).collect();
        ranked.sort_by_key(|&index| {
            let row = &rows[index];
            let is_bare_parry = row.used.action == Action::Parry && row.name.is_empty();
            (!row.objections.is_empty(), is_bare_parry, -row.target)
        });
        let first = |fits: &dyn Fn(&AreteDefense) -> bool| ranked.iter().copied().find(|&index| fits(&rows[index]));
        let best = first(&|row| row.objections.is_empty() && !row.softens);
        let offered = [Action::Parry, Action::Block, Action::Dodge, Action::RollWithBlow]
            .into_iter()
            .filter_map(|action| first(&|row| row.used.action == action))
            .filter(|&index| !rows[index].is_futile())
            .collect();
        Self {
            rows,
            ranked,
            best,
            offered,
        }
    }
}

impl AreteDefenseQuery {
    fn host_modifiers_for(&self, action: Action) -> &[Modifier] {
        let own = match action {
            Action::Parry => self.host_parry.as_ref(),
            Action::Block => self.host_block.as_ref(),
            _ => None,
        };
        own.unwrap_or(&self.host_modifiers)
    }
}

/// Works out every defense of one defender.
pub fn arete_defenses(query: &AreteDefenseQuery) -> Result<AreteDefenses> {
    let AreteDefenseQuery { defender, blow, .. } = query;
    defender.check().map_err(|error| error.inside("defender"))?;
    let judge = |blow: &IncomingBlow| {
        limits::level("locationPenalty", blow.location_penalty)?;
        limits::level("aim", blow.aim)?;
        success::judge(&Rolled {
            roll: blow.roll,
            target: blow.target,
        })
    };
    blow.as_ref()
        .map(judge)
        .transpose()
        .map_err(|error| error.inside("blow"))?;
    let rows = KnownDefenses::of(defender)
        .meet(blow.as_ref(), |action| query.host_modifiers_for(action))
        .collect::<Result<_>>()?;
    Ok(AreteDefenses::of(rows))
}

/// Says how a defender meets an attack that was not declared under ARETE. The caller adds its roll and location.
pub fn arete_incoming(attack: &PlainAttack) -> Result<IncomingBlow> {
    let missile = match attack.threat {
        Threat::Melee => None,
        Threat::Thrown => Some(Projectile::Spear),
        Threat::SmallThrown => Some(Projectile::Knife),
        Threat::Shot => Some(Projectile::Arrow),
    };
    Ok(IncomingBlow {
        missile,
        can_roll_with: attack.damage_type == Some(DamageType::Crushing),
        ..IncomingBlow::default()
    })
}
