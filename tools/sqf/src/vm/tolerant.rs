//! How commands and variables behave under a [`Tolerance`].

use std::rc::Rc;

use super::{Vm, Wait};
use crate::{
    Arity, Doubt, Error, ErrorKind, Origin, Reply, Returns, Skipped, Tolerance, Value,
    convert::Action, limits, syntax::Instruction, table::Command, tolerance::SiteKey,
};

/// They keep or hand on one operand without looking at it.
const PASS_LEFT_ON: [&str; 9] = [
    "call",
    "spawn",
    "execVM",
    "params",
    "param",
    "try",
    "breakOut",
    "remoteExec",
    "remoteExecCall",
];
const PASS_RIGHT_ON: [&str; 5] = ["pushBack", "throw", "breakWith", "continueWith", "diag_log"];
/// They would give a definite answer for an array with an unknown element.
const LOOK_INSIDE: [&str; 15] = [
    "format",
    "formatText",
    "str",
    "joinString",
    "isEqualTo",
    "isNotEqualTo",
    "isEqualTypeAll",
    "isEqualTypeArray",
    "isEqualTypeParams",
    "in",
    "find",
    "arrayIntersect",
    "-",
    "toJSON",
    "case",
];
/// About what a host's command costs, so that the budget of steps bounds time too.
const HOST_COMMAND_STEPS: usize = 20;
/// For `sleep` with an unknown time.
const UNKNOWN_SLEEP_SECONDS: f64 = 1.0;

fn unknown() -> Result<Reply, String> {
    Ok(Reply::value(Value::unknown()))
}

fn is_code(value: &Value) -> bool {
    matches!(value, Value::Code(_))
}

