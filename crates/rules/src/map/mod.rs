//! Distance on the map. One measure serves bands, labels, cards and rolls, so they always agree.
//!
//! Points are in canvas pixels, and results in yards. The host says which walls count.

mod area;
mod bands;
mod body;
mod facing;
mod floor;
mod grid;
mod line_of_fire;
mod measure;
mod other_token;
mod outline;
mod point;
mod push;
mod range_table;
mod reach;
mod run;
mod step_to;
mod wall;

pub(crate) use area::area_around;
pub use bands::{Band, BandKind, Bands, BandsQuery, bands};
pub use body::{BodyPoints, LongBody, body_points};
pub use facing::{Approach, Bearing, Facing, approach};
pub use floor::{Floor, FloorQuery, floor_at};
pub use grid::{Diagonals, Footprint, Grid, GridKind};
pub use line_of_fire::{FireQuery, LineOfFire, Stretch, line_of_fire};
pub use measure::{Line, Measurement, measure};
pub use other_token::OtherToken;
pub use point::Point;
pub use push::{Push, Pushed, push_back};
pub use range_table::{RangePenalty, RangeQuery, RangeTable, range_penalty};
pub use reach::{Reach, Zone};
pub use run::Leg;
pub(crate) use run::Run;
pub use step_to::{Footwork, Goal, step_to};
pub(crate) use wall::first_wall;
pub use wall::{PathWall, WallSide};
