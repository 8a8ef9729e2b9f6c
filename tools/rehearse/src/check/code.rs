//! The kinds of finding. Missions and other programs rely on their names, so those never change.

use std::fmt;

use serde::{Serialize, Serializer};

macro_rules! codes {
    ($($(#[doc = $doc:literal])+ $variant:ident = $name:literal,)+) => {
        /// What sort of thing a finding is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            $($(#[doc = $doc])+ $variant,)+
        }

        impl Code {
            /// In the order of the manual.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// As it is printed, and as a mission names it to silence it.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}

codes! {
    /// The folder holds no mission.
    NotAMission = "not-a-mission",
    /// A file has nearly the name of one that the game runs.
    MisnamedFile = "misnamed-file",
    /// A character, encoding or line ending that source text cannot have.
    Encoding = "encoding",
    /// A script or config does not preprocess or parse.
    Syntax = "syntax",
    /// A config lacks a `;` where the game forgives that.
    MissingSemicolon = "missing-semicolon",
    /// A word stands where only a command can.
    UnknownCommand = "unknown-command",
    /// A script, function or include has no file.
    MissingFile = "missing-file",
    /// A function has the mod's tag, and the mod lacks it.
    UnknownFunction = "unknown-function",
    /// Nearly one of the mod's variables or events.
    MisspeltName = "misspelt-name",
    /// Nearly one of the mod's classes, or of the gear and zombies that it knows.
    MisspeltClass = "misspelt-class",
    /// A variable is read that nothing sets.
    UndefinedVariable = "undefined-variable",
    /// A script fails as it runs.
    ScriptError = "script-error",
    /// Code runs, or multiplies, without end.
    Runaway = "runaway",
    /// A key or CBA setting that the mod does not have.
    UnknownKey = "unknown-key",
    /// A value of the wrong type or out of range.
    BadValue = "bad-value",
    /// More of something than the mod takes.
    OverLimit = "over-limit",
    /// A marker, class or track that a setting names is not there.
    NotFound = "not-found",
    /// Values that are each allowed, and work against each other.
    Conflict = "conflict",
    /// A config variable is not set on the machine that reads it.
    WrongMachine = "wrong-machine",
    /// A zone or safe area lies under the ground.
    UnderGround = "under-ground",
    /// Any other warning of the mod.
    ModWarning = "mod-warning",
    /// CBA will not use a line of `cba_settings.sqf`, or the whole file.
    CbaIgnored = "cba-ignored",
    /// The soul's respawn template is missing, clashes, or has the wrong respawn type.
    Respawn = "respawn",
    /// A soul may have nowhere to go.
    NoDestination = "no-destination",
    /// A track's length is absent, or is not its file's.
    TrackLength = "track-length",
    /// A track's file is missing or unreadable.
    TrackFile = "track-file",
    /// A mood has no track.
    EmptyPool = "empty-pool",
    /// What the stage does not model.
    NotFollowed = "not-followed",
    /// Scripts had not ended when the play did.
    StillWaiting = "still-waiting",
    /// The mission silences a code that does not exist.
    UnknownCode = "unknown-code",
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
