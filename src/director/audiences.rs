//! Keeps every player in one audience, as they come and go, part and meet.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    AudienceId, Mirror, Order, Playback, audience::Audience, grouping::Bond, roster::Roster,
};
use crate::{
    Refusal,
    settings::DirectorSettings,
    units::{MachineId, Seconds},
};

/// All audiences. There is always one, so that music goes on while no player is there.
pub(super) struct Audiences {
    /// In the order of their ids.
    pub all: Vec<Audience>,
    pub last_id: AudienceId,
    /// The overrides that are for everyone, which an audience that forms later starts with.
    pub standing: Playback,
    /// Automatic hordes are paused for everyone, likewise.
    pub is_paused: bool,
    /// How long two audiences have been within reach of each other, with the lower id first.
    meetings: BTreeMap<(AudienceId, AudienceId), Seconds>,
}

impl Audiences {
    pub fn resume(mirror: Mirror) -> Self {
        let resume = |(view, age)| Audience::resume(view, age, &mirror.levels);
        let mut all: Vec<_> = mirror.audiences.into_iter().map(resume).collect();
        // The shim may have had only some of the last changes, and the newer view is the true one.
        all.sort_by_key(|audience| Reverse(audience.revision));
        let mut seen = std::collections::BTreeSet::new();
        for audience in &mut all {
            audience.members.retain(|member| seen.insert(*member));
            audience.members.sort_unstable();
        }
        all.sort_by_key(|audience| audience.id);
        all.dedup_by_key(|audience| audience.id);

        let mut audiences = Self {
            last_id: all
                .last()
                .map_or(mirror.last_id, |last| last.id.max(mirror.last_id)),
            all,
            standing: Playback::resume(mirror.standing.unwrap_or_default()),
            is_paused: mirror.is_paused,
            meetings: BTreeMap::new(),
        };
        if audiences.all.is_empty() {
            audiences.found();
        }
        audiences
    }

    /// Lets time pass for the music, and for the audiences that may part or join.
    pub fn advance(&mut self, dt: Seconds) {
        self.standing.advance(dt);
        self.meetings.values_mut().for_each(|time| *time += dt);
        for audience in &mut self.all {
            audience.playback.advance(dt);
            audience.spread.advance(dt);
        }
    }

    /// Brings the audiences in line with the roster. `has_places` says that its positions are new.
    pub fn regroup(&mut self, roster: &Roster, has_places: bool, settings: &DirectorSettings) {
        self.drop_leavers(roster);
        if has_places {
            self.admit_newcomers(roster, settings);
            for audience in &mut self.all {
                let parts = Bond::staying(settings).divide(&audience.members, roster);
                audience.spread.observe(parts);
            }
        }
        let count = self.all.len();
        self.part(settings);
        if has_places || self.all.len() > count {
            self.note_meetings(roster, settings);
        }
        self.join(settings);
    }

    /// Carries out an order for the audiences of some players, or with none for everyone.
    pub fn obey(
        &mut self,
        order: &Order,
        target: Option<&[MachineId]>,
        settings: &DirectorSettings,
    ) -> Result<(), Refusal> {
        let is_meant = |audience: &Audience| target.is_none_or(|ids| audience.has_any(ids));
        if !self.all.iter().any(is_meant) {
            return Err(Refusal::new(
                "the target has no player of playerSides in it",
            ));
        }
        match order {
            Order::Override(music) if target.is_none() => self.standing.obey(music, settings),
            Order::Pause(is_paused) if target.is_none() => self.is_paused = *is_paused,
            _ => {}
        }
        for audience in self.all.iter_mut().filter(|audience| is_meant(audience)) {
            match order {
                Order::Override(music) => audience.playback.obey(music, settings),
                Order::Pause(is_paused) => audience.set_paused(*is_paused),
                Order::SendHorde => audience.is_horde_ordered = true,
            }
        }
        Ok(())
    }

    /// The oldest of the audiences with the highest mood.
    pub fn leading(&self) -> &Audience {
        let rank = |audience: &&Audience| (audience.mode(), Reverse(audience.id));
        let leading = self.all.iter().max_by_key(rank);
        leading.expect("there is always an audience")
    }

    fn next_id(&mut self) -> AudienceId {
        self.last_id = AudienceId(self.last_id.0.wrapping_add(1));
        self.last_id
    }

    /// Adds an empty audience, and gives its index.
    fn found(&mut self) -> usize {
        let playback = Playback::resume(self.standing.overrides().unwrap_or_default());
        let mut audience = Audience::new(self.next_id(), playback);
        audience.pace.is_paused = self.is_paused;
        self.all.push(audience);
        self.all.len() - 1
    }

