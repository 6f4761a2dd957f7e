//! The JavaScript boundary: one export for each rule, with plain data in and out.

mod reader;
pub mod referee;
mod refusal;

use heave_ho_rules::{
    Result, arete, attrition, dice, dodge, fight, figures, forms, hero, hit, injury, map, strength, success, text,
    throwing, traits, wounds,
};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::Serializer;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{reader::Reader, refusal::to_js_error};

/// Results are stored in Foundry's flags, so they must survive JSON.
const JSON: Serializer = Serializer::json_compatible();

fn answer<I: DeserializeOwned, O>(input: JsValue, rule: fn(&I) -> Result<O>) -> std::result::Result<O, JsValue> {
    I::deserialize(Reader(input))
        .and_then(|input| rule(&input))
        .map_err(to_js_error)
}

macro_rules! export {
    ($($(#[$doc:meta])* $js_name:ident = $module:ident::$rule:ident($input:ty) -> $output:ty;)*) => {$(
        $(#[$doc])*
        #[wasm_bindgen(js_name = $js_name)]
        pub fn $rule(input: Ts<$input>) -> std::result::Result<Ts<$output>, JsValue> {
            Ok(Ts::new_unchecked(answer(input.into(), $module::$rule)?.serialize(&JSON)?))
        }
    )*};
}

export! {
    /// Reads one field of a sheet.
    readText = text::read_text(text::TextQuery) -> text::Reading;
    /// Refuses any value of a form that the rules could not use.
    validate = forms::validate(forms::Forms) -> figures::Accepted;
    /// Lists the choices, defaults and bounds that forms offer.
    catalog = forms::catalog(forms::CatalogQuery) -> forms::Catalog;
    /// Turns a length of rest into hours.
    restLength = forms::rest_length(forms::RestForm) -> forms::RestLength;
    /// Adds up a success roll's modifiers.
    rollTarget = success::roll_target(success::ModifiedRoll) -> success::RollTarget;
    /// Judges a success roll.
    judge = success::judge(success::Rolled) -> success::Verdict;
    /// Measures from a thrower to a target.
    measure = map::measure(map::Line) -> map::Measurement;
    /// Judges what floor a spot is on.
    floorAt = map::floor_at(map::FloorQuery) -> map::Floor;
    /// Lays out a body whose token marks only its head.
    bodyPoints = map::body_points(map::LongBody) -> map::BodyPoints;
    /// Works out a token's range bands.
    bands = map::bands(map::BandsQuery) -> map::Bands;
    /// Follows the line to a target, for what is in its way.
    lineOfFire = map::line_of_fire(map::FireQuery) -> map::LineOfFire;
    /// Works out a throw's ranges and damage.
    planThrow = throwing::plan_throw(throwing::Throw) -> throwing::ThrowPlan;
    /// Works out every way to make one throw.
    throwOptions = throwing::throw_options(throwing::Situation) -> throwing::ThrowOptions;
    /// Finds the tokens within a radius of a point.
    blast = throwing::blast(throwing::BlastQuery) -> throwing::Blast;
    /// Works out Dodge for one hit location.
    dodge = dodge::dodge(dodge::Dodge) -> dodge::DodgeResult;
    /// Works out every defense of one defender.
    defenseOptions = dodge::defense_options(dodge::DefenseQuery) -> dodge::DefenseOptions;
    /// Finds the name that means the same location.
    findPlace = text::find_place(text::PlaceQuery) -> text::FoundPlace;
    /// Works out lift, damage and cost.
    strength = strength::strength(strength::StrengthQuery) -> strength::Strength;
    /// Works out ST and HP from a body's weight.
    physique = strength::physique(strength::PhysiqueQuery) -> strength::Physique;
    /// Works out the wound from a blow whose dice have been rolled.
    injury = injury::injury(injury::InjuryQuery) -> injury::Injury;
    /// Works out the chance of each Severity from a blow that hits.
    injuryOdds = injury::injury_odds(injury::InjuryQuery) -> injury::Odds;
    /// Works out how many hits put a target out, and who wins a duel, under each system.
    howManyHits = attrition::how_many_hits(attrition::HowManyQuery) -> attrition::HowMany;
    /// Looks up the penalty for a distance.
    rangePenalty = map::range_penalty(map::RangeQuery) -> map::RangePenalty;
    /// Judges whether a Grab that has been rolled still holds.
    heroGrab = hero::hero_grab(hero::RolledGrab) -> hero::GrabState;
    /// Adds up a character's PD.
    heroDefense = hero::hero_defense(hero::PlainDefenseQuery) -> hero::PlainDefense;
    /// Says what it costs to try a way out.
    heroActionCost = hero::hero_action_cost(hero::ActionQuery) -> hero::ActionPrice;
    /// Says whether a character is in hand to be thrown.
    heroGrip = hero::hero_grip(hero::GripQuery) -> hero::Grip;
    /// Says which dice a normal attack needs next, or else works out its knockback.
    heroStrike = hero::hero_strike(hero::HeroStrike) -> hero::StrikeProgress;
    /// Gives a fighter its figure in the combat tracker.
    areteInitiative = arete::arete_initiative(arete::InitiativeQuery) -> arete::Initiative;
    /// Judges whether the combat tracker follows Turn Sequence.
    areteOrder = arete::arete_order(arete::TrackerQuery) -> arete::TrackerOrder;
    /// Measures every injury system against linear damage.
    realism = attrition::realism(attrition::RealismQuery) -> attrition::Realism;
    /// Replays a body's records of wounds, rolls and care.
    condition = wounds::condition(wounds::History) -> wounds::Condition;
    /// Looks up lost HP or FP as a wound.
    woundFromPoints = wounds::wound_from_points(wounds::HpQuery) -> wounds::Conversion;
    /// Lists the penalties that statuses put on a roll.
    hindrances = fight::hindrances(fight::HindranceQuery) -> fight::Hindrances;
    /// Works out a rest.
    rest = fight::rest(fight::Rest) -> fight::Rested;
    /// Works out a Hero throw, from release to rest.
    heroThrow = hero::hero_throw(hero::HeroThrow) -> hero::HeroFlight;
    /// Works out a Hero character's mass, and its movement in inches.
    heroBody = hero::hero_body(hero::HeroSheet) -> hero::HeroBody;
    /// Works out the STUN and BODY that get through.
    heroDamage = hero::hero_damage(hero::HeroBlow) -> hero::HeroDamage;
    /// Works out a try at getting out of a throw.
    heroWayOut = hero::hero_way_out(hero::Attempt) -> hero::WayOutResult;
    /// Follows a throw's line across a scene.
    heroPath = hero::hero_path(hero::PathQuery) -> hero::HeroPath;
    /// Works a flight out from where it is.
    heroCourse = hero::hero_course(hero::CourseQuery) -> hero::HeroCourse;
    /// Turns a flight onto a new line.
    heroRedirect = hero::hero_redirect(hero::Redirection) -> hero::TurnedLine;
    /// Lists the ways out that are open to a thrown character.
    heroWaysOut = hero::hero_ways_out(hero::WaysQuery) -> hero::OpenWays;
    /// Works out what a way out that has been tried does to its flight.
    heroWayEffect = hero::hero_way_effect(hero::TriedWay) -> hero::WayEffect;
    /// Works out whether a hit for knockback is halved, and what that gives back.
    heroKnockback = hero::hero_knockback(hero::KnockbackHit) -> hero::KnockbackTerms;
    /// Works out which way knockback goes.
    heroKnockbackLine = hero::hero_knockback_line(hero::KnockbackLineQuery) -> hero::KnockbackLine;
    /// Works out what a wall can stand.
    heroWall = hero::hero_wall(hero::WallQuery) -> hero::MaterialRow;
    /// Gives the fixed figures of Hero throwing.
    heroTables = hero::hero_tables(hero::TablesQuery) -> hero::HeroTables;
    /// Works out an ARETE fighter's derived figures.
    areteFighter = arete::arete_fighter(arete::AreteFighter) -> arete::FighterFigures;
    /// Works out the numbers for an ARETE attack and its defense.
    areteExchange = arete::arete_exchange(arete::AreteExchange) -> arete::AreteExchangeResult;
    /// Works out every derived figure of a whole character.
    areteProfile = arete::arete_profile(arete::Warrior) -> arete::Profile;
    /// Works out a declared attack.
    areteAttack = arete::arete_attack(arete::AreteAttack) -> arete::AreteAttackPlan;
    /// Works out every defense of one defender.
    areteDefenses = arete::arete_defenses(arete::AreteDefenseQuery) -> arete::AreteDefenses;
    /// Finds where a hit really lands.
    areteStray = arete::arete_stray(arete::StrayQuery) -> arete::StrayedHit;
    /// Judges a contest.
    areteContest = arete::arete_contest(arete::ContestRolls) -> arete::ContestResult;
}

// The referee joins these by itself. They are exported for the worked examples, and for the comparison with GGA.
export! {
    /// Lists the traits on a sheet that the rules count.
    readTraits = traits::read_traits(traits::TraitQuery) -> traits::TraitList;
    /// Adds up a damage roll.
    totalDamage = dice::total_damage(dice::DamageRolled) -> dice::DamageTotal;
    /// Reads what a sheet implies about throwing.
    readArsenal = throwing::read_arsenal(throwing::ArsenalQuery) -> throwing::Arsenal;
    /// Works out the roll for fragments to hit one victim.
    fragmentAttack = throwing::fragment_attack(throwing::FragmentQuery) -> throwing::FragmentAttack;
    /// Finds a location on a body's own table.
    findLocation = dodge::find_location(dodge::LocationQuery) -> dodge::FoundLocation;
    /// Works out what to roll for a hit.
    hitDamage = hit::hit_damage(hit::Hit) -> hit::HitDamage;
    /// Says how many dice `injury` needs for a blow.
    injuryDice = injury::injury_dice(injury::InjuryQuery) -> injury::InjuryDice;
    /// Says what a roll that a wound called for does at once.
    resolveCheck = wounds::resolve_check(wounds::CheckRoll) -> wounds::CheckResult;
    /// Works out the HP that a blow costs.
    hpInjury = injury::hp_injury(injury::InjuryQuery) -> injury::HpInjury;
    /// Works out what a loss of HP does at once.
    lossEffects = fight::loss_effects(fight::LossQuery) -> fight::LossEffects;
    /// Lists what a fighter owes now.
    owed = fight::owed(fight::Plight) -> fight::Owed;
    /// Says which table a critical roll leads to.
    critical = fight::critical(fight::CriticalQuery) -> fight::CriticalResult;
}

/// Works out 14 chances for each ST and, within it, each DR. It alone returns a typed array, for speed.
#[wasm_bindgen(js_name = injuryGrid)]
pub fn injury_grid(input: Ts<injury::GridQuery>) -> std::result::Result<Vec<f64>, JsValue> {
    answer(input.into(), injury::injury_grid)
}

/// The referee makes many small strings, and this allocator is both quicker and smaller than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
