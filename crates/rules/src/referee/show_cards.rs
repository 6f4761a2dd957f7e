//! The call that shows some cards to this viewer, and tells what became of each token.

use std::collections::BTreeMap;

use super::{
    prelude::*,
    undo::StepRef,
    view::{Brief, CardsView, Effects, TokenOutcome},
};

given! {
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct CardsQuery {
        /// The cards that are drawn together.
        pub(super) ids: Vec<String>,
        /// The locations that defenders have picked on them, by the key of each picker.
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
        pub(super) locations: BTreeMap<String, String>,
        /// Whether to tell only what everyone may know, for the text that a message keeps.
        pub(super) is_for_anyone: bool,
        /// Whether they were taken with one click, and so have one Undo.
        pub(super) is_batch: bool,
        /// Whether their Working is closed, and so needs none of its lines.
        pub(super) is_brief: bool,
    }
}

/// A card, and what this user has picked on it.
pub(super) struct Showing<'a> {
    pub(super) referee: &'a Referee<'a>,
    pub(super) card: &'a Rc<Posted>,
    pub(super) locations: &'a BTreeMap<String, String>,
}

impl Showing<'_> {
    /// Whether this user may see the numbers of whoever took the step.
    pub(super) fn may_inspect(&self) -> bool {
        self.referee.may_inspect(&self.card.by)
    }

    /// The roll, unless the game system's own text gives it already.
    pub(super) fn roll_lines(&self, rolled: Rolled) -> Vec<Text> {
        let line = || say!("card.rolled", roll = rolled.roll, target = rolled.target);
        (!self.card.host_shows_roll).then(line).into_iter().collect()
    }

    /// Adds a success roll and its working to a headline, for those who may see them.
    pub(super) fn with_roll(&self, mut headline: Headline, rolled: Rolled, working: &[WorkingLine]) -> Headline {
        if self.may_inspect() {
            headline.brief.rolled = Some(rolled);
            headline.lines.splice(0..0, self.roll_lines(rolled));
            headline.working = ShownLine::plain(working);
        }
        headline
    }
}

impl StepView {
    fn drop_working(&mut self) {
        let of_offers = self.offers.iter_mut().map(|offer| &mut offer.working);
        for working in of_offers.chain(self.headline.as_mut().map(|headline| &mut headline.working)) {
            working.clear();
        }
    }
}