    fn drop_leavers(&mut self, roster: &Roster) {
        for audience in &mut self.all {
            audience.members.retain(|id| roster.get(*id).is_some());
        }
        if self.all.iter().all(|audience| audience.members.is_empty()) {
            self.all.truncate(1);
        } else {
            self.all.retain(|audience| !audience.members.is_empty());
        }
    }

    /// A newcomer has no music to lose, and so joins those around them at once.
    fn admit_newcomers(&mut self, roster: &Roster, settings: &DirectorSettings) {
        let mut placed: Vec<_> = self
            .all
            .iter()
            .flat_map(|it| &it.members)
            .copied()
            .collect();
        placed.sort_unstable();
        let is_new = |id: &MachineId| placed.binary_search(id).is_err();
        let newcomers: Vec<_> = roster.ids().filter(is_new).collect();
        if newcomers.is_empty() {
            return;
        }

        let bond = Bond::joining(settings);
        for part in bond.divide(&newcomers, roster) {
            let players: Vec<_> = part.iter().filter_map(|id| roster.get(*id)).collect();
            let takes_them = |audience: &Audience| {
                let anchors = bond.anchors(&audience.members, roster);
                audience.members.is_empty() || bond.links(&players, &anchors)
            };
            let index = self.all.iter().position(takes_them);
            let index = index.unwrap_or_else(|| self.found());
            self.all[index].add(&part);
        }
    }

    /// The largest part keeps the id, and every part keeps the music where it is.
    fn part(&mut self, settings: &DirectorSettings) {
        for index in 0..self.all.len() {
            let audience = &mut self.all[index];
            let parts = (audience.spread).lasting_parts(&audience.members, Bond::delay(settings));
            let mut parts = parts.into_iter();
            let Some(largest) = parts.next() else {
                continue;
            };
            let id = audience.id;
            for members in parts {
                let new_id = self.next_id();
                self.all.push(self.all[index].split_off(new_id, members));
                self.copy_meetings(id, new_id);
            }
            self.all[index].members = largest;
        }
    }

    /// A player who goes from one squad to another should not wait twice. The next look at who is
    /// near whom drops the copies that do not hold.
    fn copy_meetings(&mut self, from: AudienceId, newest: AudienceId) {
        for ((one, other), time) in self.meetings.clone() {
            if from == one || from == other {
                let partner = if from == one { other } else { one };
                self.meetings.insert((partner, newest), time);
            }
        }
    }

    fn note_meetings(&mut self, roster: &Roster, settings: &DirectorSettings) {
        let bond = Bond::joining(settings);
        let anchors = |audience: &Audience| (audience.id, bond.anchors(&audience.members, roster));
        let audiences: Vec<_> = self.all.iter().map(anchors).collect();
        let before = std::mem::take(&mut self.meetings);
        for (index, (one, these)) in audiences.iter().enumerate() {
            for (other, those) in &audiences[index + 1..] {
                if bond.links(these, those) {
                    let pair = (*one, *other);
                    (self.meetings).insert(pair, before.get(&pair).copied().unwrap_or_default());
                }
            }
        }
    }

    /// The higher mood's track plays on, else the larger audience's.
    fn join(&mut self, settings: &DirectorSettings) {
        let is_due = |(_, time): &(&_, &Seconds)| **time >= Bond::delay(settings);
        while let Some((&pair, _)) = self.meetings.iter().find(is_due) {
            self.meetings.remove(&pair);
            let index_of = |id| self.all.iter().position(|audience| audience.id == id);
            let (Some(one), Some(other)) = (index_of(pair.0), index_of(pair.1)) else {
                continue;
            };
            let rank = |index: usize| (self.all[index].mode(), self.all[index].members.len());
            let (kept, lost) = if rank(other) > rank(one) {
                (other, one)
            } else {
                (one, other)
            };
            let (kept_id, absorbed) = (self.all[kept].id, self.all.remove(lost));
            self.all[kept - usize::from(kept > lost)].absorb(&absorbed, settings);

            // Whoever was about to join the one that is gone joins the other instead.
            for ((one, other), time) in std::mem::take(&mut self.meetings) {
                let [one, other] =
                    [one, other].map(|id| if id == absorbed.id { kept_id } else { id });
                let longest = self
                    .meetings
                    .entry((one.min(other), one.max(other)))
                    .or_default();
                *longest = longest.max(time);
            }
        }
    }
}
