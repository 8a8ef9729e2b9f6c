//! One snapshot for each code. After a change of wording, run with `INSTA_UPDATE=always` and read the diff.

use ff_rehearse::{
    Rehearsal,
    check::{self, Code},
};
use ff_stage::Mission;

const SOUL: &str = "respawn = 3;\nrespawnTemplates[] = {\"FF_Horror_Soul\"};";

/// A mission that has the fault, in each form that is worded or graded differently.
fn mission_with(code: Code) -> Vec<(&'static str, &'static str)> {
    let init = |script| vec![("init.sqf", script)];
    match code {
        Code::NotAMission => vec![("night.Altis/mission.sqm", ""), ("notes.txt", "")],
        Code::MisnamedFile => vec![
            ("mission.sqm", "version = 54;"),
            ("init.sqf.txt", "hint 'a';"),
            ("initSever.sqf", ""),
        ],
        Code::Encoding => vec![
            ("description.ext", "author = “me”;"),
            ("init.sqf", "\nhint “a”;"),
            ("initServer.sqf", "hint\u{a0}'a';"),
            ("initPlayerLocal.sqf", "// gas\rhint 'a';\r"),
            ("initPlayerServer.sqf", "h\0i\0n\0t\0"),
            ("onPlayerKilled.sqf", "hint 'a';\rhint 'b';\r"),
        ],
        Code::Syntax => vec![
            (
                "init.sqf",
                "player addAction ['Go', 'later.sqf'];\nplayer addEventHandler ['Hit', 'hint (1'];",
            ),
            ("later.sqf", "\n_a = [1, 2;"),
            ("unused.sqf", "if (true) then {"),
        ],
        Code::MissingSemicolon => vec![(
            "description.ext",
            "author = \"me\"\nclass A {b = \"c\"}\nrespawn = 3;",
        )],
        Code::UnknownCommand => {
            init("if (false) then {\n    player setDammmage 1;\n    hint str allPlayrs;\n};")
        }
        Code::MissingFile => vec![
            (
                "description.ext",
                "class CfgFunctions {class T {class Own {class gone {};};};};",
            ),
            (
                "init.sqf",
                "if (false) then {execVM 'never.sqf'};\nexecVM 'absent.sqf';",
            ),
        ],
        Code::UnknownFunction => init(
            "player addAction ['Clear', {['a'] call FF_cbrn_fnc_cbrnRemoveZon}];\n\
             player addAction ['Stop', '[] call FF_director_fnc_zeusRequest'];\n\
             if (false) then {[] remoteExec ['FFATM_fnc_spawnHord', 2]};",
        ),
        Code::MisspeltName => init(
            "FF_director_config = [];\n\
             ['FFATM_moodChange', {}] call CBA_fnc_addEventHandler;\n\
             player getVariable ['FF_horror_cbrnExposur', 0];",
        ),
        Code::MisspeltClass => init(
            "if (false) then {player addItem 'FF_Horror_Filtr';\n\
             player addItem 'FF_Horror_Respirator';\n\
             player forceAddUniform 'U_B_CBRN_Suit_01_MTP';\n\
             createAgent ['Zombie_O_Walker_Civv', [0, 0, 0], [], 0, 'NONE']};",
        ),
        Code::UndefinedVariable => init("TAG_count = 1;\nhint str TAG_cuont;"),
        Code::ScriptError => init("skipTime 1;\nplayer setDamage 'all';"),
        Code::Runaway => init("f = {[] spawn f; [] spawn f; [] spawn f; [] spawn f};\ncall f;"),
        Code::UnknownKey => init(
            "waitUntil {time > 600};\nFF_cbrn_config = createHashMapFromArray [\n    ['filterMinuts', 5]\n];",
        ),
        Code::BadValue => {
            init("FF_cbrn_config = [['suitLeak', 3 + 4],\n    ['vehicleShelter', 'enclose']];")
        }
        Code::OverLimit => init(
            "private _pools = [];\nfor '_i' from 0 to 100 do {_pools pushBack [str _i, ['Zombie_O_RA_Civ']]};\n\
             FFATM_config = [['hordePools', _pools]];",
        ),
        Code::NotFound => {
            init("FF_cbrn_config = [['zones', [[['position', 'nowhere'], ['radius', 5]]]]];")
        }
        Code::Conflict => init(
            "FFATM_config = [['tensionEnter', 90]];\nFF_cbrn_config = [['fogDangerStart', 0.9]];",
        ),
        Code::WrongMachine => vec![("initServer.sqf", "FF_cbrn_config = [];")],
        Code::UnderGround => init(
            "FF_cbrn_config = [['zones', [[['position', [0, 0, 0]], ['radius', 9], ['maxASL', 3]]]],\n\
             ['safeAreas', [[['position', [90, 0, 0]], ['area', [5, 5, 0, false, 3]]]]]];",
        ),
        Code::ModWarning => vec![(
            "initPlayerLocal.sqf",
            "['a'] call FF_cbrn_fnc_cbrnRemoveZone;",
        )],
        Code::CbaIgnored => vec![("cba_settings.sqf", "\nFF_cbrn_airMinutes = 1;")],
        Code::Respawn => vec![(
            "description.ext",
            "respawn = 3;\nrespawnTemplates[] = {\"FF_Horor_Soul\"};",
        )],
        Code::NoDestination => vec![("description.ext", SOUL)],
        Code::TrackLength => {
            init("FFATM_config = [['moodPools', [['quiet', ['Typo', 'AmbientTrack03_F']]]]];")
        }
        Code::TrackFile => vec![
            (
                "description.ext",
                "class CfgMusic {\nclass Lost {sound[] = {\"gone.ogg\", 1, 1}; duration = 5;};};",
            ),
            (
                "init.sqf",
                "FFATM_config = [['moodPools', [['quiet', ['Lost']]]]];",
            ),
        ],
        Code::EmptyPool => init("FFATM_config = [['moodPools', [['quiet', []]]]];"),
        Code::NotFollowed => init(
            "\n_light = moonIntensity;\n[] call BIS_fnc_dynamicGroups;\n[] call lambs_wp_fnc_taskRush;",
        ),
        Code::StillWaiting => init("\nsleep 100;"),
        Code::UnknownCode => vec![("description.ext", "FF_checkIgnore[] = {\"missing-files\"};")],
    }
}

#[test]
fn each_code_has_its_snapshot_and_its_line_in_the_manual() {
    let manual = include_str!("../../../../docs/check.md");
    for &code in Code::ALL {
        let mut rehearsal = Rehearsal::new(Mission::new("m", mission_with(code)));
        rehearsal.options.seconds = Some(1.5);
        let checked = check::check(rehearsal, false, &mut |_| ()).unwrap();
        let findings = checked.findings.all();
        let shown: String = findings.iter().map(ToString::to_string).collect();
        assert!(
            findings.iter().any(|finding| finding.code == code),
            "no {code} in:\n{shown}"
        );
        assert!(
            findings.iter().all(|finding| finding.place.file.is_some()),
            "{shown}"
        );
        assert!(
            manual.contains(&format!("| `{code}` |")),
            "the manual lacks {code}"
        );
        insta::assert_snapshot!(code.name(), shown);
    }
}
