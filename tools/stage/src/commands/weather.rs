//! Fog and wind, which the server decides.

use crate::{
    game::{FRAMES_PER_SECOND, Game, SERVER},
    library::Library,
    world::{geometry::Vec3, ramp::Ramp},
};

/// How often the server's weather replaces a client's.
const SYNC_FRAMES: u64 = 5 * FRAMES_PER_SECOND;
const LIMITS: [(f32, f32); 3] = [(0.0, 1.0), (-1.0, 1.0), (-5000.0, 5000.0)];

/// Value, decay and base.
#[derive(Clone, Copy, Default)]
pub struct Fog([Ramp; 3]);

impl Fog {
    pub fn steady(params: [f32; 3]) -> Self {
        Self(params.map(Ramp::steady))
    }
}

/// The air is still until a script says otherwise.
#[derive(Clone, Copy, Default)]
pub struct Wind {
    mean: Vec3,
    gusts: Ramp,
}

/// Full gusts change each part of the wind by up to half its mean speed, and differ between machines.
fn wind(game: &Game) -> Vec3 {
    let Wind { mean, gusts } = game.machine().wind;
    let phase = game.now() + game.here as f64;
    let wave = |slow: f64, fast: f64| ((phase / slow).sin() + (phase / fast).sin()) as f32 / 2.0;
    let gust = Vec3::new(wave(3.1, 0.7), wave(4.3, 1.1), 0.0);
    mean + gust * (gusts.at(game.now()) * mean.length() / 2.0)
}

fn change_wind(game: &mut Game, change: impl FnOnce(&mut Wind)) {
    change(&mut game.machine_mut().wind);
    if game.is_server() {
        broadcast(game);
    }
}

pub fn register(library: &mut Library) {
    library.nular("wind", |game: &mut Game| wind(game));
    library.nular("windDir", |game: &mut Game| wind(game).bearing());
    library.nular("gusts", |game: &mut Game| {
        game.machine().wind.gusts.at(game.now())
    });
    library.unary(
        "setWind",
        |game: &mut Game, (east, north, _): (f32, f32, Option<bool>)| {
            change_wind(game, |wind| wind.mean = Vec3::new(east, north, 0.0))
        },
    );
    library.binary("setGusts", |game: &mut Game, seconds: f64, gusts: f32| {
        let now = game.now();
        change_wind(game, |wind| {
            wind.gusts.head_for(gusts.clamp(0.0, 1.0), seconds, now)
        })
    });
    library.nular("fog", |game: &mut Game| {
        game.machine().fog.0[0].at(game.now())
    });
    library.nular("fogForecast", |game: &mut Game| {
        game.machine().fog.0[0].target()
    });
    library.nular("fogParams", |game: &mut Game| {
        game.machine().fog.0.map(|ramp| ramp.at(game.now()))
    });
    library.binary("setFog", |game: &mut Game, seconds: f64, value: f32| {
        set_fog(game, seconds, &[value])
    });
    library.binary(
        "setFog",
        |game: &mut Game, seconds: f64, params: [f32; 3]| set_fog(game, seconds, &params),
    );
    // No change of weather is ever pending here.
    library.nular("forceWeatherChange", |_: &mut Game| ());
    library.nular("simulWeatherSync", |_: &mut Game| ());
}

fn set_fog(game: &mut Game, seconds: f64, params: &[f32]) {
    let now = game.now();
    for ((ramp, value), (low, high)) in game.machine_mut().fog.0.iter_mut().zip(params).zip(LIMITS)
    {
        ramp.head_for(value.clamp(low, high), seconds, now);
    }
    if game.is_server() {
        broadcast(game);
    }
}

fn broadcast(game: &mut Game) {
    let (fog, wind) = (game.machines[SERVER].fog, game.machines[SERVER].wind);
    game.send(&game.others(), move |game| {
        let machine = game.machine_mut();
        (machine.fog, machine.wind) = (fog, wind);
    });
}

pub fn frame(game: &mut Game) {
    if game.here == SERVER && game.frame.is_multiple_of(SYNC_FRAMES) {
        broadcast(game);
    }
}
