//! Tells the story of a night from its journal, and plays the director's part again.
//!
//! The records become a [`Night`] and a [`Direction`]. A replay gives a second direction, and a
//! [`Summary`] holds the totals of either.

mod builder;
mod changes;
mod connections;
mod direction;
mod findings;
mod night;
mod reader;
mod summary;
mod tables;
mod timeline;

use std::{
    fs::File,
    io::{BufRead, BufReader},
    path::Path,
};

use anyhow::{Context, ensure};
use ff_horror::{VERSION, journal::replay::Replay};
use serde_json::{Map, Value as Json, json};

pub use direction::{AudienceId, Direction, Heard, Levels};
pub use findings::Finding;
pub use night::{Death, Horde, Night, Player, PlayerIndex, Squad};
use reader::{Entry, Reader};
pub use summary::Summary;
pub(crate) use tables::{clock, player_cells, squad_table};
pub use timeline::{Span, Timeline};

use crate::{Override, text::printable};

/// What must be said of every replay.
pub const REPLAY_CAVEAT: &str = "The players would have acted differently: this replays the music \
    and the advice, not the fights. Hordes, deaths and wounds are those of the recorded night.";

/// A night that has been read. It prints as text for a terminal.
pub struct Debrief {
    /// What happened.
    pub night: Night,
    /// What the director decided.
    pub recorded: Direction,
    /// What it would have decided.
    pub replayed: Option<Replayed>,
}

/// The director's decisions under other settings.
pub struct Replayed {
    /// The director's keys that were changed, with their values.
    pub changes: Map<String, Json>,
    /// The decisions.
    pub direction: Direction,
}

impl Debrief {
    /// Reads a journal, and replays it if there are any overrides.
    pub fn open(file: &Path, overrides: &[Override]) -> anyhow::Result<Self> {
        let replay = (!overrides.is_empty()).then(|| changes::replay_with(overrides));
        let replay = replay.transpose()?;
        let read = || {
            ensure!(
                !file.is_dir(),
                "it is a folder; name one journal_*.jsonl in it"
            );
            Self::read(BufReader::new(File::open(file)?), replay)
        };
        read().with_context(|| format!("cannot debrief {}", file.display()))
    }

    /// The same, from any source.
    pub fn read(input: impl BufRead, mut replay: Option<Replay>) -> anyhow::Result<Self> {
        let mut reader = Reader::open(input)?;
        let mut builder = builder::Builder::new(reader.header.clone());
        let (mut recorded, mut replayed) = (Direction::default(), Direction::default());
        while let Some(entry) = reader.next_entry()? {
            let Entry::Line(line) = entry else {
                builder.end_file();
                continue;
            };
            recorded.take(line.t, &line.record);
            if let Some(replay) = &mut replay {
                for record in replay.take(&line.record)? {
                    replayed.take(line.t, &record);
                }
            }
            builder.take(line);
        }

        let (mut night, connections) = builder.finish();
        night.notes.extend(reader.notes());
        recorded.finish(&night, &connections);
        let Some(replay) = replay else {
            return Ok(Self {
                night,
                recorded,
                replayed: None,
            });
        };
        ensure!(
            !replayed.audiences.is_empty(),
            "the director did not run in this night, so there is nothing to replay"
        );
        if night.header.release != VERSION {
            let release = printable(&night.header.release, 20);
            night.notes.push(format!(
                "Release {release} recorded this night, and the replay follows the rules of {VERSION}."
            ));
        }
        let changes = replay.into_changes();
        if night.setting("director", "pacing") == "off" && changes.contains_key("pacing") {
            let note = "Pacing was off in this night, so ACE's wounds were not recorded. \
                Under ACE, the replay may show too few peaks and rests.";
            night.notes.push(note.into());
        }
        replayed.finish(&night, &connections);
        Ok(Self {
            night,
            recorded,
            replayed: Some(Replayed {
                changes,
                direction: replayed,
            }),
        })
    }

    /// The totals of the recorded night.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.night, &self.recorded, &Map::new())
    }

    /// The totals of the replay.
    pub fn replay_summary(&self) -> Option<Summary> {
        let Replayed { changes, direction } = self.replayed.as_ref()?;
        Some(Summary::of(&self.night, direction, changes))
    }

    /// What `--json` prints.
    pub fn to_json(&self) -> Json {
        let mut json = json!(self.summary());
        if let Some(replayed) = &self.replayed {
            json["replay"] = json!(self.replay_summary());
            json["replay"]["set"] = json!({ "director": replayed.changes });
            json["replay"]["caveat"] = REPLAY_CAVEAT.into();
        }
        json
    }
}
