//! Calls an extension as the game does, with nothing of the caller's own in the way.

use std::{
    ffi::{CStr, CString, c_char, c_int},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use ff_stage::REPLY_BUFFER;
use tempfile::TempDir;

type Entry =
    unsafe extern "system" fn(*mut c_char, usize, *mut c_char, *mut *mut c_char, c_int) -> c_int;

/// A call whose strings are ready, so that making it allocates nothing.
#[derive(Clone, Debug)]
pub struct Call {
    pub command: CString,
    argument: Option<CString>,
}

impl Call {
    /// The argument is as the game writes it: in quotes, with its own doubled.
    pub fn new(command: &str, argument: Option<&str>) -> Self {
        let c_string = |text: &str| CString::new(text).expect("the benchmark sends no NUL");
        Self {
            command: c_string(command),
            argument: argument.map(c_string),
        }
    }

    pub fn json(command: &str, json: &str) -> Self {
        Self::new(command, Some(&format!("\"{}\"", json.replace('"', "\"\""))))
    }

    pub fn bytes(&self) -> usize {
        self.argument.as_ref().map_or(0, |text| text.count_bytes())
    }
}

/// The shared library of a crate that this one depends on.
pub fn built_library(name: &str) -> Result<PathBuf> {
    let folder = std::env::current_exe()?.with_file_name("deps");
    Ok(folder.join(libloading::library_filename(name)))
}

pub struct Abi {
    entry: Entry,
    reply: Box<[u8; REPLY_BUFFER]>,
    _file: Option<(libloading::Library, TempDir)>,
}

impl Abi {
    /// The extension inside this program, which uses this program's allocator. There is only one.
    pub fn linked() -> Self {
        Self {
            entry: ff_horror::RVExtensionArgs,
            reply: Box::new([0; REPLY_BUFFER]),
            _file: None,
        }
    }

    /// A copy of a built library, with a state of its own.
    pub fn load(name: &str) -> Result<Self> {
        let (built, folder) = (built_library(name)?, TempDir::new()?);
        let copy = folder.path().join(libloading::library_filename(name));
        std::fs::copy(&built, &copy).with_context(|| format!("cannot read {}", built.display()))?;
        // SAFETY: it was built with arma-rs, whose entry has this signature.
        let (entry, library) = unsafe {
            let library = libloading::Library::new(copy)?;
            (*library.get::<Entry>(b"RVExtensionArgs")?, library)
        };
        Ok(Self {
            entry,
            reply: Box::new([0; REPLY_BUFFER]),
            _file: Some((library, folder)),
        })
    }

    /// Fails unless every call succeeds: a refusal would be quicker than the work.
    pub fn run(&mut self, calls: &[Call]) -> Result<()> {
        for Call { command, argument } in calls {
            let mut pointer = argument.as_deref().unwrap_or_default().as_ptr().cast_mut();
            // SAFETY: the pointers are valid for the lengths given, and only the reply is written to.
            let code = unsafe {
                (self.entry)(
                    self.reply.as_mut_ptr().cast(),
                    REPLY_BUFFER - 1,
                    command.as_ptr().cast_mut(),
                    &raw mut pointer,
                    argument.is_some().into(),
                )
            };
            ensure!(code == 0, "{command:?} gave code {code}: {}", self.reply());
        }
        Ok(())
    }

    /// That of the last call.
    pub fn reply(&self) -> &str {
        let text = CStr::from_bytes_until_nul(&*self.reply).unwrap_or_default();
        text.to_str().unwrap_or_default()
    }
}
