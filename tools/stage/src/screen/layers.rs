//! Title layers: `cutText`, `cutRsc` and their kin.

use std::collections::BTreeMap;

use ff_sqf::{Text, Value};

use super::{
    displays::{self, Display, Role},
    record,
};
use crate::{
    TextChannel,
    game::Game,
    library::Library,
    world::arguments::{Either, keyword},
};

/// `titleText` has one layer of its own.
const TITLE_LAYER: i32 = -1;
/// How long each effect lasts at speed 1.
const EFFECTS: [(&str, f64); 9] = [
    ("PLAIN", 10.0),
    ("PLAIN DOWN", 10.0),
    ("PLAIN NOFADE", 10.0),
    ("BLACK", f64::INFINITY),
    ("BLACK FADED", 10.0),
    ("BLACK OUT", f64::INFINITY),
    ("BLACK IN", 1.0),
    ("WHITE OUT", f64::INFINITY),
    ("WHITE IN", 1.0),
];

type Name = Either<String, i32>;
/// Text or class, effect, speed, and flags of which the second makes text structured.
type Cut = (
    String,
    String,
    Option<f64>,
    Option<bool>,
    Option<bool>,
    Option<bool>,
);
type Show = fn(&mut Game, i32, Cut) -> Result<(), String>;

#[derive(Default)]
pub struct State {
    /// A layer's number is one more than its place here.
    names: Vec<String>,
    showing: BTreeMap<i32, Layer>,
}

struct Layer {
    effect: String,
    text: String,
    display: Display,
    ends: f64,
}

fn state(game: &mut Game) -> &mut State {
    &mut game.machine_mut().screen.layers
}

pub fn register(library: &mut Library) {
    for (kind, show) in [("Text", show_text as Show), ("Rsc", show_resource)] {
        library.unary(&format!("cut{kind}"), move |game: &mut Game, cut: Cut| {
            show(game, 0, cut)
        });
        library.unary(&format!("title{kind}"), move |game: &mut Game, cut: Cut| {
            show(game, TITLE_LAYER, cut)
        });
        library.binary(
            &format!("cut{kind}"),
            move |game: &mut Game, name: Name, cut: Cut| {
                let layer = number(game, name);
                show(game, layer, cut).map(|()| layer)
            },
        );
    }
    library.binary("cutFadeOut", |game: &mut Game, name: Name, seconds: f64| {
        let layer = number(game, name);
        fade_out(game, layer, seconds);
        layer
    });
    library.unary("titleFadeOut", |game: &mut Game, seconds: f64| {
        fade_out(game, TITLE_LAYER, seconds)
    });
    library.nular("allCutLayers", |game: &mut Game| {
        std::iter::once(String::new())
            .chain(state(game).names.clone())
            .collect::<Value>()
    });
    library.function(
        "BIS_fnc_rscLayer",
        |game, name: Either<String, (String,)>| {
            let (Either::Left(name) | Either::Right((name,))) = name;
            number(game, Either::Left(name))
        },
    );
}

/// Names are case-sensitive.
fn number(game: &mut Game, name: Name) -> i32 {
    let names = &mut state(game).names;
    match name {
        Either::Right(number) => number,
        Either::Left(name) => {
            let place = names
                .iter()
                .position(|known| *known == name)
                .unwrap_or_else(|| {
                    names.push(name);
                    names.len() - 1
                });
            place as i32 + 1
        }
    }
}

fn clear(game: &mut Game, layer: i32) {
    if let Some(old) = state(game).showing.remove(&layer) {
        displays::close(game, &old.display, 0);
    }
}

fn fade_out(game: &mut Game, layer: i32, seconds: f64) {
    let ends = game.now() + seconds;
    match state(game).showing.get_mut(&layer) {
        Some(layer) if seconds > 0.0 => layer.ends = ends,
        _ => clear(game, layer),
    }
}

fn show_text(
    game: &mut Game,
    layer: i32,
    (text, effect, speed, _, is_structured, _): Cut,
) -> Result<(), String> {
    // A speed of 0 means the default, and not at once.
    let seconds = keyword(&effect, &EFFECTS)? * speed.filter(|speed| *speed > 0.0).unwrap_or(1.0);
    let text = if is_structured == Some(true) {
        Text::from_markup(&text).plain()
    } else {
        text
    };
    let effect = effect.to_uppercase();
    clear(game, layer);
    if game.has_interface() && !(text.is_empty() && effect.starts_with("PLAIN")) {
        game.show_text(TextChannel::Cut, text.clone());
        let ends = game.now() + seconds;
        state(game).showing.insert(
            layer,
            Layer {
                effect,
                text,
                display: Display::null(),
                ends,
            },
        );
    }
    Ok(())
}

fn show_resource(game: &mut Game, layer: i32, (class, effect, ..): Cut) -> Result<(), String> {
    keyword(&effect, &EFFECTS)?;
    clear(game, layer);
    if class.eq_ignore_ascii_case("Default") || !game.has_interface() {
        return Ok(());
    }
    let config = displays::class_named(game, Some("RscTitles"), &class)?;
    let seconds: f32 = ["fadeIn", "duration", "fadeOut"]
        .iter()
        .map(|key| config.get(key).number())
        .sum();
    let ends = game.now() + f64::from(seconds);
    let display = displays::open(game, &config, Role::Title, Display::null());
    state(game).showing.insert(
        layer,
        Layer {
            effect: effect.to_uppercase(),
            text: String::new(),
            display,
            ends,
        },
    );
    Ok(())
}

pub fn frame(game: &mut Game) {
    let now = game.now();
    while let Some((&layer, _)) = state(game)
        .showing
        .iter()
        .find(|(_, layer)| now >= layer.ends)
    {
        clear(game, layer);
    }
}

pub fn texts(game: &Game) -> impl Iterator<Item = String> {
    let layers = game.machine().screen.layers.showing.values();
    layers
        .map(|layer| layer.text.clone())
        .filter(|text| !text.is_empty())
}

pub fn inspect(game: &mut Game) -> Value {
    let State { names, showing } = &game.machine().screen.layers;
    let describe = |(number, layer): (&i32, &Layer)| {
        let name = usize::try_from(number - 1)
            .ok()
            .and_then(|place| names.get(place));
        record([
            (
                "layer",
                name.map_or_else(|| number.to_string(), String::clone)
                    .into(),
            ),
            ("effect", (&layer.effect).into()),
            ("text", (&layer.text).into()),
            (
                "class",
                game.widget(&layer.display)
                    .map_or("", |widget| widget.config.name())
                    .into(),
            ),
        ])
    };
    showing.iter().map(describe).collect()
}
