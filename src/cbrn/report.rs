//! The reply to a tick: the player's state, and what the shim is to do about it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::{
    Action, AgentId, Air, Harm, Mode, Protection, Rest, Unit, Variables, Wearer,
    burden::{Burden, Seen},
    gear::Hose,
    supply_watch::{SupplyWatch, full_supply, supplies},
};
use crate::{
    settings::CbrnSettings,
    units::{Minutes, Seconds},
};

/// The share of full danger that counts as a change. A standing player's head sways by less.
const NOTICEABLE: f64 = 0.001;
/// Seconds between beeps, at the least danger and at full.
const BEEP_GAPS: (f64, f64) = (3.0, 0.5);
/// The detector has three digits.
const HIGHEST_READING: f64 = 9.99;

/// The unit's variables that are to be written, by their names.
pub(super) type Written = BTreeMap<&'static str, Json>;

/// The variables that do not yet hold what a step has made of the wearer.
pub(super) fn variables_to_write(
    settings: &CbrnSettings,
    given: &Variables,
    wearer: &Wearer,
) -> Written {
    let body = &wearer.body;
    let contamination = body.contamination.agents();
    let contamination =
        contamination.map(|(agent, danger)| (agent.get(settings).name.clone(), danger));
    let all = [
        (
            "FF_horror_cbrnExposure",
            &given.exposure,
            json!(body.exposure),
        ),
        (
            "FF_horror_cbrnBreathStress",
            &given.stress,
            json!(body.stress),
        ),
        ("FF_horror_cbrnDose", &given.dose, json!(body.dose)),
        (
            "FF_horror_cbrnMaskMinutes",
            &given.filters,
            json!(wearer.gear.filters()),
        ),
        (
            "FF_horror_cbrnContamination",
            &given.contamination,
            contamination.collect(),
        ),
    ];
    let differing = all.into_iter().filter(|(_, old, new)| !is_same(old, new));
    differing.map(|(name, _, new)| (name, new)).collect()
}

fn is_same(old: &Json, new: &Json) -> bool {
    match (old, new) {
        (Json::Object(old), Json::Object(new)) => {
            old.keys().eq(new.keys())
                && old
                    .values()
                    .zip(new.values())
                    .all(|(old, new)| is_same(old, new))
        }
        _ => old.is_number() && old.as_f64() == new.as_f64(),
    }
}

/// What the public getters give.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    /// Before shelter.
    ambient: f64,
    danger: f64,
    /// The strongest, or none in clean air.
    agent: String,
    is_sheltered: bool,
    #[serde(flatten)]
    protection: Protection,
}

#[derive(Debug, Serialize)]
struct Bar {
    mode: Mode,
    filled: f64,
    minutes: f64,
}

#[derive(Debug, Serialize)]
struct Gas {
    density: f64,
    colour: [f64; 3],
}

/// What the player sees and can do. It is coarse, so that it seldom changes. What is absent is off.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Display {
    #[serde(skip_serializing_if = "Option::is_none")]
    bar: Option<Bar>,
    has_detector: bool,
    /// The agent to name.
    #[serde(skip_serializing_if = "Option::is_none")]
    agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gas: Option<Gas>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hose: Option<Hose>,
    offers: Vec<Action>,
    is_strained: bool,
    is_radio_limited: bool,
}

/// What a player lacks against the agent that gets through their gear.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Need {
    /// They wear none.
    Mask,
    /// Theirs is spent.
    Filter,
    /// No filter helps, or their mask takes none.
    Air,
    /// It gets in through the skin.
    Suit,
}

/// Something to do once. In a reply, those that run a mission's code or can kill come last.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Write the pack's minutes.
    Air(Minutes),
    /// Write the connection.
    Connected(bool),
    /// Change the mask to this class.
    Model(String),
    /// Broadcast the supplies.
    Publish(bool),
    /// Factors for load and stamina, and the blur.
    Strain(f64, f64, f64),
    /// The factor for the sending range.
    Radio(f64),
    /// The detector's number.
    Reading(f64),
    /// The pitch.
    Beep(f64),
    /// Ask nothing more for now.
    Rest(Rest),
    /// The agent, and what would keep it out.
    Advice(String, Need),
    /// Gas is in its lungs. The shim spaces the coughs.
    Cough(bool),
    /// On ACE's scale.
    Pain(f64),
    /// How many.
    Wounds(u32),
    /// The dose knocks the unit out.
    Collapse(bool),
    /// The dose kills it.
    Death(bool),
    /// Tell the mission of another mode or suit.
    ProtectionChanged(Protection),
    /// Tell the mission of this danger.
    DangerChanged(f64),
    /// The supply, and the whole seconds that it has left.
    Low(Mode, Seconds),
}

