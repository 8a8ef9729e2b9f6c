//! `getUnitLoadout` and `setUnitLoadout`.

use ff_sqf::{Config, Value, array};

use super::{
    CONTAINERS, LINKED, Piece, Reach, Slot, WEAPONS, cargo, change, container, equip, gear, strip,
    worn, worn::is_switching, worn_name,
};
use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{Object, arguments::Either},
};

/// The first nine elements of a loadout. The tenth has the linked items.
const ORDER: [Slot; 9] = [
    Slot::Primary,
    Slot::Launcher,
    Slot::Handgun,
    Slot::Uniform,
    Slot::Vest,
    Slot::Backpack,
    Slot::Headgear,
    Slot::Glasses,
    Slot::Binocular,
];

/// What goes in each slot that changes, with its cargo.
type Plan = Vec<(Slot, Option<Piece>, Vec<Piece>)>;

pub fn register(library: &mut Library) {
    library.unary("weaponsItemsCargo", |game: &mut Game, holder: Object| {
        let weapons = super::cargo::stored(game, &holder)
            .iter()
            .filter(|piece| super::WEAPONS.contains(&piece.item.slot));
        weapons.map(weapon_array).collect::<Value>()
    });
    library.unary(
        "getUnitLoadout",
        |game: &mut Game, unit: Either<Object, (Object, bool)>| {
            let (Either::Left(unit) | Either::Right((unit, _))) = unit;
            read(game, &unit)
        },
    );
    library.binary(
        "setUnitLoadout",
        |game: &mut Game, unit: Object, loadout: Either<(Vec<Value>, Option<bool>), Vec<Value>>| {
            let (loadout, is_full) = match loadout {
                Either::Left((loadout, is_full)) => (loadout, is_full == Some(true)),
                Either::Right(loadout) => (loadout, false),
            };
            plan(game, &loadout, is_full).map(|plan| apply(game, &unit, plan))
        },
    );
    library.binary(
        "setUnitLoadout",
        |game: &mut Game, unit: Object, source: Either<String, Config>| {
            let config = match source {
                Either::Left(name) => game.class_or_stand_in(&name, "SoldierWB")?.config.clone(),
                Either::Right(config) => config,
            };
            let pieces = of_config(game, &config);
            let piece_for = |slot| pieces.iter().find(|piece| piece.item.slot == slot).cloned();
            let plan = ORDER
                .into_iter()
                .chain(LINKED)
                .map(|slot| (slot, piece_for(slot), Vec::new()));
            apply(game, &unit, plan.collect());
            Ok(())
        },
    );
}

/// What a unit's class wears, with its weapons loaded and its containers empty.
pub fn of_config(game: &mut Game, config: &Config) -> Vec<Piece> {
    let lists = ["weapons", "linkedItems"].map(|key| config.get(key).array());
    let names = lists.iter().flatten().map(Value::to_plain_string);
    let names = names.chain(["uniformClass", "backpack"].map(|key| config.get(key).text()));
    let mut pieces = Vec::new();
    for name in names {
        let Ok(item) = game.item(&name, Slot::Misc) else {
            continue;
        };
        let magazine = item
            .config
            .get("magazines")
            .array()
            .first()
            .map(Value::to_plain_string);
        let mut piece = Piece::new(item);
        if let Some(place) = piece.fittings.get_mut(3)
            && let Some(Ok(magazine)) = magazine.map(|name| game.item(&name, Slot::Magazine))
        {
            *place = array![&magazine.name, magazine.rounds];
        }
        pieces.push(piece);
    }
    pieces
}

fn weapon_array(piece: &Piece) -> Value {
    std::iter::once(Value::from(&piece.item.name))
        .chain(piece.fittings.iter().map(copy))
        .collect()
}

fn cargo_array(pieces: &[Piece]) -> Value {
    let mut stacks: Vec<(&Piece, usize)> = Vec::new();
    for piece in pieces {
        let is_alike = |other: &Piece| {
            other.is(&piece.item.name)
                && other.rounds == piece.rounds
                && other.fittings == piece.fittings
        };
        match stacks.iter_mut().find(|(other, _)| is_alike(other)) {
            Some((_, count)) => *count += 1,
            None => stacks.push((piece, 1)),
        }
    }
    let entry = |(piece, count): (&Piece, usize)| match piece.item.slot {
        Slot::Magazine => array![&piece.item.name, count, piece.rounds],
        slot if WEAPONS.contains(&slot) => array![weapon_array(piece), count],
        _ => array![&piece.item.name, count],
    };
    stacks.into_iter().map(entry).collect()
}

