//! The article's messy solution: KYOS for ST, the Basic Set's HP, and Conditional Injury.

use crate::{
    injury::System,
    strength::{DamageTable, Scale},
};

output! {
    /// The switches that the messy solution, or one of its variants, sets.
    pub struct MessySolution {
        /// Its key in the language file.
        pub name: &'static str,
        /// Its switches for strength.
        pub strength: MessyStrength,
        /// Its switches for wounds.
        pub wounds: MessyWounds,
    }

    /// The scales and the damage table of a messy solution.
    #[allow(missing_docs, reason = "each field is named as in its form")]
    pub struct MessyStrength {
        pub scale: Scale,
        pub hp_scale: Scale,
        pub table: DamageTable,
    }

    /// The injury system of a messy solution.
    #[allow(missing_docs, reason = "each field is named as in its form")]
    pub struct MessyWounds {
        pub enabled: bool,
        pub system: System,
    }
}

const fn solution(name: &'static str, scale: Scale, table: DamageTable) -> MessySolution {
    MessySolution {
        name,
        strength: MessyStrength {
            scale,
            hp_scale: Scale::Basic,
            table,
        },
        wounds: MessyWounds {
            enabled: true,
            system: System::Conditional,
        },
    }
}

pub(super) const MESSY_SOLUTIONS: [MessySolution; 5] = [
    solution("plain", Scale::Kyos, DamageTable::Basic),
    solution("large", Scale::Kyos, DamageTable::TboneLarge),
    solution("small", Scale::Kyos, DamageTable::TboneSmall),
    solution("shifted", Scale::Kyos, DamageTable::TboneShifted),
    solution("betterCost", Scale::Basic, DamageTable::TboneShifted),
];
