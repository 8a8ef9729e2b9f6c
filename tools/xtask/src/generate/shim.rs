//! The settings addon: tables for `getConfig`, CBA settings and their texts.

use ff_horror::settings::{Heading, Number, PRESET_KEY, Setting, Shape, Side};

use super::NOTICE;

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn strings(words: &[&str]) -> String {
    list(words.iter().map(|word| quoted(word)))
}

/// The default as an SQF expression, if there is one.
pub fn default_value(shape: &Shape) -> Option<String> {
    Some(match shape {
        Shape::Number(number) => number.default.to_string(),
        Shape::Flag(flag) => flag.to_string(),
        Shape::Text(text) => quoted(text),
        Shape::Choice(words) => quoted(words[0]),
        Shape::Names(names) => strings(names),
        Shape::Sides(sides) => list(sides.iter().filter_map(|side| {
            let (word, _) = Side::WORDS.iter().find(|(_, meaning)| meaning == side)?;
            Some((*word).to_owned())
        })),
        Shape::Paged { .. } => "[]".into(),
        Shape::Custom { default, .. } => default.clone(),
        Shape::OptionalNumber(_) | Shape::Callback => return None,
    })
}

/// The kind and rule that `FF_main_fnc_acceptSetting` goes by.
fn rule(shape: &Shape) -> (&'static str, String) {
    match shape {
        Shape::Number(number) | Shape::OptionalNumber(number) => {
            let Number {
                min, max, is_whole, ..
            } = number;
            ("number", format!("[{min}, {max}, {is_whole}]"))
        }
        Shape::Flag(_) => ("type", "[true]".into()),
        Shape::Text(_) => ("type", "[\"\"]".into()),
        Shape::Callback => ("type", "[{}]".into()),
        Shape::Paged { .. } => ("paged", "[[]]".into()),
        Shape::Custom { .. } => ("type", "[[], createHashMap]".into()),
        Shape::Choice(words) => ("choice", strings(words)),
        Shape::Names(_) => ("names", "[]".into()),
        Shape::Sides(_) => ("sides", "[]".into()),
    }
}

/// The CBA control and its arguments, for the settings that have one.
pub fn cba_control(setting: &Setting) -> Option<(&'static str, String)> {
    if setting.key == PRESET_KEY {
        return None;
    }
    Some(match &setting.shape {
        Shape::Number(number) => {
            let Number {
                min, max, default, ..
            } = number;
            let decimals = match max {
                _ if number.is_whole => 0,
                ..=1.0 => 3,
                ..=100.0 => 2,
                _ => 1,
            };
            ("SLIDER", format!("[{min}, {max}, {default}, {decimals}]"))
        }
        Shape::Flag(flag) => ("CHECKBOX", flag.to_string()),
        Shape::Text(text) => ("EDITBOX", quoted(text)),
        Shape::Names(names) => ("EDITBOX", quoted(&names.join(", "))),
        Shape::Choice(words) => ("LIST", format!("[{0}, {0}, 0]", strings(words))),
        _ => return None,
    })
}

fn text_key(heading: &Heading, rest: &str) -> String {
    format!("STR_FF_Settings_{}_{rest}", heading.name)
}

pub fn section(heading: &Heading, settings: &[Setting]) -> String {
    let Heading { name, prefix, .. } = heading;
    let rows: Vec<_> = settings
        .iter()
        .map(|Setting { key, shape, .. }| {
            let (kind, rule) = rule(shape);
            let default = default_value(shape).map(|value| format!(", {value}"));
            format!(
                "    [\"{key}\", \"{kind}\", {rule}{}]",
                default.unwrap_or_default()
            )
        })
        .collect();
    let night: Vec<_> = settings
        .iter()
        .filter_map(|Setting { key, night, .. }| {
            Some(format!("\n    [\"{key}\", {}]", night.as_ref()?))
        })
        .collect();
    let mut text = format!(
        "// {NOTICE}\nFF_settings_tables pushBack [\"{name}\", \"{prefix}\", [\n{}\n], [{}\n]];\n\n",
        rows.join(",\n"),
        night.join(",")
    );
    let category = strings(&["FF Horror", &text_key(heading, "category")]);
    for setting in settings {
        let Some((control, arguments)) = cba_control(setting) else {
            continue;
        };
        let key = setting.key;
        let title = text_key(heading, key);
        let labels = strings(&[&title, &format!("{title}_tip")]);
        let scope = if setting.is_personal { 2 } else { 1 };
        text += &format!(
            "[\"{prefix}{key}\", \"{control}\", {labels}, {category}, {arguments}, {scope}] call CBA_fnc_addSetting;\n"
        );
    }
    text
}

pub fn stringtable(sections: &[(Heading, Vec<Setting>)]) -> String {
    let mut texts = Vec::new();
    for (heading, settings) in sections {
        texts.push((text_key(heading, "category"), heading.title.to_owned()));
        for setting in settings
            .iter()
            .filter(|setting| cba_control(setting).is_some())
        {
            let key = text_key(heading, setting.key);
            let title = match setting.shape {
                Shape::Number(Number { unit, .. }) if !unit.is_empty() => {
                    format!("{} ({unit})", setting.title)
                }
                _ => setting.title.to_owned(),
            };
            texts.push((format!("{key}_tip"), setting.description.replace('`', "")));
            texts.push((key, title));
        }
    }
    texts.sort();
    let keys: String = texts
        .iter()
        .map(|(key, text)| {
            let text = html_escape::encode_text(text);
            format!("        <Key ID=\"{key}\">\n            <English>{text}</English>\n        </Key>\n")
        })
        .collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Project name=\"FF\">\n    <Package name=\"Settings\">\n{keys}    </Package>\n</Project>\n"
    )
}
