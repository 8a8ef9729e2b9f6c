//! The choices of who shares a mood.

use crate::settings::Choice;

/// Who shares one mood, timeline and pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every player.
    All,
    /// Players who are near each other.
    Proximity,
    /// The players of one group.
    Group,
}

pub(super) const SCOPES: Choice<Scope> = Choice(&[
    ("all", Scope::All),
    ("proximity", Scope::Proximity),
    ("group", Scope::Group),
]);
