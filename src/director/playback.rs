//! Chooses the music: a priority track, a forced mood, a horde cue, or the automatic mood.

use serde::{Deserialize, Serialize};

use super::{Catalog, Fades, Order, Playing, Timeline, shuffle::ShuffleBag};
use crate::{
    settings::{DirectorSettings, Mood},
    units::Seconds,
};

/// The next track is announced this long before the end, which is over a step and its way to the
/// clients, so that it starts with no gap.
const NOTICE: Seconds = Seconds(2.0);

/// What decides the music. A later one wins over an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The threat.
    #[default]
    Auto,
    /// The horde cue.
    Horde,
    /// A mood that a curator forced.
    Forced,
    /// A track that a curator chose.
    Priority,
}

/// An audience's music and overrides, as its players are told of them.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Music {
    /// The mood in force.
    pub mode: Mood,
    /// What decides it.
    pub source: Source,
    /// As `fadeMusic` takes it.
    pub volume: f64,
    /// The mood's value for the vignette.
    pub overlay: f64,
    /// It holds while `forced_left` is above 0.
    pub forced_mood: Mood,
    /// The time that the forced mood has left.
    pub forced_left: Seconds,
    /// The time that the horde cue has left.
    pub horde_left: Seconds,
    /// The tracks.
    pub timeline: Timeline,
}

/// Moves one audience's [`Music`] on.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    music: Music,
    is_priority: bool,
    /// The track is no longer wanted, though the mood may be the same.
    is_cancelled: bool,
    is_announced: bool,
    bags: [ShuffleBag; 3],
}

impl Playback {
    /// Goes on with music that was announced before.
    pub fn resume(music: Music) -> Self {
        Self {
            is_priority: music.source == Source::Priority && music.timeline.current.is_some(),
            music,
            ..Self::default()
        }
    }

    /// The music as of now.
    pub fn music(&self) -> &Music {
        &self.music
    }

    /// Says, once, that the music has changed in a way that clients could not foresee.
    pub fn take_news(&mut self) -> bool {
        !std::mem::replace(&mut self.is_announced, true)
    }

    /// Lets go of whatever the new catalog no longer holds.
    pub fn adopt(&mut self, catalog: &Catalog) {
        self.bags.iter_mut().for_each(ShuffleBag::empty);
        if let Some(playing) = &self.music.timeline.current {
            let is_wanted = catalog.find(&playing.key).is_some_and(|track| {
                track.class == playing.class
                    && (self.is_priority || track.moods.contains(&self.music.mode))
            });
            self.is_cancelled |= !is_wanted;
            self.is_priority &= is_wanted;
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, dt: Seconds) {
        let music = &mut self.music;
        music.timeline.advance(dt);
        music.forced_left = (music.forced_left - dt).max(Seconds::ZERO);
        music.horde_left = (music.horde_left - dt).max(Seconds::ZERO);
    }

    /// Sets or ends an override.
    pub fn obey(&mut self, order: &Order, settings: &DirectorSettings) {
        let music = &mut self.music;
        match order {
            Order::Auto => {
                self.is_cancelled |= std::mem::take(&mut self.is_priority);
                (music.forced_left, music.horde_left) = (Seconds::ZERO, Seconds::ZERO);
            }
            Order::Track(playing) => {
                let playing = Some(playing.clone());
                music.timeline.switch(playing, quick(settings));
                (self.is_priority, self.is_cancelled) = (true, false);
            }
            Order::Mood(mood, seconds) => {
                (music.forced_mood, music.forced_left) = (*mood, *seconds);
            }
            Order::Horde(seconds) => {
                music.horde_left = seconds.unwrap_or(music.horde_left.max(settings.cue_seconds));
            }
        }
        self.is_announced = false;
    }

    /// Brings the music in line with the overrides and the `automatic` mood.
    pub fn choose(
        &mut self,
        automatic: Mood,
        catalog: &Catalog,
        settings: &DirectorSettings,
        random: &mut fastrand::Rng,
    ) {
        let (mode, source) = if self.music.forced_left > Seconds::ZERO {
            (self.music.forced_mood, Source::Forced)
        } else if self.music.horde_left > Seconds::ZERO {
            (Mood::Combat, Source::Horde)
        } else {
            (automatic, Source::Auto)
        };

        if let Some(fades) = self.due_change(mode, catalog, settings) {
            let next = self.bags[mode as usize].draw(catalog, mode, random);
            let next = next.map(|track| Playing::new(track, Seconds::ZERO));
            self.music.timeline.switch(next, fades);
            (self.is_priority, self.is_cancelled, self.is_announced) = (false, false, false);
        }

        let overlay = match mode {
            Mood::Quiet => settings.overlay_quiet,
            Mood::Tension => settings.overlay_tension,
            Mood::Combat => settings.overlay_combat,
        };
        let source = if self.is_priority {
            Source::Priority
        } else {
            source
        };
        let new = (mode, source, settings.volume, overlay);
        let music = &mut self.music;
        self.is_announced &= new == (music.mode, music.source, music.volume, music.overlay);
        (music.mode, music.source, music.volume, music.overlay) = new;
    }

    /// The fades to another track, if it is time for one.
    fn due_change(
        &self,
        mode: Mood,
        catalog: &Catalog,
        settings: &DirectorSettings,
    ) -> Option<Fades> {
        let (old_mode, timeline) = (self.music.mode, &self.music.timeline);
        if !self.is_priority && mode < old_mode {
            return Some(Fades {
                out: settings.fade_out_down,
                into: settings.fade_in_down,
            });
        }
        if !self.is_priority && (mode > old_mode || self.is_cancelled) {
            return Some(quick(settings));
        }
        if timeline.switch_in > Seconds::ZERO {
            return None;
        }
        let Some(playing) = &timeline.current else {
            return catalog.pool(mode).next().map(|_| quick(settings));
        };
        // A track that has only just begun would be dropped unheard.
        (playing.time_left() <= NOTICE && timeline.switch_in < Seconds::ZERO).then(|| Fades {
            out: playing.time_left().max(Seconds::ZERO),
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
