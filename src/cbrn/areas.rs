//! Gas zones and safe areas, and how missions write them.

use std::marker::PhantomData;

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::{
    Warnings,
    geometry::Position,
    settings::{Kind, Number, Record, Shape, slot},
};

/// Of each kind, in the settings and again added by script.
pub const MOST_AREAS: usize = 10_000;
const FARTHEST: f64 = 1e9;
const LENGTH: Number = Number::new(0.0, 0.0, FARTHEST, "m");
const HEIGHT: Number = Number::new(0.0, -FARTHEST, FARTHEST, "m");

/// A shape around a centre.
pub trait Outline: Copy + PartialEq + Serialize {
    /// No point of it is farther from the centre, horizontally.
    fn reach(&self) -> f64;

    fn read(record: &mut Record) -> Option<Self>;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Zone {
    pub radius: f64,
    pub inner_radius: f64,
    /// Full danger if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<f64>,
    #[serde(rename = "minASL", skip_serializing_if = "Option::is_none")]
    pub min_asl: Option<f64>,
    #[serde(rename = "maxASL", skip_serializing_if = "Option::is_none")]
    pub max_asl: Option<f64>,
}

impl Zone {
    pub fn danger(&self, centre: Position, at: Position, max_danger: f64) -> f64 {
        let distance = centre.horizontal_distance(at).0;
        if distance > self.radius
            || self.min_asl.is_some_and(|floor| at.z < floor)
            || self.max_asl.is_some_and(|top| at.z > top)
        {
            return 0.0;
        }
        let strength = self.strength.unwrap_or(max_danger);
        if distance <= self.inner_radius {
            return strength;
        }
        strength * (self.radius - distance) / (self.radius - self.inner_radius)
    }
}

impl Outline for Zone {
    fn reach(&self) -> f64 {
        self.radius
    }

    fn read(record: &mut Record) -> Option<Self> {
        let radius = record.required("radius", &LENGTH);
        let inner_radius = record.optional("innerRadius", &LENGTH).unwrap_or(0.0);
        let strength = record.optional("strength", &LENGTH);
        let min_asl = record.optional("minASL", &HEIGHT);
        let max_asl = record.optional("maxASL", &HEIGHT);
        if min_asl.zip(max_asl).is_some_and(|(floor, top)| floor > top) {
            record.warn("minASL is above maxASL");
            return None;
        }
        Some(Self {
            radius: radius?,
            inner_radius,
            strength,
            min_asl,
            max_asl,
        })
    }
}

/// An area as Eden and `triggerArea` give it. The sizes are measured from the centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SafeArea {
    pub a: f64,
    pub b: f64,
    /// Degrees clockwise.
    pub angle: f64,
    pub is_rectangle: bool,
    pub height: Option<f64>,
}

impl SafeArea {
    pub fn contains(&self, centre: Position, at: Position) -> bool {
        let (east, north) = (at.x - centre.x, at.y - centre.y);
        let (sin, cos) = self.angle.to_radians().sin_cos();
        let (x, y) = (
            (east * cos - north * sin) / self.a,
            (east * sin + north * cos) / self.b,
        );
        let is_within = if self.is_rectangle {
            x.abs() <= 1.0 && y.abs() <= 1.0
        } else {
            x * x + y * y <= 1.0
        };
        is_within
            && self
                .height
                .is_none_or(|height| (at.z - centre.z).abs() <= height)
    }
}

impl Serialize for SafeArea {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let area = (
            self.a,
            self.b,
            self.angle,
            self.is_rectangle,
            self.height.unwrap_or(-1.0),
        );
        serializer.collect_map([("area", area)])
    }
}

impl Outline for SafeArea {
    fn reach(&self) -> f64 {
        self.a.hypot(self.b)
    }

    fn read(record: &mut Record) -> Option<Self> {
        let expected =
            "[a, b, angle, isRectangle, height], with a and b above 0 and the rest optional";
        record.required(
            "area",
            &Part {
                expected,
                read: read_area,
            },
        )?
    }
}

fn read_area(value: &Json) -> Option<SafeArea> {
    let parts = value.as_array().filter(|parts| parts.len() <= 5)?;
    let size = |index: usize| parts.get(index)?.as_f64().filter(|size| *size > 0.0);
    let number = |index: usize| parts.get(index).map_or(Some(0.0), Json::as_f64);
    Some(SafeArea {
        a: size(0)?,
        b: size(1)?,
        angle: number(2)?,
        is_rectangle: parts.get(3).map_or(Some(false), Json::as_bool)?,
        height: Some(number(4)?).filter(|height| *height > 0.0),
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Fixed(Position),
    /// An object or marker, whose position comes with each request.
    Slot(usize),
}

fn read_anchor(value: &Json) -> Option<Anchor> {
    if let Some(slot) = slot(value) {
        return Some(Anchor::Slot(slot));
    }
    let (x, y, z) = match value.as_array()?.as_slice() {
        [x, y] => (x, y, 0.0),
        [x, y, z] => (x, y, z.as_f64()?),
        _ => return None,
    };
    Some(Anchor::Fixed(Position::new(x.as_f64()?, y.as_f64()?, z)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed<O> {
    pub anchor: Anchor,
    pub outline: O,
}

impl<O: Outline> Placed<O> {
    /// `path` names it in warnings.
    pub fn read(value: &Json, path: &str, warnings: &mut Warnings) -> Option<Self> {
        Record::read(value, path, warnings, |record| {
            let expected = "a position ASL, an object or a marker name";
            let anchor = record.required(
                "position",
                &Part {
                    expected,
                    read: read_anchor,
                },
            );
            let outline = O::read(record)?;
            Some(Self {
                anchor: anchor??,
                outline,
            })
        })
    }
}

/// A value inside a record, which has no default.
struct Part<T> {
    expected: &'static str,
    read: fn(&Json) -> Option<T>,
}

impl<T> Kind for Part<T> {
    type Value = Option<T>;
    fn initial(&self) -> Option<T> {
        None
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<Option<T>> {
        (self.read)(value).map(Some)
    }
    fn shape(&self) -> Shape {
        Shape::Custom {
            expected: self.expected,
            default: "nil".into(),
        }
    }
}

/// A setting that lists areas. A bad one is left out, and the rest are used.
#[derive(Default)]
pub struct Areas<O>(PhantomData<O>);

impl<O> Areas<O> {
    pub const fn new() -> Self {
        Self(PhantomData)
    }
}

impl<O: Outline> Kind for Areas<O> {
    type Value = Vec<Placed<O>>;
    fn initial(&self) -> Self::Value {
        Vec::new()
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Self::Value> {
        let given = value.as_array()?;
        if given.len() > MOST_AREAS {
            let count = given.len();
            warnings.add(
                crate::WarningKind::OverLimit,
                path,
                format!("{count} are over the limit of {MOST_AREAS}; the rest are left out"),
            );
        }
        let read = |(index, area)| Placed::read(area, &format!("{path}[{index}]"), warnings);
        Some(
            given
                .iter()
                .take(MOST_AREAS)
                .enumerate()
                .filter_map(read)
                .collect(),
        )
    }
    fn shape(&self) -> Shape {
        Shape::Custom {
            expected: "an array of HashMaps",
            default: "[]".into(),
        }
    }
}
