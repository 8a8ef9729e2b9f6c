//! An allocator that counts bytes.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

/// Bytes held, and the most that ever were.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Now.
    pub held: isize,
    /// At any time so far.
    pub peak: isize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { held: 0, peak: 0 }) };
}

impl Usage {
    /// Adds what `run` allocates and frees on this thread.
    pub fn charge<T>(&mut self, run: impl FnOnce() -> T) -> T {
        USAGE.set(*self);
        let result = run();
        *self = USAGE.get();
        result
    }
}

fn count(bytes: isize) {
    let Usage { held, peak } = USAGE.get();
    let held = held + bytes;
    USAGE.set(Usage {
        held,
        peak: peak.max(held),
    });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(pointer, layout, size) }
    }
}
