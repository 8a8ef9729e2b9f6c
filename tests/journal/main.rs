//! The journal: what the server's library writes, and what a debrief and a replay make of it.

#[path = "../common/mod.rs"]
mod common;
mod files;
mod frozen;
mod joined;
mod missions;
mod replay;

use std::path::Path;

use ff_horror::journal::replay::Replay;
use ff_rehearse::{Library, debrief::Debrief, journals};
use ff_stage::Extension;
use serde_json::{Value as Json, json};

/// A server's library, driven without the shim.
struct Server(Box<dyn Extension>);

impl Server {
    fn new(folder: &Path) -> Self {
        Self(Library::Logging(folder.into()).load().unwrap())
    }

    fn send(&mut self, command: &str, request: Json) -> Json {
        let quoted = format!("\"{}\"", request.to_string().replace('"', "\"\""));
        serde_json::from_str(&self.0.call(command, &[quoted]).0).unwrap()
    }

    fn tell(&mut self, news: Json) -> Json {
        self.send("journal.write", json!({ "body": news }))
    }
}

/// Reads a journal, and replays it with these settings of the director.
fn debrief(journal: &[u8], changes: Json) -> Debrief {
    let replay = changes.as_object().cloned().map(Replay::new);
    Debrief::read(journal, replay).unwrap()
}

fn journal_in(folder: &Path) -> Vec<u8> {
    journals::joined(folder).unwrap()
}

#[track_caller]
fn assert_replays_exactly(journal: &[u8], what: &str) -> Debrief {
    let debrief = debrief(journal, json!({}));
    assert_eq!(debrief.night.notes, [""; 0], "{what}");
    let replayed = &debrief.replayed.as_ref().unwrap().direction;
    assert!(*replayed == debrief.recorded, "{what}: the replay differs");
    debrief
}
