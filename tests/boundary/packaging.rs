//! A mod folder is played from its PBOs, with its own library.

use std::{collections::BTreeMap, env::consts::DLL_EXTENSION, fs};

use ff_rehearse::{BuiltMod, Library, Rehearsal, content};
use tempfile::TempDir;

use crate::common::built_library;

fn pbo(mut files: content::Files) -> Vec<u8> {
    let prefix = files.remove("$PBOPREFIX$").unwrap();
    let mut bytes = [
        &b"\0sreV"[..],
        &[0; 16],
        b"prefix\0",
        prefix.trim_ascii(),
        b"\0\0",
    ]
    .concat();
    for (path, data) in &files {
        bytes.extend(path.replace('/', "\\").bytes().chain([0; 17]));
        bytes.extend((data.len() as u32).to_le_bytes());
    }
    bytes.extend([0; 21]);
    bytes.extend(files.into_values().flatten());
    bytes
}

fn pack(files: content::Files, library_name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut addons: BTreeMap<String, content::Files> = BTreeMap::new();
    for (path, bytes) in files {
        let (addon, inside) = path.split_once('/').unwrap();
        addons
            .entry(addon.into())
            .or_default()
            .insert(inside.into(), bytes);
    }
    fs::create_dir(folder.path().join("addons")).unwrap();
    for (addon, files) in addons {
        fs::write(
            folder.path().join(format!("addons/ff_{addon}.pbo")),
            pbo(files),
        )
        .unwrap();
    }
    let Library::File(library) = built_library() else {
        unreachable!()
    };
    fs::copy(
        library,
        folder
            .path()
            .join(library_name)
            .with_extension(DLL_EXTENSION),
    )
    .unwrap();
    folder
}

/// Everything that went wrong in the demo's first seconds, or in all of it.
fn complaints(folder: &TempDir, seconds: Option<f64>) -> String {
    let BuiltMod { addons, library } = BuiltMod::open(folder.path()).unwrap();
    let mut rehearsal = Rehearsal {
        addons,
        library,
        ..Rehearsal::new(content::demo())
    };
    rehearsal.options.seconds = seconds;
    match rehearsal.play(|_| {}) {
        Ok(outcome) => outcome
            .errors
            .iter()
            .chain(&outcome.failed_expectations)
            .map(ToString::to_string)
            .collect(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_whole_mod_folder_plays_the_demo() {
    assert_eq!(
        complaints(&pack(content::addon_files(), "ff_horror_x64"), None),
        ""
    );
}

#[test]
fn a_packaging_mistake_is_named() {
    let misnamed = pack(content::addon_files(), "libff_horror");
    assert!(complaints(&misnamed, Some(1.0)).contains("ff_horror_x64"));

    let mut files = content::addon_files();
    files.remove("main/functions/bridge/fn_send.sqf").unwrap();
    assert!(
        complaints(&pack(files, "ff_horror_x64"), Some(1.0))
            .to_lowercase()
            .contains("fn_send.sqf")
    );
}
