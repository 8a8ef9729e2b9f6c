//! `maxHordeUnits` over random nights. Each squad stays in a lane of its own, 5 km from the next.

use fastrand::Rng;
use ff_horror::{director::horde::Order, geometry::Position, units::Metres};
use serde_json::json;

use crate::world::World;

const NIGHTS: u64 = 25;
const EVENTS: usize = 25;
const LANE: f64 = 5000.0;

fn lane_of(position: Position) -> usize {
    (position.y / LANE).round() as usize - 1
}

fn distance_to_players(world: &World, place: Position) -> Metres {
    let players = world.players.iter();
    players.fold(Metres::INFINITY, |least, it| {
        least.min(it.position.distance(place))
    })
}

struct Night {
    world: World,
    random: Rng,
    cap: usize,
    /// The players in each squad.
    squads: Vec<usize>,
}

impl Night {
    fn new(seed: u64, is_shared: bool) -> Self {
        let mut random = Rng::with_seed(seed);
        let (cap, retire) = (random.usize(20..100), [0, 20][random.usize(..2)]);
        let squads: Vec<_> = (0..random.usize(2..=4))
            .map(|_| random.usize(1..6))
            .collect();
        let start = |(lane, &count)| (Position::new(LANE, LANE * (lane + 1) as f64, 0.0), count);
        let places: Vec<_> = squads.iter().enumerate().map(start).collect();
        let config = json!({ "maxHordeUnits": cap, "hordeRetireSeconds": retire });
        let mut world = World::new(config, &places);
        if !is_shared {
            world.audiences = vec![world.audiences.concat()];
        }
        Self {
            world,
            random,
            cap,
            squads,
        }
    }

    /// Lets squads march and fight for a while.
    fn pass_time(&mut self) {
        let (lane, way) = (
            self.random.usize(..self.squads.len()),
            self.random.f64() * 1000.0,
        );
        let players = self.world.players.iter_mut();
        for player in players.filter(|player| lane_of(player.position) == lane) {
            player.position.x += way;
        }
        let losses = self.random.f64() * 0.3;
        self.world.units.retain(|_| self.random.f64() > losses);
        self.world.step(self.random.f64() * 15.0);
        self.world.step(0.0);
    }

    /// Asks for a horde for a random squad. Gives its lane, the size wanted and the size that came.
    fn call_horde(&mut self) -> (usize, usize, usize) {
        let target = self.world.players[self.random.usize(..self.world.players.len())].position;
        let (lane, count) = (lane_of(target), self.random.usize(1..10) * 2);
        let order = Order {
            target,
            count: Some(count as f64),
            ..Order::default()
        };
        let size = self.world.spawn(order).unwrap_or(0);
        (lane, count * (self.squads[lane] + 1) / 2, size)
    }

    fn count_units(&self, test: impl Fn(Position) -> bool) -> usize {
        let units = self.world.units.iter();
        units.filter(|unit| test(unit.position)).count()
    }

    fn is_near(&self, place: Position) -> bool {
        distance_to_players(&self.world, place) <= Metres(600.0)
    }
}

#[test]
fn only_stragglers_give_way_and_no_horde_is_cut_while_one_could() {
    let (mut cuts, mut evictions) = (0, 0);
    for seed in 0..NIGHTS {
        let mut night = Night::new(seed, false);
        for _ in 0..EVENTS {
            night.pass_time();
            let near = night.count_units(|place| night.is_near(place));
            let (_, wanted, size) = night.call_horde();
            let (alive, gone) = (night.world.units.len(), &night.world.gave_way);
            assert!(alive <= night.cap, "seed {seed}");
            assert_eq!(size, wanted.min(night.cap - near), "seed {seed}");
            assert!(
                !gone.iter().any(|unit| night.is_near(unit.position)),
                "seed {seed}"
            );
            assert!(
                gone.is_empty() || alive == night.cap,
                "seed {seed}: more than needed"
            );
            cuts += usize::from(size < wanted);
            evictions += gone.len();
        }
    }
    assert!(cuts > 20 && evictions > 100, "{cuts}, {evictions}");
}

#[test]
fn every_audience_can_fill_its_share_and_none_can_pass_it() {
    for seed in 0..NIGHTS {
        let mut night = Night::new(seed, true);
        let weights: usize = night.squads.iter().map(|players| players + 1).sum();
        for _ in 0..EVENTS {
            night.pass_time();
            let near_by_lane: Vec<_> = (0..night.squads.len())
                .map(|lane| night.count_units(|at| lane_of(at) == lane && night.is_near(at)))
                .collect();
            let (lane, wanted, size) = night.call_horde();
            let share = night.cap * (night.squads[lane] + 1) / weights;
            assert_eq!(size, wanted.min(share - near_by_lane[lane]), "seed {seed}");
            assert!(
                night.count_units(|at| lane_of(at) == lane) <= share,
                "seed {seed}"
            );
            assert!(night.world.units.len() <= night.cap, "seed {seed}");
        }
    }
}
