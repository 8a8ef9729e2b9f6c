//! The rows of the page that are each about one player.

use ff_horror::units::Seconds;
use serde::Serialize;

use super::{
    lanes::draw_moods,
    plot::{Band, Mark, Plot, Scale},
    recorder::{Breath, Breathing},
};
use crate::debrief::{Death, Debrief, Night, PlayerIndex, Span, Summary, clock, player_cells};

const WHOLE: Band = (0, 100);
const MIDDLE: Band = (25, 50);
const PHASES: [&str; 7] = [
    "wake", "shielded", "rise", "seek", "arrival", "ready", "gone",
];
const MOST_DEATHS: usize = 1000;

/// A name, a picture, and some words or figures.
#[derive(Serialize)]
pub struct Row {
    player: PlayerIndex,
    squad: usize,
    name: String,
    picture: String,
    cells: Vec<String>,
}

impl Row {
    fn new(night: &Night, player: PlayerIndex, plot: Plot, cells: Vec<String>) -> Self {
        Self {
            player,
            squad: night.players[player].squad,
            name: night.players[player].name.clone(),
            picture: plot.finish(),
            cells,
        }
    }
}

fn by_squad(night: &Night) -> impl Iterator<Item = PlayerIndex> {
    night
        .squads
        .iter()
        .flat_map(|squad| squad.players.iter().copied())
}

/// Each player's night: the moods that they heard, their time dead, and what gas did.
pub fn players(debrief: &Debrief, summary: &Summary) -> Vec<Row> {
    let (night, direction) = (&debrief.night, &debrief.recorded);
    let row = |index: PlayerIndex| {
        let player = &night.players[index];
        let mut plot = Plot::new(Scale::new(night.start, night.end));
        plot.bars("present", WHOLE, player.groups.when(|_| true));
        draw_moods(
            &mut plot,
            WHOLE,
            &direction.heard(&direction.of_players[index]),
        );
        let dead = |death: &Death| Span {
            from: death.time,
            to: death.until,
            value: (),
        };
        plot.bars("dead", MIDDLE, player.deaths.iter().map(dead));
        plot.strokes("wound", WHOLE, player.wounds.iter().map(|(time, _)| *time));
        plot.strokes(
            "low",
            WHOLE,
            player.supply_warnings.iter().map(|(time, _)| *time),
        );
        Row::new(
            night,
            index,
            plot,
            player_cells(&summary.players[index]).into(),
        )
    };
    by_squad(night).map(row).collect()
}

/// One row for each death of a soul, with time counted from that death, and the ticks for them all.
pub fn souls(night: &Night) -> (Vec<Row>, Vec<Mark>) {
    let own = |index: PlayerIndex| {
        night.players[index]
            .deaths
            .iter()
            .map(move |death| (index, death))
    };
    let mut deaths: Vec<_> = (0..night.players.len()).flat_map(own).collect();
    deaths.retain(|(_, death)| death.phases.spans().next().is_some());
    deaths.sort_by(|(_, a), (_, b)| a.time.total_cmp(&b.time));
    deaths.truncate(MOST_DEATHS);
    let longest = deaths
        .iter()
        .map(|(_, death)| death.length())
        .fold(Seconds::ZERO, Seconds::max);
    let row = |(index, death): (PlayerIndex, &Death)| {
        let mut plot = Plot::new(Scale::new(death.time, death.time + longest));
        let shielded = death.shield.as_ref().map_or(death.until, |(time, _)| *time);
        for class in PHASES {
            let (phase, from, to) = match class {
                "wake" => (class, death.time, shielded),
                "shielded" => ("wake", shielded, death.until),
                _ => (class, death.time, death.until),
            };
            plot.bars(
                class,
                WHOLE,
                death
                    .phases
                    .between(from, to)
                    .filter(|span| span.value == phase),
            );
        }
        let shield = match &death.shield {
            Some((_, Some(helper))) => format!("shielded by {helper}"),
            Some((_, None)) => "shielded with no helper".into(),
            None => "never shielded".into(),
        };
        let cause = if death.is_resumed {
            "dead again after a rejoin"
        } else {
            &death.cause
        };
        let words = format!("{}, {cause}; {shield}", clock(death.time));
        Row::new(night, index, plot, vec![words])
    };
    (
        deaths.into_iter().map(row).collect(),
        Scale::new(Seconds::ZERO, longest).ticks(),
    )
}

/// A row for each player in whom a measure was ever above 0. All have the same scale, of `least` or more.
pub fn breathing(
    night: &Night,
    breathing: &Breathing,
    least: f64,
    measure: fn(&Breath) -> f64,
) -> Vec<Row> {
    let highest = |breaths: &[Breath]| breaths.iter().map(measure).fold(0.0, f64::max);
    let top = breathing
        .values()
        .map(|breaths| highest(breaths))
        .fold(least, f64::max);
    let row = |index: PlayerIndex| {
        let breaths = breathing.get(&night.players[index].name)?;
        let most = Some(highest(breaths)).filter(|most| *most > 0.0)?;
        let mut plot = Plot::new(Scale::new(night.start, night.end));
        let spans = breaths.windows(2).map(|pair| Span {
            from: pair[0].time,
            to: pair[1].time,
            value: measure(&pair[0]) / top,
        });
        plot.line("measure", (5, 90), spans);
        Some(Row::new(
            night,
            index,
            plot,
            vec![format!("up to {most:.1}")],
        ))
    };
    by_squad(night).filter_map(row).collect()
}
