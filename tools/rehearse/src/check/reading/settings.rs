//! Settings and areas as a script spells them out, judged by the extension's own validator.

use ff_horror::{
    WarningKind, Warnings,
    cbrn::{Area, AreaKind, Birth, Zone},
    settings::{CbrnSettings, DirectorSettings, Record, Section, SoulSettings, nearest},
};
use ff_sqf::{Node, Syntax, Value};
use rustc_hash::FxHashMap;
use serde_json::{Value as Json, json};

use super::{Use, elements, results::results, string, vocabulary::differs_in_numbers};
use crate::check::{
    Code, Findings, Severity,
    warnings::{self, code_of},
};

/// Deeper than any setting goes.
const DEEPEST: usize = 12;
/// Variables that hold one another can spell out a value of any size.
const MOST_PARTS: usize = 500_000;

type Validator = fn(&Json, &str, &mut Warnings);

/// One of the three config variables.
#[derive(Clone, Copy)]
struct Config {
    prefix: &'static str,
    validate: Validator,
}

fn config<S: Section>() -> Config {
    Config {
        prefix: S::HEADING.prefix,
        validate: |layer, _, warnings| drop(S::read(std::slice::from_ref(layer), warnings)),
    }
}

/// The config whose prefix, with one of these endings, is the name.
fn config_named(name: &str, endings: &[&str]) -> Option<Config> {
    let all = [
        config::<SoulSettings>(),
        config::<CbrnSettings>(),
        config::<DirectorSettings>(),
    ];
    all.into_iter().find(|config| {
        name.split_at_checked(config.prefix.len())
            .is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(config.prefix)
                    && endings
                        .iter()
                        .any(|ending| ending.eq_ignore_ascii_case(rest))
            })
    })
}

/// Whether it is one of the three config variables.
pub fn is_config(name: &str) -> bool {
    config_named(name, &["config"]).is_some()
}

/// A value, as far as the script spells it out.
struct Part<'n> {
    node: &'n Node,
    json: Json,
    inner: Vec<Part<'n>>,
    /// Nothing in it is computed, or comes from a variable that other code may have changed.
    is_exact: bool,
}

impl<'n> Part<'n> {
    fn leaf(node: &'n Node, json: Option<Json>) -> Self {
        Self {
            node,
            is_exact: json.is_some(),
            json: json.unwrap_or_else(|| json!({"$type": Value::UNKNOWN_TYPE})),
            inner: Vec::new(),
        }
    }

    fn list(node: &'n Node, mut inner: Vec<Self>) -> Self {
        // The shim turns the name of a marker into its position.
        if let [key, value] = &mut inner[..]
            && value.json.is_string()
            && key.is_key("position")
        {
            *value = Self::leaf(value.node, Some(json!([0, 0, 0])));
        }
        let json = inner.iter().map(|part| part.json.clone()).collect();
        Self {
            node,
            json,
            is_exact: inner.iter().all(|part| part.is_exact),
            inner,
        }
    }

    fn is_key(&self, key: &str) -> bool {
        self.json
            .as_str()
            .is_some_and(|text| text.eq_ignore_ascii_case(key))
    }

    /// One step down a warning's path: the node to point at, and the value there.
    fn enter(&self, step: &str) -> Option<(&'n Node, &Self)> {
        let by_key = self
            .inner
            .iter()
            .rev()
            .find_map(|pair| match &pair.inner[..] {
                [key, value] if key.is_key(step) => Some((key.node, value)),
                _ => None,
            });
        by_key.or_else(|| {
            self.inner
                .get(step.parse::<usize>().ok()?)
                .map(|item| (item.node, item))
        })
    }
}

/// What the variables of one piece of code were last given, in the order of its text.
#[derive(Default)]
pub struct Written<'n> {
    /// A variable's value, and the pairs or elements that were added to it.
    values: FxHashMap<String, (&'n Node, Vec<&'n Node>)>,
    /// The variables that hold one of the configs.
    aliases: FxHashMap<String, Config>,
    parts: usize,
}

impl<'n> Written<'n> {
    /// Takes every node, outermost first.
    pub(super) fn visit(
        &mut self,
        node: &'n Node,
        usage: Option<&Use<'n>>,
        findings: &mut Findings,
    ) {
        match (&node.syntax, usage) {
            (Syntax::Assignment(name, value), _) => self.assign(name, value, findings),
            // `params` and `private` make a new variable of that name.
            (Syntax::Literal(Value::String(name)), _) if name.bytes().starts_with(b"_") => {
                self.forget(&name.text().to_lowercase())
            }
            (_, Some(usage)) => self.apply(usage, findings),
            _ => {}
        }
    }

    fn forget(&mut self, key: &str) {
        self.values.remove(key);
        self.aliases.remove(key);
    }

    fn assign(&mut self, name: &str, value: &'n Node, findings: &mut Findings) {
        let key = name.to_lowercase();
        if let Some(config) = config_named(name, &["config"]) {
            for result in results(value) {
                judge_config(config, &self.evaluate(result, 0), findings);
            }
            if let Syntax::Variable(source) = &value.syntax {
                self.aliases.insert(source.to_lowercase(), config);
            }
        } else if let Some(config) = self.config_in(value) {
            self.aliases.insert(key, config);
        } else {
            self.forget(&key);
            self.values.insert(key, (value, Vec::new()));
        }
    }

