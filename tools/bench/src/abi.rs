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
    command: CString,
    argument: Option<CString>,
    code: c_int,
}

impl Call {
    /// The argument is as the game writes it: in quotes, with its own doubled. `code` is what the
    /// call must return.
    pub fn new(command: &str, argument: Option<&str>, code: c_int) -> Self {
        let c_string = |text: &str| CString::new(text).expect("the benchmark sends no NUL");
        Self {
            command: c_string(command),
            argument: argument.map(c_string),
            code,
        }
    }

    /// The length of the argument.
    pub fn bytes(&self) -> usize {
        self.argument.as_ref().map_or(0, |text| text.count_bytes())
    }
}

/// The shared library of a crate that this one depends on.
fn built_library(name: &str) -> Result<PathBuf> {
    let folder = std::env::current_exe()?.with_file_name("deps");
    Ok(folder.join(libloading::library_filename(name)))
}

/// A loaded library.
pub struct Abi {
    entry: Entry,
    reply: Box<[u8; REPLY_BUFFER]>,
    _file: (libloading::Library, TempDir),
}

impl Abi {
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
            _file: (library, folder),
        })
    }

    /// Fails unless the call returns its code: a refusal would be quicker than the work.
    pub fn run(&mut self, call: &Call) -> Result<()> {
        let Call {
            command,
            argument,
            code: expected,
        } = call;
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
        ensure!(
            code == *expected,
            "{command:?} gave code {code}: {}",
            self.reply()
        );
        Ok(())
    }

    /// That of the last call.
    fn reply(&self) -> &str {
        let text = CStr::from_bytes_until_nul(&*self.reply).unwrap_or_default();
        text.to_str().unwrap_or_default()
    }
}
