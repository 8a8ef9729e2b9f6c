//! What happened when: the director, each player's gas, and the souls.

use plotters::{prelude::*, style::text_anchor::HPos};
use serde::Serialize;

use super::{
    Recorder,
    canvas::{self, Area, BOTTOM, Chart, Figure, INK, Key, MARGIN, MUTED, series_colour},
    recorder::{Player, Sample, Span},
};

/// More lines than these cannot be told apart.
pub const MOST_PLAYERS: usize = 16;
const WIDTH: u32 = 1040;
const TIME: &str = "seconds";
const MOODS: [(&str, RGBColor); 3] = [
    ("quiet", RGBColor(226, 238, 246)),
    ("tension", RGBColor(253, 236, 196)),
    ("combat", RGBColor(249, 208, 203)),
];
const PHASES: [(&str, RGBColor); 5] = [
    ("wake", RGBColor(200, 204, 214)),
    ("rise", RGBColor(240, 200, 110)),
    ("seek", RGBColor(140, 196, 234)),
    ("arrival", RGBColor(196, 160, 224)),
    ("ready", RGBColor(120, 200, 160)),
];
const TRACK_SHADES: [RGBColor; 2] = [RGBColor(214, 217, 225), RGBColor(188, 193, 206)];
const THREAT: RGBColor = RGBColor(178, 34, 34);
const CHARGE: RGBColor = RGBColor(40, 70, 140);

/// One row of the list of tracks.
#[derive(Serialize)]
pub struct Played<'a> {
    from: String,
    track: &'a str,
}

pub fn track_list(recording: &Recorder) -> Vec<Played<'_>> {
    let spans = recording.tracks.0.iter();
    spans
        .map(|span| Played {
            from: format!("{:.0} s", span.from),
            track: &span.label,
        })
        .collect()
}

pub fn figures(recording: &Recorder) -> anyhow::Result<Vec<Figure>> {
    let seconds = recording.seconds.max(1.0);
    let players = &recording.players[..recording.players.len().min(MOST_PLAYERS)];
    let mut figures = Vec::new();
    if !recording.readings.is_empty() {
        figures.push(director(recording, seconds)?);
    }
    if let Some((_, threshold)) = recording
        .danger_map
        .as_ref()
        .and_then(|danger_map| danger_map.scales)
    {
        let mut exposure = by_player(
            "Exposure",
            "exposure",
            players,
            seconds,
            Some(threshold),
            |sample| sample.exposure,
        )?;
        exposure.legend.push(Key::new("dashes", MUTED, "one wound"));
        figures.push(exposure);
        figures.push(by_player(
            "Supply in use",
            "minutes left",
            players,
            seconds,
            None,
            |sample| sample.minutes,
        )?);
    }
    if recording.players.len() > MOST_PLAYERS {
        figures
            .iter_mut()
            .skip(usize::from(!recording.readings.is_empty()))
            .for_each(|figure| figure.note = "Only the first 16 players are shown.");
    }
    let dead: Vec<_> = recording
        .players
        .iter()
        .filter(|player| !player.phases.0.is_empty())
        .collect();
    if !dead.is_empty() {
        figures.push(souls(&dead, seconds)?);
    }
    Ok(figures)
}

fn colour_of(span: &Span, colours: &[(&str, RGBColor)]) -> RGBColor {
    colours
        .iter()
        .find(|(name, _)| *name == span.label)
        .map_or(WHITE, |(_, colour)| *colour)
}

fn boxes(colours: &[(&str, RGBColor)]) -> impl Iterator<Item = Key> {
    colours
        .iter()
        .map(|(name, colour)| Key::new("box", *colour, *name))
}

/// A bar with as much of its label as fits.
fn bar(
    chart: &mut Chart,
    span: &Span,
    (low, high): (f64, f64),
    colour: RGBColor,
) -> anyhow::Result<()> {
    chart.draw_series([Rectangle::new(
        [(span.from, low), (span.to, high)],
        colour.filled(),
    )])?;
    let [left, right] = [span.from, span.to].map(|time| chart.backend_coord(&(time, low)).0);
    let label = canvas::fitted(&span.label, f64::from(right - left - 6));
    let middle = ((span.from + span.to) / 2.0, (low + high) / 2.0);
    chart.draw_series(
        label.map(|label| Text::new(label, middle, canvas::text_style(&INK, HPos::Center))),
    )?;
    Ok(())
}

