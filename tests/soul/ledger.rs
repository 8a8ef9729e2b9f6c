//! The ledger alone, fed as the shim feeds it.

use ff_horror::{
    System, Warnings,
    settings::SoulSettings,
    soul::{
        Ledger,
        ledger::{Entry, Records, Update},
    },
};
use serde_json::{Value as Json, json};

/// Opens the ledger afresh for every event, so each test also shows that the shim's copy is whole.
#[derive(Default)]
pub struct Server {
    pub settings: SoulSettings,
    copy: Json,
    pub history: Vec<Entry>,
}

pub fn player(uid: &str) -> Json {
    json!({"uid": uid, "name": uid.to_uppercase(), "position": [1, 2, 3]})
}

pub fn pool() -> Json {
    json!({"id": "group:2:1", "callsign": "WEST Alpha"})
}

impl Server {
    pub fn records(&self) -> Records {
        serde_json::from_value(self.copy.clone()).unwrap_or_default()
    }

    /// Returns the actions.
    pub fn book(&mut self, event: Json) -> Vec<Json> {
        let mut ledger = Ledger::open(self.settings.clone(), 0, self.records());
        let event = serde_json::from_value(event).unwrap();
        let update: Update = ledger.book(event, &mut Warnings::default()).unwrap();
        for (table, rows) in json!(update.changed).as_object().unwrap() {
            for (key, row) in rows.as_object().unwrap() {
                self.copy[table][key] = row.clone();
            }
        }
        assert!(json!(update).to_string().len() < 8000, "the reply must fit");
        self.history.extend(update.history);
        let mut actions: Vec<_> = update.actions.iter().map(|action| json!(action)).collect();
        if update.has_more {
            actions.extend(self.book(json!({"resumed": {}})));
        }
        actions
    }

    pub fn die(&mut self, uid: &str) -> Vec<Json> {
        self.die_on(uid, 3)
    }

    pub fn die_on(&mut self, uid: &str, machine: u32) -> Vec<Json> {
        self.book(json!({"died": {
            "player": player(uid), "body": uid, "machine": machine, "cause": "gas",
            "side": "WEST", "group": "2:1", "pool": pool(),
        }}))
    }

    pub fn come_back(&mut self, uid: &str) -> Vec<Json> {
        self.book(json!({"returned": {"player": player(uid)}}))
    }

    fn request(&mut self, now: u32, helper: &str, machine: u32) -> Vec<Json> {
        self.book(json!({"shieldRequested": {
            "now": now, "body": "ann", "distance": 2, "emptyShields": 0,
            "helper": {"unit": helper, "name": helper.to_uppercase(), "machine": machine},
            "isFromHelper": true, "isHelperAble": true,
        }}))
    }

    fn confirm(&mut self, payer: &str, machine: u32, answer: &str) -> Vec<Json> {
        self.book(json!({"shieldConfirmed": {
            "now": 0, "body": "ann", "payer": payer, "machine": machine, "answer": answer,
        }}))
    }
}

pub fn field<'a>(actions: &'a [Json], key: &str) -> Vec<&'a str> {
    (actions.iter().filter_map(|action| action[key].as_str())).collect()
}

#[test]
fn the_body_pays_first_and_the_first_payment_counts() {
    let mut server = Server::default();
    server.die("ann");
    assert_eq!(field(&server.request(0, "bob", 4), "payer"), ["ann"]);
    assert_eq!(
        field(&server.confirm("ann", 3, "noShield"), "payer"),
        ["bob"]
    );
    assert_eq!(field(&server.request(9, "cy", 5), "outcome"), ["busy"]);
    assert_eq!(field(&server.request(10, "cy", 5), "payer"), ["ann"]);
    server.confirm("ann", 3, "noShield");

    let paid = server.confirm("bob", 4, "spent");
    assert_eq!(field(&paid, "outcome"), ["shielded"; 2]);
    assert_eq!(field(&server.confirm("cy", 5, "spent"), "kind"), ["refund"]);
    server.come_back("ann");
    assert!(server.confirm("bob", 4, "spent").is_empty());
}

#[test]
fn only_the_machine_that_was_ordered_can_pay() {
    let mut server = Server::default();
    server.die("ann");
    server.request(0, "bob", 4);
    assert_eq!(
        field(&server.confirm("ann", 4, "spent"), "kind"),
        ["refund"]
    );
    assert!(server.records().souls().all(|(_, soul)| !soul.is_shielded));
}

#[test]
fn the_history_has_each_death_shield_and_return_once() {
    let mut server = Server::default();
    server.die("ann");
    server.request(0, "bob", 4);
    for _ in 0..2 {
        server.confirm("ann", 3, "spent");
        server.book(
            json!({"progressed": {"player": player("ann"), "phase": "rise", "isShielded": true, "isWiped": false}}),
        );
    }
    server.come_back("ann");
    server.come_back("ann");
    let player = || serde_json::from_value(player("ann")).unwrap();
    let expected = [
        Entry::Death {
            player: player(),
            cause: "gas".into(),
        },
        Entry::Shield {
            player: player(),
            helper: Some("BOB".into()),
        },
        Entry::Return { player: player() },
    ];
    assert_eq!(server.history, expected);
}
