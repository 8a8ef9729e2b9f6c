//! Commands for what a unit wears, links and holds.

use ff_sqf::{Value, array};

use super::{
    CONTAINERS, LINKED, Piece, Reach, Slot, WEAPONS, cargo, change, container, equip, gear, strip,
    worn, worn_name,
};
use crate::{
    game::Game,
    library::Library,
    world::{Object, arguments::Either},
};

/// A class, or a magazine with its rounds and muzzle.
type Part = Either<String, (String, Option<u32>, Option<String>)>;

const GETTERS: [(&str, Slot); 10] = [
    ("primaryWeapon", Slot::Primary),
    ("secondaryWeapon", Slot::Launcher),
    ("handgunWeapon", Slot::Handgun),
    ("binocular", Slot::Binocular),
    ("uniform", Slot::Uniform),
    ("vest", Slot::Vest),
    ("backpack", Slot::Backpack),
    ("headgear", Slot::Headgear),
    ("goggles", Slot::Glasses),
    ("hmd", Slot::NightVision),
];

/// What `linkItem` takes.
const LINKABLE: [Slot; 8] = {
    let [map, gps, radio, compass, watch, night_vision] = LINKED;
    [
        Slot::Glasses,
        Slot::Headgear,
        map,
        gps,
        radio,
        compass,
        watch,
        night_vision,
    ]
};

const ADDERS: [(&str, &[Slot], Reach); 10] = [
    ("addGoggles", &[Slot::Glasses], Reach::Global),
    ("addHeadgear", &[Slot::Headgear], Reach::Global),
    ("addUniform", &[Slot::Uniform], Reach::Global),
    ("forceAddUniform", &[Slot::Uniform], Reach::Global),
    ("addVest", &[Slot::Vest], Reach::Global),
    ("addBackpack", &[Slot::Backpack], Reach::Local),
    ("addBackpackGlobal", &[Slot::Backpack], Reach::Global),
    ("addWeapon", &WEAPONS, Reach::Local),
    ("addWeaponGlobal", &WEAPONS, Reach::Global),
    ("linkItem", &LINKABLE, Reach::Global),
];

const REMOVERS: [(&str, &[Slot], Reach); 9] = [
    ("removeGoggles", &[Slot::Glasses], Reach::Global),
    ("removeHeadgear", &[Slot::Headgear], Reach::Global),
    ("removeUniform", &[Slot::Uniform], Reach::Global),
    ("removeVest", &[Slot::Vest], Reach::Global),
    ("removeBackpack", &[Slot::Backpack], Reach::Local),
    ("removeBackpackGlobal", &[Slot::Backpack], Reach::Global),
    ("removeAllContainers", &CONTAINERS, Reach::Local),
    ("removeAllAssignedItems", &LINKED, Reach::Local),
    ("removeAllWeapons", &WEAPONS, Reach::Local),
];

