//! Areas that lie under the ground, because their height was taken to be above it.

use ff_horror::{Warning, WarningKind};
use ff_stage::Probe;

use super::{Code, Findings, places};
use crate::setup::{Area, Gas, HEAD_HEIGHT};

pub fn check(game: Probe, gas: &Gas, findings: &mut Findings) {
    for zone in &gas.zones {
        if let Some(top) = zone.outline.max_asl.filter(|top| *top < zone.ground) {
            warn(game, zone, "maxASL", top, "nobody breathes it", findings);
        }
    }
    for area in &gas.safe_areas {
        let top = area.outline.height.map(|height| area.centre.z + height);
        if let Some(top) = top.filter(|top| *top < area.ground + HEAD_HEIGHT) {
            warn(
                game,
                area,
                "position",
                top,
                "it shelters nobody who stands there",
                findings,
            );
        }
    }
}

fn warn<O>(
    game: Probe,
    area: &Area<O>,
    key: &str,
    top: f64,
    outcome: &str,
    findings: &mut Findings,
) {
    // The mod warns of the same in the game.
    let place = places::of_warning(
        game,
        &Warning::new(WarningKind::Setup, &format!("{}.{key}", area.path), ""),
    );
    let text = format!(
        "{}: it ends {top:.1} m above the sea, and the stage's ground is at {:.1} m, so {outcome}. Positions and heights are ASL: from sea level, and not from the ground",
        area.path, area.ground
    );
    findings.warn(Code::UnderGround, text, place);
}
