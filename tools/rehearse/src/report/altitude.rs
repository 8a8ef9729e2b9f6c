//! Danger by altitude.

use super::{
    canvas::{self, Figure, Key, series_colour},
    map,
};
use crate::setup::DangerMap;

pub fn figure(danger_map: &DangerMap) -> anyhow::Result<Option<Figure>> {
    let Some((first, (max_danger, _))) = danger_map.profiles.first().zip(danger_map.scales) else {
        return Ok(None);
    };
    let heights = first.points[0].1..first.points[first.points.len() - 1].1;
    let mut figure = Figure::draw("Danger by altitude", map::WIDTH, map::height, |area| {
        let mut chart =
            canvas::frame(area, max_danger * -0.03..max_danger * 1.05, heights.clone())?;
        canvas::axes(&mut chart, "danger", "metres above the sea")?;
        let count = danger_map.profiles.len();
        // Profiles often coincide, so each is drawn thinner than the one beneath it.
        let lines = danger_map
            .profiles
            .iter()
            .enumerate()
            .map(|(index, profile)| {
                let style = plotters::style::Color::stroke_width(
                    &series_colour(index),
                    (count - index + 1) as u32,
                );
                plotters::element::PathElement::new(profile.points.clone(), style)
            });
        chart.draw_series(lines)?;
        Ok(())
    })?;
    figure.note = "Straight above each zone's centre, before shelter and protection.";
    let keys = danger_map.profiles.iter().enumerate();
    figure.legend = keys
        .map(|(index, profile)| Key::new("line", series_colour(index), &profile.name))
        .collect();
    Ok(Some(figure))
}
