//! The traits that bear on a fight in ways that only a GM can judge. A card names each where it would matter.

use super::{
    Listed,
    counted::{CONDITIONS, DAMAGE_RESISTANCE, FRAGILE, REGENERATION},
};

/// Something in a fight that a trait may bear on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Occasion {
    Attack,
    MeleeAttack,
    AttackUnderArete,
    AttackInDarkness,
    Defense,
    DefenseInFlight,
    DefenseAgainstHold,
    Injury,
    InjuryToLimb,
    /// Toxic or fatigue damage.
    InternalInjury,
    Healing,
    /// The healing of wounds, which no trait speeds or slows by itself.
    HealingOfWounds,
}

/// Each occasion's traits, by the first words of their names.
const BY_NAME: [(Occasion, &str); 12] = [
    (
        Occasion::Attack,
        "bad grip|bad sight|berserk|blindness|extraordinary luck|gunslinger|heroic archer|higher purpose|\
         invisibility|luck|no depth perception|one eye|pacifism|ridiculous luck|slayer training",
    ),
    (
        Occasion::MeleeAttack,
        "born biter|constriction attack|engulf|horizontal|infectious attack|leech|unholy touch|vampiric bite",
    ),
    (
        Occasion::AttackInDarkness,
        "hyperspectral vision|night blindness|ooze senses|scanning sense|vibration sense",
    ),
    (
        Occasion::Defense,
        "berserk|blindness|danger sense|extraordinary luck|insubstantiality|invisibility|luck|obscure|\
         ridiculous luck|sacrificial block|sacrificial parry|shield mastery",
    ),
    (Occasion::AttackUnderArete, "extra attack"),
    (Occasion::DefenseInFlight, "aerial|flight"),
    (Occasion::DefenseAgainstHold, "flexibility|invertebrate|slime|slippery"),
    (
        Occasion::Injury,
        "acid|berserk|extra head|extra life|hemophilia|insubstantiality|magic resistance|three eyes|two hearts|\
         weakness|wounded",
    ),
    (
        Occasion::InjuryToLimb,
        "extra arm|extra arms|extra legs|no legs|slithers|vermiform",
    ),
    (
        Occasion::InternalInjury,
        "cast iron stomach|cold blooded|doesn t breathe|filter lungs|immunity|resistant|sealed|susceptible|\
         temperature tolerance",
    ),
    (Occasion::Healing, "dependency|draining|regrowth"),
    (
        Occasion::HealingOfWounds,
        "rapid healing|regeneration|slow healing|unhealing|very rapid healing",
    ),
];

/// The traits that are counted, or are in the sheet's figures, unless they have one of some modifiers.
const BY_MODIFIER: [(Occasion, &str, &str); 6] = [
    (Occasion::Injury, FRAGILE, "brittle|combustible|explosive|flammable"),
    (
        Occasion::Injury,
        DAMAGE_RESISTANCE,
        "ablative|absorption|directional|except|limited|not|only|reflection",
    ),
    (
        Occasion::Injury,
        "unkillable",
        "achilles|hindrance|reincarnation|total|trigger",
    ),
    (Occasion::Injury, REGENERATION, CONDITIONS),
    (Occasion::Healing, REGENERATION, CONDITIONS),
    (Occasion::Healing, "unhealing", "partial|only"),
];

/// The names of a sheet's traits that bear on any of `occasions`, and that the rules do not count.
#[must_use]
pub fn left_to_gm(traits: &[Listed], occasions: &[Occasion]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for row in traits {
        let name = row.own_name();
        let is_named = BY_NAME
            .iter()
            .any(|(occasion, names)| occasions.contains(occasion) && name.starts_with(names));
        let is_modified = BY_MODIFIER.iter().any(|(occasion, names, modifiers)| {
            occasions.contains(occasion) && name.is(names) && row.mentions(modifiers)
        });
        if (is_named || is_modified) && !names.contains(&row.name) {
            names.push(row.name.clone());
        }
    }
    names
}
