//! The rows of a blow in melee.

use super::{
    super::{
        character::SheetRow,
        prelude::*,
        steps::damage::{DamageDice, WeaponDamage},
        success_roll::{HostWeapon, ModifierSource as Source},
        words::key_of,
    },
    Assessment, Attacker, Row,
    weapon::Weapon,
};

impl Attacker<'_> {
    /// A row's damage on the attacker's own table, before any maneuver, unless it cannot be read.
    pub(super) fn listed_damage(&self, damage: &str, melee_mode: Option<&str>) -> Option<hit::HitDamage> {
        let hit = hit::Hit {
            st: Some(self.loadout.character.sheet.st),
            might: self.loadout.might.clone(),
            mode: melee_mode.map(str::to_owned),
            ..hit::Hit::of(damage)
        };
        hit::hit_damage(&hit).ok()
    }

    pub(super) fn melee_rows(&self, row: &SheetRow) -> Ruling<Assessment> {
        let (referee, choices) = (self.referee, self.choices);
        let target = self.target().map(|target| referee.placement(&target)).transpose()?;
        let measured = referee.measure_from(self.by, target.as_ref().map(|target| target.footprint.clone()), None)?;
        let place = self.place();
        let listed = HostWeapon::of(row);
        let check = RollCheck {
            weapon: row.on_host_sheet.then_some(listed),
            ..RollCheck::new(RollKind::Melee, (&row.name).into(), row.level)
        };
        let replaced = self.aimed_only_at_targets(Replaced::those(&[
            (Source::Maneuver, self.replaces_maneuver(true)),
            (Source::Location, place.is_some() || self.aims_at_chink()),
            (Source::Evaluate, self.replaces_preparation(Maneuver::Evaluate)),
        ]));
        let earlier = self.earlier_blow();
        // A game system that knows the target's size has its own setting for how that counts in melee.
        let sized = self.target_character().filter(|_| !referee.host().tracks_conditions);
        let situation = fight::MeleeSituation {
            level: row.level,
            reach: row.reach.clone(),
            aim: throwing::Aiming {
                yards: target.as_ref().map(|_| measured.reach_yards),
                size: sized.map_or(0, |target| target.sheet.size),
                location_penalty: place.as_ref().and_then(|place| place.penalty),
                location: place.map(|place| place.name),
                chinks: self.aims_at_chink(),
                cover: self.cover_modifier().unwrap_or(0),
                darkness: self.darkness().0,
                walled: target.is_some() && choices.sight.line.as_ref().is_some_and(|line| line.is_walled),
                ..throwing::Aiming::default()
            },
            is_beside: measured.is_beside,
            full_move: self.loadout.arsenal.full_move.into(),
            travelled_yards: measured.travelled_yards,
            deceptive: choices.deceptive,
            evaluate: self.turns_prepared(None),
            is_rapid: earlier.as_ref().map_or(choices.rapid, |own| {
                own.owes_rapid_strike() || (choices.rapid && own.rapid == 0)
            }),
            is_master: self.is_master_of(row),
            has_feinted: earlier.is_some(),
            is_off_hand: self.is_off_hand(Some(row)),
            committed_defensive: referee.rules().throwing.committed_defensive,
            modifier: choices.modifier,
            host_modifiers: referee.host_modifiers(self.by, &check, &replaced, false),
            ignore: choices.overruled.clone(),
        };
        let options = fight::melee_options(&situation)?;
        let units = &referee.board_under(self.by)?.units;
        let weapon = Weapon::Melee(row.clone());
        let damage = self.listed_damage(&row.damage, Some(&row.mode));
        let line = WeaponDamage::new(&row.damage, &self.loadout.character.riders_of(row, &row.damage)?, None);
        let is_beam = line.flags.iter().any(|flag| flag == "tbb");
        let to_weapon = self.objections_to_weapon(&weapon, None, say!("step.onTheGround"));
        let to_aim = self.objection_to_aim(&situation.aim, damage.as_ref().map(DamageDice::of).as_ref(), is_beam);
        let objections_to = |own: &fight::MeleeRow| {
            let mut all = [Text::lines(&own.objections, units), to_weapon.clone()].concat();
            all.extend(to_aim.clone().filter(|_| !own.is_feint));
            all.extend(self.objection_to_turn(own.maneuver));
            all
        };
        let row_of = |own: fight::MeleeRow| Row {
            maneuver: own.maneuver,
            is_feint: own.is_feint,
            is_rapid: own.is_rapid,
            title: Phrase::key(key_of("maneuver", own.maneuver)),
            check: check.clone(),
            replaced: replaced.clone(),
            target: own.target,
            chance: own.chance,
            basis: self.line_for_eyes().into_iter().collect(),
            objections: objections_to(&own),
            modifiers: own.modifiers,
            defense: own.defense,
            damage: damage.as_ref().filter(|_| !own.is_feint).map(DamageDice::of),
            muscle: damage.as_ref().and_then(|damage| damage.muscle),
            throw: None,
            arete: None,
        };
        Ok(Assessment {
            line,
            measurement: target.map(|_| measured),
            reaches: options.reaches,
            deception: options.deception,
            rows: options.rows.into_iter().map(row_of).collect(),
            ..self.bare(weapon, Threat::Melee)
        })
    }
}
