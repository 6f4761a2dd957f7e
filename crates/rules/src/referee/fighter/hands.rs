//! What a fighter holds in a combat. It is guessed from the sheet, and then follows what the fighter does.

use super::super::{change::Lying, character::SheetRow, prelude::*, steps::attack::Flight, table::LandingFloor};
use crate::{
    hands::{CrippledArms, Grip, Hand, Handling, Hands},
    text::{FromText, Location, Side},
    traits::Trait,
};

/// Something on a sheet that takes a hand, with all its rows.
#[derive(Debug, Clone)]
pub(in crate::referee) struct Holdable {
    pub(in crate::referee) name: String,
    /// The least that any of its rows needs.
    pub(in crate::referee) grip: Grip,
    /// The best level of its rows that are not throws. Something that is only thrown is never guessed to be in hand.
    level: Option<i32>,
}

/// How a fighter's hands stand.
#[derive(Clone)]
pub(in crate::referee) struct Holding {
    pub(in crate::referee) hands: Hands,
    /// Until it has acted, it may turn out to hold anything.
    pub(in crate::referee) has_acted: bool,
    pub(in crate::referee) crippled: CrippledArms,
    /// There is none where hands are not counted: outside a combat, under ARETE, or for a body with extra arms.
    pub(in crate::referee) combat: Option<String>,
}

impl Character {
    pub(in crate::referee) fn handling<'a>(&self, row: &'a SheetRow) -> Handling<'a> {
        Handling {
            name: &row.name,
            st: &row.st,
            is_gear: self.count_of(&row.name).is_some() || text::first_number(&row.bulk).is_some(),
            parries: row.parry_score().is_some(),
            blocks: row.block_score().is_some(),
        }
    }

    pub(in crate::referee) fn holdables(&self) -> &[Holdable] {
        self.holdables.get_or_init(|| {
            let melee = self.sheet.melee.iter().map(|row| (row, true));
            let ranged = self.sheet.ranged.iter().map(|row| (row, stays_in_hand(row)));
            let mut all: Vec<Holdable> = Vec::new();
            for (row, is_kept) in melee.chain(ranged).filter(|(row, _)| !row.name.is_empty()) {
                let (grip, level) = (self.handling(row).grip(), is_kept.then_some(row.level));
                match all.iter_mut().find(|known| known.name == row.name) {
                    _ if grip == Grip::Free => {}
                    Some(known) => (known.grip, known.level) = (known.grip.min(grip), known.level.max(level)),
                    None => all.push(Holdable {
                        name: row.name.clone(),
                        grip,
                        level,
                    }),
                }
            }
            all
        })
    }

    pub(in crate::referee) fn holdable(&self, name: &str) -> Option<&Holdable> {
        self.holdables().iter().find(|own| own.name == name)
    }

    /// What one row needs. A shield's bash is made with the shield, though that row has no Block.
    pub(in crate::referee) fn grip_of(&self, row: &SheetRow) -> Grip {
        match self.holdable(&row.name) {
            None => Grip::Free,
            Some(own) if own.grip == Grip::Shield => Grip::Shield,
            Some(own) => self.handling(row).grip().max(own.grip),
        }
    }

    /// Which arm a location is on. A hand that names no side is the weapon's.
    fn arms_at<'a>(&self, locations: impl Iterator<Item = &'a String>) -> CrippledArms {
        let shield_side = if self.body.shield_on_right {
            Side::Right
        } else {
            Side::Left
        };
        let mut arms = CrippledArms::default();
        let places = locations.filter_map(|name| Location::from_text(name).ok());
        for place in places.filter(|place| matches!(place.part, Part::Arm | Part::Hand)) {
            *(if place.side == Some(shield_side) {
                &mut arms.off
            } else {
                &mut arms.main
            }) = true;
        }
        arms
    }
}

/// Whether its Shots are such as `6` or `1(2)`, and not a throw's `T(1)`.
fn stays_in_hand(row: &SheetRow) -> bool {
    let is_reloaded = row.shots.starts_with(|digit: char| digit.is_ascii_digit()) && row.shots.contains('(');
    row.is_thrown == Some(false) || is_reloaded || text::first_number(&row.shots).is_some_and(|shots| shots > 1)
}

/// Its best weapon, and its best shield if a hand is free.
fn guess(at_hand: &[&Holdable], crippled: CrippledArms) -> Hands {
    let best = |fits: &dyn Fn(Grip) -> bool| {
        let fitting = at_hand.iter().rev().filter(|own| own.level.is_some() && fits(own.grip));
        fitting.max_by_key(|own| own.level)
    };
    let is_whole = !crippled.main && !crippled.off;
    let weapon = best(&|grip| grip == Grip::OneHand || (grip == Grip::TwoHands && is_whole));
    let in_order = best(&|grip| grip == Grip::Shield).into_iter().chain(weapon);
    in_order.fold(Hands::default(), |hands, own| {
        hands.taking(&own.name, own.grip, crippled)
    })
}

impl Holding {
    pub(in crate::referee) fn hand_for(&self, character: &Character, row: &SheetRow) -> Hand {
        let grip = character.grip_of(row);
        if self.combat.is_some() {
            self.hands.hand_for(&row.name, grip, self.crippled)
        } else {
            self.taking(character, &row.name, grip)
                .hands
                .hand_for(&row.name, grip, self.crippled)
        }
    }

