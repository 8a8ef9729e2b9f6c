//! Each kind of mistake, and the figures. Expected figures are worked out from the documented rules.

use std::io::Cursor;

use ogg::{PacketWriteEndInfo, PacketWriter};

use crate::{Ran, check, folder_with, rehearse};

const SOUL: &str = "respawn = 3;\nrespawnTemplates[] = {\"FF_Horror_Soul\"};";
const ALTAR: &str = "if (isServer) then {[[1000, 1100, 10]] call FF_horror_fnc_addAltar};";

fn init(script: &str) -> Ran {
    check(&[("init.sqf", script)])
}

#[test]
fn the_demo_checks_clean() {
    let ran = rehearse(&std::env::temp_dir(), &["check"]);
    ran.has(0, &["\n0 errors, 0 warnings.\n"]);
}

#[test]
fn wrong_keys_and_values_are_errors_with_their_lines() {
    let script = r#"FF_cbrn_config = createHashMapFromArray [
        ["filterMinuts", 5],
        ["suitLeak", 7],
        ["AIRMINUTES", "ten"],
        ["zones", [
            [["position", [0, 0, 0]], ["radius", 5]],
            [["position", [0, 0, 0]],
                ["radius", -5]],
            [["position", "nowhere"], ["radius", 5]]
        ]]
    ];
    if (isServer) then {["leak", [["position", [0, 0, 0]], ["radius", 5],
        ["strenght", 2]]] call FF_cbrn_fnc_cbrnAddZone};
    FFATM_config = [["combatExit", 90]];"#;
    init(script).has(1, &[
        r#"error: m/init.sqf:2: FF_cbrn_config: unknown key "filterMinuts"; the nearest known key is "filterMinutes""#,
        "error: m/init.sqf:3: FF_cbrn_config.suitLeak: expected a number from 0 to 1, got 7",
        "error: m/init.sqf:4: FF_cbrn_config.airMinutes: expected a number",
        "error: m/init.sqf:8: FF_cbrn_config.zones[1].radius: expected a number",
        r#"error: m/init.sqf:9: FF_cbrn_config: there is no marker "nowhere""#,
        r#"error: m/init.sqf:13: zone "leak": unknown key "strenght""#,
        "warning: m/init.sqf:14: FFATM_config: combatExit (90) is above combatEnter",
        "6 errors, 1 warning.\n",
    ]);
}

#[test]
fn a_variable_that_the_mod_never_sees_is_an_error() {
    check(&[("init.sqf", "\nFFATM_confg = [];"), ("initServer.sqf", "FF_cbrn_config = [];")]).has(1, &[
        "error: m/init.sqf:2: the mod does not read `FFATM_confg`; did you mean `FFATM_config`?",
        "error: m/initServer.sqf:1: FF_cbrn_config is set on the server only",
    ]);
}

#[test]
fn cba_settings_count_and_are_checked() {
    let settings = "force FF_cbrn_enabled = true;\nforce FF_cbrn_filterMinutes = 2;\nforce FF_cbrn_suitLeak = 3;\n\
        force FF_cbrn_painRat = 0;\nFF_cbrn_airMinutes = 1;\nforce ace_other = 1;";
    check(&[("cba_settings.sqf", settings)]).has(1, &[
        "A filter lasts 2 min",
        "error: m/cba_settings.sqf:3: FF_cbrn_suitLeak: expected a number from 0 to 1, got 3",
        "error: m/cba_settings.sqf:4: unknown CBA setting FF_cbrn_painRat; the nearest known one is FF_cbrn_painRate",
        "warning: m/cba_settings.sqf:5: FF_cbrn_airMinutes has no `force`",
        "cba_settings_hasSettingsFile = 1;",
        "2 errors, 2 warnings.",
    ]);
}

