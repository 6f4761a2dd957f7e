//! What an attack needs nobody to type: the turn so far, the scene's darkness, and the target's cover.

use super::{
    super::{
        character::SheetRow,
        fighter::turn::{BlowOfTurn, Preparation},
        prelude::*,
        steps::{attack::Aim, feint::FeintMade},
    },
    Attacker, Row,
    weapon::Missile,
};
use crate::{LineKey, traits::Trait};

/// Infravision does not show a body with one of these.
const COLD_BODIES: [Trait; 3] = [Trait::Unliving, Trait::Homogenous, Trait::Diffuse];

impl Attacker<'_> {
    pub(in crate::referee) fn is_overruled(&self, key: LineKey) -> bool {
        self.choices.overruled.contains(&Spelling(key).to_string())
    }

    /// The turns of Aim with a weapon, or with none those of Evaluate.
    pub(super) fn turns_prepared(&self, weapon: Option<&str>) -> i32 {
        let wanted = self.referee.acting_round(self.by).map(|round| Preparation {
            round,
            maneuver: if weapon.is_some() {
                Maneuver::Aim
            } else {
                Maneuver::Evaluate
            },
            target: self.target().map(|target| target.actor.clone()),
            weapon: weapon.map(str::to_owned),
        });
        let counted = || Some(self.referee.turns_prepared(self.by, &wanted?));
        self.choices.turns.or_else(counted).unwrap_or(0)
    }

    /// The missile that it has been aiming at the target.
    pub(super) fn aimed_missile(&self) -> Option<&Missile> {
        let last = self
            .referee
            .preparation_in(self.by, &self.referee.acting_round(self.by)?.earlier_by(1))?;
        let name = last.weapon.filter(|name| self.turns_prepared(Some(name)) > 0)?;
        self.loadout.missiles.iter().find(|own| own.name == name)
    }

    /// What is left of the darkness for its eyes, and the trait that can lessen it. ARETE counts it in Battle Skill.
    pub(super) fn darkness(&self) -> (i32, Option<Trait>) {
        let scenes = || Some(self.referee.board_under(self.by).ok()?.darkness);
        let whole = self
            .choices
            .darkness
            .or_else(scenes)
            .filter(|_| !self.referee.is_arete())
            .unwrap_or(0);
        let is_warm = self
            .target_character()
            .is_some_and(|target| !COLD_BODIES.iter().any(|own| target.has_trait(*own)));
        let (left, eyes) = fight::darkness_for(self.loadout.character.traits(), whole, is_warm);
        (
            if self.is_overruled(LineKey::SeesInDark) {
                whole
            } else {
                left
            },
            eyes,
        )
    }

    pub(super) fn line_for_eyes(&self) -> Option<WorkingLine> {
        let mut line = WorkingLine::new(LineKey::SeesInDark);
        line.term(self.darkness().1.filter(|_| !self.is_overruled(LineKey::SeesInDark))?);
        Some(line)
    }

    /// The top left corners of its own token and its target's, which a cover is kept with.
    pub(super) fn places(&self) -> Option<[Point; 2]> {
        let corner = |fighter: &Fighter| Some(self.referee.placement(fighter).ok()?.corner);
        Some([corner(self.by)?, corner(&*self.target()?)?])
    }

    /// The cover that was picked for this target, unless either has moved since.
    pub(super) fn cover(&self) -> Option<fight::Cover> {
        let kept = self
            .loadout
            .character
            .throwing
            .cover
            .get(&self.target()?.token.as_ref()?.id)?;
        kept.kind.filter(|_| self.places() == Some([kept.from, kept.to]))
    }

    /// There is none if the part that is aimed at is hidden.
    pub(super) fn cover_modifier(&self) -> Option<i32> {
        let part = || {
            let target = self.target_character()?;
            Some(target.locate(self.aimed_location().name()).ok()?.part)
        };
        let cover = self.cover();
        // A blow at random may fall on any part, and a leg is the first to be hidden.
        if self.aimed_location() == Aim::Random {
            cover.map_or(Some(0), |cover| cover.modifier_for(Part::Leg))?;
        }
        cover.map_or(Some(0), |cover| cover.modifier_for(part().unwrap_or(Part::Torso)))
    }

    /// Its Feint at the target, if that bears on a blow in melee.
    pub(in crate::referee) fn feint(&self) -> Option<FeintMade> {
        self.referee
            .feint_at(self.by, &*self.target()?)
            .filter(|own| own.is_contested && !self.referee.is_arete())
    }

    pub(super) fn is_master_of(&self, row: &SheetRow) -> bool {
        let sheet = &self.loadout.character.sheet;
        dodge::is_master_of(
            &sheet.traits,
            &sheet.skills,
            &format!("{} {}", row.name, row.mode),
            Some(row.level),
        )
    }

    /// The blow before this one, if the turn has more to come.
    pub(super) fn earlier_blow(&self) -> Option<BlowOfTurn> {
        Some(self.referee.unfinished_blow(self.by)?.1)
    }

    /// Why a row cannot be this turn's next blow.
    pub(super) fn objection_to_turn(&self, maneuver: Maneuver) -> Option<Text> {
        let (referee, by) = (self.referee, self.by);
        if by.is_stunned {
            return Some(say!("turn.stunned", name = by.name()));
        }
        let Some(earlier) = self.earlier_blow() else {
            let spent = referee.spent_on(by).filter(|_| !referee.is_arete())?;
            return Some(say!("turn.spent", maneuver = spent));
        };
        let text = if earlier.owes_rapid_strike() {
            say!("turn.owesRapid")
        } else {
            say!("turn.already", maneuver = Text::of("maneuver", earlier.maneuver))
        };
        (earlier.round.is_some() && !earlier.leads_to(maneuver)).then_some(text)
    }

    /// A row's place among the turn's blows, and the id of the blow that it follows. Outside a combat, one that fits no place starts afresh.
    pub(in crate::referee) fn blow_with(&self, row: &Row) -> (BlowOfTurn, Option<String>) {
        let round = self.referee.acting_round(self.by);
        let is_rapid = i32::from(row.is_rapid);
        if let Some((id, earlier)) = self
            .referee
            .unfinished_blow(self.by)
            .filter(|(_, own)| own.round.is_some() || own.leads_to(row.maneuver))
        {
            let blow = BlowOfTurn {
                number: earlier.number.saturating_add(1),
                of: earlier.of.saturating_add(is_rapid * i32::from(earlier.rapid == 0)),
                rapid: earlier.rapid.saturating_add(is_rapid),
                ..earlier
            };
            return (blow, Some(id));
        }
        let extra = self.loadout.character.traits().levels(Trait::ExtraAttack) * i32::from(round.is_some());
        let blow = BlowOfTurn {
            round,
            maneuver: row.maneuver,
            number: 1,
            of: row.maneuver.row().attacks + is_rapid + extra,
            rapid: is_rapid,
        };
        (blow, None)
    }
}
