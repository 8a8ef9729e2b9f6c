//! The world's fog as a gas.

use super::Senses;
use crate::{settings::CbrnSettings, units::Metres};

/// How far each of `fogParams` may move while a player rests. The game's fog seldom holds still.
pub const FOG_SLACK: [f64; 3] = [0.01, 0.0005, 1.0];

/// From 0 to 1, by the community's model of the game's fog.
fn density([value, decay, base]: [f64; 3], height: Metres) -> f64 {
    // Past this the power overflows, and no fog at all would come out as 0 × ∞.
    const LARGEST_EXPONENT: f64 = 200.0;
    (value * (-decay * (height.0 - base)).min(LARGEST_EXPONENT).exp()).clamp(0.0, 1.0)
}

/// Rises from 0 to 1 over `width`, or in a step where there is no width.
fn ramp(distance: f64, width: f64) -> f64 {
    if width > 0.0 {
        (distance / width).clamp(0.0, 1.0)
    } else {
        f64::from(distance >= 0.0)
    }
}

fn ceiling(settings: &CbrnSettings, senses: &Senses) -> Option<Metres> {
    senses.fog_top.or(settings.fog_top_asl.map(Metres))
}

/// The danger of the fog alone, at a height above sea level.
pub fn fog_danger(settings: &CbrnSettings, height: Metres, senses: &Senses) -> f64 {
    let density = density(senses.fog, height);
    if !settings.follow_world_fog || density == 0.0 {
        return 0.0;
    }
    let (start, full) = (settings.fog_danger_start, settings.fog_danger_full);
    let fade = ceiling(settings, senses)
        .map_or(1.0, |top| ramp((top - height).0, settings.fog_transition.0));
    settings.max_danger * ramp(density - start, full - start) * fade
}

/// How far up or down, to at most `limit`, the fog stays harmless while it moves within its slack.
pub(super) fn fog_clearance(
    settings: &CbrnSettings,
    height: Metres,
    senses: &Senses,
    limit: Metres,
) -> Metres {
    const HALVINGS: i32 = 9;
    if !settings.follow_world_fog {
        return limit;
    }
    // Density rises or falls steadily with each of its inputs, so it is highest at a corner.
    let is_thin_within = |distance: &Metres| {
        (0..8).all(|corner| {
            let sign = |bit: u8| f64::from((corner >> bit) & 1) * 2.0 - 1.0;
            let signs = [1.0, sign(0), sign(1)];
            let fog = [0, 1, 2].map(|part| senses.fog[part] + FOG_SLACK[part] * signs[part]);
            density(fog, height + *distance * sign(2)) < settings.fog_danger_start
        })
    };
    let mut distances = (0..=HALVINGS).map(|halvings| limit * 0.5_f64.powi(halvings));
    let thin = distances.find(is_thin_within).unwrap_or_default();
    let above = ceiling(settings, senses).map_or(Metres::ZERO, |top| height - top);
    thin.max(above).min(limit)
}
