//! The choices, defaults and bounds that forms offer.

use super::{
    TimeUnit,
    messy::{MESSY_SOLUTIONS, MessySolution},
    settings::{FILL_PERCENT, LINE_WIDTH},
};
use crate::nouns::{AVERAGE_HUMAN, HUMAN_LOCATIONS, HumanFigures, HumanLocation};
use crate::{
    Result,
    arete::{AllOut, Fighting, Projectile, Tactic, USUAL_SCORE},
    dodge::{Bobbing, DodgeRules, Jump, Mobility},
    fight::MookLimit,
    hero::{Direction, HeroRules, RunBonus},
    hit::Critical,
    injury::{ArmorKind, NO_WOUND, System, Tolerance, WORST},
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
        /// The sizes of the penalties for darkness that a scene can have.
        pub darknesses: Vec<i32>,
        /// The lists of choices.
        pub choices: Choices,
        /// What each switch is when a call leaves it out.
        pub defaults: RuleDefaults,
        /// What the display's figures may be.
        pub display_bounds: DisplayBounds,
        /// The hit locations of someone whose sheet lists none.
        pub human_locations: Vec<HumanLocation>,
        /// The figures of someone whose sheet lacks them.
        pub average_human: HumanFigures,
        /// What ARETE takes for the figures that a fourth-edition sheet lacks.
        pub arete_figures: UsualAreteFigures,
        /// The ends of the scale of Severity.
        pub severity: SeverityScale,
        /// The article's messy solution, and its variants.
        pub messy_solutions: Vec<MessySolution>,
    }

    /// ARETE's figures for a fighter who has none typed.
    #[derive(Default)]
    #[allow(missing_docs, reason = "each field is named as in its form")]
    pub struct UsualAreteFigures {
        pub senses: i32,
        pub will: i32,
        pub pd: i32,
        pub off_hand_training: i32,
    }

    /// The Severity of no wound, of the lightest wound and of the worst.
    #[allow(missing_docs, reason = "the names say it")]
    pub struct SeverityScale {
        pub unhurt: i32,
        pub lightest: i32,
        pub worst: i32,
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
        pub time_unit: Vec<TimeUnit>,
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
        darknesses: (1..=crate::fight::TOTAL_DARKNESS).collect(),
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
            time_unit: all(),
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
        average_human: AVERAGE_HUMAN,
        arete_figures: UsualAreteFigures {
            senses: USUAL_SCORE,
            will: USUAL_SCORE,
            ..UsualAreteFigures::default()
        },
        severity: SeverityScale {
            unhurt: NO_WOUND,
            lightest: NO_WOUND + 1,
            worst: WORST,
        },
        messy_solutions: MESSY_SOLUTIONS.to_vec(),
        display_bounds: DisplayBounds {
            line_width: LINE_WIDTH,
            fill_percent: FILL_PERCENT,
        },
    })
}
