//! Music, with ACE hearing's hand on the volume.

use ff_sqf::{Config, Value, array};

use crate::{
    EventKind, Variant,
    game::{FRAMES_PER_SECOND, Game},
    handlers::{CodeOrText, Handlers, event_name},
    library::Library,
    world::ramp::Ramp,
};

const EVENTS: &str = "MusicStart MusicStop";
const DEFAULT_VOLUME: f32 = 0.5;
const LOUDEST: f32 = 5.0;

pub struct State {
    track: Option<Track>,
    volume: Ramp,
    handlers: Handlers,
}

struct Track {
    class: String,
    /// When it would have begun, had it been played from its start.
    began: f64,
    offset: f64,
    /// 0 if the config gives none: it then plays until it is stopped.
    duration: f64,
}

impl Default for State {
    fn default() -> Self {
        Self {
            track: None,
            volume: Ramp::steady(DEFAULT_VOLUME),
            handlers: Handlers::default(),
        }
    }
}

pub fn register(library: &mut Library) {
    library.unary("playMusic", |game: &mut Game, class: String| {
        play(game, (class, 0.0))
    });
    library.unary("playMusic", play);
    library.binary("fadeMusic", fade);
    library.nular("musicVolume", |game: &mut Game| {
        game.machine().music.volume.at(game.now())
    });
    library.nular("getMusicPlayedTime", |game: &mut Game| {
        let track = game
            .machine()
            .music
            .track
            .as_ref()
            .filter(|_| game.has(Variant::MusicTimeFromZero));
        played(game) - track.map_or(0.0, |track| track.offset)
    });
    library.unary(
        "addMusicEventHandler",
        |game: &mut Game, (event, code): (String, CodeOrText)| {
            let (event, code) = (event_name(EVENTS, &event)?, code.compile(game)?);
            Ok(game.machine_mut().music.handlers.add(event, code, None))
        },
    );
    library.unary(
        "removeMusicEventHandler",
        |game: &mut Game, (event, id): (String, i32)| {
            event_name(EVENTS, &event)
                .map(|event| game.machine_mut().music.handlers.remove(event, id))
        },
    );
    library.unary(
        "removeAllMusicEventHandlers",
        |game: &mut Game, event: String| {
            event_name(EVENTS, &event)
                .map(|event| game.machine_mut().music.handlers.remove_all(event))
        },
    );
}

fn played(game: &Game) -> f64 {
    game.machine()
        .music
        .track
        .as_ref()
        .map_or(0.0, |track| game.now() - track.began)
}

/// Class, offset and volume. The class is empty when nothing plays.
pub fn heard(game: &Game) -> Value {
    let music = &game.machine().music;
    array![
        music.track.as_ref().map_or("", |track| &track.class),
        played(game),
        music.volume.at(game.now())
    ]
}

fn fade(game: &mut Game, seconds: f64, volume: f32) {
    let now = game.now();
    game.machine_mut()
        .music
        .volume
        .head_for(volume.clamp(0.0, LOUDEST), seconds, now);
}

fn play(game: &mut Game, (class, offset): (String, f64)) {
    if !game.has_interface() {
        return;
    }
    if class.is_empty() {
        return stop(game);
    }
    let sources = [&game.configs.mission, &game.configs.game];
    let Some(config) = sources
        .iter()
        .map(|root| root.get("CfgMusic").get(&class))
        .find(Config::is_class)
    else {
        return game.note(format!("Music {class} not found"));
    };
    let track = Track {
        class: config.name().to_owned(),
        began: game.now() - offset,
        offset,
        duration: config.get("duration").number().into(),
    };
    game.emit(EventKind::MusicStarted {
        class: track.class.clone(),
        offset: offset as f32,
    });
    raise(game, "MusicStart", &track);
    game.machine_mut().music.track = Some(track);
}

fn stop(game: &mut Game) {
    if let Some(track) = game.machine_mut().music.track.take() {
        game.emit(EventKind::MusicStopped {
            class: track.class.clone(),
        });
        raise(game, "MusicStop", &track);
    }
}

/// Handlers run in the next frame, so that one may start another track.
fn raise(game: &mut Game, event: &'static str, track: &Track) {
    let (class, duration) = (track.class.clone(), track.duration);
    let share = if duration > 0.0 {
        ((game.now() - track.began) / duration).clamp(0.0, 1.0)
    } else {
        0.0
    };
    game.after(0.0, move |game| {
        for handler in game.machine().music.handlers.of(event) {
            handler.run(game, &array![&class, handler.id, share, duration]);
        }
    });
}

pub fn hold_for_a_frame(game: &mut Game) {
    if let Some(track) = &mut game.machine_mut().music.track {
        track.began += crate::game::FRAME_SECONDS;
    }
}

pub fn frame(game: &mut Game) {
    if game.frame == FRAMES_PER_SECOND && game.has(Variant::BriefingStopsMusic) {
        game.machine_mut().music.track = None;
    }
    if let Some(track) = &game.machine().music.track
        && track.duration > 0.0
        && played(game) >= track.duration
    {
        stop(game);
    }
    if game.frame.is_multiple_of(FRAMES_PER_SECOND)
        && !game.options.without.ace
        && game.has_interface()
    {
        let is_set = |name| game.global(name) == Some(true.into());
        if is_set("ace_common_allowFadeMusic") && !is_set("ace_hearing_disableVolumeUpdate") {
            fade(game, 0.0, 1.0);
        }
    }
}
