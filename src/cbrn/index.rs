//! Finds the areas near a point without looking at the others.

use std::sync::Arc;

use rstar::{AABB, RTree, RTreeObject};

use super::{Anchor, Area};
use crate::{geometry::Position, units::Metres};

fn square(centre: Position, reach: Metres) -> AABB<[f64; 2]> {
    let (Position { x, y, .. }, Metres(reach)) = (centre, reach);
    AABB::from_corners([x - reach, y - reach], [x + reach, y + reach])
}

/// An area that stays at its centre.
struct Leaf(Position, Arc<Area>);

impl PartialEq for Leaf {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.1, &other.1)
    }
}

impl RTreeObject for Leaf {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        square(self.0, self.1.shape.reach())
    }
}

/// Areas with a position. It passes over those that follow something, which the shim finds.
#[derive(Default)]
pub(super) struct Index {
    fixed: RTree<Leaf>,
    drifting: Vec<Arc<Area>>,
}

impl Index {
    pub fn insert(&mut self, area: Arc<Area>) {
        match area.anchor {
            Anchor::Fixed(_) if area.cloud().drift.is_some() => self.drifting.push(area),
            Anchor::Fixed(centre) => self.fixed.insert(Leaf(centre, area)),
            Anchor::Slot(_) => {}
        }
    }

    pub fn remove(&mut self, area: Arc<Area>) {
        self.drifting.retain(|other| !Arc::ptr_eq(other, &area));
        if let Anchor::Fixed(centre) = area.anchor {
            self.fixed.remove(&Leaf(centre, area));
        }
    }

    /// The fixed areas that may come within a distance of the point, and all that drift.
    pub fn near(&self, at: Position, within: Metres) -> impl Iterator<Item = &Area> {
        let fixed = self
            .fixed
            .locate_in_envelope_intersecting(&square(at, within));
        fixed.map(|leaf| &*leaf.1).chain(self.drifting())
    }

    pub fn drifting(&self) -> impl Iterator<Item = &Area> {
        self.drifting.iter().map(|area| &**area)
    }
}
