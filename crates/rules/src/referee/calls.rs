//! The referee's calls, by the names that JavaScript knows them by.

use super::{
    attack::window::{AttackQuery, AttackView, ThrowBands, ThrowerView, WeaponName},
    defense::window::{DefenseView, DefenseWindowQuery},
    ground::{GroundQuery, ThingView},
    json::{self, JsonTable, LookUp, Parsed},
    ledger::{
        align::{Alignment, LedgerState},
        revise::{LedgerUpdate, Revision},
    },
    prelude::*,
    show_cards::CardsQuery,
    steps::Nothing,
    take::{Progress, StepQuery},
    undo::{LapseQuery, Marks, UndoPlan, UndoQuery},
    view::CardsView,
    windows::{
        aftermath::{AftermathQuery, PatientRow},
        fighter::{Defeat, HurtMark},
        hit::{BodyQuery, HitQuery, HitView, LabBody},
        map::{CardEvent, PlacedMissile},
        profile::{ProfileQuery, ProfileView},
        roster::{RosterQuery, RosterView},
        wounds::{ConversionQuery, ConversionRow, WoundsView},
    },
};
use crate::{Cause, Error};

shown! {
    enum CallResult<Answer> {
        Answer(Answer),
        /// Something that the user can mend.
        Problem(Text),
    }
}

fn reply(referee: Referee<'_>, ruling: Ruling<impl serde::Serialize>) -> crate::Result<String> {
    let reply = match (referee.fault.into_inner(), ruling) {
        (Some(error), _) | (_, Err(Halt::Refusal(error))) => return Err(error),
        (_, Ok(answer)) => CallResult::Answer(answer),
        (_, Err(halt)) => CallResult::Problem(halt.explained()),
    };
    Ok(json::write(&reply))
}

