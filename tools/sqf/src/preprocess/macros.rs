//! Defining and expanding macros.
//!
//! Unlike in C, arguments are expanded before `#` and `##` see them, and what has been put in is not
//! read again. So `QUOTE(GVAR(x))` quotes the finished name, and a comma that comes out of a macro
//! does not split arguments.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::text;
use crate::limits;

struct Macro {
    parameters: Option<Vec<Vec<u8>>>,
    body: Vec<u8>,
}

/// The parameters of the macro whose body is being read, with their expanded arguments. `None`
/// outside any body.
type Bindings<'a> = Option<&'a [(&'a [u8], Vec<u8>)]>;

#[derive(Default)]
pub(super) struct Macros {
    defined: FxHashMap<Vec<u8>, Rc<Macro>>,
    /// A macro does not expand inside its own body.
    active: Vec<Rc<Macro>>,
    path: String,
    line: u32,
    counter: u32,
    depth: usize,
    expansions: usize,
    /// Bytes read and written by all expansions.
    work: usize,
}

impl Macros {
    pub fn new() -> Self {
        let mut macros = Self::default();
        for (name, body) in [
            ("__ARMA__", "1"),
            ("__ARMA3__", "1"),
            ("__GAME_VER_MAJ__", "2"),
            ("__GAME_VER_MIN__", "20"),
        ] {
            macros.defined.insert(
                name.into(),
                Rc::new(Macro {
                    parameters: None,
                    body: body.into(),
                }),
            );
        }
        macros
    }

    pub fn set_place(&mut self, path: &str, line: u32) {
        path.clone_into(&mut self.path);
        self.line = line;
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn is_defined(&self, name: &[u8]) -> bool {
        self.defined.contains_key(name)
    }

    pub fn undefine(&mut self, name: &[u8]) {
        self.defined.remove(name);
    }

    pub fn define(&mut self, definition: &[u8]) -> Result<(), String> {
        let name = text::macro_name(definition)?;
        let mut body = &definition[name.len()..];
        let mut parameters = None;
        if body.starts_with(b"(") {
            let (list, length) =
                split_arguments(body).ok_or("the macro's parameter list is never closed")?;
            if list.len() > limits::MACRO_PARAMETERS {
                return Err(format!(
                    "a macro takes at most {} parameters",
                    limits::MACRO_PARAMETERS
                ));
            }
            let names = list.iter().map(|parameter| parameter.trim_ascii().to_vec());
            parameters = Some(names.filter(|name| !name.is_empty()).collect());
            body = &body[length..];
        }
        self.defined.insert(
            name.to_vec(),
            Rc::new(Macro {
                parameters,
                body: body.trim_ascii().to_vec(),
            }),
        );
        Ok(())
    }

    /// Expands up to and including the first line feed that is not inside a string or a macro call.
    /// Returns the length read.
    pub fn expand_line(&mut self, input: &[u8], out: &mut Vec<u8>) -> Result<usize, String> {
        let mut read = 0;
        while let Some(&first) = input.get(read) {
            read += self.expand_token(&input[read..], None, out)?;
            if first == b'\n' {
                break;
            }
        }
        Ok(read)
    }

    fn expand(
        &mut self,
        mut input: &[u8],
        bindings: Bindings,
        out: &mut Vec<u8>,
    ) -> Result<(), String> {
        if self.depth >= limits::MACRO_DEPTH {
            return Err(format!(
                "macros are nested more than {} deep",
                limits::MACRO_DEPTH
            ));
        }
        self.depth += 1;
        self.spend(input.len())?;
        while !input.is_empty() {
            input = &input[self.expand_token(input, bindings, out)?..];
        }
        self.depth -= 1;
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.work += bytes;
        if self.expansions > limits::MACRO_EXPANSIONS || self.work > 5 * limits::STRING_SIZE {
            return Err(format!(
                "macros expand more than {} times, or to too much text",
                limits::MACRO_EXPANSIONS
            ));
        }
        Ok(())
    }

    fn expand_token(
        &mut self,
        input: &[u8],
        bindings: Bindings,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        let length = match input {
            [b'\\', b'\n', ..] | [b'#', b'#', ..] => return Ok(2),
            [b'#', rest @ ..] if bindings.is_some() && text::macro_name(rest).is_ok() => {
                out.push(b'"');
                let length = self.expand_word(rest, bindings, out)?;
                out.push(b'"');
                return Ok(length + 1);
            }
            // No name starts with a digit, so `10K` is a number and then the macro `K`.
            [b'0'..=b'9', ..] => 1,
            [first, ..] if text::is_word_byte(*first) => {
                return self.expand_word(input, bindings, out);
            }
            [b'"', ..] => {
                // A backslash joins lines inside a string too.
                let length = text::string_length(input);
                out.extend(text::join_lines(&input[..length]));
                return Ok(length);
            }
            _ => 1,
        };
        out.extend(&input[..length]);
        Ok(length)
    }

    fn expand_word(
        &mut self,
        input: &[u8],
        bindings: Bindings,
        out: &mut Vec<u8>,
    ) -> Result<usize, String> {
        let word = text::leading_word(input);
        let after = &input[word.len()..];
        if let Some((_, argument)) = bindings
            .unwrap_or_default()
            .iter()
            .find(|(name, _)| *name == word)
        {
            self.spend(argument.len())?;
            out.extend(argument);
            return Ok(word.len());
        }
        let found = self.defined.get(word).filter(|found| {
            (found.parameters.is_none() || after.starts_with(b"("))
                && !self.active.iter().any(|active| Rc::ptr_eq(active, found))
        });
        let Some(found) = found.cloned() else {
            self.built_in(word, out);
            return Ok(word.len());
        };
        let (mut arguments, mut length) = (Vec::new(), 0);
        if let Some(parameters) = &found.parameters {
            let name = String::from_utf8_lossy(word);
            let (written, list_length) = split_arguments(after)
                .ok_or_else(|| format!("the call of macro {name} is never closed"))?;
            if written.len() != parameters.len()
                && !(parameters.is_empty() && after.starts_with(b"()"))
            {
                return Err(format!(
                    "macro {name} takes {} arguments, got {}",
                    parameters.len(),
                    written.len()
                ));
            }
            for (parameter, argument) in parameters.iter().zip(written) {
                let mut expanded = Vec::new();
                self.expand(argument, bindings, &mut expanded)?;
                arguments.push((&parameter[..], expanded));
            }
            length = list_length;
        }
        self.expansions += 1;
        self.active.push(found.clone());
        self.expand(&found.body, Some(&arguments), out)?;
        self.active.pop();
        Ok(word.len() + length)
    }

    /// Writes a built-in macro's value, or else the word itself.
    fn built_in(&mut self, word: &[u8], out: &mut Vec<u8>) {
        match word {
            b"__LINE__" => out.extend(self.line.to_string().as_bytes()),
            b"__FILE__" => out.extend(format!("\"{}\"", self.path).as_bytes()),
            b"__COUNTER__" => {
                out.extend(self.counter.to_string().as_bytes());
                self.counter += 1;
            }
            b"__COUNTER_RESET__" => self.counter = 0,
            _ => out.extend(word),
        }
    }
}

/// The parts of the `(a,b)` that `input` starts with, and its length. Only round brackets and
/// strings protect a comma.
fn split_arguments(input: &[u8]) -> Option<(Vec<&[u8]>, usize)> {
    let mut arguments = Vec::new();
    let (mut start, mut index, mut depth) = (1, 1, 0);
    loop {
        match (*input.get(index)?, depth) {
            (b'"', _) => index += text::string_length(&input[index..]) - 1,
            (end @ (b',' | b')'), 0) => {
                arguments.push(&input[start..index]);
                start = index + 1;
                if end == b')' {
                    return Some((arguments, start));
                }
            }
            (b'(', _) => depth += 1,
            (b')', _) => depth -= 1,
            _ => {}
        }
        index += 1;
    }
}
