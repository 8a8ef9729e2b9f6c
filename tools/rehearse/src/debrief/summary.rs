//! The totals of a night, as `--json` prints them.

use ff_horror::{settings::Mood, units::Seconds};
use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::{Death, Direction, Finding, Heard, Night, Timeline, findings};

/// A night in numbers.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The mission's name.
    pub mission: String,
    /// The terrain's name.
    pub world: String,
    /// When the journal was begun, in UTC.
    pub started: String,
    /// How long it runs.
    pub seconds: Seconds,
    /// In the order of [`Night::squads`].
    pub squads: Vec<SquadSummary>,
    /// In the order of [`Night::players`].
    pub players: Vec<PlayerSummary>,
    /// What looks wrong.
    pub findings: Vec<Finding>,
    /// About the journal itself.
    pub notes: Vec<String>,
}

/// The time in each mood.
#[derive(Debug, Serialize)]
pub struct MoodSeconds {
    /// In quiet.
    pub quiet: Seconds,
    /// In tension.
    pub tension: Seconds,
    /// In combat.
    pub combat: Seconds,
}

/// What a squad or a player heard.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listening {
    /// Together they make the time under the director.
    pub mood_seconds: MoodSeconds,
    /// The part of that with no track.
    pub silence_seconds: Seconds,
    /// The longest unbroken quiet.
    pub longest_lull_seconds: Seconds,
}

/// One squad's night.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SquadSummary {
    /// The group's name.
    pub name: String,
    /// Its players' names.
    pub players: Vec<String>,
    /// What most of them heard.
    #[serde(flatten)]
    pub listening: Listening,
    /// The hordes that hunted any of them.
    pub hordes: usize,
    /// How often pacing called for one.
    pub hordes_due: usize,
    /// How often pacing gave them a rest.
    pub rests: usize,
}

/// One player's night.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayerSummary {
    /// As the game showed it.
    pub name: String,
    /// Their squad's name.
    pub squad: String,
    /// How often they died.
    pub deaths: usize,
    /// Of each death.
    pub causes: Vec<String>,
    /// In all.
    pub dead_seconds: Seconds,
    /// Of any one death.
    pub longest_shield_wait_seconds: Seconds,
    /// How often gas wounded them.
    pub gas_wounds: u64,
    /// How often they were warned of a low filter or low air.
    pub supply_warnings: usize,
    /// What they heard.
    #[serde(flatten)]
    pub listening: Listening,
}

/// To the journal's own precision. Adding zero turns -0 into 0.
fn tenths(time: Seconds) -> Seconds {
    Seconds((time.0 * 10.0).round() / 10.0 + 0.0)
}

impl Listening {
    fn of(heard: &Timeline<&Heard>) -> Self {
        let in_mood = |mood| tenths(heard.total(|heard| heard.mood == mood));
        let lull = heard.longest(|heard| heard.mood == Mood::Quiet);
        Self {
            mood_seconds: MoodSeconds {
                quiet: in_mood(Mood::Quiet),
                tension: in_mood(Mood::Tension),
                combat: in_mood(Mood::Combat),
            },
            silence_seconds: tenths(heard.total(|heard| heard.track.is_none())),
            longest_lull_seconds: tenths(lull.map_or(Seconds::ZERO, |lull| lull.length())),
        }
    }
}

impl Summary {
    /// `changes` are the director's settings in which this direction differs from the night.
    pub(super) fn of(night: &Night, direction: &Direction, changes: &Map<String, Json>) -> Self {
        let squads = night.squads.iter().zip(&direction.of_squads);
        let squads = squads.map(|(squad, audiences)| {
            let heard = direction.heard(audiences);
            let names = squad
                .players
                .iter()
                .map(|it| night.players[*it].name.clone());
            SquadSummary {
                name: squad.name.clone(),
                players: names.collect(),
                listening: Listening::of(&heard),
                hordes: night.hordes_of(&squad.players).count(),
                hordes_due: heard.when(|heard| heard.is_due).len(),
                rests: heard
                    .when(|heard| heard.pace.as_deref() == Some("rest"))
                    .len(),
            }
        });
        let players = night.players.iter().zip(&direction.of_players);
        let players = players.map(|(player, audiences)| {
            let deaths = || player.deaths.iter();
            let longest_wait = deaths()
                .map(Death::shield_wait)
                .fold(Seconds::ZERO, Seconds::max);
            let causes: Vec<_> = deaths()
                .filter(|death| !death.is_resumed)
                .map(|death| death.cause.clone())
                .collect();
            PlayerSummary {
                name: player.name.clone(),
                squad: night.squads[player.squad].name.clone(),
                deaths: causes.len(),
                causes,
                dead_seconds: tenths(deaths().map(Death::length).sum()),
                longest_shield_wait_seconds: tenths(longest_wait),
                gas_wounds: player.wound_count(),
                supply_warnings: player.supply_warnings.len(),
                listening: Listening::of(&direction.heard(audiences)),
            }
        });
        Self {
            mission: night.header.mission.clone(),
            world: night.header.world.clone(),
            started: night.header.started.clone(),
            seconds: tenths(night.end - night.start),
            squads: squads.collect(),
            players: players.collect(),
            findings: findings::find(night, direction, changes),
            notes: night.notes.clone(),
        }
    }
}
