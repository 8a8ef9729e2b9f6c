//! The server's session: reports and orders in, each audience's music and hordes out.

use serde::Serialize;

use super::{
    AudiencePage, AudienceView, Dispatch, Mirror, Order, Reports, Request, Revision, Step, Stepped,
    Track,
    audience::Audience,
    audiences::Audiences,
    catalog::{CatalogBuilder, NAMES_A_PAGE},
    conflicts, dispatch, listeners,
    roster::Roster,
};
use crate::{
    Refusal, RunsFor, System, Warnings,
    boundary::REPLY_BYTES,
    settings::{DirectorSettings, Pacing},
    units::Seconds,
};

/// The most players that the director follows.
pub const MOST_PLAYERS: usize = 256;
const MOST_REPORTS: usize = 8 * MOST_PLAYERS;
/// The shim publishes one page in a frame.
const AUDIENCES_A_PAGE: usize = 8;

/// Turns the players' reports into moods and music. It depends on nothing but its seed, its
/// settings and its requests.
pub struct Director {
    settings: DirectorSettings,
    are_settings_checked: bool,
    random: fastrand::Rng,
    catalog: CatalogBuilder,
    reports: Reports,
    roster: Roster,
    audiences: Audiences,
    revision: Revision,
}

impl System for Director {
    const RUNS_FOR: RunsFor = RunsFor::Server;
    type Settings = DirectorSettings;
    type Mirror = Mirror;

