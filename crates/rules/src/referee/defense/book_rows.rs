//! The defenses by the book: a Dodge for each location, and each Parry and Block.

use super::super::{
    character::SheetRow,
    fighter::hands::Holding,
    prelude::*,
    steps::{attack::Aim, check::Purpose},
    success_roll::{HostWeapon, ModifierSource as Source},
};
use super::{Defender, DefenseKind, Defenses, Row, Rule, named, roll_kind};

/// One Parry or Block on the sheet.
#[derive(Clone, Copy)]
struct SheetGuard<'a> {
    kind: DefenseKind,
    row: &'a SheetRow,
    level: i32,
    hand: hands::Hand,
}

/// The best Parry and the best Block of each weapon, best first. A sheet lists a weapon once for each way to use it.
fn guards_on<'a>(character: &'a Character, holding: &Holding) -> Vec<SheetGuard<'a>> {
    let mut guards: Vec<SheetGuard> = Vec::new();
    for kind in [DefenseKind::Parry, DefenseKind::Block] {
        for row in &character.sheet.melee {
            let score = if kind == DefenseKind::Parry {
                row.parry_score()
            } else {
                row.block_score()
            };
            let Some(level) = score else { continue };
            let guard = SheetGuard {
                kind,
                row,
                level,
                hand: holding.hand_for(character, row),
            };
            let worth = |own: &SheetGuard| {
                (
                    own.hand.objection().is_none(),
                    own.level,
                    own.hand == hands::Hand::Either,
                )
            };
            match guards
                .iter_mut()
                .find(|known| known.kind == kind && known.row.name == row.name)
            {
                Some(known) if worth(&guard) > worth(known) => *known = guard,
                Some(_) => {}
                None => guards.push(guard),
            }
        }
    }
    guards.sort_by_key(|guard| std::cmp::Reverse(guard.level));
    guards
}

fn guard_check(kind: DefenseKind, row: &SheetRow, level: i32) -> RollCheck {
    let weapon = HostWeapon::of(row);
    RollCheck {
        weapon: Some(weapon),
        ..RollCheck::new(roll_kind(kind), (&named(kind, row.name.as_str().into())).into(), level)
    }
}

fn book_row(kind: DefenseKind, label: Phrase, check: RollCheck, row: &dodge::DefenseRow) -> Row {
    Row {
        kind,
        label,
        weapon: check.weapon.as_ref().map(|weapon| weapon.name.clone()),
        location: None,
        check,
        target: row.target,
        chance: row.chance,
        basis: Vec::new(),
        modifiers: row.modifiers.clone(),
        objections: row.objections.clone(),
        rule: Rule::Book(Box::new(row.clone())),
    }
}

