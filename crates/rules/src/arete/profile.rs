//! Every derived figure of a character, and what is against the rules in its build.

use super::{
    Action, AreteWeapon, HoldKind, Limb, USUAL_SCORE, Warrior, defense, fighter,
    methods::{METHODS, aimed_part},
    warrior::bare_name,
};
use crate::{
    LineKey, Result, Working, WorkingLine,
    text::{
        Part,
        names::{ACROBATICS, DODGE, KARATE},
    },
};

/// These skills take the Full modifier for natural encumbrance, as Acrobatics does.
const FULL_SKILLS: &str = "climbing|flight";
/// These skills take the Half modifier.
const HALF_SKILLS: &str = "dancing|jumping|stealth|sports";
/// The article makes Dodge Easy and Karate and Bow Average, and bases Running, which is Hard, on DX.
/// Each figure is the level that one point buys, less DX.
const REPRICED: [(&str, i32); 4] = [(DODGE, 0), (KARATE, -1), ("bow", -1), ("running", -2)];

choice! {
    /// What a derived figure is. Its words are in the language file, under `derived`.
    #[allow(missing_docs, reason = "the language file says it")]
    pub enum FigureKey {
        TurnSequence,
        ExtraActions,
        BattleSkill,
        Unarmed,
        Dodge,
        RollWithBlow,
        Movement,
        Move,
        Half,
        Full,
        Cost,
        Pools,
        Dx,
        Skill,
        Repriced,
        OffHandCost,
        Senses,
        Will,
        DangerSense,
        CombatVision,
        CombatHearing,
        BodyLanguage,
    }
}

output! {
    /// One figure.
    pub struct Derived {
        /// The figure's key in the language file.
        pub key: FigureKey,
        /// The weapon or skill that it is for.
        pub name: String,
        /// The figure.
        pub value: f64,
        /// Whether it is a modifier, to show with its sign.
        pub is_modifier: bool,
        /// Whether it is a number to roll against.
        pub rolls: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }

    /// A character under ARETE.
    pub struct Profile {
        /// The character's figures.
        pub figures: Vec<Derived>,
        /// What is assumed about it, against the rules, or wrong with it now.
        pub warnings: Vec<WorkingLine>,
        /// The character's weight, with all that it carries.
        pub weight_lb: f64,
        /// Turn Sequence, with Battle Skill in the fourth decimal to break a tie.
        pub initiative: f64,
        /// The most extra actions that it may take.
        pub extra_actions: i32,
        /// The places in `weapons` of those that are not its own limbs.
        pub arms: Vec<u32>,
        /// The names of the unarmed methods.
        pub methods: Vec<&'static str>,
        /// For each of `methods`, the part that it is aimed at, where its name says so.
        pub aimed_parts: Vec<Option<Part>>,
        /// For each of `weapons`, the method that it stands for if it is a limb.
        pub weapon_methods: Vec<Option<&'static str>>,
        /// The warning that it has changed an All-Out option after acting on it.
        pub change_of_mind: Option<WorkingLine>,
        /// The warning of how much damage breaks its wrist, while that is in a lock.
        pub wrist_limit: Option<WorkingLine>,
    }
}

#[derive(Default)]
struct Figures(Vec<Derived>);

impl Figures {
    fn add(&mut self, key: FigureKey, name: &str, rolls: bool, work: impl Fn(&mut Working) -> i32) {
        let mut working = Working::default();
        let value = work(&mut working).into();
        self.0.push(Derived {
            key,
            name: name.to_owned(),
            value,
            is_modifier: matches!(key, FigureKey::Half | FigureKey::Full),
            rolls,
            steps: working.into_steps(),
        });
    }

    /// A figure that is the sum of two others.
    fn sum(&mut self, key: FigureKey, name: &str, rolls: bool, base: i32, change: i32) {
        self.add(key, name, rolls, |working| {
            working
                .note(LineKey::BaseAndChange)
                .number("base", base)
                .signed("change", change);
            base + change
        });
    }
}

/// Levels above what one point buys, for a physical skill in the third edition: 1, 2, 4 and 8 points, and then each 8.
const fn levels_for(points: i32) -> i32 {
    match points {
        ..=1 => 0,
        2..=3 => 1,
        4..=7 => 2,
        _ => 2 + points / 8,
    }
}

fn add_body(own: &Warrior, figures: &mut Figures) {
    let load = own.load(&mut Working::default());
    figures.add(FigureKey::Move, "", false, |working| own.load(working).basic_move);
    for (key, value) in [
        (FigureKey::Half, load.half),
        (FigureKey::Full, load.full),
        (FigureKey::Cost, load.cost),
    ] {
        figures.add(key, "", false, |working| {
            working.note(LineKey::FromMove).number("move", load.basic_move);
            value
        });
    }
    figures.add(FigureKey::Pools, "", false, |working| {
        working.note(LineKey::PoolsFromHt);
        own.ht
    });
    figures.sum(FigureKey::Dx, "", true, own.dx, load.half);
    for row in own.skills.iter().filter(|row| row.level.is_some()) {
        let name = bare_name(row);
        if name.is_any(&[ACROBATICS, FULL_SKILLS, HALF_SKILLS]) {
            figures.sum(
                FigureKey::Skill,
                &row.name,
                true,
                row.levels(),
                if name.is(HALF_SKILLS) { load.half } else { load.full },
            );
        }
        if let Some((points, (_, first))) = row.points.zip(REPRICED.iter().find(|(phrases, _)| name.is(phrases))) {
            figures.sum(
                FigureKey::Repriced,
                &row.name,
                false,
                own.dx,
                first + levels_for(points.min(9_999)),
            );
        }
    }
    if own.off_hand_training > 0 {
        figures.sum(FigureKey::OffHandCost, "", false, 0, 2 * own.off_hand_training);
    }
}

