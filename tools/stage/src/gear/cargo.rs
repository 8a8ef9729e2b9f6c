//! What is stored: in a unit's uniform, vest and backpack, and in boxes and vehicles.

use ff_sqf::{HashMap, Value, array};
use indexmap::IndexMap;

use super::{CONTAINERS, Piece, Reach, Slot, WEAPONS, change, container, gear};
use crate::{
    game::Game,
    library::Library,
    world::{Object, arguments::Either},
};

const MOST_AT_ONCE: usize = 10_000;
/// `maxSoldierLoad`
const SOLDIER_LOAD: f32 = 1000.0;

type Filter = fn(&Piece) -> bool;
const ANY: Filter = |_| true;
const MAGAZINE: Filter = |piece| piece.item.slot == Slot::Magazine;
const NO_MAGAZINE: Filter = |piece| !MAGAZINE(piece);
const WEAPON: Filter = |piece| WEAPONS.contains(&piece.item.slot);
const BACKPACK: Filter = |piece| piece.item.slot == Slot::Backpack;
const ITEM: Filter = |piece| !(MAGAZINE(piece) || WEAPON(piece) || BACKPACK(piece));

/// A class, or a class and a number.
type Counted = Either<String, (String, usize, Option<bool>)>;

pub fn register(library: &mut Library) {
    for (name, filter) in [
        ("items", NO_MAGAZINE),
        ("magazines", MAGAZINE),
        ("itemsWithMagazines", ANY),
    ] {
        library.unary(name, move |game: &mut Game, unit: Object| {
            names(&carried(game, &unit, &CONTAINERS), filter)
        });
    }
    library.unary("uniqueUnitItems", |game: &mut Game, unit: Object| {
        let mut pieces = carried(game, &unit, &CONTAINERS);
        pieces.extend(
            gear(game, &unit)
                .into_iter()
                .flat_map(|gear| gear.worn.clone()),
        );
        HashMap::from_pairs(counts(&pieces, ANY))
    });
    library.unary("magazinesAmmo", |game: &mut Game, unit: Object| {
        let magazines = carried(game, &unit, &CONTAINERS)
            .into_iter()
            .filter(MAGAZINE);
        magazines
            .map(|piece| array![&piece.item.name, piece.rounds])
            .collect::<Value>()
    });
    for (word, slots) in [
        ("", &CONTAINERS[..]),
        ("Uniform", &[Slot::Uniform]),
        ("Vest", &[Slot::Vest]),
        ("Backpack", &[Slot::Backpack]),
    ] {
        let [add, remove, can_add] = match word {
            "" => ["addItem", "removeItem", "canAdd"].map(str::to_owned),
            _ => {
                ["addItemTo", "removeItemFrom", "canAddItemTo"].map(|verb| format!("{verb}{word}"))
            }
        };
        library.binary(&add, move |game: &mut Game, unit: Object, class: String| {
            add_to_unit(game, &unit, slots, (&class, Slot::Misc), 1, None)
        });
        library.binary(
            &remove,
            move |game: &mut Game, unit: Object, class: String| {
                change(
                    game,
                    "removeItem",
                    Reach::Global,
                    &unit,
                    move |game, unit| {
                        take(game, unit, slots, &|piece| piece.is(&class));
                    },
                )
            },
        );
        library.binary(
            &can_add,
            move |game: &mut Game, object: Object, wanted: Counted| {
                let (class, count) = match wanted {
                    Either::Left(class) => (class, 1),
                    Either::Right((class, count, _)) => (class, count),
                };
                let mass = game.item(&class, Slot::Misc)?.mass.max(f32::EPSILON);
                let holders = holders(game, &object, slots);
                let places: f32 = holders
                    .iter()
                    .map(|holder| (room(game, holder) / mass).floor().max(0.0))
                    .sum();
                Ok(places >= count as f32)
            },
        );
        if !word.is_empty() {
            library.unary(
                &format!("{}Items", word.to_lowercase()),
                move |game: &mut Game, unit: Object| names(&carried(game, &unit, slots), ANY),
            );
            library.unary(
                &format!("load{word}"),
                move |game: &mut Game, unit: Object| {
                    let holder = container(game, &unit, slots[0]);
                    share(game, &holder)
                },
            );
        }
    }
    library.binary(
        "addMagazine",
        |game: &mut Game, unit: Object, magazine: Either<String, (String, u32)>| {
            let (class, rounds) = match magazine {
                Either::Left(class) => (class, None),
                Either::Right((class, rounds)) => (class, Some(rounds)),
            };
            add_to_unit(
                game,
                &unit,
                &CONTAINERS,
                (&class, Slot::Magazine),
                1,
                rounds,
            )
        },
    );
    library.binary(
        "addMagazines",
        |game: &mut Game, unit: Object, (class, count): (String, usize)| {
            add_to_unit(
                game,
                &unit,
                &CONTAINERS,
                (&class, Slot::Magazine),
                count,
                None,
            )
        },
    );
    for (name, reach, is_every) in [
        ("removeItems", Reach::Global, true),
        ("removeMagazine", Reach::Local, false),
        ("removeMagazineGlobal", Reach::Global, false),
        ("removeMagazines", Reach::Local, true),
    ] {
        library.binary(name, move |game: &mut Game, unit: Object, class: String| {
            change(game, name, reach, &unit, move |game, unit| {
                while take(game, unit, &CONTAINERS, &|piece| piece.is(&class)).is_some() && is_every
                {
                }
            })
        });
    }
    for (name, filter) in [
        ("removeAllItems", NO_MAGAZINE),
        ("removeAllItemsWithMagazines", ANY),
    ] {
        library.unary(name, move |game: &mut Game, unit: Object| {
            change(game, name, Reach::Local, &unit, move |game, unit| {
                remove_all(game, unit, filter)
            })
        });
    }
    library.unary("loadAbs", |game: &mut Game, object: Object| {
        mass(game, &object)
    });
    library.unary("load", |game: &mut Game, object: Object| {
        share(game, &object)
    });
    library.unary("maxLoad", |game: &mut Game, object: Object| {
        capacity(game, &object)
    });
    register_boxes(library);
}

