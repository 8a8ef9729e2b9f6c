//! Positions in the world.

use serde::{Deserialize, Serialize};

use crate::units::Metres;

/// Metres east, north and above sea level. In JSON it is `[x, y, z]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(from = "[f64; 3]", into = "[f64; 3]")]
pub struct Position {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Position {
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    /// In a straight line.
    pub fn distance(self, other: Self) -> Metres {
        Metres((self.horizontal_square(other) + (self.z - other.z).powi(2)).sqrt())
    }

    /// On the map, whatever the heights.
    pub fn horizontal_distance(self, other: Self) -> Metres {
        Metres(self.horizontal_square(other).sqrt())
    }

    fn horizontal_square(self, other: Self) -> f64 {
        (self.x - other.x).powi(2) + (self.y - other.y).powi(2)
    }
}

impl From<[f64; 3]> for Position {
    fn from([x, y, z]: [f64; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Position> for [f64; 3] {
    fn from(position: Position) -> Self {
        [position.x, position.y, position.z]
    }
}
