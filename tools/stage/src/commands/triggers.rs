//! Triggers. Each machine that sets one up checks it by itself.

use ff_sqf::{Code, Config, Host, Value, array, call, compile};

use super::units::side;
use crate::{
    boot::compile_entry,
    game::Game,
    library::Library,
    network::frames,
    scenario,
    world::{
        Object, Scope, Side,
        arguments::{Place, keyword},
        class::Kind,
        geometry::{Area, Vec3},
    },
};

pub const CLASS: &str = "EmptyDetector";

#[derive(Clone, Copy, PartialEq)]
enum Activator {
    Nobody,
    Anybody,
    AnyPlayer,
    Side(Side),
}

const ACTIVATORS: [(&str, Activator); 7] = [
    ("NONE", Activator::Nobody),
    ("ANY", Activator::Anybody),
    ("ANYPLAYER", Activator::AnyPlayer),
    ("WEST", Activator::Side(Side::West)),
    ("EAST", Activator::Side(Side::East)),
    ("GUER", Activator::Side(Side::Independent)),
    ("CIV", Activator::Side(Side::Civilian)),
];

#[derive(Default)]
pub struct State(Vec<Trigger>);

#[derive(Clone)]
struct Trigger {
    object: Object,
    /// Its centre is wherever the object is.
    area: Area,
    activator: Activator,
    wants_present: bool,
    repeats: bool,
    /// Condition, on activation, on deactivation.
    statements: Option<[Code; 3]>,
    interval: f64,
    /// How long the condition must have held, or have first held if it cannot be interrupted.
    delay: f64,
    interruptible: bool,
    met_since: Option<f64>,
    is_active: bool,
}

type Shape = (f32, f32, f32, bool, Option<f32>);

impl Trigger {
    fn new(object: &Object) -> Self {
        Self {
            object: object.clone(),
            area: Area {
                centre: Vec3::ZERO,
                a: 50.0,
                b: 50.0,
                angle: 0.0,
                rectangle: false,
                c: -1.0,
            },
            activator: Activator::Nobody,
            wants_present: true,
            repeats: false,
            statements: None,
            interval: 0.5,
            delay: 0.0,
            interruptible: false,
            met_since: None,
            is_active: false,
        }
    }
}

fn trigger<'a>(game: &'a mut Game, object: &Object) -> &'a mut Trigger {
    let triggers = &mut game.machine_mut().triggers.0;
    let index = triggers
        .iter()
        .position(|trigger| trigger.object == *object)
        .unwrap_or_else(|| {
            triggers.push(Trigger::new(object));
            triggers.len() - 1
        });
    &mut triggers[index]
}

pub fn register(library: &mut Library) {
    library.unary(
        "createTrigger",
        |game: &mut Game, (class, place, is_global): (String, Place, Option<bool>)| {
            let class = game.class_or_stand_in(&class, CLASS)?;
            Ok(game.create(
                class,
                game.locate_or_origin(&place),
                if is_global == Some(false) {
                    Scope::Local
                } else {
                    Scope::Global
                },
            ))
        },
    );
    library.binary("setTriggerArea", set_area);
    library.unary("triggerArea", |game: &mut Game, object: Object| {
        let Area {
            a,
            b,
            angle,
            rectangle,
            c,
            ..
        } = trigger(game, &object).area;
        array![a, b, angle, rectangle, c]
    });
    library.binary("setTriggerActivation", set_activation);
    library.binary(
        "setTriggerStatements",
        |game: &mut Game, object: Object, texts: [String; 3]| {
            let caller = game
                .runtime()
                .caller()
                .map(|caller| caller.to_string())
                .unwrap_or_default();
            set_statements(game, &object, &format!("{caller} (compiled)"), texts)
        },
    );
    library.binary(
        "setTriggerInterval",
        |game: &mut Game, object: Object, seconds: f64| trigger(game, &object).interval = seconds,
    );
    library.binary(
        "setTriggerTimeout",
        |game: &mut Game, object: Object, (_, middle, _, interruptible): (f64, f64, f64, bool)| {
            let trigger = trigger(game, &object);
            (trigger.delay, trigger.interruptible) = (middle, interruptible);
        },
    );
    library.unary("triggerActivated", |game: &mut Game, object: Object| {
        trigger(game, &object).is_active
    });
    library.unary("list", |game: &mut Game, object: Object| {
        let trigger = trigger(game, &object).clone();
        occupants(game, &trigger)
    });
}

fn set_area(game: &mut Game, object: Object, (a, b, angle, rectangle, c): Shape) {
    trigger(game, &object).area = Area {
        centre: Vec3::ZERO,
        a,
        b,
        angle,
        rectangle,
        c: c.unwrap_or(-1.0),
    };
}

fn set_activation(
    game: &mut Game,
    object: Object,
    (by, kind, repeats): (String, String, bool),
) -> Result<(), String> {
    let activator = keyword(&by, &ACTIVATORS)?;
    let wants_present = keyword(
        &kind,
        &[("PRESENT", true), ("", true), ("NOT PRESENT", false)],
    )?;
    let trigger = trigger(game, &object);
    (trigger.activator, trigger.wants_present, trigger.repeats) =
        (activator, wants_present, repeats);
    Ok(())
}

