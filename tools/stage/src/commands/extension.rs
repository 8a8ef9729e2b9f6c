//! `callExtension`, and what a program implements to stand behind it.

use ff_sqf::{Value, array};

use crate::{Variant, game::Game, library::Library};

/// The size of the game's reply buffer, with the final NUL.
pub const REPLY_BUFFER: usize = 10_240;
const MOST_ARGUMENTS: usize = 2048;
const TOO_MANY_ARGUMENTS: i32 = 201;

/// One machine's loaded library.
pub trait Extension {
    /// `RVExtensionArgs`: the reply and the return code. Each argument is as `str` writes it, so a
    /// string comes in quotes, with its own quotes doubled.
    fn call(&mut self, function: &str, args: &[String]) -> (String, i32);

    /// `RVExtension`, behind the form of the command that takes only a string.
    fn call_plain(&mut self, _function: &str) -> String {
        String::new()
    }
}

/// The machine that asks for a library.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MachineInfo {
    /// As on the timeline.
    pub name: String,
    pub is_server: bool,
    /// Who plays there; nobody on a dedicated server or a headless client.
    pub player: Option<usize>,
}

pub type Loader = Box<dyn FnMut(&MachineInfo, &str) -> Option<Box<dyn Extension>>>;

/// The libraries that a machine has asked for, by name; `None` for one that failed to load.
#[derive(Default)]
pub struct Loaded(Vec<(String, Option<Box<dyn Extension>>)>);

pub fn register(library: &mut Library) {
    library.binary(
        "callExtension",
        |game: &mut Game, name: String, function: String| {
            let text = load(game, &name).map(|extension| extension.call_plain(&function));
            finish(game, function.len(), text.unwrap_or_default())
        },
    );
    library.binary(
        "callExtension",
        |game: &mut Game, name: String, (function, arguments): (String, Vec<Value>)| {
            if arguments.len() > MOST_ARGUMENTS {
                return array!["", 0, TOO_MANY_ARGUMENTS];
            }
            let arguments: Vec<String> = arguments.iter().map(Value::to_string).collect();
            let reply = load(game, &name).map(|extension| extension.call(&function, &arguments));
            let (text, code) = match reply {
                None if game.has(Variant::ExtensionText) => return "".into(),
                None if game.has(Variant::ExtensionNil) => return Value::Nil,
                reply => reply.unwrap_or_default(),
            };
            array![
                finish(
                    game,
                    function.len() + arguments.iter().map(String::len).sum::<usize>(),
                    text
                ),
                code,
                0
            ]
        },
    );
    // It does nothing on the game's stable branch.
    library.unary("freeExtension", |_: &mut Game, _: String| false);
}

fn load<'a>(game: &'a mut Game, name: &str) -> Option<&'a mut Box<dyn Extension>> {
    let known = game
        .machine()
        .extensions
        .0
        .iter()
        .position(|(loaded, _)| loaded == name);
    let index = known.unwrap_or_else(|| {
        let machine = game.machine();
        let info = MachineInfo {
            name: machine.name.clone(),
            is_server: game.is_server(),
            player: machine.player,
        };
        let extension = (game.extension_loader)(&info, name);
        let loaded = &mut game.machine_mut().extensions.0;
        loaded.push((name.to_owned(), extension));
        loaded.len() - 1
    });
    game.machine_mut().extensions.0[index].1.as_mut()
}

/// Counts a call, and gives what fits the buffer as a C string.
fn finish(game: &mut Game, bytes_in: usize, text: String) -> ff_sqf::Str {
    let end = text.find('\0').unwrap_or(text.len()).min(REPLY_BUFFER - 1);
    let counters = &mut game.machine_mut().counters;
    counters.extension_calls += 1;
    counters.extension_bytes += (bytes_in + end) as u64;
    text.as_bytes()[..end].into()
}