fn add_senses(own: &Warrior, figures: &mut Figures) {
    let senses = own.senses.unwrap_or(USUAL_SCORE);
    let vision = own.sense("acute vision");
    figures.sum(FigureKey::Senses, "", true, USUAL_SCORE, senses - USUAL_SCORE);
    figures.sum(
        FigureKey::Will,
        "",
        true,
        own.will.unwrap_or(USUAL_SCORE),
        own.trait_levels("strong will") - own.trait_levels("weak will"),
    );
    figures.sum(FigureKey::DangerSense, "", true, senses, own.trait_levels("alertness"));
    for (key, sense) in [
        (FigureKey::CombatVision, vision),
        (FigureKey::CombatHearing, own.sense("acute hearing")),
    ] {
        figures.add(key, "", true, |working| {
            let tactics = own.tactics(working);
            working
                .note(LineKey::CombatSense)
                .number("tactics", tactics)
                .number("sense", sense);
            (tactics + sense).div_euclid(2)
        });
    }
    if let Some(level) = own.skill("body language") {
        figures.sum(FigureKey::BodyLanguage, "", true, level, (vision - own.iq).max(0));
    }
}

fn wrist_limit(own: &Warrior) -> Option<WorkingLine> {
    own.held.iter().any(|hold| hold.kind == HoldKind::WristLock).then(|| {
        let mut step = WorkingLine::new(LineKey::WristBreaks);
        step.number("most", own.ht / 3);
        step
    })
}

fn warnings(own: &Warrior) -> Vec<WorkingLine> {
    let mut working = Working::default();
    let basic_move = own.load(&mut Working::default()).basic_move;
    own.body_pounds(&mut working);
    own.tactics(&mut working);
    if basic_move > 9 && !own.predator {
        working.note(LineKey::TooLight).number("move", basic_move);
    }
    if (own.hp, own.fp) != (own.ht, own.ht) {
        working
            .note(LineKey::PoolsDiffer)
            .number("ht", own.ht)
            .number("hp", own.hp)
            .number("fp", own.fp);
    }
    let points: i32 = own
        .skills
        .iter()
        .filter_map(|row| row.points)
        .map(|points| points.clamp(0, 9_999))
        .sum();
    if let Some(age) = own.age.filter(|age| points > 4 * age) {
        working
            .note(LineKey::TooSkilled)
            .number("points", points)
            .number("most", 4 * age);
    }
    for (name, family, _) in METHODS {
        let Some(row) = own.row(name) else { continue };
        let (skill, _) = own.unarmed_skill(family);
        if row.levels() > skill {
            working
                .note(LineKey::TechniqueCapped)
                .text("name", &row.name)
                .number("skill", skill);
        }
    }
    let mut steps = working.into_steps();
    steps.extend(wrist_limit(own));
    steps.extend(own.helplessness().map(WorkingLine::new));
    steps.extend(own.change_of_mind());
    steps
}

/// Works out every derived figure of a character.
pub fn arete_profile(own: &Warrior) -> Result<Profile> {
    own.check()?;
    let mut figures = Figures::default();
    let mut working = Working::default();
    let sequence = own.turn_sequence(&mut working);
    figures.0.push(Derived {
        key: FigureKey::TurnSequence,
        name: String::new(),
        value: sequence,
        is_modifier: false,
        rolls: false,
        steps: working.into_steps(),
    });
    figures.add(FigureKey::ExtraActions, "", false, |working| {
        working.note(LineKey::ExtraFromSpeed).number("speed", own.speed);
        fighter::extra_actions(own.speed)
    });
    let arms = own.weapons.iter().zip(0..).filter(|(weapon, _)| !weapon.is_natural());
    for (weapon, _) in arms.clone() {
        let name = if weapon.mode.is_empty() {
            weapon.name.clone()
        } else {
            format!("{}, {}", weapon.name, weapon.mode)
        };
        figures.add(FigureKey::BattleSkill, &name, false, |working| {
            own.battle_skill(weapon.level, weapon.ranged, working)
        });
    }
    for known in defense::known_defenses(own)
        .into_iter()
        .filter(|known| known.name.is_empty())
    {
        let key = match (known.action, known.limb) {
            (Action::Dodge, _) => FigureKey::Dodge,
            (Action::RollWithBlow, _) => FigureKey::RollWithBlow,
            (_, Limb::Hand) => FigureKey::Unarmed,
            _ => continue,
        };
        figures.0.push(Derived {
            key,
            name: known.name,
            value: known.level.into(),
            is_modifier: false,
            rolls: false,
            steps: known.basis.into_steps(),
        });
    }
    figures.add(FigureKey::Movement, "", false, |working| {
        own.battle_skill(own.dx, false, working) + own.load(working).full
    });
    add_body(own, &mut figures);
    add_senses(own, &mut figures);
    let best = own.battle_skill(
        own.best_skill(false).max(own.best_skill(true)),
        false,
        &mut Working::default(),
    );
    Ok(Profile {
        figures: figures.0,
        warnings: warnings(own),
        weight_lb: own.pounds(&mut Working::default()),
        initiative: sequence + f64::from(best.clamp(0, 99)) / 1e4,
        extra_actions: fighter::extra_actions(own.speed),
        arms: arms.map(|(_, index)| index).collect(),
        methods: METHODS.iter().map(|&(name, ..)| name).collect(),
        aimed_parts: METHODS
            .iter()
            .map(|&(name, family, _)| aimed_part(name, family))
            .collect(),
        weapon_methods: own.weapons.iter().map(AreteWeapon::method).collect(),
        change_of_mind: own.change_of_mind(),
        wrist_limit: wrist_limit(own),
    })
}
