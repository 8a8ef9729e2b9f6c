//! HashMaps, and the objects made of them.

use std::hash::Hasher;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use super::flow::Then;
use crate::{
    Call, Code, Commands, HashMap, Reply, Str, Value, array,
    limits::Walk,
    name::Name,
    vm::{JUMPED, Jump, Kind, Vm},
};

pub(super) fn register(table: &mut Commands) {
    table.vm0("createHashMap", |_| HashMap::new());
    table.pure1("createHashMapFromArray", |pairs: Vec<(Value, Value)>| {
        HashMap::from_pairs(pairs)
    });
    table.pure2("createHashMapFromArray", |keys, values| {
        HashMap::from_pairs(paired(keys, values))
    });
    table.pure1("count", |map: HashMap| map.len());
    table.pure2("get", |map: HashMap, key: Value| map.lookup(&key));
    table.pure2("in", |key: Value, map: HashMap| {
        Ok(map.lookup(&key)?.is_some())
    });
    table.pure2(
        "getOrDefault",
        |map: HashMap, (key, default, keep): (Value, Option<Value>, Option<bool>)| {
            map.lookup(&key)?
                .map_or_else(|| fall_back(&map, &key, default.into(), keep), Ok)
        },
    );
    table.vm2("getOrDefaultCall", get_or_call);
    table.pure2(
        "set",
        |map: HashMap, (key, value, only_new): (Value, Value, Option<bool>)| {
            if only_new == Some(true) && map.lookup(&key)?.is_some() {
                return Ok(false);
            }
            map.insert(key, value)
        },
    );
    table.pure2("deleteAt", |map: HashMap, key: Value| map.remove(key));
    table.pure2("insert", |map: HashMap, pairs: Vec<(Value, Value)>| {
        add(&map, pairs, true)
    });
    table.pure2("insert", |map: HashMap, (split, content): (bool, Value)| {
        if split {
            let (keys, values) = content.to()?;
            return add(&map, paired(keys, values), true);
        }
        add(&map, content.to()?, true)
    });
    table.pure2("merge", |map: HashMap, other: HashMap| {
        add(&map, other.entries(), false)
    });
    table.pure2(
        "merge",
        |map: HashMap, (other, overwrite): (HashMap, Option<bool>)| {
            add(&map, other.entries(), overwrite == Some(true))
        },
    );
    table.pure1("keys", |map: HashMap| columns(&map).0);
    table.pure1("values", |map: HashMap| columns(&map).1);
    table.pure1("toArray", |map: HashMap| columns(&map));
    table.pure2("toArray", |map: HashMap, split: bool| -> Value {
        if split {
            columns(&map).into()
        } else {
            map.entries().into()
        }
    });
    table.pure1("hashValue", |value: Value| {
        let mut hasher = fnv::FnvHasher::default();
        hash(&value, &mut hasher, &mut Walk::default())?;
        Ok(STANDARD_NO_PAD.encode(hasher.finish().to_le_bytes()))
    });

    table.vm1("+", copy);
    table.vm1("createHashMapObject", create_object);
    table.vm2("call", call_method);
}

/// Hashes the value itself and not its text, in which two numbers can look alike.
fn hash(value: &Value, hasher: &mut fnv::FnvHasher, walk: &mut Walk) -> Result<(), String> {
    hasher.write(value.type_name().as_bytes());
    let mut items = Vec::new();
    match value {
        Value::Number(number) => hasher.write(&number.to_le_bytes()),
        Value::Handle(handle) if !handle.is_null() => hasher.write(&handle.id().to_le_bytes()),
        Value::Array(array) => items = array.to_vec(),
        Value::HashMap(map) => items.extend(map.entries().into_iter().map(Value::from)),
        other => hasher.write(other.to_string().as_bytes()),
    }
    hasher.write(&(items.len() as u32).to_le_bytes());
    if items.is_empty() {
        return Ok(());
    }
    walk.inside(items.len(), |walk| {
        items.iter().try_for_each(|item| hash(item, hasher, walk))
    })
}

/// Keys without a value get nil.
fn paired(keys: Vec<Value>, values: Vec<Value>) -> Vec<(Value, Value)> {
    let values = values.into_iter().chain(std::iter::repeat(Value::Nil));
    keys.into_iter().zip(values).collect()
}

fn columns(map: &HashMap) -> (Vec<Value>, Vec<Value>) {
    map.entries().into_iter().unzip()
}

fn add(map: &HashMap, pairs: Vec<(Value, Value)>, overwrite: bool) -> Result<(), String> {
    for (key, value) in pairs {
        if overwrite || map.lookup(&key)?.is_none() {
            map.insert(key, value)?;
        }
    }
    Ok(())
}

