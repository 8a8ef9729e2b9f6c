//! Plays the missions under `tests/missions` through the shipped SQF.
// Each test program uses its own part of this.
#![allow(dead_code)]

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::Duration,
};

use ff_rehearse::{Blocked, Library, Rehearsal, content::Files};
use ff_stage::{EventKind, Extension, MachineInfo, Mission, Options, Outcome};

/// The shared library that cargo built beside this test.
pub fn built_library() -> Library {
    let program = std::env::current_exe().unwrap();
    Library::File(program.with_file_name(libloading::library_filename("ff_horror")))
}

pub fn repository() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
}

fn add_folder(files: &mut Files, folder: &Path) {
    for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder).unwrap();
            files.insert(
                path.to_str().unwrap().into(),
                fs::read(entry.path()).unwrap(),
            );
        }
    }
}

#[derive(Clone)]
pub struct Scene {
    name: String,
    files: Files,
    pub rehearsal: Rehearsal,
}

impl Scene {
    /// `"group/name"` plays `tests/missions/group/name.sqf` as the `rehearsal.sqf` of the mission
    /// in `tests/missions/group/mission`, with the files of `tests/missions/shared`.
    pub fn new(name: &str) -> Self {
        let missions = repository().join("tests/missions");
        let mut files = Files::new();
        add_folder(&mut files, &missions.join("shared"));
        add_folder(&mut files, &missions.join(name).with_file_name("mission"));
        let rehearsal = Rehearsal::new(Mission::new(name, Files::new()));
        let scene = Self {
            name: name.into(),
            files,
            rehearsal,
        };
        scene.copy("rehearsal.sqf", &format!("tests/missions/{name}.sqf"))
    }

    /// A whole mission.
    pub fn of(name: &str, mission: Mission) -> Self {
        Self {
            name: name.into(),
            files: Files::new(),
            rehearsal: Rehearsal::new(mission),
        }
    }

    /// Adds or replaces a file of the mission.
    pub fn file(mut self, path: &str, content: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.into(), content.into());
        self.rehearsal.mission = Mission::new(&self.name, self.files.clone());
        self
    }

    /// Like [`Self::file`], from a file of the repository such as a recipe.
    pub fn copy(self, path: &str, source: &str) -> Self {
        let content = fs::read(repository().join(source));
        self.file(
            path,
            content.unwrap_or_else(|error| panic!("{source}: {error}")),
        )
    }

    pub fn options(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.rehearsal.options);
        self
    }

    pub fn players(self, count: usize) -> Self {
        self.options(|options| options.players = Some(count))
    }

    pub fn single(self) -> Self {
        self.options(|options| (options.single, options.players) = (true, None))
    }

    pub fn headless(self, count: usize) -> Self {
        self.options(|options| options.headless = count)
    }

    pub fn zombies(self, zombies: ff_stage::Zombies) -> Self {
        self.options(|options| options.zombies = zombies)
    }

    pub fn variant(self, variant: ff_stage::Variant) -> Self {
        self.options(|options| options.variants.push(variant))
    }

    pub fn without_ace(self) -> Self {
        self.options(|options| options.without.ace = true)
    }

    pub fn blocked(mut self, blocked: Blocked) -> Self {
        self.rehearsal.blocked = Some(blocked);
        self
    }

    /// Every client relayed, so many milliseconds from the server.
    pub fn relayed(self, latency: u64) -> Self {
        let scene = self.blocked(Blocked::Clients);
        scene.options(|options| options.latency = Duration::from_millis(latency))
    }

    pub fn tamper(
        mut self,
        tamper: impl Fn(&MachineInfo, Box<dyn Extension>) -> Option<Box<dyn Extension>> + 'static,
    ) -> Self {
        self.rehearsal.tamper = Some(Rc::new(tamper));
        self
    }

    /// Plays it once, and fails on a script error, a failed expectation, or no expectation at all.
    pub fn play(&self) -> Outcome {
        self.play_as("as set up")
    }

    /// Plays it with the built library through the C ABI, then hosted, then with every client
    /// relayed over a slow line.
    pub fn three_ways(&self) -> [Outcome; 3] {
        let mut local = self.clone();
        local.rehearsal.library = built_library();
        let hosted = self.clone().options(|options| options.hosted = true);
        let relayed = self.clone().blocked(Blocked::Clients);
        let relayed = relayed.options(|options| options.latency = Duration::from_millis(150));
        [
            local.play_as("local"),
            hosted.play_as("hosted"),
            relayed.play_as("relayed"),
        ]
    }

    fn play_as(&self, way: &str) -> Outcome {
        const EVENTS_SHOWN: usize = 40;
        let outcome = self
            .rehearsal
            .play(|_| {})
            .unwrap_or_else(|error| panic!("{error:#}"));
        let is_pass = |kind: &EventKind| matches!(kind, EventKind::ExpectationPassed { .. });
        if !outcome.passed() {
            let told: Vec<_> = outcome
                .events
                .iter()
                .filter(|event| !is_pass(&event.kind))
                .collect();
            for event in &told[told.len().saturating_sub(EVENTS_SHOWN)..] {
                println!("{event}");
            }
            let failures = outcome.errors.iter().chain(&outcome.failed_expectations);
            let reports: Vec<_> = failures.map(|failure| failure.report.as_str()).collect();
            panic!("{} failed ({way}):\n{}", self.name, reports.join("\n"));
        }
        let has_checked = outcome.events.iter().any(|event| is_pass(&event.kind));
        assert!(has_checked, "{} expected nothing ({way})", self.name);
        outcome
    }
}
