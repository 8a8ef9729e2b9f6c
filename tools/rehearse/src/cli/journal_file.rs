//! `run --journal FILE`: the server's library writes into a folder, from which the file is taken.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use ff_horror::boundary::FOLDER_VARIABLE;
use ff_rehearse::{Library, Rehearsal, journals};
use tempfile::TempDir;

pub struct JournalFile {
    file: PathBuf,
    folder: TempDir,
}

impl JournalFile {
    /// With no file, the library logs where the environment says, as it would in the game.
    /// Call it before any thread is started.
    pub fn prepare(file: Option<&Path>, rehearsal: &mut Rehearsal) -> anyhow::Result<Option<Self>> {
        let mut journal = None;
        if let Some(file) = file {
            let (file, folder) = (file.into(), TempDir::new()?);
            // SAFETY: the program has one thread. A built library can be told in no other way.
            unsafe { env::set_var(FOLDER_VARIABLE, folder.path()) };
            journal = Some(Self { file, folder });
        }
        if let (Library::Linked, Some(folder)) = (&rehearsal.library, env::var_os(FOLDER_VARIABLE))
        {
            rehearsal.library = Library::Logging(folder.into());
        }
        Ok(journal)
    }

    /// Once the run is over. As in the game, a journal that cannot be written is only a warning.
    pub fn save(self) {
        if let Err(error) = self.copy() {
            eprintln!("warning: {error:#}");
        }
    }

    fn copy(&self) -> anyhow::Result<()> {
        let journal = journals::joined(self.folder.path())?;
        ensure!(
            !journal.is_empty(),
            "no journal was written: the server has no library, or FF_main_allowJournal forbids it"
        );
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&self.file, journal));
        written.with_context(|| format!("cannot write {}", self.file.display()))
    }
}
