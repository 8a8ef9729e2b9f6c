use super::{Heading, Number};

crate::settings! {
    pub struct SoulSettings for Heading { name: "soul", title: "Soul respawn", prefix: "FF_horror_" };

    /// The progress at which the soul wakes.
    wake_goal: f64 = "wakeGoal", "Wake goal", Number::new(100.0, 1.0, 1000.0, "");
}
