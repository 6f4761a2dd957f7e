//! The JavaScript boundary: one export for each rule, with plain data in and out.

mod reader;
mod refusal;

use heave_ho_rules::{
    Result, arete, attrition, dice, dodge, exchange, fight, figures, forms, hero, hit, injury, map, statuses, strength,
    success, text, throwing, traits, wounds,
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
    /// Reads all of a damage line besides its first dice and type.
    readRiders = dice::read_riders(dice::DamageLine) -> dice::Riders;
    /// Lists the traits on a sheet that the rules count.
    readTraits = traits::read_traits(traits::TraitQuery) -> traits::TraitList;
    /// Refuses any figure of a character that the rules could not use.
    checkFigures = figures::check_figures(figures::Figures) -> figures::Accepted;
    /// Refuses any value of a form that the rules could not use.
    validate = forms::validate(forms::Forms) -> figures::Accepted;
    /// Lists the choices, defaults and bounds that forms offer.
    catalog = forms::catalog(forms::CatalogQuery) -> forms::Catalog;
    /// Adds up a damage roll.
    totalDamage = dice::total_damage(dice::DamageRolled) -> dice::DamageTotal;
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
    /// How far a throw for distance goes.
    throwDistance = throwing::throw_distance(throwing::DistanceRoll) -> throwing::Distance;
    /// Works out a throw's ranges and damage.
    planThrow = throwing::plan_throw(throwing::Throw) -> throwing::ThrowPlan;
    /// Works out every way to make one throw.
    throwOptions = throwing::throw_options(throwing::Situation) -> throwing::ThrowOptions;
    /// Reads what a sheet implies about throwing.
    readArsenal = throwing::read_arsenal(throwing::ArsenalQuery) -> throwing::Arsenal;
    /// Says what an Extra Effort roll gives and costs.
    resolveEffort = throwing::resolve_effort(success::Rolled) -> throwing::EffortResult;
    /// Judges an attack roll.
    resolveAttack = throwing::resolve_attack(throwing::AttackRoll) -> throwing::AttackResult;
    /// Finds where a throw that missed its spot lands.
    scatter = throwing::scatter(throwing::Miss) -> throwing::Landing;
    /// Finds where a throw at a spot lands, in reach or not.
    landThrow = throwing::land_throw(throwing::SpotThrow) -> throwing::ThrowLanding;
    /// Says whether an attack's maneuver replaces the one that its turn has already.
    turnManeuver = throwing::turn_maneuver(throwing::NextThrow) -> throwing::TurnManeuver;
    /// Finds the tokens within a radius of a point.
    blast = throwing::blast(throwing::BlastQuery) -> throwing::Blast;
    /// Works out the roll for fragments to hit one victim.
    fragmentAttack = throwing::fragment_attack(throwing::FragmentQuery) -> throwing::FragmentAttack;
    /// Says how many of an attack's hits a defense avoids.
    resolveDefense = dodge::resolve_defense(dodge::DefenseRoll) -> dodge::DefenseResult;
    /// Finds the side of a token that an attack comes from.
    approach = map::approach(map::Facing) -> map::Approach;
    /// Works out Dodge for one hit location.
    dodge = dodge::dodge(dodge::Dodge) -> dodge::DodgeResult;
    /// Works out every defense of one defender.
    defenseOptions = dodge::defense_options(dodge::DefenseQuery) -> dodge::DefenseOptions;
    /// Finds a location on a body's own table.
    findLocation = dodge::find_location(dodge::LocationQuery) -> dodge::FoundLocation;
    /// Finds the name that means the same location.
    findPlace = text::find_place(text::PlaceQuery) -> text::FoundPlace;
    /// Looks a roll up on a body's own table.
    randomLocation = dodge::random_location(dodge::LocationRoll) -> dodge::RolledLocation;
    /// Works out what to roll for a hit.
    hitDamage = hit::hit_damage(hit::Hit) -> hit::HitDamage;
    /// Works out lift, damage and cost.
    strength = strength::strength(strength::StrengthQuery) -> strength::Strength;
    /// Works out ST and HP from a body's weight.
    physique = strength::physique(strength::PhysiqueQuery) -> strength::Physique;
    /// Works out the wound from a blow whose dice have been rolled.
    injury = injury::injury(injury::InjuryQuery) -> injury::Injury;
    /// Says how many dice `injury` needs for a blow.
    injuryDice = injury::injury_dice(injury::InjuryQuery) -> injury::InjuryDice;
    /// Works out the chance of each Severity from a blow that hits.
    injuryOdds = injury::injury_odds(injury::InjuryQuery) -> injury::Odds;
    /// Chains the roll to hit, the defense and the wound.
    exchangeOdds = injury::exchange_odds(injury::ExchangeQuery) -> injury::ExchangeOdds;
    /// Works out how many hits put a target out, and who wins a duel, under each system.
    howManyHits = attrition::how_many_hits(attrition::HowManyQuery) -> attrition::HowMany;
    /// Moves a token up to a foe, past it, behind it or away from it.
    stepTo = map::step_to(map::Footwork) -> map::Pushed;
    /// Works out the knockback of a normal attack.
    heroStrike = hero::hero_strike(hero::HeroStrike) -> hero::StrikeResult;
    /// Says whether a hold goes on.
    areteHold = arete::arete_hold(arete::HoldCheck) -> arete::HoldState;
    /// Measures every injury system against linear damage.
    realism = attrition::realism(attrition::RealismQuery) -> attrition::Realism;
    /// Replays a body's records of wounds, rolls and care.
    condition = wounds::condition(wounds::History) -> wounds::Condition;
    /// How hurt someone is, for those who know and for those who only look.
    howHurt = wounds::how_hurt(wounds::HurtQuery) -> wounds::HurtLevels;
    /// Folds a body's records into what later ones can go on from.
    summariseWounds = wounds::summarise_wounds(wounds::History) -> wounds::WoundSummary;
    /// Says where an exchange stands, and which steps are open to whom.
    exchange = exchange::exchange(exchange::Thread) -> exchange::Exchange;
    /// Works out which statuses to turn on and off, so that a token agrees with its ledger.
    planStatuses = statuses::plan_statuses(statuses::StatusLedger) -> statuses::StatusPlan;
    /// Says what a roll that a wound called for does at once.
    resolveCheck = wounds::resolve_check(wounds::CheckRoll) -> wounds::CheckResult;
    /// Refuses a record that `condition` would pass over.
    checkRecord = wounds::check_record(wounds::WoundRecord) -> figures::Accepted;
    /// Looks up lost HP or FP as a wound.
    woundFromPoints = wounds::wound_from_points(wounds::HpQuery) -> wounds::Conversion;
    /// Wounds as lost HP.
    pointsFromWounds = wounds::points_from_wounds(wounds::WoundsAsHp) -> wounds::HpAfterWounds;
    /// Works out the HP that a blow costs.
    hpInjury = injury::hp_injury(injury::InjuryQuery) -> injury::HpInjury;
    /// Works out what a loss of HP does at once.
    lossEffects = fight::loss_effects(fight::LossQuery) -> fight::LossEffects;
    /// Lists what a fighter owes now.
    owed = fight::owed(fight::Plight) -> fight::Owed;
    /// Works out every way to strike one blow in melee.
    meleeOptions = fight::melee_options(fight::MeleeSituation) -> fight::MeleeOptions;
    /// Says which table a critical roll leads to.
    critical = fight::critical(fight::CriticalQuery) -> fight::CriticalResult;
    /// Lists the penalties that statuses put on a roll.
    hindrances = fight::hindrances(fight::HindranceQuery) -> fight::Hindrances;
    /// Works out a healer's roll.
    treat = fight::treat(fight::Treatment) -> fight::Treated;
    /// Works out a rest.
    rest = fight::rest(fight::Rest) -> fight::Rested;
    /// Finds where a token ends up when it steps back or is knocked back.
    pushBack = map::push_back(map::Push) -> map::Pushed;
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
    /// Works out what an impact does to a character.
    heroImpact = hero::hero_impact(hero::ImpactQuery) -> hero::HeroImpact;
    /// Works out whether a hit for knockback is halved, and what that gives back.
    heroKnockback = hero::hero_knockback(hero::KnockbackHit) -> hero::KnockbackTerms;
    /// Works out what a wall can stand.
    heroWall = hero::hero_wall(hero::WallQuery) -> hero::MaterialRow;
    /// Gives the fixed figures of Hero throwing.
    heroTables = hero::hero_tables(hero::TablesQuery) -> hero::HeroTables;
    /// Works out an ARETE fighter's derived figures.
    areteFighter = arete::arete_fighter(arete::Fighter) -> arete::FighterFigures;
    /// Works out the numbers for an ARETE attack and its defense.
    areteExchange = arete::arete_exchange(arete::AreteExchange) -> arete::AreteExchangeResult;
    /// Works out every derived figure of a whole character.
    areteProfile = arete::arete_profile(arete::Warrior) -> arete::Profile;
    /// Works out a declared attack.
    areteAttack = arete::arete_attack(arete::AreteAttack) -> arete::AreteAttackPlan;
    /// Works out every defense of one defender.
    areteDefenses = arete::arete_defenses(arete::AreteDefenseQuery) -> arete::AreteDefenses;
    /// Says how a defender meets an attack that was not declared under ARETE.
    areteIncoming = arete::arete_incoming(arete::PlainAttack) -> arete::IncomingBlow;
    /// Finds where a hit really lands.
    areteStray = arete::arete_stray(arete::StrayQuery) -> arete::StrayedHit;
    /// Works out what one side of a contest rolls.
    areteContestLevel = arete::arete_contest_level(arete::ContestEntry) -> arete::ContestLevel;
    /// Judges a contest.
    areteContest = arete::arete_contest(arete::ContestRolls) -> arete::ContestResult;
}

/// Works out 14 chances for each ST and, within it, each DR. It alone returns a typed array, for speed.
#[wasm_bindgen(js_name = injuryGrid)]
pub fn injury_grid(input: Ts<injury::GridQuery>) -> std::result::Result<Vec<f64>, JsValue> {
    answer(input.into(), injury::injury_grid)
}
