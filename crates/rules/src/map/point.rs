//! Points and offsets on the canvas.

use std::ops::{Add, Mul, Sub};

use crate::{Result, limits};

shared! {
    /// A point in pixels; y grows down the screen.
    #[derive(Copy, Default)]
    #[allow(missing_docs, reason = "the names say it")]
    pub struct Point {
        pub x: f64,
        pub y: f64,
    }
}

impl Point {
    /// The point at `x`, `y`.
    #[must_use]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// One pixel along `angle`, in radians clockwise from the right.
    pub(crate) fn heading(angle: f64) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub(crate) fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction at length 1, or no direction if it has none.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self * length.recip() } else { self }
    }

    pub(crate) fn check(self, field: &str) -> Result<Self> {
        limits::within(field, self.x.abs().max(self.y.abs()), 0.0, limits::PIXELS).map(|_| self)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
