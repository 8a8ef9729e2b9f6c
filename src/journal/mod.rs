//! The journal: one file a mission, from which `ff-rehearse debrief` tells the story of the night.
//!
//! It listens at the boundary, so the systems know nothing of it. Each of `director`, `gas` and
//! `soul` wraps a system's commands, and turns what passes into the records of [`format`]. The shim
//! adds what no system is told: the time, and who is where.

mod decisions;
pub(crate) mod director;
mod files;
pub mod format;
pub(crate) mod gas;
mod output;
mod people;
pub mod replay;
mod settings;
pub(crate) mod soul;
mod steps;
mod writer;

use std::{collections::BTreeMap, io, path::PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value as Json};

pub use files::{FILES_KEPT, journals_in};
use format::{Place, Record};
pub(crate) use gas::Note;
pub use output::MOST_BYTES;
use output::Output;
use people::People;

use crate::{
    Refusal, WarningKind, Warnings,
    boundary::RELAYED_PLAYERS,
    cbrn::Followed,
    geometry::Position,
    settings::{CbrnSettings, DirectorSettings, Section, SoulSettings},
    units::{MachineId, Seconds},
};

/// What the shim tells the journal, at least once a second.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct News {
    /// The mission's time.
    time: Option<Seconds>,
    /// Begins a file, for this mission on this terrain.
    start: Option<(String, String)>,
    /// The layers of each section that has changed, as JSON.
    settings: Vec<(String, String)>,
    players: Option<Vec<people::Seen>>,
    /// Where the areas that follow something are. It comes with the players.
    followed: Option<Vec<Followed>>,
    death: Option<people::Death>,
    /// What the own library of this player has noted, as JSON. A client may send anything.
    notes: Option<(MachineId, String)>,
    /// Ends the file, for this reason.
    end: Option<String>,
    /// Waits until an ended file is on the disk. The game never asks for this.
    wait: bool,
}

/// A journal that is being written.
pub(crate) struct Open {
    output: Output,
    people: People,
    settings: BTreeMap<&'static str, Map<String, Json>>,
    steps: steps::Steps,
    decisions: decisions::Decisions,
    areas: gas::Areas,
}

/// Writes at most one file at a time. With no folder it writes none.
#[derive(Default)]
pub(crate) struct Journal {
    folder: Option<PathBuf>,
    open: Option<Open>,
    ending: Option<writer::Ending>,
    /// A journal that has failed is not tried again in this mission.
    has_failed: bool,
}

impl Journal {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let mut journal = Self::default();
        journal.folder = folder;
        journal
    }

    pub fn open(&mut self) -> Option<&mut Open> {
        self.open.as_mut()
    }

    pub fn start_mission(&mut self) {
        self.end("ended");
        self.has_failed = false;
    }

    /// Takes the shim's news, and says whether a journal is open now.
    pub fn take(
        &mut self,
        news: News,
        gas: gas::Sources,
        warnings: &mut Warnings,
    ) -> Result<bool, Refusal> {
        let players = news.players.as_ref().map_or(0, Vec::len);
        Refusal::check_limit("players", players, RELAYED_PLAYERS)?;
        if let Err(error) = self.write(news, gas) {
            (self.open, self.has_failed) = (None, true);
            let folder = self.folder.clone().unwrap_or_default();
            let text = format!("nothing more is written to {}: {error}", folder.display());
            warnings.add(WarningKind::Library, "journal", text);
        }
        Ok(self.open.is_some())
    }

    fn write(&mut self, mut news: News, gas: gas::Sources) -> io::Result<()> {
        let (end, wait) = (news.end.take(), news.wait);
        if let Some((mission, world)) = news.start.take() {
            self.begin(short(&mission), short(&world))?;
        }
        if let Some(open) = &mut self.open {
            open.take(news, gas);
            open.output.flush()?;
        }
        if let Some(reason) = end {
            self.end(&reason);
        }
        if let Some(ending) = self.ending.take_if(|_| wait && self.open.is_none()) {
            ending.wait();
        }
        Ok(())
    }

    fn begin(&mut self, mission: String, world: String) -> io::Result<()> {
        if let Some(folder) = self.folder.clone()
            && self.open.is_none()
            && !self.has_failed
        {
            let before = self.ending.take();
            let (output, ending) = Output::begin(folder, mission, world, MOST_BYTES, before)?;
            self.ending = Some(ending);
            self.open = Some(Open {
                output,
                people: People::default(),
                settings: BTreeMap::new(),
                steps: steps::Steps::default(),
                decisions: decisions::Decisions::default(),
                areas: gas::Areas::default(),
            });
        }
        Ok(())
    }

    fn end(&mut self, reason: &str) {
        if let Some(mut open) = self.open.take() {
            let reason = short(reason);
            open.output.write(Record::End { reason });
            // Nobody is left to tell of a failure.
            let _ = open.output.flush();
        }
    }
}

impl Drop for Journal {
    /// The game never drops its library. A rehearsal does, and may then read the file.
    fn drop(&mut self) {
        self.end("ended");
        if let Some(ending) = self.ending.take() {
            ending.wait();
        }
    }
}

impl Open {
    fn take(&mut self, news: News, gas: gas::Sources) {
        if let Some(time) = news.time {
            let tenths = Seconds((time.0 * 10.0).round() / 10.0);
            self.output.now = self.output.now.max(tenths);
        }
        for (section, layers) in &news.settings {
            self.configure(
                section,
                &serde_json::from_str::<Vec<_>>(layers).unwrap_or_default(),
            );
        }
        if let Some(followed) = news.followed {
            self.areas.followed = followed;
        }
        self.areas
            .update(gas, news.players.is_some(), &mut self.output);
        if let Some(players) = news.players {
            self.people.see(players, &mut self.output);
        }
        if let Some(death) = news.death {
            self.people.die(death, &mut self.output);
        }
        if let Some((player, notes)) = news.notes {
            gas::write_notes(
                self,
                player,
                serde_json::from_str(&notes).unwrap_or_default(),
            );
        }
    }

    /// Writes the server's settings of a section, if they have changed.
    pub fn configure(&mut self, section: &str, layers: &[Json]) {
        self.configure_as::<SoulSettings>(section, layers);
        self.configure_as::<CbrnSettings>(section, layers);
        self.configure_as::<DirectorSettings>(section, layers);
    }

    fn configure_as<S: Section + PartialEq>(&mut self, section: &str, layers: &[Json]) {
        if section != S::HEADING.name {
            return;
        }
        let values = settings::values_in_force::<S>(layers);
        if self
            .settings
            .insert(S::HEADING.name, values.clone())
            .as_ref()
            != Some(&values)
        {
            let section = section.into();
            self.output.write(Record::Settings { section, values });
        }
    }
}

/// Users' text, cut so that a line stays short.
fn short(text: &str) -> String {
    const LONGEST: usize = 100;
    text.chars().take(LONGEST).collect()
}

fn place(position: Position) -> Place {
    [position.x, position.y].map(|metres| metres.round() as i32)
}

/// The word that the shim uses for a mood, a phase or the like.
fn word(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}
