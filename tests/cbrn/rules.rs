//! Seeded properties of the rules, without the boundary.

use fastrand::Rng;
use ff_horror::{
    Warnings,
    cbrn::{
        AgentId, Air, AreaKind, Birth, Change, Field, Outfit, Pages, Place, Senses, Surroundings,
        Unit, Wearer, fog_danger, seconds_to_first_damage,
    },
    geometry::Position,
    settings::CbrnSettings,
    units::{Metres, Minutes, Seconds},
};
use serde_json::{Value as Json, json};

pub fn set(field: &mut Field, kind: AreaKind, id: usize, area: Option<Json>) {
    let change = Change {
        kind,
        key: id.to_string(),
        area,
        birth: Birth::default(),
    };
    field.change(change, &mut Warnings::default());
}

pub fn danger(field: &Field, settings: &CbrnSettings, place: &Place) -> f64 {
    let pages = &Pages::default();
    Surroundings {
        field,
        pages,
        settings,
    }
    .air(place)
    .danger()
}

fn position(rng: &mut Rng) -> Position {
    Position::new(rng.f64() * 1000.0, rng.f64() * 1000.0, rng.f64() * 100.0)
}

#[test]
fn the_strongest_zone_counts_in_whatever_order_they_came() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let zone = |_| {
            (
                position(rng),
                50.0 + rng.f64() * 150.0,
                rng.f64() * 49.0,
                rng.f64() * 10.0,
            )
        };
        let zones: Vec<_> = (0..80).map(zone).collect();

        // Each id is set twice, and twenty more come and go.
        let mut field = Field::default();
        let mut set = |id, area| set(&mut field, AreaKind::Zone, id, area);
        (0..100).for_each(|id| set(id, Some(json!({ "position": [500, 500], "radius": 900 }))));
        for (id, (at, radius, inner, strength)) in zones.iter().enumerate() {
            let zone = json!({ "position": at, "radius": radius, "innerRadius": inner, "strength": strength });
            set(id, Some(zone));
        }
        (80..100).for_each(|id| set(id, None));

        for at in (0..100).map(|_| position(rng)) {
            let each = zones.iter().map(|(centre, radius, inner, strength)| {
                strength
                    * ((radius - centre.horizontal_distance(at).0) / (radius - inner))
                        .clamp(0.0, 1.0)
            });
            let found = danger(
                &field,
                &CbrnSettings::default(),
                &Place {
                    at,
                    ..Place::default()
                },
            );
            assert!(
                (found - each.fold(0.0, f64::max)).abs() < 1e-9,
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
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let (has_provider, max_danger) = (rng.u8(..5) == 0, 0.01 + rng.f64() * 999.0);
        let mut any = || any_finite(rng);
        let mut field = Field::default();
        for id in 0..12 {
            let zone = json!({
                "position": [any(), any(), any()], "radius": any().abs(), "innerRadius": any().abs(),
                "strength": any().abs(), "growSeconds": any(), "fadeSeconds": any(), "duration": any(),
                "drift": [any(), any()],
            });
            set(&mut field, AreaKind::Zone, id, Some(zone));
        }
        let settings = CbrnSettings {
            max_danger,
            follow_world_fog: true,
            fog_danger_start: any().clamp(0.0, 1.0),
            fog_danger_full: any().clamp(0.0, 1.0),
            fog_transition: Metres(any().abs()),
            ..Default::default()
        };
        let place = Place {
            at: [any(), any(), any()].into(),
            ground: Metres(any()),
            now: Seconds(any()),
            senses: Senses {
                provided: has_provider.then(&mut any),
                fog: [any(), any(), any()],
                fog_top: Some(Metres(any())),
                ..Default::default()
            },
        };
        let danger = danger(&field, &settings, &place);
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
        let senses = Senses {
            fog: [value, 0.0, 0.0],
            ..Default::default()
        };
        fog_danger(&settings, Metres::ZERO, &senses)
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
    Wearer::of(&unit, settings, Seconds::ZERO, &mut Warnings::default())
}

fn toxic(danger: f64) -> Air {
    Air::of(AgentId::TOXIC, danger)
}

#[test]
fn ten_minutes_come_to_the_same_at_any_tick_rate() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        // The first seeds keep the round defaults, where a crossing falls on the end of a step.
        let (mut settings, mut danger) = (CbrnSettings::default(), 10.0);
        if seed >= 6 {
            (settings.filter_minutes, settings.air_minutes) =
                (Minutes(rng.f64() * 8.0), Minutes(rng.f64() * 8.0));
            (settings.damage_threshold, danger) = (0.1 + rng.f64() * 20.0, rng.f64() * 10.0);
        }
        let [fine, coarse] = [(0.1, 6000), (5.0, 120)].map(|(seconds, steps)| {
            let mut wearer = dressed(Outfit::ALL[seed as usize % 6], &settings);
            let harms =
                (0..steps).map(|_| wearer.advance(&settings, &toxic(danger), Seconds(seconds)));
            let (wounds, pain) = harms.fold((0.0, 0.0), |(wounds, pain), harm| {
                (wounds + f64::from(harm.wounds), pain + harm.pain)
            });
            let filter = wearer.gear.filter.map_or(0.0, |filter| filter.minutes.0);
            [
                wounds,
                pain,
                wearer.body.exposure,
                wearer.body.stress,
                filter,
                wearer.gear.air.unwrap_or_default().0,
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
        let seconds = seconds_to_first_damage(&settings, (AgentId::TOXIC, 5.0), outfit)
            .unwrap()
            .0;
        assert!(
            (seconds - expected).abs() < 1e-6,
            "{}: {seconds}",
            outfit.name
        );
        let mut wearer = dressed(outfit, &settings);
        assert_eq!(
            [seconds - 0.01, 0.02]
                .map(|step| wearer.advance(&settings, &toxic(5.0), Seconds(step)).wounds),
            [0, 1]
        );
        assert_eq!(
            seconds_to_first_damage(&settings, (AgentId::TOXIC, 0.0), outfit),
            None
        );
    }
}
