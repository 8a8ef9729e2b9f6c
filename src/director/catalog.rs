//! The tracks that can be played, and the pool of each mood.

use std::collections::HashMap;

use serde::Serialize;

use crate::settings::{DirectorSettings, ExtraTrack, Mood};

/// A shorter track would be over before every client had heard of it.
const SHORTEST_TRACK: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Track {
    pub key: String,
    pub class: String,
    pub duration: f64,
    /// The pools that hold it.
    pub moods: Vec<Mood>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    pub tracks: Vec<Track>,
    /// Left out, since neither the settings nor CfgMusic give a length.
    pub without_length: Vec<ExtraTrack>,
}

impl Catalog {
    /// `length_of` gives a class's `duration` in CfgMusic.
    pub fn new(
        settings: &DirectorSettings,
        mut length_of: impl FnMut(&str) -> Option<f64>,
    ) -> Self {
        let mut catalog = Self::default();
        for (track, moods) in declared(settings) {
            let length = track.duration.or_else(|| length_of(&track.class));
            match length.filter(|length| *length >= SHORTEST_TRACK) {
                Some(duration) => catalog.tracks.push(Track {
                    key: track.key,
                    class: track.class,
                    duration,
                    moods,
                }),
                None => catalog.without_length.push(track),
            }
        }
        catalog
    }

    pub fn find(&self, key: &str) -> Option<&Track> {
        let key = key.trim().to_lowercase();
        self.tracks
            .iter()
            .find(|track| track.key.to_lowercase() == key)
    }

    pub fn pool(&self, mood: Mood) -> impl Iterator<Item = &Track> {
        self.tracks
            .iter()
            .filter(move |track| track.moods.contains(&mood))
    }

    /// The moods that are silent.
    pub fn empty_pools(&self) -> Vec<Mood> {
        let is_empty = |mood: &Mood| self.pool(*mood).next().is_none();
        Mood::ALL.into_iter().filter(is_empty).collect()
    }

    pub fn warnings(&self) -> impl Iterator<Item = crate::Warning> {
        self.without_length.iter().map(|ExtraTrack { key, class, .. }| {
            let text = format!(
                "track \"{key}\" is dropped: CfgMusic has no duration for class \"{class}\", and extraTracks gives none"
            );
            crate::Warning::new(crate::WarningKind::Missing, "", text)
        })
    }
}

/// The base game's tracks, then the mission's, then the classes that only a pool names.
fn declared(settings: &DirectorSettings) -> Vec<(ExtraTrack, Vec<Mood>)> {
    let by_class = |class: &str| ExtraTrack {
        key: class.into(),
        class: class.into(),
        duration: None,
    };
    let base_game = Mood::ALL.into_iter().flat_map(Mood::base_game_tracks);
    let mut tracks: Vec<(ExtraTrack, Vec<Mood>)> = Vec::new();
    let mut places = HashMap::new();
    let mut place_of = |track: &ExtraTrack, tracks: &mut Vec<_>| {
        *places.entry(track.key.to_lowercase()).or_insert_with(|| {
            tracks.push((track.clone(), Vec::new()));
            tracks.len() - 1
        })
    };
    for track in base_game
        .map(|class| by_class(class))
        .chain(settings.extra_tracks.clone())
    {
        let place = place_of(&track, &mut tracks);
        tracks[place].0 = track;
    }
    for mood in Mood::ALL {
        for key in settings.mood_pools.of(mood) {
            let place = place_of(&by_class(key), &mut tracks);
            let moods = &mut tracks[place].1;
            if !moods.contains(&mood) {
                moods.push(mood);
            }
        }
    }
    tracks
}
