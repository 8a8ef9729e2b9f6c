//! What the editor adds to a placed object: attributes, an area, links, and a module's start.

use ff_sqf::{Call, Config, ConfigTree, Error, Host, Value, array, compile, spawn};

use crate::{commands::mission::link, game::Game, network::copy_variables, world::Object};

const MODULE: &str = "Module_F";
/// The most turns that the scheduler has behind the loading screen. Each priority of module takes two.
const LOADING_TURNS: usize = 32;

fn class_config(game: &Game, object: &Object) -> Config {
    game.entity(object)
        .map(|entity| entity.class.config.clone())
        .unwrap_or_default()
}

/// When an item of the file has been made. A slot's unit may come long after the start.
pub fn place(game: &mut Game, object: &Object, item: &Config, connections: &Config) {
    for connection in connections.get("Links").classes() {
        let ends = ["item0", "item1"].map(|end| connection.get(end).value());
        if !ends.contains(&item.get("id").value()) {
            continue;
        }
        let is_sync = connection
            .get("CustomData")
            .get("type")
            .text()
            .eq_ignore_ascii_case("Sync");
        let partners = game.scenario.placed.iter().filter(|(_, other)| {
            let (own, other) = (item.get("id").value(), other.get("id").value());
            is_sync && (ends == [own.clone(), other.clone()] || ends == [other, own])
        });
        partners.for_each(|(partner, _)| link(game, object, partner, true));
    }
    if let Some(area) = area(game, object, item)
        && let Some(entity) = game.entity_mut(object)
    {
        entity.views.change_all(|view| {
            drop(
                view.variables
                    .set("objectArea", crate::network::copy(&area)),
            )
        });
    }
}

/// The file has a, height, b, and the class's default has a, b, height.
fn area(game: &Game, object: &Object, item: &Config) -> Option<Value> {
    let triple = |entry: Config| entry.value()?.to::<[f32; 3]>().ok();
    let class = class_config(game, object);
    let defaults = class.get("AttributeValues");
    let [a, b, height] = triple(item.get("areaSize"))
        .map(|[a, height, b]| [a, b, height])
        .or_else(|| {
            (class.get("canSetArea").number() > 0.0)
                .then(|| triple(defaults.get("size3")).unwrap_or_default())
        })?;
    let shape = if item.get("areaSize").is_null() {
        defaults.get("isRectangle")
    } else {
        item.get("areaIsRectangle")
    };
    Some(array![
        a,
        b,
        game.direction(object),
        shape.number() > 0.0,
        if height > 0.0 { height } else { -1.0 }
    ])
}

/// A saved value's class `data`, in the editor's older form or its newer one.
fn saved_value(data: &Config) -> Value {
    let older = data
        .get("type")
        .get("type")
        .array()
        .first()
        .map(Value::to_plain_string);
    let value = data.get("value");
    match older
        .unwrap_or_else(|| data.get("singleType").text())
        .as_str()
    {
        "BOOL" => (value.number() > 0.0).into(),
        "ARRAY" => value
            .classes()
            .iter()
            .map(|item| saved_value(&item.get("data")))
            .collect(),
        _ => value.value().unwrap_or_default(),
    }
}

/// The scenario's own saved attributes, each as a plain entry.
pub fn scenario_attributes(root: &Config) -> Config {
    fn written(value: &Value) -> String {
        match value {
            Value::Array(items) => {
                let items: Vec<_> = items.items().iter().map(written).collect();
                format!("{{{}}}", items.join(","))
            }
            Value::Bool(flag) => u8::from(*flag).to_string(),
            other => other.to_string(),
        }
    }
    let mut tree = ConfigTree::new("attributes");
    for attribute in root
        .get("CustomAttributes")
        .classes()
        .iter()
        .flat_map(Config::classes)
    {
        let value = saved_value(&attribute.get("Value").get("data"));
        let brackets = if matches!(value, Value::Array(_)) {
            "[]"
        } else {
            ""
        };
        let entry = format!(
            "{}{brackets} = {};",
            attribute.get("property").text(),
            written(&value)
        );
        // A mod's attribute that no config can hold is of no use to a script either.
        tree.merge_text("<editor>", entry).ok();
    }
    tree.into_root()
}

