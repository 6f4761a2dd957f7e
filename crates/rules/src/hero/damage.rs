//! Normal damage against a character's defenses.

use super::round_taken;
use crate::{LineKey, Result, Working, WorkingLine, limits, rounding};

input! {
    /// Normal damage: dice that have been rolled, or STUN and BODY that have already been taken.
    #[derive(Default, serde::Serialize)]
    #[serde(default)]
    pub struct HeroBlow {
        /// What each die shows.
        pub faces: Vec<i32>,
        /// Whether the last is a half die.
        pub half_die: bool,
        /// STUN besides the dice.
        pub stun: i32,
        /// BODY besides the dice.
        pub body: i32,
        /// Total PD.
        pub defense: i32,
        /// Damage Reduction.
        pub reduction_percent: f64,
        /// Whether it is halved after defenses, as by rolling with it or an attack for knockback.
        pub halved: bool,
        /// CON, if the victim can be Stunned.
        pub con: Option<i32>,
        /// Further Damage Reductions. They add up, as in the Hero system, but to no more than all of the damage.
        pub reductions: Vec<f64>,
        /// Damage Negation. Each class takes away the first die that is left, as in the Hero system.
        pub negation: i32,
        /// The Hero Designer option of each Vulnerability that applies, such as `TWICESTUN`.
        pub vulnerabilities: Vec<String>,
        /// Whether the victim is Knocked Out already, which doubles the STUN before defenses.
        pub knocked_out: bool,
        /// The STUN that the victim has before the blow, if it can be Knocked Out.
        pub stun_left: Option<i32>,
        /// Those parts of `defense` that wear away.
        pub ablatives: Vec<Ablative>,
    }

    /// A defense that grows less sure each time that it is exceeded.
    #[derive(serde::Serialize)]
    pub struct Ablative {
        /// The game system's id for it.
        pub id: String,
        /// Its name.
        pub name: String,
        /// Its PD.
        pub defense: i32,
        /// Whether STUN can exceed it too, and not only BODY.
        pub counts_stun: bool,
    }
}

