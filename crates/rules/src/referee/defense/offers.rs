//! Where each defender stands on an attack's card, and its buttons there.

use super::{
    super::{
        exchange::{Fate, Standing},
        prelude::*,
        show_cards::Showing,
        steps::{attack::AttackStep, location},
        view::LocationPicker,
    },
    Defender, DefenseChoices, DefenseKind, Defenses, Row, Rule,
};

impl Defender<'_> {
    fn button(&self, label: Text, defenses: &Defenses, index: usize) -> Button {
        let row = &defenses.rows[index];
        let choices = DefenseChoices {
            row: Some(index),
            ..self.choices.clone()
        };
        let button = Button::taking(label, self.by, Choice::Defend(Box::new(choices)));
        Button {
            chance: (!row.is_unknown()).then_some(row.chance),
            note: row.weapon.as_ref().map(Text::from),
            ..button
        }
    }

    fn arete_button(&self, defenses: &Defenses, index: usize) -> Button {
        let Row {
            kind,
            label,
            weapon,
            target,
            objections,
            rule,
            ..
        } = &defenses.rows[index];
        // A weapon is what a player expects to parry with, so only a bare limb is named.
        let kind = if weapon.is_some() {
            Text::of("defense", kind)
        } else {
            label.into()
        };
        let left = if let Rule::Arete { left, .. } = rule { *left } else { 0 };
        let hint = Text::joined([vec![label.into()], Text::plain_lines(objections)].concat(), "\n");
        let button = self.button(
            count!("assault.response", left, kind = kind, target = *target),
            defenses,
            index,
        );
        Button {
            is_barred: !objections.is_empty(),
            ..button.hinting(hint)
        }
    }

    /// Each defense with a retreat, or against a missile a dodge and drop.
    fn evasion_buttons(&self, plain: &dodge::DefenseOptions) -> Ruling<Vec<Button>> {
        if !plain.can_retreat && !plain.can_drop {
            return Ok(Vec::new());
        }
        let choices = DefenseChoices {
            retreat: plain.can_retreat,
            drop: !plain.can_retreat,
            ..self.choices.clone()
        };
        let evading = Defender {
            choices: &choices,
            ..*self
        };
        let defenses = evading.assess()?;
        let (label, hint) = if choices.retreat {
            (say!("defense.with.retreat"), say!("defense.withHint.retreat"))
        } else {
            (say!("defense.with.drop"), say!("defense.withHint.drop"))
        };
        let button = |&index: &usize| {
            let row = &defenses.rows[index];
            let label = label
                .clone()
                .with("kind", Text::of("defense", row.kind))
                .with("target", row.target);
            (!row.is_unknown() && row.objections.is_empty())
                .then(|| evading.button(label, &defenses, index).hinting(hint.clone()))
        };
        let guards = defenses.offered.iter().filter(|_| choices.retreat);
        Ok(defenses.dodge.iter().chain(guards).filter_map(button).collect())
    }

    fn book_offer(&self, defenses: &Defenses, options: &dodge::DefenseOptions, key: String) -> Ruling<Offer> {
        let index = defenses.dodge.unwrap_or(0);
        let dodge = &defenses.rows[index];
        let location = dodge.location.clone().unwrap_or_default();
        let target = if dodge.is_unknown() {
            say!("dodge.unknown")
        } else {
            dodge.target.into()
        };
        let label = say!("defense.dodgeAt", location = Text::location(&location), target = target);
        let mut buttons = vec![
            self.button(label, defenses, index)
                .primary_if(defenses.best == Some(index)),
        ];
        let has_dodged = defenses.failed.as_ref().is_some_and(|failed| failed.guard.is_none());
        buttons.retain(|_| !has_dodged);
        buttons.extend(defenses.offered.iter().map(|&index| {
            let row = &defenses.rows[index];
            let label = say!(
                "defense.guard",
                kind = Text::of("defense", row.kind),
                target = row.target
            );
            self.button(label, defenses, index)
                .hinting((&row.label).into())
                .primary_if(defenses.best == Some(index))
        }));
        buttons.extend(self.evasion_buttons(options)?);
        let locations = defenses.rows.iter().filter_map(|row| row.location.clone()).collect();
        let second = defenses.failed.as_ref().map(|_| vec![say!("defense.second")]);
        let feint = defenses.feint.as_ref().filter(|(penalty, _)| *penalty > 0);
        let mut lines = second.unwrap_or_else(|| Text::plain_lines(&dodge.objections));
        lines.extend(feint.map(|(penalty, _)| say!("feint.counts", penalty = *penalty)));
        Ok(Offer {
            lines,
            picker: defenses.failed.is_none().then_some(LocationPicker {
                key,
                picked: location,
                locations,
            }),
            buttons,
            ..Offer::default()
        })
    }

    fn arete_offer(&self, defenses: &Defenses) -> Offer {
        let mut objections: Vec<&WorkingLine> = Vec::new();
        for line in defenses
            .offered
            .iter()
            .flat_map(|index| &defenses.rows[*index].objections)
        {
            if defenses.best.is_none() && !objections.contains(&line) {
                objections.push(line);
            }
        }
        let button = |&index: &usize| {
            self.arete_button(defenses, index)
                .primary_if(defenses.best == Some(index))
        };
        Offer {
            lines: Text::plain_lines(objections),
            buttons: defenses.offered.iter().map(button).collect(),
            ..Offer::default()
        }
    }
}