impl Vm<'_> {
    /// The top frame's origin; strict in a run without a tolerance.
    pub fn origin(&self) -> Origin {
        match &self.tolerance {
            Some(tolerance) => tolerance.origin(self.fiber.frame().block.counter),
            None => Origin::Strict,
        }
    }

    /// What an error would carry now.
    pub fn doubt(&self) -> Doubt {
        match &self.tolerance {
            _ if self.fiber.has_guessed => Doubt::Path,
            Some(tolerance) if tolerance.has_guessed() => Doubt::State,
            _ => Doubt::None,
        }
    }

    /// Ends a script that has run tolerated code, once the run's steps are used up.
    pub(super) fn check_steps_left(&mut self) -> Result<(), Error> {
        self.fiber.is_tolerated |= self.origin() == Origin::Tolerated;
        if self.fiber.is_tolerated && self.tolerance.as_ref().is_some_and(|run| run.is_spent()) {
            let message = "the scripts have used up the steps of the whole run; is a loop endless?";
            return Err(self.runaway(message.into()));
        }
        Ok(())
    }

    fn site_key(&self) -> SiteKey {
        let frame = self.fiber.frame();
        (Rc::as_ptr(&frame.block) as usize, frame.next)
    }

    fn note_guess(&mut self, tolerance: &Tolerance) {
        self.fiber.has_guessed = true;
        tolerance.raise_doubt();
    }

    fn skip(&self, tolerance: &Tolerance, what: Skipped) {
        tolerance.skip(what, || self.fiber.sites().next().map(|site| site.locate()));
    }

    /// Runs a command whose operands may be unknown.
    pub(super) fn run_tolerantly(
        &mut self,
        tolerance: &Tolerance,
        command: &Command,
        left: &Value,
        right: &Value,
    ) -> Result<Reply, String> {
        let is_tolerated = self.origin() == Origin::Tolerated;
        if is_tolerated && hides_result(command, left, right) {
            return self.run_on_unknown(tolerance, command, left, right);
        }
        if is_tolerated && let Some(name) = self.foreign_variable(tolerance, command, left, right) {
            self.skip(tolerance, Skipped::Variable(name));
            return unknown();
        }
        let depth = self.fiber.frames.len();
        self.asked_host = false;
        match command.run(self, left, right) {
            Ok(Reply(Action::Value(value))) if is_tolerated => {
                Ok(Reply::value(self.weigh(tolerance, command, left, value)))
            }
            Err(_)
                if self.can_excuse(depth)
                    && [left, right].iter().any(|it| it.holds(Value::is_unknown)) =>
            {
                self.failure = None;
                self.run_on_unknown(tolerance, command, left, right)
            }
            Err(message) if is_tolerated && self.can_excuse(depth) => {
                let what = self.lack(tolerance, command, left, right).ok_or(message)?;
                self.failure = None;
                self.skip(tolerance, what);
                Ok(Reply::value(result_of(tolerance, command)))
            }
            reply => reply,
        }
    }

    /// Whether a failed command has left the frames alone, and its fault is not one of its own kind.
    fn can_excuse(&self, depth: usize) -> bool {
        let kind = self.failure.as_ref().map(|failure| &failure.kind);
        self.fiber.frames.len() == depth
            && matches!(
                kind,
                None | Some(
                    ErrorKind::Unmodelled(_) | ErrorKind::NilOperand | ErrorKind::WrongOperands
                )
            )
    }

    /// What the host lacks, unless the command would fail in the game too.
    fn lack(
        &self,
        tolerance: &Tolerance,
        command: &Command,
        left: &Value,
        right: &Value,
    ) -> Option<Skipped> {
        let name = command.name.clone();
        match self.failure.as_ref().map(|failure| &failure.kind) {
            Some(ErrorKind::Unmodelled(_)) => Some(Skipped::Command(name)),
            _ if right.is_nil() && command.arity != Arity::Nular
                || left.is_nil() && command.arity == Arity::Binary =>
            {
                Some(Skipped::NilOperand(name))
            }
            Some(_) => {
                let may_take = tolerance
                    .reference
                    .may_take(&name, command.arity, left, right);
                may_take.then_some(Skipped::Form(name))
            }
            // The game's commands refuse far less than the host's do.
            None => self.asked_host.then_some(Skipped::Form(name)),
        }
    }

    /// The variable that `isNil` or `getVariable` asks for, if the game or a mod might have set it.
    fn foreign_variable(
        &self,
        tolerance: &Tolerance,
        command: &Command,
        left: &Value,
        right: &Value,
    ) -> Option<String> {
        let namespace = match (command.name.as_str(), left) {
            ("isNil" | "getVariable", Value::Namespace(namespace)) => namespace,
            ("isNil", _) => &self.fiber.frame().namespace,
            _ => return None,
        };
        let name: String = match right {
            Value::Array(parts) => parts.get(0)?.to().ok()?,
            other => other.to().ok()?,
        };
        (namespace.get(&name).is_none() && tolerance.reference.may_define(&name)).then_some(name)
    }

    /// What a script may make of a command's result.
    fn weigh(
        &self,
        tolerance: &Tolerance,
        command: &Command,
        left: &Value,
        result: Value,
    ) -> Value {
        if tolerance.reference.is_rough(&command.name) {
            tolerance.raise_doubt();
        }
        if self.asked_host {
            limits::charge(HOST_COMMAND_STEPS);
        }
        let is_in_game_config = |value: &Value| matches!(value, Value::Config(class) if class.hierarchy().first() == Some(&self.host.config_file()));
        match &result {
            // The host's config has few of the game's classes.
            Value::Config(entry) if entry.is_null() && is_in_game_config(left) => {
                return Value::unknown();
            }
            Value::Nil
                if self.asked_host
                    && tolerance.reference.returns(&command.name, command.arity)
                        == Returns::Value =>
            {
                return Value::unknown();
            }
            // The host's world is emptier than the game's.
            Value::Array(found) if self.asked_host && found.is_empty() => tolerance.raise_doubt(),
            _ => {}
        }
        result
    }

    fn run_on_unknown(
        &mut self,
        tolerance: &Tolerance,
        command: &Command,
        left: &Value,
        right: &Value,
    ) -> Result<Reply, String> {
        match (command.name.as_str(), left, right) {
            (name @ ("then" | "exitWith" | "throw"), ..)
                if left.is_unknown() && !right.is_unknown() =>
            {
                self.note_guess(tolerance);
                // At first, take the way that runs more of the script.
                let holds = tolerance.guess(self.runtime, self.site_key(), name == "then");
                return command.run(self, &Value::If(holds), right);
            }
            ("sleep" | "uiSleep", ..) if self.fiber.frame().scheduled => {
                tolerance.raise_doubt();
                return self.suspend(Wait::Time(self.host.time() + UNKNOWN_SLEEP_SECONDS));
            }
            ("&&" | "and", Value::Bool(false), _) | ("&&" | "and", _, Value::Bool(false)) => {
                return Ok(Reply::value(false));
            }
            ("||" | "or", Value::Bool(true), _) | ("||" | "or", _, Value::Bool(true)) => {
                return Ok(Reply::value(true));
            }
            ("&&" | "and" | "||" | "or", ..) => {}
            // Code that should have run has not.
            ("forEach" | "do" | ":", ..) => self.note_guess(tolerance),
            _ if left.holds(is_code) || right.holds(is_code) => tolerance.raise_doubt(),
            // An array that should have changed has not.
            (
                "append" | "set" | "insert" | "merge" | "resize" | "pushBackUnique" | "deleteAt",
                ..,
            ) => {
                tolerance.raise_doubt();
            }
            _ => {}
        }
        Ok(Reply::value(result_of(tolerance, command)))
    }

    /// The value of a variable that tolerated code reads, and that is nil or was never set.
    pub(super) fn read_undefined(&mut self, is_declared: bool, is_probed: bool) -> Value {
        let Some(tolerance) = &self.tolerance.clone() else {
            return Value::Nil;
        };
        let frame = self.fiber.frame();
        let (name, is_scheduled) = (frame.block.token(frame.next - 1), frame.scheduled);
        if tolerance.reference.may_define(&name) {
            self.skip(tolerance, Skipped::Variable(name));
            return Value::unknown();
        }
        // The game lets unscheduled code read nil, and scripts rely on it for their own locals.
        if is_probed || !is_scheduled && (is_declared || name.starts_with('_')) {
            return Value::Nil;
        }
        // It may be a macro of an absent file, a local that such a macro defines, or arguments that
        // the game passes and the host does not.
        if frame.block.text.absent_include().is_some() || name.eq_ignore_ascii_case("_this") {
            return Value::unknown();
        }
        if tolerance.is_first_report(self.site_key()) {
            let message = self.undefined(is_declared);
            let mut error = self.error(message);
            if is_declared && error.doubt == Doubt::State {
                // The nil may be what the host's emptier world gave.
                error.doubt = Doubt::Path;
            }
            if !is_scheduled {
                // The game shows no error here, so only the result can be wrong.
                error.doubt = error.doubt.max(Doubt::State);
            }
            self.host.report(error);
        }
        Value::unknown()
    }

    /// After a failure in the frame at `index`, lets the innermost tolerated code go on with an
    /// unknown value. Gives the message back if the script has to end.
    pub(super) fn recover(&mut self, message: String, index: usize) -> Result<(), String> {
        let Some(tolerance) = self.tolerance.clone() else {
            return Err(message);
        };
        if self.fiber.frames.len() >= limits::CALL_DEPTH {
            self.classify(ErrorKind::Recursion);
            return Err(message);
        }
        let kind = self.failure.as_ref().map(|failure| &failure.kind);
        let frames = &self.fiber.frames;
        let is_fatal = matches!(
            kind,
            Some(
                ErrorKind::Runaway
                    | ErrorKind::UnknownCommand(_)
                    | ErrorKind::UnknownForm(_)
                    | ErrorKind::AbsentMacro(_)
            )
        );
        let origin = |index: usize| match frames[index].block.is_native() {
            true => Origin::StandIn,
            false => tolerance.origin(frames[index].block.counter),
        };
        let open = 0..frames.len().min(index + 1);
        let target = open
            .clone()
            .rfind(|index| origin(*index) == Origin::Tolerated);
        let Some(target) = target.filter(|_| !is_fatal) else {
            return Err(message);
        };
        let is_stand_ins = target + 1 < open.end
            && (target + 1..open.end).all(|index| origin(index) == Origin::StandIn);
        if is_stand_ins {
            self.failure = None;
            self.fiber.unwind_to(target + 1);
            self.skip(&tolerance, Skipped::StandIn(message));
        } else {
            if tolerance.is_first_report(self.site_key()) {
                let error = self.error(message);
                self.host.report(error);
            }
            self.failure = None;
            // One mistake must not be reported again as its consequences.
            self.fiber.has_guessed = true;
            self.fiber.unwind_to(target + 1);
        }
        limits::charge(100);
        self.fiber.stack.push(Value::unknown());
        Ok(())
    }

    /// Ends the loop or wait in the top frame, whose condition has turned out unknown.
    pub(super) fn leave_undecided(&mut self, tolerance: &Tolerance) {
        self.fiber.pop_frame();
        self.fiber.stack.push(Value::unknown());
        let frame = self.fiber.frame();
        let name = match frame.block.instructions.get(frame.next.wrapping_sub(1)) {
            Some(Instruction::Unary(command) | Instruction::Binary(command)) => {
                command.name.as_str()
            }
            _ => "",
        };
        match name {
            "&&" | "and" | "||" | "or" => {}
            "do" => self.note_guess(tolerance),
            "waitUntil" if frame.scheduled => {
                tolerance.raise_doubt();
                self.wait = Some(Wait::NextFrame);
            }
            _ => tolerance.raise_doubt(),
        }
    }
}

/// Whether an unknown operand makes it pointless to run the command.
fn hides_result(command: &Command, left: &Value, right: &Value) -> bool {
    let name = command.name.as_str();
    let is_container = |value: &Value| matches!(value, Value::Array(_) | Value::HashMap(_));
    left.is_unknown() && !PASS_LEFT_ON.contains(&name)
        || right.is_unknown() && !PASS_RIGHT_ON.contains(&name)
        || (is_container(left) || is_container(right))
            && LOOK_INSIDE.contains(&name)
            && (left.holds(Value::is_unknown) || right.holds(Value::is_unknown))
}

/// The result of a command that was not run.
fn result_of(tolerance: &Tolerance, command: &Command) -> Value {
    match tolerance.reference.returns(&command.name, command.arity) {
        Returns::Nothing => Value::Nil,
        _ => Value::unknown(),
    }
}
