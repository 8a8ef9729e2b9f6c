//! Checking scripts without running them.

use ff_sqf::compile_file;

use crate::{Addon, Failure, Mission, Options, SetupError, play};

/// Compiles every `.sqf` file of the addons against the stage's commands, and lists what would
/// fail: syntax errors and unknown commands, also on lines that no run reaches. A misspelt command
/// that takes no operand looks like a variable, and is not found.
pub fn check_scripts(addons: &[Addon]) -> Result<Vec<Failure>, SetupError> {
    let no_files: [(&str, &str); 0] = [];
    let game = play::load(
        &Options::default(),
        addons,
        &Mission::new("", no_files),
        Box::new(|_, _| None),
    )?;
    let is_addons = |path: &&str| {
        game.files
            .display_path(path)
            .is_some_and(|shown| game.is_addon_file(shown))
    };
    // By convention a `.inc.sqf` file is only included, and needs its includer's macros.
    let scripts = game
        .files
        .paths()
        .filter(|path| path.ends_with(".sqf") && !path.ends_with(".inc.sqf"))
        .filter(is_addons);
    let errors = scripts.flat_map(|path| {
        compile_file(&game, path).map_or_else(|error| vec![error], |code| code.unknown_commands())
    });
    Ok(errors.map(Failure::from).collect())
}
