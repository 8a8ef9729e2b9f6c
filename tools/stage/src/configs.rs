//! Loading `configFile`, `missionConfigFile` and the stringtables.

use ff_sqf::{Config, ConfigTree, Error, ErrorKind, Files};

use crate::{
    Options, Radio, SetupError, Zombies, content::is_named, library::mount, stringtable::Strings,
};

/// The stage's own config. `config.cpp` includes the others.
const BUILT_IN: [(&str, &str); 8] = [
    ("ammo.hpp", include_str!("../config/ammo.hpp")),
    ("interface.hpp", include_str!("../config/interface.hpp")),
    ("gear.hpp", include_str!("../config/gear.hpp")),
    ("config.cpp", include_str!("../config/config.cpp")),
    ("music.hpp", include_str!("../config/music.hpp")),
    ("patches.hpp", include_str!("../config/patches.hpp")),
    ("vehicles.hpp", include_str!("../config/vehicles.hpp")),
    ("zombies.hpp", include_str!("../config/zombies.hpp")),
];

const MISSION_TABLE: &str = "stringtable.xml";
const DESCRIPTION: &str = "description.ext";

pub struct Configs {
    pub game: Config,
    pub mission: Config,
    pub strings: Strings,
    /// What the mission's configs need of the game, and had to do without.
    pub gaps: Vec<Error>,
}

/// One `config.cpp` that waits for its turn.
struct Pending {
    path: String,
    provides: Vec<String>,
    requires: Vec<String>,
    is_optional: bool,
}

impl Configs {
    /// `addon_files` are the game's paths of all the addons' files.
    pub fn load(
        files: &mut Files,
        addon_files: &[String],
        options: &Options,
    ) -> Result<Self, SetupError> {
        let mut game = ConfigTree::new("bin\\config.bin");
        let built_in = mount_built_in(files, options);
        game.merge_file(files, &built_in)?;
        let present = patches(&game.clone().into_root())
            .iter()
            .map(|patch| patch.name().to_lowercase())
            .collect();
        let configs = addon_files
            .iter()
            .filter(|path| is_named(path, "config.cpp") || is_named(path, "config.bin"));
        let pending = configs
            .map(|path| Pending::read(files, path))
            .collect::<Result<_, _>>()?;
        for path in load_order(files, pending, present)? {
            game.merge_file(files, &path)?;
        }

        let game = game.into_root();
        let (mission, mut gaps) = read_description(files, &game)?;

        let mut strings = Strings::default();
        let tables = addon_files
            .iter()
            .map(String::as_str)
            .chain([MISSION_TABLE]);
        let is_table =
            |path| is_named(path, "stringtable.xml") || is_named(path, "stringtable.bin");
        for path in tables.filter(|path| is_table(path) && files.exists(path)) {
            let Err(cause) = strings.add(files.read(path)?.bytes()) else {
                continue;
            };
            let fault = format!("{}: {cause}", files.display_path(path).unwrap_or(path));
            if path != MISSION_TABLE {
                return Err(Error::new(fault, None).into());
            }
            // The game's reader forgives more than a strict one.
            let text = format!("the stage cannot read {fault}, so its texts are left out");
            gaps.push(Error::new(text, files.locate(path, 1)));
        }
        Ok(Self {
            game,
            mission,
            strings,
            gaps,
        })
    }
}

/// One file as a config of its own; an empty one if there is no such file.
pub fn read_if_present(files: &Files, path: &str) -> Result<Config, Error> {
    let mut tree = ConfigTree::new(path);
    if files.exists(path) {
        tree.merge_file(files, path)?;
    }
    Ok(tree.into_root())
}

/// Whether a path leads into the game or a mod that is not loaded, and not into the mission or an
/// addon that is. Such paths are told by how they start.
pub fn is_foreign(files: &Files, path: &str) -> bool {
    let path = path.to_lowercase().replace('/', "\\");
    let parts: Vec<_> = path.trim_start_matches('\\').split('\\').collect();
    match parts[..] {
        // It leads out of the mission, to whatever lies beside it on the maker's disk.
        _ if parts.contains(&"..") => true,
        ["a3" | "ca" | "userconfig", _, ..] => true,
        [root, tag, "addons", ..] => !files.has_folder(&format!("{root}\\{tag}")),
        [root, _, ..] => path.starts_with('\\') && !files.has_folder(root),
        _ => false,
    }
}

