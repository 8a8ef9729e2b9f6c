//! Journals that the shipped SQF has written.

use std::time::Duration;

use ff_horror::{journal::journals_in, units::Seconds};
use ff_rehearse::{Blocked, Library, debrief::Death};
use ff_stage::{Outcome, Variant};
use serde_json::{Value as Json, json};

use crate::{assert_replays_exactly, common::Scene, debrief, journal_in};

fn record(mut scene: Scene) -> (Vec<u8>, Outcome) {
    let folder = tempfile::tempdir().unwrap();
    scene.rehearsal.library = Library::Logging(folder.path().into());
    let outcome = scene.play();
    (journal_in(folder.path()), outcome)
}

fn with_init(scene: Scene, init: &str) -> Scene {
    scene.file("init.sqf", init)
}

#[track_caller]
fn assert_near(found: &Json, expected: f64, tolerance: f64) {
    let number = found.as_f64().unwrap();
    assert!(
        (number - expected).abs() <= tolerance,
        "{number} is not near {expected}"
    );
}

fn assert_tells_the_night(scene: Scene) {
    let (journal, outcome) = record(scene.players(4));
    let mut lines = outcome.events.iter().map(ToString::to_string);
    let truth: Json = lines
        .find_map(|line| line.split_once("truth ")?.1.parse().ok())
        .unwrap();
    let debrief = assert_replays_exactly(&journal, "the night");
    let json = debrief.to_json();
    let players = json["players"].as_array().unwrap();

    let squads: Vec<_> = players
        .iter()
        .map(|player| [&player["name"], &player["squad"]])
        .collect();
    let expected = json!([
        ["Player 0", "Alpha"],
        ["Player 1", "Alpha"],
        ["Player 2", "Bravo"],
        ["Player 3", "Bravo"]
    ]);
    assert_eq!(json!(squads), expected, "one who rejoins is one player");
    for (player, truth) in [(&players[0], &truth[0]), (&players[2], &truth[1])] {
        for mood in ["quiet", "tension", "combat"] {
            assert_near(
                &player["moodSeconds"][mood],
                truth[0][mood].as_f64().unwrap(),
                2.5,
            );
        }
        assert_near(&player["gasWounds"], truth[1].as_f64().unwrap(), 0.0);
    }
    assert!(players[0]["moodSeconds"]["combat"].as_f64() > Some(10.0));
    assert_eq!(players[2]["moodSeconds"]["combat"], 0.0);
    assert!(players[2]["gasWounds"].as_u64() >= Some(4));
    assert!(players[3]["supplyWarnings"].as_u64() >= Some(1));
    assert!(json["squads"][1]["silenceSeconds"].as_f64() > Some(2.0));

    let deaths: Vec<_> = players.iter().map(|player| &player["causes"]).collect();
    assert_eq!(json!(deaths), json!([[], [], [], ["Zombie_O_Walker_Civ"]]));
    assert_near(&players[3]["longestShieldWaitSeconds"], 6.0, 1.5);
    assert_near(&players[3]["deadSeconds"], 10.0, 2.0);
    let night = &debrief.night;
    assert_eq!(
        night.players[3].deaths[0]
            .shield
            .as_ref()
            .unwrap()
            .1
            .as_deref(),
        Some("Player 2")
    );

    let leak: Vec<_> = night.areas[&("leak".into(), false)].spans().collect();
    assert_eq!(
        (leak.len(), leak[0].value.at, leak[0].value.radius.0),
        (1, [3000, 1000], 40.0)
    );
    assert_near(&json!(leak[0].length()), 12.0, 1.5);
    let easts = |id: &str| {
        night.areas[&(id.into(), false)]
            .spans()
            .map(|it| it.value.at[0])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (easts("zones[0]"), easts("barrel")),
        (vec![8000], vec![6000, 6100])
    );
    let cloud = easts("cloud");
    assert!(
        cloud.len() >= 4 && cloud.is_sorted() && (5030..=5040).contains(&cloud[cloud.len() - 1]),
        "{cloud:?}"
    );
    let hordes: Vec<_> = night.hordes.iter().map(|horde| horde.units).collect();
    assert_eq!(
        (
            hordes,
            &json["squads"][0]["hordes"],
            &json["squads"][1]["hordes"]
        ),
        (vec![3], &json!(1), &json!(0))
    );
    assert_eq!(night.setting("cbrn", "damageThreshold").as_f64(), Some(2.0));
    assert_eq!(night.setting("soul", "keepLoadout"), true);
    assert!(
        !String::from_utf8(journal).unwrap().contains("765611"),
        "it holds no UID"
    );
}

#[test]
fn a_night_of_relayed_players_is_told_as_they_lived_it() {
    let scene = Scene::new("journal/night")
        .blocked(Blocked::Clients)
        .headless(1);
    assert_tells_the_night(scene.options(|options| options.latency = Duration::from_millis(150)));
}

