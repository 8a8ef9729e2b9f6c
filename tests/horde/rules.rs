//! The rules on their own, with the figures of the design.

use ff_horror::{
    System, Warnings,
    director::horde::*,
    geometry::Position,
    ground::Sample,
    settings::{DirectorSettings, Section},
};
use serde_json::{Value as Json, json};

fn read(layer: Json) -> (DirectorSettings, Vec<String>) {
    let mut warnings = Warnings::default();
    let settings = DirectorSettings::read(&[layer], &mut warnings);
    (settings, warnings.take_lines())
}

#[test]
fn horde_pools_are_read_as_users_write_them() {
    let expected = [("A".to_owned(), 3.0), ("B".to_owned(), 1.0)];
    for pool in [
        json!([["A", 3], ["B", 1]]),
        json!(["A", 3, "B"]),
        json!([["A", 3], "B"]),
        json!({ "A": 3, "B": 1, "C": 0 }),
    ] {
        let (settings, warnings) = read(json!({ "hordePools": { "p": pool } }));
        assert_eq!(
            (&settings.horde_pools[0].classes[..], warnings.len()),
            (&expected[..], 0)
        );
    }
    let (settings, warnings) =
        read(json!({ "hordePools": [["p", [["A", -1], ["B C", 1], true, "D"]]] }));
    assert_eq!(
        (settings.horde_pools[0].classes.len(), warnings.len()),
        (1, 3)
    );
}

#[test]
fn horde_classes_are_drawn_by_weight() {
    let (settings, _) =
        read(json!({ "hordePools": { "p": ["A", 3, "B", 1] }, "maxHordeUnits": 1000 }));
    let (mut hordes, warnings) = (Hordes::open(settings, 7, ()), &mut Warnings::default());
    let order = Order {
        target: Position::new(5000.0, 5000.0, 0.0),
        count: Some(1000.0),
        ..Order::default()
    };
    hordes.plan(order, warnings).unwrap();
    let (mut units, mut findings) = (Vec::new(), Findings::default());
    loop {
        let placement = hordes.place(findings.clone(), warnings).unwrap();
        units.extend(placement.units);
        let good = |spot| Sample {
            spot,
            normal_z: 1.0,
            world_size: 1e4,
            is_water: false,
        };
        findings.samples = placement
            .probes
            .iter()
            .map(|probe| SightSample {
                ground: good(Some(probe.ground.centre)),
                is_seen: false,
            })
            .collect();
        if findings.samples.is_empty() {
            break;
        }
    }
    assert_eq!(units.len(), 1000);
    assert!((700..800).contains(&units.iter().filter(|(class, _)| class == "A").count()));
}
