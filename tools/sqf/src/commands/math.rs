//! Arithmetic on 32-bit numbers. Angles are in degrees.

use crate::{Commands, vm::Vm};

type OfOne = fn(f32) -> f32;
type OfTwo = fn(f32, f32) -> f32;

const OF_ONE: [(&str, OfOne); 20] = [
    ("+", |x| x),
    ("-", |x| -x),
    ("abs", f32::abs),
    ("ceil", f32::ceil),
    ("floor", f32::floor),
    // A half goes up, also below zero.
    ("round", |x| (f64::from(x) + 0.5).floor() as f32),
    ("sqrt", f32::sqrt),
    ("exp", f32::exp),
    ("ln", f32::ln),
    ("log", f32::log10),
    ("deg", f32::to_degrees),
    ("rad", f32::to_radians),
    ("sin", |x| x.to_radians().sin()),
    ("cos", |x| x.to_radians().cos()),
    ("tan", |x| x.to_radians().tan()),
    ("tg", |x| x.to_radians().tan()),
    ("asin", |x| degrees(f64::from(x).asin())),
    ("acos", |x| degrees(f64::from(x).acos())),
    ("atan", |x| degrees(f64::from(x).atan())),
    ("atg", |x| degrees(f64::from(x).atan())),
];

const OF_TWO: [(&str, OfTwo); 9] = [
    ("+", |a, b| a + b),
    ("-", |a, b| a - b),
    ("*", |a, b| a * b),
    ("^", f32::powf),
    ("min", f32::min),
    ("max", f32::max),
    ("atan2", |y, x| degrees(f64::from(y).atan2(x.into()))),
    ("distance", f32::hypot),
    ("distanceSqr", |a, b| a * a + b * b),
];

fn degrees(radians: f64) -> f32 {
    radians.to_degrees() as f32
}

pub(super) fn register(table: &mut Commands) {
    for (name, function) in OF_ONE {
        table.pure1(name, function);
    }
    for (name, function) in OF_TWO {
        table.pure2(name, function);
    }
    table.vm2("/", |vm, a: f32, b: f32| divide(vm, b, a / b));
    for name in ["%", "mod"] {
        table.vm2(name, |vm, a: f32, b: f32| divide(vm, b, a % b));
    }
    table.pure2("<", |a: f32, b: f32| a < b);
    table.pure2("<=", |a: f32, b: f32| a <= b);
    table.pure2(">", |a: f32, b: f32| a > b);
    table.pure2(">=", |a: f32, b: f32| a >= b);
    table.vm0("pi", |_| std::f32::consts::PI);
    table.pure1(
        "decayGraphValues",
        |(floors, values, factor): (Vec<f32>, Vec<f32>, f32)| {
            let pairs = values.iter().zip(floors);
            pairs
                .map(|(value, floor)| floor.max(value * factor))
                .collect::<Vec<_>>()
        },
    );
    table.pure1("finite", f32::is_finite);
    table.pure1(
        "linearConversion",
        |(from, to, value, low, high, clip): (f32, f32, f32, f32, f32, Option<bool>)| {
            low + (high - low) * progress(from, to, value, clip)
        },
    );
}

/// The game shows an error for a zero divisor, and goes on with 0.
fn divide(vm: &mut Vm, divisor: f32, result: f32) -> f32 {
    if divisor == 0.0 {
        vm.warn("zero divisor".into());
        return 0.0;
    }
    result
}

/// How far `value` is on the way between `from` and `to`.
pub(super) fn progress(from: f32, to: f32, value: f32, clip: Option<bool>) -> f32 {
    if from == to {
        return 0.0;
    }
    let share = (value - from) / (to - from);
    if clip == Some(true) {
        share.clamp(0.0, 1.0)
    } else {
        share
    }
}
