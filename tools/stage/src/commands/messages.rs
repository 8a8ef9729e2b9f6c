//! Hints, chat and sounds: what a player is told. Each goes on the timeline.

use ff_sqf::{Text, Value};

use crate::{
    EventKind, TextChannel,
    game::Game,
    library::Library,
    screen::cameras::viewpoint,
    world::{Object, Scope, arguments::Either, class::Class, geometry::Vec3},
};

/// How long a sound's source object lasts.
const SOUND_SECONDS: f64 = 2.0;

/// File, source, is inside, position, volume, pitch, distance, offset, is local, loops.
type Sound3d = (
    String,
    Object,
    Option<bool>,
    Option<Value>,
    Option<f32>,
    Option<f32>,
    Option<f32>,
    Option<f32>,
    Option<bool>,
    Option<bool>,
);
/// A class of `CfgSounds`, alone or ahead of its settings.
type Sound = Either<
    String,
    (
        String,
        Option<Value>,
        Option<Value>,
        Option<Value>,
        Option<Value>,
        Option<Value>,
    ),
>;

pub fn register(library: &mut Library) {
    for name in ["hint", "hintSilent"] {
        library.unary(name, |game: &mut Game, text: String| {
            game.show_text(TextChannel::Hint, text)
        });
        library.unary(name, |game: &mut Game, text: Text| {
            game.show_text(TextChannel::Hint, text.plain())
        });
    }
    library.unary("systemChat", |game: &mut Game, text: String| {
        game.show_text(TextChannel::Chat, text)
    });
    for name in [
        "globalChat",
        "sideChat",
        "groupChat",
        "commandChat",
        "vehicleChat",
    ] {
        library.binary(
            name,
            |game: &mut Game, _: Either<Object, (Value, String)>, text: String| {
                game.show_text(TextChannel::Chat, text)
            },
        );
    }

    library.unary(
        "copyToClipboard",
        |game: &mut Game, text: String| match game.needs_server("copyToClipboard") {
            true => game.machine().properties.set("clipboard", text),
            false => Ok(()),
        },
    );
    library.unary("playSound", say);
    library.binary("say3D", say_3d);
    for name in ["say", "say2D"] {
        library.binary(
            name,
            |game: &mut Game, _: Either<Object, (Object, Object)>, sound: Sound| say(game, sound),
        );
    }
    library.unary("playSoundUI", |game: &mut Game, sound: Sound| {
        game.play_sound(name_of(sound));
        next_sound_id(game)
    });
    library.unary(
        "playSound3D",
        |game: &mut Game, (file, source, _, position, _, _, reach, _, is_local, _): Sound3d| {
            let position = position.and_then(|position| position.to::<Vec3>().ok());
            let at = position.unwrap_or_else(|| game.position(&source));
            let size = file.len();
            let play = move |game: &mut Game| {
                // With no reach given, it carries any distance.
                if reach.is_none_or(|reach| reach <= 0.0 || viewpoint(game).0.distance(at) <= reach)
                {
                    game.play_sound(file.clone());
                }
            };
            if is_local == Some(true) {
                play(game);
            } else {
                game.count_message(size);
                game.everywhere(play);
            }
            next_sound_id(game)
        },
    );
    // A sound is over as soon as it is on the timeline.
    library.unary("stopSound", |_: &mut Game, _: i32| ());
}

fn name_of(sound: Sound) -> String {
    match sound {
        Either::Left(name) | Either::Right((name, ..)) => name,
    }
}

fn next_sound_id(game: &mut Game) -> u32 {
    game.network.new_queue_id() % 65_536
}

/// It is heard within the reach that is given, or else at any distance.
fn say_3d(game: &mut Game, source: Either<Object, (Object, Object)>, sound: Sound) -> Object {
    let (Either::Left(source) | Either::Right((source, _))) = source;
    let distance = viewpoint(game).0.distance(game.position(&source));
    let is_too_far = |reach: &Value| reach.to::<f32>().is_ok_and(|reach| distance > reach);
    match sound {
        Either::Right((_, Some(reach), ..)) if is_too_far(&reach) => {
            say(game, Either::Left(String::new()))
        }
        sound => say(game, sound),
    }
}

fn say(game: &mut Game, sound: Sound) -> Object {
    game.play_sound(name_of(sound));
    let source = game.create(
        Class::effect("#soundonvehicle"),
        game.position(&game.player()),
        Scope::Local,
    );
    let ending = source.clone();
    game.after(SOUND_SECONDS, move |game| game.delete(&ending));
    source
}

impl Game {
    /// Puts text on the timeline, if this machine has a screen and there is any.
    pub fn show_text(&mut self, channel: TextChannel, text: String) {
        if self.has_interface() && !text.is_empty() {
            self.emit(EventKind::Text { channel, text });
        }
    }

    pub fn play_sound(&mut self, name: String) {
        if self.has_interface() && !name.is_empty() {
            self.emit(EventKind::Sound { name });
        }
    }
}
