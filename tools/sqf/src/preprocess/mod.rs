//! The preprocessor.

use std::rc::Rc;

use crate::{Error, Files, files::Preprocessed, source::Source};

pub(crate) fn run(_: &Files, path: &str, source: Rc<Source>) -> Result<Preprocessed, Error> {
    let numbered = [
        format!("#line 1 \"{path}\"\n").as_bytes(),
        source.text.bytes(),
    ]
    .concat()
    .into();
    Ok(Preprocessed {
        plain: source.text.clone(),
        numbered,
    })
}
