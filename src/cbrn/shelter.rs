//! Who is out of the gas's reach, wherever they are.

use serde::Deserialize;

use crate::{
    settings::{CbrnSettings, VehicleShelter, ZeusShelter},
    units::Seconds,
};

/// Where a unit sits.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Seat {
    /// It is on foot.
    #[default]
    None,
    /// Also a parachute or a static weapon.
    Open,
    /// In a cabin.
    Enclosed,
}

/// Whether a player is a curator, and where they look from.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Zeus {
    /// No curator.
    #[default]
    None,
    /// Through their own eyes.
    InBody,
    /// In the interface, or remote-controlling.
    Away,
}

/// All that may shelter a unit.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Cover {
    /// In a vehicle.
    pub seat: Seat,
    /// As a curator.
    pub zeus: Zeus,
    /// It is a virtual slot, or its damage is off.
    pub is_invulnerable: bool,
    /// The time of the mission at which it came back from a death; negative in its first life.
    pub respawned_at: Option<Seconds>,
}

impl Cover {
    /// How much longer gas spares it as a new life.
    pub fn grace_left(&self, settings: &CbrnSettings, now: Seconds) -> Seconds {
        let since = self.respawned_at.filter(|time| *time >= Seconds::ZERO);
        since.map_or(Seconds::ZERO, |time| {
            time.min(now) + settings.respawn_grace - now
        })
    }

    /// Nothing harms it, not even what has stayed on it.
    pub fn spares(&self, settings: &CbrnSettings, now: Seconds) -> bool {
        self.is_invulnerable
            || self.grace_left(settings, now) > Seconds::ZERO
            || matches!(
                (self.zeus, settings.zeus_shelter),
                (Zeus::Away, _) | (Zeus::InBody, ZeusShelter::Always)
            )
    }

    /// Its vehicle keeps the air outside from it.
    pub fn encloses(&self, settings: &CbrnSettings) -> bool {
        matches!(
            (self.seat, settings.vehicle_shelter),
            (Seat::Enclosed, _) | (Seat::Open, VehicleShelter::All)
        )
    }
}
