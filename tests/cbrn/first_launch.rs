//! What the real game does to gear, actions and damage.

use ff_stage::Variant;

use crate::weapons::relayed;

#[test]
fn hoses_short_filters_limbs_and_removed_actions_are_as_a_player_expects() {
    relayed("first_launch").without_ace().play();
}

#[test]
fn a_forgetful_detector_and_a_nil_trait_do_no_harm() {
    let scene = relayed("first_launch").variant(Variant::ModelsForget);
    scene.variant(Variant::NilTraits).play();
}

#[test]
fn a_player_without_the_dlc_gets_gear_from_a_kit_station() {
    let scene = relayed("kit").options(|options| options.no_dlc = true);
    scene.play();
    scene.without_ace().play();
}
