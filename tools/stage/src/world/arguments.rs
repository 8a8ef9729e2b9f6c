//! The game's loosely typed arguments.

use ff_sqf::{FromValue, Type, Value};

use super::{Group, Object, geometry::Vec3};
use crate::game::Game;

/// `[x, y]` or `[x, y, z]`.
impl FromValue for Vec3 {
    const TYPE: Type = Type::ARRAY;
    fn from_value(value: &Value) -> Result<Self, String> {
        let (x, y, z): (f32, f32, Option<f32>) = value.to()?;
        let position = Self::new(x, y, z.unwrap_or(0.0));
        if (x + y + position.z).is_finite() {
            Ok(position)
        } else {
            Err(format!("{value} is not a finite position"))
        }
    }
}

impl From<Vec3> for Value {
    fn from(vector: Vec3) -> Self {
        ff_sqf::array![vector.x, vector.y, vector.z]
    }
}

/// A value of either type.
#[derive(Clone)]
pub enum Either<A, B> {
    Left(A),
    Right(B),
}

impl<A: FromValue, B: FromValue> FromValue for Either<A, B> {
    const TYPE: Type = A::TYPE.or(B::TYPE);
    fn from_value(value: &Value) -> Result<Self, String> {
        match (A::TYPE.accepts(value), B::TYPE.accepts(value)) {
            (true, false) => value.to().map(Self::Left),
            (true, true) => value
                .to()
                .map(Self::Left)
                .or_else(|_| value.to().map(Self::Right)),
            (false, true) => value.to().map(Self::Right),
            (false, false) => Err(format!(
                "expected {} or {}, got {}",
                A::TYPE,
                B::TYPE,
                value.describe()
            )),
        }
    }
}

/// One value, or an array of them.
pub struct OneOrMany<T>(pub Vec<T>);

impl<T: FromValue> FromValue for OneOrMany<T> {
    const TYPE: Type = T::TYPE.or(Type::ARRAY);
    fn from_value(value: &Value) -> Result<Self, String> {
        Ok(Self(if Type::ARRAY.accepts(value) {
            value.to()?
        } else {
            vec![value.to()?]
        }))
    }
}

/// A group, or a unit that stands for its group.
pub type GroupOrUnit = Either<Group, Object>;

/// A position AGL, an object, or a group that stands for its leader.
pub type Place = Either<Vec3, GroupOrUnit>;

impl Game {
    pub fn group_meant(&self, who: &GroupOrUnit) -> Group {
        match who {
            Either::Left(group) => group.clone(),
            Either::Right(unit) => self.group_of(unit),
        }
    }

    /// Where a place is, ASL. `None` for a null object or an empty group.
    pub fn locate(&self, place: &Place) -> Option<Vec3> {
        let entity = match place {
            Either::Left(position) => return Some(self.world.terrain.agl_to_asl(*position)),
            Either::Right(Either::Left(group)) => self.entity(&self.leader(group)),
            Either::Right(Either::Right(object)) => self.entity(object),
        };
        entity.map(|entity| self.position_of(entity))
    }

    /// Like [`Self::locate`], with the map's corner for a null.
    pub fn locate_or_origin(&self, place: &Place) -> Vec3 {
        self.locate(place)
            .unwrap_or_else(|| self.world.terrain.agl_to_asl(Vec3::ZERO))
    }
}

/// The value that goes with a keyword that a script gave in any case.
pub fn keyword<T: Copy>(word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|(_, value)| *value).ok_or_else(|| {
        let names: Vec<_> = choices
            .iter()
            .map(|(name, _)| format!("\"{name}\""))
            .collect();
        format!("expected one of {}, got \"{word}\"", names.join(", "))
    })
}
