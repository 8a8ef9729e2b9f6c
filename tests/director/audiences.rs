//! Who shares a mood, silence, and steadiness.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use ff_horror::{Warnings, boundary::REPLY_BYTES, settings::Mood, units::Seconds};
use ff_rehearse::Blocked;
use serde_json::json;

use crate::{
    common::Scene,
    driver::{Driver, Player},
    scenes::scene,
};

const DELAY: u32 = 10;

fn by_proximity(seed: u64) -> Driver {
    Driver::new(json!({ "scope": "proximity" }), seed)
}

/// For each living player, the lowest id that a chain of steps of `reach` leads to.
fn chains(players: &BTreeMap<u32, Player>, reach: f64) -> BTreeMap<u32, u32> {
    let living: Vec<_> = players.iter().filter(|(_, it)| !it.is_dead).collect();
    let mut labels: BTreeMap<_, _> = living.iter().map(|(id, _)| (**id, **id)).collect();
    for _ in &living {
        for (one, here) in &living {
            for (other, there) in &living {
                let gap = (here.place[0] - there.place[0]).hypot(here.place[1] - there.place[1]);
                if gap <= reach && labels[other] < labels[one] {
                    labels.insert(**one, labels[other]);
                }
            }
        }
    }
    labels
}

fn wander(night: &mut Driver, random: &mut Rng, last_id: &mut u32) {
    let somewhere = |random: &mut Rng| [random.f64() * 900.0, random.f64() * 900.0];
    if night.players.len() < 10 && random.u8(..10) == 0 {
        *last_id += 1;
        night.squad([*last_id], somewhere(random));
    }
    night.players.retain(|_, _| random.u16(..400) != 0);
    for player in night.players.values_mut() {
        match random.u8(..100) {
            0 => player.place = somewhere(random),
            1 => player.is_dead = !player.is_dead,
            2 => player.walkers = random.u32(..25),
            3 => player.group = random.u32(..3),
            _ => player.place = player.place.map(|it| it + random.f64() * 24.0 - 12.0),
        }
    }
}

#[test]
fn players_who_move_at_random_are_each_in_one_audience() {
    for (seed, scope) in (0..).zip(["proximity", "group", "all"].repeat(2)) {
        let mut night = Driver::new(json!({ "scope": scope, "quietGap": 20 }), seed);
        let (random, mut last_id) = (&mut Rng::with_seed(seed), 2);
        for second in 0..400 {
            wander(&mut night, random, &mut last_id);
            night.run(1);
            if second % 97 == 0 {
                night.lose_session();
            }

            let views: Vec<_> = night.director.views().collect();
            let mut members: Vec<_> = views
                .iter()
                .flat_map(|it| &it.members)
                .map(|it| it.0)
                .collect();
            members.sort_unstable();
            assert!(night.players.keys().eq(&members), "{scope} {seed} {second}");
            let groups: BTreeSet<_> = (night.players.iter())
                .filter(|(_, player)| !player.is_dead)
                .map(|(id, player)| (player.group, night.audience_of(*id).id))
                .collect();
            match scope {
                "all" => assert_eq!(views.len(), 1),
                "group" => {
                    let names: BTreeSet<_> = groups.iter().map(|(group, _)| group).collect();
                    let ids: BTreeSet<_> = groups.iter().map(|(_, id)| id).collect();
                    assert_eq!((names.len(), ids.len()), (groups.len(), groups.len()));
                }
                _ => {}
            }
        }
    }
}

#[test]
fn players_part_only_after_ten_seconds_apart_and_settle_where_the_distances_say() {
    for seed in 0..4 {
        let (mut night, random) = (by_proximity(seed), &mut Rng::with_seed(seed));
        (3..11).for_each(|id| night.squad([id], [random.f64() * 900.0, 0.0]));
        let mut last_chained = BTreeMap::new();
        let mut were_together = BTreeSet::new();
        for second in 0..300 {
            // Everyone stands still for the last 25 s of each minute.
            for player in night.players.values_mut().filter(|_| second % 60 < 35) {
                player.place = player.place.map(|it| it + random.f64() * 120.0 - 60.0);
            }
            night.run(1);

            let [near, far] = [150.0, 300.0].map(|reach| chains(&night.players, reach));
            let ids: BTreeMap<_, _> = (3..11).map(|id| (id, night.audience_of(id).id)).collect();
            for pair @ (one, other) in (3..11).flat_map(|one| (3..one).map(move |it| (one, it))) {
                let is_together = ids[&one] == ids[&other];
                if is_together && were_together.insert(pair) {
                    last_chained.insert(pair, second);
                }
                let sharing = night.players.clone().into_iter();
                let sharing = sharing.filter(|(id, _)| ids[id] == ids[&one]).collect();
                if is_together && far[&one] == far[&other] {
                    let own = chains(&sharing, 300.0);
                    if own[&one] == own[&other] {
                        last_chained.insert(pair, second);
                    }
                }
                if !is_together && were_together.remove(&pair) {
                    assert!(
                        second - last_chained[&pair] >= DELAY,
                        "{seed} {second} {pair:?}"
                    );
                }
                if second % 60 == 59 {
                    assert!(is_together || near[&one] != near[&other], "{seed} {second}");
                    assert!(!is_together || far[&one] == far[&other], "{seed} {second}");
                }
            }
        }
    }
}

