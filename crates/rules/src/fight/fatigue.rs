//! What a loss of FP does once they have run out (B426).

/// What a loss of FP comes to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tiring {
    /// The FP lost. They never fall below −1 × FP.
    pub fp: i32,
    /// The HP lost, which is one for each point past 0 FP.
    pub hp: i32,
    /// Whether it reaches −1 × FP.
    pub passes_out: bool,
}

/// Takes `cost` from a body that has `left` of its `full` FP. One without FP never tires.
///
/// ```
/// let tiring = heave_ho_rules::fight::tire(2, 12, 5);
/// assert_eq!((tiring.fp, tiring.hp, tiring.passes_out), (5, 3, false));
/// ```
#[must_use]
pub fn tire(left: i32, full: i32, cost: i32) -> Tiring {
    if full <= 0 || cost <= 0 {
        return Tiring::default();
    }
    let room = left.saturating_add(full).max(0);
    Tiring {
        fp: cost.min(room),
        hp: (cost - left.max(0)).max(0),
        passes_out: cost >= room,
    }
}
