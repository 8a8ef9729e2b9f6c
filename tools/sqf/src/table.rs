//! The table of commands, and how an overload is chosen.

use std::{cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use crate::{
    Code, FromValue, Host, IntoReply, Location, Reply, Str, Type, Value, commands,
    host::downcast,
    name::{self, Name},
    syntax::{Block, Instruction},
    vm::Vm,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Arity {
    Nular,
    Unary,
    Binary,
}

enum Failure {
    /// An array did not have the right elements; another overload may fit.
    Mismatch(String),
    Failed(String),
}

/// Operands that a command does not have are nil.
type Handler = Rc<dyn Fn(&mut Vm, &Value, &Value) -> Result<Reply, Failure>>;

#[derive(Clone)]
struct Overload {
    left: Type,
    right: Type,
    handler: Handler,
}

/// All overloads of one name with one number of operands.
#[derive(Clone)]
pub(crate) struct Command {
    pub name: String,
    pub arity: Arity,
    overloads: Vec<Overload>,
}

impl Command {
    #[inline]
    pub fn run(&self, vm: &mut Vm, left: &Value, right: &Value) -> Result<Reply, String> {
        let mut mismatch = None;
        for overload in &self.overloads {
            if overload.right.accepts(right) && overload.left.accepts(left) {
                match (overload.handler)(vm, left, right) {
                    Ok(reply) => return Ok(reply),
                    Err(Failure::Failed(message)) => {
                        return Err(format!("{}: {message}", self.name));
                    }
                    Err(Failure::Mismatch(message)) => mismatch = mismatch.or(Some(message)),
                }
            }
        }
        if self.overloads.is_empty() {
            vm.classify(crate::ErrorKind::Unmodelled(self.name.clone()));
            return Err(format!("the command `{}` is not modelled", self.name));
        }
        // As in the game, `isNil {_absent select 0}` is true. A missing function stays an error.
        let has_nil = right.is_nil() || (self.arity == Arity::Binary && left.is_nil());
        if has_nil && vm.fiber.frame().probes && self.name != "call" {
            return Ok(Reply::value(()));
        }
        vm.classify(match has_nil {
            true => crate::ErrorKind::NilOperand,
            false => crate::ErrorKind::WrongOperands,
        });
        Err(match mismatch {
            Some(message) => format!("{}: {message}", self.name),
            None => self.wrong_types(left, right),
        })
    }

    #[cold]
    fn wrong_types(&self, left: &Value, right: &Value) -> String {
        let name = &self.name;
        let is_binary = self.arity == Arity::Binary;
        let mut takes: Vec<String> = Vec::new();
        for Overload { left, right, .. } in self.overloads.iter().rev() {
            let form = if is_binary {
                format!("{left} {name} {right}")
            } else {
                right.to_string()
            };
            if !takes.contains(&form) {
                takes.push(form);
            }
        }
        let got = if is_binary {
            format!("{} and {}", left.describe(), right.describe())
        } else {
            right.describe()
        };
        format!("{name}: got {got}, but it takes {}", takes.join(", "))
    }
}

/// The commands that code is compiled against. It starts with the language, and a host adds the
/// game's before it compiles anything.
///
/// Names ignore case. Registering a name again adds an overload. The newest overload whose operands
/// convert is the one that runs, so a host overrides a command by registering the same types.
pub struct Commands {
    by_name: FxHashMap<Name, [Option<Rc<Command>>; 3]>,
    /// Compiled code by its name and text, shared by all machines.
    pub(crate) compiled: RefCell<FxHashMap<(String, Str), Code>>,
    /// Files that another host has compiled, by their path as it was written.
    pub(crate) adopted: FxHashMap<String, Code>,
}

impl Default for Commands {
    fn default() -> Self {
        let mut table = Self {
            by_name: FxHashMap::default(),
            compiled: RefCell::default(),
            adopted: FxHashMap::default(),
        };
        commands::register(&mut table);
        table
    }
}

#[inline]
fn read<T: FromValue>(value: &Value) -> Result<T, Failure> {
    T::from_value(value).map_err(Failure::Mismatch)
}

#[inline]
fn answer(result: impl IntoReply) -> Result<Reply, Failure> {
    result.into_reply().map_err(Failure::Failed)
}

fn host<'a, H: Host>(vm: &'a mut Vm) -> Result<&'a mut H, Failure> {
    downcast(vm.enter_host()).map_err(Failure::Failed)
}

impl Commands {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn nular<H: Host, R: IntoReply>(
        &mut self,
        name: &str,
        run: impl Fn(&mut H) -> R + 'static,
    ) {
        self.add(
            name,
            Arity::Nular,
            Type::ANY,
            Type::ANY,
            Rc::new(move |vm, _, _| answer(run(host(vm)?))),
        );
    }

    pub fn unary<H: Host, A: FromValue, R: IntoReply>(
        &mut self,
        name: &str,
        run: impl Fn(&mut H, A) -> R + 'static,
    ) {
        let handler: Handler = Rc::new(move |vm, _, right| answer(run(host(vm)?, read(right)?)));
        self.add(name, Arity::Unary, Type::ANY, A::TYPE, handler);
    }

    pub fn binary<H: Host, A: FromValue, B: FromValue, R: IntoReply>(
        &mut self,
        name: &str,
        run: impl Fn(&mut H, A, B) -> R + 'static,
    ) {
        let handler: Handler =
            Rc::new(move |vm, left, right| answer(run(host(vm)?, read(left)?, read(right)?)));
        self.add(name, Arity::Binary, A::TYPE, B::TYPE, handler);
    }

