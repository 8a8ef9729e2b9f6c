use std::{fmt, rc::Rc};

use crate::{
    Error, FromValue, Host, IntoReply, Location, Type, Value, array,
    host::downcast,
    syntax::{Block, Instruction, NativeFunction},
};

/// Compiled code or a native function. It belongs to no machine, and a clone is cheap.
#[derive(Clone)]
pub struct Code {
    pub(crate) block: Rc<Block>,
    is_final: bool,
}

impl Code {
    pub(crate) fn new(block: Block) -> Self {
        Self {
            block: Rc::new(block),
            is_final: false,
        }
    }

    /// A function written in Rust, which gets `_this`. If it takes an array or tuple, a single
    /// value counts as an array of one and nil as an empty one, as with `params`.
    pub fn native<H: Host, A: FromValue, R: IntoReply>(
        name: &str,
        function: impl Fn(&mut H, A) -> R + 'static,
    ) -> Self {
        let function = move |host: &mut dyn Host, this: &Value| {
            function(downcast(host)?, A::from_value(this)?).into_reply()
        };
        Self::untyped_native(name, A::TYPE, Box::new(function))
    }

    fn untyped_native(name: &str, takes: Type, function: NativeFunction) -> Self {
        let label = name.to_owned();
        let checked = move |host: &mut dyn Host, this: &Value| {
            match this {
                _ if takes.accepts(this) || !takes.overlaps(Type::ARRAY) => function(host, this),
                Value::Nil => function(host, &array![]),
                _ => function(host, &array![this]),
            }
            .map_err(|message| format!("{label}: {message}"))
        };
        Self::new(Block::native(name, Box::new(checked)))
    }

    /// The same code, as `compileFinal` gives it.
    pub fn into_final(self) -> Self {
        Self {
            is_final: true,
            ..self
        }
    }

    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// The text between the braces.
    pub fn source(&self) -> &[u8] {
        &self.block.text.text.bytes()[self.block.range.clone()]
    }

    /// Where the code starts. `None` for a native function.
    pub fn location(&self) -> Option<Location> {
        (!self.block.is_native()).then(|| self.block.locate(0))
    }

    /// The errors that unknown commands in this code, and in the code inside it, would raise if
    /// they ran. An unknown command without operands looks like a variable: see
    /// [`Self::globals_read`].
    pub fn unknown_commands(&self) -> Vec<Error> {
        let mut errors = Vec::new();
        self.block.visit(&mut |block, index| {
            if let Instruction::Unknown(unknown) = &block.instructions[index] {
                let (kind, message) = &**unknown;
                errors.push(Error::new(message, Some(block.locate(index))).of_kind(kind.clone()));
            }
        });
        errors
    }

    /// Every read of a global variable in this code and in the code inside it, as written.
    pub fn globals_read(&self) -> Vec<(String, Location)> {
        let mut reads = Vec::new();
        self.block.visit(&mut |block, index| {
            if let Instruction::GetGlobal { .. } = &block.instructions[index] {
                reads.push((block.token(index), block.locate(index)));
            }
        });
        reads
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        crate::limits::charge(self.source().len() / 256);
        self.is_final == other.is_final
            && (Rc::ptr_eq(&self.block, &other.block) || self.source() == other.source())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{{{}}}", String::from_utf8_lossy(self.source()))
    }
}
