//! One machine's CBRN session, and the commands about its player.

use serde::Deserialize;
use serde_json::Value as Json;

use super::{
    Action, Field, Handled, Place, Rest, Unit, Wearer,
    answering::{Config, Reply},
    burden::{Borrowed, Seen},
    pages::Texts,
    report::{Announced, Report, Reporter, Step},
};
use crate::{Refusal, RunsFor, Shared, System, Warnings, settings::CbrnSettings, units::Seconds};

/// A frame hitch must not drain a filter.
pub(super) const LONGEST_STEP: Seconds = Seconds(5.0);

/// One step of a player.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tick {
    /// Anything but a plain step has happened since the last one.
    #[serde(default)]
    is_fresh: bool,
    borrowed: Borrowed,
    #[serde(default)]
    load: Json,
    #[serde(default)]
    stamina: Json,
    #[serde(default)]
    radio: Json,
    seconds: Seconds,
    place: Place,
    unit: Unit,
    announced: Announced,
    #[serde(default)]
    texts: Texts,
}

/// A question about the danger at a place.
#[derive(Deserialize)]
pub struct Measurement {
    place: Place,
    #[serde(default)]
    texts: Texts,
}

/// Pages, and no question.
#[derive(Deserialize)]
pub struct Upload {
    #[serde(default)]
    texts: Texts,
}

/// An action on any unit's gear.
#[derive(Deserialize)]
pub struct GearRequest {
    action: Action,
    unit: Unit,
    items: Vec<String>,
}

/// The session of a player, or of the server itself.
pub struct Cbrn {
    pub(super) config: Config,
    reporter: Reporter,
}

impl System for Cbrn {
    const RUNS_FOR: RunsFor = RunsFor::Player;
    type Settings = CbrnSettings;
    /// Every request describes its unit in full, and a reply asks for any pages that are lacking.
    type Mirror = ();

    fn open(settings: CbrnSettings, _: u64, (): ()) -> Self {
        Self {
            config: Config::new(settings),
            reporter: Reporter::default(),
        }
    }

    fn configure(&mut self, settings: CbrnSettings) {
        self.config.configure(settings);
        self.reporter.start_afresh();
    }
}

impl Cbrn {
    /// Steps the session's player.
    pub fn tick(
        &mut self,
        tick: Tick,
        field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<Report>, Refusal> {
        if tick.is_fresh {
            self.reporter.start_afresh();
        }
        self.config.answer(
            &tick.texts,
            field,
            warnings,
            |around, has_all_pages, warnings| {
                let (settings, place) = (around.settings, &tick.place);
                let wearer = Wearer::of(&tick.unit, settings, place.now, warnings);
                let step = Step {
                    settings,
                    unit: &tick.unit,
                    announced: &tick.announced,
                    seen: Seen {
                        borrowed: &tick.borrowed,
                        load: &tick.load,
                        stamina: &tick.stamina,
                        radio: &tick.radio,
                    },
                    ambient: &around.air(place),
                    time: tick.seconds.clamp(Seconds::ZERO, LONGEST_STEP),
                };
                // A reply has room for only some warnings, and the others need further ticks.
                let may_rest = has_all_pages && warnings.is_empty();
                let grace = Some(tick.unit.cover.grace_left(settings, place.now));
                let grace = grace.filter(|left| *left > Seconds::ZERO);
                self.reporter.step(&step, wearer, || {
                    let rest = around.rest(place).filter(|_| may_rest)?;
                    let seconds = rest.seconds.min(grace.unwrap_or(Seconds::INFINITY));
                    Some(Rest { seconds, ..rest })
                })
            },
        )
    }

    /// The danger at a place, before shelter and protection.
    pub fn danger(
        &mut self,
        Measurement { place, texts }: Measurement,
        field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<f64>, Refusal> {
        self.config.answer(&texts, field, warnings, |around, _, _| {
            around.air(&place).danger()
        })
    }

    /// Only brings the pages up to date. The answer is whether all are in force.
    pub fn upload(
        &mut self,
        Upload { texts }: Upload,
        field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<bool>, Refusal> {
        self.config
            .answer(&texts, field, warnings, |_, has_all_pages, _| has_all_pages)
    }

    /// Judges an action on a unit's gear.
    pub fn handle_gear(
        &mut self,
        request: GearRequest,
        warnings: &mut Warnings,
    ) -> Result<Handled, Refusal> {
        let GearRequest {
            action,
            unit,
            items,
        } = request;
        Ok(action.perform(&self.config.settings, &unit, &items, warnings))
    }
}