/// Declares the calls, and their types for JavaScript, from one list.
macro_rules! calls {
    ($($(#[$doc:meta])* $js_name:ident = $method:ident($input:ty) -> $output:ty as $typescript:literal;)*) => {
        /// Answers one call. Its input and its answer are JSON, and `look_up` reads the table for it.
        pub fn call(name: &str, input: &str, look_up: LookUp<'_>, parsed: &Parsed) -> crate::Result<String> {
            let table = JsonTable::new(look_up, parsed);
            #[allow(unused_mut, reason = "only some calls change whom the referee answers for")]
            let mut referee = Referee::new(&table).map_err(|halt| match halt {
                Halt::Refusal(error) => error,
                _ => Error::new(Cause::Missing, "setup"),
            })?;
            match name {
                $(stringify!($js_name) => {
                    let ruling: Ruling<$output> = referee.$method(&json::parse::<$input>(input)?);
                    reply(referee, ruling)
                })*
                _ => Err(Error::new(Cause::UnknownChoice, "call")),
            }
        }

        #[cfg(feature = "typescript")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const CALLS: &str = concat!("export interface RefereeCalls {", $(stringify!($js_name), $typescript, ";",)* "}");
    };
}

calls! {
    /// Every row of the attack window, for any weapon and rule set.
    attackRows = attack_rows(AttackQuery) -> AttackView as "(query: AttackQuery): AttackView";
    /// The weapon that it opens on, and what that makes it called.
    usualWeapon = usual_weapon(AttackQuery) -> WeaponName as "(query: AttackQuery): WeaponName";
    /// What can be corrected about a thrower.
    showThrower = show_thrower(TokenRef) -> ThrowerView as "(token: TokenRef): ThrowerView";
    /// Every row of the defender's window.
    defenseRows = defense_rows(DefenseWindowQuery) -> DefenseView as "(query: DefenseWindowQuery): DefenseView";
    /// Takes a step, or says what it needs first.
    takeStep = take_step(StepQuery) -> Progress as "(query: StepQuery): Progress";
    /// What some cards show this viewer.
    showCards = show_cards(CardsQuery) -> CardsView as "(query: CardsQuery): CardsView";
    /// All that an Undo takes with it.
    planUndo = plan_undo(UndoQuery) -> UndoPlan as "(query: UndoQuery): UndoPlan";
    /// The entries that no longer count, and that this client is to mark.
    findLapses = find_lapses(LapseQuery) -> Vec<Marks> as "(query: LapseQuery): Marks[]";
    /// The ends of a fighter's turns that the combat has been wound back past.
    planRewind = plan_rewind(TokenRef) -> Vec<Marks> as "(token: TokenRef): Marks[]";
    /// Whether a fighter is out of the fight, for the tracker.
    showDefeat = show_defeat(TokenRef) -> Defeat as "(token: TokenRef): Defeat";

    /// The update that adds a step to a ledger, or marks one.
    reviseLedger = revise_ledger(Revision) -> Option<LedgerUpdate> as "(revision: Revision): LedgerUpdate | null";
    /// What brings a token into line with its ledger.
    alignLedger = align_ledger(String) -> Option<Alignment> as "(actor: string): Alignment | null";
    /// What a ledger alone can tell.
    readLedger = read_ledger(String) -> LedgerState as "(actor: string): LedgerState";

    /// The Wounds window.
    showWounds = show_wounds(TokenRef) -> WoundsView as "(token: TokenRef): WoundsView";
    /// The names of the Severities at one location, for the form that adds a wound.
    listSeverities = list_severities(super::windows::wounds::SeverityQuery) -> Vec<Option<Text>>
        as "(query: SeverityQuery): (string | null)[]";
    /// One hit of a damage roll, to adjust before it is applied.
    showHit = show_hit(HitQuery) -> HitView as "(query: HitQuery): HitView";
    /// Refuses a hit with a figure that the rules cannot use.
    checkHit = check_hit(HitQuery) -> bool as "(query: HitQuery): boolean";
    /// Whether a Hero character has taken a step in answer to a card.
    hasTaken = has_taken(super::steps::hero::TakenQuery) -> bool as "(query: TakenQuery): boolean";
    /// The steps that end the Grabs of a Hero character who is thrown or knocked back.
    listLostGrabs = list_lost_grabs(super::steps::hero::GrabsQuery) -> Vec<StepRequest>
        as "(query: GrabsQuery): StepRequest[]";
    /// The names of an actor's hit locations that nobody has ruled on, for the self-check.
    listUnruled = list_unruled(String) -> Vec<String> as "(actor: string): string[]";
    /// What a switch between lost HP and wounds would do to one actor.
    showConversion = show_conversion(ConversionQuery) -> Option<ConversionRow>
        as "(query: ConversionQuery): ConversionRow | null";
    /// The steps that resolve every hit that waits on an NPC.
    listResolutions = list_resolutions(Nothing) -> Vec<StepRequest> as "(query: Nothing): StepRequest[]";
    /// The GM's roster.
    showRoster = show_roster(RosterQuery) -> RosterView as "(query: RosterQuery): RosterView";
    /// The Aftermath window.
    showAftermath = show_aftermath(AftermathQuery) -> Vec<PatientRow> as "(query: AftermathQuery): PatientRow[]";
    /// A fighter's figures under ARETE, and its holds.
    showProfile = show_profile(ProfileQuery) -> ProfileView as "(query: ProfileQuery): ProfileView";
    /// A token's body and weapons, for the lab.
    showBody = show_body(BodyQuery) -> LabBody as "(query: BodyQuery): LabBody";

    /// The range bands that a selected token has by itself.
    showBands = usual_bands(TokenRef) -> Option<ThrowBands> as "(token: TokenRef): ThrowBands | null";
    /// The dot on a token that is hurt.
    showHurt = show_hurt(super::windows::fighter::HurtMarkQuery) -> Option<HurtMark>
        as "(query: HurtMarkQuery): HurtMark | null";
    /// The things that lie on a scene.
    showGround = show_ground(GroundQuery) -> Vec<ThingView> as "(query: GroundQuery): ThingView[]";
    /// How many of its missiles an actor can have back without fetching them.
    countRecoverable = count_recoverable(String) -> usize as "(actor: string): number";
    /// Where a missile lies, if that is known only from cards such as this one, which is being deleted.
    placeMissile = place_missile(String) -> Option<PlacedMissile> as "(card: string): PlacedMissile | null";
    /// The holds on a scene that last.
    showHolds = show_holds(String) -> Vec<super::fighter::holds::TakenHold> as "(scene: string): TakenHold[]";
    /// What a new card sets off: a hook, a floating word, a missile in the air, a blast.
    showEvent = show_event(String) -> CardEvent as "(card: string): CardEvent";
}
