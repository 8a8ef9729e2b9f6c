//! What an audience should hear, in times counted from now.

use serde::{Deserialize, Serialize};

use super::Track;
use crate::units::Seconds;

/// The lengths of the two fades at a change of track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fades {
    /// Of the old track.
    pub out: Seconds,
    /// Of the new one.
    pub into: Seconds,
}

/// A track, and where in it the timeline is.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Playing {
    /// Its key in the catalog.
    pub key: String,
    /// Its class in CfgMusic.
    pub class: String,
    /// Its whole length.
    pub duration: Seconds,
    /// Before the track is heard, this is short of its offset.
    pub position: Seconds,
}

impl Playing {
    /// A track at `position`.
    pub fn new(track: &Track, position: Seconds) -> Self {
        Self {
            key: track.key.clone(),
            class: track.class.clone(),
            duration: track.duration,
            position,
        }
    }

    /// Negative once it is over.
    pub fn time_left(&self) -> Seconds {
        self.duration - self.position
    }
}

/// The game plays one track at a time: `previous` fades out until the switch, then `current` in.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Timeline {
    /// `None` for silence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current: Option<Playing>,
    /// The track that is fading out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Playing>,
    /// Negative once it is past.
    pub switch_in: Seconds,
    /// The length of the fade that ends at the switch.
    pub fade_out: Seconds,
    /// The length of the fade that starts there.
    pub fade_in: Seconds,
    /// The share of the full volume at which the fade out began.
    pub previous_level: f64,
}

impl Timeline {
    /// Lets time pass.
    pub fn advance(&mut self, dt: Seconds) {
        self.switch_in -= dt;
        for playing in self.current.iter_mut().chain(&mut self.previous) {
            playing.position += dt;
        }
        if self.switch_in <= Seconds::ZERO {
            self.previous = None;
        }
    }

    /// Fades out whatever is heard now, then plays `next` from its position.
    pub fn switch(&mut self, next: Option<Playing>, fades: Fades) {
        let (heard, level) = if self.switch_in > Seconds::ZERO {
            let left = self.switch_in / self.fade_out.max(self.switch_in);
            (self.previous.take(), self.previous_level * left)
        } else {
            let since = self.switch_in.abs();
            let level = if since < self.fade_in {
                since / self.fade_in
            } else {
                1.0
            };
            (self.current.take(), level)
        };
        let previous = heard.filter(|playing| playing.time_left() > Seconds::ZERO && level > 0.0);
        let wait = previous.as_ref().map_or(Seconds::ZERO, |_| fades.out);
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