/// A file of the game or another mod that it includes counts as empty. Without that file's macros
/// the rest may not parse, and then what comes before the fault has to do.
pub fn read_description(files: &mut Files, game: &Config) -> Result<(Config, Vec<Error>), Error> {
    let mut tree = ConfigTree::new(DESCRIPTION)
        .importing(game.clone())
        .tolerant();
    files.allow_absent_includes(Some(is_foreign));
    let fault = match files.exists(DESCRIPTION) {
        true => tree.merge_file(files, DESCRIPTION).err(),
        false => None,
    };
    files.allow_absent_includes(None);
    let absent = files.absent_includes().into_iter().map(|(path, place)| {
        let text = format!("the stage has no file {path}, so it counts as empty");
        Error::new(text, Some(place)).of_kind(ErrorKind::MissingFile(path))
    });
    let mut gaps: Vec<_> = absent.collect();
    if let Some(mut fault) = fault {
        if !matches!(fault.kind, ErrorKind::AbsentMacro(_)) {
            return Err(fault);
        }
        fault.message += "; that may come of the absent file, and the rest is left out";
        gaps.push(fault);
    }
    gaps.extend(tree.take_gaps());
    Ok((tree.into_root(), gaps))
}

fn mount_built_in(files: &mut Files, options: &Options) -> String {
    let (without, radio) = (options.without, options.loaded_radio());
    for (name, text) in BUILT_IN {
        mount(files, name, text);
    }
    let absent = [
        ("ACE", without.ace),
        ("ZEN", without.zen),
        ("TFAR", radio != Some(Radio::Tfar)),
        ("OLD_TFAR", radio != Some(Radio::OldTfar)),
        ("ACRE", radio != Some(Radio::Acre)),
        ("WBK", options.zombies != Zombies::Wbk),
    ];
    let defines: String = absent
        .iter()
        .filter(|(_, is_absent)| *is_absent)
        .map(|(name, _)| format!("#define WITHOUT_{name}\n"))
        .collect();
    mount(
        files,
        "options.hpp",
        &(defines + "#include \"config.cpp\"\n"),
    )
}

fn patches(root: &Config) -> Vec<Config> {
    root.get("CfgPatches").classes()
}

impl Pending {
    fn read(files: &Files, path: &str) -> Result<Self, Error> {
        let patches = patches(&read_if_present(files, path)?);
        let required = patches
            .iter()
            .flat_map(|patch| patch.get("requiredAddons").array());
        Ok(Self {
            path: path.to_owned(),
            provides: patches
                .iter()
                .map(|patch| patch.name().to_lowercase())
                .collect(),
            requires: required
                .map(|name| name.to_plain_string().to_lowercase())
                .collect(),
            is_optional: patches
                .iter()
                .any(|patch| patch.get("skipWhenMissingDependencies").number() > 0.0),
        })
    }

    /// The stage lists few of the game's own addons, so any of those counts as present.
    fn missing(&self, present: &[String]) -> Option<&String> {
        self.requires.iter().find(|name| {
            !present.contains(name) && !self.provides.contains(name) && !name.starts_with("a3_")
        })
    }
}

fn load_order(
    files: &Files,
    mut pending: Vec<Pending>,
    mut present: Vec<String>,
) -> Result<Vec<String>, SetupError> {
    let mut order = Vec::new();
    while let Some(index) = pending
        .iter()
        .position(|config| config.missing(&present).is_none())
    {
        let config = pending.remove(index);
        present.extend(config.provides);
        order.push(config.path);
    }
    match pending.iter().find(|config| !config.is_optional) {
        Some(config) => Err(SetupError::MissingAddon {
            config: files
                .display_path(&config.path)
                .unwrap_or_default()
                .to_owned(),
            required: config.missing(&present).cloned().unwrap_or_default(),
        }),
        None => Ok(order),
    }
}
