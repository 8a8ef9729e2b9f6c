//! Extended event handlers: code for an event on every object of a class.

use ff_sqf::{Code, Value, array, call};

use crate::{
    commands::events::OBJECT_EVENTS,
    game::Game,
    handlers::event_name,
    library::Library,
    world::{Object, class::Class},
};

#[derive(Default)]
pub struct State {
    handlers: Vec<ClassHandler>,
    post_init_done: bool,
}

#[derive(Clone)]
pub struct ClassHandler {
    pub class: String,
    pub event: &'static str,
    pub code: Code,
    pub inherited: bool,
    pub excluded: Vec<String>,
}

impl State {
    pub fn has(&self, event: &str) -> bool {
        self.handlers.iter().any(|handler| handler.event == event)
    }
}

impl ClassHandler {
    fn applies_to(&self, class: &Class) -> bool {
        let matches = if self.inherited {
            class.is_kind_of(&self.class)
        } else {
            class.name.eq_ignore_ascii_case(&self.class)
        };
        matches
            && !self
                .excluded
                .iter()
                .any(|excluded| class.is_kind_of(excluded))
    }
}

/// The spelling of an event that a class can have a handler for.
pub fn class_event(name: &str) -> Result<&'static str, String> {
    event_name("InitPost", name).or_else(|_| event_name(OBJECT_EVENTS, name))
}

pub fn register(library: &mut Library) {
    type Arguments = (
        String,
        String,
        Code,
        Option<bool>,
        Option<Vec<String>>,
        Option<bool>,
    );
    library.function(
        "CBA_fnc_addClassEventHandler",
        |game, (class, event, code, inherited, excluded, to_existing): Arguments| {
            let event = class_event(&event)?;
            if game.class(&class).is_none() {
                game.note(format!(
                    "CBA_fnc_addClassEventHandler does nothing: the stage has no class \"{class}\""
                ));
                return Ok(false);
            }
            let handler = ClassHandler {
                class,
                event,
                code,
                inherited: inherited.unwrap_or(true),
                excluded: excluded.unwrap_or_default(),
            };
            let has_passed = event == "Init"
                || (event == "InitPost" && game.machine().cba.classes.post_init_done);
            add(game, handler.clone());
            if has_passed && to_existing == Some(true) {
                for object in game.objects_where(|entity, _| handler.applies_to(&entity.class)) {
                    call(game, &handler.code, array![object]);
                }
            }
            Ok(true)
        },
    );
}

pub fn add(game: &mut Game, handler: ClassHandler) {
    game.machine_mut().cba.classes.handlers.push(handler);
}

pub fn raise(game: &mut Game, object: &Object, event: &str, this: &Value) {
    let Some(entity) = game.entity(object) else {
        return;
    };
    let handlers = game.machine().cba.classes.handlers.iter();
    let codes: Vec<_> = handlers
        .filter(|handler| handler.event == event && handler.applies_to(&entity.class))
        .map(|handler| handler.code.clone())
        .collect();
    for code in codes {
        call(game, &code, this);
    }
}

/// `Init` now. `InitPost` follows a frame later, or at postInit.
pub fn initialise(game: &mut Game, object: &Object) {
    raise(game, object, "Init", &array![object]);
    let state = &game.machine().cba.classes;
    if state.post_init_done && state.has("InitPost") {
        let object = object.clone();
        game.after(0.0, move |game| {
            raise(game, &object, "InitPost", &array![&object])
        });
    }
}

pub fn finish_post_init(game: &mut Game) {
    game.machine_mut().cba.classes.post_init_done = true;
    for object in game.objects_where(|_, _| true) {
        raise(game, &object, "InitPost", &array![&object]);
    }
}
