use ff_stage::{Addon, EventKind};

use crate::{Play, assert_passed};

const ORDERED: &[(&str, &str)] = &[
    (
        "config.cpp",
        r#"
        class CfgPatches { class ordered { requiredAddons[] = {"cba_main"}; }; };
        class CfgFunctions { class T { class things {
            file = "x\test\ordered\functions";
            class early { preInit = 1; };
            class late { postInit = 1; };
        }; }; };
        class Extended_PreStart_EventHandlers { class ordered { init = "diag_log text 'preStart'"; }; };
        class Extended_PreInit_EventHandlers { class ordered { init = "diag_log text 'XEH preInit'"; }; };
        class Extended_PostInit_EventHandlers { class ordered {
            init = "diag_log text 'XEH postInit'; ['CBA_settingsInitialized', {diag_log text 'settings'}] call CBA_fnc_addEventHandler";
            serverInit = "diag_log text 'XEH server'";
            clientInit = "diag_log text 'XEH client'";
        }; };"#,
    ),
    (
        "functions/fn_early.sqf",
        "diag_log text format ['%1 %2', _this select 0, canSuspend]",
    ),
    (
        "functions/fn_late.sqf",
        "diag_log text format ['%1 %2', _this select 0, canSuspend]",
    ),
];

#[test]
fn machines_boot_in_the_games_order() {
    let mut play = Play::new()
        .with(|options| options.players = Some(1))
        .addon("ordered", ORDERED);
    for script in ["init", "initServer", "initPlayerLocal", "initPlayerServer"] {
        play = play.file(
            &format!("{script}.sqf"),
            &format!("diag_log text '{script}'"),
        );
    }
    let outcome = assert_passed(
        play.script("{true} call expect; diag_log text 'rehearsal'")
            .outcome(),
    );
    let log_of = |machine: &str| -> Vec<String> {
        let events = outcome
            .events
            .iter()
            .filter(|event| event.machine == machine);
        let lines = events.filter(|event| matches!(event.kind, EventKind::Log(_)));
        lines.map(|event| event.kind.to_string()).collect()
    };
    let shared = ["preStart", "XEH preInit", "preInit false"];
    let server = [
        "initServer",
        "XEH postInit",
        "XEH server",
        "postInit true",
        "init",
        "settings",
        "initPlayerServer",
        "rehearsal",
    ];
    let client = [
        "initPlayerLocal",
        "XEH postInit",
        "XEH client",
        "postInit true",
        "init",
        "settings",
    ];
    assert_eq!(log_of("server"), [&shared[..], &server].concat());
    assert_eq!(log_of("player0"), [&shared[..], &client].concat());
}

#[test]
fn configs_merge_in_dependency_order_and_skip_what_lacks_one() {
    let first = r#"class CfgPatches { class a { requiredAddons[] = {"b"}; }; }; class Who { name = "a"; };"#;
    let second = r#"class CfgPatches { class b {}; }; class Who { name = "b"; };"#;
    let optional = r#"class CfgPatches { class c { requiredAddons[] = {"zen_main"}; skipWhenMissingDependencies = 1; }; };"#;
    let play = || {
        Play::new()
            .addon("a", &[("config.cpp", first)])
            .addon("b", &[("config.cpp", second), ("zen/config.cpp", optional)])
    };
    play().passes("{getText (configFile >> 'Who' >> 'name') == 'a' && isClass (configFile >> 'CfgPatches' >> 'c')} call expect");
    play()
        .with(|options| options.without.zen = true)
        .passes("{!isClass (configFile >> 'CfgPatches' >> 'c')} call expect");
}

#[test]
fn a_missing_dependency_is_named() {
    let config = r#"class CfgPatches { class a { requiredAddons[] = {"nobody"}; }; };"#;
    let play = Play::new().addon("a", &[("config.cpp", config)]);
    let error = ff_stage::run(
        &play.options,
        &play.addons,
        &play.mission(),
        |_, _| None,
        |_| {},
    );
    assert!(error.unwrap_err().to_string().contains("nobody"));
}

