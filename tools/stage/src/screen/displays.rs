//! Displays, their life and their events, and what they share with controls.

use ff_sqf::{Config, FromValue, Handle, Namespace, Value, array, call};
use indexmap::IndexMap;

use super::{controls::Looks, record};
use crate::{
    game::Game,
    handlers::{CodeOrText, Handlers, event_name},
    library::Library,
    world::arguments::Either,
};

ff_sqf::handle_type!(pub Display, "DISPLAY", "No display");
ff_sqf::handle_type!(pub Control, "CONTROL", "No control");

pub const MISSION: i32 = 46;
pub const MAP: i32 = 12;
pub const CURATOR: i32 = 312;
/// The exit code of Escape and of a Cancel button.
pub const CANCELLED: i32 = 2;

const EVENTS: &str = "\
    ButtonClick ButtonDown ButtonUp Char ChildDestroyed Committed Destroy Draw KeyDown KeyUp KillFocus Load \
    MouseButtonClick MouseButtonDblClick MouseButtonDown MouseButtonUp MouseEnter MouseExit MouseHolding \
    MouseMoving MouseZChanged SetFocus Unload";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It takes the keyboard, and Escape does not close it.
    Screen,
    Map,
    Child,
    Dialog,
    /// From `cutRsc`. It has no keyboard and no `Unload`, and `findDisplay` misses it.
    Title,
    Control,
}

/// A display or a control.
pub struct Widget {
    pub handle: Handle,
    pub role: Role,
    pub config: Config,
    /// Its IDD or IDC.
    pub number: i32,
    /// A control's display, or a display's parent.
    pub display: Display,
    pub group: Control,
    pub handlers: Handlers,
    pub looks: Looks,
    variables: Namespace,
}

#[derive(Default)]
pub struct State {
    /// By the id of the handle, oldest first.
    pub widgets: IndexMap<u32, Widget>,
    made: u32,
}

impl Game {
    pub(super) fn widgets(&self) -> impl DoubleEndedIterator<Item = &Widget> {
        self.machine().screen.displays.widgets.values()
    }

    pub(super) fn widget(&self, handle: &Handle) -> Option<&Widget> {
        self.machine().screen.displays.widgets.get(&handle.id())
    }

    pub(super) fn widget_mut(&mut self, handle: &Handle) -> Option<&mut Widget> {
        self.machine_mut()
            .screen
            .displays
            .widgets
            .get_mut(&handle.id())
    }
}

pub fn register(library: &mut Library) {
    library.nular("displayNull", |_: &mut Game| Display::null());
    library.nular("controlNull", |_: &mut Game| Control::null());
    // Nothing is ever serialised here.
    library.nular("disableSerialization", |_: &mut Game| ());
    library.unary("findDisplay", |game: &mut Game, idd: i32| find(game, idd));
    library.nular("allDisplays", |game: &mut Game| {
        let displays = game
            .widgets()
            .filter(|widget| !matches!(widget.role, Role::Title | Role::Control));
        displays
            .map(|widget| widget.handle.clone())
            .collect::<Value>()
    });
    library.unary("ctrlIDD", |game: &mut Game, display: Display| {
        game.widget(&display).map_or(-1, |widget| widget.number)
    });
    library.unary("displayParent", |game: &mut Game, display: Display| {
        parent(game, &display)
    });
    library.binary(
        "createDisplay",
        |game: &mut Game, parent: Display, class: String| {
            if parent.is_null() {
                game.note("createDisplay makes nothing, because the parent is null");
                return Ok(Display::null());
            }
            class_named(game, None, &class).map(|config| open(game, &config, Role::Child, parent))
        },
    );
    library.unary(
        "createDialog",
        |game: &mut Game, class: Either<String, (String, Option<bool>)>| {
            let (Either::Left(name) | Either::Right((name, _))) = &class;
            let config = class_named(game, None, name)?;
            let display = open(game, &config, Role::Dialog, find(game, MISSION));
            Ok(match class {
                Either::Left(_) => Value::from(!display.is_null()),
                Either::Right(_) => display.into(),
            })
        },
    );
    library.nular("dialog", |game: &mut Game| {
        game.widgets().any(|widget| widget.role == Role::Dialog)
    });
    library.unary("closeDialog", |game: &mut Game, code: i32| {
        let dialog = game.widgets().rfind(|widget| widget.role == Role::Dialog);
        if let Some(dialog) = dialog.map(|widget| widget.handle.clone()) {
            close(game, &dialog, code);
        }
    });
    library.binary(
        "closeDisplay",
        |game: &mut Game, display: Display, code: i32| {
            if display == find(game, CURATOR) && !display.is_null() {
                crate::commands::curators::set_open(game, false);
            } else {
                close(game, &display, code);
            }
        },
    );
    register_shared::<Display>(library, "display");
    register_shared::<Control>(library, "ctrl");
}

