//! Missions that need more of the game than the stage has, and what real missions get away with.

use serde_json::Value as Json;

use crate::{Ran, check, folder_with, rehearse};

fn init(script: &str) -> Ran {
    check(&[("init.sqf", script)])
}

/// Only playing finds this one, since the key is put together.
const LATE_TYPO: &str = r#"FF_cbrn_config = [["filter" + "Minuts", 5]];"#;

#[test]
fn what_the_stage_lacks_hides_nothing_and_causes_no_error() {
    let script = r#"
        skipTime 1;
        waitUntil {!isNil "bis_fnc_init"};
        waitUntil {missionNamespace getVariable ["BIS_fnc_preload_init", false]};
        player setSkill ["aimingAccuracy", 0.2];
        player setName ["A B", "A", "B"];
        private _record = player createDiaryRecord ["Diary", ["a", "b"]];
        player setDiaryRecordText [["Diary", _record], ["a", "c"]];
        private _radio = createTrigger ["EmptyDetector", [0, 0, 0]];
        _radio setTriggerActivation ["ALPHA", "PRESENT", true];
        ([] call BIS_fnc_findSafePos) params ["_east", ["_north", 0, [0]]];
        player setPos [_east + 1, _north, 0];
        private _towns = nearestLocations [[0, 0], ["NameCity"], 9000];
        {hint text _x} forEach _towns;
        for "_i" from 0 to count _towns do {hint str _i};
        private _isFound = false;
        while {!_isFound} do {if (moonIntensity > 0.5) then {_isFound = true}};
        while {true} do {if (sunOrMoon > 0.5) exitWith {}};
        switch (worldSize + rain + gusts) do {case 1: {hint "a"}; default {hint "b"}};
        if (WBK_isLoaded && {ALiVE_require}) exitWith {};
        getArray (configFile >> "CfgVehicles" >> "rhs_truck" >> "weapons") select 3 select 2;
        (nearestObjects [player, ["House"], 500]) select 2;
        sleep (overcastForecast * 0);
    "#;
    init(&format!("{script}{LATE_TYPO}")).has(
        1,
        &[
            r#"unknown key "filterMinuts""#,
            "1 error, 1 warning. The result is partial",
        ],
    );
}

#[test]
fn a_mistake_after_what_the_stage_lacks_is_still_an_error() {
    init("skipTime 1; [] call BIS_fnc_dynamicGroups;\n1 + [];")
        .has(1, &["error: m/init.sqf:2: +: got"]);
}

#[test]
fn an_unknown_value_in_a_config_is_not_a_wrong_one() {
    let script = r#"
        FF_cbrn_config = [["filterMinutes", moonIntensity], ["airMinutes", 4], ["zones", [
            [["position", [] call BIS_fnc_randomPos], ["radius", 5]]]]];
        if (isServer) then {
            ["a", [["position", [moonIntensity, 0, 0]], ["radius", 5]]] call FF_cbrn_fnc_cbrnAddZone;
            [[] call BIS_fnc_randomPos] call FF_horror_fnc_addAltar;
        };"#;
    init(script).has(0, &["An air pack lasts 4 min", "0 errors, 1 warning."]);
}

#[test]
fn a_value_that_may_come_of_a_guess_is_only_a_warning() {
    let script = r#"private _minutes = -1;
        if (moonIntensity > 2) then {} else {_minutes = 5};
        FF_cbrn_config = [["filterMinutes", _minutes]];"#;
    init(script).has(0, &["warning: m/init.sqf:3: FF_cbrn_config.filterMinutes"]);
}

