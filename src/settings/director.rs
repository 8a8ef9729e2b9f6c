//! The director's settings.

mod audiences;
mod hordes;
mod music;
mod sanctuaries;

use audiences::{PACINGS, SCOPES};
pub use audiences::{Pacing, Scope};
use hordes::HordePools;
pub use hordes::{HordeApproach, HordeCue, HordeOwner, HordePool};
pub use music::{ExtraTrack, MOST_TRACKS, Mood, MoodPools};
use music::{Pools, Tracks};
use sanctuaries::Sanctuaries;
pub use sanctuaries::{MOST_SANCTUARIES, Sanctuary};

use super::{Callback, Flag, Heading, Number, Personal, Side, Sides, Whole};
use crate::units::{Metres, Seconds};

crate::settings! {
    pub struct DirectorSettings for Heading { name: "director", title: "Atmosphere director", prefix: "FFATM_" };

    /// Runs the director in missions that do not ask for it. `false` in a mission's own config switches it off.
    enabled: bool = "enabled", "Enabled", Flag(false);
    /// `night` sets the values of the Night column.
    preset: super::Preset = "preset", "Preset", super::Preset::CHOICE;
    /// Has the server write a journal of all three systems, for `ff-rehearse debrief`. Any one config may ask for it.
    journal: bool = "journal", "Journal", Flag(false), night true;
    /// Shows every player a live panel of the director's numbers.
    debug_enabled: bool = "debugEnabled", "Debug panel", Flag(false);
    /// The sides whose players report encounters and hear the music.
    player_sides: Vec<Side> = "playerSides", "Player sides", Sides(&[Side::West]);
    /// The sides whose units are a threat. A known zombie class with no group always is.
    enemy_sides: Vec<Side> = "enemySides", "Enemy sides", Sides(&[Side::East]);
    /// A known zombie class counts on any side but the player's. While off, one that is ignored gives a warning.
    zombies_on_any_side: bool = "zombiesOnAnySide", "Zombies on any side", Flag(false), night true;
    /// Gets `[unit or class, profile]`, and returns another `[kind, weight, closeUrgency]` or nil.
    zombie_profile: bool = "zombieProfile", "Zombie profile", Callback;

    /// Who shares one mood and one track: `all` players, those in `proximity` to each other, or each `group`.
    scope: Scope = "scope", "Who shares the music", SCOPES, night "proximity";
    /// By proximity, players join an audience within this distance of any of its members.
    audience_join: Metres = "audienceJoin", "Audience: join within", Number::new(150.0, 1.0, 10000.0, "m");
    /// By proximity, players part from an audience beyond this distance of all of its members.
    audience_split: Metres = "audienceSplit", "Audience: part beyond", Number::new(300.0, 1.0, 20000.0, "m");
    /// How long players must stay that near, or that far, before they join or part.
    audience_delay: Seconds = "audienceDelay", "Audience: delay", Number::new(10.0, 0.0, 120.0, "s");

    /// The time between two of a player's scans and reports.
    scan_interval: Seconds = "scanInterval", "Scan interval", Number::new(2.0, 2.0, 6.0, "s");
    /// How far a player's sensor reaches. An enemy's weight falls to 0 there.
    scan_radius: Metres = "scanRadius", "Scan radius", Number::new(120.0, 10.0, 500.0, "m");
    /// The `knowsAbout` value from which an enemy is aware of a player.
    aware_threshold: f64 = "awareThreshold", "Awareness threshold", Number::new(1.5, 0.01, 4.0, "");
    /// Within this distance, an enemy with a line of sight to the player is aware too.
    sight_radius: Metres = "sightRadius", "Sight radius", Number::new(60.0, 0.0, 500.0, "m");
    /// The most lines of sight that one scan tests.
    sight_rays: u32 = "sightRays", "Rays a scan", Whole::new(8, 0, 32, "");
    /// How long a line of sight is remembered.
    sight_memory: Seconds = "sightMemory", "Sight memory", Number::new(6.0, 1.0, 60.0, "s");
    /// The share of the player that an enemy must see. Smoke leaves a little above 0.
    sight_visibility: f64 = "sightVisibility", "Least visibility", Number::new(0.2, 0.01, 1.0, "");
    /// Shots a second are averaged over this time.
    shot_window: Seconds = "shotWindow", "Shot window", Number::new(6.0, 2.0, 30.0, "s");
    /// The server ignores older reports.
    report_max_age: Seconds = "reportMaxAge", "Oldest report", Number::new(8.0, 7.0, 60.0, "s");

    /// Multiplies the weight of an enemy within its urgency radius.
    urgency_factor: f64 = "urgencyFactor", "Urgency factor", Number::new(2.0, 1.0, 10.0, "");
    /// Players this near a reporter share the encounter.
    crowd_radius: Metres = "crowdRadius", "Crowd radius", Number::new(30.0, 0.0, 500.0, "m");
    /// The share of the pressure that is left in a very large crowd.
    crowd_floor: f64 = "crowdFloor", "Crowd floor", Number::new(0.8, 0.0, 1.0, "");
    /// The pressure from one unit of weighted danger.
    danger_pressure: f64 = "dangerPressure", "Pressure from danger", Number::new(10.0, 0.0, 100.0, "");
    /// The pressure from one shot a second.
    shot_pressure: f64 = "shotPressure", "Pressure from shots", Number::new(2.0, 0.0, 100.0, "");
    /// The most pressure that shots can add.
    max_shot_pressure: f64 = "maxShotPressure", "Most pressure from shots", Number::new(20.0, 0.0, 100.0, "");
    /// The time constant with which threat rises toward the pressure.
    threat_rise_time: Seconds = "threatRiseTime", "Threat rise time", Number::new(6.0, 0.1, 120.0, "s");
    /// How fast threat falls toward a lower pressure.
    threat_fall_rate: f64 = "threatFallRate", "Threat fall rate", Number::new(2.0, 0.01, 100.0, "1/s");
    /// The highest gunfire charge.
    max_charge: f64 = "maxCharge", "Most gunfire charge", Number::new(35.0, 0.0, 100.0, "");
    /// How fast the gunfire charge drains.
    charge_fall_rate: f64 = "chargeFallRate", "Charge fall rate", Number::new(1.5, 0.01, 100.0, "1/s");

    /// Tension starts at this threat or gunfire charge.
    tension_enter: f64 = "tensionEnter", "Tension starts", Number::new(25.0, 1.0, 100.0, "");
    /// Tension ends when threat and gunfire charge are both below this.
    tension_exit: f64 = "tensionExit", "Tension ends", Number::new(10.0, 1.0, 100.0, "");
    /// Combat starts at this threat.
    combat_enter: f64 = "combatEnter", "Combat starts", Number::new(75.0, 1.0, 100.0, "");
    /// Combat ends below this threat.
    combat_exit: f64 = "combatExit", "Combat ends", Number::new(40.0, 1.0, 100.0, "");
    /// Combat also ends this long after the last report that held any enemy.
    combat_exit_delay: Seconds = "combatExitDelay", "Combat exit delay", Number::new(8.0, 0.0, 600.0, "s");
    /// The least threat at which a steep rise starts tension.
    steep_threat: f64 = "steepThreat", "Steep rise: threat", Number::new(15.0, 1.0, 100.0, "");
    /// The gain in threat that counts as steep.
    steep_slope: f64 = "steepSlope", "Steep rise: slope", Number::new(4.0, 0.1, 100.0, "1/s");
    /// The time over which the slope is measured.
    steep_window: Seconds = "steepWindow", "Steep rise: window", Number::new(4.0, 1.0, 30.0, "s");
    /// The aware enemies that a jump straight to combat needs.
    jump_enemies: u32 = "jumpEnemies", "Jump: aware enemies", Whole::new(15, 1, 1000, "");
    /// The shots a second that the jump needs.
    jump_shots: f64 = "jumpShots", "Jump: shots", Number::new(4.0, 0.0, 100.0, "1/s");
    /// The pressure that the jump needs.
    jump_pressure: f64 = "jumpPressure", "Jump: pressure", Number::new(75.0, 1.0, 100.0, "");

    /// Tracks added to the catalog: HashMaps of `key`, `class` and an optional `duration`.
    extra_tracks: Vec<ExtraTrack> = "extraTracks", "Extra tracks", Tracks;
    /// The track keys for `quiet`, `tension` and `combat`. A mood that is left out keeps its base-game tracks.
    mood_pools: MoodPools = "moodPools", "Mood pools", Pools;
    /// The music's volume for everyone, as `fadeMusic` takes it.
    volume: f64 = "volume", "Music volume", Number::new(0.5, 0.0, 2.0, "");
    /// Multiplies the music's volume for you alone.
    player_volume: f64 = "playerVolume", "My music volume", Personal(Number::new(1.0, 0.0, 2.0, ""));
    /// Silences the director's music for you alone.
    mute: bool = "mute", "Mute my music", Personal(Flag(false));
    /// How long the old track fades when the mood falls.
    fade_out_down: Seconds = "fadeOutDown", "Fade out, mood falling", Number::new(10.0, 0.0, 60.0, "s");
    /// How long the new track fades in when the mood falls.
    fade_in_down: Seconds = "fadeInDown", "Fade in, mood falling", Number::new(10.0, 0.0, 60.0, "s");
    /// How long the old track fades on any other change.
    fade_out_up: Seconds = "fadeOutUp", "Fade out, mood rising", Number::new(1.0, 0.0, 60.0, "s");
    /// How long the new track fades in on any other change.
    fade_in_up: Seconds = "fadeInUp", "Fade in, mood rising", Number::new(2.0, 0.0, 60.0, "s");
    /// The silence after a death or a soul sequence is over.
    resume_delay: Seconds = "resumeDelay", "Resume delay", Number::new(2.0, 0.0, 60.0, "s");
    /// The silence before each quiet track, give or take half.
    quiet_gap: Seconds = "quietGap", "Silence between quiet tracks", Number::new(0.0, 0.0, 3600.0, "s"), night 120;
    /// No automatic mood falls sooner than this. A rise is never delayed.
    min_mood_seconds: Seconds = "minMoodSeconds", "Shortest mood", Number::new(0.0, 0.0, 600.0, "s"), night 30;
    /// How long a forced mood or a horde cue lasts when no time is given.
    cue_seconds: Seconds = "cueSeconds", "Cue length", Number::new(60.0, 1.0, 3600.0, "s");

    /// `FF_Overlay2_fade` while quiet: 1 hides the vignette and 0 shows it in full.
    overlay_quiet: f64 = "overlayQuiet", "Overlay: quiet", Number::new(1.0, 0.0, 1.0, "");
    /// `FF_Overlay2_fade` in tension.
    overlay_tension: f64 = "overlayTension", "Overlay: tension", Number::new(0.6, 0.0, 1.0, "");
    /// `FF_Overlay2_fade` in combat.
    overlay_combat: f64 = "overlayCombat", "Overlay: combat", Number::new(0.2, 0.0, 1.0, "");

    /// `advise` shows curators which audience is due for a horde and which needs rest. `auto` also sends the hordes.
    pacing: Pacing = "pacing", "Pacing", PACINGS, night "advise";
    /// While an audience builds, a horde is due after this time, give or take half.
    horde_interval: Seconds = "hordeInterval", "Pace: horde interval", Number::new(240.0, 5.0, 7200.0, "s");
    /// The share by which a paced horde grows for each interval since the last peak, up to twice its size.
    horde_ramp: f64 = "hordeRamp", "Pace: horde growth with time", Number::new(0.25, 0.0, 5.0, "");
    /// Automatic pacing waits this long after a horde that could not be spawned.
    horde_retry_seconds: Seconds = "hordeRetrySeconds", "Pace: retry after", Number::new(30.0, 5.0, 600.0, "s");
    /// A peak starts at this intensity.
    peak_intensity: f64 = "peakIntensity", "Pace: peak starts", Number::new(70.0, 1.0, 100.0, "");
    /// How long a peak lasts.
    peak_seconds: Seconds = "peakSeconds", "Pace: peak length", Number::new(15.0, 0.0, 600.0, "s");
    /// The rest starts once intensity has faded below this.
    rest_intensity: f64 = "restIntensity", "Pace: rest starts", Number::new(20.0, 1.0, 100.0, "");
    /// How long a rest lasts.
    rest_seconds: Seconds = "restSeconds", "Pace: rest length", Number::new(120.0, 0.0, 3600.0, "s");
    /// The intensity that a player gains for each percent of health lost.
    wound_intensity: f64 = "woundIntensity", "Intensity from wounds", Number::new(1.0, 0.0, 100.0, "");
    /// The intensity that a player gains on being downed.
    downed_intensity: f64 = "downedIntensity", "Intensity from being downed", Number::new(50.0, 0.0, 100.0, "");
    /// How fast intensity falls while no aware enemy is within its urgency radius.
    intensity_fall_rate: f64 = "intensityFallRate", "Intensity fall rate", Number::new(2.0, 0.01, 100.0, "1/s");

    /// Pools of `[class, weight]` by name. A mission's pools replace these.
    horde_pools: Vec<HordePool> = "hordePools", "Horde pools", HordePools;
    /// The most spawned horde units that may live at once.
    max_horde_units: u32 = "maxHordeUnits", "Most horde units", Whole::new(60, 0, 1000, ""), night 160;
    /// A horde's size for one player, when no count is given.
    horde_size: u32 = "hordeSize", "Horde size", Whole::new(8, 1, 200, "");
    /// The share by which a horde grows for each further living player nearby.
    horde_growth: f64 = "hordeGrowth", "Horde growth", Number::new(0.5, 0.0, 5.0, "");
    /// A horde grows with the players this near its target. It hunts them, and any who come this near to it.
    horde_player_radius: Metres = "hordePlayerRadius", "Horde: nearby players", Number::new(150.0, 0.0, 2000.0, "m");
    /// No horde unit appears nearer to a living player.
    horde_min_distance: Metres = "hordeMinDistance", "Horde: least distance", Number::new(30.0, 0.0, 1000.0, "m");
    /// Open ground counts as out of sight beyond this distance from every player.
    horde_sight_range: Metres = "hordeSightRange", "Horde: sight range", Number::new(300.0, 0.0, 2000.0, "m");
    /// How far from its target a horde looks for ground.
    horde_search_radius: Metres = "hordeSearchRadius", "Horde: search radius", Number::new(400.0, 10.0, 2500.0, "m");
    /// With `contact`, a horde adds no threat and starts no music until it is near a player or one of it is hurt.
    horde_cue: HordeCue = "hordeCue", "Horde: music starts at", HordeCue::CHOICE, night "contact";
    /// A horde has made contact this near to a player.
    horde_contact_distance: Metres = "hordeContactDistance", "Horde: contact distance", Number::new(60.0, 5.0, 500.0, "m");
    /// `behind` prefers the side away from the players' travel, and lets their backs, darkness and fog hide a horde.
    horde_approach: HordeApproach = "hordeApproach", "Horde: approach", HordeApproach::CHOICE, night "behind";
    /// With `behind`, ground behind a player's back counts as out of their sight beyond this distance.
    horde_behind_distance: Metres = "hordeBehindDistance", "Horde: distance behind", Number::new(80.0, 0.0, 2000.0, "m");
    /// With `behind`, the share of the sight range that is left at night.
    horde_dark_sight: f64 = "hordeDarkSight", "Horde: sight at night", Number::new(0.4, 0.0, 1.0, "");
    /// With `behind`, the share of the sight range that is left in the thickest fog.
    horde_fog_sight: f64 = "hordeFogSight", "Horde: sight in fog", Number::new(0.2, 0.0, 1.0, "");
    /// With `headless`, the headless client with the fewest horde units creates a horde, or the server if there is none.
    horde_owner: HordeOwner = "hordeOwner", "Horde: owner", HordeOwner::CHOICE, night "headless";
    /// A horde unit or corpse is deleted after this long far from every player. With 0, only when a new horde needs the room.
    horde_retire_seconds: Seconds = "hordeRetireSeconds", "Horde: retire after", Number::new(0.0, 0.0, 3600.0, "s"), night 120;
    /// A horde unit or corpse is far beyond this distance from every player.
    horde_retire_distance: Metres = "hordeRetireDistance", "Horde: retire distance", Number::new(600.0, 10.0, 10000.0, "m");
    /// While units retire, and for automatic hordes, a corpse of this age is deleted once no player sees it.
    horde_corpse_seconds: Seconds = "hordeCorpseSeconds", "Horde: oldest corpse", Number::new(600.0, 0.0, 86400.0, "s");
    /// While units retire, and for automatic hordes, only so many corpses are kept: those nearest to a player.
    max_horde_corpses: u32 = "maxHordeCorpses", "Most horde corpses", Whole::new(100, 0, 1000, "");
    /// Areas in the form of `safeAreas`. No horde appears in one, and pacing sends none at players in one.
    sanctuaries: Vec<Sanctuary> = "sanctuaries", "Sanctuaries", Sanctuaries;
}
