use ff_sqf::{ConfigTree, Error, Files};

use crate::{configs::outline, table::assert_fails};

/// The root class starts at byte 16. No enums follow the bodies.
pub fn config(bodies: &[&[u8]]) -> Vec<u8> {
    let bodies = bodies.concat();
    let enums = (16 + bodies.len() as u32).to_le_bytes();
    [b"\0raP\0\0\0\0\x08\0\0\0", &enums[..], &bodies, &[0; 4]].concat()
}

/// `class Base; delete Old; class New: Base {...};` with a property of each type.
pub fn sample() -> Vec<u8> {
    config(&[
        b"\0\x03",
        b"\x03Base\0",
        b"\x04Old\0",
        b"\0New\0\x26\0\0\0",
        b"Base\0\x06",
        b"\x01\0text\0a\"b\0",
        b"\x01\x01float\0\0\0\xC0\x3F",
        b"\x01\x02int\0\xFE\xFF\xFF\xFF",
        b"\x01\x06long\0\0\0\0\0\x01\0\0\0",
        b"\x02list\0\x02\0x\0\x03\x01\x02\x07\0\0\0",
        b"\x05\x01\0\0\0more\0\x01\x02\x02\0\0\0",
    ])
}

fn read(bytes: &[u8]) -> Result<String, Error> {
    let mut files = Files::new();
    files.add("config.bin", "addon/config.bin", bytes);
    let mut tree = ConfigTree::new("root");
    tree.merge_text("first.cpp", "class Base {more[] = {1};}; class Old {};")?;
    tree.merge_file(&files, "config.bin")?;
    Ok(outline(&tree.into_root()))
}

#[test]
fn merges_as_text_does() {
    assert_eq!(
        read(&sample()).unwrap(),
        r#"Base{more=[1]} New:Base{text="a""b" float=1.5 int=-2 long=4.29497e+009 list=["x",[7]] more=[1,2]}"#
    );
}

#[test]
fn a_count_can_take_several_bytes() {
    let mut tree = ConfigTree::new("root");
    let bytes = config(&[b"\0\x01\x02a\0\xAC\x02", &b"\0x\0".repeat(300)]);
    tree.merge_text("mission.sqm", bytes).unwrap();
    assert_eq!(tree.into_root().get("a").array().len(), 300);
}

#[test]
fn every_cut_is_noticed() {
    let whole = sample();
    for length in 4..whole.len() {
        assert_fails(read(&whole[..length]), "addon/config.bin: it is cut off");
    }
}

#[test]
fn damage_is_named() {
    let deep = [&b"\0\x01\x02a\0"[..], &b"\x01\x03".repeat(5000)].concat();
    let cases: [(&[u8], &str); 7] = [
        (b"\0\x01\x09", "unknown entry type 9"),
        (b"\0\x01\x01\x09a\0", "unknown value type 9"),
        (b"\0\xFF\xFF\xFF\xFF\xFF\xFF", "is too long"),
        (b"\0\x01\x02a\0\xFF\xFF\xFF\xFF\x0F", "cut off"),
        (b"\0\x01\0A\0\x10\0\0\0", "overlap"),
        (
            b"\0\x01\0A\0\x19\0\0\0None\0\0",
            "base class `None` is not defined",
        ),
        (&deep, "nested more than 200 deep"),
    ];
    for (body, cause) in cases {
        assert_fails(read(&config(&[body])), cause);
    }
}