fn director(recording: &Recorder, seconds: f64) -> anyhow::Result<Figure> {
    const TRACK_ROW: (f64, f64) = (105.0, 118.0);
    let mut figure = Figure::draw(
        "Threat, mood and music",
        WIDTH,
        |_| 280,
        |area| {
            let mut chart = canvas::frame(area, 0.0..seconds, 0.0..TRACK_ROW.1)?;
            let bands = recording.moods.0.iter();
            chart.draw_series(bands.map(|span| {
                Rectangle::new(
                    [(span.from, 0.0), (span.to, 100.0)],
                    colour_of(span, &MOODS).filled(),
                )
            }))?;
            canvas::axes(&mut chart, TIME, "threat and charge")?;
            for (span, shade) in recording.tracks.0.iter().zip(TRACK_SHADES.iter().cycle()) {
                bar(&mut chart, span, TRACK_ROW, *shade)?;
            }
            let readings = || recording.readings.iter();
            chart.draw_series([
                canvas::line(
                    readings().map(|reading| (reading.time, reading.charge)),
                    CHARGE,
                ),
                canvas::line(
                    readings().map(|reading| (reading.time, reading.threat)),
                    THREAT,
                ),
            ])?;
            Ok(())
        },
    )?;
    figure.legend = vec![
        Key::new("line", THREAT, "threat"),
        Key::new("line", CHARGE, "gunfire charge"),
    ];
    figure
        .legend
        .extend(boxes(&MOODS).chain([Key::new("box", TRACK_SHADES[1], "track")]));
    Ok(figure)
}

fn by_player(
    title: &str,
    unit: &str,
    players: &[Player],
    seconds: f64,
    limit: Option<f64>,
    value: fn(&Sample) -> f64,
) -> anyhow::Result<Figure> {
    let values = players.iter().flat_map(|player| &player.samples).map(value);
    let top = values.fold(limit.unwrap_or(1.0), f64::max) * 1.08;
    let mut figure = Figure::draw(
        title,
        WIDTH,
        |_| 200,
        |area| {
            let mut chart = canvas::frame(area, 0.0..seconds, 0.0..top)?;
            canvas::axes(&mut chart, TIME, unit)?;
            if let Some(limit) = limit {
                chart.draw_series(DashedLineSeries::new(
                    [(0.0, limit), (seconds, limit)],
                    5,
                    4,
                    MUTED.into(),
                ))?;
            }
            chart.draw_series(players.iter().enumerate().map(|(index, player)| {
                canvas::line(
                    player
                        .samples
                        .iter()
                        .map(|sample| (sample.time, value(sample))),
                    series_colour(index),
                )
            }))?;
            Ok(())
        },
    )?;
    figure.legend = players
        .iter()
        .enumerate()
        .map(|(index, player)| Key::new("line", series_colour(index), &player.name))
        .collect();
    Ok(figure)
}

fn souls(players: &[&Player], seconds: f64) -> anyhow::Result<Figure> {
    const ROW_PIXELS: u32 = 30;
    let height = |_| players.len() as u32 * ROW_PIXELS + BOTTOM + 2 * MARGIN;
    let mut figure = Figure::draw("Soul phases", WIDTH, height, |area: &Area| {
        let mut chart = canvas::frame(area, 0.0..seconds, 0.0..players.len() as f64)?;
        canvas::axes(&mut chart, TIME, "")?;
        for (row, player) in players.iter().rev().enumerate() {
            let row = row as f64;
            for span in &player.phases.0 {
                bar(
                    &mut chart,
                    span,
                    (row + 0.15, row + 0.85),
                    colour_of(span, &PHASES),
                )?;
            }
            let (x, y) = chart.backend_coord(&(0.0, row + 0.5));
            let name = canvas::fitted(&player.name, f64::from(x - 4)).unwrap_or_default();
            area.draw(&Text::new(
                name,
                (x - 6, y),
                canvas::text_style(&MUTED, HPos::Right),
            ))?;
        }
        Ok(())
    })?;
    figure.legend = boxes(&PHASES).collect();
    Ok(figure)
}
