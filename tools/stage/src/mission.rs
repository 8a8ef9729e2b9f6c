//! A mission's files, wherever they are.

use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use ff_sqf::{Files, Pbo, limits};

use crate::{SetupError, content::owned};

/// A mission's folder or PBO.
#[derive(Clone, Debug)]
pub struct Mission {
    name: String,
    source: Source,
    sole_script: Option<PathBuf>,
}

#[derive(Clone, Debug)]
enum Source {
    Disk(PathBuf),
    Memory(Vec<(String, Vec<u8>)>),
}

fn unreadable(what: &'static str, path: &Path) -> impl FnOnce(io::Error) -> SetupError {
    let path = path.display().to_string();
    move |cause| SetupError::Unreadable { what, path, cause }
}

impl Mission {
    /// `files` are paths inside the mission with their content.
    /// Errors name a file as `name/its/path`.
    pub fn new<P: Into<String>, B: Into<Vec<u8>>>(
        name: impl Into<String>,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Self {
        Self {
            name: name.into(),
            source: Source::Memory(owned(files)),
            sole_script: None,
        }
    }

    /// A folder or a `.pbo`. It is read when a run starts.
    pub fn from_folder(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let name = path.display().to_string();
        Self {
            name: name.trim_end_matches(['/', '\\']).to_owned(),
            source: Source::Disk(path),
            sole_script: None,
        }
    }

    /// Runs this file, on disk or else in the mission, as `init.sqf`. The mission's event scripts,
    /// init fields, triggers and functions that start by themselves are left out.
    pub fn with_sole_script(self, file: impl Into<PathBuf>) -> Self {
        Self {
            sole_script: Some(file.into()),
            ..self
        }
    }

    /// What the display paths of its files start with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The folder's name, which a PBO's name has before `.pbo`.
    fn folder_name(&self) -> PathBuf {
        let path = match &self.source {
            Source::Disk(path) => path.canonicalize().unwrap_or_else(|_| path.clone()),
            Source::Memory(_) => PathBuf::from(&self.name),
        };
        let name = if is_pbo(&path) {
            path.file_stem()
        } else {
            path.file_name()
        };
        name.unwrap_or_default().into()
    }

    /// `missionName`: the folder's name without the terrain.
    pub fn short_name(&self) -> String {
        let name = self.folder_name();
        name.file_stem().unwrap_or_default().display().to_string()
    }

    /// The end of the folder's name, such as `Altis`.
    pub fn terrain(&self) -> Option<String> {
        Some(self.folder_name().extension()?.display().to_string())
    }

    pub(crate) fn mount(&self, files: &mut Files) -> Result<(), SetupError> {
        match &self.source {
            Source::Disk(path) if path.is_file() && is_pbo(path) => {
                files.mount_pbo("", &self.name, Pbo::open(path)?);
            }
            Source::Disk(path) if path.is_file() => {
                let cause = io::Error::other("it is neither a folder nor a .pbo");
                return Err(unreadable("mission", path)(cause));
            }
            Source::Disk(folder) => fs::read_dir(folder)
                .and_then(|_| files.mount_folder("", &self.name, folder))
                .map_err(unreadable("mission folder", folder))?,
            Source::Memory(entries) => {
                for (path, bytes) in entries {
                    files.add(path, &format!("{}/{path}", self.name), bytes.as_slice());
                }
            }
        }
        Ok(())
    }

    /// Returns the game's path of the sole script. One that lies in the mission keeps its place
    /// there, so that it finds what it includes.
    pub(crate) fn mount_sole_script(
        &self,
        files: &mut Files,
    ) -> Result<Option<String>, SetupError> {
        let Some(file) = &self.sole_script else {
            return Ok(None);
        };
        let typed = file.display().to_string();
        if !file.is_file() && files.exists(&typed) {
            return Ok(Some(typed));
        }
        let real = file.canonicalize().map_err(unreadable("script", file))?;
        if let Source::Disk(folder) = &self.source
            && let Some(inside) = folder
                .canonicalize()
                .ok()
                .and_then(|root| real.strip_prefix(root).ok())
        {
            return Ok(Some(inside.display().to_string()));
        }
        let mut bytes = Vec::new();
        // One byte over the limit is enough to have it refused.
        fs::File::open(&real)
            .and_then(|opened| {
                opened
                    .take(limits::STRING_SIZE as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(unreadable("script", file))?;
        let path = "(sole script).sqf";
        files.add(path, &typed, bytes);
        Ok(Some(path.to_owned()))
    }
}

fn is_pbo(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("pbo"))
}
