//! The types that a setting can have.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::record::TYPE_KEY;
use crate::Warnings;

pub trait Kind {
    type Value;

    fn initial(&self) -> Self::Value;

    /// `None` for a wrong value, of which the caller warns. `warnings` is for wrong parts of a
    /// value that is otherwise used.
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Self::Value>;

    fn shape(&self) -> Shape;

    fn is_personal(&self) -> bool {
        false
    }
}

/// What documents and generated code know of a kind.
#[derive(Clone, Debug)]
pub enum Shape {
    Number(Number),
    /// The range counts, but there is no default.
    OptionalNumber(Number),
    Flag(bool),
    Text(&'static str),
    /// The first word is the default.
    Choice(Vec<&'static str>),
    Names(&'static [&'static str]),
    Sides(&'static [Side]),
    Callback,
    /// An array that is too long to travel with the settings, and empty by default.
    Paged {
        expected: &'static str,
    },
    Custom {
        expected: &'static str,
        /// As an SQF expression.
        default: String,
    },
}

impl Shape {
    pub fn expected(&self) -> String {
        match self {
            Self::Number(Number { min, max, .. })
            | Self::OptionalNumber(Number { min, max, .. }) => {
                format!("a number from {min} to {max}")
            }
            Self::Flag(_) => "true or false".into(),
            Self::Text(_) => "a string".into(),
            Self::Choice(words) => format!("one of \"{}\"", words.join("\", \"")),
            Self::Names(_) => "an array of names".into(),
            Self::Sides(_) => "an array of sides".into(),
            Self::Callback => "code".into(),
            Self::Paged { expected } | Self::Custom { expected, .. } => (*expected).into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub default: f64,
    pub min: f64,
    pub max: f64,
    pub unit: &'static str,
    pub is_whole: bool,
}

impl Number {
    pub const fn new(default: f64, min: f64, max: f64, unit: &'static str) -> Self {
        Self {
            default,
            min,
            max,
            unit,
            is_whole: false,
        }
    }
}

impl Kind for Number {
    type Value = f64;
    fn initial(&self) -> f64 {
        self.default
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<f64> {
        let number = value.as_f64()?;
        (self.min..=self.max).contains(&number).then_some(number)
    }
    fn shape(&self) -> Shape {
        Shape::Number(*self)
    }
}

/// A count. It rounds, since a CBA slider may hold a fraction.
pub struct Whole(Number);

impl Whole {
    pub const fn new(default: u32, min: u32, max: u32, unit: &'static str) -> Self {
        Self(Number {
            is_whole: true,
            ..Number::new(default as f64, min as f64, max as f64, unit)
        })
    }
}

impl Kind for Whole {
    type Value = u32;
    fn initial(&self) -> u32 {
        self.0.default as u32
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<u32> {
        Some(self.0.read(value, path, warnings)?.round() as u32)
    }
    fn shape(&self) -> Shape {
        self.0.shape()
    }
}

pub struct OptionalNumber(Number);

impl OptionalNumber {
    pub const fn new(min: f64, max: f64, unit: &'static str) -> Self {
        Self(Number::new(min, min, max, unit))
    }
}

impl Kind for OptionalNumber {
    type Value = Option<f64>;
    fn initial(&self) -> Option<f64> {
        None
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Option<f64>> {
        self.0.read(value, path, warnings).map(Some)
    }
    fn shape(&self) -> Shape {
        Shape::OptionalNumber(self.0)
    }
}

pub struct Flag(pub bool);

impl Kind for Flag {
    type Value = bool;
    fn initial(&self) -> bool {
        self.0
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<bool> {
        value.as_bool()
    }
    fn shape(&self) -> Shape {
        Shape::Flag(self.0)
    }
}

pub struct Text(pub &'static str);

impl Kind for Text {
    type Value = String;
    fn initial(&self) -> String {
        self.0.into()
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<String> {
        value.as_str().map(str::to_owned)
    }
    fn shape(&self) -> Shape {
        Shape::Text(self.0)
    }
}

/// One of some words, in any case. The first is the default.
pub struct Choice<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy> Kind for Choice<T> {
    type Value = T;
    fn initial(&self) -> T {
        self.0[0].1
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<T> {
        let given = value.as_str()?;
        let found = self
            .0
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(given));
        found.map(|(_, meaning)| *meaning)
    }
    fn shape(&self) -> Shape {
        Shape::Choice(self.0.iter().map(|(word, _)| *word).collect())
    }
}

/// Class or model names, read into lower case. A string of names between commas works too, which
/// is how a CBA setting holds them.
pub struct Names(pub &'static [&'static str]);

impl Kind for Names {
    type Value = Vec<String>;
    fn initial(&self) -> Vec<String> {
        self.0.iter().map(|name| name.to_lowercase()).collect()
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<Vec<String>> {
        if let Some(text) = value.as_str() {
            let names = text.split([',', ';', ' ', '"', '\'', '[', ']', '\t', '\r', '\n']);
            let names = names.filter(|name| !name.is_empty());
            return Some(names.map(str::to_lowercase).collect());
        }
        let names = value.as_array()?.iter();
        names
            .map(|name| Some(name.as_str()?.to_lowercase()))
            .collect()
    }
    fn shape(&self) -> Shape {
        Shape::Names(self.0)
    }
}

/// In JSON it is spelt as `str` spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Side {
    West,
    East,
    #[serde(rename = "GUER")]
    Independent,
    #[serde(rename = "CIV")]
    Civilian,
    /// Logics, renegades and units with no group.
    #[serde(other)]
    Other,
}

impl Side {
    /// The words that users may write. The first for each side is its SQF command.
    pub const WORDS: [(&str, Self); 9] = [
        ("west", Self::West),
        ("blufor", Self::West),
        ("east", Self::East),
        ("opfor", Self::East),
        ("independent", Self::Independent),
        ("resistance", Self::Independent),
        ("guer", Self::Independent),
        ("civilian", Self::Civilian),
        ("civ", Self::Civilian),
    ];
}

/// Sides or their names. One alone needs no array.
pub struct Sides(pub &'static [Side]);

impl Kind for Sides {
    type Value = Vec<Side>;
    fn initial(&self) -> Vec<Side> {
        self.0.to_vec()
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<Side>> {
        let sides = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice);
        let side = |side| Choice(&Side::WORDS).read(side, path, warnings);
        sides.iter().map(side).collect()
    }
    fn shape(&self) -> Shape {
        Shape::Sides(self.0)
    }
}

/// Code that the shim runs. The extension learns only whether it is set.
pub struct Callback;

impl Kind for Callback {
    type Value = bool;
    fn initial(&self) -> bool {
        false
    }
    fn read(&self, value: &Json, _: &str, _: &mut Warnings) -> Option<bool> {
        (value.get(TYPE_KEY)? == "CODE").then_some(true)
    }
    fn shape(&self) -> Shape {
        Shape::Callback
    }
}

/// Makes a setting each player's own.
pub struct Personal<K>(pub K);

impl<K: Kind> Kind for Personal<K> {
    type Value = K::Value;
    fn initial(&self) -> K::Value {
        self.0.initial()
    }
    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<K::Value> {
        self.0.read(value, path, warnings)
    }
    fn shape(&self) -> Shape {
        self.0.shape()
    }
    fn is_personal(&self) -> bool {
        true
    }
}

/// A value inside a record, which has no default.
pub struct Part<T> {
    /// For warnings.
    pub expected: &'static str,
    /// `None` for a wrong value.
    pub read: fn(&Json) -> Option<T>,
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
