//! What every client should hear, in times counted from now.

use serde::Serialize;

use super::Track;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fades {
    pub out: f64,
    pub into: f64,
}

/// A track, and where in it the timeline is. Before the track is heard, that is short of its offset.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Playing {
    pub key: String,
    pub class: String,
    pub duration: f64,
    pub position: f64,
}

impl Playing {
    pub fn new(track: &Track, position: f64) -> Self {
        Self {
            key: track.key.clone(),
            class: track.class.clone(),
            duration: track.duration,
            position,
        }
    }

    pub fn time_left(&self) -> f64 {
        self.duration - self.position
    }
}

/// The game plays one track at a time: `previous` fades out until the switch, then `current` in.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current: Option<Playing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Playing>,
    /// Negative once it is past.
    pub switch_in: f64,
    pub fade_out: f64,
    pub fade_in: f64,
    /// The share of the full volume at which the fade out began.
    pub previous_level: f64,
}

impl Timeline {
    pub fn advance(&mut self, dt: f64) {
        self.switch_in -= dt;
        for playing in self.current.iter_mut().chain(&mut self.previous) {
            playing.position += dt;
        }
        if self.switch_in <= 0.0 {
            self.previous = None;
        }
    }

    /// Fades out whatever is heard now, then plays `next` from its position.
    pub fn switch(&mut self, next: Option<Playing>, fades: Fades) {
        let (heard, level) = if self.switch_in > 0.0 {
            let left = self.switch_in / self.fade_out.max(self.switch_in);
            (self.previous.take(), self.previous_level * left)
        } else {
            let since = -self.switch_in;
            let level = if since < self.fade_in {
                since / self.fade_in
            } else {
                1.0
            };
            (self.current.take(), level)
        };
        let previous = heard.filter(|playing| playing.time_left() > 0.0 && level > 0.0);
        let wait = if previous.is_some() { fades.out } else { 0.0 };
        *self = Self {
            current: next.map(|playing| Playing {
                position: playing.position - wait,
                ..playing
            }),
            previous,
            switch_in: wait,
            fade_out: wait,
            fade_in: fades.into,
            previous_level: level,
        };
    }
}
