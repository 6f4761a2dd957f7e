//! An average human: the figures and the hit locations (B552) of someone whose sheet lacks them.

output! {
    /// One of a human's hit locations.
    pub struct HumanLocation {
        /// Its English name, which is also its id.
        pub name: &'static str,
        /// The penalty to hit it.
        pub penalty: i32,
        /// The totals of 3d that hit it at random.
        pub roll: &'static str,
    }

    /// A human's figures.
    #[allow(missing_docs, reason = "named as on a sheet")]
    pub struct HumanFigures {
        pub st: i32,
        pub dx: i32,
        pub iq: i32,
        pub ht: i32,
        pub will: i32,
        pub hp: i32,
        pub max_hp: i32,
        pub fp: i32,
        pub max_fp: i32,
        pub basic_move: i32,
        pub basic_speed: f64,
        pub dodge: i32,
        pub encumbrance: i32,
        pub size: i32,
    }
}

/// Someone who has spent no points, and is unhurt and unladen.
pub const AVERAGE_HUMAN: HumanFigures = HumanFigures {
    st: 10,
    dx: 10,
    iq: 10,
    ht: 10,
    will: 10,
    hp: 10,
    max_hp: 10,
    fp: 10,
    max_fp: 10,
    basic_move: 5,
    basic_speed: 5.0,
    dodge: 8,
    encumbrance: 0,
    size: 0,
};

const fn location(name: &'static str, penalty: i32, roll: &'static str) -> HumanLocation {
    HumanLocation { name, penalty, roll }
}

/// In the order of the table for a random hit.
pub const HUMAN_LOCATIONS: [HumanLocation; 13] = [
    location("Eye", -9, ""),
    location("Skull", -7, "3-4"),
    location("Face", -5, "5"),
    location("Right Leg", -2, "6-7"),
    location("Right Arm", -2, "8"),
    location("Torso", 0, "9-10"),
    location("Groin", -3, "11"),
    location("Left Arm", -2, "12"),
    location("Left Leg", -2, "13-14"),
    location("Hand", -4, "15"),
    location("Foot", -4, "16"),
    location("Neck", -5, "17-18"),
    location("Vitals", -3, ""),
];