    /// The config that an expression gives.
    fn config_in(&self, node: &Node) -> Option<Config> {
        match &node.syntax {
            Syntax::Variable(name) => config_named(name, &["config"])
                .or_else(|| self.aliases.get(&name.to_lowercase()).copied()),
            Syntax::Command(command, operands) => match (command.as_str(), operands.last()?) {
                (
                    "call",
                    Node {
                        syntax: Syntax::Variable(name),
                        ..
                    },
                ) => config_named(name, &["fnc_getConfig", "fnc_cbrnGetConfig"]),
                ("getVariable", name) => config_named(
                    &string(elements(name).first().unwrap_or(name))?,
                    &["config"],
                ),
                _ => None,
            },
            _ => None,
        }
    }

    fn apply(&mut self, usage: &Use<'n>, findings: &mut Findings) {
        // A string there is the class of a round.
        let load = usage
            .operands
            .get(1)
            .filter(|load| usage.is("FF_cbrn_fnc_cbrnBarrage") && string(load).is_none());
        if let Some(load) = load {
            let validate: Validator = |zone, path, warnings| {
                Record::read(zone, path, warnings, Zone::read);
            };
            // What is missing may have a default, so only the keys that are there count.
            let load = Part {
                is_exact: false,
                ..self.evaluate(load, 0)
            };
            return judge(&load, "cbrnBarrage zone", validate, true, findings);
        }
        let [target, given] = usage.operands else {
            return;
        };
        let area: Option<(&str, Validator)> = if usage.is("FF_cbrn_fnc_cbrnAddZone") {
            Some(("zone", |zone, path, warnings| {
                Area::read(AreaKind::Zone, zone, Birth::default(), path, warnings);
            }))
        } else if usage.is("FF_cbrn_fnc_cbrnAddSafeArea") {
            Some(("safe area", |area, path, warnings| {
                Area::read(AreaKind::SafeArea, area, Birth::default(), path, warnings);
            }))
        } else if usage.is("FFATM_fnc_addSanctuary") {
            Some(("sanctuary", |area, path, warnings| {
                Area::read(AreaKind::SafeArea, area, Birth::default(), path, warnings);
            }))
        } else {
            None
        };
        if let Some((word, validate)) = area {
            let path = string(target).map_or(word.to_owned(), |id| format!("{word} \"{id}\""));
            return judge(&self.evaluate(given, 0), &path, validate, true, findings);
        }
        match (&*usage.name, elements(given)) {
            ("setVariable", [name, value, ..]) => {
                if let Some(name) =
                    string(name).filter(|name| config_named(name, &["config"]).is_some())
                {
                    self.assign(&name, value, findings);
                }
            }
            ("set" | "pushBack" | "insert" | "append" | "merge" | "get" | "getOrDefault", _) => {
                self.change(&usage.name, target, given, findings)
            }
            _ => {}
        }
    }

    fn change(
        &mut self,
        command: &str,
        target: &'n Node,
        given: &'n Node,
        findings: &mut Findings,
    ) {
        let Some(config) = self.config_in(target) else {
            let is_addition = command == "pushBack"
                || command == "set" && elements(given).first().and_then(string).is_some();
            if let Syntax::Variable(name) = &target.syntax
                && is_addition
                && let Some((_, added)) = self.values.get_mut(&name.to_lowercase())
            {
                added.push(given);
            }
            return;
        };
        let layer = match command {
            "set" | "pushBack" => Part::list(given, vec![self.pair(given, 0)]),
            "get" | "getOrDefault" => {
                let key = self.evaluate(elements(given).first().unwrap_or(given), 0);
                let layer = Part::list(
                    given,
                    vec![Part::list(given, vec![key, Part::leaf(given, None)])],
                );
                return judge(
                    &layer,
                    &format!("{}config", config.prefix),
                    config.validate,
                    false,
                    findings,
                );
            }
            "merge" => self.evaluate(elements(given).first().unwrap_or(given), 0),
            _ => self.evaluate(given, 0),
        };
        // `insert` and `set` have forms for arrays too, which say nothing of keys.
        if layer
            .inner
            .iter()
            .all(|pair| pair.inner.first().is_some_and(|key| key.json.is_string()))
        {
            judge_config(config, &layer, findings);
        }
    }

