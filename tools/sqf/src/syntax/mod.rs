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
    if let Some(code) = host.commands().compiled.borrow().get(&key) {
        return Ok(code.clone());
    }
    let code = compile_uncached(host, name, key.1.clone())?;
    keep(host, key, &code);
    Ok(code)
}

/// Like [`compile`], for code that is needed only once.
pub fn compile_uncached(host: &dyn Host, name: &str, text: impl Into<Str>) -> Result<Code, Error> {
    let text = Mapped::new(name, text.into());
    parser::parse(text, host.commands(), host.files())
}

fn keep(host: &dyn Host, key: (String, Str), code: &Code) {
    let mut cache = host.commands().compiled.borrow_mut();
    if cache.len() >= CACHED_TEXTS {
        cache.clear();
    }
    cache.insert(key, code.clone());
}

/// Preprocesses and compiles a file, once for all machines.
pub fn compile_file(host: &dyn Host, path: &str) -> Result<Code, Error> {
    let files = host.files();
    let name = files.display_path(path).unwrap_or(path);
    let Some(code) = host.commands().adopted.get(path) else {
        return compile(host, name, files.preprocess(path)?);
    };
    keep(host, (name.to_owned(), code.block.text.text.clone()), code);
    Ok(code.clone())
}
