//! The spellings of the skills and traits that more than one rule looks for. They are folded, and separated by `|`.

pub(crate) const ACROBATICS: &str =
    "acrobatics|acrobacia|acrobacias|acrobatie|acrobaties|acrobatik|akrobatik|акробатика";
pub(crate) const BOXING: &str = "boxing|boxen|boxe|boxeo|бокс";
pub(crate) const BRAWLING: &str = "brawling|raufen|bagarre|pelea|briga|драка";
pub(crate) const DODGE: &str = "dodge|esquiva|esquivar|esquive|ausweichen|уклонение";
pub(crate) const JUDO: &str = "judo|дзюдо";
pub(crate) const KARATE: &str = "karate|carate|карате|каратэ";
pub(crate) const PRESSURE_POINTS: &str = "pressure points|atemi";
pub(crate) const TACTICS: &str = "tactics|tatica|taticas|tactica|tacticas|tactique|taktik|тактика";
pub(crate) const WRESTLING: &str = "wrestling|sumo wrestling|ringen|lutte|lucha|борьба";

pub(crate) const COMBAT_REFLEXES: &str =
    "combat reflexes|kampfreflexe|reflexes de combat|reflejos de combate|reflexos em combate|боевые рефлексы";

pub(crate) const BARE_HANDS: &str = "punch|unarmed|natural|naturliche|naturales|naturais|naturelles|soco|punetazo|\
    poing|faust|faustschlag|кулак";
pub(crate) const CLAWS: &str = "claw|claws|talon|talons|garra|garras|griffe|griffes|klaue|klauen|krallen|когти";
/// The other parts of a body that it strikes with.
pub(crate) const BODY_WEAPONS: &str = "kick|bite|teeth|fang|fangs|beak|hoof|hooves|horn|horns|antlers|tusk|tusks|\
    mandibles|pincer|pincers|striker|sting|stinger|tail|wing|tentacle|tentacles|pseudopod|butt|headbutt|slam|trample|\
    touch|chute|mordida|presas|cascos|chifres|patada|mordisco|morsure|crocs|sabots|tritt|biss|hufe|укус|пинок";
