//! Chooses the music: a priority track, a forced mood, a horde cue, or the automatic mood.

use serde::{Deserialize, Serialize};

use super::{Catalog, Fades, Playing, Timeline, Track};
use crate::{
    Refusal,
    settings::{DirectorSettings, Mood},
};

/// The next track is announced this long before the end, which is over a step and its way to the
/// clients, so that it starts with no gap.
const NOTICE: f64 = 2.0;
const LONGEST_CUE: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    Auto,
    Horde,
    Forced,
    Priority,
}

/// What a curator or a script asks for.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Order {
    Auto,
    Track { name: String, number: Option<f64> },
    Mood { name: String, number: Option<f64> },
    Horde { number: Option<f64> },
}

/// The music and the overrides, for all to see.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Programme {
    pub mode: Mood,
    pub source: Source,
    pub volume: f64,
    pub overlay: f64,
    pub forced_mood: Mood,
    /// Each override holds while it has seconds left.
    pub forced_left: f64,
    pub horde_left: f64,
    pub timeline: Timeline,
}

/// What the shim remembers of a [`Programme`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Remembered {
    pub mode: Mood,
    pub is_priority: bool,
    pub track: String,
    pub position: f64,
    pub switch_in: f64,
    pub forced_mood: Mood,
    pub forced_left: f64,
    pub horde_left: f64,
}

pub struct Playback {
    programme: Programme,
    is_priority: bool,
    /// The track is no longer wanted, though the mood may be the same.
    is_cancelled: bool,
    is_changed: bool,
    bags: [Bag; 3],
    random: fastrand::Rng,
}

impl Playback {
    pub fn new(seed: u64) -> Self {
        Self {
            programme: Programme::default(),
            is_priority: false,
            is_cancelled: false,
            is_changed: true,
            bags: Default::default(),
            random: fastrand::Rng::with_seed(seed),
        }
    }

