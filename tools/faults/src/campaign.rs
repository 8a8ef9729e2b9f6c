//! Plays a plan, and says what went wrong.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use ff_rehearse::{Blocked, Rehearsal, content};
use ff_stage::{Event, EventKind, Mission, Variant, Zombies};

use crate::{
    Plan,
    faulty::{Faulty, Transcript},
    themes,
};

/// Its errors are on purpose.
const CALLBACKS: &str = "callbacks.sqf";
const MISSION: [(&str, &str); 7] = [
    ("tools.inc.sqf", include_str!("../mission/tools.inc.sqf")),
    (
        "description.ext",
        include_str!("../mission/description.ext"),
    ),
    ("init.sqf", include_str!("../mission/init.sqf")),
    ("rehearsal.sqf", include_str!("../mission/rehearsal.sqf")),
    (
        "actions.inc.sqf",
        include_str!("../mission/actions.inc.sqf"),
    ),
    (
        "verdict.inc.sqf",
        include_str!("../mission/verdict.inc.sqf"),
    ),
    (CALLBACKS, include_str!("../mission/callbacks.sqf")),
];
const LAST_EXPECTATION: &str = "the night has ended";

/// Plays nights with one set of addons.
pub struct Campaign {
    rehearsal: Rehearsal,
}

impl Default for Campaign {
    fn default() -> Self {
        Self::with_addons(content::addon_files())
    }
}

impl Campaign {
    /// With these files in place of the shipped ones.
    pub fn with_addons(files: content::Files) -> Self {
        let addons = content::addons(files);
        Self {
            rehearsal: Rehearsal {
                addons,
                ..Rehearsal::new(Mission::new("faults", MISSION))
            },
        }
    }

    /// The broken promises; none if the mod held.
    pub fn play(&self, plan: &Plan, observe: impl FnMut(&Event)) -> Vec<String> {
        self.play_recording(plan, &Transcript::default(), observe)
    }

    pub(crate) fn play_recording(
        &self,
        plan: &Plan,
        transcript: &Transcript,
        observe: impl FnMut(&Event),
    ) -> Vec<String> {
        let mut rehearsal = self.rehearsal.clone();
        let mut files: Vec<_> = MISSION
            .map(|(path, text)| (path.to_owned(), text.to_owned()))
            .into();
        let mut includes = String::new();
        for name in &plan.themes {
            let Some(theme) = themes::named(name) else {
                return vec![format!("there is no theme {name:?}")];
            };
            let path = format!("{name}.inc.sqf");
            includes += &format!("#include \"{path}\"\n");
            files.push((path, theme.script.into()));
        }
        files.extend([
            ("themes.inc.sqf".into(), includes),
            ("plan.sqf".into(), plan.to_sqf()),
        ]);
        rehearsal.mission = Mission::new("faults", files);
        rehearsal.blocked = plan.relayed.then_some(Blocked::Clients);
        let options = &mut rehearsal.options;
        options.players = Some(plan.players);
        options.hosted = plan.hosted;
        options.headless = plan.headless;
        if plan.zombies_move {
            options.zombies = Zombies::Wbk;
        }
        for name in &plan.variants {
            let Some(variant) = Variant::named(name) else {
                return vec![format!("there is no variant {name:?}")];
            };
            options.variants.push(variant);
        }
        options.seed = plan.seed;
        options.without.ace = !plan.ace;
        options.latency = Duration::from_millis(plan.latency);

        // Libraries by machine: those in use, and those that an earlier mission left loaded.
        let loaded = Rc::new(RefCell::new(HashMap::<String, Faulty>::new()));
        let left_over = Rc::new(RefCell::new(HashMap::<String, Faulty>::new()));
        let (in_use, earlier, transcript) = (loaded.clone(), left_over.clone(), transcript.clone());
        rehearsal.tamper = Some(Rc::new(move |machine, _| {
            let library = earlier.borrow_mut().remove(&machine.name);
            let library = library.unwrap_or_else(|| Faulty::new(transcript.clone()));
            library.heal();
            in_use
                .borrow_mut()
                .insert(machine.name.clone(), library.clone());
            Some(Box::new(library))
        }));
        if let Some(seconds) = plan.restart_after {
            let mut first = rehearsal.clone();
            first.options.seconds = Some(seconds.into());
            first.play(|_| {}).expect("the mission loads");
            left_over.swap(&loaded);
        }

        let outcome = rehearsal.play(observe).expect("the mission loads");
        let errors = outcome
            .errors
            .iter()
            .filter(|error| !error.file.ends_with(CALLBACKS));
        let mut broken: Vec<_> = errors
            .chain(&outcome.failed_expectations)
            .map(ToString::to_string)
            .collect();
        let is_end = |event: &Event| matches!(&event.kind, EventKind::ExpectationPassed { text } if text == LAST_EXPECTATION);
        if !outcome.events.iter().any(is_end) {
            broken.push("the night did not reach its end".into());
        }
        broken
    }
}
