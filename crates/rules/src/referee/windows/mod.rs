//! What the other windows and the map show. The attack's window and the defender's are beside their rows.

pub(super) mod aftermath;
pub(super) mod fighter;
pub(super) mod hit;
pub(super) mod map;
pub(super) mod profile;
pub(super) mod roster;
pub(super) mod wounds;
