//! Range bands as polygons: penalty steps, half damage and maximum.

use std::f64::consts::{PI, TAU};

use super::{
    Footprint, Grid, GridKind, Leg, Point, RangeTable, Reach,
    outline::Shape,
    run::{Run, STEP_ROUNDING, STEPS_PER_YARD},
};
use crate::{Result, limits, rounding};

/// Without a grid, this many points keep an outline within 0.04% of the true curve.
const SMOOTH_POINTS: u8 = 120;
/// More rings than this cannot be told apart, and a rifle would have dozens.
const MAX_RINGS: usize = 16;
/// A run this long is drawn in every step; the rest of a longer one, in one.
const MAX_RUN_STEPS: u16 = 2_000;

input! {
    /// A token and its weapon.
    pub struct BandsQuery {
        /// The scene's grid.
        pub grid: Grid,
        /// The token.
        pub from: Footprint,
        /// The weapon's ranges from a standstill.
        pub reach: Reach,
        /// Its ranges with a stronger maneuver, to show how much further that goes.
        #[serde(default)]
        pub further: Option<Reach>,
        /// The token's move this turn.
        #[serde(default)]
        pub legs: Vec<Leg>,
        /// A run-up that the user has set, which counts in every direction.
        #[serde(default)]
        pub forward_yards: Option<f64>,
        /// The table of range penalties.
        #[serde(default)]
        pub table: RangeTable,
        /// A point to put the labels toward, when there is no run to follow.
        #[serde(default)]
        pub label_toward: Option<Point>,
    }
}

choice! {
    /// What a band's edge marks.
    pub enum BandKind {
        /// The end of one range penalty.
        Penalty,
        /// The end of full damage.
        HalfDamage,
        /// The maximum range.
        Max,
        /// The maximum range of the stronger maneuver.
        Further,
    }
}

output! {
    /// Everything within some range.
    pub struct Band {
        /// What its edge marks.
        pub kind: BandKind,
        /// The range at its label.
        pub yards: f64,
        /// The range penalty just inside its edge, at its label.
        pub penalty: i32,
        /// The outline in pixels, as x, y, x, y, ...
        pub points: Vec<f64>,
        /// A point on the outline for its label.
        pub label: Point,
    }

    /// All the bands of a token.
    pub struct Bands {
        /// The penalty steps, nearest first, and then the others.
        pub bands: Vec<Band>,
        /// The token's centre.
        pub centre: Point,
        /// Pixels from there to the furthest point of any band.
        pub radius: f64,
    }
}

struct Drawing<'a> {
    query: &'a BandsQuery,
    shape: Shape,
    centre: Point,
    run: Run,
    label_angle: f64,
}

