//! The library's own log file.

use std::path::PathBuf;

use tracing::Dispatch;
use tracing_appender::rolling::{RollingFileAppender, Rotation};

use super::sessions::Client;
use crate::warnings::one_line;

/// Names another folder for the log and the journals.
pub const FOLDER_VARIABLE: &str = "FF_HORROR_LOG_DIR";
const FILES_KEPT: usize = 7;
const LINES_A_MISSION: usize = 2000;

/// One file a day. It is opened by the first line, so a mission with no trouble writes nothing.
/// The default writes nowhere.
#[derive(Default)]
pub struct Log {
    unopened_folder: Option<PathBuf>,
    dispatch: Option<Dispatch>,
    lines: usize,
}

impl Log {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            unopened_folder: Some(folder.into()),
            ..Self::default()
        }
    }

    /// Under the game's folder, unless the environment names another.
    pub fn in_game() -> Self {
        Self::new(std::env::var_os(FOLDER_VARIABLE).unwrap_or_else(|| "logs/ff_horror".into()))
    }

    /// Until the first line is written.
    pub(super) fn folder(&self) -> Option<PathBuf> {
        self.unopened_folder.clone()
    }

    pub(super) fn start_mission(&mut self) {
        self.lines = 0;
    }

    pub(super) fn warn(&mut self, client: Client, text: &str) {
        if let Some(folder) = self.unopened_folder.take() {
            self.dispatch = open(folder);
        }
        if let Some(dispatch) = self
            .dispatch
            .as_ref()
            .filter(|_| self.lines < LINES_A_MISSION)
        {
            self.lines += 1;
            let (client, text) = (client.map(|id| id.0), one_line(text));
            tracing::dispatcher::with_default(dispatch, || tracing::warn!(client, "{text}"));
        }
    }
}

/// A folder that cannot be written to is no error: warnings also reach the game's own log.
fn open(folder: PathBuf) -> Option<Dispatch> {
    std::fs::create_dir_all(&folder).ok()?;
    let files = RollingFileAppender::builder()
        .rotation(Rotation::DAILY)
        .filename_prefix("ff_horror")
        .filename_suffix("log")
        .max_log_files(FILES_KEPT)
        .build(folder)
        .ok()?;
    let format = tracing_subscriber::fmt().with_target(false);
    Some(format.with_writer(files).finish().into())
}
