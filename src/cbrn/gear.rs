//! What a unit wears, and the protection that it gives.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    ModelPair, NEVER_USED, Unit,
    unit::{forget_excess, is_rounding_of},
};
use crate::{Warnings, settings::CbrnSettings, units::Minutes};

/// Replies repeat class names, so these are bounded.
pub(super) const LONGEST_CLASS: usize = 200;
/// The game has hoses for these two masks only.
const HOSED_RESPIRATOR: &str = "g_airpurifyingrespirator_01_f";
const HOSED_REGULATOR: &str = "g_regulatormask_f";

/// What a unit breathes through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// Nothing.
    #[default]
    None,
    /// Its mask's filter.
    Filter,
    /// Its pack.
    Air,
}

/// What stands between a unit and the gas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Protection {
    /// For its lungs.
    pub mode: Mode,
    /// How long that lasts.
    pub minutes: Minutes,
    /// For its skin.
    pub suit: bool,
}

/// The filter of the mask that is worn.
#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    /// The class of the mask's model with a filter, in lower case.
    pub family: String,
    pub models: Option<ModelPair>,
    pub minutes: Minutes,
}

/// A texture, and the pack's selections that show the hose once they have it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Hose {
    texture: &'static str,
    selections: &'static [u8],
}

/// A unit's gear, as the settings class it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear {
    /// Of either kind.
    pub has_mask: bool,
    /// A hose mask has none.
    pub filter: Option<Filter>,
    /// The pack's minutes.
    pub air: Option<Minutes>,
    /// Only ever with a mask and a pack.
    pub is_connected: bool,
    /// One of `suitClasses`.
    pub has_suit: bool,
    /// One of `detectorClasses`.
    pub has_detector: bool,
    /// The filters of the masks that it wore before.
    other_filters: BTreeMap<String, Minutes>,
    /// The hose that the game has for this mask and pack, if any.
    fitting_hose: Option<Hose>,
}

pub(super) fn is_listed(classes: &[String], class: &str) -> bool {
    class.len() <= LONGEST_CLASS
        && classes
            .iter()
            .any(|listed| listed.eq_ignore_ascii_case(class))
}

fn fitting_hose(mask: &str, backpack: &str) -> Option<Hose> {
    const TANK: &str = r"a3\supplies_f_enoch\bags\data\b_scba_01_co.paa";
    const BLOWER: &str = r"a3\supplies_f_enoch\bags\data\b_cur_01_co.paa";
    let (texture, selections): (_, &[u8]) = match (&*backpack.to_ascii_lowercase(), mask) {
        ("b_scba_01_f", HOSED_RESPIRATOR) => (TANK, &[1]),
        ("b_scba_01_f", HOSED_REGULATOR) => (TANK, &[2]),
        ("b_combinationunitrespirator_01_f", HOSED_RESPIRATOR) => (BLOWER, &[1, 2]),
        ("b_combinationunitrespirator_01_f", HOSED_REGULATOR) => (BLOWER, &[1, 3]),
        _ => return None,
    };
    Some(Hose {
        texture,
        selections,
    })
}

impl Gear {
    /// Warns of supplies that a script has written wrongly.
    pub fn of(unit: &Unit, settings: &CbrnSettings, warnings: &mut Warnings) -> Self {
        let worn = &unit.goggles;
        let air = is_listed(&settings.pack_classes, &unit.backpack).then(|| {
            let full = settings.air_minutes;
            unit.variables
                .air(warnings)
                .map_or(full, |left| left.min(full))
        });

        let models = settings
            .mask_models
            .iter()
            .flatten()
            .find(|pair| is_listed(&pair.0, worn));
        let family = models.map_or(worn, |pair| &pair.0[0]).to_ascii_lowercase();
        let shows_filter = family.eq_ignore_ascii_case(worn);
        let fitting_hose = fitting_hose(&family, &unit.backpack);
        let mut other_filters = unit.variables.filters(warnings);
        let filter = (models.is_some() || is_listed(&settings.mask_classes, worn)).then(|| {
            let full = settings.filter_minutes;
            let is_new = shows_filter || air.is_some();
            let at_first_sight = if is_new { full } else { Minutes::ZERO };
            Filter {
                minutes: other_filters
                    .remove(&family)
                    .map_or(at_first_sight, |left| left.min(full)),
                models: models.cloned(),
                family,
            }
        });
        forget_excess(&mut other_filters);

        // To the game, the model without a filter means that a pack's hoses are plugged in.
        let is_plugged_in = !shows_filter
            && filter
                .as_ref()
                .is_some_and(|filter| filter.minutes > Minutes::ZERO);
        let has_mask = filter.is_some() || is_listed(&settings.hose_mask_classes, worn);
        let is_detector = |item: &String| is_listed(&settings.detector_classes, item);
        Self {
            has_mask,
            filter,
            air,
            is_connected: (unit.is_connected || is_plugged_in) && has_mask && air.is_some(),
            has_suit: is_listed(&settings.suit_classes, &unit.uniform),
            has_detector: unit.assigned.iter().any(is_detector),
            other_filters,
            fitting_hose,
        }
    }

    /// Air goes before the filter.
    pub fn protection(&self) -> Protection {
        let (mode, minutes) = match (self.air, &self.filter) {
            (Some(air), _) if self.is_connected && air > Minutes::ZERO => (Mode::Air, air),
            (_, Some(filter)) if filter.minutes > Minutes::ZERO => (Mode::Filter, filter.minutes),
            _ => (Mode::None, Minutes::ZERO),
        };
        Protection {
            mode,
            minutes,
            suit: self.has_suit,
        }
    }

    /// The minutes of every family, the worn one included.
    pub fn filters(&self) -> BTreeMap<String, Minutes> {
        let worn = self
            .filter
            .iter()
            .map(|filter| (filter.family.clone(), filter.minutes));
        self.other_filters.clone().into_iter().chain(worn).collect()
    }

    /// The minutes to write to the pack, if it has others. One that was never used has none.
    pub fn air_in_place_of(&self, unit: &Unit, settings: &CbrnSettings) -> Option<Minutes> {
        let held = match unit.variables.air.as_f64() {
            Some(NEVER_USED) => Some(settings.air_minutes),
            other => other.map(Minutes),
        };
        self.air
            .filter(|air| !held.is_some_and(|held| is_rounding_of(held.0, air.0)))
    }

    /// The model to change to, for a mask that has two. The filter shows unless it is spent or a
    /// hose takes its place.
    pub fn model_in_place_of(&self, worn: &str) -> Option<String> {
        let filter = self.filter.as_ref()?;
        let is_hidden = filter.minutes <= Minutes::ZERO || self.hose().is_some();
        let model = &filter.models.as_ref()?.0[usize::from(is_hidden)];
        (!model.eq_ignore_ascii_case(worn)).then(|| model.clone())
    }

    /// The hose to show.
    pub fn hose(&self) -> Option<Hose> {
        self.fitting_hose.filter(|_| self.is_connected)
    }
}
