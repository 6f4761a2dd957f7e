//! What a loss of HP does at once, and the rolls that it calls for (B419-421).

use crate::{
    LineKey, Result, Working, WorkingLine, limits,
    nouns::Status,
    text::Part,
    traits::Trait,
    wounds::{Constitution, Due, FATAL_MULTIPLE, Patient},
};

choice! {
    /// How bad one loss of HP is.
    #[derive(PartialOrd, Ord)]
    pub enum LossGrade {
        /// Nothing is lost.
        None,
        /// Up to half of the body's HP.
        Minor,
        /// More than half of the body's HP.
        Major,
        /// It puts a limb, an extremity or an eye out of use, which is a major wound too.
        Crippling,
        /// It cuts such a part off, or ruins it.
        Severing,
        /// It kills outright.
        Fatal,
    }

    /// When a mook drops without a roll.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum MookLimit {
        AnyInjury,
        MajorWound,
        ZeroHp,
    }
}

input! {
    /// The HP that one hit took.
    pub struct Loss {
        /// The id that its rolls answer to.
        #[serde(default)]
        pub id: String,
        /// The part that was hit.
        pub part: Part,
        /// The HP lost.
        pub points: i32,
        /// The HP that it left.
        pub left: i32,
        /// Yards of knockback.
        #[serde(default)]
        pub knockback: i32,
        /// Whether the injury was twice what cripples the part, before it was capped.
        #[serde(default)]
        pub is_twice_crippling: bool,
    }

    /// A body and a new loss.
    pub struct LossQuery {
        /// The body.
        pub patient: Patient,
        /// The loss.
        pub loss: Loss,
        /// The HP that other hits have taken since its last turn, which add to the shock.
        #[serde(default)]
        pub earlier: i32,
        /// When it drops, if it is a mook.
        #[serde(default)]
        pub mook: Option<MookLimit>,
    }
}

output! {
    /// What a loss does at once.
    pub struct LossEffects {
        /// How bad it is.
        pub grade: LossGrade,
        /// The statuses that it turns on.
        pub statuses: Vec<Status>,
        /// Whether a mook drops, and so makes no roll.
        pub drops: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl LossGrade {
    pub(crate) const fn cripples(self) -> bool {
        matches!(self, Self::Crippling | Self::Severing)
    }
}

/// Shock from `points` of injury: one for each, or for each tenth of a body of 20 HP or more.
fn shock(points: i32, body: &Constitution) -> Option<Status> {
    let felt = points / (body.hp / 10).max(1);
    Status::shock(felt.saturating_mul(body.shock_factor()))
}

impl Loss {
    pub(super) fn check(&self) -> Result<()> {
        limits::whole_within("points", self.points, 0, i32::MAX)?;
        limits::whole_within("knockback", self.knockback, 0, i32::MAX).map(drop)
    }

    fn cripples(&self, body: &Constitution) -> bool {
        let is_immune = body.traits.has(Trait::Diffuse) || (body.is_durable && self.left >= 0);
        let limit = self.part.crippled_above(body.hp);
        !is_immune && limit.is_some_and(|limit| self.points > limit)
    }

    /// With Supernatural Durability it takes one blow that destroys the body (B89; recalled).
    fn kills(&self, body: &Constitution) -> bool {
        let depth = if body.is_durable { -self.points } else { self.left };
        body.multiples_below_zero(depth) >= body.fatal_multiple()
    }

    pub(crate) fn grade(&self, body: &Constitution) -> LossGrade {
        if self.points == 0 {
            LossGrade::None
        } else if self.kills(body) {
            LossGrade::Fatal
        } else if self.cripples(body) && self.is_twice_crippling {
            LossGrade::Severing
        } else if self.cripples(body) {
            LossGrade::Crippling
        } else if self.points > body.hp / 2 {
            LossGrade::Major
        } else {
            LossGrade::Minor
        }
    }

    /// The id that its roll against death at one multiple of HP answers.
    fn id_at(&self, multiple: i32) -> String {
        format!("{}~x{multiple}", self.id)
    }

    /// By how many points it passed the multiple of HP that called for a roll against death.
    pub(crate) fn points_past(&self, due: &Due, patient: &Patient) -> i32 {
        let multiple = (1..=FATAL_MULTIPLE).find(|multiple| self.id_at(*multiple) == due.to);
        self.left
            .saturating_neg()
            .saturating_sub(multiple.unwrap_or(1).saturating_mul(patient.hp.max(1)))
    }

    /// Its rolls, in the order to make them. Each multiple of HP that it passes has a roll against death.
    pub(crate) fn rolls(&self, body: &Constitution) -> Vec<Due> {
        let grade = self.grade(body);
        let mut rolls = Vec::new();
        if !body.is_deathless() && !body.traits.has(Trait::Unnatural) {
            let passed = body.multiples_below_zero(self.left.saturating_add(self.points));
            let reached = body.multiples_below_zero(self.left).min(FATAL_MULTIPLE);
            for multiple in passed.saturating_add(1)..=reached {
                rolls.push(Due::death_at(&self.id_at(multiple), 0, body));
            }
        }
        if !body.is_durable {
            let is_shocked = shock(self.points, body).is_some();
            let is_major = grade >= LossGrade::Major;
            rolls.extend(Due::knockdown(&self.id, self.part, is_major, is_shocked, 0, body));
        }
        if self.knockback > 0 {
            rolls.push(Due::balance(&self.id, self.knockback, body));
        }
        rolls
    }
}

/// Works out what a loss of HP does at once.
pub fn loss_effects(query: &LossQuery) -> Result<LossEffects> {
    let LossQuery { patient, loss, .. } = query;
    patient.check()?;
    loss.check().map_err(|error| error.inside("loss"))?;
    let earlier = limits::whole_within("earlier", query.earlier, 0, i32::MAX)?;
    let body = Constitution::of(patient);
    let grade = loss.grade(&body);
    let drops = match query.mook {
        _ if grade == LossGrade::None || grade == LossGrade::Fatal => false,
        Some(MookLimit::AnyInjury) => true,
        Some(MookLimit::MajorWound) => grade >= LossGrade::Major || loss.left <= 0,
        Some(MookLimit::ZeroHp) => loss.left <= 0,
        None => false,
    };
    let mut working = Working::default();
    working
        .note(LineKey::HpLeft)
        .number("left", loss.left)
        .number("hp", patient.hp);
    let mut statuses = Vec::new();
    if grade.cripples() {
        statuses.push(Status::Crippled);
    }
    let loses_footing = grade.cripples() && loss.part.bears_weight() && !body.traits.has(Trait::ExtraLegs);
    if grade == LossGrade::Fatal || drops || loses_footing {
        statuses.push(Status::Prone);
    }
    match grade {
        LossGrade::None => {}
        LossGrade::Fatal => statuses.push(Status::Dead),
        _ if drops => statuses.push(Status::Unconscious),
        _ => statuses.extend(shock(loss.points.saturating_add(earlier), &body)),
    }
    Ok(LossEffects {
        grade,
        statuses,
        drops,
        steps: working.into_steps(),
    })
}
