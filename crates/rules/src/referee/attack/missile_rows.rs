//! The rows of a throw or a shot.

use super::{
    super::{
        prelude::*,
        steps::{
            damage::{DamageDice, WeaponDamage},
            effort,
        },
        success_roll::{HostWeapon, ModifierSource as Source},
    },
    Assessment, Attacker, Row,
    loadout::Loadout,
    weapon::{self, Missile, Weapon},
};
use crate::text::Written;

/// No wizard has the Magery to put more into a missile spell.
pub(super) const MOST_SPELL_DICE: i32 = 60;

/// What only an attack with a missile has.
pub(in crate::referee) struct Thrown {
    /// The shots that it fires, written as a RoF is.
    pub(in crate::referee) fired: String,
    pub(in crate::referee) can_try_effort: bool,
    /// The Will roll, if the attack asks for Extra Effort.
    pub(in crate::referee) effort: Option<throwing::EffortRoll>,
    /// The effort that has been paid for and not spent, if it is the one that the attack asks for.
    pub(in crate::referee) paid_effort: Option<Rc<Posted>>,
    pub(in crate::referee) mixes: Vec<throwing::Mix>,
    pub(in crate::referee) technique: Option<throwing::Technique>,
}

impl Thrown {
    /// Why the Will roll that is still to be made is not allowed.
    pub(in crate::referee) fn objections_to_effort(&self) -> Vec<Text> {
        let due = self.effort.as_ref().filter(|_| self.paid_effort.is_none());
        due.map(|effort| Text::plain_lines(&effort.objections))
            .unwrap_or_default()
    }
}

pub(in crate::referee) fn row_title(is_shot: bool, maneuver: Maneuver) -> Phrase {
    let named = |key| {
        Phrase::key(key).with(
            "maneuver",
            Phrase::key(super::super::words::key_of("maneuver", maneuver)),
        )
    };
    match (is_shot, maneuver) {
        (true, Maneuver::Attack) => Phrase::key("throw.shoot"),
        (false, Maneuver::Attack) => Phrase::key("throw.plain"),
        (true, _) => named("throw.shootWith"),
        (false, _) => named("throw.with"),
    }
}

