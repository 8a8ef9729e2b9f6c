//! A debrief as tables and text.

use std::fmt;

use ff_horror::units::Seconds;
use unicode_width::UnicodeWidthStr;

use super::{
    Debrief, Finding, REPLAY_CAVEAT, Summary,
    summary::{PlayerSummary, SquadSummary},
};
use crate::{
    setup::Table,
    text::{counted, printable},
};

const LONGEST_NAME: usize = 40;

/// A time as `h:mm:ss`, or `m:ss` in the first hour.
pub fn clock(time: Seconds) -> String {
    let seconds = time.0.round() as u64;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

fn minutes(time: Seconds) -> String {
    format!("{:.1}", time.0 / 60.0)
}

/// A row for each squad, and under it that of the replay.
pub fn squad_table(recorded: &Summary, replayed: Option<&Summary>) -> Table {
    let head = [
        "Squad",
        "Players",
        "Quiet",
        "Tension",
        "Combat",
        "Silence",
        "Longest lull",
        "Hordes",
        "Due",
        "Rests",
    ];
    let row = |name: String, squad: &SquadSummary| {
        let (heard, moods) = (&squad.listening, &squad.listening.mood_seconds);
        let times = [
            moods.quiet,
            moods.tension,
            moods.combat,
            heard.silence_seconds,
            heard.longest_lull_seconds,
        ];
        let mut cells = vec![name, squad.players.len().to_string()];
        cells.extend(times.map(minutes));
        cells.extend([squad.hordes, squad.hordes_due, squad.rests].map(|count| count.to_string()));
        cells
    };
    let mut rows = Vec::new();
    for (index, squad) in recorded.squads.iter().enumerate() {
        rows.push(row(printable(&squad.name, LONGEST_NAME), squad));
        rows.extend(replayed.map(|replayed| row("  replayed".into(), &replayed.squads[index])));
    }
    Table {
        caption: "Minutes that most of each squad heard. Silence is also counted in its mood.",
        head: head.map(String::from).into(),
        rows,
    }
}

/// A player's deaths, minutes dead, gas wounds, and the causes of the deaths.
pub fn player_cells(player: &PlayerSummary) -> [String; 4] {
    let mut causes: Vec<_> = player.causes.iter().collect();
    causes.sort();
    let mut causes: Vec<_> = causes.chunk_by(PartialEq::eq).collect();
    causes.sort_by_key(|same| std::cmp::Reverse(same.len()));
    let causes = causes.iter().map(|same| match same.len() {
        1 => printable(same[0], LONGEST_NAME),
        count => format!("{} ({count})", printable(same[0], LONGEST_NAME)),
    });
    [
        player.deaths.to_string(),
        minutes(player.dead_seconds),
        player.gas_wounds.to_string(),
        causes.collect::<Vec<_>>().join(", "),
    ]
}

fn player_table(summary: &Summary) -> Table {
    let head = [
        "Player",
        "Squad",
        "Deaths",
        "Minutes dead",
        "Gas wounds",
        "Causes",
    ];
    let mut players: Vec<_> = summary.players.iter().collect();
    players.sort_by_key(|player| &player.squad);
    let row = |player: &PlayerSummary| {
        let names = [&player.name, &player.squad].map(|name| printable(name, LONGEST_NAME));
        [&names[..], &player_cells(player)].concat()
    };
    Table {
        caption: "",
        head: head.map(String::from).into(),
        rows: players.into_iter().map(row).collect(),
    }
}

/// Columns of text are named in `left`. The others hold numbers.
fn write_table(out: &mut fmt::Formatter, table: &Table, left: &[usize]) -> fmt::Result {
    let rows = || [&table.head].into_iter().chain(&table.rows);
    let width = |column: usize| rows().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..table.head.len()).map(width).collect();
    for row in rows() {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column] - cell.width());
            match left.contains(&column) {
                true => format!("  {cell}{padding}"),
                false => format!("  {padding}{cell}"),
            }
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn write_findings(out: &mut fmt::Formatter, title: &str, findings: &[Finding]) -> fmt::Result {
    writeln!(out, "\n{title}")?;
    if findings.is_empty() {
        writeln!(out, "  Nothing.")?;
    }
    for Finding { text, advice, .. } in findings {
        writeln!(out, "  - {text}\n    {advice}")?;
    }
    Ok(())
}

impl Debrief {
    /// Where and when the night was played, for how long, and by how many.
    pub fn description(&self) -> String {
        let night = &self.night;
        let started = night.header.started.replace('T', " ").replace('Z', " UTC");
        format!(
            "{}, {}. {} of play, {} in {}.",
            printable(&night.header.world, LONGEST_NAME),
            printable(&started, LONGEST_NAME),
            clock(night.end - night.start),
            counted(night.players.len(), "player"),
            counted(night.squads.len(), "squad"),
        )
    }

    /// What the replay has changed, and what it cannot show.
    pub fn replay_description(&self) -> Option<String> {
        let changes = self.replayed.as_ref()?.changes.iter();
        let changes: Vec<_> = changes
            .map(|(key, value)| format!("director.{key} = {value}"))
            .collect();
        Some(format!(
            "Replayed with {}. {REPLAY_CAVEAT}",
            printable(&changes.join(", "), 400)
        ))
    }
}

impl fmt::Display for Debrief {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (recorded, replayed) = (self.summary(), self.replay_summary());
        writeln!(
            out,
            "{} on {}",
            printable(&recorded.mission, 100),
            self.description()
        )?;
        for note in &recorded.notes {
            writeln!(out, "Note: {note}")?;
        }
        if let Some(description) = self.replay_description() {
            writeln!(out, "{}", description.replace(". ", ".\n"))?;
        }
        if self.recorded.audiences.is_empty() {
            writeln!(out, "\nThe director did not run.")?;
        } else {
            let squads = squad_table(&recorded, replayed.as_ref());
            writeln!(out, "\n{}", squads.caption)?;
            write_table(out, &squads, &[0])?;
        }
        writeln!(out)?;
        write_table(out, &player_table(&recorded), &[0, 1, 5])?;
        write_findings(out, "What looks wrong:", &recorded.findings)?;
        match replayed {
            Some(replayed) => write_findings(
                out,
                "What looks wrong with the replayed music:",
                &replayed.director_findings(),
            ),
            None => Ok(()),
        }
    }
}

impl Summary {
    /// The findings that a replay can alter.
    pub fn director_findings(&self) -> Vec<Finding> {
        let findings = self
            .findings
            .iter()
            .filter(|it| it.setting.starts_with("director."));
        findings.cloned().collect()
    }
}
