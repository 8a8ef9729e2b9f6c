//! Missions as people have them.

use crate::{check, folder_with, rehearse};

const INIT: &str = "#include \"Set Up\\GAS.hpp\"\nFF_CBRN_CONFIG = [[\"Zones\", [[[\"POSITION\", \"pit\"], [\"radius\", RADIUS]]]]];\n";

fn pbo(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (path, content) in files {
        bytes.extend(path.replace('/', "\\").bytes().chain([0]));
        bytes.extend(
            [0, 0, 0, 0, content.len() as u32]
                .map(u32::to_le_bytes)
                .concat(),
        );
    }
    bytes.extend([0; 21]);
    bytes.extend(files.iter().flat_map(|(_, content)| *content));
    bytes
}

#[test]
fn every_form_of_a_mission_gives_the_same_result() {
    let plain = folder_with(&[
        ("mission.sqm", include_bytes!("fixtures/text.sqm")),
        ("init.sqf", INIT.as_bytes()),
        ("Set Up/GAS.hpp", b"#define RADIUS 20\n"),
    ]);
    let expected = rehearse(plain.path(), &["check", "."]);
    expected.has(
        0,
        &[
            "zones[0]",
            "Destinations: 1 altar.",
            "0 errors, 0 warnings.\n",
        ],
    );

    let windows = format!("\u{feff}{}", INIT.replace('\n', "\r\n"));
    let files: [(&str, &[u8]); 3] = [
        ("Mission.SQM", include_bytes!("fixtures/binarized.sqm")),
        ("INIT.sqf", windows.as_bytes()),
        ("set up/gas.HPP", b"// caf\xE9\r\n#define RADIUS 20\r\n"),
    ];
    let folder = folder_with(&files);
    assert_eq!(rehearse(folder.path(), &["check", "."]).out, expected.out);
    let packed = folder_with(&[("my night.VR.PBO", &pbo(&files))]);
    assert_eq!(
        rehearse(packed.path(), &["check", "my night.VR.PBO"]).out,
        expected.out
    );
    rehearse(packed.path(), &["run", "my night.VR.PBO", "--seconds", "3"]).has(0, &["Passed"]);
}

#[test]
fn what_the_stage_lacks_is_a_warning_and_the_result_is_partial() {
    let cases = [
        ("deleteVehicle ([] select 0)", "deleteVehicle: got nil"),
        (
            "skipTime 1",
            "the stage does not model the command `skipTime`",
        ),
        (
            "_a = moonIntensity - 1",
            "the stage does not model the command `moonIntensity`",
        ),
        (
            "[] call BIS_fnc_dynamicGroups",
            "the stage does not model the function `BIS_fnc_dynamicGroups`",
        ),
        (
            "[] call lambs_wp_fnc_taskRush",
            "the stage does not model the function `lambs_wp_fnc_taskRush`",
        ),
        (
            "#include \"\\a3\\ui_f\\hpp\\absent.inc\"",
            "the stage has no file a3\\ui_f\\hpp\\absent.inc",
        ),
        (
            "createVehicle [\"rhs_truck\", [0, 0, 0]]",
            "the stage has no class \"rhs_truck\"",
        ),
    ];
    for (line, reason) in cases {
        let ran = check(&[("initServer.sqf", &format!("\n{line}\n"))]);
        ran.has(
            0,
            &[
                &format!("warning: m/initServer.sqf:2: {reason}"),
                "0 errors, 1 warning. The result is partial",
            ],
        );
    }
}

#[test]
fn a_variable_that_another_script_sets_is_only_a_warning() {
    let files = [
        ("initServer.sqf", "skipTime 1; radius = 5;"),
        ("init.sqf", "sleep 1; radius + 1;"),
        (
            "initPlayerLocal.sqf",
            "sleep 1; [] call FF_cbrn_fnc_cbrnStrat;",
        ),
    ];
    check(&files).has(
        1,
        &[
            "warning: m/init.sqf:1: `radius` is undefined (perhaps because",
            "error: m/initPlayerLocal.sqf:1: undefined variable `FF_cbrn_fnc_cbrnStrat`",
        ],
    );
}

#[test]
fn a_real_mistake_is_an_error() {
    let cases = [
        "player setDamge 1",
        "1 + []",
        "_a = [1, 2",
        "hint _absent",
        "getPos zone_centre",
        "TAG_count = 1; TAG_cuont + 1",
        "execVM \"absent.sqf\"",
        "[objNull, 5] call FF_cbrn_fnc_cbrnAddZone",
    ];
    for line in cases {
        check(&[("init.sqf", &format!("\n{line}"))]).has(1, &["error: m/init.sqf:2: "]);
    }
    check(&[("description.ext", "\nrespawn 3;")])
        .has(1, &["error: m/description.ext:2: expected `=`"]);
    let sqm = include_str!("fixtures/text.sqm").replace("[this]", "[thsi]");
    let line = 1 + sqm.lines().position(|line| line.contains("thsi")).unwrap();
    check(&[("mission.sqm", &sqm)]).has(
        1,
        &[&format!(
            "error: m/mission.sqm:{line}: undefined variable `thsi`"
        )],
    );
}

