//! What an attack is made with, where that bears on the defenses against it (B374-376, B405).

use crate::{
    hands::is_natural,
    text::{DamageType, Words},
};

const FLAILS: &str = "flail|morningstar|morning star|kusari|ball and chain|three part staff|mangual|fleau|flegel|цеп";
const LIGHT_FLAILS: &str = "nunchaku|bolas";
/// These shoot slowly enough for a shield, though their missiles pierce as bullets do.
const SLOW_SHOTS: &str = "sling|prodd|blowpipe|blowgun|bow|crossbow|longbow|dart|quill|quills|spine|spines|funda|arco";
const GUNS: &str = "gun|pistol|revolver|rifle|carbine|musket|shotgun|laser|blaster|beam|pistola|fuzil";

choice! {
    /// A weapon that is harder to stop than most.
    pub enum Armament {
        /// A weapon that is swung.
        Swung,
        /// A flail.
        Flail,
        /// A nunchaku or a bolas, which has half a flail's penalties.
        LightFlail,
        /// A bullet or a beam.
        Bullet,
    }
}

impl Armament {
    /// That of a weapon that is wielded or thrown.
    #[must_use]
    pub fn in_hand(name: &str, is_swing: bool) -> Option<Self> {
        let words = Words::of(name);
        if words.has(FLAILS) {
            Some(Self::Flail)
        } else if words.has(LIGHT_FLAILS) {
            Some(Self::LightFlail)
        } else {
            (is_swing && !is_natural(name)).then_some(Self::Swung)
        }
    }

    /// That of a weapon which shoots.
    #[must_use]
    pub fn of_shot(name: &str, damage: Option<DamageType>, is_tight_beam: bool) -> Option<Self> {
        let words = Words::of(name);
        let is_piercing = damage.is_some_and(|kind| kind.pierces() && kind != DamageType::Impaling);
        (is_tight_beam || words.has(GUNS) || (is_piercing && !words.has(SLOW_SHOTS))).then_some(Self::Bullet)
    }

    /// The penalty to parry it. A Block takes half.
    pub(super) const fn flail_penalty(self) -> i32 {
        match self {
            Self::Flail => -4,
            Self::LightFlail => -2,
            Self::Swung | Self::Bullet => 0,
        }
    }
}
