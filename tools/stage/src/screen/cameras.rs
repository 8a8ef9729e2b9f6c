//! Cameras, and where the player's view is.

use ff_sqf::{Value, array};

use super::{
    controls::{SAFE_HEIGHT, SAFE_WIDTH},
    record,
};
use crate::{
    game::Game,
    library::Library,
    world::{
        Object, Scope,
        arguments::{Either, Place, keyword},
        class::{Class, Kind},
        geometry::Vec3,
        ramp::Ramp,
    },
};

const EYE_HEIGHT: f32 = 1.6;
/// The tangent of half the vertical field of view.
const FIELD_OF_VIEW: f32 = 0.75;
const FREE_CLASS: &str = "CamCurator";

#[derive(Default)]
pub struct State {
    /// From `cameraEffect`. Null if that camera was destroyed first, which leaves the view stuck.
    scripted: Option<Object>,
    shows_hud: bool,
    /// From `switchCamera`.
    switched: Option<Object>,
    mode: Option<&'static str>,
    moves: Vec<(Object, [Ramp; 3], f64)>,
}

fn state(game: &mut Game) -> &mut State {
    &mut game.machine_mut().screen.cameras
}

pub fn register(library: &mut Library) {
    library.binary(
        "camCreate",
        |game: &mut Game, name: String, position: Vec3| {
            let class = match ["camera", "seagull", FREE_CLASS]
                .iter()
                .find(|known| known.eq_ignore_ascii_case(&name))
            {
                Some(known) => Class::effect(known),
                None => game.class_or_stand_in(&name, "NonStrategic")?,
            };
            Ok(game.create(class, game.world.terrain.agl_to_asl(position), Scope::Local))
        },
    );
    library.unary("camDestroy", |game: &mut Game, camera: Object| {
        game.delete(&camera)
    });
    library.binary(
        "cameraEffect",
        |game: &mut Game, camera: Object, (effect, _, target): (String, String, Option<String>)| {
            let is_start = keyword(
                &effect,
                &[
                    ("Internal", true),
                    ("External", true),
                    ("Fixed", true),
                    ("Terminate", false),
                ],
            )?;
            if camera.is_null() {
                game.note("cameraEffect does nothing, because the camera is null");
            } else if target.is_none() {
                (state(game).scripted, state(game).shows_hud) = (is_start.then_some(camera), false);
            }
            Ok(())
        },
    );
    library.unary("cameraEffectEnableHUD", |game: &mut Game, is_on: bool| {
        state(game).shows_hud = is_on
    });
    library.binary("switchCamera", switch);
    library.unary("switchCamera", |game: &mut Game, object: Object| {
        switch(game, object, "Internal".to_owned())
    });
    library.nular("cameraOn", |game: &mut Game| camera_on(game));
    library.nular("cameraView", |game: &mut Game| {
        state(game).mode.unwrap_or("INTERNAL")
    });
    library.unary(
        "positionCameraToWorld",
        |game: &mut Game, [right, up, forward]: [f32; 3]| {
            let (eye, heading) = viewpoint(game);
            game.world
                .terrain
                .asl_to_agl(eye + Vec3::new(right, forward, up).turned(heading))
        },
    );
    library.unary("getCameraViewDirection", |game: &mut Game, unit: Object| {
        Vec3::heading(game.direction(&unit))
    });
    library.unary("worldToScreen", |game: &mut Game, position: Vec3| {
        let (eye, heading) = viewpoint(game);
        let seen = (game.world.terrain.agl_to_asl(position) - eye).turned(-heading);
        let depth = 2.0 * seen.y * FIELD_OF_VIEW;
        let (x, y) = (
            seen.x / depth * SAFE_WIDTH * 9.0 / 16.0,
            seen.z / depth * SAFE_HEIGHT,
        );
        let is_on_screen =
            depth > 0.0 && x.abs() <= SAFE_WIDTH / 2.0 && y.abs() <= SAFE_HEIGHT / 2.0;
        if is_on_screen {
            array![0.5 + x, 0.5 - y]
        } else {
            array![]
        }
    });
    library.function(
        "rehearsal_fnc_fly",
        |game, (player, place): (usize, Place)| game.on_player(player, |game| fly(game, &place)),
    );
    register_moves(library);
}

