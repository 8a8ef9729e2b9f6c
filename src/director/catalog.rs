//! The tracks that can be played, and the pool of each mood.

use std::collections::HashMap;

use serde::Serialize;

use crate::{
    Warning, WarningKind,
    settings::{DirectorSettings, ExtraTrack, Mood},
    units::Seconds,
};

/// A shorter track would be over before every client had heard of it.
const SHORTEST_TRACK: Seconds = Seconds(1.0);
/// So many of the longest names fit in one reply.
pub(super) const NAMES_A_PAGE: usize = 16;

/// A track that can be played.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Track {
    /// What pools and requests call it.
    pub key: String,
    /// Its class in CfgMusic.
    pub class: String,
    /// Its length.
    pub duration: Seconds,
    /// The pools that hold it.
    pub moods: Vec<Mood>,
}

/// The base game's tracks and the mission's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    /// Those with a length.
    pub tracks: Vec<Track>,
    /// Left out, since neither the settings nor CfgMusic give a length.
    pub without_length: Vec<ExtraTrack>,
}

impl Catalog {
    /// `length_of` gives a class's `duration` in CfgMusic.
    pub fn new(
        settings: &DirectorSettings,
        mut length_of: impl FnMut(&str) -> Option<Seconds>,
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

    /// Keys ignore letter case.
    pub fn find(&self, key: &str) -> Option<&Track> {
        let key = key.trim().to_lowercase();
        self.tracks
            .iter()
            .find(|track| track.key.to_lowercase() == key)
    }

    /// The tracks of one mood.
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

    /// One for each track that is left out.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.without_length.iter().map(|ExtraTrack { key, class, .. }| {
            let text = format!(
                "track \"{key}\" is dropped: CfgMusic has no duration for class \"{class}\", and extraTracks gives none"
            );
            Warning::new(WarningKind::Missing, "", text)
        })
    }
}

/// Gathers CfgMusic's lengths from the shim, a page at a time, until the catalog can be made.
#[derive(Default)]
pub(super) struct CatalogBuilder {
    lengths: HashMap<String, Seconds>,
    finished: Option<Catalog>,
}

impl CatalogBuilder {
    pub fn finished(&self) -> Option<&Catalog> {
        self.finished.as_ref()
    }

    /// Takes some lengths, and names the next classes whose length is unknown.
    pub fn measure(
        &mut self,
        lengths: &[(String, Seconds)],
        settings: &DirectorSettings,
    ) -> Vec<String> {
        let mut unknown = Vec::new();
        let catalog = Catalog::new(settings, |class| {
            if let Some((_, length)) = lengths.iter().find(|(given, _)| given == class) {
                self.lengths.insert(class.into(), *length);
            }
            let length = self.lengths.get(class).copied();
            if length.is_none() && unknown.len() < NAMES_A_PAGE {
                unknown.push(class.to_owned());
            }
            length
        });
        self.finished = unknown.is_empty().then_some(catalog);
        unknown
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
