//! What the page's script needs to move players and clouds over the map.

use ff_horror::{journal::format::Place, units::Seconds};
use serde_json::{Value as Json, json};

use crate::debrief::{Night, Player, Span};

/// Of one path. A longer one keeps fewer of its small moves.
const MOST_POINTS: usize = 800;
const MOST_AREAS: usize = 3000;

fn distance(one: Place, other: Place) -> f64 {
    let gap = |axis: usize| f64::from(one[axis]) - f64::from(other[axis]);
    gap(0).hypot(gap(1))
}

/// Leaves out places that are near the one before, and keeps each gap in time.
fn thinned<T>(spans: Vec<Span<T>>, apart: impl Fn(&T, &T) -> f64) -> Vec<Span<T>> {
    let mut spans = spans;
    let mut least = 1.0;
    while spans.len() > MOST_POINTS && least < 1e6 {
        least *= 1.5;
        spans.dedup_by(|next, kept| {
            let is_near = kept.to == next.from && apart(&kept.value, &next.value) < least;
            if is_near {
                kept.to = next.to;
            }
            is_near
        });
    }
    spans
}

fn tenths(time: Seconds) -> f64 {
    (time.0 * 10.0).round() / 10.0
}

fn player(player: &Player) -> Json {
    let stops = thinned(player.path.spans().collect(), |one, other| {
        distance(**one, **other)
    });
    let stops = stops.iter().map(|span| {
        json!([
            tenths(span.from),
            tenths(span.to),
            span.value[0],
            span.value[1]
        ])
    });
    let deaths = player
        .deaths
        .iter()
        .map(|death| json!([death.time, death.until, death.at[0], death.at[1]]));
    json!({
        "name": player.name,
        "squad": player.squad,
        "stops": stops.collect::<Json>(),
        "deaths": deaths.collect::<Json>(),
    })
}

/// A stop is `[from, to, east, north]`, and an area's has its radius too. A death has the same form.
pub fn to_json(night: &Night) -> String {
    let areas = night
        .areas
        .values()
        .take(MOST_AREAS)
        .filter_map(|timeline| {
            let stops = thinned(timeline.spans().collect(), |one, other| {
                distance(one.at, other.at) + (one.radius - other.radius).abs().0
            });
            let last = stops.last()?.value;
            let stops = stops.iter().map(
                |Span {
                     from,
                     to,
                     value: area,
                 }| json!([from, to, area.at[0], area.at[1], area.radius]),
            );
            Some(json!({
                "id": last.id,
                "isSafe": last.safe,
                "agent": last.agent,
                "shape": last.shape,
                "stops": stops.collect::<Json>(),
            }))
        });
    let hordes = night
        .hordes
        .iter()
        .map(|horde| json!({ "time": horde.time, "at": horde.at, "units": horde.units }));
    json!({
        "start": night.start,
        "end": night.end,
        "squads": night.squads.iter().map(|squad| squad.name.as_str()).collect::<Json>(),
        "players": night.players.iter().map(player).collect::<Json>(),
        "areas": areas.collect::<Json>(),
        "hordes": hordes.collect::<Json>(),
    })
    .to_string()
}
