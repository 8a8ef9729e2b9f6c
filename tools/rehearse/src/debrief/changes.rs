//! Which settings a replay can change.

use anyhow::bail;
use ff_horror::journal::replay::{self, Replay};
use serde_json::Map;

use crate::Override;

/// A replay under these settings. A key that a recording cannot answer for is refused.
pub(super) fn replay_with(overrides: &[Override]) -> anyhow::Result<Replay> {
    let mut changes = Map::new();
    for setting in overrides {
        let Override { section, key, .. } = setting;
        if *section != "director" {
            bail!(
                "--set {section}.{key}: a journal cannot answer for this key, since only the director is replayed"
            );
        }
        if !replay::KEYS.contains(key) {
            bail!(
                "--set {section}.{key}: a journal cannot answer for this key, since it acts before a \
                 report is made or after the director has decided. A replay can change {}",
                replay::KEYS.join(", ")
            );
        }
        changes.insert((*key).into(), setting.evaluate()?);
    }
    Ok(Replay::new(changes))
}
