use serde_json::Value as Json;

use crate::{folder_with, rehearse};

#[test]
fn the_log_goes_to_standard_output_and_the_seed_repeats_a_run() {
    let folder = folder_with(&[(
        "my mission/rehearsal.sqf",
        b"diag_log [count allPlayers, random 1];",
    )]);
    let play = |seed| {
        rehearse(
            folder.path(),
            &["run", "my mission", "--players", "3", "--seed", seed],
        )
    };
    let first = play("1");
    assert_eq!(first.code, 0, "{}", first.err);
    assert!(first.out.contains("[3,0."), "{}", first.out);
    assert_eq!(play("1").out, first.out);
    assert_ne!(play("2").out, first.out);
}

#[test]
fn an_error_or_a_failed_expectation_ends_with_1_and_the_place() {
    for script in ["\n1 + [];", "\n[false, \"no\"] call rehearsal_fnc_expect;"] {
        let folder = folder_with(&[("m/rehearsal.sqf", script.as_bytes())]);
        let ran = rehearse(folder.path(), &["run", "m"]);
        assert_eq!(ran.code, 1);
        assert!(ran.err.contains("m/rehearsal.sqf:2"), "{}", ran.err);
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let folder = folder_with(&[("not_a_library", b"text")]);
    for arguments in [
        &["nowhere"][..],
        &["--extension", "not_a_library"],
        &["--mod", "nowhere"],
    ] {
        let ran = rehearse(folder.path(), &[&["run"], arguments].concat());
        assert_eq!(ran.code, 1);
        assert!(
            ran.err.contains(arguments[arguments.len() - 1]),
            "{}",
            ran.err
        );
    }
}

#[test]
fn stats_are_written_for_each_machine() {
    let folder = folder_with(&[("m/init.sqf", b"")]);
    rehearse(
        folder.path(),
        &["run", "m", "--seconds", "5", "--stats", "stats.json"],
    );
    let stats: Json =
        serde_json::from_slice(&std::fs::read(folder.path().join("stats.json")).unwrap()).unwrap();
    let machines = stats["machines"].as_object().unwrap();
    assert_eq!(
        machines.keys().collect::<Vec<_>>(),
        ["player0", "player1", "server"]
    );
    let server = &machines["server"];
    for name in [
        "sqf_commands",
        "extension_calls",
        "extension_bytes",
        "messages_sent",
        "bytes_sent",
    ] {
        assert!(server[name].as_u64().unwrap() > 0, "{name}");
    }
    assert_eq!(server["seconds"], 5.0);
}

#[test]
fn an_unscheduled_while_ends_at_the_games_limit_with_a_note() {
    let script = b"private _i = 0; isNil {while {true} do {_i = _i + 1}}; diag_log [_i];";
    let ran = rehearse(
        folder_with(&[("m/rehearsal.sqf", script)]).path(),
        &["run", "m"],
    );
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(ran.out.contains("[10000]") && ran.out.contains("note: m/rehearsal.sqf:1"));
}

#[test]
fn flags_choose_the_roles_the_other_mods_and_the_variants() {
    let script =
        b"diag_log [isMultiplayer, count allPlayers, !isNil 'WBK_Zombies_MoveDistanceLimit',
        isDLCAvailable 1021790, !isNil 'acre_api_fnc_setSpectator', toJSON 5];";
    let folder = folder_with(&[("m/rehearsal.sqf", script)]);
    let run = |flags: &str| {
        let arguments: Vec<_> = ["run", "m"].into_iter().chain(flags.split(' ')).collect();
        rehearse(folder.path(), &arguments)
    };
    run("--single").has(0, &[r#"[false,1,false,true,false,"5"]"#]);
    run("--headless 2 --zombies WBK --no-dlc --radio acre --variant nil-traits --variant JSON-decimal-point")
        .has(0, &["headless1 joins", r#"[true,4,true,false,true,"5.0"]"#]);
    run("--single --players 2").has(1, &["one player"]);
    run("--variant json-decimal-piont").has(2, &["similar value", "json-decimal-point"]);
}
