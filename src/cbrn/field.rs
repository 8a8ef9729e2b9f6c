//! The gas field: what scripts, modules and Zeus have added. A library has one, which all its
//! sessions share, and only the library's own machine changes it.

use std::{collections::HashMap, sync::Arc};

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Area, AreaKind, Birth, Drift, Wind, index::Index, pages::PageStore};
use crate::{Warnings, units::Seconds};

/// Adds or replaces an area, or removes it if there is no definition.
#[derive(Clone, Debug, Deserialize)]
pub struct Change {
    /// Which kind.
    pub kind: AreaKind,
    /// Its id, in lower case.
    pub key: String,
    /// As a mission would write it.
    #[serde(default)]
    pub area: Option<Json>,
    /// As the server noted it.
    #[serde(default)]
    pub birth: Birth,
}

/// Added areas, the wind, and the pages of the configs.
#[derive(Default)]
pub struct Field {
    /// The shim has handed over all that the store holds. A panic or a loaded save undoes that.
    pub is_filled: bool,
    /// Absent until a cloud needs it.
    pub wind: Option<Wind>,
    pub(super) index: Index,
    pub(super) page_store: PageStore,
    added: HashMap<(AreaKind, String), Arc<Area>>,
    /// When each area that has a duration ends.
    endings: HashMap<String, Seconds>,
}

impl Field {
    /// Forgets all that was added, before it is handed over again.
    pub fn empty(&mut self) {
        *self = Self {
            page_store: std::mem::take(&mut self.page_store),
            ..Self::default()
        };
    }

    /// A definition that is wrong removes the area, with a warning.
    pub fn change(&mut self, change: Change, warnings: &mut Warnings) {
        let Change {
            kind,
            key,
            area,
            birth,
        } = change;
        let read = |value| Area::read(kind, &value, birth, &kind.path(&key), warnings);
        let area = area.and_then(read);
        self.set(kind, key, area);
    }

    /// Adds, replaces or removes.
    pub fn set(&mut self, kind: AreaKind, key: String, area: Option<Area>) {
        if let Some(old) = self.added.remove(&(kind, key.clone())) {
            if old.cloud().duration.is_some() {
                self.endings.remove(&key);
            }
            self.index.remove(old);
        }
        let Some(area) = area.map(Arc::new) else {
            return;
        };
        if let Some(duration) = area.cloud().duration {
            self.endings.insert(key.clone(), area.birth.time + duration);
        }
        self.index.insert(Arc::clone(&area));
        self.added.insert((kind, key), area);
    }

    /// The added area with this key.
    pub fn get(&self, kind: AreaKind, key: &str) -> Option<&Area> {
        self.added.get(&(kind, key.into())).map(|area| &**area)
    }

    /// Every added area, with its key. [`Area::centre`] says where it is.
    pub fn added(&self) -> impl Iterator<Item = (&str, &Area)> {
        self.added
            .iter()
            .map(|((_, key), area)| (key.as_str(), &**area))
    }

    /// The keys of the zones whose time is up.
    pub fn ended(&self, now: Seconds) -> impl Iterator<Item = &str> {
        let ended = self.endings.iter().filter(move |(_, end)| **end <= now);
        ended.map(|(key, _)| key.as_str())
    }

    /// Whether any zone drifts with the wind, also in a session's config.
    pub fn needs_wind(&self) -> bool {
        let has_any = |index: &Index| {
            let mut drifting = index.drifting();
            drifting.any(|area| area.cloud().drift == Some(Drift::Wind))
        };
        has_any(&self.index) || self.page_store.any(|page| has_any(&page.index))
    }
}
