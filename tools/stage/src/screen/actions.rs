//! The scroll menu, and using an action from it or from ACE's menu.

use ff_sqf::{Call, Code, Host, Text, Value, array, compile, compile_file, spawn};

use super::record;
use crate::{
    game::Game,
    library::Library,
    world::{Object, arguments::Either},
};

const DEFAULT_RADIUS: f32 = 50.0;

/// Title, script, arguments, priority, show window, hide on use, shortcut, condition, radius,
/// unconscious, selection, memory point.
type Definition = (
    String,
    Either<Code, String>,
    Option<Value>,
    Option<f32>,
    Option<bool>,
    Option<bool>,
    Option<String>,
    Option<String>,
    Option<f32>,
    Option<bool>,
    Option<String>,
    Option<String>,
);

#[derive(Clone)]
pub struct Action {
    title: String,
    script: Code,
    arguments: Value,
    condition: Code,
    radius: f32,
}

pub fn register(library: &mut Library) {
    library.binary("addAction", add);
    library.binary(
        "removeAction",
        |game: &mut Game, object: Object, id: i32| {
            slot(game, &object, id)
                .into_iter()
                .for_each(|action| *action = None)
        },
    );
    library.unary("removeAllActions", |game: &mut Game, object: Object| {
        game.view_mut(&object)
            .into_iter()
            .for_each(|view| view.actions.fill(None))
    });
    library.unary("actionIDs", |game: &mut Game, object: Object| {
        listed(game, &object)
            .into_iter()
            .map(|(id, _)| id)
            .collect::<Value>()
    });
    library.binary(
        "setUserActionText",
        |game: &mut Game,
         object: Object,
         (id, title, ..): (i32, String, Option<String>, Option<String>)| {
            if let Some(Some(action)) = slot(game, &object, id) {
                action.title = title;
            }
        },
    );
    library.function(
        "rehearsal_fnc_interact",
        |game, (player, target, wanted): (usize, Object, Either<String, usize>)| {
            game.on_player(player, |game| interact(game, &target, &wanted))
        },
    );
}

fn slot<'a>(game: &'a mut Game, object: &Object, id: i32) -> Option<&'a mut Option<Action>> {
    game.view_mut(object)?
        .actions
        .get_mut(usize::try_from(id).ok()?)
}

fn listed(game: &Game, object: &Object) -> Vec<(usize, Action)> {
    let slots = game
        .view(object)
        .into_iter()
        .flat_map(|view| view.actions.iter().enumerate());
    slots
        .filter_map(|(id, action)| Some((id, action.clone()?)))
        .collect()
}

fn add(
    game: &mut Game,
    object: Object,
    (title, script, arguments, _, _, _, _, condition, radius, ..): Definition,
) -> Result<i32, String> {
    let caller = game
        .runtime()
        .caller()
        .map(|caller| caller.to_string())
        .unwrap_or_default();
    let name = format!("{caller} (compiled)");
    let script = match script {
        Either::Left(code) => code,
        Either::Right(path) if game.files.exists(&path) => compile_file(game, &path)?,
        Either::Right(text) => compile(game, &name, text)?,
    };
    let condition = condition
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| "true".to_owned());
    let action = Action {
        title,
        script,
        arguments: arguments.unwrap_or_default(),
        condition: compile(game, &name, condition)?,
        radius: radius
            .filter(|radius| *radius >= 0.0)
            .unwrap_or(DEFAULT_RADIUS),
    };
    Ok(game.view_mut(&object).map_or(-1, |view| {
        view.actions.push(Some(action));
        view.actions.len() as i32 - 1
    }))
}

impl Action {
    fn plain_title(&self) -> String {
        Text::from_markup(&self.title).plain().trim().to_owned()
    }

    /// By its title, or by a string that is its arguments or one of them.
    fn answers_to(&self, name: &str) -> bool {
        let arguments = self
            .arguments
            .to()
            .unwrap_or_else(|_| vec![self.arguments.clone()]);
        let mut names = arguments
            .iter()
            .filter_map(|argument| argument.to::<String>().ok())
            .chain([self.plain_title()]);
        names.any(|known| known.eq_ignore_ascii_case(name))
    }

    fn is_offered(&self, game: &mut Game, target: &Object) -> bool {
        let unit = game.player();
        let condition = Call::new(&self.condition)
            .this(&unit)
            .local("_target", game.vehicle(target))
            .local("_originalTarget", target);
        game.is_alive(&unit)
            && game
                .view(target)
                .is_some_and(|view| !view.hidden || *target == unit)
            && game.position(&unit).distance(game.position(target)) <= self.radius
            && condition.run(game) == true.into()
    }
}

fn interact(game: &mut Game, target: &Object, wanted: &Either<String, usize>) -> bool {
    if let Either::Left(name) = wanted
        && !game.options.without.ace
        && game.call_global("stage_fnc_useAceAction", array![target, name]) == true.into()
    {
        return true;
    }
    for (id, action) in listed(game, target) {
        let is_meant = match wanted {
            Either::Left(name) => action.answers_to(name),
            Either::Right(number) => id == *number,
        };
        if is_meant && action.is_offered(game, target) {
            let this = array![target, game.player(), id, action.arguments];
            spawn(game, &action.script, this);
            return true;
        }
    }
    false
}

pub fn inspect(game: &mut Game) -> Value {
    let mut found = Vec::new();
    for object in game.objects_where(|_, view| !view.actions.is_empty()) {
        for (id, action) in listed(game, &object) {
            let is_offered = action.is_offered(game, &object);
            found.push(record([
                ("object", (&object).into()),
                ("id", id.into()),
                ("title", action.plain_title().into()),
                ("offered", is_offered.into()),
            ]));
        }
    }
    found.into()
}
