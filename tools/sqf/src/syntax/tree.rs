//! Compiled code as a tree, for reading it without running it.

use std::rc::Rc;

use super::{Block, Instruction};
use crate::{Code, Location, Value, limits, vm::Site};

/// An expression or statement.
pub struct Node {
    /// What it is.
    pub syntax: Syntax,
    site: Site,
    height: usize,
}

/// The kinds of [`Node`]. A variable's name is as the script spells it.
pub enum Syntax {
    /// A number, string or Boolean.
    Literal(Value),
    /// `[a, b]`
    Array(Vec<Node>),
    /// `{a; b}`
    Code(Vec<Node>),
    /// A local or global variable that is read.
    Variable(String),
    /// `name = value`
    Assignment(String, Box<Node>),
    /// A command as the table spells it, with its operands from the left.
    Command(String, Vec<Node>),
    /// The place of a part that was nested too deep, and is a statement of its own instead.
    Detached,
}

impl Node {
    /// Where its literal, name or opening bracket stands.
    pub fn location(&self) -> Location {
        self.site.locate()
    }

    /// The nodes directly inside it.
    pub fn children(&self) -> &[Node] {
        self.syntax.children()
    }

    /// Visits it and all that is inside it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Node)) {
        visit(self);
        self.children().iter().for_each(|child| child.walk(visit));
    }
}

impl Syntax {
    fn children(&self) -> &[Node] {
        match self {
            Self::Array(nodes) | Self::Code(nodes) | Self::Command(_, nodes) => nodes,
            Self::Assignment(_, value) => std::slice::from_ref(value),
            Self::Literal(_) | Self::Variable(_) | Self::Detached => &[],
        }
    }
}

impl Code {
    /// Its statements. An unknown command is left out, and its operands are statements.
    pub fn statements(&self) -> Vec<Node> {
        statements(&self.block)
    }
}

fn node(syntax: Syntax, site: Site) -> Node {
    let below = syntax.children().iter().map(|child| child.height).max();
    Node {
        syntax,
        site,
        height: 1 + below.unwrap_or(0),
    }
}

fn statements(block: &Rc<Block>) -> Vec<Node> {
    let (mut done, mut stack) = (Vec::new(), Vec::<Node>::new());
    for (index, instruction) in block.instructions.iter().enumerate() {
        let site = || Site {
            block: block.clone(),
            index,
        };
        let constant = |value: &Value| match value {
            Value::Code(code) => Syntax::Code(code.statements()),
            other => Syntax::Literal(other.clone()),
        };
        let mut take = |count: usize| stack.split_off(stack.len().saturating_sub(count));
        let syntax = match instruction {
            Instruction::Push(value) => constant(value),
            Instruction::MakeArray(count) => Syntax::Array(take(*count)),
            Instruction::Branches(branches) => {
                let both = branches
                    .to_vec()
                    .into_iter()
                    .map(|code| node(constant(&code), site()));
                Syntax::Command("else".into(), both.collect())
            }
            Instruction::GetLocal { .. } | Instruction::GetGlobal { .. } => {
                Syntax::Variable(block.token(index))
            }
            Instruction::Nular(command) => Syntax::Command(command.name.clone(), Vec::new()),
            Instruction::Unary(command) => Syntax::Command(command.name.clone(), take(1)),
            Instruction::Binary(command) => Syntax::Command(command.name.clone(), take(2)),
            Instruction::SetLocal(_) | Instruction::SetPrivate(_) | Instruction::SetGlobal(_) => {
                let value = stack
                    .pop()
                    .map(|value| Syntax::Assignment(block.token(index), value.into()));
                done.append(&mut stack);
                done.extend(value.map(|syntax| node(syntax, site())));
                continue;
            }
            Instruction::Discard => {
                done.append(&mut stack);
                continue;
            }
            Instruction::Unknown(_) | Instruction::Native(_) => continue,
        };
        let made = node(syntax, site());
        // `a + b + ...` may be any length, and walking it must not overflow the stack.
        if made.height > limits::SOURCE_NESTING {
            done.push(made);
            stack.push(node(Syntax::Detached, site()));
        } else {
            stack.push(made);
        }
    }
    done.append(&mut stack);
    done
}
