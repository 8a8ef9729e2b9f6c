//! Configs, as text or binarized: classes with inheritance, merged into one tree.

mod binarized;
mod evaluate;
mod reader;
mod tree;

use std::{fmt, rc::Rc};

pub use tree::ConfigTree;
use tree::{Body, Node, NodeId};

use crate::{Location, Value};

/// A class or property in a config, or `configNull`. Names ignore case, and a look-up that finds
/// nothing gives null, so look-ups chain: `root.get("CfgPatches").get(name).get("units").array()`.
#[derive(Clone, Default)]
pub struct Config(Option<(Rc<ConfigTree>, NodeId)>);

impl Config {
    pub fn null() -> Self {
        Self(None)
    }

    fn node(&self) -> Option<&Node> {
        self.0.as_ref().map(|(tree, id)| &tree.nodes[*id])
    }

    fn at(&self, id: Option<NodeId>) -> Self {
        Self(
            self.0
                .as_ref()
                .zip(id)
                .map(|((tree, _), id)| (tree.clone(), id)),
        )
    }

    pub fn is_null(&self) -> bool {
        self.0.is_none()
    }

    pub fn is_class(&self) -> bool {
        matches!(
            self.node(),
            Some(Node {
                body: Body::Class(_),
                ..
            })
        )
    }

    /// As written where it was first defined. Empty for null.
    pub fn name(&self) -> &str {
        self.node().map_or("", |node| &node.name)
    }

    /// Where it is defined, unless that is in a binarized file.
    pub fn location(&self) -> Option<Location> {
        let (text, offset) = self.node()?.origin.as_ref()?;
        Some(text.locate(*offset..*offset))
    }

    /// `self >> name`, with inheritance.
    pub fn get(&self, name: &str) -> Self {
        self.at(self.0.as_ref().and_then(|(tree, id)| tree.find(*id, name)))
    }

    /// `inheritsFrom self`
    pub fn base(&self) -> Self {
        self.at(self.0.as_ref().and_then(|(tree, id)| tree.class(*id)?.base))
    }

    /// The class that this entry is written in.
    pub fn parent(&self) -> Self {
        self.at(self.node().and_then(|node| node.parent))
    }

    /// Whether this class is called `name` or inherits from one that is.
    pub fn is_kind_of(&self, name: &str) -> bool {
        self.lineage()
            .any(|class| class.name().eq_ignore_ascii_case(name))
    }

    pub(crate) fn lineage(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |class| Some(class.base()))
            .take_while(|class| !class.is_null())
    }

    /// The classes and properties written in this class, in order, without inherited ones.
    pub fn entries(&self) -> Vec<Self> {
        let class = self.0.as_ref().and_then(|(tree, id)| tree.class(*id));
        crate::limits::charge(class.map_or(0, |class| class.entries.len()));
        class
            .into_iter()
            .flat_map(|class| class.entries.values())
            .map(|id| self.at(Some(*id)))
            .collect()
    }

    /// The classes among [`Self::entries`].
    pub fn classes(&self) -> Vec<Self> {
        self.entries().into_iter().filter(Self::is_class).collect()
    }

    /// [`Self::entries`], and then those that the class inherits and does not replace.
    pub fn all_entries(&self) -> Vec<Self> {
        let written = self.lineage().flat_map(|class| class.entries());
        written
            .filter(|entry| self.get(entry.name()) == *entry)
            .collect()
    }

    /// A property's number, string or array, as a fresh copy.
    pub fn value(&self) -> Option<Value> {
        match &self.node()?.body {
            Body::Property(value) => value.deep_copy().ok(),
            Body::Class(_) => None,
        }
    }

    /// A number, or a string that spells a number, `true` or `false`; else 0. The `getNumber`
    /// command also evaluates expressions.
    pub fn number(&self) -> f32 {
        match self.value() {
            Some(Value::Number(number)) => number,
            Some(Value::String(text)) if text.bytes().eq_ignore_ascii_case(b"true") => 1.0,
            Some(Value::String(text)) => text.text().trim().parse().unwrap_or(0.0),
            _ => 0.0,
        }
    }

    /// A string; else empty.
    pub fn text(&self) -> String {
        self.value()
            .and_then(|value| value.to().ok())
            .unwrap_or_default()
    }

    /// An array's elements; else none.
    pub fn array(&self) -> Vec<Value> {
        self.value()
            .and_then(|value| value.to().ok())
            .unwrap_or_default()
    }

    /// The classes from the root down to this entry.
    pub fn hierarchy(&self) -> Vec<Self> {
        let upwards = std::iter::successors(Some(self.clone()), |entry| Some(entry.parent()));
        let mut path: Vec<_> = upwards.take_while(|entry| !entry.is_null()).collect();
        path.reverse();
        path
    }
}

impl PartialEq for Config {
    fn eq(&self, other: &Self) -> bool {
        self.node().map(std::ptr::from_ref) == other.node().map(std::ptr::from_ref)
    }
}

impl fmt::Display for Config {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(
            &self
                .hierarchy()
                .iter()
                .map(Self::name)
                .collect::<Vec<_>>()
                .join("/"),
        )
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Config({self})")
    }
}
