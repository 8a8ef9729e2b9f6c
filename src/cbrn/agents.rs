//! The kinds of gas, and the mix of them at a place.

use serde::Serialize;
use serde_json::Value as Json;

use super::{Mode, Protection, Zone};
use crate::{
    WarningKind, Warnings,
    settings::{CbrnSettings, Flag, Kind, Number, Part, Record, Shape, nearest},
};

const MOST_AGENTS: usize = 16;
const LONGEST_NAME: usize = 40;
const SHARE: Number = Number::new(0.0, 0.0, 1.0, "");
const POTENCY: Number = Number::new(1.0, 0.0, 100.0, "");
/// The keys of [`Agent::shares`], in its order.
const OUTFITS: [&str; 6] = [
    "nothing",
    "filter",
    "air",
    "suit",
    "suitAndFilter",
    "suitAndAir",
];
const COLOUR: Part<[f64; 3]> = Part {
    expected: "[red, green, blue], each from 0 to 1",
    read: |value| {
        let parts = value.as_array().filter(|parts| parts.len() <= 4)?;
        let part = |index: usize| {
            parts
                .get(index)?
                .as_f64()
                .filter(|part| (0.0..=1.0).contains(part))
        };
        Some([part(0)?, part(1)?, part(2)?])
    },
};

/// An agent's place in [`CbrnSettings::agents`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AgentId(usize);

impl AgentId {
    /// What fog, a provider and a zone with no agent are.
    pub const TOXIC: Self = Self(0);

    /// The agent of this name in lower case, if there is one.
    pub fn find(agents: &[Agent], name: &str) -> Option<Self> {
        agents.iter().position(|agent| agent.name == name).map(Self)
    }

    /// Its description.
    pub fn get(self, settings: &CbrnSettings) -> &Agent {
        &settings.agents[self.0]
    }
}

/// One kind of gas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Agent {
    /// In lower case.
    pub name: String,
    /// The share of the danger that is felt with each of [`OUTFITS`]. Where there is none, it is
    /// that of toxic gas, which the settings give.
    #[serde(skip)]
    shares: [Option<f64>; 6],
    /// Multiplies the exposure. With 0 it never wounds.
    pub exposure: f64,
    /// The share of its danger that stays on a wearer until decontamination.
    pub lingers: f64,
    /// A filter is used up in it.
    pub drains_filter: bool,
    /// Red, green and blue.
    pub colour: [f64; 3],
}

impl Agent {
    fn toxic(name: &str) -> Self {
        Self {
            name: name.into(),
            shares: [None; 6],
            exposure: 1.0,
            lingers: 0.0,
            drains_filter: true,
            colour: [0.55, 0.65, 0.25],
        }
    }

    /// The share of its danger that gets through.
    pub fn felt_share(&self, protection: Protection, settings: &CbrnSettings) -> f64 {
        let (leak, suit) = (settings.suit_leak, settings.suit_factor);
        let outfit = protection.mode as usize + 3 * usize::from(protection.suit);
        self.shares[outfit].unwrap_or([1.0, leak, leak, suit, 0.0, 0.0][outfit])
    }

    /// Whether it gets into the lungs: there is no filter or air, or it gets through even with a suit.
    pub fn is_breathed(&self, protection: Protection, settings: &CbrnSettings) -> bool {
        let with_suit = Protection {
            suit: true,
            ..protection
        };
        protection.mode == Mode::None || self.felt_share(with_suit, settings) > 0.0
    }

    fn edit(&mut self, record: &mut Record) {
        for (share, key) in self.shares.iter_mut().zip(OUTFITS) {
            *share = record.optional(key, &SHARE).or(*share);
        }
        self.exposure = record
            .optional("exposure", &POTENCY)
            .unwrap_or(self.exposure);
        self.lingers = record.optional("lingers", &SHARE).unwrap_or(self.lingers);
        let drains_filter = record.optional("drainsFilter", &Flag(true));
        self.drains_filter = drains_filter.unwrap_or(self.drains_filter);
        for key in ["color", "colour"] {
            self.colour = record
                .optional(key, &COLOUR)
                .flatten()
                .unwrap_or(self.colour);
        }
    }
}

/// The setting that edits the built-in agents, and adds others.
pub struct Agents;