#[test]
fn nobody_flaps_at_either_boundary() {
    for (start, boundary, audiences) in [(1000.0, 150.0, 2), (0.0, 300.0, 1)] {
        let mut night = by_proximity(0);
        night.squad([3], [0.0, 0.0]);
        night.squad([4], [start, 0.0]);
        night.run(1);
        for turn in 0..40 {
            night.player(4).place[0] = boundary + [-5.0, 5.0][turn % 2];
            night.run(DELAY - 1);
            assert_eq!(night.director.views().count(), audiences);
        }
    }
}

#[test]
fn on_joining_the_higher_moods_track_plays_on_and_else_the_larger_audiences() {
    for (walkers, winner) in [(0, 4), (8, 3)] {
        let mut night = by_proximity(1);
        night.squad([3], [1000.0, 0.0]);
        night.squad([4, 5], [0.0, 0.0]);
        night.player(3).walkers = walkers;
        night.run(20);
        let ((track, position), id) = (night.hears(winner).unwrap(), night.audience_of(winner).id);
        night.player(3).place = [100.0, 0.0];
        night.run(DELAY + 1);
        assert_eq!(
            night.director.views().map(|it| it.id).collect::<Vec<_>>(),
            [id]
        );
        assert_eq!(night.hears(3), Some((track, position + Seconds(11.0))));
    }
}

#[test]
fn a_player_who_is_moved_to_another_squad_changes_audience_after_one_delay() {
    let mut night = by_proximity(0);
    night.squad([3, 4, 5], [0.0, 0.0]);
    night.squad([6, 7], [2000.0, 0.0]);
    night.run(5);
    night.player(5).place = [2000.0, 0.0];
    night.run(DELAY + 1);
    let [stayed, moved, met] = [3, 5, 6].map(|id| night.audience_of(id).id);
    assert!(moved == met && stayed != met);
}

#[test]
fn a_dead_player_stays_with_the_squad_that_walks_on() {
    let mut night = by_proximity(0);
    night.squad([3, 4], [0.0, 0.0]);
    night.squad([5], [2000.0, 0.0]);
    night.run(1);
    night.player(3).is_dead = true;
    night.player(4).place = [-2000.0, 0.0];
    night.player(5).place = [0.0, 0.0];
    night.run(60);
    assert_eq!(night.audience_of(3).id, night.audience_of(4).id);
    assert_ne!(night.audience_of(3).id, night.audience_of(5).id);
}

#[test]
fn an_order_for_everyone_reaches_an_audience_that_forms_later() {
    let mut night = by_proximity(0);
    night.squad([3], [0.0, 0.0]);
    night.step(json!({ "order": { "arguments": ["mood", "combat", 60] } }));
    night.step(json!({ "order": { "arguments": ["track", "LeadTrack04_F", 20] } }));
    night.run(10);
    night.lose_session();
    night.squad([4], [5000.0, 0.0]);
    night.run(1);
    let [first, late] = [3, 4].map(|id| night.audience_of(id).music);
    assert_eq!(
        (late.mode, late.forced_left),
        (Mood::Combat, first.forced_left)
    );
    let ((key, early), (late_key, late)) = (night.hears(3).unwrap(), night.hears(4).unwrap());
    assert!(key == late_key && (early - late).abs() <= Seconds(1.0));
}

