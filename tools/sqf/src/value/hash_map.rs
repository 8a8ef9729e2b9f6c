use std::{
    cell::{Cell, Ref, RefCell},
    hash::{Hash, Hasher},
    rc::Rc,
};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::nesting;
use crate::{
    Value,
    limits::{self, Walk},
};

/// A HashMap. A clone refers to the same map. Keys are case-sensitive.
#[derive(Clone, Default)]
pub struct HashMap(Rc<Inner>);

type Table = IndexMap<Key, Value, FxBuildHasher>;

#[derive(Default)]
struct Inner {
    table: RefCell<Table>,
    flags: Cell<Flags>,
}

/// Set by `compileFinal` and `createHashMapObject`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Flags {
    pub is_final: bool,
    pub is_object: bool,
    pub sealed: bool,
    pub no_copy: bool,
    pub unscheduled: bool,
}

impl Drop for Inner {
    fn drop(&mut self) {
        nesting::drop_content(std::mem::take(self.table.get_mut()).into_values().collect());
    }
}

/// A value that has been found fit to be a key, with its arrays copied.
#[derive(Clone)]
pub(crate) struct Key(Value);

impl Key {
    pub fn new(value: &Value) -> Result<Self, String> {
        Self::read(value, &mut Walk::default()).map(Self)
    }

    fn read(value: &Value, walk: &mut Walk) -> Result<Value, String> {
        match value {
            Value::Array(array) => walk.inside(array.len(), |walk| {
                array
                    .items()
                    .iter()
                    .map(|item| Self::read(item, walk))
                    .collect()
            }),
            Value::Handle(handle) if handle.kind().is_key => Ok(value.clone()),
            Value::Bool(_) | Value::Number(_) | Value::String(_) => Ok(value.clone()),
            Value::Code(_) | Value::Config(_) | Value::Namespace(_) => Ok(value.clone()),
            _ => Err(format!("{} cannot be a HashMap key", value.describe())),
        }
    }

    /// A copy, so that nobody can change a key inside its map.
    fn value(&self) -> Value {
        self.0.deep_copy().unwrap_or_default()
    }
}

fn hash_value(value: &Value, state: &mut impl Hasher) {
    match value {
        Value::Bool(flag) => flag.hash(state),
        // Adding zero turns -0 into 0, which it equals.
        Value::Number(number) => (number + 0.0).to_bits().hash(state),
        Value::String(text) => {
            limits::charge(text.len() / 16);
            text.hash(state);
        }
        Value::Array(array) => array
            .items()
            .iter()
            .for_each(|item| hash_value(item, state)),
        Value::Code(code) => code.source().hash(state),
        Value::Config(config) => config.name().hash(state),
        other => other.type_name().hash(state),
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        hash_value(&self.0, state);
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Value::Number(a), Value::Number(b)) => a == b || a.to_bits() == b.to_bits(),
            (a, b) => a == b,
        }
    }
}

impl Eq for Key {}

impl HashMap {
    pub fn new() -> Self {
        Self::default()
    }

    /// Fails if a key is of a type that cannot be one.
    pub fn from_pairs<K: Into<Value>, V: Into<Value>>(
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Self, String> {
        let map = Self::new();
        for (key, value) in pairs {
            map.insert(key, value)?;
        }
        Ok(map)
    }

    pub fn len(&self) -> usize {
        self.table().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, key: impl Into<Value>) -> Option<Value> {
        self.lookup(&key.into()).ok().flatten()
    }

    /// Like [`Self::get`], but a key of the wrong type is an error.
    pub(crate) fn lookup(&self, key: &Value) -> Result<Option<Value>, String> {
        Ok(self.table().get(&Key::new(key)?).cloned())
    }

    /// Returns whether the key was there already.
    pub fn insert(&self, key: impl Into<Value>, value: impl Into<Value>) -> Result<bool, String> {
        self.store(Key::new(&key.into())?, value.into())
    }

    fn store(&self, key: Key, value: Value) -> Result<bool, String> {
        self.check_change(!self.flags().sealed || self.table().contains_key(&key))?;
        limits::check_array(self.len() + 1)?;
        nesting::refuse_cycle(self.address(), &value)?;
        let old = self.0.table.borrow_mut().insert(key, value);
        Ok(old.is_some())
    }

    pub fn remove(&self, key: impl Into<Value>) -> Result<Option<Value>, String> {
        let key = Key::new(&key.into())?;
        self.check_change(!self.flags().sealed)?;
        Ok(self.0.table.borrow_mut().swap_remove(&key))
    }

    fn check_change(&self, seal_allows: bool) -> Result<(), String> {
        if self.is_final() {
            return Err("the HashMap is final".into());
        }
        if !seal_allows {
            return Err("the HashMap object is sealed, so keys cannot be added or removed".into());
        }
        Ok(())
    }

    /// The keys and values as they are now.
    pub fn entries(&self) -> Vec<(Value, Value)> {
        limits::charge(self.len());
        self.table()
            .iter()
            .map(|(key, value)| (key.value(), value.clone()))
            .collect()
    }

    pub fn is_final(&self) -> bool {
        self.flags().is_final
    }

    /// Whether both refer to one map.
    pub fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub(crate) fn flags(&self) -> Flags {
        self.0.flags.get()
    }

    pub(crate) fn change_flags(&self, change: impl FnOnce(&mut Flags)) {
        let mut flags = self.flags();
        change(&mut flags);
        self.0.flags.set(flags);
    }

    pub(super) fn table(&self) -> Ref<'_, Table> {
        self.0.table.borrow()
    }

    pub(super) fn address(&self) -> usize {
        Rc::as_ptr(&self.0) as usize
    }

    pub(super) fn copy(&self, walk: &mut Walk) -> Result<Self, String> {
        let table = walk.inside(self.len(), |walk| {
            self.table()
                .iter()
                .map(|(key, value)| Ok((key.clone(), value.copy(walk)?)))
                .collect()
        })?;
        let flags = Flags {
            is_final: false,
            ..self.flags()
        };
        Ok(Self(Rc::new(Inner {
            table: RefCell::new(table),
            flags: Cell::new(flags),
        })))
    }

    pub(super) fn compare(
        &self,
        other: &Self,
        nil_equals_nil: bool,
        walk: &mut Walk,
    ) -> Result<bool, String> {
        if self.is_same(other) || self.len() != other.len() {
            return Ok(self.is_same(other));
        }
        walk.inside(self.len(), |walk| {
            for (key, value) in self.table().iter() {
                match other.table().get(key) {
                    Some(theirs) if value.compare(theirs, nil_equals_nil, walk)? => {}
                    _ => return Ok(false),
                }
            }
            Ok(true)
        })
    }
}
