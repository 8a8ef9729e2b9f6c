//! Loops, and the commands that run code for each element.

use super::flow::leave;
use crate::{
    Array, Code, Commands, Error, HashMap, Str, Value, limits,
    name::Name,
    value::Opening,
    vm::{Driver, Fiber, JUMPED, Jump, Next, Vm},
};

pub(super) fn register(table: &mut Commands) {
    table.pure1("while", |condition: Code| Opening::While(condition));
    table.pure1("for", |parts: [Code; 3]| Opening::ForCode(parts));
    table.pure1("for", |variable: Str| {
        local_name(&variable).map(|variable| Opening::ForRange {
            variable,
            from: None,
            to: None,
            step: 1.0,
        })
    });
    table.pure2("from", |range, value: f32| {
        change_range(range, |from, _, _| *from = Some(value))
    });
    table.pure2("to", |range, value: f32| {
        change_range(range, |_, to, _| *to = Some(value))
    });
    table.pure2("step", |range, value: f32| {
        change_range(range, |_, _, step| *step = value)
    });

    table.vm2("forEach", |vm, body: Code, map: HashMap| {
        each(vm, map.into(), body, Goal::Visit)
    });
    table.vm2("forEach", |vm, body: Code, array: Array| {
        each(vm, array.into(), body, Goal::Visit)
    });
    table.vm2("forEachReversed", |vm, body: Code, array: Array| {
        each(vm, Items::Reversed(array), body, Goal::Visit)
    });
    table.vm2("apply", |vm, map: HashMap, body: Code| {
        each(vm, map.into(), body, Goal::Apply)
    });
    table.vm2("apply", |vm, array: Array, body: Code| {
        each(vm, array.into(), body, Goal::Apply)
    });
    table.vm2("count", |vm, body: Code, map: HashMap| {
        each(vm, map.into(), body, Goal::Count)
    });
    table.vm2("count", |vm, body: Code, array: Array| {
        each(vm, array.into(), body, Goal::Count)
    });
    table.vm2("select", |vm, array: Array, body: Code| {
        filter(vm, array, body)
    });
    table.vm2("findIf", |vm, array: Array, body: Code| {
        each(vm, array.into(), body, Goal::Find)
    });

    table.vm0("break", |vm| break_with(vm, Value::Nil));
    table.vm1("breakWith", break_with);
    table.vm0("continue", |vm| continue_with(vm, Value::Nil));
    table.vm1("continueWith", continue_with);
}

pub(super) fn local_name(name: &Str) -> Result<Name, String> {
    if !name.bytes().starts_with(b"_") {
        return Err(format!(
            "\"{name}\" is not a local variable's name, which starts with `_`"
        ));
    }
    Ok(Name::new(name))
}

fn change_range(
    mut range: Opening,
    change: impl Fn(&mut Option<f32>, &mut Option<f32>, &mut f32),
) -> Result<Opening, String> {
    let Opening::ForRange { from, to, step, .. } = &mut range else {
        return Err("it must follow `for \"_variable\"`".into());
    };
    change(from, to, step);
    Ok(range)
}

fn innermost_loop(vm: &Vm) -> Result<usize, String> {
    vm.fiber
        .frames
        .iter()
        .rposition(|frame| frame.is_loop())
        .ok_or_else(|| "there is no loop around it".into())
}

fn break_with(vm: &mut Vm, value: Value) -> Jump {
    let index = innermost_loop(vm)?;
    leave(vm, index, value)
}

fn continue_with(vm: &mut Vm, value: Value) -> Jump {
    let index = innermost_loop(vm)?;
    vm.fiber.unwind_to(index + 1);
    vm.finish_block(value)?;
    JUMPED
}

pub(super) fn run(vm: &mut Vm, opening: Opening, body: Code) -> Jump {
    let first = body.clone();
    let conditional = |start, condition, advance, body| Conditional {
        start,
        condition,
        advance,
        body,
        stage: Stage::Start,
        turns: 0,
        result: Value::Nil,
    };
    match opening {
        Opening::While(condition) => vm.start(&first, conditional(None, condition, None, body)),
        Opening::ForCode([start, condition, advance]) => vm.start(
            &first,
            conditional(Some(start), condition, Some(advance), body),
        ),
        Opening::ForRange {
            variable,
            from: Some(current),
            to: Some(to),
            step,
        } => vm.start(
            &first,
            Range {
                variable,
                current,
                to,
                step,
                body,
            },
        ),
        Opening::ForRange { .. } => Err("`for` needs both `from` and `to`".into()),
        _ => Err("`try` goes with `catch`".into()),
    }
}

pub(super) fn truth(command: &str, result: &Value) -> Result<bool, String> {
    match result {
        Value::Bool(holds) => Ok(*holds),
        _ => Err(format!(
            "{command}: the condition must return BOOL, not {}",
            result.describe()
        )),
    }
}

/// The part of a [`Conditional`] that ran last.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Start,
    Condition,
    Body,
    Advance,
}

/// `while`, and `for` with three pieces of code.
struct Conditional {
    start: Option<Code>,
    condition: Code,
    advance: Option<Code>,
    body: Code,
    stage: Stage,
    turns: u32,
    result: Value,
}

impl Driver for Conditional {
    fn leave_scope(&mut self, fiber: &mut Fiber) {
        if self.stage == Stage::Start {
            // What the first part of a `for` defines lasts for the whole loop.
            let defined = fiber.locals.len();
            let frame = fiber.frame_mut();
            frame.loop_locals = defined - frame.locals_base;
            frame.locals_base = defined;
        }
        fiber.clear_scope();
    }

