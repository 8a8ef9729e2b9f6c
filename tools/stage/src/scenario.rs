//! What `mission.sqm` places.

use ff_sqf::{Config, Error, Files};

use crate::{
    commands::{
        creation::{run_init_field, soldier_base},
        markers::Marker,
        triggers,
        weather::Fog,
    },
    configs::read_if_present,
    eden,
    game::Game,
    world::{Group, Object, Scope, Side, geometry::Vec3},
};

const FILE: &str = "mission.sqm";

#[derive(Default)]
pub struct Scenario {
    root: Config,
    /// What the editor sets, and `description.ext` overrides.
    pub attributes: Config,
    /// The same for what the editor saves apart, such as the respawn templates.
    pub custom_attributes: Config,
    /// Playable soldiers, in the order that players take them. One exists only once it is taken.
    pub slots: Vec<Slot>,
    pub headless_slots: Vec<Slot>,
    pub layers: Vec<Layer>,
    /// Everything placed so far, with its class in the file.
    pub placed: Vec<(Object, Config)>,
}

#[derive(Clone)]
pub struct Slot {
    pub item: Config,
    pub group: Option<Group>,
    pub side: Side,
    pub leads: bool,
}

#[derive(Clone, Default)]
pub struct Layer {
    pub name: String,
    pub objects: Vec<Object>,
    pub markers: Vec<String>,
    pub groups: Vec<Group>,
}

impl Scenario {
    pub fn read(files: &Files) -> Result<Self, Error> {
        let root = read_if_present(files, FILE)?;
        Ok(Self {
            attributes: root.get("ScenarioData"),
            custom_attributes: eden::scenario_attributes(&root),
            root,
            ..Self::default()
        })
    }

    pub fn fog(&self) -> Fog {
        let intel = self.root.get("Mission").get("Intel");
        Fog::steady(
            ["startFog", "startFogDecay", "startFogBase"].map(|key| intel.get(key).number()),
        )
    }
}

/// The file as errors name it.
pub fn shown_path(game: &Game) -> &str {
    game.files.display_path(FILE).unwrap_or(FILE)
}

/// Places everything but the playable units. The server owns it all.
pub fn populate(game: &mut Game) {
    let mission = game.scenario.root.get("Mission");
    place_all(game, &mission, None);
    game.scenario
        .slots
        .sort_by_key(|slot| slot.item.get("Attributes").get("isPlayer").number() == 0.0);
}

/// Returns what is in the class, at any depth.
fn place_all(game: &mut Game, parent: &Config, group: Option<&Group>) -> Layer {
    let mut content = Layer {
        name: parent.get("name").text(),
        ..Layer::default()
    };
    for (index, item) in parent.get("Entities").classes().into_iter().enumerate() {
        let attributes = item.get("Attributes");
        let inner = match item.get("dataType").text().to_lowercase().as_str() {
            "object" | "logic"
                if ["isPlayer", "isPlayable"]
                    .iter()
                    .any(|key| attributes.get(key).number() + item.get(key).number() > 0.0) =>
            {
                add_slot(game, item, group, index == 0);
                continue;
            }
            "object" | "logic" | "trigger" => {
                let Some(object) = prepare(game, &item, group, Scope::Mission) else {
                    continue;
                };
                game.announce(&object);
                Layer {
                    objects: vec![object],
                    ..Layer::default()
                }
            }
            "marker" => Layer {
                markers: vec![place_marker(game, &item)],
                ..Layer::default()
            },
            "group" => {
                let group = game.create_group(side_named(&item.get("side").text()));
                Layer {
                    groups: vec![group.clone()],
                    ..place_all(game, &item, Some(&group))
                }
            }
            "layer" => {
                let layer = place_all(game, &item, None);
                game.scenario.layers.push(layer.clone());
                layer
            }
            "comment" => continue,
            other => {
                game.note(format!("{FILE}: the stage leaves out every {other}"));
                continue;
            }
        };
        content.objects.extend(inner.objects);
        content.markers.extend(inner.markers);
        content.groups.extend(inner.groups);
    }
    content
}

/// The slot of a virtual curator or spectator stays empty, unless the run asks for it.
fn add_slot(game: &mut Game, item: Config, group: Option<&Group>, leads: bool) {
    let class = game.class(&item.get("type").text());
    let is = |base| class.as_ref().is_some_and(|class| class.is_kind_of(base));
    let is_logic = is("Logic") || item.get("dataType").text().eq_ignore_ascii_case("Logic");
    let side = group.and_then(|group| game.group(group));
    let slot = Slot {
        item,
        side: side.map_or(Side::Logic, |group| group.side),
        group: group.cloned(),
        leads,
    };
    if is(crate::headless::CLASS) {
        game.scenario.headless_slots.push(slot);
    } else if !is_logic || game.options.virtual_slots {
        game.scenario.slots.push(slot);
    }
}

