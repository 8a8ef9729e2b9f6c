//! The requests of a busy server, without the stage, which is too slow for hours of 100 players.
//!
//! Players roam among 500 zombies and 100 zones. Every 10 minutes each dies and is shielded, and
//! every hour each leaves and comes back as another machine.

use anyhow::Result;
use fastrand::Rng;
use serde_json::json;

use crate::abi::{Abi, Call};

pub const BEAT_SECONDS: usize = 2;
const ZOMBIES: usize = 500;
const ZONES: usize = 100;
/// The side of the square that all of it is in. A scan finds some 30 zombies there.
const FIELD: f64 = 800.0;
const SCAN_RADIUS: f64 = 120.0;
const BEATS_A_LIFE: usize = 300;
const BEATS_DEAD: usize = 15;
const BEATS_A_VISIT: usize = 1800;

type Place = [f64; 2];

struct Player {
    machine: usize,
    place: Place,
    /// Beats, from a start that differs by player.
    age: usize,
}

pub struct Server {
    rng: Rng,
    players: Vec<Player>,
    zombies: Vec<Place>,
    zones: String,
    last_machine: usize,
    beats: usize,
    has_ledger: bool,
    calls: Vec<Call>,
}

fn wander(place: &mut Place, rng: &mut Rng) {
    *place = place.map(|metres| (metres + rng.f64() * 20.0 - 10.0).rem_euclid(FIELD));
}

impl Server {
    pub fn new(players: usize) -> Self {
        let mut rng = Rng::with_seed(1);
        let zone = |index: usize| {
            // A few are where the players are, and the rest spread over 20 km.
            let span = if index < 5 { FIELD as u32 } else { 20_000 };
            json!(["zone", index.to_string(), {"position": [rng.u32(..span), rng.u32(..span), 0], "radius": rng.u32(50..=200)}])
        };
        let zones = json!([(0..ZONES).map(zone).collect::<Vec<_>>(), ZONES]).to_string();
        let mut place = || [rng.f64() * FIELD, rng.f64() * FIELD];
        let zombies = (0..ZOMBIES).map(|_| place()).collect();
        let player = |index| Player {
            machine: 0,
            place: place(),
            age: index * BEATS_A_VISIT / players + index,
        };
        Self {
            players: (0..players).map(player).collect(),
            rng,
            zombies,
            zones,
            last_machine: 2,
            beats: 0,
            has_ledger: false,
            calls: Vec::new(),
        }
    }

    /// The calls of the next two seconds.
    pub fn beat(&mut self) -> Vec<Call> {
        for zombie in &mut self.zombies {
            wander(zombie, &mut self.rng);
        }
        let (mut living, mut reports) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut players = std::mem::take(&mut self.players);
        for (index, player) in players.iter_mut().enumerate() {
            player.age += 1;
            if self.beats == 0 || player.age.is_multiple_of(BEATS_A_VISIT) {
                self.join(player);
            }
            match (player.age % BEATS_A_LIFE).checked_sub(BEATS_A_LIFE - BEATS_DEAD) {
                Some(beats_dead) => self.haunt(player, beats_dead),
                None => {
                    reports[index % 2].push(self.live(player));
                    living.push(player.machine);
                }
            }
        }
        self.players = players;
        for reports in reports {
            let body = format!(
                r#""body":{{"dt":1,"living":{living:?},"reports":[{}]}}"#,
                reports.join(",")
            );
            self.own("director.step", &body);
        }
        self.beats += 1;
        std::mem::take(&mut self.calls)
    }

    fn own(&mut self, command: &str, fields: &str) {
        self.calls
            .push(Call::json(command, &format!("{{{fields}}}")));
    }

