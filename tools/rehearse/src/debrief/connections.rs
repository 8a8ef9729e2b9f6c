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
    /// What the file that is being read has said of its people.
    pending: Vec<(Seconds, Identity)>,
}

impl Connections {
    pub fn add(&mut self, time: Seconds, identity: &Identity) {
        self.pending.push((time, identity.clone()));
    }

    /// Gives the file's people their places. Those of earlier files are known again by their names,
    /// which a file learns late of someone who is dead as it begins.
    pub fn end_file(&mut self) {
        let mut earlier: Vec<PlayerIndex> = (0..self.names.len()).collect();
        let mut by_person = BTreeMap::new();
        let pending = std::mem::take(&mut self.pending);
        let mut first_names = BTreeMap::new();
        for (_, identity) in pending.iter().filter(|(_, it)| !it.name.is_empty()) {
            first_names.entry(identity.person).or_insert(&identity.name);
        }
        for (time, identity) in &pending {
            let player = *by_person.entry(identity.person).or_insert_with(|| {
                let name = first_names.get(&identity.person).copied();
                match earlier.iter().position(|it| Some(&self.names[*it]) == name) {
                    Some(found) => earlier.remove(found),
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
            uses.push((*time, player));
        }
    }

    /// A system may hear of a machine a moment before the journal has its name.
    pub fn player(&self, machine: MachineId, time: Seconds) -> Option<PlayerIndex> {
        let uses = self.by_machine.get(&machine)?;
        let begun = uses.partition_point(|(since, _)| *since <= time);
        Some(uses[begun.saturating_sub(1)].1)
    }
}
