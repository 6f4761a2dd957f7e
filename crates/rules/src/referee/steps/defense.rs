//! A defense, or the choice to make none.

use super::{
    super::{
        defense::{Defender, DefenseChoices, DefenseKind, Defenses, Row, Rule},
        exchange::Fate,
        fighter::warrior::turn_facts,
        prelude::*,
        show_cards::Showing,
        success_roll::{SuccessRoll, is_own_modifier},
        take::{Claim, Need},
        view::{Brief, Upshot},
    },
    act::OpenAct,
    attack::Aim,
    check::{self, CheckChoice, Purpose},
    critical, dive, footwork, injury, location,
    owed_roll::Which,
};

/// The names of a defender's two slots.
pub(in crate::referee) const DEFENSE: &str = "defense";
pub(in crate::referee) const ROLL_WITH_BLOW: &str = "rollWithBlow";

stored! {
    pub(in crate::referee) struct DefenseStep {
        pub(in crate::referee) kind: DefenseKind,
        label: Phrase,
        /// What it was made with.
        pub(in crate::referee) weapon: Option<String>,
        /// Where the defender says that the blow falls.
        pub(in crate::referee) location: Option<String>,
        pub(in crate::referee) rolled: Option<Rolled>,
        pub(super) outcome: Option<Outcome>,
        /// Whether no hit lands.
        pub(in crate::referee) avoided: bool,
        /// Of an attack's several hits, how many it avoids and how many still land.
        avoids: Option<u32>,
        landing: Option<u32>,
        /// Whether a Roll with Blow halves the damage.
        #[serde(default)]
        pub(in crate::referee) softened: bool,
        /// Whether it is the first of a Double Defense, and has failed.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub(in crate::referee) leaves_second: bool,
        /// Whether it begins a retreat.
        #[serde(default)]
        steps_back: bool,
        #[serde(default)]
        steps: Vec<WorkingLine>,
        #[serde(default)]
        from_sheet: bool,
        /// Where what it has dodged bursts.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub(super) burst: Option<super::blast::BurstMoment>,
    }
}

/// Whether a step in one slot also closes another. Whoever has rolled with a blow has let it land.
pub(in crate::referee) fn closes(filled: &str, other: &str) -> bool {
    filled == ROLL_WITH_BLOW && other == DEFENSE
}

impl DefenseKind {
    pub(in crate::referee) const fn guard(self) -> Option<dodge::GuardKind> {
        match self {
            Self::Parry => Some(dodge::GuardKind::Parry),
            Self::Block => Some(dodge::GuardKind::Block),
            _ => None,
        }
    }
}

impl DefenseStep {
    pub(in crate::referee) fn hits_avoided(&self) -> u32 {
        self.avoids.unwrap_or(self.avoided.into())
    }

    /// A defender may overrule where a blow falls, but everyone is told.
    fn moved_line(&self, Showing { referee, card, .. }: &Showing<'_>) -> Option<Text> {
        let character = referee.character(&*referee.on_map(&card.by)?).ok()?;
        let struck =
            Some(referee.struck_location(&referee.parent_of(card)?.id, &card.by)).filter(|aim| *aim != Aim::Random)?;
        let (from, to) = (
            character.locate(struck.name()).ok()?,
            character.locate(Some(self.location.as_ref()?)).ok()?,
        );
        (from.index != to.index).then(|| {
            say!(
                "defense.moved",
                from = Text::location(&from.row.name),
                to = Text::location(&to.row.name)
            )
        })
    }
}