fn default_value(game: &mut Game, object: &Object, attribute: &Config) -> Result<Value, Error> {
    let entry = attribute.get("defaultValue");
    let value = match entry.value().unwrap_or_default() {
        Value::String(text) => Call::new(&compile(game, &entry.to_string(), text)?)
            .this(object)
            .try_run(game)?,
        other => other,
    };
    Ok(
        match (
            attribute.get("typeName").text().to_uppercase().as_str(),
            value,
        ) {
            ("NUMBER", Value::String(text)) => text.text().trim().parse().unwrap_or(0.0_f32).into(),
            ("BOOL", Value::Number(number)) => (number > 0.0).into(),
            (_, value) => value,
        },
    )
}

fn express(
    game: &mut Game,
    object: &Object,
    source: &Config,
    expression: String,
    value: Value,
) -> Result<(), Error> {
    let code = compile(game, &source.to_string(), expression)?;
    Call::new(&code)
        .this(object)
        .local("_value", value)
        .try_run(game)
        .map(drop)
}

/// Runs the expression of each saved attribute, and of each that the class has a default for.
/// The game does so on the server only.
pub fn apply_attributes(game: &mut Game, object: &Object, item: &Config) {
    let saved = item.get("CustomAttributes").classes();
    let class = class_config(game, object);
    // The editor wrote those of other objects, so an inspection has nothing to find in them.
    if game.options.is_inspection && !class.is_kind_of(MODULE) {
        return;
    }
    let mut results = Vec::new();
    for attribute in class.get("Attributes").all_entries() {
        let [property, expression] = ["property", "expression"]
            .map(|key| attribute.get(key).text().replace("%s", attribute.name()));
        let is_saved = saved
            .iter()
            .any(|entry| entry.get("property").text().eq_ignore_ascii_case(&property));
        if !(is_saved || property.is_empty() || expression.is_empty()) {
            let value = default_value(game, object, &attribute);
            results
                .push(value.and_then(|value| express(game, object, &attribute, expression, value)));
        }
    }
    for attribute in &saved {
        let value = saved_value(&attribute.get("Value").get("data"));
        results.push(express(
            game,
            object,
            attribute,
            attribute.get("expression").text(),
            value,
        ));
    }
    for error in results.into_iter().filter_map(Result::err) {
        if class.is_kind_of(MODULE) {
            game.report(error);
        } else {
            // The game's own attributes use many commands that the stage lacks.
            game.note(format!(
                "an attribute of {} is left out: {}",
                game.label(object),
                error.message
            ));
        }
    }
}

/// Their functions run before the mission's init scripts, as far as they do not wait for anything.
pub fn start_modules(game: &mut Game) {
    let placed = game
        .scenario
        .placed
        .iter()
        .map(|(object, _)| object.clone());
    let mut modules: Vec<_> = placed
        .filter(|object| class_config(game, object).is_kind_of(MODULE))
        .collect();
    if modules.is_empty() {
        return;
    }
    if game.is_server() {
        modules.sort_by_key(|module| {
            class_config(game, module)
                .get("functionPriority")
                .number()
                .abs() as u32
        });
    } else {
        // A client's loading screen lasts until it has what the server's attributes have sent.
        for entity in modules.iter().filter_map(|module| game.entity(module)) {
            copy_variables(
                &entity.views.public.variables,
                &entity.views.on(game.here).variables,
            );
        }
    }
    let Some(Value::Code(code)) = game.global("stage_fnc_startModules") else {
        return;
    };
    let starter = spawn(game, &code, modules);
    for _ in 0..LOADING_TURNS {
        let was_done = starter.is_done();
        game.run_scheduler();
        if was_done {
            break;
        }
    }
}
