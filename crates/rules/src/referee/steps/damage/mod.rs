//! The one damage roll, for an attack of any kind or for a Body Strike, from our card or from the sheet.

mod line;
mod offers;
mod roll;

pub(in crate::referee) use line::{DamageDice, ExtraDamage, WeaponDamage};
pub(super) use roll::take;

use super::{
    super::{prelude::*, show_cards::Showing, take::Need, view::Brief},
    blast::{self, RolledBlast},
    grappling, victim_offers,
};
use crate::{hit::Critical, limits, nouns::Stroke, text::Written};

pub(in crate::referee) const DAMAGE: &str = "damage";

const fn one() -> u32 {
    1
}

stored! {

    /// Damage under a logarithmic injury system, which rolls its own dice on ST and adds. It names its system, so
    /// that the card still works after the world's has changed.
    pub(in crate::referee) struct LogarithmicBlow {
        pub(in crate::referee) system: injury::System,
        pub(in crate::referee) st: i32,
        pub(in crate::referee) strength_scale: strength::Scale,
        pub(in crate::referee) kind: Stroke,
        pub(in crate::referee) adds: i32,
        pub(in crate::referee) multiplier: i32,
        pub(in crate::referee) weapon_weight: Option<Written>,
        pub(in crate::referee) dice: Vec<i32>,
    }

    /// How lethal a hit is under ARETE.
    #[derive(Copy)]
    pub(in crate::referee) struct AreteHarm {
        pub(in crate::referee) lethal_percent: f64,
        pub(in crate::referee) factor: f64,
        #[serde(default)]
        pub(in crate::referee) third_edition: bool,
    }

    #[derive(Default)]
    #[allow(clippy::struct_field_names, reason = "`halfDamage` is a stored name")]
    pub(in crate::referee) struct DamageStep {
        #[serde(default)]
        dice: String,
        #[serde(rename = "type")]
        pub(in crate::referee) kind: Option<DamageType>,
        pub(in crate::referee) divisor: Option<f64>,
        /// A factor on DR: a half at a chink, and more against shot at close range.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) dr_factor: Option<f64>,
        #[serde(default)]
        pub(in crate::referee) explosive: bool,
        #[serde(default)]
        pub(in crate::referee) tight_beam: bool,
        #[serde(default)]
        pub(in crate::referee) flags: Vec<String>,
        pub(in crate::referee) targets: Vec<TokenRef>,
        pub(in crate::referee) location: Option<String>,
        /// The points of each hit.
        pub(in crate::referee) hits: Vec<i32>,
        /// The first of the attack's hits that it is for, and how many of them.
        #[serde(default)]
        first: u32,
        #[serde(default = "one")]
        covers: u32,
        #[serde(default)]
        pub(in crate::referee) extras: Vec<ExtraDamage>,
        /// In place of points.
        pub(in crate::referee) logarithmic: Option<LogarithmicBlow>,
        #[serde(default)]
        pub(in crate::referee) half_damage: bool,
        pub(in crate::referee) harm: Option<AreteHarm>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(in crate::referee) blast: Option<RolledBlast>,
        #[serde(default)]
        steps: Vec<WorkingLine>,
        #[serde(default)]
        from_sheet: bool,
        /// Format 2 doubled a critical hit from the sheet after the game system had rolled it.
        #[serde(default, skip_serializing)]
        is_doubled: bool,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(in crate::referee) struct DamageChoice {
        /// The id of the attack or the contest. Without one, it is the last attack that the token made.
        pub(in crate::referee) cause: Option<String>,
        pub(in crate::referee) target: Option<TokenRef>,
        /// The first hit that its button was drawn for.
        pub(in crate::referee) first: Option<u32>,
        pub(in crate::referee) critical: Option<Critical>,
        pub(in crate::referee) link: Option<DamageLink>,
    }

    /// A link for damage on the game system's own sheet.
    pub(in crate::referee) struct DamageLink {
        pub(in crate::referee) damage: String,
        pub(in crate::referee) location: Option<String>,
    }
}

shown! {
    /// Damage for the game system to roll.
    pub(in crate::referee) struct DamageRoll {
        damage: DamageDice,
        flags: Vec<String>,
        location: Option<String>,
        /// How many times it is rolled.
        count: u32,
        /// The maneuver whose bonus is in the dice already.
        maneuver: Maneuver,
    }
}

impl LogarithmicBlow {
    fn described(&self) -> Text {
        say!(
            "damage.muscle",
            st = self.st,
            stroke = Text::of("stroke", self.kind),
            adds = Text::signed(self.adds)
        )
    }
}

impl DamageStep {
    pub(in crate::referee) fn of(dice: DamageDice) -> Self {
        let DamageDice {
            dice,
            kind,
            divisor,
            explosive,
        } = dice;
        Self {
            dice,
            kind,
            divisor,
            explosive,
            covers: 1,
            ..Self::default()
        }
    }

    fn damage_dice(&self) -> DamageDice {
        DamageDice {
            dice: self.dice.clone(),
            kind: self.kind,
            divisor: self.divisor,
            explosive: self.explosive,
        }
    }

    fn roll_points(&self, taking: &Taking<'_>, maneuver: Maneuver) -> Ruling<Vec<i32>> {
        let dice = self.damage_dice();
        if !dice.is_rolled_by_host(taking.referee) || taking.by.token.is_none() {
            return dice.rolled(taking, self.covers, true);
        }
        let roll = DamageRoll {
            damage: dice,
            flags: self.flags.clone(),
            location: self.location.clone(),
            count: self.covers,
            maneuver,
        };
        Ok(taking.answers().points.clone().ok_or(Need::Damage(roll))?)
    }

    pub(in crate::referee) fn covers(&self, hit: u32) -> bool {
        hit >= self.first && hit - self.first < self.covers.max(1)
    }

    /// The attack's hit that one of its figures belongs to. They go to its hits in turn, as a hit's follow-up does.
    pub(in crate::referee) fn hit_of(&self, figure: u32) -> u32 {
        self.first.saturating_add(figure % self.covers.max(1))
    }

    /// Each hit's own points, and then each extra's for every hit, with the place of the hit that carries each.
    /// The roll of a logarithmic system has no points.
    pub(in crate::referee) fn figures(&self) -> impl Iterator<Item = (Option<i32>, Option<&ExtraDamage>, u32)> {
        let own: Vec<Option<i32>> = if self.logarithmic.is_some() {
            vec![None]
        } else {
            self.hits.iter().copied().map(Some).collect()
        };
        let own = own
            .into_iter()
            .zip(0..)
            .map(|(points, carrier)| (points, None, carrier));
        let further = self.extras.iter().flat_map(|extra| {
            extra
                .hits
                .iter()
                .zip(0..)
                .map(move |(points, carrier)| (Some(*points), Some(extra), carrier))
        });
        own.chain(further).take(limits::HITS as usize)
    }

    /// A blast's fragments are each victim's further figures.
    pub(in crate::referee) fn figure_count(&self) -> u32 {
        self.figures().map(|_| 1).sum::<u32>() + self.blast.as_ref().map_or(0, RolledBlast::most_fragments)
    }

    /// Its targets, or those whom its blast has caught.
    pub(in crate::referee) fn victims(&self) -> Vec<&TokenRef> {
        match &self.blast {
            Some(blast) => blast.caught.iter().map(|own| &own.token).collect(),
            None => self.targets.iter().collect(),
        }
    }

    fn extra_lines(&self) -> Vec<Text> {
        let line = |extra: &ExtraDamage| {
            let points = say!("damage.points", points = Text::numbers(&extra.hits), type = extra.kind.abbreviation());
            Text::of("link", extra.link).with("damage", points)
        };
        self.extras.iter().map(line).collect()
    }
}

pub(super) fn slot(cause: &str, target: Option<&TokenRef>, first: u32) -> Slot {
    Slot::new(cause, DAMAGE).about(target).numbered(first)
}

impl Kind for DamageStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        if self.from_sheet && card.parent.is_none() {
            return Ok(None);
        }
        let may_inspect = showing.may_inspect();
        let place = match (&self.targets[..], self.location.as_deref().map(Text::location)) {
            ([], location) => location.map(|location| say!("damage.location", location = location)),
            (targets, None) => Some(say!("damage.at", target = referee.names_of(targets))),
            (targets, Some(location)) => Some(say!(
                "damage.atLocation",
                target = referee.names_of(targets),
                location = location
            )),
        };
        let blow = self.logarithmic.as_ref();
        let lines = [
            blow.filter(|_| may_inspect)
                .map(|blow| Text::joined([Text::of("system", blow.system), blow.described()], ": ")),
            place,
            self.half_damage.then(|| say!("damage.half")),
            self.is_doubled
                .then(|| say!("damage.doubled", points = Text::numbers(&self.hits))),
        ];
        let kind = self.kind.map_or("", DamageType::abbreviation);
        let verdict = Badge::plain(blow.map_or_else(
            || say!("damage.points", points = Text::numbers(&self.hits), type = kind),
            |blow| say!("damage.faces", faces = Text::numbers(&blow.dice)),
        ));
        let has_several_victims = referee.parent_of(card).is_some_and(|parent| {
            parent
                .step
                .attack()
                .is_some_and(|attack| attack.hurled.is_some() || attack.targets.len() > 1)
        }) && !self.targets.is_empty();
        let is_ours_to_show = !(card.host_shows_roll && (self.from_sheet || may_inspect));
        Ok(Some(Headline {
            title: is_ours_to_show.then(|| say!("damage.title")),
            verdict: is_ours_to_show.then(|| verdict.clone()),
            icon: Some("fa-burst".to_owned()),
            lines: lines.into_iter().flatten().chain(self.extra_lines()).collect(),
            working: ShownLine::plain(self.steps.iter().filter(|_| may_inspect)),
            brief: Brief {
                title: Some(if has_several_victims {
                    say!("damage.titleFor", name = referee.names_of(&self.targets))
                } else {
                    say!("damage.title")
                }),
                verdict: Some(verdict),
                shows_dice: may_inspect && self.hits.len() < 2,
                notes: self.extra_lines(),
                ..Brief::default()
            },
            ..Headline::default()
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        if self.blast.is_some() {
            view.offers.extend(blast::rows::after_roll(showing, self)?);
            view.offers
                .extend(showing.referee.cardless_injuries(showing.card, self));
            return Ok(());
        }
        view.offers.extend(grappling::wrist_limit(showing, self)?);
        view.offers.extend(victim_offers::offers(showing, self));
        Ok(())
    }

    /// A blast that was rolled on its target is rolled again if that target turns out to avoid it.
    fn victim(&self, _: &Posted) -> Option<TokenRef> {
        self.blast.as_ref()?.site.struck.clone()
    }

    fn is_undoable(&self, card: &Posted) -> bool {
        card.parent.is_some()
    }

    /// A foe who wins a contest hurts its challenger.
    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        let is_by_foe = reply
            .parent
            .step
            .contest()
            .is_some_and(|contest| contest.foes.iter().any(|foe| reply.is_by(foe)));
        reply.is_by_parents_maker() || (is_by_foe && reply.is_about(&reply.parent.by))
    }

    fn shared_slot(&self) -> Option<&str> {
        Some(DAMAGE)
    }
}
