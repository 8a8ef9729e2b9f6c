//! What units wear and carry, and what containers hold. All machines share one copy.

mod cargo;
mod item;
mod loadout;
mod looting;
mod stamina;
mod worn;

use std::rc::Rc;

use ff_sqf::{Value, array};
pub use item::{Item, Slot};

use crate::{
    game::Game,
    library::Library,
    world::{Object, Scope, class::Class},
};

const CONTAINERS: [Slot; 3] = [Slot::Uniform, Slot::Vest, Slot::Backpack];
const WEAPONS: [Slot; 4] = [
    Slot::Primary,
    Slot::Launcher,
    Slot::Handgun,
    Slot::Binocular,
];
/// In the order of a loadout's last element.
const LINKED: [Slot; 6] = [
    Slot::Map,
    Slot::Gps,
    Slot::Radio,
    Slot::Compass,
    Slot::Watch,
    Slot::NightVision,
];

#[derive(Default)]
pub struct Gear {
    worn: Vec<Piece>,
    selected: Option<Slot>,
    switching_until: f64,
    /// Where the primary weapon and the launcher went at death.
    holders: Vec<Object>,
}

/// One item, worn or stored.
#[derive(Clone)]
pub struct Piece {
    item: Rc<Item>,
    rounds: u32,
    /// A weapon's muzzle, pointer, optic, two magazines and bipod.
    fittings: Vec<Value>,
    /// What holds the cargo of a worn uniform, vest or backpack.
    container: Object,
}

impl Piece {
    fn new(item: Rc<Item>) -> Self {
        let fittings = match WEAPONS.contains(&item.slot) {
            true => vec![
                "".into(),
                "".into(),
                "".into(),
                array![],
                array![],
                "".into(),
            ],
            false => Vec::new(),
        };
        Self {
            rounds: item.rounds,
            item,
            fittings,
            container: Object::null(),
        }
    }

    fn is(&self, name: &str) -> bool {
        self.item.name.eq_ignore_ascii_case(name)
    }
}

/// Where a command that changes a unit's gear works.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Local,
    /// From another machine, it takes effect when the owner hears of it.
    Global,
}

pub fn register(library: &mut Library) {
    cargo::register(library);
    loadout::register(library);
    looting::register(library);
    stamina::register(library);
    worn::register(library);
    library.function(
        "rehearsal_fnc_handBackpack",
        |game, (from, to): (Object, Object)| hand_backpack(game, &from, &to),
    );
    library.script("cba_gear.sqf", include_str!("../../sqf/cba_gear.sqf"));
}

fn change(
    game: &mut Game,
    command: &str,
    reach: Reach,
    unit: &Object,
    act: impl Fn(&mut Game, &Object) + 'static,
) {
    let Some(owner) = game.entity(unit).map(|entity| entity.owner) else {
        return;
    };
    if reach == Reach::Global && owner != game.here {
        let unit = unit.clone();
        game.send(&[owner], move |game| act(game, &unit));
    } else if game.needs_local(command, unit) {
        act(game, unit);
    }
}

/// `None` for anything but a man. He gets his class's gear when it is first asked for.
fn gear<'a>(game: &'a mut Game, unit: &Object) -> Option<&'a mut Gear> {
    let entity = game.entity_mut(unit).filter(|entity| entity.is_man())?;
    if entity.gear.is_none() {
        entity.gear = Some(Gear::default());
        let config = entity.class.config.clone();
        for piece in loadout::of_config(game, &config) {
            put_on(game, unit, piece);
        }
    }
    game.entity_mut(unit)?.gear.as_mut()
}

fn worn(game: &mut Game, unit: &Object, slot: Slot) -> Option<Piece> {
    gear(game, unit)?
        .worn
        .iter()
        .find(|piece| piece.item.slot == slot)
        .cloned()
}

fn worn_name(game: &mut Game, unit: &Object, slot: Slot) -> String {
    worn(game, unit, slot).map_or_else(String::new, |piece| piece.item.name.clone())
}

fn container(game: &mut Game, unit: &Object, slot: Slot) -> Object {
    worn(game, unit, slot).map_or_else(Object::null, |piece| piece.container)
}

fn put_on(game: &mut Game, unit: &Object, mut piece: Piece) {
    if CONTAINERS.contains(&piece.item.slot) {
        let mut class = Class::clone(&Class::effect(&piece.item.container_class));
        class.config = game.configs.game.get("CfgVehicles").get(&class.name);
        piece.container = game.create(Rc::new(class), game.position(unit), Scope::Mission);
        game.set_property(&piece.container, "maxLoad", piece.item.capacity);
    }
    if let Some(gear) = gear(game, unit) {
        gear.worn.push(piece);
    }
}

/// Replaces what is in the piece's slot. A container is a new, empty object.
fn equip(game: &mut Game, unit: &Object, piece: Piece) {
    if gear(game, unit).is_some() {
        strip(game, unit, piece.item.slot);
        let item = piece.item.clone();
        put_on(game, unit, piece);
        slot_changed(game, unit, &item, true);
    }
}

fn strip(game: &mut Game, unit: &Object, slot: Slot) -> Option<Piece> {
    let worn = &mut gear(game, unit)?.worn;
    let piece = worn.remove(worn.iter().position(|piece| piece.item.slot == slot)?);
    game.delete(&piece.container);
    slot_changed(game, unit, &piece.item, false);
    Some(piece)
}

/// As when one unit drops its backpack and another picks it up: the container stays the same object.
fn hand_backpack(game: &mut Game, from: &Object, to: &Object) -> bool {
    let has_room = gear(game, to).is_some() && worn(game, to, Slot::Backpack).is_none();
    let Some(piece) = worn(game, from, Slot::Backpack).filter(|_| has_room) else {
        return false;
    };
    if let Some(gear) = gear(game, from) {
        gear.worn.retain(|piece| piece.item.slot != Slot::Backpack);
    }
    slot_changed(game, from, &piece.item, false);
    if let Some(gear) = gear(game, to) {
        gear.worn.push(piece.clone());
    }
    slot_changed(game, to, &piece.item, true);
    true
}

fn slot_changed(game: &mut Game, unit: &Object, item: &Item, is_assigned: bool) {
    if let Some(number) = item.slot.number() {
        game.raise(
            unit,
            "SlotItemChanged",
            array![unit, &item.name, number, is_assigned, ""],
        );
    }
}

/// Takes one stored item of this class from the unit, if it has any.
pub fn use_up(game: &mut Game, unit: &Object, class: &str) -> bool {
    cargo::take(game, unit, &CONTAINERS, &|piece| piece.is(class)).is_some()
}

/// At death, the primary weapon and the launcher fall into holders of their own.
pub fn drop_weapons(game: &mut Game, unit: &Object) {
    for slot in [Slot::Primary, Slot::Launcher] {
        let holder = strip(game, unit, slot).zip(game.class("WeaponHolderSimulated"));
        let holder = holder.map_or_else(Object::null, |(piece, class)| {
            let holder = game.create(class, game.position(unit), Scope::Global);
            cargo::store(game, &holder, piece);
            holder
        });
        if let Some(gear) = gear(game, unit) {
            gear.holders.push(holder);
        }
    }
}

impl Gear {
    /// The objects that are deleted with the unit.
    pub fn belongings(self) -> impl Iterator<Item = Object> {
        self.worn
            .into_iter()
            .map(|piece| piece.container)
            .chain(self.holders)
    }
}

pub use stamina::{State, frame};
