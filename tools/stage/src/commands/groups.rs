//! Groups.

use crate::{
    game::Game,
    library::Library,
    world::{
        Group, Object, Side,
        arguments::{Either, GroupOrUnit},
    },
};

const GROUPS_PER_SIDE: usize = 288;

pub fn register(library: &mut Library) {
    library.nular("grpNull", |_: &mut Game| Group::null());
    library.unary("isNull", |_: &mut Game, group: Group| group.is_null());
    library.unary("createGroup", |game: &mut Game, side: Side| {
        create(game, side, false)
    });
    library.unary(
        "createGroup",
        |game: &mut Game, (side, delete_when_empty): (Side, Option<bool>)| {
            create(game, side, delete_when_empty.unwrap_or(false))
        },
    );
    // Each side has had its centre from the start since Arma 3.
    library.unary("createCenter", |_: &mut Game, side: Side| side);
    library.unary("deleteGroup", |game: &mut Game, group: Group| {
        match game.group(&group) {
            Some(state) if state.owner == game.here && state.units.is_empty() => {
                game.delete_group(&group)
            }
            Some(_) => {
                game.note("deleteGroup does nothing, because the group is not both local and empty")
            }
            None => {}
        }
    });
    library.binary(
        "deleteGroupWhenEmpty",
        |game: &mut Game, group: Group, delete: bool| {
            let here = game.here;
            match game.group_mut(&group) {
                Some(state) if state.owner == here => state.delete_when_empty = delete,
                Some(_) => {
                    game.note("deleteGroupWhenEmpty does nothing, because the group is not local")
                }
                None => {}
            }
        },
    );

    library.nular("allGroups", |game: &mut Game| {
        groups_where(game, Side::is_playable)
    });
    library.unary("groups", |game: &mut Game, wanted: Side| {
        groups_where(game, |side| side == wanted)
    });
    library.unary("group", |game: &mut Game, unit: Object| {
        game.group_of(&unit)
    });
    library.unary("units", |game: &mut Game, who: GroupOrUnit| {
        game.group(&game.group_meant(&who))
            .map(|group| group.units.clone())
            .unwrap_or_default()
    });
    library.unary("leader", |game: &mut Game, who: GroupOrUnit| {
        game.leader(&game.group_meant(&who))
    });
    library.binary(
        "selectLeader",
        |game: &mut Game, group: Group, leader: Object| {
            game.group_mut(&group)
                .into_iter()
                .for_each(|group| group.units.sort_by_key(|unit| *unit != leader));
        },
    );
    library.unary("groupId", |game: &mut Game, group: Group| {
        game.group(&group)
            .map(|group| group.name.clone())
            .unwrap_or_default()
    });
    for name in ["setGroupId", "setGroupIdGlobal"] {
        library.binary(
            name,
            |game: &mut Game, who: GroupOrUnit, (name,): (String,)| {
                let group = game.group_meant(&who);
                game.group_mut(&group)
                    .into_iter()
                    .for_each(|group| group.rename(name.clone()));
            },
        );
    }
    for name in ["join", "joinSilent"] {
        library.binary(name, join);
    }
}

fn groups_where(game: &Game, test: impl Fn(Side) -> bool) -> Vec<Group> {
    game.groups()
        .filter(|group| test(group.side))
        .map(|group| group.handle.clone())
        .collect()
}

fn create(game: &mut Game, side: Side, delete_when_empty: bool) -> Group {
    let is_full = game.groups().filter(|group| group.side == side).count() >= GROUPS_PER_SIDE;
    if is_full || !(side.is_playable() || side == Side::Logic) {
        game.note(format!(
            "createGroup gives grpNull: the side {} can have no more groups",
            side.name()
        ));
        return Group::null();
    }
    let group = game.create_group(side);
    game.group_mut(&group)
        .into_iter()
        .for_each(|group| group.delete_when_empty = delete_when_empty);
    group
}

/// Units take the group's side, and AI goes to the group's owner. A null group means a new one.
fn join(game: &mut Game, units: Either<Vec<Object>, Group>, target: GroupOrUnit) {
    let units = match units {
        Either::Left(units) => units,
        Either::Right(group) => game
            .group(&group)
            .map(|group| group.units.clone())
            .unwrap_or_default(),
    };
    let mut group = game.group_meant(&target);
    if let Some(first) = units.first().filter(|_| group.is_null()) {
        group = game.create_group(super::units::group_side(game, first));
    }
    let Some((side, owner)) = game.group(&group).map(|group| (group.side, group.owner)) else {
        return;
    };
    for unit in &units {
        game.enlist(unit, &group);
        let Some(entity) = game.entity_mut(unit) else {
            continue;
        };
        entity.side = side;
        if entity.player.is_none() {
            game.set_owner(unit, owner);
        }
    }
}
