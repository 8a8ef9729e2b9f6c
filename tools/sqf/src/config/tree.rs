//! The tree that configs are merged into.

use std::{iter::successors, rc::Rc};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Config, binarized, reader};
use crate::{Error, Files, Str, Value, files::normalise, limits, name::Name, source::Mapped};

pub(super) type NodeId = usize;
pub(super) const ROOT: NodeId = 0;

#[derive(Clone)]
pub(super) struct Node {
    pub name: String,
    pub parent: Option<NodeId>,
    pub body: Body,
    /// The text that defines it, and the offset there.
    pub origin: Option<(Rc<Mapped>, usize)>,
}

#[derive(Clone)]
pub(super) enum Body {
    Class(Class),
    Property(Value),
}

#[derive(Clone, Default)]
pub(super) struct Class {
    pub base: Option<NodeId>,
    pub entries: IndexMap<Name, NodeId, FxBuildHasher>,
}

/// A config under construction: merge files into it in load order, then take its root.
///
/// A later file changes the classes of earlier ones, and sets their base class anew, as an addon
/// does. `class Name;` makes an empty class if there is none yet.
#[derive(Clone)]
pub struct ConfigTree {
    pub(super) nodes: Vec<Node>,
    pub(super) importable: Config,
    /// `None` unless it is tolerant.
    pub(super) gaps: Option<Vec<Error>>,
}

impl ConfigTree {
    /// `name` is what `str` gives for the root, such as `bin\config.bin`.
    pub fn new(name: &str) -> Self {
        let root = Node {
            name: name.to_owned(),
            parent: None,
            body: Body::Class(Class::default()),
            origin: None,
        };
        Self {
            nodes: vec![root],
            importable: Config::null(),
            gaps: None,
        }
    }

    /// Names the config that `import` takes classes from: the game's, for a description.ext.
    pub fn importing(self, importable: Config) -> Self {
        Self { importable, ..self }
    }

    /// Reads on past what needs the whole game: a class to import that is absent stays empty, and
    /// an `__EVAL` that fails gives 0. See [`Self::take_gaps`].
    pub fn tolerant(self) -> Self {
        Self {
            gaps: Some(Vec::new()),
            ..self
        }
    }

