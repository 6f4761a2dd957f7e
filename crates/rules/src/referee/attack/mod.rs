//! The one attack. Whatever the weapon, the rule set and the way in, it is assessed here as rows, one for each
//! maneuver. A window shows those rows, and a roll takes one of them.

mod arete_rows;
mod circumstances;
pub(super) mod found;
mod in_hand;
pub(super) mod loadout;
mod melee_rows;
pub(super) mod missile_rows;
mod scenery;
pub(super) mod toss;
mod usual;
pub(super) mod weapon;
pub(super) mod window;

use loadout::Loadout;
use missile_rows::Thrown;
use toss::Toss;
use weapon::{Missile, Weapon};

use super::{
    character::{Corrections, SheetLocation, same_place},
    fighter::warrior::Declared,
    prelude::*,
    steps::{
        attack::Aim,
        damage::{DamageDice, WeaponDamage},
    },
    success_roll::SheetLink,
    table::LandingFloor,
};
use crate::{
    nouns::{DefenseCost, Stroke},
    traits::Occasion,
};

stored! {
    /// What a user picks for one attack. A blank follows the sheet and the map.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct AttackChoices {
        /// The key of the weapon. Without one, it is the link's, or the one named, or else the usual one.
        pub(super) weapon: Option<String>,
        /// The name of a missile, as a macro gives it. A blank one is the usual missile.
        pub(super) missile_name: Option<String>,
        /// The link on the game system's sheet that the attack was started from.
        pub(super) link: Option<SheetLink>,
        /// Without one, it is the maneuver that the token has. A macro may name any.
        pub(super) maneuver: Option<String>,
        /// Whether it is a plain Attack unless a maneuver is named, whatever the token has.
        pub(super) is_plain: bool,
        pub(super) sight: Sight,
        pub(super) location: Aim,
        /// Whether it is aimed at a chink in the armor there.
        pub(super) chinks: bool,
        /// For an object by weight, with what is corrected about it.
        pub(super) weight: Option<String>,
        pub(super) typed: Corrections,
        /// Extra Effort, in percent.
        pub(super) effort: Option<f64>,
        pub(super) motivated: bool,
        pub(super) sport: Option<String>,
        pub(super) technique: Option<String>,
        pub(super) readied: bool,
        /// The run-up, in the scene's units.
        pub(super) run: Option<f64>,
        pub(super) for_distance: bool,
        pub(super) aloft: bool,
        pub(super) over_walls: bool,
        pub(super) shots: Option<i32>,
        /// Without one, gear that is no weapon is tossed to a friend, unless a maneuver is named.
        pub(super) toss: Option<Toss>,
        /// The points in a missile spell. Without them, it has as many as when it was last cast.
        pub(super) energy: Option<i32>,
        /// The seconds for which a lit grenade is held before it is thrown.
        pub(super) held_seconds: Option<i32>,
        /// Whether the creature that is hurled is in the thrower's grip.
        pub(super) has_hold: bool,
        /// The turns spent on Aim, or in melee on Evaluate. Without them, the ledger says.
        pub(super) turns: Option<i32>,
        /// Whether it is one half of a Rapid Strike, whatever its maneuver.
        pub(super) rapid: bool,
        pub(super) speed: f64,
        /// In place of the scene's.
        pub(super) darkness: Option<i32>,
        /// How many bystanders count as in the way.
        pub(super) figures: i32,
        pub(super) modifier: i32,
        /// The penalty to the defense of a Deceptive Attack.
        pub(super) deceptive: i32,
        /// The keys of the modifiers that the user has overruled.
        pub(super) overruled: Vec<String>,
        pub(super) declared: Option<Declared>,
        pub(super) options: AreteOptions,
    }

    /// What is aimed at, and the map between.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct Sight {
        /// The user's targets. Only a link on the sheet can attack more than the first.
        pub(super) targets: Vec<TokenRef>,
        pub(super) spot: Option<Point>,
        /// What a missile would come down on.
        pub(super) floor: Option<LandingFloor>,
        pub(super) line: Option<SightLine>,
    }

    pub(super) struct SightLine {
        pub(super) start: Point,
        pub(super) end: Point,
        pub(super) is_walled: bool,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(super) struct AreteOptions {
        pub(super) off_hand: bool,
        pub(super) dual_weapon: bool,
        pub(super) one_hand: bool,
        pub(super) awkward: bool,
        pub(super) unaware: bool,
        /// By default it follows the attacker's posture.
        pub(super) fighting: Option<arete::Fighting>,
        pub(super) tactic: Option<arete::Tactic>,
        pub(super) missile: Option<arete::Projectile>,
        pub(super) damage: Option<String>,
    }
}

