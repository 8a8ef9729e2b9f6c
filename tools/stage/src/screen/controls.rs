//! Controls: making them, and what they show. The screen is 1920 by 1080, at the Normal interface size.

use ff_sqf::{Config, FromValue, Text, Value, array};
use indexmap::IndexMap;

use super::{
    displays::{self, Control, Display, Role, Widget},
    record,
};
use crate::{
    game::Game,
    library::Library,
    network::copy,
    world::{arguments::Either, ramp::Ramp},
};

const INTERFACE_SIZE: f32 = 0.7;
pub const SAFE_WIDTH: f32 = SAFE_HEIGHT * 4.0 / 3.0;
pub const SAFE_HEIGHT: f32 = 1.0 / INTERFACE_SIZE;
const LINE_HEIGHT: f32 = 0.04;
const LETTER_WIDTH: f32 = 0.012;

pub struct Looks {
    /// The frame of the last `ctrlAnimateModel`.
    animated_in: u64,
    text: String,
    markup: String,
    is_shown: bool,
    /// The rectangle and the fade: as set, and as committed.
    pending: [f32; 5],
    committed: [Ramp; 5],
    committed_at: f64,
    /// What is only stored, by the name that inspection gives it.
    stored: IndexMap<String, Value>,
}

impl Looks {
    pub fn new(game: &mut Game, config: &Config) -> Self {
        let pending = ["x", "y", "w", "h", "fade"].map(|key| measure(game, &config.get(key)));
        let text = config.get("text").text();
        let localized = text
            .strip_prefix('$')
            .and_then(|key| game.configs.strings.get(key));
        Self {
            text: localized.map_or_else(|| text.clone(), |found| found.to_owned()),
            markup: String::new(),
            is_shown: config.get("show").value() != Some(0.into()),
            pending,
            committed: pending.map(Ramp::steady),
            committed_at: 0.0,
            animated_in: 0,
            stored: IndexMap::new(),
        }
    }
}

/// A control's config gives a number, or an expression such as `"safeZoneX + 0.1"`.
fn measure(game: &mut Game, entry: &Config) -> f32 {
    if entry.text().is_empty() {
        return entry.number();
    }
    let code = crate::boot::compile_entry(game, &entry.to_string(), entry);
    let value = game
        .compiled(code)
        .map(|code| ff_sqf::call(game, &code, ()));
    value.and_then(|value| value.to().ok()).unwrap_or(0.0)
}

fn edit(game: &mut Game, control: &Control, change: impl FnOnce(&mut Looks)) {
    if let Some(widget) = game.widget_mut(control) {
        change(&mut widget.looks);
    }
}

fn getter(library: &mut Library, name: &str, of_null: Value, read: fn(&Widget, f64) -> Value) {
    library.unary(name, move |game: &mut Game, control: Control| {
        game.widget(&control)
            .map_or_else(|| copy(&of_null), |widget| read(widget, game.now()))
    });
}

/// The setter takes a `T`.
fn stored<T: FromValue>(
    library: &mut Library,
    setter: &str,
    key: &'static str,
    getter: Option<(&str, Value)>,
) {
    library.binary(
        setter,
        move |game: &mut Game, control: Control, value: Value| {
            value.to::<T>().map(|_| {
                edit(game, &control, |looks| {
                    drop(looks.stored.insert(key.to_owned(), copy(&value)))
                })
            })
        },
    );
    if let Some((name, default)) = getter {
        library.unary(name, move |game: &mut Game, control: Control| {
            copy(
                game.widget(&control)
                    .and_then(|widget| widget.looks.stored.get(key))
                    .unwrap_or(&default),
            )
        });
    }
}

pub fn register(library: &mut Library) {
    library.binary("ctrlCreate", create);
    library.unary("ctrlDelete", |game: &mut Game, control: Control| {
        let exists = game.widget(&control).is_some();
        displays::close(game, &control, 0);
        exists
    });
    library.binary(
        "displayCtrl",
        |game: &mut Game, display: Display, idc: i32| {
            controls(game, |widget| {
                widget.display == display && widget.number == idc
            })
            .next()
            .unwrap_or_else(Control::null)
        },
    );
    library.binary(
        "controlsGroupCtrl",
        |game: &mut Game, group: Control, idc: i32| {
            controls(game, |widget| {
                !group.is_null() && widget.group == group && widget.number == idc
            })
            .next()
            .unwrap_or_else(Control::null)
        },
    );
    library.unary("allControls", |game: &mut Game, display: Display| {
        controls(game, |widget| widget.display == display).collect::<Value>()
    });
    library.unary("ctrlParent", |game: &mut Game, control: Control| {
        displays::parent(game, &control)
    });
    getter(
        library,
        "ctrlParentControlsGroup",
        Control::null().into(),
        |widget, _| (&widget.group).into(),
    );
    getter(library, "ctrlIDC", (-1).into(), |widget, _| {
        widget.number.into()
    });
    getter(library, "ctrlType", (-1).into(), |widget, _| {
        widget.config.get("type").number().into()
    });
    getter(library, "ctrlClassName", "".into(), |widget, _| {
        widget.config.name().into()
    });
    register_content(library);
    register_layout(library);
}

