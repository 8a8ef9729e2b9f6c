//! The demo under each answer that the game may give, and the demo of the first release.

use ff_stage::Mission;

use crate::common::{Scene, repository};

/// A frozen copy: what was written against the first release must keep working.
#[test]
fn the_released_demo_still_plays_with_no_flag() {
    let folder = repository().join("tests/missions/released/demo.VR");
    Scene::of("released demo", Mission::from_folder(folder)).play();
}
