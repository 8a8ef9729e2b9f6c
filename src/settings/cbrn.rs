use super::{Callback, Choice, Flag, Heading, Names, Number, OptionalNumber, Personal, Text};
use crate::{
    cbrn::{Agent, Agents, AreaKind, GasAmmo, MaskModels, ModelPair, Munition, PagedAreas},
    units::{Metres, Minutes, Seconds},
};

/// Which seats keep gas out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VehicleShelter {
    /// Every seat.
    All,
    /// Those in a cabin.
    Enclosed,
}

/// When gas spares a curator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZeusShelter {
    /// Wherever they look from.
    Always,
    /// In the interface, or remote-controlling.
    Interface,
}

const OTHER_MASKS: &[&str] = &[
    "kat_mask_M50",
    "kat_mask_M04",
    "Mask_M40",
    "Mask_M40_OD",
    "Mask_M50",
    "avon_fm12",
    "avon_fm12_strapless",
    "avon_ct12",
    "avon_ct12_strapless",
    "avon_SF12",
    "avon_SF12_strapless",
    "skn_m50_gas_mask",
    "skn_m04_gas_mask_blk",
    "GP21_GasmaskPS",
    "GP5Filter_RaspiratorPS",
    "GP7_RaspiratorPS",
    "SE_M17",
    "SE_S10",
];
const SUITS: &[&str] = &[
    "U_B_CBRN_Suit_01_MTP_F",
    "U_B_CBRN_Suit_01_Tropic_F",
    "U_B_CBRN_Suit_01_Wdl_F",
    "U_C_CBRN_Suit_01_Blue_F",
    "U_C_CBRN_Suit_01_White_F",
    "U_I_CBRN_Suit_01_AAF_F",
    "U_I_E_CBRN_Suit_01_EAF_F",
];