/// One way to make an attack.
#[derive(Clone)]
pub(super) struct Row {
    pub(super) maneuver: Maneuver,
    pub(super) is_feint: bool,
    /// Whether it is one half of a Rapid Strike.
    pub(super) is_rapid: bool,
    pub(super) title: Phrase,
    pub(super) check: RollCheck,
    pub(super) replaced: Replaced,
    pub(super) target: i32,
    pub(super) chance: f64,
    /// How its level, its ranges and its damage came about.
    pub(super) basis: Vec<WorkingLine>,
    pub(super) modifiers: Vec<WorkingLine>,
    /// Why it is not allowed.
    pub(super) objections: Vec<Text>,
    pub(super) defense: DefenseCost,
    /// A missile's has the maneuver's bonus. A blow's gets that as it is rolled.
    pub(super) damage: Option<DamageDice>,
    pub(super) muscle: Option<strength::Muscle>,
    pub(super) throw: Option<throwing::ThrowRow>,
    pub(super) arete: Option<(arete::AreteAttackPlan, Declared)>,
}

/// An attack that has yet to be rolled.
pub(super) struct Assessment {
    pub(super) weapon: Weapon,
    pub(super) threat: Threat,
    pub(super) targets: Vec<TokenRef>,
    /// As the target's sheet names it.
    pub(super) location: Aim,
    pub(super) line: WeaponDamage,
    pub(super) measurement: Option<map::Measurement>,
    pub(super) thrown: Option<Thrown>,
    pub(super) toss: Option<Toss>,
    /// For a blow in melee: whether its reach takes in the target, and the penalty of a Deceptive Attack.
    pub(super) reaches: bool,
    pub(super) deception: i32,
    pub(super) rows: Vec<Row>,
}

/// An attacker and its choices, which each kind of row is worked out from.
pub(super) struct Attacker<'a> {
    pub(super) referee: &'a Referee<'a>,
    pub(super) by: &'a Fighter,
    pub(super) loadout: &'a Loadout,
    pub(super) choices: &'a AttackChoices,
}

impl Row {
    pub(super) fn is_beyond_range(&self) -> bool {
        self.throw
            .as_ref()
            .is_some_and(|throw| throw.zone == Some(map::Zone::Beyond))
    }

    /// Whether it is ARETE's Slam, which is a contest and no roll to hit.
    pub(super) fn is_slam(&self) -> bool {
        self.arete
            .as_ref()
            .is_some_and(|(plan, _)| plan.contest == Some(arete::ContestKind::Slam))
    }

    /// For shot at close range, the factor on its dice and on DR.
    pub(super) fn mass(&self) -> Option<i32> {
        self.throw.as_ref()?.mass
    }
}

impl Assessment {
    pub(super) fn armament(&self, row: &Row) -> Option<dodge::Armament> {
        let name = self.weapon.name();
        if self.missile().is_some_and(|missile| missile.spell.is_some()) {
            return None;
        }
        if self.is_shot() {
            let is_tight_beam = self.line.flags.iter().any(|flag| flag == "tbb");
            return dodge::Armament::of_shot(name, row.damage.as_ref().and_then(|damage| damage.kind), is_tight_beam);
        }
        dodge::Armament::in_hand(name, row.muscle.is_some_and(|muscle| muscle.kind == Stroke::Swing))
    }

    pub(super) fn missile(&self) -> Option<&Missile> {
        match &self.weapon {
            Weapon::Missile(missile) => Some(missile),
            _ => None,
        }
    }

