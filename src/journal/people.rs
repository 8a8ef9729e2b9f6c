//! Who plays, and who is dead. UIDs stay in here: the journal gets a number in their place.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::{
    format::{Identity, Record},
    output::Output,
    place, short,
};
use crate::{
    geometry::Position,
    settings::Side,
    units::{MachineId, NetId, Seconds, Uid},
};

/// A death with no killer is put down to gas this long after gas has done harm.
const DEADLY_HARM: Seconds = Seconds(15.0);

/// A player as the server sees them. In JSON it is an array, in this order.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Seen {
    machine: MachineId,
    uid: Uid,
    position: Position,
    /// Name, squad and side. A dead unit has none of them.
    #[serde(default)]
    living: Option<(String, String, Side)>,
}

/// A player's death, as the server or their soul tells of it.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Death {
    pub machine: MachineId,
    pub uid: Uid,
    pub body: NetId,
    pub position: Position,
    /// Empty if nobody is known to have killed them.
    pub killer: String,
    /// The cause if it was no killer and no gas.
    pub otherwise: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Life {
    #[default]
    Alive,
    /// Until they are seen alive.
    Dead,
    /// Until the ledger says that they are back. They may have a hidden unit before that.
    Soul,
}

struct Person {
    identity: Identity,
    is_present: bool,
    life: Life,
    last_body: Option<NetId>,
    last_harm: Option<Seconds>,
    phase: String,
}

impl Person {
    fn come_back(&mut self, output: &mut Output) {
        if std::mem::take(&mut self.life) != Life::Alive {
            let player = self.identity.player;
            output.write(Record::Return { player });
        }
    }

    fn leave(&mut self, output: &mut Output) {
        if std::mem::take(&mut self.is_present) {
            self.life = Life::Alive;
            let player = self.identity.player;
            output.write(Record::Left { player });
        }
    }
}

#[derive(Default)]
pub(super) struct People {
    by_uid: BTreeMap<Uid, Person>,
    /// Those who have joined again, and are about to be made dead again.
    pub resuming: BTreeSet<Uid>,
}

impl People {
    /// Takes the list of all players.
    pub fn see(&mut self, players: Vec<Seen>, output: &mut Output) {
        for (uid, person) in &mut self.by_uid {
            if !players.iter().any(|seen| seen.uid == *uid) {
                person.leave(output);
            }
        }
        let mut positions = Vec::new();
        for seen in players {
            let is_alive = seen.living.is_some();
            let person = self.meet(&seen.uid, seen.machine, seen.living, output);
            if is_alive && person.life == Life::Dead {
                person.come_back(output);
            }
            let [east, north] = place(seen.position);
            positions.push((seen.machine, east, north));
        }
        output.write(Record::Positions { of: positions });
    }

    /// The server and the soul both tell of a death, in either order. Its body makes it one.
    pub fn die(&mut self, death: Death, output: &mut Output) {
        let resumed = self.resuming.remove(&death.uid);
        let person = self.meet(&death.uid, death.machine, None, output);
        if person.last_body.as_ref() != Some(&death.body) {
            person.come_back(output);
            (person.life, person.last_body) = (Life::Dead, Some(death.body));
            person.phase.clear();
            let is_gassed = person
                .last_harm
                .take()
                .is_some_and(|then| output.now - then <= DEADLY_HARM);
            let cause = match death.killer.as_str() {
                "" if is_gassed => "gas".into(),
                "" => short(&death.otherwise),
                killer => short(killer),
            };
            let (player, at) = (death.machine, place(death.position));
            output.write(Record::Death {
                player,
                cause,
                at,
                resumed,
            });
        }
    }

    pub fn enter_phase(&mut self, uid: &Uid, phase: String, output: &mut Output) {
        if let Some(person) = self.by_uid.get_mut(uid)
            && person.life != Life::Alive
            && person.phase != phase
        {
            person.life = Life::Soul;
            person.phase.clone_from(&phase);
            let player = person.identity.player;
            output.write(Record::Soul { player, phase });
        }
    }

    pub fn shield(&self, uid: &Uid, by: Option<&str>, output: &mut Output) {
        if let Some(person) = self.by_uid.get(uid) {
            let (player, by) = (person.identity.player, by.map(short));
            output.write(Record::Shield { player, by });
        }
    }

    pub fn come_back(&mut self, uid: &Uid, output: &mut Output) {
        if let Some(person) = self.by_uid.get_mut(uid) {
            person.come_back(output);
        }
    }

    /// Gas has harmed this player just now.
    pub fn note_harm(&mut self, player: MachineId, now: Seconds) {
        let mut people = self.by_uid.values_mut();
        if let Some(person) = people.find(|person| person.identity.player == player) {
            person.last_harm = Some(now);
        }
    }

    /// Writes who a player is, if that is news.
    fn meet(
        &mut self,
        uid: &Uid,
        machine: MachineId,
        living: Option<(String, String, Side)>,
        output: &mut Output,
    ) -> &mut Person {
        let number = self.by_uid.len();
        let person = self.by_uid.entry(uid.clone()).or_insert_with(|| Person {
            identity: Identity {
                player: machine,
                person: number,
                name: String::new(),
                squad: String::new(),
                side: Side::Other,
            },
            is_present: false,
            life: Life::Alive,
            last_body: None,
            last_harm: None,
            phase: String::new(),
        });
        if person.identity.player != machine {
            person.leave(output);
        }
        let mut identity = person.identity.clone();
        identity.player = machine;
        // A soul's hidden unit may wait in a group of its own.
        if let Some((name, squad, side)) =
            living.filter(|_| person.life != Life::Soul || identity.name.is_empty())
        {
            (identity.name, identity.squad, identity.side) = (short(&name), short(&squad), side);
        }
        if !std::mem::replace(&mut person.is_present, true) || identity != person.identity {
            person.identity = identity.clone();
            output.write(Record::Player(identity));
        }
        person
    }
}
