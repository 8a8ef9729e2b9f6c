use ff_sqf::{Standalone, Value};

use crate::table::{check, check_rows, host_with};

/// Each case runs unscheduled. Then ten frames of a second pass, and `r` is the result.
#[test]
fn scripts_take_turns() {
    let table = r#"
        0 spawn {r pushBack 2}; r pushBack 1 ==> [1,2]
        7 spawn {r = [_this, canSuspend]} ==> [7,true]
        _mine = 1; 0 spawn {r = isNil "_mine"} ==> true
        0 spawn {sleep 3; r pushBack "slow"}; 0 spawn {uiSleep 1; r pushBack "quick"} ==> ["quick","slow"]
        0 spawn {_t = time; call {{sleep 2; r pushBack time - _t} forEach [1, 2]}} ==> [2,4]
        0 spawn {r = [1, 2] apply {sleep 1; _x * 2}} ==> [2,4]
        0 spawn {waitUntil {time >= 4}; r = time} ==> 4
        0 spawn {waitUntil {if (time > 2) exitWith {true}; false}; r = time} ==> 3
        0 spawn {_h = 0 spawn {sleep 1}; r pushBack scriptDone _h; sleep 5; r pushBack isNull _h} ==> [false,true]
        0 spawn {r = waitUntil (0 spawn {sleep 1; 5})} ==> 5
        h = 0 spawn {sleep 4; r pushBack 1}; 0 spawn {terminate h} ==> []
        h = 0 spawn {r = _thisScript isEqualTo h} ==> true
        0 spawn {isNil {r pushBack canSuspend}; r pushBack call {canSuspend}} ==> [false,true]
        0 spawn {_n = 0; while {_n < 10500} do {_n = _n + 1}; r = _n} ==> 10500
        0 spawn {while {true} do {}}; 0 spawn {sleep 1; r = 1} ==> 1
        4 execVM "Jobs\double.sqf" ==> 8
        0 spawn {isNil {sleep 1}} =!> suspending is not allowed
        0 spawn {_v = nil; r = [_v]} =!> undefined variable `_v`
        0 spawn {waitUntil {1}} =!> must return BOOL
        execVM "absent.sqf" =!> file not found: absent.sqf
    "#;
    check_rows(table, |code| {
        let mut host = host_with(&[(r"jobs\double.sqf", "r = _this * 2; // twice")]);
        host.eval(&format!("r = []; {code}"))?;
        (0..10).for_each(|_| host.frame(1.0));
        let result = host.eval("r")?.to_string();
        host.errors.pop().map_or(Ok(result), Err)
    });
}

#[test]
fn unscheduled_code_cannot_wait() {
    check(
        "
        canSuspend ==> false
        waitUntil {true}; 1 ==> 1
        waitUntil {false} =!> suspending is not allowed
        sleep 1 =!> suspending is not allowed
        ",
    );
}

#[test]
fn an_error_ends_only_its_script() {
    let mut host = Standalone::new();
    host.eval("0 spawn {r = 1; 1 + []; r = 2}; 0 spawn {s = 3}")
        .unwrap();
    host.frame(1.0);
    assert_eq!(host.errors.len(), 1);
    assert_eq!(host.eval("[r, s]").unwrap(), Value::from([1, 3]));
}
