//! Seeded properties of the rules, without the boundary.

use fastrand::Rng;
use ff_horror::{
    Warnings,
    cbrn::{
        Anchor, AreaChange, AreaKind, Field, Outfit, Placed, Senses, Unit, Wearer, Zone,
        fog_danger, seconds_to_first_damage,
    },
    geometry::Position,
    settings::CbrnSettings,
};
use serde_json::json;

fn place(rng: &mut Rng) -> Position {
    Position::new(rng.f64() * 1000.0, rng.f64() * 1000.0, rng.f64() * 100.0)
}

fn zone(centre: Position, radius: f64, inner_radius: f64, strength: f64) -> Placed<Zone> {
    let outline = Zone {
        radius,
        inner_radius,
        strength: Some(strength),
        min_asl: None,
        max_asl: None,
    };
    Placed {
        anchor: Anchor::Fixed(centre),
        outline,
    }
}

#[test]
fn the_order_of_zones_does_not_matter() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let mut zones: Vec<_> = (0..80)
            .map(|_| {
                (
                    place(rng),
                    50.0 + rng.f64() * 150.0,
                    rng.f64() * 49.0,
                    rng.f64() * 10.0,
                )
            })
            .collect();
        let settings = CbrnSettings {
            zones: zones
                .iter()
                .map(|&(at, r, inner, s)| zone(at, r, inner, s))
                .collect(),
            ..Default::default()
        };
        let configured = Field::new(&settings);

        // Each id is set twice, and twenty more come and go.
        let mut added = Field::default();
        let mut set = |id: usize, definition| {
            added
                .change(
                    AreaChange {
                        kind: AreaKind::Zone,
                        id: id.to_string(),
                        definition,
                    },
                    &mut Warnings::default(),
                )
                .unwrap();
        };
        (0..100).for_each(|id| set(id, Some(json!({ "position": [500, 500], "radius": 900 }))));
        rng.shuffle(&mut zones);
        for (id, (at, radius, inner, strength)) in zones.iter().enumerate() {
            set(
                id,
                Some(
                    json!({ "position": at, "radius": radius, "innerRadius": inner, "strength": strength }),
                ),
            );
        }
        (80..100).for_each(|id| set(id, None));

        for at in (0..100).map(|_| place(rng)) {
            let each = zones.iter().map(|(centre, radius, inner, strength)| {
                strength
                    * ((radius - centre.horizontal_distance(at).0) / (radius - inner))
                        .clamp(0.0, 1.0)
            });
            let found =
                [&configured, &added].map(|field| field.danger(&settings, at, &Senses::default()));
            assert_eq!(found[0], found[1], "seed {seed}");
            assert!(
                (found[0] - each.fold(0.0, f64::max)).abs() < 1e-9,
                "seed {seed}"
            );
        }
    }
}

fn any_finite(rng: &mut Rng) -> f64 {
    let bits = f32::from_bits(rng.u32(..));
    let size = [
        0.0,
        1.0,
        f32::MAX,
        f32::MIN_POSITIVE,
        rng.f32(),
        rng.f32() * 1e4,
        bits,
    ][rng.usize(..7)];
    if size.is_finite() {
        f64::from(if rng.bool() { size } else { -size })
    } else {
        0.0
    }
}

#[test]
fn danger_stays_on_its_scale_for_any_finite_input() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let (has_provider, max_danger) = (rng.u8(..5) == 0, 0.01 + rng.f64() * 999.0);
        let mut any = || any_finite(rng);
        let zones = (0..12)
            .map(|_| {
                zone(
                    [any(), any(), any()].into(),
                    any().abs(),
                    any().abs(),
                    any().abs(),
                )
            })
            .collect();
        let settings = CbrnSettings {
            zones,
            max_danger,
            follow_world_fog: true,
            fog_danger_start: any().clamp(0.0, 1.0),
            fog_danger_full: any().clamp(0.0, 1.0),
            fog_transition: any().abs(),
            ..Default::default()
        };
        let senses = Senses {
            provided: has_provider.then(&mut any),
            fog: [any(), any(), any()],
            fog_top: Some(any()),
            ..Default::default()
        };
        let danger = Field::new(&settings).danger(&settings, [any(), any(), any()].into(), &senses);
        assert!(
            (0.0..=max_danger).contains(&danger),
            "seed {seed}: {danger}"
        );
    }
}