pub fn register(library: &mut Library) {
    for (name, slot) in GETTERS {
        library.unary(name, move |game: &mut Game, unit: Object| {
            worn_name(game, &unit, slot)
        });
    }
    library.binary(
        "getSlotItemName",
        |game: &mut Game, unit: Object, number: u32| {
            Slot::numbered(number).map_or_else(String::new, |slot| worn_name(game, &unit, slot))
        },
    );
    for (name, slot) in [
        ("uniformContainer", Slot::Uniform),
        ("vestContainer", Slot::Vest),
        ("backpackContainer", Slot::Backpack),
        ("unitBackpack", Slot::Backpack),
    ] {
        library.unary(name, move |game: &mut Game, unit: Object| {
            container(game, &unit, slot)
        });
    }
    library.unary("weapons", |game: &mut Game, unit: Object| {
        names(game, &unit, &WEAPONS)
    });
    library.unary("assignedItems", |game: &mut Game, unit: Object| {
        assigned(game, (unit, None, None))
    });
    library.unary("assignedItems", assigned);

    for (name, slots, reach) in ADDERS {
        library.binary(name, move |game: &mut Game, unit: Object, class: String| {
            let item = game.item(&class, slots[0])?;
            let is_linked_weapon = slots == WEAPONS && LINKED.contains(&item.slot);
            if slots.contains(&item.slot) || is_linked_weapon {
                change(game, name, reach, &unit, move |game, unit| {
                    let mut piece = Piece::new(item.clone());
                    load(game, unit, &mut piece);
                    equip(game, unit, piece);
                });
            } else {
                game.note(format!(
                    "{name} does nothing with \"{class}\", which is for another slot"
                ));
            }
            Ok(())
        });
    }
    for (name, slots, reach) in REMOVERS {
        library.unary(name, move |game: &mut Game, unit: Object| {
            change(game, name, reach, &unit, move |game, unit| {
                for slot in slots {
                    strip(game, unit, *slot);
                }
                if slots == WEAPONS {
                    cargo::remove_all(game, unit, |piece| piece.item.slot == Slot::Magazine);
                }
            })
        });
    }
    for (name, slots, reach, is_kept) in [
        ("unlinkItem", &LINKABLE[..], Reach::Global, false),
        ("unassignItem", &LINKABLE, Reach::Global, true),
        ("removeWeapon", &WEAPONS, Reach::Local, false),
        ("removeWeaponGlobal", &WEAPONS, Reach::Global, false),
    ] {
        library.binary(name, move |game: &mut Game, unit: Object, class: String| {
            change(game, name, reach, &unit, move |game, unit| {
                for slot in slots {
                    if worn_name(game, unit, *slot).eq_ignore_ascii_case(&class)
                        && let Some(piece) = strip(game, unit, *slot).filter(|_| is_kept)
                    {
                        cargo::stow(game, unit, &CONTAINERS, piece);
                    }
                }
            })
        });
    }
    library.binary(
        "assignItem",
        |game: &mut Game, unit: Object, class: String| {
            change(
                game,
                "assignItem",
                Reach::Global,
                &unit,
                move |game, unit| {
                    let is_wanted =
                        |piece: &Piece| piece.is(&class) && LINKABLE.contains(&piece.item.slot);
                    if let Some(piece) = cargo::take(game, unit, &CONTAINERS, &is_wanted) {
                        equip(game, unit, piece);
                    }
                },
            )
        },
    );
    register_weapons(library);
}

fn register_weapons(library: &mut Library) {
    for name in ["currentWeapon", "currentMuzzle"] {
        library.unary(name, |game: &mut Game, unit: Object| {
            let selected = gear(game, &unit).and_then(|gear| gear.selected);
            let mut slots = selected.into_iter().chain([Slot::Primary, Slot::Handgun]);
            let held = slots.find_map(|slot| worn(game, &unit, slot));
            held.map_or_else(String::new, |piece| piece.item.name.clone())
        });
    }
    library.binary(
        "hasWeapon",
        |game: &mut Game, unit: Object, class: String| {
            gear(game, &unit).is_some_and(|gear| gear.worn.iter().any(|piece| piece.is(&class)))
        },
    );
    library.binary(
        "selectWeapon",
        |game: &mut Game, unit: Object, class: String| {
            if game.needs_local("selectWeapon", &unit)
                && let Some(gear) = gear(game, &unit)
                && let Some(piece) = gear.worn.iter().find(|piece| piece.is(&class))
            {
                gear.selected = Some(piece.item.slot);
            }
        },
    );
    library.unary("isSwitchingWeapon", |game: &mut Game, unit: Object| {
        is_switching(game, &unit)
    });
    library.unary("getCorpseWeaponholders", |game: &mut Game, unit: Object| {
        let mut holders = gear(game, &unit)
            .map(|gear| gear.holders.clone())
            .unwrap_or_default();
        holders.resize(2, Object::null());
        holders
    });
    library.function(
        "rehearsal_fnc_switchWeapon",
        |game, (player, seconds): (usize, f64)| {
            game.on_player(player, |game| {
                let (unit, until) = (game.player(), game.now() + seconds);
                gear(game, &unit)
                    .into_iter()
                    .for_each(|gear| gear.switching_until = until);
            })
        },
    );
    library.binary(
        "isUniformAllowed",
        |game: &mut Game, _: Object, class: String| {
            game.item(&class, Slot::Uniform)
                .map(|item| item.slot == Slot::Uniform)
        },
    );
    library.binary(
        "addWeaponItem",
        |game: &mut Game, unit: Object, (weapon, part, _): (String, Part, Option<bool>)| {
            let (Either::Left(part) | Either::Right((part, ..))) = part;
            fit(game, "addWeaponItem", Reach::Global, &unit, weapon, &part)
        },
    );
    for (adder, getter, slot) in [
        ("addPrimaryWeaponItem", "primaryWeaponItems", Slot::Primary),
        (
            "addSecondaryWeaponItem",
            "secondaryWeaponItems",
            Slot::Launcher,
        ),
        ("addHandgunItem", "handgunItems", Slot::Handgun),
    ] {
        library.binary(adder, move |game: &mut Game, unit: Object, part: String| {
            let weapon = worn_name(game, &unit, slot);
            fit(game, adder, Reach::Local, &unit, weapon, &part)
        });
        library.unary(getter, move |game: &mut Game, unit: Object| {
            let piece = worn(game, &unit, slot);
            [0, 1, 2, 5].map(|index| {
                piece
                    .as_ref()
                    .map_or("".into(), |piece| piece.fittings[index].clone())
            })
        });
    }
}

