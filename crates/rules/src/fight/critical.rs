//! Which table a critical roll leads to, and its usual effects (B381-382; recalled). The tables are the book's.

use crate::{Result, hands::is_natural, nouns::Threat, success::Outcome, text::Part};

choice! {
    /// What a roll was for.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum RolledFor {
        Attack,
        Dodge,
        Parry,
        Block,
    }

    /// One of the book's tables.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum CriticalTable {
        Hit,
        HeadBlow,
        Miss,
        UnarmedMiss,
    }

    /// What a fumble usually does to a fighter.
    pub enum Mishap {
        /// It falls down.
        Falls,
        /// It defends at −2 until its next turn.
        OffBalance,
        /// Its weapon or shield cannot be used until it has been readied.
        Unready,
        /// Its weapon falls to the ground.
        Drops,
    }
}

input! {
    /// A roll in an exchange.
    pub struct CriticalQuery {
        /// What it was for.
        pub rolled_for: RolledFor,
        /// How it came out.
        pub outcome: Outcome,
        /// How the attack arrived.
        #[serde(default)]
        pub threat: Option<Threat>,
        /// Where the attack strikes.
        #[serde(default)]
        pub location: Option<String>,
        /// The name of the attacker's weapon.
        #[serde(default)]
        pub weapon: String,
        /// The name of what the defender parried with.
        #[serde(default)]
        pub guard: String,
        /// Whether ARETE is in play, which has another book's table for unarmed misses.
        #[serde(default)]
        pub is_arete: bool,
    }
}

output! {
    /// What follows from a roll. It has no table and no mishap unless it was critical.
    #[derive(Default)]
    pub struct CriticalResult {
        /// The table to roll on.
        pub table: Option<CriticalTable>,
        /// That table's book and page, such as `B556`.
        pub page: &'static str,
        /// Whether it is the defender who rolls and suffers, and not the attacker.
        pub is_defenders: bool,
        /// What may happen to that fighter.
        pub mishaps: Vec<Mishap>,
    }
}

fn on_table(table: CriticalTable, mishaps: &[Mishap]) -> CriticalResult {
    CriticalResult {
        table: Some(table),
        page: if table == CriticalTable::UnarmedMiss {
            "B557"
        } else {
            "B556"
        },
        is_defenders: false,
        mishaps: mishaps.to_vec(),
    }
}

fn fumble_with(weapon: &str) -> CriticalResult {
    if weapon.is_empty() || is_natural(weapon) {
        on_table(CriticalTable::UnarmedMiss, &[Mishap::OffBalance, Mishap::Falls])
    } else {
        on_table(
            CriticalTable::Miss,
            &[Mishap::Drops, Mishap::Unready, Mishap::OffBalance, Mishap::Falls],
        )
    }
}

/// Says which table a roll leads to, and what usually comes of it.
pub fn critical(query: &CriticalQuery) -> Result<CriticalResult> {
    let is_at_head = query
        .location
        .as_deref()
        .and_then(Part::named)
        .is_some_and(Part::is_head);
    let only = |mishap| CriticalResult {
        mishaps: vec![mishap],
        ..CriticalResult::default()
    };
    let result = match (query.rolled_for, query.outcome) {
        (RolledFor::Attack, Outcome::CriticalSuccess) if is_at_head => on_table(CriticalTable::HeadBlow, &[]),
        (RolledFor::Attack, Outcome::CriticalSuccess) => on_table(CriticalTable::Hit, &[]),
        (RolledFor::Attack, Outcome::CriticalFailure) => fumble_with(&query.weapon),
        // A brilliant defense makes a foe in melee fumble, and does nothing to one who is out of reach.
        (_, Outcome::CriticalSuccess) if query.threat == Some(Threat::Melee) => fumble_with(&query.weapon),
        (RolledFor::Dodge, Outcome::CriticalFailure) => only(Mishap::Falls),
        (RolledFor::Block, Outcome::CriticalFailure) => only(Mishap::Unready),
        (RolledFor::Parry, Outcome::CriticalFailure) => fumble_with(&query.guard),
        _ => CriticalResult::default(),
    };
    let is_in_compendium = query.is_arete && result.table == Some(CriticalTable::UnarmedMiss);
    Ok(CriticalResult {
        page: if is_in_compendium { "CII60" } else { result.page },
        is_defenders: query.rolled_for != RolledFor::Attack && query.outcome == Outcome::CriticalFailure,
        ..result
    })
}
