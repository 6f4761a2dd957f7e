//! Where each fighter stands in an exchange, and which steps are open to whom.

use std::collections::{HashMap, HashSet};

use super::{Opening, Participant, Reply, ReplyStep, Thread, replies::Replies};
use crate::Result;

choice! {
    /// What an attack has come to for one fighter, as far as whoever asks may know.
    pub enum Fate {
        /// The attack missed, or has been undone.
        Untouched,
        /// The fighter may still defend.
        Waiting,
        /// The fighter has defended, in secret.
        Secret,
        /// The defense avoided every hit.
        Avoided,
        /// At least one hit lands.
        Struck,
    }

    /// Whose click a step is.
    pub enum Role {
        /// The attacker's owner.
        Attacker,
        /// The fighter's owner.
        Defender,
        /// Either of them.
        Either,
    }
}

output! {
    /// A step that may be taken now.
    pub struct OpenStep {
        /// The step.
        pub step: ReplyStep,
        /// Who takes it.
        pub by: Role,
        /// For damage, the first of the attack's hits that await it. For an injury, which figure of its damage roll.
        pub hit: u32,
        /// For damage, how many hits in a row await it.
        pub count: u32,
        /// For an injury, the id of its damage roll.
        pub damage: Option<String>,
    }

    /// Where one fighter stands.
    pub struct Standing {
        /// The fighter's id.
        pub target: String,
        /// What the attack has come to.
        pub fate: Fate,
        /// How many hits land, unless a defense is still to come.
        pub hits: u32,
        /// Whether the fighter is struck for want of any power to defend.
        pub helpless: bool,
        /// Where it strikes; by default the torso.
        pub location: Option<String>,
        /// Whether that has yet to be rolled.
        pub location_pending: bool,
        /// The id of the defense that counts.
        pub defense: Option<String>,
        /// The steps that are open.
        pub open: Vec<OpenStep>,
    }

    /// Where an exchange stands.
    pub struct Exchange {
        /// One for each fighter, in their order.
        pub standings: Vec<Standing>,
        /// The steps that concern no fighter, such as damage at a spot.
        pub open: Vec<OpenStep>,
        /// The ids of the replies that an earlier one to the same step has beaten.
        pub superseded: Vec<String>,
        /// The ids of the replies that rest on something that no longer holds.
        pub lapsed: Vec<String>,
    }
}

impl OpenStep {
    const fn of(step: ReplyStep, by: Role, hit: u32) -> Self {
        Self {
            step,
            by,
            hit,
            count: 1,
            damage: None,
        }
    }
}

/// An attack and the replies that count, from which each fighter's standing follows.
struct Referee<'a> {
    attack: &'a Opening,
    replies: Replies<'a>,
    /// The damage rolls that count, by their ids.
    damage_rolls: HashMap<&'a str, &'a Reply>,
}

impl<'a> Referee<'a> {
    /// The hits that reach a fighter who does not defend.
    fn hits(&self) -> u32 {
        if self.attack.undone {
            0
        } else {
            self.attack.hits.max(self.attack.at_spot.into())
        }
    }