#[test]
fn respawn_templates() {
    let cases = [
        (
            "respawn = 3;\nrespawnTemplates[] = {\"Base\"};",
            "2: the mission sets up soul respawn, but no playable side has its template",
        ),
        (
            "respawn = 3;\nrespawnTemplates[] = {\"FF_Horor_Soul\"};",
            "2: there is no respawn template \"FF_Horor_Soul\"",
        ),
        (
            "respawn = 3;\nrespawnTemplates[] = {\"ff_horror_soul\", \"menuposition\"};",
            "2: the respawn template \"MenuPosition\" clashes",
        ),
        (
            "respawn = \"BIRD\";\nrespawnTemplates[] = {\"FF_Horror_Soul\"};",
            "1: FF_Horror_Soul needs `respawn = 3;`",
        ),
        (
            &format!("{SOUL}\nrespawnTemplatesWest[] = {{}};"),
            "3: the mission sets up soul respawn",
        ),
    ];
    for (description, message) in cases {
        let ran = check(&[("description.ext", description), ("init.sqf", ALTAR)]);
        ran.has(
            1,
            &[
                &format!("error: m/description.ext:{message}"),
                "1 error, 0 warnings.",
            ],
        );
    }
}

#[test]
fn no_destination_is_certain_only_on_an_empty_map() {
    let classes = "\nFF_horror_config = [[\"destinationClasses\", [\"Thing\"]]];";
    let placed = format!("{classes} createVehicle [\"Thing\", [9000, 9000, 0]];");
    let folder = folder_with(&[
        ("a.VR/description.ext", SOUL.as_bytes()),
        ("b.Altis/description.ext", SOUL.as_bytes()),
        ("b.Altis/init.sqf", classes.as_bytes()),
        ("c.VR/description.ext", SOUL.as_bytes()),
        ("c.VR/init.sqf", placed.as_bytes()),
    ]);
    let check = |name| rehearse(folder.path(), &["check", name]);
    check("a.VR").has(1, &["error: a.VR/description.ext:2: no destination"]);
    check("b.Altis").has(0, &["warning: b.Altis/init.sqf:2: no destination"]);
    check("c.VR").has(0, &["2 placed objects", "0 errors, 0 warnings."]);
}

/// Vorbis's first header, and a last page that ends at this time.
fn ogg(seconds: u64) -> Vec<u8> {
    const RATE: u32 = 22_050;
    let header = [
        &b"\x01vorbis\0\0\0\0\x01"[..],
        &RATE.to_le_bytes(),
        &[0; 12],
        b"\xB8\x01",
    ]
    .concat();
    let mut writer = PacketWriter::new(Cursor::new(Vec::new()));
    writer
        .write_packet(header.into(), 7, PacketWriteEndInfo::EndPage, 0)
        .unwrap();
    writer
        .write_packet(
            [0].into(),
            7,
            PacketWriteEndInfo::EndStream,
            seconds * u64::from(RATE),
        )
        .unwrap();
    writer.into_inner().into_inner()
}

#[test]
fn tracks_and_pools() {
    let description = r#"class CfgMusic {
        class Right {sound[] = {"\MUSIC\a song.ogg", 1, 1}; duration = 90.4;};
        class Wrong {sound[] = {"music\A Song.ogg", 1, 1};
            duration = 120;};
        class Bare {sound[] = {"music\A Song.ogg", 1, 1};};
        class Lost {sound[] = {"music\gone.ogg", 1, 1}; duration = 5;};
        class Noise {sound[] = {"music\mp3.ogg", 1, 1}; duration = 5;};
    };"#;
    let script = r#"FFATM_config = [["moodPools", [
        ["quiet", []],
        ["tension", ["Bare", "Typo"]],
        ["combat", ["Right", "Wrong", "Lost", "Noise", "own"]]]],
        ["extraTracks", [[["key", "own"], ["class", "right"], ["duration", 30]]]]];"#;
    let folder = folder_with(&[
        ("m/description.ext", description.as_bytes()),
        ("m/init.sqf", script.as_bytes()),
        ("m/music/A Song.ogg", &ogg(90)),
        ("m/music/mp3.ogg", b"ID3 and so on"),
    ]);
    rehearse(folder.path(), &["check", "m"]).has(1, &[
        r"error: m/description.ext:4: CfgMusic class Wrong has a duration of 120 s, but music\A Song.ogg lasts 90.0 s",
        r#"error: m/description.ext:5: track "Bare" has no length"#,
        r"error: m/description.ext:6: CfgMusic class Lost: the mission has no file music\gone.ogg",
        r"error: m/description.ext:7: CfgMusic class Noise: music\mp3.ogg cannot be read as Ogg Vorbis",
        r#"error: m/init.sqf:3: track "Typo" has no length"#,
        r#"track "own" has a duration of 30 s"#,
        "error: m/init.sqf:3: the tension pool is empty",
        "warning: m/init.sqf:2: the quiet pool is empty",
        "7 errors, 1 warning.",
    ]);
}

