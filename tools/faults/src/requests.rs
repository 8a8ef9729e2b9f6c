//! Generated requests against the boundary: real ones from played nights, changed at random.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use ff_horror::settings::{self, Shape};
use ff_rehearse::Library;
use ff_stage::{Extension, REPLY_BUFFER};
use serde_json::{Map, Value as Json, json};

use crate::{Campaign, Plan, faulty::Transcript};

/// Requests to one fresh library. A seed replays one batch.
pub const BATCH: u64 = 1000;

/// Makes requests from those that it has recorded.
pub struct Generator {
    samples: Vec<(String, Vec<Json>)>,
    /// Places in replies where an honest request got null. A NaN is written as null too.
    may_be_null: HashSet<String>,
}

impl Default for Generator {
    fn default() -> Self {
        let (campaign, transcript) = (Campaign::default(), Transcript::default());
        for plan in Plan::tours() {
            campaign.play_recording(&plan, &transcript, |_| {});
        }
        let mut samples: BTreeMap<String, Vec<Json>> = BTreeMap::new();
        for (command, quoted) in transcript.take() {
            let text = quoted[1..quoted.len() - 1].replace("\"\"", "\"");
            let mut request: Json = serde_json::from_str(&text).expect("the shim writes JSON");
            request
                .as_object_mut()
                .map(|fields| fields.remove("client"));
            samples.entry(command).or_default().push(request);
        }
        let library = &mut *fresh_library();
        // A whole reply may be null: that is how a command says no.
        let mut may_be_null: HashSet<_> = samples.keys().map(|name| format!("{name}/ok")).collect();
        for (command, requests) in &samples {
            for request in requests {
                let mut request = request.clone();
                if request.get("open").is_none() {
                    request["open"] = json!({ "seed": 1 });
                }
                let (reply, _) = send(library, command, &request.to_string());
                may_be_null.extend(nulls(
                    command,
                    &serde_json::from_str(&reply).unwrap_or_default(),
                ));
            }
        }
        Self {
            samples: samples.into_iter().collect(),
            may_be_null,
        }
    }
}

impl Generator {
    /// Those that it has samples of, in order.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.samples.iter().map(|(command, _)| command.as_str())
    }

    /// How many requests of the batch were carried out, or what went wrong with the first bad one.
    pub fn try_batch(&self, seed: u64) -> Result<u64, String> {
        let (rng, library) = (&mut Rng::with_seed(seed), &mut *fresh_library());
        let mut accepted = 0;
        for _ in 0..BATCH {
            let (command, requests) = &self.samples[rng.usize(..self.samples.len())];
            let text = generate(rng, command, requests);
            let (reply, code) = send(library, command, &text);
            self.judge(command, &reply, code)
                .map_err(|fault| format!("{fault}\n  {command} {text:.3000}\n  {reply:.600}"))?;
            accepted += u64::from(code == 0);
        }
        Ok(accepted)
    }

    fn judge(&self, command: &str, reply: &str, code: i32) -> Result<(), String> {
        let parsed: Json = serde_json::from_str(reply)
            .map_err(|_| format!("no JSON came back, with code {code}"))?;
        if !matches!(code, 0 | 9) || reply.len() >= REPLY_BUFFER || reply.contains("the reply has")
        {
            return Err("the reply is not bounded".into());
        }
        if parsed["reason"] == "panic" {
            return Err("a panic".into());
        }
        match nulls(command, &parsed)
            .into_iter()
            .find(|place| !self.may_be_null.contains(place))
        {
            Some(place) => Err(format!("{place} is null, perhaps for a NaN")),
            None => Ok(()),
        }
    }
}

fn fresh_library() -> Box<dyn Extension> {
    Library::Linked
        .load()
        .expect("the linked library needs no file")
}

fn send(library: &mut dyn Extension, command: &str, text: &str) -> (String, i32) {
    library.call(command, &[format!("\"{}\"", text.replace('"', "\"\""))])
}

