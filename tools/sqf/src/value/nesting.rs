//! Containers inside containers: refusing cycles, and dropping without deep recursion.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashSet;

use crate::{Value, limits};

/// Fails if putting `value` into the container at `address` would make it contain itself.
pub(super) fn refuse_cycle(address: usize, value: &Value) -> Result<(), String> {
    let is_container = |value: &&Value| matches!(value, Value::Array(_) | Value::HashMap(_));
    if !is_container(&value) {
        return Ok(());
    }
    let mut seen = FxHashSet::default();
    let mut waiting = Vec::new();
    let mut next = Some(value.clone());
    while let Some(container) = next {
        let (found, size) = match &container {
            Value::Array(array) => (array.address(), array.len()),
            Value::HashMap(map) => (map.address(), map.len()),
            _ => (0, 0),
        };
        if found == address {
            return Err("an array or HashMap cannot contain itself".into());
        }
        // Flat containers, the usual case, get by without an allocation.
        if (waiting.is_empty() && seen.is_empty()) || seen.insert(found) {
            limits::charge(size / 4 + 1);
            match &container {
                Value::Array(array) => {
                    waiting.extend(array.items().iter().filter(is_container).cloned())
                }
                Value::HashMap(map) => {
                    waiting.extend(map.table().values().filter(is_container).cloned())
                }
                _ => {}
            }
        }
        next = waiting.pop();
    }
    Ok(())
}

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    static POSTPONED: RefCell<Vec<Vec<Value>>> = const { RefCell::new(Vec::new()) };
    static ANY_POSTPONED: Cell<bool> = const { Cell::new(false) };
}

/// Drops a container's content. A script can nest arrays a million deep, so past a small depth the
/// rest waits for the outermost drop.
pub(super) fn drop_content(values: Vec<Value>) {
    let depth = DEPTH.get();
    if depth >= 64 {
        // While the thread shuts down the queue may be gone; leaking is then harmless.
        let mut values = Some(values);
        let _ = POSTPONED.try_with(|queue| queue.borrow_mut().extend(values.take()));
        std::mem::forget(values);
        ANY_POSTPONED.set(true);
        return;
    }
    DEPTH.set(depth + 1);
    drop(values);
    if depth == 0 && ANY_POSTPONED.get() {
        while let Ok(Some(values)) = POSTPONED.try_with(|queue| queue.borrow_mut().pop()) {
            drop(values);
        }
        ANY_POSTPONED.set(false);
    }
    DEPTH.set(depth);
}

impl Drop for super::Construct {
    fn drop(&mut self) {
        if let super::Opening::Switch(value) | super::Opening::Try(_, Some(value)) = &mut self.0
            && matches!(value, Value::Construct(_))
        {
            drop_content(vec![std::mem::take(value)]);
        }
    }
}