impl Referee<'_> {
    /// What a step was, leaving aside what may follow from it.
    pub(super) fn headline_of(&self, card: &Rc<Posted>) -> Option<Headline> {
        card.step
            .kind()
            .headline(&Showing {
                referee: self,
                card,
                locations: &BTreeMap::new(),
            })
            .ok()?
    }

    fn step_view(&self, showing: &Showing<'_>, wants_undo: bool) -> StepView {
        let card = showing.card;
        let kind = card.step.kind();
        // One step that cannot be told must not take the rest of its exchange with it.
        let Ok(headline) = kind.headline(showing) else {
            return StepView {
                headline: Some(Headline::damaged()),
                ..StepView::default()
            };
        };
        let mut view = StepView {
            headline,
            ..StepView::default()
        };
        if self.is_for_anyone || matches!(card.step, Step::Foreign(_)) {
            return view;
        }
        if self.is_by_unseen_victim(card) {
            return StepView {
                is_dormant: true,
                ..StepView::default()
            };
        }
        if let Some(voiding) = self.voiding(card) {
            view.closing = Some(Text::of("undo", voiding));
            return view;
        }
        // A sheet that cannot be read takes away the buttons, and leaves the rest of the card.
        match kind.add_offers(showing, &mut view).and_then(|()| kind.acts(self, card)) {
            Ok(acts) => view.offers.extend(Offer::of(self.act_buttons(&card.id, acts))),
            Err(halt) => view.offers.push(Offer::saying(halt.explained(), Timing::Now)),
        }
        view.undo = wants_undo.then(|| self.undo_button_for(card)).flatten();
        view
    }

    #[allow(clippy::unnecessary_wraps, reason = "every call answers with a ruling")]
    pub(super) fn show_cards(&mut self, query: &CardsQuery) -> Ruling<CardsView> {
        self.is_for_anyone = query.is_for_anyone;
        let cards: Vec<Option<Rc<Posted>>> = query.ids.iter().map(|id| self.card(id)).collect();
        let mut steps: Vec<StepView> = Vec::new();
        let mut last_with_undo = None;
        for (id, card) in query.ids.iter().zip(&cards).rev() {
            // Only the last step's Undo shows while the Working is closed. Two clicks at once can post a step twice.
            let wants_undo = !query.is_brief || query.is_batch || last_with_undo.is_none_or(|last| last == id);
            steps.push(match card {
                Some(card) => self.step_view(
                    &Showing {
                        referee: self,
                        card,
                        locations: &query.locations,
                    },
                    wants_undo,
                ),
                None => StepView {
                    is_forged: self.written_card(id).is_some(),
                    ..StepView::default()
                },
            });
            if steps.last().is_some_and(|view| view.undo.is_some()) {
                last_with_undo = Some(id);
            }
        }
        steps.reverse();
        let rows = steps
            .iter()
            .flat_map(|view| &view.offers)
            .filter_map(|offer| offer.row.as_ref());
        let has_rows = rows.count() > 0;
        for (card, view) in cards.iter().zip(&mut steps).filter(|_| has_rows) {
            let is_of_victim = |card: &Rc<Posted>| match card.step {
                Step::Act(_) => self
                    .parent_of(card)
                    .is_some_and(|parent| parent.step.injury().is_some()),
                _ => matches!(card.step, Step::Dive(_) | Step::Injury(_) | Step::OwedRoll(_)),
            };
            view.is_in_row |= card.as_ref().is_some_and(is_of_victim);
        }
        let counting = cards
            .iter()
            .zip(&steps)
            .filter(|(_, view)| view.closing.is_none() && !has_rows);
        let briefs = counting.filter_map(|(card, view)| Some((&card.as_ref()?.by, &view.headline.as_ref()?.brief)));
        let outcomes = self.outcomes_of(&briefs.collect::<Vec<_>>());
        let undone = steps
            .iter()
            .filter_map(|view| view.undo.as_ref())
            .flat_map(Button::undone_steps);
        let undone: Vec<StepRef> = undone.cloned().collect();
        let undo = (query.is_batch && !undone.is_empty()).then(|| self.undo_button(undone));
        if query.is_brief {
            steps.iter_mut().for_each(StepView::drop_working);
        }
        Ok(CardsView { steps, outcomes, undo })
    }

    fn outcomes_of(&self, briefs: &[(&TokenRef, &Brief)]) -> Vec<TokenOutcome> {
        let mut by_token: Vec<(&TokenRef, Vec<&Brief>)> = Vec::new();
        for &(by, brief) in briefs {
            let token = brief
                .result
                .as_ref()
                .and_then(|result| result.over.first())
                .unwrap_or(by);
            match by_token.iter_mut().find(|(other, _)| self.is_same(other, token)) {
                Some((_, own)) => own.push(brief),
                None if brief.result.is_some() => by_token.push((token, vec![brief])),
                None => {}
            }
        }
        by_token
            .into_iter()
            .map(|(token, briefs)| self.outcome_for(token, &briefs))
            .collect()
    }

    /// Several hits are told as one: all their points, the gravest injury at each location, and the worst shock.
    fn outcome_for(&self, token: &TokenRef, briefs: &[&Brief]) -> TokenOutcome {
        let is_outdone = |index: usize| {
            let Some((location, gravity)) = &briefs[index].effects.injury else {
                return false;
            };
            let others = briefs
                .iter()
                .enumerate()
                .filter_map(|(place, brief)| Some((place, brief.effects.injury.as_ref()?)));
            others
                .into_iter()
                .any(|(place, (at, other))| at == location && (*other, index) > (*gravity, place))
        };
        let told = briefs.iter().enumerate().filter(|(index, _)| !is_outdone(*index));
        let shocks = self.host().ids_of(&super::setup::SHOCKS);
        let mut total = Change::default();
        let mut others = Vec::new();
        for Effects {
            hp,
            fp,
            statuses,
            others: own,
            ..
        } in briefs.iter().map(|brief| &brief.effects)
        {
            total.hp = total.hp.saturating_add(*hp);
            total.fp = total.fp.saturating_add(*fp);
            for id in statuses {
                total
                    .statuses
                    .extend((!total.statuses.contains(id)).then(|| id.clone()));
            }
            others.extend(own.iter().cloned());
        }
        let worst_shock = shocks.iter().rfind(|id| total.statuses.contains(id));
        total
            .statuses
            .retain(|id| !shocks.contains(id) || Some(id) == worst_shock);
        TokenOutcome {
            token: token.clone(),
            texts: told
                .filter_map(|(_, brief)| Some(brief.result.as_ref()?.text.clone()))
                .collect(),
            effects: [total.described(false), others].concat(),
            is_harm: briefs
                .iter()
                .any(|brief| brief.result.as_ref().is_some_and(|result| result.is_harm)),
        }
    }
}
