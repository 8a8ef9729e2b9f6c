use super::{Flag, Heading, Number};

crate::settings! {
    pub struct CbrnSettings for Heading { name: "cbrn", title: "CBRN", prefix: "FF_cbrn_" };

    /// Runs CBRN in missions that do not ask for it.
    enabled: bool = "enabled", "Enabled", Flag(false);
    /// The time between two ticks. Results do not depend on it.
    tick_interval: f64 = "tickInterval", "Tick interval", Number::new(0.5, 0.1, 5.0, "s");
}