#[test]
fn a_config_is_judged_however_it_is_put_together_and_though_it_never_runs() {
    let script = r#"sleep 900;
        private _zone = createHashMapFromArray [["position", "pit"], ["radiu", 5]];
        _zone set ["radius", 5];
        private _config = createHashMap;
        _config set ["zones", [_zone]];
        _config set ["suitLeak", 7];
        missionNamespace setVariable ["FF_cbrn_config", _config, true];
        FFATM_config set ["combatEntr", 60];
        FF_horror_config = ["wakeGoal", "wakeDecy"] createHashMapFromArray [random 9, 1];
        ["a", [["position", player], ["radius", 5], ["strenght", 1]]] remoteExec ["FF_cbrn_fnc_cbrnAddZone", 2];"#;
    init(script).has(
        1,
        &[
            r#"m/init.sqf:2: FF_cbrn_config.zones[0]: unknown key "radiu""#,
            "m/init.sqf:6: FF_cbrn_config.suitLeak: expected",
            r#"m/init.sqf:8: FFATM_config: unknown key "combatEntr""#,
            r#"m/init.sqf:9: FF_horror_config: unknown key "wakeDecy""#,
            r#"m/init.sqf:10: zone "a": unknown key "strenght""#,
            "5 errors, 0 warnings.",
        ],
    );
}

#[test]
fn a_mission_may_have_names_of_its_own_beside_the_mods() {
    let script = r#"
        FF_cbrn_config2 = [["airMinutes", 4]];
        FF_cbrn_config = FF_cbrn_config2;
        FF_horror_fnc_addAltars = {}; call FF_horror_fnc_addAltars;
        ["FF_cbrn_wounded2", {}] call CBA_fnc_addEventHandler; ["FF_cbrn_wounded2", []] call CBA_fnc_localEvent;
        FF_score = 1; hint format ["FF_cbrn_fnc_cbrn%1", "Stop"];
        _classes = ["WBK_SpecialZombie_Smasher_4", "Zombie_O_Walker_AAF", "ff_horror_filter"];"#;
    init(script).has(0, &["0 errors, 0 warnings."]);
}

#[test]
fn macros_of_an_absent_header_hide_nothing() {
    let script = format!(
        "#include \"\\x\\cba\\addons\\main\\script_macros_mission.hpp\"\nGVAR(count) = 1; LOG(\"a (\"); hint str DIK_F1;\n{LATE_TYPO}"
    );
    init(&script).has(1, &[r#"unknown key "filterMinuts""#, "1 error, 1 warning."]);
}

#[test]
fn fields_and_triggers_are_read_though_they_never_run() {
    let scenario = r#"class Mission {class Entities {class Item0 {dataType = "Trigger"; type = "EmptyDetector"; class Attributes {
        activationBy = "ALPHA";
        onActivation = "['a'] call FF_cbrn_fnc_cbrnRemoveZon";
        onDeactivation = "player setDammmage 1";};};};};"#;
    check(&[("mission.sqm", scenario)]).has(
        1,
        &[
            "error: m/mission.sqm:3: undefined",
            "error: m/mission.sqm:4: unknown command",
            "2 errors, 0 warnings",
        ],
    );
}

#[test]
fn what_shipped_missions_get_away_with_is_no_error() {
    let files = [
        (
            "description.ext",
            "__EXEC(funds = 10M)\nclass CfgFunctions {class T {class C {file = \"\\server\\f\"; class a {};};};",
        ),
        (
            "init.sqf",
            "if (time > 99) then {execVM 'old.sqf'; execVM 'macros.sqf'; execVM 'wide.sqf'; preprocessFile 'trap.sqf'};\n/* notes",
        ),
        (
            "old.sqf",
            "Keys = 0; targets = []; 3DText = {}; targets set [0, (1 == Keys)]; lnbDeleteRow [1, 2]; onEachFrame 'targets select 0'; execVM 'init_server.sqf';",
        ),
        (
            "macros.sqf",
            "#define SET(a,b) a = b\nSET(_a,[1, 2]);\nFFATM_config = [['combatEntr', 1]]; // ff-check: ignore unknown-key",
        ),
        ("wide.sqf", "h\0i\0n\0t\0"),
        ("trap.sqf", "#include \"crash on purpose\""),
        ("init_server.sqf", ""),
        ("onPlayerKilled.sqf", "#include \"open.inc\";\nb = 2;"),
        ("open.inc", "a = 1"),
        ("cba_settings.sqf", "force other_list = [\"a;b\"];"),
        (
            "initServer.sqf",
            "if !(_this select 0) exitWith {}; call T_fnc_ofTheGroupsMod;",
        ),
        ("initPlayerLocal.sqf", "#include \"..\\shared\\macros.hpp\""),
        (
            "mission.sqm",
            r#"class Mission {class Entities {class Item0 {dataType = "Object"; type = "Box_NATO_Ammo_F";
            class Attributes {init = "adminLogged addCuratorEditableObjects [[this], true]";};};};};"#,
        ),
    ];
    let ran = check(&files);
    ran.has(0, &["0 errors", "1 finding silenced"]);
    assert!(!ran.out.contains("misnamed-file"), "{}", ran.out);
}

