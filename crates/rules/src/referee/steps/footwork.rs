//! Moves on the map that follow from a step. Each is offered, and moves a token only on its owner's click.

use super::{
    super::{change::Move, prelude::*, table::Area},
    act::{Act, OpenAct},
};
use crate::rounding;

/// A retreat is one step.
const STEP_YARDS: f64 = 1.0;
/// So many directions find every neighbour of a square or of a hex.
const HEADINGS: u8 = 12;

impl Referee<'_> {
    /// The change that puts a token's centre at `to`.
    pub(super) fn move_to(&self, fighter: &Fighter, to: Point) -> Ruling<Change> {
        let (placement, ledger) = (self.placement(fighter)?, self.ledger(fighter));
        let from = placement.corner;
        // An undone move still holds the token until its Undo has been shown.
        let holding = ledger
            .entries
            .iter()
            .rev()
            .filter(|entry| entry.counts || entry.is_unshown());
        let mut arrivals = holding.filter(|entry| {
            entry
                .moved()
                .is_some_and(|moved| moved.token == fighter.uuid() && moved.to == from)
        });
        let whole = |corner: f64, centre: f64, to: f64| f64::from(rounding::nearest(corner + to - centre));
        let to = Point::new(
            whole(from.x, placement.centre.x, to.x),
            whole(from.y, placement.centre.y, to.y),
        );
        let follows = arrivals.next().map(|entry| entry.id().to_owned());
        Ok(Fact::Moved(Move {
            token: fighter.uuid().to_owned(),
            from,
            to,
            follows,
        })
        .into())
    }

    /// What could stop a token within so many yards and cells of a point.
    fn barriers_around(&self, fighter: &Fighter, at: Point, yards: f64, cells: f64) -> Ruling<Vec<map::PathWall>> {
        let (placement, board) = (self.placement(fighter)?, self.board_under(fighter)?);
        let area = Area {
            scene: fighter.scene().unwrap_or_default().to_owned(),
            level: placement.level.clone(),
            points: vec![at],
            margin: board.pixels(yards) + (placement.width + cells + 1.0) * board.grid.size,
        };
        Ok(self
            .table
            .barriers(&area)?
            .map(|walls| walls.to_vec())
            .unwrap_or_default())
    }

    /// Each place that a token would reach with one step from `at`.
    pub(super) fn steps_around(&self, fighter: &Fighter, at: Point) -> Ruling<Vec<Point>> {
        let mut push = map::Push {
            grid: self.board_under(fighter)?.grid,
            at,
            size: self.placement(fighter)?.width,
            from: at,
            yards: STEP_YARDS,
            walls: self.barriers_around(fighter, at, STEP_YARDS, 0.0)?,
        };
        let mut places = Vec::new();
        for heading in 0..HEADINGS {
            push.from = at - Point::heading(std::f64::consts::TAU * f64::from(heading) / f64::from(HEADINGS));
            let place = map::push_back(&push)?.to;
            places.extend((place != at && !places.contains(&place)).then_some(place));
        }
        Ok(places)
    }

    /// The act for a move. `keys` are the groups that word its button and its card, and `way` is its key in both.
    fn move_act(
        &self,
        by: &Rc<Fighter>,
        slot: &'static str,
        moved: map::Pushed,
        keys: [&str; 2],
        way: &str,
    ) -> Ruling<Option<OpenAct>> {
        if moved.yards <= 0.0 {
            return Ok(None);
        }
        let distance = Phrase::Distance {
            yards: moved.yards,
            units: self.board_under(by)?.units.clone(),
        };
        let way = if moved.is_stopped { "toWall" } else { way };
        let [label, done] = keys.map(|group| Phrase::key(format!("{group}.{way}")).with("distance", distance.clone()));
        Ok(Some(OpenAct::new(
            by,
            slot,
            (&label).into(),
            Act::new(done, "fa-shoe-prints"),
            self.move_to(by, moved.to)?,
        )))
    }

    fn centre_of(&self, token: &TokenRef, beside: &Fighter) -> Option<Point> {
        let other = self.on_map(token).filter(|other| other.scene() == beside.scene())?;
        Some(self.placement(&other).ok()?.centre)
    }

    /// How far a card's token gets, straight away from `from`, unless this user cannot move it or has done so.
    fn pushed(
        &self,
        card: &Posted,
        slot: &str,
        yards: f64,
        from: impl Fn(&Fighter) -> Option<Point>,
    ) -> Ruling<Option<(Rc<Fighter>, map::Pushed)>> {
        let by = self
            .own_token(&card.by)
            .filter(|by| !self.is_taken(&Slot::new(&card.id, slot), &by.actor));
        let Some((from, by)) = by.and_then(|by| Some((from(&by)?, by))) else {
            return Ok(None);
        };
        let (placement, grid) = (self.placement(&by)?, self.board_under(&by)?.grid);
        let walls = self.barriers_around(&by, placement.centre, yards, 0.0)?;
        let pushed = map::push_back(&map::Push {
            grid,
            at: placement.centre,
            size: placement.width,
            from,
            yards,
            walls,
        })?;
        Ok(Some((by, pushed)))
    }

    fn push_act(&self, slot: &'static str, pushed: Option<(Rc<Fighter>, map::Pushed)>) -> Ruling<Option<OpenAct>> {
        pushed.map_or(Ok(None), |(by, pushed)| {
            self.move_act(&by, slot, pushed, ["footwork", "footwork.done"], slot)
        })
    }

    fn retreat(&self, defense: &Posted) -> Ruling<Option<(Rc<Fighter>, map::Pushed)>> {
        let Some(attack) = self.parent_of(defense).filter(|attack| self.is_current(attack)) else {
            return Ok(None);
        };
        self.pushed(defense, "step", STEP_YARDS, |by| self.centre_of(&attack.by, by))
    }

    fn knocked_back(&self, injury: &Posted) -> Ruling<Option<(Rc<Fighter>, map::Pushed)>> {
        let ledger = self.ledger_of(&self.actor_of(&injury.by));
        let yards = ledger.entry(&injury.id).and_then(|entry| {
            entry
                .hit()
                .map(|hit| hit.knockback)
                .or(entry.wound().map(|wound| wound.knockback))
        });
        let Some((yards, damage)) = yards.filter(|yards| *yards > 0).zip(self.parent_of(injury)) else {
            return Ok(None);
        };
        let attack = self.parent_of(&damage).filter(|card| card.step.attack().is_some());
        if !attack.as_ref().map_or_else(
            || self.is_newest("damage", &damage.id),
            |card| {
                card.step
                    .attack()
                    .is_some_and(|attack| self.is_burst_current(card, attack))
            },
        ) {
            return Ok(None);
        }
        let blast = damage
            .step
            .damage()
            .and_then(|damage| Some(damage.blast.as_ref()?.site.at));
        let landing = || Some(self.landing_of(&attack.as_ref()?.id)?.step.landing()?.at);
        let blast = blast.or_else(landing);
        self.pushed(injury, "knockback", yards.into(), |by| {
            // Whoever is struck has the blast at its own centre, and is thrown away from the thrower.
            blast
                .filter(|at| self.centre_of(&by.reference, by) != Some(*at))
                .or_else(|| self.centre_of(&damage.by, by))
        })
    }
}