    /// What `set` or `pushBack` adds, without the flag that `set` may have.
    fn pair(&mut self, node: &'n Node, depth: usize) -> Part<'n> {
        let mut pair = self.evaluate(node, depth);
        if pair.inner.len() == 3 && pair.inner[2].json.is_boolean() {
            pair.inner.pop();
            return Part::list(node, pair.inner);
        }
        pair
    }

    fn evaluate(&mut self, node: &'n Node, depth: usize) -> Part<'n> {
        self.parts += 1;
        if depth > DEEPEST || self.parts > MOST_PARTS {
            return Part::leaf(node, None);
        }
        match &node.syntax {
            Syntax::Literal(Value::Bool(flag)) => Part::leaf(node, Some(json!(flag))),
            // By way of text, so that a 32-bit 0.1 is 0.1.
            Syntax::Literal(Value::Number(number)) => {
                Part::leaf(node, serde_json::from_str(&number.to_string()).ok())
            }
            Syntax::Literal(text) => Part::leaf(node, Some(text.to_plain_string().into())),
            Syntax::Code(_) => Part::leaf(node, Some(json!({"$type": "CODE"}))),
            Syntax::Array(items) => Part::list(
                node,
                items
                    .iter()
                    .map(|item| self.evaluate(item, depth + 1))
                    .collect(),
            ),
            Syntax::Command(command, operands) => match (command.as_str(), &operands[..]) {
                ("createHashMap", []) => Part::list(node, Vec::new()),
                ("createHashMapFromArray" | "+" | "compileFinal", [inner]) => {
                    self.evaluate(inner, depth)
                }
                ("+", [first, second]) => {
                    let halves = [first, second].map(|half| self.evaluate(half, depth + 1));
                    if !halves.iter().any(|half| half.json.is_array()) {
                        return Part::leaf(node, None);
                    }
                    let inner = halves.into_iter().flat_map(|half| half.inner).collect();
                    Part {
                        is_exact: false,
                        ..Part::list(node, inner)
                    }
                }
                ("createHashMapFromArray", [keys, values]) if !elements(values).is_empty() => {
                    let pairs = elements(keys).iter().zip(elements(values));
                    let pairs = pairs.map(|(key, value)| {
                        Part::list(
                            key,
                            vec![
                                self.evaluate(key, depth + 1),
                                self.evaluate(value, depth + 1),
                            ],
                        )
                    });
                    let pairs = pairs.collect();
                    Part {
                        is_exact: false,
                        ..Part::list(node, pairs)
                    }
                }
                _ => Part::leaf(node, None),
            },
            Syntax::Variable(name) => self.recall(node, name, depth),
            _ => Part::leaf(node, None),
        }
    }

    /// A variable counts only if it holds an array or HashMap, whose keys are wrong whatever came between.
    fn recall(&mut self, node: &'n Node, name: &str, depth: usize) -> Part<'n> {
        let Some((value, added)) = self.values.get(&name.to_lowercase()).cloned() else {
            return Part::leaf(node, None);
        };
        let held = self.evaluate(value, depth + 1);
        if !held.json.is_array() {
            return Part::leaf(node, None);
        }
        let mut inner = held.inner;
        inner.extend(
            added
                .into_iter()
                .map(|addition| self.pair(addition, depth + 1)),
        );
        Part {
            is_exact: false,
            ..Part::list(value, inner)
        }
    }
}

fn judge_config(config: Config, layer: &Part, findings: &mut Findings) {
    judge(
        layer,
        &format!("{}config", config.prefix),
        config.validate,
        true,
        findings,
    );
}

/// A mission may add agents elsewhere, so only a near miss of the mod's own is suspect.
fn judge_agents(part: &Part, findings: &mut Findings) {
    let [key, value] = &part.inner[..] else {
        return part
            .inner
            .iter()
            .for_each(|inner| judge_agents(inner, findings));
    };
    let Some(name) = value
        .json
        .as_str()
        .filter(|_| key.is_key("agent"))
        .map(str::to_lowercase)
    else {
        return [key, value]
            .into_iter()
            .for_each(|inner| judge_agents(inner, findings));
    };
    let agents = CbrnSettings::default().agents;
    let meant = nearest(&name, agents.iter().map(|agent| &*agent.name)).unwrap_or_default();
    if (1..=meant.len() / 4).contains(&strsim::osa_distance(&name, meant))
        && !differs_in_numbers(&name, meant)
    {
        let text = format!("unknown agent \"{name}\" acts as toxic; the nearest is \"{meant}\"");
        findings.warn(Code::BadValue, text, key.node.location());
    }
}

/// `is_given` is false for a key that the script only reads.
fn judge(whole: &Part, root: &str, validate: Validator, is_given: bool, findings: &mut Findings) {
    if whole.enter("agents").is_none() {
        judge_agents(whole, findings);
    }
    let mut found = Warnings::default();
    validate(&whole.json, root, &mut found);
    for warning in found.take(usize::MAX) {
        let (mut node, mut part) = (whole.node, whole);
        for step in warnings::steps(warning.path.strip_prefix(root).unwrap_or_default()) {
            let Some(next) = part.enter(step) else { break };
            (node, part) = next;
        }
        let is_known = match warning.kind {
            WarningKind::UnknownKey => true,
            _ => part.is_exact,
        };
        let key = warnings::quoted(&warning).filter(|_| warning.kind == WarningKind::UnknownKey);
        let node = key
            .and_then(|key| part.enter(key))
            .map_or(node, |(key, _)| key);
        if is_known {
            let (code, is_error) = code_of(warning.kind);
            findings.add(
                Severity::error_if(is_error && is_given),
                code,
                warning.to_string(),
                node.location(),
            );
        }
    }
}
