//! Stand-ins for ACE, ZEN and the radio mods, which are in `sqf/`, and the rehearsal functions that work ZEN.

use ff_sqf::Value;

use crate::{Radio, game::Game, library::Library, network::copy};

pub fn register(library: &mut Library) {
    if !library.without.ace {
        library.script("ace.sqf", include_str!("../sqf/ace.sqf"));
        library.script("ace_medical.sqf", include_str!("../sqf/ace_medical.sqf"));
        library.script(
            "ace_interaction.sqf",
            include_str!("../sqf/ace_interaction.sqf"),
        );
    }
    if !library.without.zen {
        library.script("zen.sqf", include_str!("../sqf/zen.sqf"));
        library.script("zen_dialog.sqf", include_str!("../sqf/zen_dialog.sqf"));
    }
    for (name, stand_in) in [
        ("rehearsal_fnc_dialog", "stage_fnc_confirmZenDialog"),
        ("rehearsal_fnc_module", "stage_fnc_placeZenModule"),
        ("rehearsal_fnc_contextMenu", "stage_fnc_useZenAction"),
    ] {
        library.function(name, move |game, arguments: Vec<Value>| {
            work_zen(game, stand_in, &arguments)
        });
    }
}

pub fn register_radio(library: &mut Library, radio: Option<Radio>) {
    let text = match radio {
        Some(Radio::Tfar | Radio::OldTfar) => include_str!("../sqf/tfar.sqf"),
        Some(Radio::Acre) => include_str!("../sqf/acre.sqf"),
        None => "stage_fnc_radioFollowsSpectator = {}; stage_fnc_isVoiceSpectator = {false};",
    };
    library.script("radio.sqf", text);
}

/// The stand-in answers whether it found anything to work, or with what is wrong.
fn work_zen(game: &mut Game, stand_in: &str, arguments: &[Value]) -> Result<bool, String> {
    let (player, rest) = arguments
        .split_first()
        .ok_or("expected a player's number first")?;
    let answer = game.on_player(player.to()?, |game| match game.options.without.zen {
        true => false.into(),
        false => game.call_global(stand_in, rest.iter().map(copy).collect::<Value>()),
    })?;
    match answer {
        Value::String(problem) => Err(problem.to_string()),
        other => Ok(other == true.into()),
    }
}

/// `ACE_player` follows the unit that the player controls.
pub fn frame(game: &mut Game) {
    if !game.options.without.ace {
        game.set_global("ACE_player", crate::cba::current_unit(game));
    }
}