    fn relay(&mut self, player: &Player, command: &str, fields: &str) {
        self.own(command, &format!(r#""client":{},{fields}"#, player.machine));
    }

    fn join(&mut self, player: &mut Player) {
        self.own("drop", &format!(r#""body":{}"#, player.machine));
        self.last_machine += 1;
        player.machine = self.last_machine;
        self.relay(
            player,
            "cbrn.changeAreas",
            &format!(r#"{},"body":{}"#, opening("0"), self.zones),
        );
        let scan = r#"{"contacts":[],"profiles":[],"sightings":[],"recentShots":0,"newShots":0}"#;
        self.relay(
            player,
            "director.sense",
            &format!(r#"{},"body":{scan}"#, opening("null")),
        );
        self.equip(player);
    }

    fn equip(&mut self, player: &Player) {
        let unit = r#"{"goggles":"G_AirPurifyingRespirator_01_F","assigned":["ItemMap","ChemicalDetector_01_watch_F"]}"#;
        self.relay(
            player,
            "cbrn.tick",
            &format!(r#""body":[0,[0,0,0],null,{unit}]"#),
        );
    }

    /// Four ticks and a scan. Returns the report.
    fn live(&mut self, player: &mut Player) -> String {
        if player.age.is_multiple_of(BEATS_A_LIFE) {
            self.equip(player);
        }
        wander(&mut player.place, &mut self.rng);
        let [x, y] = player.place;
        for tick in 0..4 {
            self.relay(
                player,
                "cbrn.tick",
                &format!(r#""body":[0.5,[{:.2},{y:.2},11.6]]"#, x + f64::from(tick)),
            );
        }
        let distances = self
            .zombies
            .iter()
            .map(|[east, north]| ((east - x).powi(2) + (north - y).powi(2)).sqrt());
        let contact = |distance: f64| format!("[{},{}]", (distance * 10.0) as u32, distance < 40.0);
        let contacts: Vec<_> = distances
            .filter(|distance| *distance <= SCAN_RADIUS)
            .map(contact)
            .collect();
        let (count, shots) = (contacts.len(), self.rng.u32(..6));
        let (contacts, profiles) = (contacts.join(","), vec!["[1,10]"; count].join(","));
        let scan = format!(
            r#""body":{{"contacts":[{contacts}],"profiles":[{profiles}],"sightings":[],"recentShots":{shots},"newShots":{shots}}}"#
        );
        self.relay(player, "director.sense", &scan);
        // The fighting comes and goes for everyone together, so that the mood changes.
        let aware = count * (self.beats / 60 % 3) / 4;
        format!(
            r#"[{},true,true,"WEST",0.05,1,[{count},{aware},{},0.5,{shots}]]"#,
            player.machine,
            aware as f64 * 0.4
        )
    }

    /// Eight steps of a soul. The first beat opens its session, and shields the body.
    fn haunt(&mut self, player: &Player, beats_dead: usize) {
        let step = r#""body":{"dt":0.25,"body":{"position":[400,400,10]},"isShielded":true,"keys":{"presses":1,"events":2}}"#;
        if beats_dead == 0 || self.beats == 0 {
            self.relay(
                player,
                "soul.step",
                &format!("{},{step}", opening(r#"{"position":[400,400,10]}"#)),
            );
            let body = format!("{}:{}", player.machine, player.age);
            let request = json!({
                "body": body, "helper": "3:1", "isFromHelper": true, "isHelperAlive": true,
                "distance": 2, "hasSoul": true, "isShielded": false, "sinceOrder": 100
            });
            let head = if std::mem::replace(&mut self.has_ledger, true) {
                String::new()
            } else {
                opening("[]") + ","
            };
            self.own("soul.shieldRequest", &format!(r#"{head}"body":{request}"#));
            let confirmation =
                json!({"body": body, "payer": body, "answer": "spent", "isWanted": true});
            self.own("soul.shieldConfirm", &format!(r#""body":{confirmation}"#));
        }
        for _ in 0..8 {
            self.relay(player, "soul.step", step);
        }
    }
}

/// Opens the director's session, and tells it the lengths of its tracks so that it chooses music.
pub fn start_director(abi: &mut Abi) -> Result<()> {
    let open = format!(r#"{{{},"body":{{}}}}"#, opening("null"));
    abi.run(&[Call::json("director.step", &open)])?;
    let mut lengths = Vec::new();
    loop {
        let request = json!({ "body": lengths }).to_string();
        abi.run(&[Call::json("director.measure", &request)])?;
        let mut reply: serde_json::Value = serde_json::from_str(abi.reply())?;
        let classes: Vec<String> = serde_json::from_value(reply["ok"].take())?;
        if classes.is_empty() {
            return Ok(());
        }
        lengths = classes.into_iter().map(|class| (class, 150)).collect();
    }
}

fn opening(mirror: &str) -> String {
    format!(r#""open":{{"seed":1,"mirror":{mirror}}}"#)
}
