//! SQF values.

mod array;
mod code;
mod handle;
mod hash_map;
mod namespace;
mod nesting;
pub(crate) mod print;
mod string;
mod text;
mod unknown;

use std::rc::Rc;

pub use array::Array;
pub use code::Code;
pub use handle::{Handle, HandleKind};
pub use hash_map::HashMap;
pub use namespace::Namespace;
pub use string::Str;
pub use text::Text;

use crate::{Config, FromValue, Script, limits::Walk, name::Name};

/// A value. A clone shares arrays and HashMaps, as an assignment does. `==` is `isEqualTo`, except
/// that nil equals nil, and `Display` is `str`.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Number(f32),
    String(Str),
    Array(Array),
    HashMap(HashMap),
    Code(Code),
    Namespace(Namespace),
    Config(Config),
    Text(Text),
    Script(Script),
    Handle(Handle),
    /// The result of `if`.
    If(bool),
    /// The result of `while`, `for`, `switch`, `case`, `with` or `try`.
    Construct(Rc<Construct>),
}

/// The first half of a control structure.
pub struct Construct(pub(crate) Opening);

#[derive(Clone)]
pub(crate) enum Opening {
    While(Code),
    ForRange {
        variable: Name,
        from: Option<f32>,
        to: Option<f32>,
        step: f32,
    },
    ForCode([Code; 3]),
    Switch(Value),
    With(Namespace),
    Try(Code, Option<Value>),
}

impl Value {
    /// As `typeName` gives it.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Nil => "ANY",
            Self::Bool(_) => "BOOL",
            Self::Number(_) => "SCALAR",
            Self::String(_) => "STRING",
            Self::Array(_) => "ARRAY",
            Self::HashMap(_) => "HASHMAP",
            Self::Code(_) => "CODE",
            Self::Namespace(_) => "NAMESPACE",
            Self::Config(_) => "CONFIG",
            Self::Text(_) => "TEXT",
            Self::Script(_) => "SCRIPT",
            Self::Handle(handle) => handle.kind().name,
            Self::If(_) => "IF",
            Self::Construct(construct) => match construct.0 {
                Opening::While(_) => "WHILE",
                Opening::ForRange { .. } | Opening::ForCode(_) => "FOR",
                Opening::Switch(_) => "SWITCH",
                Opening::With(_) => "WITH",
                Opening::Try(..) => "EXCEPTION",
            },
        }
    }

    pub fn is_nil(&self) -> bool {
        matches!(self, Self::Nil)
    }

    /// Whether it came from `compileFinal`.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Code(code) => code.is_final(),
            Self::HashMap(map) => map.is_final(),
            _ => false,
        }
    }

    /// Reads it as a Rust type, or says what was expected.
    pub fn to<T: FromValue>(&self) -> Result<T, String> {
        T::from_value(self)
    }

    /// A copy that shares no array or HashMap with this value, as after a trip over the network.
    /// It fails only past the limits on nesting and size.
    pub fn deep_copy(&self) -> Result<Self, String> {
        self.copy(&mut Walk::default())
    }

    pub(crate) fn copy(&self, walk: &mut Walk) -> Result<Self, String> {
        Ok(match self {
            Self::Array(array) => walk.inside(array.len(), |walk| {
                array.items().iter().map(|item| item.copy(walk)).collect()
            })?,
            Self::HashMap(map) => Self::HashMap(map.copy(walk)?),
            other => other.clone(),
        })
    }

    /// `isEqualTo`, where nil equals nothing.
    pub(crate) fn equals(&self, other: &Self) -> Result<bool, String> {
        self.compare(other, false, &mut Walk::default())
    }

    pub(crate) fn compare(
        &self,
        other: &Self,
        nil_equals_nil: bool,
        walk: &mut Walk,
    ) -> Result<bool, String> {
        Ok(match (self, other) {
            (Self::Nil, Self::Nil) => nil_equals_nil,
            (Self::Bool(a), Self::Bool(b)) | (Self::If(a), Self::If(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::String(a), Self::String(b)) => {
                crate::limits::charge(a.len() / 256);
                a == b
            }
            (Self::Array(a), Self::Array(b)) if a.len() == b.len() => {
                a.is_same(b)
                    || walk.inside(a.len(), |walk| {
                        for (a, b) in a.items().iter().zip(b.items().iter()) {
                            if !a.compare(b, nil_equals_nil, walk)? {
                                return Ok(false);
                            }
                        }
                        Ok(true)
                    })?
            }
            (Self::HashMap(a), Self::HashMap(b)) => a.compare(b, nil_equals_nil, walk)?,
            (Self::Code(a), Self::Code(b)) => a == b,
            (Self::Namespace(a), Self::Namespace(b)) => a == b,
            (Self::Config(a), Self::Config(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Script(a), Self::Script(b)) => a == b,
            (Self::Handle(a), Self::Handle(b)) => a == b,
            _ => false,
        })
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.compare(other, true, &mut Walk::default())
            .unwrap_or(false)
    }
}

impl From<Opening> for Value {
    fn from(opening: Opening) -> Self {
        Self::Construct(Rc::new(Construct(opening)))
    }
}

/// Builds an array [`Value`] from anything that converts: `array![unit, "head", 0.5]`.
#[macro_export]
macro_rules! array {
    ($($item:expr),* $(,)?) => {
        $crate::Value::Array($crate::Array::from(::std::vec![$($crate::Value::from($item)),*]))
    };
}
