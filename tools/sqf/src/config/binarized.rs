//! Reads a binarized ("rapified") config into a tree.

use super::tree::{Body, ConfigTree, NodeId, ROOT};
use crate::{
    Value,
    binary::Cursor,
    limits::{self, Work},
};

pub(super) const SIGNATURE: &[u8] = b"\0raP";

type Read<T = ()> = Result<T, String>;

struct Reader<'a> {
    tree: &'a mut ConfigTree,
    bytes: &'a [u8],
    /// Classes are found by offset, so damaged ones could be read over and over.
    unread: usize,
    work: Work,
}

pub(super) fn read(tree: &mut ConfigTree, bytes: &[u8]) -> Read {
    let mut cursor = Cursor::new(bytes, SIGNATURE.len());
    if (cursor.size()?, cursor.size()?) != (0, 8) {
        return Err("its header is not that of Arma 3".into());
    }
    // The enums come last, so they show a cut. Their values are already in the properties.
    Cursor::new(bytes, cursor.size()?).size()?;
    let _root_base = cursor.terminated()?;
    let mut reader = Reader {
        tree,
        bytes,
        unread: bytes.len(),
        work: Work::of_config(),
    };
    reader.entries(&mut cursor, ROOT, 0)
}

impl Reader<'_> {
    fn spend(&mut self, bytes: usize) -> Read {
        let left = self.unread.checked_sub(bytes);
        self.unread = left.ok_or("its classes overlap")?;
        self.work.spend(1)
    }

    fn entries(&mut self, cursor: &mut Cursor, class: NodeId, depth: usize) -> Read {
        limits::check_config_depth(depth)?;
        for _ in 0..count(cursor)? {
            let start = cursor.position;
            self.entry(cursor, class, depth)?;
            self.spend(cursor.position - start)?;
        }
        Ok(())
    }

    fn entry(&mut self, cursor: &mut Cursor, class: NodeId, depth: usize) -> Read {
        match cursor.byte()? {
            0 => self.class(class, &cursor.text()?, cursor.size()?, depth)?,
            1 => {
                let (kind, name) = (cursor.byte()?, cursor.text()?);
                let value = value(cursor, kind, depth)?;
                self.tree.set(class, &name, Body::Property(value));
            }
            kind @ (2 | 5) => {
                let appends = kind == 5 && cursor.size()? & 1 == 1;
                let name = cursor.text()?;
                let items = array(cursor, depth + 1)?;
                self.tree.set_array(class, &name, items, appends);
            }
            3 => self.tree.declare_class(class, &cursor.text()?),
            4 => self.tree.delete(class, &cursor.text()?),
            kind => return Err(unknown("entry", kind, cursor)),
        }
        Ok(())
    }

    fn class(&mut self, parent: NodeId, name: &str, offset: usize, depth: usize) -> Read {
        let mut body = Cursor::new(self.bytes, offset);
        let base = body.text()?;
        self.spend(body.position - offset)?;
        let base = Some(base.as_str()).filter(|base| !base.is_empty());
        let id = self.tree.open_class(parent, name, base);
        let id = id.map_err(|cause| format!("class `{name}`: {cause}"))?;
        self.entries(&mut body, id, depth + 1)
    }
}

fn unknown(what: &str, kind: u8, cursor: &Cursor) -> String {
    format!("unknown {what} type {kind} before byte {}", cursor.position)
}

/// Seven bits a byte, lowest first. The top bit says that more follow.
fn count(cursor: &mut Cursor) -> Read<u64> {
    let mut count = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = cursor.byte()?;
        count |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(count);
        }
    }
    Err(format!(
        "the count before byte {} is too long",
        cursor.position
    ))
}

fn array(cursor: &mut Cursor, depth: usize) -> Read<Vec<Value>> {
    limits::check_config_depth(depth)?;
    let mut items = Vec::new();
    for _ in 0..count(cursor)? {
        let kind = cursor.byte()?;
        items.push(value(cursor, kind, depth)?);
    }
    Ok(items)
}

fn value(cursor: &mut Cursor, kind: u8, depth: usize) -> Read<Value> {
    Ok(match kind {
        // 4 is an expression, which `getNumber` evaluates like any string.
        0 | 4 => Value::String(cursor.terminated()?.into()),
        1 => f32::from_le_bytes(cursor.fixed()?).into(),
        2 => i32::from_le_bytes(cursor.fixed()?).into(),
        3 => array(cursor, depth + 1)?.into(),
        6 => i64::from_le_bytes(cursor.fixed()?).into(),
        _ => return Err(unknown("value", kind, cursor)),
    })
}
