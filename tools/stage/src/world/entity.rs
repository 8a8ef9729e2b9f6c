//! Objects: making, finding, placing and deleting them.

use std::rc::Rc;

use ff_sqf::{Namespace, array};

use super::{
    Group, Object, Side, View, Views,
    class::{Class, Kind},
    geometry::Vec3,
};
use crate::{
    game::{Game, MachineId},
    gear::{Gear, Piece},
    lifecycle,
    network::client_id,
};

/// Which machines have an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// This one at once, and the others after the latency.
    Global,
    /// Only this one.
    Local,
    /// All of them, from the start.
    Mission,
}

pub struct Entity {
    pub handle: Object,
    pub class: Rc<Class>,
    pub scope: Scope,
    pub creator: MachineId,
    pub owner: MachineId,
    pub views: Views,
    /// ASL. Read it with [`Game::position`], which follows seats and attachments.
    pub position: Vec3,
    /// A compass heading; for an attached object, relative to what carries it.
    pub direction: f32,
    pub attachment: Option<Attachment>,
    pub seat: Option<Seat>,
    pub group: Option<Group>,
    pub side: Side,
    /// Whose life this is or was.
    pub player: Option<usize>,
    pub name: String,
    pub variable_name: String,
    pub gear: Option<Gear>,
    pub cargo: Vec<Piece>,
    pub is_agent: bool,
    pub is_captive: bool,
    pub is_unconscious: bool,
    /// `disableAI` has taken away its movement.
    pub is_ai_held: bool,
    /// Set for an object of the map itself: what `nearestTerrainObjects` calls it.
    pub map_type: Option<String>,
    /// Values that a command stores only for another to read back.
    pub properties: Namespace,
}

#[derive(Clone)]
pub struct Attachment {
    pub to: Object,
    pub offset: Vec3,
}

#[derive(Clone)]
pub struct Seat {
    pub vehicle: Object,
    pub role: Role,
}

/// In the order of `crew`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Driver,
    Gunner,
    Commander,
    Cargo(usize),
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Driver => "driver",
            Self::Gunner => "gunner",
            Self::Commander => "commander",
            Self::Cargo(_) => "cargo",
        }
    }

    /// The turret path.
    pub fn turret(self) -> Vec<i32> {
        match self {
            Self::Gunner => vec![0],
            Self::Commander => vec![0, 0],
            Self::Driver | Self::Cargo(_) => Vec::new(),
        }
    }
}

impl Entity {
    pub fn net_id(&self) -> String {
        match self.scope {
            Scope::Local => "0:0".to_owned(),
            _ => format!("{}:{}", client_id(self.creator), self.handle.id()),
        }
    }

    pub fn is_man(&self) -> bool {
        self.class.kind == Kind::Man
    }
}

impl Game {
    /// `None` for a null object.
    pub fn entity(&self, object: &Object) -> Option<&Entity> {
        self.world.entities.get(object.id() as usize)?.as_deref()
    }

    pub fn entity_mut(&mut self, object: &Object) -> Option<&mut Entity> {
        self.world
            .entities
            .get_mut(object.id() as usize)?
            .as_deref_mut()
    }

    /// This machine's copy of an object's state.
    pub fn view(&self, object: &Object) -> Option<&View> {
        Some(self.entity(object)?.views.on(self.here))
    }

    pub fn view_mut(&mut self, object: &Object) -> Option<&mut View> {
        let here = self.here;
        Some(self.entity_mut(object)?.views.on_mut(here))
    }

    /// Changes an object's state here, on the other machines after the latency, and for late joiners.
    pub fn change_everywhere(&mut self, object: &Object, change: impl Fn(&mut View) + 'static) {
        let Some(entity) = self.entity_mut(object) else {
            return;
        };
        change(&mut entity.views.public);
        let object = object.clone();
        self.everywhere(move |game| game.view_mut(&object).into_iter().for_each(&change));
    }

