//! A fighter as ARETE sees it: its sheet, what it has declared and done this turn, and its holds.

use super::super::{character::OwnWeapon, prelude::*};

choice! {
    #[derive(Default)]
    pub(in crate::referee) enum DeclaredApproach { #[default] Stand, Close, Withdraw }
}

stored! {
    /// What a fighter declares for its turn. A blank figure is 0.
    #[derive(Default)]
    #[serde(default)]
    pub(in crate::referee) struct Declared {
        pub(in crate::referee) approach: DeclaredApproach,
        /// A blank speed follows the token's move.
        pub(in crate::referee) yards_per_second: Option<f64>,
        pub(in crate::referee) all_out: Option<arete::AllOut>,
        pub(in crate::referee) extra: Option<i32>,
        pub(in crate::referee) knows_foe: Option<i32>,
        pub(in crate::referee) darkness: Option<i32>,
        pub(in crate::referee) height: Option<i32>,
        /// It is for one roll, and is not kept for the next.
        pub(in crate::referee) modifier: Option<i32>,
    }
}

/// A weapon, with what has been typed about it.
pub(in crate::referee) fn amended(weapon: arete::AreteWeapon, typed: &[OwnWeapon]) -> arete::AreteWeapon {
    let Some(own) = typed.iter().find(|own| own.name == weapon.name) else {
        return weapon;
    };
    arete::AreteWeapon {
        level: own.level.unwrap_or(weapon.level),
        damage: own.damage.clone().unwrap_or(weapon.damage),
        quality: own.quality,
        two_handed: weapon.two_handed || own.two_handed,
        blocks: weapon.blocks || own.blocks,
        ..weapon
    }
}

/// Its melee rows, then its ranged rows, and then the weapons that only our form has.
fn weapons_of(character: &Character, is_unready: &dyn Fn(&str) -> bool) -> Vec<arete::AreteWeapon> {
    let sheet = &character.sheet;
    let rows = sheet
        .melee
        .iter()
        .map(|row| (row, false))
        .chain(sheet.ranged.iter().map(|row| (row, true)));
    let mut weapons: Vec<arete::AreteWeapon> = rows
        .map(|(row, ranged)| arete::AreteWeapon {
            name: row.name.clone(),
            mode: row.mode.clone(),
            level: row.level,
            damage: row.damage.clone(),
            ranged,
            two_handed: !ranged && character.handling(row).is_marked_two_handed(),
            parries: row.parry_score().is_some(),
            blocks: row.block_score().is_some(),
            reach: row.reach.clone(),
            ..arete::AreteWeapon::default()
        })
        .collect();
    let added = character
        .arete
        .arms
        .iter()
        .filter(|own| !weapons.iter().any(|weapon| weapon.name == own.name));
    let added = added.map(|own| arete::AreteWeapon {
        name: own.name.clone(),
        level: sheet.dx,
        parries: !own.blocks,
        ..arete::AreteWeapon::default()
    });
    weapons.extend(added.collect::<Vec<_>>());
    let finish = |weapon: arete::AreteWeapon| arete::AreteWeapon {
        unready: is_unready(&weapon.name),
        ..amended(weapon, &character.arete.arms)
    };
    weapons.into_iter().map(finish).collect()
}

impl Referee<'_> {
    pub(in crate::referee) fn declared_by(&self, fighter: &Fighter) -> Declared {
        let now = fighter.turn();
        let last = self.ledger(fighter).in_force().rev().find_map(|entry| {
            fact!(entry, Fact::Declared { turn, declared } if now.is_some() && *turn == now => declared.clone())
        });
        Declared {
            modifier: None,
            ..last.unwrap_or_default()
        }
    }

    /// How many attacks it has made this turn.
    pub(in crate::referee) fn attacks_under_arete(&self, fighter: &Fighter) -> i32 {
        let (ledger, now) = (self.ledger(fighter), fighter.turn());
        let used = ledger
            .in_force()
            .filter_map(|entry| fact!(entry, Fact::Acted { turn, used } if now.is_some() && *turn == now => used));
        used.map(|used| i32::from(used.action == arete::Action::Attack)).sum()
    }

    /// The speed that it has declared, or else the length of its path this turn.
    pub(in crate::referee) fn speed_of(&self, fighter: &Fighter, declared: &Declared) -> Ruling<f64> {
        declared
            .yards_per_second
            .map_or_else(|| Ok(self.measure_from(fighter, None, None)?.travelled_yards), Ok)
    }

    fn stance_of(&self, fighter: &Fighter, declared: &Declared) -> Ruling<arete::Stance> {
        Ok(arete::Stance {
            yards_per_second: self.speed_of(fighter, declared)?,
            all_out: declared.all_out,
            extra: declared.extra.unwrap_or(0),
            knows_foe: declared.knows_foe.unwrap_or(0),
            darkness: declared
                .darkness
                .unwrap_or_else(|| self.board_under(fighter).map_or(0, |board| board.darkness)),
            height: declared.height.unwrap_or(0),
            modifier: declared.modifier.unwrap_or(0),
        })
    }

    /// A hold is loosened for this turn, or for good outside a combat.
    pub(in crate::referee) fn as_felt(&self, victim: &Fighter, holds: &[super::holds::Held]) -> Vec<arete::Hold> {
        let (ledger, now) = (self.ledger(victim), victim.turn());
        let is_loosened = |id: &str| {
            let mut facts = ledger.in_force().flat_map(|entry| &entry.facts);
            facts.any(|fact| matches!(fact, Fact::Loosened { turn, hold } if hold == id && *turn == now))
        };
        holds
            .iter()
            .map(|held| held.hold.plain(is_loosened(&held.id)))
            .collect()
    }

    /// A fighter with some declaration, or else with the one that it has made.
    pub(in crate::referee) fn warrior(&self, fighter: &Fighter, declared: Option<&Declared>) -> Ruling<arete::Warrior> {
        let character = self.character(fighter)?;
        let (sheet, typed) = (&character.sheet, &character.arete);
        let (ledger, now, made) = (self.ledger(fighter), fighter.turn(), self.declared_by(fighter));
        let used: Vec<arete::Used> = ledger
            .in_force()
            .filter_map(|entry| fact!(entry, Fact::Acted { turn, used } if now.is_some() && *turn == now => *used))
            .collect();
        let spent = self.spent_by(fighter);
        let is_unready =
            |name: &str| spent.unready.iter().any(|own| own == name) || self.has_thrown_all(fighter, &character, name);
        Ok(arete::Warrior {
            st: sheet.st,
            dx: sheet.dx,
            iq: typed.iq.unwrap_or(sheet.iq),
            ht: sheet.ht,
            hp: sheet.max_hp,
            fp: sheet.max_fp,
            speed: sheet.basic_speed,
            might: character.might(self.rules()),
            weight: typed.weight.clone().or_else(|| sheet.weight.clone()),
            gear: sheet
                .items
                .iter()
                .map(|item| arete::Carried {
                    weight: item.weight.clone(),
                    count: item.count,
                })
                .collect(),
            traits: sheet.traits.clone(),
            skills: sheet.skills.clone(),
            weapons: weapons_of(&character, &is_unready),
            tactics: typed.tactics,
            dodge_skill: typed.dodge_skill,
            senses: typed.senses,
            will: typed.will,
            age: typed.age.or(sheet.age),
            pd: typed.pd.unwrap_or(0),
            off_hand_training: typed.off_hand_training.unwrap_or(0),
            predator: typed.predator,
            stance: self.stance_of(fighter, declared.unwrap_or(&made))?,
            earlier: (!used.is_empty()).then(|| self.stance_of(fighter, &made)).transpose()?,
            used,
            held: self.as_felt(fighter, &self.holds_on(fighter)),
            grips: self
                .holds_by(fighter)
                .iter()
                .map(|held| held.hold.plain(false))
                .collect(),
            off_balance: spent.off_balance,
            rules: self.rules().arete.figures.clone(),
            ..arete::Warrior::default()
        })
    }
}

/// What a step under ARETE leaves on record: its declaration, and the action that it spends.
pub(in crate::referee) fn turn_facts(
    by: &Fighter,
    declared: Option<&Declared>,
    used: Option<arete::Used>,
) -> Vec<Fact> {
    let declared = declared.map(|declared| Fact::Declared {
        turn: by.turn(),
        declared: declared.clone(),
    });
    declared
        .into_iter()
        .chain(used.map(|used| Fact::Acted { turn: by.turn(), used }))
        .collect()
}
