//! The files that users download.

mod archive;
pub mod binaries;
mod imports;
mod tool;

use std::{fs, path::Path};

use anyhow::{Context, ensure};
use ff_horror::VERSION;

use archive::Archive;
use tool::HEMTT;

const MOD_FOLDER: &str = "@ff_horror";

pub fn make(root: &Path) -> anyhow::Result<()> {
    HEMTT.require()?;
    let platforms = binaries::build(root)?;

    let packed = root.join(".hemttout/release");
    tool::run(
        HEMTT
            .command()
            .current_dir(root)
            .args(["release", "--no-archive"]),
    )?;
    verify_signatures(&packed)?;

    let releases = root.join("releases");
    fs::create_dir_all(&releases)?;
    let mut archive = Archive::create(releases.join(format!("ff_horror-{VERSION}.zip")))?;
    archive.add(&packed, MOD_FOLDER)?;
    for mission in ["demo", "confirm"] {
        let name = format!("{MOD_FOLDER}/missions/ff_horror_{mission}.vr");
        archive.add(&root.join(format!("sqf/{mission}.VR")), &name)?;
    }
    for platform in &platforms {
        archive.add_into(&platform.library, MOD_FOLDER)?;
    }
    archive.finish()?;

    for platform in &platforms {
        let name = format!("ff-rehearse-{VERSION}-{}.zip", platform.name);
        let mut archive = Archive::create(releases.join(name))?;
        archive.add_into(&platform.program, "ff-rehearse")?;
        archive.add_into(&root.join("LICENSE"), "ff-rehearse")?;
        archive.finish()?;
    }
    Ok(())
}

fn verify_signatures(packed: &Path) -> anyhow::Result<()> {
    let key = fs::read_dir(packed.join("keys"))?
        .next()
        .context("HEMTT made no key")??;
    let mut verified = 0;
    for entry in fs::read_dir(packed.join("addons"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "pbo") {
            let said = tool::read(
                HEMTT
                    .command()
                    .args(["utils", "verify"])
                    .args([&path, &key.path()]),
            )?;
            ensure!(
                said.contains("Verified!"),
                "{} fails against the key:\n{said}",
                path.display()
            );
            verified += 1;
        }
    }
    ensure!(verified > 0, "HEMTT packed no addon");
    println!(
        "{verified} PBOs verify against {}",
        key.file_name().display()
    );
    Ok(())
}