    pub(super) fn is_shot(&self) -> bool {
        self.missile().is_some_and(Missile::is_shot)
    }

    pub(super) fn row(&self, maneuver: Maneuver) -> Option<&Row> {
        self.rows.iter().find(|row| row.maneuver == maneuver)
    }
}

impl Attacker<'_> {
    /// The tokens that it is aimed at. A throw at a spot, or for distance, has none.
    fn targets(&self) -> &[TokenRef] {
        let AttackChoices {
            sight,
            for_distance,
            link,
            ..
        } = self.choices;
        let most = if link.is_some() { usize::MAX } else { 1 };
        let count = if sight.spot.is_some() || *for_distance {
            0
        } else {
            sight.targets.len().min(most)
        };
        &sight.targets[..count]
    }

    pub(super) fn target(&self) -> Option<Rc<Fighter>> {
        self.referee.on_map(self.targets().first()?)
    }

    fn target_character(&self) -> Option<Rc<Character>> {
        self.referee.character(&*self.target()?).ok()
    }

    pub(super) fn locations(&self) -> Vec<SheetLocation> {
        self.target_character().map_or_else(
            || self.referee.host().locations.clone(),
            |own| own.sheet.locations.clone(),
        )
    }

    /// The location that is aimed at. A remembered one may be spelled as an earlier target's sheet had it.
    fn place(&self) -> Option<SheetLocation> {
        same_place(
            &self.locations(),
            self.choices.location.name().filter(|_| self.takes_location())?,
        )
        .cloned()
    }

    fn aimed_location(&self) -> Aim {
        match self.place() {
            Some(place) => Aim::At(place.name),
            None if self.takes_location() && self.choices.location == Aim::Random => Aim::Random,
            None => Aim::Torso,
        }
    }

    /// The maneuver of the turn's next blow, or that which the token has, if a row has the very same, and else none.
    fn own_maneuver(&self, is_melee: bool) -> Option<Maneuver> {
        if let Some(earlier) = self.earlier_blow() {
            return Some(earlier.next_maneuver()).filter(|maneuver| *maneuver != Maneuver::Attack);
        }
        let current = self.referee.maneuver_of(self.by);
        let shown = self.by.token.as_ref().and_then(|token| token.host_maneuver.as_ref());
        let is_exact = !current.is_hosts || self.referee.host().maneuver_id(current.maneuver, is_melee) == shown;
        // The game system keeps a maneuver from turn to turn, but nobody Feints twice in a row unasked.
        let is_over = current.maneuver == Maneuver::Feint
            && (self.feint().is_some() || !current.is_hosts || current.taken.is_none());
        Some(current.maneuver).filter(|own| is_exact && own.is_attack() && *own != Maneuver::Attack && !is_over)
    }

    /// A maneuver that we have no row for keeps the game system's own modifiers, unless the user picks a row.
    fn replaces_maneuver(&self, is_melee: bool) -> bool {
        self.choices.maneuver.is_some() || self.choices.link.is_none() || self.own_maneuver(is_melee).is_some()
    }

    /// The game system counts turns of Aim and Evaluate too, but knows nothing of targets, weapons or defenses.
    fn replaces_preparation(&self, maneuver: Maneuver) -> bool {
        self.choices.turns.is_some() || self.referee.has_prepared(self.by, maneuver)
    }

    fn aimed_only_at_targets(&self, mut replaced: Replaced) -> Replaced {
        replaced.only_targets = Some(self.targets().iter().map(|target| target.uuid.clone()).collect());
        replaced
    }

    /// Under ARETE: what the window has declared, or else what the fighter had.
    fn declared(&self) -> super::fighter::warrior::Declared {
        self.choices
            .declared
            .clone()
            .unwrap_or_else(|| self.referee.declared_by(self.by))
    }

    /// A spot and a distance have no parts to aim at.
    const fn takes_location(&self) -> bool {
        self.choices.sight.spot.is_none() && !self.choices.for_distance
    }

    /// ARETE has no aim at a chink.
    fn takes_chinks(&self) -> bool {
        self.takes_location() && !self.referee.is_arete()
    }

    fn aims_at_chink(&self) -> bool {
        self.choices.chinks && self.takes_chinks()
    }

    pub(super) fn dr_factor(&self, row: &Row) -> Option<f64> {
        let factors = [self.aims_at_chink().then_some(0.5), row.mass().map(f64::from)];
        factors.into_iter().flatten().reduce(|one, other| one * other)
    }

    /// Why some damage cannot be aimed where it is.
    fn objection_to_aim(&self, aim: &throwing::Aiming, damage: Option<&DamageDice>, is_beam: bool) -> Option<Text> {
        let is_hidden = self.cover_modifier().is_none() && !self.is_overruled(crate::LineKey::Cover);
        let unfit = || {
            aim.objection_to(damage?.kind?, is_beam)
                .filter(|_| !self.referee.is_arete())
        };
        let line = is_hidden
            .then(|| WorkingLine::new(crate::LineKey::BehindCover))
            .or_else(unfit)?;
        Some(Text::line(&line, &Units::default()))
    }

    /// The names of its traits that bear on an attack, and that only a GM can judge.
    pub(super) fn left_to_gm(&self, assessment: &Assessment) -> Vec<String> {
        self.loadout.character.left_to_gm(&[
            (Occasion::Attack, true),
            (Occasion::MeleeAttack, assessment.threat == Threat::Melee),
            (Occasion::AttackInDarkness, self.darkness().0 != 0),
            (Occasion::AttackUnderArete, self.referee.is_arete()),
        ])
    }

    /// Every row of the book's rules for a weapon.
    fn by_the_book(&self, weapon: &Weapon) -> Ruling<Assessment> {
        match weapon {
            Weapon::Missile(missile) => self.missile_rows(missile, false),
            Weapon::Melee(row) => self.melee_rows(row),
            Weapon::Typed { .. } | Weapon::Unarmed(_) => Ok(self.bare(weapon.clone(), Threat::Melee)),
        }
    }

    /// An assessment with no rows yet.
    fn bare(&self, weapon: Weapon, threat: Threat) -> Assessment {
        Assessment {
            weapon,
            threat,
            targets: self.targets().to_vec(),
            location: self.aimed_location(),
            line: WeaponDamage::default(),
            measurement: None,
            thrown: None,
            toss: None,
            reaches: false,
            deception: 0,
            rows: Vec::new(),
        }
    }

    pub(super) fn assess(&self, weapon: &Weapon) -> Ruling<Assessment> {
        match self.toss_of(weapon) {
            Some((missile, toss)) => self.toss_rows(missile, toss),
            None => self.assess_attack(weapon),
        }
    }

    /// The rows that are meant to hurt.
    fn assess_attack(&self, weapon: &Weapon) -> Ruling<Assessment> {
        if self.referee.is_arete() {
            self.arete_rows(weapon)
        } else {
            self.by_the_book(weapon)
        }
    }

    /// The same attacker, with other choices.
    pub(super) const fn choosing<'b>(&'b self, choices: &'b AttackChoices) -> Attacker<'b> {
        Attacker {
            referee: self.referee,
            by: self.by,
            loadout: self.loadout,
            choices,
        }
    }

    /// The row that the choices name, or else that of the maneuver which the token has.
    pub(super) fn chosen_row<'b>(&self, assessment: &'b Assessment) -> Ruling<&'b Row> {
        if let Some(name) = &self.choices.maneuver {
            let row = crate::shapes::choice_named(name).and_then(|maneuver| assessment.row(maneuver));
            return row.ok_or_else(|| refuse!("unknownManeuver", maneuver = name));
        }
        let own = if self.choices.is_plain {
            None
        } else if self.referee.is_arete() {
            let declared = self.declared();
            (declared.all_out == Some(arete::AllOut::Strong)).then_some(Maneuver::AllOutStrong)
        } else {
            self.own_maneuver(assessment.missile().is_none())
        };
        let row = own
            .and_then(|maneuver| assessment.row(maneuver))
            .or(assessment.rows.first());
        row.ok_or_else(|| refuse!("areteOff"))
    }
}
