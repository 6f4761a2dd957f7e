//! The book's fight around an exchange.

mod aftermath;
mod attacks;
mod footwork;
mod losses;
