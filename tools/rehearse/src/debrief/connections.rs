//! Tells which player a machine id stands for.

use std::collections::BTreeMap;

use ff_horror::{
    journal::format::Identity,
    units::{MachineId, Seconds},
};

use super::PlayerIndex;

/// Who played on each machine, and since when.
#[derive(Default)]
pub(super) struct Connections {
    /// Each player's last name.
    pub names: Vec<String>,
    by_machine: BTreeMap<MachineId, Vec<(Seconds, PlayerIndex)>>,
    /// The file's own numbers of the people.
    by_person: BTreeMap<usize, PlayerIndex>,
    /// Those of the files before this one, who are known again by their names.
    earlier: Vec<PlayerIndex>,
}

impl Connections {
    pub fn add(&mut self, time: Seconds, identity: &Identity) {
        let player = *self.by_person.entry(identity.person).or_insert_with(|| {
            let mut earlier = self.earlier.iter();
            match earlier.position(|player| self.names[*player] == identity.name) {
                Some(found) => self.earlier.remove(found),
                None => {
                    self.names
                        .push(format!("Unnamed player {}", self.names.len()));
                    self.names.len() - 1
                }
            }
        });
        if !identity.name.is_empty() {
            self.names[player].clone_from(&identity.name);
        }
        let uses = self.by_machine.entry(identity.player).or_default();
        uses.push((time, player));
    }

    pub fn start_file(&mut self) {
        self.by_person.clear();
        self.earlier = (0..self.names.len()).collect();
    }

    /// A system may hear of a machine a moment before the journal has its name.
    pub fn player(&self, machine: MachineId, time: Seconds) -> Option<PlayerIndex> {
        let uses = self.by_machine.get(&machine)?;
        let begun = uses.partition_point(|(since, _)| *since <= time);
        Some(uses[begun.saturating_sub(1)].1)
    }
}
