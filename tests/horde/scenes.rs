//! Missions with hordes.

use std::time::Duration;

use ff_rehearse::Blocked;

use crate::common::Scene;

/// With every client relayed over a slow line.
fn relayed(name: &str) -> Scene {
    let scene = Scene::new(&format!("horde/{name}")).blocked(Blocked::Clients);
    scene.options(|options| options.latency = Duration::from_millis(150))
}

#[test]
fn hordes_appear_unseen_on_good_ground_within_the_cap() {
    Scene::new("horde/spawning").three_ways();
}

#[test]
fn every_machine_lists_the_pools_that_are_in_force() {
    relayed("pools").headless(1).play();
}
