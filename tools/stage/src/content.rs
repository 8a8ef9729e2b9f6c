//! What is played: a mod's addons.

use ff_sqf::Files;

use crate::Failure;

/// One addon, as its PBO would hold it.
#[derive(Clone, Debug)]
pub struct Addon {
    folder: String,
    files: Vec<(String, Vec<u8>)>,
}

/// Why a run could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("{0}")]
    Options(String),
    #[error("cannot read the {what} {path}: {cause}")]
    Unreadable {
        what: &'static str,
        path: String,
        cause: std::io::Error,
    },
    #[error("the addon {0} has no $PBOPREFIX$ file that names its prefix")]
    NoPrefix(String),
    #[error("{config} requires the addon {required}, which is missing or depends on it in turn")]
    MissingAddon { config: String, required: String },
    /// A config, a stringtable or `mission.sqm` is malformed.
    #[error("{0}")]
    BadFile(Box<Failure>),
}

impl From<ff_sqf::Error> for SetupError {
    fn from(error: ff_sqf::Error) -> Self {
        Self::BadFile(Box::new(error.into()))
    }
}

pub(crate) fn owned<P: Into<String>, B: Into<Vec<u8>>>(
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

/// Whether a game path's last part is `name`, in any case.
pub(crate) fn is_named(path: &str, name: &str) -> bool {
    path.rsplit('\\')
        .next()
        .is_some_and(|last| last.eq_ignore_ascii_case(name))
}
