//! A replay with no change gives exactly the recorded night.

use std::collections::BTreeMap;

use fastrand::Rng;
use ff_horror::{
    journal::replay::KEYS,
    settings::{DirectorSettings, Mood, Section, Shape},
    units::Seconds,
};
use serde_json::{Map, Value as Json, json};

use crate::{Server, assert_replays_exactly, debrief, journal_in};

const NIGHTS: u64 = 25;
const STEPS: usize = 240;

struct Player {
    person: u32,
    east: f64,
    enemies: u32,
    /// `living`, `dead` or `hidden`.
    state: &'static str,
}

/// Plays the shim's part, at random.
struct RandomNight {
    rng: Rng,
    server: Server,
    time: f64,
    players: BTreeMap<u32, Player>,
    last_machine: u32,
    /// The mood that the director's own replies gave each person, and when.
    told: Vec<(f64, u32, Mood)>,
    last_reply: Json,
    views: Vec<Json>,
}

/// Numbers have all their digits, so that a journal that rounds any is found out.
fn random_settings(rng: &mut Rng) -> Json {
    let mut layer = Map::new();
    for setting in DirectorSettings::describe() {
        let value = match setting.shape {
            _ if !KEYS.contains(&setting.key) => continue,
            Shape::Choice(words) => json!(rng.choice(words)),
            Shape::Number(number) if rng.u8(..4) == 0 && !number.is_whole => {
                json!(
                    ((number.default.min(60.0) + 3.0) * (0.1 + rng.f64()))
                        .clamp(number.min, number.max)
                )
            }
            _ => continue,
        };
        layer.insert(setting.key.into(), value);
    }
    // A bad value and an unknown key are passed over.
    json!([layer, [["COMBATENTER", "high"], ["nonsense", 1]]])
}

impl RandomNight {
    fn change_players(&mut self) {
        let rng = &mut self.rng;
        if self.players.len() < 2 || rng.u8(..25) == 0 {
            let person = rng.u32(..8);
            self.players.retain(|_, player| player.person != person);
            self.last_machine += 1;
            let player = Player {
                person,
                east: f64::from(person % 3) * 400.0,
                enemies: 0,
                state: "living",
            };
            self.players.insert(self.last_machine, player);
        }
        self.players.retain(|_, _| rng.u8(..) > 1);
        for player in self.players.values_mut() {
            player.east += rng.f64() * 60.0 - 30.0;
            match rng.u8(..100) {
                0 => player.state = "dead",
                1 => player.state = "hidden",
                2..8 => player.state = "living",
                8..11 => player.enemies = rng.u32(..25),
                11..17 => player.enemies = 0,
                _ => {}
            }
        }
    }

    fn random_order(&mut self) -> Json {
        let rng = &mut self.rng;
        let arguments = match rng.u8(..100) {
            0 => json!(["auto"]),
            1 => json!([
                "mood",
                rng.choice(["quiet", "tension", "combat"]),
                rng.f64() * 30.0
            ]),
            2 => json!(["horde", rng.u8(1..20)]),
            3 => json!(["track", "LeadTrack04_F", rng.u8(..30)]),
            4 => json!(["mood", "no such mood"]),
            _ => return Json::Null,
        };
        let target = rng.choice(self.players.keys()).filter(|_| rng.bool());
        json!({ "arguments": arguments, "target": target.map(|machine| [machine]) })
    }

    fn random_step(&mut self, dt: f64) -> Json {
        let mut step = json!({ "dt": dt, "order": self.random_order() });
        let rng = &mut self.rng;
        for state in ["living", "dead", "hidden"] {
            let own = self
                .players
                .iter()
                .filter(|(_, player)| player.state == state);
            step[state] = own.map(|(machine, _)| *machine).collect();
        }
        let place = |(machine, it): (&u32, &Player)| {
            json!([machine, [it.east, 0, 5], format!("g{}", it.person % 2)])
        };
        if rng.u8(..3) > 0 {
            step["places"] = self.players.iter().map(place).collect();
        }
        let mut some = |one_in: u8| -> Vec<u32> {
            self.players
                .keys()
                .copied()
                .filter(|_| rng.u8(..one_in) == 0)
                .collect()
        };
        let with = |players: Vec<u32>, value: Json| {
            players
                .iter()
                .map(|it| json!([it, value]))
                .collect::<Json>()
        };
        (step["down"], step["deaths"], step["hunted"]) =
            (some(150).into(), some(250).into(), some(150).into());
        (step["damaged"], step["wounds"]) =
            (with(some(60), json!(20)), with(some(60), json!(12.5)));
        if !some(8).is_empty() {
            step["unreachable"] = with(some(3), json!("water"));
            step["failures"] = json!([[1, "no room"]]);
        }
        let report = |(machine, it): (&u32, &Player)| {
            let (enemies, shots) = (it.enemies, rng.u32(..=it.enemies));
            let summary = json!([
                enemies,
                enemies,
                f64::from(enemies) * rng.f64(),
                f64::from(shots) / 3.0,
                shots,
                enemies / 4
            ]);
            let (is_own, side) = (
                rng.u8(..20) > 0,
                if rng.u8(..20) > 0 { "WEST" } else { "EAST" },
            );
            rng.bool().then(|| {
                json!([
                    machine,
                    is_own,
                    it.state != "dead",
                    side,
                    rng.f64(),
                    rng.u8(1..5),
                    summary
                ])
            })
        };
        step["reports"] = self.players.iter().filter_map(report).collect();
        step
    }

