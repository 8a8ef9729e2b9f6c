//! One line of the report.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// The figure is there to explain others.
    None,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub measure: String,
    pub figure: f64,
    pub unit: &'static str,
    pub target: Target,
    /// What the figure was worked out from.
    pub detail: String,
}

impl Row {
    pub fn new(
        measure: impl Into<String>,
        figure: f64,
        unit: &'static str,
        target: Target,
    ) -> Self {
        Self {
            measure: measure.into(),
            figure,
            unit,
            target,
            detail: String::new(),
        }
    }

    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub fn is_met(&self) -> bool {
        match self.target {
            Target::AtMost(most) => self.figure <= most,
            Target::AtLeast(least) => self.figure >= least,
            Target::None => true,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            measure,
            figure,
            unit,
            detail,
            ..
        } = self;
        let decimals = match figure.abs() {
            100.0.. => 0,
            10.0.. => 1,
            _ => 2,
        };
        let figure = format!("{figure:.decimals$}{unit}");
        let verdict = if self.is_met() { "met" } else { "MISSED" };
        let (target, verdict) = match self.target {
            Target::AtMost(most) => (format!("≤ {most}{unit}"), verdict),
            Target::AtLeast(least) => (format!("≥ {least}{unit}"), verdict),
            Target::None => (String::new(), ""),
        };
        let line = format!("{measure:<54} {figure:>10}  {target:<12} {verdict:<6}  {detail}");
        f.write_str(line.trim_end())
    }
}
