//! Variables on objects and groups, and public variables.

use ff_sqf::{Code, FromValue, Host, Namespace, Value, array, call};

use crate::{
    game::{Game, MachineId, SERVER},
    library::Library,
    network::copy,
    world::{
        Group, Object, Scope, Views,
        arguments::{Either, OneOrMany},
    },
};

/// The last argument of `setVariable`: everyone or nobody, or some client ids.
type Public = Either<bool, OneOrMany<i32>>;

/// Something that each machine keeps its own variables on.
trait Holder: FromValue + Clone + 'static {
    fn views<'a>(&self, game: &'a Game) -> Option<&'a Views>;

    fn is_shared(&self, _game: &Game) -> bool {
        true
    }

    fn variables<'a>(&self, game: &'a Game) -> Option<&'a Namespace> {
        Some(&self.views(game)?.on(game.here).variables)
    }
}

impl Holder for Object {
    fn views<'a>(&self, game: &'a Game) -> Option<&'a Views> {
        Some(&game.entity(self)?.views)
    }

    fn is_shared(&self, game: &Game) -> bool {
        game.entity(self)
            .is_some_and(|entity| entity.scope != Scope::Local)
    }
}

impl Holder for Group {
    fn views<'a>(&self, game: &'a Game) -> Option<&'a Views> {
        Some(&game.group(self)?.views)
    }
}

pub fn register(library: &mut Library) {
    register_holder::<Object>(library);
    register_holder::<Group>(library);
    library.binary("setVariable", set_in_namespace);
    library.unary("publicVariable", |game: &mut Game, name: String| {
        let value = game.global(&name).unwrap_or_default();
        game.publish(&name, &value)
    });
    library.unary("publicVariableServer", |game: &mut Game, name: String| {
        send_global(
            game,
            &[SERVER],
            &name,
            &game.global(&name).unwrap_or_default(),
        )
    });
    library.binary(
        "publicVariableClient",
        |game: &mut Game, id: i32, name: String| {
            let targets = if id > 0 {
                game.machines_with_id(id)
            } else {
                Vec::new()
            };
            send_global(
                game,
                &targets,
                &name,
                &game.global(&name).unwrap_or_default(),
            )
        },
    );
    library.binary(
        "addPublicVariableEventHandler",
        |game: &mut Game, name: String, code: Code| {
            if !game.options.single {
                game.machine_mut().variable_handlers.push((name, code));
            }
        },
    );
}

fn register_holder<H: Holder>(library: &mut Library) {
    library.binary(
        "getVariable",
        |game: &mut Game, holder: H, name: ff_sqf::Str| {
            holder
                .variables(game)
                .and_then(|variables| variables.get(name))
        },
    );
    library.binary(
        "getVariable",
        |game: &mut Game, holder: H, (name, default): (ff_sqf::Str, Value)| {
            holder
                .variables(game)
                .and_then(|variables| variables.get(name))
                .unwrap_or(default)
        },
    );
    library.binary("isNil", |game: &mut Game, holder: H, name: ff_sqf::Str| {
        holder
            .variables(game)
            .and_then(|variables| variables.get(name))
            .is_none()
    });
    library.unary("allVariables", |game: &mut Game, holder: H| {
        holder
            .variables(game)
            .map(Namespace::names)
            .unwrap_or_default()
    });
    library.binary("setVariable", set_on_holder::<H>);
}

/// Whether the value is set here, and which other machines it goes to.
fn audience(game: &Game, public: &Public) -> (bool, Vec<MachineId>) {
    match public {
        Either::Left(false) => (true, Vec::new()),
        Either::Left(true) => (true, game.others()),
        Either::Right(OneOrMany(ids)) => {
            let mut machines = super::remote::machines_with_ids(game, ids);
            let includes_here = machines.contains(&game.here);
            machines.retain(|machine| *machine != game.here);
            (includes_here, machines)
        }
    }
}

fn set_on_holder<H: Holder>(
    game: &mut Game,
    holder: H,
    (name, value, public): (String, Value, Option<Public>),
) -> Result<(), String> {
    let Some(views) = holder.views(game) else {
        return Ok(());
    };
    let Some(public) = public.filter(|_| holder.is_shared(game)) else {
        return views.on(game.here).variables.set(name, value);
    };
    let (includes_here, others) = audience(game, &public);
    if includes_here {
        views.on(game.here).variables.set(&name, &value)?;
    }
    if matches!(public, Either::Left(true)) {
        views.public.variables.set(&name, value.deep_copy()?)?;
    }
    if others.is_empty() {
        return Ok(());
    }
    game.send_value(&others, &name.clone(), &value, move |game, value| {
        if let Some(Err(message)) = holder
            .variables(game)
            .map(|variables| variables.set(&name, value))
        {
            game.note(message);
        }
    })
}

fn set_in_namespace(
    game: &mut Game,
    namespace: Namespace,
    (name, value, public): (String, Value, Public),
) -> Result<(), String> {
    let (includes_here, others) = audience(game, &public);
    if includes_here {
        namespace.set(&name, &value)?;
    }
    match public {
        Either::Left(false) => Ok(()),
        _ if namespace != *game.runtime().mission_namespace() => {
            Err("only missionNamespace can be broadcast".into())
        }
        Either::Left(true) => game.publish(&name, &value),
        Either::Right(_) => send_global(game, &others, &name, &value),
    }
}

fn send_global(
    game: &mut Game,
    targets: &[MachineId],
    name: &str,
    value: &Value,
) -> Result<(), String> {
    let variable = name.to_owned();
    game.send_value(targets, name, value, move |game, value| {
        game.set_global(&variable, &value);
        let handlers = game.machine().variable_handlers.iter();
        let handlers: Vec<_> = handlers
            .filter(|(name, _)| name.eq_ignore_ascii_case(&variable))
            .cloned()
            .collect();
        for (_, code) in handlers {
            call(game, &code, array![&variable, &value]);
        }
    })
}

impl Game {
    /// Sends a global variable to all other machines, and to those that join later.
    pub fn publish(&mut self, name: &str, value: &Value) -> Result<(), String> {
        send_global(self, &self.others(), name, value)?;
        self.network.public_variables.remove(name);
        self.network.public_variables.set(name, copy(value))
    }
}
