//! A system that does whatever a test needs, also what no real one may.

use ff_horror::{Refusal, RunsFor, System, Table, Warnings, boundary::Log, settings::CbrnSettings};
use ff_rehearse::Library;
use ff_stage::Extension;
use serde_json::{Value as Json, json};

pub struct Tally<const FOR_SERVER: bool> {
    total: f64,
    settings: CbrnSettings,
}

impl<const FOR_SERVER: bool> System for Tally<FOR_SERVER> {
    const RUNS_FOR: RunsFor = if FOR_SERVER {
        RunsFor::Server
    } else {
        RunsFor::Player
    };
    type Settings = CbrnSettings;
    type Mirror = f64;

    fn open(settings: CbrnSettings, _: u64, total: f64) -> Self {
        Self { total, settings }
    }

    fn configure(&mut self, settings: CbrnSettings) {
        self.settings = settings;
    }
}

fn add<const S: bool>(tally: &mut Tally<S>, amount: f64, _: &mut Warnings) -> Result<f64, Refusal> {
    tally.total += amount;
    Ok(tally.total)
}

pub fn extension_with(log: Log) -> Box<dyn Extension> {
    type Own = Tally<false>;
    Library::link(
        Table::new(log)
            .command("add", add::<false>)
            .command("serverAdd", add::<true>)
            .command("echo", |_: &mut Own, value: Json, _| Ok(value))
            .command("interval", |own: &mut Own, _: Json, _| {
                Ok(own.settings.tick_interval)
            })
            .command("shelter", |own: &mut Own, _: Json, _| {
                Ok(format!("{:?}", own.settings.vehicle_shelter))
            })
            .command("panic", |_: &mut Own, _: Json, _| -> Result<(), _> {
                panic!("on purpose")
            })
            .command("warn", |_: &mut Own, lines: Vec<String>, warnings| {
                lines
                    .iter()
                    .for_each(|line| warnings.add(ff_horror::WarningKind::Setup, "", line));
                Ok("x".repeat(7990))
            }),
    )
}

pub fn extension() -> Box<dyn Extension> {
    extension_with(Log::default())
}

pub fn send_text(extension: &mut dyn Extension, command: &str, text: &str) -> (String, i32) {
    extension.call(command, &[format!("\"{}\"", text.replace('"', "\"\""))])
}

pub fn send(extension: &mut dyn Extension, command: &str, request: Json) -> Json {
    let (text, code) = send_text(extension, command, &request.to_string());
    let reply: Json = serde_json::from_str(&text).unwrap();
    assert_eq!(code, if reply.get("ok").is_some() { 0 } else { 9 });
    reply
}

pub fn opening(client: Option<u32>, body: Json) -> Json {
    json!({ "client": client, "open": { "seed": 1 }, "body": body })
}
