//! Draws tracks from a mood's pool.

use super::{Catalog, Track};
use crate::settings::Mood;

/// Gives out each track of a pool once before any comes again, and none twice in a row.
#[derive(Clone, Debug, Default)]
pub(super) struct ShuffleBag {
    left: Vec<String>,
    last: String,
}

impl ShuffleBag {
    /// `None` for an empty pool.
    pub fn draw<'a>(
        &mut self,
        catalog: &'a Catalog,
        mood: Mood,
        random: &mut fastrand::Rng,
    ) -> Option<&'a Track> {
        if self.left.is_empty() {
            self.left
                .extend(catalog.pool(mood).map(|track| track.key.clone()));
            random.shuffle(&mut self.left);
            if self.left.last() == Some(&self.last) {
                self.left.reverse();
            }
        }
        self.last = self.left.pop()?;
        catalog.pool(mood).find(|track| track.key == self.last)
    }

    /// Starts a new round at the next draw.
    pub fn empty(&mut self) {
        self.left.clear();
    }
}