pub(super) fn step_back(referee: &Referee<'_>, defense: &Posted) -> Ruling<Option<OpenAct>> {
    referee.push_act("step", referee.retreat(defense)?)
}

pub(super) fn knockback(referee: &Referee<'_>, injury: &Posted) -> Ruling<Option<OpenAct>> {
    referee.push_act("knockback", referee.knocked_back(injury)?)
}

/// The line that says why a retreat or a knockback has no button.
pub(super) fn no_room(referee: &Referee<'_>, card: &Posted) -> Ruling<Option<Offer>> {
    let pushed = if card.step.defense().is_some() {
        referee.retreat(card)?
    } else {
        referee.knocked_back(card)?
    };
    let is_cornered = pushed.is_some_and(|(_, pushed)| pushed.yards <= 0.0 && pushed.is_stopped);
    Ok(is_cornered.then(|| Offer::saying(say!("footwork.noRoom"), Timing::Now)))
}

/// The move that a contest has won or forced.
pub(super) fn shift(
    referee: &Referee<'_>,
    mover: &TokenRef,
    foe: &TokenRef,
    shift: arete::Shift,
) -> Ruling<Option<OpenAct>> {
    let sides = referee
        .own_token(mover)
        .zip(referee.on_map(foe))
        .filter(|(by, foe)| by.scene() == foe.scene());
    let Some((by, foe)) = sides else { return Ok(None) };
    let (own, other) = (referee.placement(&by)?, referee.placement(&foe)?);
    let yards = f64::from(shift.yards);
    let reached = map::step_to(&map::Footwork {
        grid: referee.board_under(&by)?.grid,
        at: own.centre,
        size: own.width,
        foe: other.centre,
        foe_size: other.width,
        foe_rotation: other.rotation,
        goal: shift.goal,
        yards,
        walls: referee.barriers_around(
            &by,
            own.centre,
            yards + referee.gap_between(&by, &foe)?.yards,
            other.width,
        )?,
    })?;
    referee.move_act(
        &by,
        "move",
        reached,
        ["contest.move", "contest.moved"],
        &Spelling(shift.goal).to_string(),
    )
}
