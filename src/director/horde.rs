//! Plans a horde, and finds each of its units a place that no player sees.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::MOST_PLAYERS;
use crate::{
    Refusal, RunsFor, System, Warnings,
    geometry::Position,
    ground::{Probe, Sample},
    settings::{DirectorSettings, HordePool},
};

const UNITS_A_FRAME: usize = 3;
/// Each probe costs a ray for each player near it, so with more players a frame has only one.
const MANY_PLAYERS: usize = 32;
/// The places that are tried on the way out from the centre.
const SPIRAL_POINTS: u32 = 300;
/// The golden angle, which spreads a spiral's points evenly.
const SPIRAL_TURN: f64 = 2.399_963;
const PROBE_RADIUS: f64 = 5.0;
/// Units gather within this distance of the first good place.
const PACK_RADIUS: f64 = 12.0;
/// After so many bad places in a row near a pack, the search goes on elsewhere.
const PACK_PATIENCE: u32 = 12;
/// No two units are put closer than this.
const ELBOW_ROOM: f64 = 1.0;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct HordeOrder {
    /// Empty for the default pool.
    pub pool: String,
    /// The pool's classes that the game has.
    pub present: Vec<String>,
    pub centre: Position,
    /// The size for one player.
    pub count: Option<f64>,
    pub players: Vec<Position>,
    /// Units of earlier hordes that still live.
    pub alive: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HordePlan {
    pub pool: String,
    pub size: usize,
}

/// What the shim found at the last probes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Survey {
    /// With whether a player within the sight range has a line of sight to the spot.
    pub samples: Vec<(Sample, bool)>,
    pub players: Vec<Position>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Placement {
    /// To be created now.
    pub units: Vec<(String, Position)>,
    /// To be sampled next. With none, the horde is over.
    pub probes: Vec<Probe>,
    /// Why it is smaller than planned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<String>,
}

struct Search {
    classes: Vec<(String, f64)>,
    centre: Position,
    size: usize,
    placed: Vec<Position>,
    first_angle: f64,
    spiral_point: u32,
    pack: Option<Position>,
    misses: u32,
}

/// Works on one horde at a time.
pub struct Spawner {
    settings: DirectorSettings,
    random: fastrand::Rng,
    search: Option<Search>,
}

impl System for Spawner {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = ();

    fn open(settings: DirectorSettings, seed: u64, (): ()) -> Self {
        Self {
            settings,
            random: fastrand::Rng::with_seed(seed),
            search: None,
        }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        self.settings = settings;
    }
}

impl Spawner {
    /// The classes that a pool names, for the shim to look for.
    pub fn classes(&mut self, pool: String, _: &mut Warnings) -> Result<Vec<String>, Refusal> {
        let classes = &self.pool(&pool)?.classes;
        Ok(classes.iter().map(|(class, _)| class.clone()).collect())
    }

    pub fn plan(
        &mut self,
        order: HordeOrder,
        warnings: &mut Warnings,
    ) -> Result<HordePlan, Refusal> {
        Refusal::check_limit("players", order.players.len(), MOST_PLAYERS)?;
        let HordePool { name, classes } = self.pool(&order.pool)?.clone();
        let is_present = |(class, _): &(String, f64)| order.present.contains(class);
        let (classes, absent): (Vec<_>, Vec<_>) = classes.into_iter().partition(is_present);
        if classes.is_empty() {
            let cause = absent
                .first()
                .map_or("it names no class".into(), |(class, _)| {
                    format!("none of its classes, such as {class}, is loaded")
                });
            return Err(Refusal(format!("horde pool \"{name}\" is empty: {cause}")));
        }
        for (class, _) in absent {
            warnings.add(
                crate::WarningKind::Missing,
                &format!("horde pool \"{name}\""),
                format!("{class} is no loaded unit, and is skipped"),
            );
        }

        let size = self.size(&order)?;
        self.search = Some(Search {
            classes,
            centre: order.centre,
            size,
            placed: Vec::new(),
            first_angle: self.random.f64() * TAU,
            spiral_point: 0,
            pack: None,
            misses: 0,
        });
        Ok(HordePlan { pool: name, size })
    }

    pub fn place(&mut self, survey: Survey, _: &mut Warnings) -> Result<Placement, Refusal> {
        Refusal::check_limit("players", survey.players.len(), MOST_PLAYERS)?;
        Refusal::check_limit("samples", survey.samples.len(), UNITS_A_FRAME)?;
        let mut search = self
            .search
            .take()
            .ok_or_else(|| Refusal::new("no horde is under way"))?;
        let (settings, random) = (&self.settings, &mut self.random);
        let is_clear = |spot: &Position| {
            let is_far = |player: &Position| {
                player.horizontal_distance(*spot).0 >= settings.horde_min_distance
            };
            survey.players.iter().all(is_far)
        };

        let mut placement = Placement::default();
        for (sample, is_seen) in &survey.samples {
            let spot = sample
                .judge()
                .ok()
                .filter(|spot| !is_seen && is_clear(spot));
            if let Some(spot) = search.take(spot) {
                placement.units.push((search.draw_class(random), spot));
            }
        }

        let most = if survey.players.len() > MANY_PLAYERS {
            1
        } else {
            UNITS_A_FRAME
        };
        let (placed, size) = (search.placed.len(), search.size);
        let places = std::iter::from_fn(|| search.next_place(settings.horde_search_radius, random));
        let probes = places.map(|centre| Probe {
            centre,
            radius: PROBE_RADIUS,
        });
        placement.probes = probes.take(most.min(size - placed)).collect();
        if !placement.probes.is_empty() {
            self.search = Some(search);
        } else if placed < size {
            placement.shortfall = Some(format!(
                "only {placed} of {size} horde units found good ground out of the players' sight within {} m",
                settings.horde_search_radius
            ));
        }
        Ok(placement)
    }

    fn pool(&self, name: &str) -> Result<&HordePool, Refusal> {
        let pools = &self.settings.horde_pools;
        let named = |name: &str| pools.iter().rfind(|pool| pool.name.to_lowercase() == name);
        let name = name.trim();
        let found = match name {
            "" => named("default").or(pools.iter().min_by_key(|pool| &pool.name)),
            _ => named(&name.to_lowercase()),
        };
        found.ok_or_else(|| {
            let known: Vec<_> = pools.iter().map(|pool| pool.name.as_str()).collect();
            Refusal(format!(
                "hordePools has no pool \"{name:.100}\"; it has {known:?}"
            ))
        })
    }

    fn size(&self, order: &HordeOrder) -> Result<usize, Refusal> {
        let settings = &self.settings;
        let count = order.count.unwrap_or(settings.horde_size.into());
        if count < 1.0 {
            return Err(Refusal(format!(
                "expected a count of at least 1, got {count}"
            )));
        }
        let cap = settings.max_horde_units as usize;
        let room = cap.saturating_sub(order.alive);
        if room == 0 {
            let alive = order.alive;
            return Err(Refusal(format!(
                "{alive} horde units live, and maxHordeUnits is {cap}"
            )));
        }
        let is_near = |player: &&Position| {
            player.horizontal_distance(order.centre).0 <= settings.horde_player_radius
        };
        let others = order
            .players
            .iter()
            .filter(is_near)
            .count()
            .saturating_sub(1);
        let size = count * (1.0 + settings.horde_growth * others as f64);
        Ok((size.round() as usize).min(room))
    }
}

impl Search {
    /// Learns from one probe, and gives the spot back if a unit goes there.
    fn take(&mut self, spot: Option<Position>) -> Option<Position> {
        let is_free = |spot: &Position| {
            self.placed
                .iter()
                .all(|other| other.distance(*spot).0 >= ELBOW_ROOM)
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

    fn next_place(&mut self, search_radius: f64, random: &mut fastrand::Rng) -> Option<Position> {
        let (from, distance, angle) = if let Some(pack) = self.pack {
            (pack, PACK_RADIUS * random.f64().sqrt(), random.f64() * TAU)
        } else if self.spiral_point < SPIRAL_POINTS {
            let point = f64::from(self.spiral_point);
            self.spiral_point += 1;
            let distance = search_radius * point / f64::from(SPIRAL_POINTS);
            (
                self.centre,
                distance,
                self.first_angle + point * SPIRAL_TURN,
            )
        } else {
            return None;
        };
        Some(Position::new(
            from.x + distance * angle.sin(),
            from.y + distance * angle.cos(),
            0.0,
        ))
    }

    fn draw_class(&self, random: &mut fastrand::Rng) -> String {
        let total: f64 = self.classes.iter().map(|(_, weight)| weight).sum();
        let mut left = random.f64() * total;
        let drawn = self.classes.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        drawn.unwrap_or(&self.classes[0]).0.clone()
    }
}
