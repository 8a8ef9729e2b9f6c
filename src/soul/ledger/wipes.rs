//! Telling the mission of a wipe, or of a side that is all gone.
//!
//! Both depend on the living, of whom the ledger keeps no record. It asks the shim for a census
//! only when one of them may have happened.

use serde::Deserialize;

use super::{Action, Ledger, Soul};
use crate::{
    geometry::Position,
    settings::{Side, SoulSettings},
    soul::Help,
    units::{Metres, NetId, Uid},
};

/// A player who has no soul under way.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Survivor {
    /// Their side.
    pub side: Side,
    /// Their group.
    pub group: NetId,
    /// Where they are.
    pub position: Position,
    /// They are in a state to apply a shield.
    pub can_help: bool,
}

impl Soul {
    /// Whether any of these players, each given by side, group and position, is in `wipeScope`.
    fn is_near<'a>(
        &self,
        settings: &SoulSettings,
        players: impl IntoIterator<Item = (Side, &'a NetId, Position)>,
    ) -> bool {
        let mut help = Help::default();
        for (_, group, position) in players.into_iter().filter(|(side, ..)| *side == self.side) {
            let distance = position.distance(self.position);
            help.nearest = Some(help.nearest.unwrap_or(Metres::INFINITY).min(distance));
            help.is_in_group |= *group == self.group;
        }
        !help.is_absent(settings)
    }
}

impl Ledger {
    /// A soul's machine says that `wipeTimeout` is over. The next census checks that.
    pub(super) fn claim_wipe(&mut self, uid: &Uid) {
        if let Some(number) = self.soul(uid).map(|soul| soul.number)
            && !self.records.notices.wiped.contains(&number)
        {
            self.records.notices.claims.insert(number);
        }
    }

    pub(super) fn needs_census(&self) -> bool {
        let notices = &self.records.notices;
        !notices.claims.is_empty()
            || !notices.lost_sides.is_empty()
            || self.records.souls().any(|(_, soul)| soul.is_gone)
    }

    pub(super) fn take_census(&mut self, survivors: &[Survivor]) {
        self.announce_wipes(survivors);
        self.announce_lost_sides(survivors);
    }

    fn announce_wipes(&mut self, survivors: &[Survivor]) {
        let Self {
            settings,
            records,
            update,
        } = self;
        let helpers = survivors.iter().filter(|survivor| survivor.can_help);
        let helpers = helpers.map(|helper| (helper.side, &helper.group, helper.position));
        let souls = records.souls().map(|(_, soul)| soul);
        let helpless: Vec<_> = souls
            .filter(|soul| !soul.is_near(settings, helpers.clone()))
            .collect();

        let mut wiped = records.notices.wiped.clone();
        // Also those of absent players, whose wipe is no news when they join again.
        let accounts = records.accounts.values();
        let under_way = accounts.filter_map(|account| account.soul.as_ref());
        wiped.retain(|number| under_way.clone().any(|soul| soul.number == *number));
        for claimant in &helpless {
            if !records.notices.claims.contains(&claimant.number)
                || wiped.contains(&claimant.number)
            {
                continue;
            }
            let fellows = (helpless.iter()).filter(|soul| {
                claimant.is_near(settings, [(soul.side, &soul.group, soul.position)])
            });
            wiped.extend(fellows.clone().map(|soul| soul.number));
            let machines = fellows.map(|soul| soul.machine).collect();
            update.actions.push(Action::Wiped { machines });
        }
        records.notices.wiped = wiped;
        records.notices.claims.clear();
    }

    fn announce_lost_sides(&mut self, survivors: &[Survivor]) {
        let is_lost = |side: &Side| {
            let souls = self.records.souls().map(|(_, soul)| soul);
            let mut souls = souls.filter(|soul| soul.side == *side).peekable();
            souls.peek().is_some()
                && souls.all(|soul| soul.is_gone)
                && survivors.iter().all(|survivor| survivor.side != *side)
        };
        let sides = [Side::West, Side::East, Side::Independent, Side::Civilian];
        let lost: Vec<_> = sides.into_iter().filter(is_lost).collect();
        let known = std::mem::replace(&mut self.records.notices.lost_sides, lost.clone());
        let news = lost.into_iter().filter(|side| !known.contains(side));
        self.update
            .actions
            .extend(news.map(|side| Action::AllGone { side }));
    }
}
