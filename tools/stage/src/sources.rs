//! A mission's files and configs, opened for reading and not for playing.

use ff_sqf::{Code, Config, Error, Files, Location, compile_file, compile_uncached};

use crate::{
    Addon, Mission, Options, Probe, SetupError, boot,
    configs::{is_foreign, read_description, read_if_present},
    game::Game,
    play,
};

/// A function that a `CfgFunctions` declares.
pub struct Declared {
    /// As scripts call it.
    pub name: String,
    /// The game's path of its file.
    pub path: String,
    /// Its class.
    pub config: Config,
}

/// The mission and the mod, with every command of the game known to the parser.
pub struct Sources {
    game: Game,
    /// `description.ext`; null if it is among the faults.
    pub description: Config,
    /// `mission.sqm`; null if it is among the faults.
    pub scenario: Config,
    /// Why a config could not be read, which keeps the mission from starting.
    pub faults: Vec<Error>,
    /// What `description.ext` was read in spite of.
    pub gaps: Vec<Error>,
}

impl Sources {
    /// Fails only if the mission cannot be opened at all, or the addons are faulty.
    pub fn open(addons: &[Addon], mission: &Mission) -> Result<Self, SetupError> {
        let options = Options {
            is_inspection: true,
            ..Options::default()
        };
        let no_files: [(&str, &str); 0] = [];
        let mut game = play::load(
            &options,
            addons,
            &Mission::new("", no_files),
            Box::new(|_, _| None),
        )?;
        mission.mount(&mut game.files)?;
        game.sole_script = mission.mount_sole_script(&mut game.files)?;
        game.mission_name = mission.name().to_owned();
        let mut faults = Vec::new();
        let description = read_description(&mut game.files, &game.configs.game);
        let (description, gaps) = description
            .map_err(|fault| faults.push(fault))
            .unwrap_or_default();
        let scenario = read_if_present(&game.files, "mission.sqm");
        let scenario = scenario
            .map_err(|fault| faults.push(fault))
            .unwrap_or_default();
        game.files.allow_absent_includes(Some(is_foreign));
        Ok(Self {
            game,
            description,
            scenario,
            faults,
            gaps,
        })
    }

    /// The files of the mission, the mod and the stage.
    pub fn files(&self) -> &Files {
        &self.game.files
    }

    /// The stage's config, with the mod's.
    pub fn config_file(&self) -> &Config {
        &self.game.configs.game
    }

    /// The game's path of the file that runs in place of the mission's scripts.
    pub fn sole_script(&self) -> Option<&str> {
        self.game.sole_script.as_deref()
    }

    fn paths_where(&self, is_meant: impl Fn(&str) -> bool) -> Vec<&str> {
        let files = self.files();
        files
            .paths()
            .filter(|path| files.display_path(path).is_some_and(&is_meant))
            .collect()
    }

    /// The game's paths of the mission's files, in lower case.
    pub fn mission_paths(&self) -> Vec<&str> {
        self.paths_where(|shown| !self.game.is_addon_file(shown) && !shown.starts_with('<'))
    }

    /// The game's paths of the mod's files, in lower case.
    pub fn addon_paths(&self) -> Vec<&str> {
        self.paths_where(|shown| self.game.is_addon_file(shown))
    }

    /// Whether a place is in neither the mod nor the stage.
    pub fn is_missions(&self, place: &Location) -> bool {
        Probe(&self.game).is_missions(place)
    }

    /// Whether a path leads into the game's own files or those of a mod that is not loaded.
    pub fn is_foreign_path(&self, path: &str) -> bool {
        is_foreign(self.files(), path)
    }

    /// The functions that a config declares.
    pub fn functions(root: &Config) -> Vec<Declared> {
        boot::declared_functions(root)
    }

    /// Preprocesses and compiles a script.
    pub fn compile_file(&self, path: &str) -> Result<Code, Error> {
        compile_file(&self.game, path)
    }

    /// Compiles code that stands in a string. Its errors name the line where the string starts.
    pub fn compile_string(&self, text: &str, place: &Location) -> Result<Code, Error> {
        let inside = place.path.strip_prefix(&self.game.mission_name);
        let path = inside
            .or_else(|| self.files().path_shown_as(&place.path))
            .unwrap_or(&place.path);
        let marked = format!(
            "#line {} \"{path}\"\n{}",
            place.line,
            text.replace('\n', "\r")
        );
        compile_uncached(&self.game, &place.path, marked)
    }
}
