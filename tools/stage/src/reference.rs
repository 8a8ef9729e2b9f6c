//! What is known of the real game beyond the stage: its commands, and whose variables are whose.

use std::{collections::HashMap, sync::LazyLock};

use ff_sqf::{Arity, Commands, Origin, Reference, Returns, Value};

use crate::library::DISPLAY_PREFIX;

/// The variables of the game and of widely used mods start with these tags.
const FOREIGN_TAGS: [&str; 24] = [
    "bis",
    "bin",
    "rscspectator",
    "cba",
    "slx",
    "ace",
    "acex",
    "zen",
    "achilles",
    "tf",
    "tfar",
    "acre",
    "wbk",
    "ims",
    "rvg",
    "alive",
    "lambs",
    "rhs",
    "cup",
    "kat",
    "vn",
    "gm",
    "spe",
    "ryanzombies",
];

/// Their answers come from a flat, empty map, one player and a small config.
const ROUGH_COMMANDS: [&str; 14] = [
    "surfaceIsWater",
    "surfaceNormal",
    "getTerrainHeightASL",
    "isFlatEmpty",
    "worldName",
    "worldSize",
    "nearestObject",
    "nearestBuilding",
    "playableUnits",
    "allPlayers",
    "units",
    "playersNumber",
    "configClasses",
    "configProperties",
];

/// One way to call a command: the types that each operand may have, between `|`.
struct Form {
    operands: Vec<&'static str>,
    returns: Returns,
}

/// By the command's name in lower case.
type Forms = HashMap<(String, Arity), Vec<Form>>;

/// Each paragraph of the file is a line such as `OTHER SCALAR -> nothing`, and the commands that have that form.
fn paragraphs() -> impl Iterator<Item = (Arity, &'static str, &'static str, &'static str)> {
    let all = include_str!("../config/commands.txt").split("\n\n");
    all.filter_map(|paragraph| {
        let (heading, names) = paragraph.split_once('\n')?;
        let (operands, result) = heading.split_once("-> ")?;
        let arity =
            [Arity::Nular, Arity::Unary, Arity::Binary].get(operands.split_whitespace().count())?;
        Some((*arity, operands, result, names))
    })
}

static FORMS: LazyLock<Forms> = LazyLock::new(|| {
    let mut forms = Forms::new();
    for (arity, operands, result, names) in paragraphs() {
        let returns = match result {
            "nothing" => Returns::Nothing,
            "value" => Returns::Value,
            _ => Returns::Either,
        };
        for name in names.split_whitespace() {
            let operands = operands.split_whitespace().collect();
            forms
                .entry((name.to_lowercase(), arity))
                .or_default()
                .push(Form { operands, returns });
        }
    }
    forms
});

/// Names every command of the game, so that one which the stage lacks is told from a misspelt one.
pub fn declare_all(commands: &mut Commands) {
    for (arity, _, _, names) in paragraphs() {
        names
            .split_whitespace()
            .for_each(|name| commands.declare(name, arity));
    }
}

/// The game's commands that take no operand, and so look like variables.
pub fn nular_commands() -> impl Iterator<Item = &'static str> {
    let nular = paragraphs().filter(|(arity, ..)| *arity == Arity::Nular);
    nular.flat_map(|(.., names)| names.split_whitespace())
}

/// Whether a variable's tag is that of the game or of a widely used mod.
pub fn is_foreign_variable(name: &str) -> bool {
    let tag = name.split_once('_').map_or("", |(tag, _)| tag);
    FOREIGN_TAGS
        .iter()
        .any(|known| known.eq_ignore_ascii_case(tag))
}

fn forms(command: &str, arity: Arity) -> &'static [Form] {
    FORMS
        .get(&(command.to_lowercase(), arity))
        .map_or(&[], Vec::as_slice)
}

fn fits(types: &str, value: &Value) -> bool {
    let name = match value.type_name() {
        name @ ("BOOL" | "SCALAR" | "STRING" | "ARRAY" | "HASHMAP" | "CODE") => name,
        _ => "OTHER",
    };
    types == "ANY" || types.split('|').any(|allowed| allowed == name)
}

/// The real game, as an inspection needs to know it.
pub struct RealGame {
    /// What the display paths of the addons' files start with.
    pub addon_prefixes: Vec<String>,
}

impl Reference for RealGame {
    fn origin(&self, display_path: &str) -> Origin {
        if display_path.starts_with(DISPLAY_PREFIX) {
            Origin::StandIn
        } else if display_path.starts_with('<')
            || display_path.starts_with("bin\\config.bin")
            || self
                .addon_prefixes
                .iter()
                .any(|prefix| display_path.starts_with(prefix))
        {
            Origin::Strict
        } else {
            Origin::Tolerated
        }
    }

    fn may_define(&self, name: &str) -> bool {
        // The game puts these before each function of a `CfgFunctions`.
        is_foreign_variable(name)
            || name
                .get(..11)
                .is_some_and(|start| start.eq_ignore_ascii_case("_fnc_script"))
    }

    fn may_take(&self, command: &str, arity: Arity, left: &Value, right: &Value) -> bool {
        forms(command, arity).iter().any(|form| {
            let mut operands = form.operands.iter().rev().zip([right, left]);
            operands.all(|(types, value)| fits(types, value))
        })
    }

    fn returns(&self, command: &str, arity: Arity) -> Returns {
        let results = forms(command, arity).iter().map(|form| form.returns);
        let agreed = results.reduce(|a, b| if a == b { a } else { Returns::Either });
        agreed.unwrap_or(Returns::Either)
    }

    fn is_rough(&self, command: &str) -> bool {
        ROUGH_COMMANDS.contains(&command)
    }
}