impl Harm {
    /// What is to be done to a unit, whether a player's or not.
    pub(super) fn effects(self, settings: &CbrnSettings) -> impl Iterator<Item = Effect> {
        let is_wounded = self.wounds > 0 && settings.damage_amount > 0.0;
        let effects = [
            (self.is_choking && settings.gas_sounds).then_some(Effect::Cough(true)),
            (self.pain > 0.0).then_some(Effect::Pain(self.pain)),
            is_wounded.then_some(Effect::Wounds(self.wounds)),
            self.collapses.then_some(Effect::Collapse(true)),
            self.dies.then_some(Effect::Death(true)),
        ];
        effects.into_iter().flatten()
    }
}

/// What the mission and the player were last told. The shim keeps it, so no lost reply hides a change.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Announced {
    danger: f64,
    protection: Protection,
    /// What this life was advised of.
    advised: Vec<(String, Need)>,
}

/// The reply to a tick.
#[derive(Debug, Serialize)]
pub struct Report {
    variables: Written,
    status: Status,
    display: Display,
    /// In the order in which they are to be carried out.
    pub effects: Vec<Effect>,
}

/// One tick, as it begins.
pub(super) struct Step<'a> {
    pub settings: &'a CbrnSettings,
    pub unit: &'a Unit,
    pub announced: &'a Announced,
    pub seen: Seen<'a>,
    pub ambient: &'a Air,
    pub time: Seconds,
}

pub(super) fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Steps a player, and turns the result into a report.
#[derive(Default)]
pub(super) struct Reporter {
    supplies: SupplyWatch,
    burden: Burden,
    since_beep: Seconds,
    /// As the last step left it.
    last: Wearer,
}

impl Reporter {
    /// The shim may have taken its effects back, or missed a reply.
    pub fn start_afresh(&mut self) {
        self.burden = Burden::default();
    }

    /// `rest` is asked only if the next tick would change nothing.
    pub fn step(
        &mut self,
        step: &Step,
        mut wearer: Wearer,
        rest: impl FnOnce() -> Option<Rest>,
    ) -> Report {
        let settings = step.settings;
        wearer.restore_digits(&self.last);
        let before = supplies(&wearer.gear);
        let harm = wearer.advance(settings, step.ambient, step.time);
        let after = supplies(&wearer.gear);
        let air = wearer.reached_by(step.ambient);
        let (danger, protection) = (air.danger(), wearer.gear.protection());
        let share = danger / settings.max_danger;
        let display = Display::of(settings, &wearer, &air);

        let mut effects = corrections(step, &wearer);
        let has_ended_connection = step.unit.is_connected && !wearer.gear.is_connected;
        if self.supplies.should_publish(after != before, step.time) || has_ended_connection {
            effects.push(Effect::Publish(true));
        }
        let stress = display.is_strained.then_some(wearer.body.stress);
        let radio = display
            .is_radio_limited
            .then(|| mix(1.0, settings.radio_range_factor, share));
        effects.extend(self.burden.update(settings, &step.seen, stress, radio));
        if wearer.gear.has_detector {
            effects.push(Effect::Reading(
                ((share * 1000.0).round() / 100.0).min(HIGHEST_READING),
            ));
            effects.extend(self.beep(step, share));
        }
        if step.ambient.is_clean() && self.supplies.is_published() && is_settled(settings, &wearer)
        {
            effects.extend(rest().map(Effect::Rest));
        }
        effects.extend(advice(step, &wearer, &harm));
        effects.extend(harm.effects(settings));
        effects.extend(step.announced.changes(settings, danger, protection));
        let warnings = self.supplies.warnings(settings, before, after).into_iter();
        effects.extend(warnings.map(|(mode, left)| Effect::Low(mode, Seconds(left.0.ceil()))));

        let mut variables = variables_to_write(settings, &step.unit.variables, &wearer);
        variables.insert("FF_horror_cbrnDanger", danger.into());
        let report = Report {
            variables,
            status: Status {
                ambient: step.ambient.danger(),
                danger,
                agent: strongest_name(settings, &air),
                is_sheltered: wearer.is_sheltered,
                protection,
            },
            display,
            effects,
        };
        self.last = wearer;
        report
    }

    fn beep(&mut self, step: &Step, share: f64) -> Option<Effect> {
        self.since_beep += step.time;
        // Half a step early, or a tick that comes a moment too soon would halve the rate.
        let is_due =
            self.since_beep + step.time / 2.0 >= Seconds(mix(BEEP_GAPS.0, BEEP_GAPS.1, share));
        (is_due && share > 0.0 && step.settings.detector_volume > 0.0).then(|| {
            self.since_beep = Seconds::ZERO;
            Effect::Beep(mix(1.0, 1.5, share))
        })
    }
}

