//! Whether a unit can be put on a piece of ground. `FF_main_fnc_sampleGround` does the looking.

use serde::{Deserialize, Serialize};

use crate::geometry::Position;

/// The upward part of the surface normal on a slope of 60 degrees.
pub const STEEPEST_NORMAL_Z: f64 = 0.5;

/// Where the shim is to look for a free spot. A radius of 0 means the floor under the centre.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Probe {
    pub centre: Position,
    pub radius: f64,
}

/// What a probe found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Sample {
    pub spot: Option<Position>,
    pub is_water: bool,
    pub normal_z: f64,
    pub world_size: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    #[error("there is no free spot")]
    NoFreeSpot,
    #[error("it is off the map")]
    OffTheMap,
    #[error("it is in water")]
    Water,
    #[error("it is too steep")]
    Steep,
}

impl Sample {
    pub fn judge(&self) -> Result<Position, Rejection> {
        let spot = self.spot.ok_or(Rejection::NoFreeSpot)?;
        // Beyond the map's edge the game calls every place free.
        let map = 0.0..=self.world_size;
        if !map.contains(&spot.x) || !map.contains(&spot.y) {
            Err(Rejection::OffTheMap)
        } else if self.is_water {
            Err(Rejection::Water)
        } else if self.normal_z < STEEPEST_NORMAL_Z {
            Err(Rejection::Steep)
        } else {
            Ok(spot)
        }
    }
}
