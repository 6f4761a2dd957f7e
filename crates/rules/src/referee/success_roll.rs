//! A success roll: what the game system is asked to roll, what it would add, and what it reports.

use super::{prelude::*, table::PlannedRoll};

given! {
    /// A success roll, as it was made.
    pub(super) struct HostRoll {
        pub(super) roll: i32,
        pub(super) target: i32,
        /// The modifiers that were not ours.
        pub(super) modifiers: Vec<Modifier>,
        /// A hit location that the user gave the game system.
        #[serde(default)]
        pub(super) location: Option<String>,
        /// The shots that the user told the game system to fire, written as a RoF is.
        #[serde(default)]
        pub(super) fired: Option<String>,
    }
}

stored! {
    /// A link on the game system's own sheet.
    pub(super) struct SheetLink {
        pub(super) kind: RollKind,
        #[serde(default)]
        pub(super) weapon: Option<HostWeapon>,
    }

    /// A row of the game system's sheet.
    pub(super) struct HostWeapon {
        pub(super) name: String,
        pub(super) mode: String,
        pub(super) level: i32,
    }
}

shown! {
    /// What a success roll is against.
    pub(super) struct RollCheck {
        pub(super) kind: RollKind,
        pub(super) label: Text,
        pub(super) level: i32,
        /// Its row on the game system's sheet, if it has one.
        pub(super) weapon: Option<HostWeapon>,
        /// Whether the shots to fire have been chosen, so that the game system must not ask.
        pub(super) has_shots: bool,
    }

    /// Which of the game system's own modifiers ours stand in for.
    #[derive(Default)]
    pub(super) struct Replaced {
        pub(super) sources: Vec<ModifierSource>,
        /// The UUIDs of the only tokens that the roll is aimed at. The user's other targets then add nothing.
        pub(super) only_targets: Option<Vec<String>>,
    }

    pub(super) struct OwnModifier {
        label: Text,
        pub(super) amount: i32,
    }

    /// A success roll to make through the game system.
    pub(super) struct SuccessRoll {
        pub(super) check: RollCheck,
        pub(super) modifiers: Vec<OwnModifier>,
        pub(super) replaced: Replaced,
        /// A roll before another would use up what the user has set for that one, so it goes past the game system.
        pub(super) is_direct: bool,
        /// Whether the user has not been shown its number, so that the game system's dialog must show it.
        pub(super) needs_dialog: bool,
        /// A step to take before it, after which the roll is asked for again.
        pub(super) first: Option<StepRequest>,
        /// The game system's id for the maneuver that the token takes with it.
        pub(super) maneuver: Option<String>,
        /// Whether it is a further blow that the turn allows, whatever the game system has counted.
        pub(super) is_further_blow: bool,
    }

}
choice! {
    /// What one of the game system's modifiers is for, where we may have one of our own.
    pub(super) enum ModifierSource {
        Range, Size, Location, Maneuver, Aim, Evaluate, Stance, Parries, Shield, Flanked, Retreat, DodgeAndDrop, Acrobatic, Feverish,
    }
}

impl HostWeapon {
    pub(super) fn of(row: &super::character::SheetRow) -> Self {
        Self {
            name: row.name.clone(),
            mode: row.mode.clone(),
            level: row.level,
        }
    }
}

impl RollCheck {
    pub(super) const fn new(kind: RollKind, label: Text, level: i32) -> Self {
        Self {
            kind,
            label,
            level,
            weapon: None,
            has_shots: false,
        }
    }
}

impl Replaced {
    /// The sources whose flag is true.
    pub(super) fn those(sources: &[(ModifierSource, bool)]) -> Self {
        let sources = sources
            .iter()
            .filter(|(_, is_ours)| *is_ours)
            .map(|(source, _)| *source)
            .collect();
        Self {
            sources,
            only_targets: None,
        }
    }
}

pub(super) fn is_own_modifier(line: &WorkingLine) -> bool {
    line.applied && line.amount.is_some_and(|amount| amount != 0) && !line.by_host
}

fn own_total(lines: &[WorkingLine]) -> i32 {
    lines
        .iter()
        .filter(|line| is_own_modifier(line))
        .filter_map(|line| line.amount)
        .sum()
}

impl SuccessRoll {
    /// A roll with our own modifiers among `lines`.
    pub(super) fn new(check: RollCheck, lines: &[WorkingLine], units: &Units) -> Self {
        let own = lines.iter().filter(|line| is_own_modifier(line));
        let modifier = |line| OwnModifier {
            label: Text::line(line, units),
            amount: line.amount.unwrap_or(0),
        };
        Self {
            check,
            modifiers: own.map(modifier).collect(),
            replaced: Replaced::default(),
            is_direct: false,
            needs_dialog: false,
            first: None,
            maneuver: None,
            is_further_blow: false,
        }
    }

    pub(super) fn plain(check: RollCheck, lines: &[WorkingLine]) -> Self {
        Self::new(check, lines, &Units::default())
    }

    /// Brings a link on the sheet, which the game system rolls against `listed`, to our own level.
    pub(super) fn starting_from(mut self, listed: Option<i32>, key: &str) -> Self {
        let level = self.check.level;
        if let Some(amount) = listed.map(|listed| level - listed).filter(|amount| *amount != 0) {
            self.modifiers.insert(
                0,
                OwnModifier {
                    label: say!(key, level = level),
                    amount,
                },
            );
        }
        self
    }
}

impl HostRoll {
    pub(super) const fn rolled(&self) -> Rolled {
        Rolled {
            roll: self.roll,
            target: self.target,
        }
    }

    /// Our own lines of a roll's working, and then the modifiers that the game system really added.
    pub(super) fn working(&self, lines: &[WorkingLine], level: i32) -> Ruling<Vec<WorkingLine>> {
        let own: Vec<WorkingLine> = lines
            .iter()
            .filter(|line| line.key != crate::LineKey::Host)
            .cloned()
            .collect();
        let mut working = crate::Working::default();
        working.add_host(&self.modifiers)?;
        working.cap_by_host(level + own_total(&own), &self.modifiers);
        Ok([own, working.into_steps()].concat())
    }
}

impl Referee<'_> {
    /// What the game system would add to a roll.
    pub(super) fn host_modifiers(
        &self,
        by: &Fighter,
        check: &RollCheck,
        replaced: &Replaced,
        is_direct: bool,
    ) -> Vec<Modifier> {
        let roll = PlannedRoll {
            token: by.uuid().to_owned(),
            check: check.clone(),
            replaced: replaced.clone(),
            is_direct,
        };
        self.found(self.table.host_modifiers(&roll))
            .map(|all| all.to_vec())
            .unwrap_or_default()
    }

    /// What a roll would be against now, for the button that makes it.
    pub(super) fn foresee(
        &self,
        by: &Fighter,
        check: &RollCheck,
        lines: &[WorkingLine],
    ) -> Ruling<success::RollTarget> {
        let own = own_total(lines);
        let modifiers = self.host_modifiers(by, check, &Replaced::default(), false);
        Ok(success::roll_target(&success::ModifiedRoll {
            level: check.level + own,
            modifiers,
        })?)
    }
}
