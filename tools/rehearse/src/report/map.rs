//! The map of danger, with zones, altars and paths.

use std::f64::consts::TAU;

use ff_horror::{cbrn::SafeArea, geometry::Position};
use plotters::{prelude::*, style::text_anchor::HPos};

use super::{
    Survey,
    canvas::{self, BOTTOM, Chart, Figure, INK, Key, LEFT, LETTER_WIDTH, MARGIN, series_colour},
    recorder::{Player, Sample},
    survey::Sheet,
    timelines::MOST_PLAYERS,
};

pub const WIDTH: u32 = 500;
/// From the least danger to full.
const SHADES: [RGBColor; 5] = [
    RGBColor(251, 246, 205),
    RGBColor(240, 230, 150),
    RGBColor(222, 208, 100),
    RGBColor(196, 180, 62),
    RGBColor(160, 146, 36),
];
const ZONE: RGBColor = RGBColor(110, 98, 20);
const SAFE: RGBColor = RGBColor(0, 135, 125);
const ALTAR: RGBColor = RGBColor(112, 48, 160);
const MOST_OUTLINES: usize = 300;

type Point = (f64, f64);

/// The height that makes the plot square.
pub fn height(width: u32) -> u32 {
    width - LEFT - MARGIN + BOTTOM
}

pub fn figures(survey: &Survey, players: &[Player]) -> anyhow::Result<Vec<Figure>> {
    let players = &players[..players.len().min(MOST_PLAYERS)];
    let figure = |sheet: &Sheet| {
        let title = sheet
            .subject
            .as_ref()
            .map_or("Map".into(), |name| format!("Close-up of {name}"));
        let mut figure = Figure::draw(title, WIDTH, height, |area| {
            let mut chart = canvas::frame(area, sheet.east.clone(), sheet.north.clone())?;
            canvas::axes(&mut chart, "metres east", "metres north")?;
            shade(
                &mut chart,
                sheet,
                survey.scales.map_or(1.0, |(max_danger, _)| max_danger),
            )?;
            outline(&mut chart, sheet, survey)?;
            for (index, player) in players.iter().enumerate() {
                trace(&mut chart, sheet, player, series_colour(index))?;
            }
            mark(&mut chart, sheet, survey)
        })?;
        if sheet.subject.is_none() {
            figure.legend = legend(survey, players);
            figure.note = match (survey.scales, players) {
                (None, _) => "",
                (_, []) => "Danger at head height, before shelter and protection.",
                _ => "Danger at head height at the end of the run, before shelter and protection.",
            };
        }
        Ok(figure)
    };
    survey.sheets.iter().map(figure).collect()
}

fn legend(survey: &Survey, players: &[Player]) -> Vec<Key> {
    let mut keys = Vec::new();
    if let Some((max_danger, _)) = survey.scales {
        keys.extend(SHADES.iter().zip(1..).map(|(shade, step)| {
            let top =
                (max_danger * f64::from(step) / SHADES.len() as f64 * 1000.0).round() / 1000.0;
            Key::new(
                "box",
                *shade,
                if step == 1 {
                    format!("danger up to {top}")
                } else {
                    top.to_string()
                },
            )
        }));
    }
    let has_flown = players
        .iter()
        .flat_map(|player| &player.samples)
        .any(|sample| sample.is_soul);
    let others = [
        (!survey.zones.is_empty(), Key::new("ring", ZONE, "zone")),
        (
            !survey.safe_areas.is_empty(),
            Key::new("ring", SAFE, "safe area"),
        ),
        (
            !survey.altars.is_empty(),
            Key::new("triangle", ALTAR, "altar or destination"),
        ),
        (
            !survey.starts.is_empty(),
            Key::new("dot", series_colour(0), "first player"),
        ),
        (has_flown, Key::new("dashes", INK, "as a soul")),
    ];
    keys.extend(
        others
            .into_iter()
            .filter(|(is_shown, _)| *is_shown)
            .map(|(_, key)| key),
    );
    keys.extend(
        players
            .iter()
            .enumerate()
            .map(|(index, player)| Key::new("line", series_colour(index), &player.name)),
    );
    keys
}

/// Neighbours of one shade become one rectangle.
fn shade(chart: &mut Chart, sheet: &Sheet, max_danger: f64) -> anyhow::Result<()> {
    let cell = sheet.width() / sheet.danger.len() as f64;
    let level = |danger: &f64| {
        ((danger / max_danger * SHADES.len() as f64).ceil() as usize).min(SHADES.len())
    };
    for (row, dangers) in sheet.danger.iter().enumerate() {
        let (mut x, y) = (sheet.east.start, sheet.north.start + row as f64 * cell);
        for run in dangers.chunk_by(|a, b| level(a) == level(b)) {
            let end = x + run.len() as f64 * cell;
            if let Some(shade) = level(&run[0]).checked_sub(1) {
                chart.draw_series([Rectangle::new(
                    [(x, y), (end, y + cell)],
                    SHADES[shade].filled(),
                )])?;
            }
            x = end;
        }
    }
    Ok(())
}

