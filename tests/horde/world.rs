//! Stands in for the shim, on open ground, so that the rules can be played with no game.

use ff_horror::{
    System, Warnings,
    director::horde::*,
    geometry::Position,
    ground::Sample,
    settings::{DirectorSettings, Section},
    units::{MachineId, Seconds},
};
use serde_json::Value as Json;

pub fn read(layer: Json) -> (DirectorSettings, Vec<String>) {
    let mut warnings = Warnings::default();
    let settings = DirectorSettings::read(&[layer], &mut warnings);
    (settings, warnings.take_lines())
}

/// A living unit. To kill it, take it out of the world.
#[derive(Clone)]
pub struct Unit {
    pub id: UnitId,
    pub horde: HordeId,
    pub class: String,
    pub position: Position,
}

pub struct World {
    pub players: Vec<Player>,
    pub audiences: Vec<Vec<MachineId>>,
    pub units: Vec<Unit>,
    pub limits: ChaseLimits,
    pub sanctuaries: Vec<PlacedSanctuary>,
    pub history: Vec<Event>,
    /// The units that gave way to the last horde.
    pub gave_way: Vec<Unit>,
    hordes: Hordes,
    deleted: Vec<UnitId>,
    last_horde: u32,
    last_unit: u32,
}

impl World {
    /// Each squad is an audience, with so many players in a row from a place to the east.
    pub fn new(config: Json, squads: &[(Position, usize)]) -> Self {
        let (mut players, mut audiences) = (Vec::new(), Vec::new());
        for &(place, count) in squads {
            let first = players.len();
            players.extend((0..count).map(|index| Player {
                machine: MachineId((3 + first + index) as u32),
                position: Position::new(place.x + index as f64, place.y, 0.0),
                life: LifeState::Healthy,
                is_hidden: false,
                is_on_player_side: true,
            }));
            audiences.push(players[first..].iter().map(|it| it.machine).collect());
        }
        Self {
            players,
            audiences,
            units: Vec::new(),
            limits: ChaseLimits::default(),
            sanctuaries: Vec::new(),
            history: Vec::new(),
            gave_way: Vec::new(),
            hordes: Hordes::open(read(config).0, 7, Mirror::default()),
            deleted: Vec::new(),
            last_horde: 0,
            last_unit: 0,
        }
    }

    pub fn delete(&mut self, ids: &[UnitId]) -> Vec<Unit> {
        self.deleted.extend(ids);
        let gone = self.units.extract_if(.., |unit| ids.contains(&unit.id));
        gone.collect()
    }

    /// Takes a step, and deletes what it says.
    pub fn step(&mut self, seconds: f64) -> Stepped {
        self.step_with(seconds, None)
    }

    fn step_with(&mut self, seconds: f64, born: Option<Record>) -> Stepped {
        let see = |units: &[Unit]| SeenHorde {
            id: units[0].horde,
            units: units.iter().map(|unit| unit.id).collect(),
            positions: units.iter().map(|unit| unit.position).collect(),
            kinds: Vec::from_iter(units.iter().map(|unit| Kind {
                class: unit.class.clone(),
                is_wbk: true,
            })),
            ..SeenHorde::default()
        };
        let hordes = self.units.chunk_by(|one, other| one.horde == other.horde);
        let observation = Observation {
            dt: Seconds(seconds),
            players: self.players.clone(),
            hordes: hordes.map(see).collect(),
            deleted: std::mem::take(&mut self.deleted),
            born,
            sanctuaries: self.sanctuaries.clone(),
            chase_limits: self.limits,
        };
        let stepped = self.hordes.step(observation, &mut Warnings::default());
        let stepped = stepped.unwrap();
        self.history.extend(stepped.history.clone());
        self.delete(&stepped.deletions.if_unseen);
        self.delete(&stepped.deletions.corpses);
        stepped
    }

    /// Gives the size of the horde, or the refusal.
    pub fn spawn(&mut self, mut order: Order) -> Result<usize, String> {
        self.last_horde += 1;
        self.gave_way.clear();
        (order.id, order.audiences) = (HordeId(self.last_horde), self.audiences.clone());
        order.sanctuaries.clone_from(&self.sanctuaries);
        loop {
            self.step(0.0);
            let plan = self.hordes.plan(order.clone(), &mut Warnings::default());
            match plan.unwrap() {
                Plan::Refused { refusal } => return Err(refusal),
                Plan::MakeRoom { give_way } => {
                    self.gave_way = self.delete(&give_way);
                    order.tried.push(give_way);
                }
                Plan::Accepted { record, .. } => {
                    let before = self.units.len();
                    self.search(record.id);
                    let size = self.units.len() - before;
                    self.step_with(0.0, Some(record));
                    return Ok(size);
                }
            }
        }
    }

    fn search(&mut self, horde: HordeId) {
        let watcher = |player: &Player| Watcher {
            position: player.position,
            facing: [0.0, 1.0, 0.0],
        };
        let sample = |probe: &SightProbe| SightSample {
            ground: Sample {
                spot: Some(probe.ground.centre),
                normal_z: 1.0,
                world_size: 1e5,
                is_water: false,
            },
            is_seen: !probe.watchers.is_empty(),
        };
        let mut samples = Vec::new();
        loop {
            let players = self.players.iter().map(watcher).collect();
            let findings = Findings { samples, players };
            let placement = self.hordes.place(findings, &mut Warnings::default());
            let placement = placement.unwrap();
            for (class, position) in placement.units {
                self.last_unit += 1;
                let id = UnitId(self.last_unit);
                self.units.push(Unit {
                    id,
                    horde,
                    class,
                    position,
                });
            }
            samples = placement.probes.iter().map(sample).collect();
            if samples.is_empty() {
                return;
            }
        }
    }
}
