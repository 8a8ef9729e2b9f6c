//! `__EXEC` and `__EVAL`, which run SQF while a config is read.

use std::{cell::RefCell, rc::Rc};

use crate::{Call, Error, Standalone, Value, compile, name::Name};

/// Local variables last from one piece of code to the next within a file.
pub(super) struct Evaluator {
    host: Standalone,
    locals: Rc<RefCell<Vec<(Name, Value)>>>,
}

impl Default for Evaluator {
    fn default() -> Self {
        let mut host = Standalone::new();
        host.runtime.set_step_budget(crate::limits::CONFIG_STEPS);
        let locals = Rc::new(RefCell::new(Vec::new()));
        let kept = locals.clone();
        host.commands.vm0("keepConfigLocals", move |vm| {
            kept.borrow_mut().clone_from(&vm.fiber.locals)
        });
        Self { host, locals }
    }
}

impl Evaluator {
    pub fn execute(&mut self, code: &[u8]) -> Result<(), Error> {
        self.evaluate(&[code, b";keepConfigLocals"].concat())
            .map(drop)
    }

    pub fn evaluate(&mut self, code: &[u8]) -> Result<Value, Error> {
        let code = compile(&self.host, "<config>", code)?;
        crate::limits::charge(self.locals.borrow().len() * 8);
        let mut call = Call::new(&code);
        for (name, value) in self
            .locals
            .borrow()
            .iter()
            .filter(|(name, _)| *name != Name::THIS)
        {
            call = call.local(&name.to_string(), value);
        }
        let value = call.try_run(&mut self.host)?;
        self.host.errors.pop().map_or(Ok(value), Err)
    }
}
