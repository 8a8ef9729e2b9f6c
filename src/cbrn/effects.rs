//! What a tick asks the shim to do. It names only what has changed, so that a quiet tick is cheap.

use serde::{Serialize, Serializer};

use super::{Action, Harm, Mode, Protection, Unit, Wearer};
use crate::settings::CbrnSettings;

/// Between two broadcasts of a draining supply.
const PUBLISH_SECONDS: f64 = 30.0;
/// The share of full danger that counts as a change. A standing player's head sways by less.
const NOTICEABLE: f64 = 0.001;
/// The share by which a supply can grow on its way through the game's numbers.
const MIRROR_ERROR: f64 = 1e-5;
/// Seconds between beeps, at the least danger and at full.
const BEEP_GAPS: (f64, f64) = (3.0, 0.5);
/// The detector has three digits.
const HIGHEST_READING: f64 = 9.99;
const OFFERS: [Action; 5] = [
    Action::ReplaceFilter,
    Action::Connect,
    Action::Disconnect,
    Action::Inspect,
    Action::ToggleBeeps,
];

/// In a reply, those that run a mission's code or can kill come last.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// The step was not taken: the session lacks the unit, and if true the added areas too.
    Resend(bool),
    Exposure(f64),
    Stress(f64),
    /// Family and minutes.
    Filter(String, f64),
    /// The same for a family that the shim has already noted, which is less work for it. It
    /// stands for `Minutes` too.
    DrainedFilter(String, f64),
    Air(f64),
    Connected(bool),
    Model(String),
    Hose(&'static str, &'static [u8]),
    /// Broadcast the supplies.
    Publish([u8; 0]),
    /// Before shelter, after it, and whether there is any.
    Danger(f64, f64, bool),
    Minutes(f64),
    /// Factors for load and stamina, and the blur. It is repeated while it lasts, since others
    /// write the same values.
    Strain(f64, f64, f64),
    /// The factor for the sending range, repeated likewise.
    Radio(f64),
    /// Mode, filled share and whole minutes. The bar is hidden without them.
    Bar(#[serde(serialize_with = "or_empty")] Option<(Mode, f64, f64)>),
    /// The reading, for a player with a detector.
    Detector(#[serde(serialize_with = "or_empty")] Option<f64>),
    /// The pitch.
    Beep(f64),
    /// The density, from 0 to 1.
    Gas(f64),
    Offers(Vec<Action>),
    ProtectionChanged(Protection),
    DangerChanged(f64),
    /// The supply, and the whole seconds that it has left.
    Low(Mode, f64),
    Pain(f64),
    /// How many, and the damage of each.
    Wounds(u32, f64),
}

/// SQF cannot hand nil to a function.
fn or_empty<T: Serialize, S: Serializer>(
    value: &Option<T>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => value.serialize(serializer),
        None => [0_u8; 0].serialize(serializer),
    }
}

/// What the player was last shown.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    danger: (f64, f64, bool),
    is_strained: bool,
    radio: f64,
    bar: Option<(Mode, f64, f64)>,
    detector: Option<f64>,
    gas: f64,
    offers: [bool; OFFERS.len()],
    protection: Protection,
}

impl Shown {
    fn of(settings: &CbrnSettings, wearer: &Wearer, ambient: f64) -> Self {
        let danger = if wearer.is_sheltered { 0.0 } else { ambient };
        let share = danger / settings.max_danger;
        let protection = wearer.gear.protection();
        let Protection { mode, minutes, .. } = protection;
        let full = if mode == Mode::Air {
            settings.air_minutes
        } else {
            settings.filter_minutes
        };
        let filled = if minutes > 0.0 {
            (minutes / full * 100.0).ceil() / 100.0
        } else {
            0.0
        };
        let has_bar = settings.show_supply_bar && wearer.gear.has_mask && !wearer.is_sheltered;
        Self {
            danger: (ambient, danger, wearer.is_sheltered),
            is_strained: wearer.stress > 0.0 && !wearer.is_sheltered,
            radio: mix(1.0, settings.radio_range_factor, share),
            bar: has_bar.then_some((mode, filled, minutes.ceil())),
            detector: wearer
                .gear
                .has_detector
                .then_some(((share * 1000.0).round() / 100.0).min(HIGHEST_READING)),
            gas: if settings.visible_gas {
                (share * 10.0).ceil() / 10.0
            } else {
                0.0
            },
            offers: OFFERS.map(|action| action.is_offered(settings, &wearer.gear)),
            protection,
        }
    }
}

fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Steps a wearer, and turns the result into effects.
#[derive(Default)]
pub(super) struct Reporter {
    shown: Option<Shown>,
    announced_danger: f64,
    unpublished_seconds: f64,
    seconds_since_beep: f64,
    /// For the filter and for air.
    warned: [Warned; 2],
}

/// The last warning of a supply.
#[derive(Clone, Copy, Default)]
struct Warned {
    /// How many of the two warnings and "empty" were passed.
    level: usize,
    minutes: f64,
}

impl Reporter {
    /// Takes a unit afresh: puts right what it got wrong, and shows everything again.
    pub fn meet(&mut self, unit: &Unit, wearer: &Wearer, out: &mut Vec<Effect>) {
        self.shown = None;
        let gear = &wearer.gear;
        if let Some(filter) = &gear.filter {
            out.push(Effect::Filter(filter.family.clone(), filter.minutes));
        }
        out.extend(
            gear.right_model()
                .filter(|model| !model.eq_ignore_ascii_case(&unit.goggles))
                .map(|model| Effect::Model(model.into())),
        );
        out.push(Effect::Connected(gear.is_connected));
        let (texture, selections) = gear.hose(&unit.backpack);
        out.push(Effect::Hose(texture, selections));
    }

    pub fn step(
        &mut self,
        settings: &CbrnSettings,
        wearer: &mut Wearer,
        ambient: f64,
        seconds: f64,
        out: &mut Vec<Effect>,
    ) {
        let (exposure, stress, before) = (wearer.exposure, wearer.stress, supplies(wearer));
        let Harm { wounds, pain } = wearer.advance(settings, ambient, seconds);
        out.extend((wearer.exposure != exposure).then_some(Effect::Exposure(wearer.exposure)));
        out.extend((wearer.stress != stress).then_some(Effect::Stress(wearer.stress)));
        self.mirror_supplies(wearer, before, seconds, out);

        let now = Shown::of(settings, wearer, ambient);
        self.beep(settings, &now, seconds, out);
        self.show(settings, wearer, now, out);
        self.warn(settings, before, supplies(wearer), out);
        out.extend((pain > 0.0).then_some(Effect::Pain(pain)));
        out.extend(
            (wounds > 0 && settings.damage_amount > 0.0)
                .then_some(Effect::Wounds(wounds, settings.damage_amount)),
        );
    }

    fn mirror_supplies(
        &mut self,
        wearer: &Wearer,
        before: [f64; 2],
        seconds: f64,
        out: &mut Vec<Effect>,
    ) {
        let after = supplies(wearer);
        let is_draining = after != before;
        if let Some(filter) = wearer
            .gear
            .filter
            .as_ref()
            .filter(|_| after[0] != before[0])
        {
            out.push(Effect::DrainedFilter(filter.family.clone(), filter.minutes));
            out.extend(
                wearer
                    .gear
                    .right_model()
                    .filter(|_| filter.minutes == 0.0)
                    .map(|model| Effect::Model(model.into())),
            );
        }
        out.extend((after[1] != before[1]).then_some(Effect::Air(after[1])));

        let has_stopped = !is_draining && seconds > 0.0 && self.unpublished_seconds > 0.0;
        self.unpublished_seconds += if is_draining { seconds } else { 0.0 };
        if has_stopped || self.unpublished_seconds >= PUBLISH_SECONDS {
            self.unpublished_seconds = 0.0;
            out.push(Effect::Publish([]));
        }
    }

