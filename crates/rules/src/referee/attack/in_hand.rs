//! Whether an attacker has its weapon ready, and what an attack leaves in its hands.

use super::{
    super::{character::SheetRow, fighter::hands::Holding, prelude::*},
    Attacker,
    weapon::Weapon,
};
use crate::{hands::Hand, traits::Trait};

impl Attacker<'_> {
    /// Its hands with a row's weapon taken up.
    fn wielding(&self, row: &SheetRow) -> Holding {
        let character = &self.loadout.character;
        self.loadout
            .holding
            .taking(character, &row.name, character.grip_of(row))
    }

    /// How it would hold a row's weapon. Any may be in hand before it has acted, or after a Ready in the game system.
    fn hand_for(&self, row: &SheetRow) -> Hand {
        let (character, holding) = (&self.loadout.character, &self.loadout.holding);
        if holding.has_acted && !self.referee.is_readying_in_host(self.by) {
            holding.hand_for(character, row)
        } else {
            self.wielding(row).hand_for(character, row)
        }
    }

    pub(super) fn is_off_hand(&self, row: Option<&SheetRow>) -> bool {
        let character = &self.loadout.character;
        row.is_some_and(|row| self.wielding(row).hand_for(character, row) == Hand::Off)
            && !character.has_trait(Trait::Ambidexterity)
    }

    fn is_unready(&self, name: &str) -> bool {
        self.referee.unready_weapons(self.by).iter().any(|own| own == name)
    }

    /// Whether a Ready would let it use a weapon that it cannot use now.
    pub(super) fn needs_ready(&self, weapon: &Weapon) -> bool {
        let is_stowed = |row| matches!(self.hand_for(row), Hand::Stowed | Hand::ShortOfHand);
        !weapon.is_live() && (self.is_unready(weapon.name()) || weapon.sheet_row().is_some_and(is_stowed))
    }

    /// `none_left` is what to say if all of its kind have been thrown.
    pub(super) fn objections_to_weapon(&self, weapon: &Weapon, count: Option<f64>, none_left: Text) -> Vec<Text> {
        let (referee, name) = (self.referee, weapon.name());
        if weapon.is_live() {
            return Vec::new();
        }
        let is_used_up = count == Some(0.0) && referee.rules().missiles.use_up;
        if is_used_up || referee.has_thrown_all(self.by, &self.loadout.character, name) {
            return vec![none_left];
        }
        let key = weapon.sheet_row().and_then(|row| self.hand_for(row).objection());
        let key = key.or(self.is_unready(name).then_some(crate::LineKey::Unready));
        Text::plain_lines(&key.map(WorkingLine::new))
    }

    /// What an attack leaves in its hands, and what it leaves unready or unable to parry.
    pub(in crate::referee) fn hands_after(&self, weapon: &Weapon) -> Vec<Fact> {
        let (character, holding) = (&self.loadout.character, &self.loadout.holding);
        let Some((row, turn)) = weapon
            .sheet_row()
            .zip(self.by.turn())
            .filter(|_| !self.referee.is_arete() && !weapon.is_live())
        else {
            return Vec::new();
        };
        let is_thrown = matches!(weapon, Weapon::Missile(missile) if missile.is_let_go());
        let after = if is_thrown {
            self.wielding(row).throwing(character, &row.name)
        } else {
            self.wielding(row)
        };
        // An attack that was forced with an unready weapon counts it as readied.
        let is_ready = !character.handling(row).is_unready_after_attack(character.sheet.st) || is_thrown;
        let grip = (is_ready == self.is_unready(&row.name)).then(|| Fact::Grip {
            name: row.name.clone(),
            combat: turn.combat.clone(),
            is_ready,
        });
        let unbalanced = dodge::Guard::is_unbalanced(&row.listed_parry).then(|| Fact::Unbalanced {
            turn,
            name: row.name.clone(),
        });
        [holding.acting(&after), grip, unbalanced]
            .into_iter()
            .flatten()
            .collect()
    }
}
