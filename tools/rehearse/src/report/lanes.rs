//! One lane of mood, music and pace for each audience.
//!
//! Audiences come and go, so a lane follows the one that most of a squad is in. Squads that were
//! never apart share a lane, and those who stray from their squad get further ones.

use ff_horror::{settings::Mood, units::Seconds};
use serde::Serialize;

use super::plot::{Band, Mark, Plot, Scale};
use crate::debrief::{
    AudienceId, Direction, Heard, Levels, Night, PlayerIndex, Span, Timeline, clock,
};

const MOOD_BAND: Band = (0, 66);
const LEVEL_BAND: Band = (2, 63);
const TRACK_BAND: Band = (68, 15);
const PACE_BAND: Band = (85, 15);
const PACES: [&str; 4] = ["build", "peak", "fade", "rest"];
/// In percent of the lane. A narrower track is not labelled.
const NARROWEST_LABEL: f64 = 9.0;
const MOST_STRAY_LANES: usize = 100;

/// What the page shows of one lane.
#[derive(Serialize)]
pub struct Lane {
    title: String,
    pub squad: usize,
    is_replay: bool,
    /// It follows players who were away from their squad.
    pub is_stray: bool,
    pub has_pace: bool,
    players: Vec<PlayerIndex>,
    picture: String,
    track_labels: Vec<Mark>,
    hordes: Vec<Mark>,
    tracks: Vec<(String, String)>,
    /// What the slider shows: from, to, and the words for that time, as JSON.
    readout: String,
}

/// The audiences that a lane follows.
struct Course {
    squads: Vec<usize>,
    is_stray: bool,
    stays: Vec<Span<AudienceId>>,
}

/// Whether two squads were in the same audience whenever both were in one.
fn agree(one: &Timeline<AudienceId>, other: &Timeline<AudienceId>) -> bool {
    let is_shared = |span: Span<&AudienceId>| {
        other
            .between(span.from, span.to)
            .all(|it| it.value == span.value)
    };
    one.spans().all(is_shared)
}

fn owned(timeline: &Timeline<AudienceId>) -> impl Iterator<Item = Span<AudienceId>> {
    timeline.spans().map(|Span { from, to, value }| Span {
        from,
        to,
        value: *value,
    })
}

fn squad_courses(direction: &Direction) -> Vec<Course> {
    let of_squads = &direction.of_squads;
    let mut order: Vec<_> = (0..of_squads.len())
        .filter(|squad| of_squads[*squad].spans().next().is_some())
        .collect();
    // The squad that was there longest leads a shared lane.
    let presence = |squad: &usize| of_squads[*squad].total(|_| true);
    order.sort_by(|a, b| presence(b).total_cmp(&presence(a)));
    let mut courses: Vec<Course> = Vec::new();
    for squad in order {
        let is_alike = |course: &&mut Course| {
            let (lead, own) = (&of_squads[course.squads[0]], &of_squads[squad]);
            agree(own, lead) && own.spans().all(|span| lead.at(span.from).is_some())
        };
        match courses.iter_mut().find(is_alike) {
            Some(course) => course.squads.push(squad),
            None => courses.push(Course {
                squads: vec![squad],
                is_stray: false,
                stays: owned(&of_squads[squad]).collect(),
            }),
        }
    }
    courses
        .iter_mut()
        .for_each(|course| course.squads.sort_unstable());
    courses
}

/// The times in which a player was in an audience that no squad's lane follows.
fn stray_courses(night: &Night, direction: &Direction) -> Vec<Course> {
    let mut strays: Vec<(Span<AudienceId>, usize)> = Vec::new();
    for (player, audiences) in night.players.iter().zip(&direction.of_players) {
        for stay in owned(audiences) {
            let followed = direction
                .of_squads
                .iter()
                .flat_map(|squad| squad.between(stay.from, stay.to));
            let mut followed: Vec<_> = followed
                .filter(|span| *span.value == stay.value)
                .map(|it| (it.from, it.to))
                .collect();
            followed.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut from = stay.from;
            for (to, next) in followed.into_iter().chain([(stay.to, stay.to)]) {
                if from < to {
                    strays.push((Span { from, to, ..stay }, player.squad));
                }
                from = from.max(next);
            }
        }
    }
    strays.sort_by(|(a, _), (b, _)| a.from.total_cmp(&b.from));
    let mut courses: Vec<Course> = Vec::new();
    for (stay, squad) in strays {
        let mut latest = courses
            .iter_mut()
            .filter_map(|course| course.stays.last_mut());
        if let Some(same) = latest.find(|last| last.value == stay.value && last.to >= stay.from) {
            same.to = same.to.max(stay.to);
            continue;
        }
        let is_free = |course: &&mut Course| {
            course.squads == [squad] && course.stays.last().is_none_or(|last| last.to <= stay.from)
        };
        match courses.iter_mut().find(is_free) {
            Some(course) => course.stays.push(stay),
            None => courses.push(Course {
                squads: vec![squad],
                is_stray: true,
                stays: vec![stay],
            }),
        }
    }
    courses.truncate(MOST_STRAY_LANES);
    courses
}

