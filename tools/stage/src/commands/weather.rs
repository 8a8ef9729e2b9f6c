//! Fog, which the server decides.

use crate::{
    game::{FRAMES_PER_SECOND, Game, SERVER},
    library::Library,
    world::ramp::Ramp,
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

pub fn register(library: &mut Library) {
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
    let fog = game.machines[SERVER].fog;
    game.send(&game.others(), move |game| game.machine_mut().fog = fog);
}

pub fn frame(game: &mut Game) {
    if game.here == SERVER && game.frame.is_multiple_of(SYNC_FRAMES) {
        broadcast(game);
    }
}
