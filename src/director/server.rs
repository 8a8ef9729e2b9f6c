//! The server's session: reports and orders in, each audience's music out.

use super::{
    AudiencePage, Levels, Mirror, Order, Reports, Revision, Step, Stepped, Track,
    audience::Audience,
    catalog::{CatalogBuilder, NAMES_A_PAGE},
    conflicts,
};
use crate::{Refusal, RunsFor, System, Warnings, settings::DirectorSettings, units::Seconds};

/// The most players that the director follows.
pub const MOST_PLAYERS: usize = 256;
const MOST_REPORTS: usize = 8 * MOST_PLAYERS;

/// Turns the players' reports into moods and music. It depends on nothing but its seed, its
/// settings and its requests.
pub struct Director {
    settings: DirectorSettings,
    are_settings_checked: bool,
    random: fastrand::Rng,
    catalog: CatalogBuilder,
    reports: Reports,
    audience: Audience,
    revision: Revision,
}

impl System for Director {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = Mirror;

    fn open(settings: DirectorSettings, seed: u64, mirror: Mirror) -> Self {
        let mut reports = Reports::default();
        reports.rejections = mirror.rejected;
        let resume = |(view, age)| Audience::resume(view, age, &mirror.levels);
        Self {
            settings,
            are_settings_checked: false,
            random: fastrand::Rng::with_seed(seed),
            catalog: CatalogBuilder::default(),
            reports,
            audience: mirror
                .audiences
                .into_iter()
                .next()
                .map(resume)
                .unwrap_or_default(),
            revision: mirror.revision,
        }
    }

    fn configure(&mut self, settings: DirectorSettings) {
        let old = std::mem::replace(&mut self.settings, settings);
        let new = &self.settings;
        if old.extra_tracks != new.extra_tracks || old.mood_pools != new.mood_pools {
            self.catalog = CatalogBuilder::default();
        }
        self.are_settings_checked = false;
    }
}

impl Director {
    /// Lets time pass, takes in the reports, and carries out an order.
    pub fn step(&mut self, mut step: Step, warnings: &mut Warnings) -> Result<Stepped, Refusal> {
        Refusal::check_limit("players", step.living.len(), MOST_PLAYERS)?;
        Refusal::check_limit("reports", step.reports.len(), MOST_REPORTS)?;
        let settings = &self.settings;
        if !std::mem::replace(&mut self.are_settings_checked, true) {
            warnings.extend(conflicts(settings));
        }

        let dt = step.dt.max(Seconds::ZERO);
        let counts = &mut self.reports.rejections;
        counts.malformed = counts.malformed.saturating_add(step.unreadable);
        counts.too_frequent = counts.too_frequent.saturating_add(step.overflowed);
        step.living.sort_unstable();
        let is_living = |player| step.living.binary_search(&player).is_ok();
        self.reports.step(dt, &step.reports, is_living, settings);

        let audience = &mut self.audience;
        audience.members = step.living;
        audience.advance(dt, &self.reports, settings);

        let mut refusal = None;
        if let Some(catalog) = self.catalog.finished() {
            match step
                .order
                .map(|it| Order::read(&it.arguments, catalog, settings))
            {
                Some(Ok(order)) => audience.playback.obey(&order, settings),
                Some(Err(Refusal(cause))) => refusal = Some(cause),
                None => {}
            }
            audience.choose_music(catalog, settings, &mut self.random);
            audience.revise(&mut self.revision);
        }
        Ok(Stepped {
            revision: self.revision,
            readings: audience.readings(),
            rejected: self.reports.rejections,
            levels: audience.levels().into_iter().collect::<Vec<Levels>>(),
            refusal,
            needs_lengths: self.catalog.finished().is_none(),
        })
    }

    /// The audiences that have changed since a revision. It changes nothing.
    pub fn audiences(
        &mut self,
        since: Revision,
        _: &mut Warnings,
    ) -> Result<AudiencePage, Refusal> {
        let changed = Some(&self.audience).filter(|audience| audience.revision > since);
        Ok(AudiencePage {
            audiences: changed.into_iter().map(Audience::view).collect(),
            revision: self.revision,
        })
    }

    /// Takes CfgMusic's lengths by class, 0 for none, and names more classes to look up. Once it
    /// names none, the catalog stands.
    pub fn measure(
        &mut self,
        lengths: Vec<(String, Seconds)>,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>, Refusal> {
        Refusal::check_limit("lengths", lengths.len(), NAMES_A_PAGE)?;
        let unknown = self.catalog.measure(&lengths, &self.settings);
        if let Some(catalog) = self.catalog.finished() {
            warnings.extend(catalog.warnings());
            self.audience.playback.adopt(catalog);
        }
        Ok(unknown)
    }

    /// A page of the catalog. Past the end it is empty.
    pub fn list(&mut self, first: usize, _: &mut Warnings) -> Result<Vec<Track>, Refusal> {
        let catalog = self.catalog.finished();
        let tracks = catalog.iter().flat_map(|catalog| &catalog.tracks);
        Ok(tracks.skip(first).take(NAMES_A_PAGE).cloned().collect())
    }
}
