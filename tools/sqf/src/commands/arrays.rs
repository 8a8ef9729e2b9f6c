//! Arrays.

use std::{cmp::Ordering, ops::Range};

use crate::{
    Array, Commands, Value,
    limits::{self, Walk, Work},
};

pub(super) fn register(table: &mut Commands) {
    register_reading(table);
    register_changing(table);
}

fn register_reading(table: &mut Commands) {
    table.pure1("count", |array: Array| array.len());
    table.pure2("select", |array: Array, second: bool| {
        element(array, second.into())
    });
    table.pure2(
        "select",
        |array: Array, (start, count): (i64, Option<i64>)| {
            array.items()[part(array.len(), start, count)].to_vec()
        },
    );
    table.pure2("select", element);
    table.pure2("#", element);
    table.pure2("find", |array: Array, value: Value| {
        Ok(index_or_missing(position(&array.items(), &value)?))
    });
    table.pure2("in", |value: Value, array: Array| {
        contains(&array.items(), &value)
    });
    table.pure2("findAny", |array: Vec<Value>, wanted: Vec<Value>| {
        let shared = keep(array.clone(), |item, kept| {
            Ok(kept.is_empty() && contains(&wanted, item)?)
        })?;
        let first = shared.first().unwrap_or(&Value::Nil);
        Ok(index_or_missing(position(&array, first)?))
    });
    table.pure1("+", |array: Array| Value::from(array).deep_copy());
    table.pure2("+", |a: Vec<Value>, b: Vec<Value>| {
        limits::check_array(a.len() + b.len()).map(|()| [a, b].concat())
    });
    table.pure2("-", |all: Vec<Value>, unwanted: Vec<Value>| {
        keep(all, |item, _| Ok(!contains(&unwanted, item)?))
    });
    table.pure2("arrayIntersect", |a: Vec<Value>, b: Vec<Value>| {
        keep(a, |item, kept| {
            Ok(contains(&b, item)? && !contains(kept, item)?)
        })
    });
    table.pure1("flatten", |array: Array| {
        let mut flat = Vec::new();
        flatten(&array, &mut flat, &mut Walk::default()).map(|()| flat)
    });
    table.pure1("selectMax", |items: Vec<Value>| {
        extreme(items, Ordering::Greater)
    });
    table.pure1("selectMin", |items: Vec<Value>| {
        extreme(items, Ordering::Less)
    });
}

fn register_changing(table: &mut Commands) {
    table.pure2("set", |array: Array, (index, value): (i64, Value)| {
        let at = from_either_end(index, array.len()).ok_or_else(|| no_index(index, &array))?;
        array.set(at, value)
    });
    // The game skips a command whose operand is nil.
    table.pure2("pushBack", |array: Array, value: Option<Value>| {
        value.map(|value| push(&array, value)).transpose()
    });
    table.pure2("pushBackUnique", |array: Array, value: Value| {
        if value.is_nil() || contains(&array.items(), &value)? {
            return Ok(index_or_missing(None));
        }
        push(&array, value).map(Value::from)
    });
    table.pure2("append", |array: Array, more: Vec<Value>| {
        splice(&array, array.len(), more)
    });
    table.pure2("insert", insert);
    table.pure2("resize", |array: Array, size: usize| {
        resize(array, (size, Value::Nil))
    });
    table.pure2("resize", resize);
    table.pure2("deleteAt", delete_several);
    table.pure2("deleteAt", |array: Array, index: i64| {
        let index = usize::try_from(index).ok().filter(|at| *at < array.len())?;
        limits::charge((array.len() - index) / 16);
        Some(array.items_mut().remove(index))
    });
    table.pure2("deleteRange", |array: Array, [start, count]: [i64; 2]| {
        let range = part(array.len(), start, Some(count));
        limits::charge(array.len() / 16);
        array.items_mut().drain(range);
    });
    table.pure1("reverse", |array: Array| {
        limits::charge(array.len());
        array.items_mut().reverse();
    });
    table.pure2("sort", sort);
}

fn from_either_end(index: i64, length: usize) -> Option<usize> {
    usize::try_from(if index < 0 {
        index + length as i64
    } else {
        index
    })
    .ok()
}

fn no_index(index: i64, array: &Array) -> String {
    format!("index {index} is outside an array of {}", array.len())
}

/// One past the end gives nil; further out is an error.
fn element(array: Array, index: i64) -> Result<Option<Value>, String> {
    match from_either_end(index, array.len()) {
        Some(at) if at <= array.len() => Ok(array.get(at)),
        _ => Err(no_index(index, &array)),
    }
}

/// What `[start, count]` covers of an array or string.
pub(super) fn part(length: usize, start: i64, count: Option<i64>) -> Range<usize> {
    let start = usize::try_from(start).map_or(length, |start| start.min(length));
    let count = count.map_or(length, |count| count.max(0) as usize);
    start..start.saturating_add(count).min(length)
}

/// Where `insert` puts things: -1 is the end, -2 one before it.
pub(super) fn insertion_point(length: usize, index: i64) -> usize {
    from_either_end(index, length + 1).map_or(0, |at| at.min(length))
}