    fn defense_of(&self, target: Option<&'a str>) -> Option<&'a Reply> {
        self.replies
            .first(ReplyStep::Defense, target)
            .or_else(|| self.replies.first(ReplyStep::RollWithBlow, target))
    }

    fn hits_on(&self, target: Option<&'a str>) -> u32 {
        let avoided = self.defense_of(target).map_or(0, |defense| defense.avoids);
        self.hits().saturating_sub(avoided)
    }

    fn has_lapsed(&self, reply: &'a Reply) -> bool {
        if reply.step != ReplyStep::Injury {
            return self.attack.undone;
        }
        let damage = reply.damage.as_deref().and_then(|id| self.damage_rolls.get(id));
        damage.is_none_or(|damage| damage.hit_of(reply.hit) >= self.hits_on(reply.target.as_deref()))
    }

    fn fate_of(&self, fighter: &'a Participant, is_injured: bool) -> Fate {
        let target = Some(fighter.id.as_str());
        let may_defend = !(self.attack.at_spot || self.attack.bars_defense || fighter.is_helpless() || is_injured);
        match self.defense_of(target) {
            _ if self.hits() == 0 => Fate::Untouched,
            Some(defense) if defense.secret => Fate::Secret,
            Some(_) if self.hits_on(target) == 0 => Fate::Avoided,
            None if may_defend => Fate::Waiting,
            _ => Fate::Struck,
        }
    }

    /// The steps of a defense that a fighter has not yet taken.
    fn defense_steps(&self, fighter: &'a Participant, fate: Fate, is_injured: bool) -> Vec<OpenStep> {
        let may_soften = !(self.attack.at_spot || fighter.is_helpless() || is_injured);
        let steps: &[ReplyStep] = match fate {
            Fate::Waiting => &[
                ReplyStep::Acrobatic,
                ReplyStep::Jump,
                ReplyStep::Defense,
                ReplyStep::RollWithBlow,
            ],
            Fate::Struck if may_soften => &[ReplyStep::RollWithBlow],
            _ => &[],
        };
        steps
            .iter()
            .filter(|step| self.replies.first(**step, Some(&fighter.id)).is_none())
            .map(|step| OpenStep::of(*step, Role::Defender, 0))
            .collect()
    }

    /// The hits that land, as far as whoever asks may know. Fewer would give a secret defense away.
    fn known_hits_on(&self, target: &'a str, fate: Fate) -> u32 {
        if fate == Fate::Secret {
            self.hits()
        } else {
            self.hits_on(Some(target))
        }
    }

    /// Goes through the first `hits`, and gives their damage rolls and a step for each run of them that has none.
    fn damage_for(&self, target: Option<&'a str>, hits: u32) -> (Vec<&'a Reply>, Vec<OpenStep>) {
        let mut rolls = Vec::new();
        let mut open: Vec<OpenStep> = Vec::new();
        let mut hit = 0;
        while hit < hits {
            let roll = self.replies.damage(target, hit);
            match (roll, open.last_mut()) {
                (Some(roll), _) => rolls.push(roll),
                (None, Some(run)) if run.hit + run.count == hit => run.count += 1,
                (None, _) => open.push(OpenStep::of(ReplyStep::Damage, Role::Attacker, hit)),
            }
            hit = hit.saturating_add(roll.map_or(1, Reply::hits_covered));
        }
        (rolls, open)
    }

    /// For each hit that lands: its damage roll, or else the injuries that it has yet to cause.
    fn harm_steps(&self, target: &'a str, hits: u32, is_located: bool) -> Vec<OpenStep> {
        let (rolls, mut open) = self.damage_for(Some(target), hits);
        if !is_located || self.attack.at_spot {
            open.clear();
        }
        for damage in rolls {
            for figure in (0..damage.figures).filter(|figure| damage.hit_of(*figure) < hits) {
                if self.replies.injury(target, damage, figure).is_none() {
                    open.push(OpenStep {
                        damage: Some(damage.id.clone()),
                        ..OpenStep::of(ReplyStep::Injury, Role::Defender, figure)
                    });
                }
            }
        }
        open
    }

    fn standing_of(&self, fighter: &'a Participant, is_injured: bool) -> Standing {
        let target = Some(fighter.id.as_str());
        let fate = self.fate_of(fighter, is_injured);
        let defense = self.defense_of(target);
        let rolled = self.replies.first(ReplyStep::Location, target);
        let named = defense.and_then(|defense| defense.location.clone());
        let is_over = is_injured || matches!(fate, Fate::Avoided | Fate::Untouched);
        let location_pending = self.attack.random && named.is_none() && rolled.is_none() && !is_over;
        let struck = rolled.map_or(&self.attack.location, |rolled| &rolled.location);

        let mut open = Vec::new();
        if location_pending {
            open.push(OpenStep::of(ReplyStep::Location, Role::Either, 0));
        }
        open.extend(self.defense_steps(fighter, fate, is_injured));
        let hits = self.known_hits_on(&fighter.id, fate);
        open.extend(self.harm_steps(&fighter.id, hits, !location_pending));
        Standing {
            target: fighter.id.clone(),
            fate,
            hits,
            helpless: fate == Fate::Struck && defense.is_none() && !is_injured && fighter.is_helpless(),
            location: named.or_else(|| struck.clone()),
            location_pending,
            defense: defense.map(|defense| defense.id.clone()),
            open,
        }
    }

    /// An attack at a spot, or at nobody, has its damage rolled for no one fighter.
    fn steps_for_nobody(&self) -> Vec<OpenStep> {
        let (_, open) = self.damage_for(None, self.hits());
        open
    }
}

/// Says where an exchange stands, and which steps are open to whom.
pub fn exchange(thread: &Thread) -> Result<Exchange> {
    thread.check()?;
    let replies = Replies::sort_out(&thread.replies);
    let damage_rolls = replies
        .counted
        .iter()
        .filter(|reply| reply.step == ReplyStep::Damage)
        .map(|reply| (reply.id.as_str(), *reply))
        .collect();
    let referee = Referee {
        attack: &thread.attack,
        replies,
        damage_rolls,
    };
    let counted = referee.replies.counted.iter();
    let (lapsed, in_force): (Vec<&Reply>, Vec<&Reply>) = counted.partition(|reply| referee.has_lapsed(reply));
    let injured: HashSet<&str> = in_force
        .iter()
        .filter(|reply| reply.step == ReplyStep::Injury)
        .filter_map(|reply| reply.target.as_deref())
        .collect();
    let standings = thread
        .fighters
        .iter()
        .map(|fighter| referee.standing_of(fighter, injured.contains(fighter.id.as_str())))
        .collect();
    let is_at_nobody = thread.attack.at_spot || thread.fighters.is_empty();
    let ids = |replies: &[&Reply]| replies.iter().map(|reply| reply.id.clone()).collect();
    Ok(Exchange {
        standings,
        open: if is_at_nobody {
            referee.steps_for_nobody()
        } else {
            Vec::new()
        },
        superseded: ids(&referee.replies.superseded),
        lapsed: ids(&lapsed),
    })
}
