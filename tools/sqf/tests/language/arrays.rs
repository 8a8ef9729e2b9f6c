use crate::table::check;

#[test]
fn are_shared() {
    check(
        r#"
        _a = [1]; _b = _a; _b pushBack 2; _a ==> [1,2]
        _a = [1]; _a call {_this set [0, 9]}; _a ==> [9]
        _a = [[1]]; _b = +_a; _b # 0 pushBack 2; _a ==> [[1]]
        _a = [[1]]; _b = _a + []; _b # 0 pushBack 2; _b pushBack 3; _a ==> [[1,2]]
        _f = {[]}; call _f pushBack 1; call _f ==> []
        _a = []; _a resize [2, []]; _a # 0 pushBack 1; _a ==> [[1],[]]
        _a = [1]; _a append _a; _a ==> [1,1]
        _a = []; _a pushBack [_a] =!> cannot contain itself
        "#,
    );
}

#[test]
fn reading() {
    check(
        r#"
        [0.4, 0.5, 0.6, -1, true, false] apply {[7, 8, 9] select _x} ==> [7,7,8,9,8,7]
        isNil {[1] select 1} ==> true
        [1] select 2 =!> index 2 is outside
        [1] select -2 =!> index -2 is outside
        [[1, 2], [1], [2, 9], [4, 1], [0, 0]] apply {[5, 6, 7, 8] select _x} ==> [[6,7],[6,7,8],[7,8],[],[]]
        [1, 2, 3, 4] select {_x > 2} ==> [3,4]
        [1, 2] select {if (_x > 1) then {true}} ==> [2]
        [1] select {1} =!> must return BOOL
        [{_x > 1} count [1, 2, 3], count [nil, nil]] ==> [2,2]
        [[4, 5] findIf {_x > 4}, [] findIf {true}] ==> [1,-1]
        [[1, [2]] find [2], [1] find 2, [2] in [[2]]] ==> [1,-1,true]
        [[5, 6, 7] findAny [7, 6], [5] findAny [1]] ==> [1,-1]
        [1, 2, 1, [3]] - [1, [3]] ==> [2]
        [3, 1, nil, 3, 2] arrayIntersect [2, nil, 3] ==> [3,2]
        flatten [1, [[2], []], [3]] ==> [1,2,3]
        "#,
    );
}

#[test]
fn changing() {
    check(
        r#"
        _a = [1]; [_a pushBack 2, _a pushBackUnique 2, _a pushBackUnique 3, _a] ==> [1,-1,2,[1,2,3]]
        _a = []; _a set [2, 1]; [count _a, isNil {_a # 0}] ==> [3,true]
        _a = [1, 2]; _a set [-1, 9]; _a ==> [1,9]
        _a = [1, 2, 3]; _a resize 1; _a resize [3, 0]; _a ==> [1,0,0]
        [] resize -1 =!> not negative
        _a = [1, 2, 3]; [_a deleteAt 1, isNil {_a deleteAt -1}, isNil {_a deleteAt 5}, _a] ==> [2,true,true,[1,3]]
        _a = [5, 6, 7, 8]; [_a deleteAt [-1, 1], _a] ==> [[8,6],[5,7]]
        _a = [1, 2, 3, 4]; _a deleteRange [1, 2]; _a deleteRange [1, 9]; _a ==> [1]
        _a = [1, 2]; _a insert [1, [8, 9]]; _a insert [-1, [0]]; _a insert [-2, [7]]; _a ==> [1,8,9,2,7,0]
        _a = [1]; _a insert [0, [1, 2, 2], true]; _a ==> [2,1]
        _a = [1, 2, 3]; reverse _a; _a ==> [3,2,1]
        _a = [10, -1, 2]; _a sort true; _a ==> [-1,2,10]
        _a = ["b", "ab", "c"]; _a sort false; _a ==> ["c","b","ab"]
        _a = [[2, "a"], [1, "z"], [1, "b"]]; _a sort true; _a ==> [[1,"b"],[1,"z"],[2,"a"]]
        "#,
    );
}
