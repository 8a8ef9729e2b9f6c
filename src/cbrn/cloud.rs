//! Zones that grow, drift and fade. All of it follows from a cloud's age, so no machine has to be
//! told where a cloud is.

use serde::{Deserialize, Serialize, Serializer};

use crate::units::{Metres, Seconds};

/// In m/s. A stronger wind carries clouds no faster, so that a change of wind cannot bring one to a
/// resting player early.
pub const FASTEST_WIND: f64 = 25.0;
/// In m/s. The game's wind never holds still, so a smaller change is not published.
const NOTICEABLE_GUST: f64 = 1.0;
const SHORTEST_WIND_GAP: Seconds = Seconds(30.0);

/// East and north.
type Vector = [f64; 2];

fn length([east, north]: Vector) -> f64 {
    east.hypot(north)
}

fn difference(to: Vector, from: Vector) -> Vector {
    [to[0] - from[0], to[1] - from[1]]
}

/// What moves a cloud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drift {
    /// The wind that the server publishes.
    Wind,
    /// Its own velocity, east and north in m/s.
    Steady(Vector),
}

impl Serialize for Drift {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Wind => "wind".serialize(serializer),
            Self::Steady(velocity) => velocity.serialize(serializer),
        }
    }
}

/// How a zone changes with its age. By default it does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cloud {
    /// The age at which it is gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration: Option<Seconds>,
    /// The age at which it has its full radius.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grow_seconds: Option<Seconds>,
    /// How long before its end it begins to weaken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fade_seconds: Option<Seconds>,
    /// What moves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drift: Option<Drift>,
}

impl Cloud {
    /// How long it still lasts; 0 or less once it is gone.
    pub fn time_left(&self, age: Seconds) -> Seconds {
        self.duration.unwrap_or(Seconds::INFINITY) - age
    }

    /// The share of its full radius.
    pub fn size(&self, age: Seconds) -> f64 {
        let growing = self.grow_seconds.filter(|span| age < *span);
        growing.map_or(1.0, |span| age / span)
    }

    /// The share of its full strength.
    pub fn strength(&self, age: Seconds) -> f64 {
        let left = self.time_left(age);
        if left <= Seconds::ZERO {
            return 0.0;
        }
        let fading = self.fade_seconds.filter(|span| left < *span);
        fading.map_or(1.0, |span| left / span)
    }

    /// The fastest that it can move, in m/s.
    pub fn top_speed(&self) -> f64 {
        match self.drift {
            None => 0.0,
            Some(Drift::Wind) => FASTEST_WIND,
            Some(Drift::Steady(velocity)) => length(velocity),
        }
    }

    /// The farthest that it can get from its origin.
    pub fn range(&self) -> Metres {
        Metres(self.top_speed() * self.duration.map_or(f64::from(u32::MAX), |span| span.0))
    }

    /// How far it has moved from its origin, in metres east and north.
    pub fn travel(&self, birth: &Birth, now: Seconds, wind: &Wind) -> Vector {
        match self.drift {
            None => [0.0; 2],
            Some(Drift::Wind) => difference(wind.run_at(now), birth.wind_run),
            Some(Drift::Steady(velocity)) => velocity.map(|speed| speed * (now - birth.time).0),
        }
    }
}

/// The state of the world when an area began. One in a config begins with the mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Birth {
    /// Of the mission.
    pub time: Seconds,
    /// The height of the ground or the sea under its origin.
    pub ground: Metres,
    /// [`Wind::run_at`] that time.
    pub wind_run: Vector,
}

/// The wind that carries clouds. It also counts how far it has blown in all, so that one message
/// turns every cloud, and a late joiner needs no history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Wind {
    /// The time of the mission at which it was published.
    pub since: Seconds,
    /// East and north, in m/s.
    pub velocity: Vector,
    /// How far the air had moved by then, in metres.
    pub run: Vector,
}

impl Wind {
    /// How far the air has moved by a time of the mission.
    pub fn run_at(&self, now: Seconds) -> Vector {
        [0, 1].map(|axis| self.run[axis] + self.velocity[axis] * (now - self.since).0)
    }

    /// What to publish in place of the last wind, if the game's is worth a message.
    pub fn update(last: Option<Self>, now: Seconds, measured: Vector) -> Option<Self> {
        let velocity = measured.map(|part| part * (FASTEST_WIND / length(measured)).min(1.0));
        let is_due = last.is_none_or(|last| {
            now - last.since >= SHORTEST_WIND_GAP
                && length(difference(velocity, last.velocity)) >= NOTICEABLE_GUST
        });
        is_due.then(|| Self {
            since: now,
            velocity,
            run: last.unwrap_or_default().run_at(now),
        })
    }
}
