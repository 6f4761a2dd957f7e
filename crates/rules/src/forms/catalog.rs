//! The choices, defaults and bounds that forms offer.

use super::settings::{FILL_PERCENT, LINE_WIDTH};
use crate::nouns::{HUMAN_LOCATIONS, HumanLocation};
use crate::{
    Result,
    arete::{AllOut, Fighting, Projectile, Tactic},
    dodge::{Bobbing, DodgeRules, Jump, Mobility},
    fight::MookLimit,
    hero::{Direction, HeroRules, RunBonus},
    hit::Critical,
    injury::{ArmorKind, System, Tolerance},
    map::Bearing,
    nouns::Stroke,
    shapes::all,
    strength::{DamageTable, Scale},
    text::{DamageType, Part},
    throwing::{Arc, DamageBasis, Missile, SkillDistance, Sport, ThrowRules},
    wounds::WoundRules,
};

input! {
    /// The catalog depends on nothing.
    pub struct CatalogQuery {}
}

output! {
    /// What the rules know that a form may offer.
    pub struct Catalog {
        /// The lists of choices.
        pub choices: Choices,
        /// What each switch is when a call leaves it out.
        pub defaults: RuleDefaults,
        /// What the display's figures may be.
        pub display_bounds: DisplayBounds,
/// The hit locations of someone whose sheet lists none.
pub human_locations: Vec<HumanLocation>,
    }

    /// Every choice of each kind, in the order of its declaration.
    #[allow(missing_docs, reason = "each type documents its list")]
    pub struct Choices {
        pub all_out: Vec<AllOut>,
        pub arc: Vec<Arc>,
        pub armor_kind: Vec<ArmorKind>,
        pub bearing: Vec<Bearing>,
        pub bobbing: Vec<Bobbing>,
        pub critical: Vec<Critical>,
        pub damage_basis: Vec<DamageBasis>,
        pub damage_type: Vec<DamageType>,
        pub direction: Vec<Direction>,
        pub fighting: Vec<Fighting>,
        pub jump: Vec<Jump>,
        pub missile: Vec<Missile>,
        pub mobility: Vec<Mobility>,
        pub mook_limit: Vec<MookLimit>,
        pub part: Vec<Part>,
        pub projectile: Vec<Projectile>,
        pub run_bonus: Vec<RunBonus>,
        pub scale: Vec<Scale>,
        pub skill_distance: Vec<SkillDistance>,
        pub stroke: Vec<Stroke>,
        pub system: Vec<System>,
        pub table: Vec<DamageTable>,
        pub tactic: Vec<Tactic>,
        pub tolerance: Vec<Tolerance>,
    }

    /// The defaults of the switches that the module passes to the rules as they are.
    #[allow(missing_docs, reason = "each type documents its switches")]
    pub struct RuleDefaults {
        pub throwing: ThrowRules,
        pub sport: Sport,
        pub dodging: DodgeRules,
        pub wounds: WoundRules,
        pub hero: HeroRules,
    }

    /// The bounds of a user's range bands.
    #[allow(missing_docs, reason = "each field is named as in its form")]
    pub struct DisplayBounds {
        pub line_width: Bounds,
        pub fill_percent: Bounds,
    }

    /// The least and the most that a figure may be.
    #[derive(Copy)]
    #[allow(missing_docs, reason = "the names say it")]
    pub struct Bounds {
        pub min: f64,
        pub max: f64,
    }
}

/// Lists the choices, defaults and bounds that forms offer.
pub fn catalog(_: &CatalogQuery) -> Result<Catalog> {
    Ok(Catalog {
        choices: Choices {
            // A throw declares All-Out Strong by its row.
            all_out: all().into_iter().filter(|all_out| *all_out != AllOut::Strong).collect(),
            arc: all(),
            armor_kind: all(),
            bearing: all(),
            bobbing: all(),
            critical: all(),
            damage_basis: all(),
            damage_type: all(),
            direction: all(),
            fighting: all(),
            jump: all(),
            missile: all(),
            mobility: all(),
            mook_limit: all(),
            part: all(),
            projectile: all(),
            run_bonus: all(),
            scale: all(),
            skill_distance: all(),
            stroke: all(),
            system: all(),
            table: all(),
            tactic: all(),
            tolerance: all(),
        },
        defaults: RuleDefaults {
            throwing: ThrowRules::default(),
            sport: Sport::default(),
            dodging: DodgeRules::default(),
            wounds: WoundRules::default(),
            hero: HeroRules::default(),
        },
        human_locations: HUMAN_LOCATIONS.to_vec(),
        display_bounds: DisplayBounds {
            line_width: LINE_WIDTH,
            fill_percent: FILL_PERCENT,
        },
    })
}
