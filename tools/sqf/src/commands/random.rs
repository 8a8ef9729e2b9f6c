//! Random numbers, from the machine's seeded generator.

use fastrand::Rng;

use crate::{Array, Commands, Value, vm::Vm};

pub(super) fn register(table: &mut Commands) {
    table.vm1("random", |vm, limit: f32| vm.runtime.rng().f32() * limit);
    table.vm1("random", |vm, [min, mid, max]: [f32; 3]| {
        // A Bates distribution of four draws, with each half stretched to its side of the middle.
        let mut rng = vm.runtime.rng();
        let offset = (0..4).map(|_| rng.f32()).sum::<f32>() / 2.0 - 1.0;
        mid + offset * if offset < 0.0 { mid - min } else { max - mid }
    });
    table.pure2("random", |seed: f32, limit: f32| seeded(&[seed]) * limit);
    table.pure2("random", |seed: f32, [x, y]: [f32; 2]| {
        seeded(&[seed, x, y])
    });
    table.vm1("selectRandom", |vm, array: Array| {
        vm.runtime.rng().choice(array.items().iter()).cloned()
    });
    table.vm1("selectRandomWeighted", |vm, mixed: Vec<Value>| {
        let pairs = mixed.chunks_exact(2);
        let pairs = pairs.map(|pair| Ok((pair[0].clone(), pair[1].to()?)));
        Ok(weighted(vm, pairs.collect::<Result<_, String>>()?))
    });
    table.vm2(
        "selectRandomWeighted",
        |vm, values: Vec<Value>, weights: Vec<f32>| {
            weighted(vm, values.into_iter().zip(weights).collect())
        },
    );
}

fn seeded(keys: &[f32]) -> f32 {
    let mix = |seed: u64, key: &f32| Rng::with_seed(seed ^ *key as i64 as u64).u64(..);
    Rng::with_seed(keys.iter().fold(0, mix)).f32()
}

fn weighted(vm: &mut Vm, mut choices: Vec<(Value, f32)>) -> Option<Value> {
    choices.retain(|(_, weight)| *weight > 0.0);
    let total: f32 = choices.iter().map(|(_, weight)| weight).sum();
    let mut left = vm.runtime.rng().f32() * total;
    let drawn = choices.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    drawn.or(choices.last()).map(|(value, _)| value.clone())
}
