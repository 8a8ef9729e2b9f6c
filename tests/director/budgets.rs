//! What the director costs in commands and on the network. These counts are deterministic.

use std::convert::identity;

use ff_rehearse::{Blocked, content};
use ff_stage::Counters;

use crate::{common::Scene, scenes::scene};

const SERVER: usize = 0;
const CLIENT: usize = 1;
const SETTLING: f64 = 30.0;
const MEASURED: f64 = 40.0;
const SCANS: f64 = MEASURED / 2.0;

fn among(zombies: u32, seconds: f64) -> Scene {
    let setup = format!("test_zombies = {zombies}; test_seconds = {seconds};");
    scene("budget").players(1).file("initServer.sqf", setup)
}

/// Two runs that differ only in length, so that their difference is the steady cost.
struct Steady([Vec<(String, Counters)>; 2]);

impl Steady {
    fn new(zombies: u32, set_up: fn(Scene) -> Scene) -> Self {
        let play = |seconds| set_up(among(zombies, seconds)).play().counters;
        Self([SETTLING, SETTLING + MEASURED].map(play))
    }

    fn cost(&self, machine: usize, count: fn(&Counters) -> u64) -> f64 {
        let [short, long] = self.0.each_ref().map(|run| count(&run[machine].1));
        (long - short) as f64
    }
}

#[test]
fn an_idle_client_is_cheap_and_nobody_sends_anything() {
    // Without CBRN, whose wait to be asked for is not the director's cost. Two addons need CBRN.
    let idle = Steady::new(0, |mut scene| {
        let mut files = content::addon_files();
        let left_out = ["cbrn/", "night/", "zeus/"];
        files.retain(|path, _| !left_out.iter().any(|folder| path.starts_with(folder)));
        scene.rehearsal.addons = content::addons(files);
        scene
    });
    let commands = idle.cost(CLIENT, |it| it.sqf_commands) / MEASURED;
    assert!(commands <= 70.0, "{commands}");
    for machine in [CLIENT, SERVER] {
        assert_eq!(idle.cost(machine, |it| it.messages_sent), 0.0);
    }
}

#[test]
fn an_idle_client_with_all_systems_on_takes_at_most_400_commands_a_second() {
    let idle = Steady::new(0, |scene| {
        scene
            .file("init.sqf", "FFATM_config = []; FF_cbrn_config = [];")
            .copy(
                "description.ext",
                "tests/missions/soul/mission/description.ext",
            )
    });
    let commands = idle.cost(CLIENT, |it| it.sqf_commands) / MEASURED;
    assert!(commands <= 400.0, "{commands}");
}

#[test]
fn a_horde_costs_25_commands_a_zombie_and_one_small_message_a_scan() {
    let horde = Steady::new(200, identity);
    for machine in [CLIENT, SERVER] {
        let each = horde.cost(machine, |it| it.sqf_commands) / SCANS / 200.0;
        assert!((5.0..=25.0).contains(&each), "{each} on machine {machine}");
    }
    let messages = horde.cost(CLIENT, |it| it.messages_sent);
    assert!((SCANS - 1.0..=SCANS).contains(&messages), "{messages}");
    assert!(horde.cost(CLIENT, |it| it.bytes_sent) / messages <= 250.0);
    assert_eq!(horde.cost(SERVER, |it| it.messages_sent), 0.0);
}

/// A host scans as a player, and also tests the awareness of the zombies that it owns.
#[test]
fn a_zombie_adds_at_most_25_commands_a_scan_on_a_host() {
    let [idle, horde] = [0, 200].map(|zombies| {
        let host = Steady::new(zombies, |scene| {
            scene.options(|options| options.hosted = true)
        });
        host.cost(SERVER, |it| it.sqf_commands)
    });
    let each = (horde - idle) / SCANS / 200.0;
    assert!(each <= 25.0, "{each}");
}

#[test]
fn a_relayed_scan_goes_up_once_and_nothing_comes_back() {
    let relayed = Steady::new(200, |scene| scene.blocked(Blocked::Clients));
    let messages = relayed.cost(CLIENT, |it| it.messages_sent);
    assert!((SCANS - 1.0..=SCANS).contains(&messages), "{messages}");
    assert!(relayed.cost(CLIENT, |it| it.bytes_sent) / MEASURED <= 1000.0);
    assert_eq!(relayed.cost(SERVER, |it| it.messages_sent), 0.0);
}

/// From before the zombies come, so that learning their 20 classes counts.
#[test]
fn no_frame_takes_over_1500_commands() {
    let scene = among(200, 20.0).options(|options| options.frames_counted_from = Some(3.0));
    for outcome in scene.three_ways() {
        for (machine, counters) in outcome.counters {
            let busiest = counters.busiest_frame;
            assert!((300..=1500).contains(&busiest), "{busiest} on {machine}");
        }
    }
}

#[test]
fn a_scan_keeps_to_1000_contacts() {
    among(1100, 8.0).play();
}