#[test]
fn line_ends_that_change_nothing_are_no_error() {
    let files = [
        (
            "description.ext",
            "class RscTitles {class A {idd = -1; duration = 1; onLoad = \"\\\n    hint 'a';\\\n\";};};",
        ),
        (
            "init.sqf",
            "/* see http://example.org\r*/\rif (hasInterface) then {cutRsc ['A', 'PLAIN']};\r",
        ),
    ];
    check(&files).has(0, &["CR", "0 errors, 1 warning.\n"]);
}

#[test]
fn the_editors_own_attributes_leave_the_result_whole() {
    let scenario = r#"class Mission {class Entities {class Item0 {dataType = "Object"; type = "Land_Bench_F";
        class CustomAttributes {class Attribute0 {property = "pitch"; expression = "_this setPitch _value;";
            class Value {class data {singleType = "SCALAR"; value = 1;};};};};};};};"#;
    check(&[("mission.sqm", scenario)]).has(0, &["0 errors, 0 warnings.\n"]);
}

#[test]
fn a_file_that_only_playing_finds_is_used_too() {
    check(&[
        ("init.sqf", "execVM ('later' + '.sqf');"),
        ("later.sqf", "[1, 2"),
    ])
    .has(1, &["error: m/later.sqf:1:", "1 error, 0 warnings"]);
}

#[test]
fn a_mission_can_silence_a_code_everywhere_or_on_one_line() {
    let files = [
        ("description.ext", "FF_checkIgnore[] = {\"Unknown-Key\"};"),
        (
            "init.sqf",
            "FFATM_config = [['combatEntr', 1]];\nexecVM 'a.sqf'; // ff-check: ignore syntax, missing-file",
        ),
    ];
    check(&files).has(0, &["0 errors, 0 warnings. 2 findings silenced."]);
}

#[test]
fn json_has_the_findings_the_layers_and_the_same_exit_code() {
    let folder = folder_with(&[
        ("m/description.ext", b"cba_settings_hasSettingsFile = 1;"),
        (
            "m/cba_settings.sqf",
            b"force FF_cbrn_airMinutes = 3; force FF_cbrn_filterMinutes = 3;",
        ),
        (
            "m/init.sqf",
            b"\nFF_cbrn_config = [['filterMinutes', 4], ['airMinutes', -1]];",
        ),
    ]);
    let json = |mission| {
        let ran = rehearse(
            folder.path(),
            &["check", mission, "--json", "--seconds", "1"],
        );
        assert_eq!(ran.code, 1);
        serde_json::from_str::<Json>(&ran.out).unwrap()
    };
    let result = json("m");
    let finding = &result["findings"][0];
    assert_eq!(
        (&finding["code"], &finding["file"], &finding["line"]),
        (&"bad-value".into(), &"m/init.sqf".into(), &2.into())
    );
    let layer = |key: &str| {
        result["settings"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["key"] == key)
            .unwrap()["layer"]
            .clone()
    };
    assert_eq!(
        ["filterMinutes", "airMinutes", "suitLeak"].map(layer),
        ["mission", "cba", "default"]
    );
    assert_eq!(json("absent")["findings"][0]["code"], "not-a-mission");
}

