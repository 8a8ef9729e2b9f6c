//! The zones and safe areas of a config, which travel as pages.
//!
//! A config is local to a machine, but nearly always the same everywhere. So the settings name the
//! pages, and a client uploads only those that the library's own machine does not have. A client chooses
//! its names, so they count for that client alone. Equal pages are held once, whatever their name.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    hash::{BuildHasher, RandomState},
    sync::{Arc, Weak},
};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Anchor, Area, AreaKind, Birth, MOST_AREAS, index::Index};
use crate::{
    Refusal, Warning, WarningKind, Warnings,
    settings::{CbrnSettings, Kind, Shape},
    units::Metres,
};

/// The fewest areas on a page, unless it is the last.
pub const SMALLEST_PAGE: usize = 16;
/// The most areas on a page.
pub const LARGEST_PAGE: usize = 128;
const MOST_PAGES: usize = MOST_AREAS.div_ceil(SMALLEST_PAGE);
const LONGEST_NAME: usize = 32;
const WARNINGS_A_PAGE: usize = 20;
/// So many ranges of bad areas fit a reply.
const MOST_RANGES: usize = 100;

/// The setting that lists areas. In their place the shim sends their number and their pages' names.
/// A list that is written out, as tools have it, is only checked.
pub struct PagedAreas(pub AreaKind);

impl Kind for PagedAreas {
    type Value = Vec<String>;

    fn initial(&self) -> Vec<String> {
        Vec::new()
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<String>> {
        let written = value.as_array();
        let count = written.map(|areas| areas.len() as u64);
        let count = count.or_else(|| value.get("count")?.as_u64())?;
        if count > MOST_AREAS as u64 {
            let text = format!("{count} are over the limit of {MOST_AREAS}; the rest are left out");
            warnings.add(WarningKind::OverLimit, path, text);
        }
        if let Some(areas) = written {
            for (index, area) in areas.iter().take(MOST_AREAS).enumerate() {
                Area::read(
                    self.0,
                    area,
                    Birth::default(),
                    &format!("{path}[{index}]"),
                    warnings,
                );
            }
            return Some(Vec::new());
        }
        let names = Vec::<String>::deserialize(value.get("$pages")?).ok()?;
        let is_short = |name: &String| name.len() <= LONGEST_NAME;
        (names.len() <= MOST_PAGES && names.iter().all(is_short)).then_some(names)
    }

    fn shape(&self) -> Shape {
        Shape::Paged {
            expected: "an array of HashMaps",
        }
    }
}

/// Some areas that stand next to each other in a config, read and indexed.
#[derive(Default)]
pub(super) struct Page {
    /// As they are written, with `None` for one that is left out.
    pub areas: Vec<Option<Arc<Area>>>,
    pub(super) index: Index,
    /// By the area's place on the page. The path is what follows the area's own.
    warnings: Vec<(usize, Warning)>,
}

impl Page {
    /// The text is a list of pairs: an area, and the height of the ground under it.
    pub fn read(kind: AreaKind, text: &str) -> Result<Self, Refusal> {
        let entries: Vec<(Json, Metres)> = serde_json::from_str(text)
            .map_err(|error| Refusal(format!("a page of areas is malformed: {error}")))?;
        Refusal::check_limit("areas on a page", entries.len(), LARGEST_PAGE)?;
        let mut page = Self::default();
        for (place, (value, ground)) in entries.into_iter().enumerate() {
            let birth = Birth {
                ground,
                ..Birth::default()
            };
            let mut warnings = Warnings::default();
            let area = Area::read(kind, &value, birth, "", &mut warnings).map(Arc::new);
            if let Some(area) = &area {
                area.check_height("", &mut warnings);
                page.index.insert(Arc::clone(area));
            }
            page.areas.push(area);
            let room = WARNINGS_A_PAGE - page.warnings.len();
            let found = warnings.take(usize::MAX).into_iter().take(room);
            page.warnings.extend(found.map(|warning| (place, warning)));
        }
        Ok(page)
    }
}

type PagesByName = HashMap<(AreaKind, String), Arc<Page>>;

/// The pages that a library holds for all its sessions.
#[derive(Default)]
pub(super) struct PageStore {
    /// Those of the library's own machine, which every session may name.
    pub own: PagesByName,
    /// Every page in use, by a hash of its text whose key no client knows.
    in_use: RefCell<HashMap<u64, Weak<Page>>>,
    hasher: RandomState,
}

impl PageStore {
    fn read(&self, kind: AreaKind, text: &str) -> Result<Arc<Page>, Refusal> {
        let (mut in_use, hash) = (self.in_use.borrow_mut(), self.hasher.hash_one((kind, text)));
        if let Some(page) = in_use.get(&hash).and_then(Weak::upgrade) {
            return Ok(page);
        }
        let page = Arc::new(Page::read(kind, text)?);
        in_use.retain(|_, page| page.strong_count() > 0);
        in_use.insert(hash, Arc::downgrade(&page));
        Ok(page)
    }

