//! Throwing: the Basic Set's rules (B355-357), and T Bone's "Throw like you mean it".

mod arsenal;
mod damage;
mod distance;
mod effort;
mod evidence;
mod fragments;
mod fuse;
mod mixes;
mod object;
mod options;
mod plan;
mod rapid_fire;
mod skill;
mod spot;
mod things;
mod to_hit;
mod weapon;

pub(crate) use arsenal::is_tired;
pub use arsenal::{Arsenal, ArsenalQuery, KnownSport, read_arsenal};
pub use damage::DamageBasis;
pub use distance::{Distance, DistanceRoll, throw_distance};
pub use effort::{Effort, EffortResult, EffortRoll, resolve_effort};
pub use fragments::{FragmentAttack, FragmentQuery, fragment_attack};
pub(crate) use fuse::{LONGEST_FUSE, fuse_in};
pub use mixes::Mix;
pub use options::{Situation, ThrowOptions, ThrowRow, throw_options};
pub use plan::{Missile, Throw, ThrowPlan, ThrowRules, plan_throw};
pub use skill::{Arc, SkillDistance, SkillLevel, Sport, Technique};
pub use spot::{
    Blast, BlastQuery, Caught, Landing, Miss, MissedRoll, ScatterDirection, SpotThrow, ThrowLanding, blast, land_throw,
    scatter,
};
pub use things::CommonThing;
pub(crate) use things::pounds_from_hp;
pub use to_hit::{Aiming, AttackResult, AttackRoll, resolve_attack};
pub use weapon::{SheetWeapon, Weapon};
