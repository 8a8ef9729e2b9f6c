//! Which mask or filter a helper fits on someone else.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Action, Cbrn, Gear, Hindrance, Unit};
use crate::{Refusal, Warnings, settings::CbrnSettings, units::Minutes};

/// What a helper does for a patient.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Aid {
    MaskPatient,
    ReplaceFilter,
}

/// A patient, and what both have with them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HelpRequest {
    action: Aid,
    patient: Unit,
    patient_items: Vec<String>,
    helper_items: Vec<String>,
    /// The helper's minutes by mask family.
    helper_filters: Json,
}

/// The item to fit.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fitting {
    item: String,
    /// The helper must hand it over first.
    is_borrowed: bool,
    /// A filter mask's family and minutes. A mask with none needs the patient's pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    filter: Option<(String, Minutes)>,
}

/// What a helper can do.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Help {
    /// Fit this.
    Fitting(Fitting),
    /// Nothing, for this reason.
    Hindrance(Hindrance),
}

impl Cbrn {
    /// Chooses the item: one of the patient's own if there is any, and else one of the helper's.
    pub fn choose_help(
        &mut self,
        request: HelpRequest,
        warnings: &mut Warnings,
    ) -> Result<Help, Refusal> {
        let settings = &self.config.settings;
        let chosen = match request.action {
            Aid::MaskPatient => request.choose_mask(settings, warnings),
            Aid::ReplaceFilter => request.choose_filter(settings, warnings),
        };
        Ok(chosen.map_or_else(Help::Hindrance, Help::Fitting))
    }
}

impl HelpRequest {
    fn choose_filter(
        self,
        settings: &CbrnSettings,
        warnings: &mut Warnings,
    ) -> Result<Fitting, Hindrance> {
        let items = [&self.patient_items[..], &self.helper_items[..]].concat();
        let handled = Action::ReplaceFilter.perform(settings, &self.patient, &items, warnings);
        let item = handled
            .consumed
            .ok_or(handled.hindrance.unwrap_or(Hindrance::NoFilterItem))?;
        Ok(Fitting {
            is_borrowed: !self.patient_items.contains(&item),
            item,
            filter: None,
        })
    }

    fn choose_mask(
        self,
        settings: &CbrnSettings,
        warnings: &mut Warnings,
    ) -> Result<Fitting, Hindrance> {
        let gear = Gear::of(&self.patient, settings, warnings);
        if gear.has_mask {
            return Err(Hindrance::AlreadyMasked);
        }
        // A mask has the minutes that it would have on its owner's face.
        let mut helper = Unit::default();
        helper.variables.filters = self.helper_filters;
        let owners = [
            (self.patient, self.patient_items, false),
            (helper, self.helper_items, true),
        ];
        let mut best_masks = owners
            .into_iter()
            .filter_map(|(mut owner, items, is_borrowed)| {
                let masks = items.into_iter().filter_map(|item| {
                    owner.goggles.clone_from(&item);
                    let worn = Gear::of(&owner, settings, warnings);
                    let filter = worn.filter.map(|filter| (filter.family, filter.minutes));
                    let can_work = filter.is_some() || worn.has_mask && gear.air.is_some();
                    can_work.then_some(Fitting {
                        item,
                        is_borrowed,
                        filter,
                    })
                });
                let minutes = |mask: &Fitting| {
                    mask.filter
                        .as_ref()
                        .map(|(_, left)| *left)
                        .or(gear.air)
                        .unwrap_or_default()
                };
                masks.max_by(|a, b| minutes(a).total_cmp(&minutes(b)))
            });
        best_masks.next().ok_or(Hindrance::NoMaskItem)
    }
}
