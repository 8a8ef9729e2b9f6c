use std::{cell::RefCell, rc::Rc};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::{Value, name::Name};

/// Variables whose names ignore case. A clone refers to the same variables. Hosts can attach one
/// to an object.
#[derive(Clone, Default)]
pub struct Namespace(Rc<RefCell<IndexMap<Name, Value, FxBuildHasher>>>);

impl Namespace {
    pub fn new() -> Self {
        Self::default()
    }

    /// `None` if the variable is undefined or nil.
    pub fn get(&self, name: impl AsRef<[u8]>) -> Option<Value> {
        self.read(Name::find(name)?).filter(|value| !value.is_nil())
    }

    /// Fails only if the variable holds a final value.
    pub fn set(&self, name: impl AsRef<[u8]>, value: impl Into<Value>) -> Result<(), String> {
        self.write(Name::new(name), value.into())
    }

    /// Forgets a variable, even a final one.
    pub fn remove(&self, name: impl AsRef<[u8]>) -> Option<Value> {
        self.0.borrow_mut().shift_remove(&Name::find(name)?)
    }

    /// The variables that are not nil, oldest first, with their names in lower case.
    pub fn entries(&self) -> Vec<(String, Value)> {
        let variables = self.0.borrow();
        crate::limits::charge(variables.len());
        let defined = variables.iter().filter(|(_, value)| !value.is_nil());
        defined
            .map(|(name, value)| (name.to_string(), value.clone()))
            .collect()
    }

    /// As `allVariables` gives them.
    pub fn names(&self) -> Vec<String> {
        self.entries().into_iter().map(|(name, _)| name).collect()
    }

    pub fn clear(&self) {
        self.0.take();
    }

    /// `Some(Nil)` for a variable that was set to nil, `None` for one that never existed.
    pub(crate) fn read(&self, name: Name) -> Option<Value> {
        self.0.borrow().get(&name).cloned()
    }

    pub(crate) fn write(&self, name: Name, value: Value) -> Result<(), String> {
        let mut variables = self.0.borrow_mut();
        let slot = variables.entry(name).or_default();
        if slot.is_final() {
            return Err(format!("`{name}` is final and cannot be overwritten"));
        }
        *slot = value;
        Ok(())
    }
}

impl PartialEq for Namespace {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
