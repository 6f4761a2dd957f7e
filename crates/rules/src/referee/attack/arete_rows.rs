//! ARETE's rows. A missile keeps the book's ranges, damage and flight, and is rolled against Battle Skill.

use super::{
    super::{
        fighter::warrior::{Declared, amended},
        prelude::*,
        steps::{
            attack::Aim,
            damage::{DamageDice, WeaponDamage},
        },
        success_roll::{ModifierSource as Source, is_own_modifier},
        words::key_of,
    },
    Assessment, AttackChoices, Attacker, Row,
    weapon::Weapon,
};
use crate::{LineKey, nouns::Posture};

/// ARETE has its own ways to be all-out, and keeps only this one of the book's.
const THROWS: [Maneuver; 2] = [Maneuver::Attack, Maneuver::AllOutStrong];

impl Attacker<'_> {
    /// The target's own name for a part of the body, and its penalty.
    pub(super) fn location_of(&self, part: Option<Part>) -> Option<(String, i32)> {
        let rows = self.locations();
        let plain = |name: &String| dodge::TableRow {
            name: name.clone(),
            roll: String::new(),
            ruling: dodge::Ruling::default(),
        };
        let locations = rows.iter().map(|row| plain(&row.name)).collect();
        let name = part.map(|part| Spelling(part).to_string());
        let row = &rows[dodge::find_location(&dodge::LocationQuery { name, locations })
            .ok()?
            .index as usize];
        Some((row.name.clone(), row.penalty.unwrap_or(0)))
    }

    /// A sheet's row for a punch, a kick or a bite is that method, and no weapon.
    fn as_used(&self, weapon: &Weapon, warrior: &arete::Warrior) -> Ruling<(Weapon, Option<arete::AreteWeapon>)> {
        let index = match weapon {
            Weapon::Melee(row) => self
                .loadout
                .character
                .sheet
                .melee
                .iter()
                .position(|own| own.key == row.key),
            Weapon::Typed { name } => warrior.weapons.iter().position(|own| own.name == *name && !own.ranged),
            Weapon::Missile(_) | Weapon::Unarmed(_) => return Ok((weapon.clone(), None)),
        };
        let index = index.ok_or_else(|| refuse!("unknownMissile", name = self.by.name(), missile = weapon.name()))?;
        Ok(match warrior.weapons[index].method() {
            Some(method) => (Weapon::Unarmed(method.to_owned()), None),
            None => (weapon.clone(), Some(warrior.weapons[index].clone())),
        })
    }

    pub(super) fn usual_fighting(&self) -> arete::Fighting {
        if self.by.posture == Posture::Prone {
            arete::Fighting::Ground
        } else {
            arete::Fighting::Standing
        }
    }

    /// The declared attack, with nothing yet said of its weapon.
    fn declared_attack(&self, declared: &Declared, is_ranged: bool) -> Ruling<arete::AreteAttack> {
        let (referee, options) = (self.referee, &self.choices.options);
        let (target, place) = (self.target(), self.place());
        let is_prone = self.by.posture == Posture::Prone;
        let foe = target.as_ref().filter(|target| target.has_sheet);

        Ok(arete::AreteAttack {
            attacker: referee.warrior(self.by, Some(declared))?,
            foe: foe.map(|foe| referee.warrior(foe, None)).transpose()?,
            gap: target
                .as_ref()
                .map(|target| referee.gap_between(self.by, target))
                .transpose()?,
            tactic: options.tactic,
            fighting: options.fighting.unwrap_or_else(|| self.usual_fighting()),
            location_penalty: place.as_ref().and_then(|place| place.penalty).unwrap_or(0).min(0),
            location: place.map(|place| place.name),
            off_hand: options.off_hand,
            dual_weapon: options.dual_weapon,
            one_hand: options.one_hand,
            awkward: options.awkward,
            holding: referee.holds_against(self.by, self.targets()),
            unaware: options.unaware,
            missile: options.missile,
            damage: options.damage.clone(),
            host_adds_posture: referee.host().tracks_conditions && is_prone && !is_ranged,
            ..arete::AreteAttack::default()
        })
    }

    /// One row. `book` is the book's for the same throw.
    fn arete_row(
        &self,
        weapon: &Weapon,
        mut attack: arete::AreteAttack,
        declared: Declared,
        book: Option<&Row>,
    ) -> Ruling<Row> {
        let throw = book.and_then(|book| book.throw.as_ref());
        let given: Vec<WorkingLine> = throw
            .iter()
            .flat_map(|throw| &throw.unaimed_modifiers)
            .filter(|line| is_own_modifier(line))
            .cloned()
            .collect();
        let as_given = |line: &WorkingLine| Modifier {
            label: String::new(),
            amount: line.amount.unwrap_or(0),
            most: None,
            is_aim: false,
        };
        attack.given = given.iter().map(as_given).collect();
        attack.aim = throw.map_or(0, |throw| throw.aim_bonus);

        let kind = if book.is_some() {
            RollKind::Ranged
        } else {
            RollKind::Melee
        };
        let label = book.map_or_else(|| (&weapon.shown_name()).into(), |book| book.check.label.clone());
        let mut check = RollCheck::new(kind, label, 0);
        let mut replaced = book.map_or_else(
            || self.aimed_only_at_targets(Replaced::default()),
            |book| book.replaced.clone(),
        );
        replaced.sources.push(Source::Maneuver);
        replaced
            .sources
            .extend(attack.location.is_some().then_some(Source::Location));
        attack.host_modifiers = self.referee.host_modifiers(self.by, &check, &replaced, false);
        let plan = arete::arete_attack(&attack)?;
        check.level = plan.level;

        let mut modifiers = plan.modifiers.clone();
        modifiers.splice(plan.given_at..plan.given_at + given.len(), given);
        // The book's limits on a move give way to ARETE's speeds.
        let of_throw = throw
            .iter()
            .flat_map(|throw| &throw.objections)
            .filter(|line| line.key != LineKey::MovedTooFar);
        let units = &self.referee.board_under(self.by)?.units;
        let mut objections = Text::lines(plan.objections.iter().chain(of_throw), units);
        objections.extend(
            book.iter()
                .flat_map(|book| &book.objections[throw.map_or(0, |throw| throw.objections.len())..])
                .cloned(),
        );
        let tactic = attack.tactic.map(|tactic| Phrase::key(key_of("tactic", tactic)));
        let maneuver = book.map_or(Maneuver::Attack, |book| book.maneuver);
        Ok(Row {
            maneuver,
            is_feint: false,
            is_rapid: false,
            title: tactic
                .or(book.map(|book| book.title.clone()))
                .unwrap_or_else(|| Phrase::key("maneuver.attack")),
            check,
            replaced,
            target: plan.target,
            chance: plan.chance,
            basis: [book.map_or(&[][..], |book| &book.basis), &plan.steps].concat(),
            modifiers,
            objections,
            defense: maneuver.defense(),
            damage: plan.damage.clone().map(DamageDice::from),
            muscle: None,
            throw: throw.cloned(),
            arete: Some((plan, declared)),
        })
    }

    fn arete_throws(&self, weapon: &Weapon, declared: &Declared) -> Ruling<Assessment> {
        // ARETE counts the location by itself.
        let unaimed = AttackChoices {
            location: Aim::Torso,
            ..self.choices.clone()
        };
        let mut assessment = self.choosing(&unaimed).by_the_book(weapon)?;
        assessment.location = self.aimed_location();
        if let Some(thrown) = &mut assessment.thrown {
            thrown.mixes.retain(|mix| THROWS.contains(&mix.maneuver));
        }
        let book_rows = std::mem::take(&mut assessment.rows);
        for book in book_rows.iter().filter(|row| THROWS.contains(&row.maneuver)) {
            let all_out = match book.maneuver {
                Maneuver::AllOutStrong => Some(arete::AllOut::Strong),
                _ => declared.all_out.filter(|all_out| *all_out != arete::AllOut::Strong),
            };
            let declared = Declared {
                all_out,
                ..declared.clone()
            };
            let missile = arete::AreteWeapon {
                name: weapon.name().to_owned(),
                level: book.check.level,
                damage: book
                    .damage
                    .as_ref()
                    .map(|damage| damage.written(&[]))
                    .unwrap_or_default(),
                ranged: true,
                ..arete::AreteWeapon::default()
            };
            let attack = arete::AreteAttack {
                weapon: Some(amended(missile, &self.loadout.character.arete.arms)),
                ..self.declared_attack(&declared, true)?
            };
            assessment
                .rows
                .push(self.arete_row(weapon, attack, declared, Some(book))?);
        }
        Ok(assessment)
    }

    pub(super) fn arete_rows(&self, weapon: &Weapon) -> Ruling<Assessment> {
        let declared = self.declared();
        if matches!(weapon, Weapon::Missile(_)) {
            return self.arete_throws(weapon, &declared);
        }
        let mut attack = self.declared_attack(&declared, false)?;
        let (weapon, in_hand) = self.as_used(weapon, &attack.attacker)?;
        let mut assessment = self.bare(weapon.clone(), Threat::Melee);
        if let (Weapon::Melee(row), Some(in_hand)) = (&weapon, &in_hand) {
            assessment.line = WeaponDamage::new(
                &row.damage,
                &self.loadout.character.riders_of(row, &in_hand.damage)?,
                None,
            );
        } else if let Some(in_hand) = &in_hand {
            let line = dice::DamageLine {
                damage: in_hand.damage.clone(),
                ..dice::DamageLine::default()
            };
            assessment.line = WeaponDamage::new(&in_hand.damage, &dice::read_riders(&line)?, None);
        } else {
            weapon.name().clone_into(&mut attack.method);
        }
        attack.weapon = in_hand;
        let target = self
            .target()
            .map(|target| self.referee.placement(&target))
            .transpose()?;
        assessment.measurement = target
            .map(|target| self.referee.measure_from(self.by, Some(target.footprint.clone()), None))
            .transpose()?;
        let row = self.arete_row(&weapon, attack, declared, None)?;
        let struck = row
            .arete
            .as_ref()
            .and_then(|(plan, _)| self.location_of(Some(plan.strikes?)));
        assessment.location = struck.map_or(assessment.location, |(name, _)| Aim::At(name));
        assessment.rows.push(row);
        Ok(assessment)
    }
}
