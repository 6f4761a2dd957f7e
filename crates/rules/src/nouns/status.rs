//! The states that a game system can mark on a token.

choice! {
    /// A state that a game system can mark on a token.
    #[derive(Hash, PartialOrd, Ord)]
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Status {
        Shock1,
        Shock2,
        Shock3,
        Shock4,
        Stunned,
        Prone,
        Unconscious,
        Reeling,
        Crippled,
        Dead,
        Bleeding,
        Pain1,
        Pain2,
        Pain3,
        Pain4,
        Pain6,
        Agony,
        MentallyStunned,
        Kneeling,
    }
}

impl Status {
    /// Whether someone in this state is out of the fight.
    pub(crate) const fn is_out(self) -> bool {
        matches!(self, Self::Dead | Self::Unconscious)
    }

    /// The status for so many points of shock, as far as one can show.
    pub(crate) const fn shock(points: i32) -> Option<Self> {
        match points {
            ..=0 => None,
            1 => Some(Self::Shock1),
            2 => Some(Self::Shock2),
            3 => Some(Self::Shock3),
            4.. => Some(Self::Shock4),
        }
    }
}

worded!(Status: "status");
