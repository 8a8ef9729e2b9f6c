use ff_sqf::Value;

use crate::table::{check_rows, host_with};

/// In a case, `¶` is a line end. Each runs with LF, and again with a BOM and CRLF.
fn check(table: &str) {
    for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        check_rows(table, |text| {
            let text = start.to_owned() + &text.replace('¶', line_end);
            let mut host = host_with(&[
                (r"x\mod\main\a.sqf", &text),
                (
                    r"x\mod\main\near.hpp",
                    "\u{feff}#include \"..\\far.hpp\"\r\n#define NEAR 1",
                ),
                (r"x\mod\far.hpp", "#define FAR 2"),
            ]);
            let output = host.eval(r#"preprocessFile "\x\mod\main\a.sqf""#);
            output.map(|text: Value| {
                let text = text.to_plain_string();
                text.split_whitespace().collect::<Vec<_>>().join(" ")
            })
        });
    }
}

#[test]
fn a_macro_may_follow_a_number_directly() {
    check("#define K *1000¶3.5K + a1K + 30Rnd_K ==> 3.5*1000 + a1K + 30Rnd_K");
}

#[test]
fn comments() {
    check(
        r#"
        a // b¶c ==> a c
        a /* b¶ // c */ d ==> a d
        "a // b /* c */" ==> "a // b /* c */"
        // "¶a // b ==> a
        #define A 1 // one¶A + A ==> 1 + 1
        /*¶#define A 1¶*/ A ==> A
        a¶/* b =!> a.sqf:2: this comment is never closed
        "#,
    );
}

#[test]
fn macros() {
    check(
        r###"
        #define A 1¶A a AB _A "A" 'A' ==> 1 a AB _A "A" '1'
        #define A B¶#define B 2¶A ==> 2
        #define A 1¶#undef A¶A ==> A
        #define A 1¶#define A 2¶A ==> 2
        #define A A + 1¶A ==> A + 1
        #define A (1)¶A ==> (1)
        #define A¶[A] ==> []
        #define A 1 \¶ + 2¶A ==> 1 + 2
        #define F(a,b) b-a¶F(1,2) F((1,2),"3,4") F(,) ==> 2-1 "3,4"-(1,2) -
        #define F(a) [a]¶F(F(1)) ==> [[1]]
        #define F(a) "a" a¶F(1) ==> "a" 1
        #define Q(a) #a¶Q(one two) ==> "one two"
        #define J(a,b) a##_##b¶J(x,y) ==> x_y
        #define A 1¶x##A "##" ==> x1 "##"
        #define P tag¶#define J(a,b) a##_##b¶#define G(a) J(P,a)¶#define Q(a) #a¶Q(G(v)) ==> "tag_v"
        #define TWO(a,b) a,b¶#define Q(a) #a¶Q(TWO(1,2)) ==> "1,2"
        #define PATH(a) \x\a\f.sqf¶PATH(mod) ==> \x\mod\f.sqf
        ¶__LINE__ __FILE__ ==> 2 "x\mod\main\a.sqf"
        __COUNTER__ __COUNTER__ __COUNTER_RESET__ __COUNTER__ ==> 0 1 0
        _a¶# 1 ==> _a # 1
        #define F(a) a¶F(1,2) =!> a.sqf:2: macro F takes 1 arguments, got 2
        #define F(a) a¶F(1 =!> never closed
        #defin A =!> unknown directive #defin
        "###,
    );
}

#[test]
fn conditions() {
    check(
        r#"
        #define A¶#ifdef A¶yes¶#else¶no¶#endif ==> yes
        #ifndef A¶yes¶#else¶no¶#endif ==> yes
        #ifdef A¶#ifdef B¶1¶#else¶2¶#endif¶#else¶3¶#endif ==> 3
        #ifdef A¶#include "absent"¶#define B 1¶#endif¶B ==> B
        #define A 0¶#if A¶yes¶#else¶no¶#endif ==> no
        #define A 3¶#if A >= 2¶yes¶#endif ==> yes
        #if __has_include("\x\mod\far.hpp")¶1¶#endif¶#if __has_include("\no")¶2¶#endif ==> 1
        ¶#ifdef A =!> a.sqf:2: this condition has no #endif
        #endif =!> has no #if
        "#,
    );
}

#[test]
fn includes() {
    check(
        r#"
        #include "near.hpp"¶NEAR FAR ==> 1 2
        #include "\X\Mod\FAR.hpp"¶FAR ==> 2
        #include <../far.hpp>¶FAR ==> 2
        #include "near.hpp";¶NEAR ==> ; 1
        #include "absent.hpp" =!> file not found: x\mod\main\absent.hpp
        #include "..\..\..\..\far.hpp" =!> file not found
        #include "a.sqf" =!> does one include itself?
        "#,
    );
}
