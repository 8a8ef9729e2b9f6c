use ff_sqf::{Config, ConfigTree, Error};

use crate::table::{check_rows, check_with, host_with};

const ANIMALS: &str = r#"
    class Animal {
        legs = 4; sound = "none"; food[] = {"grass"}; speed = "2 * 3"; tame = true;
        class Eyes { count = 2; };
    };
    class Wolf: Animal {
        sound = "howl"; food[] += {"meat"};
        class Eyes: Eyes { glow = 1; };
    };
    class Pup: Wolf {};
"#;

/// Every entry written in the class, as `name=value` or `name:Base{...}`.
pub fn outline(class: &Config) -> String {
    let entry = |entry: &Config| match entry.value() {
        Some(value) => format!("{}={value}", entry.name()),
        None if entry.base().is_null() => format!("{}{{{}}}", entry.name(), outline(entry)),
        None => format!(
            "{}:{}{{{}}}",
            entry.name(),
            entry.base().name(),
            outline(entry)
        ),
    };
    class
        .entries()
        .iter()
        .map(entry)
        .collect::<Vec<_>>()
        .join(" ")
}

/// `¶` is a line end, and `§` starts the next file.
fn merged(texts: &str) -> Result<Config, Error> {
    let mut tree = ConfigTree::new("root");
    for text in texts.split('§') {
        tree.merge_text("c.cpp", format!("\u{feff}{}", text.replace('¶', "\r\n")))?;
    }
    Ok(tree.into_root())
}

#[test]
fn text_is_read_and_merged() {
    let table = r#"
        a = 1; b = -2.5e1; c = 0x10; d = .5; ==> a=1 b=-25 c=16 d=0.5
        a = "x""y"; b = bare words; c = ""; d = 1 + 1; ==> a="x""y" b="bare words" c="" d="1 + 1"
        a[] = {1, "b", {2, {}}, c,}; b[] = {}; ==> a=[1,"b",[2,[]],"c"] b=[]
        class A¶{¶a[] =¶{¶1,¶2¶};¶}; // end ==> A{a=[1,2]}
        class 3den {1st = 1;}; ==> 3den{1st=1}
        #define N(x) tag_##x¶class N(a) {}; ==> tag_a{}
        enum {A, B = 5, C}; a[] = {A, B, C}; ==> a=[0,5,6]
        __EXEC(_n = 2)¶a = __EVAL(_n * (1 + 2)); b = __EVAL("x" + "y"); ==> a=6 b="xy"
        class A {}; class B {class C: a {};}; ==> A{} B{C:A{}}
        class A {x = 1; y = 2;}; § class a {X = 3; z = 4;}; ==> A{x=3 y=2 z=4}
        class A {x = 1;}; § class A; class B: A {}; ==> A{x=1} B:A{}
        class A {}; class B {}; § delete A; ==> B{}
        a[] = {1}; § a[] += {2}; ==> a=[1,2]
        ¶class B: A {}; =!> c.cpp:2: the base class `A` is not defined
        class A {}; class B: A {}; § class A: B {}; =!> inherit from itself
        a = 1;¶A = 2; =!> c.cpp:2: `a` is already defined
        a = "x"¶b = 2; =!> c.cpp:1: expected `;`
        a = {1}; =!> needs brackets
        ¶class A {¶a = 1; =!> c.cpp:2: class `A` is never closed
        a = __EVAL(1 + []); =!> __EVAL: +: got
    "#;
    check_rows(table, |texts| Ok(outline(&merged(texts)?)));
}

#[test]
fn the_editors_line_breaks_are_joined() {
    let root = merged(r#"init = "a;" \n "b;";"#).unwrap();
    assert_eq!(root.get("init").text(), "a;\nb;");
}

#[test]
fn a_mission_imports_from_the_game() {
    let mut tree = ConfigTree::new("mission").importing(merged(ANIMALS).unwrap());
    tree.merge_text("description.ext", "import Wolf; class Mine: Wolf {};")
        .unwrap();
    assert_eq!(tree.into_root().get("Mine").get("legs").number(), 4.0);
}

#[test]
fn commands_follow_inheritance() {
    let host = || {
        let mut host = host_with(&[("other.cpp", "a = 5;")]);
        host.config_file = merged(ANIMALS).unwrap();
        host.eval("wolf = configFile >> 'Wolf'; pup = configFile / 'PUP'")
            .unwrap();
        host
    };
    let table = r#"
        [getNumber (pup >> "LEGS"), getText (pup >> "sound")] ==> [4,"howl"]
        [getArray (pup >> "food"), getArray (inheritsFrom wolf >> "food")] ==> [["grass","meat"],["grass"]]
        ["count", "glow"] apply {getNumber (pup >> "Eyes" >> _x)} ==> [2,1]
        ["speed", "tame", "sound"] apply {getNumber (pup >> _x)} ==> [6,1,0]
        _c = pup >> "no" >> "more"; [isNull _c, getNumber _c, getText _c, getArray _c] ==> [true,0,"",[]]
        [isClass pup, isNumber (pup >> "legs"), isText (pup >> "legs"), isArray (pup >> "food")] ==> [true,true,false,true]
        getArray (wolf >> "food") pushBack 1; count getArray (wolf >> "food") ==> 2
        [configName pup, inheritsFrom pup == wolf, count wolf, count pup] ==> ["Pup",true,3,0]
        [configName (wolf select 1), str (wolf >> "Eyes")] ==> ["food","root/Wolf/Eyes"]
        "getText (_x >> 'sound') == 'howl'" configClasses configFile ==> [root/Wolf,root/Pup]
        configProperties [pup, "isText _x"] apply {configName _x} ==> ["sound","speed","tame"]
        configProperties [pup, "true", false] ==> []
        configHierarchy (wolf >> "Eyes") ==> [root,root/Wolf,root/Wolf/Eyes]
        configHierarchy [pup, true, true, true, true] ==> ["Pup","Wolf","Animal"]
        [getNumber (loadConfig "other.cpp" >> "a"), isNull loadConfig "absent"] ==> [5,true]
    "#;
    check_with(host, table);
}
