//! The commands by which a library's own machine looks after its field.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Area, AreaKind, Birth, Cbrn, Change, Cloud, Field, MOST_AREAS, Wind};
use crate::{
    Refusal, Shared, Warnings,
    units::{Metres, Seconds},
};

/// The most characters in the id of an added area.
pub const LONGEST_ID: usize = 100;
/// The room in a reply for the keys of ended zones, even if each character needs an escape.
const ENDED_BYTES: usize = 1200;

/// An area that a script wants to add.
#[derive(Deserialize)]
pub struct NewArea {
    kind: AreaKind,
    id: String,
    /// The id in lower case, as the game makes it.
    key: String,
    area: Json,
    ground: Metres,
    now: Seconds,
}

/// What the server shares of an added area.
#[derive(Serialize)]
pub struct Entry {
    area: Json,
    /// No point of it ever gets farther from its anchor.
    reach: Metres,
    /// Only a cloud needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    birth: Option<Birth>,
}

/// What became of a [`NewArea`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    /// If not, nothing was done: the shim fills the field and tries again.
    is_filled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Entry>,
}

/// Changes to the field, which may be one batch of many.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    /// The field is emptied first.
    #[serde(default)]
    is_first: bool,
    /// With this batch the field has all that the store holds.
    #[serde(default)]
    is_last: bool,
    changes: Vec<Change>,
    #[serde(default)]
    wind: Option<Wind>,
}

/// The time, and the game's wind.
#[derive(Deserialize)]
pub struct Weather {
    now: Seconds,
    wind: [f64; 2],
}

/// What the server is to change in the store.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Upkeep {
    is_filled: bool,
    ended: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wind: Option<Wind>,
}

impl Cbrn {
    /// Adds an area to the field and gives its clean form, or warns of what is wrong with it.
    pub fn add_area(
        &mut self,
        new: NewArea,
        mut field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Added, Refusal> {
        let (field, path) = (field.change()?, new.kind.path(&new.id));
        let birth = Birth {
            time: new.now,
            ground: new.ground,
            wind_run: field.wind.unwrap_or_default().run_at(new.now),
        };
        let is_filled = field.is_filled;
        let area = Area::read(new.kind, &new.area, birth, &path, warnings).filter(|_| is_filled);
        let entry = area.map(|area| {
            area.check_height(&path, warnings);
            if let Some(zone) = area.zone() {
                zone.check_agent(&self.config.settings.agents, || path, warnings);
            }
            let entry = Entry {
                area: area.clean_form(),
                reach: area.shape.reach() + area.cloud().range(),
                birth: (area.cloud() != Cloud::default()).then_some(area.birth),
            };
            field.set(new.kind, new.key, Some(area));
            entry
        });
        Ok(Added { is_filled, entry })
    }

    /// Changes the field. The answer is whether it now has all that the store holds.
    pub fn change_field(
        &mut self,
        delivery: Delivery,
        mut field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<bool, Refusal> {
        let field = field.change()?;
        Refusal::check_limit("changes of areas", delivery.changes.len(), MOST_AREAS)?;
        if delivery.is_first {
            field.empty();
        }
        for change in delivery.changes {
            field.change(change, warnings);
        }
        field.wind = delivery.wind.or(field.wind);
        field.is_filled |= delivery.is_last;
        Ok(field.is_filled)
    }

    /// Names some zones whose time is up, and the wind to publish if there is a new one.
    pub fn upkeep(
        &mut self,
        weather: Weather,
        mut field: Shared<Field>,
        _: &mut Warnings,
    ) -> Result<Upkeep, Refusal> {
        let field = field.change()?;
        let mut ended: Vec<_> = field.ended(weather.now).collect();
        ended.sort_unstable();
        let mut bytes = 0;
        ended.retain(|key| {
            bytes += key.len() + 1;
            bytes <= ENDED_BYTES
        });
        Ok(Upkeep {
            is_filled: field.is_filled,
            ended: ended.into_iter().map(str::to_owned).collect(),
            wind: Wind::update(field.wind, weather.now, weather.wind)
                .filter(|_| field.is_filled && field.needs_wind()),
        })
    }
}