pub fn is_switching(game: &mut Game, unit: &Object) -> bool {
    let now = game.now();
    gear(game, unit).is_some_and(|gear| now < gear.switching_until)
}

/// Attachments go by the game's prefixes, and anything else is a magazine.
fn fit(
    game: &mut Game,
    command: &str,
    reach: Reach,
    unit: &Object,
    weapon: String,
    part: &str,
) -> Result<(), String> {
    let places = [("muzzle_", 0), ("acc_", 1), ("optic_", 2), ("bipod_", 5)];
    let (index, fitting) = match places
        .iter()
        .find(|(prefix, _)| part.to_lowercase().starts_with(prefix))
    {
        Some((_, index)) => (*index, Value::from(part)),
        None => game
            .item(part, Slot::Magazine)
            .map(|item| (3, array![&item.name, item.rounds]))?,
    };
    change(game, command, reach, unit, move |game, unit| {
        let piece =
            gear(game, unit).and_then(|gear| gear.worn.iter_mut().find(|piece| piece.is(&weapon)));
        if let Some(place) = piece.and_then(|piece| piece.fittings.get_mut(index)) {
            *place = fitting.clone();
        }
    });
    Ok(())
}

/// A weapon that is added takes a magazine from the inventory.
fn load(game: &mut Game, unit: &Object, weapon: &mut Piece) {
    let fitting = weapon.item.config.get("magazines").array();
    let fits = |piece: &Piece| fitting.iter().any(|name| piece.is(&name.to_plain_string()));
    if let Some(place) = weapon.fittings.get_mut(3)
        && let Some(magazine) = cargo::take(game, unit, &CONTAINERS, &fits)
    {
        *place = array![&magazine.item.name, magazine.rounds];
    }
}

fn names(game: &mut Game, unit: &Object, slots: &[Slot]) -> Vec<String> {
    let names = slots.iter().map(|slot| worn_name(game, unit, *slot));
    names.filter(|name| !name.is_empty()).collect()
}

fn assigned(
    game: &mut Game,
    (unit, with_head, with_binocular): (Object, Option<bool>, Option<bool>),
) -> Vec<String> {
    let mut slots = vec![
        Slot::Map,
        Slot::Compass,
        Slot::Watch,
        Slot::Radio,
        Slot::Gps,
        Slot::NightVision,
    ];
    if with_binocular != Some(false) {
        slots.push(Slot::Binocular);
    }
    if with_head == Some(true) {
        slots.extend([Slot::Glasses, Slot::Headgear]);
    }
    names(game, &unit, &slots)
}