impl Attacker<'_> {
    /// The sport skills that it knows for a missile. An object by weight may be anything.
    pub(in crate::referee) fn sports_for(&self, missile: &Missile) -> impl Iterator<Item = &throwing::KnownSport> {
        let (name, is_any) = (
            missile.stored_name(self.choices),
            missile.source == weapon::Source::Typed,
        );
        self.loadout
            .arsenal
            .sports
            .iter()
            .filter(move |known| is_any || known.sport.is_for(&name))
    }

    pub(in crate::referee) fn sport(&self, missile: &Missile) -> Option<&throwing::KnownSport> {
        self.sports_for(missile)
            .find(|known| Some(&known.sport.skill) == self.choices.sport.as_ref())
    }

    /// The points of energy in a missile spell.
    pub(in crate::referee) fn energy_in(&self, missile: &Missile) -> Option<i32> {
        let each = missile.spell.as_ref()?.points;
        let last = || self.loadout.character.throwing.choices.get(&missile.key)?.energy;
        Some(each * (self.choices.energy.or_else(last).unwrap_or(0) / each).clamp(1, MOST_SPELL_DICE))
    }

    /// A missile's damage line. A spell's is for all the energy in it.
    fn damage_line(&self, missile: &Missile) -> Option<String> {
        let Some((spell, energy)) = missile.spell.as_ref().zip(self.energy_in(missile)) else {
            return missile.damage.clone();
        };
        Some(
            spell.damage.with_amount(
                &dice::Dice::listed(&spell.damage)
                    .repeated(energy / spell.points)
                    .to_string(),
            ),
        )
    }

    /// Those of the sport skill that is picked.
    pub(in crate::referee) fn techniques(&self, missile: &Missile) -> Vec<&throwing::Technique> {
        let skill = self.sport(missile).map(|known| &known.sport.skill);
        self.referee
            .rules()
            .techniques
            .iter()
            .filter(|technique| Some(&technique.skill) == skill)
            .collect()
    }

    pub(super) fn throw_of(&self, missile: &Missile, moved_yards: f64) -> throwing::Throw {
        let Loadout {
            arsenal,
            character,
            might,
            weight_unit,
            ..
        } = self.loadout;
        let sport = self.sport(missile).map(|known| known.sport.clone());
        let own_skill = missile
            .inferred()
            .map_or(&arsenal.object_skill, |inferred| &inferred.skill);
        let skill = own_skill.clone().filter(|_| sport.is_none());
        let art = arsenal
            .art
            .iter()
            .filter(|art| skill.as_ref().is_none_or(|skill| skill.name != art.name));
        let typed_weight = || Written::from(self.choices.weight.as_deref().unwrap_or_default());
        // A net or a lasso has no damage to read, and can be thrown all the same.
        let is_usable = |damage: &&str| missile.row.is_none() || text::read::<text::Damage>("", damage).is_ok();
        throwing::Throw {
            st: character.throwing.throwing_st.unwrap_or(arsenal.throwing_st),
            range: missile.range.clone(),
            weight: if missile.source == weapon::Source::Typed {
                Some(typed_weight())
            } else {
                missile.weight.clone()
            },
            weight_unit: *weight_unit,
            damage: self
                .damage_line(missile)
                .as_deref()
                .filter(is_usable)
                .map(Written::from),
            maneuver: Maneuver::Attack,
            moved_yards,
            extra_effort_percent: self.choices.effort.unwrap_or(0.0),
            other_skills: art.cloned().collect(),
            skill,
            sport,
            missile: Some(missile.kind),
            stroke: missile
                .inferred()
                .map(|inferred| missile.corrections.stroke.unwrap_or(inferred.stroke)),
            sheet_st: Some(arsenal.throwing_st),
            striking_st: arsenal.striking_st,
            might: might.clone(),
            min_st: missile.inferred().and_then(|inferred| inferred.min_st),
            tired: arsenal.tired,
            rules: self.referee.rules().throwing,
        }
    }

    fn missile_check(&self, missile: &Missile) -> RollCheck {
        let arsenal = &self.loadout.arsenal;
        let has_no_target = self.choices.sight.spot.is_some() || self.choices.for_distance;
        let listed = missile.corrections.level.or(missile.sheet_row().map(|row| row.level));
        let untrained = if has_no_target {
            arsenal.spot_level
        } else {
            arsenal.object_level
        };
        let level = self
            .sport(missile)
            .map(|known| known.level)
            .or(listed)
            .unwrap_or(untrained);
        let row = missile.sheet_row().filter(|row| row.on_host_sheet);
        RollCheck {
            weapon: row.map(HostWeapon::of),
            has_shots: missile.most_shots().is_some(),
            ..RollCheck::new(RollKind::Ranged, (&self.name_of_missile(missile)).into(), level)
        }
    }

    /// What is aimed at: a spot on its floor, or a token.
    pub(super) fn aimed_footprint(&self) -> Ruling<Option<map::Footprint>> {
        let sight = &self.choices.sight;
        if let Some((spot, floor)) = sight.spot.zip(sight.floor.as_ref()) {
            return Ok(Some(map::Footprint {
                elevation: floor.elevation,
                ..map::Footprint::at(spot)
            }));
        }
        self.target()
            .map(|target| Ok(self.referee.placement(&target)?.footprint.clone()))
            .transpose()
    }

    fn aiming(&self, missile: &Missile, yards: Option<f64>, is_toss: bool) -> throwing::Aiming {
        let (choices, place) = (self.choices, self.place());
        let techniques = self.techniques(missile);
        throwing::Aiming {
            yards,
            speed: choices.speed,
            size: self.target_character().map_or(0, |target| target.sheet.size),
            location_penalty: place.as_ref().and_then(|place| place.penalty),
            location: place.map(|place| place.name),
            chinks: self.aims_at_chink(),
            spot: choices.sight.spot.is_some(),
            is_toss,
            turns: self.turns_prepared(Some(&missile.name)),
            cover: self.cover_modifier().unwrap_or(0),
            darkness: self.darkness().0,
            figures: choices.figures,
            walled: yards.is_some()
                && choices.sight.line.as_ref().is_some_and(|line| line.is_walled)
                && !choices.over_walls,
            for_distance: choices.for_distance,
            technique: techniques
                .into_iter()
                .find(|own| Some(&own.name) == choices.technique.as_ref())
                .cloned(),
        }
    }

    /// A link on the sheet is rolled even if its range cannot be read. Its distance is then the game system's to judge.
    fn unranged_rows(&self, missile: &Missile, mut assessment: Assessment) -> Ruling<Assessment> {
        let check = self.missile_check(missile);
        let replaced = Replaced::default();
        let roll = self.referee.foresee(self.by, &check, &[])?;
        let listed = self.listed_damage(&self.damage_line(missile).unwrap_or_default(), None);
        assessment.rows.push(Row {
            maneuver: Maneuver::Attack,
            is_feint: false,
            is_rapid: false,
            title: row_title(missile.is_shot(), Maneuver::Attack),
            check,
            replaced,
            target: roll.target,
            chance: roll.chance,
            basis: Vec::new(),
            modifiers: Vec::new(),
            objections: Vec::new(),
            defense: Maneuver::Attack.defense(),
            damage: listed.as_ref().map(DamageDice::of),
            muscle: listed.and_then(|listed| listed.muscle),
            throw: None,
            arete: None,
        });
        Ok(assessment)
    }

    /// A missile's damage as its row lists it, with whatever rides on it.
    fn missile_damage(&self, missile: &Missile) -> Ruling<WeaponDamage> {
        let listed = &self.damage_line(missile).unwrap_or_default();
        let riders = match missile.sheet_row() {
            Some(row) => self.loadout.character.riders_of(row, listed)?,
            None => dice::read_riders(&dice::DamageLine {
                damage: listed.clone(),
                ..dice::DamageLine::default()
            })?,
        };
        Ok(WeaponDamage::new(listed, &riders, missile.corrections.radius))
    }

    /// The game system's modifiers that ours stand in for.
    fn replaced_for_missile(&self, is_aimed: bool) -> Replaced {
        let choices = self.choices;
        self.aimed_only_at_targets(Replaced::those(&[
            (Source::Range, is_aimed || choices.for_distance),
            (Source::Size, self.target().is_some() || choices.for_distance),
            (Source::Maneuver, self.replaces_maneuver(false)),
            (Source::Aim, self.replaces_preparation(Maneuver::Aim)),
            // An Evaluate helps only in melee.
            (Source::Evaluate, true),
            (Source::Location, self.place().is_some() || self.aims_at_chink()),
        ]))
    }

    /// What is against every row.
    fn objections_to_missile(
        &self,
        missile: &Missile,
        assessment: &Assessment,
        aim: &throwing::Aiming,
        damage: Option<&DamageDice>,
    ) -> Vec<Text> {
        let mut objections = self.objections_to_weapon(&assessment.weapon, missile.count, say!("throw.noneLeft"));
        objections.extend(self.objection_to_hurling(missile));
        // A sheet seldom marks a laser's burning as a tight beam.
        let is_beam =
            missile.is_shot() && missile.spell.is_none() && !assessment.line.flags.iter().any(|flag| flag == "ex");
        objections.extend(self.objection_to_aim(aim, damage, is_beam));
        objections
    }

    pub(super) fn missile_rows(&self, missile: &Missile, is_toss: bool) -> Ruling<Assessment> {
        let (referee, choices, loadout) = (self.referee, self.choices, self.loadout);
        crate::limits::whole_within("energy", choices.energy.unwrap_or(1), 1, crate::limits::LEVEL)?;
        let mut assessment = self.bare(Weapon::Missile(missile.clone()), Threat::Shot);
        assessment.line = self.missile_damage(missile)?;

        let units = &referee.board_under(self.by)?.units;
        let aimed_at = self.aimed_footprint()?;
        let is_aimed = aimed_at.is_some();
        let run = choices.run.or(self.is_overruled(crate::LineKey::RunUp).then_some(0.0));
        let measured = referee.measure_from(self.by, aimed_at, run.map(|run| run * units.yards_per_unit))?;
        let check = self.missile_check(missile);
        let replaced = self.replaced_for_missile(is_aimed);
        let unspent = referee.unspent_effort(self.by);
        let inferred = missile.inferred();
        let situation = throwing::Situation {
            throw: self.throw_of(missile, measured.forward_yards),
            level: check.level,
            level_includes_st: check.weapon.as_ref().is_some_and(|row| row.level == check.level),
            full_move: loadout.arsenal.full_move.into(),
            travelled_yards: measured.travelled_yards,
            encumbrance: loadout.character.sheet.encumbrance,
            accuracy: inferred.map_or(0, |inferred| inferred.accuracy),
            bulk: inferred.map_or(0, |inferred| inferred.bulk),
            rof: missile.sheet_row().map(|row| row.rof.clone()).unwrap_or_default(),
            shots: choices.shots.filter(|_| check.has_shots && choices.link.is_none()),
            host_asks_shots: choices.link.is_some(),
            is_off_hand: self.is_off_hand(missile.sheet_row()),
            shot_maneuvers: true,
            small: inferred.is_some_and(|inferred| inferred.small),
            effort: referee.rules().missiles.extra_effort.then(|| throwing::Effort {
                paid_percent: unspent.as_deref().and_then(effort::known_boost),
                ..referee.effort_of(self.by, &loadout.character, choices.motivated)
            }),
            readied: choices.readied || referee.maneuver_of(self.by).maneuver == Maneuver::Ready,
            aim: self.aiming(missile, is_aimed.then_some(measured.yards), is_toss),
            table: referee.host().range_table,
            modifier: choices.modifier,
            host_modifiers: referee.host_modifiers(self.by, &check, &replaced, false),
            ignore: choices.overruled.clone(),
        };
        let options = match throwing::throw_options(&situation) {
            Err(_) if choices.link.is_some() && choices.maneuver.is_none() => {
                return self.unranged_rows(missile, assessment);
            }
            options => options?,
        };
        let is_asked_for = |card: &Rc<Posted>| card.step.effort().is_some_and(|paid| paid.percent == choices.effort);
        let thrown = Thrown {
            fired: if choices.link.is_some() {
                String::new()
            } else {
                options.fired
            },
            can_try_effort: options.can_try_effort,
            paid_effort: unspent.filter(|card| options.effort.is_some() && is_asked_for(card)),
            effort: options.effort,
            mixes: options.mixes,
            technique: situation.aim.technique.clone(),
        };
        let mut objections = thrown.objections_to_effort();
        let damage = options.rows.first().and_then(|row| DamageDice::thrown(&row.plan));
        objections.extend(self.objections_to_missile(missile, &assessment, &situation.aim, damage.as_ref()));
        let measuring = if is_aimed { &measured.steps[..] } else { &[] };
        let row_of = |row: throwing::ThrowRow| {
            let to_turn = self.objection_to_turn(row.maneuver).into_iter().collect();
            let mut replaced = replaced.clone();
            replaced.sources.extend(row.loses_aim.then_some(Source::Aim));
            Row {
                maneuver: row.maneuver,
                is_feint: false,
                is_rapid: false,
                title: row_title(missile.is_shot(), row.maneuver),
                check: check.clone(),
                replaced,
                target: row.target,
                chance: row.chance,
                basis: [
                    &loadout.arsenal.steps,
                    &row.plan.steps,
                    std::slice::from_ref(&row.ranges),
                    measuring,
                    self.line_for_eyes().as_slice(),
                ]
                .concat(),
                modifiers: row.modifiers.clone(),
                objections: [Text::lines(&row.objections, units), objections.clone(), to_turn].concat(),
                defense: row.defense,
                damage: DamageDice::thrown(&row.plan),
                muscle: row.plan.muscle,
                throw: Some(row),
                arete: None,
            }
        };
        assessment.rows = options.rows.into_iter().map(row_of).collect();
        assessment.threat = options.threat;
        assessment.measurement = is_aimed.then_some(measured);
        assessment.thrown = Some(thrown);
        Ok(assessment)
    }
}
