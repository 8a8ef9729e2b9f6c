use crate::table::check;

#[test]
fn have_32_bits() {
    check(
        r#"
        16777216 + 1 == 16777216 ==> true
        16777215 + 1 == 16777215 ==> false
        0.1 + 0.2 == 0.3 ==> true
        0.1 toFixed 10 ==> "0.1000000015"
        [finite 3e38, finite (3e38 * 2), finite sqrt -1] ==> [true,false,false]
        "#,
    );
}

#[test]
fn print_with_six_digits() {
    check(
        r#"
        [1, -1.5, 100000, 999999, 0.0001] ==> [1,-1.5,100000,999999,0.0001]
        [1 / 3, 2 / 3, pi, 1234.5678] ==> [0.333333,0.666667,3.14159,1234.57]
        [1000000, 1234567, 999999.6, -1e10] ==> [1e+006,1.23457e+006,1e+006,-1e+010]
        [0.00001, pi / 100000] ==> [1e-005,3.14159e-005]
        [1e39, -1e39, sqrt -1] ==> [1.#INF,-1.#INF,-1.#IND]
        [7 toFixed 2, 1.26 toFixed 1, pi toFixed 7, 1e7 toFixed 0] ==> ["7.00","1.3","3.1415927","10000000"]
        [2.5 toFixed 0, 0.125 toFixed 2, -0.375 toFixed 2] ==> ["3","0.13","-0.38"]
        3231.048828125 toFixed 8 ==> "3231.04882813"
        call {toFixed 2}; _a = str [1]; toFixed -1; [_a, str 1] ==> ["[1.00]","1"]
        "#,
    );
}

#[test]
fn arithmetic() {
    check(
        r#"
        [7 % 3, -7 % 3, 7 mod -3, 5.5 mod 2] ==> [1,-1,1,1.5]
        [round 2.4, round 2.5, round -2.4, round -2.6] ==> [2,3,-2,-3]
        [floor -1.2, ceil -1.2, floor 1.8, ceil 1.2, abs -3] ==> [-2,-1,1,2,3]
        [sqrt 16, exp 0, ln 1, log 1000, 4 ^ 0.5] ==> [4,1,0,3,2]
        [sin 30, cos 60, tan 45, asin 1, acos 0, atan 1] ==> [0.5,0.5,1,90,90,45]
        [1 atan2 1, -1 atan2 0, deg pi, rad 180] ==> [45,-90,180,3.14159]
        [selectMax [1, 9, 3], selectMin [4, -2, 3]] ==> [9,-2]
        linearConversion [10, 20, 25, 0, 100] ==> 150
        linearConversion [10, 20, 25, 100, 0, true] ==> 0
        decayGraphValues [[1, 2, 3], [1, 10, 20], 0.5] ==> [1,5,10]
        1 / 0 =!> zero divisor
        1 + "1" =!> +: got SCALAR 1 and STRING "1"
        "a" < "b" =!> takes SCALAR < SCALAR
        dateToNumber [2035, 7, 6, 12, 0] ==> 0.510959
        dateToNumber [2024, 12, 31, 23, 59] ==> 1.00274
        numberToDate [2008, 0.5324] ==> [2008,7,13,7,49]
        numberToDate [2023, 0] ==> [2023,1,1,0,0]
        numberToDate [2023, 7] =!> within the year
        "#,
    );
}

#[test]
fn random_numbers() {
    check(
        r#"
        _a = []; for "_i" from 1 to 300 do {_a pushBackUnique floor random 3}; _a sort true; _a ==> [0,1,2]
        _a = []; _a resize 200; (_a apply {random [2, 3, 7]}) findIf {_x < 2 || _x > 7} ==> -1
        [5 random 10 == 5 random 10, 5 random 10 == 6 random 10] ==> [true,false]
        [selectRandom [4], isNil {selectRandom []}] ==> [4,true]
        [selectRandomWeighted ["a", 0, "b", 1], ["a", "b"] selectRandomWeighted [1, 0]] ==> ["b","a"]
        "#,
    );
}

#[test]
fn vectors() {
    check(
        r#"
        [[1, 2] vectorAdd [1, 2], [1, 2] vectorAdd [1, 2, 3]] ==> [[2,4],[2,4,3]]
        [5, 5, 5] vectorDiff [1, 2, 3] ==> [4,3,2]
        [[1, 2] vectorMultiply 3, [1, 2, 3] vectorMultiply [5]] ==> [[3,6],[5,2,3]]
        [1, 2, 3] vectorDotProduct [4, 5, 6] ==> 32
        [1, 0, 0] vectorCrossProduct [0, 1, 0] ==> [0,0,1]
        [vectorMagnitude [2, 3, 6], vectorMagnitudeSqr [2, 3, 6]] ==> [7,49]
        [vectorNormalized [0, 3, 4], vectorNormalized [0, 0, 0]] ==> [[0,0.6,0.8],[0,0,0]]
        [[0, 0, 0] distance [2, 3, 6], [0, 0, 9] distance2D [3, 4]] ==> [7,5]
        [[1, 1, 1] vectorFromTo [1, 1, 9], [1, 0, 0] vectorCos [0, 2, 0]] ==> [[0,0,1],0]
        vectorLinearConversion [0, 4, 1, [0, 0, 0], [4, 8, 12]] ==> [1,2,3]
        0.5 bezierInterpolation [[0, 0, 0], [2, 4, 0], [4, 0, 0]] ==> [2,2,0]
        [[1, 2], [3, 4]] matrixMultiply [[5], [6]] ==> [[17],[39]]
        matrixTranspose [[1, 2, 3]] ==> [[1],[2],[3]]
        [[1, 1, 9], [3, 3, 0]] apply {_x inPolygon [[0, 0, 0], [4, 0, 0], [0, 4, 0]]} ==> [true,false]
        "#,
    );
}
