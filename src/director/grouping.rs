//! Which players belong together under a scope.

use std::collections::BTreeMap;

use super::roster::{Player, Roster};
use crate::{
    settings::{DirectorSettings, Scope},
    units::{MachineId, Metres, Seconds},
};

/// Steps are never exactly a second apart, and a delay should not miss its step by a hair.
pub(super) const JITTER: Seconds = Seconds(0.1);

/// Some players, divided into those who belong together. Each part is in rising order.
pub(super) type Parts = Vec<Vec<MachineId>>;

/// The test of whether two players belong together.
#[derive(Clone, Copy)]
pub(super) struct Bond {
    scope: Scope,
    reach: Metres,
}

impl Bond {
    /// For players who are in different audiences.
    pub fn joining(settings: &DirectorSettings) -> Self {
        Self {
            scope: settings.scope,
            reach: settings.audience_join,
        }
    }

    /// For players who are in one. It never reaches less far, or they would part and join for ever.
    pub fn staying(settings: &DirectorSettings) -> Self {
        Self {
            scope: settings.scope,
            reach: settings.audience_split.max(settings.audience_join),
        }
    }

    /// How long it must hold, or fail, before audiences join or part.
    pub fn delay(settings: &DirectorSettings) -> Seconds {
        match settings.scope {
            Scope::Proximity => settings.audience_delay - JITTER,
            Scope::All | Scope::Group => Seconds::ZERO,
        }
    }

    /// The dead hold no audience together, and pull none in, by where they lie.
    fn counts(self, player: &Player) -> bool {
        self.scope != Scope::Proximity || player.is_in_play
    }

    fn holds(self, one: &Player, other: &Player) -> bool {
        match self.scope {
            Scope::All => true,
            Scope::Group => one.group == other.group,
            Scope::Proximity => distance(one, other) <= self.reach,
        }
    }

    /// Those of some players who count for it.
    pub fn anchors<'a>(self, ids: &[MachineId], roster: &'a Roster) -> Vec<&'a Player> {
        let players = ids.iter().filter_map(|id| roster.get(*id));
        players.filter(|player| self.counts(player)).collect()
    }

    /// It holds between any of these and any of those.
    pub fn links(self, these: &[&Player], those: &[&Player]) -> bool {
        let is_linked = |one: &&Player| those.iter().any(|other| self.holds(one, other));
        these.iter().any(is_linked)
    }

    /// Divides players into chains of bonds. The dead go with the nearest of the living.
    pub fn divide(self, ids: &[MachineId], roster: &Roster) -> Parts {
        let players = ids.iter().filter_map(|id| Some((*id, roster.get(*id)?)));
        let (mut unplaced, followers): (Vec<_>, Vec<_>) =
            players.partition(|(_, player)| self.counts(player));

        let mut chains: Vec<Vec<(MachineId, &Player)>> = Vec::new();
        while let Some(first) = unplaced.pop() {
            let (mut chain, mut next) = (vec![first], 0);
            while let Some(&(_, link)) = chain.get(next) {
                chain.extend(unplaced.extract_if(.., |(_, other)| self.holds(link, other)));
                next += 1;
            }
            chains.push(chain);
        }
        if chains.len() <= 1 {
            return vec![ids.to_vec()];
        }

        let mut parts: Parts = (chains.iter())
            .map(|chain| chain.iter().map(|(id, _)| *id).collect())
            .collect();
        for (id, follower) in followers {
            let gaps = chains.iter().enumerate().flat_map(|(index, chain)| {
                (chain.iter()).map(move |(_, player)| (index, distance(follower, player)))
            });
            let nearest = gaps.min_by(|(_, one), (_, other)| one.total_cmp(other));
            parts[nearest.map_or(0, |(index, _)| index)].push(id);
        }
        parts.iter_mut().for_each(|part| part.sort_unstable());
        parts.sort_unstable();
        parts
    }
}

fn distance(one: &Player, other: &Player) -> Metres {
    let positions = one.position.zip(other.position);
    positions.map_or(Metres::INFINITY, |(one, other)| one.distance(other))
}

/// How an audience has been spread out lately. Two players part only once they have been apart
/// throughout the delay.
#[derive(Clone, Debug, Default)]
pub(super) struct Spread {
    now: Parts,
    /// Each with the time since it last held.
    earlier: Vec<(Parts, Seconds)>,
}

impl Spread {
    /// Of players who have just been put together.
    pub fn together(ids: &[MachineId]) -> Self {
        Self {
            now: vec![ids.to_vec()],
            earlier: Vec::new(),
        }
    }

    pub fn advance(&mut self, dt: Seconds) {
        self.earlier.iter_mut().for_each(|(_, age)| *age += dt);
    }

    pub fn observe(&mut self, parts: Parts) {
        if parts != self.now {
            let before = std::mem::replace(&mut self.now, parts);
            self.earlier.push((before, Seconds::ZERO));
        }
    }

    /// The parts of `members` that have had nothing to do with each other for `delay`, the largest
    /// first. There are none while the audience holds together.
    pub fn lasting_parts(&mut self, members: &[MachineId], delay: Seconds) -> Parts {
        self.earlier.retain(|(_, age)| *age < delay);
        if self.now.len() <= 1 {
            return Parts::new();
        }

        // Each player bears the lowest id of those whom they were with at any of those times.
        let mut labels: BTreeMap<_, _> = members.iter().map(|id| (*id, *id)).collect();
        let earlier = self.earlier.iter().flat_map(|(parts, _)| parts);
        for part in self.now.iter().chain(earlier) {
            let mut joined: Vec<_> = part
                .iter()
                .filter_map(|id| labels.get(id).copied())
                .collect();
            joined.sort_unstable();
            joined.dedup();
            if let [lowest, _, ..] = joined[..] {
                let is_joined = |label: &&mut MachineId| joined.binary_search(label).is_ok();
                (labels.values_mut().filter(is_joined)).for_each(|label| *label = lowest);
            }
        }

        let mut parts: BTreeMap<MachineId, Vec<MachineId>> = BTreeMap::new();
        for (id, label) in labels {
            parts.entry(label).or_default().push(id);
        }
        let mut parts: Parts = parts.into_values().collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        if parts.len() > 1 { parts } else { Parts::new() }
    }
}