fn animate_model(game: &mut Game, control: Control, source: String, phase: f32) {
    const FORGETTING_SECONDS: f64 = 2.0;
    let frame = game.frame;
    edit(game, &control, |looks| {
        looks.animated_in = frame;
        looks.stored.insert(source.clone(), phase.into());
    });
    if game.has(crate::Variant::ModelsForget) {
        game.after(FORGETTING_SECONDS, move |game| {
            edit(game, &control, |looks| {
                if looks.animated_in == frame {
                    looks.stored.insert(source.clone(), 0.into());
                }
            })
        });
    }
}

fn register_content(library: &mut Library) {
    library.binary(
        "ctrlSetText",
        |game: &mut Game, control: Control, text: String| {
            edit(game, &control, |looks| {
                (looks.text, looks.markup) = (text, String::new())
            })
        },
    );
    library.binary(
        "ctrlSetStructuredText",
        |game: &mut Game, control: Control, text: Text| {
            edit(game, &control, |looks| {
                (looks.text, looks.markup) = (text.plain(), text.markup().to_owned())
            })
        },
    );
    library.binary(
        "ctrlShow",
        |game: &mut Game, control: Control, is_shown: bool| {
            edit(game, &control, |looks| looks.is_shown = is_shown)
        },
    );
    library.binary(
        "ctrlAnimateModel",
        |game: &mut Game,
         control: Control,
         (source, phase, _): (String, f32, Option<Either<bool, f32>>)| {
            animate_model(game, control, source, phase)
        },
    );
    library.binary(
        "ctrlAnimationPhaseModel",
        |game: &mut Game, control: Control, source: String| {
            game.widget(&control)
                .and_then(|widget| widget.looks.stored.get(&source).cloned())
                .unwrap_or(0.into())
        },
    );
    getter(library, "ctrlText", "".into(), |widget, _| {
        (&widget.looks.text).into()
    });
    getter(library, "ctrlShown", false.into(), |widget, _| {
        widget.looks.is_shown.into()
    });
    getter(library, "ctrlTextHeight", 0.into(), |widget, _| {
        (widget.looks.text.lines().count() as f32 * LINE_HEIGHT).into()
    });
    getter(library, "ctrlTextWidth", 0.into(), |widget, _| {
        let letters = widget
            .looks
            .text
            .lines()
            .map(|line| line.chars().count())
            .max();
        (letters.unwrap_or(0) as f32 * LETTER_WIDTH).into()
    });
    stored::<f32>(
        library,
        "progressSetPosition",
        "progress",
        Some(("progressPosition", 0.into())),
    );
    stored::<bool>(
        library,
        "ctrlEnable",
        "enabled",
        Some(("ctrlEnabled", true.into())),
    );
    stored::<String>(
        library,
        "ctrlSetTooltip",
        "tooltip",
        Some(("ctrlTooltip", "".into())),
    );
    stored::<String>(library, "ctrlSetFont", "font", None);
    stored::<f32>(
        library,
        "ctrlSetFontHeight",
        "fontHeight",
        Some(("ctrlFontHeight", LINE_HEIGHT.into())),
    );
    stored::<f32>(
        library,
        "ctrlSetScale",
        "scale",
        Some(("ctrlScale", 1.into())),
    );
    stored::<f32>(
        library,
        "ctrlSetShadow",
        "shadow",
        Some(("ctrlShadow", 0.into())),
    );
    stored::<(f32, f32, f32, Option<bool>)>(
        library,
        "ctrlSetAngle",
        "angle",
        Some(("ctrlAngle", array![0, 0.5, 0.5])),
    );
    stored::<[f32; 4]>(
        library,
        "ctrlSetTextColor",
        "textColor",
        Some(("ctrlTextColor", array![1, 1, 1, 1])),
    );
    stored::<[f32; 4]>(
        library,
        "ctrlSetBackgroundColor",
        "backgroundColor",
        Some(("ctrlBackgroundColor", array![0, 0, 0, 0])),
    );
    stored::<[f32; 4]>(library, "ctrlSetForegroundColor", "foregroundColor", None);
}

