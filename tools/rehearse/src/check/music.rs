//! Tracks, pools, and the real length of the mission's sound files.

use std::io::Cursor;

use anyhow::Context;
use ff_horror::{
    director::Catalog,
    settings::{DirectorSettings, ExtraTrack, Mood},
};
use ff_sqf::{Config, Location};
use ff_stage::Probe;

use super::{Code, Findings, Severity, places};
use crate::setup::{Setup, music_class};

const VARIABLE: &str = "FFATM_config";
/// People round a duration to whole seconds.
const TOLERANCE_SECONDS: f64 = 1.0;

pub fn check(game: Probe, setup: &Setup, findings: &mut Findings) {
    let Some(catalog) = &setup.catalog else {
        return;
    };
    let settings = &setup.director.settings;
    for track in &catalog.without_length {
        check_lengthless(game, track, findings);
    }
    check_pools(game, catalog, settings, findings);
    for track in &settings.extra_tracks {
        if track.duration.is_some()
            && music_class(game, &track.class).is_null()
            && !is_base_game(&track.class)
        {
            let text = format!(
                "track \"{}\": CfgMusic has no class \"{}\", so it is silent unless another mod has it",
                track.key, track.class
            );
            findings.warn(Code::NotFound, text, place_of_track(game, track));
        }
    }
    for class in game.mission_config_file().get("CfgMusic").classes() {
        let is_meant = |name: &str| name.eq_ignore_ascii_case(class.name());
        let is_used = catalog.tracks.iter().any(|track| is_meant(&track.class));
        let severity = if is_used {
            Severity::Error
        } else {
            Severity::Warning
        };
        let Some((file, length)) = measure(game, &class, severity, findings) else {
            continue;
        };
        let mut compare = |what: String, stated: f64, place| {
            if stated > 0.0 && (stated - length).abs() > TOLERANCE_SECONDS {
                findings.add(
                    severity,
                    Code::TrackLength,
                    format!("{what} has a duration of {stated} s, but {file} lasts {length:.1} s"),
                    place,
                );
            }
        };
        let duration = class.get("duration");
        let stated = (f64::from(duration.number()) * 100.0).round() / 100.0;
        compare(
            format!("CfgMusic class {}", class.name()),
            stated,
            duration.location(),
        );
        for track in settings
            .extra_tracks
            .iter()
            .filter(|track| is_meant(&track.class))
        {
            compare(
                format!("track \"{}\"", track.key),
                track.duration.unwrap_or_default().0,
                place_of_track(game, track),
            );
        }
    }
}

/// The stage lists few of the game's tracks, whose names have `_F` as a part.
fn is_base_game(class: &str) -> bool {
    class
        .split('_')
        .skip(1)
        .any(|part| part.eq_ignore_ascii_case("f"))
}

fn place_of_track(game: Probe, track: &ExtraTrack) -> Option<Location> {
    [&track.class, &track.key]
        .into_iter()
        .find_map(|name| game.places_of(name).into_iter().next())
}

fn check_lengthless(game: Probe, track: &ExtraTrack, findings: &mut Findings) {
    let ExtraTrack { key, class, .. } = track;
    let config = music_class(game, class);
    let place = place_of_track(game, track);
    if config.is_class() {
        let measured = measure(game, &config, Severity::Error, findings);
        let hint = measured.map_or(String::new(), |(file, length)| {
            format!(" ({file} lasts {length:.1} s)")
        });
        let text = format!(
            "track \"{key}\" has no length, so it is dropped: give CfgMusic class {class} a `duration`{hint}"
        );
        findings.error(Code::TrackLength, text, config.location().or(place));
    } else if is_base_game(class) {
        findings.is_partial = true;
        findings.warn(Code::NotFollowed, format!("the stage does not model the game's track \"{class}\", so its length is not checked"), place);
    } else {
        let cause = match key == class {
            true => "it is neither a key of extraTracks nor a class of CfgMusic".to_owned(),
            false => format!("CfgMusic has no class \"{class}\""),
        };
        let text = format!(
            "track \"{key}\" has no length, so it is dropped: {cause}. For another mod's track, give a duration in extraTracks"
        );
        findings.error(Code::TrackLength, text, place);
    }
}

fn check_pools(
    game: Probe,
    catalog: &Catalog,
    settings: &DirectorSettings,
    findings: &mut Findings,
) {
    let is_unmodelled = |key: &String| {
        let mut dropped = catalog.without_length.iter();
        dropped.any(|track| track.key.eq_ignore_ascii_case(key) && is_base_game(&track.class))
    };
    for mood in catalog.empty_pools() {
        let (name, keys) = (Mood::name(mood), settings.mood_pools.of(mood));
        let place = places::of_key(game, VARIABLE, &["moodPools", name]);
        if keys.is_empty() {
            findings.warn(
                Code::EmptyPool,
                format!("the {name} pool is empty, so that mood is silent"),
                place,
            );
        } else if !keys.iter().any(is_unmodelled) {
            findings.error(
                Code::EmptyPool,
                format!("the {name} pool is empty, because all of its tracks are dropped"),
                place,
            );
        }
    }
}

/// The file of a class and its seconds, if it is an .ogg of the mission.
fn measure(
    game: Probe,
    class: &Config,
    severity: Severity,
    findings: &mut Findings,
) -> Option<(String, f64)> {
    let sound = class.get("sound");
    let written = sound.array().first()?.to_plain_string();
    if written.is_empty() || written.starts_with('@') || game.is_foreign_path(&written) {
        return None;
    }
    let mut complain = |text: String| {
        findings.add(
            severity,
            Code::TrackFile,
            format!("CfgMusic class {}: {text}", class.name()),
            sound.location(),
        )
    };
    let spellings = ["", ".ogg", ".wss", ".wav"].map(|ending| format!("{written}{ending}"));
    let Some(file) = spellings.into_iter().find(|path| game.files().exists(path)) else {
        complain(format!("the mission has no file {written}"));
        return None;
    };
    if !file.to_lowercase().ends_with(".ogg") {
        return None;
    }
    let bytes = game.files().read_bytes(&file).map_err(anyhow::Error::from);
    let length = bytes.and_then(|bytes| vorbis_seconds(&bytes));
    let length = length.map_err(|cause| {
        complain(format!(
            "{file} cannot be read as Ogg Vorbis, which the game needs: {cause}"
        ))
    });
    Some((file, length.ok()?))
}

/// The last page says how many samples have come by then.
fn vorbis_seconds(bytes: &[u8]) -> anyhow::Result<f64> {
    let mut reader = ogg::PacketReader::new(Cursor::new(bytes));
    let first = reader.read_packet_expected()?;
    let rate = lewton::header::read_header_ident(&first.data)?.audio_sample_rate;
    let mut samples = None;
    while let Some(packet) = reader.read_packet()? {
        if packet.stream_serial() == first.stream_serial() {
            samples = Some(packet.absgp_page());
        }
    }
    Ok(samples.context("it holds no sound")? as f64 / f64::from(rate))
}
