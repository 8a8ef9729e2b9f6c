//! Drives the director with the requests that the shim would send, with no stage.

use std::collections::BTreeMap;

use ff_horror::{
    System, Warnings,
    director::{AudienceView, Director, Mirror, Stepped},
    settings::{DirectorSettings, Section},
    units::{MachineId, Seconds},
};
use serde_json::{Value as Json, json};

const TRACK_LENGTH: Seconds = Seconds(100.0);

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub place: [f64; 2],
    pub group: u32,
    pub is_dead: bool,
    /// Aware walkers at 60 m, each of which presses 5.
    pub walkers: u32,
}

pub struct Driver {
    pub director: Director,
    pub players: BTreeMap<u32, Player>,
    pub second: u32,
    settings: DirectorSettings,
    last: Stepped,
}

impl Driver {
    pub fn new(layer: Json, seed: u64) -> Self {
        let mut warnings = Warnings::default();
        let settings = DirectorSettings::read(&[layer], &mut warnings);
        assert_eq!(warnings.take_lines(), [""; 0]);
        Self {
            director: open(&settings, seed, Mirror::default()),
            players: BTreeMap::new(),
            second: 0,
            settings,
            last: Stepped::default(),
        }
    }

    /// Adds players at one place, in one group.
    pub fn squad(&mut self, ids: impl IntoIterator<Item = u32>, place: [f64; 2]) {
        for id in ids {
            let player = Player {
                place,
                ..Player::default()
            };
            self.players.insert(id, player);
        }
    }

    pub fn player(&mut self, id: u32) -> &mut Player {
        self.players.get_mut(&id).unwrap()
    }

    pub fn run(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.step(json!({}));
        }
    }

    /// One second, with `more` fields in the request.
    pub fn step(&mut self, more: Json) -> &Stepped {
        self.second += 1;
        let ids = |is_dead| {
            let players = self
                .players
                .iter()
                .filter(move |(_, it)| it.is_dead == is_dead);
            players.map(|(id, _)| id).collect::<Vec<_>>()
        };
        let places: Vec<_> = (self.players.iter())
            .map(|(id, it)| json!([id, [it.place[0], it.place[1], 0], it.group.to_string()]))
            .collect();
        let report = |id: &u32| {
            let walkers = f64::from(self.players[id].walkers);
            json!([
                id,
                true,
                true,
                "WEST",
                0,
                1,
                [walkers, walkers, walkers / 2.0, 0, 0]
            ])
        };
        let reports: Vec<_> = ids(false).into_iter().map(report).collect();
        let mut step = json!({
            "dt": 1, "living": ids(false), "dead": ids(true), "places": places, "reports": reports,
        });
        (step.as_object_mut().unwrap()).extend(more.as_object().unwrap().clone());
        let step = serde_json::from_value(step).unwrap();
        self.last = self.director.step(step, &mut Warnings::default()).unwrap();
        &self.last
    }

    /// Loses the session, and opens another from what the shim keeps.
    pub fn lose_session(&mut self) {
        let mut mirror = json!(self.last);
        mirror["audiences"] = self.director.views().map(|view| json!([view, 0])).collect();
        let mirror = serde_json::from_value(mirror).unwrap();
        self.director = open(&self.settings, self.second.into(), mirror);
    }

    pub fn audience_of(&self, id: u32) -> AudienceView {
        let mut views = self.director.views();
        views
            .find(|view| view.members.contains(&MachineId(id)))
            .unwrap()
    }

    /// The key and position of the track that a player hears.
    pub fn hears(&self, id: u32) -> Option<(String, Seconds)> {
        let playing = self.audience_of(id).music.timeline.current;
        playing.map(|playing| (playing.key, playing.position))
    }
}

fn open(settings: &DirectorSettings, seed: u64, mirror: Mirror) -> Director {
    let mut director = Director::open(settings.clone(), seed, mirror);
    let mut lengths = Vec::new();
    loop {
        let classes = director.measure(lengths, &mut Warnings::default()).unwrap();
        if classes.is_empty() {
            return director;
        }
        lengths = classes.into_iter().map(|it| (it, TRACK_LENGTH)).collect();
    }
}