impl Kind for DefenseStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let kind = Text::of("defense", self.kind);
        let moved: Vec<Text> = self.moved_line(showing).into_iter().collect();
        let icon = if self.kind == DefenseKind::Dodge {
            "fa-person-running"
        } else {
            "fa-shield-halved"
        };
        let word = self.avoided.then(|| Text::of("result", self.kind));
        let result = word.map(|word| Upshot {
            text: word.clone(),
            word,
            is_harm: false,
            over: Vec::new(),
        });
        let brief = Brief {
            notes: moved.clone(),
            result,
            ..Brief::default()
        };
        let mut headline = Headline {
            lines: moved,
            brief,
            ..Headline::new(kind.clone(), icon)
        };
        let Some((rolled, outcome)) = self.rolled.zip(self.outcome) else {
            return Ok(Some(headline));
        };

        let mut verdict = Badge::of(
            if self.kind == DefenseKind::RollWithBlow {
                "soften"
            } else {
                "avoid"
            },
            outcome,
        );
        if let Some((avoids @ 1.., landing @ 1..)) = self.avoids.zip(self.landing) {
            verdict.text = say!(
                "defense.avoidsSome",
                avoids = f64::from(avoids),
                hits = f64::from(avoids) + f64::from(landing)
            );
        }
        headline.verdict = Some(verdict);
        headline.brief.title = Some(kind);
        if showing.may_inspect() {
            let location = self.location.as_deref().filter(|_| self.kind == DefenseKind::Dodge);
            let at = |location| say!("defense.named", kind = &self.label, name = Text::location(location));
            headline.title = Some(location.map_or_else(|| (&self.label).into(), at));
        }
        Ok(Some(showing.with_roll(headline, rolled, &self.steps)))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        view.offers
            .extend(critical::table_offer(showing.referee, showing.card)?);
        let Showing { referee, card, .. } = showing;
        let is_taxing = |change: &Change| change.hp > 0 || fact!(change, Fact::Exerted(_) => ()).is_some();
        if let Some(by) = referee
            .own_token(&card.by)
            .filter(|_| card.change.as_ref().is_some_and(is_taxing))
        {
            view.add_buttons(referee.owed_buttons(&by, &Which::CalledForBy(vec![card.id.clone()]))?);
        }
        if self.steps_back {
            view.offers.extend(footwork::no_room(showing.referee, showing.card)?);
        }
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        let mut acts = critical::mishaps(referee, card)?;
        if self.steps_back {
            acts.extend(footwork::step_back(referee, card)?);
        }
        Ok(acts)
    }

    fn is_undoable(&self, card: &Posted) -> bool {
        card.parent.is_some()
    }

    fn may_answer(&self, reply: &Reply<'_>) -> bool {
        reply.is_by_target()
    }
}

/// Claims a defender's slot, unless someone has answered the attack since the button was drawn.
fn claim(taking: &Taking<'_>, defenses: &Defenses, kind: DefenseKind) -> Ruling<(Option<Claim>, Vec<Ground>)> {
    let checks = defenses.checks.iter().map(|card| Ground::Step(card.id.clone()));
    let Some(attack) = &defenses.attack else {
        return Ok((None, checks.collect()));
    };
    let standing = taking.referee.standing(&attack.id, &taking.by.reference);
    let name = match kind {
        DefenseKind::RollWithBlow if standing.may_roll_with_blow => ROLL_WITH_BLOW,
        DefenseKind::RollWithBlow => return Err(refuse!("stepTaken")),
        _ if standing.fate == Fate::Waiting => DEFENSE,
        _ => return Err(refuse!("answered")),
    };
    let number = u32::from(name == DEFENSE && standing.defense.is_some());
    let resistance = defenses
        .feint
        .as_ref()
        .filter(|_| kind != DefenseKind::None)
        .map(|(_, id)| Ground::Step(id.clone()));
    Ok((
        Some(taking.claim_reply(Slot::new(&attack.id, name).numbered(number))?),
        checks.chain(standing.grounds()).chain(resistance).collect(),
    ))
}

/// What a defense costs, and what the turn must remember of it. A plain Dodge can be made any number of times.
fn cost_of(defender: &Defender<'_>, defenses: &Defenses, row: &Row) -> Ruling<Change> {
    let Defender {
        referee, by, choices, ..
    } = defender;
    let book = match &row.rule {
        Rule::Book(book) => book,
        Rule::Arete { used, .. } => {
            return Ok(Change::default().with(turn_facts(by, choices.declared.as_ref(), Some(*used))));
        }
    };
    let guard = row.kind.guard();
    let attacker = || {
        defenses
            .attack
            .as_ref()
            .map(|attack| referee.uuid_of(&attack.by))
            .unwrap_or_default()
    };
    let defense = dodge::SpentDefense {
        guard,
        weapon: row.weapon.clone().unwrap_or_default(),
        retreated_from: book.steps_back.then(attacker),
        acrobatic: guard.is_none() && defenses.check_for(Purpose::Acrobatic).is_some(),
    };
    let maneuver = referee.maneuver_of(by).maneuver;
    let bears_on_maneuver =
        maneuver == Maneuver::Aim || maneuver.row().raises.is_some() || referee.has_prepared(by, Maneuver::Aim);
    let turn = by
        .turn()
        .filter(|_| guard.is_some() || defense.acrobatic || book.steps_back || bears_on_maneuver);
    let statuses = referee.host().ids_of(if book.drops { &[Status::Prone] } else { &[] });
    let change = Change {
        fp: book.fp_cost,
        ..Change::setting(statuses)
    };
    Ok(change
        .with(turn.map(|turn| Fact::Defended { turn, defense }))
        .with(hands_after(defender, row)?))
}

