//! Whether a ranged row is a throw. A sheet never says, so every column is weighed, and the name least.

use super::{Missile, SheetWeapon, rapid_fire::Burst};
use crate::{
    dice::is_rider_mode,
    text::{Damage, DamageType, FromText, Range, RangeBasis, Skill, Specialty, Words, first_number},
};

const THROW_MODES: &str = "thrown|throw|throwing|arremesso|arremessado|arremessada|lanzado|lanzada|arrojadiza|lancer|\
    de jet|wurf|werfen|geworfen|метание|бросок";
/// What the Shots column holds for a throw, in each language.
const THROW_SHOTS: &str = "t|thrown|a|l|w|т|м";
const VESSELS: &str = "grenade|granada|granate|граната|molotov|flask|bomb|bomba|bombe";
const STONES: &str = "rock|stone|boulder|pedra|piedra|pierre|stein|камень";
const CLOAKS: &str = "cloak|cape|capa|manto|umhang|плащ";
const POWERS: &str =
    "innate|spell|missile|launcher|bow|longbow|crossbow|shortbow|gun|rifle|jet|breath|gaze|curse|inato|innato";
/// Words in a weapon's name, and the skill that throws it.
///
/// These are not the skills' own spellings, which are matched whole: "red" is a net in Spanish, but a colour in a name.
const BY_NAME: [(&str, Skill); 5] = [
    (
        "atlatl|woomera|spear thrower|launching stick|propulseur|speerschleuder|копьеметалка",
        Skill::SpearThrower,
    ),
    ("sling|funda|honda|fronde|schleuder|праща", Skill::Sling),
    ("bolas|bola|boleadeira|boleadeiras|boleadoras|болас", Skill::Bolas),
    ("lasso|lariat|laco|lazo|лассо|аркан", Skill::Lasso),
    ("net|rede|filet|netz|сеть", Skill::Net),
];
/// A hand sling is loaded in this many seconds at most. A siege engine takes far longer.
const HAND_RELOAD: i32 = 4;

/// What the columns of one row say.
pub(super) struct Evidence<'a> {
    row: &'a SheetWeapon,
    /// The words of its name and its mode together.
    pub(super) words: Words,
    mode: Words,
    pub(super) damage: Option<Damage>,
    /// The skill that its name points to, other than Throwing or Thrown Weapon.
    pub(super) named_skill: Option<Skill>,
    pub(super) specialty: Option<Specialty>,
}

fn is_blank(column: &str) -> bool {
    column.trim_matches([' ', '-', '–', '—']).is_empty()
}

impl<'a> Evidence<'a> {
    pub(super) fn of(row: &'a SheetWeapon) -> Self {
        let name = Words::of(&row.name);
        let mode = Words::of(&row.mode);
        Self {
            row,
            words: Words::of(&format!("{} {}", row.name, row.mode)),
            damage: Damage::from_text(&row.damage).ok(),
            named_skill: BY_NAME
                .iter()
                .find(|(words, skill)| name.has(words) || (*skill == Skill::SpearThrower && mode.has(words)))
                .map(|&(_, skill)| skill),
            specialty: Specialty::named_in(&name).or(Specialty::named_in(&mode)),
            mode,
        }
    }

    pub(super) fn is_explosive(&self) -> bool {
        self.damage.as_ref().is_some_and(Damage::is_explosive)
    }

    pub(super) fn is_stone(&self) -> bool {
        self.words.has(STONES) && !self.words.has(VESSELS)
    }

    fn is_cloak(&self) -> bool {
        self.words.has(CLOAKS) && self.damage.is_none() && self.is_wielded()
    }

    fn has_thrown_shots(&self) -> bool {
        let shots = self.row.shots.trim_start();
        !shots.starts_with(|letter: char| letter.is_ascii_digit()) && Words::of(shots).starts_with(THROW_SHOTS)
    }

    /// The seconds in brackets after its Shots.
    fn reload(&self) -> Option<i32> {
        first_number(self.row.shots.split_once('(')?.1)
    }

    /// Whether it kicks, fires several times a second, or sprays.
    fn fires(&self) -> bool {
        let kicks = first_number(&self.row.recoil).is_some_and(|recoil| recoil > 0);
        kicks || Burst::of(&self.row.rof).projectiles() > 1 || Words::of(&self.row.rof).is("jet")
    }