impl Kind for Agents {
    type Value = Vec<Agent>;

    fn initial(&self) -> Vec<Agent> {
        vec![
            Agent::toxic("toxic"),
            Agent {
                shares: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0].map(Some),
                exposure: 0.0,
                colour: [0.9, 0.9, 0.9],
                ..Agent::toxic("tear")
            },
            Agent {
                shares: [1.0, 0.6, 0.6, 0.75, 0.0, 0.0].map(Some),
                exposure: 3.0,
                lingers: 0.1,
                colour: [0.7, 0.5, 0.2],
                ..Agent::toxic("nerve")
            },
            Agent {
                shares: [1.0, 1.0, 0.0, 1.0, 1.0, 0.0].map(Some),
                drains_filter: false,
                colour: [0.45, 0.5, 0.6],
                ..Agent::toxic("asphyxiant")
            },
        ]
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<Agent>> {
        let mut agents = self.initial();
        for (name, definition) in Record::entries(value)? {
            let name = name.trim().to_lowercase();
            let known = AgentId::find(&agents, &name);
            let is_too_many = known.is_none() && agents.len() >= MOST_AGENTS;
            let path = format!("{path}.{name}");
            if is_too_many || !(1..=LONGEST_NAME).contains(&name.len()) {
                let text = format!(
                    "it is left out: there can be {MOST_AGENTS} agents, with names of 1 to {LONGEST_NAME} bytes"
                );
                warnings.add(WarningKind::OverLimit, &path, text);
                continue;
            }
            Record::read(definition, &path, warnings, |record| {
                let AgentId(index) = known.unwrap_or_else(|| {
                    agents.push(Agent::toxic(&name));
                    AgentId(agents.len() - 1)
                });
                agents[index].edit(record);
                Some(())
            });
        }
        Some(agents)
    }

    fn shape(&self) -> Shape {
        Shape::Custom {
            expected: "a HashMap of agents by name",
            default: "[]".into(),
        }
    }
}

impl Zone {
    /// An unknown agent acts as toxic.
    pub fn agent_among(&self, agents: &[Agent]) -> AgentId {
        let known = self
            .agent
            .as_ref()
            .and_then(|name| AgentId::find(agents, name));
        known.unwrap_or(AgentId::TOXIC)
    }

    /// Warns if its agent is unknown. `path` names the zone.
    pub fn check_agent(
        &self,
        agents: &[Agent],
        path: impl FnOnce() -> String,
        warnings: &mut Warnings,
    ) {
        let is_unknown = |name: &&str| AgentId::find(agents, name).is_none();
        if let Some(name) = self.agent.as_deref().filter(is_unknown) {
            let nearest =
                nearest(name, agents.iter().map(|agent| &*agent.name)).unwrap_or_default();
            let text =
                format!("unknown agent \"{name}\" acts as toxic; the nearest is \"{nearest}\"");
            warnings.add(WarningKind::BadValue, &(path() + ".agent"), text);
        }
    }
}

/// The danger of each agent at one place. Clean air has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Air(Vec<(AgentId, f64)>);

impl Air {
    /// One agent alone.
    pub fn of(agent: AgentId, danger: f64) -> Self {
        let mut air = Self::default();
        air.add(agent, danger);
        air
    }

    /// Dangers do not add up: the strongest of each agent counts.
    pub fn add(&mut self, agent: AgentId, danger: f64) {
        match self.0.iter_mut().find(|(other, _)| *other == agent) {
            Some((_, strongest)) => *strongest = strongest.max(danger),
            None if danger > 0.0 => self.0.push((agent, danger)),
            None => {}
        }
    }

    /// Each agent that is there, with its danger.
    pub fn agents(&self) -> impl Iterator<Item = (AgentId, f64)> {
        self.0.iter().copied()
    }

    /// The agent with the highest danger. Of equals, it is the same one in whatever order they came.
    pub fn strongest(&self) -> Option<(AgentId, f64)> {
        self.agents()
            .max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.0.cmp(&b.0.0)))
    }

    /// The strongest of all.
    pub fn danger(&self) -> f64 {
        self.strongest().map_or(0.0, |(_, danger)| danger)
    }

    /// No agent is there.
    pub fn is_clean(&self) -> bool {
        self.0.is_empty()
    }
}