fn side_named(name: &str) -> Side {
    let number = ["East", "West", "Independent", "Civilian"]
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name));
    number.map_or(Side::Logic, Side::from_number)
}

/// The file has east, up, north. Its height is for the real terrain, so the one above ground counts.
fn position(item: &Config, entry: &Config) -> Vec3 {
    let [x, _, y] = entry
        .value()
        .and_then(|value| value.to::<[f32; 3]>().ok())
        .unwrap_or_default();
    Vec3::new(x, y, item.get("atlOffset").number())
}

/// An object's attributes are in a class of their own, and a logic's are not.
fn attribute(item: &Config, name: &str) -> Config {
    Some(item.get("Attributes").get(name))
        .filter(|entry| !entry.is_null())
        .unwrap_or_else(|| item.get(name))
}

/// Makes the object of an item, and leaves announcing it to the caller.
pub fn prepare(
    game: &mut Game,
    item: &Config,
    group: Option<&Group>,
    scope: Scope,
) -> Option<Object> {
    let name = item.get("type").text();
    let is_logic = item.get("dataType").text().eq_ignore_ascii_case("Logic");
    let parent = match group {
        _ if is_logic => "Logic",
        Some(_) => soldier_base(&name),
        None => "NonStrategic",
    };
    let class = game
        .class_or_stand_in(&name, parent)
        .map_err(|message| game.fail(format!("{FILE}: {message}"), None))
        .ok()?;
    let placement = Some(item.get("PositionInfo"))
        .filter(Config::is_class)
        .unwrap_or_else(|| item.clone());
    let object = game.prepare(
        class,
        game.world
            .terrain
            .atl_to_asl(position(item, &placement.get("position"))),
        scope,
    );
    let side = group
        .and_then(|group| game.group(group))
        .map(|group| group.side);
    let entity = game.entity_mut(&object)?;
    let angles = placement
        .get("angles")
        .value()
        .and_then(|angles| angles.to::<[f32; 3]>().ok());
    entity.direction = angles.map_or(0.0, |[_, yaw, _]| yaw.to_degrees().rem_euclid(360.0));
    entity.side = side.unwrap_or(entity.side);
    if let Some(group) = group {
        entity.name = format!("Unit {}", object.id());
        game.enlist(&object, group);
    }
    game.set_variable_name(&object, &attribute(item, "name").text());
    let connections = game.scenario.root.get("Mission").get("Connections");
    eden::place(game, &object, item, &connections);
    game.scenario.placed.push((object.clone(), item.clone()));
    Some(object)
}

fn place_marker(game: &mut Game, item: &Config) -> String {
    let mut marker = Marker::new(
        &item.get("name").text(),
        position(item, &item.get("position")),
    );
    let number = |key, default| {
        Some(item.get(key))
            .filter(|entry| !entry.is_null())
            .map_or(default, |entry| entry.number())
    };
    marker.size = [number("a", 1.0), number("b", 1.0)];
    marker.direction = number("angle", 0.0);
    marker.alpha = number("alpha", 1.0);
    let texts = [
        ("markerType", &mut marker.shape),
        ("type", &mut marker.icon),
        ("text", &mut marker.text),
        ("colorName", &mut marker.colour),
        ("fillName", &mut marker.brush),
    ];
    for (key, field) in texts
        .into_iter()
        .filter(|(key, _)| !item.get(key).is_null())
    {
        *field = item.get(key).text();
    }
    for machine in &mut game.machines {
        machine.markers.insert(marker.clone());
    }
    game.network.markers.insert(marker.clone());
    marker.name
}

/// On a machine that is starting: sets the objects' variable names, then runs their attributes
/// and init fields.
pub fn initialise(game: &mut Game) {
    let mut placed = game.scenario.placed.clone();
    placed.retain(|(object, _)| !object.is_null());
    for (object, item) in &placed {
        let name = attribute(item, "name").text();
        if !name.is_empty() && game.global(&name).is_none() {
            game.set_global(&name, object);
        }
    }
    if game.is_server() {
        for (object, item) in &placed {
            eden::apply_attributes(game, object, item);
        }
    }
    if game.sole_script.is_some() {
        return;
    }
    for (object, item) in &placed {
        if item.get("type").text().starts_with(triggers::CLASS)
            && let Err(message) = triggers::configure(game, object, item)
        {
            game.note(format!(
                "{FILE}: the trigger {} is left out: {message}",
                game.label(object)
            ));
        }
        let field = attribute(item, "init");
        if !field.text().is_empty() {
            let name = format!("{} (init of {})", shown_path(game), game.label(object));
            match crate::boot::compile_entry(game, &name, &field) {
                Ok(init) => run_init_field(game, &init, object),
                Err(error) => ff_sqf::Host::report(game, error),
            }
        }
    }
}
