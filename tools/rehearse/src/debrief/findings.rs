//! Points out what looks wrong with a night, and the setting that bears on it.

use ff_horror::{settings::Mood, units::Seconds};
use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::{Death, Direction, Night, Player, PlayerIndex, clock};
use crate::text::{counted, printable};

const LONG_LULL: Seconds = Seconds(20.0 * 60.0);
const LONG_COMBAT: Seconds = Seconds(10.0 * 60.0);
/// Shares and rates mean little in less time than this.
const LONG_ENOUGH: Seconds = Seconds(30.0 * 60.0);
const LEAST_SILENCE: f64 = 0.02;
const BRIEF_MOOD: Seconds = Seconds(15.0);
const MOST_BRIEF_MOODS: usize = 10;
const HIGH_THREAT: u8 = 50;
const LONG_WAIT: Seconds = Seconds(5.0 * 60.0);
const SHORT_LIFE: Seconds = Seconds(45.0);
const MANY_WOUNDS: u64 = 20;
const NAMES_SHOWN: usize = 3;

/// Something that a mission maker may want to change.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// What sort it is. Programs go by this.
    pub code: &'static str,
    /// For people.
    pub text: String,
    /// As `--set` names it.
    pub setting: String,
    /// What to try, with the setting's value in this night.
    pub advice: String,
    /// Whom it is about.
    #[serde(skip)]
    pub players: Vec<PlayerIndex>,
}

/// A sentence, and whom it is about.
type Statement = (String, Vec<PlayerIndex>);

struct Findings<'a> {
    night: &'a Night,
    changes: &'a Map<String, Json>,
    found: Vec<Finding>,
}

pub(super) fn find(
    night: &Night,
    direction: &Direction,
    changes: &Map<String, Json>,
) -> Vec<Finding> {
    let mut findings = Findings {
        night,
        changes,
        found: Vec::new(),
    };
    for squad in 0..night.squads.len() {
        findings.judge_squad(direction, squad);
    }
    findings.judge_silence(direction);
    findings.judge_players();
    findings.found
}

fn minutes(time: Seconds) -> String {
    counted((time.0 / 60.0).round() as usize, "minute")
}

