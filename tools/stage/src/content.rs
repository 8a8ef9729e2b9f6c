//! What is played: a mod's addons, and a mission.

use std::path::PathBuf;

use ff_sqf::Files;

use crate::Failure;

/// One addon, as its PBO would hold it.
#[derive(Clone, Debug)]
pub struct Addon {
    folder: String,
    files: Vec<(String, Vec<u8>)>,
}

/// A mission folder.
#[derive(Clone, Debug)]
pub struct Mission {
    name: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Folder(PathBuf),
    Memory(Vec<(String, Vec<u8>)>),
}

/// Why a run could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("{0}")]
    Options(String),
    #[error("cannot read the mission folder {folder}: {cause}")]
    MissionFolder {
        folder: String,
        cause: std::io::Error,
    },
    #[error("the addon {0} has no $PBOPREFIX$ file that names its prefix")]
    NoPrefix(String),
    #[error("{config} requires the addon {required}, which is missing or depends on it in turn")]
    MissingAddon { config: String, required: String },
    /// A config, a stringtable or `mission.sqm` is malformed.
    #[error("{0}")]
    BadFile(Failure),
}

impl From<ff_sqf::Error> for SetupError {
    fn from(error: ff_sqf::Error) -> Self {
        Self::BadFile(error.into())
    }
}

fn owned<P: Into<String>, B: Into<Vec<u8>>>(
    files: impl IntoIterator<Item = (P, B)>,
) -> Vec<(String, Vec<u8>)> {
    files
        .into_iter()
        .map(|(path, bytes)| (path.into().replace('\\', "/"), bytes.into()))
        .collect()
}

impl Addon {
    /// `files` are paths inside the addon with their content, among them `$PBOPREFIX$`.
    /// Errors name a file as `folder/its/path`.
    pub fn new<P: Into<String>, B: Into<Vec<u8>>>(
        folder: impl Into<String>,
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Self {
        Self {
            folder: folder.into().trim_end_matches('/').to_owned(),
            files: owned(files),
        }
    }

    /// What the display paths of its files start with.
    pub(crate) fn display_prefix(&self) -> String {
        format!("{}/", self.folder)
    }

    fn prefix(&self) -> Option<String> {
        let (_, bytes) = self
            .files
            .iter()
            .find(|(path, _)| path.eq_ignore_ascii_case("$PBOPREFIX$"))?;
        let text = String::from_utf8_lossy(bytes);
        let line = text.lines().next()?.trim_start_matches('\u{feff}').trim();
        Some(line.strip_prefix("prefix=").unwrap_or(line).to_owned())
            .filter(|prefix| !prefix.is_empty())
    }

    /// Returns the game's paths of its files, in order.
    pub(crate) fn mount(&self, files: &mut Files) -> Result<Vec<String>, SetupError> {
        let prefix = self
            .prefix()
            .ok_or_else(|| SetupError::NoPrefix(self.folder.clone()))?;
        let mut paths = Vec::new();
        for (path, bytes) in &self.files {
            let mounted = format!("{prefix}\\{}", path.replace('/', "\\"));
            files.add(
                &mounted,
                &format!("{}/{path}", self.folder),
                bytes.as_slice(),
            );
            paths.push(mounted);
        }
        paths.sort();
        Ok(paths)
    }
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
        }
    }

    /// The folder is read when a run starts.
    pub fn from_folder(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self {
            name: folder.display().to_string(),
            source: Source::Folder(folder),
        }
    }

    /// `missionName`: the folder's name without the terrain.
    pub(crate) fn short_name(&self) -> String {
        std::path::Path::new(&self.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// What follows the last dot of the folder's name, also where that is given as `.`.
    pub(crate) fn world(&self) -> String {
        let folder = match &self.source {
            Source::Folder(folder) if folder.file_name().is_none() => {
                folder.canonicalize().unwrap_or_default()
            }
            _ => PathBuf::from(&self.name),
        };
        let world = folder.extension().unwrap_or_default();
        world.to_string_lossy().into_owned()
    }

    pub(crate) fn mount(&self, files: &mut Files) -> Result<(), SetupError> {
        match &self.source {
            Source::Folder(folder) => std::fs::read_dir(folder)
                .and_then(|_| files.mount_folder("", &self.name, folder))
                .map_err(|cause| SetupError::MissionFolder {
                    folder: self.name.clone(),
                    cause,
                }),
            Source::Memory(entries) => {
                for (path, bytes) in entries {
                    files.add(path, &format!("{}/{path}", self.name), bytes.as_slice());
                }
                Ok(())
            }
        }
    }
}

/// Whether a game path's last part is `name`, in any case.
pub(crate) fn is_named(path: &str, name: &str) -> bool {
    path.rsplit('\\')
        .next()
        .is_some_and(|last| last.eq_ignore_ascii_case(name))
}