/// A fighter holds what it has parried or blocked with.
fn hands_after(Defender { referee, by, .. }: &Defender<'_>, row: &Row) -> Ruling<Option<Fact>> {
    let Some(weapon) = &row.check.weapon else {
        return Ok(None);
    };
    let (character, holding) = (referee.character(by)?, referee.holding(by)?);
    let own = character
        .sheet
        .melee
        .iter()
        .find(|own| own.is(&weapon.name, &weapon.mode));
    Ok(own.and_then(|own| holding.acting(&holding.taking(&character, &own.name, character.grip_of(own)))))
}

/// Someone stunned at 0 HP or less rolls to stay conscious only in a turn in which it defends, and then once.
fn exertion(Defender { referee, by, .. }: &Defender<'_>) -> Option<Fact> {
    let turn = by
        .turn()
        .filter(|_| referee.character(by).is_ok_and(|own| own.sheet.hp <= 0))?;
    let ledger = referee.ledger(by);
    let has_rolled = |check| {
        ledger.in_force().any(|entry| {
            fact!(entry, Fact::Roll(answer) if answer.to == turn.id() && answer.check == check => ()).is_some()
        })
    };
    let was_stunned = by.is_stunned || has_rolled(wounds::Check::Recovery) || has_rolled(wounds::Check::MentalRecovery);
    let has_exerted = ledger
        .in_force()
        .any(|entry| fact!(entry, Fact::Exerted(own) if *own == turn => ()).is_some());
    (was_stunned && !has_exerted && !has_rolled(wounds::Check::Consciousness)).then_some(Fact::Exerted(turn))
}

/// The number that the game system rolls a link on its sheet against, unless that is not known.
fn listed_level(character: &Character, choices: &DefenseChoices) -> Option<i32> {
    let link = choices.link.as_ref()?;
    let row = || {
        character
            .sheet
            .melee
            .iter()
            .find(|row| link.weapon.as_ref().is_some_and(|own| row.is(&own.name, &own.mode)))
    };
    match link.kind {
        RollKind::Parry => row()?.parry,
        RollKind::Block => row()?.block,
        _ => Some(character.sheet.dodge),
    }
}

/// The roll of one defense, with any check that must come before it.
fn roll_for(
    taking: &Taking<'_>,
    defender: &Defender<'_>,
    defenses: &Defenses,
    row: &Row,
    listed: Option<i32>,
) -> SuccessRoll {
    let first = defender.check_due(defenses, row).map(|(purpose, due)| {
        taking.request(Choice::Check(CheckChoice {
            label: check::skill_name(&due),
            level: due.level,
            purpose: Some(purpose),
            part: row.book().and_then(|book| book.part),
            attack: defenses.attack.as_ref().map(|card| card.id.clone()),
        }))
    });
    let roll = SuccessRoll {
        replaced: defenses.replaced.clone(),
        first,
        ..SuccessRoll::plain(row.check.clone(), &row.modifiers)
    };
    let difference = if defenses.book.is_some() {
        "throw.toLevel"
    } else {
        "assault.toBattleSkill"
    };
    roll.starting_from(listed, difference)
}

