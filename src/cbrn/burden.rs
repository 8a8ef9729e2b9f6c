//! When to write a player's load, stamina and radio range, which other mods write too.

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Effect, report::mix};
use crate::settings::CbrnSettings;

/// A radio range that keeps changing is written in steps of this share.
const RADIO_STEP: f64 = 0.02;

/// The base of each value that the shim has scaled, and what it wrote.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Borrowed {
    load: [Json; 2],
    radio: [Json; 2],
}

/// What those values are as a tick begins. They are only compared, so they may be anything.
pub(super) struct Seen<'a> {
    pub borrowed: &'a Borrowed,
    pub load: &'a Json,
    pub stamina: &'a Json,
    pub radio: &'a Json,
}

/// What the last tick saw and wanted. The default has everything written afresh.
#[derive(Default)]
pub(super) struct Burden {
    stamina: Json,
    stress: Option<f64>,
    radio: Option<f64>,
    written_radio: Option<f64>,
}

impl Burden {
    /// Writes a value again when its factor has changed, or somebody else has written it.
    pub fn update(
        &mut self,
        settings: &CbrnSettings,
        seen: &Seen,
        stress: Option<f64>,
        radio: Option<f64>,
    ) -> impl Iterator<Item = Effect> + use<> {
        let Borrowed {
            load: [_, written_load],
            radio: [_, written_range],
        } = seen.borrowed;
        let is_strain_due =
            stress != self.stress || seen.load != written_load || *seen.stamina != self.stamina;
        let has_settled = radio == self.radio && radio != self.written_radio;
        let is_close = radio
            .zip(self.written_radio)
            .is_some_and(|(new, old)| (new - old).abs() < RADIO_STEP);
        let next_radio = if is_close && !has_settled {
            self.written_radio
        } else {
            radio
        };
        let is_radio_due = next_radio != self.written_radio || seen.radio != written_range;
        *self = Self {
            stamina: seen.stamina.clone(),
            stress,
            radio,
            written_radio: next_radio,
        };

        let strain = stress.filter(|_| is_strain_due).map(|stress| {
            Effect::Strain(
                mix(1.0, settings.stress_load_factor, stress),
                mix(1.0, settings.stress_stamina_cap, stress),
                settings.stress_blur * stress,
            )
        });
        strain
            .into_iter()
            .chain(next_radio.filter(|_| is_radio_due).map(Effect::Radio))
    }
}
