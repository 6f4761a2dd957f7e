//! Every defense that one defender has against one attack, in one call.

use super::{Bobbing, Defender, Dodge, DodgeRules, Guard, GuardKind, IncomingAttack, Jump, Picks, TableRow};
use crate::{
    Error, Fault, LineKey, Modifier, Result, Working, WorkingLine, limits,
    success::{Outcome, chance_of},
    text::{Part, Skill},
    traits::{Listed, Trait, best_skill},
};

input! {
    /// A defender and an attack.
    pub struct DefenseQuery {
        /// The defender.
        pub defender: Defender,
        /// The defender's hit locations.
        pub locations: Vec<TableRow>,
        /// The attack.
        #[serde(default)]
        pub attack: IncomingAttack,
        /// What the defender chooses.
        #[serde(default)]
        pub picks: Picks,
        /// The switches.
        #[serde(default)]
        pub rules: DodgeRules,
        /// What the game system adds to a Dodge by itself.
        #[serde(default)]
        pub host_dodge: Vec<Modifier>,
        /// What it adds to a Parry or Block.
        #[serde(default)]
        pub host_guard: Vec<Modifier>,
    }
}

output! {
    /// A skill roll that may come before a Dodge.
    pub struct SkillCheck {
        /// The skill's name on the sheet, or `None` for DX.
        pub skill: Option<String>,
        /// The number to roll against.
        pub level: i32,
    }

    /// One defense.
    pub struct DefenseRow {
        /// The number to roll against.
        pub target: i32,
        /// The chance of that roll.
        pub chance: f64,
        /// The modifiers to it.
        pub modifiers: Vec<WorkingLine>,
        /// The modifiers for what was picked here, and the game system does not know. They count in any roll from its sheet.
        pub stance_modifiers: Vec<WorkingLine>,
        /// The modifiers for a shield.
        pub shield_modifiers: Vec<WorkingLine>,
        /// Why it is not allowed. It can still be forced.
        pub objections: Vec<WorkingLine>,
        /// The part of the body that a Dodge's location is.
        pub part: Option<Part>,
        /// Why that cannot be told. The row is then a plain Dodge.
        pub fault: Option<Fault>,
        /// The roll for an Acrobatic Dodge, if the defender can try one.
        pub acrobatic: Option<SkillCheck>,
        /// The roll for Jump!, if it would help.
        pub jump: Option<SkillCheck>,
        /// FP that it costs.
        pub fp_cost: i32,
        /// Whether it leaves the defender prone.
        pub drops: bool,
        /// Whether it begins a retreat, which takes a step back.
        pub steps_back: bool,
    }

    /// The allowed defense that is likeliest to work. A tie goes to the Dodge.
    #[derive(Copy)]
    pub struct BestDefense {
        /// Its place in `guards`, or `None` if it is the Dodge.
        pub guard: Option<usize>,
        /// The number to roll against.
        pub target: i32,
    }

    /// Every defense.
    pub struct DefenseOptions {
        /// A Dodge for each location given.
        pub dodges: Vec<DefenseRow>,
        /// A row for each Parry and Block given.
        pub guards: Vec<DefenseRow>,
        /// The best defense of each location, or `None` where none is allowed.
        pub best: Vec<Option<BestDefense>>,
        /// The place in `guards` of the best Parry that is allowed.
        pub best_parry: Option<usize>,
        /// The place in `guards` of the best Block that is allowed.
        pub best_block: Option<usize>,
        /// Why no Dodge is allowed, whatever the location.
        pub dodge_objections: Vec<WorkingLine>,
        /// Whether a retreat is allowed.
        pub can_retreat: bool,
        /// Whether dodge and drop is allowed.
        pub can_drop: bool,
        /// Whether the attack counts as in view.
        pub in_view: bool,
        /// The Defense Bonus of a shield that the sheet's scores turn out to hold already.
        pub shield_in_scores: i32,
    }
}

/// What every location's Dodge needs from the sheet's lists.
struct Training<'a> {
    lacks_neck: bool,
    bobbing_levels: i32,
    /// Whether the sheet has a skill that Bobbing & Weaving needs.
    can_bob: bool,
    acrobatics: Option<&'a Listed>,
    jumping: Option<&'a Listed>,
}

