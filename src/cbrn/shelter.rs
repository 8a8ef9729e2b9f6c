//! Who is out of the gas's reach, wherever they are.

use serde::Deserialize;

use crate::settings::{CbrnSettings, VehicleShelter, ZeusShelter};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Seat {
    /// Also a parachute or a static weapon.
    Open,
    Enclosed,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Zeus {
    InBody,
    /// In the interface, or remote-controlling.
    Away,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Cover {
    pub seat: Option<Seat>,
    pub zeus: Option<Zeus>,
    pub is_virtual: bool,
    pub is_invulnerable: bool,
}

impl Cover {
    pub fn shelters(&self, settings: &CbrnSettings) -> bool {
        self.is_virtual
            || self.is_invulnerable
            || matches!(
                (self.seat, settings.vehicle_shelter),
                (Some(Seat::Enclosed), _) | (Some(_), VehicleShelter::All)
            )
            || matches!(
                (self.zeus, settings.zeus_shelter),
                (Some(Zeus::Away), _) | (Some(_), ZeusShelter::Always)
            )
    }
}