    pub fn resume(&mut self, old: &Remembered, catalog: &Catalog) {
        let current = catalog
            .find(&old.track)
            .map(|track| Playing::new(track, old.position));
        self.is_priority = old.is_priority && current.is_some();
        self.programme = Programme {
            mode: old.mode,
            forced_mood: old.forced_mood,
            forced_left: old.forced_left.max(0.0),
            horde_left: old.horde_left.max(0.0),
            timeline: Timeline {
                current,
                switch_in: old.switch_in,
                ..Timeline::default()
            },
            ..Programme::default()
        };
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    /// The programme, if clients could not have foreseen it from the last one.
    pub fn take_news(&mut self) -> Option<Programme> {
        std::mem::take(&mut self.is_changed).then(|| self.programme.clone())
    }

    /// Lets go of whatever the new catalog no longer holds.
    pub fn adopt(&mut self, catalog: &Catalog) {
        self.bags.iter_mut().for_each(|bag| bag.keys.clear());
        if let Some(playing) = &self.programme.timeline.current {
            let is_wanted = catalog.find(&playing.key).is_some_and(|track| {
                track.class == playing.class
                    && (self.is_priority || track.moods.contains(&self.programme.mode))
            });
            self.is_cancelled |= !is_wanted;
            self.is_priority &= is_wanted;
        }
    }

    pub fn advance(&mut self, dt: f64) {
        let programme = &mut self.programme;
        programme.timeline.advance(dt);
        programme.forced_left = (programme.forced_left - dt).max(0.0);
        programme.horde_left = (programme.horde_left - dt).max(0.0);
    }

    pub fn obey(
        &mut self,
        order: &Order,
        catalog: &Catalog,
        settings: &DirectorSettings,
    ) -> Result<(), Refusal> {
        let programme = &mut self.programme;
        match order {
            Order::Auto => {
                self.is_cancelled |= std::mem::take(&mut self.is_priority);
                (programme.forced_left, programme.horde_left) = (0.0, 0.0);
            }
            Order::Track { name, number } => {
                let playing = seek(catalog, name, number.unwrap_or(0.0))?;
                programme.timeline.switch(Some(playing), quick(settings));
                (self.is_priority, self.is_cancelled) = (true, false);
            }
            Order::Mood { name, number } => {
                let is_named = |mood: &Mood| mood.name().eq_ignore_ascii_case(name.trim());
                let mood = Mood::ALL.into_iter().find(is_named).ok_or_else(|| {
                    Refusal(format!(
                        "unknown mood \"{name:.60}\"; expected quiet, tension or combat"
                    ))
                })?;
                programme.forced_left = cue_length(*number, settings)?;
                programme.forced_mood = mood;
            }
            // A spawned horde raises this, and must not cut a curator's longer cue short.
            Order::Horde { number: None } => {
                programme.horde_left = programme.horde_left.max(settings.cue_seconds);
            }
            Order::Horde { number } => programme.horde_left = cue_length(*number, settings)?,
        }
        self.is_changed = true;
        Ok(())
    }

    /// Brings the music in line with the overrides and the `automatic` mood.
    pub fn choose(&mut self, automatic: Mood, catalog: &Catalog, settings: &DirectorSettings) {
        let old = &self.programme;
        let (mode, source) = if old.forced_left > 0.0 {
            (old.forced_mood, Source::Forced)
        } else if old.horde_left > 0.0 {
            (Mood::Combat, Source::Horde)
        } else {
            (automatic, Source::Auto)
        };

        if let Some(fades) = self.due_change(mode, catalog, settings) {
            let next = self.bags[mode as usize].draw(catalog, mode, &mut self.random);
            let next = next.map(|track| Playing::new(track, 0.0));
            self.programme.timeline.switch(next, fades);
            (self.is_priority, self.is_cancelled, self.is_changed) = (false, false, true);
        }

        let overlays = [
            settings.overlay_quiet,
            settings.overlay_tension,
            settings.overlay_combat,
        ];
        let source = if self.is_priority {
            Source::Priority
        } else {
            source
        };
        let new = (mode, source, settings.volume, overlays[mode as usize]);
        let it = &mut self.programme;
        self.is_changed |= new != (it.mode, it.source, it.volume, it.overlay);
        (it.mode, it.source, it.volume, it.overlay) = new;
    }

    fn due_change(
        &self,
        mode: Mood,
        catalog: &Catalog,
        settings: &DirectorSettings,
    ) -> Option<Fades> {
        let Programme {
            mode: old,
            timeline,
            ..
        } = &self.programme;
        if !self.is_priority && mode < *old {
            return Some(Fades {
                out: settings.fade_out_down,
                into: settings.fade_in_down,
            });
        }
        if !self.is_priority && (mode > *old || self.is_cancelled) {
            return Some(quick(settings));
        }
        if timeline.switch_in > 0.0 {
            return None;
        }
        let Some(playing) = &timeline.current else {
            return catalog.pool(mode).next().map(|_| quick(settings));
        };
        // A track that has only just begun would be dropped unheard.
        (playing.time_left() <= NOTICE && timeline.switch_in < 0.0).then(|| Fades {
            out: playing.time_left().max(0.0),
            into: settings.fade_in_up,
        })
    }
}

fn quick(settings: &DirectorSettings) -> Fades {
    Fades {
        out: settings.fade_out_up,
        into: settings.fade_in_up,
    }
}

fn seek(catalog: &Catalog, key: &str, offset: f64) -> Result<Playing, Refusal> {
    let track = catalog.find(key);
    let track = track.ok_or_else(|| Refusal(format!("the catalog has no track \"{key:.100}\"")))?;
    if !(0.0..track.duration).contains(&offset) {
        let Track { key, duration, .. } = track;
        return Err(Refusal(format!(
            "offset {offset} is outside track \"{key}\", which lasts {duration} s"
        )));
    }
    Ok(Playing::new(track, offset))
}

fn cue_length(seconds: Option<f64>, settings: &DirectorSettings) -> Result<f64, Refusal> {
    let seconds = seconds.unwrap_or(settings.cue_seconds);
    if seconds > 0.0 && seconds <= LONGEST_CUE {
        return Ok(seconds);
    }
    Err(Refusal(format!(
        "expected seconds above 0 and up to {LONGEST_CUE}, got {seconds}"
    )))
}

/// Gives out each track of a pool once before any comes again, and none twice in a row.
#[derive(Default)]
struct Bag {
    keys: Vec<String>,
    last: String,
}

impl Bag {
    fn draw<'a>(
        &mut self,
        catalog: &'a Catalog,
        mood: Mood,
        random: &mut fastrand::Rng,
    ) -> Option<&'a Track> {
        if self.keys.is_empty() {
            self.keys
                .extend(catalog.pool(mood).map(|track| track.key.clone()));
            random.shuffle(&mut self.keys);
            if self.keys.last() == Some(&self.last) {
                self.keys.reverse();
            }
        }
        self.last = self.keys.pop()?;
        catalog.pool(mood).find(|track| track.key == self.last)
    }
}
