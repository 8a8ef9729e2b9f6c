use crate::table::check;

#[test]
fn count_bytes_unless_forced() {
    check(
        r#"
        [count "año", "año" find "o"] ==> [4,3]
        forceUnicode 0; [count "año", "año" find "o", "año" select [1, 1], reverse "año"] ==> [3,2,"ñ","oña"]
        forceUnicode 1; [count "ñ", count "ñ"] ==> [1,2]
        call {forceUnicode 0}; _a = count "ñ"; forceUnicode -1; [_a, count "ñ"] ==> [1,2]
        [toArray "añ€", toString [97, 241, 8364]] ==> [[97,241,8364],"añ€"]
        "#,
    );
}

#[test]
fn cutting_and_joining() {
    check(
        r#"
        "fog" + "horn" ==> "foghorn"
        [[3], [0, 3], [5, 9], [9]] apply {"foghorn" select _x} ==> ["horn","fog","rn",""]
        ["foghorn" find "o", "foghorn" find ["o", 2], "fog" find "", "og" in "fog"] ==> [1,4,0,true]
        ["fog" insert [1, "r"], "fog" insert [-1, "s"]] ==> ["frog","fogs"]
        [",a, b,,c" splitString ", ", "ab" splitString "", "" splitString ","] ==> [["a","b","c"],["a","b"],[]]
        [[1, "a", ["b"], true] joinString "-", [] joinString "-"] ==> ["1-a-[""b""]-true",""]
        [trim "  a b ", "xxaxy" trim ["xy", 0], "xax" trim ["x", 1], "xax" trim ["x", 2]] ==> ["a b","a","ax","xa"]
        [toUpper "añß", toLower "AÑД", toUpperANSI "añд", toLowerANSI "AÑД"] ==> ["AÑß","añд","AÑд","añД"]
        toArray endl ==> [13,10]
        "#,
    );
}

#[test]
fn printing() {
    check(
        r#"
        [str "a", str [1, "b"], str true, str {x}, toString {x}] ==> ["""a""","[1,""b""]","true","{x}","x"]
        format ["%2 %1 %1", "a", ["b"]] ==> "[""b""] a a"
        format ["%1%% [%3]", 5] ==> "5% []"
        format ["%10", 1, 2, 3, 4, 5, 6, 7, 8, 9, "ten"] ==> "ten"
        format ["%1", "%2", 3] ==> "%2"
        _v = nil; format ["%1", _v] ==> "any"
        [str text "a<b", str parseText "<t size='2'>a &amp; b</t>"] ==> ["a<b","a & b"]
        [str composeText ["a", text "b"], str formatText ["%1!", 1]] ==> ["ab","1!"]
        "#,
    );
}

#[test]
fn parsing() {
    check(
        r#"
        ["1.5", " -2 m", "007", "1e2", "1e", "3e+", ".5", "x1", "0x1F", "", "-"] apply {parseNumber _x} ==> [1.5,-2,7,100,1,3,0.5,0,0,0,0]
        [parseNumber true, parseNumber false] ==> [1,0]
        parseSimpleArray "[1, -2.5e1, 'a', ""b""""c"", TRUE, [[]]]" ==> [1,-25,"a","b""c",true,[[]]]
        count parseSimpleArray "[nil,<null>,any]" ==> 3
        parseSimpleArray "[1 + 1]" =!> not a simple array
        "#,
    );
}

#[test]
fn patterns() {
    check(
        r#"
        ["Fog" regexMatch "f.g", "Fog" regexMatch "f.g/", "Fogs" regexMatch "f.g"] ==> [true,false,false]
        "a1 b2" regexFind ["([a-z])\d"] ==> [[["a1",0],["a",0]],[["b2",3],["b",3]]]
        ["a1 b2" regexFind ["\d/i"], "a1 b2" regexFind ["\d", 2]] ==> [[[["1",1]]],[[["2",4]]]]
        ["a1 b2" regexReplace ["(\w)(\d)", "$2$1"], "aa" regexReplace ["a/", "[$&]"]] ==> ["1a 2b","[a]a"]
        "a-b-c" regexReplace ["-", "[$`|$']"] ==> "a[a|b-c]b[b|c]c"
        "ab" regexReplace ["(?<first>a)", "\U$+{first}\Ex"] ==> "Axb"
        "a" regexMatch "(" =!> bad pattern
        "#,
    );
}
