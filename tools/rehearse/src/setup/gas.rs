//! A mission's gas, to be measured anywhere.

use ff_horror::{
    Warnings,
    cbrn::{
        self, AgentId, AreaKind, Birth, Field, MOST_AREAS, Pages, Place, SafeArea, Senses, Shape,
        Surroundings, Zone,
    },
    geometry::Position,
    settings::{CbrnSettings, Record},
};
use ff_sqf::Error;
use ff_stage::Inspector;
use serde_json::Value as Json;

use super::Configured;
use crate::shim::Shim;

/// Of a standing player, in metres.
const HEAD_HEIGHT: f64 = 1.7;

/// A zone or a safe area, where it is now.
#[derive(Clone)]
pub struct Area<O> {
    pub name: String,
    /// As the mod's warnings name it.
    pub path: String,
    pub centre: Position,
    /// The height of the ground or the sea at its centre.
    pub ground: f64,
    pub outline: O,
}

impl Area<Zone> {
    /// The head of someone who stands at its centre, or else the nearest height that it fills
    /// above the ground.
    pub fn breathing_point(&self) -> Position {
        let Zone {
            min_asl, max_asl, ..
        } = self.outline;
        let z = (self.centre.z.max(self.ground) + HEAD_HEIGHT)
            .max(min_asl.map_or(f64::MIN, |floor| floor.0))
            .min(max_asl.map_or(f64::MAX, |top| top.0))
            .max(self.ground);
        Position { z, ..self.centre }
    }
}

pub struct Gas {
    pub settings: CbrnSettings,
    pub zones: Vec<Area<Zone>>,
    pub safe_areas: Vec<Area<SafeArea>>,
    /// The first player's head.
    pub start: Option<Position>,
    /// What the shim finds at `start`, without the answers of callbacks.
    pub senses: Senses,
    field: Field,
    shim: Shim,
}

impl Gas {
    pub(super) fn read(
        game: &mut Inspector,
        given: &Configured<CbrnSettings>,
        machine: Option<usize>,
    ) -> Self {
        let settings = &given.settings;
        let mut shim = Shim::on(machine);
        let start = machine.and_then(|player| game.probe().unit_position(player));
        let senses = shim.senses(game);
        let mut gas = Self {
            settings: settings.clone(),
            zones: Vec::new(),
            safe_areas: Vec::new(),
            start: start
                .map(|[x, y, z]| Position::new(x.into(), y.into(), f64::from(z) + HEAD_HEIGHT)),
            senses,
            field: Field::default(),
            shim,
        };
        for kind in [AreaKind::Zone, AreaKind::SafeArea] {
            for (name, definition) in written(&given.layers, kind.setting()) {
                gas.add(
                    game,
                    kind,
                    format!("FF_cbrn_config.{name}"),
                    name,
                    &definition,
                );
            }
            for (id, definition) in gas.shim.added_areas(game, kind) {
                gas.add(game, kind, kind.path(&id), id, &definition);
            }
        }
        gas
    }

    /// A cloud counts at its full size and strength. An area that is wrong, or follows something that
    /// is gone, is passed over.
    fn add(
        &mut self,
        game: &mut Inspector,
        kind: AreaKind,
        path: String,
        name: String,
        definition: &Json,
    ) {
        let (birth, warnings) = (Birth::default(), &mut Warnings::default());
        let Some(mut area) = cbrn::Area::read(kind, definition, birth, &path, warnings) else {
            return;
        };
        let Some(centre) = area.centre(birth.time, &Default::default()) else {
            return;
        };
        area.anchor = cbrn::Anchor::Fixed(centre);
        if let Shape::Zone(zone) = &mut area.shape {
            zone.cloud = Default::default();
        }
        self.field.set(kind, path.clone(), Some(area.clone()));

        let ground = game
            .probe()
            .surface_height(centre.x as f32, centre.y as f32)
            .into();
        match area.shape {
            Shape::Zone(outline) => self.zones.push(Area {
                name,
                path,
                centre,
                ground,
                outline,
            }),
            Shape::Safe(outline) => self.safe_areas.push(Area {
                name,
                path,
                centre,
                ground,
                outline,
            }),
        }
    }

    /// Whether each measurement runs some of the mission's code.
    pub fn has_callbacks(&self) -> bool {
        self.settings.safe_predicate
            || self.settings.danger_provider
            || self.settings.fog_top_provider
    }

    /// The strongest agent and its danger. A callback that has failed once is not asked again.
    pub fn strongest(&mut self, game: &mut Inspector, at: Position) -> (AgentId, f64) {
        let sensed = match self.has_callbacks() && self.shim.errors.is_empty() {
            true => self.shim.senses_at(game, at),
            false => None,
        };
        let senses = sensed.unwrap_or_else(|| self.senses.clone());
        let place = Place {
            at,
            senses,
            ..Place::default()
        };
        let around = Surroundings {
            field: &self.field,
            pages: &Pages::default(),
            settings: &self.settings,
        };
        around.air(&place).strongest().unwrap_or_default()
    }

    /// Of the strongest agent.
    pub fn danger(&mut self, game: &mut Inspector, at: Position) -> f64 {
        self.strongest(game, at).1
    }

    /// Whether there can be danger outside the zones.
    pub fn is_ambient(&self) -> bool {
        self.settings.follow_world_fog || self.settings.danger_provider
    }

    pub(super) fn errors(&self) -> &[Error] {
        &self.shim.errors
    }
}

/// The areas of a setting, each named by its index as it is written, with the bad ones counted.
fn written(layers: &[Json], key: &str) -> Vec<(String, Json)> {
    let entries = layers.iter().filter_map(Record::entries).flatten();
    let mut lists = entries
        .filter(|(name, _)| name.eq_ignore_ascii_case(key))
        .filter_map(|(_, list)| list.as_array());
    let list = lists.next_back().into_iter().flatten().take(MOST_AREAS);
    list.enumerate()
        .map(|(index, area)| (format!("{key}[{index}]"), area.clone()))
        .collect()
}
