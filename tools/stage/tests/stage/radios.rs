//! Who is a spectator to each radio mod.

use ff_stage::Radio;

use crate::Play;

fn play(radio: Radio) -> Play {
    Play::new()
        .with(|options| options.radio = radio)
        .file("description.ext", "respawn = 3; respawnDelay = 1;")
        .file(
            "init.sqf",
            "voice = {['isSpectator', 'isHeard'] apply {'voice' call see get _x}}",
        )
}

#[test]
fn spectator_voice_outlasts_a_respawn() {
    for (radio, set, patch) in [
        (
            Radio::Tfar,
            "[player, _this] call TFAR_fnc_forceSpectator",
            "tfar_core",
        ),
        (
            Radio::OldTfar,
            "[player, _this] call TFAR_fnc_forceSpectator",
            "task_force_radio",
        ),
        (
            Radio::Acre,
            "[_this] call acre_api_fnc_setSpectator",
            "acre_main",
        ),
    ] {
        play(radio).passes_as_host(&format!(
            "player setDamage 1;
            {{call voice isEqualTo [false, false] && isClass (configFile >> 'CfgPatches' >> '{patch}')}} call expect;
            true call {{{set}}}; sleep 2;
            {{alive player && call voice isEqualTo [true, false]}} call expect;
            false call {{{set}}};
            {{call voice isEqualTo [false, true]}} call expect;"
        ));
    }
}

#[test]
fn all_but_the_old_tfar_follow_the_spectator_display() {
    for (radio, follows) in [
        (Radio::Tfar, true),
        (Radio::OldTfar, false),
        (Radio::Acre, true),
    ] {
        play(radio).passes_as_host(&format!(
            "['Initialize', [player]] call BIS_fnc_EGSpectator; sleep 0.2;
            {{call voice select 0 isEqualTo {follows}}} call expect;
            ['Terminate'] call BIS_fnc_EGSpectator;
            {{call voice isEqualTo [false, true]}} call expect;"
        ));
    }
}
