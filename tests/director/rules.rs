//! The rules on their own, with the figures of the design.

use ff_horror::{
    System, Warnings,
    director::*,
    settings::{DirectorSettings, Mood, Section},
    units::{Metres, Seconds},
};
use serde_json::{Value as Json, json};

fn read(layer: Json) -> (DirectorSettings, Vec<String>) {
    let mut warnings = Warnings::default();
    let settings = DirectorSettings::read(&[layer], &mut warnings);
    (settings, warnings.take_lines())
}

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 0.05, "{found} is not {expected}");
}

fn pressing(pressure: f64) -> Situation {
    Situation {
        strongest: Encounter {
            pressure,
            ..Encounter::default()
        },
        enemy_age: Some(Seconds::ZERO),
        ..Situation::default()
    }
}

#[test]
fn the_sensor_weighs_aware_enemies() {
    let mut sensor = Sensor::open(DirectorSettings::default(), 0, ());
    let mut sense = |scan: Json| sensor.sense(scan, &mut Warnings::default()).unwrap();
    let scan = json!({
        "enemies": 4, "aware": [[[2, 20], [15]], [[1, 10], [60]]], "recentShots": 30, "newShots": 4,
    });
    let summary = <[f64; 6]>::from(sense(scan).unwrap());
    assert_eq!(summary, [4.0, 2.0, 3.5 + 0.5, 5.0, 4.0, 1.0]);
    assert_eq!(sense(json!({ "enemies": 4 })), None);
}

#[test]
fn pressure_follows_the_formula() {
    let pressure = |summary: [f64; 5], players| {
        Encounter::new(summary.into(), players, &DirectorSettings::default()).pressure
    };
    assert_near(pressure([3.0, 2.0, 2.0, 3.0, 0.0], 1), 26.0);
    assert_near(pressure([3.0, 2.0, 2.0, 50.0, 0.0], 4), 0.85 * 40.0);
    assert_near(pressure([3.0, 2.0, 50.0, 0.0, 0.0], 10), 100.0);
    assert_near(pressure([3.0, 0.0, 0.0, 50.0, 0.0], 1), 0.0);
}

#[test]
fn threat_and_its_transitions_do_not_depend_on_the_step() {
    let settings = DirectorSettings::default();
    for dt in [0.125, 0.5, 1.0, 2.0] {
        let mut threat = Threat::default();
        let mut run = |seconds: f64, pressure| {
            (0..(seconds / dt) as u32)
                .for_each(|_| threat.step(Seconds(dt), &pressing(pressure), &settings));
            (threat.score, threat.mood)
        };
        let (score, mood) = run(6.0, 100.0);
        assert_near(score, 100.0 * (1.0 - (-1.0_f64).exp()));
        assert_eq!(mood, Mood::Tension);
        assert_eq!(run(60.0, 74.0).1, Mood::Tension);
        assert_eq!(run(60.0, 75.0), (75.0, Mood::Combat));
        assert_near(run(10.0, 40.0).0, 55.0);
        assert_eq!(run(60.0, 40.0), (40.0, Mood::Combat));
        assert_eq!(run(2.0, 39.0).1, Mood::Tension);
        assert_eq!(run(60.0, 10.0), (10.0, Mood::Tension));
        assert_eq!(run(2.0, 9.0).1, Mood::Quiet);
        assert_eq!(run(100.0, 24.0).1, Mood::Quiet);
        assert_eq!(run(60.0, 25.0).1, Mood::Tension);
    }
}

#[test]
fn the_jump_needs_all_three_conditions() {
    let settings = DirectorSettings::default();
    let jumps = |aware, danger, shots| {
        Encounter::new([20.0, aware, danger, shots, 0.0].into(), 1, &settings)
            .is_overwhelming(&settings)
    };
    assert!(jumps(15.0, 6.75, 4.0));
    assert!(!jumps(14.0, 9.0, 4.0) && !jumps(15.0, 9.0, 3.9) && !jumps(15.0, 6.6, 4.0));
}

#[test]
fn crossed_thresholds_are_named_and_do_not_flap() {
    let (settings, _) = read(json!({ "tensionExit": 50, "combatExit": 90 }));
    assert_eq!(conflicts(&settings).len(), 2);
    assert!(conflicts(&DirectorSettings::default()).is_empty());
    let mut threat = Threat::default();
    let mut moods = Vec::new();
    for _ in 0..2000 {
        threat.step(Seconds(0.05), &pressing(80.0), &settings);
        moods.push(threat.mood);
    }
    moods.dedup();
    assert_eq!(moods, Mood::ALL);
}