fn border(centre: Position, area: SafeArea) -> Vec<Point> {
    const CORNERS: usize = 72;
    let (sin, cos) = area.angle.to_radians().sin_cos();
    let corner = |index: usize| {
        let (y, x) = (TAU * index as f64 / CORNERS as f64).sin_cos();
        let stretch = if area.is_rectangle {
            x.abs().max(y.abs())
        } else {
            1.0
        };
        let (x, y) = (x / stretch * area.a, y / stretch * area.b);
        (centre.x + x * cos + y * sin, centre.y - x * sin + y * cos)
    };
    (0..=CORNERS).map(corner).collect()
}

/// The stretches of a path that lie on the sheet. The chart would bend the rest along its edge.
fn stretches(sheet: &Sheet, points: &[Point]) -> Vec<Vec<Point>> {
    let parts = points.split(|(x, y)| !sheet.contains(Position::new(*x, *y, 0.0)));
    parts
        .filter(|part| part.len() > 1)
        .map(<[Point]>::to_vec)
        .collect()
}

fn outline(chart: &mut Chart, sheet: &Sheet, survey: &Survey) -> anyhow::Result<()> {
    let disc = |radius| SafeArea {
        a: radius,
        b: radius,
        angle: 0.0,
        is_rectangle: false,
        height: None,
    };
    for (_, centre, radius) in &survey.past_zones {
        for part in stretches(sheet, &border(*centre, disc(*radius))) {
            chart.draw_series(DashedLineSeries::new(part, 6, 4, ZONE.into()))?;
        }
    }
    let zones = survey
        .zones
        .iter()
        .map(|zone| (zone.centre, disc(zone.outline.radius), ZONE));
    let safe_areas = survey
        .safe_areas
        .iter()
        .map(|area| (area.centre, area.outline, SAFE));
    for (centre, area, colour) in zones
        .take(MOST_OUTLINES)
        .chain(safe_areas.take(MOST_OUTLINES))
    {
        if area.a.max(area.b) < sheet.width() / 150.0 && sheet.contains(centre) {
            chart.draw_series([Circle::new((centre.x, centre.y), 3, colour.stroke_width(2))])?;
            continue;
        }
        let parts = stretches(sheet, &border(centre, area));
        chart.draw_series(parts.into_iter().map(|part| PathElement::new(part, colour)))?;
    }
    Ok(())
}

fn trace(
    chart: &mut Chart,
    sheet: &Sheet,
    player: &Player,
    colour: RGBColor,
) -> anyhow::Result<()> {
    let is_one_leg = |a: &Sample, b: &Sample| a.life == b.life && a.is_soul == b.is_soul;
    for leg in player.samples.chunk_by(is_one_leg) {
        let mut points: Vec<_> = leg
            .iter()
            .filter_map(|sample| sample.position)
            .map(|at| (at.x, at.y))
            .collect();
        points.dedup();
        for part in stretches(sheet, &points) {
            if leg[0].is_soul {
                chart.draw_series(DashedLineSeries::new(part, 5, 4, colour.stroke_width(2)))?;
            } else {
                chart.draw_series([PathElement::new(part, colour.stroke_width(2))])?;
            }
        }
        let start = points
            .first()
            .filter(|(x, y)| sheet.contains(Position::new(*x, *y, 0.0)));
        chart.draw_series(start.map(|start| Circle::new(*start, 4, colour.filled())))?;
    }
    Ok(())
}

/// Altars, starting places and names. A name that would cover another is left out.
fn mark(chart: &mut Chart, sheet: &Sheet, survey: &Survey) -> anyhow::Result<()> {
    let shown = |points: &[Position]| -> Vec<Point> {
        points
            .iter()
            .filter(|at| sheet.contains(**at))
            .map(|at| (at.x, at.y))
            .collect()
    };
    chart.draw_series(
        shown(&survey.altars)
            .into_iter()
            .map(|at| TriangleMarker::new(at, 8, ALTAR.filled())),
    )?;
    chart.draw_series(
        shown(&survey.starts)
            .into_iter()
            .map(|at| Circle::new(at, 4, series_colour(0).filled())),
    )?;

    let pixel = sheet.width() / f64::from(chart.plotting_area().dim_in_pixel().0);
    let mut taken: Vec<(Point, f64)> = Vec::new();
    let present = survey
        .zones
        .iter()
        .map(|zone| (&zone.name, zone.centre, zone.outline.radius));
    let past = survey
        .past_zones
        .iter()
        .map(|(name, centre, radius)| (name, *centre, *radius));
    for (name, centre, radius) in present
        .chain(past)
        .filter(|(_, centre, _)| sheet.contains(*centre))
    {
        let name = canvas::fitted(name, 200.0).unwrap_or_default();
        let half = name.chars().count() as f64 * LETTER_WIDTH / 2.0 * pixel;
        let x = centre
            .x
            .max(sheet.east.start + half)
            .min(sheet.east.end - half);
        let y = (centre.y + radius + 10.0 * pixel).min(sheet.north.end - 8.0 * pixel);
        let covers = |((east, north), width): &(Point, f64)| {
            (east - x).abs() < width + half && (north - y).abs() < 14.0 * pixel
        };
        if !taken.iter().any(covers) {
            taken.push(((x, y), half));
            chart.draw_series([Text::new(
                name,
                (x, y),
                canvas::text_style(&INK, HPos::Center),
            )])?;
        }
    }
    Ok(())
}
