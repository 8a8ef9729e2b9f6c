//! The director's decisions over a night: as recorded, or as a replay makes them.

use std::collections::BTreeMap;

use ff_horror::{
    journal::format::Record,
    settings::Mood,
    units::{MachineId, Seconds},
};

use super::{Night, PlayerIndex, Span, Timeline, connections::Connections};

/// How long the director's last step holds, when no other follows it.
const LAST_STEP: Seconds = Seconds(2.0);

/// An audience's id.
pub type AudienceId = u32;

/// What an audience hears, and where its pace stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Heard {
    /// The mood in force.
    pub mood: Mood,
    /// What decides it, as the journal words it.
    pub source: String,
    /// There is none in silence.
    pub track: Option<String>,
    /// There is none while pacing is off.
    pub pace: Option<String>,
    /// A horde is due.
    pub is_due: bool,
}

/// An audience's numbers, each from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Levels {
    /// The threat.
    pub threat: u8,
    /// The gunfire charge.
    pub charge: u8,
    /// The intensity.
    pub intensity: u8,
}

/// One audience, from its forming to its end.
#[derive(Debug, Default, PartialEq)]
pub struct Audience {
    /// What it heard.
    pub heard: Timeline<Heard>,
    /// Its numbers.
    pub levels: Timeline<Levels>,
    members: Vec<MachineId>,
}

/// Who was in which audience, and what each audience heard.
#[derive(Debug, Default, PartialEq)]
pub struct Direction {
    /// By id.
    pub audiences: BTreeMap<AudienceId, Audience>,
    /// Each player's audience, in the order of [`Night::players`].
    pub of_players: Vec<Timeline<AudienceId>>,
    /// The audience that most of each squad was in, in the order of [`Night::squads`].
    pub of_squads: Vec<Timeline<AudienceId>>,
    of_machines: BTreeMap<MachineId, Timeline<AudienceId>>,
    live: Vec<AudienceId>,
    last_step: Seconds,
}

impl Direction {
    /// What was heard by someone who went through these audiences.
    pub fn heard(&self, audiences: &Timeline<AudienceId>) -> Timeline<&Heard> {
        self.follow(audiences, |audience| &audience.heard)
    }

    /// The same for the numbers.
    pub fn levels(&self, audiences: &Timeline<AudienceId>) -> Timeline<&Levels> {
        self.follow(audiences, |audience| &audience.levels)
    }

    fn follow<T: PartialEq>(
        &self,
        audiences: &Timeline<AudienceId>,
        part: fn(&Audience) -> &Timeline<T>,
    ) -> Timeline<&T> {
        let during =
            |span: Span<&AudienceId>| part(&self.audiences[span.value]).between(span.from, span.to);
        audiences.spans().flat_map(during).collect()
    }

    pub(super) fn take(&mut self, time: Seconds, record: &Record) {
        match record {
            Record::Director { .. } => self.stop(time),
            Record::Step(_) => self.last_step = time,
            Record::Audience(news) => {
                let heard = Heard {
                    mood: news.mood,
                    source: news.source.clone(),
                    track: news.track.clone(),
                    pace: news.pace.clone(),
                    is_due: news.due,
                };
                self.set(time, news.audience, Some(heard), &news.players);
            }
            Record::AudienceEnded { audience } => self.set(time, *audience, None, &[]),
            Record::Levels { of } => {
                for &(id, threat, charge, intensity) in of {
                    let levels = Levels {
                        threat,
                        charge,
                        intensity,
                    };
                    self.audiences
                        .entry(id)
                        .or_default()
                        .levels
                        .set(time, Some(levels));
                }
            }
            _ => {}
        }
    }

    fn set(&mut self, time: Seconds, id: AudienceId, heard: Option<Heard>, members: &[MachineId]) {
        let audience = self.audiences.entry(id).or_default();
        self.live.retain(|live| *live != id);
        match heard {
            Some(_) => self.live.push(id),
            None => audience.levels.set(time, None),
        }
        audience.heard.set(time, heard);
        // Someone who has gone over to another audience may be listed there already.
        for machine in std::mem::replace(&mut audience.members, members.to_vec()) {
            let timeline = self.of_machines.entry(machine).or_default();
            if timeline.latest() == Some(&id) {
                timeline.set(time, None);
            }
        }
        for machine in members {
            self.of_machines
                .entry(*machine)
                .or_default()
                .set(time, Some(id));
        }
    }

    /// A director that is switched off takes no more steps, and says nothing of it.
    fn stop(&mut self, time: Seconds) {
        for id in self.live.clone() {
            self.set(time.min(self.last_step + LAST_STEP), id, None, &[]);
        }
    }

    pub(super) fn finish(&mut self, night: &Night, connections: &Connections) {
        self.stop(night.end);
        let mut stays = vec![Vec::new(); night.players.len()];
        for (machine, timeline) in &self.of_machines {
            for Span { from, to, value } in timeline.spans() {
                if let Some(player) = connections.player(*machine, (from + to) / 2.0) {
                    let value = *value;
                    stays[player].push(Span { from, to, value });
                }
            }
        }
        for spans in &mut stays {
            spans.sort_by(|a, b| a.from.total_cmp(&b.from));
        }
        self.of_players = stays.into_iter().map(Timeline::from_iter).collect();
        let squads = night.squads.iter();
        self.of_squads = squads.map(|squad| self.majority(&squad.players)).collect();
    }

    /// In a tie the squad stays with the audience that it was in, or else takes the older one.
    fn majority(&self, players: &[PlayerIndex]) -> Timeline<AudienceId> {
        let timelines = || players.iter().map(|player| &self.of_players[*player]);
        let mut times: Vec<_> = timelines().flat_map(Timeline::times).collect();
        times.sort_by(Seconds::total_cmp);
        times.dedup();
        let mut majority = Timeline::default();
        for time in times {
            let mut counts: BTreeMap<AudienceId, usize> = BTreeMap::new();
            for audience in timelines().filter_map(|timeline| timeline.at(time)) {
                *counts.entry(*audience).or_default() += 1;
            }
            let weight =
                |(id, count): &(AudienceId, usize)| (*count, majority.latest() == Some(id));
            let largest = counts.into_iter().rev().max_by_key(weight);
            majority.set(time, largest.map(|(id, _)| id));
        }
        majority
    }
}
