//! Intensity, the four phases, and the hordes that pacing sends.

use fastrand::Rng;
use ff_horror::director::{Dispatch, Pace, Phase};
use ff_rehearse::Blocked;
use ff_stage::Zombies;
use serde_json::{Value as Json, json};

use crate::{audiences::with_config, driver::Driver};

fn paced(pacing: &str, seed: u64) -> Driver {
    let mut night = Driver::new(json!({ "pacing": pacing, "scope": "proximity" }), seed);
    night.squad([3, 4], [0.0, 0.0]);
    night.run(1);
    night
}

fn pace(night: &Driver) -> Pace {
    night.audience_of(3).pace
}

/// Steps until a horde is sent, and gives it with the seconds that it took.
fn next_horde(night: &mut Driver, patience: u32, more: Json) -> Option<(u32, Dispatch)> {
    let mut step = json!({ "unreachable": [] });
    (step.as_object_mut().unwrap()).extend(more.as_object().unwrap().clone());
    (1..=patience).find_map(|second| Some((second, *night.step(step.clone()).hordes.first()?)))
}

#[test]
fn intensity_follows_wounds_falls_downs_and_deaths() {
    let mut night = paced("advise", 0);
    let mut after = |seconds: u32, step: Json| {
        for _ in 0..seconds {
            night.step(step.clone());
        }
        pace(&night).intensity
    };
    assert_eq!(after(1, json!({ "damaged": [[3, 30], [4, 10]] })), 30.0);
    assert_eq!(after(5, json!({ "damaged": [[3, 30], [4, 10]] })), 20.0);
    assert_eq!(after(10, json!({})), 0.0, "healing adds nothing");
    assert_eq!(after(1, json!({ "wounds": [[3, 10], [3, 15]] })), 25.0);

    let close = json!({ "reports": [[3, true, true, "WEST", 0, 1, [1, 1, 0, 0, 0, 1]]] });
    assert_eq!(after(20, close), 25.0, "it holds with an enemy close");
    assert_eq!(after(20, json!({})), 0.0);
    assert_eq!(
        after(6, json!({ "down": [4] })),
        40.0,
        "going down counts once"
    );
    assert_eq!(after(1, json!({ "deaths": [4] })), 100.0);
}

#[test]
fn the_phases_keep_their_rules_through_random_nights() {
    let mut seen = Vec::new();
    for seed in 0..6 {
        let (mut night, random) = (paced("auto", seed), &mut Rng::with_seed(seed));
        let mut before = pace(&night);
        for _ in 0..2000 {
            let mut step = json!({ "unreachable": [] });
            match random.u16(..700) {
                0 => night.player(3).walkers = random.u32(..20),
                1..6 => night.player(3).walkers = 0,
                6 => step["wounds"] = json!([[4, random.u8(..90)]]),
                7 => step["deaths"] = json!([4]),
                8 => step["hunted"] = json!([3]),
                _ => {}
            }
            let is_sent = !night.step(step).hordes.is_empty();
            let (now, threat) = (pace(&night), night.audience_of(3).readings.threat);
            let lasted = before.seconds.0 + 1.0;
            let is_lawful = match (before.phase, now.phase) {
                (Phase::Peak, Phase::Peak) => now.seconds.0 < 15.0,
                (_, Phase::Peak) => now.intensity >= 70.0,
                (Phase::Build, Phase::Build) => now.intensity < 70.0,
                (Phase::Peak, Phase::Fade) => lasted == 15.0,
                (Phase::Fade, Phase::Fade) => now.intensity >= 20.0,
                (Phase::Fade, Phase::Rest) => now.intensity < 20.0,
                (Phase::Rest, Phase::Rest) => lasted < 120.0 && now.intensity < 70.0,
                (Phase::Rest, Phase::Build) => lasted == 120.0,
                _ => false,
            };
            assert!(is_lawful, "{seed}: {before:?} {now:?}");
            assert!((threat..=100.0).contains(&now.intensity));
            assert!(now.phase == Phase::Build || !(is_sent || now.is_due));
            assert!(!is_sent || now.seconds.0 >= 120.0);
            if before.phase != now.phase && !seen.contains(&(before.phase, now.phase)) {
                seen.push((before.phase, now.phase));
            }
            before = now;
        }
    }
    assert_eq!(
        seen.len(),
        6,
        "the cycle, and a new peak from fade and from rest: {seen:?}"
    );
}

#[test]
fn a_horde_is_due_after_the_interval_and_again_only_with_no_enemy_near() {
    let mut waits = Vec::new();
    for seed in 0..8 {
        let mut night = paced("auto", seed);
        let (wait, first) = next_horde(&mut night, 360, json!({})).unwrap();
        night.player(3).walkers = 1;
        night.step(json!({ "hunted": [3] }));
        assert_eq!(next_horde(&mut night, 370, json!({})), None);
        night.player(3).walkers = 0;
        let (further, second) = next_horde(&mut night, 360, json!({})).unwrap();
        assert!(second.scale > first.scale && first.scale > 1.0);
        waits.extend([wait, further]);
    }
    assert!(waits.iter().all(|wait| *wait >= 119), "{waits:?}");
    assert!(waits.iter().any(|wait| *wait < 200) && waits.iter().any(|wait| *wait > 280));
}

#[test]
fn only_auto_sends_and_off_does_nothing() {
    for (pacing, is_due) in [("off", false), ("advise", true)] {
        let mut night = paced(pacing, 0);
        assert_eq!(next_horde(&mut night, 400, json!({})), None);
        assert_eq!(pace(&night).is_due, is_due);
        night.step(json!({ "deaths": [3] }));
        assert_eq!(pace(&night).phase == Phase::Peak, is_due);
    }
}

