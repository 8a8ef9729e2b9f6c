use ff_rehearse::content;
use ff_stage::{EventKind, Outcome};

use crate::common::Scene;

fn demo() -> Scene {
    Scene::of("demo", content::demo())
}

fn notes(outcome: &Outcome) -> Vec<&str> {
    let events = outcome.events.iter();
    let notes = events.filter_map(|event| match &event.kind {
        EventKind::Note(note) => Some(note.as_str()),
        _ => None,
    });
    notes.collect()
}

#[test]
fn the_demo_tells_its_story_in_a_short_timeline() {
    let [local, ..] = demo().three_ways();
    let lines: Vec<_> = local.events.iter().map(ToString::to_string).collect();
    assert!(lines.len() <= 85, "{}", lines.join("\n"));
    assert_eq!(notes(&local), [""; 0]);
    assert_eq!(local.log().find(|line| line.contains("Warning")), None);
}

#[test]
fn the_demo_plays_with_cba_alone_and_any_number_of_players() {
    for players in [1, 3, 8] {
        let scene = demo().players(players).options(|options| {
            options.seed = players as u64;
            options.without.ace = true;
            options.without.zen = true;
            options.without.tfar = true;
        });
        scene.play();
    }
}

#[test]
fn the_demo_can_be_won() {
    let files = [
        "description.ext",
        "hunt.sqf",
        "init.sqf",
        "initPlayerLocal.sqf",
        "initServer.sqf",
        "mission.sqm",
    ];
    // The name gives the world, and with it the height that the fog's ceiling depends on.
    let scene = Scene::of("demo.VR", content::demo())
        .copy("helpers.inc.sqf", "tests/missions/shared/helpers.inc.sqf")
        .copy("rehearsal.sqf", "tests/missions/eden/demo_won.sqf");
    let scene = files.iter().fold(scene, |scene, file| {
        scene.copy(file, &format!("sqf/demo.VR/{file}"))
    });
    let outcome = scene.play();
    assert!(notes(&outcome).iter().any(|note| note.contains("as END1")));
}
