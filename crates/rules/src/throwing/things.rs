//! What things weigh when no sheet says. The weights of common things are our own.

choice! {
    /// Something that is at hand on many a map. They are in the order of their weights.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum CommonThing { Rock, Bottle, Brick, Stool, Chair, Crate, Table, Barrel, Log, Boulder, Cart, Millstone }
}

impl CommonThing {
    pub(crate) const fn pounds(self) -> f64 {
        match self {
            Self::Rock => 1.0,
            Self::Bottle => 2.0,
            Self::Brick => 5.0,
            Self::Stool => 8.0,
            Self::Chair => 15.0,
            Self::Crate => 30.0,
            Self::Table => 60.0,
            Self::Barrel => 100.0,
            Self::Log => 200.0,
            Self::Boulder => 400.0,
            Self::Cart => 800.0,
            Self::Millstone => 2_000.0,
        }
    }
}

/// A living body has twice the cube root of its weight in HP (B558).
pub(crate) fn pounds_from_hp(hp: i32) -> f64 {
    (f64::from(hp.max(1)) / 2.0).powi(3)
}
