//! What a player moves by hand in the inventory screen.

use ff_sqf::array;

use super::{CONTAINERS, Piece, Slot, cargo, equip, gear, strip};
use crate::{game::Game, library::Library, world::Object};

type Move = fn(&mut Game, &Object, &str) -> Option<()>;

pub fn register(library: &mut Library) {
    library.unary("isDLCAvailable", |game: &mut Game, _: f32| {
        !game.options.no_dlc
    });
    let moves: [(&str, Move); 3] = [
        ("rehearsal_fnc_take", take),
        ("rehearsal_fnc_put", put),
        ("rehearsal_fnc_wear", wear),
    ];
    for (name, act) in moves {
        library.function(
            name,
            move |game, (player, holder, class): (usize, Object, String)| {
                game.on_player(player, |game| {
                    game.is_alive(&game.player()) && act(game, &holder, &class).is_some()
                })
            },
        );
    }
}

/// Something stored in a box, a vehicle or a body, or worn by a body, that the player may pick up.
fn find(game: &mut Game, holder: &Object, class: &str) -> Option<Piece> {
    let mut pieces = cargo::carried(game, holder, &CONTAINERS);
    if !game.is_alive(holder) {
        pieces.extend(
            gear(game, holder)
                .into_iter()
                .flat_map(|gear| gear.worn.clone()),
        );
    }
    let piece = pieces.into_iter().find(|piece| piece.is(class))?;
    if game.options.no_dlc && !piece.item.config.get("DLC").text().is_empty() {
        game.note(format!(
            "a player without its DLC cannot pick up \"{}\"",
            piece.item.name
        ));
        return None;
    }
    Some(piece)
}

fn hand_over(game: &mut Game, holder: &Object, piece: &Piece) {
    if cargo::take(game, holder, &CONTAINERS, &|other| {
        other.is(&piece.item.name)
    })
    .is_none()
    {
        strip(game, holder, piece.item.slot);
    }
}

fn tell(game: &mut Game, event: &str, holder: &Object, piece: &Piece) {
    let unit = game.player();
    game.raise(&unit, event, array![&unit, holder, &piece.item.name]);
}

fn take(game: &mut Game, holder: &Object, class: &str) -> Option<()> {
    let piece = find(game, holder, class)?;
    cargo::stow(game, &game.player(), &CONTAINERS, piece.clone()).then_some(())?;
    hand_over(game, holder, &piece);
    tell(game, "Take", holder, &piece);
    Some(())
}

fn put(game: &mut Game, holder: &Object, class: &str) -> Option<()> {
    let unit = game.player();
    let piece = cargo::carried(game, &unit, &CONTAINERS)
        .into_iter()
        .find(|piece| piece.is(class))?;
    cargo::stow(game, holder, &CONTAINERS, piece.clone()).then_some(())?;
    hand_over(game, &unit, &piece);
    tell(game, "Put", holder, &piece);
    Some(())
}

/// What the player wore there before goes into the holder, if it fits.
fn wear(game: &mut Game, holder: &Object, class: &str) -> Option<()> {
    let piece = find(game, holder, class)
        .filter(|piece| !matches!(piece.item.slot, Slot::Misc | Slot::Magazine))?;
    let unit = game.player();
    hand_over(game, holder, &piece);
    if let Some(old) = strip(game, &unit, piece.item.slot) {
        cargo::stow(game, holder, &CONTAINERS, old);
    }
    equip(game, &unit, piece.clone());
    tell(game, "Take", holder, &piece);
    Some(())
}
