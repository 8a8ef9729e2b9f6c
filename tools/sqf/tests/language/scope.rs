use crate::table::check;

#[test]
fn locals_are_dynamic() {
    check(
        r#"
        _a = 1; call {_a = 2}; _a ==> 2
        _a = 1; call {private _a = 2}; _a ==> 1
        _a = 1; call {private "_a"; _a = 2}; _a ==> 1
        _a = 1; call {private ["_a", "_b"]; str [_a]} ==> "[any]"
        _a = 1; call {private _a = _a + 1; _a} ==> 2
        call {_a = 1}; isNil "_a" ==> true
        if true then {_a = 1}; isNil "_a" ==> true
        private "_a"; if true then {_a = 1}; _a ==> 1
        _f = {_seen}; call {private _seen = 7; call _f} ==> 7
        _f = call {private _gone = 7; {_gone}}; call _f =!> undefined variable `_gone`
        _a = 1; call {_a = nil}; isNil "_a" ==> true
        _r = []; {_r pushBack isNil "_t"; _t = 1} forEach [1, 2]; _r ==> [true,true]
        _x = 9; {} forEach [1]; _x ==> 9
        5 call {call {_this}} ==> 5
        5 call {6 call {}; _this} ==> 5
        _f = {if (_this < 2) exitWith {1}; _this * (_this - 1 call _f)}; 5 call _f ==> 120
        _a = 1; _b = 2; call {privateAll; import "_a"; [_a, isNil "_b"]} ==> [1,true]
        _a = 1; call {import ["_a"]; _a = 5}; _a ==> 1
        [diag_scope, call {call {diag_scope}}] ==> [0,2]
        call {isNil {depth = diag_scope}}; depth ==> 0
        private "a" =!> starts with `_`
        "#,
    );
}

#[test]
fn namespaces() {
    check(
        r#"
        call {shared = 1}; shared ==> 1
        shared = 1; shared = nil; isNil "shared" ==> true
        with uiNamespace do {v = 1}; [isNil "v", uiNamespace getVariable "v"] ==> [true,1]
        with uiNamespace do {call {currentNamespace == uiNamespace}} ==> true
        missionNamespace setVariable ["v", 3]; v ==> 3
        uiNamespace setVariable ["v", nil]; uiNamespace getVariable ["v", 4] ==> 4
        [isNil {uiNamespace getVariable "v"}, uiNamespace isNil "v"] ==> [true,true]
        localNamespace setVariable ["Ab", 1]; allVariables localNamespace ==> ["ab"]
        f = compileFinal "1"; [isFinal f, isFinal "f", isFinal {}] ==> [true,true,false]
        f = compileFinal {1}; f = {2} =!> is final
        _f = {_never}; [isNil _f, isNil {_never select 0}, isNil {1 + nil}] ==> [true,true,true]
        isNil {[] call never} =!> call: got
        isNil {_a = 1; _a + never} =!> +: got
        [isNil {_never}, isNil {never}, isNil {0}] ==> [true,true,false]
        "#,
    );
}

#[test]
fn parameters() {
    check(
        r#"
        [1, 2] call {params ["_a", "_b"]; _a - _b} ==> -1
        7 call {params ["_a"]; _a} ==> 7
        [1, 2, 3] params ["", "", "_c"]; _c ==> 3
        [nil] params [["_a", 5], ["_b", 6], "_c"]; [_a, _b, isNil "_c"] ==> [5,6,true]
        [[1] params ["_a"], [] params [["_a", 1]]] ==> [true,false]
        _a = 1; [2] call {params ["_a"]}; _a ==> 1
        call {params [["_a", 3]]; _a} ==> 3
        [[1, 2]] params [["_a", [], [[]], [2, 3]]]; _a ==> [1,2]
        ["x"] params [["_a", 0, [0]]] =!> expected SCALAR, got STRING
        [[1]] params [["_a", [], [[]], 2]] =!> expected 2 elements, got 1
        [[4, 5] param [1], [4] param [3, "d"], 4 param [0]] ==> [5,"d",4]
        [8] call {param [0, 1, [0]]} ==> 8
        "#,
    );
}
