//! Every area that a library knows of, and where it is.

use super::{Area, AreaKind, Cbrn, Field, Followed};
use crate::{geometry::Position, units::Seconds};

impl Field {
    /// The added areas by key, and those of a session's config as `zones[0]` and so on, each with
    /// its centre. One that follows something is left out unless `followed` says where that is.
    pub fn list<'a>(
        &'a self,
        session: Option<&'a Cbrn>,
        now: Seconds,
        followed: &[Followed],
    ) -> Vec<(String, &'a Area, Position)> {
        let pages = session.map(|session| &session.config.pages);
        let find = |followed: &Followed| match followed.slot {
            Some(slot) => pages?.followed(followed.kind, &followed.name, slot),
            None => self.get(followed.kind, &followed.name),
        };
        let found: Vec<_> = followed
            .iter()
            .filter_map(|it| find(it).zip(it.position))
            .collect();

        let mut named: Vec<_> = self
            .added()
            .map(|(key, area)| (key.to_owned(), area))
            .collect();
        for kind in [AreaKind::Zone, AreaKind::SafeArea] {
            let written = pages
                .into_iter()
                .flat_map(|pages| pages.written(kind))
                .enumerate();
            named.extend(
                written.filter_map(|(index, area)| {
                    Some((format!("{}[{index}]", kind.setting()), area?))
                }),
            );
        }
        let wind = self.wind.unwrap_or_default();
        let placed = |(name, area): (String, &'a Area)| {
            let as_followed = || {
                found
                    .iter()
                    .find(|(it, _)| std::ptr::eq(*it, area))
                    .map(|(_, at)| *at)
            };
            Some((name, area, area.centre(now, &wind).or_else(as_followed)?))
        };
        named.into_iter().filter_map(placed).collect()
    }
}
