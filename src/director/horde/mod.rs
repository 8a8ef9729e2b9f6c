//! Hordes: how large one is, and where its units appear.

mod classes;
mod search;

use serde::{Deserialize, Serialize};

use super::MOST_PLAYERS;
use crate::{
    Refusal, RunsFor, System, Warnings,
    geometry::Position,
    settings::{DirectorSettings, HordePool},
    units::Metres,
};
use classes::{Classes, find_pool};
pub use search::{Findings, Placement, SightProbe, SightSample};
use search::{Search, UNITS_A_FRAME};

/// A request for a horde.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Order {
    /// Empty for the default pool.
    pub pool: String,
    /// The pools' classes that the game does not have.
    pub absent: Vec<String>,
    /// Where the horde is sent.
    pub target: Position,
    /// The size for one player.
    pub count: Option<f64>,
    /// The living players.
    pub players: Vec<Position>,
    /// Units of earlier hordes that still live.
    pub alive: usize,
}

/// The answer to an [`Order`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", untagged)]
pub enum Plan {
    /// No horde comes.
    Refused {
        /// Why not.
        refusal: String,
    },
    /// The search for ground has begun.
    Accepted {
        /// The pool's name as the settings spell it.
        pool: String,
        /// The units that it will have, if there is ground for all.
        size: usize,
        /// Players within this distance of the target belong in [`Findings`].
        reach: Metres,
    },
}

/// The server's hordes. It spawns one at a time.
pub struct Hordes {
    settings: DirectorSettings,
    random: fastrand::Rng,
    search: Option<Search>,
}

impl System for Hordes {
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

impl Hordes {
    /// The pools in force from this index on. A reply has room for one, and none marks the end.
    pub fn pools(&mut self, index: usize, _: &mut Warnings) -> Result<Vec<HordePool>, Refusal> {
        let pool = self.settings.horde_pools.get(index);
        Ok(pool.into_iter().cloned().collect())
    }

    /// Decides whether a horde comes, and how large it is.
    pub fn plan(&mut self, order: Order, warnings: &mut Warnings) -> Result<Plan, Refusal> {
        Refusal::check_limit("players", order.players.len(), MOST_PLAYERS)?;
        let plan = self.begin_search(&order, warnings);
        Ok(plan.unwrap_or_else(|Refusal(refusal)| Plan::Refused { refusal }))
    }

    /// Takes one frame of the search for ground.
    pub fn place(&mut self, findings: Findings, _: &mut Warnings) -> Result<Placement, Refusal> {
        Refusal::check_limit("players", findings.players.len(), MOST_PLAYERS)?;
        Refusal::check_limit("samples", findings.samples.len(), UNITS_A_FRAME)?;
        let search = self.search.as_mut();
        let search = search.ok_or_else(|| Refusal::new("no horde is under way"))?;
        Ok(search.advance(&findings, &self.settings))
    }

    fn begin_search(&mut self, order: &Order, warnings: &mut Warnings) -> Result<Plan, Refusal> {
        let settings = &self.settings;
        let pool = find_pool(&settings.horde_pools, &order.pool)?;
        let classes = Classes::of(pool, &order.absent, warnings)?;
        let size = self.size(order)?;
        let (radius, random) = (settings.horde_search_radius, self.random.fork());
        self.search = Some(Search::new(classes, order.target, size, radius, random));
        Ok(Plan::Accepted {
            pool: pool.name.clone(),
            size,
            reach: Search::reach(settings),
        })
    }

    fn size(&self, order: &Order) -> Result<usize, Refusal> {
        let settings = &self.settings;
        let count = order.count.unwrap_or(settings.horde_size.into());
        if count < 1.0 {
            return Err(Refusal(format!(
                "expected a count of at least 1, got {count}"
            )));
        }
        let (cap, alive) = (settings.max_horde_units as usize, order.alive);
        if alive >= cap {
            return Err(Refusal(format!(
                "{alive} horde units live, and maxHordeUnits is {cap}"
            )));
        }
        let is_near = |player: &&Position| {
            player.horizontal_distance(order.target) <= settings.horde_player_radius
        };
        let near = order.players.iter().filter(is_near).count();
        let size = count * (1.0 + settings.horde_growth * near.saturating_sub(1) as f64);
        Ok((size.round() as usize).min(cap - alive))
    }
}
