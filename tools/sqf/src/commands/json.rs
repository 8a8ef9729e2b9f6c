//! `toJSON` and `fromJSON`.

use serde_json::Value as Json;

use crate::{
    Commands, HashMap, JsonNumbers, Value,
    limits::Walk,
    value::print::{self, Printer},
};

pub(super) fn register(table: &mut Commands) {
    table.vm1("toJSON", |vm, value: Value| {
        let mut printer = Printer::default();
        if has_json(&value) {
            write(
                &value,
                vm.runtime.0.json_numbers.get(),
                &mut printer,
                &mut Walk::default(),
            )?;
        }
        Ok(crate::Str::from(printer.out))
    });
    table.pure1("fromJSON", |text: String| {
        serde_json::from_str(&text).map_or(Ok(Value::Nil), read)
    });
}

fn has_json(value: &Value) -> bool {
    use Value::{Array, Bool, HashMap, Nil, Number, String};
    matches!(
        value,
        Nil | Bool(_) | Number(_) | String(_) | Array(_) | HashMap(_)
    )
}

fn spell(number: f32, style: JsonNumbers) -> String {
    let text = match style.has_all_digits {
        true => f64::from(number).to_string(),
        false => print::number(number),
    };
    let gains_point = style.has_decimal_point && !text.contains(['.', 'e']);
    if gains_point { text + ".0" } else { text }
}

fn write(
    value: &Value,
    style: JsonNumbers,
    out: &mut Printer,
    walk: &mut Walk,
) -> Result<(), String> {
    let comma = |index: usize| if index == 0 { "" } else { "," };
    match value {
        Value::Number(number) if number.is_finite() => out.write(spell(*number, style)),
        Value::Bool(_) => out.bare(value),
        Value::String(text) => out.write(Json::from(text.text()).to_string()),
        Value::Array(array) => walk.inside(array.len(), |walk| {
            out.write("[")?;
            for (index, item) in array.items().iter().enumerate() {
                out.write(comma(index))?;
                write(item, style, out, walk)?;
            }
            out.write("]")
        }),
        Value::HashMap(map) => walk.inside(map.len(), |walk| {
            out.write("{")?;
            let entries = map.entries().into_iter();
            let named = entries.filter(|(key, _)| matches!(key, Value::String(_)));
            for (index, (key, item)) in named.enumerate() {
                out.write(comma(index))?;
                write(&key, style, out, walk)?;
                out.write(":")?;
                write(&item, style, out, walk)?;
            }
            out.write("}")
        }),
        _ => out.write("null"),
    }
}

fn read(json: Json) -> Result<Value, String> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => flag.into(),
        Json::Number(number) => number.as_f64().into(),
        Json::String(text) => text.into(),
        Json::Array(items) => items.into_iter().map(read).collect::<Result<_, _>>()?,
        Json::Object(entries) => {
            let map = HashMap::new();
            for (key, item) in entries {
                map.insert(key, read(item)?)?;
            }
            map.into()
        }
    })
}