    /// Every object on any machine, oldest first.
    pub fn all_entities(&self) -> impl Iterator<Item = &Entity> {
        self.world
            .existing
            .iter()
            .filter_map(|id| self.world.entities[*id].as_deref())
    }

    /// The objects that this machine has heard of, oldest first.
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.all_entities()
            .filter(|entity| entity.views.on(self.here).known)
    }

    /// Those of [`Self::entities`] that pass a test.
    pub fn objects_where(&self, test: impl Fn(&Entity, &View) -> bool) -> Vec<Object> {
        let passing = self
            .entities()
            .filter(|entity| test(entity, entity.views.on(self.here)));
        passing.map(|entity| entity.handle.clone()).collect()
    }

    pub fn is_local(&self, object: &Object) -> bool {
        self.entity(object)
            .is_some_and(|entity| entity.owner == self.here)
    }

    pub fn is_alive(&self, object: &Object) -> bool {
        self.view(object).is_some_and(|view| !view.dead)
    }

    /// What the timeline calls an object.
    pub fn label(&self, object: &Object) -> String {
        match self.entity(object) {
            None => "objNull".to_owned(),
            Some(Entity {
                player: Some(number),
                ..
            }) => format!("player{number}"),
            Some(entity) if !entity.variable_name.is_empty() => entity.variable_name.clone(),
            Some(entity) => format!("{} #{}", entity.class.name, object.id()),
        }
    }

    /// Makes an object at a position ASL, owned by this machine.
    pub fn create(&mut self, class: Rc<Class>, position: Vec3, scope: Scope) -> Object {
        let object = self.prepare(class, position, scope);
        self.announce(&object);
        object
    }

    /// The first half of [`Self::create`]: no machine knows the object until [`Self::announce`].
    pub fn prepare(&mut self, class: Rc<Class>, position: Vec3, scope: Scope) -> Object {
        let id = self.world.entities.len();
        let shape = if class.model.is_empty() {
            &class.name
        } else {
            class.model_file()
        };
        let handle = Object::new(id as u32, format!("{id}: {shape}"));
        self.world.existing.push(id);
        self.world.entities.push(Some(Box::new(Entity {
            handle: handle.clone(),
            side: class.side(),
            class,
            scope,
            creator: self.here,
            owner: self.here,
            views: Views::new(self.machines.len()),
            position,
            direction: 0.0,
            attachment: None,
            seat: None,
            group: None,
            player: None,
            name: String::new(),
            variable_name: String::new(),
            gear: None,
            cargo: Vec::new(),
            is_agent: false,
            is_captive: false,
            is_unconscious: false,
            is_ai_held: false,
            map_type: None,
            properties: Namespace::new(),
        })));
        handle
    }

    pub fn announce(&mut self, object: &Object) {
        lifecycle::created(self, object);
        let Some(entity) = self.entity_mut(object) else {
            return;
        };
        let is_effect = entity.class.kind == Kind::Effect;
        let announced = object.clone();
        let appear = move |game: &mut Game| {
            let Some(view) = game.view_mut(&announced) else {
                return;
            };
            view.known = true;
            if !is_effect {
                lifecycle::appeared(game, &announced);
            }
        };
        match entity.scope {
            Scope::Mission => entity.views.change_all(|view| view.known = true),
            Scope::Local => appear(self),
            Scope::Global => {
                entity.views.public.known = true;
                self.everywhere(appear);
            }
        }
    }

    /// What an object sits in or is attached to, and where on it.
    pub fn carrier(&self, object: &Object) -> Option<(&Object, Vec3)> {
        let entity = self.entity(object)?;
        match (&entity.seat, &entity.attachment) {
            (Some(seat), _) => Some((&seat.vehicle, Vec3::ZERO)),
            (_, Some(attachment)) => Some((&attachment.to, attachment.offset)),
            _ => None,
        }
    }

    /// Whether `object` is `other`, or is carried by it however indirectly.
    pub fn rests_on(&self, object: &Object, other: &Object) -> bool {
        object == other
            || self
                .carrier(object)
                .is_some_and(|(carrier, _)| self.rests_on(carrier, other))
    }

    /// ASL; zero for a null object.
    pub fn position(&self, object: &Object) -> Vec3 {
        self.entity(object)
            .map_or(Vec3::ZERO, |entity| self.position_of(entity))
    }

    pub fn position_of(&self, entity: &Entity) -> Vec3 {
        if entity.seat.is_none() && entity.attachment.is_none() {
            return entity.position;
        }
        self.carrier(&entity.handle)
            .map_or(entity.position, |(carrier, offset)| {
                self.model_to_world(carrier, offset)
            })
    }

    pub fn direction(&self, object: &Object) -> f32 {
        let Some(entity) = self.entity(object) else {
            return 0.0;
        };
        let carried = self
            .carrier(object)
            .map_or(0.0, |(carrier, _)| self.direction(carrier));
        (entity.direction + carried).rem_euclid(360.0)
    }

    /// The position ASL of a point given as right, forward and up from an object.
    pub fn model_to_world(&self, object: &Object, offset: Vec3) -> Vec3 {
        self.position(object) + offset.turned(self.direction(object))
    }

    /// Moves an object to a position ASL. A unit leaves its vehicle.
    pub fn place(&mut self, object: &Object, position: Vec3) {
        self.leave_vehicle(object);
        if let Some(entity) = self.entity_mut(object) {
            entity.position = position;
        }
    }

    /// Frees an object from its seat or attachment, where it is.
    pub fn release(&mut self, object: &Object) {
        let (position, direction) = (self.position(object), self.direction(object));
        if let Some(entity) = self.entity_mut(object) {
            (
                entity.position,
                entity.direction,
                entity.seat,
                entity.attachment,
            ) = (position, direction, None, None);
        }
    }

    /// Hands an object to another machine, and tells both.
    pub fn set_owner(&mut self, object: &Object, owner: MachineId) {
        let Some(entity) = self
            .entity_mut(object)
            .filter(|entity| entity.owner != owner)
        else {
            return;
        };
        let before = std::mem::replace(&mut entity.owner, owner);
        let object = object.clone();
        self.send(&[before, owner], move |game| {
            game.raise(&object, "Local", array![&object, game.here == owner])
        });
    }

    /// The object becomes null when the next frame starts. A unit leaves its group at once.
    pub fn delete(&mut self, object: &Object) {
        if !object.is_null() && !self.world.doomed.contains(object) {
            self.leave_group(object);
            self.world.doomed.push(object.clone());
        }
    }

    pub fn delete_doomed(&mut self) {
        for object in self.world.doomed.clone() {
            for machine in self.connected() {
                if self
                    .entity(&object)
                    .is_some_and(|entity| entity.views.on(machine).known)
                {
                    self.on(machine, |game| lifecycle::deleting(game, &object));
                }
            }
            let is_carried = |entity: &&Entity| {
                self.carrier(&entity.handle)
                    .is_some_and(|(carrier, _)| *carrier == object)
            };
            let carried: Vec<_> = self
                .all_entities()
                .filter(is_carried)
                .map(|entity| entity.handle.clone())
                .collect();
            carried.iter().for_each(|passenger| self.release(passenger));
            self.leave_group(&object);
            let gear = self
                .entity_mut(&object)
                .and_then(|entity| entity.gear.take());
            gear.into_iter()
                .flat_map(Gear::belongings)
                .for_each(|belonging| self.delete(&belonging));
            let id = object.id() as usize;
            self.world.doomed.retain(|doomed| *doomed != object);
            self.world.existing.retain(|existing| *existing != id);
            self.world.entities[id] = None;
            object.set_null();
        }
    }
}
