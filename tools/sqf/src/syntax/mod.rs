//! From SQF text to instructions.

mod block;
pub(crate) mod lexer;
mod parser;
mod scan;
mod tree;

pub(crate) use block::{Block, Instruction, NativeFunction};
pub use tree::{Node, Syntax};

use crate::{Code, Error, Host, Str, source::Mapped};

/// Scripts that build code in a loop must not fill the memory with it.
const CACHED_TEXTS: usize = 4096;

/// Compiles text without preprocessing it, as the `compile` command does. Errors and counters use
/// `name` as its path.
pub fn compile(host: &dyn Host, name: &str, text: impl Into<Str>) -> Result<Code, Error> {
    let key = (name.to_owned(), text.into());
    let cache = &host.commands().compiled;
    if let Some(code) = cache.borrow().get(&key) {
        return Ok(code.clone());
    }
    let code = parser::parse(
        Mapped::new(name, key.1.clone()),
        host.commands(),
        host.files(),
    )?;
    let mut cache = cache.borrow_mut();
    if cache.len() >= CACHED_TEXTS {
        cache.clear();
    }
    cache.insert(key, code.clone());
    Ok(code)
}

/// Preprocesses and compiles a file, once for all machines.
pub fn compile_file(host: &dyn Host, path: &str) -> Result<Code, Error> {
    let files = host.files();
    compile(
        host,
        files.display_path(path).unwrap_or(path),
        files.preprocess(path)?,
    )
}
