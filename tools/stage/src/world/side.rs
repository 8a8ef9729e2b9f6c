use ff_sqf::{FromValue, Type, Value};

ff_sqf::handle_type!(SideHandle, "SIDE", "UNKNOWN", is_key = true);

/// In the order of the numbers that configs use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    East,
    West,
    Independent,
    Civilian,
    Unknown,
    Enemy,
    Friendly,
    Logic,
    Empty,
    AmbientLife,
}

const ALL: [(Side, &str); 10] = [
    (Side::East, "EAST"),
    (Side::West, "WEST"),
    (Side::Independent, "GUER"),
    (Side::Civilian, "CIV"),
    (Side::Unknown, "UNKNOWN"),
    (Side::Enemy, "ENEMY"),
    (Side::Friendly, "FRIENDLY"),
    (Side::Logic, "LOGIC"),
    (Side::Empty, "EMPTY"),
    (Side::AmbientLife, "AMBIENT LIFE"),
];

impl Side {
    pub fn from_number(number: usize) -> Self {
        ALL.get(number).map_or(Self::Unknown, |(side, _)| *side)
    }

    /// What `str` gives.
    pub fn name(self) -> &'static str {
        ALL[self as usize].1
    }

    /// East, west, independent or civilian.
    pub fn is_playable(self) -> bool {
        self as usize <= Self::Civilian as usize
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        SideHandle::new(side as u32, side.name()).into()
    }
}

impl FromValue for Side {
    const TYPE: Type = SideHandle::TYPE;
    fn from_value(value: &Value) -> Result<Self, String> {
        Ok(Self::from_number(
            SideHandle::from_value(value)?.id() as usize
        ))
    }
}
