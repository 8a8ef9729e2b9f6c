//! What kind of machine this is, its clocks, and who owns what.

use ff_sqf::{Host, Value, array};

use crate::{
    game::{FRAME_SECONDS, FRAMES_PER_SECOND, Game, MachineId},
    library::Library,
    network::client_id,
    players::User,
    world::{Group, Object},
};

pub fn register(library: &mut Library) {
    library.nular("isServer", |game: &mut Game| game.is_server());
    library.nular("isDedicated", |game: &mut Game| {
        game.is_server() && !game.has_interface()
    });
    library.nular("hasInterface", |game: &mut Game| game.has_interface());
    library.nular("didJIP", |game: &mut Game| game.machine().joined_late);
    library.nular("clientOwner", |game: &mut Game| game.client_owner());
    library.nular("missionName", |game: &mut Game| game.mission_name.clone());
    library.nular("profileName", profile_name);
    library.nular("profileNameSteam", profile_name);
    let by_mode: [(&str, Value, Value); 4] = [
        ("isMultiplayer", true.into(), false.into()),
        ("getClientState", "BRIEFING READ".into(), "NONE".into()),
        ("getClientStateNumber", 10.into(), 0.into()),
        ("serverName", "Stage".into(), "".into()),
    ];
    for (name, multiplayer, single) in by_mode {
        library.nular(name, move |game: &mut Game| {
            if game.options.single {
                single.clone()
            } else {
                multiplayer.clone()
            }
        });
    }
    let constants: [(&str, Value); 14] = [
        ("isMultiplayerSolo", false.into()),
        ("is3DEN", false.into()),
        ("is3DENPreview", false.into()),
        ("is3DENMultiplayer", false.into()),
        ("isFilePatchingEnabled", false.into()),
        ("isGameFocused", true.into()),
        ("language", "English".into()),
        ("accTime", 1.into()),
        ("diag_fps", FRAMES_PER_SECOND.into()),
        ("diag_fpsMin", FRAMES_PER_SECOND.into()),
        ("diag_deltaTime", FRAME_SECONDS.into()),
        ("missionVersion", 54.into()),
        ("cheatsEnabled", false.into()),
        ("isSteamMission", false.into()),
    ];
    for (name, value) in constants {
        library.nular(name, move |_: &mut Game| value.clone());
    }
    library.nular("productVersion", |game: &mut Game| {
        let platform = if game.has_interface() {
            "Windows"
        } else {
            "Linux"
        };
        array![
            "Arma 3", "Arma3", 220, 152_984, "Stable", true, platform, "x64"
        ]
    });
    // Saving is a single-player matter.
    library.unary(
        "enableSaving",
        |_: &mut Game, _: crate::world::arguments::OneOrMany<bool>| (),
    );

    library.nular("diag_frameNo", |game: &mut Game| game.frame);
    library.nular("serverTime", |game: &mut Game| {
        game.options.server_uptime.as_secs_f64() + game.now()
    });
    library.nular("diag_activeScripts", |game: &mut Game| {
        array![game.runtime().scripts().len(), 0, 0, 0]
    });

    library.unary("local", |game: &mut Game, object: Object| {
        game.is_local(&object)
    });
    library.unary("local", |game: &mut Game, group: Group| {
        game.group(&group)
            .is_some_and(|group| group.owner == game.here)
    });
    library.unary("owner", |game: &mut Game, object: Object| {
        told_to_server(game, game.entity(&object).map(|entity| entity.owner))
    });
    library.unary("groupOwner", |game: &mut Game, group: Group| {
        told_to_server(game, game.group(&group).map(|group| group.owner))
    });
    library.binary("setOwner", set_owner);
    library.binary("setGroupOwner", set_group_owner);
    library.unary("getUserInfo", user_info);
    library.unary("admin", |_: &mut Game, _: i32| 0);
    library.unary("didJIPOwner", |game: &mut Game, object: Object| {
        game.is_server()
            && game
                .entity(&object)
                .is_some_and(|entity| game.machines[entity.owner].joined_late)
    });

    library.unary("netId", |game: &mut Game, object: Object| {
        game.entity(&object)
            .map(|entity| entity.net_id())
            .unwrap_or_default()
    });
    library.unary("netId", |_: &mut Game, group: Group| group_net_id(&group));
    library.unary("objectFromNetId", |game: &mut Game, id: String| {
        object_from_net_id(game, &id)
    });
    library.unary("groupFromNetId", |game: &mut Game, id: String| {
        let mut handles = game.groups().map(|group| group.handle.clone());
        handles
            .find(|group| group_net_id(group) == id)
            .unwrap_or_else(Group::null)
    });
}