pub(super) fn take(taking: &Taking<'_>, choices: &DefenseChoices) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let choices = &DefenseChoices {
        checks: [&choices.checks[..], &taking.answers().earlier].concat(),
        ..choices.clone()
    };
    let defender = Defender {
        referee,
        by,
        choices,
        is_direct: taking.is_batched(),
    };
    let defenses = defender.assess()?;
    let attack_card = defenses.attack.as_ref();
    if let Some(attack) = attack_card.filter(|_| defenses.location == Aim::Random) {
        return Err(Need::Step(location::request(by, &attack.id, &by.reference)).into());
    }
    let feint = attack_card.and_then(|card| card.step.attack()?.feint.as_ref());
    if let Some(resistance) = feint.and_then(|feint| referee.resistance_due(feint, by)) {
        return Err(Need::Step(resistance).into());
    }
    let is_link = choices.link.is_some();
    let listed = listed_level(&*referee.character(by)?, choices);
    let Some(row) = defender
        .chosen(&defenses)
        .filter(|_| !is_link || defenses.book.is_some() || listed.is_some())
    else {
        return if is_link { Ok(None) } else { decline(taking, choices) };
    };
    let (claim, grounds) = claim(taking, &defenses, row.kind)?;
    let dive = defenses
        .blast
        .as_ref()
        .map(|attack| dive::claim(taking, attack))
        .transpose()?;
    if let Some(location) = row
        .location
        .clone()
        .filter(|_| row.is_unknown() && !is_link && dive.is_none())
    {
        let token = by.reference.clone();
        return Err(Need::Window(Window::Part { token, location }).into());
    }
    // The game system's dialog shows the objections to a Dodge, and has no place for those to a Parry or a Block.
    if !is_link || (defenses.book.is_some() && row.kind != DefenseKind::Dodge) {
        taking.overrule("defense", Text::plain_lines(&row.objections))?;
    }

    let roll = roll_for(taking, &defender, &defenses, row, listed);
    if roll.first.is_some() {
        return Err(Need::Roll(roll).into());
    }
    let made = taking.roll(roll)?;
    let change = injury::tiring(taking, cost_of(&defender, &defenses, row)?.with(exertion(&defender)))?;
    let objections = row.objections.iter().filter(|_| row.book().is_none()).cloned();
    let steps = [
        row.basis.clone(),
        made.working(&row.modifiers, row.check.level)?,
        objections.collect(),
    ]
    .concat();
    if let Some(dive) = dive {
        return dive::finish(taking, dive, made.rolled(), steps, change);
    }
    // A link that answers no attack, and that we add nothing to, stays the game system's own roll.
    if is_link && claim.is_none() && change.is_empty() && !row.modifiers.iter().any(is_own_modifier) {
        return Ok(None);
    }

    let attack = attack_card.and_then(|card| card.step.attack());
    let hits = attack.map_or(1, |attack| attack.hits().max(1));
    let is_dodge = row.check.kind == RollKind::Dodge;
    let result = dodge::resolve_defense(&dodge::DefenseRoll {
        roll: made.roll,
        target: made.target,
        is_dodge,
        hits: hits.cast_signed(),
    })?;
    let is_softening = row.kind == DefenseKind::RollWithBlow;
    let is_counted = hits > 1 && !is_softening;
    let dodged = attack.filter(|_| row.kind == DefenseKind::Dodge && result.landing == 0);
    let defense = DefenseStep {
        kind: row.kind,
        label: row.label.clone(),
        weapon: row.weapon.clone(),
        location: row.location.clone().or_else(|| named_location(&defenses)),
        rolled: Some(made.rolled()),
        outcome: Some(result.outcome),
        avoided: result.landing == 0 && !is_softening,
        avoids: is_counted.then_some(result.avoids.unsigned_abs()),
        landing: is_counted.then_some(result.landing.unsigned_abs()),
        softened: is_softening && result.outcome.succeeded(),
        leaves_second: !result.outcome.succeeded() && row.book().is_some() && defender.has_second_defense(&defenses),
        steps_back: row.book().is_some_and(|book| book.steps_back),
        steps,
        from_sheet: is_link,
        burst: dodged.map_or(Ok(None), |attack| referee.moment_of_dodge(attack, made.rolled()))?,
    };
    taking.card(defense, claim).resting_on(grounds).changing(change).done()
}

/// By the book a defender says where the blow falls. Under ARETE the damage roll settles that.
fn named_location(defenses: &Defenses) -> Option<String> {
    defenses
        .location
        .name()
        .filter(|_| defenses.book.is_some() && defenses.attack.is_some())
        .map(str::to_owned)
}

pub(super) fn decline(taking: &Taking<'_>, choices: &DefenseChoices) -> Taken {
    let defenses = Defender {
        referee: taking.referee,
        by: &taking.by,
        choices,
        is_direct: true,
    }
    .assess()?;
    let (claim, _) = claim(taking, &defenses, DefenseKind::None)?;
    let defense = DefenseStep {
        kind: DefenseKind::None,
        label: Phrase::key("defense.none"),
        weapon: None,
        location: named_location(&defenses),
        rolled: None,
        outcome: None,
        avoided: false,
        avoids: None,
        landing: None,
        softened: false,
        leaves_second: false,
        steps_back: false,
        steps: Vec::new(),
        from_sheet: false,
        burst: None,
    };
    taking.card(defense, claim).done()
}