fn register_shared<W: FromValue + std::ops::Deref<Target = Handle>>(
    library: &mut Library,
    prefix: &str,
) {
    library.unary("isNull", |_: &mut Game, widget: W| widget.is_null());
    library.binary(
        "getVariable",
        |game: &mut Game, widget: W, name: Either<String, (String, Value)>| {
            let (name, default) = match name {
                Either::Left(name) => (name, Value::Nil),
                Either::Right(pair) => pair,
            };
            game.widget(&widget)
                .and_then(|widget| widget.variables.get(name))
                .unwrap_or(default)
        },
    );
    library.binary(
        "setVariable",
        |game: &mut Game, widget: W, (name, value): (String, Value)| {
            game.widget(&widget)
                .map_or(Ok(()), |widget| widget.variables.set(name, value))
        },
    );
    library.binary(
        &format!("{prefix}AddEventHandler"),
        |game: &mut Game, widget: W, (event, code): (String, CodeOrText)| {
            let (event, code) = (event_name(EVENTS, &event)?, code.compile(game)?);
            Ok(game
                .widget_mut(&widget)
                .map_or(-1, |widget| widget.handlers.add(event, code, None)))
        },
    );
    library.binary(
        &format!("{prefix}RemoveEventHandler"),
        |game: &mut Game, widget: W, (event, id): (String, i32)| {
            let event = event_name(EVENTS, &event)?;
            game.widget_mut(&widget)
                .into_iter()
                .for_each(|widget| widget.handlers.remove(event, id));
            Ok(())
        },
    );
    library.binary(
        &format!("{prefix}RemoveAllEventHandlers"),
        |game: &mut Game, widget: W, event: String| {
            let event = event_name(EVENTS, &event)?;
            game.widget_mut(&widget)
                .into_iter()
                .for_each(|widget| widget.handlers.remove_all(event));
            Ok(())
        },
    );
}

/// The mission's display comes after postInit, as it does after the briefing.
pub fn frame(game: &mut Game) {
    if !game.widgets().any(|widget| widget.role == Role::Map) {
        open_own(game, "RscDiary", Role::Map);
        open_own(game, "RscDisplayMission", Role::Screen);
    }
}

fn open_own(game: &mut Game, class: &str, role: Role) -> Display {
    let config = game.configs.game.get(class);
    open(game, &config, role, find(game, MISSION))
}

/// The Zeus display is made anew at each opening.
pub fn show_curator(game: &mut Game, is_open: bool) {
    let announce = |game: &mut Game, event, display: &Display| {
        if !game.options.without.zen {
            crate::cba::events::raise(game, event, &display.into());
        }
    };
    if is_open {
        let display = open_own(game, "RscDisplayCurator", Role::Screen);
        announce(game, "zen_curatorDisplayLoaded", &display);
    } else {
        let display = find(game, CURATOR);
        announce(game, "zen_curatorDisplayUnloaded", &display);
        close(game, &display, CANCELLED);
    }
}

pub fn find(game: &Game, idd: i32) -> Display {
    let found = game.widgets().rfind(|widget| {
        widget.number == idd && !matches!(widget.role, Role::Title | Role::Control)
    });
    found.map_or_else(Display::null, |widget| Display(widget.handle.clone()))
}

pub(super) fn parent(game: &Game, handle: &Handle) -> Display {
    game.widget(handle)
        .map_or_else(Display::null, |widget| widget.display.clone())
}

/// A class of the game's config or the mission's, at the top or inside `list`.
pub(super) fn class_named(game: &Game, list: Option<&str>, name: &str) -> Result<Config, String> {
    let roots = [&game.configs.game, &game.configs.mission];
    let mut classes = roots
        .iter()
        .map(|root| list.map_or_else(|| root.get(name), |list| root.get(list).get(name)));
    classes
        .find(Config::is_class)
        .ok_or_else(|| format!("resource \"{name}\" not found"))
}

