//! A line on the terminal that says how far a long run has come. A pipe or file gets none.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that is over by then needs none.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Progress(ProgressBar);

impl Progress {
    /// `seconds` is the length of the run, if that is known.
    pub fn new(seconds: Option<f64>) -> Self {
        let template = match seconds {
            Some(_) => "{wide_bar} {pos} of {len} simulated seconds, {eta} left",
            None => "{spinner} {pos} simulated seconds in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::new(seconds.unwrap_or(0.0) as u64);
        Self(bar.with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn reach(&self, seconds: f64) {
        if self.0.elapsed() >= PATIENCE {
            self.0.set_position(seconds as u64);
        }
    }

    /// Makes room for other output.
    pub fn around(&self, print: impl FnOnce()) {
        if self.0.position() == 0 {
            print()
        } else {
            self.0.suspend(print)
        }
    }
}