fn register_layout(library: &mut Library) {
    library.binary(
        "ctrlSetPosition",
        |game: &mut Game, control: Control, position: Either<[f32; 4], [f32; 2]>| {
            edit(game, &control, |looks| match position {
                Either::Left(rectangle) => looks.pending[..4].copy_from_slice(&rectangle),
                Either::Right(corner) => looks.pending[..2].copy_from_slice(&corner),
            })
        },
    );
    for (index, part) in ["PositionX", "PositionY", "PositionW", "PositionH", "Fade"]
        .into_iter()
        .enumerate()
    {
        library.binary(
            &format!("ctrlSet{part}"),
            move |game: &mut Game, control: Control, value: f32| {
                edit(game, &control, |looks| looks.pending[index] = value)
            },
        );
    }
    library.binary(
        "ctrlCommit",
        |game: &mut Game, control: Control, seconds: f64| {
            let now = game.now();
            edit(game, &control, |looks| {
                looks.committed_at = now + seconds;
                for (ramp, target) in looks.committed.iter_mut().zip(looks.pending) {
                    ramp.head_for(target, seconds, now);
                }
            })
        },
    );
    getter(library, "ctrlCommitted", true.into(), |widget, now| {
        (now >= widget.looks.committed_at).into()
    });
    getter(library, "ctrlPosition", array![0, 0, 0, 0], rectangle);
    getter(library, "ctrlFade", 0.into(), |widget, now| {
        widget.looks.committed[4].at(now).into()
    });
    for (name, value) in [
        ("safeZoneX", (1.0 - SAFE_WIDTH) / 2.0),
        ("safeZoneXAbs", (1.0 - SAFE_WIDTH) / 2.0),
        ("safeZoneY", (1.0 - SAFE_HEIGHT) / 2.0),
        ("safeZoneW", SAFE_WIDTH),
        ("safeZoneWAbs", SAFE_WIDTH),
        ("safeZoneH", SAFE_HEIGHT),
        ("pixelW", SAFE_WIDTH / 1920.0),
        ("pixelH", SAFE_HEIGHT / 1080.0),
        ("pixelGrid", 12.0),
        ("pixelGridBase", 16.875),
        ("pixelGridNoUIScale", 16.0),
    ] {
        library.nular(name, move |_: &mut Game| value);
    }
    library.nular("getResolution", |_: &mut Game| {
        array![
            1920,
            1080,
            1008,
            756,
            16.0 / 9.0,
            INTERFACE_SIZE,
            0.75,
            4.0 / 3.0,
            false
        ]
    });
}

fn rectangle(widget: &Widget, now: f64) -> Value {
    widget.looks.committed[..4]
        .iter()
        .map(|ramp| ramp.at(now))
        .collect()
}

fn controls<'a>(
    game: &'a Game,
    test: impl Fn(&Widget) -> bool + 'a,
) -> impl Iterator<Item = Control> + 'a {
    let found = game
        .widgets()
        .filter(move |widget| widget.role == Role::Control && test(widget));
    found.map(|widget| Control(widget.handle.clone()))
}

fn create(
    game: &mut Game,
    display: Display,
    (class, idc, group): (Either<String, Config>, i32, Option<Control>),
) -> Result<Control, String> {
    let config = match class {
        Either::Left(name) => displays::class_named(game, None, &name)?,
        Either::Right(config) => config,
    };
    if game.widget(&display).is_none() {
        game.note("ctrlCreate makes nothing, because the display is null");
        return Ok(Control::null());
    }
    Ok(displays::add_control(
        game,
        &config,
        idc,
        &display,
        &group.unwrap_or_else(Control::null),
    ))
}

/// Shown and not faded out, like every group around it.
pub fn is_visible(game: &Game, widget: &Widget) -> bool {
    widget.looks.is_shown
        && widget.looks.committed[4].at(game.now()) < 1.0
        && game
            .widget(&widget.group)
            .is_none_or(|group| is_visible(game, group))
}

pub fn visible_texts(game: &Game) -> impl Iterator<Item = String> {
    let showing = game
        .widgets()
        .filter(|widget| !widget.looks.text.is_empty() && is_visible(game, widget));
    showing.map(|widget| widget.looks.text.clone())
}

pub fn inspect(game: &mut Game) -> Value {
    let describe = |widget: &Widget| {
        let looks = &widget.looks;
        let display = game.widget(&widget.display);
        let fields = [
            ("idd", display.map(|display| display.number).into()),
            (
                "display",
                display.map(|display| display.config.name()).into(),
            ),
            ("idc", widget.number.into()),
            ("class", widget.config.name().into()),
            ("text", (&looks.text).into()),
            ("markup", (&looks.markup).into()),
            ("visible", is_visible(game, widget).into()),
            ("position", rectangle(widget, game.now())),
            ("fade", looks.committed[4].at(game.now()).into()),
        ];
        record(
            fields.into_iter().chain(
                looks
                    .stored
                    .iter()
                    .map(|(key, value)| (key.as_str(), value.clone())),
            ),
        )
    };
    game.widgets()
        .filter(|widget| widget.role == Role::Control)
        .map(describe)
        .collect()
}
