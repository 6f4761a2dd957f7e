//! Hit locations: `Right Arm`, `Cráneo`, `Face, from behind`, `Midleg*`.

use super::{
    FromText,
    fold::{Words, look_up},
    read,
};
use crate::Cause;

choice! {
    /// A body part. A finer location, such as the jaw, counts as the part that it is on.
    #[allow(missing_docs, reason = "the names say it")]
    #[derive(Hash)]
    pub enum Part {
        Eye,
        Skull,
        Face,
        Neck,
        Torso,
        Abdomen,
        Vitals,
        Groin,
        Arm,
        Hand,
        Leg,
        Foot,
        Wing,
        Tail,
        Fin,
        Tentacle,
        Antenna,
    }

    /// A side of the body.
    #[allow(missing_docs, reason = "the names say it")]
    #[derive(Hash)]
    pub enum Side {
        Left,
        Right,
    }
}

worded!(Part: "part");

output! {
    /// What a hit location's name means.
    #[derive(Copy)]
    pub struct Location {
        /// The part.
        pub part: Part,
        /// The location's side, if the name gives one.
        pub side: Option<Side>,
    }
}

pub(super) const PARTS: &[(&str, Part)] = &[
    (
        "eye|eyes|auge|augen|oeil|yeux|ojo|ojos|olho|olhos|глаз|глаза",
        Part::Eye,
    ),
    (
        "skull|brain|schadel|gehirn|crane|cerveau|craneo|cerebro|cranio|череп|мозг",
        Part::Skull,
    ),
    (
        "face|jaw|nose|ear|ears|cheek|mouth|beak|snout|muzzle|gesicht|kiefer|nase|ohr|visage|machoire|nez|oreille|\
         cara|mandibula|nariz|oreja|rosto|maxilar|orelha|лицо|челюсть|нос|ухо",
        Part::Face,
    ),
    (
        "neck|necks|throat|nacken|hals|cou|cuello|pescoco|jugular|шея|шеи",
        Part::Neck,
    ),
    (
        "torso|chest|body|thorax|spine|rumpf|brust|korper|torse|poitrine|corps|pecho|cuerpo|tronco|peito|corpo|\
         торс|грудь|тело|туловище",
        Part::Torso,
    ),
    (
        "abdomen|belly|pelvis|bauch|unterleib|ventre|vientre|abdome|живот",
        Part::Abdomen,
    ),
    (
        "vitals|vital|heart|organe|organes|herz|coeur|vitales|corazon|vitais|coracao|жво|сердце|органы",
        Part::Vitals,
    ),
    ("groin|leiste|aine|ingle|virilha|пах", Part::Groin),
    (
        "arm|arms|forearm|forearms|elbow|shoulder|shoulders|pincer|pincers|arme|unterarm|oberarm|bras|brazo|brazos|\
         antebrazo|braco|bracos|antebraco|рука|руки|плечо|предплечье",
        Part::Arm,
    ),
    (
        "hand|hands|wrist|hande|mains|mano|manos|mao|maos|кисть|кисти",
        Part::Hand,
    ),
    (
        "leg|legs|foreleg|forelegs|hindleg|hindlegs|midleg|midlegs|thigh|thighs|knee|knees|shin|shins|bein|beine|\
         vorderlauf|hinterlauf|vorderbein|hinterbein|jambe|jambes|patte|pattes|pierna|piernas|pata|patas|perna|\
         pernas|нога|ноги|бедро|голень",
        Part::Leg,
    ),
    (
        "foot|feet|ankle|paw|paws|hoof|hooves|fuss|fusse|pied|pieds|pie|pies|pe|pes|ступня|ступни|стопа",
        Part::Foot,
    ),
    (
        "wing|wings|flugel|aile|ailes|ala|alas|asa|asas|крыло|крылья",
        Part::Wing,
    ),
    ("tail|tails|schwanz|queue|cola|cauda|rabo|хвост", Part::Tail),
    (
        "fin|fins|flipper|flippers|flosse|flossen|nageoire|nageoires|aleta|aletas|nadadeira|плавник",
        Part::Fin,
    ),
    (
        "tentacle|tentacles|tentakel|tentacule|tentacules|tentaculo|tentaculos|щупальце|щупальца",
        Part::Tentacle,
    ),
    (
        "antenna|antennae|antennas|feeler|feelers|fuhler|antenne|antennes|antena|antenas|усик|усики",
        Part::Antenna,
    ),
];

pub(super) const SIDES: &[(&str, Side)] = &[
    (
        "l|left|linker|linke|linkes|gauche|izq|izquierdo|izquierda|esq|esquerdo|esquerda|левая|левыи|левое",
        Side::Left,
    ),
    (
        "r|right|rechter|rechte|rechtes|droit|droite|derecho|derecha|dir|direito|direita|правая|правыи|правое",
        Side::Right,
    ),
];

pub(super) const FRENCH_HAND: &str = "main";
const NO_PART: &str = "swarm|large area|random|zufallig|aleatoire|aleatorio|случаиная";
const EXTREMITY: &str = "extremity|extremities|extremitat|extremite|extremidad|extremidade|конечность";
const HEAD: &str = "head|kopf|tete|cabeza|cabeca|голова";
const LIMB: &str = "limb";
const ON_ANY_PART: &str = "vein|vene|veine|vena|veia|вена|chinks|rustungslucke|fissures|grietas|fendas|щели";

impl FromText for Location {
    fn from_text(text: &str) -> Result<Self, Cause> {
        let words = Words::of(text);
        if words.is_empty() {
            return Err(Cause::Empty);
        } else if words.has(NO_PART) {
            return Err(Cause::NotAPart);
        } else if words.has("or|ou|oder|или") {
            return Err(Cause::AmbiguousPart);
        }
        // The French hand comes last, so that an English "Main Body" is a torso.
        let named = words
            .iter()
            .find_map(|word| look_up(word, PARTS))
            .or(words.has(FRENCH_HAND).then_some(Part::Hand));
        match named {
            Some(part) => Ok(Self {
                part,
                side: words.iter().find_map(|word| look_up(word, SIDES)),
            }),
            None if words.has_any(&[EXTREMITY, HEAD, LIMB, ON_ANY_PART]) => Err(Cause::AmbiguousPart),
            None => Err(Cause::Unreadable),
        }
    }
}

impl Part {
    /// The part that `name` means, if it can be read.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::read("", name).ok()
    }

    /// The part that `name` means. A name that cannot be read is refused as `field`.
    pub(crate) fn read(field: &str, name: &str) -> crate::Result<Self> {
        read(field, name).map(|location: Location| location.part)
    }

    /// The nearest part to a name that could be several, or is none.
    pub(crate) fn likeliest(name: &str) -> Self {
        let words = Words::of(name);
        [(EXTREMITY, Self::Hand), (HEAD, Self::Face), (LIMB, Self::Arm)]
            .into_iter()
            .find(|(names, _)| words.has(names))
            .map_or(Self::Torso, |(_, part)| part)
    }

    /// The usual penalty to hit it (B552).
    pub(crate) const fn penalty_to_hit(self) -> i32 {
        match self {
            Self::Eye => -9,
            Self::Skull => -7,
            Self::Face | Self::Neck => -5,
            Self::Hand | Self::Foot | Self::Fin | Self::Antenna => -4,
            Self::Vitals | Self::Groin | Self::Tail => -3,
            Self::Arm | Self::Leg | Self::Wing | Self::Tentacle => -2,
            Self::Abdomen => -1,
            Self::Torso => 0,
        }
    }
}
