//! Notices what a step of the director has changed.

use std::collections::BTreeMap;

use super::{
    format::{Audience, Record},
    word,
};
use crate::{
    director::{AudienceView, Director, Stepped, Timeline},
    units::Seconds,
};

type Levels = (u32, u8, u8, u8);

/// Each audience as it was last recorded.
#[derive(Default)]
pub(super) struct Decisions(BTreeMap<u32, (Audience, Levels)>);

impl Decisions {
    /// The records of all that has changed since the last call.
    pub fn changes(&mut self, director: &Director, stepped: &Stepped) -> Vec<Record> {
        let mut before = std::mem::take(&mut self.0);
        let (mut records, mut changed_levels) = (Vec::new(), Vec::new());
        for view in director.views() {
            let (levels, audience) = (levels_of(&view), audience_of(view, stepped.is_pacing));
            let (old_audience, old_levels) = before.remove(&audience.audience).unzip();
            if old_audience.as_ref() != Some(&audience) {
                records.push(Record::Audience(audience.clone()));
            }
            if old_levels != Some(levels) {
                changed_levels.push(levels);
            }
            self.0.insert(audience.audience, (audience, levels));
        }
        records.extend(
            before
                .into_keys()
                .map(|audience| Record::AudienceEnded { audience }),
        );
        if !changed_levels.is_empty() {
            records.push(Record::Levels { of: changed_levels });
        }
        records
    }
}

fn levels_of(view: &AudienceView) -> Levels {
    let readings = &view.readings;
    let [threat, charge, intensity] =
        [readings.threat, readings.charge, view.pace.intensity].map(|it| it.round() as u8);
    (view.id.0, threat, charge, intensity)
}

fn audience_of(view: AudienceView, is_pacing: bool) -> Audience {
    Audience {
        audience: view.id.0,
        players: view.members,
        mood: view.music.mode,
        source: word(view.music.source),
        track: audible_track(view.music.timeline),
        pace: is_pacing.then(|| word(view.pace.phase)),
        due: view.pace.is_due,
    }
}

fn audible_track(timeline: Timeline) -> Option<String> {
    let playing = match timeline.switch_in > Seconds::ZERO {
        true => timeline.previous,
        false => timeline.current,
    };
    playing
        .filter(|it| it.time_left() > Seconds::ZERO)
        .map(|it| it.key)
}
