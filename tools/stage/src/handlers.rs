//! Lists of event handlers, and raising the engine's events.

use ff_sqf::{Call, Code, FromValue, Host, Type, Value};

use crate::{game::Game, world::Object};

/// The handlers of one object, mission or display.
#[derive(Clone, Default)]
pub struct Handlers(Vec<Handler>);

#[derive(Clone)]
pub struct Handler {
    event: &'static str,
    pub id: i32,
    code: Code,
    /// `_thisArgs`
    arguments: Option<Value>,
    /// See [`Handlers::doom_all`].
    is_doomed: bool,
}

/// Code, or text to compile, as commands that add a handler take it.
pub struct CodeOrText(Value);

impl FromValue for CodeOrText {
    const TYPE: Type = Type::CODE.or(Type::STRING);
    fn from_value(value: &Value) -> Result<Self, String> {
        if Self::TYPE.accepts(value) {
            Ok(Self(value.clone()))
        } else {
            Err(Self::TYPE.mismatch(value))
        }
    }
}

impl CodeOrText {
    pub fn compile(self, game: &mut Game) -> Result<Code, String> {
        let Value::String(text) = self.0 else {
            return self.0.to();
        };
        let caller = game
            .runtime()
            .caller()
            .map(|caller| caller.to_string())
            .unwrap_or_default();
        Ok(ff_sqf::compile(
            game,
            &format!("{caller} (compiled)"),
            text,
        )?)
    }
}

/// The spelling in `known`, a list of words, of an event that a script names in any case.
pub fn event_name(known: &'static str, name: &str) -> Result<&'static str, String> {
    let found = known
        .split_whitespace()
        .find(|event| event.eq_ignore_ascii_case(name));
    found.ok_or_else(|| format!("the stage knows no event \"{name}\""))
}

impl Handlers {
    /// Returns the handler's id. Each event counts from 0.
    pub fn add(&mut self, event: &'static str, code: Code, arguments: Option<Value>) -> i32 {
        let id = self.next_id(event);
        self.0.push(Handler {
            event,
            id,
            code,
            arguments,
            is_doomed: false,
        });
        id
    }

    pub fn next_id(&self, event: &str) -> i32 {
        ff_sqf::limits::charge(self.0.len());
        self.0
            .iter()
            .filter(|handler| handler.event == event)
            .map(|handler| handler.id + 1)
            .max()
            .unwrap_or(0)
    }

    pub fn remove(&mut self, event: &str, id: i32) {
        self.0
            .retain(|handler| handler.event != event || handler.id != id);
    }

    pub fn remove_all(&mut self, event: &str) {
        self.0.retain(|handler| handler.event != event);
    }

    /// Those that are there now will not pass to a respawned unit.
    pub fn doom_all(&mut self) {
        self.0
            .iter_mut()
            .for_each(|handler| handler.is_doomed = true);
    }

    pub fn into_inherited(mut self) -> Self {
        self.0.retain(|handler| !handler.is_doomed);
        self
    }

    pub fn contains(&self, event: &str, id: i32) -> bool {
        self.0
            .iter()
            .any(|handler| handler.event == event && handler.id == id)
    }

    /// A snapshot, since a handler may add and remove others.
    pub fn of(&self, event: &str) -> Vec<Handler> {
        if self.0.is_empty() {
            return Vec::new();
        }
        self.0
            .iter()
            .filter(|handler| handler.event == event)
            .cloned()
            .collect()
    }
}

impl Handler {
    pub fn run(&self, game: &mut Game, this: &Value) -> Value {
        let mut call = Call::new(&self.code)
            .this(this)
            .local("_thisEvent", self.event)
            .local("_thisEventHandler", self.id);
        if let Some(arguments) = &self.arguments {
            call = call.local("_thisArgs", arguments);
        }
        call.run(game)
    }
}

impl Game {
    /// Runs this machine's handlers for an event of an object: its class's, then its own.
    pub fn raise(&mut self, object: &Object, event: &str, this: Value) {
        crate::cba::classes::raise(self, object, event, &this);
        self.raise_own(object, event, &this);
    }

    /// Whether [`Self::raise`] might run anything, for events that are too frequent to build in vain.
    pub fn listens(&self, object: &Object, event: &str) -> bool {
        self.machine().cba.classes.has(event)
            || self
                .view(object)
                .is_some_and(|view| !view.handlers.of(event).is_empty())
    }

    /// Runs only the handlers that were added to the object itself.
    pub fn raise_own(&mut self, object: &Object, event: &str, this: &Value) {
        for handler in self
            .view(object)
            .map(|view| view.handlers.of(event))
            .unwrap_or_default()
        {
            handler.run(self, this);
        }
    }

    /// Runs this machine's mission event handlers, and returns the last one's result.
    pub fn raise_mission(&mut self, event: &str, this: Value) -> Value {
        let mut result = Value::Nil;
        for handler in self.machine().mission_handlers.of(event) {
            result = handler.run(self, &this);
        }
        result
    }
}
