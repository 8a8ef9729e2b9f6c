//! One run: a mission, the mod, and each machine's extension.

use std::{cell::Cell, rc::Rc};

use ff_stage::{Addon, Event, Extension, MachineInfo, Mission, Options, Outcome, Watcher};

use crate::{Blocked, Library, content};

const LIBRARY_NAME: &str = "ff_horror";

/// Stands between a machine and its extension, to watch it, break it or take it away.
pub type Tamper = Rc<dyn Fn(&MachineInfo, Box<dyn Extension>) -> Option<Box<dyn Extension>>>;

#[derive(Clone)]
pub struct Rehearsal {
    pub mission: Mission,
    pub addons: Vec<Addon>,
    pub options: Options,
    pub library: Library,
    pub blocked: Option<Blocked>,
    pub tamper: Option<Tamper>,
}

impl Rehearsal {
    /// With the built-in addons and the linked extension.
    pub fn new(mission: Mission) -> Self {
        Self {
            mission,
            addons: content::addons(content::addon_files()),
            options: Options::default(),
            library: Library::Linked,
            blocked: None,
            tamper: None,
        }
    }

    pub fn play(&self, mut observe: impl FnMut(&Event)) -> anyhow::Result<Outcome> {
        self.play_watched(&mut observe)
    }

    pub fn play_watched(&self, watcher: &mut dyn Watcher) -> anyhow::Result<Outcome> {
        // A file that cannot be loaded must not pass for a blocked library.
        self.library.load()?;
        let failure = Rc::new(Cell::new(None));
        let (library, blocked, tamper) = (self.library.clone(), self.blocked, self.tamper.clone());
        let noted = Rc::clone(&failure);
        let load = move |machine: &MachineInfo, name: &str| {
            if name != LIBRARY_NAME || blocked.is_some_and(|blocked| blocked.covers(machine)) {
                return None;
            }
            let extension = library
                .load()
                .map_err(|error| noted.set(Some(error)))
                .ok()?;
            match &tamper {
                Some(tamper) => tamper(machine, extension),
                None => Some(extension),
            }
        };
        let outcome =
            ff_stage::run_watched(&self.options, &self.addons, &self.mission, load, watcher)?;
        failure.take().map_or(Ok(outcome), Err)
    }
}
