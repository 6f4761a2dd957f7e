//! The book's fight around an exchange.

mod aftermath;
mod armor;
mod attacks;
mod defenses;
mod endurance;
mod footwork;
mod losses;
