//! From a setting back to the line that gives it.

use ff_horror::settings::sections;
use ff_sqf::{Config, Location, Str, Value};
use ff_stage::Probe;

/// The place that one of the mod's warnings speaks of. It starts with a path such as
/// `FF_cbrn_config.zones[1].radius` or `zone "leak".radius`, and may go on to quote a key.
pub fn of_warning(game: Probe, text: &str) -> Option<Location> {
    let (path, complaint) = text.split_once(": ")?;
    if let Some((_, position)) = path.split_once(" module at ") {
        return of_module_at(game, serde_json::from_str(position).ok()?);
    }
    let unknown = complaint
        .strip_prefix("unknown key \"")
        .and_then(|rest| rest.split('"').next());
    if let [_, id, rest] = path.splitn(3, '"').collect::<Vec<_>>()[..] {
        let key = unknown.or(rest.strip_prefix('.'));
        return of_added_area(game, id, key).or_else(|| of_module(game, key?));
    }
    let mut steps: Vec<_> = path
        .split(['.', '[', ']'])
        .filter(|step| !step.is_empty())
        .collect();
    steps.extend(unknown);
    let (variable, steps) = steps.split_first()?;
    sections()
        .iter()
        .find(|(heading, _)| heading.variable() == *variable)?;
    if steps.is_empty() {
        let mut words = complaint.split(|c: char| !c.is_alphanumeric());
        return words
            .find_map(|word| of_key(game, variable, &[word]))
            .or_else(|| of_word(game, variable));
    }
    of_key(game, variable, steps).or_else(|| of_word(game, variable))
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
pub fn of_module(game: Probe, key: &str) -> Option<Location> {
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
    let mut scripts = files.paths().filter(|path| path.ends_with(".sqf"));
    scripts.find_map(|path| {
        files
            .locate(path, 1)
            .filter(|start| game.is_missions(start))?;
        let line = lines_with(&files.read(path).ok()?.text(), word).next()?;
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
