//! What a Hero flight or a knockback does to a character. The flight itself is JavaScript's to move along.

use super::super::{
    prelude::*,
    show_cards::Showing,
    take::Need,
    view::{Brief, Upshot},
};
use crate::hero::HeroStatus;

given! {
    /// A character as the game system has it at this moment.
    pub(in crate::referee) struct HeroFigures {
        victim: hero::HeroVictim,
        /// Its defenses against a physical blow.
        defenses: hero::HeroBlow,
        /// Whether the world's settings let damage be taken off it.
        is_applied: bool,
    }

    pub(in crate::referee) struct GrabsQuery {
        /// The id of the flight, or of the game system's own impact.
        cause: String,
        /// The UUID of the token that it moves.
        moved: String,
        grab: Grabs,
    }

    /// The game system's effects that record the Grab on a token, on its own sheet and its holder's.
    pub(in crate::referee) struct Grabs {
        /// The holder's UUID. The game system does not always say who that is.
        #[serde(default)]
        holder: Option<String>,
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        held: Vec<serde_json::Value>,
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        holding: Vec<serde_json::Value>,
        /// Those that it has on others.
        #[serde(default)]
        dropped: Vec<DroppedGrab>,
    }

    pub(in crate::referee) struct DroppedGrab {
        /// The victim's.
        uuid: String,
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        held: Vec<serde_json::Value>,
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        holding: Vec<serde_json::Value>,
    }

    pub(in crate::referee) struct TakenQuery {
        by: TokenRef,
        cause: String,
        /// The name of its slot.
        name: String,
    }
}

stored! {
    pub(in crate::referee) struct Impact {
        dice: f64,
        stun: i32,
        body: i32,
        #[serde(default)]
        stuns: bool,
        #[serde(default)]
        knocks_out: bool,
        is_applied: bool,
        steps: Vec<WorkingLine>,
    }

    /// The half of a hit for knockback that is given back.
    pub(in crate::referee) struct Refund {
        stun: i32,
        body: i32,
        is_applied: bool,
    }

    pub(in crate::referee) struct ImpactChoice {
        /// The id of the stop, or of the attack.
        cause: String,
        /// Its slot there: `victim`, `target` or `blow`.
        role: String,
        dice: f64,
        #[serde(default)]
        halved: bool,
        /// Without this, its posture stays.
        #[serde(default)]
        prone: Option<bool>,
        /// The dice, if they have been rolled already.
        #[serde(default)]
        faces: Option<Vec<i32>>,
    }

    pub(in crate::referee) struct RefundChoice {
        cause: String,
        hit: hero::KnockbackHit,
        is_applied: bool,
    }

    /// Something that a flight does to the game system's statuses and effects, such as an Abort or the end of a Grab.
    pub(in crate::referee) struct EffectChoice {
        cause: String,
        name: String,
        #[serde(default)]
        statuses: Vec<String>,
        #[serde(default)]
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        ends: Vec<serde_json::Value>,
        #[serde(default)]
        #[cfg_attr(feature = "typescript", tsify(type = "object[]"))]
        begins: Vec<serde_json::Value>,
    }
}

fn status_change(referee: &Referee<'_>, gains: &[HeroStatus], loses: &[HeroStatus]) -> Change {
    let ids = |statuses: &[HeroStatus]| {
        statuses
            .iter()
            .filter_map(|status| {
                referee
                    .host()
                    .hero_status_ids
                    .get(&Spelling(status).to_string())
                    .cloned()
            })
            .collect()
    };
    Change {
        cleared: ids(loses),
        ..Change::setting(ids(gains))
    }
}

/// An impact that has been taken already is passed over, so that a stop which was cut short can be finished.
pub(super) fn impact(taking: &Taking<'_>, choice: &ImpactChoice) -> Taken {
    let Ok(claim) = taking.claim_reply(Slot::new(&choice.cause, &choice.role)) else {
        return Ok(None);
    };
    let figures = taking.answers().hero.as_ref().ok_or(Need::HeroFigures {
        may_ask: choice.dice > 0.0,
    })?;
    let faces = match &choice.faces {
        Some(faces) => faces.clone(),
        None => taking.dice(crate::rounding::up(choice.dice), true)?.to_vec(),
    };
    let (dice, is_applied) = (choice.dice, figures.is_applied);
    let blow = hero::HeroBlow {
        faces,
        halved: choice.halved,
        ..figures.defenses.clone()
    };
    let hit = hero::hero_impact(&hero::ImpactQuery {
        victim: figures.victim.clone(),
        dice,
        blow,
        prone: choice.prone,
        is_applied,
    })?;
    let hero::HeroDamage {
        stun,
        body,
        stuns,
        knocks_out,
        ablated,
        steps,
        ..
    } = hit.damage;
    let change = status_change(taking.referee, &hit.gains, &hit.loses).with(ablated.into_iter().map(Fact::Ablated));
    let change = if is_applied {
        Change { stun, body, ..change }
    } else {
        change
    };
    taking
        .card(
            Impact {
                dice,
                stun,
                body,
                stuns,
                knocks_out,
                is_applied,
                steps,
            },
            Some(claim),
        )
        .recording(change)
        .done()
}

