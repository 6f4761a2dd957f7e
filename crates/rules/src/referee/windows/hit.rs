//! One hit on one body, for the form or the game system's dialog that adjusts it. And a body for the lab.

use super::super::{
    prelude::*,
    steps::injury::{self as injury_step, Strike},
};
use crate::nouns::Stroke;

given! {
    pub(in crate::referee) struct HitQuery {
        victim: TokenRef,
        /// The id of the damage card, unless the hits are only being tried.
#[serde(default)]
damage: String,
        /// Hits as they have been adjusted. Without any, they are the card's own that have yet to be applied.
        #[serde(default)]
        strikes: Vec<Strike>,
    }

    pub(in crate::referee) struct BodyQuery {
        token: TokenRef,
        location: Option<String>,
        #[serde(rename = "type")]
        kind: Option<DamageType>,
    }
}

shown! {
    pub(in crate::referee) struct HitView {
        /// False if the damage has been avoided or undone.
        lands: bool,
        /// Whether its card is one that a step can answer.
        is_step: bool,
        /// The figures that are open, and those that have been applied.
        open: Vec<u32>,
        applied: Vec<u32>,
        hits: Vec<HitPreview>,
        /// Whether the game system's own dialog would get the same result.
        suits_host_dialog: bool,
    }

    pub(in crate::referee) struct HitPreview {
        strike: Strike,
        is_wound: bool,
        /// As the victim's sheet names it, and that sheet's DR there.
        location: String,
        dr: String,
        /// What it would do, in full and in a few words. There is neither if some figure is refused.
        text: Option<Text>,
        result: Option<Text>,
        /// Why that is.
        fault: Option<Text>,
    }

    pub(in crate::referee) struct LabBody {
        /// Its body where it is struck.
        target: injury::Target,
        scale: strength::Scale,
        table: Option<strength::DamageTable>,
        /// The best of its Dodge, Parries and Blocks, when it is unhurt.
        defense: i32,
        /// Its weapons whose damage rests on ST.
        weapons: Vec<LabWeapon>,
    }

    pub(in crate::referee) struct LabWeapon {
        label: String,
        level: i32,
        stroke: Stroke,
        adds: i32,
        #[serde(rename = "type")]
        kind: DamageType,
        weapon_weight: Option<String>,
    }
}

impl Referee<'_> {
    fn hit_preview(&self, victim: &Fighter, strike: Strike) -> Ruling<HitPreview> {
        let character = self.character(victim)?;
        let row = character.locate(strike.location.as_deref())?.row;
        let layers: Vec<String> = character
            .target(self.rules(), row, strike.kind, None)
            .dr
            .iter()
            .map(ToString::to_string)
            .collect();
        let preview = self.preview(victim, &strike, None);
        Ok(HitPreview {
            is_wound: self.strike_is_wound(&strike),
            location: row.name.clone(),
            dr: layers.join("; "),
            text: preview.as_ref().ok().map(|preview| preview.text(victim, &strike)),
            result: preview.as_ref().ok().map(injury_step::Preview::short_text),
            fault: preview.err().map(Halt::explained),
            strike,
        })
    }

    pub(in crate::referee) fn show_hit(&self, query: &HitQuery) -> Ruling<HitView> {
        let fighter = self.require(&query.victim)?;
        let card = self.card(&query.damage).filter(|card| card.step.damage().is_some());
        let damage = card.as_ref().and_then(|card| card.step.damage());
        let hits = card
            .as_ref()
            .map(|card| self.victim_of(card, &fighter))
            .transpose()?
            .map(|victim| victim.hits)
            .unwrap_or_default();
        let is_applied = |figure: &u32| self.is_taken(&injury_step::slot(&query.damage, *figure), &fighter.actor);
        let strikes = if query.strikes.is_empty() {
            hits.iter().map(|hit| hit.strike.clone()).collect()
        } else {
            query.strikes.clone()
        };
        Ok(HitView {
            lands: self.lands_on(&query.damage, &fighter),
            is_step: damage.is_some(),
            open: hits.iter().map(|hit| hit.figure).collect(),
            applied: (0..damage.map_or(0, super::super::steps::damage::DamageStep::figure_count))
                .filter(is_applied)
                .collect(),
            suits_host_dialog: damage.is_some_and(|damage| damage.extras.is_empty() && damage.blast.is_none())
                && hits
                    .iter()
                    .all(|hit| !self.strike_is_wound(&hit.strike) && hit.strike.suits_host_dialog()),
            hits: strikes
                .into_iter()
                .map(|strike| self.hit_preview(&fighter, strike))
                .collect::<Ruling<_>>()?,
        })
    }

    pub(in crate::referee) fn check_hit(&self, query: &HitQuery) -> Ruling<bool> {
        let fighter = self.require(&query.victim)?;
        for strike in &query.strikes {
            self.preview(&fighter, strike, None)?;
        }
        Ok(true)
    }

    pub(in crate::referee) fn list_unruled(&self, actor: &str) -> Ruling<Vec<String>> {
        let table = self
            .table
            .character(actor)?
            .map(|character| character.hit_table())
            .transpose()?;
        let unruled = table.into_iter().flatten().filter(|row| row.ruling.part.is_none());
        Ok(unruled.map(|row| row.name).collect())
    }

    pub(in crate::referee) fn show_body(&self, query: &BodyQuery) -> Ruling<LabBody> {
        let character = self.character(&*self.require(&query.token)?)?;
        let (sheet, might) = (&character.sheet, character.might(self.rules()));
        let weapons = sheet.melee.iter().chain(&sheet.ranged).filter_map(|row| {
            let hit = hit::Hit {
                st: Some(sheet.st),
                might: might.clone(),
                mode: Some(row.mode.clone()),
                ..hit::Hit::of(&row.damage)
            };
            let hit = hit::hit_damage(&hit).ok()?;
            Some(LabWeapon {
                label: if row.mode.is_empty() {
                    row.name.clone()
                } else {
                    format!("{}, {}", row.name, row.mode)
                },
                level: row.level,
                stroke: hit.muscle?.kind,
                adds: hit.muscle?.adds,
                kind: hit.kind.unwrap_or(DamageType::Crushing),
                weapon_weight: character.weight_of(&row.name).map(ToString::to_string),
            })
        });
        let target = character.target(
            self.rules(),
            character.locate(query.location.as_deref())?.row,
            query.kind,
            None,
        );
        let target = injury::Target {
            body_weight: sheet.weight.clone(),
            ..target
        };
        let guards = sheet
            .melee
            .iter()
            .flat_map(|row| [row.parry_score(), row.block_score()]);
        Ok(LabBody {
            defense: guards.flatten().fold(sheet.dodge + sheet.dodge_halved_by(), i32::max),
            target,
            scale: might.scale,
            table: might.table,
            weapons: weapons.collect(),
        })
    }
}
