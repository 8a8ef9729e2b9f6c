//! Calls, branches, exceptions and named scopes.

use crate::{
    Code, Commands, FromValue, Namespace, Reply, Str, Type, Value,
    name::Name,
    value::Opening,
    vm::{Driver, JUMPED, Jump, Kind, Next, Switch, Vm},
};

/// The result of `if`.
struct If(bool);

impl FromValue for If {
    const TYPE: Type = Type::IF;
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::If(condition) => Ok(Self(*condition)),
            _ => Err(Self::TYPE.mismatch(value)),
        }
    }
}

impl FromValue for Opening {
    const TYPE: Type = Type::CONSTRUCT;
    fn from_value(value: &Value) -> Result<Self, String> {
        match value {
            Value::Construct(construct) => Ok(construct.0.clone()),
            _ => Err(Self::TYPE.mismatch(value)),
        }
    }
}

pub(super) fn register(table: &mut Commands) {
    table.vm0("nil", |_| ());
    table.vm0("true", |_| true);
    table.vm0("false", |_| false);
    table.vm1("call", |vm, code: Code| vm.call(&code, None));
    table.vm2("call", |vm, this: Value, code: Code| {
        vm.call(&code, Some(this))
    });

    table.pure1("if", Value::If);
    table.pure2("else", |yes: Code, no: Code| (yes, no));
    table.vm2("then", |vm, If(holds), (yes, no): (Code, Code)| {
        vm.call(if holds { &yes } else { &no }, None)
    });
    table.vm2("then", |vm, If(holds), code: Code| {
        if holds {
            vm.call(&code, None)
        } else {
            Ok(Reply::value(()))
        }
    });
    table.vm2("exitWith", |vm, If(holds), code: Code| {
        if holds {
            vm.enter(&code, Kind::ExitWith)
        } else {
            Ok(Reply::value(()))
        }
    });

    for name in ["!", "not"] {
        table.pure1(name, |value: bool| !value);
    }
    for name in ["&&", "and"] {
        table.pure2(name, |a: bool, b: bool| a && b);
        table.vm2(name, |vm, a: bool, b: Code| {
            if a {
                lazy(vm, &b)
            } else {
                Ok(Reply::value(false))
            }
        });
    }
    for name in ["||", "or"] {
        table.pure2(name, |a: bool, b: bool| a || b);
        table.vm2(name, |vm, a: bool, b: Code| {
            if a {
                Ok(Reply::value(true))
            } else {
                lazy(vm, &b)
            }
        });
    }

    table.pure1("switch", |value: Value| Opening::Switch(value));
    table.pure1("with", |namespace: Namespace| Opening::With(namespace));
    table.vm2("do", run_construct);
    table.vm1("case", case);
    table.vm2(":", case_code);
    table.vm1("default", |vm, code: Code| {
        innermost_switch(vm).map(|(_, switch)| switch.default = Some(code))
    });

    table.pure1("try", |code: Code| Opening::Try(code, None));
    table.pure2("try", |this: Value, code: Code| {
        Opening::Try(code, Some(this))
    });
    table.vm2("catch", catch);
    table.vm1("throw", throw);
    table.vm2("throw", |vm, If(holds), exception: Value| {
        if holds {
            throw(vm, exception)
        } else {
            Ok(Reply::value(()))
        }
    });

    table.vm1("scopeName", |vm, name: Str| {
        match vm.fiber.frame_mut().scope_name.replace(name) {
            Some(old) => Err(format!("this scope is already named \"{old}\"")),
            None => Ok(()),
        }
    });
    table.vm1("breakOut", |vm, name: Str| break_out(vm, Value::Nil, name));
    table.vm2("breakOut", break_out);
    table.vm1("breakTo", |vm, name: Str| {
        let index = named_scope(vm, &name)?;
        vm.fiber.unwind_to(index + 1);
        vm.fiber.stack.push(Value::Nil);
        JUMPED
    });

    table.vm1("assert", |vm, holds: bool| {
        if !holds {
            vm.warn("assertion failed".into());
        }
        holds
    });
    table.pure1("comment", |_: Str| ());
}