    fn next(&mut self, vm: &mut Vm, last: Option<Value>) -> Result<Next, String> {
        if let Some(start) = self.start.take() {
            return Ok(Next::Run(start));
        }
        let last = last.unwrap_or_default();
        let is_while = self.advance.is_none();
        let (stage, code) = match self.stage {
            Stage::Start | Stage::Advance => (Stage::Condition, &self.condition),
            Stage::Condition if truth(if is_while { "while" } else { "for" }, &last)? => {
                (Stage::Body, &self.body)
            }
            Stage::Condition => return Ok(Next::Done(std::mem::take(&mut self.result))),
            Stage::Body => {
                self.turns = self.turns.saturating_add(1);
                if is_while
                    && self.turns >= limits::UNSCHEDULED_WHILE
                    && !vm.fiber.frame().scheduled
                {
                    let error = vm.fiber.error(format!(
                        "the game ends this unscheduled `while` after {} turns; is the loop endless?",
                        self.turns
                    ));
                    vm.host.report_cut_loop(Error {
                        doubt: vm.doubt(),
                        ..error
                    });
                    return Ok(Next::Done(last));
                }
                self.result = last;
                self.advance
                    .as_ref()
                    .map_or((Stage::Condition, &self.condition), |code| {
                        (Stage::Advance, code)
                    })
            }
        };
        self.stage = stage;
        Ok(Next::Run(code.clone()))
    }
}

struct Range {
    variable: Name,
    current: f32,
    to: f32,
    step: f32,
    body: Code,
}

impl Driver for Range {
    fn leave_scope(&mut self, fiber: &mut Fiber) {
        // The body may move the counter.
        if let Some((_, Value::Number(counter))) = fiber.locals.get(fiber.frame().locals_base) {
            self.current = *counter;
        }
        fiber.clear_scope();
    }

    fn next(&mut self, vm: &mut Vm, last: Option<Value>) -> Result<Next, String> {
        if last.is_some() {
            self.current += self.step;
        }
        let goes_on = if self.step < 0.0 {
            self.current >= self.to
        } else {
            self.current <= self.to
        };
        if !goes_on {
            return Ok(Next::Done(last.unwrap_or_default()));
        }
        vm.fiber
            .locals
            .push((self.variable, Value::Number(self.current)));
        Ok(Next::Run(self.body.clone()))
    }
}

enum Items {
    /// Read afresh each turn, since the body may change the array.
    Forward(Array),
    Reversed(Array),
    Pairs(Vec<(Value, Value)>),
}

impl From<Array> for Items {
    fn from(array: Array) -> Self {
        Self::Forward(array)
    }
}

impl From<HashMap> for Items {
    fn from(map: HashMap) -> Self {
        Self::Pairs(map.entries())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Visit,
    Apply,
    Count,
    Select,
    Find,
}

struct Each {
    items: Items,
    body: Code,
    goal: Goal,
    index: usize,
    element: Value,
    gathered: Vec<Value>,
    count: usize,
}

fn each(vm: &mut Vm, items: Items, body: Code, goal: Goal) -> Jump {
    let index = match &items {
        Items::Reversed(array) => array.len().wrapping_sub(1),
        _ => 0,
    };
    let first = body.clone();
    vm.start(
        &first,
        Each {
            items,
            body,
            goal,
            index,
            element: Value::Nil,
            gathered: Vec::new(),
            count: 0,
        },
    )
}

/// `array select condition`
pub(super) fn filter(vm: &mut Vm, array: Array, condition: Code) -> Jump {
    each(vm, array.into(), condition, Goal::Select)
}

impl Each {
    /// Takes a turn's result. Returns whether the search is over.
    fn gather(&mut self, result: &Value) -> Result<bool, String> {
        let holds = |command| {
            if result.is_nil() {
                Ok(false)
            } else {
                truth(command, result)
            }
        };
        match self.goal {
            Goal::Apply => self.gathered.push(result.clone()),
            Goal::Count => self.count += usize::from(holds("count")?),
            Goal::Select if holds("select")? => {
                self.gathered.push(std::mem::take(&mut self.element))
            }
            Goal::Find => return holds("findIf"),
            Goal::Visit | Goal::Select => {}
        }
        Ok(false)
    }
}

impl Driver for Each {
    fn next(&mut self, vm: &mut Vm, last: Option<Value>) -> Result<Next, String> {
        if let Some(result) = &last {
            if self.gather(result)? {
                return Ok(Next::Done(self.index.into()));
            }
            self.index = match &self.items {
                Items::Reversed(array) => self.index.min(array.len()).wrapping_sub(1),
                _ => self.index + 1,
            };
        }
        let locals = &mut vm.fiber.locals;
        let element = match &self.items {
            Items::Forward(array) | Items::Reversed(array) => array.get(self.index),
            Items::Pairs(pairs) => pairs.get(self.index).map(|(key, value)| {
                locals.push((Name::Y, value.clone()));
                key.clone()
            }),
        };
        let Some(element) = element else {
            return Ok(Next::Done(match self.goal {
                Goal::Visit => last.unwrap_or_default(),
                Goal::Apply | Goal::Select => {
                    Value::Array(std::mem::take(&mut self.gathered).into())
                }
                Goal::Count => self.count.into(),
                Goal::Find => Value::Number(-1.0),
            }));
        };
        match self.goal {
            Goal::Visit => locals.push((Name::FOR_EACH_INDEX, self.index.into())),
            Goal::Select => self.element = element.clone(),
            _ => {}
        }
        locals.push((Name::X, element));
        Ok(Next::Run(self.body.clone()))
    }
}
