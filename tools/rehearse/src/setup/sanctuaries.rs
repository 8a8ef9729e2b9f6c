//! Where a mission keeps hordes from appearing.

use ff_horror::areas::SAFE_AREA;
use ff_stage::Inspector;

use super::{Table, Topic};
use crate::{
    shim::{Sanctuary, Shim},
    text::printable,
};

const MOST_LISTED: usize = 40;

/// `None` if there is no sanctuary.
pub fn explain(game: &mut Inspector) -> Option<Topic> {
    let mut all = Shim::on(None).sanctuaries(game);
    all.sort_by(|a, b| a.id.cmp(&b.id));
    let mut lines = vec![
        "No horde appears in one, and pacing sends none at players there. A horde can still walk in."
            .to_owned(),
    ];
    if let rest @ 1.. = all.len().saturating_sub(MOST_LISTED) {
        lines.push(format!("{rest} more are not listed."));
    }
    let table = Table {
        caption: "In force, with their whole width and length",
        head: ["id", "centre", "shape", "size", "heights ASL"]
            .map(String::from)
            .into(),
        rows: all.iter().take(MOST_LISTED).filter_map(row).collect(),
    };
    (!all.is_empty()).then(|| Topic {
        title: "Sanctuaries",
        tables: vec![table],
        lines,
    })
}

fn row(sanctuary: &Sanctuary) -> Option<Vec<String>> {
    let (centre, area) = (sanctuary.position, (SAFE_AREA.read)(&sanctuary.area)?);
    let shape = match area.is_rectangle {
        true => "rectangle",
        false if area.a == area.b => "circle",
        false => "ellipse",
    };
    let heights = area.height.map_or("all".into(), |height| {
        format!("{:.0} to {:.0} m", centre.z - height.0, centre.z + height.0)
    });
    Some(vec![
        printable(sanctuary.id.as_deref().unwrap_or("(setting)"), 30),
        format!("[{:.0}, {:.0}]", centre.x, centre.y),
        shape.into(),
        format!("{:.0} by {:.0} m", 2.0 * area.a.0, 2.0 * area.b.0),
        heights,
    ])
}