#[test]
fn so_is_one_of_players_with_their_own_library() {
    assert_tells_the_night(Scene::new("journal/night").variant(Variant::JsonAllDigits));
}

#[test]
fn so_is_a_hosted_one() {
    let scene = Scene::new("journal/night").variant(Variant::JsonDecimalPoint);
    assert_tells_the_night(scene.options(|options| options.hosted = true));
}

#[test]
fn any_config_or_the_night_preset_asks_for_a_journal_and_nothing_else_does() {
    let is_written = |init| {
        !record(with_init(Scene::new("journal/brief"), init))
            .0
            .is_empty()
    };
    assert!(!is_written("FFATM_config = []; FF_cbrn_config = [];"));
    assert!(is_written("FF_cbrn_config = [['Journal', true]];"));
    assert!(is_written("FF_horror_config = [['preset', 'night']];"));
    assert!(!is_written(
        "FF_horror_config = [['preset', 'night'], ['journal', false]];"
    ));
}

#[test]
fn the_admin_forbids_it_whatever_the_mission_says() {
    let forbid = "if (isServer) then {['FF_main_allowJournal', false, 0, 'server'] call CBA_settings_fnc_set};";
    let scene = with_init(
        Scene::new("journal/brief"),
        &format!("{forbid} FFATM_config = [['journal', true]];"),
    );
    let (journal, _) = record(scene.file(
        "cba_settings.sqf",
        "force force FF_main_allowJournal = true;",
    ));
    assert_eq!(String::from_utf8(journal).unwrap(), "");
}

#[test]
fn deaths_count_in_a_mission_with_no_soul_respawn() {
    let scene =
        Scene::new("journal/brief").file("description.ext", "respawn = 3; respawnDelay = 3;");
    let json = debrief(&record(scene).0, Json::Null).to_json();
    assert_eq!(json["players"][1]["causes"], json!(["unknown"]));
    assert_near(&json["players"][1]["deadSeconds"], 3.0, 1.5);
}

#[test]
fn a_journal_that_starts_late_outlasts_a_loaded_save_and_ends_when_it_is_forbidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut scene = with_init(Scene::new("journal/late"), "FFATM_config = createHashMap;").single();
    scene.rehearsal.library = Library::Logging(folder.path().into());
    scene.play();
    assert_eq!(journals_in(folder.path()).len(), 2);
    let debrief = assert_replays_exactly(&journal_in(folder.path()), "late");
    assert_near(&json!(debrief.night.end), 32.0, 2.0);
    let json = debrief.to_json();
    assert_eq!(json["players"].as_array().unwrap().len(), 1);
    assert_near(
        &json["players"][0]["moodSeconds"]["combat"],
        json["seconds"].as_f64().unwrap(),
        2.5,
    );
}

#[test]
fn a_folder_that_cannot_be_written_to_is_one_warning_in_the_game() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let script = "waitUntil {FF_main_warnings isNotEqualTo []}; sleep 12;
        [count FF_main_warnings == 1 && {FF_main_warnings select 0 find 'journal: ' == 0}, str FF_main_warnings]
            call rehearsal_fnc_expect;";
    let mut scene = Scene::new("journal/brief").file("rehearsal.sqf", script);
    scene.rehearsal.library = Library::Logging(file.path().join("logs"));
    scene.play();
}

#[test]
fn one_who_quits_while_out_of_lives_and_is_dead_again_has_died_once() {
    let init = "FF_horror_config = [['preset', 'night'], ['lives', 0]];";
    let debrief = debrief(
        &record(with_init(Scene::new("journal/rejoin"), init)).0,
        Json::Null,
    );
    let json = debrief.to_json();
    assert_eq!(json["players"][1]["deaths"], 1);
    assert_near(&json["players"][1]["deadSeconds"], 20.0, 4.0);
    let deaths = &debrief.night.players[1].deaths;
    let is_gone = |death: &Death| death.phases.total(|phase| phase == "gone") > Seconds(5.0);
    assert!(
        deaths.len() == 2 && deaths.iter().all(is_gone),
        "{deaths:?}"
    );
}

#[test]
fn the_death_that_respawn_on_start_deals_does_not_count() {
    let scene = with_init(
        Scene::new("journal/joining"),
        r#"FFATM_config = [["journal", true]];"#,
    );
    let description = "respawn = 3; respawnDelay = 3; respawnOnStart = 1;";
    let (journal, _) = record(scene.file("description.ext", description));
    let night = debrief(&journal, Json::Null).night;
    let deaths: Vec<_> = night.players.iter().map(|it| it.deaths.len()).collect();
    assert_eq!(deaths, [0, 0, 0]);
}