/// More time in clean air would change nothing.
fn is_settled(settings: &CbrnSettings, wearer: &Wearer) -> bool {
    let mut later = wearer.clone();
    let harm = later.advance(settings, &Air::default(), Seconds(1.0));
    later == *wearer && harm == Harm::default() && wearer.reached_by(&Air::default()).is_clean()
}

/// What the unit's pack, connection and mask must become.
fn corrections(step: &Step, wearer: &Wearer) -> Vec<Effect> {
    let (gear, unit) = (&wearer.gear, step.unit);
    let effects = [
        gear.air_in_place_of(unit, step.settings).map(Effect::Air),
        (gear.is_connected != unit.is_connected).then_some(Effect::Connected(gear.is_connected)),
        gear.model_in_place_of(&unit.goggles).map(Effect::Model),
    ];
    effects.into_iter().flatten().collect()
}

/// Tells a player once why their gear does not keep an agent out.
fn advice(step: &Step, wearer: &Wearer, harm: &Harm) -> Option<Effect> {
    let (gear, agent) = (&wearer.gear, harm.agent?.get(step.settings));
    if !gear.has_mask && !gear.has_suit {
        return None;
    }
    let is_breathed_with = |mode| {
        let protection = Protection {
            mode,
            ..gear.protection()
        };
        agent.is_breathed(protection, step.settings)
    };
    let need = match () {
        () if !is_breathed_with(gear.protection().mode) => Need::Suit,
        () if is_breathed_with(Mode::Air) => return None,
        () if is_breathed_with(Mode::Filter) || gear.has_mask && gear.filter.is_none() => Need::Air,
        () if gear.has_mask => Need::Filter,
        () => Need::Mask,
    };
    let advice = (agent.name.clone(), need);
    (!step.announced.advised.contains(&advice)).then_some(Effect::Advice(advice.0, need))
}

fn strongest_name(settings: &CbrnSettings, air: &Air) -> String {
    let agent = air.strongest().map(|(agent, _)| agent.get(settings));
    agent.map(|agent| agent.name.clone()).unwrap_or_default()
}

impl Announced {
    fn changes(
        &self,
        settings: &CbrnSettings,
        danger: f64,
        protection: Protection,
    ) -> impl Iterator<Item = Effect> {
        let is_same_gear =
            (protection.mode, protection.suit) == (self.protection.mode, self.protection.suit);
        let moved = (danger - self.danger).abs() / settings.max_danger;
        // What was announced has come back with six digits.
        let reaches_an_end = (danger == 0.0) != (self.danger == 0.0)
            || danger == settings.max_danger && moved > NOTICEABLE / 100.0;
        let effects = [
            (!is_same_gear).then_some(Effect::ProtectionChanged(protection)),
            (moved >= NOTICEABLE || reaches_an_end).then_some(Effect::DangerChanged(danger)),
        ];
        effects.into_iter().flatten()
    }
}

impl Display {
    fn of(settings: &CbrnSettings, wearer: &Wearer, air: &Air) -> Self {
        let (gear, share) = (&wearer.gear, air.danger() / settings.max_danger);
        let Protection { mode, minutes, .. } = gear.protection();
        let has_bar = settings.show_supply_bar && gear.has_mask && !wearer.is_sheltered;
        let is_offered = |action: &Action| action.is_offered(settings, gear);
        Self {
            bar: has_bar.then(|| Bar {
                mode,
                filled: match mode {
                    Mode::None => 0.0,
                    _ => (minutes / full_supply(settings, mode) * 100.0).ceil() / 100.0,
                },
                minutes: minutes.0.ceil(),
            }),
            has_detector: gear.has_detector,
            // With no detector, the bar names only the gases that call for other gear than usual.
            agent: air
                .strongest()
                .filter(|(agent, _)| gear.has_detector || has_bar && *agent != AgentId::TOXIC)
                .map(|(agent, _)| agent.get(settings).name.clone()),
            gas: air
                .strongest()
                .filter(|_| settings.visible_gas)
                .map(|(agent, _)| Gas {
                    density: (share * 10.0).ceil() / 10.0,
                    colour: agent.get(settings).colour,
                }),
            hose: gear.hose(),
            offers: Action::OWN.into_iter().filter(is_offered).collect(),
            is_strained: wearer.body.stress > 0.0 && !wearer.is_sheltered,
            is_radio_limited: share > 0.0 && settings.radio_range_factor < 1.0,
        }
    }
}
