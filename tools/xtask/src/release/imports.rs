//! What the built libraries need of the machine that loads them.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use object::{
    Endianness, Object,
    read::{elf::ElfFile64, pe::PeFile64},
};

/// The oldest that the game's Linux server accepts.
const OLDEST_GLIBC: [u32; 2] = [2, 27];
const WINDOWS_OWN: [&str; 10] = [
    "api-ms-win-",
    "advapi32.",
    "bcrypt.",
    "bcryptprimitives.",
    "kernel32.",
    "msvcrt.",
    "ntdll.",
    "oleaut32.",
    "userenv.",
    "ws2_32.",
];

pub fn check_dll(bytes: &[u8]) -> anyhow::Result<()> {
    let imports = PeFile64::parse(bytes)?.imports()?;
    let name = |import: &object::Import| String::from_utf8_lossy(import.library()).to_lowercase();
    let needed: BTreeSet<_> = imports.iter().map(name).collect();
    for library in &needed {
        let is_own = WINDOWS_OWN.iter().any(|start| library.starts_with(start));
        ensure!(
            is_own,
            "the DLL needs {library}, which Windows does not have"
        );
    }
    println!("The DLL imports only {needed:?}");
    Ok(())
}

pub fn check_so(bytes: &[u8]) -> anyhow::Result<()> {
    let newest = newest_glibc(bytes)?;
    let [major, minor] = newest;
    ensure!(
        newest <= OLDEST_GLIBC,
        "the .so needs glibc {major}.{minor}, which is too new"
    );
    println!("The .so needs glibc {major}.{minor}");
    Ok(())
}

fn newest_glibc(bytes: &[u8]) -> anyhow::Result<[u32; 2]> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    let table = file.elf_section_table().versions(file.endian(), bytes)?;
    let table = table.context("the .so names no symbol versions")?;
    let version = |(index, _)| {
        let version = table
            .version(table.version_index(file.endian(), index))
            .ok()??;
        let number = str::from_utf8(version.name())
            .ok()?
            .strip_prefix("GLIBC_")?;
        let mut parts = number.split('.').map(|part| part.parse().ok());
        Some([parts.next()??, parts.next()??])
    };
    let symbols = file.elf_dynamic_symbol_table().enumerate();
    symbols
        .filter_map(version)
        .max()
        .context("the .so uses no glibc")
}
