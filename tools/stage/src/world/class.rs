//! What an object's config class says about it.

use std::rc::Rc;

use ff_sqf::Config;

use super::{Side, geometry::Vec3};
use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    Man,
    Vehicle,
    Logic,
    /// A prop that physics can move. Like the three above, it counts as an entity.
    Thing,
    #[default]
    Static,
    /// A class of `CfgAmmo`.
    Projectile,
    /// A camera, a light, a particle or sound source: no search finds it.
    Effect,
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// `typeOf`
    pub name: String,
    pub config: Config,
    /// Its own name and its ancestors', in lower case.
    pub lineage: Vec<String>,
    pub kind: Kind,
    /// In lower case, without a leading backslash.
    pub model: String,
    /// Width, length and height.
    pub size: Vec3,
}

impl Class {
    fn from_config(config: Config) -> Self {
        let ancestors = std::iter::successors(Some(config.clone()), |class| Some(class.base()));
        let lineage: Vec<_> = ancestors
            .take_while(Config::is_class)
            .map(|class| class.name().to_lowercase())
            .collect();
        let kinds = [
            ("man", Kind::Man),
            ("allvehicles", Kind::Vehicle),
            ("logic", Kind::Logic),
            ("thing", Kind::Thing),
        ];
        let kind = kinds
            .iter()
            .find(|(base, _)| lineage.iter().any(|name| name == base));
        let size = config
            .get("stageSize")
            .value()
            .and_then(|size| size.to().ok());
        Self {
            name: config.name().to_owned(),
            kind: kind.map_or(Kind::Static, |(_, kind)| *kind),
            model: model_path(&config.get("model").text()),
            size: size.unwrap_or(Vec3::new(1.0, 1.0, 1.0)),
            lineage,
            config,
        }
    }

    /// The class of something that has none in the config, such as `"camera"`.
    pub fn effect(name: &str) -> Rc<Self> {
        Rc::new(Self {
            name: name.to_owned(),
            lineage: vec![name.to_lowercase()],
            kind: Kind::Effect,
            ..Self::default()
        })
    }

    /// A bare model, whose `typeOf` is empty.
    pub fn model(path: &str) -> Rc<Self> {
        Rc::new(Self {
            model: model_path(path),
            size: Vec3::new(1.0, 1.0, 1.0),
            ..Self::default()
        })
    }

    pub fn is_kind_of(&self, base: &str) -> bool {
        self.lineage
            .iter()
            .any(|name| name.eq_ignore_ascii_case(base))
    }

    /// Whether it is a kind of any of these. An empty list takes everything.
    pub fn is_any_of(&self, bases: &[String]) -> bool {
        bases.is_empty() || bases.iter().any(|base| self.is_kind_of(base))
    }

    pub fn side(&self) -> Side {
        if self.config.is_null() {
            Side::Civilian
        } else {
            Side::from_number(self.number("side"))
        }
    }

    /// A whole number from its config; 0 if there is none.
    pub fn number(&self, property: &str) -> usize {
        self.config.get(property).number() as usize
    }

    pub fn model_file(&self) -> &str {
        self.model.rsplit('\\').next().unwrap_or_default()
    }
}

fn model_path(path: &str) -> String {
    let path = path.trim_start_matches('\\').to_lowercase();
    if path.is_empty() || path.ends_with(".p3d") {
        path
    } else {
        path + ".p3d"
    }
}

impl Game {
    /// A class of `CfgVehicles`, or one that has stood in for it.
    pub fn class(&mut self, name: &str) -> Option<Rc<Class>> {
        let key = name.to_lowercase();
        if let Some(class) = self.world.classes.get(&key) {
            return Some(class.clone());
        }
        let config =
            Some(self.configs.game.get("CfgVehicles").get(name)).filter(Config::is_class)?;
        let class = Rc::new(Class::from_config(config));
        self.world.classes.insert(key, class.clone());
        Some(class)
    }

    /// A class of `CfgAmmo`.
    pub fn ammo_class(&self, name: &str) -> Option<Rc<Class>> {
        let config = Some(self.configs.game.get("CfgAmmo").get(name)).filter(Config::is_class)?;
        Some(Rc::new(Class {
            kind: Kind::Projectile,
            ..Class::from_config(config)
        }))
    }

    /// A class to create. The game has thousands that the stage lacks, so for a mission an unknown
    /// one stands in as a child of `parent`. For an addon it is an error, since it may be a typo.
    pub fn class_or_stand_in(&mut self, name: &str, parent: &str) -> Result<Rc<Class>, String> {
        if let Some(class) = self.class(name) {
            return Ok(class);
        }
        let base = self
            .class(parent)
            .filter(|_| !name.is_empty() && !self.caller_is_addon());
        let mut class = Class::clone(
            base.as_deref()
                .ok_or_else(|| format!("the stage's CfgVehicles has no class \"{name}\""))?,
        );
        self.note_gap(format!(
            "the stage has no class \"{name}\", so a plain {parent} stands in"
        ));
        class.name = name.to_owned();
        class.lineage.insert(0, name.to_lowercase());
        class.model = model_path(name.strip_prefix("Land_").unwrap_or(name));
        Ok(Rc::new(class))
    }
}
