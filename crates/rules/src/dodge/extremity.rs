//! Dodge for one hit location: T Bone's rule and its variants.

use super::{Bobbing, Mobility, Ruling, body::is_neckless};
use crate::{LineKey, Result, Working, WorkingLine, limits, shapes, text::Part};

choice! {
    /// The form of Jump! in use.
    #[derive(Default)]
    pub enum Jump {
        /// Jump! is not in use.
        #[default]
        Off,
        /// A Jumping roll makes legs and feet mobile.
        Roll,
        /// Jumping replaces Acrobatics in an Acrobatic Dodge of the legs or feet.
        Acrobatic,
    }
}

input! {
    /// The switches of the dodging rules.
    #[derive(Copy, PartialEq, serde::Serialize)]
    pub struct DodgeRules {
        /// +1 for a mobile extremity. The next two build on it.
        #[serde(default = "shapes::on")]
        pub extremity_bonus: bool,
        /// Such a part takes half the penalty for encumbrance and other losses of mobility.
        #[serde(default)]
        pub halve_penalty: bool,
        /// Another +1 for a hand, an antenna or a free foot.
        #[serde(default)]
        pub extreme_extremities: bool,
        /// +1 for the face and eyes, against an attack that they can see.
        #[serde(default)]
        pub flinch: bool,
        /// The form of Jump!.
        #[serde(default)]
        pub jump: Jump,
        /// The form of Bobbing & Weaving.
        #[serde(default)]
        pub bobbing: Bobbing,
    }

    /// A Dodge of one part of the body.
    pub struct Dodge {
        /// Dodge before encumbrance.
        pub base: i32,
        /// The hit location.
        pub location: String,
        /// The body plan; by default a humanoid's.
        #[serde(default)]
        pub body_plan: String,
        /// Whether the body has no neck, whatever its plan.
        #[serde(default)]
        pub no_neck: bool,
        /// Encumbrance, 0 to 4.
        #[serde(default)]
        pub encumbrance: i32,
        /// Any other loss of mobility, as a positive number.
        #[serde(default)]
        pub hindrance: i32,
        /// Whether the defender is off the ground.
        #[serde(default)]
        pub airborne: bool,
        /// Whether a Jumping roll for Jump! has succeeded.
        #[serde(default)]
        pub jumped: bool,
        /// Whether the attack comes from the defender's field of vision. It decides Flinch only.
        #[serde(default = "shapes::on")]
        pub in_view: bool,
        /// Levels of Bobbing & Weaving.
        #[serde(default)]
        pub bobbing_levels: i32,
        /// Basic Speed, for the form of Bobbing & Weaving that adds to DX.
        #[serde(default)]
        pub basic_speed: f64,
        /// What the GM has ruled about the part.
        #[serde(default)]
        pub ruling: Ruling,
        /// The switches.
        #[serde(default)]
        pub rules: DodgeRules,
    }
}

impl Default for DodgeRules {
    fn default() -> Self {
        Self {
            extremity_bonus: true,
            halve_penalty: false,
            extreme_extremities: false,
            flinch: false,
            jump: Jump::Off,
            bobbing: Bobbing::Off,
        }
    }
}

output! {
    /// Dodge for one part of the body.
    pub struct DodgeResult {
        /// The number to roll against.
        pub dodge: i32,
        /// Whether the GM has ruled that the part cannot dodge.
        pub barred: bool,
        /// The working.
        pub steps: Vec<WorkingLine>,
    }
}

impl Dodge {
    pub(super) fn check(&self) -> Result<()> {
        limits::whole_within("base", self.base, 0, limits::LEVEL)?;
        limits::encumbrance("encumbrance", self.encumbrance)?;
        limits::whole_within("hindrance", self.hindrance, 0, limits::DEFENSE_MODIFIER)?;
        limits::whole_within(
            "ruling.penalty",
            self.ruling.penalty.unwrap_or(0),
            0,
            limits::DEFENSE_MODIFIER,
        )?;
        limits::whole_within("bobbingLevels", self.bobbing_levels, 0, 4)?;
        limits::within("basicSpeed", self.basic_speed, 0.0, limits::LEVEL.into()).map(drop)
    }

    fn mobility(&self, part: Part, working: &mut Working) -> Mobility {
        if !self.rules.extremity_bonus {
            return Mobility::Fixed;
        }
        let has_neck = !self.no_neck && !is_neckless(&self.body_plan);
        let natural = part.mobility(
            has_neck,
            self.airborne || (self.jumped && self.rules.jump == Jump::Roll),
        );
        match self.ruling.mobility.map_or(natural, Ok) {
            Ok(Mobility::Fixed) => working.skip(LineKey::NotMobile),
            Err(why) => working.skip(why),
            Ok(mobility) => {
                working.modify(LineKey::Mobile, 1).text("location", &self.location);
                return mobility;
            }
        };
        Mobility::Fixed
    }

    /// Adds every modifier but encumbrance itself, which a sheet's Dodge already has.
    pub(super) fn modifiers(&self, part: Part, working: &mut Working) {
        let mobility = self.mobility(part, working);
        if mobility == Mobility::Extreme && self.rules.extreme_extremities {
            working.modify(LineKey::Extreme, 1);
        }
        // A penalty that the GM has ruled for the part replaces the body's, and is never halved.
        let mut whole = self.encumbrance;
        if let Some(own) = self.ruling.penalty {
            working.add(LineKey::PartHindered, -own);
        } else {
            working.add(LineKey::Hindered, -self.hindrance);
            whole += self.hindrance;
        }
        if mobility > Mobility::Fixed && self.rules.halve_penalty && whole > 0 {
            working
                .modify(LineKey::PenaltyHalved, whole - whole / 2)
                .signed("penalty", -whole);
        }
        if self.rules.flinch && self.ruling.has_eyes.unwrap_or(matches!(part, Part::Face | Part::Eye)) {
            if self.in_view {
                working.modify(LineKey::Flinch, 1)
            } else {
                working.skip(LineKey::FlinchUnseen)
            };
        }
        if part.is_head() || matches!(part, Part::Arm | Part::Hand) {
            self.rules.bobbing.apply(self.bobbing_levels, self.basic_speed, working);
        }
        if self.jumped && self.rules.jump == Jump::Acrobatic && part.bears_weight() {
            working.modify(LineKey::Acrobatic, 2);
        }
    }
}

/// Works out Dodge for one hit location.
///
/// ```
/// # use heave_ho_rules::dodge::dodge;
/// let arm = r#"{"base": 9, "location": "Right Arm", "encumbrance": 4, "rules": {"halvePenalty": true}}"#;
/// assert_eq!(dodge(&serde_json::from_str(arm)?)?.dodge, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn dodge(query: &Dodge) -> Result<DodgeResult> {
    query.check()?;
    let part = query.ruling.part_of(&query.location)?;
    let mut working = Working::default();
    working.note(LineKey::BaseDodge).number("dodge", query.base);
    working.add(LineKey::Encumbrance, -query.encumbrance);
    query.modifiers(part, &mut working);
    Ok(DodgeResult {
        dodge: (query.base + working.total()).max(1),
        barred: query.ruling.barred,
        steps: working.into_steps(),
    })
}
