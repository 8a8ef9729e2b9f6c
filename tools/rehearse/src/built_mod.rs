//! A mod folder as the game loads it.

use std::{
    env::consts::DLL_EXTENSION,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use ff_sqf::Pbo;
use ff_stage::Addon;

use crate::Library;

pub struct BuiltMod {
    pub addons: Vec<Addon>,
    pub library: Library,
}

impl BuiltMod {
    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        let addons = folder.join("addons");
        let entries = fs::read_dir(&addons)
            .with_context(|| format!("cannot read the mod's folder {}", addons.display()))?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| {
            path.extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("pbo"))
        });
        paths.sort();
        ensure!(!paths.is_empty(), "{} holds no .pbo file", addons.display());
        Ok(Self {
            addons: paths
                .iter()
                .map(|path| unpack(path))
                .collect::<Result<_, _>>()?,
            library: Library::File(folder.join(format!("ff_horror_x64.{DLL_EXTENSION}"))),
        })
    }
}

fn unpack(path: &Path) -> anyhow::Result<Addon> {
    let pbo = Pbo::open(path)?;
    let prefix = pbo
        .prefix()
        .with_context(|| format!("{} has no prefix", path.display()))?;
    let mut files = vec![("$PBOPREFIX$", prefix.as_bytes().to_vec())];
    for entry in pbo.paths() {
        files.push((entry, pbo.read(entry)?.into_owned()));
    }
    let name = path.file_name().unwrap_or_default().display();
    Ok(Addon::new(format!("addons/{name}"), files))
}
