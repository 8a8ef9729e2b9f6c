//! The reference page of all settings.

use ff_horror::settings::{Heading, Number, Setting, Shape};

use super::{NOTICE, shim};

const INTRODUCTION: &str = r#"# Settings

Each system reads its settings from five places. A later one wins:

1. the default in the tables below;
2. the CBA setting, under Addon Options > FF Horror;
3. the preset: with `preset` set to `"night"`, the Night column below;
4. an Eden module;
5. the mission's variable, set on every machine, usually in `init.sqf`.

```sqf
FF_cbrn_config = createHashMapFromArray [["tickInterval", 1]];
FF_cbrn_config set ["tickInterval", 0.25]; // holds from the next tick
```

An array of `[key, value]` pairs works wherever a HashMap does. Keys and class names ignore letter
case, and positions are ASL. A wrong value or an unknown key is left out, with one warning in the
RPT that names it. No default has been play-tested.
"#;

pub fn page(sections: &[(Heading, Vec<Setting>)]) -> String {
    let mut page = format!("<!-- {NOTICE} -->\n{INTRODUCTION}");
    for (heading, settings) in sections {
        let (title, variable, prefix) = (heading.title, heading.variable(), heading.prefix);
        page += &format!(
            "\n## {title}\n\nThe mission's variable is `{variable}`. A CBA setting is named `{prefix}` and then its key.\n\n\
             | Key | Default | Night | Takes | CBA setting | Meaning |\n|---|---|---|---|---|---|\n"
        );
        page.extend(settings.iter().map(row));
    }
    page
}

fn row(setting: &Setting) -> String {
    let Setting {
        key,
        description,
        shape,
        ..
    } = setting;
    let default = shim::default_value(shape).map_or("none".into(), |value| format!("`{value}`"));
    let takes = match shape {
        Shape::Number(Number { min, max, unit, .. })
        | Shape::OptionalNumber(Number { min, max, unit, .. }) => {
            format!("{min} to {max} {unit}").trim_end().to_owned()
        }
        _ => shape.expected(),
    };
    let cba = match shim::cba_control(setting) {
        None => "no",
        Some(_) if setting.is_personal => "each player's",
        Some(_) => "shared",
    };
    let night = setting.night.as_ref().map(|value| format!("`{value}`"));
    let night = night.unwrap_or_default();
    format!("| `{key}` | {default} | {night} | {takes} | {cba} | {description} |\n")
}
