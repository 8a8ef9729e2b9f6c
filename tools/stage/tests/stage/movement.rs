//! Players who walk, AI under orders, WebKnight's zombies, and a headless balancer.

use ff_stage::Zombies;

use crate::Play;

const HELPERS: &str =
    "make = {params ['_class', '_at']; createGroup east createUnit [_class, _at, [], 0, 'NONE']};";

fn play(zombies: Zombies) -> Play {
    Play::new()
        .with(|options| (options.zombies, options.players) = (zombies, Some(1)))
        .file("init.sqf", HELPERS)
}

#[test]
fn a_player_walks_in_a_straight_line_and_takes_a_vehicle_along() {
    play(Zombies::Still).passes(
        "[0, [1100, 1000], 5] call rehearsal_fnc_walk;
        {getDir p0 == 90 && p0 distance [1000, 1000] == 0} call expect;
        sleep 10;
        {round (p0 distance [1000, 1000]) == 50 && velocity p0 isEqualTo [5, 0, 0] && round speed p0 == 18} call expect;
        sleep 11;
        {getPos p0 isEqualTo [1100, 1000, 0] && speed p0 == 0} call expect;
        private _helicopter = [0, {private _made = 'B_Heli_Light_01_F' createVehicle getPos player; player moveInDriver _made; _made}] call on;
        [0, [1100, 1500, 80], 60] call rehearsal_fnc_walk;
        sleep 10;
        {getPos _helicopter isEqualTo [1100, 1500, 80] && vehicle p0 == _helicopter} call expect;",
    );
    assert!(
        play(Zombies::Still)
            .error("[0, [0, 0], -1] call rehearsal_fnc_walk")
            .contains("-1 m/s")
    );
}

#[test]
fn ai_obeys_orders_only_when_the_run_lets_it_move() {
    let script = |metres: u32| {
        format!(
        "units3 = [0, 1, 2] apply {{['O_Soldier_F', [0, 0, 0]] call make}};
        units3 params ['_one', '_led', '_held'];
        _held disableAI 'MOVE';
        [_one, _held] doMove [0, 100, 0]; group _led move [100, 0, 0];
        sleep 5;
        {{units3 apply {{round ((_x distance [0, 0]) / 10) * 10}} isEqualTo [{metres}, {metres}, 0]}} call expect;"
    )
    };
    play(Zombies::Still).passes(&script(0));
    play(Zombies::Plain).passes(&script(20));
}

#[test]
fn a_wbk_zombie_cancels_its_first_order_and_chases_only_within_its_limit() {
    play(Zombies::Wbk).passes(
        "private _near = ['Zombie_O_RA_Civ', [1000, 1100, 0]] call make;
        private _far = ['Zombie_O_RA_Civ', [1000, 1200, 0]] call make;
        private _special = ['Zombie_Special_OPFOR_Boomer', [1000, 1200, 0]] call make;
        private _ordered = ['Zombie_O_RA_Civ', [1000, 1400, 0]] call make;
        {_x reveal [p0, 4]; _x doMove getPos p0} forEach [_near, _far, _special, _ordered];
        sleep 1.5;
        _ordered doMove [1000, 1300, 0];
        sleep 55;
        {_near distance p0 < 2 && _special distance p0 < 2 && _far distance p0 > 195} call expect;
        {_ordered distance p0 == 300 && [0, {_this getVariable 'WBK_AI_ISZombie'}, _far] call on} call expect;
        sleep 10;
        {_far knowsAbout p0 == 0 && _near knowsAbout p0 == 4} call expect;",
    );
}

#[test]
fn an_order_stalls_a_chasing_zombie_and_a_shot_draws_one() {
    play(Zombies::Wbk).passes(
        "private _zombie = ['Zombie_O_Walker_Civ', [1000, 1060, 0]] call make;
        sleep 3;
        {_zombie distance p0 == 60} call expect;
        [0] call rehearsal_fnc_fire;
        sleep 3;
        private _left = _zombie distance p0;
        _zombie doMove getPos p0;
        sleep 9;
        {_left < 55 && _zombie distance p0 == _left} call expect;",
    );
}

#[test]
fn a_balancer_strands_a_zombies_loops_unless_its_group_is_blacklisted() {
    play(Zombies::Wbk).with(|options| (options.headless, options.balancer) = (1, true)).passes(
        "horde = [0, 1, 2] apply {['Zombie_O_RA_Civ', [1000, 1040, 0]] call make};
        group (horde select 1) setVariable ['acex_headless_blacklist', true, true];
        group (horde select 2) setVariable ['zhc_offload_blacklisted', true, true];
        sleep 16;
        {horde apply {local _x} isEqualTo [false, true, true] && owner (horde select 0) == owner headless0} call expect;
        {[_x, [p0, 4]] remoteExec ['reveal', _x]} forEach horde;
        sleep 12;
        {horde apply {_x distance p0 < 2} isEqualTo [false, true, true]} call expect;",
    );
}
