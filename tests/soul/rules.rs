use ff_horror::{
    System, Warnings,
    geometry::Position,
    ground::{Rejection, Sample},
    settings::SoulSettings,
    soul::{
        Body, Bounds, Candidate, Death, Findings, Help, Keys, Observation, Phase, Sequence, Status,
        time_to_wake,
    },
    units::{Metres, Seconds},
};

struct Soul {
    sequence: Sequence,
    seen: Observation,
    warnings: Warnings,
}

impl Soul {
    fn new(settings: SoulSettings, is_shielded: bool) -> Self {
        Self {
            sequence: Sequence::open(settings, 0, Death::default()),
            seen: Observation {
                dt: Seconds(0.25),
                body: Some(Body {
                    is_known: true,
                    ..Body::default()
                }),
                is_shielded,
                help: Help {
                    nearest: Some(Metres(10.0)),
                    is_in_group: true,
                },
                ..Observation::default()
            },
            warnings: Warnings::default(),
        }
    }

    fn step(&mut self, presses: u32) -> Status {
        let Keys {
            presses: made,
            events,
            ..
        } = &mut self.seen.keys;
        (*made, *events) = (*made + presses, *events + 2 * presses);
        self.sequence
            .step(self.seen.clone(), &mut self.warnings)
            .unwrap()
    }

    fn seconds_until(&mut self, presses: u32, is_over: impl Fn(&Status) -> bool) -> Option<f64> {
        (1..4000)
            .find(|_| is_over(&self.step(presses)))
            .map(|steps| f64::from(steps) / 4.0)
    }
}

#[test]
fn the_time_to_wake_follows_from_the_settings() {
    let settings = SoulSettings::default();
    assert_eq!(time_to_wake(&settings, 4.0), Some(Seconds(100.0 / 16.0)));
    assert_eq!(time_to_wake(&settings, 20.0), Some(Seconds(100.0 / 36.0)));
    assert_eq!(time_to_wake(&settings, 0.8), None);
    for (presses_a_step, seconds) in [(1, 6.25), (2, 3.0), (50, 3.0)] {
        let mut soul = Soul::new(settings.clone(), true);
        assert_eq!(
            soul.seconds_until(presses_a_step, |status| status.phase == Phase::Rise),
            Some(seconds)
        );
    }
}

#[test]
fn decay_is_constant_with_a_shield_and_grows_without() {
    for (is_shielded, decay) in [(true, 4.0), (false, 4.0 + 40.0 * 0.09)] {
        let mut soul = Soul::new(SoulSettings::default(), is_shielded);
        assert_eq!(soul.step(2).progress, 0.09);
        assert!((soul.step(0).progress - (9.0 - decay / 4.0) / 100.0).abs() < 1e-9);
    }
}

#[test]
fn a_full_bar_needs_a_shield() {
    let settings = SoulSettings {
        unshielded_cap: 1.0,
        wake_per_press: 1000.0,
        ..SoulSettings::default()
    };
    assert_eq!(
        Soul::new(settings, false).seconds_until(2, |status| status.phase != Phase::Wake),
        None
    );
}

#[test]
fn a_bar_that_cannot_be_filled_stops_decaying() {
    let mut soul = Soul::new(
        SoulSettings {
            wake_decay: 100.0,
            ..SoulSettings::default()
        },
        true,
    );
    assert_eq!(
        soul.seconds_until(1, |status| status.phase == Phase::Rise),
        Some(5.0)
    );
    assert!(soul.warnings.take_lines()[0].contains("cannot beat wakeDecay 100"));
}

#[test]
fn a_body_that_nobody_can_reach_counts_as_shielded() {
    let mut soul = Soul::new(SoulSettings::default(), false);
    soul.seen.body = Some(Body {
        is_hidden: true,
        is_known: true,
        ..Body::default()
    });
    assert_eq!(
        soul.seconds_until(0, |status| status.is_shielded),
        Some(300.0)
    );
}

#[test]
fn a_shim_that_answers_no_task_still_gets_to_the_end() {
    let settings = SoulSettings {
        on_destination: true,
        resolve_spawn: true,
        ..SoulSettings::default()
    };
    let mut soul = Soul::new(settings, true);
    assert!(
        soul.seconds_until(0, |status| status.phase == Phase::Ready)
            .is_some()
    );
    assert_eq!(soul.step(0).spawn, None);
}

#[test]
fn searches_come_once_a_second_and_too_many_candidates_are_refused() {
    let mut soul = Soul::new(SoulSettings::default(), true);
    soul.seconds_until(2, |status| status.phase == Phase::Seek);
    let mut searches = 0;
    for _ in 0..40 {
        let task = soul.step(0).task;
        searches += u32::from(task.is_some());
        soul.seen.findings = task.map(|task| Findings {
            id: task.id,
            ..Findings::default()
        });
    }
    assert_eq!(searches, 10);

    let candidates = vec![Candidate::at(Position::default()); 17];
    soul.seen.findings = Some(Findings {
        candidates,
        ..Findings::default()
    });
    let refusal = soul
        .sequence
        .step(soul.seen, &mut soul.warnings)
        .unwrap_err();
    assert_eq!(refusal.0, "17 candidates are over the limit of 16");
}

#[test]
fn distance_is_to_the_turned_bounding_box() {
    let origin = Position::new(100.0, 100.0, 10.0);
    let (min, max) = (Position::new(-1.0, 0.0, 0.0), Position::new(1.0, 10.0, 5.0));
    let facing_east = Candidate {
        bounds: Some(Bounds {
            origin,
            heading: 90.0,
            min,
            max,
        }),
        ..Candidate::at(origin)
    };
    for (orb, distance) in [
        ([112.0, 100.0, 12.0], 2.0),
        ([97.0, 100.0, 19.0], 5.0),
        ([105.0, 104.0, 10.0], 3.0),
    ] {
        assert!((facing_east.distance(orb.into()).0 - distance).abs() < 1e-9);
    }
}

#[test]
fn ground_is_rejected_with_its_reason() {
    let spot = Position::new(10.0, 10.0, 3.0);
    let good = Sample {
        spot: Some(spot),
        is_water: false,
        normal_z: 0.5,
        world_size: 100.0,
    };
    assert_eq!(good.judge(), Ok(spot));
    for (sample, rejection) in [
        (Sample { spot: None, ..good }, Rejection::NoFreeSpot),
        (
            Sample {
                is_water: true,
                ..good
            },
            Rejection::Water,
        ),
        (
            Sample {
                normal_z: 0.49,
                ..good
            },
            Rejection::Steep,
        ),
        (
            Sample {
                world_size: 9.0,
                ..good
            },
            Rejection::OffTheMap,
        ),
    ] {
        assert_eq!(sample.judge(), Err(rejection));
    }
}
