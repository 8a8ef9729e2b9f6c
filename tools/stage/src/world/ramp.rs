/// A number that moves steadily to a target, such as a fading volume.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ramp {
    from: f32,
    to: f32,
    start: f64,
    seconds: f64,
}

impl Ramp {
    pub fn steady(value: f32) -> Self {
        Self {
            from: value,
            to: value,
            ..Self::default()
        }
    }

    pub fn at(&self, now: f64) -> f32 {
        let elapsed = now - self.start;
        if elapsed >= self.seconds {
            self.to
        } else {
            self.from + (self.to - self.from) * (elapsed / self.seconds) as f32
        }
    }

    pub fn target(&self) -> f32 {
        self.to
    }

    /// Sets off from wherever it is now.
    pub fn head_for(&mut self, to: f32, seconds: f64, now: f64) {
        *self = Self {
            from: self.at(now),
            to,
            start: now,
            seconds: seconds.max(0.0),
        };
    }
}
