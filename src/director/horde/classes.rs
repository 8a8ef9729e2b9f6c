//! Which pool a horde is of, and which class each of its units has.

use crate::{Refusal, WarningKind, Warnings, settings::HordePool};

/// The pool of that name, in any letter case. With no name it is `default`, else the first by name.
pub(super) fn find_pool<'a>(pools: &'a [HordePool], name: &str) -> Result<&'a HordePool, Refusal> {
    let named = |name: &str| pools.iter().find(|pool| pool.is_named(name));
    let name = name.trim();
    let found = match name {
        "" => named("default").or(pools.iter().min_by_key(|pool| &pool.name)),
        _ => named(name),
    };
    found.ok_or_else(|| {
        let known: Vec<_> = pools.iter().map(|pool| pool.name.as_str()).collect();
        let known = format!("{known:?}");
        Refusal(format!(
            "hordePools has no pool \"{name:.100}\"; it has {known:.1000}"
        ))
    })
}

/// The classes of a pool that the game can create, with their weights. There is at least one.
pub(super) struct Classes(Vec<(String, f64)>);

impl Classes {
    /// Leaves out the absent classes, with a warning for each.
    pub fn of(
        pool: &HordePool,
        absent: &[String],
        warnings: &mut Warnings,
    ) -> Result<Self, Refusal> {
        let path = format!("horde pool \"{}\"", pool.name);
        let classes = pool.classes.iter().cloned();
        let (skipped, loaded): (Vec<_>, Vec<_>) =
            classes.partition(|(class, _)| absent.contains(class));
        if loaded.is_empty() {
            return Err(Refusal(match skipped.first() {
                Some((class, _)) => {
                    format!("{path} is empty: none of its classes, such as {class}, is loaded")
                }
                None => format!("{path} is empty: it names no class"),
            }));
        }
        for (class, _) in skipped {
            let text = format!("{class} is no loaded unit, and is skipped");
            warnings.add(WarningKind::Missing, &path, text);
        }
        Ok(Self(loaded))
    }

    /// One class, by weight.
    pub fn draw(&self, random: &mut fastrand::Rng) -> String {
        let total: f64 = self.0.iter().map(|(_, weight)| weight).sum();
        let mut left = random.f64() * total;
        let drawn = self.0.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        let (class, _) = drawn.unwrap_or(&self.0[0]);
        class.clone()
    }
}
