//! What the referee can ask about the table. It asks only for what a call turns out to need, since a world may have
//! thousands of cards and tokens.

use super::{prelude::*, setup::Setup};
use crate::nouns::Posture;

stored! {
    /// The time from the start of one of a token's turns to the start of its next.
    #[derive(PartialEq, Eq)]
    pub(super) struct Turn {
        pub(super) combat: String,
        /// The token's id.
        pub(super) token: String,
        /// The round in which the turn began.
        pub(super) round: i32,
    }

    /// A round of a combat.
    #[derive(PartialEq, Eq)]
    pub(super) struct Round {
        pub(super) combat: String,
        pub(super) round: i32,
    }

    /// What a missile comes down on.
    pub(super) struct LandingFloor {
        /// Foundry v13 has no levels.
        pub(super) level: Option<String>,
        /// In the scene's units.
        pub(super) elevation: f64,
    }
}

choice! {
    /// How Foundry has a token stand towards the players.
    #[derive(Default)]
    pub(super) enum Disposition { Secret, Hostile, #[default] Neutral, Friendly }
}

given! {
    /// An actor, and the token that it is acting through.
    #[derive(Default)]
    pub(super) struct Fighter {
        /// How a new card names it.
        pub(super) reference: TokenRef,
        /// The actor's UUID. Two linked tokens of one actor are one fighter.
        pub(super) actor: String,
        pub(super) actor_name: String,
        /// Whether the actor is an unlinked token's copy of another.
        pub(super) is_copy: bool,
        /// Whether the rules can use its sheet, which they cannot for a pile of loot.
        pub(super) has_sheet: bool,
        pub(super) has_player: bool,
        /// Whether this user owns it.
        pub(super) is_owned: bool,
        /// Whether this user may look at its sheet.
        pub(super) is_observed: bool,
        /// Whether it is this user's to play. A GM owns every actor, but leaves a player's own to that player.
        pub(super) is_played: bool,
        /// Whether this is the one client to write its statuses.
        pub(super) is_written_here: bool,
        /// The game system's ids for the statuses that are on.
        pub(super) statuses: Vec<String>,
        pub(super) posture: Posture,
        pub(super) is_stunned: bool,
        pub(super) is_airborne: bool,
        /// A linked actor outlasts all its tokens.
        pub(super) token: Option<Token>,
    }

    #[derive(Default)]
    pub(super) struct Token {
        pub(super) id: String,
        pub(super) scene: String,
        pub(super) disposition: Disposition,
        /// The game system's own id for its maneuver.
        pub(super) host_maneuver: Option<String>,
        pub(super) seat: Option<Seat>,
    }

    /// A token's place in a combat that has started.
    pub(super) struct Seat {
        pub(super) combat: String,
        pub(super) round: i32,
        /// Whether it has yet to act this round.
        pub(super) is_to_come: bool,
        /// Whether it is its turn.
        pub(super) is_up: bool,
    }

    /// Where a token stands.
    pub(super) struct Placement {
        pub(super) footprint: map::Footprint,
        pub(super) centre: Point,
        /// Its top left corner, which is what Foundry stores.
        pub(super) corner: Point,
        /// In cells.
        pub(super) width: f64,
        pub(super) rotation: f64,
        pub(super) level: Option<String>,
        /// Its move this turn.
        pub(super) legs: Vec<map::Leg>,
    }

    /// A scene's measures.
    pub(super) struct Board {
        pub(super) grid: map::Grid,
        pub(super) units: Units,
        /// Why the unit had to be assumed, if it was.
        pub(super) unit_fault: Option<crate::Cause>,
        /// The penalty that the GM has set, from 0 to 10.
        pub(super) darkness: i32,
    }

    /// Enough of a reply to tell whether its card is wanted. A blast may have hundreds, of which a call reads few.
    pub(super) struct ReplyLabel {
        pub(super) id: String,
        /// The name of its slot. A card of version 0.1.0 has none until the referee has read it.
        pub(super) slot: Option<String>,
        /// The UUID of the actor that took it, unless that is gone.
        pub(super) actor: Option<String>,
    }

    /// A token that is near some place.
    pub(super) struct Nearby {
        pub(super) token: TokenRef,
        pub(super) footprint: map::Footprint,
    }
}

shown! {
    /// The box around some points of a scene, and a margin around that.
    pub(super) struct Area {
        pub(super) scene: String,
        pub(super) level: Option<String>,
        pub(super) points: Vec<Point>,
        /// In pixels.
        pub(super) margin: f64,
    }

    /// A roll that a token may be about to make.
    pub(super) struct PlannedRoll {
        pub(super) token: String,
        pub(super) check: RollCheck,
        pub(super) replaced: Replaced,
        /// Whether it goes past the game system's dialogs, and so takes nothing that the user has set up there.
        pub(super) is_direct: bool,
    }

    /// A damage roll that a token may be about to make.
    pub(super) struct PlannedDamage {
        pub(super) token: String,
        /// The maneuver whose bonus is in its dice already.
        pub(super) maneuver: Maneuver,
    }

    /// Two tokens, by their UUIDs.
    pub(super) struct SightQuery {
        pub(super) from: String,
        pub(super) to: String,
    }

    pub(super) struct Ownership {
        pub(super) user: String,
        pub(super) actor: String,
    }

    pub(super) struct ScenePoint {
        pub(super) scene: String,
        pub(super) point: Point,
    }
}

/// Declares the trait, its reading from JSON, and its type for JavaScript, from one list.
macro_rules! lookups {
    ($($(#[$doc:meta])* $js_name:ident = $name:ident($question:ty) -> $answer:ty as $typescript:literal;)*) => {
        /// The world, as one user's client holds it.
        pub(super) trait Table {
            $($(#[$doc])* fn $name(&self, question: &$question) -> crate::Result<Option<Rc<$answer>>>;)*
        }

        impl Table for super::json::JsonTable<'_> {
            $(fn $name(&self, question: &$question) -> crate::Result<Option<Rc<$answer>>> {
                self.look_up(concat!(stringify!($js_name), " "), &question)
            })*
        }

        #[cfg(feature = "typescript")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const LOOKUPS: &str = concat!(
            "export interface Lookups {", $(stringify!($js_name), $typescript, " | null | undefined;",)* "}"
        );
    };
}

lookups! {
    setup = setup(()) -> Setup as "(): Setup";
    /// The first card with this id whose author had the right to act for its token.
    card = card(str) -> Posted as "(id: string): object";
    /// The ids of the cards that name this one as their parent, or rest on it.
    dependents = dependents(str) -> Vec<String> as "(id: string): string[]";
    /// The cards that name this one as their parent.
    replies = replies(str) -> Vec<ReplyLabel> as "(id: string): ReplyLabel[]";
    /// The ids of the latest cards of this kind, oldest first. Older ones are history, and no open business.
    recent = recent(str) -> Vec<String> as "(kind: string): string[]";
    fighter = fighter(TokenRef) -> Fighter as "(token: TokenRef): Fighter";
    actor = actor(str) -> Fighter as "(uuid: string): Fighter";
    character = character(str) -> Character as "(actor: string): Character";
    ledger = ledger(str) -> Ledger as "(actor: string): object";
    isOwner = is_owner(Ownership) -> bool as "(ownership: Ownership): boolean";
    /// Whether this user can see the token on the map.
    isSeen = is_seen(str) -> bool as "(token: string): boolean";
    placement = placement(str) -> Placement as "(token: string): Placement";
    board = board(str) -> Board as "(scene: string): Board";
    /// The walls that stop a missile or a blast.
    solidWalls = solid_walls(Area) -> Vec<map::PathWall> as "(area: Area): PathWall[]";
    /// The walls that stop a token, and the edges of the map.
    barriers = barriers(Area) -> Vec<map::PathWall> as "(area: Area): PathWall[]";
    tokensIn = tokens_in(Area) -> Vec<Nearby> as "(area: Area): Nearby[]";
    sight = sight(SightQuery) -> super::attack::Sight as "(query: SightQuery): Sight";
    cellCentre = cell_centre(ScenePoint) -> Point as "(place: ScenePoint): Point";
    /// The tokens of a scene that have taken a hold on someone, whether or not it still lasts.
    holders = holders(str) -> Vec<TokenRef> as "(scene: string): TokenRef[]";
    /// The UUIDs of the actors that may have left something on a scene's ground.
    throwers = throwers(str) -> Vec<String> as "(scene: string): string[]";
    round = round(str) -> i32 as "(combat: string): number";
    /// What the game system would add to a roll.
    hostModifiers = host_modifiers(PlannedRoll) -> Vec<Modifier> as "(roll: PlannedRoll): Modifier[]";
    damageBonus = damage_bonus(PlannedDamage) -> i32 as "(damage: PlannedDamage): number";
}

impl Turn {
    /// The id of the card that begins the turn, and of the rolls that the turn calls for.
    pub(super) fn id(&self) -> String {
        format!("turn~{}~{}~{}", self.combat, self.round, self.token)
    }
}

impl Round {
    pub(super) fn earlier_by(&self, rounds: i32) -> Self {
        Self {
            combat: self.combat.clone(),
            round: self.round.saturating_sub(rounds),
        }
    }
}

impl Fighter {
    pub(super) fn uuid(&self) -> &str {
        &self.reference.uuid
    }

    pub(super) fn name(&self) -> Text {
        (&self.reference.name).into()
    }

    pub(super) fn seat(&self) -> Option<&Seat> {
        self.token.as_ref()?.seat.as_ref()
    }

    pub(super) fn scene(&self) -> Option<&str> {
        Some(&self.token.as_ref()?.scene)
    }

    /// Its latest turn to have begun. There is none outside a combat.
    pub(super) fn turn(&self) -> Option<Turn> {
        let (token, seat) = (self.token.as_ref()?, self.seat()?);
        Some(Turn {
            combat: seat.combat.clone(),
            token: token.id.clone(),
            round: seat.round - i32::from(seat.is_to_come),
        })
    }

    /// Its turn, while it is the one to act.
    pub(super) fn turn_under_way(&self) -> Option<Turn> {
        self.turn().filter(|_| self.seat().is_some_and(|seat| seat.is_up))
    }

    pub(super) fn round(&self) -> Option<Round> {
        self.seat().map(|seat| Round {
            combat: seat.combat.clone(),
            round: seat.round,
        })
    }

    /// Whether it is for the players or against them, if either. A player's token is for them, whatever its disposition.
    fn side(&self) -> Option<Disposition> {
        let disposition = if self.has_player {
            Disposition::Friendly
        } else {
            self.token.as_ref()?.disposition
        };
        matches!(disposition, Disposition::Friendly | Disposition::Hostile).then_some(disposition)
    }

    pub(super) fn is_friend_of(&self, other: &Self) -> bool {
        self.side().is_some() && self.side() == other.side()
    }

    pub(super) fn is_foe_of(&self, other: &Self) -> bool {
        self.side().zip(other.side()).is_some_and(|(own, others)| own != others)
    }

    /// Whether it is one of the GM's unlinked copies.
    pub(super) const fn is_mook(&self) -> bool {
        self.is_copy && !self.has_player
    }
}

impl Board {
    pub(super) fn pixels(&self, yards: f64) -> f64 {
        yards * self.grid.pixels_per_yard()
    }
}
