//! PBO archives, in which the game keeps addons and exported missions.

mod lzss;

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    ops::Range,
    path::Path,
};

use sha1_smol::Sha1;

use crate::{Error, binary::Cursor, files::normalise, limits};

const STORED: &[u8; 4] = &[0; 4];
const COMPRESSED: &[u8; 4] = b"srpC";
const PROPERTIES: &[u8; 4] = b"sreV";

/// An archive whose header, paths, sizes and checksum have been checked. See also
/// [`Files::mount_pbo`](crate::Files::mount_pbo).
pub struct Pbo {
    name: String,
    bytes: Vec<u8>,
    prefix: Option<String>,
    properties: Vec<(String, String)>,
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub path: String,
    /// After unpacking.
    pub size: usize,
    is_compressed: bool,
    data: Range<usize>,
}

impl Pbo {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let bytes = read_file(path).map_err(|cause| unreadable(&name, cause))?;
        Self::from_bytes(&name, bytes)
    }

    /// Errors use `name` as its path.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        Self::parse(name, bytes).map_err(|cause| unreadable(name, cause))
    }

    fn parse(name: &str, bytes: Vec<u8>) -> Result<Self, String> {
        check_size(bytes.len() as u64)?;
        let mut cursor = Cursor::new(&bytes, 0);
        let (properties, mut entries) = header(&mut cursor)?;
        for entry in &mut entries {
            let start = cursor.position;
            let data = cursor.take(entry.data.len());
            data.map_err(|cause| format!("{cause}, inside {}", entry.path))?;
            entry.data = start..cursor.position;
        }
        check_sum(&bytes[..cursor.position], &mut cursor)?;
        let mut pbo = Self {
            name: name.to_owned(),
            bytes,
            prefix: None,
            properties,
            entries,
        };
        pbo.prefix = pbo.property("prefix").map(inner_path).transpose()?;
        Ok(pbo)
    }

    /// Where the game mounts the archive, without a backslash at either end. A mission has none.
    pub fn prefix(&self) -> Option<&str> {
        self.prefix.as_deref()
    }

    /// The name ignores case.
    pub fn property(&self, name: &str) -> Option<&str> {
        let mut properties = self.properties.iter();
        let (_, value) = properties.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    pub fn properties(&self) -> &[(String, String)] {
        &self.properties
    }

    /// The entries' paths in the archive's order: relative, with backslashes, and never with `..`.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.path.as_str())
    }

    /// An entry's content, unpacked. The path ignores case.
    pub fn read(&self, path: &str) -> Result<Cow<'_, [u8]>, Error> {
        let wanted = normalise(path).unwrap_or_default().to_lowercase();
        let mut entries = self.entries.iter();
        let entry = entries.rfind(|entry| entry.path.to_lowercase() == wanted);
        let entry =
            entry.ok_or_else(|| Error::new(format!("{} has no {path}", self.name), None))?;
        self.content(entry)
            .map_err(|cause| unreadable(&self.name, format!("{}: {cause}", entry.path)))
    }

    pub(crate) fn content(&self, entry: &Entry) -> Result<Cow<'_, [u8]>, String> {
        let data = &self.bytes[entry.data.clone()];
        if entry.is_compressed {
            lzss::unpack(data, entry.size).map(Cow::Owned)
        } else {
            Ok(data.into())
        }
    }
}

fn unreadable(name: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot read the PBO {name}: {cause}"), None)
}

fn check_size(size: u64) -> Result<(), String> {
    if size > limits::PBO_SIZE as u64 {
        return Err(format!("it is larger than {} bytes", limits::PBO_SIZE));
    }
    Ok(())
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len()).map_err(io::Error::other)?;
    let mut bytes = Vec::new();
    file.take(limits::PBO_SIZE as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

type Header = (Vec<(String, String)>, Vec<Entry>);

/// Each entry's `data` has its length, but not yet its place.
fn header(cursor: &mut Cursor) -> Result<Header, String> {
    let (mut properties, mut entries) = (Vec::new(), Vec::new());
    loop {
        let is_first = cursor.position == 0;
        let (path, method, unpacked) = (cursor.text()?, cursor.fixed()?, cursor.size()?);
        let _reserved_and_time = cursor.take(8)?;
        let stored = cursor.size()?;
        match (path.is_empty(), &method) {
            (true, PROPERTIES) if is_first => properties = read_properties(cursor)?,
            (true, STORED) => return Ok((properties, entries)),
            (false, STORED | COMPRESSED) => {
                let is_compressed = &method == COMPRESSED;
                let size = if is_compressed { unpacked } else { stored };
                let path = inner_path(&path)?;
                check_size(size as u64).map_err(|cause| format!("{path}: {cause}"))?;
                check_count(entries.len(), "entries")?;
                entries.push(Entry {
                    path,
                    size,
                    is_compressed,
                    data: 0..stored,
                });
            }
            _ => return Err("its header is damaged or encrypted, or it is no PBO".into()),
        }
    }
}

fn check_count(so_far: usize, what: &str) -> Result<(), String> {
    if so_far >= limits::PBO_ENTRIES {
        return Err(format!("it has more than {} {what}", limits::PBO_ENTRIES));
    }
    Ok(())
}

fn read_properties(cursor: &mut Cursor) -> Result<Vec<(String, String)>, String> {
    let mut properties = Vec::new();
    loop {
        let name = cursor.text()?;
        if name.is_empty() {
            return Ok(properties);
        }
        check_count(properties.len(), "properties")?;
        properties.push((name, cursor.text()?));
    }
}

/// Refuses a parent folder or a drive. Windows ignores spaces after `..`.
fn inner_path(path: &str) -> Result<String, String> {
    let escapes = |part: &str| part.trim_end() == ".." || part.contains(':');
    normalise(path)
        .filter(|_| !path.split(['\\', '/']).any(escapes))
        .ok_or_else(|| format!("the path {path} leads out of the archive"))
}

/// After the data come a zero and the SHA-1 of all before it. Old packers write neither.
fn check_sum(covered: &[u8], cursor: &mut Cursor) -> Result<(), String> {
    if cursor.rest().is_empty() {
        return Ok(());
    }
    let [_zero, stated @ ..]: [u8; 21] = cursor.fixed()?;
    if stated != Sha1::from(covered).digest().bytes() {
        return Err("its checksum is wrong, so it is damaged".into());
    }
    Ok(())
}
