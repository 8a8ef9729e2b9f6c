//! Finds each unit of one horde a spot on good ground that no player sees, a few in each frame.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::{
    Order,
    approach::{Approach, Watcher},
    classes::Classes,
    sanctuary::{PlacedSanctuary, is_sheltered},
};
use crate::{
    geometry::Position,
    ground::{Probe, Sample},
    settings::DirectorSettings,
    units::Metres,
};

/// Creating a unit is slow, so a frame has at most this many.
pub(super) const UNITS_A_FRAME: usize = 3;
/// A frame takes no further probe once it has this many lines of sight to test.
const RAYS_A_FRAME: usize = 40;
/// The places that are tried on the way out from the target.
const SPIRAL_POINTS: u32 = 300;
/// The golden angle as a share of a turn, which spreads a spiral's points evenly.
const SPIRAL_TURN: f64 = 0.381_966;
/// The places that are tried first on the preferred side, and how wide that side is.
const REAR_POINTS: u32 = 100;
const REAR_ARC: f64 = TAU / 4.0;
/// The game looks for a free spot within this distance of a place.
const PROBE_RADIUS: Metres = Metres(5.0);
/// Units gather within this distance of the first good spot.
const PACK_RADIUS: Metres = Metres(12.0);
/// After so many bad places in a row near a pack, the search goes on elsewhere.
const PACK_PATIENCE: u32 = 12;
/// No two units are put closer than this.
const UNIT_SPACING: Metres = Metres(1.0);

/// A place for the shim to look at.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SightProbe {
    /// Where to look for a free spot.
    #[serde(flatten)]
    pub ground: Probe,
    /// The players whose line of sight to that spot counts, as indexes into [`Findings::players`].
    pub watchers: Vec<usize>,
}

/// What the shim found at one probe.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct SightSample {
    /// The spot and its ground.
    #[serde(flatten)]
    pub ground: Sample,
    /// One of the probe's watchers has a line of sight to it.
    pub is_seen: bool,
}

/// One frame's observations.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Findings {
    /// One for each probe of the last reply.
    pub samples: Vec<SightSample>,
    /// The living players around the target.
    pub players: Vec<Watcher>,
}

/// One frame's work for the shim.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Placement {
    /// The classes to create now, and where.
    pub units: Vec<(String, Position)>,
    /// To be sampled next. With none, the search is over.
    pub probes: Vec<SightProbe>,
    /// Why the horde is smaller than planned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<String>,
}

/// The search for one horde.
pub(super) struct Search {
    classes: Classes,
    size: usize,
    approach: Approach,
    sanctuaries: Vec<PlacedSanctuary>,
    random: fastrand::Rng,
    /// The places that are still to be tried.
    spiral: std::vec::IntoIter<Position>,
    placed: Vec<Position>,
    /// The spot around which units are being gathered.
    pack: Option<Position>,
    misses: u32,
}

/// The place at a distance and a compass bearing in radians.
fn offset(from: Position, distance: Metres, bearing: f64) -> Position {
    let (east, north) = bearing.sin_cos();
    Position::new(from.x + distance.0 * east, from.y + distance.0 * north, 0.0)
}

impl Search {
    pub fn new(
        classes: Classes,
        order: &Order,
        size: usize,
        settings: &DirectorSettings,
        mut random: fastrand::Rng,
    ) -> Self {
        let approach = Approach::new(settings, &order.travellers, &order.weather);
        let (radius, first_turn) = (settings.horde_search_radius, random.f64());
        // Points from the target outward, spread over an arc around a bearing.
        let outward = |count: u32, bearing: f64, arc: f64| {
            (0..count).map(f64::from).map(move |point| {
                let across = (first_turn + point * SPIRAL_TURN).fract() - 0.5;
                offset(
                    order.target,
                    radius * (point / f64::from(count)),
                    bearing + across * arc,
                )
            })
        };
        let rear = approach
            .rear
            .map(|rear| outward(REAR_POINTS, rear, REAR_ARC));
        let spiral = rear
            .into_iter()
            .flatten()
            .chain(outward(SPIRAL_POINTS, 0.0, TAU));
        Self {
            classes,
            size,
            approach,
            sanctuaries: order.sanctuaries.clone(),
            random,
            spiral: spiral.collect::<Vec<_>>().into_iter(),
            placed: Vec::new(),
            pack: None,
            misses: 0,
        }
    }

    /// No player who is farther from the target matters to the search.
    pub fn reach(settings: &DirectorSettings) -> Metres {
        let clearance = settings.horde_sight_range.max(settings.horde_min_distance);
        settings.horde_search_radius + PACK_RADIUS + PROBE_RADIUS * 2.0 + clearance
    }

    /// Puts a unit on each good sample, and chooses the next probes.
    pub fn advance(&mut self, findings: &Findings, settings: &DirectorSettings) -> Placement {
        let mut placement = Placement::default();
        let is_clear = |spot: &Position| {
            let mut players = findings.players.iter();
            players.all(|it| it.position.horizontal_distance(*spot) >= settings.horde_min_distance)
        };
        for sample in &findings.samples {
            let spot = sample.ground.judge().ok();
            let spot = spot.filter(|spot| !is_sheltered(&self.sanctuaries, *spot));
            if let Some(spot) = self.take(spot.filter(|spot| !sample.is_seen && is_clear(spot))) {
                let class = self.classes.draw(&mut self.random);
                placement.units.push((class, spot));
            }
        }

        let wanted = self.size - self.placed.len();
        let mut rays = 0;
        while placement.probes.len() < wanted.min(UNITS_A_FRAME)
            && rays < RAYS_A_FRAME
            && let Some(centre) = self.next_place()
        {
            let players = findings.players.iter().enumerate();
            let watchers =
                players.filter(|(_, player)| self.approach.could_see(player, centre, PROBE_RADIUS));
            let watchers: Vec<_> = watchers.map(|(index, _)| index).collect();
            rays += watchers.len();
            let radius = PROBE_RADIUS.0;
            let ground = Probe { centre, radius };
            placement.probes.push(SightProbe { ground, watchers });
        }
        if wanted > 0 && placement.probes.is_empty() {
            let (placed, size, radius) =
                (self.placed.len(), self.size, settings.horde_search_radius);
            let also = if self.sanctuaries.is_empty() {
                ""
            } else {
                " and outside the sanctuaries"
            };
            placement.shortfall = Some(format!(
                "only {placed} of {size} horde units found good ground out of the players' sight{also} within {radius} m"
            ));
        }
        placement
    }

    /// Learns from one probe, and gives the spot back if a unit goes there.
    fn take(&mut self, spot: Option<Position>) -> Option<Position> {
        let is_free = |spot: &Position| {
            let mut others = self.placed.iter();
            others.all(|other| other.distance(*spot) >= UNIT_SPACING)
        };
        let spot = spot.filter(|spot| self.placed.len() < self.size && is_free(spot));
        if let Some(spot) = spot {
            self.placed.push(spot);
            self.pack.get_or_insert(spot);
            self.misses = 0;
        } else {
            self.misses += 1;
            if self.misses >= PACK_PATIENCE {
                (self.pack, self.misses) = (None, 0);
            }
        }
        spot
    }

    fn next_place(&mut self) -> Option<Position> {
        let Some(pack) = self.pack else {
            return self.spiral.next();
        };
        let distance = PACK_RADIUS * self.random.f64().sqrt();
        Some(offset(pack, distance, self.random.f64() * TAU))
    }
}