fn profile_name(game: &mut Game) -> String {
    game.machine()
        .user()
        .map_or_else(|| "server".to_owned(), |user| game.user(user).name.clone())
}

/// Only the server knows who owns what. In single player every id is 0.
fn told_to_server(game: &Game, owner: Option<MachineId>) -> i32 {
    owner
        .filter(|_| game.is_server() && !game.options.single)
        .map_or(0, client_id)
}

pub fn group_net_id(group: &Group) -> String {
    if group.is_null() {
        String::new()
    } else {
        format!("1:{}", group.id())
    }
}

pub fn object_from_net_id(game: &Game, id: &str) -> Object {
    let number = id
        .split_once(':')
        .and_then(|(_, number)| number.parse().ok());
    let entity = number.and_then(|number| game.entity(&Object::new(number, "")));
    let entity = entity
        .filter(|entity| entity.views.on(game.here).known && entity.net_id() == id && id != "0:0");
    entity.map_or_else(Object::null, |entity| entity.handle.clone())
}

fn machine_with_id(game: &Game, id: i32) -> Option<MachineId> {
    game.connected()
        .into_iter()
        .find(|machine| client_id(*machine) == id)
}

fn set_owner(game: &mut Game, object: Object, id: i32) -> bool {
    let can_move = game
        .entity(&object)
        .is_some_and(|entity| entity.group.is_none() && entity.player.is_none());
    match machine_with_id(game, id) {
        Some(owner) if game.needs_server("setOwner") && can_move => {
            game.set_owner(&object, owner);
            true
        }
        _ => false,
    }
}

fn set_group_owner(game: &mut Game, group: Group, id: i32) -> bool {
    let is_player = |game: &Game, unit: &Object| game.view(unit).is_some_and(|view| view.is_player);
    let Some(owner) = machine_with_id(game, id) else {
        return false;
    };
    if !game.needs_server("setGroupOwner") || is_player(game, &game.leader(&group)) {
        return false;
    }
    let Some(state) = game.group_mut(&group).filter(|state| state.owner != owner) else {
        return false;
    };
    state.owner = owner;
    for unit in state.units.clone() {
        if !is_player(game, &unit) {
            game.set_owner(&unit, owner);
        }
    }
    true
}

/// Only the server knows its users.
fn user_info(game: &mut Game, id: String) -> ff_sqf::Value {
    const BRIEFING_READ: u32 = 10;
    let is_meant = |user: &User| {
        let player = game.user(*user);
        player.network_id().to_string() == id && !game.machines[player.machine].has_left
    };
    let Some(user) = game
        .users()
        .find(is_meant)
        .filter(|_| !game.options.single && game.needs_server("getUserInfo"))
    else {
        return ff_sqf::array![];
    };
    let player = game.user(user);
    let (name, owner) = (&player.name, crate::network::client_id(player.machine));
    let connection = [2.0 * game.options.latency.as_secs_f64() * 1000.0, 0.0, 0.0];
    ff_sqf::array![
        id,
        owner,
        game.uid(user),
        name,
        name,
        name,
        BRIEFING_READ,
        matches!(user, User::Headless(_)),
        0,
        connection,
        player.unit()
    ]
}
