//! The length of a rest, as a user gives it.

use crate::{Result, fight::HOURS_IN_A_DAY, limits};

choice! {
    /// What a rest is measured in.
    #[allow(missing_docs, reason = "the names say it")]
    pub enum TimeUnit {
        Minutes,
        Hours,
        Days,
    }
}

input! {
    /// How long to rest.
    #[allow(missing_docs, reason = "each field is named as in its form")]
    pub struct RestForm {
        pub amount: f64,
        pub unit: TimeUnit,
    }
}

output! {
    /// The length of a rest, as its step takes it.
    pub struct RestLength {
        /// The hours.
        pub hours: f64,
    }
}

/// Turns a length of rest into hours. A refusal gives its limit in the user's unit.
pub fn rest_length(form: &RestForm) -> Result<RestLength> {
    let in_a_day = match form.unit {
        TimeUnit::Minutes => HOURS_IN_A_DAY * 60.0,
        TimeUnit::Hours => HOURS_IN_A_DAY,
        TimeUnit::Days => 1.0,
    };
    let amount = limits::within("amount", form.amount, 0.0, limits::POINTS * in_a_day)?;
    Ok(RestLength {
        hours: amount * (HOURS_IN_A_DAY / in_a_day),
    })
}