pub fn lanes(night: &Night, direction: &Direction, is_replay: bool) -> Vec<Lane> {
    let courses = squad_courses(direction)
        .into_iter()
        .chain(stray_courses(night, direction));
    courses
        .map(|course| lane(night, direction, &course, is_replay))
        .collect()
}

fn lane(night: &Night, direction: &Direction, course: &Course, is_replay: bool) -> Lane {
    let scale = Scale::new(night.start, night.end);
    let audiences: Timeline<_> = course.stays.iter().copied().collect();
    let (heard, levels) = (direction.heard(&audiences), direction.levels(&audiences));
    let is_in = |player: PlayerIndex, stay: &Span<AudienceId>| {
        direction.of_players[player]
            .between(stay.from, stay.to)
            .any(|span| *span.value == stay.value)
    };
    let players: Vec<_> = match course.is_stray {
        true => (0..night.players.len())
            .filter(|it| course.stays.iter().any(|stay| is_in(*it, stay)))
            .collect(),
        false => course
            .squads
            .iter()
            .flat_map(|squad| night.squads[*squad].players.clone())
            .collect(),
    };
    let hordes = night
        .hordes_of(&players)
        .filter(|horde| audiences.at(horde.time).is_some());
    let hordes = hordes.map(|horde| {
        let label = format!("{}: a horde of {}", clock(horde.time), horde.units);
        scale.mark(horde.time, horde.time, label)
    });
    let tracks = heard.map(|heard| heard.track.as_ref());
    let labels = tracks
        .spans()
        .map(|span| scale.mark(span.from, span.to, (*span.value).clone()));
    let has_pace = heard.spans().any(|span| span.value.pace.is_some());
    let readout: Vec<_> = heard
        .spans()
        .map(|span| (span.from, span.to, words(span.value)))
        .collect();
    Lane {
        title: title(night, course, &players),
        squad: course.squads[0],
        is_replay,
        is_stray: course.is_stray,
        has_pace,
        picture: picture(scale, &heard, &levels, has_pace),
        track_labels: labels
            .filter(|label| label.width >= NARROWEST_LABEL)
            .collect(),
        hordes: hordes.collect(),
        tracks: tracks
            .spans()
            .map(|span| (clock(span.from), (*span.value).clone()))
            .collect(),
        readout: serde_json::json!(readout).to_string(),
        players,
    }
}

fn title(night: &Night, course: &Course, players: &[PlayerIndex]) -> String {
    const MOST_NAMES: usize = 4;
    let list = |names: Vec<&str>| match names.split_at_checked(MOST_NAMES) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    };
    let squads = list(
        course
            .squads
            .iter()
            .map(|squad| night.squads[*squad].name.as_str())
            .collect(),
    );
    if course.is_stray {
        let names = list(
            players
                .iter()
                .map(|player| night.players[*player].name.as_str())
                .collect(),
        );
        format!("Away from {squads}: {names}")
    } else if course.squads.len() == night.squads.len() && night.squads.len() > 1 {
        "Everyone".into()
    } else {
        squads
    }
}

fn words(heard: &Heard) -> String {
    let cause = match heard.source.as_str() {
        "horde" => " (horde cue)",
        "forced" | "priority" => " (by order)",
        _ => "",
    };
    let track = heard.track.as_deref().unwrap_or("silence");
    let mut words = format!("{}{cause} · {track}", heard.mood.name());
    if let Some(pace) = &heard.pace {
        words += &format!(" · {pace}{}", if heard.is_due { ", horde due" } else { "" });
    }
    words
}

/// The moods alone, for a player's row.
pub fn draw_moods(plot: &mut Plot, band: Band, heard: &Timeline<&Heard>) {
    for mood in Mood::ALL {
        plot.bars(mood.name(), band, heard.when(|heard| heard.mood == mood));
    }
}

fn picture(
    scale: Scale,
    heard: &Timeline<&Heard>,
    levels: &Timeline<&Levels>,
    has_pace: bool,
) -> String {
    let mut plot = Plot::new(scale);
    draw_moods(&mut plot, MOOD_BAND, heard);
    let tracks = heard.map(|heard| heard.track.as_ref());
    plot.bars("track", TRACK_BAND, tracks.spans().step_by(2));
    plot.bars("track other", TRACK_BAND, tracks.spans().skip(1).step_by(2));
    for pace in PACES {
        plot.bars(
            pace,
            PACE_BAND,
            heard.when(|heard| heard.pace.as_deref() == Some(pace)),
        );
    }
    plot.bars("due", PACE_BAND, heard.when(|heard| heard.is_due));
    let mut draw = |class, level: fn(&Levels) -> u8| {
        let shares = levels.map(|levels| Some(f64::from(level(levels)) / 100.0));
        let spans = shares.spans().map(|Span { from, to, value }| Span {
            from,
            to,
            value: *value,
        });
        if shares.total(|share| *share > 0.0) > Seconds::ZERO || class == "threat" {
            plot.line(class, LEVEL_BAND, spans);
        }
    };
    draw("charge", |levels| levels.charge);
    if has_pace {
        draw("intensity", |levels| levels.intensity);
    }
    draw("threat", |levels| levels.threat);
    plot.finish()
}