fn add(
    game: &mut Game,
    config: &Config,
    role: Role,
    number: i32,
    display: Display,
    group: Control,
) -> Handle {
    let here = game.here as u32;
    let state = &mut game.machine_mut().screen.displays;
    state.made += 1;
    // A handle that is sent to another machine must mean nothing there.
    let id = (here << 23) + state.made;
    let handle = match role {
        Role::Control => Control::new(id, format!("Control #{number}")).0,
        _ => Display::new(id, format!("Display #{number}")).0,
    };
    let mut handlers = Handlers::default();
    for event in EVENTS.split_whitespace() {
        let entry = config.get(&format!("on{event}"));
        if !entry.text().is_empty() {
            let code = crate::boot::compile_entry(game, &entry.to_string(), &entry);
            if let Some(code) = game.compiled(code) {
                handlers.add(event, code, None);
            }
        }
    }
    let widget = Widget {
        handle: handle.clone(),
        role,
        config: config.clone(),
        number,
        display,
        group,
        handlers,
        looks: Looks::new(game, config),
        variables: Namespace::new(),
    };
    game.machine_mut()
        .screen
        .displays
        .widgets
        .insert(id, widget);
    handle
}

pub(super) fn open(game: &mut Game, config: &Config, role: Role, parent: Display) -> Display {
    if !game.has_interface() {
        return Display::null();
    }
    let idd = config.get("idd").number() as i32;
    let display = Display(add(game, config, role, idd, parent, Control::null()));
    add_children(game, config, &display, &Control::null());
    raise(game, &display, "Load", &array![&display, config]);
    run_extended(game, "DisplayLoad", config, &array![&display]);
    display
}

pub(super) fn add_control(
    game: &mut Game,
    config: &Config,
    idc: i32,
    display: &Display,
    group: &Control,
) -> Control {
    let control = Control(add(
        game,
        config,
        Role::Control,
        idc,
        display.clone(),
        group.clone(),
    ));
    add_children(game, config, display, &control);
    raise(game, &control, "Load", &array![&control, config]);
    control
}

/// Each list is a class of classes, or an array of the names of classes beside it.
fn add_children(game: &mut Game, config: &Config, display: &Display, group: &Control) {
    for list in ["controlsBackground", "objects", "controls"].map(|key| config.get(key)) {
        let named = list
            .array()
            .into_iter()
            .map(|name| config.get(&name.to_plain_string()));
        for child in list
            .all_entries()
            .into_iter()
            .chain(named)
            .filter(Config::is_class)
        {
            add_control(
                game,
                &child,
                child.get("idc").number() as i32,
                display,
                group,
            );
        }
    }
}

fn run_extended(game: &mut Game, phase: &str, display: &Config, this: &Value) {
    for root in [game.configs.game.clone(), game.configs.mission.clone()] {
        for entry in root
            .get(&format!("Extended_{phase}_EventHandlers"))
            .get(display.name())
            .entries()
        {
            let code = crate::boot::compile_entry(game, &entry.to_string(), &entry);
            if let Some(code) = game.compiled(code) {
                call(game, &code, this);
            }
        }
    }
}

/// Whether any handler returned true.
pub(super) fn raise(game: &mut Game, handle: &Handle, event: &str, this: &Value) -> bool {
    let handlers = game.widget(handle).map(|widget| widget.handlers.of(event));
    let mut is_swallowed = false;
    for handler in handlers.unwrap_or_default() {
        is_swallowed |= handler.run(game, this) == true.into();
    }
    is_swallowed
}

/// Closes a display or deletes a control, with all that is in it.
pub(super) fn close(game: &mut Game, handle: &Handle, code: i32) {
    let Some(widget) = game.widget_mut(handle) else {
        return;
    };
    // Taken, so that a handler which closes it again does not recurse.
    let (role, config, handlers) = (
        widget.role,
        widget.config.clone(),
        std::mem::take(&mut widget.handlers),
    );
    let this = array![handle, code];
    if role != Role::Title {
        for handler in handlers.of(if role == Role::Control {
            "Destroy"
        } else {
            "Unload"
        }) {
            handler.run(game, &this);
        }
    }
    if !matches!(role, Role::Title | Role::Control) {
        run_extended(game, "DisplayUnload", &config, &this);
    }
    let inside = game
        .widgets()
        .filter(|inner| inner.display.id() == handle.id() || inner.group.id() == handle.id());
    for inner in inside.map(|inner| inner.handle.clone()).collect::<Vec<_>>() {
        close(game, &inner, code);
    }
    game.machine_mut()
        .screen
        .displays
        .widgets
        .shift_remove(&handle.id());
    handle.set_null();
}

pub(super) fn inspect(game: &mut Game) -> Value {
    let displays = game.widgets().filter(|widget| widget.role != Role::Control);
    displays
        .map(|widget| {
            record([
                ("idd", widget.number.into()),
                ("class", widget.config.name().into()),
            ])
        })
        .collect()
}
