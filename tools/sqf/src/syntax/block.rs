//! Compiled code: instructions for a stack machine.

use std::{ops::Range, rc::Rc};

use crate::{
    Array, ErrorKind, Host, Location, Reply, Value, name::Name, source::Mapped, table::Command,
};

pub(crate) type NativeFunction = Box<dyn Fn(&mut dyn Host, &Value) -> Result<Reply, String>>;

pub(crate) enum Instruction {
    Push(Value),
    MakeArray(usize),
    /// `{...} else {...}` right after `then`, built once since nothing can get hold of it.
    Branches(Array),
    /// `probing` is set inside `isNil {...}`, where an undefined variable is no error.
    GetLocal {
        name: Name,
        probing: bool,
    },
    GetGlobal {
        name: Name,
        probing: bool,
    },
    SetLocal(Name),
    SetPrivate(Name),
    SetGlobal(Name),
    Nular(Rc<Command>),
    Unary(Rc<Command>),
    Binary(Rc<Command>),
    /// Drops the value of the statement before.
    Discard,
    /// Raises this error: the command here is not in the table.
    Unknown(Box<(ErrorKind, String)>),
    Native(NativeFunction),
}

pub(crate) struct Block {
    pub text: Rc<Mapped>,
    pub range: Range<usize>,
    pub instructions: Vec<Instruction>,
    /// For each instruction, its token in the text.
    pub spans: Vec<Range<usize>>,
    /// See [`Source::counter`](crate::source::Source::counter).
    pub counter: usize,
}

impl Block {
    pub fn native(name: &str, function: NativeFunction) -> Self {
        let text = Rc::new(Mapped::new(
            "<native>",
            format!("comment \"{name}\"").into(),
        ));
        Self {
            range: 0..text.text.len(),
            counter: text.source_at(0).counter,
            text,
            instructions: vec![Instruction::Native(function)],
            spans: Vec::new(),
        }
    }

    pub fn is_native(&self) -> bool {
        matches!(self.instructions[..], [Instruction::Native(_)])
    }

    /// One statement that is no assignment.
    pub fn is_expression(&self) -> bool {
        use Instruction::{Discard, SetGlobal, SetLocal, SetPrivate};
        let ends_statement = |step: &Instruction| {
            matches!(step, Discard | SetGlobal(_) | SetLocal(_) | SetPrivate(_))
        };
        !self.instructions.iter().any(ends_statement)
    }

    fn span(&self, index: usize) -> Range<usize> {
        self.spans
            .get(index)
            .cloned()
            .unwrap_or(self.range.start..self.range.start)
    }

    pub fn locate(&self, index: usize) -> Location {
        self.text.locate(self.span(index))
    }

    pub fn token(&self, index: usize) -> String {
        String::from_utf8_lossy(&self.text.text.bytes()[self.span(index)]).into_owned()
    }

    /// Visits every instruction, including those of the code written inside.
    pub fn visit(&self, visitor: &mut dyn FnMut(&Block, usize)) {
        for (index, instruction) in self.instructions.iter().enumerate() {
            visitor(self, index);
            let mut enter = |value: &Value| {
                if let Value::Code(code) = value {
                    code.block.visit(visitor);
                }
            };
            match instruction {
                Instruction::Push(value) => enter(value),
                Instruction::Branches(branches) => branches.items().iter().for_each(enter),
                _ => {}
            }
        }
    }
}
