//! What the settings come to in play. Every figure is from the extension's own rules.

use std::fmt;

use ff_horror::{
    cbrn::{AgentId, Outfit, seconds_to_first_damage},
    director::{Catalog, seconds_to_reach, walkers_to_reach},
    settings::{DirectorSettings, LivesScope, Mood, WipeScope, describe},
    soul::time_to_wake,
};
use ff_stage::Inspector;
use serde::Serialize;
use serde_json::Value as Json;

use super::{Gas, Setup, ValueInForce, layers::DEFAULT_LAYER, sanctuaries};
use crate::text::{counted, printable};

const MOST_ZONES: usize = 40;

#[derive(Default, Serialize)]
pub struct Topic {
    pub title: &'static str,
    pub tables: Vec<Table>,
    pub lines: Vec<String>,
}

#[derive(Serialize)]
pub struct Table {
    pub caption: &'static str,
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

pub fn explain(game: &mut Inspector, setup: &mut Setup) -> Vec<Topic> {
    let topics = [
        ("CBRN", setup.gas.as_mut().map(|gas| of_gas(game, gas))),
        ("Soul respawn", setup.has_souls.then(|| of_souls(setup))),
        (
            "Atmosphere director",
            setup
                .catalog
                .as_ref()
                .map(|catalog| of_director(&setup.director.settings, catalog)),
        ),
    ];
    let unused = || Topic {
        lines: vec!["The mission does not use it.".into()],
        ..Topic::default()
    };
    topics
        .map(|(title, topic)| Topic {
            title,
            ..topic.unwrap_or_else(unused)
        })
        .into_iter()
        .chain(sanctuaries::explain(game))
        .chain(of_layers(&setup.values()))
        .collect()
}

fn of_layers(values: &[ValueInForce]) -> Option<Topic> {
    let row = |it: &ValueInForce| {
        let layer = match it.layer {
            "cba" => "CBA setting",
            "mission" => "mission variable",
            "live" => "script or Zeus",
            "override" => "--set",
            other => other,
        };
        let value = match &it.value {
            Json::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            Json::Array(items) if items.iter().any(|item| !item.is_string()) => {
                format!("a list of {}", items.len())
            }
            other => printable(&describe(other), 40),
        };
        vec![format!("{}.{}", it.section, it.key), value, layer.into()]
    };
    let changed = values.iter().filter(|it| it.layer != DEFAULT_LAYER);
    let table = Table {
        caption: "Where each value comes from",
        head: ["setting", "value", "set by"].map(String::from).into(),
        rows: changed.map(row).collect(),
    };
    let line = match table.rows.is_empty() {
        true => "Every setting has its default.",
        false => "Every other setting has its default.",
    };
    (!values.is_empty()).then(|| Topic {
        title: "Settings",
        tables: Some(table)
            .into_iter()
            .filter(|table| !table.rows.is_empty())
            .collect(),
        lines: vec![line.into()],
    })
}

/// At most one decimal.
fn rounded(number: f64) -> f64 {
    (number * 10.0).round() / 10.0
}

fn seconds(time: Option<f64>) -> String {
    time.map_or("never".into(), |time| format!("{} s", rounded(time)))
}

fn of_gas(game: &mut Inspector, gas: &mut Gas) -> Topic {
    let zones = gas.zones.iter().take(MOST_ZONES);
    let mut places: Vec<_> = zones
        .map(|zone| (printable(&zone.name, 30), zone.breathing_point()))
        .collect();
    places.extend(
        gas.start
            .filter(|_| gas.is_ambient())
            .map(|start| ("first player".into(), start)),
    );
    let mut dangers: Vec<_> = places
        .into_iter()
        .map(|(name, at)| (name, gas.strongest(game, at)))
        .collect();
    let settings = &gas.settings;
    let mut lines = Vec::new();
    if gas.zones.is_empty() {
        dangers.push(("full danger".into(), (AgentId::TOXIC, settings.max_danger)));
        lines.push("There is no zone.".into());
    } else if gas.zones.len() > MOST_ZONES {
        lines.push(format!(
            "{} more zones are not listed.",
            gas.zones.len() - MOST_ZONES
        ));
    }
    lines.push(format!(
        "A filter lasts {} min in danger. An air pack lasts {} min while it is connected.",
        rounded(settings.filter_minutes.0),
        rounded(settings.air_minutes.0)
    ));
    let row = |(mut name, gas @ (agent, danger)): (String, (AgentId, f64))| {
        if agent != AgentId::TOXIC {
            name += &format!(" ({})", printable(&agent.get(settings).name, 20));
        }
        let times = Outfit::ALL.map(|outfit| {
            seconds(seconds_to_first_damage(settings, gas, outfit).map(|time| time.0))
        });
        [name, ((danger * 100.0).round() / 100.0).to_string()]
            .into_iter()
            .chain(times)
            .collect()
    };
    let table = Table {
        caption: "Time to the first damage at each zone's centre, with full supplies",
        head: ["place", "danger"]
            .into_iter()
            .chain(Outfit::ALL.map(|outfit| outfit.name))
            .map(String::from)
            .collect(),
        rows: dangers.into_iter().map(row).collect(),
    };
    Topic {
        tables: vec![table],
        lines,
        ..Topic::default()
    }
}

fn of_souls(setup: &Setup) -> Topic {
    let settings = &setup.soul.settings;
    let ways = [
        ("pressing as fast as counts", settings.max_press_rate),
        (
            "holding, or automatic",
            settings.assisted_press_rate.min(settings.max_press_rate),
        ),
    ];
    let row = |(way, rate): (&str, f64)| {
        let time = time_to_wake(settings, rate).map_or("no decay: see wakeDecay".into(), |time| {
            seconds(Some(time.0))
        });
        vec![way.into(), rate.to_string(), time]
    };
    let table = Table {
        caption: "Time to wake once the body is shielded",
        head: ["way", "presses a second", "time"].map(String::from).into(),
        rows: ways.map(row).into(),
    };
    let helpers = match settings.wipe_scope {
        WipeScope::Side => "on its side".to_owned(),
        WipeScope::Group => "in its group".to_owned(),
        WipeScope::Nearby => format!("on its side within {} m", settings.help_radius),
    };
    let sharers = match settings.lives_scope {
        LivesScope::Player => "player",
        LivesScope::Group => "group",
        LivesScope::Side => "side",
    };
    let lives = settings
        .lives
        .map_or("Lives have no limit.".into(), |lives| {
            format!(
                "Each {sharers} can come back {}.",
                counted(lives as usize, "time")
            )
        });
    let mut unshielded = format!(
        "With no shield, a body counts as shielded after {} s with nobody able to help {helpers}",
        settings.wipe_timeout
    );
    if settings.unshielded_timeout.0 > 0.0 {
        unshielded += &format!(", or {} s after death", settings.unshielded_timeout);
    }
    let altars = counted(setup.altars.len(), "altar");
    let destinations = match (
        settings.find_destinations,
        settings.destination_classes.is_empty(),
    ) {
        (true, _) => "what findDestinations returns".into(),
        (_, true) if setup.altars.is_empty() => "the map's churches, chapels and crosses".into(),
        (_, true) => altars,
        (_, false) => format!(
            "{altars}, {}, and any of the map's own that match",
            counted(setup.destinations.len(), "placed object")
        ),
    };
    Topic {
        tables: vec![table],
        lines: vec![
            unshielded + ".",
            lives,
            format!("Destinations: {destinations}."),
        ],
        ..Topic::default()
    }
}

fn of_director(settings: &DirectorSettings, catalog: &Catalog) -> Topic {
    let distances: Vec<_> = [5.0, 20.0, 50.0, 100.0]
        .map(ff_horror::units::Metres)
        .into_iter()
        .filter(|distance| *distance < settings.scan_radius)
        .collect();
    let walkers = |mood: Mood| {
        let cell = |distance: &_| match walkers_to_reach(mood, *distance, settings) {
            Some(count) => format!(
                "{count} in {}",
                seconds(seconds_to_reach(mood, count, *distance, settings).map(|time| time.0))
            ),
            None => "never".into(),
        };
        [mood.name().into()]
            .into_iter()
            .chain(distances.iter().map(cell))
            .collect()
    };
    let table = Table {
        caption: "Aware walkers that bring one player, who holds fire, to each mood",
        head: ["mood".into()]
            .into_iter()
            .chain(distances.iter().map(|distance| format!("at {distance} m")))
            .collect(),
        rows: [Mood::Tension, Mood::Combat].map(walkers).into(),
    };
    let pools = Mood::ALL.map(|mood| {
        let minutes = catalog
            .pool(mood)
            .fold(0.0, |sum, track| sum + track.duration.0)
            / 60.0;
        format!(
            "{} {} ({} min)",
            mood.name(),
            counted(catalog.pool(mood).count(), "track"),
            rounded(minutes)
        )
    });
    Topic {
        tables: vec![table],
        lines: vec![format!("Music: {}.", pools.join(", "))],
        ..Topic::default()
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.title)?;
        self.tables
            .iter()
            .try_for_each(|table| write!(out, "{table}"))?;
        self.lines
            .iter()
            .try_for_each(|line| writeln!(out, "  {line}"))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "  {}:", self.caption)?;
        let rows = || std::iter::once(&self.head).chain(&self.rows);
        let width = |column: usize| {
            rows()
                .map(|row| row[column].chars().count())
                .max()
                .unwrap_or(0)
        };
        for row in rows() {
            write!(out, "    {:<1$}", row[0], width(0))?;
            for (column, cell) in row.iter().enumerate().skip(1) {
                write!(out, "  {cell:>0$}", width(column))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