impl Defender<'_> {
    fn defender_of(
        &self,
        character: &Character,
        holding: &Holding,
        attack: Option<&Posted>,
        replaced: &Replaced,
    ) -> Ruling<dodge::Defender> {
        let (referee, sheet, body) = (self.referee, &character.sheet, &character.body);
        let guard = |SheetGuard { kind, row, level, hand }| dodge::Guard {
            kind: if kind == DefenseKind::Parry {
                dodge::GuardKind::Parry
            } else {
                dodge::GuardKind::Block
            },
            level,
            host_modifiers: Some(self.host_modifiers(&guard_check(kind, row, level), replaced)),
            listed: row.listed_parry.clone(),
            weapon: format!("{} {}", row.name, row.mode)
                .chars()
                .take(crate::limits::TEXT_CHARS as usize)
                .collect(),
            name: row.name.clone(),
            skill_level: Some(row.level),
            is_thrown: referee.has_thrown_all(self.by, character, &row.name),
            hand,
        };
        let mut shields = character
            .holdables()
            .iter()
            .filter(|own| own.grip == hands::Grip::Shield)
            .peekable();
        let is_shield_stowed =
            holding.combat.is_some() && shields.peek().is_some() && !shields.any(|own| holding.hands.holds(&own.name));
        let current = referee.maneuver_of(self.by);
        let attacker = attack.map(|attack| referee.uuid_of(&attack.by)).unwrap_or_default();
        Ok(dodge::Defender {
            dodge: sheet.dodge,
            encumbrance: sheet.encumbrance,
            dx: sheet.dx,
            basic_speed: sheet.basic_speed,
            max_fp: sheet.max_fp,
            body_plan: sheet.body_plan.clone(),
            traits: sheet.traits.clone(),
            uncounted: character.physique.uncounted.clone(),
            skills: sheet.skills.clone(),
            guards: guards_on(character, holding).into_iter().map(guard).collect(),
            maneuver: current.maneuver,
            host_adds_maneuver: current.is_hosts && referee.host().adds_conditions,
            all_out_defense: self.all_out_defense(),
            posture: self.by.posture,
            stunned: self.by.is_stunned,
            host_adds_posture: referee.host().adds_conditions,
            reeling: referee.reels(self.by)?,
            tired: sheet.tired || throwing::is_tired(sheet.fp, sheet.max_fp),
            halved_by: sheet.dodge_halved_by(),
            is_shield_stowed,
            shield: body.shield.unwrap_or(sheet.shield),
            shield_on_right: body.shield_on_right,
            hindrance: body.hindrance,
            no_retreat: body.no_retreat,
            spent: dodge::Spent {
                attacker,
                ..referee.spent_by(self.by)
            },
            ..dodge::Defender::default()
        })
    }

    /// The game system's modifiers that ours stand in for.
    fn replaced_by_ours(&self, character: &Character, defenses: &Defenses, bearing: map::Bearing) -> Replaced {
        let (choices, current) = (self.choices, self.referee.maneuver_of(self.by));
        Replaced::those(&[
            (Source::Retreat, choices.retreat),
            (Source::DodgeAndDrop, choices.drop || defenses.blast.is_some()),
            (Source::Feverish, choices.feverish),
            (Source::Acrobatic, defenses.check_for(Purpose::Acrobatic).is_some()),
            (
                Source::Shield,
                character.body.shield.unwrap_or(character.sheet.shield) > 0,
            ),
            (Source::Flanked, bearing != map::Bearing::Front),
            // The game system's count of parries knows nothing of Undo.
            (Source::Parries, true),
            // The game system gives an All-Out Defense's bonus to every defense.
            (Source::Maneuver, self.all_out_defense().is_some()),
            (
                Source::Stance,
                !current.is_hosts && current.maneuver != Maneuver::Attack && current.maneuver.is_attack(),
            ),
        ])
    }

    /// `planned` is the kind of attack, for one that has no card yet.
    pub(in crate::referee) fn by_the_book(
        &self,
        mut defenses: Defenses,
        planned: Option<(Threat, Option<dodge::Armament>)>,
    ) -> Ruling<Defenses> {
        let (referee, choices) = (self.referee, self.choices);
        let (character, holding) = (referee.character(self.by)?, referee.holding(self.by)?);
        let card = defenses.attack.clone();
        let (card, attack) = (card.as_deref(), card.as_ref().and_then(|card| card.step.attack()));
        defenses.checks = self.checks(card);
        let drop = choices.drop || defenses.blast.is_some();
        let acrobatic = defenses.check_for(Purpose::Acrobatic);
        let bearing = self.bearing(card);
        let replaced = self.replaced_by_ours(&character, &defenses, bearing);
        let dodge_check = RollCheck::new(RollKind::Dodge, say!("defense.dodge"), character.sheet.dodge);
        let mut defender = self.defender_of(&character, &holding, card, &replaced)?;
        defender.spent.failed.clone_from(&defenses.failed);
        let query = dodge::DefenseQuery {
            defender,
            locations: character.hit_table()?,
            attack: dodge::IncomingAttack {
                threat: attack
                    .map(|attack| attack.threat)
                    .or(planned.map(|(threat, _)| threat))
                    .or(defenses.blast.as_ref().map(|_| Threat::Shot)),
                armament: attack.map_or(planned.and_then(|(_, armament)| armament), |attack| attack.armament),
                bearing,
                on_map: referee.bearing_on_map(self.by, card),
                unseen: self.is_unseen(card),
                critical: attack.is_some_and(super::super::steps::attack::AttackStep::is_critical),
                technique: attack
                    .and_then(|attack| attack.technique.as_ref())
                    .map_or(0, |technique| technique.defense),
                deception: attack.map_or(0, |attack| attack.deception),
                feint: defenses.feint.as_ref().map_or(0, |(penalty, _)| *penalty),
            },
            picks: dodge::Picks {
                retreat: choices.retreat,
                drop,
                feverish: choices.feverish,
                airborne: self.is_airborne(),
                in_view: choices.in_view,
                acrobatic: acrobatic.map(|check| check.outcome.succeeded()),
                acrobatic_part: acrobatic.and_then(|check| check.part),
                jumped: defenses
                    .check_for(Purpose::Jump)
                    .is_some_and(|check| check.outcome.succeeded()),
                modifier: choices.modifier,
            },
            rules: referee.rules().dodging,
            host_dodge: self.host_modifiers(&dodge_check, &replaced),
            host_guard: Vec::new(),
        };
        let options = dodge::defense_options(&query)?;

        let dodges = options.dodges.iter().zip(&query.locations).map(|(row, location)| Row {
            location: Some(location.name.clone()),
            ..book_row(
                DefenseKind::Dodge,
                Phrase::key("defense.dodge"),
                dodge_check.clone(),
                row,
            )
        });
        let guards = options.guards.iter().zip(guards_on(&character, &holding)).map(
            |(own, SheetGuard { kind, row, level, .. })| {
                book_row(
                    kind,
                    named(kind, row.name.as_str().into()),
                    guard_check(kind, row, level),
                    own,
                )
            },
        );
        let struck = character.locate(defenses.location.name())?;
        let first_guard = options.dodges.len();
        let rows: Vec<Row> = dodges.chain(guards).collect();
        Ok(Defenses {
            location: if defenses.location == Aim::Random {
                Aim::Random
            } else {
                Aim::At(struck.row.name.clone())
            },
            dodge: Some(struck.index),
            best: options.best[struck.index].map(|best| best.guard.map_or(struck.index, |guard| first_guard + guard)),
            offered: [options.best_parry, options.best_block]
                .into_iter()
                .flatten()
                .map(|guard| first_guard + guard)
                .collect(),
            ranked: std::iter::once(struck.index).chain(first_guard..rows.len()).collect(),
            rows,
            replaced,
            book: Some(options),
            ..defenses
        })
    }
}
