//! Range penalties (B550), and GGA's two simpler tables.

use crate::rounding;

/// The Size and Speed/Range Table repeats these steps for every factor of ten.
const LADDER: [f64; 6] = [1.0, 1.5, 2.0, 3.0, 5.0, 7.0];
const SIMPLIFIED: [(f64, i32); 4] = [(5.0, 0), (20.0, -3), (100.0, -7), (500.0, -11)];

/// Step `index` of 1, 1.5, 2, 3, 5, 7, 10, 15, ...
fn ladder_step(index: u8) -> f64 {
    (0..index / 6).fold(LADDER[usize::from(index % 6)], |value, _| value * 10.0)
}

choice! {
    /// A table of range penalties.
    #[derive(Default)]
    pub enum RangeTable {
        /// The Basic Set's table.
        #[default]
        Standard,
        /// Five broad bands.
        Simplified,
        /// −1 for each ten yards after the first.
        TenPenalties,
    }
}

impl RangeTable {
    /// Row `index`: the distance at which it ends, and its penalty.
    fn row(self, index: u8) -> (f64, i32) {
        match self {
            Self::Standard => (ladder_step(index + 2), -i32::from(index)),
            Self::Simplified => SIMPLIFIED
                .get(usize::from(index))
                .copied()
                .unwrap_or((f64::INFINITY, -15)),
            Self::TenPenalties if index < 49 => (f64::from(index + 1) * 10.0, -i32::from(index)),
            Self::TenPenalties => (f64::INFINITY, -49),
        }
    }

    /// The rows, nearest first, to beyond any distance that the rules take.
    pub(super) fn rows(self) -> impl Iterator<Item = (f64, i32)> {
        (0..120).map(move |index| self.row(index))
    }

    /// The penalty at a distance.
    ///
    /// ```
    /// use heave_ho_rules::map::RangeTable;
    /// assert_eq!(RangeTable::Standard.penalty(10.0), -4);
    /// assert_eq!(RangeTable::Standard.penalty(10.5), -5);
    /// ```
    #[must_use]
    pub fn penalty(self, yards: f64) -> i32 {
        self.rows()
            .find(|&(end, _)| rounding::at_most(yards, end))
            .map_or(-120, |(_, penalty)| penalty)
    }
}

input! {
    /// A distance to look up.
    pub struct RangeQuery {
        /// The distance.
        pub yards: f64,
        /// The table to look it up in.
        pub table: RangeTable,
    }
}

output! {
    /// A row of a range table.
    pub struct RangePenalty {
        /// The penalty to hit.
        pub penalty: i32,
    }
}

/// Looks up the penalty for a distance.
pub fn range_penalty(query: &RangeQuery) -> crate::Result<RangePenalty> {
    let yards = crate::limits::within("yards", query.yards, 0.0, f64::MAX)?;
    Ok(RangePenalty {
        penalty: query.table.penalty(yards),
    })
}
