//! From values to strings and structured text.

use super::hash_maps::own_text;
use crate::{
    Array, Commands, HashMap, Str, Text, Value,
    limits::Work,
    value::print::{self, Printer},
    vm::Vm,
};

const MOST_DECIMALS: usize = 20;

pub(super) fn register(table: &mut Commands) {
    table.vm1("str", |vm, value: Value| {
        print(vm, |printer| printer.quoted(&value))
    });
    table.vm1("format", |vm, arguments: Vec<Value>| format(vm, &arguments));
    table.vm2("joinString", |vm, items: Array, separator: Str| {
        print(vm, |printer| {
            for (index, item) in items.to_vec().iter().enumerate() {
                printer.write(if index == 0 { &[] } else { separator.bytes() })?;
                printer.bare(item)?;
            }
            Ok(())
        })
    });
    table.pure2("toFixed", |number: f32, decimals: usize| {
        print::fixed(number, decimals.min(MOST_DECIMALS))
    });
    table.vm1("toFixed", |vm, decimals: i64| {
        let decimals = usize::try_from(decimals).ok();
        vm.fiber.decimals = decimals.map(|decimals| decimals.min(MOST_DECIMALS));
    });

    table.pure1("text", |text: String| Text::from_plain(&text));
    table.pure1("parseText", |markup: String| Text::from_markup(&markup));
    table.vm0("lineBreak", |_| Text::from_markup("<br/>"));
    table.pure1("image", |path: String| {
        Text::from_markup(&format!("<img image='{path}'/>"))
    });
    table.vm1("composeText", |vm, parts: Vec<Value>| {
        let write = |printer: &mut Printer| {
            let mut markups = parts.iter().map(markup);
            markups.try_for_each(|markup| printer.write(markup))
        };
        Ok(Text::from_markup(&print(vm, write)?.text()))
    });
    table.vm1("formatText", |vm, arguments: Vec<Value>| {
        let work = Work::of_command();
        let escape = |part| work.spend(1).map(|()| markup(part).into());
        let markups = arguments
            .iter()
            .map(escape)
            .collect::<Result<Vec<Value>, _>>()?;
        Ok(Text::from_markup(&format(vm, &markups)?.text()))
    });
    table.pure2("setAttributes", |text: Value, attributes: Vec<String>| {
        let pairs = attributes.chunks_exact(2);
        let attributes: String = pairs
            .map(|pair| format!(" {}='{}'", pair[0], pair[1]))
            .collect();
        Text::from_markup(&format!("<t{attributes}>{}</t>", markup(&text)))
    });
}

fn print(
    vm: &mut Vm,
    write: impl FnOnce(&mut Printer) -> Result<(), String>,
) -> Result<Str, String> {
    let decimals = vm.fiber.decimals;
    let mut object_text = |map: &HashMap| own_text(vm, map);
    let mut printer = Printer {
        out: Vec::new(),
        decimals,
        object_text: Some(&mut object_text),
    };
    write(&mut printer)?;
    Ok(printer.out.into())
}

fn markup(value: &Value) -> String {
    match value {
        Value::Text(text) => text.markup().to_owned(),
        _ => Text::from_plain(&value.to_plain_string()).markup().into(),
    }
}

/// `%1` is the first value after the template, and `%%` a percent sign.
fn format(vm: &mut Vm, arguments: &[Value]) -> Result<Str, String> {
    let template: Str = arguments.first().unwrap_or(&Value::Nil).to()?;
    print(vm, |printer| {
        let mut rest = template.bytes();
        while let Some(percent) = memchr::memchr(b'%', rest) {
            printer.write(&rest[..percent])?;
            rest = &rest[percent + 1..];
            if let Some(after) = rest.strip_prefix(b"%") {
                printer.write("%")?;
                rest = after;
                continue;
            }
            let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let index = String::from_utf8_lossy(&rest[..length]).parse().ok();
            rest = &rest[length..];
            let index = index.filter(|index: &usize| *index > 0);
            if let Some(value) = index.and_then(|index| arguments.get(index)) {
                printer.bare(value)?;
            }
        }
        printer.write(rest)
    })
}
