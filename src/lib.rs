//! The FF Horror extension.
