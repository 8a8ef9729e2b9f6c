//! One line of the report.

use std::fmt;

/// What a figure may be.
#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// This, or less.
    AtMost(f64),
    /// This, or more.
    AtLeast(f64),
    /// The figure is there to explain others.
    None,
}

/// SQF commands by file, the most first.
pub type Profile = Vec<(String, f64)>;

/// A figure beside its budget.
#[derive(Clone, Debug)]
pub struct Row {
    /// What was measured.
    pub measure: String,
    /// The result, in `unit`.
    pub figure: f64,
    /// Written straight after the figure.
    pub unit: &'static str,
    /// What the figure may be.
    pub budget: Budget,
    /// What the figure was worked out from.
    pub detail: String,
    /// Where the commands went, if the figure counts commands.
    pub profile: Profile,
}

impl Row {
    /// A row with no detail and no profile.
    pub fn new(
        measure: impl Into<String>,
        figure: f64,
        unit: &'static str,
        budget: Budget,
    ) -> Self {
        Self {
            measure: measure.into(),
            figure,
            unit,
            budget,
            detail: String::new(),
            profile: Profile::new(),
        }
    }

    /// Adds what the figure was worked out from.
    pub fn detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    /// Whether the figure is within its budget. One that is no number never is.
    pub fn is_met(&self) -> bool {
        match self.budget {
            Budget::AtMost(most) => self.figure <= most,
            Budget::AtLeast(least) => self.figure >= least,
            Budget::None => true,
        }
    }

    /// The measure, figure, budget, verdict and detail, as text.
    pub fn cells(&self) -> [String; 5] {
        let quantity = |number| format!("{}{}", rounded(number), self.unit);
        let (budget, verdict) = match self.budget {
            Budget::AtMost(most) => (format!("≤ {}", quantity(most)), self.verdict()),
            Budget::AtLeast(least) => (format!("≥ {}", quantity(least)), self.verdict()),
            Budget::None => (String::new(), ""),
        };
        [
            self.measure.clone(),
            quantity(self.figure),
            budget,
            verdict.into(),
            self.detail.clone(),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.is_met() { "met" } else { "MISSED" }
    }
}

/// A number to about three digits, with commas between its thousands.
pub fn rounded(number: f64) -> String {
    let scale = match number.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    // Adding zero turns -0 into 0.
    let mut text = ((number * scale).round() / scale + 0.0).to_string();
    if number.abs() >= 100.0 {
        let first_digit = usize::from(number < 0.0);
        for place in (first_digit + 1..text.len()).rev().skip(2).step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [measure, figure, budget, verdict, detail] = self.cells();
        let line = format!("{measure:<58} {figure:>11}  {budget:<12} {verdict:<6}  {detail}");
        f.write_str(line.trim_end())
    }
}