fn check_of(row: &Listed, bonus: i32) -> SkillCheck {
    SkillCheck {
        skill: Some(row.name.clone()),
        level: row.levels() + bonus,
    }
}

impl DefenseQuery {
    fn in_view(&self) -> bool {
        let IncomingAttack {
            bearing,
            on_map,
            unseen,
            ..
        } = self.attack;
        self.picks
            .in_view
            .unwrap_or(!unseen && self.defender.sees(bearing) && self.defender.sees(on_map.unwrap_or(bearing)))
    }

    /// A body of the GM's own making has a neck if its table does.
    fn lacks_neck(&self) -> bool {
        let has = |part: Part| {
            self.locations
                .iter()
                .any(|row| row.ruling.part_of(&row.name).is_ok_and(|own| own == part))
        };
        self.defender.has(Trait::NoNeck) || (has(Part::Torso) && !has(Part::Neck))
    }

    fn row(
        &self,
        guard: Option<&Guard>,
        level: i32,
        host: &[Modifier],
        picks: Picks,
        mut working: Working,
    ) -> Result<DefenseRow> {
        self.defender.modifiers(guard, self.attack, picks, &mut working);
        let objections = self.defender.objections(guard, self.attack);
        let guard = guard.map(|guard| guard.kind);
        working.add_host(host)?;
        working.cap_by_host(limits::level("level", level)?, host);
        let target = level + working.total();
        Ok(DefenseRow {
            target,
            chance: chance_of(target, Outcome::succeeded),
            objections: objections.into_steps(),
            part: None,
            fault: None,
            acrobatic: None,
            jump: None,
            fp_cost: self.defender.is_feverish(self.picks).into(),
            drops: self.defender.drops(guard, self.attack, self.picks),
            steps_back: self.picks.retreat && self.defender.can_step_back(self.attack),
            stance_modifiers: working.only(&[
                LineKey::Committed,
                LineKey::DefensiveAttack,
                LineKey::DeceptiveAttack,
                LineKey::OffBalance,
            ]),
            shield_modifiers: working.only(&[LineKey::Shield]),
            modifiers: working.into_steps(),
        })
    }

    fn acrobatic_check(&self, part: Part, training: &Training) -> Option<SkillCheck> {
        let jumping = training
            .jumping
            .filter(|_| self.rules.jump == Jump::Acrobatic && part.bears_weight());
        let jumping = jumping.map(|row| check_of(row, if part == Part::Foot { 2 } else { 0 }));
        training
            .acrobatics
            .map(|row| check_of(row, 0))
            .into_iter()
            .chain(jumping)
            .max_by_key(|check| check.level)
    }

    /// The picks as they apply to one part. A failed Acrobatic Dodge costs them all.
    fn picks_for(&self, part: Part, training: &Training) -> Picks {
        let (Some(true), Some(rolled_for)) = (self.picks.acrobatic, self.picks.acrobatic_part) else {
            return self.picks;
        };
        let level_for = |part| self.acrobatic_check(part, training).map(|check| check.level);
        Picks {
            acrobatic: (level_for(part) >= level_for(rolled_for)).then_some(true),
            ..self.picks
        }
    }

    /// Anyone can jump, at DX (B352).
    fn jump_check(&self, part: Part, training: &Training) -> Option<SkillCheck> {
        let helps =
            self.rules.jump == Jump::Roll && self.rules.extremity_bonus && part.bears_weight() && !self.picks.airborne;
        let trained = training.jumping.filter(|row| row.levels() >= self.defender.dx);
        helps.then(|| {
            trained.map_or(
                SkillCheck {
                    skill: None,
                    level: self.defender.dx,
                },
                |row| check_of(row, 0),
            )
        })
    }

