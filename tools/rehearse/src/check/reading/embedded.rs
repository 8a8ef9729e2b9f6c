//! Where the game takes code in a string.

use ff_sqf::Node;

use super::{Use, string};

/// Commands whose last operand is code.
const TAKE_CODE: [&str; 6] = [
    "compile",
    "compileFinal",
    "onMapSingleClick",
    "onEachFrame",
    "onPlayerConnected",
    "onPlayerDisconnected",
];

/// Commands, with the elements of their last operand that are code.
const TAKE_ARRAY: [(&str, &[usize]); 12] = [
    ("addAction", &[1, 7]),
    ("addEventHandler", &[1]),
    ("addMissionEventHandler", &[1]),
    ("addMPEventHandler", &[1]),
    ("addMusicEventHandler", &[1]),
    ("ctrlAddEventHandler", &[1]),
    ("ctrlSetEventHandler", &[1]),
    ("displayAddEventHandler", &[1]),
    ("displaySetEventHandler", &[1]),
    ("inGameUISetEventHandler", &[1]),
    ("setTriggerStatements", &[0, 1, 2]),
    ("setWaypointStatements", &[0, 1]),
];

/// The operands that are compiled if they are strings.
pub fn code_strings<'n>(usage: &Use<'n>) -> Vec<&'n Node> {
    let mut found = Vec::new();
    if usage.is_any(&TAKE_CODE) {
        found.extend(usage.operands.last());
    } else if usage.is("configClasses") {
        found.extend(usage.operands.first());
    } else if usage.is("BIS_fnc_holdActionAdd") {
        found.extend(usage.operands.iter().skip(4).take(2));
    } else if usage.is("createUnit") && usage.operands.first().and_then(string).is_some() {
        // Only the form that starts with a class has an init field.
        found.extend(usage.element(2));
    } else if let Some((_, indexes)) = TAKE_ARRAY.iter().find(|(name, _)| usage.is(name)) {
        found.extend(indexes.iter().filter_map(|index| usage.element(*index)));
    }
    // An action takes the path of a script as well.
    let is_path = |text: String| {
        [".sqf", ".sqs"]
            .iter()
            .any(|ending| text.trim().to_lowercase().ends_with(ending))
    };
    found.retain(|node| !string(node).is_some_and(is_path));
    found
}
