use ff_sqf::{Namespace, array};

use super::{Group, Object, Side, Views};
use crate::game::{Game, MachineId};

const CALL_SIGNS: [&str; 12] = [
    "Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet",
    "Kilo", "Lima",
];

pub struct GroupState {
    pub handle: Group,
    pub side: Side,
    pub name: String,
    pub owner: MachineId,
    /// The leader first.
    pub units: Vec<Object>,
    pub delete_when_empty: bool,
    pub views: Views,
    /// Values that a command stores only for another to read back.
    pub properties: Namespace,
}

impl GroupState {
    pub fn rename(&mut self, name: String) {
        let letter = match self.side {
            Side::East => 'O',
            Side::West => 'B',
            Side::Independent => 'R',
            Side::Civilian => 'C',
            _ => 'L',
        };
        self.handle.set_text(format!("{letter} {name}"));
        self.name = name;
    }
}

impl Game {
    /// `None` for a null group.
    pub fn group(&self, group: &Group) -> Option<&GroupState> {
        self.world.groups.get(group.id() as usize)?.as_ref()
    }

    pub fn group_mut(&mut self, group: &Group) -> Option<&mut GroupState> {
        self.world.groups.get_mut(group.id() as usize)?.as_mut()
    }

    pub fn groups(&self) -> impl Iterator<Item = &GroupState> {
        self.world.groups.iter().flatten()
    }

    /// `group object`: for a vehicle, that of its first crew member.
    pub fn group_of(&self, object: &Object) -> Group {
        let Some(entity) = self.entity(object) else {
            return Group::null();
        };
        match &entity.group {
            Some(group) => group.clone(),
            None => self
                .crew(object)
                .first()
                .map_or_else(Group::null, |unit| self.group_of(unit)),
        }
    }

    pub fn leader(&self, group: &Group) -> Object {
        let units = self.group(group).map_or(&[][..], |group| &group.units);
        units
            .iter()
            .find(|unit| self.is_alive(unit))
            .or(units.first())
            .cloned()
            .unwrap_or_else(Object::null)
    }

    pub fn create_group(&mut self, side: Side) -> Group {
        let number = self.groups().filter(|group| group.side == side).count();
        let handle = Group::new(self.world.groups.len() as u32, "");
        let mut group = GroupState {
            handle: handle.clone(),
            side,
            name: String::new(),
            owner: self.here,
            units: Vec::new(),
            delete_when_empty: false,
            views: Views::new(self.machines.len()),
            properties: Namespace::new(),
        };
        group.rename(format!(
            "{} {}-{}",
            CALL_SIGNS[number / 24 % 12],
            number / 6 % 4 + 1,
            number % 6 + 1
        ));
        self.world.groups.push(Some(group));
        handle
    }

    pub fn delete_group(&mut self, group: &Group) {
        if !group.is_null() {
            self.world.groups[group.id() as usize] = None;
            group.set_null();
        }
    }

    /// Puts a unit in a group without changing its side.
    pub fn enlist(&mut self, unit: &Object, group: &Group) {
        if unit.is_null() || self.group_of(unit) == *group {
            return;
        }
        self.leave_group(unit);
        let Some(state) = self.group_mut(group) else {
            return;
        };
        state.units.push(unit.clone());
        let text = format!("{group}:{}", state.units.len(), group = group.0);
        let Some(entity) = self.entity_mut(unit) else {
            return;
        };
        entity.group = Some(group.clone());
        if entity.variable_name.is_empty() {
            unit.set_text(text);
        }
    }

    /// Puts `new` where `old` stood in its group, which `old` leaves.
    pub fn take_place_in_group(&mut self, old: &Object, new: &Object) {
        let group = self.group_of(old);
        self.enlist(new, &group);
        if let Some(units) = self.group_mut(&group).map(|group| &mut group.units)
            && let Some(place) = units.iter().position(|unit| unit == old)
        {
            let last = units.len() - 1;
            units.swap(place, last);
        }
        self.leave_group(old);
    }

    pub fn leave_group(&mut self, unit: &Object) {
        let Some(group) = self.entity_mut(unit).and_then(|entity| entity.group.take()) else {
            return;
        };
        let Some(state) = self.group_mut(&group) else {
            return;
        };
        state.units.retain(|member| member != unit);
        if state.units.is_empty() && state.delete_when_empty {
            self.delete_group(&group);
        }
    }

    /// Those in a vehicle, driver first.
    pub fn crew(&self, vehicle: &Object) -> Vec<Object> {
        if self
            .entity(vehicle)
            .is_none_or(|entity| entity.class.kind != super::class::Kind::Vehicle)
        {
            return Vec::new();
        }
        let seated = self
            .all_entities()
            .filter_map(|entity| Some((entity.seat.as_ref()?, &entity.handle)));
        let mut crew: Vec<_> = seated
            .filter(|(seat, _)| seat.vehicle == *vehicle)
            .collect();
        crew.sort_by_key(|(seat, _)| seat.role);
        crew.into_iter().map(|(_, unit)| unit.clone()).collect()
    }

    /// `vehicle unit`
    pub fn vehicle(&self, unit: &Object) -> Object {
        self.entity(unit)
            .and_then(|entity| entity.seat.as_ref())
            .map_or(unit, |seat| &seat.vehicle)
            .clone()
    }

    pub fn leave_vehicle(&mut self, unit: &Object) {
        if let Some(seat) = self.entity(unit).and_then(|entity| entity.seat.clone()) {
            self.release(unit);
            self.raise_seat_change("GetOut", unit, &seat);
        }
    }

    /// Raises `GetIn` or `GetOut` on the vehicle, and the matching `…Man` on the unit.
    pub fn raise_seat_change(&mut self, event: &'static str, unit: &Object, seat: &super::Seat) {
        let (unit, super::Seat { vehicle, role }) = (unit.clone(), seat.clone());
        self.everywhere(move |game| {
            game.raise(
                &vehicle,
                event,
                array![&vehicle, role.name(), &unit, role.turret()],
            );
            game.raise(
                &unit,
                &format!("{event}Man"),
                array![&unit, role.name(), &vehicle, role.turret()],
            );
        });
    }
}