/// Runs code once and passes its result through `F`.
pub(super) struct Then<F>(pub F);

impl<F: FnMut(Value) -> Result<Value, String>> Driver for Then<F> {
    fn next(&mut self, _: &mut Vm, last: Option<Value>) -> Result<Next, String> {
        self.0(last.unwrap_or_default()).map(Next::Done)
    }

    fn is_loop(&self) -> bool {
        false
    }
}

fn lazy(vm: &mut Vm, code: &Code) -> Jump {
    let check = |result: Value| match result {
        Value::Bool(_) => Ok(result),
        _ => Err(format!(
            "the code after && or || must return BOOL, not {}",
            result.describe()
        )),
    };
    vm.enter(code, Kind::Driven(Box::new(Then(check))))
}

fn run_construct(vm: &mut Vm, opening: Opening, body: Code) -> Jump {
    match opening {
        Opening::Switch(value) => {
            let switch = Switch {
                value,
                matched: false,
                chosen: None,
                default: None,
            };
            vm.enter(&body, Kind::Switch(Box::new(switch)))
        }
        Opening::With(namespace) => {
            vm.call(&body, None)?;
            vm.fiber.frame_mut().namespace = namespace;
            JUMPED
        }
        other => super::loops::run(vm, other, body),
    }
}

fn innermost_switch<'a>(vm: &'a mut Vm) -> Result<(usize, &'a mut Switch), String> {
    let mut frames = vm.fiber.frames.iter_mut().enumerate().rev();
    let found = frames.find_map(|(index, frame)| match &mut frame.kind {
        Kind::Switch(switch) => Some((index, &mut **switch)),
        _ => None,
    });
    found.ok_or_else(|| "there is no switch around it".into())
}

fn case(vm: &mut Vm, value: Value) -> Result<Opening, String> {
    let (_, switch) = innermost_switch(vm)?;
    switch.matched |= switch.value.equals(&value)?;
    Ok(Opening::Switch(value))
}

fn case_code(vm: &mut Vm, _: Opening, code: Code) -> Jump {
    let (index, switch) = innermost_switch(vm)?;
    if !switch.matched {
        return Ok(Reply::value(()));
    }
    switch.chosen = Some(code);
    vm.fiber.unwind_to(index + 1);
    vm.finish_block(Value::Nil)?;
    JUMPED
}

fn catch(vm: &mut Vm, opening: Opening, handler: Code) -> Jump {
    let Opening::Try(body, this) = opening else {
        return Err("it must follow `try`".into());
    };
    vm.call(&body, this)?;
    vm.fiber.frame_mut().kind = Kind::Try(handler);
    JUMPED
}

fn throw(vm: &mut Vm, exception: Value) -> Jump {
    let found = vm
        .fiber
        .frames
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, frame)| match &frame.kind {
            Kind::Try(handler) => Some((index, handler.clone())),
            _ => None,
        });
    let (index, handler) =
        found.ok_or_else(|| format!("nothing catches {}", exception.describe()))?;
    vm.fiber.unwind_to(index);
    vm.call(&handler, None)?;
    vm.fiber.define(Name::EXCEPTION, exception);
    JUMPED
}

fn named_scope(vm: &Vm, name: &Str) -> Result<usize, String> {
    let is_named = |scope: &Str| scope.bytes().eq_ignore_ascii_case(name.bytes());
    let mut frames = vm.fiber.frames.iter();
    frames
        .rposition(|frame| name.is_empty() || frame.scope_name.as_ref().is_some_and(is_named))
        .ok_or_else(|| format!("no open scope is named \"{name}\""))
}

fn break_out(vm: &mut Vm, value: Value, name: Str) -> Jump {
    let index = named_scope(vm, &name)?;
    leave(vm, index, value)
}

/// Ends the frame at `index`, and its loop if it has one.
pub(super) fn leave(vm: &mut Vm, index: usize, value: Value) -> Jump {
    vm.fiber.unwind_to(index + 1);
    vm.fiber.frame_mut().abandon();
    vm.finish_block(value)?;
    JUMPED
}
