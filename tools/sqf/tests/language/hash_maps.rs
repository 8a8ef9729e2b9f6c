use crate::table::check;

#[test]
fn keys_and_values() {
    check(
        r#"
        _m = createHashMap; [_m set ["a", 1], _m set ["a", 2], _m get "a", isNil {_m get "b"}] ==> [false,true,2,true]
        _m = createHashMap; _m set ["a", 1, true]; _m set ["a", 2, true]; _m ==> [["a",1]]
        _m = [1, "1", true, [1]] createHashMapFromArray [5, 6, 7, 8]; [1, "1", true, [1]] apply {_m get _x} ==> [5,6,7,8]
        _k = [1]; _m = createHashMap; _m set [_k, 2]; _k pushBack 3; [[1] in _m, _k in _m] ==> [true,false]
        createHashMap set [createHashMap, 1] =!> cannot be a HashMap key
        _m = ["a"] createHashMapFromArray []; ["a" in _m, isNil {_m get "a"}] ==> [true,true]
        _m = createHashMap; [_m getOrDefault ["a", 1], count _m, _m getOrDefault ["a", 2, true], count _m] ==> [1,0,2,1]
        _m = createHashMap; _m getOrDefaultCall ["a", {3}, true]; _m getOrDefaultCall ["a", {1 / 0}] ==> 3
        _m = createHashMapFromArray [["a", 1]]; [_m deleteAt "a", count _m] ==> [1,0]
        _m = createHashMapFromArray [["a", 1]]; [keys _m, values _m, toArray _m, _m toArray false] ==> [["a"],[1],[["a"],[1]],[["a",1]]]
        _m = createHashMap; _m insert [["a", 1]]; _m insert [true, [["a", "b"], [2, 3]]]; [_m get "a", _m get "b"] ==> [2,3]
        _m = [1] createHashMapFromArray [1]; _m merge ([1, 2] createHashMapFromArray [5, 6]); [_m get 1, _m get 2] ==> [1,6]
        _m = [1] createHashMapFromArray [1]; _m merge [[1] createHashMapFromArray [5], true]; _m get 1 ==> 5
        _n = 0; {_n = _n + _x * _y} forEach ([2, 3] createHashMapFromArray [10, 100]); _n ==> 320
        ([2] createHashMapFromArray [3]) apply {_x + _y} ==> [5]
        ([1, 2] createHashMapFromArray [3, 4]) isEqualTo ([2, 1] createHashMapFromArray [4, 3]) ==> true
        [hashValue [1] isEqualTo hashValue [1], hashValue 1 isEqualTo hashValue "1"] ==> [true,false]
        [count hashValue "a", hashValue [1000001] isEqualTo hashValue [1000002]] ==> [11,false]
        hashValue [[1], 2] isEqualTo hashValue [[1, 2]] ==> false
        "#,
    );
}

#[test]
fn are_shared() {
    check(
        r#"
        _m = createHashMap; _n = _m; _n set [1, 2]; count _m ==> 1
        _m = createHashMap; _m getOrDefault [1, [], true] pushBack 5; _m get 1 ==> [5]
        _m = [1] createHashMapFromArray [[]]; (+_m) get 1 pushBack 5; _m get 1 ==> []
        compileFinal createHashMap set [1, 2] =!> is final
        "#,
    );
}

#[test]
fn objects() {
    check(
        r##"
        _o = createHashMapObject [[["#create", {_self set ["n", _this]}], ["add", {(_self get "n") + _this}]], 4]; _o call ["add", 3] ==> 7
        str createHashMapObject [[["#str", {"mine"}]]] ==> "mine"
        r = []; createHashMapObject [[["#base", [["#create", {r pushBack 1}]]], ["#create", {r pushBack 2}]]]; r ==> [1,2]
        createHashMapObject [[["#base", [["#type", "A"]]], ["#type", "B"]]] get "#type" ==> ["B","A"]
        +createHashMapObject [[["#clone", {_self set ["copy", true]}]]] get "copy" ==> true
        createHashMapObject [[["#flags", ["sealed"]]]] set ["new", 1] =!> sealed
        +createHashMapObject [[["#flags", ["noCopy"]]]] =!> noCopy
        createHashMap call ["absent"] =!> no method
        "##,
    );
}

#[test]
fn json() {
    check(
        r#"
        toJSON [1.5, true, nil, ["a"] createHashMapFromArray [[]]] ==> "[1.5,true,null,{""a"":[]}]"
        toJSON {} ==> ""
        fromJSON '{"a": [1, "x\"", false]}' get "a" ==> [1,"x""",false]
        "#,
    );
}