    /// The same, once something has been taken up.
    pub(in crate::referee) fn taking(&self, character: &Character, name: &str, grip: Grip) -> Self {
        let mut hands = self.hands.clone();
        let held = hands.main.as_deref().and_then(|name| character.holdable(name));
        let is_for_throwing = character.holdable(name).is_some_and(|own| own.level.is_none());
        match held {
            Some(held) if held.grip == Grip::TwoHands && grip == Grip::Shield => hands.main = None,
            // A weapon goes to a free hand while something else is thrown.
            Some(held) if is_for_throwing && held.level.is_some() && hands.off.is_none() && !self.crippled.off => {
                hands.off = hands.main.take();
            }
            _ => {}
        }
        Self {
            hands: hands.taking(name, grip, self.crippled),
            ..self.clone()
        }
    }

    /// The same, once something has been thrown. A weapon in the other hand comes back to the weapon hand.
    pub(in crate::referee) fn throwing(mut self, character: &Character, name: &str) -> Self {
        self.hands = self.hands.without(name);
        let other = self.hands.off.as_deref().and_then(|name| character.holdable(name));
        if self.hands.main.is_none() && !self.crippled.main && other.is_some_and(|own| own.grip != Grip::Shield) {
            self.hands.main = self.hands.off.take();
        }
        self
    }

    /// The fact that puts it on record. There is none where hands are not counted.
    pub(in crate::referee) fn fact(&self, has_acted: bool) -> Option<Fact> {
        Some(Fact::Hands {
            combat: self.combat.clone()?,
            hands: self.hands.clone(),
            has_acted,
        })
    }

    /// The fact for a step that leaves the hands as in `after`, unless that is on record already.
    pub(in crate::referee) fn acting(&self, after: &Self) -> Option<Fact> {
        after
            .fact(true)
            .filter(|_| !self.has_acted || self.hands != after.hands)
    }
}

impl Ledger {
    /// Its latest word on its hands in a combat.
    pub(in crate::referee) fn hands_in(&self, combat: &str) -> Option<(&Entry, &Hands, bool)> {
        self.in_force().rev().find_map(|entry| {
            fact!(entry, Fact::Hands { combat: own, hands, has_acted } if own == combat => (entry, hands, *has_acted))
        })
    }
}

impl Referee<'_> {
    /// Those of its holdables that are not on the ground.
    pub(in crate::referee) fn at_hand<'a>(&self, fighter: &Fighter, character: &'a Character) -> Vec<&'a Holdable> {
        let all = character.holdables().iter();
        all.filter(|own| !self.has_thrown_all(fighter, character, &own.name))
            .collect()
    }

    pub(in crate::referee) fn holding(&self, fighter: &Fighter) -> Ruling<Holding> {
        let (character, ledger) = (self.character(fighter)?, self.ledger(fighter));
        let is_counted = !self.is_arete() && !character.has_trait(Trait::ExtraArms);
        let crippled = if is_counted {
            character.arms_at(self.crippled_locations(fighter)?.iter())
        } else {
            CrippledArms::default()
        };
        let combat = fighter.seat().filter(|_| is_counted).map(|seat| seat.combat.clone());
        let at_hand = self.at_hand(fighter, &character);
        let is_there = |name: &String| at_hand.iter().any(|own| own.name == *name);
        let (hands, has_acted) = match combat.as_ref().map(|combat| ledger.hands_in(combat)) {
            None => (Hands::default(), false),
            Some(None) => (guess(&at_hand, crippled), false),
            Some(Some((_, Hands { main, off }, has_acted))) => {
                let [main, off] = [main, off].map(|name| name.clone().filter(is_there));
                (Hands { main, off }, has_acted)
            }
        };
        Ok(Holding {
            hands,
            has_acted,
            crippled,
            combat,
        })
    }

    /// The way of something that falls where a fighter stands.
    pub(in crate::referee) fn drop_by(&self, fighter: &Fighter) -> Ruling<Flight> {
        let placement = self.placement(fighter)?;
        let floor = LandingFloor {
            level: placement.level.clone(),
            elevation: placement.footprint.elevation,
        };
        Ok(Flight::of_drop(
            fighter.scene().unwrap_or_default(),
            floor,
            placement.centre,
        ))
    }

    /// The change that lets a weapon fall where its owner stands. It lies there as a thrown one does.
    pub(in crate::referee) fn dropping(&self, fighter: &Fighter, name: &str) -> Ruling<Change> {
        let (character, mut holding) = (self.character(fighter)?, self.holding(fighter)?);
        holding.hands = holding.hands.without(name);
        let flight = self.drop_by(fighter)?;
        let lying = Lying {
            name: name.to_owned(),
            flight,
            target: None,
            is_secret: false,
            is_tossed: false,
            fuse: None,
            left_behind: None,
        };
        let is_counted = character.count_of(name).is_some_and(|count| count > 0.0);
        let change = Change {
            used: is_counted.then(|| name.to_owned()),
            ..Fact::Lying(Box::new(lying)).into()
        };
        Ok(change.with(holding.fact(true)))
    }

    /// What falls from the hand when a location is crippled. A shield stays on its arm.
    pub(in crate::referee) fn dropped_by_crippling(
        &self,
        fighter: &Fighter,
        location: &String,
    ) -> Ruling<Option<Change>> {
        let character = self.character(fighter)?;
        let (arms, Hands { main, off }) = (character.arms_at([location].into_iter()), self.holding(fighter)?.hands);
        let held = main.filter(|_| arms.main).or(off.filter(|_| arms.off));
        let weapon = held.filter(|name| character.holdable(name).is_some_and(|own| own.grip != Grip::Shield));
        weapon.map(|name| self.dropping(fighter, &name)).transpose()
    }
}
