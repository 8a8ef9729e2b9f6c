//! Masks that have one model with a filter and one without.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::gear::LONGEST_CLASS;
use crate::{
    WarningKind, Warnings,
    settings::{Kind, Shape, describe},
};

/// A mask's class with its filter, and without.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ModelPair(pub [String; 2]);

/// The setting that lists [`ModelPair`]s. One that is wrong is `None`.
pub struct MaskModels;

impl Kind for MaskModels {
    type Value = Vec<Option<ModelPair>>;

    fn initial(&self) -> Vec<Option<ModelPair>> {
        let class = |name, end| format!("G_AirPurifyingRespirator_{name}_{end}");
        let pair = |name| ModelPair([class(name, "F"), class(name, "nofilter_F")]);
        ["01", "02_black", "02_olive", "02_sand"]
            .map(pair)
            .map(Some)
            .into()
    }

    fn read(
        &self,
        value: &Json,
        path: &str,
        warnings: &mut Warnings,
    ) -> Option<Vec<Option<ModelPair>>> {
        let is_class = |class: &String| (1..=LONGEST_CLASS).contains(&class.len());
        let read = |(index, item): (usize, &Json)| {
            let pair = ModelPair::deserialize(item).ok();
            let pair = pair.filter(|pair| pair.0.iter().all(is_class));
            if pair.is_none() {
                let text = format!("expected two class names, got {}", describe(item));
                warnings.add(WarningKind::BadValue, &format!("{path}[{index}]"), text);
            }
            pair
        };
        let items = value.as_array()?.iter().enumerate();
        Some(items.map(read).collect())
    }

    fn shape(&self) -> Shape {
        let default = serde_json::json!(self.initial()).to_string();
        Shape::Custom {
            expected: "an array of pairs of class names",
            default: default.replace(',', ", "),
        }
    }
}
