//! One journal file, as the game's thread sees it.

use std::{io, path::PathBuf};

use serde::Serialize;
use time::OffsetDateTime;

use super::{
    files,
    format::{FORMAT, Header, Line, Record, SIGNATURE},
    writer::{Ending, Writer},
};
use crate::{VERSION, units::Seconds};

/// A journal ends at this size.
pub const MOST_BYTES: usize = 1024 * 1024 * 1024;

/// Gathers lines until they are flushed.
pub(super) struct Output {
    /// Lines are dated with this.
    pub now: Seconds,
    writer: Writer,
    batch: Vec<u8>,
    room: usize,
    is_full: bool,
}

impl Output {
    /// Begins a file of at most about `room` bytes.
    pub fn begin(
        folder: PathBuf,
        mission: String,
        world: String,
        room: usize,
        before: Option<Ending>,
    ) -> io::Result<(Self, Ending)> {
        let now = OffsetDateTime::now_utc();
        let (hour, minute, second) = now.to_hms();
        let started = format!("{}T{hour:02}:{minute:02}:{second:02}Z", now.date());
        let header = Header {
            journal: SIGNATURE.into(),
            format: FORMAT,
            release: VERSION.into(),
            mission: mission.clone(),
            world,
            started: started.clone(),
        };
        let (writer, ending) = Writer::start(before, move || {
            files::make_room(&folder);
            files::create(&folder, &mission, &started)
        })?;
        let mut output = Self {
            now: Seconds::ZERO,
            writer,
            batch: Vec::new(),
            room,
            is_full: false,
        };
        output.append(&header);
        Ok((output, ending))
    }

    /// Once a record has not fitted, no later one is taken, so that a journal has no gaps.
    pub fn write(&mut self, record: Record) {
        if self.is_full {
            return;
        }
        let (t, start) = (self.now, self.batch.len());
        self.append(&Line { t, record });
        match self.room.checked_sub(self.batch.len() - start) {
            Some(room) => self.room = room,
            None => {
                self.batch.truncate(start);
                let reason = "limit".into();
                let record = Record::End { reason };
                self.append(&Line { t, record });
                self.is_full = true;
            }
        }
    }

    /// Hands the gathered lines to the writer. After an error the file takes no more.
    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.send(std::mem::take(&mut self.batch))?;
        match self.is_full {
            true => Err(io::Error::other("it has reached its size limit")),
            false => Ok(()),
        }
    }

    fn append(&mut self, line: &impl Serialize) {
        serde_json::to_writer(&mut self.batch, line).expect("a record's keys are strings");
        self.batch.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::MachineId;

    #[test]
    fn a_journal_ends_at_its_limit_with_a_whole_line() {
        let folder = tempfile::tempdir().unwrap();
        let (mut output, ending) =
            Output::begin(folder.path().into(), "m".into(), "VR".into(), 100, None).unwrap();
        for player in (0..10).map(MachineId) {
            output.write(Record::Left { player });
        }
        assert!(output.flush().unwrap_err().to_string().contains("limit"));
        drop(output);
        ending.wait();
        let text = std::fs::read_to_string(&files::journals_in(folder.path())[0]).unwrap();
        let expected = [
            r#"{"t":0.0,"type":"left","player":0}"#,
            r#"{"t":0.0,"type":"left","player":1}"#,
            r#"{"t":0.0,"type":"end","reason":"limit"}"#,
        ];
        assert_eq!(text.lines().skip(1).collect::<Vec<_>>(), expected);
    }
}
