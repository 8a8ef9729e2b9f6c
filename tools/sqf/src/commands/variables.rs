//! Local variables and namespaces.

use super::{flow::Then, loops::local_name};
use crate::{
    Code, Commands, Namespace, Origin, Str, Value,
    name::Name,
    runtime::NAMESPACES,
    vm::{JUMPED, Jump, Kind, Vm},
};

pub(super) fn register(table: &mut Commands) {
    table.vm1("private", |vm, name: Str| declare(vm, vec![name]));
    table.vm1("private", declare);
    table.vm0("privateAll", |vm| {
        let frame = vm.fiber.frame_mut();
        frame.visible_from = frame.locals_base;
    });
    table.vm1("import", |vm, name: Str| import(vm, vec![name]));
    table.vm1("import", import);
    table.vm1("isNil", evaluates_to_nil);
    table.vm1("isNil", |vm, name: Str| read(vm, &name).is_nil());
    table.pure2("isNil", |namespace: Namespace, name: Str| {
        namespace.get(name).is_none()
    });
    table.vm1("isFinal", |vm, value: Value| match &value {
        Value::String(name) => read(vm, name).is_final(),
        _ => value.is_final(),
    });

    for (index, name) in NAMESPACES.into_iter().enumerate() {
        table.vm0(name, move |vm| vm.runtime.0.namespaces[index].clone());
    }
    table.vm0("currentNamespace", |vm| vm.fiber.frame().namespace.clone());
    table.pure1("allVariables", |namespace: Namespace| namespace.names());
    table.pure2("getVariable", |namespace: Namespace, name: Str| {
        namespace.get(name)
    });
    table.pure2(
        "getVariable",
        |namespace: Namespace, (name, default): (Str, Value)| {
            namespace.get(name).unwrap_or(default)
        },
    );
    table.pure2(
        "setVariable",
        |namespace: Namespace, (name, value): (Str, Value)| namespace.set(name, value),
    );
    // Nothing is written to disk here, so these have nothing to do.
    for name in ["disableSerialization", "saveProfileNamespace"] {
        table.vm0(name, |_| ());
    }
    table.vm0("saveMissionProfileNamespace", |_| true);
    table.vm0("isMissionProfileNamespaceLoaded", |_| false);
}

fn declare(vm: &mut Vm, names: Vec<Str>) -> Result<(), String> {
    for name in names {
        vm.fiber.declare(local_name(&name)?);
    }
    Ok(())
}

fn import(vm: &mut Vm, names: Vec<Str>) -> Result<(), String> {
    for name in names {
        let name = local_name(&name)?;
        let outer = &vm.fiber.locals[..vm.fiber.frame().locals_base];
        let found = outer.iter().rfind(|(other, _)| *other == name);
        let value = found.map(|(_, value)| value.clone());
        vm.fiber.define(name, value.unwrap_or_default());
    }
    Ok(())
}

fn read(vm: &Vm, name: &Str) -> Value {
    let value = if name.bytes().starts_with(b"_") {
        Name::find(name).and_then(|name| vm.fiber.local(name).cloned())
    } else {
        vm.fiber.frame().namespace.get(name)
    };
    value.unwrap_or_default()
}

/// The code runs unscheduled, which scripts use to make a few steps atomic.
fn evaluates_to_nil(vm: &mut Vm, code: Code) -> Jump {
    let is_tolerated = vm.origin() == Origin::Tolerated;
    let finish = Then(
        move |result: Value| match is_tolerated && result.is_unknown() {
            true => Ok(result),
            false => Ok(result.is_nil().into()),
        },
    );
    vm.enter(&code, Kind::Driven(Box::new(finish)))?;
    let frame = vm.fiber.frame_mut();
    frame.scheduled = false;
    frame.depth = 0;
    frame.probes = code.block.is_expression();
    JUMPED
}
