//! Rounds that release gas, and the cloud that each makes.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{AgentId, Anchor, Area, Birth, Cbrn, Zone};
use crate::{
    Refusal, WarningKind, Warnings,
    geometry::Position,
    settings::{Kind, Record, Shape, nearest},
    units::Metres,
};

/// Clouds from munitions that are there at once. The oldest makes way for a new one.
pub const MOST_CLOUDS: usize = 100;
/// With these limits the names of all classes fit into one reply.
const MOST_CLASSES: usize = 48;
const LONGEST_CLASS: usize = 80;
/// A cloud is as high as its radius, and at least this high, unless it has a ceiling of its own.
const LOWEST_CEILING: Metres = Metres(10.0);

/// The rounds in the mod's `CfgAmmo`, as a mission would write them.
fn own_rounds() -> Json {
    let grenade = |agent| {
        json!([
            ["agent", agent],
            ["radius", 12],
            ["innerRadius", 6],
            ["duration", 60],
            ["growSeconds", 4],
            ["fadeSeconds", 15]
        ])
    };
    let shell = json!([
        ["radius", 35],
        ["innerRadius", 20],
        ["duration", 120],
        ["growSeconds", 6],
        ["fadeSeconds", 30],
        ["drift", "wind"]
    ]);
    json!([
        ["FF_Horror_GasGrenade", grenade("toxic")],
        ["FF_Horror_TearGrenade", grenade("tear")],
        ["FF_Horror_GasShell_82mm", shell]
    ])
}

/// An ammo class and its cloud.
#[derive(Clone, Debug, PartialEq)]
pub struct Munition {
    /// As it was written.
    pub ammo: String,
    /// What one round releases.
    pub zone: Zone,
}

impl Munition {
    fn is(&self, ammo: &str) -> bool {
        self.ammo.eq_ignore_ascii_case(ammo)
    }

    /// Lays a mission's pairs over those known so far.
    fn read_into(
        all: &mut Vec<Self>,
        value: &Json,
        path: &str,
        warnings: &mut Warnings,
    ) -> Option<()> {
        for (ammo, definition) in Record::entries(value)? {
            let ammo = ammo.trim();
            let path = format!("{path}.{ammo}");
            let is_too_many = all.len() >= MOST_CLASSES && !all.iter().any(|known| known.is(ammo));
            if is_too_many || !(1..=LONGEST_CLASS).contains(&ammo.len()) {
                let text = format!(
                    "it is left out: there can be {MOST_CLASSES} classes, with names of 1 to {LONGEST_CLASS} bytes"
                );
                warnings.add(WarningKind::OverLimit, &path, text);
            } else if let Some(zone) = Record::read(definition, &path, warnings, Zone::read) {
                all.retain(|known| !known.is(ammo));
                all.push(Self {
                    ammo: ammo.into(),
                    zone,
                });
            }
        }
        Some(())
    }
}

/// The setting that adds ammo classes to the mod's own, or gives those another cloud.
pub struct GasAmmo;

impl Kind for GasAmmo {
    type Value = Vec<Munition>;

    fn initial(&self) -> Vec<Munition> {
        let mut all = Vec::new();
        Munition::read_into(&mut all, &own_rounds(), "", &mut Warnings::default());
        all
    }

    fn read(&self, value: &Json, path: &str, warnings: &mut Warnings) -> Option<Vec<Munition>> {
        let mut all = self.initial();
        Munition::read_into(&mut all, value, path, warnings).and(Some(all))
    }

    fn shape(&self) -> Shape {
        Shape::Custom {
            expected: "pairs of an ammo class and a zone without position",
            default: own_rounds().to_string(),
        }
    }
}

/// A round that has come down.
#[derive(Deserialize)]
pub struct Burst {
    /// A class in `gasAmmo`, or a zone without position.
    load: Json,
    at: Position,
}

/// A class in `gasAmmo` that the game does not have.
#[derive(Deserialize)]
pub struct UnknownAmmo {
    ammo: String,
    /// What it fires, if it is a magazine.
    fires: String,
    /// All of `CfgAmmo`.
    classes: Vec<String>,
}

fn path_of(ammo: &str) -> String {
    format!("gasAmmo.{ammo}")
}

impl Cbrn {
    /// The classes that release gas. It warns of their unknown agents.
    pub fn list_ammo(&mut self, _: Json, warnings: &mut Warnings) -> Result<Vec<String>, Refusal> {
        let settings = &self.config.settings;
        for Munition { ammo, zone } in &settings.gas_ammo {
            zone.check_agent(&settings.agents, || path_of(ammo), warnings);
        }
        Ok(settings
            .gas_ammo
            .iter()
            .map(|munition| munition.ammo.clone())
            .collect())
    }

    /// Warns of an unknown class, and names the one that was probably meant.
    pub fn report_unknown_ammo(
        &mut self,
        unknown: UnknownAmmo,
        warnings: &mut Warnings,
    ) -> Result<(), Refusal> {
        let UnknownAmmo {
            ammo,
            fires,
            classes,
        } = unknown;
        let text = if fires.is_empty() {
            let nearest = nearest(&ammo, classes.iter().map(String::as_str)).unwrap_or_default();
            format!("CfgAmmo has no class \"{ammo}\"; the nearest is \"{nearest}\"")
        } else {
            format!("\"{ammo}\" is a magazine, and no class of CfgAmmo; its ammo is \"{fires}\"")
        };
        warnings.add(WarningKind::Missing, &path_of(&ammo), text);
        Ok(())
    }

    /// The zone to add for a round. With a wrong load there is none, and a warning.
    pub fn burst(
        &mut self,
        Burst { load, at }: Burst,
        warnings: &mut Warnings,
    ) -> Result<Option<Json>, Refusal> {
        Ok(self.zone_of(&load, warnings).map(|mut zone| {
            let at = Position::new(at.x, at.y, at.z.max(0.0));
            let base = Metres(at.z).max(zone.min_asl.unwrap_or_default());
            zone.max_asl = zone
                .max_asl
                .or(Some(base + zone.radius.max(LOWEST_CEILING)));
            // An unknown agent was warned of once, and is not again for each cloud.
            let agents = &self.config.settings.agents;
            zone.agent = zone
                .agent
                .filter(|name| AgentId::find(agents, name).is_some());
            let area = Area {
                anchor: Anchor::Fixed(at),
                shape: super::Shape::Zone(zone),
                birth: Birth::default(),
            };
            area.clean_form()
        }))
    }

    fn zone_of(&self, load: &Json, warnings: &mut Warnings) -> Option<Zone> {
        const PATH: &str = "cbrnBarrage zone";
        let settings = &self.config.settings;
        let Some(ammo) = load.as_str() else {
            let zone = Record::read(load, PATH, warnings, Zone::read)?;
            zone.check_agent(&settings.agents, || PATH.into(), warnings);
            return Some(zone);
        };
        let found = settings.gas_ammo.iter().find(|munition| munition.is(ammo));
        if found.is_none() {
            let known = settings.gas_ammo.iter().map(|munition| &*munition.ammo);
            let nearest = nearest(ammo, known).unwrap_or_default();
            let text = format!("it has no class \"{ammo}\"; the nearest is \"{nearest}\"");
            warnings.add(WarningKind::Missing, "gasAmmo", text);
        }
        found.map(|munition| munition.zone.clone())
    }
}
