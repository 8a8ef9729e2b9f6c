//! The choices of who shares a mood, and of how their night is paced.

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

/// What the director does about each audience's pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// Nothing.
    Off,
    /// It shows curators who is due for a horde, and who needs rest.
    Advise,
    /// It also sends the hordes.
    Auto,
}

pub(super) const PACINGS: Choice<Pacing> = Choice(&[
    ("off", Pacing::Off),
    ("advise", Pacing::Advise),
    ("auto", Pacing::Auto),
]);
