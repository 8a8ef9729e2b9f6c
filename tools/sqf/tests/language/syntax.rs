use crate::table::check;

#[test]
fn precedence() {
    check(
        r#"
        2 + 3 * 4 ==> 14
        (2 + 3) * 4 ==> 20
        10 - 4 - 3 ==> 3
        24 / 4 / 2 ==> 3
        2 * 3 ^ 2 ==> 18
        2 ^ 3 ^ 2 ==> 64
        -2 ^ 2 ==> 4
        2 ^ -1 ==> 0.5
        1 - -1 ==> 2
        3 -1 ==> 2
        - - 3 ==> 3
        1 + 7 mod 4 ==> 4
        1 + 2 max 5 * 2 ==> 10
        5 min 2 + 1 ==> 3
        2 * 0 atan2 1 + 1 ==> 1
        sqrt 9 + 7 ==> 10
        count [1, 2, 3] - 1 ==> 2
        [5, 6, 7] select 1 + 1 ==> 7
        [5, 6, 7] # 1 + 2 ==> 8
        2 ^ [1, 3] # 1 ==> 8
        [[1, 2], [3, 4]] # 1 # 0 ==> 3
        count [[1, 2]] # 0 =!> #: got SCALAR
        [[1, 2], [3, 4]] select 1 select 1 ==> 4
        [1, 2] select 1 == 2 ==> true
        1 + 1 isEqualTo 2 ==> true
        1 < 2 == true ==> true
        true || false && false ==> true
        false and true or true ==> true
        !false && false ==> false
        not true or true ==> true
        1 in [1] && 2 > 1 ==> true
        if !(1 > 2) then {1} else {2} ==> 1
        1 + 2 call {_this * 2} ==> 6
        "#,
    );
}

#[test]
fn literals_and_statements() {
    check(
        r#"
        [.5, 5., 1e3, 1.5E-2, 1e+2, 007] ==> [0.5,5,1000,0.015,100,7]
        [0xFF, $ff, 0X10, -0x10] ==> [255,255,16,-16]
        "a""b" ==> "a""b"
        'a''b"' ==> "a'b"""
        count "\n" ==> 2
        { 1 +  2 } ==> { 1 +  2 }
        1; 2; 3; ==> 3
        ;; 1 ;; ==> 1
        _a = 1, _b = 2, _a + _b ==> 3
        isNil {} ==> true
        isNil {1; _a = 2} ==> true
        comment "note"; 1 ==> 1
        exit; 1 ==> 1
        call compile "1 + 2" ==> 3
        [1, 2,] =!> expected a value
        (1 + 2 =!> `(` is never closed
        {1 =!> `{` is never closed
        1} =!> closes nothing
        "abc =!> string is never closed
        1 2 =!> expected `;`
        1 + =!> the code ends
        1 @ 2 =!> unexpected character `@`
        count = 1 =!> is a command
        private name = 1 =!> must start with `_`
        "#,
    );
}

#[test]
fn letter_case() {
    check(
        r#"
        COUNT [1] + CoUnT [1] ==> 2
        IF TRUE THEN {1} ELSE {2} ==> 1
        1 + 2 MAX 5 * 2 ==> 10
        PRIVATE _Value = 1; _vALUE ==> 1
        Tag_Value = 2; missionNamespace getVariable "TAG_VALUE" ==> 2
        _Ab = 1; isNil "_aB" ==> false
        ["Ab" == "aB", "Ab" != "aB", "Ab" isEqualTo "aB"] ==> [true,false,false]
        ["a" in ["A"], "a" in "A", ["A"] find "a", "A" find "a"] ==> [false,false,-1,-1]
        ["a", "A"] - ["a"] ==> ["A"]
        switch "a" do {case "A": {1}; default {2}} ==> 2
        count createHashMapFromArray [["a", 1], ["A", 2]] ==> 2
        "#,
    );
}

#[test]
fn equality_and_types() {
    check(
        r#"
        [true == true, true != false, missionNamespace == uiNamespace] ==> [true,true,false]
        1 == "1" =!> cannot compare
        [1] == [1] =!> cannot compare
        [1 isEqualTo "1", [1, [2]] isEqualTo [1, [2]], 1 isNotEqualTo 2] ==> [false,true,true]
        [1, nil] isEqualTo [1, nil] ==> false
        _a = [1, nil]; _a isEqualTo _a ==> true
        [{1} isEqualTo {1}, compile "1" isEqualTo compileFinal "1"] ==> [true,false]
        _a = []; [_a isEqualRef _a, _a isEqualRef [], _a isNotEqualRef +_a] ==> [true,false,true]
        [0, "", true, [], {}] apply {typeName _x} ==> ["SCALAR","STRING","BOOL","ARRAY","CODE"]
        [createHashMap, uiNamespace, configNull] apply {typeName _x} ==> ["HASHMAP","NAMESPACE","CONFIG"]
        [scriptNull, text "", 1e39] apply {typeName _x} ==> ["SCRIPT","TEXT","NaN"]
        [1 isEqualType 2, 1 isEqualType "", 1 isEqualTypeAny ["", 0]] ==> [true,false,true]
        [[1, 2] isEqualTypeAll 0, [] isEqualTypeAll 0, 1 isEqualTypeAll 0] ==> [true,false,false]
        [[1, ""] isEqualTypeArray [0, "a"], [1] isEqualTypeArray [0, 0]] ==> [true,false]
        [[1, "", 3] isEqualTypeParams [0, nil], [1] isEqualTypeParams [0, 0]] ==> [true,false]
        "#,
    );
}
