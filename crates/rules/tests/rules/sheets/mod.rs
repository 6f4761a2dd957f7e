//! Rows and traits as real sheets have them, with inputs of our own.

mod bodies;
mod damage_lines;
mod left_to_gm;
mod traits;
mod weapons;