    fn open(settings: DirectorSettings, seed: u64, mirror: Mirror) -> Self {
        let mut reports = Reports::default();
        reports.rejections = mirror.rejected;
        let revision = mirror.revision;
        let audiences = Audiences::resume(mirror);
        let members = audiences.all.iter().flat_map(|audience| {
            audience
                .members
                .iter()
                .map(|id| (*id, audience.pace.intensity))
        });
        Self {
            settings,
            are_settings_checked: false,
            random: fastrand::Rng::with_seed(seed),
            catalog: CatalogBuilder::default(),
            reports,
            roster: Roster::resume(members),
            audiences,
            revision,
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
    /// Lets time pass, takes in the players and their reports, and carries out an order.
    pub fn step(&mut self, step: Step, warnings: &mut Warnings) -> Result<Stepped, Refusal> {
        check_limits(&step)?;
        if !std::mem::replace(&mut self.are_settings_checked, true) {
            warnings.extend(conflicts(&self.settings));
        }
        let dt = step.dt.max(Seconds::ZERO);
        self.follow_players(dt, &step);
        self.follow_audiences(dt, &step);
        let (hordes, refusal) = self.decide(&step);

        let (audiences, settings) = (&self.audiences, &self.settings);
        Ok(Stepped {
            revision: self.revision,
            rejected: self.reports.rejections,
            levels: audiences.all.iter().filter_map(Audience::levels).collect(),
            last_id: audiences.last_id,
            standing: audiences.standing.overrides(),
            is_paused: audiences.is_paused,
            is_pacing: settings.pacing != Pacing::Off,
            is_horde_waiting: audiences
                .all
                .iter()
                .any(|it| dispatch::is_wanted(it, settings)),
            hordes,
            refusal: refusal.map(|Refusal(cause)| cause),
            needs_lengths: self.catalog.finished().is_none(),
        })
    }

    fn follow_players(&mut self, dt: Seconds, step: &Step) {
        self.roster.update(step);
        let counts = &mut self.reports.rejections;
        counts.malformed = counts.malformed.saturating_add(step.unreadable);
        counts.too_frequent = counts.too_frequent.saturating_add(step.overflowed);
        let is_in_play = |player| self.roster.is_in_play(player);
        self.reports
            .step(dt, &step.reports, is_in_play, &self.settings);
        self.roster.suffer(dt, step, &self.reports, &self.settings);
    }

    fn follow_audiences(&mut self, dt: Seconds, step: &Step) {
        let (audiences, settings) = (&mut self.audiences, &self.settings);
        audiences.advance(dt);
        let count = audiences.all.len();
        audiences.regroup(&self.roster, step.places.is_some(), settings);
        if audiences.all.len() < count {
            // The shim learns from the next page which are gone.
            self.revision = self.revision.saturating_add(1);
        }
        dispatch::note_outcomes(&mut audiences.all, step, settings);
        for audience in &mut audiences.all {
            audience.weigh_reports(dt, &self.reports, settings);
            audience.keep_pace(dt, &mut self.roster, settings, &mut self.random);
        }
    }

    /// Carries out the order, and chooses music and hordes. Nothing is decided without a catalog.
    fn decide(&mut self, step: &Step) -> (Vec<Dispatch>, Option<Refusal>) {
        let Some(catalog) = self.catalog.finished() else {
            return (Vec::new(), None);
        };
        let (audiences, settings, random) = (&mut self.audiences, &self.settings, &mut self.random);
        let refusal = step
            .order
            .as_ref()
            .and_then(|Request { arguments, target }| {
                let order = Order::read(arguments, catalog, settings);
                order
                    .and_then(|order| audiences.obey(&order, target.as_deref(), settings))
                    .err()
            });
        for audience in &mut audiences.all {
            audience.choose_music(catalog, settings, random);
        }
        let (hordes, hindrance) = match &step.unreachable {
            Some(players) => {
                dispatch::send(&mut audiences.all, &self.roster, players, settings, random)
            }
            None => (Vec::new(), None),
        };

        listeners::assign(audiences, step, &self.roster, settings);
        for audience in &mut audiences.all {
            audience.revise(&mut self.revision);
        }
        (hordes, refusal.or(hindrance))
    }

    /// Every audience as of the last step, in the order of their ids.
    pub fn views(&self) -> impl Iterator<Item = AudienceView> {
        self.audiences.all.iter().map(Audience::view)
    }

    /// A page of the audiences that have changed since a revision. It changes nothing.
    pub fn audiences(
        &mut self,
        since: Revision,
        _: &mut Warnings,
    ) -> Result<AudiencePage, Refusal> {
        let all = &self.audiences.all;
        let mut changed: Vec<_> = all.iter().filter(|it| it.revision > since).collect();
        changed.sort_by_key(|audience| audience.revision);

        let mut page = AudiencePage {
            audiences: Vec::new(),
            ids: all.iter().map(|audience| audience.id).collect(),
            revision: self.revision,
        };
        let mut bytes = json_size(&page);
        for view in changed.into_iter().map(Audience::view) {
            bytes += json_size(&view) + ",".len();
            let is_full = bytes > REPLY_BYTES || page.audiences.len() == AUDIENCES_A_PAGE;
            if let Some(last) = page.audiences.last().filter(|_| is_full) {
                page.revision = last.revision;
                break;
            }
            page.audiences.push(view);
        }
        Ok(page)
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
            for audience in &mut self.audiences.all {
                audience.playback.adopt(catalog);
            }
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

fn check_limits(step: &Step) -> Result<(), Refusal> {
    let machines = [&step.living, &step.dead, &step.hidden, &step.others].map(Vec::len);
    let lists = [
        machines.iter().sum(),
        step.places.as_ref().map_or(0, Vec::len),
        step.unreachable.as_ref().map_or(0, Vec::len),
        step.cameras.len(),
        step.down.len(),
        step.damaged.len(),
    ];
    Refusal::check_limit(
        "players",
        lists.into_iter().max().unwrap_or(0),
        MOST_PLAYERS,
    )?;
    Refusal::check_limit("reports", step.reports.len(), MOST_REPORTS)
}

/// The boundary writes numbers with fewer digits, so a reply is never larger than this.
fn json_size(value: &impl Serialize) -> usize {
    serde_json::to_string(value).map_or(0, |text| text.len())
}
