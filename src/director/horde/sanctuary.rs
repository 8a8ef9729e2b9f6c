//! Sanctuaries between the shim and the library. The shim keeps those that the library has accepted,
//! since only it can follow an object or a marker.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Value as Json;

use super::Hordes;
use crate::{
    Refusal, Warnings,
    areas::{Anchor, SAFE_AREA, SafeArea},
    geometry::Position,
    settings::Sanctuary,
};

/// So many fit in a reply.
const PAGE: usize = 25;

/// A sanctuary that a script, a module or Zeus adds.
#[derive(Clone, Debug, Deserialize)]
pub struct AddedSanctuary {
    /// Names it in warnings.
    pub id: String,
    /// As it was written.
    pub definition: Json,
}

/// A sanctuary in its clean form. It has either a position or a slot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AcceptedSanctuary {
    /// Names it in warnings.
    pub path: String,
    /// Its centre.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// Which object or marker it follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<usize>,
    /// Its shape.
    #[serde(flatten)]
    pub area: SafeArea,
}

impl From<&Sanctuary> for AcceptedSanctuary {
    fn from(sanctuary: &Sanctuary) -> Self {
        let (position, slot) = match sanctuary.anchor {
            Anchor::Fixed(position) => (Some(position), None),
            Anchor::Slot(slot) => (None, Some(slot)),
        };
        Self {
            path: sanctuary.path.clone(),
            position,
            slot,
            area: sanctuary.area,
        }
    }
}

/// A sanctuary where it is now, written as an array.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct PlacedSanctuary {
    /// Its centre.
    pub centre: Position,
    /// Its shape.
    #[serde(deserialize_with = "read_area")]
    pub area: SafeArea,
}

fn read_area<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SafeArea, D::Error> {
    let value = Json::deserialize(deserializer)?;
    (SAFE_AREA.read)(&value).ok_or_else(|| D::Error::custom(SAFE_AREA.expected))
}

pub(super) fn is_sheltered(sanctuaries: &[PlacedSanctuary], place: Position) -> bool {
    sanctuaries
        .iter()
        .any(|it| it.area.contains(it.centre, place))
}

/// Asks which of some places lie in a sanctuary.
#[derive(Clone, Debug, Deserialize)]
pub struct ShelterQuery {
    /// All that there are.
    pub sanctuaries: Vec<PlacedSanctuary>,
    /// The places to test.
    pub places: Vec<Position>,
}

impl Hordes {
    /// A page of the sanctuaries in the settings, from this index on. An empty one marks the end.
    pub fn sanctuaries(
        &mut self,
        index: usize,
        _: &mut Warnings,
    ) -> Result<Vec<AcceptedSanctuary>, Refusal> {
        let page = self.settings.sanctuaries.iter().skip(index).take(PAGE);
        Ok(page.map(AcceptedSanctuary::from).collect())
    }

    /// Gives the sanctuary back in its clean form, or warns and gives none.
    pub fn read_sanctuary(
        &mut self,
        added: AddedSanctuary,
        warnings: &mut Warnings,
    ) -> Result<Vec<AcceptedSanctuary>, Refusal> {
        let path = format!("sanctuary \"{:.100}\"", added.id);
        let sanctuary = Sanctuary::read(&added.definition, &path, warnings);
        Ok(sanctuary.iter().map(AcceptedSanctuary::from).collect())
    }

    /// The indexes of the places that lie in a sanctuary.
    pub fn sheltered(
        &mut self,
        query: ShelterQuery,
        _: &mut Warnings,
    ) -> Result<Vec<usize>, Refusal> {
        let places = query.places.iter().enumerate();
        let inside = places.filter(|(_, place)| is_sheltered(&query.sanctuaries, **place));
        Ok(inside.map(|(index, _)| index).collect())
    }
}
