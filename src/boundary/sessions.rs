//! Each system's state, for this machine and for every relayed player.

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
};

use super::{RELAYED_PLAYERS, fault::Fault};
use crate::{System, Warnings, units::MachineId};

/// The machine id of a relayed player, or `None` for the machine that loaded the library.
pub(crate) type Client = Option<MachineId>;

pub(super) struct Session<S> {
    pub system: S,
    pub warnings: Warnings,
}

#[derive(Default)]
pub(super) struct Sessions(BTreeMap<Client, Vec<Box<dyn Any + Send>>>);

impl Sessions {
    pub fn get<S: System>(&mut self, client: Client) -> Result<&mut Session<S>, Fault> {
        let mut own = self.0.get_mut(&client).into_iter().flatten();
        own.find_map(|session| session.downcast_mut())
            .ok_or(Fault::UnknownSession)
    }

    pub fn open<S: System>(&mut self, client: Client, session: Session<S>) -> Result<(), Fault> {
        let is_newcomer = client.is_some() && !self.0.contains_key(&client);
        if is_newcomer && self.0.keys().flatten().count() >= RELAYED_PLAYERS {
            return Err(Fault::TooManyPlayers);
        }
        self.close::<S>(client);
        self.0.entry(client).or_default().push(Box::new(session));
        Ok(())
    }

    pub fn close<S: System>(&mut self, client: Client) {
        if let Some(own) = self.0.get_mut(&client) {
            own.retain(|session| !session.is::<Session<S>>());
        }
    }

    pub fn drop_player(&mut self, id: MachineId) {
        self.0.remove(&Some(id));
    }
}

/// What all sessions share: one value of each type, made when it is first needed.
#[derive(Default)]
pub(super) struct SharedStates(BTreeMap<TypeId, Box<dyn Any + Send>>);

impl SharedStates {
    pub fn get<T: Default + Send + 'static>(&mut self) -> &mut T {
        let state = self
            .0
            .entry(TypeId::of::<T>())
            .or_insert_with(|| Box::new(T::default()));
        state
            .downcast_mut()
            .expect("each state is stored under its own type")
    }

    pub fn forget<T: 'static>(&mut self) {
        self.0.remove(&TypeId::of::<T>());
    }
}
