//! Tests of the referee, on a table that is held in memory.

mod cast;
mod histories;
mod play;
mod undoing;
mod windows;
mod world;
