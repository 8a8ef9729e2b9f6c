//! Reads what a curator or a script asks of the director.

use serde_json::Value as Json;

use super::{Catalog, Playing};
use crate::{
    Refusal,
    settings::{DirectorSettings, Mood, nearest},
    units::Seconds,
};

/// The longest that a mood can be forced, or a horde cue can last.
pub const LONGEST_CUE: Seconds = Seconds(86_400.0);
const FORMS: &str = concat!(
    r#"["auto"], ["track", key, offset], ["mood", mood, seconds], ["horde", seconds], "#,
    r#"["sendHorde"], ["pausePacing"] or ["resumePacing"]"#
);
const TARGETS: &str = "a unit, a group or an array of them";

/// A request that has been checked, and can be carried out.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// About the music.
    Override(Override),
    /// Pauses automatic hordes, or with false resumes them.
    Pause(bool),
    /// Sends the horde that pacing advises, due or not.
    SendHorde,
}

/// What takes the place of the automatic music.
#[derive(Clone, Debug, PartialEq)]
pub enum Override {
    /// Ends every override.
    Auto,
    /// Plays a track to its end.
    Track(Playing),
    /// Forces a mood for a time.
    Mood(Mood, Seconds),
    /// The horde cue. With no time it has the usual length, and never cuts a longer one short.
    Horde(Option<Seconds>),
}

impl Order {
    /// Reads the arguments of `FFATM_fnc_zeusRequest`.
    pub fn read(
        arguments: &[Json],
        catalog: &Catalog,
        settings: &DirectorSettings,
    ) -> Result<Self, Refusal> {
        let (words, seconds) = match arguments {
            [words @ .., Json::Number(number)] => (words, number.as_f64().map(Seconds)),
            words => (words, None),
        };
        let words: Option<Vec<_>> = words.iter().map(|word| word.as_str()).collect();
        let words = words.unwrap_or_default();
        let kind = words.first().map(|kind| kind.trim().to_lowercase());
        Ok(Self::Override(
            match (kind.as_deref(), &words[..], seconds) {
                (Some("pausepacing"), [_], None) => return Ok(Self::Pause(true)),
                (Some("resumepacing"), [_], None) => return Ok(Self::Pause(false)),
                (Some("sendhorde"), [_], None) => return Ok(Self::SendHorde),
                (Some("auto"), [_], None) => Override::Auto,
                (Some("track"), [_, key], offset) => {
                    Override::Track(seek(catalog, key, offset.unwrap_or_default())?)
                }
                (Some("mood"), [_, name], seconds) => Override::Mood(
                    mood_named(name)?,
                    cue_length(seconds.unwrap_or(settings.cue_seconds))?,
                ),
                (Some("horde"), [_], seconds) => {
                    Override::Horde(seconds.map(cue_length).transpose()?)
                }
                _ => {
                    return Err(Refusal(format!(
                        "expected {FORMS}, and last an optional target: {TARGETS}; got {:.80}",
                        Json::from(arguments).to_string()
                    )));
                }
            },
        ))
    }
}

fn mood_named(name: &str) -> Result<Mood, Refusal> {
    let is_named = |mood: &Mood| mood.name().eq_ignore_ascii_case(name.trim());
    Mood::ALL.into_iter().find(is_named).ok_or_else(|| {
        Refusal(format!(
            "unknown mood \"{name:.60}\"; expected quiet, tension or combat"
        ))
    })
}

fn seek(catalog: &Catalog, key: &str, offset: Seconds) -> Result<Playing, Refusal> {
    let track = catalog.find(key);
    let track = track.ok_or_else(|| {
        let keys = catalog.tracks.iter().map(|track| track.key.as_str());
        let hint = nearest(key, keys).map(|near| format!("; the nearest is \"{near}\""));
        Refusal(format!(
            "the catalog has no track \"{key:.100}\"{}",
            hint.unwrap_or_default()
        ))
    })?;
    if !(Seconds::ZERO..track.duration).contains(&offset) {
        return Err(Refusal(format!(
            "offset {} is outside track \"{}\", which lasts {} s",
            offset.0, track.key, track.duration.0
        )));
    }
    Ok(Playing::new(track, offset))
}

fn cue_length(seconds: Seconds) -> Result<Seconds, Refusal> {
    if seconds > Seconds::ZERO && seconds <= LONGEST_CUE {
        return Ok(seconds);
    }
    Err(Refusal(format!(
        "expected seconds above 0 and up to {}, got {}",
        LONGEST_CUE.0, seconds.0
    )))
}
