//! The LZSS of PBO entries. Its references count back from the end of the output, where the usual
//! LZSS, and so the crates for it, name a place in a ring buffer.

use crate::binary::Cursor;

pub(super) fn unpack(packed: &[u8], size: usize) -> Result<Vec<u8>, String> {
    let mut input = Cursor::new(packed, 0);
    let mut out = Vec::new();
    while out.len() < size {
        let flags = input.byte()?;
        for bit in 0..8 {
            if out.len() == size {
                break;
            }
            if flags >> bit & 1 == 1 {
                out.push(input.byte()?);
            } else {
                repeat(&mut out, input.fixed()?, size)?;
            }
        }
    }
    let add = |sum: u32, byte: &u8| sum.wrapping_add((*byte).into());
    if out.iter().fold(0, add) != u32::from_le_bytes(input.fixed()?) {
        return Err("the checksum of its compressed data is wrong".into());
    }
    Ok(out)
}

/// A reference has 12 bits of distance and 4 of length. Before the start there are spaces.
fn repeat(out: &mut Vec<u8>, [low, high]: [u8; 2], size: usize) -> Result<(), String> {
    let distance = usize::from(low) | usize::from(high >> 4) << 8;
    if distance == 0 {
        return Err("its compressed data is damaged".into());
    }
    let length = usize::from(high & 0x0F) + 3;
    for end in out.len()..size.min(out.len() + length) {
        out.push(end.checked_sub(distance).map_or(b' ', |from| out[from]));
    }
    Ok(())
}
