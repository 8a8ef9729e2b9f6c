use std::{
    cell::{Ref, RefCell, RefMut},
    rc::Rc,
};

use super::nesting;
use crate::{Value, limits};

/// An array. A clone refers to the same array.
#[derive(Clone, Default, Debug)]
pub struct Array(Rc<Items>);

#[derive(Default, Debug)]
struct Items(RefCell<Vec<Value>>);

impl Drop for Items {
    fn drop(&mut self) {
        nesting::drop_content(std::mem::take(self.0.get_mut()));
    }
}

impl Array {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn len(&self) -> usize {
        self.items().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, index: usize) -> Option<Value> {
        self.items().get(index).cloned()
    }

    /// The elements. Do not hold them across a call, which may change the array.
    pub fn items(&self) -> Ref<'_, [Value]> {
        Ref::map(self.0.0.borrow(), Vec::as_slice)
    }

    pub fn to_vec(&self) -> Vec<Value> {
        limits::charge(self.len());
        self.items().to_vec()
    }

    pub fn push(&self, value: impl Into<Value>) -> Result<(), String> {
        self.set(self.len(), value.into())
    }

    /// Sets an element, growing the array with nil if it is too short.
    pub fn set(&self, index: usize, value: Value) -> Result<(), String> {
        limits::check_array(index.saturating_add(1))?;
        self.admit(&value)?;
        let mut items = self.items_mut();
        if index >= items.len() {
            limits::charge(index - items.len());
            items.resize(index + 1, Value::Nil);
        }
        items[index] = value;
        Ok(())
    }

    /// Whether both refer to one array.
    pub fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    /// Whoever adds elements through this must [`Self::admit`] them first.
    pub(crate) fn items_mut(&self) -> RefMut<'_, Vec<Value>> {
        self.0.0.borrow_mut()
    }

    pub(crate) fn admit(&self, value: &Value) -> Result<(), String> {
        nesting::refuse_cycle(self.address(), value)
    }

    pub(super) fn address(&self) -> usize {
        Rc::as_ptr(&self.0) as usize
    }
}

impl From<Vec<Value>> for Array {
    fn from(items: Vec<Value>) -> Self {
        limits::charge(items.len() / 4);
        Self(Rc::new(Items(RefCell::new(items))))
    }
}

impl<T: Into<Value>> FromIterator<T> for Array {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items
            .into_iter()
            .map(Into::into)
            .collect::<Vec<Value>>()
            .into()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::Array(items.into_iter().collect())
    }
}
