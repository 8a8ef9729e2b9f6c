//! Between SQF values and the Rust types that commands take and return.

use std::fmt;

use crate::{
    Array, Code, Config, Handle, HashMap, Host, Namespace, Script, Str, Text, Value,
    host::downcast, limits,
};

/// A set of SQF types, by which an overload is chosen.
#[derive(Clone, Copy)]
pub struct Type {
    bits: u16,
    /// Narrows handles or constructs to one type name.
    only: Option<&'static str>,
}

/// In the order of the bits.
const TYPE_NAMES: [&str; 14] = [
    "nil",
    "BOOL",
    "SCALAR",
    "STRING",
    "ARRAY",
    "HASHMAP",
    "CODE",
    "NAMESPACE",
    "CONFIG",
    "TEXT",
    "SCRIPT",
    "an object or other handle",
    "IF",
    "a control structure",
];

impl Type {
    pub const NIL: Self = Self::bit(0);
    pub const BOOL: Self = Self::bit(1);
    pub const NUMBER: Self = Self::bit(2);
    pub const STRING: Self = Self::bit(3);
    pub const ARRAY: Self = Self::bit(4);
    pub const HASH_MAP: Self = Self::bit(5);
    pub const CODE: Self = Self::bit(6);
    pub const NAMESPACE: Self = Self::bit(7);
    pub const CONFIG: Self = Self::bit(8);
    pub const TEXT: Self = Self::bit(9);
    pub const SCRIPT: Self = Self::bit(10);
    pub const HANDLE: Self = Self::bit(11);
    pub(crate) const IF: Self = Self::bit(12);
    pub(crate) const CONSTRUCT: Self = Self::bit(13);
    pub const ANY: Self = Self {
        bits: u16::MAX,
        only: None,
    };

    const fn bit(index: u16) -> Self {
        Self {
            bits: 1 << index,
            only: None,
        }
    }

    /// Handles with this type name.
    pub const fn handle(name: &'static str) -> Self {
        Self {
            only: Some(name),
            ..Self::HANDLE
        }
    }

    /// Either type. Two kinds of handle widen to any handle, which `from_value` then checks.
    pub const fn or(self, other: Self) -> Self {
        let only = match (self.overlaps(Self::HANDLE), other.overlaps(Self::HANDLE)) {
            (true, false) => self.only,
            (false, true) => other.only,
            _ => None,
        };
        Self {
            bits: self.bits | other.bits,
            only,
        }
    }

    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.bits & other.bits != 0
    }

    #[inline]
    pub fn accepts(&self, value: &Value) -> bool {
        let found = match value {
            Value::Nil => Self::NIL.bits,
            Value::Bool(_) => Self::BOOL.bits,
            Value::Number(_) => Self::NUMBER.bits,
            Value::String(_) => Self::STRING.bits,
            Value::Array(_) => Self::ARRAY.bits,
            Value::HashMap(_) => Self::HASH_MAP.bits,
            Value::Code(_) => Self::CODE.bits,
            Value::Namespace(_) => Self::NAMESPACE.bits,
            Value::Config(_) => Self::CONFIG.bits,
            Value::Text(_) => Self::TEXT.bits,
            Value::Script(_) => Self::SCRIPT.bits,
            Value::Handle(handle) if self.only.is_some_and(|name| name != handle.kind().name) => 0,
            Value::Handle(_) => Self::HANDLE.bits,
            Value::If(_) => Self::IF.bits,
            Value::Construct(_) => Self::CONSTRUCT.bits,
        };
        self.bits & found != 0
    }

    /// The message for a value that is not of this type.
    pub fn mismatch(self, value: &Value) -> String {
        format!("expected {self}, got {}", value.describe())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.bits == Self::ANY.bits {
            return out.write_str("anything");
        }
        let name = |index: usize| match self.only {
            Some(only) if Self::bit(index as u16).overlaps(Self::HANDLE) => only,
            _ => TYPE_NAMES[index],
        };
        let present = (0..TYPE_NAMES.len()).filter(|index| self.bits >> index & 1 == 1);
        out.write_str(&present.map(name).collect::<Vec<_>>().join(" or "))
    }
}