fn register_boxes(library: &mut Library) {
    for (word, filter, slot) in [
        ("Item", ITEM, Slot::Misc),
        ("Magazine", MAGAZINE, Slot::Magazine),
        ("Weapon", WEAPON, Slot::Primary),
        ("Backpack", BACKPACK, Slot::Backpack),
    ] {
        library.unary(
            &format!("{}Cargo", word.to_lowercase()),
            move |game: &mut Game, holder: Object| names(stored(game, &holder), filter),
        );
        library.unary(
            &format!("get{word}Cargo"),
            move |game: &mut Game, holder: Object| {
                counts(stored(game, &holder), filter)
                    .into_iter()
                    .unzip::<_, _, Vec<_>, Vec<_>>()
            },
        );
        for suffix in ["", "Global"] {
            library.binary(
                &format!("add{word}Cargo{suffix}"),
                move |game: &mut Game, holder: Object, (class, count): (String, i32)| {
                    let piece = Piece::new(game.item(&class, slot)?);
                    for _ in 0..limited(count.unsigned_abs() as usize)? {
                        if count > 0 {
                            store(game, &holder, piece.clone());
                        } else {
                            take(game, &holder, &[], &|piece| piece.is(&class));
                        }
                    }
                    Ok(())
                },
            );
            library.unary(
                &format!("clear{word}Cargo{suffix}"),
                move |game: &mut Game, holder: Object| {
                    game.entity_mut(&holder)
                        .into_iter()
                        .for_each(|entity| entity.cargo.retain(|piece| !filter(piece)))
                },
            );
        }
    }
}

pub fn limited(count: usize) -> Result<usize, String> {
    match count {
        ..=MOST_AT_ONCE => Ok(count),
        _ => Err(format!(
            "the stage moves at most {MOST_AT_ONCE} items at once"
        )),
    }
}