#[test]
fn a_check_can_count_the_walkers_for_each_mood() {
    let settings = DirectorSettings::default();
    // Each walker at 40 m presses 6.67.
    let counts = Mood::ALL.map(|mood| walkers_to_reach(mood, Metres(40.0), &settings));
    assert_eq!(counts, [Some(0), Some(4), Some(12)]);
    assert_eq!(
        walkers_to_reach(Mood::Tension, Metres(130.0), &settings),
        None
    );
    let (numb, _) = read(json!({ "dangerPressure": 0 }));
    assert_eq!(walkers_to_reach(Mood::Combat, Metres(40.0), &numb), None);
}

#[test]
fn a_check_can_find_empty_pools_and_tracks_with_no_length() {
    let (settings, warnings) = read(json!({
        "extraTracks": [{ "key": "a", "class": "A" }, { "key": "b", "class": "B", "duration": 9 }, { "key": "c" }],
        "moodPools": { "quiet": ["A"], "tension": "b", "combat": [], "calm": [] },
    }));
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(
        warnings[0].contains("extraTracks[2]: class is missing")
            && warnings[1].contains("\"calm\"")
    );
    let catalog = Catalog::new(&settings, |class| {
        (class.len() > 1).then_some(Seconds(100.0))
    });
    assert_eq!(catalog.empty_pools(), [Mood::Quiet, Mood::Combat]);
    let dropped: Vec<_> = catalog
        .without_length
        .iter()
        .map(|track| &track.key)
        .collect();
    assert_eq!(dropped, ["a"]);
}

#[test]
fn a_change_during_a_fade_goes_on_from_what_is_heard() {
    let playing = |key: &str| {
        Some(Playing {
            key: key.into(),
            class: key.into(),
            duration: Seconds(100.0),
            position: Seconds::ZERO,
        })
    };
    let mut timeline = Timeline::default();
    timeline.switch(
        playing("a"),
        Fades {
            out: Seconds(1.0),
            into: Seconds(2.0),
        },
    );
    assert_eq!(timeline.switch_in, Seconds::ZERO, "silence needs no fade");
    timeline.advance(Seconds(20.0));
    timeline.switch(
        playing("b"),
        Fades {
            out: Seconds(10.0),
            into: Seconds(10.0),
        },
    );
    timeline.advance(Seconds(4.0));
    timeline.switch(
        playing("c"),
        Fades {
            out: Seconds(1.0),
            into: Seconds(2.0),
        },
    );
    let previous = timeline.previous.unwrap();
    assert_eq!((previous.key.as_str(), previous.position.0), ("a", 24.0));
    assert_near(timeline.previous_level, 0.6);
}

#[test]
fn the_largest_catalog_is_measured_and_listed_in_replies_that_fit() {
    let name = |index| format!("{index:03}{}", "\"".repeat(97));
    let tracks: Vec<_> = (0..501)
        .map(|index| json!({ "key": name(index), "class": name(index) }))
        .collect();
    let (settings, warnings) = read(json!({ "extraTracks": tracks }));
    assert!(warnings[0].contains("limit of 500"));
    let (mut director, warnings) = (
        Director::open(settings, 0, Mirror::default()),
        &mut Warnings::default(),
    );
    let mut classes = director.measure(Vec::new(), warnings).unwrap();
    while !classes.is_empty() {
        let lengths = classes
            .into_iter()
            .map(|class| (class, Seconds(60.0)))
            .collect();
        classes = director.measure(lengths, warnings).unwrap();
    }
    let mut listed = 0;
    while let page @ [_, ..] = &director.list(listed, warnings).unwrap()[..] {
        assert!(json!(page).to_string().len() < 8000);
        listed += page.len();
    }
    assert_eq!(listed, 525);
}

#[test]
fn players_who_come_and_go_leave_nothing_behind() {
    let mut director = Director::open(DirectorSettings::default(), 0, Mirror::default());
    for first in 0..500 {
        let living: Vec<_> = (first..first + 100).collect();
        let report = |sender| json!([sender, true, true, "WEST", 0.1, 1, [5, 5, 3, 0, 0]]);
        let reports: Vec<_> = living
            .iter()
            .skip(first as usize % 2 * 50)
            .map(report)
            .collect();
        let places: Vec<_> = living.iter().map(|id| json!([id, [0, 0, 0], ""])).collect();
        let step = json!({ "dt": 1, "living": living, "places": places, "reports": reports });
        let step = serde_json::from_value(step);
        director
            .step(step.unwrap(), &mut Warnings::default())
            .unwrap();
        assert_eq!(director.views().next().unwrap().readings.reporters, 100);
    }
}
