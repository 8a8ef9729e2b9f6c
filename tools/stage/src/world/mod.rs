//! What all machines share: objects, groups and the ground.

pub mod arguments;
pub mod class;
mod entity;
pub mod geometry;
mod group;
pub mod ramp;
mod side;
pub mod terrain;
mod view;

use std::rc::Rc;

pub use entity::{Attachment, Entity, Role, Scope, Seat};
pub use group::GroupState;
use rustc_hash::{FxHashMap, FxHashSet};
pub use side::Side;
pub use view::{Knowledge, View, Views};

ff_sqf::handle_type!(pub Object, "OBJECT", "<NULL-object>");
ff_sqf::handle_type!(pub Group, "GROUP", "<NULL-group>");

#[derive(Default)]
pub struct World {
    /// By the id of the handle. `None` once deleted.
    entities: Vec<Option<Box<Entity>>>,
    /// The ids of those that exist, oldest first.
    existing: Vec<usize>,
    /// To be deleted when the next frame starts.
    doomed: Vec<Object>,
    /// By the id of the handle. `None` once deleted.
    groups: Vec<Option<GroupState>>,
    /// By lower-case name.
    classes: FxHashMap<String, Rc<class::Class>>,
    /// By lower-case name.
    pub items: FxHashMap<String, Rc<crate::gear::Item>>,
    pub terrain: terrain::Terrain,
    pub journeys: crate::movement::Journeys,
    pub projectiles: crate::munitions::Projectiles,
    pub wbk: crate::wbk::Loops,
    /// Each curator logic, and the unit that is assigned to it.
    pub curators: Vec<(Object, Object)>,
    /// What `setFriend` has changed.
    pub friendships: FxHashMap<(Side, Side), f32>,
    /// A note is given once a run.
    pub notes_given: FxHashSet<String>,
}

impl World {
    /// Gives a new machine its copy of everything public.
    pub fn admit_machine(&mut self) {
        self.entities
            .iter_mut()
            .flatten()
            .for_each(|entity| entity.views.admit_machine());
        self.groups
            .iter_mut()
            .flatten()
            .for_each(|group| group.views.admit_machine());
    }
}