fn fall_back(
    map: &HashMap,
    key: &Value,
    default: Value,
    keep: Option<bool>,
) -> Result<Value, String> {
    if keep == Some(true) {
        map.insert(key, &default)?;
    }
    Ok(default)
}

fn get_or_call(
    vm: &mut Vm,
    map: HashMap,
    (key, code, keep): (Value, Option<Code>, Option<bool>),
) -> Jump {
    let found = map.lookup(&key)?;
    let (None, Some(code)) = (&found, code) else {
        return Ok(Reply::value(found));
    };
    let this = array![&map, &key];
    let finish = Then(move |result| fall_back(&map, &key, result, keep));
    vm.enter(&code, Kind::Driven(Box::new(finish)))?;
    vm.fiber.define(Name::THIS, this);
    JUMPED
}

/// These run for each class, base first, so an object keeps a list of each.
const CHAINED: [&str; 3] = ["#create", "#clone", "#delete"];

fn listed(value: Option<Value>) -> Vec<Value> {
    match value {
        Some(Value::Array(array)) => array.to_vec(),
        other => other.into_iter().collect(),
    }
}

/// Copies a class, given as pairs or a HashMap, and its bases into `object`.
fn inherit(object: &HashMap, class: &Value, walk: &mut Walk) -> Result<(), String> {
    let members = match class {
        Value::HashMap(map) => map.entries(),
        _ => class.to()?,
    };
    let is_base = |key: &Value| *key == "#base".into();
    if let Some((_, base)) = members.iter().find(|(key, _)| is_base(key)) {
        walk.inside(members.len(), |walk| inherit(object, base, walk))?;
    }
    for (key, value) in members.into_iter().filter(|(key, _)| !is_base(key)) {
        let name = key.to_plain_string();
        let value = if name == "#type" || CHAINED.contains(&name.as_str()) {
            let (inherited, own) = (listed(object.get(&key)), listed(Some(value)));
            if name == "#type" {
                [own, inherited].concat().into()
            } else {
                [inherited, own].concat().into()
            }
        } else {
            value.copy(walk)?
        };
        object.insert(key, value)?;
    }
    Ok(())
}

fn run_method(vm: &mut Vm, object: &HashMap, code: &Value, this: &Value) -> Result<Value, String> {
    let call = Call::new(&code.to()?).this(this).local("_self", object);
    call.try_run(vm.enter_host())
        .map_err(|error| vm.pass_on(error))
}

fn run_chain(vm: &mut Vm, object: &HashMap, name: &str, this: &Value) -> Result<(), String> {
    let mut methods = listed(object.get(name)).into_iter();
    methods.try_for_each(|code| run_method(vm, object, &code, this).map(drop))
}

fn create_object(vm: &mut Vm, (class, this): (Value, Option<Value>)) -> Result<HashMap, String> {
    let object = HashMap::new();
    inherit(&object, &class, &mut Walk::default())?;
    let flags: Vec<String> = Value::from(listed(object.get("#flags"))).to()?;
    let has = |name: &str| flags.iter().any(|flag| flag.eq_ignore_ascii_case(name));
    run_chain(vm, &object, "#create", &this.into())?;
    object.change_flags(|set| {
        set.is_object = true;
        set.sealed = has("sealed");
        set.no_copy = has("noCopy");
        set.unscheduled = has("unscheduled");
    });
    Ok(object)
}

fn copy(vm: &mut Vm, map: HashMap) -> Result<HashMap, String> {
    if map.flags().no_copy {
        return Err("the HashMap object has the noCopy flag".into());
    }
    let copy: HashMap = Value::from(&map).deep_copy()?.to()?;
    if map.flags().is_object {
        run_chain(vm, &copy, "#clone", &Value::Nil)?;
    }
    Ok(copy)
}

fn call_method(vm: &mut Vm, object: HashMap, (name, this): (Str, Option<Value>)) -> Jump {
    let Some(Value::Code(code)) = object.get(&name) else {
        return Err(format!("the HashMap has no method \"{name}\""));
    };
    vm.call(&code, this)?;
    vm.fiber.frame_mut().scheduled &= !object.flags().unscheduled;
    vm.fiber.define(Name::SELF, object.into());
    JUMPED
}

/// The result of an object's `#str` method.
pub(super) fn own_text(vm: &mut Vm, map: &HashMap) -> Result<Option<Str>, String> {
    let method = map.flags().is_object.then(|| map.get("#str")).flatten();
    let text = |code| run_method(vm, map, &code, &Value::Nil)?.to();
    method.map(text).transpose()
}