    fn ask(&mut self, command: &str, body: Json) -> Json {
        let reply = self.server.send(command, json!({ "body": body }));
        assert!(reply["error"].is_null(), "{reply}");
        reply["ok"].clone()
    }

    fn play_step(&mut self, is_first: bool, settings: &mut Json) {
        self.change_players();
        let dt = if self.rng.u8(..50) == 0 {
            9.0
        } else {
            0.9 + self.rng.f64() / 5.0
        };
        self.time += dt;
        let seen = |(machine, it): (&u32, &Player)| {
            json!([
                machine,
                format!("uid{}", it.person),
                [it.east, 0, 0],
                [it.person.to_string(), "Alpha", "WEST"]
            ])
        };
        let players: Json = self.players.iter().map(seen).collect();
        self.server
            .tell(json!({ "time": self.time, "players": players }));

        let mut request = json!({ "body": self.random_step(dt) });
        if self.rng.u8(..80) == 0 {
            *settings = random_settings(&mut self.rng);
            request["settings"] = settings.clone();
        }
        // As after a panic.
        if is_first || self.rng.u8(..150) == 0 {
            let mut mirror = self.last_reply.clone();
            mirror["audiences"] = self.views.iter().map(|view| json!([view, 0])).collect();
            request["open"] = json!({ "seed": self.rng.u32(..), "mirror": mirror });
            request["settings"] = settings.clone();
        }
        let reply = self.server.send("director.step", request);
        assert!(reply["error"].is_null(), "{reply}");
        self.last_reply = reply["ok"].clone();
        if self.last_reply["needsLengths"] == true {
            let mut classes = self.ask("director.measure", json!([]));
            while classes != json!([]) {
                let measure = |class: &Json| json!([class, 35.0 + self.rng.f64() * 40.0]);
                let lengths = classes.as_array().unwrap().iter().map(measure).collect();
                classes = self.ask("director.measure", lengths);
            }
            self.last_reply = self.ask("director.step", self.only_players());
        }
        self.note_moods();
    }

    fn only_players(&self) -> Json {
        json!({ "living": self.players.keys().collect::<Vec<_>>() })
    }

    fn note_moods(&mut self) {
        self.views.clear();
        let mut revision = json!(0);
        while revision != self.last_reply["revision"] {
            let page = self.ask("director.audiences", revision);
            self.views
                .extend(page["audiences"].as_array().unwrap().iter().cloned());
            revision = page["revision"].clone();
        }
        for view in &self.views {
            let mood = serde_json::from_value(view["music"]["mode"].clone()).unwrap();
            let members: Vec<u32> = serde_json::from_value(view["members"].clone()).unwrap();
            self.told.extend(
                members
                    .iter()
                    .map(|machine| (self.time, self.players[machine].person, mood)),
            );
        }
    }
}

fn play(seed: u64) -> (Vec<u8>, Vec<(f64, u32, Mood)>) {
    let folder = tempfile::tempdir().unwrap();
    let mut night = RandomNight {
        rng: Rng::with_seed(seed),
        server: Server::new(folder.path()),
        time: 0.0,
        players: BTreeMap::new(),
        last_machine: 2,
        told: Vec::new(),
        last_reply: json!({}),
        views: Vec::new(),
    };
    night.server.tell(json!({ "start": ["random", "VR"] }));
    let mut settings = random_settings(&mut night.rng);
    for step in 0..STEPS {
        night.play_step(step == 0, &mut settings);
    }
    night
        .server
        .tell(json!({ "time": night.time + 1.0, "end": "ended", "wait": true }));
    (journal_in(folder.path()), night.told)
}

#[test]
fn a_replay_with_no_change_gives_the_moods_that_the_players_were_told() {
    let mut counts = [0; 3];
    for seed in 0..NIGHTS {
        let (journal, told) = play(seed);
        let debrief = assert_replays_exactly(&journal, &format!("seed {seed}"));
        let replayed = &debrief.replayed.as_ref().unwrap().direction;
        let players = debrief.night.players.iter().zip(&replayed.of_players);
        let heard: BTreeMap<_, _> = players
            .map(|(player, its)| (player.name.clone(), replayed.heard(its)))
            .collect();
        for (time, person, mood) in told {
            let found = heard[&person.to_string()].at(Seconds(time + 0.2));
            assert_eq!(
                found.map(|heard| heard.mood),
                Some(mood),
                "seed {seed}, person {person} at {time} s"
            );
            counts[mood as usize] += 1;
        }
    }
    assert!(
        counts.iter().all(|count| *count > 1000),
        "every mood is tried: {counts:?}"
    );
}

#[test]
fn a_changed_setting_holds_all_night_whatever_the_mission_set() {
    let (journal, _) = play(1);
    let combat = |enter: u32| {
        let changes = json!({ "combatEnter": enter, "combatExit": enter });
        let summary = debrief(&journal, changes).replay_summary().unwrap();
        let seconds = summary
            .players
            .iter()
            .map(|player| player.listening.mood_seconds.combat.0);
        seconds.sum::<f64>()
    };
    assert!(combat(5) > combat(50) && combat(50) > combat(100));
}

#[test]
fn every_key_that_a_replay_takes_is_a_setting() {
    let settings = DirectorSettings::describe();
    for key in KEYS {
        assert!(settings.iter().any(|setting| setting.key == *key), "{key}");
    }
}
