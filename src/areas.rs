//! The parts of an area that more than one system reads from a mission.

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::{
    geometry::Position,
    settings::{Part, slot},
    units::Metres,
};

/// The value of the key `position`.
pub const ANCHOR: Part<Anchor> = Part {
    expected: "a position ASL, an object or a marker name",
    read: read_anchor,
};
/// The value of the key `area`.
pub const SAFE_AREA: Part<SafeArea> = Part {
    expected: "[a, b, angle, isRectangle, height], with a and b above 0 and the rest optional",
    read: read_safe_area,
};

/// Where an area's centre is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// At a position, from which a cloud may drift.
    Fixed(Position),
    /// On an object or marker, which the shim looks for. The number tells those of a page apart.
    Slot(usize),
}

/// An area as Eden and `triggerArea` give it. The sizes are measured from the centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SafeArea {
    /// To its right.
    pub a: Metres,
    /// To its front.
    pub b: Metres,
    /// Degrees clockwise.
    pub angle: f64,
    /// Otherwise it is an ellipse.
    pub is_rectangle: bool,
    /// Up and down; without one it has no top.
    pub height: Option<Metres>,
}

impl SafeArea {
    /// No point of it is farther from the centre, horizontally.
    pub fn reach(&self) -> Metres {
        Metres(self.a.0.hypot(self.b.0))
    }

    /// The edge counts as inside.
    pub fn contains(&self, centre: Position, at: Position) -> bool {
        self.depth(centre, at).is_some()
    }

    /// How far a point can move in any direction and stay inside. `None` if it is outside.
    pub fn depth(&self, centre: Position, at: Position) -> Option<Metres> {
        let (east, north) = (at.x - centre.x, at.y - centre.y);
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let right = Metres(east * cos - north * sin).abs();
        let front = Metres(east * sin + north * cos).abs();
        let sideways = if self.is_rectangle {
            (self.a - right).min(self.b - front)
        } else {
            self.a.min(self.b) * (1.0 - (right / self.a).hypot(front / self.b))
        };
        let upwards = self.height.unwrap_or(Metres::INFINITY) - Metres(at.z - centre.z).abs();
        Some(sideways.min(upwards)).filter(|depth| *depth >= Metres::ZERO)
    }
}

impl Serialize for SafeArea {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let height = self.height.unwrap_or(Metres(-1.0));
        let area = (self.a, self.b, self.angle, self.is_rectangle, height);
        serializer.collect_map([("area", area)])
    }
}

/// `[x, y]` or `[x, y, z]`.
pub fn read_position(value: &Json) -> Option<Position> {
    let (x, y, z) = match value.as_array()?.as_slice() {
        [x, y] => (x, y, 0.0),
        [x, y, z] => (x, y, z.as_f64()?),
        _ => return None,
    };
    Some(Position::new(x.as_f64()?, y.as_f64()?, z))
}

fn read_anchor(value: &Json) -> Option<Anchor> {
    let followed = slot(value).map(Anchor::Slot);
    followed.or_else(|| read_position(value).map(Anchor::Fixed))
}

fn read_safe_area(value: &Json) -> Option<SafeArea> {
    let parts = value.as_array().filter(|parts| parts.len() <= 5)?;
    let size = |index: usize| parts.get(index)?.as_f64().filter(|size| *size > 0.0);
    let number = |index: usize| parts.get(index).map_or(Some(0.0), Json::as_f64);
    Some(SafeArea {
        a: Metres(size(0)?),
        b: Metres(size(1)?),
        angle: number(2)?,
        is_rectangle: parts.get(3).map_or(Some(false), Json::as_bool)?,
        height: Some(Metres(number(4)?)).filter(|height| *height > Metres::ZERO),
    })
}