impl Drawing<'_> {
    fn forward(&self, angle: f64) -> f64 {
        self.query
            .forward_yards
            .unwrap_or_else(|| self.run.forward(Point::heading(angle)))
    }

    /// Each angle off the run's heading at which `edge` changes, nearest first, with its value up
    /// to there.
    fn sectors(&self, edge: &impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
        let mut sectors = Vec::new();
        if let Some(yards) = self.query.forward_yards {
            return vec![(PI, edge(yards))];
        }
        let top = (self.run.net * STEPS_PER_YARD + STEP_ROUNDING).floor();
        for step in (1..=MAX_RUN_STEPS).rev().map(f64::from).filter(|&step| step <= top) {
            let inside = edge(step / STEPS_PER_YARD);
            let outside = edge((step - 1.0) / STEPS_PER_YARD);
            if inside > outside {
                sectors.push((
                    ((step - STEP_ROUNDING) / STEPS_PER_YARD / self.run.net).min(1.0).acos(),
                    inside,
                ));
            }
        }
        sectors.push((PI, edge(0.0)));
        sectors
    }

    fn stepped_outline(&self, edge: &impl Fn(f64) -> f64) -> Vec<Point> {
        let heading = self.run.heading.angle();
        let sectors = self.sectors(edge);
        let mut outline = Vec::new();
        let start_of = |index: usize| index.checked_sub(1).map_or(0.0, |before| sectors[before].0);
        for (index, &(end, radius)) in sectors.iter().enumerate() {
            self.shape
                .trace(radius, heading + start_of(index), heading + end, &mut outline);
        }
        for (index, &(end, radius)) in sectors.iter().enumerate().rev() {
            self.shape
                .trace(radius, heading - end, heading - start_of(index), &mut outline);
        }
        outline
    }

    fn smooth_outline(&self, edge: &impl Fn(f64) -> f64) -> Vec<Point> {
        let heading = self.run.heading.angle();
        let angles = (0..SMOOTH_POINTS).map(|index| heading + TAU * f64::from(index) / f64::from(SMOOTH_POINTS));
        angles
            .map(|angle| self.shape.point(edge(self.forward(angle)), angle))
            .collect()
    }

    /// The band whose edge is `yards_after(run-up)` away.
    fn band(&self, kind: BandKind, yards_after: &impl Fn(f64) -> f64) -> Band {
        let grid = &self.query.grid;
        let edge = |forward: f64| grid.edge(yards_after(forward), kind == BandKind::HalfDamage);
        let mut outline = if grid.kind == GridKind::Gridless {
            self.smooth_outline(&edge)
        } else {
            self.stepped_outline(&edge)
        };
        outline.dedup_by(|next, point| (*next - *point).length() < 1e-9);
        let on_canvas = |point: Point| self.centre + point * grid.size;
        let forward = self.forward(self.label_angle);
        let yards = rounding::tidy(yards_after(forward));
        Band {
            kind,
            yards,
            penalty: self.query.table.penalty(yards),
            points: outline
                .into_iter()
                .map(on_canvas)
                .flat_map(|point| [point.x, point.y])
                .collect(),
            label: on_canvas(self.shape.point(edge(forward), self.label_angle)),
        }
    }
}

/// Works out a token's range bands. A cell's centre is inside one exactly when
/// [`measure`](super::measure) puts a token there within its range.
pub fn bands(query: &BandsQuery) -> Result<Bands> {
    query.grid.check()?;
    query.from.check("from")?;
    let reach = query.reach.check("reach")?;
    let further = query.further.map(|further| further.check("further")).transpose()?;
    query
        .forward_yards
        .map(|yards| limits::yards("forwardYards", yards))
        .transpose()?;
    let run = Run::of(&query.grid, &query.legs)?;
    let centre = query.from.centre();
    let toward = query
        .label_toward
        .map(|point| point.check("labelToward"))
        .transpose()?
        .unwrap_or(centre)
        - centre;
    let follows_run = run.net > 0.0 && reach.takes_run && query.forward_yards.is_none();
    let label_angle = if follows_run { run.heading } else { toward }.angle();
    let drawing = Drawing {
        query,
        shape: Shape::of(&query.grid, &query.from),
        centre,
        run,
        label_angle,
    };

    let longest = reach.after_run(drawing.forward(label_angle)).max;
    let mut bands = Vec::new();
    for (end, _) in query
        .table
        .rows()
        .take(MAX_RINGS)
        .take_while(|&(end, _)| !rounding::at_most(longest, end))
    {
        bands.push(drawing.band(BandKind::Penalty, &|forward| end.min(reach.after_run(forward).max)));
    }
    if reach.half_damage.is_some() {
        bands.push(drawing.band(BandKind::HalfDamage, &|forward| {
            reach.after_run(forward).half_damage.unwrap_or(0.0)
        }));
    }
    bands.push(drawing.band(BandKind::Max, &|forward| reach.after_run(forward).max));
    if let Some(further) = further.filter(|further| further.max > reach.max) {
        bands.push(drawing.band(BandKind::Further, &|forward| further.after_run(forward).max));
    }
    let outermost = bands.last().map_or(&[][..], |band| &band.points);
    let radius = outermost
        .as_chunks()
        .0
        .iter()
        .map(|&[x, y]| (Point::new(x, y) - centre).length())
        .fold(0.0, f64::max);
    Ok(Bands { bands, centre, radius })
}