    pub fn any(&self, test: impl Fn(&Page) -> bool) -> bool {
        let in_use = self.in_use.borrow();
        in_use
            .values()
            .filter_map(Weak::upgrade)
            .any(|page| test(&page))
    }
}

/// The texts of pages, by name.
pub type Texts = HashMap<String, String>;

/// By setting: the first index and the length of each run of items that are left out.
#[derive(Debug, Default, Serialize)]
pub struct LeftOut(BTreeMap<&'static str, Vec<[usize; 2]>>);

/// A session's own areas.
#[derive(Default)]
pub struct Pages {
    in_force: Vec<(AreaKind, Arc<Page>)>,
    by_name: PagesByName,
    /// Those that are at hand for settings whose other pages are not.
    arriving: PagesByName,
}

impl Pages {
    /// Puts the pages that the settings name in force, if all are at hand. Otherwise the old ones
    /// stay, and the result names those that are missing.
    pub(super) fn update(
        &mut self,
        settings: &CbrnSettings,
        texts: &Texts,
        store: &PageStore,
    ) -> Result<Vec<String>, Refusal> {
        let zones = settings
            .zones
            .iter()
            .map(|name| (AreaKind::Zone, name.clone()));
        let safe_areas = settings
            .safe_areas
            .iter()
            .map(|name| (AreaKind::SafeArea, name.clone()));
        let wanted: Vec<_> = zones.chain(safe_areas).collect();

        let (mut found, mut missing) = (PagesByName::new(), Vec::new());
        for key @ (kind, name) in &wanted {
            let sources = [&self.arriving, &self.by_name, &store.own];
            let page = match (
                sources.into_iter().find_map(|pages| pages.get(key)),
                texts.get(name),
            ) {
                (Some(page), _) => Arc::clone(page),
                (None, Some(text)) => store.read(*kind, text)?,
                (None, None) => {
                    missing.push(name.clone());
                    continue;
                }
            };
            found.insert(key.clone(), page);
        }
        let pages = wanted
            .iter()
            .filter_map(|key| Some((key.0, Arc::clone(found.get(key)?))));
        let pages: Vec<_> = pages.collect();
        let count = pages.iter().map(|(_, page)| page.areas.len()).sum();
        Refusal::check_limit("areas in a config", count, 2 * MOST_AREAS)?;

        if missing.is_empty() {
            (self.in_force, self.by_name, self.arriving) = (pages, found, PagesByName::new());
        } else {
            self.arriving = found;
        }
        Ok(missing)
    }

    /// Lets every session name these pages.
    pub(super) fn offer_to(&self, store: &mut PageStore) {
        store.own.clone_from(&self.by_name);
    }

    /// The areas of one kind as the config lists them, with `None` for one that is left out.
    pub(super) fn written(&self, kind: AreaKind) -> impl Iterator<Item = Option<&Area>> {
        let pages = self.in_force.iter().filter(move |(own, _)| *own == kind);
        pages
            .flat_map(|(_, page)| &page.areas)
            .map(Option::as_deref)
    }

    pub(super) fn indexes(&self) -> impl Iterator<Item = &Index> {
        self.in_force.iter().map(|(_, page)| &page.index)
    }

    /// The area that follows the object or marker in one slot of a page.
    pub(super) fn followed(&self, kind: AreaKind, name: &str, slot: usize) -> Option<&Area> {
        let areas = self
            .by_name
            .get(&(kind, name.into()))?
            .areas
            .iter()
            .flatten();
        areas
            .map(|area| &**area)
            .find(|area| area.anchor == Anchor::Slot(slot))
    }

    /// Warns of what is wrong with the areas in force, each by its index in the config.
    pub(super) fn judge(&self, settings: &CbrnSettings, warnings: &mut Warnings) -> LeftOut {
        let mut left_out = LeftOut::default();
        let mut counts = HashMap::new();
        for (kind, page) in &self.in_force {
            let count = counts.entry(kind).or_insert(0);
            let first = std::mem::replace(count, *count + page.areas.len());
            let path = |place| format!("FF_cbrn_config.{}[{}]", kind.setting(), first + place);
            for (place, warning) in &page.warnings {
                warnings.add(warning.kind, &(path(*place) + &warning.path), &warning.text);
            }
            for (place, area) in page.areas.iter().enumerate() {
                match area.as_ref().map(|area| area.zone()) {
                    None => left_out.add(kind.setting(), first + place),
                    Some(Some(zone)) => {
                        zone.check_agent(&settings.agents, || path(place), warnings)
                    }
                    Some(None) => {}
                }
            }
        }
        for (index, pair) in settings.mask_models.iter().enumerate() {
            if pair.is_none() {
                left_out.add("maskModels", index);
            }
        }
        left_out
    }
}

impl LeftOut {
    fn add(&mut self, setting: &'static str, index: usize) {
        let ranges = self.0.entry(setting).or_default();
        let has_room = ranges.len() < MOST_RANGES;
        match ranges.last_mut() {
            Some([first, length]) if *first + *length == index => *length += 1,
            _ if has_room => ranges.push([index, 1]),
            _ => {}
        }
    }
}