#[test]
fn a_description_may_lean_on_the_games_files() {
    let description = "#include \"\\a3\\ui_f\\hpp\\absent.inc\"\nimport RscAbsent;\nclass Mine: RscAbsent {x = __EVAL(safeZoneX + 1);};\n\
        respawn = 3; respawnTemplates[] = {\"FF_Horror_Soul\"};";
    check(&[("description.ext", description)]).has(
        0,
        &[
            "warning: m/description.ext:1: the stage has no file",
            "warning: m/description.ext:2: there is no class `RscAbsent`",
            "warning: m/description.ext:3: __EVAL",
            "Time to wake",
            "The result is partial",
        ],
    );
}

#[test]
fn config_runs_one_file_in_place_of_the_scripts() {
    let folder = folder_with(&[
        ("m/init.sqf", b"1 + []"),
        ("m/initServer.sqf", b"1 + []"),
        ("m/description.ext", b"class CfgFunctions {class T {class C {class f {file = \"init.sqf\"; postInit = 1;};};};};"),
        ("m/ff/inside.sqf", b"#include \"value.hpp\"\nFF_cbrn_config = [[\"filterMinutes\", VALUE]];"),
        ("m/ff/value.hpp", b"#define VALUE 7"),
        ("outside.sqf", b"\nFF_cbrn_config = [[\"filterMinutes\", -1]];"),
    ]);
    let with = |file| rehearse(folder.path(), &["check", "m", "--config", file]);
    for file in ["m/ff/inside.sqf", "FF\\Inside.sqf"] {
        with(file).has(0, &["A filter lasts 7 min", "0 errors, 0 warnings.\n"]);
    }
    with("outside.sqf").has(
        1,
        &[
            "error: outside.sqf:2: FF_cbrn_config.filterMinutes",
            "1 error,",
        ],
    );
    with("absent.sqf").has(1, &["cannot read the script absent.sqf"]);
}

#[test]
fn nothing_outside_the_mission_can_be_read() {
    let folder = folder_with(&[("secret.txt", b"hidden words"), ("m/init.sqf", b"")]);
    let secret = folder.path().join("secret.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, folder.path().join("m/link.txt")).unwrap();
    for path in ["..\\secret.txt", "link.txt", secret.to_str().unwrap()] {
        let script = format!("diag_log loadFile \"{path}\";");
        std::fs::write(folder.path().join("m/init.sqf"), script).unwrap();
        let ran = rehearse(folder.path(), &["run", "m", "--seconds", "1"]);
        ran.has(1, &["file not found"]);
        assert!(!ran.out.contains("hidden words"));
    }
}

#[test]
fn an_endless_loop_is_an_error_with_its_place() {
    let cases = [
        "while {true} do {[] resize 500}",
        "addMissionEventHandler [\"EachFrame\", {for \"_i\" from 0 to 1 step 0 do {[] resize 500}}]",
    ];
    for line in cases {
        let folder = folder_with(&[("m/init.sqf", format!("\n{line}").as_bytes())]);
        for command in ["check", "run"] {
            rehearse(folder.path(), &[command, "m", "--seconds", "2"])
                .has(1, &["m/init.sqf:2: ", "loop endless?"]);
        }
    }
    // The game ends this one itself, so `run` only notes it.
    check(&[("init.sqf", "\nisNil {while {true} do {}}")])
        .has(1, &["m/init.sqf:2: ", "loop endless?"]);
    check(&[("init.sqf", "\nwhile {true} do {sleep 1}")])
        .has(0, &["still waiting", "m/init.sqf:2"]);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let cases = [
        ("init.sqf", " ".repeat(10_000_001), "at most 10000000 bytes"),
        ("init.sqf", "[".repeat(5000), "nested more than 200 deep"),
        (
            "mission.sqm",
            "class A {".repeat(5000),
            "nested more than 200 deep",
        ),
    ];
    for (path, text, cause) in cases {
        check(&[(path, &text)]).has(1, &[&format!("m/{path}"), cause]);
    }
    let folder = folder_with(&[("cut.pbo", b"init.sqf\0\0\0"), ("notes.txt", b"")]);
    rehearse(folder.path(), &["check", "cut.pbo"]).has(1, &["cut.pbo"]);
    rehearse(folder.path(), &["check", "notes.txt"]).has(1, &["neither a folder nor a .pbo"]);
}

#[test]
fn lobby_parameters_have_their_defaults() {
    let description = "class Params {class Time {default = 3;}; class Filter {default = 8;};};";
    let script = r#"FF_cbrn_config = [["filterMinutes", "Filter" call BIS_fnc_getParamValue], ["airMinutes", paramsArray select 0]];"#;
    check(&[("description.ext", description), ("init.sqf", script)]).has(
        0,
        &["A filter lasts 8 min in danger. An air pack lasts 3 min"],
    );
}
