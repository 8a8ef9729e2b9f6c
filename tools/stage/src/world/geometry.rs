//! Vectors, compass directions and areas.

use std::ops::{Add, Mul, Sub};

/// East, north and up, in metres. Single precision, like the game's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    pub const UP: Self = Self::new(0.0, 0.0, 1.0);

    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The level unit vector toward a compass heading.
    pub fn heading(degrees: f32) -> Self {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        Self::new(sin as f32, cos as f32, 0.0)
    }

    /// The compass heading of this vector, 0 up to 360.
    pub fn bearing(self) -> f32 {
        let radians = f64::from(self.x).atan2(f64::from(self.y));
        radians.to_degrees().rem_euclid(360.0) as f32 % 360.0
    }

    pub fn with_z(self, z: f32) -> Self {
        Self { z, ..self }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn distance_2d(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// Turned clockwise, seen from above.
    pub fn turned(self, degrees: f32) -> Self {
        if degrees == 0.0 {
            return self;
        }
        let Self { x: sin, y: cos, .. } = Self::heading(degrees);
        Self::new(
            self.x * cos + self.y * sin,
            self.y * cos - self.x * sin,
            self.z,
        )
    }

    pub fn to_array(self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }
}

impl Add for Vec3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f32> for Vec3 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// An ellipse or a rectangle, as markers and `inArea` describe one.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub centre: Vec3,
    /// Half the width and half the length.
    pub a: f32,
    pub b: f32,
    pub angle: f32,
    pub rectangle: bool,
    /// Half the height; negative for no limit.
    pub c: f32,
}

impl Area {
    pub fn contains(&self, point: Vec3) -> bool {
        let offset = (point - self.centre).turned(-self.angle);
        if self.c >= 0.0 && offset.z.abs() > self.c {
            return false;
        }
        if self.rectangle {
            offset.x.abs() <= self.a.abs() && offset.y.abs() <= self.b.abs()
        } else {
            (offset.x / self.a).powi(2) + (offset.y / self.b).powi(2) <= 1.0
        }
    }
}
