//! Makes a [`Night`] of a journal's records.

use std::collections::BTreeMap;

use ff_horror::{
    journal::format::{Header, Line, Record},
    settings::Side,
    units::Seconds,
};

use super::{Death, Horde, Night, Player, Squad, connections::Connections};

pub(super) struct Builder {
    connections: Connections,
    night: Night,
    is_begun: bool,
    /// Records about players wait until it is known who played on each machine.
    personal: Vec<Line>,
}

impl Builder {
    pub fn new(header: Header) -> Self {
        Self {
            connections: Connections::default(),
            night: Night {
                header,
                ..Night::default()
            },
            is_begun: false,
            personal: Vec::new(),
        }
    }

    pub fn take(&mut self, Line { t, record }: Line) {
        let night = &mut self.night;
        if !std::mem::replace(&mut self.is_begun, true) {
            night.start = t;
        }
        night.end = t;
        match record {
            Record::Settings { section, values } => drop(night.settings.insert(section, values)),
            Record::Area(area) => {
                let key = (area.id.clone(), area.safe);
                night.areas.entry(key).or_default().set(t, Some(area));
            }
            Record::AreaRemoved { id, safe } => {
                night.areas.entry((id, safe)).or_default().set(t, None)
            }
            Record::End { reason } if reason == "limit" => {
                let note = "The journal reached its size limit, and lacks the rest of the night.";
                night.notes.push(note.into());
            }
            Record::Director { .. }
            | Record::Tracks { .. }
            | Record::Step(_)
            | Record::Audience(_)
            | Record::AudienceEnded { .. }
            | Record::Levels { .. } => {}
            record => {
                if let Record::Player(identity) = &record {
                    self.connections.add(t, identity);
                }
                self.personal.push(Line { t, record });
            }
        }
    }

    /// Another file follows, which tells afresh of every player and area that is still there.
    pub fn end_file(&mut self) {
        let t = self.night.end;
        self.connections.end_file();
        let reason = "ended".into();
        self.personal.push(Line {
            t,
            record: Record::End { reason },
        });
        for area in self.night.areas.values_mut() {
            area.set(t, None);
        }
    }

    pub fn finish(mut self) -> (Night, Connections) {
        self.connections.end_file();
        let (mut night, connections) = (self.night, self.connections);
        let named = |name: &String| Player {
            name: name.clone(),
            ..Player::default()
        };
        night.players = connections.names.iter().map(named).collect();
        for line in self.personal {
            take_personal(&mut night, &connections, line);
        }
        for player in &mut night.players {
            leave(player, night.end);
        }
        for area in night.areas.values_mut() {
            // Past the end, so that an area of the last moment is still there then.
            area.set(night.end + Seconds(1.0), None);
        }
        form_squads(&mut night);
        (night, connections)
    }
}

fn take_personal(
    night: &mut Night,
    connections: &Connections,
    Line { t, record }: Line,
) -> Option<()> {
    let index = |machine| connections.player(machine, t);
    let players = &mut night.players;
    match record {
        Record::Player(who) => players[index(who.player)?]
            .groups
            .set(t, Some((who.squad, who.side))),
        Record::Left { player } => leave(&mut players[index(player)?], t),
        Record::End { .. } => players.iter_mut().for_each(|player| leave(player, t)),
        Record::Positions { of } => {
            for (machine, east, north) in of {
                if let Some(player) = index(machine) {
                    players[player].path.set(t, Some([east, north]));
                }
            }
        }
        Record::Wounds { player, count } => players[index(player)?].wounds.push((t, count)),
        Record::Supply { player, left, .. } => {
            players[index(player)?].supply_warnings.push((t, left))
        }
        Record::Death {
            player,
            cause,
            at,
            resumed,
        } => {
            let player = &mut players[index(player)?];
            end_death(player, t, false);
            let earlier = player.deaths.last().filter(|_| resumed);
            player.deaths.push(Death {
                is_resumed: resumed,
                time: t,
                until: Seconds::INFINITY,
                cause: earlier.map_or(cause, |death| death.cause.clone()),
                at,
                ..Death::default()
            });
        }
        Record::Soul { player, phase } => open_death(&mut players[index(player)?])?
            .phases
            .set(t, Some(phase)),
        Record::Shield { player, by } => {
            open_death(&mut players[index(player)?])?
                .shield
                .get_or_insert((t, by));
        }
        Record::Return { player } => end_death(&mut players[index(player)?], t, true),
        Record::Horde(horde) => night.hordes.push(Horde {
            time: t,
            units: horde.units,
            at: horde.at,
            players: horde.players.into_iter().filter_map(index).collect(),
        }),
        _ => {}
    }
    Some(())
}

fn open_death(player: &mut Player) -> Option<&mut Death> {
    let last = player.deaths.last_mut();
    last.filter(|death| death.until == Seconds::INFINITY)
}

fn end_death(player: &mut Player, time: Seconds, has_returned: bool) {
    if let Some(death) = open_death(player) {
        (death.until, death.has_returned) = (time, has_returned);
        death.phases.set(time, None);
    }
}

fn leave(player: &mut Player, time: Seconds) {
    end_death(player, time, false);
    // A moment later, so that what was learnt of them at this very time is kept.
    let time = time + Seconds(0.01);
    player.groups.set(time, None);
    player.path.set(time, None);
}

fn form_squads(night: &mut Night) {
    let mut members: BTreeMap<(&str, String), Vec<usize>> = BTreeMap::new();
    for (index, player) in night.players.iter().enumerate() {
        let mut times: BTreeMap<_, Seconds> = BTreeMap::new();
        for span in player
            .groups
            .spans()
            .filter(|span| !span.value.0.is_empty())
        {
            let (name, side) = span.value;
            *times.entry((name.as_str(), side_name(*side))).or_default() += span.length();
        }
        let longest = times.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let group = longest.map_or(("No squad", String::new()), |(group, _)| group);
        members.entry(group).or_default().push(index);
    }
    let squad = |((name, side), players): (&(&str, String), &Vec<usize>)| Squad {
        name: match members.keys().filter(|(other, _)| other == name).count() {
            1 => (*name).to_owned(),
            _ => format!("{name} ({side})"),
        },
        players: players.clone(),
    };
    night.squads = members.iter().map(squad).collect();
    for (index, squad) in night.squads.iter().enumerate() {
        for player in &squad.players {
            night.players[*player].squad = index;
        }
    }
}

fn side_name(side: Side) -> String {
    format!("{side:?}").to_lowercase()
}
