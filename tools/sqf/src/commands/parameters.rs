//! `params` and `param`.

use super::{comparison::same_type, loops::local_name};
use crate::{Array, Commands, Str, Value, name::Name, vm::Vm};

pub(super) fn register(table: &mut Commands) {
    table.vm1("params", |vm, wanted: Array| params(vm, this(vm), wanted));
    table.vm2("params", params);
    table.vm1("param", |vm, wanted: Array| param(vm, this(vm), wanted));
    table.vm2("param", param);
}

fn this(vm: &Vm) -> Value {
    vm.fiber.local(Name::THIS).cloned().unwrap_or_default()
}

/// Anything but an array counts as an array of one.
fn argument(given: &Value, index: usize) -> Value {
    match given {
        Value::Array(array) => array.get(index).unwrap_or_default(),
        _ if index == 0 || given.is_unknown() => given.clone(),
        _ => Value::Nil,
    }
}

/// Whether `value` can be used. `rules` are the default, the allowed types and the allowed sizes.
fn accept(vm: &mut Vm, label: &Value, value: &Value, rules: &[Value]) -> Result<bool, String> {
    if value.is_nil() {
        return Ok(false);
    }
    if value.is_unknown() {
        return Ok(true);
    }
    let examples: Array = rules.get(1).map_or_else(|| Ok(Array::new()), Value::to)?;
    let examples = examples.items();
    let fits = |example: &Value| example.is_unknown() || same_type(value, example);
    if !examples.is_empty() && !examples.iter().any(fits) {
        let types: Vec<_> = examples.iter().map(Value::type_name).collect();
        let (types, got) = (types.join(" or "), value.describe());
        vm.warn(format!("parameter {label}: expected {types}, got {got}"));
        return Ok(false);
    }
    let (Value::Array(array), Some(sizes)) = (value, rules.get(2)) else {
        return Ok(true);
    };
    let allowed: Vec<usize> = sizes.to().or_else(|_| sizes.to().map(|size| vec![size]))?;
    let fits = allowed.is_empty() || allowed.contains(&array.len());
    if !fits {
        let got = array.len();
        vm.warn(format!(
            "parameter {label}: expected {sizes} elements, got {got}"
        ));
    }
    Ok(fits)
}

fn params(vm: &mut Vm, given: Value, wanted: Array) -> Result<bool, String> {
    let mut all_given = true;
    for (index, entry) in wanted.to_vec().iter().enumerate() {
        let held;
        let parts = match entry {
            Value::Array(parts) => {
                held = parts.to_vec();
                held.as_slice()
            }
            _ => std::slice::from_ref(entry),
        };
        let (label, rules) = parts.split_first().ok_or("a parameter has no name")?;
        let name: Str = label.to()?;
        if name.is_empty() {
            continue;
        }
        let mut value = argument(&given, index);
        if !accept(vm, label, &value, rules)? {
            all_given = false;
            value = rules.first().cloned().unwrap_or_default();
        }
        vm.fiber.define(local_name(&name)?, value);
    }
    Ok(all_given)
}

fn param(vm: &mut Vm, given: Value, wanted: Array) -> Result<Value, String> {
    let wanted = wanted.to_vec();
    let (index, rules) = wanted.split_first().ok_or("the index is missing")?;
    let value = usize::try_from(index.to::<i64>()?).map_or(Value::Nil, |at| argument(&given, at));
    Ok(if accept(vm, index, &value, rules)? {
        value
    } else {
        rules.first().cloned().unwrap_or_default()
    })
}
