//! One machine's CBRN session, and its commands.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{
    Action, Anchor, AreaChange, AreaKind, Effect, Field, Handled, MOST_AREAS, Outline, Placed,
    SafeArea, Senses, Unit, Wearer, Zone, effects::Reporter,
};
use crate::{Refusal, RunsFor, System, Warnings, geometry::Position, settings::CbrnSettings};

/// A frame hitch must not drain a filter.
const LONGEST_STEP: f64 = 5.0;

/// In JSON it is an array, which for most ticks ends after the position.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Tick {
    pub seconds: f64,
    pub at: Position,
    #[serde(default)]
    pub senses: Option<Senses>,
    /// Comes when the settings changed, or anything but a tick changed the unit.
    #[serde(default)]
    pub unit: Option<Box<Unit>>,
}

pub struct Cbrn {
    settings: CbrnSettings,
    field: Field,
    /// How many added areas the shim has. The danger is unknown until as many are here.
    expected_areas: usize,
    wearer: Option<Wearer>,
    reporter: Reporter,
}

impl System for Cbrn {
    const RUNS_FOR: RunsFor = RunsFor::Player;
    type Settings = CbrnSettings;
    /// The number of added areas. They and the unit follow when a reply asks for them.
    type Mirror = usize;

    fn open(settings: CbrnSettings, _: u64, expected_areas: usize) -> Self {
        Self {
            field: Field::new(&settings),
            settings,
            expected_areas,
            wearer: None,
            reporter: Reporter::default(),
        }
    }

    fn configure(&mut self, settings: CbrnSettings) {
        self.field.configure(&settings);
        self.settings = settings;
        // Its gear may count differently now.
        self.wearer = None;
    }
}

impl Cbrn {
    pub fn tick(&mut self, tick: Tick, _: &mut Warnings) -> Result<Vec<Effect>, Refusal> {
        let Some(danger) = self.known_danger(tick.at, &tick.senses.unwrap_or_default()) else {
            return Ok(vec![Effect::Resend(true)]);
        };
        let mut effects = Vec::new();
        if let Some(unit) = tick.unit {
            let wearer = self.wearer.insert(Wearer::of(&unit, &self.settings));
            self.reporter.meet(&unit, wearer, &mut effects);
        }
        let Some(wearer) = &mut self.wearer else {
            return Ok(vec![Effect::Resend(false)]);
        };
        let seconds = tick.seconds.clamp(0.0, LONGEST_STEP);
        self.reporter
            .step(&self.settings, wearer, danger, seconds, &mut effects);
        Ok(effects)
    }

    /// `None` while added areas are missing.
    pub fn danger(
        &mut self,
        (at, senses): (Position, Senses),
        _: &mut Warnings,
    ) -> Result<Option<f64>, Refusal> {
        Ok(self.known_danger(at, &senses))
    }

    /// Takes a batch of changes, and the number of added areas once all batches are in.
    pub fn change_areas(
        &mut self,
        (changes, total): (Vec<AreaChange>, usize),
        warnings: &mut Warnings,
    ) -> Result<bool, Refusal> {
        Refusal::check_limit("changes of areas", changes.len(), MOST_AREAS)?;
        self.expected_areas = total;
        for change in changes {
            if let Err(refusal) = self.field.change(change, warnings) {
                warnings.add(crate::WarningKind::OverLimit, "", refusal.0);
            }
        }
        Ok(true)
    }

    /// Gives an area's clean form, or warns of what is wrong with it. The server shares only that.
    pub fn check_area(
        &mut self,
        (kind, id, given): (AreaKind, String, Json),
        warnings: &mut Warnings,
    ) -> Result<Option<Json>, Refusal> {
        let path = kind.path(&id);
        Ok(match kind {
            AreaKind::Zone => Placed::<Zone>::read(&given, &path, warnings).map(clean_form),
            AreaKind::SafeArea => Placed::<SafeArea>::read(&given, &path, warnings).map(clean_form),
        })
    }

    pub fn handle_gear(
        &mut self,
        (action, unit, items): (Action, Unit, Vec<String>),
        _: &mut Warnings,
    ) -> Result<Handled, Refusal> {
        Ok(action.perform(&self.settings, &unit, &items))
    }

    fn known_danger(&self, at: Position, senses: &Senses) -> Option<f64> {
        (self.field.added_count() == self.expected_areas)
            .then(|| self.field.danger(&self.settings, at, senses))
    }
}

fn clean_form<O: Outline>(area: Placed<O>) -> Json {
    #[derive(Serialize)]
    struct Clean<O> {
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<Position>,
        #[serde(flatten)]
        outline: O,
    }
    let position = match area.anchor {
        Anchor::Fixed(position) => Some(position),
        Anchor::Slot(_) => None,
    };
    serde_json::json!(Clean {
        position,
        outline: area.outline
    })
}
