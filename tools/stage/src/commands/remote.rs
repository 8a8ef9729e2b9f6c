//! `remoteExec` and `remoteExecCall`, with the JIP queue and `CfgRemoteExec`.

use ff_sqf::{Call, Code, Config, Doubt, Error, ErrorKind, Host, Location, Value};

use super::session::{group_net_id, object_from_net_id};
use crate::{
    Variant,
    game::{Game, MachineId, SERVER},
    library::Library,
    network::{client_id, copy, id_includes},
    world::{Group, Object, Side, arguments::Either},
};

/// Stands for a headless client as the sender, which the game reports as 0. No machine has this id.
const HEADLESS_SENDER: u32 = 1;

/// What to run, and who asked.
#[derive(Clone)]
struct Order {
    name: String,
    /// For a command: code that runs it on `_this`.
    command: Option<Code>,
    scheduled: bool,
    /// 0 in single player, where nothing counts as remote.
    sender: u32,
    origin: Option<Location>,
}

/// An order that waits for players who join later.
#[derive(Clone)]
pub struct QueuedCall {
    order: Order,
    arguments: Value,
    targets: Value,
    /// It is dropped with this object.
    tied_to: Option<Object>,
}

/// Whether to queue it, or under which id.
type Jip = Either<Either<bool, String>, Either<Object, Group>>;
type Request = (String, Option<Value>, Option<Jip>);

pub fn register(library: &mut Library) {
    for (name, scheduled) in [("remoteExec", true), ("remoteExecCall", false)] {
        library.unary(name, move |game: &mut Game, request| {
            remote_exec(game, ff_sqf::array![], request, scheduled)
        });
        library.binary(name, move |game: &mut Game, arguments, request| {
            remote_exec(game, arguments, request, scheduled)
        });
    }
    library.nular("remoteExecutedOwner", |game: &mut Game| {
        match game.runtime().context() {
            HEADLESS_SENDER => 0,
            sender => sender,
        }
    });
    library.nular("isRemoteExecuted", |game: &mut Game| {
        game.runtime().context() != 0
    });
}

fn remote_exec(
    game: &mut Game,
    arguments: Value,
    (name, targets, jip): Request,
    scheduled: bool,
) -> Result<Value, String> {
    if name.is_empty() {
        // `remoteExec ["", id]` takes an order out of the queue.
        let id = targets
            .map(|id| id.to::<Jip>())
            .transpose()?
            .or(jip)
            .and_then(|jip| queue_id(game, &jip));
        game.network
            .queued_calls
            .shift_remove(&id.unwrap_or_default());
        return Ok("".into());
    }
    let targets = targets.unwrap_or_else(|| 0.into());
    let machines = resolve(game, &targets)?;
    let id = jip.as_ref().and_then(|jip| queue_id(game, jip));
    let origin = game.runtime().caller();
    let command = game
        .commands()
        .contains(&name)
        .then(|| command_code(game, &name, &arguments, &origin))
        .transpose()?;
    if let Some(reason) = refusal(game, &name, command.is_some(), &machines, id.is_some()) {
        game.note(format!("CfgRemoteExec blocks {name}: {reason}"));
        return Ok(Value::Nil);
    }

    let order = Order {
        name: name.clone(),
        command,
        scheduled,
        sender: match game.machine().headless {
            Some(_) => HEADLESS_SENDER,
            None => game.client_owner() as u32,
        },
        origin,
    };
    if let Some(id) = &id {
        let tied_to = match jip {
            Some(Either::Right(Either::Left(object))) => Some(object),
            _ => None,
        };
        let call = QueuedCall {
            order: order.clone(),
            arguments: arguments.deep_copy()?,
            targets: copy(&targets),
            tied_to,
        };
        game.network.queued_calls.insert(id.clone(), call);
    }
    let repeats = |end: MachineId| game.machines[end].line.repeats_until > game.frame;
    let times = |to: MachineId| 1 + usize::from(repeats(game.here) || repeats(to));
    let machines: Vec<_> = machines
        .into_iter()
        .flat_map(|to| vec![to; times(to)])
        .collect();
    game.send_value(&machines, &name, &arguments, move |game, arguments| {
        order.run(game, arguments)
    })?;
    Ok(id.unwrap_or_default().into())
}

fn queue_id(game: &mut Game, jip: &Jip) -> Option<String> {
    let id = match jip {
        Either::Left(Either::Left(false)) => return None,
        Either::Left(Either::Left(true)) => {
            format!("{}_{}", client_id(game.here), game.network.new_queue_id())
        }
        Either::Left(Either::Right(id)) => id.clone(),
        Either::Right(Either::Left(object)) => game.entity(object)?.net_id(),
        Either::Right(Either::Right(group)) => group_net_id(group),
    };
    Some(id).filter(|id| !id.is_empty())
}

fn command_code(
    game: &mut Game,
    name: &str,
    arguments: &Value,
    origin: &Option<Location>,
) -> Result<Code, String> {
    let text = match arguments {
        Value::Array(operands) => match operands.len() {
            0 => name.to_owned(),
            1 => format!("{name} (_this select 0)"),
            2 => format!("(_this select 0) {name} (_this select 1)"),
            count => return Err(format!("the command {name} cannot take {count} operands")),
        },
        _ => format!("{name} _this"),
    };
    let place = origin.as_ref().map(Location::to_string).unwrap_or_default();
    Ok(ff_sqf::compile(
        game,
        &format!("{place} (remoteExec)"),
        text,
    )?)
}

