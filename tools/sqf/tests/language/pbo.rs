use ff_sqf::{ConfigTree, Error, Pbo, Standalone, Value, limits};

use crate::{binarized, table::assert_fails};

/// A path, the size after unpacking if it is compressed, and the data.
type Entry<'a> = (&'a str, Option<u32>, &'a [u8]);

/// Three literals, then six bytes from three back, then the sum of `abcabcabc`.
const PACKED: &[u8] = b"\x07abc\x03\x03\x72\x03\0\0";

fn without_checksum(prefix: &str, entries: &[Entry]) -> Vec<u8> {
    let mut bytes = [&b"\0sreV"[..], &[0; 16]].concat();
    bytes.extend(format!("Prefix\0{prefix}\0version\01.2\0\0").bytes());
    for (path, unpacked, data) in entries {
        bytes.extend(path.bytes().chain([0]));
        let method = unpacked.map_or(0, |_| 0x4370_7273);
        let fields = [method, unpacked.unwrap_or(0), 0, 0, data.len() as u32];
        bytes.extend(fields.map(u32::to_le_bytes).concat());
    }
    bytes.extend([0; 21]);
    bytes.extend(entries.iter().flat_map(|entry| entry.2));
    bytes
}

/// It has no checksum, so a change to it reaches the readers.
pub fn sample() -> Vec<u8> {
    let entries = [
        ("config.bin", None, &binarized::sample()[..]),
        (r"Data\Packed.txt", Some(9), PACKED),
        ("fn/bad.sqf", None, b"\xEF\xBB\xBF1;\r\n1 + []"),
    ];
    without_checksum(r"\x\mod\main\", &entries)
}

fn signed_sample() -> Vec<u8> {
    let digest = sha1_smol::Sha1::from(sample()).digest().bytes();
    [&sample()[..], &[0], &digest].concat()
}

fn read(bytes: &[u8]) -> Result<Pbo, Error> {
    Pbo::from_bytes("a.pbo", bytes.to_vec())
}

fn unpack(size: u32, data: &[u8]) -> Result<Vec<u8>, Error> {
    Ok(read(&without_checksum("", &[("f", Some(size), data)]))?
        .read("f")?
        .into())
}

#[test]
fn has_properties_and_entries() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, signed_sample()).unwrap();
    let pbo = Pbo::open(file.path()).unwrap();
    assert_eq!(pbo.prefix(), Some(r"x\mod\main"));
    assert_eq!(pbo.property("VERSION"), Some("1.2"));
    assert!(
        pbo.paths()
            .eq(["config.bin", r"Data\Packed.txt", r"fn\bad.sqf"])
    );
    assert_eq!(&*pbo.read("data/packed.TXT").unwrap(), b"abcabcabc");
    assert_fails(pbo.read("absent"), "has no absent");
}

#[test]
fn mounts_like_a_folder() {
    let mut host = Standalone::new();
    host.files
        .mount_pbo(r"x\mod\main", "a.pbo", read(&sample()).unwrap());
    let text = host.eval(r"loadFile '\x\mod\main\data\packed.txt'");
    assert_eq!(text.unwrap(), Value::from("abcabcabc"));
    assert_fails(
        host.eval(r"call compileScript ['\x\mod\main\fn\bad.sqf']"),
        "a.pbo/fn/bad.sqf:2",
    );
    let mut tree = ConfigTree::new("root");
    tree.merge_file(&host.files, r"x\mod\main\config.bin")
        .unwrap();
    assert_eq!(tree.into_root().get("New").get("int").number(), -2.0);
}

#[test]
fn compressed_data_is_checked() {
    assert_eq!(unpack(4, b"\x02\x09\0a\xC1\0\0\0").unwrap(), b"   a");
    assert_fails(unpack(9, b"\x07abd\x03\x03\x72\x03\0\0"), "checksum");
    assert_fails(unpack(3, b"\0\0\0"), "damaged");
    assert_fails(unpack(1_000_000_000, b"\xFFabc"), "cut off");
}

#[test]
fn every_cut_and_change_is_noticed() {
    let whole = signed_sample();
    let data_end = sample().len();
    for at in (0..whole.len()).filter(|at| *at != data_end) {
        assert_fails(read(&whole[..at]), "a.pbo: it is cut off");
        let mut changed = whole.clone();
        changed[at] ^= 1;
        assert!(read(&changed).is_err(), "byte {at}");
    }
    assert_fails(
        read(b"PK\x03\x04\x14\0 a zip file, by the look of it"),
        "no PBO",
    );
}

#[test]
fn no_path_leads_out() {
    for path in [r"..\a", "a/../../b", r"a\..\b", r"C:\a", r".. \a"] {
        assert_fails(
            read(&without_checksum("x", &[(path, None, b"")])),
            "leads out",
        );
        assert_fails(read(&without_checksum(path, &[])), "leads out");
    }
    let rooted = read(&without_checksum("x", &[("/top/a", None, b"")])).unwrap();
    assert!(rooted.paths().eq([r"top\a"]));
}

#[test]
fn oversized_input_is_refused() {
    assert_fails(unpack(u32::MAX, PACKED), "f: it is larger than");
    let many = vec![("f", None, &b""[..]); limits::PBO_ENTRIES + 1];
    assert_fails(
        read(&without_checksum("", &many)),
        "more than 100000 entries",
    );
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse
        .as_file()
        .set_len(limits::PBO_SIZE as u64 + 1)
        .unwrap();
    assert_fails(Pbo::open(sparse.path()), "it is larger than");
}