impl Findings<'_> {
    fn value(&self, section: &str, key: &str) -> &Json {
        let changed = self.changes.get(key).filter(|_| section == "director");
        changed.unwrap_or(self.night.setting(section, key))
    }

    fn add(
        &mut self,
        code: &'static str,
        (text, players): Statement,
        (section, key): (&str, &str),
        remedy: &str,
    ) {
        let setting = format!("{section}.{key}");
        let advice = match self.value(section, key) {
            Json::Null | Json::Array(_) | Json::Object(_) => format!("See {setting}: {remedy}."),
            Json::Number(number) => {
                let number = number.as_f64().unwrap_or_default();
                format!("{setting} is {number}: {remedy}.")
            }
            value => format!(
                "{setting} is {}: {remedy}.",
                printable(&value.to_string(), 40)
            ),
        };
        self.found.push(Finding {
            code,
            text,
            setting,
            advice,
            players,
        });
    }

    fn judge_squad(&mut self, direction: &Direction, index: usize) {
        let squad = &self.night.squads[index];
        let name = printable(&squad.name, 40);
        let about = |text| (text, squad.players.clone());
        let heard = direction.heard(&direction.of_squads[index]);

        let lull = heard.longest(|heard| heard.mood == Mood::Quiet);
        if let Some(lull) = lull.filter(|lull| lull.length() >= LONG_LULL) {
            let (length, from) = (minutes(lull.length()), clock(lull.from));
            let mut text = format!("{name} had no threat for {length}, from {from}.");
            let due = heard
                .between(lull.from, lull.to)
                .filter(|span| span.value.is_due);
            let due: Seconds = due.map(|span| span.length()).sum();
            let was_due = due > lull.length() / 2.0;
            if was_due {
                text += &format!(" A horde was due for {} of that.", minutes(due));
            }
            let pacing = self.value("director", "pacing").as_str();
            let is_automatic = pacing.is_some_and(|word| word.eq_ignore_ascii_case("auto"));
            let (key, remedy) = match (is_automatic, was_due) {
                (false, _) => ("pacing", "\"auto\" sends a horde when a squad is due one"),
                (true, false) => ("hordeInterval", "a shorter one sends hordes sooner"),
                (true, true) if !self.changes.is_empty() => (
                    "pacing",
                    "in play the horde would have come, but a replay spawns none",
                ),
                (true, true) => (
                    "sanctuaries",
                    "no horde is sent into one, into the air or onto water, nor past maxHordeUnits",
                ),
            };
            self.add("long-lull", about(text), ("director", key), remedy);
        }

        let combat = heard.longest(|heard| heard.mood == Mood::Combat);
        if let Some(combat) = combat.filter(|combat| combat.length() >= LONG_COMBAT) {
            let (length, from) = (minutes(combat.length()), clock(combat.from));
            let text =
                format!("{name} heard combat music for {length} with no break, from {from}.");
            self.add(
                "long-combat",
                about(text),
                ("director", "combatExit"),
                "a higher one ends combat sooner",
            );
        }

        let levels = direction.levels(&direction.of_squads[index]);
        let highest = levels
            .spans()
            .map(|span| span.value.threat)
            .max()
            .unwrap_or(0);
        if combat.is_none() && highest >= HIGH_THREAT {
            let text =
                format!("{name} never heard combat music, though its threat reached {highest}.");
            self.add(
                "no-combat",
                about(text),
                ("director", "combatEnter"),
                "a lower one starts combat sooner",
            );
        }

        let moods = heard.map(|heard| Some(heard.mood));
        let brief = moods
            .spans()
            .filter(|span| span.length() < BRIEF_MOOD)
            .count();
        if brief > MOST_BRIEF_MOODS && 2 * brief > moods.spans().count() {
            let text =
                format!("{name} heard {brief} moods that lasted under {BRIEF_MOOD} seconds.");
            self.add(
                "restless-mood",
                about(text),
                ("director", "minMoodSeconds"),
                "a longer one holds a mood",
            );
        }
    }

    fn judge_silence(&mut self, direction: &Direction) {
        let heard = || {
            direction
                .of_squads
                .iter()
                .map(|squad| direction.heard(squad))
        };
        let longest = heard()
            .map(|heard| heard.total(|_| true))
            .fold(Seconds::ZERO, Seconds::max);
        let silence = heard().map(|heard| heard.total(|heard| heard.track.is_none()));
        if longest >= LONG_ENOUGH
            && silence.fold(Seconds::ZERO, Seconds::max) < longest * LEAST_SILENCE
        {
            let text = format!("The music hardly stopped in {}.", minutes(longest));
            let everyone = (0..self.night.players.len()).collect();
            self.add(
                "no-silence",
                (text, everyone),
                ("director", "quietGap"),
                "it puts silence before each quiet track",
            );
        }
    }

    fn judge_players(&mut self) {
        let longest = |length: fn(&Death) -> Seconds| {
            move |player: &Player| {
                let lengths = player
                    .deaths
                    .iter()
                    .map(|death| (length(death), death.time));
                let (length, time) = lengths.max_by(|a, b| a.0.total_cmp(&b.0))?;
                let words = format!("{} after dying at {}", minutes(length), clock(time));
                (length >= LONG_WAIT).then_some((length.0, words))
            }
        };
        if let Some(text) = self.worst(longest(Death::shield_wait), |it| {
            format!("waited for a shield for {it}")
        }) {
            let remedy = "a body counts as shielded after that many seconds, or never with 0";
            self.add(
                "long-shield-wait",
                text,
                ("soul", "unshieldedTimeout"),
                remedy,
            );
        }
        let seeking = |death: &Death| death.phases.total(|phase| phase == "seek");
        if let Some(text) = self.worst(longest(seeking), |it| format!("sought a way back for {it}"))
        {
            self.add(
                "long-seek",
                text,
                ("soul", "farAltars"),
                "it points to the nearest altar; or place more",
            );
        }

        let gassed_again = |player: &Player| {
            let is_soon = |pair: &&[Death]| {
                pair[0].has_returned
                    && pair[1].cause == "gas"
                    && pair[1].time - pair[0].until < SHORT_LIFE
            };
            let count = player.deaths.windows(2).filter(is_soon).count();
            (count > 0).then(|| (count as f64, counted(count, "time")))
        };
        if let Some(text) = self.worst(gassed_again, |it| {
            format!("died of gas just after coming back, {it}")
        }) {
            self.add(
                "gassed-on-return",
                text,
                ("cbrn", "respawnGrace"),
                "gas spares a new life that long",
            );
        }
        let unharmed = |player: &Player| {
            let wounds = player.wound_count();
            (wounds >= MANY_WOUNDS && player.deaths.is_empty())
                .then(|| (wounds as f64, wounds.to_string()))
        };
        if let Some(text) = self.worst(unharmed, |it| {
            format!("took {it} gas wounds and never died")
        }) {
            self.add(
                "harmless-gas",
                text,
                ("cbrn", "lethalDose"),
                "that much exposure kills, or none with 0",
            );
        }
    }

    /// One sentence on the player with the highest measure, which also names the others who have one.
    fn worst(
        &self,
        measure: impl Fn(&Player) -> Option<(f64, String)>,
        sentence: impl Fn(&str) -> String,
    ) -> Option<Statement> {
        let players = &self.night.players;
        let measured = |(index, player)| Some((measure(player)?, index));
        let mut found: Vec<_> = players.iter().enumerate().filter_map(measured).collect();
        found.sort_by(|((a, _), _), ((b, _), _)| b.total_cmp(a));
        let name = |index: PlayerIndex| printable(&players[index].name, 40);
        let (((_, words), first), others) = found.split_first()?;
        let mut text = format!("{} {}.", name(*first), sentence(words));
        if !others.is_empty() {
            let names: Vec<_> = others
                .iter()
                .take(NAMES_SHOWN)
                .map(|(_, index)| name(*index))
                .collect();
            text += &format!(" Likewise {}", names.join(", "));
            if others.len() > NAMES_SHOWN {
                text += &format!(" and {} more", others.len() - NAMES_SHOWN);
            }
            text.push('.');
        }
        Some((text, found.iter().map(|(_, index)| *index).collect()))
    }
}
