//! Makes commands of the systems' methods.

mod journalling;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use arma_rs::{Extension, ExtensionBuilder};
use parking_lot::Mutex;
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{
    Log,
    fault::Fault,
    json,
    sessions::{Client, Session, Sessions, SharedStates},
};
use crate::{
    Refusal, RunsFor, Shared, System, VERSION, Warnings,
    journal::{Journal, Note},
    settings::Section,
    units::MachineId,
};

type Handler<S, Body, Reply> = fn(&mut S, Body, &mut Warnings) -> Result<Reply, Refusal>;
type SharingHandler<S, T, Body, Reply> =
    fn(&mut S, Body, Shared<T>, &mut Warnings) -> Result<Reply, Refusal>;

/// What a command has at hand besides its session and its body.
pub(crate) struct Call<'a, T = ()> {
    /// Whose request it is, if it was relayed.
    pub client: Client,
    pub shared: Shared<'a, T>,
    pub warnings: &'a mut Warnings,
    pub journal: &'a mut Journal,
    /// For the server's journal, where this is a player's own library. The reply takes them along.
    pub notes: &'a mut Vec<Note>,
}

/// The server writes `client` in front of a relayed request. A second one is a duplicate field,
/// so nobody can name another player's session.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request<Mirror, Body> {
    client: Client,
    open: Option<Opening<Mirror>>,
    settings: Option<Vec<serde_json::Value>>,
    body: Body,
}

#[derive(Deserialize)]
struct Opening<Mirror> {
    seed: u64,
    mirror: Option<Mirror>,
}

struct State {
    sessions: Sessions,
    shared: SharedStates,
    log: Log,
    journal: Journal,
}

/// The extension under construction.
pub struct Table {
    builder: ExtensionBuilder,
    state: Arc<Mutex<State>>,
    names: Vec<&'static str>,
}

impl Table {
    pub fn new(log: Log) -> Self {
        let state = State {
            sessions: Sessions::default(),
            shared: SharedStates::default(),
            journal: Journal::new(log.folder()),
            log,
        };
        let table = Self {
            builder: Extension::build()
                .version(VERSION.into())
                .command("version", || VERSION),
            state: Arc::new(Mutex::new(state)),
            names: Vec::new(),
        };
        table
            .housekeeping("reset", |state, _: IgnoredAny| {
                state.sessions = Sessions::default();
                state.shared = SharedStates::default();
                state.log.start_mission();
                state.journal.start_mission();
            })
            .housekeeping("drop", |state, id: MachineId| {
                state.sessions.drop_player(id)
            })
    }

    pub fn command<S: System, Body: DeserializeOwned + 'static, Reply: Serialize + 'static>(
        self,
        name: &'static str,
        handler: Handler<S, Body, Reply>,
    ) -> Self {
        self.session_command(name, move |system, body, call: Call| {
            handler(system, body, call.warnings)
        })
    }

    /// A command that also gets the state of type `T` that all sessions share.
    pub fn sharing_command<S, T, Body, Reply>(
        self,
        name: &'static str,
        handler: SharingHandler<S, T, Body, Reply>,
    ) -> Self
    where
        S: System,
        T: Default + Send + 'static,
        Body: DeserializeOwned + 'static,
        Reply: Serialize + 'static,
    {
        self.session_command(name, move |system, body, call| {
            handler(system, body, call.shared, call.warnings)
        })
    }

    /// A command that gets the whole [`Call`], as those do that the journal listens to.
    pub(crate) fn session_command<
        S: System,
        T: Default + Send + 'static,
        Body: DeserializeOwned,
        Reply: Serialize,
    >(
        self,
        name: &'static str,
        handler: impl Fn(&mut S, Body, Call<T>) -> Result<Reply, Refusal> + Send + Sync + 'static,
    ) -> Self {
        self.add(name, move |state, text| {
            let request: Request<S::Mirror, Body> = guard(|| json::read(text))?;
            let client = request.client;
            let answer = guard(|| state.serve(request, text, &handler));
            if let Err(Fault::Panicked(_)) = answer {
                state.sessions.close::<S>(client);
                // A relayed request cannot have left the shared state half changed.
                if client.is_none() {
                    state.shared.forget::<T>();
                }
            }
            answer
        })
    }

    /// The commands that take a request.
    pub fn names(&self) -> &[&'static str] {
        &self.names
    }

    pub fn finish(self) -> Extension {
        self.builder.finish()
    }

    fn housekeeping<Body: DeserializeOwned + 'static>(
        self,
        name: &'static str,
        run: fn(&mut State, Body),
    ) -> Self {
        self.add(name, move |state, text| {
            let request: Request<IgnoredAny, Body> = json::read(text)?;
            if request.client.is_some() {
                return Err(Fault::ServerOnly);
            }
            run(state, request.body);
            json::write_reply(&true, &[], |_| Vec::new())
        })
    }

    fn add(
        mut self,
        name: &'static str,
        run: impl Fn(&mut State, &str) -> Result<String, Fault> + Send + Sync + 'static,
    ) -> Self {
        let shared = Arc::clone(&self.state);
        let command = move |text: String| {
            let mut state = shared.lock();
            run(&mut state, &text).map_err(|fault| {
                // Logging is I/O by other people's code, and a panic must never reach the game.
                let _ = guard(|| {
                    state.log.warn(None, &format!("{name}: {fault}"));
                    Ok(())
                });
                fault.to_json(name)
            })
        };
        self.builder = self.builder.command(name, command);
        self.names.push(name);
        self
    }
}

impl State {
    fn serve<S: System, T: Default + Send + 'static, Body, Reply: Serialize>(
        &mut self,
        request: Request<S::Mirror, Body>,
        text: &str,
        handler: impl Fn(&mut S, Body, Call<T>) -> Result<Reply, Refusal>,
    ) -> Result<String, Fault> {
        let client = request.client;
        if client.is_some() && S::RUNS_FOR == RunsFor::Server {
            return Err(Fault::ServerOnly);
        }
        if client.is_none() {
            self.note_session::<S, Body>(&request, text)?;
        }
        let mut layers = request.settings;
        if let Some(Opening { seed, mirror }) = request.open {
            let mut warnings = Warnings::default();
            let settings = S::Settings::read(&layers.take().unwrap_or_default(), &mut warnings);
            let system = S::open(settings, seed, mirror.unwrap_or_default());
            self.sessions.open(client, Session { system, warnings })?;
        }
        let Session { system, warnings } = self.sessions.get::<S>(client)?;
        if let Some(layers) = layers {
            system.configure(S::Settings::read(&layers, warnings));
        }
        let mut notes = Vec::new();
        let call = Call {
            client,
            shared: Shared::new(self.shared.get(), client.is_none()),
            warnings,
            journal: &mut self.journal,
            notes: &mut notes,
        };
        let reply = handler(system, request.body, call)?;
        json::write_reply(&reply, &notes, |bytes| {
            let given = warnings.take(bytes);
            for warning in &given {
                self.log.warn(client, &warning.to_string());
            }
            given
        })
    }
}

/// The one place where panics stop. Past arma-rs they would end the game.
fn guard<T>(run: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or_else(|| panic.downcast_ref::<&str>().copied());
        Err(Fault::Panicked(message.unwrap_or("no message").into()))
    })
}
