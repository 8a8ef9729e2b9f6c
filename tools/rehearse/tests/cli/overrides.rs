use crate::{folder_with, rehearse};

const INIT: &[u8] = br#"FF_cbrn_config = [["filterMinutes", 5], ["airMinutes", 7]];"#;

#[test]
fn set_wins_over_the_mission_on_every_machine() {
    let expectations = br#"
        private _late = [] call rehearsal_fnc_join;
        sleep 1;
        private _read = {
            private _config = [] call FF_cbrn_fnc_cbrnGetConfig;
            ["filterMinutes", "airMinutes", "damageType", "vehicleShelter", "visibleGas", "suitClasses"] apply {_config get _x}
        };
        {
            [_x isEqualTo [2, 7, "stab", "enclosed", false, ["a=b"]], str _x] call rehearsal_fnc_expect;
        } forEach [call _read, [0, _read] call rehearsal_fnc_on, [_late, _read] call rehearsal_fnc_on];"#;
    let folder = folder_with(&[("m/init.sqf", INIT), ("m/rehearsal.sqf", expectations)]);
    let settings = [
        "cbrn.filterMinutes=9",
        "CBRN.FilterMinutes = 4 / 2",
        "cbrn.damageType=stab",
        "cbrn.preset=night",
        "cbrn.visibleGas=False",
        "cbrn.suitClasses=['a=b']",
    ];
    let flags = settings.iter().flat_map(|setting| ["--set", setting]);
    let arguments: Vec<_> = ["run", "m"].into_iter().chain(flags).collect();
    rehearse(folder.path(), &arguments).has(0, &["Failed expectations: 0"]);
    rehearse(folder.path(), &["run", "m"]).has(1, &["Failed expectations: 3"]);
}

#[test]
fn a_bad_set_is_named_with_the_nearest_valid_one() {
    let folder = folder_with(&[("m/init.sqf", INIT)]);
    for (setting, code, told) in [
        ("filterMinutes=2", 2, "expected SECTION.KEY=VALUE"),
        (
            "cbrm.filterMinutes=2",
            2,
            r#"section "cbrm"; the nearest is "cbrn""#,
        ),
        (
            "cbrn.filterMinuts=2",
            2,
            r#"the nearest is "filterMinutes""#,
        ),
        ("cbrn.filterMinutes=", 2, "has no value"),
        (
            "cbrn.filterMinutes=-1",
            1,
            "cbrn.filterMinutes: expected a number from 0 to 1440",
        ),
        ("cbrn.filterMinutes=[1,", 1, "cannot read \"[1,\""),
        ("soul.preset=nigth", 1, r#"the nearest is "night""#),
    ] {
        for command in ["run", "check"] {
            rehearse(folder.path(), &[command, "m", "--set", setting]).has(code, &[told]);
        }
    }
}