/// The game system has taken the full damage off already.
pub(super) fn refund(taking: &Taking<'_>, RefundChoice { cause, hit, is_applied }: &RefundChoice) -> Taken {
    let terms = hero::hero_knockback(hit)?;
    let Some(claim) = taking
        .claim_reply(Slot::new(cause, "refund"))
        .ok()
        .filter(|_| !terms.is_double)
    else {
        return Ok(None);
    };
    let change = Change {
        stun: -terms.stun,
        body: -terms.body,
        ..status_change(taking.referee, &terms.gains, &terms.loses)
    };
    let refund = Refund {
        stun: terms.stun,
        body: terms.body,
        is_applied: *is_applied,
    };
    taking
        .card(refund, Some(claim))
        .recording(if *is_applied { change } else { Change::default() })
        .done()
}

#[allow(clippy::unnecessary_wraps, reason = "every choice is taken alike")]
pub(super) fn effect(taking: &Taking<'_>, choice: &EffectChoice) -> Taken {
    let begun = (!choice.begins.is_empty()).then(|| Fact::BegunEffects(choice.begins.clone()));
    let ended = (!choice.ends.is_empty()).then(|| Fact::EndedEffects(choice.ends.clone()));
    let change = Change::setting(choice.statuses.clone()).with(ended).with(begun);
    let slot = Slot::new(&choice.cause, &choice.name);
    // It is done once, even if its flight has been undone since.
    let is_new = !change.is_empty() && taking.referee.tries_at(&slot, None, &taking.by.actor).is_empty();
    Ok(taking
        .claim_reply(slot)
        .ok()
        .filter(|_| is_new)
        .map(|claim| taking.entry(change, Some(claim))))
}

impl Referee<'_> {
    /// Whoever is thrown or knocked back loses each Grab that it holds, and leaves each that holds it.
    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(in crate::referee) fn list_lost_grabs(&self, query: &GrabsQuery) -> Ruling<Vec<StepRequest>> {
        let (grab, moved) = (&query.grab, Some(&query.moved));
        let on_it = [(moved, &grab.held), (grab.holder.as_ref(), &grab.holding)];
        let by_it = grab
            .dropped
            .iter()
            .flat_map(|own| [(Some(&own.uuid), &own.held), (moved, &own.holding)]);
        // A token has one slot for this, however many Grabs it loses.
        let mut endings: Vec<(Rc<Fighter>, Vec<serde_json::Value>)> = Vec::new();
        for (uuid, effects) in on_it.into_iter().chain(by_it) {
            let Some(fighter) = uuid.and_then(|uuid| self.token_at(uuid)) else {
                continue;
            };
            match endings.iter_mut().find(|(known, _)| known.actor == fighter.actor) {
                Some((_, ends)) => ends.extend_from_slice(effects),
                None => endings.push((fighter, effects.clone())),
            }
        }
        let request = |(fighter, ends): (Rc<Fighter>, _)| {
            let choice = EffectChoice {
                cause: query.cause.clone(),
                name: "letsGo".to_owned(),
                statuses: Vec::new(),
                ends,
                begins: Vec::new(),
            };
            StepRequest::new(&fighter, Choice::HeroEffect(choice))
        };
        Ok(endings.into_iter().map(request).collect())
    }

    pub(in crate::referee) fn has_taken(&self, TakenQuery { by, cause, name }: &TakenQuery) -> Ruling<bool> {
        Ok(self.is_taken(&Slot::new(cause, name), &self.require(by)?.actor))
    }
}

impl Kind for Impact {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let name = showing.referee.name_of(&showing.card.by);
        let dice = self.dice.to_string().replace(".5", "½");
        let dice = if dice == "0½" { "½".to_owned() } else { dice };
        let title = say!(
            "flight.impact",
            name = name.clone(),
            dice = say!("hero.dice", dice = dice)
        );
        let headline = Headline::new(title.clone(), "fa-heart-crack");
        if !showing.may_inspect() {
            return Ok(Some(headline));
        }
        let effects = [
            self.stuns.then(|| say!("flight.stunned")),
            self.knocks_out.then(|| say!("flight.knockedOut")),
        ];
        let effects: Vec<Text> = effects.into_iter().flatten().collect();
        let notes: Vec<Text> = (!self.is_applied)
            .then(|| say!("flight.notApplied"))
            .into_iter()
            .collect();
        let points = say!("flight.points", stun = self.stun, body = self.body);
        let text = say!("flight.hurt", name = name, points = points.clone());
        let result = (self.stun > 0 || self.body > 0).then(|| Upshot {
            text,
            word: points.clone(),
            is_harm: true,
            over: Vec::new(),
        });
        let lines = [
            vec![say!("flight.taken", stun = self.stun, body = self.body)],
            effects.clone(),
            notes.clone(),
        ]
        .concat();
        let mut brief = Brief {
            title: Some(title),
            verdict: result.is_none().then_some(Badge::plain(points)),
            notes,
            result,
            ..Brief::default()
        };
        brief.effects.others = effects;
        Ok(Some(Headline {
            lines,
            working: ShownLine::plain(&self.steps),
            brief,
            ..headline
        }))
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}

impl Kind for Refund {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let lines = [
            Some(say!("knockback.refunded", stun = self.stun, body = self.body)),
            (!self.is_applied).then(|| say!("flight.notApplied")),
        ];
        let lines = lines.into_iter().flatten().filter(|_| showing.may_inspect()).collect();
        Ok(Some(Headline {
            lines,
            ..Headline::new(say!("knockback.halved"), "")
        }))
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}
