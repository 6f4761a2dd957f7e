//! Where each fighter stands in an exchange: one attack, and the steps that answer it.

use super::{
    prelude::*,
    steps::{
        attack::{Aim, AttackStep},
        damage, defense,
        injury::INJURY,
        location,
    },
    verdict::Node,
};

/// What an attack has come to for one fighter, as far as this user may know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Fate {
    /// The attack missed, or has been undone.
    Untouched,
    /// The fighter may still defend.
    Waiting,
    /// The fighter has defended, in secret.
    Secret,
    Avoided,
    /// At least one hit lands.
    Struck,
}

/// A run of an attack's hits whose damage has yet to be rolled.
#[derive(Clone, Copy)]
pub(super) struct Unrolled {
    pub(super) first: u32,
    pub(super) count: u32,
}

pub(super) struct Standing {
    pub(super) target: TokenRef,
    pub(super) fate: Fate,
    /// How many hits land. Fewer than all would give a secret defense away.
    pub(super) hits: u32,
    /// Whether it is struck for want of any power to defend.
    pub(super) is_helpless: bool,
    /// Where it is struck. That is random only while the location has yet to be rolled.
    pub(super) location: Aim,
    /// The defense that counts, or else the Roll with Blow that was made in its place.
    pub(super) defense: Option<Rc<Posted>>,
    pub(super) roll_with_blow: Option<Rc<Posted>>,
    pub(super) may_roll_with_blow: bool,
    pub(super) unrolled: Option<Unrolled>,
}

/// The hit that a step needs to have landed.
pub(super) struct NeededHit {
    pub(super) attack: String,
    pub(super) victim: Rc<str>,
    pub(super) hit: u32,
}

impl Unrolled {
    /// A blast bursts once, or once for each hit on whoever it strikes.
    pub(super) fn of_blast(struck: Option<&Standing>) -> Self {
        Self {
            first: 0,
            count: struck.map_or(1, |standing| standing.hits.max(1)),
        }
    }
}

impl Standing {
    pub(super) fn is_location_due(&self) -> bool {
        self.location == Aim::Random
    }

    /// Whether its damage can be rolled, or could once its location has been.
    pub(super) fn awaits_damage(&self) -> bool {
        self.unrolled.is_some() || self.is_location_due()
    }

    /// What a step that follows from the hit rests on: the defenses that let it land.
    pub(super) fn grounds(&self) -> Vec<Ground> {
        let mut ids: Vec<&String> = self
            .defense
            .iter()
            .chain(&self.roll_with_blow)
            .map(|card| &card.id)
            .collect();
        ids.dedup();
        ids.into_iter().cloned().map(Ground::Step).collect()
    }
}

/// Whether a defense is the failed first of a Double Defense.
fn leaves_second(card: &Posted) -> bool {
    card.slot.as_ref().is_some_and(|slot| slot.number == 0) && card.step.defense().is_some_and(|own| own.leaves_second)
}

