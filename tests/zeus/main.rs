#[path = "../common/mod.rs"]
mod common;

use common::Scene;
use ff_rehearse::Blocked;
use ff_stage::EventKind;

/// Players 0 and 1 are the curators, so that a host is one too.
fn scene(name: &str) -> Scene {
    Scene::new(&format!("zeus/{name}")).players(3)
}

fn with_odd_names(scene: Scene) -> Scene {
    let names = ["Ann", "[TAG \"Bob\", Jr", "<t size='9'>%1 Юрий"];
    scene.options(|options| options.player_names = names.map(String::from).into())
}

fn with_souls(scene: Scene) -> Scene {
    let description = r#"respawn = 3; respawnDelay = 0; respawnTemplates[] = {"FF_Horror_Soul"};"#;
    scene.file("description.ext", description)
}

fn without_zen(scene: Scene) -> Scene {
    scene.options(|options| options.without.zen = true)
}

#[test]
fn the_soul_tools_list_the_dead_and_act_on_one_or_all() {
    with_souls(with_odd_names(scene("souls"))).three_ways();
}

#[test]
fn the_atmosphere_dialog_opens_on_the_live_state() {
    scene("atmosphere").three_ways();
}

#[test]
fn reopening_the_dialog_leaves_a_track_unbroken() {
    for outcome in scene("reopening").three_ways() {
        let starts = outcome.events.iter().filter(|event| {
            matches!(&event.kind, EventKind::MusicStarted { class, .. } if class == "LeadTrack04_F")
        });
        assert_eq!(starts.count(), 2, "once for each player who has the track");
    }
}

#[test]
fn the_gas_tools_make_clouds_and_barrages() {
    scene("clouds").relayed(150).play();
}

#[test]
fn zones_are_added_resized_attached_and_deleted() {
    scene("zones").three_ways();
}

#[test]
fn zones_are_drawn_in_the_world_and_on_the_map() {
    scene("drawing").three_ways();
}

#[test]
fn the_fog_layer_is_set_and_handed_back() {
    scene("fog").three_ways();
}

#[test]
fn players_are_decontaminated_and_refilled() {
    with_odd_names(scene("supply")).three_ways();
}

#[test]
fn hordes_are_removed_and_sanctuaries_added_and_deleted() {
    scene("horde_tools").blocked(Blocked::Clients).play();
}

#[test]
fn a_horde_is_spawned_from_a_pool() {
    scene("horde").three_ways();
}

#[test]
fn the_status_table_shows_every_player() {
    with_souls(with_odd_names(scene("status"))).three_ways();
}

#[test]
fn the_status_table_tells_who_is_relayed() {
    let hosted = scene("relayed").options(|options| options.hosted = true);
    hosted.blocked(Blocked::Clients).play();
}

#[test]
fn the_footer_works_with_and_without_zen() {
    scene("footer").three_ways();
    without_zen(scene("footer")).three_ways();
}

#[test]
fn nothing_runs_while_zeus_is_closed() {
    scene("idle").three_ways();
    without_zen(scene("idle")).play();
}

#[test]
fn every_tool_is_refused_to_one_who_is_no_curator() {
    with_souls(scene("refused")).three_ways();
}

#[test]
fn the_server_checks_every_argument() {
    scene("arguments").three_ways();
    scene("arguments").blocked(Blocked::All).play();
}

#[test]
fn the_tools_tell_squads_apart() {
    let config = r#"FFATM_config = [["preset", "night"]];"#;
    let scene = scene("squads").players(4).file("init.sqf", config);
    scene.relayed(150).play();
}
