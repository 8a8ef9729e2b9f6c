//! The addons and the demo mission that are built into the program.

use std::collections::BTreeMap;

use ff_stage::{Addon, Mission};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "../../addons"]
struct Addons;

#[derive(Embed)]
#[folder = "../../sqf/demo.VR"]
struct Demo;

/// Paths with their content.
pub type Files = BTreeMap<String, Vec<u8>>;

fn embedded<Folder: Embed>() -> Files {
    let read = |path: &str| Some((path.to_owned(), Folder::get(path)?.data.into_owned()));
    Folder::iter().filter_map(|path| read(&path)).collect()
}

/// The files of all addons, each under its addon's folder.
pub fn addon_files() -> Files {
    embedded::<Addons>()
}

pub fn addons(files: Files) -> Vec<Addon> {
    let mut folders: BTreeMap<String, Files> = BTreeMap::new();
    for (path, bytes) in files {
        if let Some((folder, inside)) = path.split_once('/') {
            let addon = folders.entry(format!("addons/{folder}")).or_default();
            addon.insert(inside.into(), bytes);
        }
    }
    let folders = folders.into_iter();
    folders
        .map(|(folder, files)| Addon::new(folder, files))
        .collect()
}

pub fn demo() -> Mission {
    Mission::new("sqf/demo.VR", embedded::<Demo>())
}
