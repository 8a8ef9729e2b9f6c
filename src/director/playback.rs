//! Chooses the music: a priority track, a forced mood, a horde cue, or the automatic mood.

use serde::{Deserialize, Serialize};

use super::{Catalog, Fades, Override, Playing, Timeline, shuffle::ShuffleBag};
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
    /// How long the present mood has been heard.
    mode_age: Seconds,
    /// What is left of the silence before a quiet track, while that lasts.
    gap_left: Option<Seconds>,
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

    /// Has [`Self::take_news`] say so, as for a copy that other players hear.
    pub fn announce_again(&mut self) {
        self.is_announced = false;
    }

    /// The overrides that are in force, with no other track. `None` if there are none.
    pub fn overrides(&self) -> Option<Music> {
        let music = &self.music;
        let track = music.timeline.current.as_ref();
        let has_track = self.is_priority && track.is_some_and(|it| it.time_left() > NOTICE);
        let mut overrides = Music {
            forced_mood: music.forced_mood,
            forced_left: music.forced_left,
            horde_left: music.horde_left,
            ..Music::default()
        };
        if has_track {
            (overrides.source, overrides.timeline) = (Source::Priority, music.timeline.clone());
        }
        (has_track || music.forced_left.max(music.horde_left) > Seconds::ZERO).then_some(overrides)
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
        self.mode_age += dt;
        self.gap_left = self.gap_left.map(|left| left - dt);
        let music = &mut self.music;
        music.timeline.advance(dt);
        music.forced_left = (music.forced_left - dt).max(Seconds::ZERO);
        music.horde_left = (music.horde_left - dt).max(Seconds::ZERO);
    }

    /// Sets or ends an override.
    pub fn obey(&mut self, order: &Override, settings: &DirectorSettings) {
        let music = &mut self.music;
        match order {
            Override::Auto => {
                self.is_cancelled |= std::mem::take(&mut self.is_priority);
                (music.forced_left, music.horde_left) = (Seconds::ZERO, Seconds::ZERO);
            }
            Override::Track(playing) => {
                let playing = Some(playing.clone());
                music.timeline.switch(playing, quick(settings));
                (self.is_priority, self.is_cancelled, self.gap_left) = (true, false, None);
            }
            Override::Mood(mood, seconds) => {
                (music.forced_mood, music.forced_left) = (*mood, *seconds);
            }
            Override::Horde(seconds) => {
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
        } else if self.music.source == Source::Auto && self.mode_age < settings.min_mood_seconds {
            (automatic.max(self.music.mode), Source::Auto)
        } else {
            (automatic, Source::Auto)
        };
        if mode != self.music.mode {
            self.mode_age = Seconds::ZERO;
        }

        if let Some(fades) = self.due_change(mode, catalog, settings) {
            let was_in_gap = self.gap_left.take().is_some();
            let timeline = &mut self.music.timeline;
            if mode == Mood::Quiet && settings.quiet_gap > Seconds::ZERO && !was_in_gap {
                timeline.switch(None, fades);
                self.gap_left =
                    Some(timeline.switch_in + settings.quiet_gap * give_or_take_half(random));
            } else {
                let next = self.bags[mode as usize].draw(catalog, mode, random);
                timeline.switch(next.map(|track| Playing::new(track, Seconds::ZERO)), fades);
            }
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
        let is_in_gap = self
            .gap_left
            .is_some_and(|left| left.min(settings.quiet_gap) > Seconds::ZERO);
        if is_in_gap || timeline.switch_in > Seconds::ZERO {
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

/// A factor from a half to one and a half.
pub(super) fn give_or_take_half(random: &mut fastrand::Rng) -> f64 {
    0.5 + random.f64()
}

fn quick(settings: &DirectorSettings) -> Fades {
    Fades {
        out: settings.fade_out_up,
        into: settings.fade_in_up,
    }
}
