//! Reads areas as missions write them, and says what is wrong with them.

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{Anchor, Area, AreaKind, Birth, Cloud, Drift, Shape, Zone};
use crate::{
    WarningKind, Warnings,
    areas::{ANCHOR, SAFE_AREA, read_position},
    geometry::Position,
    settings::{Number, Part, Record},
    units::{Metres, Seconds},
};

const FARTHEST: f64 = 1e9;
const LENGTH: Number = Number::new(0.0, 0.0, FARTHEST, "m");
const HEIGHT: Number = Number::new(0.0, -FARTHEST, FARTHEST, "m");
const SPAN: Number = Number::new(0.0, 0.0, 1e6, "s");
const LIFETIME: Number = Number::new(1.0, 0.1, 1e6, "s");
const EYE_HEIGHT: Metres = Metres(1.7);
const LONGEST_AGENT: usize = 60;
/// In m/s.
const FASTEST_DRIFT: f64 = 100.0;

const AGENT: Part<Box<str>> = Part {
    expected: "the name of an agent, such as \"toxic\"",
    read: |value| {
        let name = value.as_str().filter(|name| name.len() <= LONGEST_AGENT)?;
        Some(name.trim().to_lowercase().into())
    },
};
const DRIFT: Part<Drift> = Part {
    expected: "\"wind\", or [east, north] of up to 100 m/s",
    read: read_drift,
};

fn read_drift(value: &Json) -> Option<Drift> {
    if let Some(word) = value.as_str() {
        return word.eq_ignore_ascii_case("wind").then_some(Drift::Wind);
    }
    // The game's `wind` has a third part.
    let Position { x, y, .. } = read_position(value)?;
    (x.hypot(y) <= FASTEST_DRIFT).then_some(Drift::Steady([x, y]))
}

impl Zone {
    /// Reads every key of a zone but its position.
    pub fn read(record: &mut Record) -> Option<Self> {
        let radius = record.required("radius", &LENGTH);
        let zone = Self {
            radius: Metres(radius.unwrap_or_default()),
            inner_radius: Metres(record.optional("innerRadius", &LENGTH).unwrap_or_default()),
            strength: record.optional("strength", &LENGTH),
            min_asl: record.optional("minASL", &HEIGHT).map(Metres),
            max_asl: record.optional("maxASL", &HEIGHT).map(Metres),
            agent: record.optional("agent", &AGENT).flatten(),
            cloud: Cloud {
                duration: record.optional("duration", &LIFETIME).map(Seconds),
                grow_seconds: record.optional("growSeconds", &SPAN).map(Seconds),
                fade_seconds: record.optional("fadeSeconds", &SPAN).map(Seconds),
                drift: record.optional("drift", &DRIFT).flatten(),
            },
        };
        if zone
            .min_asl
            .zip(zone.max_asl)
            .is_some_and(|(floor, top)| floor > top)
        {
            record.warn("minASL is above maxASL");
            return None;
        }
        radius.and(Some(zone))
    }
}

impl Area {
    /// Reads an area that begins now. `path` names it in warnings.
    pub fn read(
        kind: AreaKind,
        value: &Json,
        mut birth: Birth,
        path: &str,
        warnings: &mut Warnings,
    ) -> Option<Self> {
        let mut age = Seconds::ZERO;
        let (anchor, shape) = Record::read(value, path, warnings, |record| {
            let anchor = record.required("position", &ANCHOR).flatten();
            let shape = match kind {
                AreaKind::SafeArea => Shape::Safe(record.required("area", &SAFE_AREA)??),
                AreaKind::Zone => {
                    // A listed cloud that is added again goes on from where it is.
                    age = Seconds(record.optional("age", &SPAN).unwrap_or_default());
                    Shape::Zone(Zone::read(record)?)
                }
            };
            Some((anchor?, shape))
        })?;
        birth.time -= age;
        let mut area = Self {
            anchor,
            shape,
            birth,
        };
        area.settle_drift(age, path, warnings);
        Some(area)
    }

    /// Drops a drift that cannot work, and moves the origin back to where a cloud of some age began.
    fn settle_drift(&mut self, age: Seconds, path: &str, warnings: &mut Warnings) {
        let Shape::Zone(Zone { cloud, .. }) = &mut self.shape else {
            return;
        };
        match (&mut self.anchor, cloud.drift) {
            (Anchor::Slot(_), Some(_)) => {
                cloud.drift = None;
                let text = "drift is left out, since the zone follows an object or a marker";
                warnings.add(WarningKind::Conflict, path, text);
            }
            (Anchor::Fixed(origin), Some(Drift::Steady([east, north]))) => {
                origin.x -= east * age.0;
                origin.y -= north * age.0;
            }
            _ => {}
        }
    }

    /// Warns of heights that were meant above the ground, where they count above the sea.
    pub fn check_height(&self, path: &str, warnings: &mut Warnings) {
        let ground = self.birth.ground;
        let (key, top) = match (&self.shape, self.anchor) {
            (Shape::Zone(zone), _) => ("maxASL", zone.max_asl.filter(|top| *top < ground)),
            (Shape::Safe(area), Anchor::Fixed(centre)) => {
                let top = area.height.map(|height| height + Metres(centre.z));
                ("position", top.filter(|top| *top < ground + EYE_HEIGHT))
            }
            (Shape::Safe(_), Anchor::Slot(_)) => return,
        };
        if let Some(top) = top.filter(|_| ground > Metres::ZERO) {
            let text = format!(
                "it ends {top:.1} m above the sea and the ground there is at {ground:.1} m, so it does \
                 not reach a player's head: positions and heights are ASL, from sea level and not from the ground"
            );
            warnings.add(WarningKind::Setup, &format!("{path}.{key}"), text);
        }
    }

    /// As [`Self::read`] takes it back, with nothing wrong or misspelt in it.
    pub fn clean_form(&self) -> Json {
        #[derive(Serialize)]
        struct Clean<'a> {
            position: Json,
            #[serde(flatten)]
            shape: &'a Shape,
        }
        let position = match self.anchor {
            Anchor::Fixed(position) => json!(position),
            Anchor::Slot(slot) => json!({ "$slot": slot }),
        };
        json!(Clean {
            position,
            shape: &self.shape
        })
    }
}