    fn beep(&mut self, settings: &CbrnSettings, now: &Shown, seconds: f64, out: &mut Vec<Effect>) {
        let share = now.danger.1 / settings.max_danger;
        self.seconds_since_beep += seconds;
        // Half a step early, or a tick that comes a moment too soon would halve the rate.
        let is_due =
            self.seconds_since_beep + seconds / 2.0 >= mix(BEEP_GAPS.0, BEEP_GAPS.1, share);
        if is_due && share > 0.0 && now.detector.is_some() && settings.detector_volume > 0.0 {
            self.seconds_since_beep = 0.0;
            out.push(Effect::Beep(mix(1.0, 1.5, share)));
        }
    }

    fn show(
        &mut self,
        settings: &CbrnSettings,
        wearer: &Wearer,
        now: Shown,
        out: &mut Vec<Effect>,
    ) {
        let old = self.shown.replace(now);
        macro_rules! changed {
            ($($field:ident).+) => { old.is_none_or(|old| old.$($field).+ != now.$($field).+) };
        }
        let (ambient, danger, is_sheltered) = now.danger;
        out.extend(changed!(danger).then_some(Effect::Danger(ambient, danger, is_sheltered)));
        let is_drained = |effect: &Effect| matches!(effect, Effect::DrainedFilter(..));
        if changed!(protection.minutes) && !out.iter().any(is_drained) {
            out.push(Effect::Minutes(now.protection.minutes));
        }
        if now.is_strained || changed!(is_strained) {
            let stress = if now.is_strained { wearer.stress } else { 0.0 };
            let (load, stamina) = (
                mix(1.0, settings.stress_load_factor, stress),
                mix(1.0, settings.stress_stamina_cap, stress),
            );
            out.push(Effect::Strain(load, stamina, settings.stress_blur * stress));
        }
        out.extend((now.radio < 1.0 || changed!(radio)).then_some(Effect::Radio(now.radio)));
        out.extend(changed!(bar).then_some(Effect::Bar(now.bar)));
        out.extend(changed!(detector).then_some(Effect::Detector(now.detector)));
        out.extend(changed!(gas).then_some(Effect::Gas(now.gas)));
        if changed!(offers) {
            let offered = OFFERS
                .into_iter()
                .zip(now.offers)
                .filter(|(_, is_offered)| *is_offered);
            out.push(Effect::Offers(offered.map(|(action, _)| action).collect()));
        }
        if changed!(protection.mode) || changed!(protection.suit) {
            out.push(Effect::ProtectionChanged(now.protection));
        }
        let moved = (danger - self.announced_danger).abs() / settings.max_danger;
        let crosses_an_end = moved > 0.0
            && (danger.min(self.announced_danger) == 0.0 || danger == settings.max_danger);
        if old.is_none() || moved >= NOTICEABLE || crosses_an_end {
            self.announced_danger = danger;
            out.push(Effect::DangerChanged(danger));
        }
    }

    /// Warns once at each level, and only of a supply that is draining. A supply above its last
    /// warning arms it again: it was refilled, or the reply with that warning was never applied.
    fn warn(
        &mut self,
        settings: &CbrnSettings,
        before: [f64; 2],
        after: [f64; 2],
        out: &mut Vec<Effect>,
    ) {
        let marks = [
            settings.low_supply_seconds,
            settings.critical_supply_seconds,
            0.0,
        ];
        for (index, mode) in [Mode::Filter, Mode::Air].into_iter().enumerate() {
            let left = after[index] * 60.0;
            let level = marks.iter().filter(|mark| left <= **mark).count();
            let warned = &mut self.warned[index];
            if before[index] > warned.minutes * (1.0 + MIRROR_ERROR) {
                warned.level = 0;
            }
            if level > warned.level && after[index] < before[index] {
                out.push(Effect::Low(mode, left.ceil()));
                *warned = Warned {
                    level,
                    minutes: after[index],
                };
            }
            warned.level = level.min(warned.level);
        }
    }
}

/// The minutes of the filter and of the pack.
fn supplies(wearer: &Wearer) -> [f64; 2] {
    let filter = wearer.gear.filter.as_ref().map(|filter| filter.minutes);
    [filter, wearer.gear.air].map(|minutes| minutes.unwrap_or(0.0))
}