/// A Rust type that a command can take.
///
/// `Option<T>` also takes nil. A tuple reads an array, whose trailing elements may be missing if
/// they are `Option`s. `Vec<T>` and `[T; N]` read arrays of one type. Integers round.
pub trait FromValue: Sized {
    const TYPE: Type;
    /// What to use when an array ends before this element.
    const MISSING: Option<Self> = None;
    fn from_value(value: &Value) -> Result<Self, String>;
}

macro_rules! variants {
    ($($type:ty: $variant:ident, $constant:ident;)*) => {$(
        impl FromValue for $type {
            const TYPE: Type = Type::$constant;
            #[inline]
            fn from_value(value: &Value) -> Result<Self, String> {
                match value {
                    Value::$variant(inner) => Ok(Clone::clone(inner)),
                    _ => Err(Self::TYPE.mismatch(value)),
                }
            }
        }

        impl From<$type> for Value {
            #[inline]
            fn from(inner: $type) -> Self {
                Self::$variant(inner)
            }
        }

        impl From<&$type> for Value {
            fn from(inner: &$type) -> Self {
                Self::$variant(Clone::clone(inner))
            }
        }
    )*};
}

variants! {
    bool: Bool, BOOL;
    f32: Number, NUMBER;
    Str: String, STRING;
    Array: Array, ARRAY;
    HashMap: HashMap, HASH_MAP;
    Code: Code, CODE;
    Namespace: Namespace, NAMESPACE;
    Config: Config, CONFIG;
    Text: Text, TEXT;
    Script: Script, SCRIPT;
    Handle: Handle, HANDLE;
}

macro_rules! numbers {
    ($($type:ty: $read:expr;)*) => {$(
        impl FromValue for $type {
            const TYPE: Type = Type::NUMBER;
            fn from_value(value: &Value) -> Result<Self, String> {
                f32::from_value(value).and_then($read).map(|number| number as Self)
            }
        }

        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as f32)
            }
        }
    )*};
}

/// The game rounds a half to the even neighbour wherever it needs a whole number.
fn whole(number: f32) -> Result<f32, String> {
    if number.is_nan() {
        Err("expected a number, got NaN".into())
    } else {
        Ok(number.round_ties_even())
    }
}

fn natural(number: f32) -> Result<f32, String> {
    match whole(number)? {
        rounded if rounded >= 0.0 => Ok(rounded),
        _ => Err(format!(
            "expected a number that is not negative, got {}",
            Value::Number(number)
        )),
    }
}

numbers! {
    f64: Ok;
    i32: whole;
    i64: whole;
    u32: natural;
    u64: natural;
    usize: natural;
}

impl FromValue for Value {
    const TYPE: Type = Type::ANY;
    #[inline]
    fn from_value(value: &Value) -> Result<Self, String> {
        Ok(value.clone())
    }
}

impl FromValue for String {
    const TYPE: Type = Type::STRING;
    fn from_value(value: &Value) -> Result<Self, String> {
        let text = Str::from_value(value)?;
        limits::charge(text.len() / 16);
        Ok(text.text().into_owned())
    }
}

impl<T: FromValue> FromValue for Option<T> {
    const TYPE: Type = T::TYPE.or(Type::NIL);
    const MISSING: Option<Self> = Some(None);
    fn from_value(value: &Value) -> Result<Self, String> {
        if value.is_nil() {
            Ok(None)
        } else {
            T::from_value(value).map(Some)
        }
    }
}

fn in_element(index: usize, message: String) -> String {
    format!("element {index}: {message}")
}

impl<T: FromValue> FromValue for Vec<T> {
    const TYPE: Type = Type::ARRAY;
    fn from_value(value: &Value) -> Result<Self, String> {
        let array = Array::from_value(value)?;
        let work = limits::Work::of_command();
        let mut items = Self::with_capacity(array.len());
        for item in array.items().iter() {
            work.spend(1)?;
            items.push(T::from_value(item).map_err(|message| in_element(items.len(), message))?);
        }
        Ok(items)
    }
}

fn wrong_length(least: usize, most: usize, found: usize) -> String {
    if least == most {
        format!("expected {most} elements, got {found}")
    } else {
        format!("expected {least} to {most} elements, got {found}")
    }
}

