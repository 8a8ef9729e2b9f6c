//! What the config says about a class of gear.

use std::rc::Rc;

use ff_sqf::Config;

use crate::game::Game;

/// Where an item is worn. Magazines and miscellaneous items are only ever stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Primary,
    Launcher,
    Handgun,
    Binocular,
    Uniform,
    Vest,
    Backpack,
    Headgear,
    Glasses,
    Map,
    Gps,
    Radio,
    Compass,
    Watch,
    NightVision,
    Magazine,
    Misc,
}

/// The game's numbers, as in `ItemInfo >> type` and `SlotItemChanged`.
const NUMBERS: [(u32, Slot); 12] = [
    (603, Slot::Glasses),
    (605, Slot::Headgear),
    (608, Slot::Map),
    (609, Slot::Compass),
    (610, Slot::Watch),
    (611, Slot::Radio),
    (612, Slot::Gps),
    (616, Slot::NightVision),
    (617, Slot::Binocular),
    (701, Slot::Vest),
    (801, Slot::Uniform),
    (901, Slot::Backpack),
];

/// The game's naming habit, for a class that the stage lacks.
const PREFIXES: [(&str, Slot); 12] = [
    ("u_", Slot::Uniform),
    ("v_", Slot::Vest),
    ("b_", Slot::Backpack),
    ("h_", Slot::Headgear),
    ("g_", Slot::Glasses),
    ("arifle_", Slot::Primary),
    ("srifle_", Slot::Primary),
    ("lmg_", Slot::Primary),
    ("smg_", Slot::Primary),
    ("hgun_", Slot::Handgun),
    ("launch_", Slot::Launcher),
    ("nvgoggles", Slot::NightVision),
];

impl Slot {
    pub fn number(self) -> Option<u32> {
        NUMBERS
            .iter()
            .find(|(_, slot)| *slot == self)
            .map(|(number, _)| *number)
    }

    pub fn numbered(number: u32) -> Option<Self> {
        NUMBERS
            .iter()
            .find(|(known, _)| *known == number)
            .map(|(_, slot)| *slot)
    }

    fn of_weapon_class(config: &Config) -> Self {
        let by_info = Self::numbered(config.get("ItemInfo").get("type").number() as u32);
        let simulation = config.get("simulation").text().to_lowercase();
        by_info.unwrap_or(
            match (simulation.as_str(), config.get("type").number() as u32) {
                ("itemmap", _) => Self::Map,
                ("itemgps", _) => Self::Gps,
                ("itemradio", _) => Self::Radio,
                ("itemcompass", _) => Self::Compass,
                ("itemwatch", _) => Self::Watch,
                (_, 1) => Self::Primary,
                (_, 2) => Self::Handgun,
                (_, 4) => Self::Launcher,
                (_, 4096) => Self::Binocular,
                _ => Self::Misc,
            },
        )
    }

    /// The class whose mass and capacity a stand-in borrows.
    fn model_class(self) -> &'static str {
        match self {
            Self::Uniform => "Uniform_Base",
            Self::Vest => "Vest_Camo_Base",
            Self::Backpack => "B_AssaultPack_mcamo",
            Self::Primary | Self::Launcher => "Rifle",
            Self::Magazine => "30Rnd_65x39_caseless_mag",
            _ => "G_Combat",
        }
    }
}

#[derive(Clone)]
pub struct Item {
    /// As the config spells it.
    pub name: String,
    pub config: Config,
    pub slot: Slot,
    pub mass: f32,
    pub rounds: u32,
    pub container_class: String,
    pub capacity: f32,
}

fn read(root: &Config, name: &str) -> Option<Item> {
    let find = |list| Some(root.get(list).get(name)).filter(Config::is_class);
    let (slot, config) = (find("CfgWeapons")
        .map(|config| (Slot::of_weapon_class(&config), config)))
    .or_else(|| Some((Slot::Magazine, find("CfgMagazines")?)))
    .or_else(|| Some((Slot::Glasses, find("CfgGlasses")?)))
    .or_else(|| {
        let bag = find("CfgVehicles").filter(|class| class.get("isBackpack").number() > 0.0);
        Some((Slot::Backpack, bag?))
    })?;
    let mass = [
        config.get("ItemInfo"),
        config.get("WeaponSlotsInfo"),
        config.clone(),
    ]
    .iter()
    .find_map(|class| Some(class.get("mass")).filter(|mass| !mass.is_null()));
    let container_class = match slot {
        Slot::Backpack => config.name().to_owned(),
        _ => config.get("ItemInfo").get("containerClass").text(),
    };
    Some(Item {
        name: config.name().to_owned(),
        slot,
        mass: mass.map_or(0.0, |mass| mass.number()),
        rounds: config.get("count").number() as u32,
        capacity: root
            .get("CfgVehicles")
            .get(&container_class)
            .get("maximumLoad")
            .number(),
        container_class,
        config,
    })
}

impl Game {
    /// A class of gear. As with objects, an unknown one is an error in an addon's code, and stands
    /// in for a mission: by its prefix if the command takes anything, and else as `expected`.
    pub fn item(&mut self, name: &str, expected: Slot) -> Result<Rc<Item>, String> {
        let key = name.to_lowercase();
        if let Some(item) = self.world.items.get(&key) {
            return Ok(item.clone());
        }
        let item = match read(&self.configs.game, name) {
            Some(item) => item,
            None => {
                let prefixed = PREFIXES.iter().find(|(prefix, _)| key.starts_with(prefix));
                let slot = match prefixed {
                    Some((_, slot)) if matches!(expected, Slot::Misc | Slot::Primary) => *slot,
                    _ => expected,
                };
                let model = read(&self.configs.game, slot.model_class())
                    .filter(|_| !name.is_empty() && !self.caller_is_addon())
                    .ok_or_else(|| format!("the stage's config has no item \"{name}\""))?;
                self.note_gap(format!(
                    "the stage has no item \"{name}\", so a plain one stands in"
                ));
                let container_class = match slot {
                    Slot::Backpack => name.to_owned(),
                    _ => model.container_class.clone(),
                };
                Item {
                    name: name.to_owned(),
                    slot,
                    container_class,
                    ..model
                }
            }
        };
        Ok(self.world.items.entry(key).or_insert(Rc::new(item)).clone())
    }
}
