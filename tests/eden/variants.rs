//! The demo under each answer that the game may give, and the demo of the first release.

use ff_rehearse::{Blocked, content};
use ff_stage::{Mission, Variant};

use crate::common::{Scene, repository};

/// A frozen copy: what was written against the first release must keep working.
#[test]
fn the_released_demo_still_plays_with_no_flag() {
    let folder = repository().join("tests/missions/released/demo.VR");
    Scene::of("released demo", Mission::from_folder(folder)).play();
}

fn play_relayed_demo(variants: Vec<Variant>) {
    let demo = Scene::of(&format!("the demo under {variants:?}"), content::demo());
    demo.blocked(Blocked::Clients)
        .options(|options| options.variants = variants)
        .play();
}

/// Variants that rule each other out are neighbours in the list, so they fall into different halves.
#[test]
fn the_demo_plays_under_half_of_the_variants_and_under_the_other_half() {
    for first in [0, 1] {
        play_relayed_demo(
            Variant::ALL
                .iter()
                .copied()
                .skip(first)
                .step_by(2)
                .collect(),
        );
    }
}

#[test]
#[ignore = "slow; .ci/run plays it"]
fn the_demo_plays_under_each_variant_alone() {
    for &variant in Variant::ALL {
        play_relayed_demo(vec![variant]);
    }
}
