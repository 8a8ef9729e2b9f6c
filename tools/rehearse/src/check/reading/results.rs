//! Which expressions a value may come from, where code chooses between them.

use ff_sqf::{Node, Syntax};

/// The last statement of each block that a `call` or an `if` runs; else the expression itself.
pub fn results(node: &Node) -> Vec<&Node> {
    match &node.syntax {
        Syntax::Command(command, operands) if matches!(command.as_str(), "call" | "then") => {
            operands.last().map(results_of_code).unwrap_or_default()
        }
        _ => vec![node],
    }
}

fn results_of_code(code: &Node) -> Vec<&Node> {
    match &code.syntax {
        Syntax::Code(statements) => statements.last().map(results).unwrap_or_default(),
        Syntax::Command(command, branches) if command == "else" => {
            branches.iter().flat_map(results_of_code).collect()
        }
        _ => Vec::new(),
    }
}
