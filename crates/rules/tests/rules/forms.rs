//! What the forms are offered, and what they may save.

use heave_ho_rules::{
    Cause,
    forms::{CatalogQuery, catalog, rest_length, validate},
};
use serde_json::{Value, json};

use crate::input;

fn offered() -> Value {
    serde_json::to_value(catalog(&CatalogQuery {}).unwrap()).unwrap()
}

#[test]
fn every_messy_solution_has_basic_hp_and_conditional_injury() {
    let offered = offered();
    let solutions = offered["messySolutions"].as_array().unwrap();
    assert_eq!(
        solutions[0]["strength"],
        json!({"scale": "kyos", "hpScale": "basic", "table": "basic"})
    );
    for solution in solutions {
        assert_eq!(solution["strength"]["hpScale"], "basic");
        assert_eq!(solution["wounds"], json!({"enabled": true, "system": "conditional"}));
    }
}

#[test]
fn the_catalog_has_the_usual_figures_and_the_scale_of_severity() {
    let offered = offered();
    let human = &offered["averageHuman"];
    assert_eq!(
        [&human["st"], &human["iq"], &human["basicMove"], &human["dodge"]],
        [10, 10, 5, 8]
    );
    assert_eq!(
        offered["areteFigures"],
        json!({"senses": 10, "will": 10, "pd": 0, "offHandTraining": 0})
    );
    assert_eq!(offered["severity"], json!({"unhurt": -7, "lightest": -6, "worst": 6}));
}

#[test]
fn a_rest_is_limited_by_its_length_whatever_its_unit() {
    let hours = |amount: f64, unit| rest_length(&input(json!({"amount": amount, "unit": unit}))).map(|own| own.hours);
    let lengths = [hours(30.0, "minutes"), hours(3.0, "hours"), hours(2.0, "days")];
    assert_eq!(lengths.map(Result::unwrap), [0.5, 3.0, 48.0]);
    let too_many = heave_ho_rules::limits::POINTS + 1.0;
    assert!(hours(too_many, "minutes").is_ok());
    assert_eq!(hours(too_many, "days").unwrap_err().code, Cause::TooLarge);
    assert_eq!(hours(-1.0, "hours").unwrap_err().code, Cause::TooSmall);
}

#[test]
fn sports_need_their_own_names_to_be_saved_but_not_to_be_imported() {
    let fault = |form: &str, sports: &Value| {
        validate(&input(json!({form: {"sports": sports}})))
            .err()
            .map(|error| error.code)
    };
    let twins = json!([{"skill": "Caber"}, {"skill": "Caber"}, {"skill": ""}]);
    assert_eq!(fault("worldRules", &twins), Some(Cause::Duplicate));
    assert_eq!(fault("importedRules", &twins), None);
    assert_eq!(fault("importedRules", &json!([{"toHit": 1}])), Some(Cause::TooLarge));
}
