//! What an injury's card tells, and offers.

use super::super::{
    super::{
        fighter::condition::{effect_at, wound_text},
        prelude::*,
        show_cards::Showing,
        view::{Brief, Effects, Tone, Upshot},
    },
    act::OpenAct,
    footwork,
    owed_roll::Which,
};
use super::{Harm, InjuryStep, without_secret_st};
use crate::{fight::LossGrade, injury::Effect};

impl InjuryStep {
    /// Its words for anyone, and then the verdict and the lines for those who may see the victim's numbers.
    fn told(&self, may_inspect: bool) -> (Upshot, i32, Option<Badge>, Vec<Text>, Vec<Text>) {
        let location = Text::location(&self.location);
        let upshot = |text: Text, word, is_harm| Upshot {
            text: text.with("location", location.clone()),
            word,
            is_harm,
            over: Vec::new(),
        };
        let badge = |text, is_harm| Badge {
            text,
            tone: if is_harm { Tone::Bad } else { Tone::Plain },
        };
        match &self.harm {
            Harm::Wound {
                part,
                severity,
                effect,
                notes,
            } => {
                let (effect, is_harm) = (effect_at(*effect, &self.location, *part), *effect != Effect::None);
                let notes = Text::plain_lines(notes.private.iter().filter(|_| may_inspect).chain(&notes.public));
                let word = Text::of("effect", effect);
                let verdict = badge(
                    if may_inspect {
                        wound_text(effect, *severity)
                    } else {
                        word.clone()
                    },
                    is_harm,
                );
                (
                    upshot(Text::of("result.wound", effect), word, is_harm),
                    *severity,
                    Some(verdict),
                    Vec::new(),
                    notes,
                )
            }
            Harm::Loss {
                hp,
                fp,
                grade,
                knockback,
            } => {
                let is_lost = |points: &Option<i32>| points.is_some_and(|points| points != 0);
                let ungraded = if is_lost(hp) || is_lost(fp) {
                    LossGrade::Minor
                } else {
                    LossGrade::None
                };
                let grade = grade.filter(|_| is_lost(hp)).unwrap_or(ungraded);
                let result = upshot(
                    Text::of("result.loss", grade),
                    Text::of("result.lossWord", grade),
                    grade != LossGrade::None,
                );
                let points = [
                    hp.map(|hp| say!("wound.lostHp", points = hp)),
                    fp.map(|fp| say!("wound.lostFp", points = fp)),
                ];
                let lines = if may_inspect {
                    points.into_iter().flatten().collect()
                } else {
                    vec![result.text.clone()]
                };
                let knockback = knockback
                    .filter(|yards| *yards > 0)
                    .map(|yards| Text::distance(yards.into(), &Units::default()));
                let notes = knockback
                    .map(|distance| say!("step.knockback", distance = distance))
                    .into_iter()
                    .collect();
                let verdict = may_inspect.then(|| badge(result.word.clone(), result.is_harm));
                (result, grade as i32, verdict, lines, notes)
            }
        }
    }
}

impl Kind for InjuryStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        let may_inspect = showing.may_inspect();
        let (result, gravity, verdict, lines, mut notes) = self.told(may_inspect);
        notes.extend(
            self.dropped
                .then(|| say!("wound.dropped", name = referee.name_of(&card.by))),
        );
        let mut effects = Effects {
            injury: Some((self.location.clone(), gravity)),
            ..Effects::default()
        };
        if may_inspect {
            let ledger = referee.ledger_of(&referee.actor_of(&card.by));
            let change = ledger
                .entry(&card.id)
                .map(|entry| &entry.change)
                .or(card.change.as_ref());
            let dropped = change.and_then(Change::lying);
            effects
                .others
                .extend(dropped.map(|lying| say!("hands.dropped", name = &lying.name)));
            notes.extend(Text::left_to_gm(&self.left_to_gm));
            effects.statuses = change.map(|change| change.statuses.clone()).unwrap_or_default();
            if let Harm::Loss { hp, fp, .. } = self.harm {
                (effects.hp, effects.fp) = (hp.unwrap_or(0), fp.unwrap_or(0));
            }
        }
        let attacker = referee.parent_of(card).map(|damage| damage.by.clone());
        Ok(Some(Headline {
            verdict,
            gist: matches!(self.harm, Harm::Loss { .. }).then(|| result.text.clone()),
            lines: [lines, notes.clone()].concat(),
            working: ShownLine::plain(
                without_secret_st(referee, &self.steps, attacker.as_ref()).filter(|_| may_inspect),
            ),
            brief: Brief {
                notes,
                result: Some(result),
                effects,
                ..Brief::default()
            },
            ..Headline::new(say!("wound.at", location = Text::location(&self.location)), "")
        }))
    }

    fn add_offers(&self, Showing { referee, card, .. }: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let Some(by) = referee.own_token(&card.by) else {
            return Ok(());
        };
        let ledger = referee.ledger(&by);
        if ledger.entry(&card.id).is_some_and(|entry| ledger.can_undo(entry)) {
            // The last injury of a damage roll offers the rolls for them all.
            let is_of_same_roll = |entry: &&Entry| {
                let is_harm = entry.hit().is_some() || entry.wound().is_some();
                entry.id() == card.id || (is_harm && card.parent.is_some() && entry.links.parent == card.parent)
            };
            let ids: Vec<String> = ledger
                .in_force()
                .filter(is_of_same_roll)
                .map(|entry| entry.id().to_owned())
                .collect();
            if ids.last() == Some(&card.id) {
                view.add_buttons(referee.owed_buttons(&by, &Which::CalledForBy(ids))?);
            }
            let source = self.figure.zip(self.strike.clone()).zip(card.parent.clone());
            let correctable = source.filter(|_| referee.is_gm() && matches!(self.harm, Harm::Wound { .. }));
            view.add_buttons(correctable.map(|((figure, strike), damage)| {
                let form = Window::Correct {
                    token: by.reference.clone(),
                    injury: card.id.clone(),
                    damage,
                    figure,
                    strike: Box::new(strike),
                };
                Button::new(say!("wound.correct"), ButtonAction::Open(form)).minor()
            }));
        }
        view.offers.extend(footwork::no_room(referee, card)?);
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        Ok(footwork::knockback(referee, card)?.into_iter().collect())
    }

    fn is_private(&self, by: &TokenRef) -> bool {
        by.hidden
    }
}