#[test]
fn auto_holds_back_while_it_must_and_then_sends() {
    let order = |arguments: Json| json!({ "order": { "arguments": arguments } });
    let nothing = json!({});
    let refuges = json!({ "unreachable": [[3, "air"], [4, "sanctuary"]] });
    let cases = [
        (&nothing, &refuges, &nothing),
        (&nothing, &json!({ "living": [], "dead": [3, 4] }), &nothing),
        (
            &order(json!(["PausePacing"])),
            &nothing,
            &order(json!(["resumePacing"])),
        ),
        (
            &order(json!(["mood", "quiet", 999])),
            &nothing,
            &order(json!(["auto"])),
        ),
    ];
    for (begin, meanwhile, end) in cases {
        let mut night = paced("auto", 0);
        night.step(begin.clone());
        assert_eq!(next_horde(&mut night, 400, meanwhile.clone()), None);
        night.lose_session();
        assert_eq!(next_horde(&mut night, 5, meanwhile.clone()), None);
        night.step(end.clone());
        assert!(
            next_horde(&mut night, 1, json!({})).is_some(),
            "{begin} {meanwhile}"
        );
    }
}

#[test]
fn a_horde_goes_for_one_who_can_be_reached_and_shrinks_with_the_fallen() {
    let horde = |more: Json| next_horde(&mut paced("auto", 0), 400, more).unwrap().1;
    let whole = horde(json!({}));
    for id in [3, 4] {
        assert_eq!(
            horde(json!({ "unreachable": [[id, "water"]] })).target.0,
            7 - id
        );
        let half = horde(json!({ "down": [id] }));
        assert_eq!((half.target.0, half.scale), (7 - id, whole.scale / 2.0));
    }
}

#[test]
fn a_horde_that_did_not_come_is_tried_again() {
    let mut night = paced("auto", 0);
    let (_, horde) = next_horde(&mut night, 400, json!({})).unwrap();
    night.step(json!({ "failures": [[horde.audience, "no ground"]] }));
    assert_eq!(pace(&night).hindrance, "no ground");
    assert_eq!(next_horde(&mut night, 400, json!({})).unwrap().0, 29);
}

#[test]
fn squads_that_set_out_together_are_not_due_together() {
    let mut night = paced("advise", 0);
    night.player(4).place = [2000.0, 0.0];
    let is_only_one_due = |_| {
        night.run(1);
        night.audience_of(3).pace.is_due != night.audience_of(4).pace.is_due
    };
    assert!((0..360).any(is_only_one_due));
}

#[test]
fn a_squad_that_joins_another_keeps_its_rest() {
    let mut night = paced("auto", 0);
    night.squad([5], [2000.0, 0.0]);
    night.run(400);
    night.step(json!({ "wounds": [[5, 80]] }));
    night.run(40);
    assert_eq!(night.audience_of(5).pace.phase, Phase::Rest);
    night.player(5).place = [0.0, 0.0];
    night.run(12);
    assert_eq!(night.director.views().count(), 1);
    assert!(next_horde(&mut night, 400, json!({})).unwrap().0 >= 95);
}

#[test]
fn a_rest_outlasts_a_meeting_with_another_squad() {
    for seed in 0..10 {
        let mut night = paced("auto", seed);
        night.squad([5], [2000.0, 0.0]);
        night.step(json!({ "order": { "arguments": ["pausePacing"] } }));
        night.run(300);
        night.step(json!({ "wounds": [[5, 80]] }));
        night.run(40);
        for east in [0.0, 2000.0] {
            night.player(5).place = [east, 0.0];
            night.run(13);
        }
        assert_eq!(night.director.views().count(), 2);
        for _ in 0..80 {
            night.run(1);
            assert!(!night.audience_of(5).pace.is_due, "seed {seed}");
        }
    }
}

#[test]
fn a_pause_stays_with_the_squad_that_it_was_meant_for() {
    for (paused, other) in [(3, 5), (5, 3)] {
        let mut night = paced("auto", 0);
        night.squad([5], [2000.0, 0.0]);
        night.run(2);
        night.step(json!({ "order": { "arguments": ["pausePacing"], "target": [paused] } }));
        let mut after_moving = |east| {
            night.player(5).place = [east, 0.0];
            night.run(13);
            [paused, other].map(|id| night.audience_of(id).pace.is_paused)
        };
        assert_eq!(after_moving(0.0), [true, true]);
        assert_eq!(after_moving(2000.0), [true, false]);
    }
}

#[test]
fn bites_ace_wounds_downs_and_deaths_all_count() {
    let scene = with_config("intensity", 2, r#"["pacing", "advise"]"#);
    scene.blocked(Blocked::Clients).play();
}

#[test]
fn zeus_sees_who_is_due_sends_the_horde_and_pauses() {
    let config = r#"["preset", "night"], ["hordeInterval", 10], ["hordeSightRange", 100]"#;
    with_config("advice", 3, config)
        .blocked(Blocked::Clients)
        .play();
}

#[test]
fn auto_spares_the_air_the_water_and_sanctuaries_and_says_why_it_fails() {
    let config = r#"["preset", "night"], ["pacing", "auto"], ["hordeInterval", 10]"#;
    with_config("refuges", 4, config)
        .blocked(Blocked::Clients)
        .play();
}

#[test]
fn four_squads_each_get_hordes_a_peak_and_a_full_rest_with_no_zeus() {
    let scene = with_config(
        "paced_night",
        8,
        r#"["preset", "night"], ["pacing", "auto"]"#,
    );
    let scene = scene.zombies(Zombies::Wbk).without_ace();
    scene.blocked(Blocked::Clients).play();
}
