//! From a setting back to the line that gives it.

use ff_horror::{Warning, settings::sections};
use ff_sqf::{Config, Location, Str, Value};
use ff_stage::Probe;

use super::{Place, warnings};

/// The place that one of the mod's warnings speaks of. Its path is like
/// `FF_cbrn_config.zones[1].radius`, `zone "leak".radius` or `Gas zone module at [10, 20]`.
pub fn of_warning(game: Probe, warning: &Warning) -> Place {
    let quoted = warnings::quoted(warning);
    let of_quoted = || game.places_of(quoted?).into_iter().next();
    if let Some((_, module)) = warning.path.split_once(" module ") {
        let is_named = |item: &Config| item.get("name").text().eq_ignore_ascii_case(module);
        let position = module
            .strip_prefix("at ")
            .and_then(|position| serde_json::from_str(position).ok());
        return in_scenario(
            game,
            position.map_or_else(|| game.placed_at(is_named), |at| of_module_at(game, at)),
        );
    }
    if let [_, id, rest] = warning.path.splitn(3, '"').collect::<Vec<_>>()[..] {
        let key = rest.strip_prefix('.').or(quoted);
        return of_added_area(game, id, key)
            .map_or_else(|| of_module(game, key.unwrap_or_default()), Place::from);
    }
    let mut steps: Vec<_> = warnings::steps(&warning.path).collect();
    let variable = steps.first().copied().unwrap_or_default();
    if !sections()
        .iter()
        .any(|(heading, _)| heading.variable() == variable)
    {
        return of_quoted().or_else(|| of_function(game, variable)).into();
    }
    // Of the keys that the text names, the first that the mission has set.
    let words: Vec<_> = warning.text.split(|c: char| !c.is_alphanumeric()).collect();
    let of_named = |(word, is_known)| {
        of_key(game, variable, &[word]).or_else(|| of_attribute(game, word).filter(|_| is_known))
    };
    let place = match steps.len() {
        1 => quoted
            .and_then(|key| of_key(game, variable, &[key]))
            .or_else(of_quoted)
            .or_else(|| {
                words
                    .iter()
                    .find_map(|word| of_named((*word, word.contains(char::is_uppercase))))
            }),
        _ => {
            steps.extend(quoted);
            of_key(game, variable, &steps[1..])
        }
    };
    place
        .or_else(|| of_word(game, variable))
        .or_else(|| game.files().locate("cba_settings.sqf", 1))
        .into()
}

/// The mission's first call of the mod's function with this short name.
fn of_function(game: Probe, name: &str) -> Option<Location> {
    let ending = format!("_fnc_{}", name.to_lowercase());
    let mut functions = game.global_names(None).into_iter();
    let function =
        functions.find(|function| function.starts_with("ff") && function.ends_with(&ending));
    of_word(game, function.as_deref().unwrap_or(name))
}

/// A binarized `mission.sqm` has no lines.
fn in_scenario(game: Probe, line: Option<Location>) -> Place {
    match (line, game.files().display_path("mission.sqm")) {
        (None, Some(file)) => Place::file(file),
        (line, _) => line.into(),
    }
}

/// Follows keys and indexes into a mission's variable. A string remembers where it was written, so
/// the deepest key on the way names the line.
pub fn of_key(game: Probe, variable: &str, steps: &[&str]) -> Option<Location> {
    let mut value = game
        .global(Some(0), variable)
        .or_else(|| game.global(None, variable))?;
    let mut place = None;
    for step in steps {
        let Some((name, inner)) = enter(&value, step) else {
            break;
        };
        place = name.and_then(|name| game.origin_of(&name)).or(place);
        value = inner;
    }
    place
}

fn pairs(value: &Value) -> Vec<(Str, Value)> {
    let all = match value {
        Value::HashMap(map) => map.entries(),
        other => other.to().unwrap_or_default(),
    };
    let named = all
        .into_iter()
        .filter_map(|(key, item): (Value, Value)| Some((key.to().ok()?, item)));
    named.collect()
}

/// One step down, with a string that stands there.
fn enter(value: &Value, step: &str) -> Option<(Option<Str>, Value)> {
    if let (Value::Array(items), Ok(index)) = (value, step.parse()) {
        let item = items.get(index)?;
        let first_key = pairs(&item).into_iter().next().map(|(key, _)| key);
        return Some((first_key.or_else(|| item.to().ok()), item));
    }
    let (key, item) = pairs(value)
        .into_iter()
        .rfind(|(key, _)| key.text().eq_ignore_ascii_case(step))?;
    Some((Some(key), item))
}

/// The key that is written nearest to the area's id, and not before it if there is a choice.
fn of_added_area(game: Probe, id: &str, key: Option<&str>) -> Option<Location> {
    let named = game.places_of(id).into_iter().next();
    let keys = key.map(|key| game.places_of(key)).unwrap_or_default();
    let Some(named) = named else {
        return <[Location; 1]>::try_from(keys).ok().map(|[only]| only);
    };
    let near = keys.into_iter().filter(|place| place.path == named.path);
    near.min_by_key(|place| (place.line < named.line, place.line.abs_diff(named.line)))
        .or(Some(named))
}

/// A module names itself by its position in whole metres.
fn of_module_at(game: Probe, [east, north]: [f32; 2]) -> Option<Location> {
    game.placed_at(|item| {
        let position = item.get("PositionInfo").get("position").value();
        let position = position.and_then(|value| value.to::<[f32; 3]>().ok());
        item.get("type").text().to_lowercase().starts_with("ff_")
            && position.is_some_and(|[x, _, y]| (x - east).abs().max((y - north).abs()) <= 1.0)
    })
}

/// The first of the mod's modules that has an attribute for this key.
pub fn of_module(game: Probe, key: &str) -> Place {
    in_scenario(game, of_attribute(game, key))
}

fn of_attribute(game: Probe, key: &str) -> Option<Location> {
    let ending = format!("_{}", key.to_lowercase());
    game.placed_at(|item| {
        let is_for_key = |attribute: &Config| {
            let property = attribute.get("property").text().to_lowercase();
            property.starts_with("ff") && property.ends_with(&ending)
        };
        item.get("CustomAttributes")
            .classes()
            .iter()
            .any(is_for_key)
    })
}

/// The first line of the mission's scripts that has this word outside a line comment.
pub fn of_word(game: Probe, word: &str) -> Option<Location> {
    let files = game.files();
    let lower = word.to_lowercase();
    let mut scripts = files.paths().filter(|path| path.ends_with(".sqf"));
    scripts.find_map(|path| {
        files
            .locate(path, 1)
            .filter(|start| game.is_missions(start))?;
        let text = files.read(path).ok()?.text().to_lowercase();
        let line = text
            .contains(&lower)
            .then(|| lines_with(&text, word).next())??;
        files.locate(path, line)
    })
}

/// Counted from 1.
pub fn lines_with(text: &str, word: &str) -> impl Iterator<Item = u32> {
    let has_word = move |line: &str| {
        let code = line.split("//").next().unwrap_or_default();
        code.split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|other| other.eq_ignore_ascii_case(word))
    };
    (1..)
        .zip(text.lines())
        .filter(move |(_, line)| has_word(line))
        .map(|(number, _)| number)
}
