//! What has been done in an exchange.

use crate::{Result, limits, nouns::Status};

choice! {
    /// A step that answers an attack.
    #[derive(Hash)]
    pub enum ReplyStep {
        /// The roll for a random hit location.
        Location,
        /// The skill roll before an Acrobatic Dodge.
        Acrobatic,
        /// The skill roll before a jumping Dodge.
        Jump,
        /// A defense, or the choice to make none.
        Defense,
        /// A Roll with Blow, in place of a defense or after one that failed.
        RollWithBlow,
        /// A damage roll.
        Damage,
        /// One figure of a damage roll, applied to its victim.
        Injury,
    }
}

input! {
    /// The attack that opens an exchange.
    pub struct Opening {
        /// How many times it hits each target; 0 for a miss.
        pub hits: u32,
        /// Whether it was made at a spot, where it does damage even on a miss.
        #[serde(default)]
        pub at_spot: bool,
        /// Whether no defense is allowed, as against a critical hit.
        #[serde(default)]
        pub bars_defense: bool,
        /// The location that it strikes; by default the torso.
        #[serde(default)]
        pub location: Option<String>,
        /// Whether the location is rolled instead.
        #[serde(default)]
        pub random: bool,
        /// Whether it has been undone.
        #[serde(default)]
        pub undone: bool,
    }

    /// Someone who may be struck.
    pub struct Participant {
        /// The id by which replies name this one.
        pub id: String,
        /// The statuses that this one has now.
        #[serde(default)]
        pub statuses: Vec<Status>,
    }

    /// One step that someone has taken.
    pub struct Reply {
        /// The reply's id.
        pub id: String,
        /// When it was made, by its maker's clock.
        pub at: f64,
        /// The step that it answers.
        pub step: ReplyStep,
        /// The fighter whom it concerns. Damage that was rolled at nobody has none.
        #[serde(default)]
        pub target: Option<String>,
        /// For damage, the first of the attack's hits that it is for. For an injury, which figure of its damage roll.
        #[serde(default)]
        pub hit: u32,
        /// For damage, how many hits it is for; by default one.
        #[serde(default)]
        pub covers: u32,
        /// For damage, how many figures were rolled. They go to its hits in turn, as a hit's follow-up does.
        #[serde(default)]
        pub figures: u32,
        /// For an injury, the id of its damage roll.
        #[serde(default)]
        pub damage: Option<String>,
        /// For a defense, how many hits it avoids.
        #[serde(default)]
        pub avoids: u32,
        /// The location that it rolled or named.
        #[serde(default)]
        pub location: Option<String>,
        /// Whether whoever asks may not know how it came out.
        #[serde(default)]
        pub secret: bool,
        /// Whether it has been undone.
        #[serde(default)]
        pub undone: bool,
    }

    /// An attack with all that has followed from it.
    pub struct Thread {
        /// The attack.
        pub attack: Opening,
        /// Its targets, and anyone else who has answered it or been caught by it.
        pub fighters: Vec<Participant>,
        /// The replies, in any order.
        pub replies: Vec<Reply>,
    }
}

impl Participant {
    /// The dead, the unconscious and those in agony have no defense.
    pub(super) fn is_helpless(&self) -> bool {
        self.statuses
            .iter()
            .any(|&status| status.is_out() || status == Status::Agony)
    }
}

impl Reply {
    pub(super) fn hits_covered(&self) -> u32 {
        self.covers.max(1)
    }

    /// The attack's hit that one figure of this damage roll belongs to.
    pub(super) fn hit_of(&self, figure: u32) -> u32 {
        self.hit.saturating_add(figure % self.hits_covered())
    }
}

impl Thread {
    pub(super) fn check(&self) -> Result<()> {
        limits::within("attack.hits", self.attack.hits.into(), 0.0, limits::HITS.into())?;
        limits::at_most("fighters", &self.fighters, limits::HITS)?;
        limits::at_most("replies", &self.replies, limits::LIST)?;
        for reply in &self.replies {
            limits::within("replies.at", reply.at, f64::MIN, f64::MAX)?;
            limits::within("replies.figures", reply.figures.into(), 0.0, limits::HITS.into())?;
        }
        // One damage roll at nobody opens a step for each of its figures to every fighter.
        let for_one_hit = |reply: &Reply| reply.figures.div_ceil(reply.hits_covered());
        let for_each = self.attack.hits.max(1) * self.replies.iter().map(for_one_hit).fold(1, u32::max);
        limits::at_most("fighters", &self.fighters, limits::OPEN_STEPS / for_each)
    }
}