fn nulls(place: &str, value: &Json) -> Vec<String> {
    match value {
        Json::Null => vec![place.into()],
        Json::Array(items) => items.iter().flat_map(|item| nulls(place, item)).collect(),
        Json::Object(fields) => fields
            .iter()
            .flat_map(|(key, item)| nulls(&format!("{place}/{key}"), item))
            .collect(),
        _ => Vec::new(),
    }
}

fn generate(rng: &mut Rng, command: &str, samples: &[Json]) -> String {
    let mut request = samples[rng.usize(..samples.len())].clone();
    if rng.u8(..8) == 0 && request.get("open").is_none() {
        request["open"] = json!({ "seed": rng.u32(..) });
    }
    if rng.u8(..8) == 0 {
        request["settings"] = json!([extreme_settings(rng, command)]);
    }
    for _ in 0..rng.u8(..4) {
        mutate(rng, &mut request);
    }
    let mut text = request.to_string();
    if rng.u8(..50) == 0 {
        text.truncate(text.floor_char_boundary(rng.usize(..=text.len())));
    }
    text
}

/// Numbers at the ends of their ranges, where a division or a loop goes wrong first.
fn extreme_settings(rng: &mut Rng, command: &str) -> Map<String, Json> {
    let sections = settings::sections().into_iter();
    let own = sections.filter(|(heading, _)| {
        command
            .replace("horde", "director")
            .starts_with(heading.name)
    });
    let choose = |setting: settings::Setting| {
        let value = match setting.shape {
            _ if rng.bool() => return None,
            Shape::Number(range) | Shape::OptionalNumber(range) => {
                json!(if rng.bool() { range.min } else { range.max })
            }
            Shape::Flag(_) => json!(rng.bool()),
            Shape::Callback => json!({ "$type": "CODE" }),
            Shape::Choice(words) => json!(words[rng.usize(..words.len())]),
            _ if rng.u8(..4) == 0 => odd_value(rng),
            _ => return None,
        };
        Some((setting.key.to_owned(), value))
    };
    own.flat_map(|(_, settings)| settings)
        .filter_map(choose)
        .collect()
}

fn mutate(rng: &mut Rng, value: &mut Json) {
    let goes_deeper = rng.u8(..12) != 0;
    match value {
        Json::Object(fields) if goes_deeper && !fields.is_empty() => {
            let index = rng.usize(..fields.len());
            fields
                .values_mut()
                .nth(index)
                .into_iter()
                .for_each(|item| mutate(rng, item));
        }
        Json::Array(items) if !items.is_empty() => {
            let index = rng.usize(..items.len());
            match rng.u8(..10) {
                0 => drop(items.remove(index)),
                1 if items.len() < 10 && items[index].to_string().len() < 300 => {
                    items.extend(vec![items[index].clone(); rng.usize(..1200)])
                }
                _ => mutate(rng, &mut items[index]),
            }
        }
        Json::Number(_) if goes_deeper => *value = odd_number(rng),
        Json::Bool(flag) if goes_deeper => *flag = !*flag,
        _ => *value = odd_value(rng),
    }
}

fn odd_number(rng: &mut Rng) -> Json {
    let whole = [
        0,
        1,
        -1,
        255,
        10_001,
        16_777_217,
        i64::from(u32::MAX),
        i64::MAX,
    ];
    let real = [1e-38, 5e-324, 0.5, -0.0, 1e9, 3.4e38, -3.4e38, 1e39];
    match rng.u8(..3) {
        0 => json!(whole[rng.usize(..whole.len())]),
        1 => json!(real[rng.usize(..real.len())]),
        _ => json!((rng.f64() - 0.3) * 10_f64.powi(rng.i32(-2..6))),
    }
}

fn odd_value(rng: &mut Rng) -> Json {
    match rng.u8(..8) {
        0 => Json::Null,
        1 => json!(""),
        2 => json!("\"Я\u{1}<t>%1[".repeat(rng.usize(..1500))),
        3 => json!([]),
        4 => json!({}),
        5 => (0..rng.u8(..)).fold(Json::Null, |inner, _| Json::Array(vec![inner])),
        6 => json!({ "$type": "OBJECT", "$slot": rng.u32(..5) }),
        _ => odd_number(rng),
    }
}
