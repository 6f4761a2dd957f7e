//! What a user does at the table in memory: taking a step, pressing a button and undoing.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{
    super::{
        attack::{AttackChoices, window::AttackQuery},
        card::Seen,
        character::Sheet,
        json,
        ledger::revise::LedgerEdit,
        prelude::*,
        show_cards::CardsQuery,
        steps::{Nothing, turn::EndedTurn},
        success_roll::HostRoll,
        take::{Answers, Audience, Need, Progress, StepQuery, TableDraw, TakenStep},
        undo::{StepRef, UndoQuery},
        view::CardsView,
    },
    cast::{NAMES, RuleSet, typed},
    world::{CELL, World},
};

/// Seeded chance, and the dice that a test has loaded.
#[derive(Clone)]
pub(super) struct Dice {
    state: u64,
    loaded: VecDeque<i32>,
}

#[derive(Clone)]
pub(super) struct Game {
    pub(super) world: World,
    pub(super) dice: Dice,
    /// Whether each card is written as JSON and read back, as Foundry has it.
    pub(super) stores_json: bool,
}

impl Dice {
    /// A number below `count`, by the `SplitMix64` generator.
    pub(super) fn below(&mut self, count: usize) -> usize {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        usize::try_from(mixed >> 33).unwrap() % count
    }

    pub(super) fn pick<'a, Item>(&mut self, items: &'a [Item]) -> &'a Item {
        &items[self.below(items.len())]
    }

    pub(super) fn load(&mut self, faces: &[i32]) {
        self.loaded = faces.iter().copied().collect();
    }

    fn roll(&mut self, count: i32) -> Vec<i32> {
        (0..count)
            .map(|_| {
                self.loaded
                    .pop_front()
                    .unwrap_or_else(|| *self.pick(&[1, 2, 3, 4, 5, 6]))
            })
            .collect()
    }
}

/// A text's key in the language file, and each of its values, as JSON.
pub(super) fn as_json(shown: &impl serde::Serialize) -> Value {
    serde_json::to_value(shown).unwrap()
}

