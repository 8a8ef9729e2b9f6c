//! Measuring the danger over the ground and up through the air.

use std::{collections::BTreeMap, ops::Range};

use ff_horror::{
    cbrn::{SafeArea, Zone, fog_danger},
    geometry::Position,
    units::Metres,
};
use ff_stage::Inspector;

use super::{Area, Gas, Setup};

const CELLS: usize = 150;
/// Where each cell costs a call into the mission's code.
const COARSE_CELLS: usize = 50;
const SMALLEST_MAP: f64 = 60.0;
const MOST_CLOSE_UPS: usize = 4;
/// A zone whose radius is less of the map than this is hard to read there.
const SMALLEST_SHARE: f64 = 0.025;
const MOST_PROFILES: usize = 6;
const PROFILE_STEPS: usize = 200;

/// A square of the map.
pub struct View {
    /// The zone that it is a close-up of.
    pub subject: Option<String>,
    /// Where it is measured outside zones, if not at the first player's head.
    height: Option<f64>,
    pub east: Range<f64>,
    pub north: Range<f64>,
    /// Rows from the south, each from the west; none without CBRN.
    pub danger: Vec<Vec<f64>>,
}

/// The danger above one place.
pub struct Profile {
    pub name: String,
    /// Danger and height, upwards.
    pub points: Vec<(f64, f64)>,
}

/// What the map and the altitude chart of a report show.
#[derive(Default)]
pub struct DangerMap {
    pub(crate) views: Vec<View>,
    pub(crate) profiles: Vec<Profile>,
    pub(crate) zones: Vec<Area<Zone>>,
    /// The name, centre and radius of each zone that was removed before the end.
    pub(crate) past_zones: Vec<(String, Position, f64)>,
    pub(crate) safe_areas: Vec<Area<SafeArea>>,
    pub(crate) altars: Vec<Position>,
    /// Where the players are, when there are no paths to show it.
    pub(crate) starts: Vec<Position>,
    /// `maxDanger` and `damageThreshold`, where CBRN runs.
    pub(crate) scales: Option<(f64, f64)>,
}

impl View {
    /// The square around some circles, with a margin.
    fn around(circles: &[(Position, f64)], subject: Option<String>) -> Self {
        let extent = |part: fn(&Position) -> f64| {
            let ends = circles
                .iter()
                .map(|(centre, radius)| (part(centre) - radius, part(centre) + radius));
            ends.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
                .unwrap_or_default()
        };
        let (east, north) = (extent(|at| at.x), extent(|at| at.y));
        let half = ((east.1 - east.0).max(north.1 - north.0) * 1.2).max(SMALLEST_MAP) / 2.0;
        let range = |(low, high): (f64, f64)| (low + high) / 2.0 - half..(low + high) / 2.0 + half;
        Self {
            subject,
            height: None,
            east: range(east),
            north: range(north),
            danger: Vec::new(),
        }
    }

    pub fn width(&self) -> f64 {
        self.east.end - self.east.start
    }

    pub fn contains(&self, at: Position) -> bool {
        self.east.contains(&at.x) && self.north.contains(&at.y)
    }

    /// The stage has no hills, so inside a zone the ground is taken to be at the zone's own height.
    fn measure(&mut self, game: &mut Inspector, gas: &mut Gas) {
        let count = if gas.has_callbacks() {
            COARSE_CELLS
        } else {
            CELLS
        };
        let cell = self.width() / count as f64;
        let middle = |range: &Range<f64>, index: usize| range.start + (index as f64 + 0.5) * cell;
        let outside = self
            .height
            .or(gas.start.map(|start| start.z))
            .unwrap_or(0.0);
        for row in 0..count {
            let y = middle(&self.north, row);
            let crossing = gas
                .zones
                .iter()
                .filter(|zone| (zone.centre.y - y).abs() <= zone.outline.radius.0);
            let crossing: Vec<_> = crossing
                .map(|zone| (zone.breathing_point(), zone.outline.radius.0))
                .collect();
            let measure = |column| {
                let at = Position::new(middle(&self.east, column), y, outside);
                let covering = crossing
                    .iter()
                    .filter(|(point, radius)| point.horizontal_distance(at).0 <= *radius);
                let mut heights: Vec<_> = covering
                    .map(|(point, _)| point.z)
                    .take(8)
                    .chain([outside])
                    .collect();
                heights.dedup();
                heights.into_iter().fold(0.0, |most: f64, z| {
                    most.max(gas.danger(game, Position { z, ..at }))
                })
            };
            self.danger.push((0..count).map(measure).collect());
        }
    }
}

