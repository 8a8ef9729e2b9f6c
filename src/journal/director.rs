//! Records what the director is told, what it decides, and the hordes that come.

use serde_json::Value as Json;

use super::{
    Open,
    format::{Horde, Record},
    place, short,
};
use crate::{
    Refusal,
    boundary::Call,
    director::{
        Director, Step, Stepped,
        horde::{self, Event, Hordes, Observation},
    },
    units::Seconds,
};

/// The director's session has been opened, from this mirror.
pub fn note_start(open: &mut Open, seed: u64, mirror: Json) {
    let has_run = mirror["audiences"]
        .as_array()
        .is_some_and(|all| !all.is_empty());
    let resume = has_run.then_some(mirror);
    (open.steps, open.decisions) = Default::default();
    open.output.write(Record::Director { seed, resume });
}

/// [`Director::step`]. One that is refused changes nothing, and is not recorded.
pub fn step(director: &mut Director, step: Step, call: Call) -> Result<Stepped, Refusal> {
    let Some(open) = call.journal.open() else {
        return director.step(step, call.warnings);
    };
    let stepped = director.step(step.clone(), call.warnings)?;
    open.output
        .write(Record::Step(Box::new(open.steps.encode(step))));
    for record in open.decisions.changes(director, &stepped) {
        open.output.write(record);
    }
    Ok(stepped)
}

/// [`Director::measure`].
pub fn measure(
    director: &mut Director,
    lengths: Vec<(String, Seconds)>,
    call: Call,
) -> Result<Vec<String>, Refusal> {
    let unknown = director.measure(lengths.clone(), call.warnings)?;
    if let Some(open) = call.journal.open() {
        open.output.write(Record::Tracks { lengths });
    }
    Ok(unknown)
}

/// [`Hordes::step`].
pub fn step_hordes(
    hordes: &mut Hordes,
    observation: Observation,
    call: Call,
) -> Result<horde::Stepped, Refusal> {
    let stepped = hordes.step(observation, call.warnings)?;
    for event in &stepped.history {
        if let (
            Event::Born {
                record,
                size,
                place: first,
            },
            Some(open),
        ) = (event, call.journal.open())
        {
            open.output.write(Record::Horde(Horde {
                pool: short(&record.pool),
                units: *size as u32,
                at: place(*first),
                players: record.prey.iter().copied().collect(),
            }));
        }
    }
    Ok(stepped)
}
