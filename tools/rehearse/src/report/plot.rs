//! Pictures over time. They hold no text, so the page can stretch them to any width.

use std::fmt::Write;

use ff_horror::units::Seconds;
use serde::Serialize;

use crate::debrief::{Span, clock};

/// Across a whole picture. It is 100 high.
const WIDTH: f64 = 1000.0;
/// So that what lasted a moment still shows.
const THINNEST: f64 = 0.6;

/// The top and the height of a stripe, in hundredths of the picture.
pub type Band = (u32, u32);

/// The stretch of time that a picture shows.
#[derive(Clone, Copy)]
pub struct Scale {
    from: Seconds,
    length: Seconds,
}

/// Something at one place across a picture.
#[derive(Serialize)]
pub struct Mark {
    /// From the left.
    pub percent: f64,
    /// Likewise; 0 for a point in time.
    pub width: f64,
    pub label: String,
}

impl Scale {
    pub fn new(from: Seconds, to: Seconds) -> Self {
        let length = (to - from).max(Seconds(1.0));
        Self { from, length }
    }

    fn x(self, time: Seconds) -> f64 {
        let share = ((time - self.from) / self.length).clamp(0.0, 1.0);
        (share * WIDTH * 10.0).round() / 10.0
    }

    pub fn mark(self, from: Seconds, to: Seconds, label: String) -> Mark {
        let percent = |x: f64| (x / WIDTH * 1e4).round() / 100.0;
        Mark {
            percent: percent(self.x(from)),
            width: percent(self.x(to) - self.x(from)),
            label,
        }
    }

    /// Few enough to fit a phone.
    pub fn ticks(self) -> Vec<Mark> {
        const MOST: f64 = 5.0;
        const STEPS: [f64; 12] = [
            1., 2., 5., 10., 20., 30., 60., 120., 300., 600., 1200., 1800.,
        ];
        let least = self.length.0 / MOST;
        let step = STEPS.into_iter().find(|step| *step >= least);
        let step = step.unwrap_or((least / 3600.0).ceil() * 3600.0);
        let times = (0..).map(|count| {
            Seconds((((self.from.0 - 1.0) / step).ceil().max(0.0) + f64::from(count)) * step)
        });
        let times = times.take_while(|time| *time <= self.from + self.length * 0.95);
        times
            .map(|time| self.mark(time, time, clock(time)))
            .collect()
    }
}

/// The markup of one picture. Each `class` is one of the page's style sheet.
pub struct Plot {
    scale: Scale,
    shapes: String,
}

impl Plot {
    pub fn new(scale: Scale) -> Self {
        let shapes = String::new();
        Self { scale, shapes }
    }

    pub fn bars<T>(
        &mut self,
        class: &'static str,
        (top, height): Band,
        spans: impl IntoIterator<Item = Span<T>>,
    ) {
        let mut path = String::new();
        for span in spans {
            let left = self.scale.x(span.from);
            let width = (self.scale.x(span.to) - left).max(THINNEST);
            let _ = write!(path, "M{left} {top}h{width:.1}v{height}h-{width:.1}z");
        }
        self.add(class, &path);
    }

    /// Upright strokes, which stay as thick however long the night is.
    pub fn strokes(
        &mut self,
        class: &'static str,
        (top, height): Band,
        times: impl Iterator<Item = Seconds>,
    ) {
        let mut places: Vec<_> = times.map(|time| self.scale.x(time).round()).collect();
        places.dedup();
        let path: String = places
            .iter()
            .map(|x| format!("M{x} {top}v{height}"))
            .collect();
        self.add(class, &path);
    }

    /// A line through shares from 0 to 1. Of values that are too near to tell apart, the highest shows.
    pub fn line(
        &mut self,
        class: &'static str,
        (top, height): Band,
        spans: impl Iterator<Item = Span<f64>>,
    ) {
        let y = |share: f64| {
            (f64::from(top) + f64::from(height) * (1.0 - share.clamp(0.0, 1.0))).round()
        };
        let (mut path, mut last_end) = (String::new(), None);
        // The highest point of the column that the line is in.
        let mut peak = f64::INFINITY;
        for span in spans {
            let [left, right] = [span.from, span.to].map(|time| self.scale.x(time).round());
            let level = y(span.value);
            if last_end.replace(span.to) != Some(span.from) {
                let _ = write!(path, "M{left} {level}");
                peak = level;
            }
            peak = peak.min(level);
            if left < right {
                if peak < level {
                    let _ = write!(path, "V{peak}");
                }
                let _ = write!(path, "V{level}H{right}");
                peak = f64::INFINITY;
            }
        }
        self.add(class, &path);
    }

    fn add(&mut self, class: &'static str, path: &str) {
        if !path.is_empty() {
            let _ = write!(self.shapes, r#"<path class="{class}" d="{path}"/>"#);
        }
    }

    pub fn finish(self) -> String {
        let shapes = self.shapes;
        format!(
            r#"<svg viewBox="0 0 {WIDTH} 100" preserveAspectRatio="none" aria-hidden="true">{shapes}</svg>"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_level_between_changes_and_keeps_a_brief_peak() {
        let span = |(from, to, value)| Span {
            from: Seconds(from),
            to: Seconds(to),
            value,
        };
        let spans = [
            (0.0, 5000.0, 0.0),
            (5000.0, 5001.0, 0.8),
            (5001.0, 10_000.0, 0.0),
        ];
        let mut plot = Plot::new(Scale::new(Seconds::ZERO, Seconds(10_000.0)));
        plot.line("threat", (0, 100), spans.into_iter().map(span));
        assert!(plot.finish().contains(r#"d="M0 100V100H500V20V100H1000""#));
    }
}