#[test]
fn a_mission_has_its_own_functions_texts_and_config() {
    Play::new()
        .file("Description.ext", "answer = 42; title = \"$STR_t\"; class CfgFunctions { class M { class Tools { class twice {}; }; }; };")
        .file("functions/Tools/fn_twice.sqf", "_this * 2")
        .file("stringtable.xml", r#"<Project><Key ID="STR_T"><English>A &amp; B</English></Key></Project>"#)
        .passes(
            "{21 call M_fnc_twice == getMissionConfigValue 'answer'} call expect;
            {getMissionConfigValue ['absent', 7] == 7} call expect;
            {localize 'str_t' == 'A & B' && isLocalized 'STR_T' && !isLocalized 'STR_U'} call expect;
            {getText (missionConfigFile >> 'title') == 'A & B'} call expect;",
        );
}

#[test]
fn a_host_is_both_server_and_player() {
    Play::new().with(|options| options.hosted = true).passes(
        "{isServer && hasInterface && !isDedicated && player == p0 && local p0 && clientOwner == 2} call expect;
        {[1, {!isServer && hasInterface && local player}] call on} call expect;",
    );
    Play::new().passes("{isDedicated && !hasInterface && isNull player && !local p0} call expect");
}

#[test]
fn mission_sqm_gives_slots_objects_and_markers() {
    let sqm = r#"version=54;
    class ScenarioData { respawn=3; };
    class Mission { class Entities { items=3;
        class Item0 { dataType="Group"; side="East"; class Entities { items=2;
            class Item0 { dataType="Object"; class PositionInfo { position[]={200,5,300}; }; side="East";
                class Attributes { isPlayable=1; name="hero"; }; id=1; type="O_Soldier_F"; };
            class Item1 { dataType="Object"; class PositionInfo { position[]={210,5,300}; angles[]={0,1.5707964,0}; }; side="East";
                class Attributes { name="friend"; }; id=2; type="O_Soldier_F"; };
        }; };
        class Item1 { dataType="Layer"; name="Props"; class Entities { items=1;
            class Item0 { dataType="Object"; class PositionInfo { position[]={50,5,60}; }; side="Empty"; atlOffset=2;
                class Attributes { name="wreck"; init="this setVariable [""tag"", 3];"; }; id=3; type="Land_Wreck_Car_F"; };
        }; };
        class Item2 { dataType="Marker"; position[]={10,0,20}; name="zone"; markerType="ELLIPSE"; a=30; b=40; id=4; };
    }; };"#;
    Play::new().file("mission.sqm", sqm).passes(
        "{allPlayers isEqualTo [hero] && side hero == east && getPosATL hero isEqualTo [200, 300, 0]} call expect;
        {group friend == group hero && !isPlayer friend && round getDir friend == 90} call expect;
        {[0, {wreck getVariable 'tag'}] call on == 3 && getPosATL wreck isEqualTo [50, 60, 2]} call expect;
        {markerPos 'zone' isEqualTo [10, 20, 0] && markerSize 'zone' isEqualTo [30, 40]} call expect;
        {getMissionLayerEntities 'Props' select 0 isEqualTo [wreck]} call expect;
        {0 call BIS_fnc_missionRespawnType == 3} call expect;",
    );
}

#[test]
fn an_error_in_an_addon_names_its_file_and_line() {
    let config = r#"class Extended_PreInit_EventHandlers { broken = "call compileScript ['x\test\broken\init.sqf']"; };"#;
    let files = [
        ("config.cpp", config),
        ("init.sqf", "private _a = 1;\nalive _a;"),
    ];
    let error = Play::new().addon("broken", &files).error("");
    assert!(error.starts_with("addons/broken/init.sqf:2:"), "{error}");
}

#[test]
fn unknown_commands_are_listed_without_running_anything() {
    let files = [
        ("$PBOPREFIX$", "x\\a"),
        ("good.sqf", "hint 'a'"),
        ("bad.sqf", "hint 'a';\nplayer setDamge 1;"),
    ];
    let failures = ff_stage::check_scripts(&[Addon::new("addons/a", files)]).unwrap();
    assert_eq!(failures.len(), 1);
    assert_eq!(
        (failures[0].file.as_str(), failures[0].line),
        ("addons/a/bad.sqf", 2)
    );
    assert!(failures[0].message.contains("setDamge"), "{}", failures[0]);
}