    /// Whether it stays in the hand, and is loaded.
    fn is_loaded(&self) -> bool {
        self.reload().is_some() || first_number(&self.row.shots).is_some_and(|shots| shots > 1)
    }

    fn has_range_by_st(&self) -> bool {
        Range::from_text(&self.row.range).is_ok_and(|range| range.basis == RangeBasis::St)
    }

    /// Only what is held has a Bulk. Without one, a small bursting charge with no other column filled is held too.
    fn is_handheld(&self) -> bool {
        let is_small_charge = |damage: &Damage| damage.has_fragments() && damage.multiplier == 1;
        let is_bare = self.mode.is_empty() && is_blank(&self.row.rof);
        !is_blank(&self.row.bulk) || (is_bare && self.damage.as_ref().is_some_and(is_small_charge))
    }

    /// What kind of missile a row that is surely thrown is.
    fn thrown_kind(&self) -> Missile {
        let takes_strength = first_number(&self.row.st).is_some_and(|st| st > 0);
        match self.named_skill {
            Some(Skill::Net) => Missile::Net,
            Some(_) => Missile::Weapon,
            None if self.is_explosive() || self.mode.has(VESSELS) => Missile::Object,
            None if self.specialty.is_some() => Missile::Weapon,
            None if self.words.has(VESSELS) || self.words.has(STONES) => Missile::Object,
            None if self.damage.is_some() || self.row.damage.is_empty() => Missile::Weapon,
            // What takes ST to throw and does no damage entangles, as a cloak does.
            None if takes_strength => Missile::Net,
            None => Missile::Object,
        }
    }

    /// Whether it has no Shots, and does a blade's, a point's or a club's damage. A stat block lists a throw so.
    pub(super) fn may_be_hurled(&self) -> bool {
        let is_of_muscle = |damage: &Damage| {
            matches!(
                damage.kind,
                Some(DamageType::Cutting | DamageType::Impaling | DamageType::Crushing)
            ) && !damage.is_explosive()
                && !damage.flags.contains(&"nw")
        };
        is_blank(&self.row.shots) && !self.words.has(POWERS) && self.damage.as_ref().is_some_and(is_of_muscle)
    }

    /// Whether it needs some ST, or has a Bulk, as no innate attack does.
    pub(super) fn is_wielded(&self) -> bool {
        first_number(&self.row.st).is_some_and(|st| st > 0) || !is_blank(&self.row.bulk) || self.has_range_by_st()
    }

    /// The kind of missile, or `None` where the row alone does not tell.
    pub(super) fn missile(&self) -> Option<Missile> {
        if is_rider_mode(&self.mode) {
            return Some(Missile::Shot);
        } else if matches!(self.named_skill, Some(Skill::Sling | Skill::SpearThrower)) {
            let is_engine = self.fires() || self.reload().is_some_and(|seconds| seconds > HAND_RELOAD);
            return Some(if is_engine { Missile::Shot } else { Missile::Launcher });
        } else if let Some(is_thrown) = self.row.is_thrown {
            return Some(if is_thrown { self.thrown_kind() } else { Missile::Shot });
        } else if self.has_thrown_shots() && !(self.fires() && is_blank(&self.row.st)) {
            // An innate attack can borrow a weapon's Shots, but it kicks and needs no ST.
            return Some(self.thrown_kind());
        } else if self.fires() || self.is_loaded() {
            return Some(Missile::Shot);
        } else if self.mode.has(THROW_MODES) || self.mode.is("lance") || self.named_skill.is_some() || self.is_cloak() {
            return Some(self.thrown_kind());
        }
        if self.may_be_hurled() && (self.specialty.is_some() || self.words.has(THROW_MODES)) {
            return Some(self.thrown_kind());
        }
        // Nothing that is lobbed has sights, so Acc is the last mark of a shot.
        let is_aimed = !is_blank(&self.row.accuracy) && first_number(&self.row.accuracy) != Some(0);
        let has_thrown_range = self.has_range_by_st() || (is_blank(&self.row.range) && self.is_handheld());
        if self.may_be_hurled() && is_aimed && (self.is_wielded() || self.mode.is_empty()) {
            None
        } else if is_aimed || Words::of(&self.row.name).has(POWERS) {
            Some(Missile::Shot)
        } else {
            (has_thrown_range || self.words.has(VESSELS) || self.is_stone()).then_some(Missile::Object)
        }
    }
}
