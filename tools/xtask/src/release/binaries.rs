//! Builds the library and `ff-rehearse` for both platforms, from either.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::ensure;

use super::{
    imports,
    tool::{self, MINGW, ZIGBUILD},
};

const LINUX: &str = "x86_64-unknown-linux-gnu";
/// Well below the oldest that the game runs on.
const GLIBC: &str = "2.17";
const WINDOWS: &str = if cfg!(target_env = "msvc") {
    "x86_64-pc-windows-msvc"
} else {
    "x86_64-pc-windows-gnu"
};

pub struct Platform {
    pub name: &'static str,
    pub library: PathBuf,
    pub program: PathBuf,
}

pub fn build(root: &Path) -> anyhow::Result<[Platform; 2]> {
    ZIGBUILD.require()?;
    if !cfg!(windows) {
        MINGW.require()?;
    }
    let mut windows = cargo(Command::new("cargo"), "build", WINDOWS, root)?;
    // Players need not have the Visual C++ runtime.
    windows.env(
        "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS",
        "-Ctarget-feature=+crt-static",
    );
    let mut linux = cargo(ZIGBUILD.command(), "zigbuild", LINUX, root)?;
    tool::run(windows.args(["--target", WINDOWS]))?;
    tool::run(linux.args(["--target", &format!("{LINUX}.{GLIBC}")]))?;

    let folder = root.join("target/binaries");
    fs::create_dir_all(&folder)?;
    let collect = |target: &str, built: &str, shipped: &str| {
        let source = root.join("target").join(target).join("release").join(built);
        fs::copy(source, folder.join(shipped)).map(|_| folder.join(shipped))
    };
    let windows = Platform {
        name: "windows",
        library: collect(WINDOWS, "ff_horror.dll", "ff_horror_x64.dll")?,
        program: collect(WINDOWS, "ff-rehearse.exe", "ff-rehearse.exe")?,
    };
    let linux = Platform {
        name: "linux",
        library: collect(LINUX, "libff_horror.so", "ff_horror_x64.so")?,
        program: collect(LINUX, "ff-rehearse", "ff-rehearse")?,
    };
    imports::check_dll(&fs::read(&windows.library)?)?;
    imports::check_so(&fs::read(&linux.library)?)?;
    Ok([windows, linux])
}

/// Where rustup has not installed a target, its standard library is built from source.
fn cargo(mut command: Command, verb: &str, target: &str, root: &Path) -> anyhow::Result<Command> {
    command
        .current_dir(root)
        .args([verb, "--release", "--locked", "--target-dir", "target"]);
    command.args(["--package", "ff_horror", "--package", "ff-rehearse"]);
    let sysroot = tool::read(Command::new("rustc").args(["--print", "sysroot"]))?;
    let installed = Path::new(sysroot.trim()).join("lib/rustlib");
    if !installed.join(target).exists() {
        ensure!(
            installed.join("src/rust").exists(),
            "the Rust target {target} is missing: run `rustup target add {target}`"
        );
        command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
    }
    Ok(command)
}
