//! A mission's gas, to be measured anywhere.

use ff_horror::{
    Warnings,
    cbrn::{
        Anchor, AreaChange, AreaKind, Field, MOST_AREAS, Outline, Placed, SafeArea, Senses, Zone,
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
pub const HEAD_HEIGHT: f64 = 1.7;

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
            .max(min_asl.unwrap_or(f64::MIN))
            .min(max_asl.unwrap_or(f64::MAX))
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
            field: Field::new(settings),
            shim,
        };
        gas.zones = gas.areas(game, AreaKind::Zone, "zones", &given.layers);
        gas.safe_areas = gas.areas(game, AreaKind::SafeArea, "safeAreas", &given.layers);
        gas
    }

    /// Those of the settings, and then those that scripts and modules have added.
    fn areas<O: Outline>(
        &mut self,
        game: &mut Inspector,
        kind: AreaKind,
        key: &str,
        layers: &[Json],
    ) -> Vec<Area<O>> {
        let mut all = written(layers, key);
        let listed = all.len();
        for (id, definition) in self.shim.added_areas(game, kind) {
            let warnings = &mut Warnings::default();
            let area = Placed::<O>::read(&definition, &id, warnings);
            let change = AreaChange {
                kind,
                id: id.clone(),
                definition: Some(definition),
            };
            if self.field.change(change, warnings).is_ok() {
                all.extend(area.map(|area| (id, area)));
            }
        }
        let mut areas = Vec::new();
        for (index, (name, Placed { anchor, outline })) in all.into_iter().enumerate() {
            let path = match kind {
                _ if index < listed => format!("FF_cbrn_config.{name}"),
                AreaKind::Zone => format!("zone \"{name}\""),
                AreaKind::SafeArea => format!("safe area \"{name}\""),
            };
            let centre = match anchor {
                Anchor::Fixed(position) => Some(position),
                Anchor::Slot(slot) => self.senses.slots.get(slot).copied().flatten(),
            };
            areas.extend(centre.map(|centre| {
                Area {
                    name,
                    path,
                    ground: game
                        .probe()
                        .surface_height(centre.x as f32, centre.y as f32)
                        .into(),
                    centre,
                    outline,
                }
            }));
        }
        areas
    }

    /// Whether each measurement runs some of the mission's code.
    pub fn has_callbacks(&self) -> bool {
        self.settings.safe_predicate
            || self.settings.danger_provider
            || self.settings.fog_top_provider
    }

    /// A callback that has failed once is not asked again.
    pub fn danger(&mut self, game: &mut Inspector, at: Position) -> f64 {
        let sensed = match self.has_callbacks() && self.shim.errors.is_empty() {
            true => self.shim.senses_at(game, at),
            false => None,
        };
        self.field
            .danger(&self.settings, at, sensed.as_ref().unwrap_or(&self.senses))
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
fn written<O: Outline>(layers: &[Json], key: &str) -> Vec<(String, Placed<O>)> {
    let entries = layers.iter().filter_map(Record::entries).flatten();
    let mut lists = entries
        .filter(|(name, _)| name.eq_ignore_ascii_case(key))
        .filter_map(|(_, list)| list.as_array());
    let list = lists.next_back().into_iter().flatten().take(MOST_AREAS);
    let read = |(index, area)| {
        Some((
            format!("{key}[{index}]"),
            Placed::read(area, key, &mut Warnings::default())?,
        ))
    };
    list.enumerate().filter_map(read).collect()
}
