//! What all figures share: sizes, colours, axes and legends.

use std::ops::Range;

use plotters::{
    coord::{Shift, types::RangedCoordf64},
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use serde::Serialize;

pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub type Chart<'a, 'b> =
    ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

pub const INK: RGBColor = RGBColor(36, 40, 48);
pub const MUTED: RGBColor = RGBColor(98, 105, 118);
const GRID: RGBColor = RGBColor(228, 230, 234);
/// Okabe and Ito's colours, which most colour-blind readers can tell apart.
const SERIES: [RGBColor; 7] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(230, 159, 0),
    RGBColor(60, 60, 60),
];
pub const LEFT: u32 = 52;
pub const BOTTOM: u32 = 40;
pub const MARGIN: u32 = 10;
const PHONE_WIDTH: u32 = 340;
/// Plotters' sizes are a quarter larger than the pixels that it writes.
const FONT: (&str, f64) = ("sans-serif", 15.0);
/// Of an average letter.
pub const LETTER_WIDTH: f64 = 6.8;

pub fn series_colour(index: usize) -> RGBColor {
    SERIES[index % SERIES.len()]
}

/// One entry of a legend. `shape` is a class of the page's style view.
#[derive(Clone, Serialize)]
pub struct Key {
    shape: &'static str,
    colour: String,
    label: String,
}

impl Key {
    pub fn new(
        shape: &'static str,
        RGBColor(red, green, blue): RGBColor,
        label: impl Into<String>,
    ) -> Self {
        Self {
            shape,
            colour: format!("#{red:02x}{green:02x}{blue:02x}"),
            label: label.into(),
        }
    }
}

#[derive(Serialize)]
pub struct Figure {
    title: String,
    pub note: &'static str,
    pub legend: Vec<Key>,
    wide: String,
    narrow: String,
}

impl Figure {
    /// Draws it twice, since a picture that is only scaled down to a phone has unreadable labels.
    pub fn draw(
        title: impl Into<String>,
        width: u32,
        height: impl Fn(u32) -> u32,
        draw: impl Fn(&Area) -> anyhow::Result<()>,
    ) -> anyhow::Result<Self> {
        let svg = |width| -> anyhow::Result<String> {
            let mut text = String::new();
            let area =
                SVGBackend::with_string(&mut text, (width, height(width))).into_drawing_area();
            draw(&area)?;
            area.present()?;
            drop(area);
            Ok(text)
        };
        Ok(Self {
            title: title.into(),
            note: "",
            legend: Vec::new(),
            wide: svg(width)?,
            narrow: svg(PHONE_WIDTH)?,
        })
    }
}

pub fn frame<'a, 'b>(
    area: &'a Area<'b>,
    x: Range<f64>,
    y: Range<f64>,
) -> anyhow::Result<Chart<'a, 'b>> {
    let mut builder = ChartBuilder::on(area);
    builder
        .margin(MARGIN)
        .margin_left(0)
        .margin_right(2 * MARGIN)
        .x_label_area_size(BOTTOM)
        .y_label_area_size(LEFT + MARGIN);
    Ok(builder.build_cartesian_2d(x, y)?)
}

/// With no `y_title` that axis has no numbers either.
pub fn axes(chart: &mut Chart, x_title: &str, y_title: &str) -> anyhow::Result<()> {
    let (width, height) = chart.plotting_area().dim_in_pixel();
    let plain = |number: &f64| ((number * 1000.0).round() / 1000.0 + 0.0).to_string();
    let mut mesh = chart.configure_mesh();
    mesh.x_labels((width / 60).max(4) as usize)
        .y_labels((height / 35).clamp(5, 9) as usize)
        .max_light_lines(0)
        .bold_line_style(GRID.mix(0.8))
        .axis_style(MUTED)
        .label_style(FONT.into_font().color(&MUTED))
        .x_label_formatter(&plain)
        .y_label_formatter(&plain)
        .x_desc(x_title)
        .y_desc(y_title);
    if y_title.is_empty() {
        mesh.disable_y_mesh().disable_y_axis();
    }
    Ok(mesh.draw()?)
}

pub fn text_style(colour: &'static RGBColor, anchor: HPos) -> TextStyle<'static> {
    FONT.into_font()
        .color(colour)
        .pos(Pos::new(anchor, VPos::Center))
}

/// Cuts a label to fit. `None` if too little of it would be left.
pub fn fitted(label: &str, pixels: f64) -> Option<String> {
    let room = (pixels / LETTER_WIDTH) as usize;
    if label.chars().count() <= room {
        return Some(label.to_owned());
    }
    (room >= 6).then(|| label.chars().take(room - 1).chain(['…']).collect())
}
