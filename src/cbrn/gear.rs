//! What a unit wears, and the protection that it gives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Cover;
use crate::{
    Warnings,
    settings::{CbrnSettings, Kind, Shape, describe},
};

/// Replies repeat class names, so these are bounded.
const LONGEST_CLASS: usize = 200;

/// A unit as the shim describes it: its gear, and the variables that mirror its state.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Unit {
    pub goggles: String,
    pub uniform: String,
    pub backpack: String,
    pub assigned: Vec<String>,
    /// Minutes by mask family.
    pub filters: BTreeMap<String, f64>,
    /// The backpack's minutes, unless it was never used.
    pub air: Option<f64>,
    pub is_connected: bool,
    pub exposure: f64,
    pub stress: f64,
    pub cover: Cover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    None,
    Filter,
    Air,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Protection {
    pub mode: Mode,
    pub minutes: f64,
    pub suit: bool,
}

impl Protection {
    /// The share of the danger that gets through.
    pub fn felt_share(&self, settings: &CbrnSettings) -> f64 {
        match (self.mode, self.suit) {
            (Mode::None, false) => 1.0,
            (Mode::None, true) => settings.suit_factor,
            (_, false) => settings.suit_leak,
            (_, true) => 0.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    /// The class of the mask's model with a filter, in lower case.
    pub family: String,
    pub models: Option<ModelPair>,
    pub minutes: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear {
    pub has_mask: bool,
    /// A hose mask has none.
    pub filter: Option<Filter>,
    /// The pack's minutes.
    pub air: Option<f64>,
    /// Only ever with a mask and a pack.
    pub is_connected: bool,
    pub has_suit: bool,
    pub has_detector: bool,
}

pub(super) fn is_listed(classes: &[String], class: &str) -> bool {
    class.len() <= LONGEST_CLASS
        && classes
            .iter()
            .any(|listed| listed.eq_ignore_ascii_case(class))
}

impl Gear {
    pub fn of(unit: &Unit, settings: &CbrnSettings) -> Self {
        let filter = Self::filter_of(unit, settings);
        let has_mask = filter.is_some() || is_listed(&settings.hose_mask_classes, &unit.goggles);
        let full = settings.air_minutes;
        let air = is_listed(&settings.pack_classes, &unit.backpack)
            .then(|| unit.air.unwrap_or(full).clamp(0.0, full));
        Self {
            has_mask,
            filter,
            air,
            is_connected: unit.is_connected && has_mask && air.is_some(),
            has_suit: is_listed(&settings.suit_classes, &unit.uniform),
            has_detector: unit
                .assigned
                .iter()
                .any(|item| is_listed(&settings.detector_classes, item)),
        }
    }

    fn filter_of(unit: &Unit, settings: &CbrnSettings) -> Option<Filter> {
        let worn = &unit.goggles;
        let models = settings
            .mask_models
            .iter()
            .find(|pair| is_listed(&pair.0, worn));
        if models.is_none() && !is_listed(&settings.mask_classes, worn) {
            return None;
        }
        let family = models.map_or(worn, |pair| &pair.0[0]).to_ascii_lowercase();
        let full = settings.filter_minutes;
        let at_first_sight = if family.eq_ignore_ascii_case(worn) {
            full
        } else {
            0.0
        };
        let known = unit
            .filters
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&family));
        let minutes = known.map_or(at_first_sight, |(_, minutes)| minutes.clamp(0.0, full));
        Some(Filter {
            family,
            models: models.cloned(),
            minutes,
        })
    }

    pub fn protection(&self) -> Protection {
        let (mode, minutes) = match (self.air, &self.filter) {
            (Some(air), _) if self.is_connected && air > 0.0 => (Mode::Air, air),
            (_, Some(filter)) if filter.minutes > 0.0 => (Mode::Filter, filter.minutes),
            _ => (Mode::None, 0.0),
        };
        Protection {
            mode,
            minutes,
            suit: self.has_suit,
        }
    }

    /// The model that shows whether the filter has minutes left, for a mask that has two.
    pub fn right_model(&self) -> Option<&str> {
        let filter = self.filter.as_ref()?;
        Some(&filter.models.as_ref()?.0[usize::from(filter.minutes <= 0.0)])
    }

    /// A texture, and the pack's selections that show the hose once they have it.
    pub fn hose(&self, backpack: &str) -> (&'static str, &'static [u8]) {
        const TANK: &str = r"a3\supplies_f_enoch\bags\data\b_scba_01_co.paa";
        const BLOWER: &str = r"a3\supplies_f_enoch\bags\data\b_cur_01_co.paa";
        match (
            self.is_connected,
            &*backpack.to_ascii_lowercase(),
            self.filter.is_some(),
        ) {
            (true, "b_scba_01_f", true) => (TANK, &[1]),
            (true, "b_scba_01_f", false) => (TANK, &[2]),
            (true, "b_combinationunitrespirator_01_f", true) => (BLOWER, &[1, 2]),
            (true, "b_combinationunitrespirator_01_f", false) => (BLOWER, &[1, 3]),
            _ => ("", &[]),
        }
    }
}

/// A mask's class with its filter, and without.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ModelPair(pub [String; 2]);

/// The setting that lists [`ModelPair`]s.
pub struct MaskModels;

impl Kind for MaskModels {
    type Value = Vec<ModelPair>;

    fn initial(&self) -> Vec<ModelPair> {
        let pair = |name| {
            ModelPair(
                ["F", "nofilter_F"].map(|end| format!("G_AirPurifyingRespirator_{name}_{end}")),
            )
        };
        ["01", "02_black", "02_olive", "02_sand"].map(pair).into()
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<ModelPair>> {
        let is_class = |class: &String| (1..=LONGEST_CLASS).contains(&class.len());
        let read = |(index, item): (usize, &Json)| {
            let pair = ModelPair::deserialize(item)
                .ok()
                .filter(|pair| pair.0.iter().all(is_class));
            if pair.is_none() {
                warnings.add(
                    crate::WarningKind::BadValue,
                    &format!("{path}[{index}]"),
                    format!("expected two class names, got {}", describe(item)),
                );
            }
            pair
        };
        Some(
            value
                .as_array()?
                .iter()
                .enumerate()
                .filter_map(read)
                .collect(),
        )
    }

    fn shape(&self) -> Shape {
        let default = serde_json::json!(self.initial())
            .to_string()
            .replace(',', ", ");
        Shape::Custom {
            expected: "an array of pairs of class names",
            default,
        }
    }
}