#[test]
fn a_folder_that_is_no_mission_is_named() {
    let folder = folder_with(&[("a/night.Altis/init.sqf", b""), ("b/init.sqf.txt", b"")]);
    std::fs::create_dir(folder.path().join("c")).unwrap();
    for (name, cause) in [
        ("a", "check a/night.Altis"),
        ("b", "b/init.sqf.txt:1: the game reads init.sqf"),
        ("c", "c: this folder is empty"),
    ] {
        rehearse(folder.path(), &["check", name]).has(1, &[cause, "1 error,"]);
    }
}

#[test]
fn an_area_under_the_ground_counts_as_it_does_in_a_run() {
    let script = r#"FF_cbrn_config = [
        ["zones", [[["position", [0, 0, 0]], ["radius", 9]], [["position", [90, 0, 0]], ["radius", 9], ["maxASL", 3]]]],
        ["safeAreas", [[["position", [0, 0, 0]], ["area", [5, 5, 0, false, 3]]]]]];"#;
    let mut ran = init(script);
    ran.out = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    ran.has(
        0,
        &["zones[0] 10 10 s", "zones[1] 0 never", "heights are ASL"],
    );
}

#[test]
fn messages_that_multiply_are_refused() {
    init(r#"f = {for "_i" from 1 to 9 do {[] remoteExecCall ["f", 0]}}; call f;"#)
        .has(1, &["m/init.sqf:1: ", "[runaway]"]);
}

#[test]
fn a_config_is_judged_in_each_branch_and_each_half_of_a_sum() {
    let script = r#"sleep 900;
        FF_cbrn_config = if (isServer) then {[["suitLek", 1]]} else {call {[["airMinuts", 1]]}};
        FFATM_config = createHashMapFromArray (TAG_common + [["combatEntr", 60]]);
        FF_cbrn_config = [["zones", [[["position", [1, 2] + [TAG_z]], ["radius", 2 + 3]]] + TAG_zones]];"#;
    init(script).has(
        1,
        &[
            r#""suitLek""#,
            r#""airMinuts""#,
            r#""combatEntr""#,
            "3 errors, 0 warnings.",
        ],
    );
}

#[test]
fn a_file_that_is_loaded_by_a_computed_path_counts_as_used() {
    let typo = "call FF_cbrn_fnc_cbrnStpo;";
    let loader = r#"TAG_stop = compile preprocessFileLineNumbers format ["lib\%1.sqf", "stop"];"#;
    let files = [
        ("init.sqf", loader),
        ("lib/stop.sqf", typo),
        ("lib/old.sqf", typo),
    ];
    check(&files).has(
        1,
        &["error: m/lib/stop.sqf:1: ", "warning: m/lib/old.sqf:1: "],
    );
}

#[test]
fn allowing_a_misspelt_function_for_remote_execution_does_not_define_it() {
    let description = "class CfgRemoteExec {class Functions {class FF_cbrn_fnc_cbrnStpo {};};};";
    let script = "sleep 900; [] remoteExec ['FF_cbrn_fnc_cbrnStpo', 2];";
    check(&[("description.ext", description), ("init.sqf", script)]).has(
        1,
        &["error: m/init.sqf:1: ", "warning: m/description.ext:1: "],
    );
}

#[test]
fn a_semicolon_in_a_configs_array_is_an_error_only_where_a_brace_is_lost() {
    check(&[("description.ext", "kits[] = {{1, 2}, {3};\n};")]).has(
        0,
        &["warning: m/description.ext:1: this `;` stands inside an array"],
    );
    check(&[("description.ext", "kits[] = {1, 2;\nrespawn = 3;")])
        .has(1, &["error: m/description.ext:1: expected `,` or `}`"]);
}

#[test]
fn the_word_that_is_nearly_a_command_is_blamed() {
    init("sleep 900; spotter addGoggels;").has(1, &["`addGoggels`; did you mean `addGoggles`?"]);
    init("sleep 900; hnit greeting;").has(1, &["unknown command `hnit`"]);
}