#[test]
fn equal_fog_ends_make_a_step() {
    let settings = CbrnSettings {
        follow_world_fog: true,
        fog_danger_start: 0.5,
        fog_danger_full: 0.5,
        ..Default::default()
    };
    let danger = |value| {
        fog_danger(
            &settings,
            0.0,
            &Senses {
                fog: [value, 0.0, 0.0],
                ..Default::default()
            },
        )
    };
    assert_eq!([0.49, 0.5].map(danger), [0.0, 10.0]);
}

fn dressed(outfit: Outfit, settings: &CbrnSettings) -> Wearer {
    let class = |is_worn, class: &str| if is_worn { class.into() } else { String::new() };
    let unit = Unit {
        goggles: class(outfit.has_filter, "kat_mask_M50"),
        backpack: class(outfit.has_air, "B_CombinationUnitRespirator_01_F"),
        uniform: class(outfit.has_suit, "U_C_CBRN_Suit_01_Blue_F"),
        is_connected: true,
        ..Default::default()
    };
    Wearer::of(&unit, settings)
}

#[test]
fn ten_minutes_come_to_the_same_at_any_tick_rate() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        // The first seeds keep the round defaults, where a crossing falls on the end of a step.
        let (mut settings, mut danger) = (CbrnSettings::default(), 10.0);
        if seed >= 6 {
            (settings.filter_minutes, settings.air_minutes) = (rng.f64() * 8.0, rng.f64() * 8.0);
            (settings.damage_threshold, danger) = (0.1 + rng.f64() * 20.0, rng.f64() * 10.0);
        }
        let [fine, coarse] = [(0.1, 6000), (5.0, 120)].map(|(seconds, steps)| {
            let mut wearer = dressed(Outfit::ALL[seed as usize % 6], &settings);
            let harms = (0..steps).map(|_| wearer.advance(&settings, danger, seconds));
            let (wounds, pain) = harms.fold((0.0, 0.0), |(wounds, pain), harm| {
                (wounds + f64::from(harm.wounds), pain + harm.pain)
            });
            let filter = wearer.gear.filter.map_or(0.0, |filter| filter.minutes);
            [
                wounds,
                pain,
                wearer.exposure,
                wearer.stress,
                filter,
                wearer.gear.air.unwrap_or(0.0),
            ]
        });
        assert!(
            fine.iter().zip(coarse).all(|(a, b)| (a - b).abs() < 1e-6),
            "seed {seed}: {fine:?} {coarse:?}"
        );
        if seed == 0 {
            assert_eq!(fine[0], 60.0);
        }
    }
}

#[test]
fn the_forecast_gives_the_first_wound() {
    let settings = CbrnSettings::default();
    for (outfit, expected) in Outfit::ALL.into_iter().zip([
        20.0,
        20.0 / 0.75,
        100.0,
        900.0 + 20.0 / 0.75,
        100.0,
        2700.0 + 20.0 / 0.75,
    ]) {
        let seconds = seconds_to_first_damage(&settings, 5.0, outfit).unwrap();
        assert!(
            (seconds - expected).abs() < 1e-6,
            "{}: {seconds}",
            outfit.name
        );
        let mut wearer = dressed(outfit, &settings);
        assert_eq!(
            [seconds - 0.01, 0.02].map(|step| wearer.advance(&settings, 5.0, step).wounds),
            [0, 1]
        );
        assert_eq!(seconds_to_first_damage(&settings, 0.0, outfit), None);
    }
}
