//! A rest against the rule that asks in every tick: wherever and whenever it holds, the air is clean.

use fastrand::Rng;
use ff_horror::{
    cbrn::{AreaKind, FOG_SLACK, Field, Followed, Pages, Place, Senses, Surroundings, Wind},
    geometry::Position,
    settings::CbrnSettings,
    units::{Metres, Seconds},
};
use serde_json::json;

use crate::rules::{danger, set};

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + rng.f64() * (high - low)
}

fn position(rng: &mut Rng) -> Position {
    Position::new(
        between(rng, 0.0, 1500.0),
        between(rng, 0.0, 1500.0),
        between(rng, 0.0, 80.0),
    )
}

/// Areas of every sort, and where those that follow something are.
fn world(rng: &mut Rng) -> (Field, Vec<Followed>) {
    let (mut field, mut followed) = (Field::default(), Vec::new());
    for id in 0..rng.usize(1..12) {
        let kind = [AreaKind::Zone, AreaKind::Zone, AreaKind::SafeArea][rng.usize(..3)];
        let mut area = json!({ "position": position(rng) });
        let size = between(rng, 5.0, 400.0);
        if kind == AreaKind::SafeArea {
            let height = between(rng, -50.0, 50.0);
            area["area"] = json!([
                size,
                between(rng, 5.0, 400.0),
                rng.u32(..360),
                rng.bool(),
                height
            ]);
        } else {
            area["radius"] = json!(size);
            let steady = json!([between(rng, -9.0, 9.0), between(rng, -9.0, 9.0)]);
            let options = [
                ("minASL", json!(between(rng, 0.0, 30.0))),
                ("maxASL", json!(between(rng, 30.0, 60.0))),
                ("duration", json!(between(rng, 1.0, 200.0))),
                ("growSeconds", json!(between(rng, 0.0, 100.0))),
                ("drift", if rng.bool() { json!("wind") } else { steady }),
            ];
            for (key, value) in options.into_iter().filter(|_| rng.u8(..3) == 0) {
                area[key] = value;
            }
        }
        if rng.u8(..5) == 0 {
            area["position"] = json!({ "$slot": 0 });
            let (name, position) = (id.to_string(), Some(position(rng)));
            followed.push(Followed {
                kind,
                name,
                slot: None,
                position,
            });
        }
        set(&mut field, kind, id, Some(area));
    }
    (field, followed)
}

#[test]
fn no_gas_reaches_a_player_whose_rest_holds() {
    let (mut rests, mut refusals) = (0, 0);
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let (mut field, followed) = world(rng);
        let settings = &CbrnSettings {
            follow_world_fog: rng.bool(),
            fog_top_asl: rng.bool().then(|| between(rng, 0.0, 60.0)),
            ..Default::default()
        };
        let fog = [
            between(rng, 0.0, 0.4),
            between(rng, -0.03, 0.08),
            between(rng, 0.0, 40.0),
        ];
        let senses = Senses {
            fog,
            followed,
            ..Default::default()
        };
        let now = Seconds(between(rng, 0.0, 60.0));
        let place = Place {
            at: position(rng),
            ground: Metres::ZERO,
            now,
            senses,
        };
        let around = Surroundings {
            field: &field,
            pages: &Pages::default(),
            settings,
        };
        let Some(rest) = around.rest(&place) else {
            refusals += 1;
            continue;
        };
        rests += 1;

        for _ in 0..40 {
            // A storm gets up, the fog uses all its slack, and the player goes as far as allowed.
            field.wind = Wind::update(
                None,
                now,
                [between(rng, -40.0, 40.0), between(rng, -40.0, 40.0)],
            );
            let mut later = place.clone();
            for (part, slack) in later.senses.fog.iter_mut().zip(FOG_SLACK) {
                *part += if rng.bool() { slack } else { -slack };
            }
            let way = [1.0, 1.0, rng.f64() * 3.0].map(|weight| weight * between(rng, -1.0, 1.0));
            let length = Position::from(way).distance(Position::default());
            let [x, y, z] = way.map(|part| part * (rest.distance / length));
            later.at = Position::new(place.at.x + x, place.at.y + y, place.at.z + z);
            later.ground = Metres(z);
            later.now += rest.seconds * rng.f64().sqrt();
            assert_eq!(
                danger(&field, settings, &later),
                0.0,
                "seed {seed}: {rest:?}"
            );
        }
    }
    assert!(rests > 700 && refusals > 100, "{rests} and {refusals}");
}