    /// Whether a command has this name, with any number of operands.
    pub fn contains(&self, name: impl AsRef<[u8]>) -> bool {
        Name::find(name).is_some_and(|name| self.by_name.contains_key(&name))
    }

    /// Every command's name, in order.
    pub fn names(&self) -> Vec<String> {
        let first_forms = self
            .by_name
            .values()
            .filter_map(|forms| forms.iter().flatten().next());
        let mut names: Vec<_> = first_forms.map(|command| command.name.clone()).collect();
        names.sort();
        names
    }

    pub(crate) fn nearest(&self, word: &str) -> Option<String> {
        name::nearest(word, self.names().into_iter())
    }

    pub(crate) fn find(&self, name: Name, arity: Arity) -> Option<&Rc<Command>> {
        self.by_name.get(&name)?[arity as usize].as_ref()
    }

    /// Makes a command known to the parser. Unless it is registered too, running it is an error of
    /// the kind [`Unmodelled`](crate::ErrorKind::Unmodelled).
    pub fn declare(&mut self, name: &str, arity: Arity) {
        self.entry(name, arity);
    }

    /// Takes a file that a host with the same commands and files has compiled, so that
    /// [`compile_file`](crate::compile_file) need not.
    pub fn adopt(&mut self, path: String, code: Code) {
        // This host learns of an absent include only by preprocessing the file itself.
        if code.block.text.absent_include().is_none() {
            self.adopted.insert(path, code);
        }
    }

    fn entry(&mut self, name: &str, arity: Arity) -> &mut Rc<Command> {
        self.compiled.get_mut().clear();
        self.by_name.entry(Name::new(name)).or_default()[arity as usize].get_or_insert_with(|| {
            Rc::new(Command {
                name: name.to_owned(),
                arity,
                overloads: Vec::new(),
            })
        })
    }

    /// Visits every string that is written in compiled code.
    fn literals(&self, visit: &mut dyn FnMut(&Str, &Block, usize)) {
        for code in self.compiled.borrow().values() {
            code.block.visit(&mut |block, index| {
                if let Instruction::Push(Value::String(text)) = &block.instructions[index] {
                    visit(text, block, index);
                }
            });
        }
    }

    /// Where this very string is written, if it came from code that was compiled lately.
    pub fn origin_of(&self, string: &Str) -> Option<Location> {
        let mut origin = None;
        self.literals(&mut |text, block, index| {
            if text.is_same(string) {
                origin = Some(block.locate(index));
            }
        });
        origin
    }

    /// Where such code has a string with this text, in any case; by file and line.
    pub fn places_of(&self, wanted: &str) -> Vec<Location> {
        const MOST: usize = 1000;
        let mut places = Vec::new();
        self.literals(&mut |text, block, index| {
            if places.len() < MOST && text.bytes().eq_ignore_ascii_case(wanted.as_bytes()) {
                places.push(block.locate(index));
            }
        });
        places.sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
        places
    }

    fn add(&mut self, name: &str, arity: Arity, left: Type, right: Type, handler: Handler) {
        Rc::make_mut(self.entry(name, arity)).overloads.insert(
            0,
            Overload {
                left,
                right,
                handler,
            },
        );
    }

    // The language's own commands are plain functions, so that there is one copy of the glue for
    // each signature and not for each command.

    pub(crate) fn vm0<R: IntoReply + 'static>(
        &mut self,
        name: &str,
        run: impl Fn(&mut Vm) -> R + 'static,
    ) {
        self.add(
            name,
            Arity::Nular,
            Type::ANY,
            Type::ANY,
            Rc::new(move |vm, _, _| answer(run(vm))),
        );
    }

    pub(crate) fn vm1<A: FromValue + 'static, R: IntoReply + 'static>(
        &mut self,
        name: &str,
        run: fn(&mut Vm, A) -> R,
    ) {
        self.add(
            name,
            Arity::Unary,
            Type::ANY,
            A::TYPE,
            Rc::new(move |vm, _, right| answer(run(vm, read(right)?))),
        );
    }

    pub(crate) fn vm2<A: FromValue + 'static, B: FromValue + 'static, R: IntoReply + 'static>(
        &mut self,
        name: &str,
        run: fn(&mut Vm, A, B) -> R,
    ) {
        let handler: Handler =
            Rc::new(move |vm, left, right| answer(run(vm, read(left)?, read(right)?)));
        self.add(name, Arity::Binary, A::TYPE, B::TYPE, handler);
    }

    pub(crate) fn pure1<A: FromValue + 'static, R: IntoReply + 'static>(
        &mut self,
        name: &str,
        run: fn(A) -> R,
    ) {
        self.add(
            name,
            Arity::Unary,
            Type::ANY,
            A::TYPE,
            Rc::new(move |_, _, right| answer(run(read(right)?))),
        );
    }

    pub(crate) fn pure2<A: FromValue + 'static, B: FromValue + 'static, R: IntoReply + 'static>(
        &mut self,
        name: &str,
        run: fn(A, B) -> R,
    ) {
        let handler: Handler =
            Rc::new(move |_, left, right| answer(run(read(left)?, read(right)?)));
        self.add(name, Arity::Binary, A::TYPE, B::TYPE, handler);
    }
}
