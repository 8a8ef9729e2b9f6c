//! Compiling, files, scheduled scripts and the log.

use super::loops::truth;
use crate::{
    Call, Code, Commands, ErrorKind, HashMap, Reply, Script, Str, Value, compile, compile_file,
    convert::Action,
    limits,
    vm::{Driver, Next, Vm, Wait},
};

pub(super) fn register(table: &mut Commands) {
    table.vm1("compile", |vm, text: Str| compile_text(vm, text));
    table.vm1("compileFinal", |vm, text: Str| {
        compile_text(vm, text).map(Code::into_final)
    });
    table.pure1("compileFinal", Code::into_final);
    table.pure1("compileFinal", |map: HashMap| {
        let copy: HashMap = Value::from(map).deep_copy()?.to()?;
        copy.change_flags(|flags| flags.is_final = true);
        Ok(copy)
    });
    table.vm1("compileScript", compile_script);
    table.vm1("preprocessFile", |vm, path: String| {
        let done = vm.host.files().preprocessed(&path);
        done.map(|done| done.plain)
            .map_err(|error| vm.pass_on(error))
    });
    table.vm1("preprocessFileLineNumbers", |vm, path: String| {
        preprocess(vm, &path)
    });
    table.vm1("loadFile", |vm, path: String| {
        let text = vm.host.files().read(&path);
        text.map_err(|error| vm.pass_on(error))
    });
    table.vm1("fileExists", |vm, path: String| {
        vm.host.files().exists(&path)
    });

    table.vm1("spawn", |vm, code: Code| spawn(vm, Value::Nil, code));
    table.vm2("spawn", spawn);
    table.vm1("execVM", |vm, path: String| exec_vm(vm, Value::Nil, path));
    table.vm2("execVM", exec_vm);
    table.pure1("terminate", |script: Script| script.terminate());
    table.pure1("scriptDone", |script: Script| script.is_done());
    table.pure1("isNull", |script: Script| script.is_done());
    table.vm0("scriptNull", |_| Script::null());
    table.vm1("scriptName", |vm, name: String| {
        if let Some(script) = &vm.fiber.script {
            script.set_name(name);
        }
    });

    table.vm0("diag_scope", |vm| vm.fiber.frame().depth);
    // It ends an SQS script, and SQF ignores it.
    table.vm0("exit", |_| ());
    table.vm0("canSuspend", |vm| vm.fiber.frame().scheduled);
    table.vm1("sleep", |vm, seconds: f64| {
        vm.suspend(Wait::Time(vm.host.time() + seconds.max(0.0)))
    });
    table.vm1("uiSleep", |vm, seconds: f64| {
        vm.suspend(Wait::TickTime(vm.host.tick_time() + seconds.max(0.0)))
    });
    table.vm1("waitUntil", |vm, condition: Code| {
        vm.start(&condition.clone(), WaitUntil(condition))
    });
    table.vm1("waitUntil", |vm, script: Script| {
        wait_for(vm, script, f64::INFINITY)
    });
    table.vm1("waitUntil", |vm, (script, timeout): (Script, f64)| {
        wait_for(vm, script, timeout)
    });
    table.vm0("time", |vm| vm.host.time());
    table.vm0("diag_tickTime", |vm| vm.host.tick_time());
    table.vm1("diag_log", |vm, value: Value| {
        vm.enter_host().log(&value.to_plain_string())
    });
}

/// Code from a string is named after the line that compiled it, so that its errors lead there.
pub(super) fn compile_text(vm: &mut Vm, text: Str) -> Result<Code, String> {
    const SUFFIX: &str = " (compiled)";
    limits::charge(100 + text.len() / 16);
    let text = vm.host.files().with_line_marks(&text).unwrap_or(text);
    let name = match vm.fiber.sites().next().map(|site| site.locate()) {
        Some(caller) if caller.path.ends_with(SUFFIX) => caller.path,
        Some(caller) => format!("{caller}{SUFFIX}"),
        None => SUFFIX.to_owned(),
    };
    compile(vm.host, &name, text).map_err(|error| vm.pass_on(error))
}

fn preprocess(vm: &mut Vm, path: &str) -> Result<Str, String> {
    vm.host
        .files()
        .preprocess(path)
        .map_err(|error| vm.pass_on(error))
}

fn compile_script(
    vm: &mut Vm,
    (path, is_final, header): (String, Option<bool>, Option<Str>),
) -> Result<Code, String> {
    let code = match header {
        Some(header) if !header.is_empty() => {
            let text = preprocess(vm, &path)?;
            compile_text(vm, [header.bytes(), b"\n", text.bytes()].concat().into())?
        }
        _ => compile_file(vm.host, &path).map_err(|error| vm.pass_on(error))?,
    };
    Ok(if is_final == Some(true) {
        code.into_final()
    } else {
        code
    })
}

fn spawn(vm: &mut Vm, this: Value, code: Code) -> Result<Script, String> {
    if vm.runtime.0.scripts.borrow().len() >= limits::SCRIPTS {
        vm.classify(ErrorKind::Runaway);
        return Err(format!(
            "a machine runs at most {} scripts at once; are they started without end?",
            limits::SCRIPTS
        ));
    }
    Ok(Call::new(&code).this(this).spawn(vm.enter_host()))
}

fn exec_vm(vm: &mut Vm, this: Value, path: String) -> Result<Script, String> {
    let code = compile_file(vm.host, &path).map_err(|error| vm.pass_on(error))?;
    let script = spawn(vm, this, code)?;
    script.set_name(path);
    Ok(script)
}

fn wait_for(vm: &mut Vm, script: Script, timeout: f64) -> Reply {
    if script.is_done() {
        return Reply::value(script.result());
    }
    let end = vm.host.time() + timeout;
    Reply(Action::Suspend(Box::new(move |host| {
        Ok((script.is_done() || host.time() >= end).then(|| script.result().into()))
    })))
}

struct WaitUntil(Code);

impl Driver for WaitUntil {
    fn next(&mut self, vm: &mut Vm, last: Option<Value>) -> Result<Next, String> {
        if let Some(result) = last {
            if truth("waitUntil", &result)? {
                return Ok(Next::Done(result));
            }
            vm.suspend(Wait::NextFrame)
                .map_err(|message| format!("waitUntil: {message}"))?;
        }
        Ok(Next::Run(self.0.clone()))
    }

    fn is_loop(&self) -> bool {
        false
    }
}