#[test]
fn the_gap_before_each_quiet_track_is_its_setting_give_or_take_half() {
    let mut night = Driver::new(json!({ "quietGap": 120 }), 0);
    night.squad([3], [0.0, 0.0]);
    let (mut gaps, mut silent) = (Vec::new(), 0);
    for _ in 0..6000 {
        night.run(1);
        match night.hears(3) {
            None => silent += 1,
            Some(_) if silent > 0 => gaps.push(std::mem::take(&mut silent)),
            Some(_) => {}
        }
    }
    // Up to two seconds of each count are the end of the track before.
    assert!(gaps.iter().all(|gap| (60..=183).contains(gap)), "{gaps:?}");
    assert!(gaps.iter().any(|gap| *gap < 90) && gaps.iter().any(|gap| *gap > 150));
    assert!(gaps.len() >= 6000 / 283);
}

#[test]
fn no_mood_falls_sooner_than_its_least_time_and_no_rise_waits() {
    let moods = |least: u32| {
        let mut night = Driver::new(json!({ "minMoodSeconds": least, "quietGap": 120 }), 0);
        night.squad([3], [0.0, 0.0]);
        let second = |second| {
            night.player(3).walkers = if second < 10 { 20 } else { 0 };
            night.run(1);
            night.audience_of(3).music.mode
        };
        (0..120).map(second).collect::<Vec<_>>()
    };
    let (free, steady) = (moods(0), moods(30));
    let first = |moods: &[Mood]| moods.iter().position(|mood| *mood == Mood::Combat).unwrap();
    let length = |moods: &[Mood]| moods.iter().filter(|mood| **mood == Mood::Combat).count();
    assert_eq!(first(&free), first(&steady));
    assert!(length(&free) < 15);
    assert_eq!((length(&steady), steady[119]), (30, Mood::Quiet));
}

#[test]
fn the_most_lone_players_are_listed_in_replies_that_fit() {
    let name = "\"".repeat(100);
    let tracks = json!([{ "key": name, "class": name, "duration": 3 }]);
    let layer =
        json!({ "scope": "proximity", "extraTracks": tracks, "moodPools": { "combat": name } });
    let mut night = Driver::new(layer, 0);
    for id in 0..256 {
        night.squad([10_000 + id], [1000.0 * f64::from(id), 0.0]);
        night.player(10_000 + id).walkers = 30;
    }
    night.run(14);
    let reply = night.step(json!({})).clone();
    assert!(json!(reply).to_string().len() <= REPLY_BYTES);

    let (mut since, mut listed) = (0, BTreeSet::new());
    while since < reply.revision {
        let page = night
            .director
            .audiences(since, &mut Warnings::default())
            .unwrap();
        assert!(json!(page).to_string().len() <= REPLY_BYTES);
        listed.extend(page.audiences.iter().map(|view| view.id));
        since = page.revision;
    }
    assert_eq!(listed.len(), 256);
}

pub fn with_config(name: &str, players: usize, pairs: &str) -> Scene {
    let init = format!("FFATM_config = createHashMapFromArray [{pairs}];");
    scene(name).file("init.sqf", init).players(players)
}

const PROXIMITY: &str = r#"["scope", "proximity"]"#;

#[test]
fn squads_part_and_meet_without_restarting_a_track() {
    let scene = with_config("squads", 4, PROXIMITY);
    scene.clone().blocked(Blocked::Clients).headless(1).play();
    scene.options(|options| options.hosted = true).play();
}

#[test]
fn players_who_roam_at_random_hear_what_the_rest_of_their_audience_hears() {
    let scene = with_config("roaming", 8, PROXIMITY);
    scene.blocked(Blocked::Clients).play();
}

#[test]
fn a_request_can_be_aimed_at_a_unit_a_group_or_several() {
    let scene = with_config("targets", 3, r#"["scope", "GROUP"]"#);
    scene.blocked(Blocked::Clients).play();
}

#[test]
fn zeus_sees_each_audience_aims_at_one_and_hears_the_nearest() {
    let scene = with_config("curator", 3, PROXIMITY);
    scene.blocked(Blocked::Clients).play();
}

#[test]
fn a_hundred_lone_players_each_get_their_own_music() {
    let scene = with_config("loners", 100, PROXIMITY);
    scene.blocked(Blocked::Clients).play();
}

#[test]
fn in_an_hour_three_squads_hear_their_own_fights_and_much_silence() {
    let scene = with_config("hour", 3, r#"["preset", "night"]"#);
    let scene = scene.options(|options| options.seconds = Some(3700.0));
    scene.without_ace().blocked(Blocked::Clients).play();
}

#[test]
fn a_zombie_on_another_side_counts_or_is_warned_of() {
    scene("any_side")
        .players(1)
        .blocked(Blocked::Clients)
        .play();
}
