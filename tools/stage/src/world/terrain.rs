//! The ground: flat and dry, except where a rehearsal has laid a patch.

use super::geometry::Vec3;

pub const WORLD_SIZE: f32 = 30720.0;
/// The worlds that are flat in the game too, with their height ASL.
const FLAT_WORLDS: [(&str, f32); 1] = [("VR", 5.0)];
/// What stands in for every other world.
const STAND_IN: (&str, f32) = ("Stage", 10.0);
const SEA_BED_ASL: f32 = -10.0;
/// A slope of about 73 degrees.
const STEEP_NORMAL: Vec3 = Vec3::new(0.96, 0.0, 0.28);
/// How far apart `findEmptyPosition` tries spots, at least.
const SEARCH_STEP: f32 = 1.0;
const MAX_SEARCH_RINGS: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Water,
    Steep,
    /// No free spot.
    Blocked,
    /// Stops lines of sight at any height.
    Opaque,
}

#[derive(Clone, Copy, Debug)]
struct Patch {
    ground: Ground,
    centre: Vec3,
    radius: f32,
}

/// Where a line meets a surface.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub position: Vec3,
    pub normal: Vec3,
}

#[derive(Debug)]
pub struct Terrain {
    /// `worldName`
    pub name: &'static str,
    ground_asl: f32,
    patches: Vec<Patch>,
}

impl Default for Terrain {
    fn default() -> Self {
        Self::of_world("")
    }
}

impl Terrain {
    pub fn of_world(world: &str) -> Self {
        let known = FLAT_WORLDS
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(world));
        let (name, ground_asl) = known.unwrap_or(STAND_IN);
        Self {
            name,
            ground_asl,
            patches: Vec::new(),
        }
    }

    pub fn lay(&mut self, ground: Ground, centre: Vec3, radius: f32) {
        self.patches.push(Patch {
            ground,
            centre,
            radius,
        });
    }

    pub fn is(&self, ground: Ground, at: Vec3) -> bool {
        self.patches
            .iter()
            .any(|patch| patch.ground == ground && patch.centre.distance_2d(at) <= patch.radius)
    }

    /// The height ASL that ATL counts from.
    pub fn height(&self, at: Vec3) -> f32 {
        if self.is(Ground::Water, at) {
            SEA_BED_ASL
        } else {
            self.ground_asl
        }
    }

    /// The height ASL that AGL counts from: the land, or the sea.
    pub fn surface(&self, at: Vec3) -> f32 {
        self.height(at).max(0.0)
    }

    pub fn agl_to_asl(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z + self.surface(at))
    }

    pub fn asl_to_agl(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z - self.surface(at))
    }

    pub fn atl_to_asl(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z + self.height(at))
    }

    pub fn asl_to_atl(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z - self.height(at))
    }

    pub fn normal(&self, at: Vec3) -> Vec3 {
        if self.is(Ground::Steep, at) {
            STEEP_NORMAL
        } else {
            Vec3::UP
        }
    }

    /// The nearest spot within `reach` that has `clearance` metres free around it, at Z = 0.
    /// Water and slopes count as free. Off the map, so does the centre.
    pub fn empty_position(&self, centre: Vec3, clearance: f32, reach: f32) -> Option<Vec3> {
        let centre = centre.with_z(0.0);
        let on_map = [centre.x, centre.y]
            .iter()
            .all(|axis| (0.0..=WORLD_SIZE).contains(axis));
        let is_free = |spot: &Vec3| {
            !self.patches.iter().any(|patch| {
                patch.ground == Ground::Blocked
                    && patch.centre.distance_2d(*spot) <= patch.radius + clearance
            })
        };
        if !on_map || is_free(&centre) {
            return Some(centre);
        }
        let reach = reach.min(WORLD_SIZE);
        let step = SEARCH_STEP.max(reach / MAX_SEARCH_RINGS);
        (1..=(reach / step) as u32).find_map(|ring| {
            (0..24)
                .map(|spoke| centre + Vec3::heading(spoke as f32 * 15.0) * (ring as f32 * step))
                .find(is_free)
        })
    }

    /// Where the line between two ASL positions meets the ground, if it does.
    pub fn ground_hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        [self.ground_asl, SEA_BED_ASL]
            .into_iter()
            .find_map(|level| {
                if (from.z < level) == (to.z < level) {
                    return None;
                }
                let position = from + (to - from) * ((from.z - level) / (from.z - to.z));
                (self.height(position) == level).then(|| Hit {
                    position: position.with_z(level),
                    normal: self.normal(position),
                })
            })
    }

    /// Where the line between two ASL positions enters opaque patches.
    pub fn wall_hits(&self, from: Vec3, to: Vec3) -> Vec<Hit> {
        let walls = self
            .patches
            .iter()
            .filter(|patch| patch.ground == Ground::Opaque);
        walls.filter_map(|patch| patch.hit(from, to)).collect()
    }

    /// Every surface on the line between two ASL positions, nearest first.
    pub fn hits(&self, from: Vec3, to: Vec3) -> Vec<Hit> {
        let mut hits = self.wall_hits(from, to);
        hits.extend(self.ground_hit(from, to));
        hits.sort_by(|a, b| {
            a.position
                .distance(from)
                .total_cmp(&b.position.distance(from))
        });
        hits
    }
}

impl Patch {
    /// Where a line enters this patch, taken as an upright cylinder.
    fn hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let start = (from - self.centre).with_z(0.0);
        let along = (to - from).with_z(0.0);
        let outside = start.dot(start) - self.radius * self.radius;
        if outside <= 0.0 {
            return Some(Hit {
                position: from,
                normal: Vec3::UP,
            });
        }
        let (a, b) = (along.dot(along), start.dot(along));
        let share = (-b - (b * b - a * outside).sqrt()) / a;
        (0.0..=1.0).contains(&share).then(|| Hit {
            position: from + (to - from) * share,
            normal: (start + along * share) * (1.0 / self.radius),
        })
    }
}
