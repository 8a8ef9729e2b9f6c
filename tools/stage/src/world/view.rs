//! The part of an object or group that each machine has its own copy of.

use ff_sqf::Namespace;

use crate::{game::MachineId, handlers::Handlers, network::copy_variables};

#[derive(Clone, Default)]
pub struct View {
    /// This machine has heard of it, and finds it in lists and searches.
    pub known: bool,
    pub variables: Namespace,
    pub handlers: Handlers,
    /// By id. `None` once removed.
    pub actions: Vec<Option<crate::screen::Action>>,
    pub is_player: bool,
    pub damage: f32,
    pub dead: bool,
    pub hidden: bool,
    pub frozen: bool,
    pub invulnerable: bool,
    /// For a group: what it knows of others.
    pub knowledge: Vec<Knowledge>,
}

#[derive(Clone)]
pub struct Knowledge {
    pub target: super::Object,
    /// `knowsAbout`
    pub level: f32,
    /// When the group last learned of the target.
    pub since: f64,
}

pub struct Views {
    /// What a machine that joins later starts with.
    pub public: View,
    by_machine: Vec<View>,
}

impl Views {
    pub fn new(machines: usize) -> Self {
        Self {
            public: View::default(),
            by_machine: std::iter::repeat_with(View::default)
                .take(machines)
                .collect(),
        }
    }

    pub fn on(&self, machine: MachineId) -> &View {
        &self.by_machine[machine]
    }

    pub fn on_mut(&mut self, machine: MachineId) -> &mut View {
        &mut self.by_machine[machine]
    }

    /// Changes every copy at once, for what all machines know from the start.
    pub fn change_all(&mut self, change: impl Fn(&mut View)) {
        self.by_machine
            .iter_mut()
            .chain([&mut self.public])
            .for_each(change);
    }

    pub(super) fn admit_machine(&mut self) {
        let variables = Namespace::new();
        copy_variables(&self.public.variables, &variables);
        self.by_machine.push(View {
            variables,
            ..self.public.clone()
        });
    }
}