output! {
    /// Damage taken.
    pub struct HeroDamage {
        /// STUN.
        pub stun: i32,
        /// BODY.
        pub body: i32,
        /// STUN that halving saved.
        pub stun_saved: i32,
        /// BODY that halving saved.
        pub body_saved: i32,
        /// Whether the STUN is more than CON. Nobody is both Stunned and Knocked Out.
        pub stuns: bool,
        /// Whether it takes the last of the victim's STUN.
        pub knocks_out: bool,
        /// The ids of the Ablative defenses that it exceeds.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub ablated: Vec<String>,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

/// Returns the STUN and BODY of the dice that Damage Negation leaves.
fn count_dice(blow: &HeroBlow, working: &mut Working) -> Result<(i32, i32)> {
    limits::at_most("faces", &blow.faces, limits::DICE.unsigned_abs())?;
    for &face in &blow.faces {
        limits::face("faces", face)?;
    }
    let negation = limits::points_or_zero("negation", blow.negation)?;
    if negation > 0 {
        working.note(LineKey::DamageNegation).number("dice", negation);
    }
    let negated = negation.unsigned_abs() as usize;
    let (whole, half) = match blow.faces.split_last() {
        Some((last, others)) if blow.half_die => (others, Some(*last)),
        _ => (blow.faces.as_slice(), None),
    };
    let mut stun = 0;
    let mut body = 0;
    for &face in whole.iter().skip(negated) {
        stun += face;
        body += i32::from(face > 1) + i32::from(face == 6);
    }
    if let Some(face) = half.filter(|_| negated <= whole.len()) {
        stun += (face + 1) / 2;
        body += i32::from(face > 3);
    }
    Ok((stun, body))
}

/// Returns what Vulnerabilities multiply STUN and BODY by. One without a known option is the usual ×1½ STUN.
fn vulnerability(options: &[String]) -> Result<(f64, f64)> {
    limits::at_most("vulnerabilities", options, limits::HERO_ADJUSTMENTS)?;
    let mut stun = 1.0;
    let mut body = 1.0;
    for option in options {
        let (more_stun, more_body) = match option.as_str() {
            "TWICESTUN" => (1.0, 0.0),
            "HALFBODY" => (0.0, 0.5),
            "TWICEBODY" => (0.0, 1.0),
            "HALFEFFECT" => (0.5, 0.5),
            "TWICEEFFECT" => (1.0, 1.0),
            _ => (0.5, 0.0),
        };
        stun += more_stun;
        body += more_body;
    }
    Ok((stun, body))
}

fn total_reduction(blow: &HeroBlow) -> Result<f64> {
    limits::at_most("reductions", &blow.reductions, limits::HERO_ADJUSTMENTS)?;
    let mut total = limits::within("reductionPercent", blow.reduction_percent, 0.0, 100.0)?;
    for &percent in &blow.reductions {
        total += limits::within("reductions", percent, 0.0, 100.0)?;
    }
    Ok(total.min(100.0))
}

/// The weakest Ablative defense meets a blow first, and each later one meets what is left.
fn ablate(ablatives: &[Ablative], mut stun: i32, mut body: i32, working: &mut Working) -> Result<Vec<String>> {
    limits::at_most("ablatives", ablatives, limits::HERO_ADJUSTMENTS)?;
    let mut in_order: Vec<&Ablative> = ablatives.iter().collect();
    in_order.sort_by_key(|own| (own.defense, !own.counts_stun));
    let mut ablated = Vec::new();
    for own in in_order {
        let defense = limits::points_or_zero("ablatives.defense", own.defense)?;
        if body > defense || (own.counts_stun && stun > defense) {
            working.note(LineKey::Ablated).text("name", &own.name);
            ablated.push(own.id.clone());
        }
        (stun, body) = ((stun - defense).max(0), (body - defense).max(0));
    }
    Ok(ablated)
}

/// Works out the STUN and BODY that get through.
pub fn hero_damage(blow: &HeroBlow) -> Result<HeroDamage> {
    let mut working = Working::default();
    let mut stun = limits::points_or_zero("stun", blow.stun)?;
    let mut body = limits::points_or_zero("body", blow.body)?;
    let (dice_stun, dice_body) = count_dice(blow, &mut working)?;
    stun += dice_stun;
    body += dice_body;
    if blow.knocked_out {
        working.note(LineKey::KnockedOutDoubles).number("stun", stun);
        stun *= 2;
    }
    let (stun_times, body_times) = vulnerability(&blow.vulnerabilities)?;
    if !blow.vulnerabilities.is_empty() {
        working
            .note(LineKey::HeroVulnerability)
            .number("stun", stun_times)
            .number("body", body_times);
        stun = rounding::down(f64::from(stun) * stun_times);
        body = rounding::down(f64::from(body) * body_times);
    }
    let defense = limits::points_or_zero("defense", blow.defense)?;
    let reduction = total_reduction(blow)?;
    working
        .note(LineKey::NormalDamage)
        .number("stun", stun)
        .number("body", body)
        .number("defense", defense)
        .number("percent", reduction);
    let ablated = ablate(&blow.ablatives, stun, body, &mut working)?;
    let through = |rolled: i32| round_taken(f64::from((rolled - defense).max(0)) * (1.0 - reduction / 100.0));
    let body = through(body);
    let stun = through(stun).max(body);
    let divisor = if blow.halved { 2 } else { 1 };
    if blow.halved {
        working
            .note(LineKey::HalvedAfterDefenses)
            .number("stun", stun)
            .number("body", body);
    }
    let stun_taken = stun / divisor;
    let stun_left = blow.stun_left.filter(|_| !blow.knocked_out).unwrap_or(0);
    limits::whole_within("stunLeft", stun_left, -1_000_000, 1_000_000)?;
    let knocks_out = stun_left > 0 && stun_taken >= stun_left;
    Ok(HeroDamage {
        stun: stun_taken,
        body: body / divisor,
        stun_saved: stun - stun_taken,
        body_saved: body - body / divisor,
        stuns: !blow.knocked_out && !knocks_out && blow.con.is_some_and(|con| stun_taken > con),
        knocks_out,
        ablated,
        steps: working.into_steps(),
    })
}