fn set_statements(
    game: &mut Game,
    object: &Object,
    name: &str,
    texts: [String; 3],
) -> Result<(), String> {
    let [condition, on, off] = texts.map(|text| compile(game, name, text));
    trigger(game, object).statements = Some([condition?, on?, off?]);
    Ok(())
}

/// Sets up a trigger of `mission.sqm` on this machine.
pub fn configure(game: &mut Game, object: &Object, item: &Config) -> Result<(), String> {
    let attributes = item.get("Attributes");
    let number = |key| attributes.get(key).number();
    let text = |key, default: &str| {
        Some(attributes.get(key).text())
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| default.to_owned())
    };
    let height = attributes
        .get("sizeC")
        .value()
        .and_then(|height| height.to().ok());
    set_area(
        game,
        object.clone(),
        (
            number("sizeA"),
            number("sizeB"),
            item.get("angle").number().to_degrees(),
            number("isRectangle") > 0.0,
            height,
        ),
    );
    if number("isServerOnly") > 0.0 && !game.is_server() {
        return Ok(());
    }
    set_activation(
        game,
        object.clone(),
        (
            text("activationBy", "NONE"),
            text("activationType", ""),
            number("repeatable") > 0.0,
        ),
    )?;
    let trigger = trigger(game, object);
    trigger.delay = attributes
        .get("timeout")
        .array()
        .get(1)
        .and_then(|middle| middle.to().ok())
        .unwrap_or(0.0);
    trigger.interruptible = number("interuptable") > 0.0;
    let name = format!(
        "{} (trigger {})",
        scenario::shown_path(game),
        game.label(object)
    );
    let fields = [
        ("condition", "this"),
        ("onActivation", ""),
        ("onDeactivation", ""),
    ];
    let [condition, on, off] = fields.map(|(key, default)| match attributes.get(key) {
        entry if entry.text().is_empty() => compile(game, &name, default),
        entry => compile_entry(game, &name, &entry),
    });
    self::trigger(game, object).statements = Some([condition?, on?, off?]);
    Ok(())
}

/// The area of a trigger that this machine has set up.
pub fn area(game: &Game, object: &Object) -> Option<Area> {
    let trigger = game
        .machine()
        .triggers
        .0
        .iter()
        .find(|trigger| trigger.object == *object && !object.is_null())?;
    Some(Area {
        centre: game.position(object),
        ..trigger.area
    })
}

/// A unit in a vehicle counts as the vehicle.
fn occupants(game: &Game, trigger: &Trigger) -> Vec<Object> {
    let Some(area) = area(game, &trigger.object).filter(|_| trigger.activator != Activator::Nobody)
    else {
        return Vec::new();
    };
    let is_player = |unit: &Object| game.view(unit).is_some_and(|view| view.is_player);
    game.objects_where(|entity, view| {
        matches!(entity.class.kind, Kind::Man | Kind::Vehicle)
            && !view.dead
            && entity.seat.is_none()
            && area.contains(game.position_of(entity))
            && match trigger.activator {
                Activator::AnyPlayer => {
                    view.is_player || game.crew(&entity.handle).iter().any(is_player)
                }
                Activator::Side(wanted) => side(game, &entity.handle) == wanted,
                Activator::Anybody | Activator::Nobody => true,
            }
    })
}

pub fn frame(game: &mut Game) {
    if game.machine().triggers.0.is_empty() {
        return;
    }
    game.machine_mut()
        .triggers
        .0
        .retain(|trigger| !trigger.object.is_null());
    let is_due = |trigger: &&Trigger| {
        (trigger.repeats || !trigger.is_active)
            && game.frame.is_multiple_of(frames(trigger.interval).max(1))
    };
    let due: Vec<_> = game
        .machine()
        .triggers
        .0
        .iter()
        .filter(is_due)
        .cloned()
        .collect();
    for trigger in due {
        check(game, &trigger);
    }
}

fn check(game: &mut Game, before: &Trigger) {
    let inside = occupants(game, before);
    let is_present =
        before.activator != Activator::Nobody && inside.is_empty() != before.wants_present;
    let run = |game: &mut Game, statement: usize| {
        let code = &before.statements.as_ref()?[statement];
        let variables = [
            ("this", is_present.into()),
            ("thisList", Value::from(inside.clone())),
            ("thisTrigger", (&before.object).into()),
        ];
        variables
            .iter()
            .for_each(|(name, value)| game.set_global(name, value));
        let result = call(game, code, ());
        variables
            .iter()
            .for_each(|(name, _)| drop(game.runtime().mission_namespace().remove(name)));
        Some(result)
    };
    let is_met = run(game, 0).map_or(is_present, |result| result == true.into());
    let counts_down = before.met_since.is_some() && !before.interruptible && !before.is_active;
    let now = game.now();
    let met_since = (is_met || counts_down).then(|| before.met_since.unwrap_or(now));
    let is_active = met_since.is_some_and(|since| now - since >= before.delay);
    let after = trigger(game, &before.object);
    (after.met_since, after.is_active) = (met_since, is_active);
    if is_active != before.is_active {
        run(game, if is_active { 1 } else { 2 });
    }
}
