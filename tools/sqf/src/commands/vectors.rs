//! Vectors and matrices.

use super::math::progress;
use crate::{Commands, FromValue, Type, Value, limits};

/// Two or three numbers; a missing Z is 0.
struct Vector([f32; 3]);

impl FromValue for Vector {
    const TYPE: Type = Type::ARRAY;
    fn from_value(value: &Value) -> Result<Self, String> {
        let (x, y, z): (f32, f32, Option<f32>) = value.to()?;
        Ok(Self([x, y, z.unwrap_or(0.0)]))
    }
}

type Matrix = Vec<Vec<f32>>;

pub(super) fn register(table: &mut Commands) {
    table.pure2("vectorAdd", |a: Vec<f32>, b: Vec<f32>| {
        combine(&a, &b, |a, b| a + b)
    });
    table.pure2("vectorDiff", |a: Vec<f32>, b: Vec<f32>| difference(&a, &b));
    table.pure2("vectorMultiply", |a: Vec<f32>, b: Vec<f32>| {
        combine(&a, &b, |a, b| a * b)
    });
    table.pure2("vectorMultiply", |a: Vec<f32>, factor: f32| {
        scale(&a, factor)
    });
    table.pure2("vectorDotProduct", |a: Vec<f32>, b: Vec<f32>| {
        if a.len() != b.len() && a.len().max(b.len()) > 3 {
            return Err("the vectors differ in length".to_owned());
        }
        Ok(dot(&a, &b))
    });
    table.pure2("vectorCrossProduct", |Vector(a), Vector(b)| {
        [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
    });
    table.pure1("vectorMagnitude", |a: Vec<f32>| magnitude(&a));
    table.pure1("vectorMagnitudeSqr", |a: Vec<f32>| dot(&a, &a));
    table.pure1("vectorNormalized", |a: Vec<f32>| normalized(&a));
    table.pure2("vectorDistance", |Vector(a), Vector(b)| {
        magnitude(&difference(&a, &b))
    });
    table.pure2("vectorDistanceSqr", |Vector(a), Vector(b)| {
        let between = difference(&a, &b);
        dot(&between, &between)
    });
    table.pure2("vectorFromTo", |Vector(a), Vector(b)| {
        normalized(&difference(&b, &a))
    });
    table.pure2("vectorCos", |Vector(a), Vector(b)| {
        dot(&normalized(&a), &normalized(&b))
    });
    table.pure2("distance", |Vector(a), Vector(b)| {
        magnitude(&difference(&a, &b))
    });
    table.pure2("distance2D", |Vector(a), Vector(b)| {
        magnitude(&difference(&a[..2], &b[..2]))
    });
    table.pure2("distanceSqr", |Vector(a), Vector(b)| {
        let between = difference(&a, &b);
        dot(&between, &between)
    });
    table.pure1(
        "vectorLinearConversion",
        |(from, to, value, a, b, clip): (f32, f32, f32, Vector, Vector, Option<bool>)| {
            between(&a.0, &b.0, progress(from, to, value, clip))
        },
    );
    table.pure2("inPolygon", in_polygon);
    table.pure2("bezierInterpolation", bezier);
    table.pure1("matrixTranspose", |matrix: Matrix| transpose(&matrix));
    table.pure2("matrixMultiply", multiply);
}

/// Elements that only the longer vector has stay as they are.
fn combine(a: &[f32], b: &[f32], operation: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    let rest = a.get(b.len()..).or(b.get(a.len()..)).unwrap_or_default();
    let shared = a.iter().zip(b).map(|(a, b)| operation(*a, *b));
    shared.chain(rest.iter().copied()).collect()
}

fn difference(a: &[f32], b: &[f32]) -> Vec<f32> {
    combine(a, b, |a, b| a - b)
}

fn between(a: &[f32], b: &[f32], share: f32) -> Vec<f32> {
    combine(a, b, |a, b| a + (b - a) * share)
}

fn scale(vector: &[f32], factor: f32) -> Vec<f32> {
    vector.iter().map(|part| part * factor).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}

fn magnitude(vector: &[f32]) -> f32 {
    dot(vector, vector).sqrt()
}

fn normalized(vector: &[f32]) -> Vec<f32> {
    match magnitude(vector) {
        0.0 => vector.to_vec(),
        length => vector.iter().map(|part| part / length).collect(),
    }
}

fn bezier(share: f32, points: Vec<Vector>) -> Result<Vec<f32>, String> {
    limits::check_array(points.len().saturating_mul(points.len()))?;
    limits::charge(points.len() * points.len());
    let mut points: Matrix = points.iter().map(|point| point.0.to_vec()).collect();
    while points.len() > 1 {
        let pairs = points.windows(2);
        points = pairs.map(|two| between(&two[0], &two[1], share)).collect();
    }
    points.pop().ok_or_else(|| "there are no points".into())
}

/// A ray from a point inside crosses an odd number of edges. Height does not count.
fn in_polygon(Vector([x, y, _]): Vector, corners: Vec<Vector>) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|(Vector(a), Vector(b))| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
    });
    crossed.count() % 2 == 1
}

fn transpose(matrix: &Matrix) -> Matrix {
    let columns = matrix.iter().map(Vec::len).min().unwrap_or(0);
    let column = |index: usize| matrix.iter().map(|row| row[index]).collect();
    (0..columns).map(column).collect()
}

fn multiply(a: Matrix, b: Matrix) -> Result<Matrix, String> {
    if a.iter().any(|row| row.len() != b.len()) {
        return Ok(Vec::new());
    }
    let columns = transpose(&b);
    let work = (a.len() * b.len()).saturating_mul(columns.len());
    limits::check_array(work)?;
    limits::charge(work);
    let row = |row: &Vec<f32>| columns.iter().map(|column| dot(row, column)).collect();
    Ok(a.iter().map(row).collect())
}
