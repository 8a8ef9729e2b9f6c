//! The map of danger, with zones and altars.

use std::f64::consts::TAU;

use ff_horror::{areas::SafeArea, geometry::Position, units::Metres};
use plotters::{prelude::*, style::text_anchor::HPos};

use super::canvas::{
    self, BOTTOM, Chart, Figure, INK, Key, LEFT, LETTER_WIDTH, MARGIN, series_colour,
};
use crate::setup::{DangerMap, View};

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

pub fn figures(danger_map: &DangerMap, is_after_run: bool) -> anyhow::Result<Vec<Figure>> {
    let figure = |view: &View| {
        let title = view
            .subject
            .as_ref()
            .map_or("Map".into(), |name| format!("Close-up of {name}"));
        let mut figure = Figure::draw(title, WIDTH, height, |area| {
            let mut chart = canvas::frame(area, view.east.clone(), view.north.clone())?;
            canvas::axes(&mut chart, "metres east", "metres north")?;
            shade(
                &mut chart,
                view,
                danger_map.scales.map_or(1.0, |(max_danger, _)| max_danger),
            )?;
            outline(&mut chart, view, danger_map)?;
            mark(&mut chart, view, danger_map)
        })?;
        if view.subject.is_none() {
            figure.legend = legend(danger_map);
            figure.note = match (danger_map.scales, is_after_run) {
                (None, _) => "",
                (_, false) => "Danger at head height, before shelter and protection.",
                _ => "Danger at head height at the end of the run, before shelter and protection.",
            };
        }
        Ok(figure)
    };
    danger_map.views.iter().map(figure).collect()
}

fn legend(danger_map: &DangerMap) -> Vec<Key> {
    let mut keys = Vec::new();
    if let Some((max_danger, _)) = danger_map.scales {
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
    let others = [
        (!danger_map.zones.is_empty(), Key::new("ring", ZONE, "zone")),
        (
            !danger_map.safe_areas.is_empty(),
            Key::new("ring", SAFE, "safe area"),
        ),
        (
            !danger_map.altars.is_empty(),
            Key::new("triangle", ALTAR, "altar or destination"),
        ),
        (
            !danger_map.starts.is_empty(),
            Key::new("dot", series_colour(0), "first player"),
        ),
    ];
    keys.extend(
        others
            .into_iter()
            .filter(|(is_shown, _)| *is_shown)
            .map(|(_, key)| key),
    );
    keys
}

/// Neighbours of one shade become one rectangle.
fn shade(chart: &mut Chart, view: &View, max_danger: f64) -> anyhow::Result<()> {
    let cell = view.width() / view.danger.len() as f64;
    let level = |danger: &f64| {
        ((danger / max_danger * SHADES.len() as f64).ceil() as usize).min(SHADES.len())
    };
    for (row, dangers) in view.danger.iter().enumerate() {
        let (mut x, y) = (view.east.start, view.north.start + row as f64 * cell);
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
        let (x, y) = (x / stretch * area.a.0, y / stretch * area.b.0);
        (centre.x + x * cos + y * sin, centre.y - x * sin + y * cos)
    };
    (0..=CORNERS).map(corner).collect()
}

/// The stretches of a path that lie on the view. The chart would bend the rest along its edge.
fn stretches(view: &View, points: &[Point]) -> Vec<Vec<Point>> {
    let parts = points.split(|(x, y)| !view.contains(Position::new(*x, *y, 0.0)));
    parts
        .filter(|part| part.len() > 1)
        .map(<[Point]>::to_vec)
        .collect()
}

fn outline(chart: &mut Chart, view: &View, danger_map: &DangerMap) -> anyhow::Result<()> {
    let disc = |radius| SafeArea {
        a: Metres(radius),
        b: Metres(radius),
        angle: 0.0,
        is_rectangle: false,
        height: None,
    };
    for (_, centre, radius) in &danger_map.past_zones {
        for part in stretches(view, &border(*centre, disc(*radius))) {
            chart.draw_series(DashedLineSeries::new(part, 6, 4, ZONE.into()))?;
        }
    }
    let zones = danger_map
        .zones
        .iter()
        .map(|zone| (zone.centre, disc(zone.outline.radius.0), ZONE));
    let safe_areas = danger_map
        .safe_areas
        .iter()
        .map(|area| (area.centre, area.outline, SAFE));
    for (centre, area, colour) in zones
        .take(MOST_OUTLINES)
        .chain(safe_areas.take(MOST_OUTLINES))
    {
        if area.a.max(area.b).0 < view.width() / 150.0 && view.contains(centre) {
            chart.draw_series([Circle::new((centre.x, centre.y), 3, colour.stroke_width(2))])?;
            continue;
        }
        let parts = stretches(view, &border(centre, area));
        chart.draw_series(parts.into_iter().map(|part| PathElement::new(part, colour)))?;
    }
    Ok(())
}

/// Altars, starting places and names. A name that would cover another is left out.
fn mark(chart: &mut Chart, view: &View, danger_map: &DangerMap) -> anyhow::Result<()> {
    let shown = |points: &[Position]| -> Vec<Point> {
        points
            .iter()
            .filter(|at| view.contains(**at))
            .map(|at| (at.x, at.y))
            .collect()
    };
    chart.draw_series(
        shown(&danger_map.altars)
            .into_iter()
            .map(|at| TriangleMarker::new(at, 8, ALTAR.filled())),
    )?;
    chart.draw_series(
        shown(&danger_map.starts)
            .into_iter()
            .map(|at| Circle::new(at, 4, series_colour(0).filled())),
    )?;

    let pixel = view.width() / f64::from(chart.plotting_area().dim_in_pixel().0);
    let mut taken: Vec<(Point, f64)> = Vec::new();
    let present = danger_map
        .zones
        .iter()
        .map(|zone| (&zone.name, zone.centre, zone.outline.radius.0));
    let past = danger_map
        .past_zones
        .iter()
        .map(|(name, centre, radius)| (name, *centre, *radius));
    for (name, centre, radius) in present
        .chain(past)
        .filter(|(_, centre, _)| view.contains(*centre))
    {
        let name = canvas::fitted(name, 200.0).unwrap_or_default();
        let half = name.chars().count() as f64 * LETTER_WIDTH / 2.0 * pixel;
        let x = centre
            .x
            .max(view.east.start + half)
            .min(view.east.end - half);
        let y = (centre.y + radius + 10.0 * pixel).min(view.north.end - 8.0 * pixel);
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