impl DangerMap {
    /// `visited` are the places that the players have been to, and `seen` the centre and radius of
    /// each zone that there has been.
    pub fn measure(
        game: &mut Inspector,
        setup: &mut Setup,
        visited: &[Position],
        seen: &BTreeMap<String, (Position, f64)>,
    ) -> Self {
        let mut danger_map = Self {
            altars: [&setup.altars[..], &setup.destinations].concat(),
            ..Self::default()
        };
        if visited.is_empty() {
            let probe = game.probe();
            let starts = probe
                .players()
                .filter_map(|(player, _)| probe.unit_position(player));
            danger_map.starts = starts.map(|at| at.map(f64::from).into()).collect();
        }
        if let Some(gas) = &setup.gas {
            danger_map.zones = gas.zones.clone();
            danger_map.safe_areas = gas.safe_areas.clone();
            danger_map.scales = Some((gas.settings.max_danger, gas.settings.damage_threshold));
        }
        let past = seen
            .iter()
            .filter(|(id, _)| !danger_map.zones.iter().any(|zone| zone.name == **id));
        danger_map.past_zones = past
            .map(|(id, (centre, radius))| (format!("{id} (removed)"), *centre, *radius))
            .collect();
        danger_map.lay_out(visited);
        if let Some(gas) = &mut setup.gas {
            danger_map
                .views
                .iter_mut()
                .for_each(|view| view.measure(game, gas));
            danger_map.profiles = profiles(game, gas);
        }
        danger_map
    }

    /// One view of everything, and close-ups of what is too small on it.
    fn lay_out(&mut self, visited: &[Position]) {
        let points = self.altars.iter().chain(&self.starts).chain(visited);
        let mut circles: Vec<_> = points.map(|point| (*point, 0.0)).collect();
        circles.extend(
            self.zones
                .iter()
                .map(|zone| (zone.centre, zone.outline.radius.0)),
        );
        circles.extend(
            self.safe_areas
                .iter()
                .map(|area| (area.centre, area.outline.reach().0)),
        );
        circles.extend(
            self.past_zones
                .iter()
                .map(|(_, centre, radius)| (*centre, *radius)),
        );
        circles.retain(|(centre, radius)| (centre.x + centre.y + radius).is_finite());
        self.views.push(View::around(&circles, None));
        for zone in &self.zones {
            let is_legible = |view: &View| {
                view.contains(zone.centre)
                    && (zone.outline.radius.0 >= view.width() * SMALLEST_SHARE
                        || view.width() <= 2.0 * SMALLEST_MAP)
            };
            if self.views.len() <= MOST_CLOSE_UPS && !self.views.iter().any(is_legible) {
                let surroundings = [(zone.centre, zone.outline.radius.0 * 2.0)];
                self.views.push(View {
                    height: Some(zone.breathing_point().z),
                    ..View::around(&surroundings, Some(zone.name.clone()))
                });
            }
        }
    }
}

fn profiles(game: &mut Inspector, gas: &mut Gas) -> Vec<Profile> {
    const HEADROOM: f64 = 30.0;
    const FOG_HEADROOM: f64 = 150.0;
    const HIGHEST: f64 = 10_000.0;
    let zones = &gas.zones[..gas.zones.len().min(MOST_PROFILES)];
    let mut places: Vec<_> = zones
        .iter()
        .map(|zone| (zone.name.clone(), zone.breathing_point()))
        .collect();
    places.extend(
        gas.start
            .filter(|_| gas.has_callbacks())
            .map(|start| ("above the first player".into(), start)),
    );

    let mut heights: Vec<_> = places.iter().map(|(_, at)| at.z).collect();
    heights.extend(
        zones
            .iter()
            .flat_map(|zone| [zone.outline.min_asl, zone.outline.max_asl])
            .filter_map(|height| Some(height?.0)),
    );
    if gas.is_ambient() {
        let ground = gas
            .start
            .map_or(0.0, |start| start.z)
            .max(gas.senses.fog[2]);
        heights.push(ground);
        heights.push(gas.settings.fog_top_asl.unwrap_or(ground + FOG_HEADROOM));
    }
    let heights = heights.iter().map(|height| height.clamp(-HIGHEST, HIGHEST));
    let (lowest, highest) = heights.fold((HIGHEST, -HIGHEST), |(low, high), z| {
        (low.min(z), high.max(z))
    });
    let floor = if lowest >= 0.0 {
        (lowest - HEADROOM).max(0.0)
    } else {
        lowest - HEADROOM
    };
    let step = (highest + HEADROOM - floor) / PROFILE_STEPS as f64;
    let heights = || (0..=PROFILE_STEPS).map(|index| floor + index as f64 * step);
    let profile = |(name, at): (String, Position)| {
        let heights = heights();
        Profile {
            name,
            points: heights
                .map(|z| (gas.danger(game, Position { z, ..at }), z))
                .collect(),
        }
    };
    let mut profiles: Vec<_> = places.into_iter().map(profile).collect();
    if gas.settings.follow_world_fog && !gas.settings.danger_provider {
        let points = heights()
            .map(|z| (fog_danger(&gas.settings, Metres(z), &gas.senses), z))
            .collect();
        profiles.push(Profile {
            name: "fog alone".into(),
            points,
        });
    }
    profiles
}
