//! Changing a filter, connecting a pack and refilling. It works for any unit, with no state here.

use serde::{Deserialize, Serialize};

use super::{Gear, Protection, Unit, gear::is_listed};
use crate::settings::CbrnSettings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Inspect,
    /// Fits the item if it is a filter, and connects if it is the worn mask or pack.
    Use,
    ReplaceFilter,
    Connect,
    Disconnect,
    Refill,
    RefillAir,
    RefillFilter,
    /// Only offered: the shim does it alone.
    ToggleBeeps,
}

/// Why nothing was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Hindrance {
    NoMask,
    NoFilterMask,
    NoFilterItem,
    FilterFull,
    NoPack,
    NoSupply,
    NotUsable,
}

/// What the shim is to write to the unit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Handled {
    /// Afterwards.
    pub protection: Protection,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hindrance: Option<Hindrance>,
    /// The item to take from the inventory. Without it, nothing else happens.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub consumed: Option<String>,
    /// Family and minutes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filter: Option<(String, f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub air: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub connected: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
}

impl Action {
    /// `items` is the one to use, or all that the unit carries for [`Self::ReplaceFilter`].
    pub fn perform(self, settings: &CbrnSettings, unit: &Unit, items: &[String]) -> Handled {
        let before = Gear::of(unit, settings);
        let mut gear = before.clone();
        let filter_item = items
            .iter()
            .find(|item| is_listed(&settings.filter_classes, item));
        let is_worn = |item: &String| {
            [&unit.goggles, &unit.backpack]
                .iter()
                .any(|worn| worn.eq_ignore_ascii_case(item))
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
        let filter = gear
            .filter
            .as_ref()
            .filter(|_| gear.filter != before.filter);
        Handled {
            protection: gear.protection(),
            hindrance,
            consumed: filter_item
                .filter(|_| action == Self::ReplaceFilter && hindrance.is_none())
                .cloned(),
            filter: filter.map(|filter| (filter.family.clone(), filter.minutes)),
            air: gear.air.filter(|_| gear.air != before.air),
            connected: (gear.is_connected != before.is_connected).then_some(gear.is_connected),
            model: filter.and(gear.right_model()).map(str::to_owned),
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