#[test]
fn the_settings_are_explained() {
    let script = format!(
        r#"{ALTAR} FFATM_config = []; FF_horror_config = [["wakeGoal", 72]];
        FF_cbrn_config = [["filterMinutes", 1], ["airMinutes", 2], ["zones", [[["position", [0, 0, 0]], ["radius", 9], ["minASL", 50]]]]];
        if (isServer) then {{["weak", [["position", [500, 0, 10]], ["radius", 30], ["strength", 1]]] call FF_cbrn_fnc_cbrnAddZone}};"#
    );
    let mut ran = check(&[("description.ext", SOUL), ("init.sqf", &script)]);
    ran.out = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    ran.has(
        0,
        &[
            // Ten units of exposure, at 1, 0.75 and 0.2 a second, or none until the supplies are gone.
            "zones[0] 10 10 s 13.3 s 50 s 73.3 s 50 s 193.3 s",
            // A filter lets 1.2 through in its minute, and the other 8.8 come at 0.1 a second.
            "weak 1 100 s 133.3 s 148 s",
            "A filter lasts 1 min in danger. An air pack lasts 2 min",
            // 72 at 8 × 5 − 4 a second, and at 4 × 5 − 4.
            "counts 8 2 s holding, or automatic 4 4.5 s",
            "Destinations: 1 altar.",
            // A walker at 5 m gives a pressure of 19.2, against the thresholds 25 and 75.
            "tension 2 in",
            "combat 4 in",
            "0 errors, 0 warnings.",
        ],
    );
}

#[test]
fn agents_are_explained_and_a_misspelt_one_is_named() {
    let script = r#"FF_cbrn_config = [["agents", [["bile", [["exposure", 2]]]]], ["zones", [
        [["position", [0, 0, 10]], ["radius", 5], ["agent", "bile"]],
        [["position", [90, 0, 10]], ["radius", 5], ["agent", "Tear"]]]]];
        if (isServer) then {["a", [["position", [500, 0, 10]], ["radius", 5], ["agent", "nerv"]]] call FF_cbrn_fnc_cbrnAddZone};
        sleep 900; ["b", [["position", [0, 0, 10]], ["radius", 5], ["agent", "asphixiant"]]] call FF_cbrn_fnc_cbrnAddZone;"#;
    let mut ran = init(script);
    ran.out = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    ran.has(
        1,
        &[
            // Ten units of exposure, at twice the usual one a second.
            "zones[0] (bile) 10 5 s",
            "zones[1] (tear) 10 never",
            r#"error: m/init.sqf:4: unknown agent "nerv""#,
            r#"warning: m/init.sqf:5: unknown agent "asphixiant""#,
            "1 error, 1 warning.",
        ],
    );
}

#[test]
fn the_night_module_is_explained_and_each_of_its_mistakes_has_one_message() {
    let module = |number: usize| {
        format!(
            r#"class Item{number} {{dataType = "Logic"; type = "FF_Module_Night"; class PositionInfo {{position[] = {{{number}00, 5, 0}};}};}};"#
        )
    };
    let scenario = |modules: &[String]| {
        format!(
            "class Mission {{class Entities {{\n{}\n}};}};",
            modules.join("\n")
        )
    };
    let (one, two) = (scenario(&[module(1)]), scenario(&[module(1), module(2)]));

    let mut ran = check(&[
        ("mission.sqm", &one),
        ("description.ext", SOUL),
        ("init.sqf", ALTAR),
    ]);
    ran.out = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
    ran.has(
        0,
        &[
            r#"soul.preset "night" module"#,
            r#"cbrn.preset "night" module"#,
            r#"director.scope "proximity" preset"#,
            "0 errors, 0 warnings.",
        ],
    );
    check(&[("mission.sqm", &one)]).has(
        1,
        &[
            "error: m/mission.sqm:2: the mission sets up soul respawn",
            "1 error, 0 warnings.",
        ],
    );
    check(&[
        ("mission.sqm", &two),
        ("description.ext", SOUL),
        ("init.sqf", ALTAR),
    ])
    .has(
        0,
        &[
            "warning: m/mission.sqm:3: ",
            "[conflict]",
            "0 errors, 1 warning.",
        ],
    );
}

