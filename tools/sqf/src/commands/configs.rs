//! Reading configs.

use super::{loops::filter, scripts::compile_text};
use crate::{
    Call, Commands, Config, ConfigTree, Str, Value, compile,
    vm::{Jump, Vm},
};

pub(super) fn register(table: &mut Commands) {
    table.vm0("configFile", |vm| vm.host.config_file());
    table.vm0("missionConfigFile", |vm| vm.host.mission_config_file());
    table.vm0("campaignConfigFile", |_| Config::null());
    table.vm0("configNull", |_| Config::null());
    for name in [">>", "/"] {
        table.pure2(name, |class: Config, name: Str| class.get(&name.text()));
    }
    table.pure1("count", |class: Config| class.entries().len());
    table.pure2("select", |class: Config, index: usize| {
        class.entries().get(index).cloned().unwrap_or_default()
    });
    table.pure1("configName", |entry: Config| entry.name().to_owned());
    table.pure1("configHierarchy", |entry: Config| entry.hierarchy());
    table.pure1("configHierarchy", hierarchy);
    table.vm1("loadConfig", load);
    table.pure1("inheritsFrom", |class: Config| class.base());
    table.pure1("isNull", |entry: Config| entry.is_null());
    table.pure1("isClass", |entry: Config| entry.is_class());
    table.pure1("isNumber", |entry: Config| {
        matches!(entry.value(), Some(Value::Number(_)))
    });
    table.pure1("isText", |entry: Config| {
        matches!(entry.value(), Some(Value::String(_)))
    });
    table.pure1("isArray", |entry: Config| {
        matches!(entry.value(), Some(Value::Array(_)))
    });
    table.vm1("getNumber", number);
    for name in ["getText", "getTextRaw"] {
        table.pure1(name, |entry: Config| entry.text());
    }
    table.pure1("getArray", |entry: Config| entry.array());
    table.vm2("configClasses", |vm, condition: Str, class: Config| {
        matching(vm, class.classes(), condition)
    });
    table.vm1(
        "configProperties",
        |vm, (class, condition, inherited): (Config, Option<Str>, Option<bool>)| {
            let entries = match inherited {
                Some(false) => class.entries(),
                _ => class.all_entries(),
            };
            matching(vm, entries, condition.unwrap_or_else(|| "true".into()))
        },
    );
}

/// A string is evaluated, so `"1 + 2"` is 3. One that is no expression is 0.
fn number(vm: &mut Vm, entry: Config) -> f32 {
    let Some(Value::String(text)) = entry.value() else {
        return entry.number();
    };
    let code = compile(vm.host, "<config>", text);
    match code.and_then(|code| Call::new(&code).try_run(vm.enter_host())) {
        Ok(Value::Number(number)) => number,
        _ => entry.number(),
    }
}

fn matching(vm: &mut Vm, entries: Vec<Config>, condition: Str) -> Jump {
    let condition = compile_text(vm, condition)?;
    filter(vm, entries.into_iter().collect(), condition)
}

fn load(vm: &mut Vm, path: String) -> Result<Config, String> {
    let files = vm.host.files();
    if !files.exists(&path) {
        return Ok(Config::null());
    }
    crate::limits::charge(files.read(&path)?.len());
    let mut tree = ConfigTree::new(&path);
    tree.merge_file(files, &path)
        .map_err(|error| vm.pass_on(error))?;
    Ok(tree.into_root())
}

type Flag = Option<bool>;

fn hierarchy(
    (entry, classes_only, bases, reversed, names): (Config, Flag, Flag, Flag, Flag),
) -> Value {
    let [classes_only, bases, reversed, names] =
        [classes_only, bases, reversed, names].map(|flag| flag == Some(true));
    let mut chain = entry.hierarchy();
    if bases {
        chain = entry.lineage().collect();
        chain.reverse();
    }
    chain.retain(|link| link.is_class() || !classes_only);
    if reversed {
        chain.reverse();
    }
    if names {
        chain.iter().map(Config::name).collect()
    } else {
        chain.into()
    }
}
