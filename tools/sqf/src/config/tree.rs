//! The tree that configs are merged into.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::{Config, Value, name::Name};

pub(super) type NodeId = usize;
pub(super) const ROOT: NodeId = 0;

#[derive(Clone)]
pub(super) struct Node {
    pub name: String,
    pub parent: Option<NodeId>,
    pub body: Body,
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
#[derive(Clone)]
pub struct ConfigTree {
    pub(super) nodes: Vec<Node>,
}

impl ConfigTree {
    /// `name` is what `str` gives for the root, such as `bin\config.bin`.
    pub fn new(name: &str) -> Self {
        Self {
            nodes: vec![Node {
                name: name.to_owned(),
                parent: None,
                body: Body::Class(Class::default()),
            }],
        }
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

    /// An entry of the class, its own or inherited.
    pub(super) fn find(&self, id: NodeId, name: &str) -> Option<NodeId> {
        let name = Name::find(name)?;
        let mut lineage = std::iter::successors(self.class(id), |class| self.class(class.base?));
        lineage.find_map(|class| class.entries.get(&name).copied())
    }
}