/// The first key in a text, which may be joined from several.
pub(super) fn key_of(text: &Text) -> String {
    let written = json::write(text);
    let (_, rest) = written.split_once(r#""key":""#).unwrap();
    rest.split('"').next().unwrap().to_owned()
}

impl Game {
    pub(super) fn new(rule_set: RuleSet) -> Self {
        Self {
            world: World::new(rule_set),
            dice: Dice {
                state: 0,
                loaded: VecDeque::new(),
            },
            stores_json: true,
        }
    }

    pub(super) fn seeded(mut self, seed: u64) -> Self {
        self.dice.state = seed;
        self
    }

    fn answer(&mut self, query: &mut StepQuery, need: Need) -> Option<()> {
        let answers = &mut query.answers;
        match need {
            Need::Dice { count, .. } => answers.dice.push(self.dice.roll(count)),
            Need::Step(first) => answers.earlier.push(self.take(first)?),
            Need::Roll(roll) if roll.first.is_some() => answers.earlier.push(self.take(roll.first?)?),
            Need::Roll(roll) => {
                let own = self
                    .world
                    .members
                    .iter()
                    .find(|member| member.fighter.actor == query.request.by.uuid)?;
                let amounts = roll
                    .modifiers
                    .iter()
                    .map(|own| own.amount)
                    .chain(own.modifiers.iter().map(|host| host.amount));
                answers.rolled = Some(HostRoll {
                    target: roll.check.level + amounts.sum::<i32>(),
                    modifiers: own.modifiers.to_vec(),
                    roll: self.dice.roll(3).iter().sum(),
                    location: None,
                    fired: None,
                });
            }
            Need::Draw(_) => {
                answers.drawn = Some(TableDraw {
                    roll: 10,
                    results: Vec::new(),
                });
            }
            Need::HeroFigures { .. } => {
                let victim = json!({ "con": 10, "stun": 30, "takesStun": true, "canBeStunned": true });
                answers.hero = Some(typed(
                    &json!({ "victim": victim, "defenses": { "faces": [] }, "isApplied": true }),
                ));
            }
            Need::Consent { topic, .. } => answers.agreed.push(topic.to_owned()),
            Need::Damage(_) | Need::Window(_) => return None,
        }
        Some(())
    }

    fn write(
        &mut self,
        TakenStep {
            card,
            audience,
            next,
            maneuver,
        }: TakenStep,
    ) -> String {
        if let Some(id) = maneuver {
            self.set_host_maneuver(NAMES.iter().position(|name| *name == card.by.uuid).unwrap(), &id);
        }
        let card: Card = if self.stores_json {
            json::parse(&json::write(&card)).unwrap()
        } else {
            card
        };
        assert!(!matches!(card.step, Step::Damaged(_)));
        let (id, actor) = (card.id.clone(), card.by.uuid.clone());
        let recorded = card.change.is_some().then(|| Box::new(card.clone()));
        if audience != Audience::Nobody {
            let kind = card.step.stored_name();
            let posted = Posted {
                card,
                seen: Some(Seen {
                    order: self.world.steps.into(),
                    switches: 0,
                }),
                timestamp: 0.0,
                // Each fighter but the orc has a player of the same name, whose steps must all be rightful.
                player: Some(actor.clone()).filter(|name| ["Ada", "Bram"].contains(&name.as_str())),
                is_visible: true,
                host_shows_roll: false,
                is_recalled: false,
            };
            self.world.cards.push((kind, Rc::new(posted)));
        }
        if let Some(card) = recorded {
            self.world.revise(&actor, LedgerEdit::Record(card));
            self.world.align();
        }
        if audience != Audience::Nobody && !actor.is_empty() {
            self.world.mark_lapses(vec![id.clone()], &actor);
        }
        for request in next {
            self.take(request);
        }
        id
    }

    /// Takes a step, and gives its id. There is none if it is refused, or has nothing to do.
    pub(super) fn take(&mut self, request: StepRequest) -> Option<String> {
        self.world.steps += 1;
        let id = format!("step{:04}", self.world.steps);
        let mut query = StepQuery {
            request,
            id,
            is_batched: false,
            answers: Answers::default(),
        };
        loop {
            let progress = self.world.referee().take_step(&query);
            match progress {
                Ok(Progress::Need(need)) => self.answer(&mut query, *need)?,
                Ok(Progress::Taken(taken)) => return Some(self.write(*taken)),
                Err(Halt::Refusal(error)) => panic!("{error}, in {}", json::write(&query.request)),
                Ok(Progress::Done) | Err(_) => return None,
            }
        }
    }

    pub(super) fn set_host_maneuver(&mut self, place: usize, id: &str) {
        Rc::make_mut(&mut self.world.members[place].fighter)
            .token
            .as_mut()
            .unwrap()
            .host_maneuver = Some(id.to_owned());
    }

    pub(super) fn choose(&mut self, by: usize, choice: Choice) -> Option<String> {
        self.take(StepRequest {
            by: self.world.token(by),
            choice,
        })
    }

    pub(super) fn aim(&self, by: usize, target: usize, weapon: &str) -> AttackChoices {
        let sight = self.world.sight_between(by, target);
        AttackChoices {
            weapon: Some(weapon.to_owned()),
            sight,
            ..AttackChoices::default()
        }
    }

    /// Attacks with a roll of 6.
    pub(super) fn hit(&mut self, by: usize, target: usize, weapon: &str) -> String {
        self.dice.load(&[2, 2, 2]);
        self.choose(by, Choice::Attack(Box::new(self.aim(by, target, weapon))))
            .unwrap()
    }

    pub(super) fn end_turn(&mut self) {
        let turn = self.world.members[self.world.up()].fighter.turn();
        self.choose(self.world.up(), Choice::EndTurn(EndedTurn { turn }));
        self.world.advance_turn();
        self.choose(self.world.up(), Choice::BeginTurn(Nothing {}));
    }

    pub(super) fn show(&self, ids: Vec<String>) -> CardsView {
        self.world
            .referee()
            .show_cards(&CardsQuery {
                ids,
                ..CardsQuery::default()
            })
            .ok()
            .unwrap()
    }

    pub(super) fn buttons_on(&self, id: &str) -> Vec<Button> {
        let view = self.show(vec![id.to_owned()]).steps.remove(0);
        let offered = view.offers.into_iter().flat_map(|offer| offer.buttons);
        view.headline
            .into_iter()
            .flat_map(|headline| headline.buttons)
            .chain(offered)
            .collect()
    }

    pub(super) fn run(&mut self, action: ButtonAction) -> Option<String> {
        let (ButtonAction::Take(requests) | ButtonAction::Batch(requests)) = action else {
            return None;
        };
        requests.into_iter().filter_map(|request| self.take(request)).last()
    }

    /// Presses the first button on a card whose label has a key that starts so. Gives the id of its last step.
    pub(super) fn press(&mut self, id: &str, key: &str, faces: &[i32]) -> String {
        let buttons = self.buttons_on(id);
        let is_wanted = |button: &&Button| json::write(&button.label).contains(&format!(r#""key":"{key}"#));
        let button = buttons.iter().find(is_wanted);
        let action = button
            .unwrap_or_else(|| panic!("{key} is not among {}", json::write(&buttons)))
            .action
            .clone();
        self.dice.load(faces);
        self.run(action).unwrap()
    }

    /// Undoes a step, unless that is refused.
    pub(super) fn undo(&mut self, by: usize, id: &str) -> bool {
        let actor = self.world.token(by).uuid;
        let query = UndoQuery {
            steps: vec![StepRef {
                actor,
                id: id.to_owned(),
            }],
        };
        let Ok(plan) = self.world.referee().plan_undo(&query) else {
            return false;
        };
        self.world.mark_undone(plan.marks.clone());
        for marks in plan.marks {
            self.world.mark_lapses(marks.ids, &marks.actor);
        }
        self.world.align();
        true
    }

    pub(super) fn sheet(&mut self, place: usize) -> &mut Sheet {
        let character = Rc::make_mut(&mut self.world.members[place].character);
        character.traits.take();
        character.holdables.take();
        &mut character.sheet
    }

    /// Applies so many points of crushing damage at one location. Gives the injury's id.
    pub(super) fn injure(&mut self, place: usize, location: &str, points: i32) -> String {
        let strike = json!({ "points": points, "type": "cr", "divisor": 1, "location": location });
        self.choose(
            place,
            typed(&json!({ "injure": { "damage": "none", "strike": strike } })),
        )
        .unwrap()
    }

    pub(super) fn counts(&self, id: &str) -> bool {
        let referee = self.world.referee();
        referee.counts(&referee.card(id).unwrap())
    }

    pub(super) fn statuses(&self, place: usize) -> Vec<&str> {
        let mut ids: Vec<&str> = self.world.members[place]
            .fighter
            .statuses
            .iter()
            .map(String::as_str)
            .collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// How many more of a thing it has than at the start.
    pub(super) fn gain_of(&self, place: usize, name: &str) -> i32 {
        let lost = self.world.members[place].ledger.lost();
        -lost.get(&format!("item {name}")).copied().unwrap_or(0)
    }

    /// The names of what lies on the map.
    pub(super) fn lying(&self) -> Vec<String> {
        let things = self.world.referee().things_on("field").ok().unwrap();
        things.into_iter().map(|thing| thing.lying.name).collect()
    }

    pub(super) fn window(&self, by: usize, choices: AttackChoices) -> Value {
        let by = self.world.token(by);
        as_json(
            &self
                .world
                .referee()
                .attack_rows(&AttackQuery {
                    by,
                    choices,
                    earlier: Vec::new(),
                })
                .ok()
                .unwrap(),
        )
    }

    /// The keys of the labels of a card's buttons, but for its minor ones.
    pub(super) fn labels_on(&self, id: &str) -> Vec<String> {
        let main = self.buttons_on(id).into_iter().filter(|button| !button.is_minor);
        main.map(|button| key_of(&button.label)).collect()
    }

    pub(super) fn put(&mut self, place: usize, column: i32, row: i32) {
        self.world.members[place].put_at(Point::new(f64::from(column) * CELL, f64::from(row) * CELL));
    }

    pub(super) fn hp(&self, place: usize) -> i32 {
        self.world.members[place].character.sheet.hp
    }
}