fn add_to_unit(
    game: &mut Game,
    unit: &Object,
    slots: &'static [Slot],
    (class, expected): (&str, Slot),
    count: usize,
    rounds: Option<u32>,
) -> Result<(), String> {
    let (mut piece, count) = (Piece::new(game.item(class, expected)?), limited(count)?);
    piece.rounds = piece.rounds.min(rounds.unwrap_or(u32::MAX));
    change(game, "addItem", Reach::Global, unit, move |game, unit| {
        if !(0..count).all(|_| stow(game, unit, slots, piece.clone())) {
            game.note(format!(
                "{} has no room for \"{}\", so it is lost",
                game.label(unit),
                piece.item.name
            ));
        }
    });
    Ok(())
}

/// A man's containers, or else the object itself.
fn holders(game: &mut Game, object: &Object, slots: &[Slot]) -> Vec<Object> {
    match gear(game, object) {
        Some(_) => slots
            .iter()
            .map(|slot| container(game, object, *slot))
            .filter(|holder| !holder.is_null())
            .collect(),
        None => vec![object.clone()],
    }
}

pub fn stored<'a>(game: &'a Game, holder: &Object) -> &'a [Piece] {
    game.entity(holder).map_or(&[], |entity| &entity.cargo)
}

pub fn carried(game: &mut Game, object: &Object, slots: &[Slot]) -> Vec<Piece> {
    holders(game, object, slots)
        .iter()
        .flat_map(|holder| stored(game, holder).to_vec())
        .collect()
}

/// Whether it fits or not, as the cargo commands do.
pub fn store(game: &mut Game, holder: &Object, piece: Piece) {
    if let Some(entity) = game.entity_mut(holder) {
        entity.cargo.push(piece);
    }
}

/// Puts it in the first container with room, if there is one.
pub fn stow(game: &mut Game, object: &Object, slots: &[Slot], piece: Piece) -> bool {
    let holder = holders(game, object, slots)
        .into_iter()
        .find(|holder| room(game, holder) >= piece.item.mass);
    holder.map(|holder| store(game, &holder, piece)).is_some()
}

pub fn take(
    game: &mut Game,
    object: &Object,
    slots: &[Slot],
    is_wanted: &dyn Fn(&Piece) -> bool,
) -> Option<Piece> {
    holders(game, object, slots).iter().find_map(|holder| {
        let cargo = &mut game.entity_mut(holder)?.cargo;
        Some(cargo.remove(cargo.iter().position(is_wanted)?))
    })
}

pub fn remove_all(game: &mut Game, unit: &Object, filter: Filter) {
    while take(game, unit, &CONTAINERS, &filter).is_some() {}
}

fn mass(game: &mut Game, object: &Object) -> f32 {
    let worn: f32 = gear(game, object).map_or(0.0, |gear| {
        gear.worn.iter().map(|piece| piece.item.mass).sum()
    });
    carried(game, object, &CONTAINERS)
        .iter()
        .fold(worn, |sum, piece| sum + piece.item.mass)
}

fn capacity(game: &Game, object: &Object) -> f32 {
    game.property(object, "maxLoad")
        .unwrap_or_else(|| match game.entity(object) {
            Some(entity) if entity.is_man() => SOLDIER_LOAD,
            Some(entity) => entity.class.config.get("maximumLoad").number(),
            None => 0.0,
        })
}

fn room(game: &mut Game, holder: &Object) -> f32 {
    capacity(game, holder) - mass(game, holder)
}

fn share(game: &mut Game, object: &Object) -> f32 {
    let capacity = capacity(game, object);
    if capacity > 0.0 {
        mass(game, object) / capacity
    } else {
        0.0
    }
}

fn names(pieces: &[Piece], filter: Filter) -> Vec<String> {
    pieces
        .iter()
        .filter(|piece| filter(piece))
        .map(|piece| piece.item.name.clone())
        .collect()
}

fn counts(pieces: &[Piece], filter: Filter) -> IndexMap<String, usize> {
    let mut counts = IndexMap::new();
    for name in names(pieces, filter) {
        *counts.entry(name).or_default() += 1;
    }
    counts
}