impl<T: FromValue, const N: usize> FromValue for [T; N] {
    const TYPE: Type = Type::ARRAY;
    fn from_value(value: &Value) -> Result<Self, String> {
        Vec::from_value(value)?
            .try_into()
            .map_err(|items: Vec<T>| wrong_length(N, N, items.len()))
    }
}

/// The array for a tuple, given which of the tuple's elements are optional.
fn tuple_array(value: &Value, optional: &[bool]) -> Result<Array, String> {
    let array = Array::from_value(value)?;
    let least = optional
        .iter()
        .rposition(|optional| !optional)
        .map_or(0, |last| last + 1);
    if !(least..=optional.len()).contains(&array.len()) {
        return Err(wrong_length(least, optional.len(), array.len()));
    }
    Ok(array)
}

fn element<T: FromValue>(array: &Array, index: usize) -> Result<T, String> {
    match (array.items().get(index), T::MISSING) {
        (None, Some(missing)) => Ok(missing),
        (item, _) => {
            T::from_value(item.unwrap_or(&Value::Nil)).map_err(|message| in_element(index, message))
        }
    }
}

macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($type:ident $index:tt)*] $next:ident $next_index:tt $($rest:tt)*) => {
        impl<$($type: FromValue,)* $next: FromValue> FromValue for ($($type,)* $next,) {
            const TYPE: Type = Type::ARRAY;
            fn from_value(value: &Value) -> Result<Self, String> {
                let array = tuple_array(value, &[$($type::MISSING.is_some(),)* $next::MISSING.is_some()])?;
                Ok(($(element(&array, $index)?,)* element(&array, $next_index)?,))
            }
        }

        impl<$($type: Into<Value>,)* $next: Into<Value>> From<($($type,)* $next,)> for Value {
            fn from(tuple: ($($type,)* $next,)) -> Self {
                Self::Array(vec![$(tuple.$index.into(),)* tuple.$next_index.into()].into())
            }
        }

        tuples!([$($type $index)* $next $next_index] $($rest)*);
    };
}

tuples!([] A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::Nil
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Self {
        value.clone()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for Value {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Nil, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        items.into_iter().collect()
    }
}

pub(crate) type Poll = Box<dyn FnMut(&mut dyn Host) -> Result<Option<Value>, String>>;

/// The answer of a command or native function that may do more than return a value.
pub struct Reply(pub(crate) Action);

pub(crate) enum Action {
    Value(Value),
    Suspend(Poll),
    Call(Box<(Code, Value)>),
    /// The command has changed the script's frames itself.
    Jumped,
}

impl Reply {
    pub fn value(value: impl Into<Value>) -> Self {
        Self(Action::Value(value.into()))
    }

    /// Suspends the calling script. Its scheduler asks `poll` once a frame, from the next frame on,
    /// until it gives the command's result. In unscheduled code this is a script error.
    pub fn suspend<H: Host>(mut poll: impl FnMut(&mut H) -> Option<Value> + 'static) -> Self {
        Self::try_suspend(move |host| Ok(poll(host)))
    }

    /// Like [`Self::suspend`], with a poll that can end the script with an error.
    pub fn try_suspend<H: Host>(
        mut poll: impl FnMut(&mut H) -> Result<Option<Value>, String> + 'static,
    ) -> Self {
        Self(Action::Suspend(Box::new(move |host| poll(downcast(host)?))))
    }

    /// Goes on with `this call code` in the calling script, where it sees the caller's local
    /// variables and may sleep if the caller may.
    pub fn call(code: Code, this: impl Into<Value>) -> Self {
        Self(Action::Call(Box::new((code, this.into()))))
    }
}

/// What a command may return: anything that converts to a [`Value`], a [`Reply`], or a `Result` of
/// either with a message, which becomes a script error at the calling line.
pub trait IntoReply {
    fn into_reply(self) -> Result<Reply, String>;
}

impl<T: Into<Value>> IntoReply for T {
    #[inline]
    fn into_reply(self) -> Result<Reply, String> {
        Ok(Reply(Action::Value(self.into())))
    }
}

impl IntoReply for Reply {
    #[inline]
    fn into_reply(self) -> Result<Reply, String> {
        Ok(self)
    }
}

impl<T: IntoReply> IntoReply for Result<T, String> {
    #[inline]
    fn into_reply(self) -> Result<Reply, String> {
        self?.into_reply()
    }
}
