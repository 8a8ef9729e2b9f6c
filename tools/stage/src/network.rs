//! Messages between machines. A message is a closure that runs where it arrives.

use std::{collections::VecDeque, rc::Rc};

use ff_sqf::{Error, ErrorKind, Host, Namespace, Value};
use indexmap::IndexMap;

use crate::{
    cba::events::QueuedEvent,
    commands::{markers::Markers, remote::QueuedCall},
    game::{FRAMES_PER_SECOND, Game, MachineId, SERVER},
};

/// On their way to one machine. Only code that sends without end gets there.
const MOST_MESSAGES: usize = 50_000;

pub type Message = Rc<dyn Fn(&mut Game)>;

/// What a machine has yet to receive, with the frame of arrival, earliest first.
#[derive(Default)]
pub struct Inbox(VecDeque<(u64, Message)>);

/// Trouble on one machine's connection, each kind until some frame.
#[derive(Default)]
pub struct Line {
    /// Nothing gets through, in either direction, and nothing is lost.
    pub held_until: u64,
    /// Remote calls arrive twice.
    pub repeats_until: u64,
}

/// What the server keeps for those who join later.
#[derive(Default)]
pub struct Network {
    pub public_variables: Namespace,
    pub markers: Markers,
    pub queued_calls: IndexMap<String, QueuedCall>,
    /// CBA's events, by their id in lower case.
    pub queued_events: IndexMap<String, QueuedEvent>,
    next_queue_id: u32,
}

impl Network {
    pub fn new_queue_id(&mut self) -> u32 {
        self.next_queue_id += 1;
        self.next_queue_id
    }
}

/// `clientOwner` of a machine.
pub fn client_id(machine: MachineId) -> i32 {
    machine as i32 + 2
}

/// The whole frames that it takes for some seconds to pass.
pub fn frames(seconds: f64) -> u64 {
    (seconds * FRAMES_PER_SECOND as f64 - 1e-4).ceil() as u64
}

impl Game {
    /// The frames that a message takes between a client and the server.
    pub fn latency_frames(&self) -> u64 {
        frames(self.options.latency.as_secs_f64()).max(1)
    }

    fn post(&mut self, to: MachineId, delay: u64, message: Message) {
        if self.machines[to].inbox.0.len() >= MOST_MESSAGES {
            let text = format!(
                "more than {MOST_MESSAGES} messages are on their way to one machine; are they sent without end?"
            );
            let error = Error::new(text, self.runtime().caller()).of_kind(ErrorKind::Runaway);
            return self.report(error);
        }
        let due = self.frame.saturating_add(delay);
        let machine = &mut self.machines[to];
        if !machine.has_left {
            let place = machine
                .inbox
                .0
                .partition_point(|(earlier, _)| *earlier <= due);
            machine.inbox.0.insert(place, (due, message));
        }
    }

    /// Runs `message` on each target after the latency, and on this machine in its next frame.
    pub fn send(&mut self, targets: &[MachineId], message: impl Fn(&mut Game) + 'static) {
        let message: Message = Rc::new(message);
        let hop = self.latency_frames();
        for &target in targets {
            let held = [self.here, target].map(|end| self.machines[end].line.held_until);
            let wait = held[0].max(held[1]).saturating_sub(self.frame);
            let delay = match (self.here, target) {
                (from, to) if from == to => 1,
                (SERVER, _) | (_, SERVER) => wait.saturating_add(hop),
                _ => wait.saturating_add(2 * hop),
            };
            self.post(target, delay, message.clone());
        }
    }

    /// Every connected machine but this one.
    pub fn others(&self) -> Vec<MachineId> {
        let mut others = self.connected();
        others.retain(|machine| *machine != self.here);
        others
    }

    /// Runs `message` here and now, and on every other machine after the latency.
    pub fn everywhere(&mut self, message: impl Fn(&mut Game) + 'static) {
        let message = Rc::new(message);
        let sent = message.clone();
        self.send(&self.others(), move |game| sent(game));
        message(self);
    }

    /// Runs `action` on this machine after some seconds, and no sooner than the next frame.
    pub fn after(&mut self, seconds: f64, action: impl Fn(&mut Game) + 'static) {
        self.post(self.here, frames(seconds).max(1), Rc::new(action));
    }

    /// Sends a script's value, and counts it. Each target gets a copy of the value as it is now.
    pub fn send_value(
        &mut self,
        targets: &[MachineId],
        name: &str,
        value: &Value,
        receive: impl Fn(&mut Game, Value) + 'static,
    ) -> Result<(), String> {
        let value = value.deep_copy()?;
        if targets.iter().any(|target| *target != self.here) {
            self.count_message(name.len() + wire_size(&value));
        }
        self.send(targets, move |game| receive(game, copy(&value)));
        Ok(())
    }

    pub fn count_message(&mut self, bytes: usize) {
        let counters = &mut self.machine_mut().counters;
        counters.messages_sent += 1;
        counters.bytes_sent += bytes as u64;
    }

    /// Runs what has arrived at this machine.
    pub fn receive(&mut self) {
        while self.machines[self.here]
            .inbox
            .0
            .front()
            .is_some_and(|(due, _)| *due <= self.frame)
        {
            if let Some((_, message)) = self.machine_mut().inbox.0.pop_front() {
                message(self);
            }
        }
    }

    /// The machines that a client id means: 0 is all, and a negative one all but that machine.
    pub fn machines_with_id(&self, id: i32) -> Vec<MachineId> {
        let mut machines = self.connected();
        machines.retain(|machine| id_includes(id, *machine));
        machines
    }
}

pub fn id_includes(id: i32, machine: MachineId) -> bool {
    id == 0 || id == client_id(machine) || (id < 0 && id != -client_id(machine))
}

/// A copy of a value. One too large to copy has been refused before it got here, or is shared.
pub fn copy(value: &Value) -> Value {
    value.deep_copy().unwrap_or_else(|_| value.clone())
}

/// Copies variables, with their arrays and HashMaps.
pub fn copy_variables(from: &Namespace, to: &Namespace) {
    for (name, value) in from.entries() {
        // A final variable keeps its value, as it does against any broadcast.
        to.set(name, copy(&value)).ok();
    }
}

/// A guess at the bytes that a value takes: one for each type, and then the content.
fn wire_size(value: &Value) -> usize {
    1 + match value {
        Value::Nil => 0,
        Value::Bool(_) => 1,
        Value::Number(_) => 4,
        Value::String(text) => text.len() + 1,
        Value::Code(code) => code.source().len() + 1,
        Value::Array(array) => 4 + array.items().iter().map(wire_size).sum::<usize>(),
        Value::HashMap(map) => {
            4 + map
                .entries()
                .iter()
                .map(|(key, value)| wire_size(key) + wire_size(value))
                .sum::<usize>()
        }
        _ => 8,
    }
}