pub(super) fn index_or_missing(index: Option<usize>) -> Value {
    index.map_or(Value::Number(-1.0), Value::from)
}

fn position(items: &[Value], value: &Value) -> Result<Option<usize>, String> {
    let work = Work::of_command();
    for (index, item) in items.iter().enumerate() {
        if index % 4 == 3 {
            work.spend(1)?;
        }
        if item.equals(value)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn contains(items: &[Value], value: &Value) -> Result<bool, String> {
    Ok(position(items, value)?.is_some())
}

/// `wanted` gets each item and those kept before it.
fn keep(
    items: Vec<Value>,
    wanted: impl Fn(&Value, &[Value]) -> Result<bool, String>,
) -> Result<Vec<Value>, String> {
    let mut kept = Vec::new();
    let work = Work::of_command();
    for item in items {
        work.spend(1)?;
        if wanted(&item, &kept)? {
            kept.push(item);
        }
    }
    Ok(kept)
}

fn flatten(array: &Array, flat: &mut Vec<Value>, walk: &mut Walk) -> Result<(), String> {
    walk.inside(array.len(), |walk| {
        for item in array.items().iter() {
            match item {
                Value::Array(inner) => flatten(inner, flat, walk)?,
                _ => flat.push(item.clone()),
            }
        }
        Ok(())
    })
}

fn extreme(items: Vec<Value>, towards: Ordering) -> Option<Value> {
    let number = |item: &Value| match item {
        Value::Number(number) => *number,
        Value::Bool(true) => 1.0,
        _ => 0.0,
    };
    items.into_iter().reduce(|best, item| {
        let is_better = number(&item).partial_cmp(&number(&best)) == Some(towards);
        if is_better { item } else { best }
    })
}

fn push(array: &Array, value: Value) -> Result<usize, String> {
    array.push(value).map(|()| array.len() - 1)
}

fn splice(array: &Array, at: usize, values: Vec<Value>) -> Result<(), String> {
    limits::check_array(array.len() + values.len())?;
    limits::charge((array.len() - at) / 16);
    values.iter().try_for_each(|value| array.admit(value))?;
    array.items_mut().splice(at..at, values);
    Ok(())
}

fn insert(
    array: Array,
    (index, mut values, only_new): (i64, Vec<Value>, Option<bool>),
) -> Result<(), String> {
    if only_new == Some(true) {
        values = keep(values, |item, kept| {
            Ok(!contains(&array.items(), item)? && !contains(kept, item)?)
        })?;
    }
    splice(&array, insertion_point(array.len(), index), values)
}

fn resize(array: Array, (size, fill): (usize, Value)) -> Result<(), String> {
    limits::check_array(size)?;
    let mut walk = Walk::default();
    let added = (array.len()..size).map(|_| fill.copy(&mut walk));
    let added = added.collect::<Result<Vec<_>, _>>()?;
    limits::charge(added.len());
    let mut items = array.items_mut();
    items.truncate(size);
    items.extend(added);
    Ok(())
}

fn delete_several(array: Array, indices: Vec<i64>) -> Vec<Value> {
    let mut slots: Vec<_> = array.to_vec().into_iter().map(Some).collect();
    let length = slots.len();
    let take = |index| slots.get_mut(from_either_end(index, length)?)?.take();
    let deleted = indices.into_iter().filter_map(take).collect();
    *array.items_mut() = slots.into_iter().flatten().collect();
    deleted
}

/// The most steps that comparing it with another key takes.
fn key_size(key: &Value) -> usize {
    match key {
        Value::String(text) => 1 + text.len() / 16,
        _ => 1,
    }
}

fn sort(array: Array, ascending: bool) -> Result<(), String> {
    let mut items = array.to_vec();
    // A sort cannot be stopped halfway, so it pays first.
    let work = Work::of_command();
    for item in &items {
        work.spend(
            8 * match item {
                Value::Array(keys) => keys.items().iter().map(key_size).sum(),
                _ => key_size(item),
            },
        )?;
    }
    items.sort_by(|a, b| {
        let (first, second) = if ascending { (a, b) } else { (b, a) };
        match (first, second) {
            (Value::Array(first), Value::Array(second)) => {
                let (first, second) = (first.items(), second.items());
                let mut orders = first.iter().zip(second.iter()).map(|(a, b)| order(a, b));
                let deciding = orders.find(|order| order.is_ne());
                deciding.unwrap_or(first.len().cmp(&second.len()))
            }
            _ => order(first, second),
        }
    });
    *array.items_mut() = items;
    Ok(())
}

/// Only numbers and strings have an order; other values of one type count as equal.
fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => (a + 0.0).total_cmp(&(b + 0.0)),
        (Value::String(a), Value::String(b)) => {
            let (a, b) = (a.bytes().iter(), b.bytes().iter());
            a.map(u8::to_ascii_lowercase)
                .cmp(b.map(u8::to_ascii_lowercase))
        }
        _ => a.type_name().cmp(b.type_name()),
    }
}
