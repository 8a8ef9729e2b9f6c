//! Starting the mission on one machine, in the game's order.

use ff_sqf::{Code, Config, Host, Value, array, call, compile, compile_file, spawn};

use crate::{
    Declared, Variant,
    cba::{self, classes::ClassHandler},
    commands::remote,
    game::{Game, SERVER},
    library, players, respawn, scenario,
};

/// An entry of `CfgFunctions`.
struct Function {
    config: Config,
    code: Code,
}

pub fn boot(game: &mut Game) {
    game.machine_mut().awaits_player = true;
    crate::screen::name_feedback(game);
    install_stand_ins(game);
    choose_parameters(game);
    let functions = install_functions(game);
    let marked = |flag: &'static str| {
        functions
            .iter()
            .filter(move |function| function.config.get(flag).number() > 0.0)
    };

    run_extended(game, "PreStart");
    for function in marked("preStart") {
        ff_sqf::Call::new(&function.code)
            .this(array!["preStart"])
            .namespace(&game.runtime().ui_namespace().clone())
            .run(game);
    }
    cba::before_pre_init(game);
    crate::optional_mods::frame(game);
    run_extended(game, "PreInit");
    add_extended_class_handlers(game);
    for function in marked("preInit") {
        call(game, &function.code, array!["preInit"]);
    }

    game.machine_mut().awaits_player = false;
    for object in
        game.objects_where(|entity, _| entity.class.kind != crate::world::class::Kind::Projectile)
    {
        cba::classes::initialise(game, &object);
    }
    scenario::initialise(game);
    let joined_late = game.machine().joined_late;
    if joined_late && !game.machine().misses_state {
        remote::replay_queue(game);
    }

    if game.options.single {
        spawn_init(game);
        game.run_scheduler();
    }
    crate::optional_mods::frame(game);
    respawn::note_early_handlers(game);
    crate::eden::start_modules(game);
    // The game documents this order, and does not guarantee it.
    let has_late_scripts = game.has(Variant::LateInitScripts);
    if !has_late_scripts {
        spawn_init_scripts(game);
        game.run_scheduler();
    }
    cba::before_post_init(game);
    run_extended(game, "PostInit");
    cba::classes::finish_post_init(game);
    for function in marked("postInit") {
        spawn(game, &function.code, array!["postInit", joined_late]);
    }
    if has_late_scripts {
        spawn_init_scripts(game);
    }
    if !game.options.single {
        spawn_init(game);
    }
    game.run_scheduler();
    if game.has_interface() {
        respawn::at_start(game);
    }
}

fn spawn_init_scripts(game: &mut Game) {
    if game.is_server() {
        game.spawn_if_present("initServer.sqf", Value::Nil);
    }
    let Some(user) = game.machine().user() else {
        return;
    };
    let (player, joined_late) = (game.player(), game.machine().joined_late);
    game.spawn_if_present("initPlayerLocal.sqf", array![&player, joined_late]);
    game.send(&[SERVER], move |game| {
        if !game.options.single {
            game.raise_mission("PlayerConnected", players::connection(game, user));
        }
        game.spawn_if_present("initPlayerServer.sqf", array![&player, joined_late]);
    });
}

/// `init.sqf` comes last in multiplayer, and right after the init fields in single player.
fn spawn_init(game: &mut Game) {
    match game.sole_script.clone() {
        Some(path) => game.spawn_file(&path, Value::Nil),
        None => game.spawn_if_present("init.sqf", Value::Nil),
    };
}

impl Game {
    /// Reports a failure to compile as a script error.
    pub fn compiled(&mut self, result: Result<Code, ff_sqf::Error>) -> Option<Code> {
        result.map_err(|error| self.report(error)).ok()
    }

    /// Spawns one of the mission's event scripts, if the mission has it.
    pub fn spawn_if_present(&mut self, path: &str, this: Value) -> Option<ff_sqf::Script> {
        if !self.files.exists(path) || self.sole_script.is_some() {
            return None;
        }
        self.spawn_file(path, this)
    }

    /// `missionConfigFile`, as far as code may start from it.
    fn scripted_config(&self) -> Config {
        match self.sole_script {
            Some(_) => Config::null(),
            None => self.configs.mission.clone(),
        }
    }

    pub fn spawn_file(&mut self, path: &str, this: Value) -> Option<ff_sqf::Script> {
        let code = self.compiled(compile_file(self, path))?;
        Some(spawn(self, &code, this))
    }
}

/// Nobody is in the lobby, so each of the mission's parameters has its default.
fn choose_parameters(game: &mut Game) {
    let parameters = game.configs.mission.get("Params").classes();
    if !parameters.is_empty() {
        let defaults = parameters.iter().map(|class| class.get("default").number());
        game.set_global("paramsArray", defaults.collect::<Vec<_>>());
    }
}

fn install_stand_ins(game: &mut Game) {
    for (name, code) in game.library.functions.clone() {
        game.runtime().ui_namespace().set(name, &code).ok();
        game.set_global(name, code);
    }
    for (name, _) in game.library.scripts.clone() {
        if let Some(code) = game.compiled(compile_file(game, &library::game_path(name))) {
            call(game, &code, ());
        }
    }
}

/// The functions in the `CfgFunctions` of a config.
pub fn declared_functions(root: &Config) -> Vec<Declared> {
    let mut functions = Vec::new();
    for tag in root.get("CfgFunctions").classes() {
        for config in tag.classes().iter().flat_map(Config::classes) {
            functions.push(Declared {
                name: format!("{}_fnc_{}", text_or(&tag, "tag", tag.name()), config.name()),
                path: function_path(&config),
                config,
            });
        }
    }
    functions
}

