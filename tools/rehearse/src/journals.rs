//! Getting a rehearsal's journal from the library that writes it.

use std::{fs, io, path::Path};

use ff_stage::Extension;
use serde_json::{Value as Json, json};

/// The library's one command for its journal.
pub(crate) const JOURNAL_COMMAND: &str = "journal.write";

/// Hands news to a library's journal, as the shim does.
pub(crate) fn tell(library: &mut dyn Extension, news: &Json) {
    let request = json!({ "body": news }).to_string().replace('"', "\"\"");
    library.call(JOURNAL_COMMAND, &[format!("\"{request}\"")]);
}

/// Ends a library's journal, if it has one, and waits until the file is whole.
pub(crate) fn finish(library: &mut dyn Extension) {
    tell(library, &json!({ "end": "ended", "wait": true }));
}

/// A folder's journals, one after the other. A run has several if it loads a save.
pub fn joined(folder: &Path) -> io::Result<Vec<u8>> {
    let files = ff_horror::journal::journals_in(folder)
        .into_iter()
        .map(fs::read);
    Ok(files.collect::<io::Result<Vec<_>>>()?.concat())
}
