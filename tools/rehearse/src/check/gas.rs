//! A mission's gas, to be measured anywhere.

use ff_horror::{
    Warnings,
    cbrn::{
        Anchor, AreaChange, AreaKind, Field, MOST_AREAS, Outline, Placed, SafeArea, Senses, Zone,
    },
    geometry::Position,
    settings::{CbrnSettings, Record},
};
use ff_sqf::{Error, Value};
use ff_stage::Inspector;
use serde_json::Value as Json;

use super::setup::{Asker, Given};

const HEAD_HEIGHT: f64 = 1.7;
const SENSE: &str = "[player, _this] call FF_cbrn_fnc_sense";

/// A zone or a safe area, where it is now.
#[derive(Clone)]
pub struct Site<O> {
    pub name: String,
    pub centre: Position,
    pub outline: O,
}

impl Site<Zone> {
    /// The head of someone who stands at its centre, or else the nearest height that it fills.
    pub fn heart(&self) -> Position {
        let Zone {
            min_asl, max_asl, ..
        } = self.outline;
        let z = (self.centre.z + HEAD_HEIGHT)
            .max(min_asl.unwrap_or(f64::MIN))
            .min(max_asl.unwrap_or(f64::MAX));
        Position { z, ..self.centre }
    }
}

pub struct Gas {
    pub settings: CbrnSettings,
    pub zones: Vec<Site<Zone>>,
    pub safe_areas: Vec<Site<SafeArea>>,
    /// The first player's head.
    pub start: Option<Position>,
    /// What the shim finds at `start`, without the answers of callbacks.
    pub senses: Senses,
    field: Field,
    asker: Asker,
}

impl Gas {
    pub(super) fn read(
        game: &mut Inspector,
        given: &Given<CbrnSettings>,
        machine: Option<usize>,
    ) -> Self {
        let settings = &given.settings;
        let mut asker = Asker {
            machine,
            faults: Vec::new(),
        };
        let start = machine.and_then(|player| game.probe().unit_position(player));
        // With this variable set, the shim leaves the callbacks out.
        let plain = format!("private _ff_isSensing = true; {SENSE}");
        let senses = asker.ask(game, &plain, [0.0_f32; 3]).unwrap_or_default();
        let mut gas = Self {
            settings: settings.clone(),
            zones: Vec::new(),
            safe_areas: Vec::new(),
            start: start
                .map(|[x, y, z]| Position::new(x.into(), y.into(), f64::from(z) + HEAD_HEIGHT)),
            senses,
            field: Field::new(settings),
            asker,
        };
        gas.zones = gas.sites(game, AreaKind::Zone, ("zone", "zones"), &given.layers);
        gas.safe_areas = gas.sites(
            game,
            AreaKind::SafeArea,
            ("safeArea", "safeAreas"),
            &given.layers,
        );
        gas
    }

    /// Those of the settings, and then those that scripts and modules have added.
    fn sites<O: Outline>(
        &mut self,
        game: &mut Inspector,
        kind: AreaKind,
        (word, key): (&str, &str),
        layers: &[Json],
    ) -> Vec<Site<O>> {
        let listed = written(layers, key).into_iter();
        let mut all: Vec<_> = listed.map(|(name, area)| (name, area, false)).collect();
        let code = "values (FF_cbrn_shared get _this) apply {[_x select 3, _x select 2]}";
        let added: Vec<(String, Json)> = self.asker.ask(game, code, word).unwrap_or_default();
        for (id, definition) in added {
            let warnings = &mut Warnings::default();
            let area = Placed::<O>::read(&definition, &id, warnings);
            let change = AreaChange {
                kind,
                id: id.clone(),
                definition: Some(definition),
            };
            if self.field.change(change, warnings).is_ok() {
                all.extend(area.map(|area| (id, area, true)));
            }
        }
        let mut sites = Vec::new();
        for (name, Placed { anchor, outline }, is_added) in all {
            let slots = if is_added {
                &self.senses.added_slots
            } else {
                &self.senses.slots
            };
            let centre = match anchor {
                Anchor::Fixed(position) => Some(position),
                Anchor::Slot(slot) => slots.get(slot).copied().flatten(),
            };
            sites.extend(centre.map(|centre| Site {
                name,
                centre,
                outline,
            }));
        }
        sites
    }

    /// Whether each measurement runs some of the mission's code.
    pub fn has_callbacks(&self) -> bool {
        self.settings.safe_predicate
            || self.settings.danger_provider
            || self.settings.fog_top_provider
    }

    /// A callback that has failed once is not asked again.
    pub fn danger(&mut self, game: &mut Inspector, at: Position) -> f64 {
        let sensed = match self.has_callbacks() && self.asker.faults.is_empty() {
            true => self.asker.ask(game, SENSE, Value::from([at.x, at.y, at.z])),
            false => None,
        };
        self.field
            .danger(&self.settings, at, sensed.as_ref().unwrap_or(&self.senses))
    }

    /// Whether there can be danger outside the zones.
    pub fn is_ambient(&self) -> bool {
        self.settings.follow_world_fog || self.settings.danger_provider
    }

    pub(super) fn faults(&self) -> &[Error] {
        &self.asker.faults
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