/// Several negative ids mean all but those machines; otherwise each id adds its own.
pub fn machines_with_ids(game: &Game, ids: &[i32]) -> Vec<MachineId> {
    let (excluding, including): (Vec<i32>, Vec<i32>) = ids.iter().partition(|id| **id < 0);
    let mut machines = game.connected();
    machines.retain(|machine| {
        including.iter().any(|id| id_includes(*id, *machine))
            || (!excluding.is_empty() && excluding.iter().all(|id| id_includes(*id, *machine)))
    });
    machines
}

/// The machines that a target means: ids, objects, groups, sides, netIds or variable names.
fn resolve(game: &Game, targets: &Value) -> Result<Vec<MachineId>, String> {
    let list = targets
        .to::<Vec<Value>>()
        .unwrap_or_else(|_| vec![targets.clone()]);
    let ids: Vec<i32> = list.iter().filter_map(|target| target.to().ok()).collect();
    let mut machines = machines_with_ids(game, &ids);
    let owner = |object: &Object| game.entity(object).map(|entity| entity.owner);
    let with_players = |test: &dyn Fn(&Group) -> bool| -> Vec<MachineId> {
        let players = game
            .players
            .iter()
            .chain(&game.headless)
            .filter(|player| test(&game.group_of(player.unit())));
        players.map(|player| player.machine).collect()
    };
    for target in list
        .iter()
        .filter(|target| !matches!(target, Value::Number(_)))
    {
        if let Ok(object) = target.to::<Object>() {
            machines.extend(owner(&object));
        } else if let Ok(group) = target.to::<Group>() {
            machines.extend(with_players(&|theirs| *theirs == group && !group.is_null()));
        } else if let Ok(side) = target.to::<Side>() {
            machines.extend(with_players(&|theirs| {
                game.group(theirs).is_some_and(|group| group.side == side)
            }));
        } else if let Ok(name) = target.to::<String>() {
            let named = game.global(&name).and_then(|value| value.to().ok());
            machines.extend(owner(
                &named.unwrap_or_else(|| object_from_net_id(game, &name)),
            ));
        } else {
            return Err(format!("{} is not a target", target.describe()));
        }
    }
    Ok(game
        .connected()
        .into_iter()
        .filter(|machine| machines.contains(machine))
        .collect())
}

/// Why a client may not send this order. The mission's rules replace the mods'.
fn refusal(
    game: &Game,
    name: &str,
    is_command: bool,
    machines: &[MachineId],
    queued: bool,
) -> Option<&'static str> {
    let kind = if is_command { "Commands" } else { "Functions" };
    let sources = [&game.configs.mission, &game.configs.game];
    let rules = sources
        .iter()
        .map(|root| root.get("CfgRemoteExec").get(kind))
        .find(Config::is_class)?;
    let entry = rules.get(name);
    let setting = |class: &Config, key: &str| {
        Some(class.get(key))
            .filter(|value| !value.is_null())
            .map(|value| value.number() as i32)
    };
    let reaches_client = machines.iter().any(|machine| *machine != SERVER);
    match (setting(&rules, "mode"), setting(&entry, "allowedTargets")) {
        _ if game.is_server() => None,
        (Some(0), _) => Some("its mode is 0"),
        (Some(1), _) if !entry.is_class() => Some("it is not on the list"),
        (_, Some(1)) if machines.contains(&SERVER) => Some("it may only target clients"),
        (_, Some(2)) if reaches_client => Some("it may only target the server"),
        _ if queued && setting(&entry, "jip").or(setting(&rules, "jip")) == Some(0) => {
            Some("it may not use the JIP queue")
        }
        _ => None,
    }
}

impl Order {
    fn run(&self, game: &mut Game, arguments: Value) {
        let Some(code) = self
            .command
            .clone()
            .or_else(|| game.global(&self.name)?.to().ok())
        else {
            let message = format!(
                "remoteExec: `{}` is neither a command nor a function on {}",
                self.name,
                game.machine().name
            );
            let error = Error::new(message, self.origin.clone());
            let doubt = match game.tolerance.as_ref().is_some_and(|run| run.has_guessed()) {
                true => Doubt::Path,
                false => Doubt::None,
            };
            let kind = ErrorKind::UndefinedVariable(self.name.clone());
            return game.report(Error {
                doubt,
                ..error.of_kind(kind)
            });
        };
        let is_own =
            self.sender == client_id(game.here) as u32 && game.has(Variant::OwnCallsNotRemote);
        let call = Call::new(&code)
            .this(arguments)
            .context(if is_own { 0 } else { self.sender });
        if self.scheduled && self.command.is_none() {
            call.spawn(game);
        } else {
            call.run(game);
        }
    }
}

/// Runs the JIP queue on a machine that has just joined. The game promises no order, so this
/// runs the newest first.
pub fn replay_queue(game: &mut Game) {
    game.network
        .queued_calls
        .retain(|_, call| call.tied_to.as_ref().is_none_or(|object| !object.is_null()));
    for call in game.network.queued_calls.clone().into_values().rev() {
        if resolve(game, &call.targets).is_ok_and(|machines| machines.contains(&game.here)) {
            call.order.run(game, copy(&call.arguments));
        }
    }
}
