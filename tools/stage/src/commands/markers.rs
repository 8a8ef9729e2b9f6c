//! Map markers. A command without `Local` in its name sends the whole marker to everyone.

use ff_sqf::{FromValue, Value};
use indexmap::IndexMap;

use crate::{
    game::Game,
    library::Library,
    world::{
        Object,
        arguments::{Place, keyword},
        geometry::{Area, Vec3},
    },
};

/// About what a marker takes on the network, besides its name and text.
const MARKER_BYTES: usize = 64;

#[derive(Clone)]
pub struct Marker {
    pub name: String,
    /// AGL
    pub position: Vec3,
    pub size: [f32; 2],
    pub direction: f32,
    pub shape: String,
    pub icon: String,
    pub text: String,
    pub colour: String,
    pub brush: String,
    pub alpha: f32,
}

/// By lower-case name.
#[derive(Clone, Default)]
pub struct Markers(IndexMap<String, Marker>);

impl Marker {
    pub fn new(name: &str, position: Vec3) -> Self {
        Self {
            name: name.to_owned(),
            position,
            size: [1.0, 1.0],
            direction: 0.0,
            shape: "ICON".to_owned(),
            icon: String::new(),
            text: String::new(),
            colour: "Default".to_owned(),
            brush: "Solid".to_owned(),
            alpha: 1.0,
        }
    }

    pub fn area(&self) -> Area {
        let [a, b] = self.size;
        Area {
            centre: self.position,
            a,
            b,
            angle: self.direction,
            rectangle: self.shape == "RECTANGLE",
            c: -1.0,
        }
    }
}

impl Markers {
    pub fn get(&self, name: &str) -> Option<&Marker> {
        self.0.get(&name.to_lowercase())
    }

    pub fn insert(&mut self, marker: Marker) {
        self.0.insert(marker.name.to_lowercase(), marker);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Marker> {
        self.0.values()
    }

    fn remove(&mut self, name: &str) {
        self.0.shift_remove(&name.to_lowercase());
    }
}

pub fn register(library: &mut Library) {
    for (suffix, is_global) in [("", true), ("Local", false)] {
        library.unary(
            &format!("createMarker{suffix}"),
            move |game: &mut Game,
                  (name, place, ..): (String, Place, Option<i32>, Option<Object>)| {
                if name.is_empty() || game.machine().markers.get(&name).is_some() {
                    return String::new();
                }
                store(
                    game,
                    Marker::new(
                        &name,
                        game.world.terrain.asl_to_agl(game.locate_or_origin(&place)),
                    ),
                    is_global,
                );
                name
            },
        );
    }
    library.unary("deleteMarkerLocal", |game: &mut Game, name: String| {
        game.machine_mut().markers.remove(&name)
    });
    library.unary("deleteMarker", |game: &mut Game, name: String| {
        game.network.markers.remove(&name);
        game.count_message(name.len());
        game.everywhere(move |game| game.machine_mut().markers.remove(&name));
    });
    library.nular("allMapMarkers", |game: &mut Game| {
        game.machine()
            .markers
            .iter()
            .map(|marker| marker.name.clone())
            .collect::<Vec<_>>()
    });

    setter(library, "Pos", |game, marker, place: Place| {
        marker.position = game.world.terrain.asl_to_agl(game.locate_or_origin(&place));
        Ok(())
    });
    setter(library, "Shape", |_, marker, shape: String| {
        keyword(
            &shape,
            &["ICON", "RECTANGLE", "ELLIPSE"].map(|shape| (shape, shape)),
        )
        .map(|shape| marker.shape = shape.to_owned())
    });
    for name in ["markerPos", "getMarkerPos"] {
        library.unary(name, |game: &mut Game, name: String| {
            position(game, (name, None))
        });
        library.unary(name, position);
    }
    getter(library, "markerShape", |marker| marker.shape.clone());
    getter(library, "getMarkerSize", |marker| marker.size);
    getter(library, "getMarkerType", |marker| marker.icon.clone());
    getter(library, "getMarkerColor", |marker| marker.colour.clone());
    field(library, "Size", |marker| &mut marker.size);
    field(library, "Dir", |marker| &mut marker.direction);
    field(library, "Type", |marker| &mut marker.icon);
    field(library, "Text", |marker| &mut marker.text);
    field(library, "Color", |marker| &mut marker.colour);
    field(library, "Brush", |marker| &mut marker.brush);
    field(library, "Alpha", |marker| &mut marker.alpha);
}

fn position(game: &mut Game, (name, with_height): (String, Option<bool>)) -> Vec3 {
    let position = game
        .machine()
        .markers
        .get(&name)
        .map_or(Vec3::ZERO, |marker| marker.position);
    if with_height == Some(true) {
        position
    } else {
        position.with_z(0.0)
    }
}

fn store(game: &mut Game, marker: Marker, is_global: bool) {
    if is_global {
        game.network.markers.insert(marker.clone());
        game.count_message(MARKER_BYTES + marker.name.len() + marker.text.len());
        game.everywhere(move |game| game.machine_mut().markers.insert(marker.clone()));
    } else {
        game.machine_mut().markers.insert(marker);
    }
}

/// `setMarkerX` and `setMarkerXLocal`.
fn setter<T: FromValue>(
    library: &mut Library,
    property: &str,
    set: impl Fn(&Game, &mut Marker, T) -> Result<(), String> + Copy + 'static,
) {
    for (suffix, is_global) in [("", true), ("Local", false)] {
        library.binary(
            &format!("setMarker{property}{suffix}"),
            move |game: &mut Game, name: String, value: T| {
                let Some(mut marker) = game.machine().markers.get(&name).cloned() else {
                    return Ok(());
                };
                set(game, &mut marker, value).map(|()| store(game, marker, is_global))
            },
        );
    }
}

/// A marker that does not exist gives zeroes and empty text.
fn getter<T: Default + Into<Value>>(
    library: &mut Library,
    name: &str,
    get: impl Fn(&mut Marker) -> T + 'static,
) {
    library.unary(name, move |game: &mut Game, name: String| {
        game.machine_mut()
            .markers
            .0
            .get_mut(&name.to_lowercase())
            .map(&get)
            .unwrap_or_default()
    });
}

/// `markerX` and its two setters.
fn field<T: FromValue + Default + Clone + Into<Value> + 'static>(
    library: &mut Library,
    property: &str,
    field: fn(&mut Marker) -> &mut T,
) {
    getter(library, &format!("marker{property}"), move |marker| {
        field(marker).clone()
    });
    setter(library, property, move |_, marker, value: T| {
        *field(marker) = value;
        Ok(())
    });
}
