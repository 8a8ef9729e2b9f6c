use std::fs;

use tempfile::TempDir;

use crate::{folder_with, rehearse};

const INIT: &str = r#"
    FFATM_config = [];
    if (isServer) then {
        ["<script>gas", [["position", [1000, 1000, 10]], ["radius", 30]]] call FF_cbrn_fnc_cbrnAddZone;
        ["gone", [["position", [900, 1000, 10]], ["radius", 30]]] call FF_cbrn_fnc_cbrnAddZone;
        [[1040, 1000, 10]] call FF_horror_fnc_addAltar;
    };"#;

fn mission() -> TempDir {
    folder_with(&[
        ("m/init.sqf", INIT.as_bytes()),
        ("m/description.ext", b"respawn = 3; respawnTemplates[] = {\"FF_Horror_Soul\"};"),
        ("m/rehearsal.sqf", b"sleep 5; ['gone'] call FF_cbrn_fnc_cbrnRemoveZone; [1, {player setDamage 1}] call rehearsal_fnc_on; sleep 10; diag_log random 1;"),
    ])
}

fn page(folder: &TempDir) -> String {
    let page = fs::read_to_string(folder.path().join("r.html")).unwrap();
    for foreign in ["<script>gas", "src=", "href=", "url(", "NaN"] {
        assert!(!page.contains(foreign), "{foreign}");
    }
    assert!(page.contains("&lt;script&gt;gas"));
    page
}

#[test]
fn a_check_has_the_places_and_no_times() {
    let folder = mission();
    rehearse(folder.path(), &["check", "m", "--report", "r.html"]).has(0, &[]);
    let page = page(&folder);
    for part in [
        "<h3>Map</h3>",
        "altar or destination",
        "<h3>Danger by altitude</h3>",
        "Time to wake",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<h3>Exposure</h3>") && !page.contains("<script"));
    rehearse(folder.path(), &["check", "m", "--report", "absent/r.html"])
        .has(1, &["cannot write absent/r.html"]);
}

#[test]
fn a_run_is_charted_and_is_the_same_without_a_report() {
    let folder = mission();
    let play = |more: &[&str]| {
        let ran = rehearse(
            folder.path(),
            &[
                &["run", "m", "--blocked", "clients", "--stats", "s.json"],
                more,
            ]
            .concat(),
        );
        ran.has(0, &[]);
        assert_eq!(ran.err, "", "only a terminal is shown progress");
        (ran.out, fs::read(folder.path().join("s.json")).unwrap())
    };
    assert_eq!(play(&["--report", "r.html"]), play(&[]));
    let page = page(&folder);
    for title in [
        "Map",
        "Threat, mood and music",
        "Exposure",
        "Supply in use",
        "Soul phases",
    ] {
        assert!(page.contains(&format!("<h3>{title}</h3>")), "{title}");
    }
    let (_, souls) = page.split_once("<h3>Soul phases</h3>").unwrap();
    assert!(souls.contains("Player 1") && !souls.contains("Player 0"));
    assert!(page.contains("Tracks in full") && page.contains("gone (removed)"));
}