impl Referee<'_> {
    /// The id of the attack that a damage roll answers, whose own card may be gone.
    pub(super) fn attack_behind<'a>(&self, damage: &'a Card) -> Option<&'a str> {
        damage
            .parent
            .as_deref()
            .filter(|id| self.card(id).is_none_or(|parent| parent.step.attack().is_some()))
    }

    /// The hits that reach a fighter who does not defend. What bursts at a spot does its damage even on a miss.
    fn hits_of(&self, attack: &str) -> u32 {
        let Some(card) = self.card(attack) else { return 1 };
        let attack = card
            .step
            .attack()
            .filter(|attack| attack.toss.is_none() && self.counts(&card));
        attack.map_or(0, |attack| attack.hits().max(attack.is_missile_at_spot().into()))
    }

    pub(super) fn defense_by(&self, attack: &str, victim: &str) -> Option<Rc<Posted>> {
        // A Roll with Blow closes the slot of a defense, so this finds either.
        let both = self.tries_at(&Slot::new(attack, defense::DEFENSE), Some(attack), victim);
        let counting = both.iter().filter(|node| self.verdict_on(node).is_none());
        let first = self.card(
            &counting
                .min_by_key(|node| !node.links.fills(defense::DEFENSE))?
                .links
                .id,
        )?;
        let second =
            leaves_second(&first).then(|| self.card_in(&Slot::new(attack, defense::DEFENSE).numbered(1), victim));
        second.flatten().or(Some(first))
    }

    /// The hits on the creature that an attack has hurled. There is no count for anyone else.
    fn hits_on_hurled(&self, attack: &str, victim: &str) -> Option<u32> {
        let card = self.card(attack)?;
        let attack = card.step.attack()?;
        let hurled = attack
            .hurled
            .as_ref()
            .filter(|hurled| *self.actor_of(&hurled.token) == *victim)?;
        Some((self.counts(&card) && self.has_impact(&card, attack, hurled)).into())
    }

    pub(super) fn hits_on(&self, attack: &str, victim: &str) -> u32 {
        if let Some(hits) = self.hits_on_hurled(attack, victim) {
            return hits;
        }
        let defense = self.defense_by(attack, victim);
        let avoided = defense
            .as_ref()
            .and_then(|card| card.step.defense())
            .map_or(0, defense::DefenseStep::hits_avoided);
        self.hits_of(attack).saturating_sub(avoided)
    }

    pub(super) fn hit_needed_by(&self, node: &Node) -> Option<NeededHit> {
        if let Some(slot) = node.links.slot.as_ref().filter(|slot| slot.name == INJURY) {
            let card = self.card(&slot.of)?;
            // A blast goes as a whole if its target avoids it.
            let hit = card
                .step
                .damage()
                .filter(|damage| damage.blast.is_none())?
                .hit_of(slot.number);
            return Some(NeededHit {
                attack: self.attack_behind(&card)?.to_owned(),
                victim: node.owner.clone(),
                hit,
            });
        }
        let card = self.card(&node.links.id)?;
        let victim = card.step.kind().victim(&card)?;
        let attack = self.parent_of(&card).filter(|parent| parent.step.attack().is_some())?;
        Some(NeededHit {
            attack: attack.id.clone(),
            victim: self.actor_of(&victim),
            hit: 0,
        })
    }

    /// The first run of hits without a damage roll. A roll at nobody serves whoever has none of their own.
    fn unrolled(&self, rolls: &[Rc<Posted>], target: Option<&TokenRef>, hits: u32) -> Option<Unrolled> {
        let serving = rolls.iter().filter_map(|card| card.step.damage()).filter(|damage| {
            damage
                .targets
                .first()
                .is_none_or(|own| target.is_some_and(|target| self.is_same(own, target)))
        });
        let serving: Vec<&damage::DamageStep> = serving.collect();
        let is_open = |hit: &u32| !serving.iter().any(|damage| damage.covers(*hit));
        let first = (0..hits).find(is_open)?;
        Some(Unrolled {
            first,
            count: (first..hits).take_while(is_open).map(|_| 1).sum(),
        })
    }

    /// The damage rolls of an attack that count.
    pub(super) fn damage_rolls(&self, attack: &str) -> Vec<Rc<Posted>> {
        let mut rolls = self.replies_in(attack, &[damage::DAMAGE], None);
        rolls.retain(|card| self.counts(card));
        rolls
    }

    /// Where an attack is headed for one target, before that has named any other place.
    pub(super) fn struck_location(&self, attack: &str, target: &TokenRef) -> Aim {
        let rolled = self.card_in(&location::slot(attack, target), "");
        let aimed = || Some(self.card(attack)?.step.attack()?.headed_for());
        let rolled = rolled.and_then(|card| Some(Aim::from(card.step.location()?.location.clone())));
        rolled.or_else(aimed).unwrap_or_default()
    }

    pub(super) fn standing(&self, attack_id: &str, target: &TokenRef) -> Standing {
        let card = self.card(attack_id);
        let attack = card.as_ref().and_then(|card| card.step.attack());
        let actor = self.actor_of(target);
        let rolls = self.damage_rolls(attack_id);
        let is_injured = rolls.iter().any(|roll| {
            let figures = roll.step.damage().map_or(0, damage::DamageStep::figure_count);
            (0..figures).any(|figure| self.is_taken(&Slot::new(&roll.id, INJURY).numbered(figure), &actor))
        });
        // The dead, the unconscious and those in agony have no defense.
        let statuses = self
            .fighter(target)
            .map(|fighter| self.statuses_of(&fighter))
            .unwrap_or_default();
        let is_helpless = statuses
            .iter()
            .any(|&status| status.is_out() || status == Status::Agony);
        let as_hurled = self.hits_on_hurled(attack_id, &actor);
        // Nobody can dodge a grenade that has lain at their feet until it burst.
        let is_past_defense =
            attack.is_some_and(|attack| attack.at_spot || (attack.fuse.is_some() && !rolls.is_empty()));
        let may_act = !(is_past_defense || is_helpless || is_injured || as_hurled.is_some());

        let defense = self.defense_by(attack_id, &actor);
        let (all_hits, landing) = (
            as_hurled.unwrap_or_else(|| self.hits_of(attack_id)),
            self.hits_on(attack_id, &actor),
        );
        let fate = match &defense {
            _ if all_hits == 0 => Fate::Untouched,
            Some(defense) if !defense.is_visible => Fate::Secret,
            Some(_) if landing == 0 => Fate::Avoided,
            Some(first) if may_act && leaves_second(first) => Fate::Waiting,
            None if may_act && attack.is_some_and(|attack| !attack.bars_defense()) => Fate::Waiting,
            _ => Fate::Struck,
        };
        let hits = if fate == Fate::Secret { all_hits } else { landing };

        let named = defense.as_ref().and_then(|card| card.step.defense()?.location.clone());
        let is_over = is_injured || matches!(fate, Fate::Avoided | Fate::Untouched);
        let location = match named.map_or_else(|| self.struck_location(attack_id, target), Aim::At) {
            Aim::Random if is_over => Aim::Torso,
            _ if as_hurled.is_some() => Aim::Torso,
            location => location,
        };
        let roll_with_blow = self.card_in(&Slot::new(attack_id, defense::ROLL_WITH_BLOW), &actor);
        // Whoever has clicked to fall has let the blow take its course.
        let has_fallen = || self.is_taken(&Slot::new(attack_id, super::steps::grappling::FALLS), &actor);
        let is_rolled_for_each =
            location != Aim::Random && (as_hurled.is_some() || !attack.is_some_and(|attack| attack.at_spot));
        Standing {
            target: target.clone(),
            fate,
            hits,
            is_helpless: fate == Fate::Struck && defense.is_none() && !is_injured && is_helpless,
            may_roll_with_blow: matches!(fate, Fate::Waiting | Fate::Struck)
                && may_act
                && roll_with_blow.is_none()
                && !has_fallen(),
            unrolled: self.unrolled(&rolls, Some(target), hits).filter(|_| is_rolled_for_each),
            location,
            defense,
            roll_with_blow,
        }
    }

    /// An attack's targets, and anyone else who has answered it.
    fn involved_in(&self, attack: &Posted) -> Vec<TokenRef> {
        let targets = attack
            .step
            .attack()
            .map(|attack| {
                attack
                    .targets
                    .iter()
                    .chain(attack.hurled.iter().map(|own| &own.token))
                    .cloned()
                    .collect::<Vec<_>>()
            })
            .unwrap_or_default();
        let answering = self
            .replies(&attack.id)
            .into_iter()
            .filter_map(|reply| match &reply.step {
                Step::Location(location) => Some(location.target.clone()),
                Step::Damage(damage) => damage.targets.first().cloned(),
                Step::Defense(_) | Step::Check(_) => Some(reply.by.clone()),
                _ => None,
            });
        let mut involved: Vec<TokenRef> = Vec::new();
        for token in targets.into_iter().chain(answering) {
            if !involved.iter().any(|known| self.is_same(known, &token)) {
                involved.push(token);
            }
        }
        involved
    }

    /// For those whom an attack touches. Nobody stands in the way of one at a spot.
    pub(super) fn standings(&self, attack: &Posted) -> Vec<Standing> {
        if attack.step.attack().is_none_or(AttackStep::is_missile_at_spot) {
            return Vec::new();
        }
        let all = self
            .involved_in(attack)
            .into_iter()
            .map(|target| self.standing(&attack.id, &target));
        all.filter(|standing| standing.fate != Fate::Untouched).collect()
    }

    /// An attack at a spot, or at nobody, has its damage rolled for no one fighter.
    pub(super) fn unrolled_for_nobody(&self, attack: &Posted) -> Option<Unrolled> {
        let is_at_nobody =
            attack.step.attack().filter(|own| own.hurled.is_none())?.at_spot || self.involved_in(attack).is_empty();
        is_at_nobody.then(|| self.unrolled(&self.damage_rolls(&attack.id), None, self.hits_of(&attack.id)))?
    }

    /// Whether an attack's maker has begun another turn.
    fn is_past(&self, attack: &Posted) -> bool {
        let turn = attack.step.attack().and_then(|attack| attack.turn.as_ref());
        self.on_map(&attack.by)
            .is_none_or(|attacker| attacker.turn().as_ref() != turn)
    }

    /// Whether what follows from an attack is still open business. Outside a combat, a newer attack ends that.
    pub(super) fn is_current(&self, attack: &Posted) -> bool {
        let is_in_combat = attack.step.attack().is_some_and(|attack| attack.turn.is_some());
        if is_in_combat {
            !self.is_past(attack)
        } else {
            // The shells of one salvo are one attack.
            let first_of = |card: &Posted| card.step.attack().and_then(|own| Some(own.shell.as_ref()?.of.clone()));
            let salvo = first_of(attack).unwrap_or_else(|| attack.id.clone());
            let newest_shell = self.recent("attack").next().and_then(|card| first_of(&card));
            self.is_newest("attack", &attack.id) || newest_shell == Some(salvo)
        }
    }

    /// The last attack on a fighter that still waits for its defense.
    pub(super) fn open_attack_on(&self, fighter: &Fighter) -> Option<Rc<Posted>> {
        self.open_attacks_on(fighter).next()
    }

    /// The newest comes first.
    pub(super) fn open_attacks_on(&self, fighter: &Fighter) -> impl Iterator<Item = Rc<Posted>> {
        let is_on_it = |target: &TokenRef| *self.actor_of(target) == *fighter.actor;
        let hits = self.recent("attack").filter(move |card| {
            let attack = card.step.attack().filter(|attack| card.is_visible && attack.hits() > 0);
            attack.is_some_and(|attack| attack.targets.iter().any(is_on_it))
        });
        // Outside a combat no turn ends, so only a newer hit puts one in the past.
        let current = hits.enumerate().filter(|(newer, card)| {
            (*newer == 0 || card.step.attack().is_some_and(|attack| attack.turn.is_some())) && !self.is_past(card)
        });
        current
            .filter(|(_, card)| self.standing(&card.id, &fighter.reference).fate == Fate::Waiting)
            .map(|(_, card)| card)
    }

    pub(super) fn last_attack_by(&self, fighter: &Fighter) -> Option<Rc<Posted>> {
        self.recent("attack")
            .find(|card| *self.actor_of(&card.by) == *fighter.actor)
    }

    /// The side from which an attack comes, unless that would tell where an unseen attacker is.
    pub(super) fn bearing_on_map(&self, defender: &Fighter, attack: Option<&Posted>) -> Option<map::Bearing> {
        let attacker = self
            .on_map(&attack?.by)
            .filter(|attacker| attacker.scene() == defender.scene())?;
        let (own, other) = (self.placement(defender).ok()?, self.placement(&attacker).ok()?);
        let facing = map::Facing {
            at: own.centre,
            rotation: own.rotation,
            from: other.centre,
        };
        self.is_seen(&attacker)
            .then(|| map::approach(&facing).ok().map(|approach| approach.bearing))?
    }

    /// The front, unless the world counts facing.
    pub(super) fn bearing_of(&self, defender: &Fighter, attack: Option<&Posted>) -> map::Bearing {
        let counted = attack.filter(|_| self.rules().map.facing_penalties);
        self.bearing_on_map(defender, counted).unwrap_or_default()
    }
}
