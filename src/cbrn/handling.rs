//! Changing a filter, connecting a pack and refilling. It works for any unit, with no state here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Gear, Protection, Unit, gear::is_listed};
use crate::{Warnings, settings::CbrnSettings, units::Minutes};

/// Something to do with a unit's gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Changes nothing.
    Inspect,
    /// Fits the item if it is a filter, and connects if it is the worn mask or pack.
    Use,
    /// Uses up a replacement filter.
    ReplaceFilter,
    /// The mask to the pack.
    Connect,
    /// The mask from the pack.
    Disconnect,
    /// The pack and the filter, at no cost.
    Refill,
    /// The pack alone.
    RefillAir,
    /// The filter alone.
    RefillFilter,
    /// Only offered: the shim does it alone.
    ToggleBeeps,
}

/// Why nothing was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Hindrance {
    /// It wears no mask.
    NoMask,
    /// It wears one already.
    AlreadyMasked,
    /// Neither it nor its helper has a spare mask that would work.
    NoMaskItem,
    /// Its mask takes no filter.
    NoFilterMask,
    /// It carries no replacement.
    NoFilterItem,
    /// Its filter is new.
    FilterFull,
    /// It wears no pack.
    NoPack,
    /// It has neither a filter nor a pack.
    NoSupply,
    /// The item is no CBRN gear.
    NotUsable,
}

/// What the shim is to write to the unit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Handled {
    /// Afterwards.
    pub protection: Protection,
    /// With one, nothing is written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hindrance: Option<Hindrance>,
    /// The item to take from the inventory. Without it, nothing else happens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub consumed: Option<String>,
    /// Minutes by family.
    pub filters: BTreeMap<String, Minutes>,
    /// The pack's minutes, if they change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub air: Option<Minutes>,
    /// The connection, if it changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub connected: Option<bool>,
    /// The mask's class, if it changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
}

impl Action {
    /// Those that a player's own menu can have.
    pub const OWN: [Self; 5] = [
        Self::ReplaceFilter,
        Self::Connect,
        Self::Disconnect,
        Self::Inspect,
        Self::ToggleBeeps,
    ];

    /// `items` is the one to use, or all that the unit carries for [`Self::ReplaceFilter`].
    pub fn perform(
        self,
        settings: &CbrnSettings,
        unit: &Unit,
        items: &[String],
        warnings: &mut Warnings,
    ) -> Handled {
        let mut gear = Gear::of(unit, settings, warnings);
        let filter_item = items
            .iter()
            .find(|item| is_listed(&settings.filter_classes, item));
        let is_worn = |item: &String| {
            unit.goggles.eq_ignore_ascii_case(item) || unit.backpack.eq_ignore_ascii_case(item)
        };
        let action = match self {
            Self::Use if filter_item.is_some() => Self::ReplaceFilter,
            Self::Use if items.iter().all(is_worn) => Self::Connect,
            other => other,
        };
        let hindrance = match action {
            Self::ReplaceFilter if filter_item.is_none() => Some(Hindrance::NoFilterItem),
            _ => action.hindrance(settings, &gear),
        };
        if hindrance.is_none() {
            action.change(settings, &mut gear);
        }
        let uses_filter = action == Self::ReplaceFilter && hindrance.is_none();
        Handled {
            protection: gear.protection(),
            hindrance,
            consumed: filter_item.filter(|_| uses_filter).cloned(),
            filters: gear.filters(),
            air: gear.air_in_place_of(unit, settings),
            connected: (gear.is_connected != unit.is_connected).then_some(gear.is_connected),
            model: gear.model_in_place_of(&unit.goggles),
        }
    }

    /// Whether the player's menu shows it.
    pub(super) fn is_offered(self, settings: &CbrnSettings, gear: &Gear) -> bool {
        match self {
            Self::Inspect => gear.has_mask,
            Self::Disconnect => gear.is_connected,
            Self::Connect if gear.is_connected => false,
            Self::ToggleBeeps => gear.has_detector,
            _ => self.hindrance(settings, gear).is_none(),
        }
    }

    fn hindrance(self, settings: &CbrnSettings, gear: &Gear) -> Option<Hindrance> {
        let is_full = gear
            .filter
            .as_ref()
            .is_some_and(|filter| filter.minutes >= settings.filter_minutes);
        Some(match self {
            Self::Use | Self::ToggleBeeps => Hindrance::NotUsable,
            Self::ReplaceFilter | Self::RefillFilter if gear.filter.is_none() => {
                Hindrance::NoFilterMask
            }
            Self::ReplaceFilter if is_full => Hindrance::FilterFull,
            Self::Connect if !gear.has_mask => Hindrance::NoMask,
            Self::Connect | Self::RefillAir if gear.air.is_none() => Hindrance::NoPack,
            Self::Refill if gear.air.is_none() && gear.filter.is_none() => Hindrance::NoSupply,
            _ => return None,
        })
    }

    fn change(self, settings: &CbrnSettings, gear: &mut Gear) {
        if let (Self::ReplaceFilter | Self::RefillFilter | Self::Refill, Some(filter)) =
            (self, &mut gear.filter)
        {
            filter.minutes = settings.filter_minutes;
        }
        if let (Self::RefillAir | Self::Refill, Some(air)) = (self, &mut gear.air) {
            *air = settings.air_minutes;
        }
        if let Self::Connect | Self::Disconnect = self {
            gear.is_connected = self == Self::Connect;
        }
    }
}