crate::settings! {
    pub struct CbrnSettings for Heading { name: "cbrn", title: "CBRN", prefix: "FF_cbrn_" };

    /// Runs CBRN in missions that do not ask for it.
    enabled: bool = "enabled", "Enabled", Flag(false);
    /// `night` sets the values of the Night column.
    preset: super::Preset = "preset", "Preset", super::Preset::CHOICE;
    /// Has the server write a journal of all three systems, for `ff-rehearse debrief`. Any one config may ask for it.
    journal: bool = "journal", "Journal", Flag(false), night true;
    /// The time between two ticks. Results do not depend on it. A relayed player ticks at most twice a second.
    tick_interval: f64 = "tickInterval", "Tick interval", Number::new(0.5, 0.1, 5.0, "s");

    /// The top of the danger scale.
    max_danger: f64 = "maxDanger", "Full danger", Number::new(10.0, 0.01, 1000.0, "");
    /// Gas zones, each with `position`, `radius`, and optionally `innerRadius`, `strength`, `minASL`, `maxASL`, `agent`, `duration`, `growSeconds`, `fadeSeconds` and `drift`.
    zones: Vec<String> = "zones", "Zones", PagedAreas(AreaKind::Zone);
    /// Places with no danger, each with `position` and `area`.
    safe_areas: Vec<String> = "safeAreas", "Safe areas", PagedAreas(AreaKind::SafeArea);
    /// Agents by name, which edit the built-in ones or add to them.
    agents: Vec<Agent> = "agents", "Agents", Agents;
    /// Ammo that releases gas: pairs of an exact class and a zone without `position`. They add to the mod's own, or replace one.
    gas_ammo: Vec<Munition> = "gasAmmo", "Gas ammo", GasAmmo;
    /// Gets `[unit, position]`, and returns true where there is no danger.
    safe_predicate: bool = "safePredicate", "Safe predicate", Callback;
    /// Gets `[unit, position]`, and returns the danger in place of fog and zones.
    danger_provider: bool = "dangerProvider", "Danger provider", Callback;
    /// Makes the world's fog dangerous.
    follow_world_fog: bool = "followWorldFog", "Fog is gas", Flag(false);
    /// The fog density at which danger begins.
    fog_danger_start: f64 = "fogDangerStart", "Fog density at first danger", Number::new(0.2, 0.0, 1.0, "");
    /// The fog density at which danger is full.
    fog_danger_full: f64 = "fogDangerFull", "Fog density at full danger", Number::new(0.8, 0.0, 1.0, "");
    /// The height above which fog is harmless.
    fog_top_asl: Option<f64> = "fogTopASL", "Fog ceiling", OptionalNumber::new(-100_000.0, 100_000.0, "m");
    /// Gets `[unit, position]`, and returns the ceiling in place of `fogTopASL`.
    fog_top_provider: bool = "fogTopProvider", "Fog ceiling provider", Callback;
    /// The depth below the ceiling over which danger fades out.
    fog_transition: Metres = "fogTransition", "Fog transition", Number::new(10.0, 0.0, 5000.0, "m");

    /// How long a filter lasts in danger.
    filter_minutes: Minutes = "filterMinutes", "Filter life", Number::new(15.0, 0.0, 1440.0, "min");
    /// How long a connected pack lasts.
    air_minutes: Minutes = "airMinutes", "Air supply", Number::new(30.0, 0.0, 1440.0, "min");
    /// The share of the danger that is felt with a suit alone.
    suit_factor: f64 = "suitFactor", "Danger felt with a suit alone", Number::new(0.75, 0.0, 1.0, "");
    /// The share of the danger that is felt with a filter or air, and no suit.
    suit_leak: f64 = "suitLeak", "Danger felt without a suit", Number::new(0.2, 0.0, 1.0, "");
    /// Masks that have two models, each as `[with filter, without]`.
    mask_models: Vec<Option<ModelPair>> = "maskModels", "Masks with two models", MaskModels;
    /// Masks that take a filter and have one model.
    mask_classes: Vec<String> = "maskClasses", "Filter masks", Names(OTHER_MASKS);
    /// Masks that work only with a pack.
    hose_mask_classes: Vec<String> = "hoseMaskClasses", "Hose masks", Names(&["G_RegulatorMask_F"]);
    /// Backpacks that supply air.
    pack_classes: Vec<String> = "packClasses", "Air packs", Names(&["B_SCBA_01_F", "B_CombinationUnitRespirator_01_F"]);
    /// Uniforms that protect the skin.
    suit_classes: Vec<String> = "suitClasses", "Suits", Names(SUITS);
    /// Items that replace a mask's filter.
    filter_classes: Vec<String> = "filterClasses", "Replacement filters", Names(&["FF_Horror_Filter"]);
    /// The item that a filter change leaves behind. Empty for none.
    spent_filter_class: String = "spentFilterClass", "Spent filter", Text("FF_Horror_FilterSpent");
    /// Assigned items that show the danger and beep.
    detector_classes: Vec<String> = "detectorClasses", "Detectors", Names(&["ChemicalDetector_01_watch_F"]);

    /// The exposure that gives one wound. Full danger adds 1 a second.
    damage_threshold: f64 = "damageThreshold", "Exposure for a wound", Number::new(10.0, 0.1, 100_000.0, "");
    /// The damage of one wound.
    damage_amount: f64 = "damageAmount", "Damage of a wound", Number::new(0.15, 0.0, 10.0, "");
    /// The ACE damage type of a wound.
    damage_type: String = "damageType", "Damage type", Text("burn");
    /// How fast exposure falls while no danger is felt.
    recovery_rate: f64 = "recoveryRate", "Recovery", Number::new(0.25, 0.0, 100.0, "1/s");
    /// The exposure in all at which a unit falls unconscious under ACE. 0 is never.
    collapse_dose: f64 = "collapseDose", "Dose for a collapse", Number::new(0.0, 0.0, 100_000.0, ""), night 60;
    /// The exposure in all at which a unit dies. 0 is never.
    lethal_dose: f64 = "lethalDose", "Lethal dose", Number::new(0.0, 0.0, 100_000.0, ""), night 120;
    /// How long gas spares a player who has come back from a death.
    respawn_grace: Seconds = "respawnGrace", "Grace after a respawn", Number::new(0.0, 0.0, 3600.0, "s"), night 20;
    /// The ACE pain that full danger adds.
    pain_rate: f64 = "painRate", "Pain", Number::new(0.02, 0.0, 1.0, "1/s");
    /// Gives pain also to players who have a filter or air, and no suit.
    missing_suit_pain_enabled: bool = "missingSuitPainEnabled", "Pain without a suit", Flag(false);
    /// The time unfiltered in danger until breathing stress is full.
    stress_rise_time: Seconds = "stressRiseTime", "Stress rise time", Number::new(20.0, 0.1, 3600.0, "s");
    /// The time that full breathing stress takes to pass.
    stress_fall_time: Seconds = "stressFallTime", "Stress fall time", Number::new(30.0, 0.1, 3600.0, "s");
    /// Multiplies the load, and ACE's duty factor, at full stress.
    stress_load_factor: f64 = "stressLoadFactor", "Load at full stress", Number::new(2.0, 1.0, 10.0, "");
    /// The share of stamina that is left at full stress.
    stress_stamina_cap: f64 = "stressStaminaCap", "Stamina at full stress", Number::new(0.3, 0.0, 1.0, "");
    /// The blur at full stress.
    stress_blur: f64 = "stressBlur", "Blur at full stress", Number::new(2.0, 0.0, 10.0, "");
    /// Multiplies TFAR's sending range at full danger.
    radio_range_factor: f64 = "radioRangeFactor", "Radio range at full danger", Number::new(0.5, 0.0, 1.0, "");

    /// Harms AI by the same rules, with supplies that never run out. The server's value counts.
    affect_ai: bool = "affectAI", "Gas harms AI", Flag(false), night true;

    /// Which seats shelter. `enclosed` leaves out open seats, parachutes and static weapons.
    vehicle_shelter: VehicleShelter = "vehicleShelter", "Vehicle shelter",
        Choice(&[("all", VehicleShelter::All), ("enclosed", VehicleShelter::Enclosed)]), night "enclosed";
    /// When a Zeus player is sheltered. `interface` is only while in it or remote-controlling.
    zeus_shelter: ZeusShelter = "zeusShelter", "Zeus shelter",
        Choice(&[("always", ZeusShelter::Always), ("interface", ZeusShelter::Interface)]);

    /// The supply that is left at the first warning.
    low_supply_seconds: Seconds = "lowSupplySeconds", "First supply warning", Number::new(300.0, 0.0, 3600.0, "s");
    /// The supply that is left at the last warning.
    critical_supply_seconds: Seconds = "criticalSupplySeconds", "Last supply warning", Number::new(30.0, 0.0, 3600.0, "s");
    /// Shows the nearest clouds from outside, and gas around a player who is in danger.
    visible_gas: bool = "visibleGas", "Visible gas", Flag(false), night true;
    /// Whoever breathes gas coughs, and others hear it.
    gas_sounds: bool = "gasSounds", "Coughing", Flag(false), night true;
    /// Shows the supply bar while a mask is worn.
    show_supply_bar: bool = "showSupplyBar", "Supply bar", Personal(Flag(true));
    /// The loudness of the detector's beeps.
    detector_volume: f64 = "detectorVolume", "Detector volume", Personal(Number::new(1.0, 0.0, 2.0, ""));
    /// Gets `[unit, new, old]` when the player's danger changes.
    on_danger_changed: bool = "onDangerChanged", "On danger changed", Callback;
    /// Gets `[unit, new, old]` when the mode or suit changes, each as `cbrnGetProtection` gives it.
    on_protection_changed: bool = "onProtectionChanged", "On protection changed", Callback;
}
