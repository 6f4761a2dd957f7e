//! No trait that bears on a fight is dropped in silence.

use heave_ho_rules::traits::{Listed, Occasion, left_to_gm, read_traits};
use serde_json::json;

use crate::input;

fn row(name: &str) -> Listed {
    let (name, notes) = name.split_once(" // ").unwrap_or((name, ""));
    input(json!({"name": name, "notes": notes}))
}

#[test]
fn the_common_traits_that_the_rules_can_judge_are_counted() {
    let names = "360° Vision|Ambidexterity|Combat Reflexes|Damage Resistance 2 // Tough Skin|Diffuse|Extra Arm 2|\
        Extra Legs (4 legs)|Extra-Flexible Long|Fit|Fragile (Unnatural)|Hard to Kill 2|Hard to Subdue 1|High Pain Threshold|\
        Homogenous|Injury Reduction 2|Injury Tolerance (Unliving)|No Blood|No Brain|No Eyes|No Head|No Neck|No Vitals|\
        Not Subject to Fatigue|Peripheral Vision|Quadruped|Rapid Healing|Recovery|Regeneration // Slow|Skinny|\
        Supernatural Durability|Unhealing (Total)|Unkillable 1|Unliving|Unnatural|Vulnerability (Fire x2)";
    for name in names.split('|') {
        let found = read_traits(&input(json!({"traits": [row(name)]}))).unwrap();
        assert!(found.wounds.len() + found.defenses.len() > 0, "{name}");
    }
}

#[test]
fn the_others_are_named_where_they_would_matter() {
    let occasions = [
        (
            Occasion::Attack,
            "Bad Grip 1|Bad Sight|Berserk|Blindness|Higher Purpose (Slay undead)|Luck|One Eye|Pacifism: Cannot Harm Innocents",
        ),
        (
            Occasion::MeleeAttack,
            "Born Biter 2|Constriction Attack|Engulf|Horizontal|Infectious Attack|Leech 1|Unholy Touch|Vampiric Bite",
        ),
        (Occasion::AttackInDarkness, "Ooze Senses|Vibration Sense"),
        (Occasion::Defense, "Danger Sense|Invisibility|Obscure 5"),
        (Occasion::DefenseInFlight, "Aerial|Flight (Winged)"),
        (
            Occasion::DefenseAgainstHold,
            "Flexibility|Invertebrate|Slime|Slippery 3",
        ),
        (
            Occasion::Injury,
            "Acid|Damage Resistance 5 // Limited (Fire)|Fragile (Brittle)|Magic Resistance 2|Three Eyes|Two Hearts|Unkillable 2 // Achilles' Heel|Weakness (Sunlight)",
        ),
        (
            Occasion::InjuryToLimb,
            "Extra Arm 2|Extra Legs|No Legs (Slithers)|Slithers|Vermiform",
        ),
        (
            Occasion::InternalInjury,
            "Cast-Iron Stomach|Cold-Blooded|Doesn't Breathe|Immunity to Metabolic Hazards|Resistant to Poison|Temperature Tolerance 2",
        ),
        (
            Occasion::Healing,
            "Dependency (Mana)|Regeneration // Only on stone; Slow|Regrowth|Unhealing (Partial)",
        ),
    ];
    for (occasion, names) in occasions {
        for listed in names.split('|').map(row) {
            let rows = [
                row("Appearance"),
                row("Damage Resistance 2"),
                listed.clone(),
                listed.clone(),
            ];
            assert_eq!(left_to_gm(&rows, &[occasion]), [listed.name]);
        }
    }
    assert_eq!(
        left_to_gm(&[row("Night Vision 5"), row("Regrowth")], &[Occasion::Attack]),
        [""; 0]
    );
}
