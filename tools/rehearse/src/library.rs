//! The extension, as each simulated machine loads it.

use std::{
    ffi::{CStr, CString, c_char, c_int},
    path::{Path, PathBuf},
};

use anyhow::Context;
use ff_horror::{Table, boundary::Log};
use ff_stage::{Extension, MachineInfo, REPLY_BUFFER};
use tempfile::TempDir;

/// Which extension the machines get.
#[derive(Clone, Debug, Default)]
pub enum Library {
    /// The one that is compiled into this program.
    #[default]
    Linked,
    /// The same, with a folder for its log and its journal.
    Logging(PathBuf),
    /// A built `.dll` or `.so`, called as the game calls it.
    File(PathBuf),
}

/// Where the library fails to load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Blocked {
    Clients,
    All,
}

impl Blocked {
    pub(crate) fn covers(self, machine: &MachineInfo) -> bool {
        self == Self::All || !machine.is_server
    }
}

impl Library {
    /// A fresh extension that shares no state with any other.
    pub fn load(&self) -> anyhow::Result<Box<dyn Extension>> {
        Ok(match self {
            Self::Linked => Self::link(ff_horror::commands(Table::new(Log::default()))),
            Self::Logging(folder) => Self::link(ff_horror::commands(Table::new(Log::new(folder)))),
            Self::File(path) => Box::new(
                Loaded::open(path)
                    .with_context(|| format!("cannot load the library {}", path.display()))?,
            ),
        })
    }

    pub fn link(table: Table) -> Box<dyn Extension> {
        Box::new(Linked(table.finish().testing()))
    }
}

/// A C string ends at its first NUL.
fn until_nul(text: &str) -> &str {
    text.split('\0').next().unwrap_or_default()
}

struct Linked(arma_rs::testing::Extension);

impl Extension for Linked {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let args = args.iter().map(|text| until_nul(text).to_owned());
        self.0.call(until_nul(function), Some(args.collect()))
    }
}

type Entry = unsafe extern "system" fn(
    *mut c_char,
    usize,
    *const c_char,
    *const *const c_char,
    c_int,
) -> c_int;

struct Loaded {
    entry: Entry,
    // Fields drop in order: the library is closed before its file is deleted.
    _library: libloading::Library,
    _folder: TempDir,
}

impl Loaded {
    /// A process loads a file only once, so each machine gets a copy of its own.
    fn open(path: &Path) -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let copy = folder
            .path()
            .join(path.file_name().context("it is no file")?);
        std::fs::copy(path, &copy)?;
        // SAFETY: the user named this file as an Arma extension, whose entry has this signature.
        let (entry, library) = unsafe {
            let library = libloading::Library::new(&copy)?;
            (*library.get::<Entry>(b"RVExtensionArgs")?, library)
        };
        Ok(Self {
            entry,
            _library: library,
            _folder: folder,
        })
    }
}

impl Drop for Loaded {
    /// The journal's thread runs the library's code, so it must end before the library is closed.
    fn drop(&mut self) {
        crate::journals::finish(self);
    }
}

impl Extension for Loaded {
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32) {
        let c_string = |text: &str| CString::new(until_nul(text)).unwrap_or_default();
        let function = c_string(function);
        let args: Vec<_> = args.iter().map(|text| c_string(text)).collect();
        let pointers: Vec<_> = args.iter().map(|text| text.as_ptr()).collect();
        let mut reply = [0_u8; REPLY_BUFFER];
        // SAFETY: the library is open, and every pointer is valid for the length given with it.
        let code = unsafe {
            (self.entry)(
                reply.as_mut_ptr().cast(),
                REPLY_BUFFER - 1,
                function.as_ptr(),
                pointers.as_ptr(),
                pointers.len() as c_int,
            )
        };
        let reply = CStr::from_bytes_until_nul(&reply).unwrap_or_default();
        (reply.to_string_lossy().into_owned(), code)
    }
}
