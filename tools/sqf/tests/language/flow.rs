use crate::table::check;

#[test]
fn branches() {
    check(
        r#"
        if false then {1} else {2} ==> 2
        if true then [{1}, {2}] ==> 1
        isNil {if false then {1}} ==> true
        _if = if true; _both = {1} else {2}; _if then _both ==> 1
        if 1 then {} =!> takes BOOL
        [false && {1 / 0 > 0}, true || {1 / 0 > 0}, true && {false}] ==> [false,true,false]
        _n = 0; false && call {_n = 1; true}; _n ==> 1
        true && {1} =!> must return BOOL
        call {if true exitWith {1}; 2} ==> 1
        call {if true then {if true exitWith {1}; 2}; 3} ==> 3
        if true exitWith {1}; 2 ==> 1
        call {if true exitWith {if true exitWith {1}; 2}; 3} ==> 1
        [1, call {[2, if true exitWith {3}]}, 4] ==> [1,3,4]
        "#,
    );
}

#[test]
fn switches() {
    check(
        r#"
        switch 2 do {case 1: {"a"}; case 2: {"b"}; case 2: {"c"}} ==> "b"
        switch 1 do {case 1; case 2: {"low"}; default {"other"}} ==> "low"
        switch 2 do {default {"other"}; case 2: {"two"}} ==> "two"
        switch 0 do {case 0; default {"other"}; case 3: {"three"}} ==> "three"
        switch 9 do {case 1: {"a"}; default {"other"}} ==> "other"
        switch 9 do {case 1: {"a"}} ==> true
        switch true do {case (1 > 2): {1}; case (2 > 1): {2}} ==> 2
        switch [1] do {case "a": {1}; case -1: {2}; case [1]: {3}} ==> 3
        switch 1 do {case 1: {switch 2 do {case 1: {"x"}; case 2: {"y"}}}} ==> "y"
        _n = 0; switch 1 do {case 1: {}; _n = 1}; _n ==> 0
        switch 1 do {case 1: {if true exitWith {5}; 6}} ==> 5
        case 1 =!> no switch
        "#,
    );
}

#[test]
fn loops() {
    check(
        r#"
        _r = []; for "_i" from 1 to 3 do {_r pushBack _i}; _r ==> [1,2,3]
        _r = []; for "_i" from 5 to 0 step -2 do {_r pushBack _i}; _r ==> [5,3,1]
        _r = []; for "_i" from 0 to 1 step 0.5 do {_r pushBack _i}; _r ==> [0,0.5,1]
        _r = []; for "_i" from 1 to 0 do {_r pushBack _i}; _r ==> []
        _i = 9; for "_i" from 0 to 2 do {}; _i ==> 9
        _i = 9; for [{_i = 0}, {_i < 3}, {_i = _i + 1}] do {}; _i ==> 3
        _i = 9; _n = 0; for [{private _i = 0}, {_i < 3}, {_i = _i + 1}] do {_n = _n + _i}; [_i, _n] ==> [9,3]
        _n = 1; while {_n < 50} do {_n = _n * 2}; _n ==> 64
        _n = 0; while {true} do {_n = _n + 1}; _n ==> 10000
        _a = []; 0 = _a pushBack 5; _a ==> [5]
        _n = 0; for "_i" from 1 to 10001 do {_n = _n + 1}; _n ==> 10001
        while {1} do {} =!> must return BOOL
        _r = []; {_r pushBack [_forEachIndex, _x]} forEach ["a", "b"]; _r ==> [[0,"a"],[1,"b"]]
        {_x * 2} forEach [1, 2] ==> 4
        _r = []; {{} forEach [7, 8]; _r pushBack _x} forEach [1, 2]; _r ==> [1,2]
        _a = [1, 2, 4, 5]; {if (_x % 2 == 0) then {_a deleteAt _forEachIndex}} forEachReversed _a; _a ==> [1,5]
        _a = [1]; {if (_x < 3) then {_a pushBack _x + 1}} forEach _a; _a ==> [1,2,3]
        "#,
    );
}

#[test]
fn leaving_loops() {
    check(
        r#"
        {if (_x > 1) exitWith {_x}; 0} forEach [1, 2, 3] ==> 2
        {if (_x == 5) exitWith {1}} count [4, 5, 5] ==> 1
        _n = 0; while {true} do {_n = _n + 1; if (_n == 3) exitWith {}}; _n ==> 3
        _r = []; for "_i" from 0 to 4 do {if (_i == 1) then {continue}; if (_i == 3) then {break}; _r pushBack _i}; _r ==> [0,2]
        _n = 0; _r = []; while {_n < 3} do {_n = _n + 1; if (_n == 2) then {continue}; _r pushBack _n}; _r ==> [1,3]
        _n = 0; {{break} forEach [1, 2]; _n = _n + 1} forEach [1, 2]; _n ==> 2
        for "_i" from 0 to 9 do {if (_i == 4) then {breakWith (_i * 2)}} ==> 8
        [1, 2] apply {if (_x == 1) then {continueWith "one"}; _x} ==> ["one",2]
        call {scopeName "out"; {if (_x == 2) then {_x breakOut "out"}} forEach [1, 2, 3]; 0} ==> 2
        call {scopeName "s"; call {scopeName "s"; 1 breakOut "s"}; 2} ==> 2
        _n = 0; while {true} do {scopeName "loop"; _n = _n + 1; if (_n == 2) then {breakOut "loop"}}; _n ==> 2
        scopeName "top"; _n = 0; while {true} do {_n = _n + 1; call {breakTo "top"}}; _n ==> 1
        breakOut "nowhere" =!> no open scope
        scopeName "a"; scopeName "b" =!> already named
        break =!> no loop
        "#,
    );
}

#[test]
fn exceptions() {
    check(
        r#"
        try {1} catch {2} ==> 1
        try {call {throw [1]}; 2} catch {_exception} ==> [1]
        try {try {throw 1} catch {throw (_exception + 1)}} catch {_exception} ==> 2
        4 try {if (_this > 3) throw "big"; "small"} catch {_exception} ==> "big"
        try {if false throw 1; 2} catch {3} ==> 2
        try {{throw _x} forEach [5, 6]} catch {[_exception, isNil "_x"]} ==> [5,true]
        try {1 + ""} catch {0} =!> +: got
        throw "loose" =!> nothing catches
        assert (1 > 2) =!> assertion failed
        "#,
    );
}
