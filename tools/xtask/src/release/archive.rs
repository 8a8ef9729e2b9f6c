//! A zip whose names also work on a Linux server: lower case, with no spaces.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

pub struct Archive {
    path: PathBuf,
    writer: ZipWriter<File>,
}

impl Archive {
    pub fn create(path: PathBuf) -> anyhow::Result<Self> {
        let file =
            File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self {
            path,
            writer: ZipWriter::new(file),
        })
    }

    /// Adds a file, or a folder with all that it holds, under this name.
    pub fn add(&mut self, source: &Path, name: &str) -> anyhow::Result<()> {
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                let parts = entry.path().strip_prefix(source)?.iter();
                let name = parts.fold(name.to_owned(), |name, part| {
                    format!("{name}/{}", part.display())
                });
                ensure!(!name.contains(' '), "{name} has a space in its name");
                let mode = if name.ends_with("/ff-rehearse") {
                    0o755
                } else {
                    0o644
                };
                let options = SimpleFileOptions::default().unix_permissions(mode);
                self.writer.start_file(name.to_lowercase(), options)?;
                io::copy(&mut File::open(entry.path())?, &mut self.writer)?;
            }
        }
        Ok(())
    }

    pub fn add_into(&mut self, file: &Path, folder: &str) -> anyhow::Result<()> {
        let name = file.file_name().context("it is no file")?.display();
        self.add(file, &format!("{folder}/{name}"))
    }

    pub fn finish(self) -> anyhow::Result<()> {
        self.writer.finish()?;
        println!("Wrote {}", self.path.display());
        Ok(())
    }
}