fn install_functions(game: &mut Game) -> Vec<Function> {
    let mut functions = Vec::new();
    for (root, is_mods) in [
        (game.configs.game.clone(), true),
        (game.configs.mission.clone(), false),
    ] {
        for Declared { name, path, config } in declared_functions(&root) {
            let code = compile_file(game, &path).map_err(|mut error| {
                error.message = format!("{name}: {}", error.message);
                if error.location.is_none() {
                    error.location = config.location().map(Box::new);
                }
                error
            });
            let is_left_out = !is_mods && game.sole_script.is_some();
            if is_left_out && code.is_err() || text_or(&config, "ext", "") == ".fsm" {
                continue;
            }
            let Some(code) = game.compiled(code).map(Code::into_final) else {
                continue;
            };
            if is_mods {
                game.runtime().ui_namespace().set(&name, &code).ok();
            }
            game.set_global(&name, &code);
            if !is_left_out {
                functions.push(Function { config, code });
            }
        }
    }
    functions
}

/// Compiles the code in a config's entry. Errors name the entry's line, or `name` if it has none.
pub fn compile_entry(game: &Game, name: &str, entry: &Config) -> Result<Code, ff_sqf::Error> {
    let place = entry
        .location()
        .filter(|place| !game.is_addon_file(&place.path));
    let file = place
        .as_ref()
        .and_then(|place| game.files.path_shown_as(&place.path));
    match place.zip(file) {
        Some((place, file)) => compile(
            game,
            name,
            // The whole entry is on one line of its file, whatever line breaks it holds.
            format!(
                "#line {} \"{file}\"\n{}",
                place.line,
                entry.text().replace('\n', "\r")
            ),
        ),
        None => compile(game, name, entry.text()),
    }
}

fn text_or(class: &Config, key: &str, default: &str) -> String {
    Some(class.get(key).text())
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| default.to_owned())
}

fn function_path(function: &Config) -> String {
    let category = function.parent();
    let folder = format!(
        "{}\\{}",
        text_or(&category.parent(), "file", "functions"),
        category.name()
    );
    let file = format!(
        "{}\\fn_{}{}",
        text_or(&category, "file", &folder),
        function.name(),
        text_or(function, "ext", ".sqf")
    );
    text_or(function, "file", &file)
}

/// The code of one XEH entry that is meant for this machine: for all, for clients, for the server.
fn extended_code(game: &mut Game, entry: &Config, key: &str) -> Vec<Code> {
    let sources = match entry.is_class() {
        true => vec![
            (entry.get(key), true),
            (
                entry.get(&format!("client{key}")),
                game.machine().user().is_some(),
            ),
            (entry.get(&format!("server{key}")), game.is_server()),
        ],
        false => vec![(entry.clone(), true)],
    };
    let meant = sources
        .into_iter()
        .filter(|(source, is_meant)| *is_meant && !source.text().is_empty());
    meant
        .filter_map(|(source, _)| game.compiled(compile_entry(game, &source.to_string(), &source)))
        .collect()
}

fn run_extended(game: &mut Game, phase: &str) {
    let runtime = game.runtime().clone();
    let is_pre_start = phase == "PreStart";
    let namespace = if is_pre_start {
        runtime.ui_namespace()
    } else {
        runtime.mission_namespace()
    };
    let roots = [
        Some(game.configs.game.clone()),
        Some(game.scripted_config()).filter(|_| !is_pre_start),
    ];
    for entry in roots.iter().flatten().flat_map(|root| {
        root.get(&format!("Extended_{phase}_EventHandlers"))
            .entries()
    }) {
        for code in extended_code(game, &entry, "init") {
            ff_sqf::Call::new(&code)
                .this(array![])
                .namespace(namespace)
                .run(game);
        }
    }
}

/// Reads `Extended_Killed_EventHandlers` and the like.
fn add_extended_class_handlers(game: &mut Game) {
    for list in [game.configs.game.clone(), game.scripted_config()]
        .iter()
        .flat_map(Config::classes)
    {
        let name = list.name().to_lowercase();
        let event = name
            .strip_prefix("extended_")
            .and_then(|rest| rest.strip_suffix("_eventhandlers"));
        // CBA's name for `Fired` with the game's own arguments.
        let event = event.map(|event| if event == "firedbis" { "fired" } else { event });
        let Some(event) = event.and_then(|event| cba::classes::class_event(event).ok()) else {
            continue;
        };
        for entry in list.classes().iter().flat_map(Config::entries) {
            let exclude = entry.get("exclude").value().and_then(|names| {
                names
                    .to::<crate::world::arguments::OneOrMany<String>>()
                    .ok()
            });
            let excluded = exclude.map(|names| names.0).unwrap_or_default();
            let inherited = entry.get("scope").value() != Some(0.into());
            for code in extended_code(
                game,
                &entry,
                match event {
                    "InitPost" => "init",
                    "Fired" if name.contains("firedbis") => "firedBIS",
                    other => other,
                },
            ) {
                let class = entry.parent().name().to_owned();
                cba::classes::add(
                    game,
                    ClassHandler {
                        class,
                        event,
                        code,
                        inherited,
                        excluded: excluded.clone(),
                    },
                );
            }
        }
    }
}