    fn dodge_row(&self, location: &TableRow, training: &Training) -> Result<DefenseRow> {
        let Self {
            defender, picks, rules, ..
        } = self;
        let dodge = Dodge {
            base: defender.dodge,
            location: location.name.clone(),
            body_plan: defender.body_plan.clone(),
            no_neck: training.lacks_neck,
            encumbrance: defender.encumbrance,
            hindrance: defender.hindrance,
            airborne: picks.airborne,
            jumped: picks.jumped && rules.jump == Jump::Roll,
            in_view: self.in_view(),
            bobbing_levels: if training.can_bob { training.bobbing_levels } else { 0 },
            basic_speed: defender.basic_speed,
            ruling: location.ruling,
            rules: *rules,
        };
        dodge.check()?;
        let named = location.ruling.part_of(&location.name);
        let part = named.as_ref().copied().unwrap_or(Part::Torso);
        let mut working = Working::default();
        dodge.modifiers(part, &mut working);
        if training.bobbing_levels > 0 && !training.can_bob && rules.bobbing != Bobbing::Off {
            working.skip(LineKey::BobbingUntrained);
        }
        let mut row = self.row(
            None,
            defender.dodge,
            &self.host_dodge,
            self.picks_for(part, training),
            working,
        )?;
        if location.ruling.barred {
            row.objections.push(WorkingLine::new(LineKey::PartBarred));
        }
        Ok(DefenseRow {
            part: named.is_ok().then_some(part),
            fault: named.err().map(Error::into_fault),
            acrobatic: self
                .acrobatic_check(part, training)
                .filter(|_| !defender.spent.has_tumbled()),
            jump: self.jump_check(part, training),
            ..row
        })
    }
}

/// The likeliest of `rows` that is allowed. Of equals, the first wins.
fn likeliest<'a, Key>(rows: impl Iterator<Item = (Key, &'a DefenseRow)>) -> Option<(Key, &'a DefenseRow)> {
    rows.filter(|(_, row)| row.objections.is_empty())
        .min_by(|(_, one), (_, other)| other.chance.total_cmp(&one.chance))
}

/// The better of a Dodge and the likeliest guard, which comes with its place.
fn best_defense(dodge: &DefenseRow, guard: Option<(usize, &DefenseRow)>) -> Option<BestDefense> {
    let guard = guard.map(|(index, row)| (Some(index), row));
    likeliest(std::iter::once((None, dodge)).chain(guard)).map(|(guard, row)| BestDefense {
        guard,
        target: row.target,
    })
}

/// Works out every defense of one defender.
pub fn defense_options(query: &DefenseQuery) -> Result<DefenseOptions> {
    let defender = &query.defender;
    limits::whole_within("defender.shield", defender.shield, 0, limits::DEFENSE_MODIFIER)?;
    limits::whole_within("defender.halvedBy", defender.halved_by, 0, limits::LEVEL)?;
    limits::level("picks.modifier", query.picks.modifier)?;
    limits::at_most("locations", &query.locations, limits::LOCATIONS)?;
    let training = Training {
        lacks_neck: query.lacks_neck(),
        bobbing_levels: query.rules.bobbing.levels_on(&defender.skills),
        can_bob: Bobbing::is_trained(&defender.skills),
        acrobatics: best_skill(&defender.skills, Skill::Acrobatics),
        jumping: best_skill(&defender.skills, Skill::Jumping),
    };
    let mut dodges = Vec::new();
    let mut guards = Vec::new();
    for location in &query.locations {
        dodges.push(query.dodge_row(location, &training)?);
    }
    for guard in &defender.guards {
        let host = guard.host_modifiers.as_ref().unwrap_or(&query.host_guard);
        guards.push(query.row(Some(guard), guard.level, host, query.picks, Working::default())?);
    }
    let best_guard = |kind: GuardKind| {
        (0..guards.len())
            .filter(|&index| defender.guards[index].kind == kind && guards[index].objections.is_empty())
            .min_by_key(|&index| -guards[index].target)
    };
    let likeliest_guard = likeliest(guards.iter().enumerate());
    Ok(DefenseOptions {
        best: dodges
            .iter()
            .map(|dodge| best_defense(dodge, likeliest_guard))
            .collect(),
        best_parry: best_guard(GuardKind::Parry),
        best_block: best_guard(GuardKind::Block),
        dodge_objections: defender.objections(None, query.attack).into_steps(),
        dodges,
        guards,
        can_retreat: defender.can_step_back(query.attack),
        can_drop: defender.can_drop(query.attack),
        in_view: query.in_view(),
        shield_in_scores: defender.shield_in_scores(),
    })
}
