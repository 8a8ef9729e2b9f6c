//! Agents, clouds, doses and AI, through the shipped SQF.

use std::time::Duration;

use ff_horror::{
    Warnings,
    cbrn::{AreaKind, Birth, Change, Field, Place},
    settings::CbrnSettings,
    units::{Metres, Seconds},
};
use ff_rehearse::Blocked;
use serde_json::json;

use crate::{common::Scene, rules::danger};

pub fn relayed(script: &str) -> Scene {
    let scene = Scene::new(&format!("cbrn/{script}"))
        .players(1)
        .blocked(Blocked::Clients);
    scene.options(|options| options.latency = Duration::from_millis(150))
}

#[test]
fn each_agent_gets_through_each_outfit_as_the_table_says() {
    relayed("agents").play();
}

#[test]
fn clouds_grow_drift_and_end_alike_on_every_machine() {
    relayed("clouds").play();
    Scene::new("cbrn/clouds").players(1).play();
}

#[test]
fn a_dose_knocks_out_and_kills_and_a_new_life_is_spared() {
    relayed("dose").play();
    relayed("dose").without_ace().play();
}

#[test]
fn ai_breathe_gas_wherever_they_are_local() {
    relayed("ai").play();
    Scene::new("cbrn/ai").players(1).without_ace().play();
}

#[test]
fn a_drifting_cloud_keeps_its_height_over_the_ground() {
    let mut field = Field::default();
    let area = json!({ "position": [0, 0, 10], "radius": 20, "maxASL": 15, "drift": [1, 0] });
    let birth = Birth {
        ground: Metres(10.0),
        ..Birth::default()
    };
    let change = Change {
        kind: AreaKind::Zone,
        key: "cloud".into(),
        area: Some(area),
        birth,
    };
    field.change(change, &mut Warnings::default());

    let on_a_hill = |height| {
        let place = Place {
            at: [100.0, 0.0, height].into(),
            ground: Metres(60.0),
            now: Seconds(100.0),
            ..Place::default()
        };
        danger(&field, &CbrnSettings::default(), &place)
    };
    assert_eq!([64.0, 66.0].map(on_a_hill), [10.0, 0.0]);
}
