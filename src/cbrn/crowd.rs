//! AI in gas. The server first sifts all of them by position alone, and then steps the few that are left.

use serde::{Deserialize, Serialize};

use super::{
    Body, Cbrn, Effect, Field, Place, Senses, Surroundings, Unit, Variables, Wearer,
    answering::Reply,
    fog_danger,
    pages::Texts,
    report::{Written, variables_to_write},
    session::LONGEST_STEP,
};
use crate::{
    Refusal, Shared, Warnings,
    geometry::Position,
    units::{Metres, Seconds},
};

/// So many indexes fit a reply.
pub const MOST_SIFTED: usize = 1000;
/// So many steps fit a reply, and a frame.
pub const MOST_STEPPED: usize = 12;

/// Where units are.
#[derive(Deserialize)]
pub struct Crowd {
    now: Seconds,
    eyes: Vec<Position>,
    fog: [f64; 3],
    /// The objects and markers that areas follow, and the largest reach of those.
    followed: Vec<Position>,
    reach: Metres,
    #[serde(default)]
    texts: Texts,
}

/// One step of some units.
#[derive(Deserialize)]
pub struct Steps {
    seconds: Seconds,
    units: Vec<Breather>,
    #[serde(default)]
    texts: Texts,
}

#[derive(Deserialize)]
struct Breather {
    unit: Unit,
    place: Place,
}

/// What a step did to one unit.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    variables: Written,
    /// For the machine that owns it.
    effects: Vec<Effect>,
    /// It needs further steps, even in clean air.
    is_affected: bool,
}

/// Errs towards yes: it knows neither the ground, nor callbacks, nor which area follows what.
fn may_be_in_gas(around: Surroundings, crowd: &Crowd, at: Position) -> bool {
    let place = Place {
        at,
        ground: Metres::ZERO,
        now: crowd.now,
        senses: Senses {
            fog: crowd.fog,
            fog_top: around.settings.fog_top_provider.then_some(Metres::INFINITY),
            ..Senses::default()
        },
    };
    let is_in_zone = around.near(&place, Metres::ZERO).any(|(area, centre)| {
        let is_inside = area
            .zone()
            .is_some_and(|zone| centre.horizontal_distance(at) <= zone.radius);
        is_inside && area.cloud().time_left(area.age(crowd.now)) > Seconds::ZERO
    });
    is_in_zone
        || around.settings.danger_provider
        || fog_danger(around.settings, Metres(at.z), &place.senses) > 0.0
        || crowd
            .followed
            .iter()
            .any(|centre| centre.horizontal_distance(at) <= crowd.reach)
}

fn step(
    around: Surroundings,
    breather: Breather,
    time: Seconds,
    warnings: &mut Warnings,
) -> Outcome {
    let (Breather { mut unit, place }, settings) = (breather, around.settings);
    // AI can neither connect a pack nor change a filter, so they always have both, and full.
    let Variables { filters, air, .. } = Variables::default();
    (
        unit.variables.filters,
        unit.variables.air,
        unit.is_connected,
    ) = (filters, air, true);

    let mut wearer = Wearer::of(&unit, settings, place.now, warnings);
    let ambient = around.air(&place);
    let harm = wearer.advance(settings, &ambient, time);
    let danger = wearer.reached_by(&ambient).danger();
    let mut variables = variables_to_write(settings, &unit.variables, &wearer);
    variables.remove("FF_horror_cbrnMaskMinutes");
    variables.insert("FF_horror_cbrnDanger", danger.into());
    Outcome {
        variables,
        effects: harm.effects(settings).collect(),
        is_affected: danger > 0.0 || wearer.body != Body::default(),
    }
}

impl Cbrn {
    /// The indexes of the units that may be in gas.
    pub fn sift(
        &mut self,
        crowd: Crowd,
        mut field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<Vec<usize>>, Refusal> {
        field.change()?;
        Refusal::check_limit("units", crowd.eyes.len(), MOST_SIFTED)?;
        self.config
            .answer(&crowd.texts, field, warnings, |around, _, _| {
                let indexes = 0..crowd.eyes.len();
                indexes
                    .filter(|index| may_be_in_gas(around, &crowd, crowd.eyes[*index]))
                    .collect()
            })
    }

    /// Steps some AI, by the rules for players.
    pub fn step_ai(
        &mut self,
        Steps {
            seconds,
            units,
            texts,
        }: Steps,
        mut field: Shared<Field>,
        warnings: &mut Warnings,
    ) -> Result<Reply<Vec<Outcome>>, Refusal> {
        field.change()?;
        Refusal::check_limit("units", units.len(), MOST_STEPPED)?;
        let time = seconds.clamp(Seconds::ZERO, LONGEST_STEP);
        self.config
            .answer(&texts, field, warnings, |around, _, warnings| {
                units
                    .into_iter()
                    .map(|unit| step(around, unit, time, warnings))
                    .collect()
            })
    }
}