fn register_moves(library: &mut Library) {
    for verb in ["camSet", "camPrepare"] {
        library.binary(
            &format!("{verb}Pos"),
            |game: &mut Game, camera: Object, place: Place| {
                game.set_property(&camera, "destination", game.locate_or_origin(&place))
            },
        );
        library.binary(
            &format!("{verb}Target"),
            |game: &mut Game, camera: Object, target: Either<Vec3, Object>| match target {
                Either::Left(position) => game.set_property(&camera, "target", position),
                Either::Right(object) => game.set_property(&camera, "target", object),
            },
        );
        library.binary(
            &format!("{verb}RelPos"),
            |game: &mut Game, camera: Object, offset: Vec3| {
                let destination = match game.property::<Object>(&camera, "target") {
                    Some(target) => Some(game.model_to_world(&target, offset)),
                    None => aim(game, &camera).map(|target| target + offset),
                };
                game.set_property(&camera, "destination", destination)
            },
        );
        library.binary(
            &format!("{verb}Fov"),
            |game: &mut Game, camera: Object, fov: f32| game.set_property(&camera, "fov", fov),
        );
        library.binary(
            &format!("{verb}Focus"),
            |game: &mut Game, camera: Object, focus: [f32; 2]| {
                game.set_property(&camera, "focus", focus)
            },
        );
    }
    library.binary(
        "camCommand",
        |game: &mut Game, camera: Object, command: String| {
            if let Some(switch) = command.to_lowercase().strip_prefix("manual ") {
                game.set_property(&camera, "manual", switch == "on");
            }
        },
    );
    library.unary("camTarget", |game: &mut Game, camera: Object| {
        game.property(&camera, "target")
            .unwrap_or_else(Object::null)
    });
    for name in ["camCommit", "camCommitPrepared"] {
        library.binary(name, commit);
    }
    library.unary("camCommitted", |game: &mut Game, camera: Object| {
        state(game)
            .moves
            .iter()
            .all(|(moving, ..)| *moving != camera)
    });
}

fn aim(game: &Game, camera: &Object) -> Option<Vec3> {
    game.locate(&game.property(camera, "target")?)
}

fn commit(game: &mut Game, camera: Object, seconds: f64) {
    let (now, from) = (game.now(), game.position(&camera));
    let to: Vec3 = game.property(&camera, "destination").unwrap_or(from);
    game.set_property(&camera, "destination", ());
    let mut ramps = from.to_array().map(Ramp::steady);
    for (ramp, to) in ramps.iter_mut().zip(to.to_array()) {
        ramp.head_for(to, seconds, now);
    }
    state(game).moves.retain(|(moving, ..)| *moving != camera);
    state(game).moves.push((camera, ramps, now + seconds));
    frame(game);
}

pub fn frame(game: &mut Game) {
    let now = game.now();
    let mut moves = std::mem::take(&mut state(game).moves);
    moves.retain(|(camera, [x, y, z], ends)| {
        let (position, target) = (
            Vec3::new(x.at(now), y.at(now), z.at(now)),
            aim(game, camera),
        );
        if let Some(entity) = game
            .entity_mut(camera)
            .filter(|entity| entity.attachment.is_none())
        {
            entity.position = position;
            entity.direction =
                target.map_or(entity.direction, |target| (target - position).bearing());
        }
        now < *ends
    });
    state(game).moves = moves;
}

fn switch(game: &mut Game, object: Object, mode: String) -> Result<(), String> {
    let modes = ["INTERNAL", "EXTERNAL", "GUNNER", "GROUP", "CARGO"].map(|mode| (mode, mode));
    let is_own = game.vehicle(&object) == game.vehicle(&game.player());
    state(game).mode = Some(keyword(&mode, &modes)?);
    state(game).switched = (!is_own).then_some(object);
    Ok(())
}

fn camera_on(game: &Game) -> Object {
    let switched = game.machine().screen.cameras.switched.clone();
    switched
        .filter(|object| !object.is_null())
        .unwrap_or_else(|| game.vehicle(&game.player()))
}

/// What the player looks through, and what inspection calls that.
fn view(game: &Game) -> (&'static str, Object) {
    let machine = game.machine();
    match (&machine.curator.camera, &machine.screen.cameras.scripted) {
        (Some(camera), _) => ("curator", camera.clone()),
        (_, Some(camera)) if camera.is_null() => ("stuck", camera.clone()),
        (_, Some(camera)) => ("camera", camera.clone()),
        _ => match camera_on(game) {
            own if own == game.vehicle(&game.player()) => ("player", own),
            other => ("object", other),
        },
    }
}

/// The position ASL and the heading.
pub fn viewpoint(game: &Game) -> (Vec3, f32) {
    let (_, object) = view(game);
    let is_standing =
        game.entity(&object).is_some_and(|entity| entity.is_man()) && game.is_alive(&object);
    let height = if is_standing { EYE_HEIGHT } else { 0.0 };
    (
        game.position(&object) + Vec3::UP * height,
        game.direction(&object),
    )
}

/// A scripted camera hides 3D icons until it is told not to.
pub fn shows_hud(game: &Game) -> bool {
    view(game).0 != "camera" || game.machine().screen.cameras.shows_hud
}

fn fly(game: &mut Game, place: &Place) -> bool {
    let (_, camera) = view(game);
    let is_free_class = game
        .entity(&camera)
        .is_some_and(|entity| entity.class.name == FREE_CLASS);
    let is_free = game.property(&camera, "manual").unwrap_or(is_free_class);
    if is_free {
        game.place(&camera, game.locate_or_origin(place));
    }
    is_free
}

pub(super) fn inspect_view(game: &mut Game) -> Value {
    let ((kind, object), (eye, heading)) = (view(game), viewpoint(game));
    let position = game.world.terrain.asl_to_agl(eye);
    record([
        ("kind", kind.into()),
        ("object", object.into()),
        ("position", position.into()),
        ("direction", heading.into()),
    ])
    .into()
}

pub(super) fn inspect(game: &mut Game) -> Value {
    game.objects_where(|entity, _| {
        entity.class.kind == Kind::Effect
            && ["camera", FREE_CLASS].contains(&entity.class.name.as_str())
    })
    .into()
}
