//! The fixed figures: what walls are made of, what there is to throw, and what a wind-up costs.

use super::{METRES_PER_INCH, Solid, YARDS_PER_INCH, defense::ARMOR_POWERS, strike::MOST_DICE};
use crate::{Result, shapes::choice_named};

/// A Long-Range Throw changes the thrower's DCV by this much, until it is let go.
const WIND_UP_DCV: i32 = -5;

/// An impact strikes the whole body, so sectional armor counts if it covers the chest.
const IMPACT_LOCATION: i32 = 10;

choice! {
    /// What a wall or a handhold is made of.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Material {
        Glass,
        InnerDoor,
        InnerWall,
        Wood,
        Brick,
        FireDoor,
        Concrete,
        Reinforced,
        Armored,
        Vault,
        LampPost,
        SmallTree,
        LargeTree,
        Boulder,
    }

    /// A common thing to throw.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum HeroObject {
        Baseball,
        Football,
        Javelin,
        Brick,
        Manhole,
        Motorcycle,
        Safe,
        Car,
        Bus,
    }
}

input! {
    /// The question that the tables answer. It has no fields.
    #[derive(Copy)]
    pub struct TablesQuery {}

    /// What the GM has said of a wall, or of all the walls of a scene.
    #[derive(Default)]
    #[serde(default)]
    pub struct MadeOf {
        /// The name of a material. One that is not in the table is passed over.
        pub material: Option<String>,
        /// DEF, in place of the material's.
        pub def: Option<i32>,
        /// BODY, in place of the material's.
        pub body: Option<i32>,
    }

    /// A wall on a scene.
    #[derive(Default)]
    #[serde(default)]
    pub struct WallQuery {
        /// What is said of this wall.
        pub own: MadeOf,
        /// What is said of the scene's walls.
        pub scene: MadeOf,
    }
}

output! {
    /// A material, and what it can stand.
    #[derive(Copy)]
    pub struct MaterialRow {
        /// The material.
        pub material: Material,
        /// The material's DEF and BODY.
        pub solid: Solid,
    }

    /// A common thing to throw, and its figures.
    #[derive(Copy)]
    pub struct ObjectRow {
        /// The thing.
        pub object: HeroObject,
        /// The thing's mass.
        pub mass_kg: f64,
        /// Whether it is made to fly, and so is both aerodynamic and balanced.
        pub flies: bool,
        /// The thing's DEF and BODY.
        pub solid: Solid,
    }

    /// The fixed figures of Hero throwing.
    pub struct HeroTables {
        /// Every material.
        pub materials: Vec<MaterialRow>,
        /// Every common thing to throw.
        pub objects: Vec<ObjectRow>,
        /// The change to DCV while winding up for a Long-Range Throw.
        pub wind_up_dcv: i32,
        /// The hit location whose armor counts against an impact.
        pub impact_location: i32,
        /// The metres in an inch.
        pub metres_per_inch: f64,
        /// The yards of the map in an inch.
        pub yards_per_inch: f64,
        /// The most dice that an attack for knockback may have.
        pub most_strike_dice: u32,
        /// The ids of the powers that add to PD.
        pub armor_powers: Vec<&'static str>,
        /// The figures of someone who has no sheet.
        pub normal_human: NormalHuman,
    }

    /// The figures of a normal human.
    #[allow(missing_docs, reason = "named as on a sheet")]
    pub struct NormalHuman {
        pub str: i32,
        pub dex: i32,
        pub con: i32,
        pub ocv: i32,
        pub dcv: i32,
        pub pd: i32,
        pub body: i32,
        pub stun: i32,
        pub mass_kg: f64,
    }
}

pub(super) const NORMAL_HUMAN: NormalHuman = NormalHuman {
    str: 10,
    dex: 10,
    con: 10,
    ocv: 3,
    dcv: 3,
    pd: 2,
    body: 10,
    stun: 20,
    mass_kg: 100.0,
};

const fn material(material: Material, def: i32, body: i32) -> MaterialRow {
    MaterialRow {
        material,
        solid: Solid { def, body },
    }
}

const fn object(object: HeroObject, mass_kg: f64, flies: bool, def: i32, body: i32) -> ObjectRow {
    ObjectRow {
        object,
        mass_kg,
        flies,
        solid: Solid { def, body },
    }
}

/// A wall of which nothing is said is brick.
const BRICK: MaterialRow = material(Material::Brick, 5, 3);

/// The figures after the vault door's are recalled, so the GM can overrule any.
const MATERIALS: [MaterialRow; 14] = [
    material(Material::Glass, 1, 1),
    material(Material::InnerDoor, 2, 3),
    material(Material::InnerWall, 3, 3),
    material(Material::Wood, 4, 3),
    BRICK,
    material(Material::FireDoor, 5, 5),
    material(Material::Concrete, 6, 5),
    material(Material::Reinforced, 8, 5),
    material(Material::Armored, 13, 7),
    material(Material::Vault, 16, 9),
    material(Material::LampPost, 5, 3),
    material(Material::SmallTree, 4, 5),
    material(Material::LargeTree, 5, 11),
    material(Material::Boulder, 5, 13),
];

/// Most of these figures are estimates.
const OBJECTS: [ObjectRow; 9] = [
    object(HeroObject::Baseball, 0.15, true, 1, 1),
    object(HeroObject::Football, 0.41, true, 1, 1),
    object(HeroObject::Javelin, 0.8, true, 3, 2),
    object(HeroObject::Brick, 2.0, false, 5, 1),
    object(HeroObject::Manhole, 50.0, false, 9, 5),
    object(HeroObject::Motorcycle, 200.0, false, 3, 11),
    object(HeroObject::Safe, 300.0, false, 10, 9),
    object(HeroObject::Car, 1500.0, false, 3, 14),
    object(HeroObject::Bus, 12_000.0, false, 4, 17),
];

impl MadeOf {
    fn is_blank(&self) -> bool {
        self.material.is_none() && self.def.is_none() && self.body.is_none()
    }

    fn row(&self) -> Option<MaterialRow> {
        let material: Material = choice_named(self.material.as_deref()?)?;
        MATERIALS.into_iter().find(|row| row.material == material)
    }
}

/// Gives the fixed figures of Hero throwing.
pub fn hero_tables(_: &TablesQuery) -> Result<HeroTables> {
    Ok(HeroTables {
        materials: MATERIALS.to_vec(),
        objects: OBJECTS.to_vec(),
        wind_up_dcv: WIND_UP_DCV,
        impact_location: IMPACT_LOCATION,
        metres_per_inch: METRES_PER_INCH,
        yards_per_inch: YARDS_PER_INCH,
        most_strike_dice: MOST_DICE,
        armor_powers: ARMOR_POWERS.to_vec(),
        normal_human: NORMAL_HUMAN,
    })
}

/// Works out what a wall can stand. One of which anything is said takes at most its material from the scene.
pub fn hero_wall(wall: &WallQuery) -> Result<MaterialRow> {
    let said = if wall.own.is_blank() { &wall.scene } else { &wall.own };
    let row = said.row().or_else(|| wall.scene.row()).unwrap_or(BRICK);
    Ok(material(
        row.material,
        said.def.unwrap_or(row.solid.def),
        said.body.unwrap_or(row.solid.body),
    ))
}