impl Showing<'_> {
    /// On the last of a turn's blows at an NPC, one click makes its best defense against each.
    fn button_for_all(&self, attack: &AttackStep, by: &Fighter) -> Option<Button> {
        let blow = self
            .card
            .change
            .as_ref()
            .and_then(|change| fact!(change, Fact::Blow(blow) => blow));
        blow.filter(|own| own.number > 1 && !by.has_player && attack.turn.is_some())?;
        let mut open: Vec<Rc<Posted>> = self.referee.open_attacks_on(by).collect();
        open.first()
            .filter(|newest| open.len() > 1 && newest.id == self.card.id)?;
        open.reverse();
        let defend = |card: &Rc<Posted>| {
            let choices = DefenseChoices {
                attack: Some(card.id.clone()),
                ..DefenseChoices::default()
            };
            StepRequest::new(by, Choice::Defend(Box::new(choices)))
        };
        let label = count!("defense.all", super::super::words::how_many(&open));
        Some(Button::new(label, ButtonAction::Batch(open.iter().map(defend).collect())).primary())
    }

    fn defense_buttons(&self, attack: &AttackStep, by: &Fighter) -> Ruling<Offer> {
        let key = by.uuid().replace('.', "_");
        let location = self.locations.get(&key).cloned();
        let choices = DefenseChoices {
            attack: Some(self.card.id.clone()),
            location: location.clone(),
            ..DefenseChoices::default()
        };
        let defender = Defender {
            referee: self.referee,
            by,
            choices: &choices,
            is_direct: false,
        };
        let defenses = defender.assess()?;
        let mut offer = match &defenses.book {
            Some(options) => defender.book_offer(&defenses, options, key)?,
            None => defender.arete_offer(&defenses),
        };
        offer.lines.splice(0..0, (attack.targets.len() > 1).then(|| by.name()));
        offer.lines.extend(defender.left_to_gm(Some(self.card)));
        if let Some(all) = self.button_for_all(attack, by) {
            for button in &mut offer.buttons {
                button.primary = false;
            }
            offer.buttons.insert(0, all);
        }
        let has_primary = offer.buttons.iter().any(|button| button.primary);
        let window = Window::Defenses {
            token: Some(by.reference.clone()),
            attack: self.card.id.clone(),
            location,
        };
        offer.buttons.extend([
            Button::taking(say!("defense.none"), by, Choice::Decline(Box::new(choices))).primary_if(!has_primary),
            Button::new(say!("defense.options"), ButtonAction::Open(window)),
        ]);
        Ok(offer)
    }

    fn offer_to(&self, attack: &AttackStep, standing: &Standing) -> Ruling<Offer> {
        let referee = self.referee;
        let name = referee.name_of(&standing.target);
        let until_damage = if standing.unrolled.is_some() {
            Timing::Now
        } else {
            Timing::Spent
        };
        let (line, timing) = match standing.fate {
            _ if attack.is_undefendable_critical() && standing.defense.is_none() => {
                (say!("defense.critical"), until_damage)
            }
            Fate::Struck if attack.hits() > 1 => (count!("defense.struckTimes", standing.hits), until_damage),
            _ if standing.is_helpless => (say!("defense.helpless"), until_damage),
            Fate::Secret => (say!("defense.secret"), Timing::Now),
            Fate::Waiting => match referee.on_map(&standing.target) {
                None => (say!("notice.tokenGone"), Timing::Now),
                Some(by) if !by.is_owned || !by.has_sheet => (say!("defense.waiting"), Timing::Now),
                Some(by) if standing.is_location_due() => {
                    return Ok(Offer {
                        buttons: vec![location::button(&by, self.card, &standing.target)],
                        ..Offer::default()
                    });
                }
                Some(by) => {
                    let resistance = attack.feint.as_ref().map(|feint| referee.resistance_offer(feint, &by));
                    return resistance
                        .transpose()?
                        .flatten()
                        .map_or_else(|| self.defense_buttons(attack, &by), Ok);
                }
            },
            fate => (Text::of("defense", fate), Timing::Spent),
        };
        Ok(Offer::saying(line.with("name", name), timing))
    }

    pub(in crate::referee) fn defense_offers(&self, attack: &AttackStep, standings: &[Standing]) -> Ruling<Vec<Offer>> {
        if !standings.is_empty() || attack.hits() == 0 || attack.at_spot {
            return standings
                .iter()
                .filter(|standing| !attack.is_hurled(&standing.target))
                .map(|standing| self.offer_to(attack, standing))
                .collect();
        }
        if attack.is_undefendable_critical() {
            return Ok(vec![Offer::saying(say!("defense.critical"), Timing::Now)]);
        }
        let window = Window::Defenses {
            token: None,
            attack: self.card.id.clone(),
            location: None,
        };
        Ok(
            Offer::of(vec![Button::new(say!("defense.selected"), ButtonAction::Open(window))])
                .into_iter()
                .collect(),
        )
    }

    /// Under ARETE, a failed defense still leaves a Roll with Blow.
    pub(in crate::referee) fn roll_with_blow_buttons(
        &self,
        attack: &AttackStep,
        standing: &Standing,
    ) -> Ruling<Vec<Button>> {
        let by = self
            .referee
            .own_token(&standing.target)
            .filter(|by| by.has_sheet && standing.may_roll_with_blow);
        let Some(by) = by.filter(|_| attack.incoming(None).is_ok_and(|blow| blow.can_roll_with)) else {
            return Ok(Vec::new());
        };
        let choices = DefenseChoices {
            attack: Some(self.card.id.clone()),
            ..DefenseChoices::default()
        };
        let defender = Defender {
            referee: self.referee,
            by: &by,
            choices: &choices,
            is_direct: false,
        };
        let defenses = defender.assess()?;
        let softening =
            (0..defenses.rows.len()).filter(|index| defenses.rows[*index].kind == DefenseKind::RollWithBlow);
        Ok(softening.map(|index| defender.arete_button(&defenses, index)).collect())
    }
}
