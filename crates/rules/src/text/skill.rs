//! The names of the skills that the rules look for on a sheet.

use super::{
    FromText,
    fold::Words,
    names::{ACROBATICS, DODGE, TACTICS},
};
use crate::Cause;

choice! {
    /// A skill that the rules use.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Skill {
        Throwing,
        ThrowingArt,
        ThrownWeapon,
        SpearThrower,
        Sling,
        Bolas,
        Lasso,
        Net,
        Dropping,
        Jumping,
        Acrobatics,
        Tactics,
        Dodge,
    }

    /// A specialty of Thrown Weapon.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum Specialty {
        Spear,
        AxeMace,
        Knife,
        Dart,
        Harpoon,
        Shuriken,
        Stick,
        Disc,
    }
}

output! {
    /// What a skill's name means.
    #[derive(Copy)]
    pub struct SkillName {
        /// The skill.
        pub skill: Skill,
        /// The skill's specialty, if it has one that the rules know.
        pub specialty: Option<Specialty>,
    }
}

const SKILLS: [(&str, Skill); 13] = [
    (
        "throwing|arremesso|lanzar|lanzamiento|lancer|werfen|метание",
        Skill::Throwing,
    ),
    (
        "throwing art|arte do arremesso|arte de arremesso|arte de lanzar|art du lancer|wurfkunst|искусство метания",
        Skill::ThrowingArt,
    ),
    (
        "thrown weapon|thrown weapons|arma de arremesso|armas de arremesso|arma arrojadiza|armas arrojadizas|\
         arme de jet|armes de jet|wurfwaffe|wurfwaffen|метание оружия|метательное оружие",
        Skill::ThrownWeapon,
    ),
    (
        "spear thrower|arremessador de lanca|lanzador de lanzas|lanzadardos|propulseur|speerschleuder|копьеметалка",
        Skill::SpearThrower,
    ),
    ("sling|funda|honda|fronde|schleuder|праща", Skill::Sling),
    ("bolas|bola|boleadeira|boleadeiras|boleadoras|болас|бола", Skill::Bolas),
    ("lasso|laco|lazo|лассо|аркан", Skill::Lasso),
    ("net|rede|red|filet|netz|сеть", Skill::Net),
    (
        "dropping|lancamento|dejar caer|largage|abwerfen|сбрасывание",
        Skill::Dropping,
    ),
    ("jumping|salto|saltar|saut|springen|прыжки", Skill::Jumping),
    (ACROBATICS, Skill::Acrobatics),
    (TACTICS, Skill::Tactics),
    (DODGE, Skill::Dodge),
];

/// Words for each specialty, and for the weapons that it covers.
const SPECIALTIES: [(&str, Specialty); 8] = [
    ("harpoon|arpao|arpon|harpon|harpune|гарпун", Specialty::Harpoon),
    ("shuriken|shurikens|сюрикен", Specialty::Shuriken),
    (
        "spear|javelin|pilum|lanca|azagaia|lanza|jabalina|lance|javelot|speer|wurfspeer|копье|сулица",
        Specialty::Spear,
    ),
    (
        "axe|mace|hatchet|tomahawk|hammer|machado|machadinha|maca|hacha|maza|hache|hachette|masse|axt|wurfaxt|beil|\
         keule|топор|топорик|булава",
        Specialty::AxeMace,
    ),
    (
        "knife|dagger|sai|stake|faca|adaga|cuchillo|daga|couteau|dague|messer|wurfmesser|dolch|нож|кинжал",
        Specialty::Knife,
    ),
    ("dart|plumbata|dardo|dard|flechette|wurfpfeil|дротик", Specialty::Dart),
    (
        "stick|boomerang|bastao|bumerangue|palo|baton|stock|bumerang|палка|бумеранг",
        Specialty::Stick,
    ),
    ("disc|disk|discus|chakram|disco|disque|diskus|диск", Specialty::Disc),
];

impl Specialty {
    /// The specialty that a specialty's or a weapon's name points to.
    pub(crate) fn named_in(words: &Words) -> Option<Self> {
        SPECIALTIES
            .iter()
            .find(|(names, _)| words.has(names))
            .map(|&(_, specialty)| specialty)
    }
}

impl FromText for SkillName {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let (name, detail) = text.split_once(['(', ':', '[']).unwrap_or((text, ""));
        let name_words = Words::of(name);
        let detail_words = Words::of(detail);
        if name.trim_end().ends_with('!') || name_words.is("sport|sports|esporte|esportes|deporte|deportes|спорт")
        {
            return Err(Cause::OpenSkill);
        }
        let Some(&(_, skill)) = SKILLS.iter().find(|(names, _)| name_words.is(names)) else {
            return Err(if name_words.is_empty() {
                Cause::Empty
            } else {
                Cause::OtherSkill
            });
        };
        if skill != Skill::ThrownWeapon {
            return Ok(Self { skill, specialty: None });
        }
        if detail.contains('@') || detail_words.has("any|or|ou|o|oder|или|qualquer|cualquiera|любое") {
            return Err(Cause::OpenSpecialty);
        }
        Ok(Self {
            skill,
            specialty: Specialty::named_in(&detail_words),
        })
    }
}
