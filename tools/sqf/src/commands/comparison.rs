//! Equality and types. As in the game, a nil operand gives nil.

use crate::{Commands, Value, limits};

pub(super) fn register(table: &mut Commands) {
    table.pure2("==", |a: Value, b: Value| loosely_equal(&a, &b));
    table.pure2("!=", |a: Value, b: Value| Ok(!loosely_equal(&a, &b)?));
    table.pure2("isEqualTo", |a: Value, b: Value| {
        unless_nil(&a, &b, || a.equals(&b))
    });
    table.pure2("isNotEqualTo", |a: Value, b: Value| {
        unless_nil(&a, &b, || Ok(!a.equals(&b)?))
    });
    table.pure2("isEqualRef", |a: Value, b: Value| {
        unless_nil(&a, &b, || is_same(&a, &b))
    });
    table.pure2("isNotEqualRef", |a: Value, b: Value| {
        unless_nil(&a, &b, || Ok(!is_same(&a, &b)?))
    });

    table.pure1("typeName", |value: Value| match value {
        Value::Number(number) if !number.is_finite() => "NaN",
        _ => value.type_name(),
    });
    table.pure2("isEqualType", |a: Value, b: Value| {
        unless_nil(&a, &b, || Ok(same_type(&a, &b)))
    });
    table.pure2("isEqualTypeAny", |value: Value, examples: Vec<Value>| {
        let matches = |example: &Value| same_type(&value, example);
        (!value.is_nil()).then(|| examples.iter().any(matches))
    });
    table.pure2("isEqualTypeAll", |values: Value, example: Value| {
        let values = elements(&values).unwrap_or_default();
        !values.is_empty() && values.iter().all(|value| same_type(value, &example))
    });
    table.pure2("isEqualTypeArray", |values: Value, examples: Vec<Value>| {
        elements(&values).is_some_and(|values| {
            let mut pairs = values.iter().zip(&examples);
            values.len() == examples.len() && pairs.all(|(a, b)| same_type(a, b))
        })
    });
    table.pure2(
        "isEqualTypeParams",
        |values: Value, examples: Vec<Value>| {
            elements(&values).is_some_and(|values| {
                let mut pairs = values.iter().zip(&examples);
                values.len() >= examples.len() && pairs.all(|(a, b)| b.is_nil() || same_type(a, b))
            })
        },
    );
}

fn elements(value: &Value) -> Option<Vec<Value>> {
    match value {
        Value::Array(array) => Some(array.to_vec()),
        _ => None,
    }
}

pub(super) fn same_type(a: &Value, b: &Value) -> bool {
    a.type_name() == b.type_name()
}

fn unless_nil(
    a: &Value,
    b: &Value,
    test: impl FnOnce() -> Result<bool, String>,
) -> Result<Option<bool>, String> {
    (!a.is_nil() && !b.is_nil()).then(test).transpose()
}

/// `==` ignores the case of strings, and no null equals another.
fn loosely_equal(a: &Value, b: &Value) -> Result<bool, String> {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => Ok(a == b),
        (Value::String(a), Value::String(b)) => {
            limits::charge(a.len() / 16);
            Ok(a.bytes().eq_ignore_ascii_case(b.bytes()))
        }
        (Value::Handle(first), _) if same_type(a, b) => Ok(!first.is_null() && a == b),
        (Value::Bool(_) | Value::Config(_) | Value::Text(_) | Value::Namespace(_), _)
            if same_type(a, b) =>
        {
            Ok(a == b)
        }
        _ => Err(format!(
            "cannot compare {} with {}; isEqualTo takes any types",
            a.describe(),
            b.describe()
        )),
    }
}

fn is_same(a: &Value, b: &Value) -> Result<bool, String> {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => Ok(a.is_same(b)),
        (Value::HashMap(a), Value::HashMap(b)) => Ok(a.is_same(b)),
        (Value::String(a), Value::String(b)) => Ok(a.is_same(b)),
        (Value::Code(a), Value::Code(b)) => Ok(std::rc::Rc::ptr_eq(&a.block, &b.block)),
        _ => a.equals(b),
    }
}
