//! Tests of the referee, on a table that is held in memory.

mod blasts;
mod cast;
mod hands;
mod histories;
mod lasting;
mod play;
mod sheets;
mod things;
mod turn;
mod undoing;
mod windows;
mod world;
