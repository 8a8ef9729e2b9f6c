//! Finds the areas near a point without looking at the others.

use std::{collections::HashMap, hash::Hash};

use rstar::{AABB, RTree, RTreeObject};

use super::{Anchor, Outline, Placed};
use crate::geometry::Position;

#[derive(Clone, PartialEq)]
struct Leaf<O> {
    centre: Position,
    outline: O,
}

impl<O: Outline> RTreeObject for Leaf<O> {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        let (Position { x, y, .. }, reach) = (self.centre, self.outline.reach());
        AABB::from_corners([x - reach, y - reach], [x + reach, y + reach])
    }
}

/// Areas by key. Those that follow something stay out of the tree, since they move in any tick.
pub(super) struct Index<Key, O: Outline> {
    tree: RTree<Leaf<O>>,
    fixed: HashMap<Key, Leaf<O>>,
    following: HashMap<Key, (usize, O)>,
}

impl<Key, O: Outline> Default for Index<Key, O> {
    fn default() -> Self {
        Self {
            tree: RTree::new(),
            fixed: HashMap::new(),
            following: HashMap::new(),
        }
    }
}

impl<O: Outline> Index<usize, O> {
    pub fn of(areas: &[Placed<O>]) -> Self {
        let mut index = Self::default();
        for (key, area) in areas.iter().enumerate() {
            index.set(key, Some(*area));
        }
        index
    }
}

impl<Key: Hash + Eq, O: Outline> Index<Key, O> {
    /// Adds, replaces or removes.
    pub fn set(&mut self, key: Key, area: Option<Placed<O>>) {
        self.following.remove(&key);
        if let Some(old) = self.fixed.remove(&key) {
            self.tree.remove(&old);
        }
        let Some(Placed { anchor, outline }) = area else {
            return;
        };
        match anchor {
            Anchor::Fixed(centre) => {
                self.tree.insert(Leaf { centre, outline });
                self.fixed.insert(key, Leaf { centre, outline });
            }
            Anchor::Slot(slot) => {
                self.following.insert(key, (slot, outline));
            }
        }
    }

    /// The highest of `measure(outline, centre)` over the areas that may hold the point, or 0.
    pub fn highest(
        &self,
        at: Position,
        slots: &[Option<Position>],
        measure: impl Fn(&O, Position) -> f64,
    ) -> f64 {
        let near = self
            .tree
            .locate_in_envelope_intersecting(&AABB::from_point([at.x, at.y]));
        let fixed = near.map(|leaf| measure(&leaf.outline, leaf.centre));
        let following = self
            .following
            .values()
            .filter_map(|(slot, outline)| Some(measure(outline, (*slots.get(*slot)?)?)));
        fixed.chain(following).fold(0.0, f64::max)
    }
}
