//! Records the gas field, and what gas does to the players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Open,
    format::{Area, Record},
    output::Output,
    place, word,
};
use crate::{
    Refusal,
    boundary::Call,
    cbrn::{self, Cbrn, Effect, Field, Followed, Mode, Reply, Report, Shape, Tick},
    geometry::Position,
    units::{MachineId, Metres, Seconds},
};

/// The field is looked at no more often, however much news there is.
const LISTING_GAP: Seconds = Seconds(0.7);

/// What a tick has done to its player. A player's own library sends these to the server's.
#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Note {
    Wounds(u32),
    LethalDose,
    LowFilter(Seconds),
    LowAir(Seconds),
}

/// [`Cbrn::tick`]. Only the shim knows whether there is a server with a journal.
pub fn tick(session: &mut Cbrn, tick: Tick, call: Call<Field>) -> Result<Reply<Report>, Refusal> {
    let reply = session.tick(tick, call.shared, call.warnings)?;
    let effects = reply.answer.iter().flat_map(|report| &report.effects);
    let notes = effects.filter_map(|effect| match *effect {
        Effect::Wounds(count) => Some(Note::Wounds(count)),
        Effect::Death(_) => Some(Note::LethalDose),
        Effect::Low(Mode::Air, left) => Some(Note::LowAir(left)),
        Effect::Low(_, left) => Some(Note::LowFilter(left)),
        _ => None,
    });
    match (call.client, call.journal.open()) {
        (None, _) => call.notes.extend(notes),
        (Some(player), Some(open)) => write_notes(open, player, notes.collect()),
        (Some(_), None) => {}
    }
    Ok(reply)
}

pub(super) fn write_notes(open: &mut Open, player: MachineId, notes: Vec<Note>) {
    /// No tick has more. They may come from a client.
    const MOST_NOTES: usize = 6;
    let (people, output) = (&mut open.people, &mut open.output);
    let low = |mode, left| Record::Supply {
        player,
        supply: word(mode),
        left,
    };
    for note in notes.into_iter().take(MOST_NOTES) {
        if matches!(note, Note::Wounds(_) | Note::LethalDose) {
            people.note_harm(player, output.now);
        }
        match note {
            Note::Wounds(count) => output.write(Record::Wounds { player, count }),
            Note::LethalDose => {}
            Note::LowFilter(left) => output.write(low(Mode::Filter, left)),
            Note::LowAir(left) => output.write(low(Mode::Air, left)),
        }
    }
}

/// Where the server's library keeps its areas.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub field: &'a Field,
    /// The server's own, which has the areas of its config.
    pub session: Option<&'a Cbrn>,
}

/// The areas as they were last recorded.
#[derive(Default)]
pub(super) struct Areas {
    known: BTreeMap<(String, bool), Area>,
    pub followed: Vec<Followed>,
    next_listing: Seconds,
}

impl Areas {
    /// Records the areas that have come or gone, and if `with_moves` those that have changed too.
    pub fn update(&mut self, gas: Sources, with_moves: bool, output: &mut Output) {
        let now = output.now;
        if now < self.next_listing && !with_moves {
            return;
        }
        self.next_listing = now + LISTING_GAP;
        let listed = gas.field.list(gas.session, now, &self.followed).into_iter();
        let listed = listed.map(|(id, area, centre)| describe(id, area, centre, now));
        let listed: BTreeMap<_, _> = listed
            .map(|area| ((area.id.clone(), area.safe), area))
            .collect();
        for ((id, safe), _) in self
            .known
            .extract_if(.., |key, _| !listed.contains_key(key))
        {
            output.write(Record::AreaRemoved { id, safe });
        }
        for (key, area) in listed {
            if self
                .known
                .get(&key)
                .is_none_or(|known| with_moves && *known != area)
            {
                output.write(Record::Area(area.clone()));
                self.known.insert(key, area);
            }
        }
    }
}

fn describe(id: String, area: &cbrn::Area, centre: Position, now: Seconds) -> Area {
    let at = place(centre);
    match &area.shape {
        Shape::Zone(zone) => Area {
            id,
            at,
            radius: Metres((zone.radius.0 * zone.cloud.size(area.age(now)) * 10.0).round() / 10.0),
            agent: zone.agent.as_deref().unwrap_or("toxic").into(),
            ..Area::default()
        },
        Shape::Safe(safe) => Area {
            id,
            safe: true,
            at,
            radius: safe.a,
            shape: Some((safe.b, safe.angle, safe.is_rectangle)),
            ..Area::default()
        },
    }
}
