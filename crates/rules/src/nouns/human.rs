//! The hit locations of someone whose sheet lists none (B552).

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
}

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
