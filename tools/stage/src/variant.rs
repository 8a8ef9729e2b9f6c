//! Where the game's behaviour is unknown, the stage has a default, and each other candidate is a variant.

use crate::game::Game;

macro_rules! variants {
    ($($variant:ident $name:literal $help:literal,)*) => {
        /// One way in which the game may differ from the stage's default.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Variant {
            $(#[doc = $help] $variant,)*
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What the command line calls it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it changes, in one line.
            pub fn help(self) -> &'static str {
                match self { $(Self::$variant => $help,)* }
            }
        }
    };
}

variants! {
    ExtensionText "extension-text" "`callExtension` gives `\"\"` in place of an array when the library is missing",
    ExtensionNil "extension-nil" "`callExtension` gives nil in place of an array when the library is missing",
    JsonDecimalPoint "json-decimal-point" "`toJSON` writes 5 as `5.0`",
    JsonAllDigits "json-all-digits" "`toJSON` writes 0.1 as `0.10000000149011612`, and not with six digits",
    LateInitScripts "late-init-scripts" "`initServer.sqf` and `initPlayerLocal.sqf` start after postInit",
    EarlyHandlersLost "early-handlers-lost" "Handlers added to a player's unit before postInit do not survive a respawn",
    OwnCallsNotRemote "own-calls-not-remote" "A `remoteExec` to the sender's own machine does not count as remote there",
    HeadlessMissesState "headless-misses-state" "A late headless client gets no public variables and no JIP queue",
    MusicTimeFromZero "music-time-from-zero" "`getMusicPlayedTime` leaves out the start offset",
    BriefingStopsMusic "briefing-stops-music" "A track begun in the mission's first second stops, with no event",
    SaveDropsEffects "save-drops-effects" "A loaded save has lost the post-process effects that scripts made",
    ModelsForget "models-forget" "A value from `ctrlAnimateModel`, as on the chemical detector, lasts only 2 s",
    NilTraits "nil-traits" "`getUnitTrait` gives nil for a trait that was never set",
    NoKeysWhenDead "no-keys-when-dead" "The mission's display hears no key or mouse button while the player is dead",
    SmokeExplodes "smoke-explodes" "A smoke grenade raises `Explode` when its fuse has run",
    ProjectilesStayLocal "projectiles-stay-local" "`ProjectileCreated` and a projectile's own events fire only on its owner's machine",
    KeysPassThrough "keys-pass-through" "The mission's display also hears keys under the spectator's",
}

impl Variant {
    /// The variant of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.iter().copied();
        all.find(|variant| variant.name().eq_ignore_ascii_case(name))
    }
}

impl Game {
    pub fn has(&self, variant: Variant) -> bool {
        self.options.variants.contains(&variant)
    }
}