#[test]
fn munitions_are_checked_like_zones() {
    let script = r#"FF_cbrn_config = [["gasAmmo", [["SmokeShellArty", [["radius", 9],
        ["duraton", 5]]]]]];
        sleep 900; [[0, 0], [["radius", 9], ["drift", "wnd"]], 3] call FF_cbrn_fnc_cbrnBarrage;
        player addMagazine "FF_Horror_GasGrenad";"#;
    init(script).has(1, &[
        r#"error: m/init.sqf:2: FF_cbrn_config.gasAmmo.SmokeShellArty: unknown key "duraton""#,
        "error: m/init.sqf:3: cbrnBarrage zone.drift: expected",
        "error: m/init.sqf:4: the mod has no class `FF_Horror_GasGrenad`; did you mean `FF_Horror_GasGrenade`?",
        "3 errors, 0 warnings.",
    ]);
}

#[test]
fn sanctuaries_are_checked_like_safe_areas() {
    let script = r#"FFATM_config = [["sanctuaries", [
        [["position", "nowhere"], ["area", [5, 5, 0, false]]],
        [["position", [0, 0, 0]], ["area", [5, 5, 0, false, 3]]]]]];
        sleep 900; ["camp", [["position", [0, 0, 10]], ["area", [5, 5, 0, false]], ["aera", 1]]] call FFATM_fnc_addSanctuary;"#;
    init(script).has(
        1,
        &[
            r#"error: m/init.sqf:2: FFATM_config.sanctuaries[0]: there is no marker "nowhere""#,
            "warning: m/init.sqf:3: FFATM_config.sanctuaries[1]",
            "[under-ground]",
            r#"error: m/init.sqf:4: sanctuary "camp": unknown key "aera""#,
            "2 errors, 1 warning.",
        ],
    );
}

#[test]
fn sanctuaries_are_explained() {
    let script = r#"FFATM_config = [["sanctuaries", [[["position", [100, 200, 10]], ["area", [60, 40, 45, true]]]]]];
        if (isServer) then {
            sleep 1; ["camp", [["position", [5, 6, 10]], ["area", [20, 20, 0, false, 8]]]] call FFATM_fnc_addSanctuary;
        };"#;
    init(script).has(
        0,
        &[
            "(setting)  [100, 200]  rectangle  120 by 80 m          all",
            "camp           [5, 6]     circle   40 by 40 m    2 to 18 m",
        ],
    );
    assert!(!init("").out.contains("Sanctuaries"));
}

#[test]
fn lives_are_explained_and_do_not_mix_with_the_games_tickets() {
    let script = format!(
        r#"{ALTAR} FF_horror_config = [["lives", 3], ["livesScope", "group"], ["preset", "night"]];"#
    );
    let with = |template: &str| {
        let description = SOUL.replace("{\"", &format!("{{\"{template}\", \""));
        check(&[("description.ext", &description), ("init.sqf", &script)])
    };
    with("TicketsSpawn").has(
        0,
        &[
            "warning: m/description.ext:2: the respawn template \"TicketsSpawn\"",
            "Each group can come back 3 times.",
            "on its side within 500 m",
            "0 errors, 1 warning.",
        ],
    );
    with("Tickets").has(
        1,
        &["error: m/description.ext:2: the respawn template \"Tickets\" clashes"],
    );
}

#[test]
fn a_provider_decides_the_danger() {
    let ran = init(r#"FF_cbrn_config = [["dangerProvider", {(_this select 1 select 0) / 400}]];"#);
    assert!(
        ran.out.lines().any(|line| line
            .split_whitespace()
            .take(4)
            .eq(["first", "player", "2.5", "40"])),
        "{}",
        ran.out
    );
}

#[test]
fn a_modules_wrong_value_is_traced_to_the_module() {
    let demo = include_str!("../../../../sqf/demo.VR/mission.sqm");
    let (before, after) = demo
        .split_once("FF_Module_FogLayer_fogDangerStart")
        .unwrap();
    let sqm = format!(
        "{before}FF_Module_FogLayer_fogDangerStart{}",
        after.replacen("value=\"", "value=\"7", 1)
    );
    let ran = check(&[("mission.sqm", &sqm)]);
    ran.has(
        1,
        &[
            "error: m/mission.sqm:",
            "fogDangerStart is left out: expected a number from 0 to 1",
        ],
    );
}
