//! The world's switches, what its game system can do, and who is looking.

use std::collections::BTreeMap;

use super::prelude::*;

given! {
    #[derive(Default)]
    pub(super) struct Setup {
        pub(super) rules: WorldRules,
        pub(super) host: HostTraits,
        pub(super) viewer: Viewer,
    }

    #[derive(Default)]
    pub(super) struct WorldRules {
        pub(super) throwing: throwing::ThrowRules,
        pub(super) missiles: MissileSettings,
        pub(super) sports: Vec<throwing::Sport>,
        pub(super) techniques: Vec<throwing::Technique>,
        pub(super) dodging: dodge::DodgeRules,
        pub(super) wounds: WoundSettings,
        pub(super) fight: FightSettings,
        pub(super) strength: StrengthSettings,
        pub(super) arete: AreteSettings,
        pub(super) map: MapSettings,
    }

    #[derive(Default)]
    pub(super) struct MissileSettings {
        pub(super) extra_effort: bool,
        pub(super) use_up: bool,
        pub(super) sport_skills: bool,
        pub(super) fuses: bool,
    }

    #[derive(Default)]
    pub(super) struct WoundSettings {
        pub(super) enabled: bool,
        pub(super) system: Option<injury::System>,
        pub(super) accumulation_window: bool,
        pub(super) accumulation_scaled: bool,
        pub(super) pain: bool,
        pub(super) bleeding: bool,
        pub(super) fatigue: bool,
        pub(super) first_aid: bool,
        pub(super) medical_care: bool,
        /// The Severity at which a mook drops without a roll.
        pub(super) mooks_drop_at: Option<i32>,
        /// How many times wounds have been switched on. A hit from before the last may have been applied as HP.
        pub(super) switches: u32,
        /// When version 0.1.0, which did not count, last switched them on.
        pub(super) since: Option<f64>,
    }

    #[derive(Default)]
    pub(super) struct FightSettings {
        pub(super) mooks_drop: Option<fight::MookLimit>,
    }

    #[derive(Default)]
    pub(super) struct StrengthSettings {
        pub(super) scale: strength::Scale,
        pub(super) hp_scale: strength::Scale,
        pub(super) table: Option<strength::DamageTable>,
    }

    #[derive(Default)]
    pub(super) struct AreteSettings {
        pub(super) enabled: bool,
        pub(super) third_edition: bool,
        pub(super) figures: arete::AreteRules,
    }

    #[derive(Default)]
    pub(super) struct MapSettings {
        pub(super) facing_penalties: bool,
    }

    /// What the game system does, and its names for things.
    #[derive(Default)]
    pub(super) struct HostTraits {
        #[cfg_attr(feature = "typescript", tsify(type = "Partial<Record<Status, string>>"))]
        pub(super) status_ids: BTreeMap<Status, String>,
        /// The ids of the two statuses of an ARETE hold.
        pub(super) holding_id: String,
        pub(super) held_id: String,
        #[cfg_attr(feature = "typescript", tsify(type = "Record<HeroStatus, string>"))]
        pub(super) hero_status_ids: BTreeMap<String, String>,
        pub(super) maneuvers: Vec<HostManeuver>,
        /// The hit locations of a target that has no sheet, or of nobody.
        pub(super) locations: Vec<super::character::SheetLocation>,
        pub(super) range_table: map::RangeTable,
        /// Whether it has its own modifiers for posture, stun, size and maneuvers.
        pub(super) tracks_conditions: bool,
        /// Whether it adds those to a roll by itself, which may be switched off.
        pub(super) adds_conditions: bool,
        /// Whether damage dice go through its own roller.
        pub(super) rolls_damage: bool,
        pub(super) damage: DamageRules,
        /// The name of the GM's own table for each critical roll that has one.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string | undefined>"))]
        pub(super) critical_tables: BTreeMap<String, String>,
    }

    /// The game system's ids for one of our maneuvers.
    pub(super) struct HostManeuver {
        pub(super) maneuver: Maneuver,
        /// It is blank if the game system has only one that is alike.
        #[serde(default)]
        pub(super) id: String,
        #[serde(default)]
        pub(super) in_melee: Option<String>,
        /// Those of its other maneuvers that cost the same defenses.
        #[serde(default)]
        pub(super) alike: Vec<String>,
    }

    /// The game system's own settings for damage that costs HP.
    #[derive(Default)]
    pub(super) struct DamageRules {
        pub(super) is_for_gm_alone: bool,
        pub(super) has_locations: bool,
        pub(super) has_divisors: bool,
        pub(super) has_blunt_trauma: bool,
    }

    #[derive(Default)]
    pub(super) struct Viewer {
        pub(super) is_gm: bool,
        /// Whether everyone sees this user's rolls.
        pub(super) rolls_openly: bool,
        pub(super) shows_wound_chance: bool,
        /// Whether a bow or a gun has range bands.
        pub(super) has_bands_for_shots: bool,
    }
}

/// The levels of shock, mildest first.
pub(super) const SHOCKS: [Status; 4] = [Status::Shock1, Status::Shock2, Status::Shock3, Status::Shock4];

impl WoundSettings {
    pub(super) fn system(&self) -> injury::System {
        self.system.unwrap_or(injury::System::Conditional)
    }
}

impl HostTraits {
    /// The game system's ids for those of the statuses that it has.
    pub(super) fn ids_of(&self, statuses: &[Status]) -> Vec<String> {
        statuses
            .iter()
            .filter_map(|status| self.status_ids.get(status).cloned())
            .collect()
    }

    pub(super) fn statuses_among(&self, ids: &[String]) -> Vec<Status> {
        let known = self.status_ids.iter();
        known
            .filter(|(_, id)| ids.contains(id))
            .map(|(status, _)| *status)
            .collect()
    }

    /// One that we do not know is a plain Attack.
    pub(super) fn maneuver_with_id(&self, id: &String) -> Maneuver {
        let has_it = |row: &&HostManeuver| row.id == *id || row.in_melee.as_ref() == Some(id) || row.alike.contains(id);
        self.maneuvers
            .iter()
            .find(has_it)
            .map(|row| row.maneuver)
            .unwrap_or_default()
    }

    /// The game system's id for a maneuver, or for the one that stands in for it there.
    pub(super) fn maneuver_id(&self, maneuver: Maneuver, is_melee: bool) -> Option<&String> {
        let row_of = |wanted| self.maneuvers.iter().find(|row| row.maneuver == wanted);
        let row = row_of(maneuver)
            .filter(|row| !row.id.is_empty())
            .or_else(|| row_of(maneuver.row().shown_as?))?;
        Some(row.in_melee.as_ref().filter(|_| is_melee).unwrap_or(&row.id))
    }
}