    /// What a tolerant tree has passed over.
    pub fn take_gaps(&mut self) -> Vec<Error> {
        self.gaps.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Merges a file, which is binarized or else is preprocessed. After an error, the entries
    /// before it have been merged.
    pub fn merge_file(&mut self, files: &Files, path: &str) -> Result<(), Error> {
        let source = files.source(path)?;
        if source.text.bytes().starts_with(binarized::SIGNATURE) {
            return binarized::read(self, source.text.bytes()).map_err(|cause| {
                let path = &source.display_path;
                Error::new(
                    format!("cannot read the binarized config {path}: {cause}"),
                    None,
                )
            });
        }
        reader::read(
            self,
            files,
            &Mapped::new(path, files.preprocess(path)?).into(),
        )
    }

    /// Merges a text that includes nothing, or binarized bytes. Errors use `name` as its path.
    pub fn merge_text(&mut self, name: &str, text: impl Into<Str>) -> Result<(), Error> {
        // A name such as `../config.cpp` is fine to show, but is no path in the game.
        let path = normalise(name).unwrap_or_else(|| "config.cpp".into());
        let mut files = Files::new();
        files.add(&path, name, text.into().bytes());
        self.merge_file(&files, &path)
    }

    pub fn into_root(self) -> Config {
        Config(Some((Rc::new(self), ROOT)))
    }

    pub(super) fn class(&self, id: NodeId) -> Option<&Class> {
        match &self.nodes[id].body {
            Body::Class(class) => Some(class),
            Body::Property(_) => None,
        }
    }

    fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |id| self.class(*id)?.base)
    }

    fn own(&self, id: NodeId, name: Name) -> Option<NodeId> {
        self.class(id)?.entries.get(&name).copied()
    }

    /// An entry of the class, its own or inherited.
    pub(super) fn find(&self, id: NodeId, name: &str) -> Option<NodeId> {
        let name = Name::find(name)?;
        self.lineage(id).find_map(|class| self.own(class, name))
    }

    /// Adds an entry, or replaces the content of the one with that name.
    pub(super) fn set(&mut self, parent: NodeId, name: &str, body: Body) -> NodeId {
        let key = Name::new(name);
        if let Some(id) = self.own(parent, key) {
            self.nodes[id].body = body;
            return id;
        }
        let id = self.nodes.len();
        self.nodes.push(Node {
            name: name.to_owned(),
            parent: Some(parent),
            body,
            origin: None,
        });
        if let Body::Class(class) = &mut self.nodes[parent].body {
            class.entries.insert(key, id);
        }
        id
    }

    pub(super) fn delete(&mut self, parent: NodeId, name: &str) {
        if let Body::Class(class) = &mut self.nodes[parent].body {
            limits::charge(class.entries.len() / 64);
            class.entries.shift_remove(&Name::new(name));
        }
    }

    /// `name[] = items`, or `+=`, which appends to the class's own or inherited array.
    pub(super) fn set_array(
        &mut self,
        class: NodeId,
        name: &str,
        items: Vec<Value>,
        appends: bool,
    ) -> NodeId {
        let mut all = match self.find(class, name).map(|id| &self.nodes[id].body) {
            Some(Body::Property(Value::Array(array))) if appends => array.to_vec(),
            _ => Vec::new(),
        };
        all.extend(items);
        self.set(class, name, Body::Property(all.into()))
    }

    pub(super) fn declare_class(&mut self, parent: NodeId, name: &str) {
        if self.find(parent, name).is_none() {
            self.set(parent, name, Body::Class(Class::default()));
        }
    }

    pub(super) fn open_class(
        &mut self,
        parent: NodeId,
        name: &str,
        base: Option<&str>,
    ) -> Result<NodeId, String> {
        let existing = self.own(parent, Name::new(name));
        let base = base
            .map(|base| self.find_base(parent, base, existing))
            .transpose()?;
        if let Some(Body::Class(class)) = existing.map(|id| &mut self.nodes[id].body) {
            class.base = base;
            return Ok(existing.unwrap_or(ROOT));
        }
        Ok(self.set(
            parent,
            name,
            Body::Class(Class {
                base,
                ..Class::default()
            }),
        ))
    }

    /// Looks in the enclosing classes, innermost first, and in what each inherits.
    fn find_base(
        &self,
        parent: NodeId,
        name: &str,
        heir: Option<NodeId>,
    ) -> Result<NodeId, String> {
        let key = Name::new(name);
        let base = successors(Some(parent), |id| self.nodes[*id].parent)
            .flat_map(|scope| self.lineage(scope))
            .filter_map(|class| {
                limits::charge(1);
                self.own(class, key)
            })
            .find(|id| Some(*id) != heir && self.class(*id).is_some())
            .ok_or_else(|| {
                format!(
                    "the base class `{name}` is not defined; declare it first with `class {name};`"
                )
            })?;
        if self.lineage(base).any(|ancestor| Some(ancestor) == heir) {
            return Err(format!(
                "the class would inherit from itself through `{name}`"
            ));
        }
        if self.lineage(base).count() > limits::SOURCE_NESTING {
            return Err(format!(
                "the class has more than {} ancestors",
                limits::SOURCE_NESTING
            ));
        }
        Ok(base)
    }

    /// Copies an entry of another config, with everything that it inherits.
    pub(super) fn copy(
        &mut self,
        parent: NodeId,
        name: &str,
        entry: &Config,
        depth: usize,
    ) -> Result<(), String> {
        const NODES: usize = 1_000_000;
        if depth > limits::SOURCE_NESTING || self.nodes.len() > NODES {
            return Err(format!(
                "`{name}` is too large or too deeply nested to import"
            ));
        }
        let id = self.set(
            parent,
            name,
            entry
                .value()
                .map_or(Body::Class(Class::default()), Body::Property),
        );
        entry
            .all_entries()
            .iter()
            .try_for_each(|inner| self.copy(id, inner.name(), inner, depth + 1))
    }
}