pub fn read(game: &mut Game, unit: &Object) -> Value {
    if gear(game, unit).is_none() {
        return array![];
    }
    let mut loadout = Vec::from(ORDER.map(|slot| match worn(game, unit, slot) {
        _ if matches!(slot, Slot::Headgear | Slot::Glasses) => worn_name(game, unit, slot).into(),
        None => array![],
        Some(piece) if WEAPONS.contains(&slot) => weapon_array(&piece),
        Some(piece) => array![
            &piece.item.name,
            cargo_array(cargo::stored(game, &piece.container))
        ],
    }));
    loadout.push(LINKED.map(|slot| worn_name(game, unit, slot)).into());
    loadout.into()
}

/// From a class name, or a weapon's array. An empty one of either is no piece.
fn piece(game: &mut Game, entry: &Value, slot: Slot) -> Result<Option<Piece>, String> {
    let parts = match entry.to()? {
        Either::<String, Vec<Value>>::Left(name) => vec![name.into()],
        Either::Right(parts) => parts,
    };
    let name: String = parts.first().map_or(Ok(String::new()), Value::to)?;
    if name.is_empty() {
        return Ok(None);
    }
    let mut piece = Piece::new(game.item(&name, slot)?);
    for (place, part) in piece.fittings.iter_mut().zip(&parts[1..]) {
        *place = copy(part);
    }
    Ok(Some(piece))
}

fn cargo_of(game: &mut Game, entries: &Value, is_full: bool) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    for (entry, count, rounds) in entries.to::<Vec<(Value, Either<usize, bool>, Option<u32>)>>()? {
        let slot = if rounds.is_some() {
            Slot::Magazine
        } else {
            Slot::Misc
        };
        let Some(mut piece) = piece(game, &entry, slot)? else {
            continue;
        };
        piece.rounds = rounds.filter(|_| !is_full).unwrap_or(piece.rounds);
        // A stored container has a Boolean here.
        let count = if let Either::Left(count) = count {
            cargo::limited(count)?
        } else {
            1
        };
        pieces.extend(std::iter::repeat_n(piece, count));
    }
    Ok(pieces)
}

/// A nil element leaves its slot alone.
fn plan(game: &mut Game, loadout: &[Value], is_full: bool) -> Result<Plan, String> {
    let [slots @ .., linked] = <&[Value; 10]>::try_from(loadout)
        .map_err(|_| format!("a loadout has 10 elements, got {}", loadout.len()))?;
    let linked = linked.to::<Option<Vec<Value>>>()?.map(|mut names| {
        names.resize(LINKED.len(), "".into());
        names
    });
    let entries = ORDER
        .into_iter()
        .zip(slots)
        .chain(LINKED.into_iter().zip(linked.iter().flatten()));
    let mut plan = Plan::new();
    for (slot, entry) in entries.filter(|(_, entry)| !entry.is_nil()) {
        let stored = match entry.to::<(String, Value)>() {
            Ok((_, stored)) if CONTAINERS.contains(&slot) => cargo_of(game, &stored, is_full)?,
            _ => Vec::new(),
        };
        let piece = piece(game, entry, slot)?.filter(|piece| piece.item.slot == slot);
        plan.push((slot, piece, stored));
    }
    Ok(plan)
}

fn apply(game: &mut Game, unit: &Object, plan: Plan) {
    change(
        game,
        "setUnitLoadout",
        Reach::Global,
        unit,
        move |game, unit| {
            if is_switching(game, unit) {
                return game.note("setUnitLoadout does nothing while the unit switches weapons");
            }
            for (slot, piece, stored) in plan.clone() {
                strip(game, unit, slot);
                piece.into_iter().for_each(|piece| equip(game, unit, piece));
                let holder = container(game, unit, slot);
                stored
                    .into_iter()
                    .for_each(|piece| cargo::store(game, &holder, piece));
            }
        },
    );
}
