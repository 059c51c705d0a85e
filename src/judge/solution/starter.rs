//! The empty function that a solution starts from.

use super::language::Language;
use crate::judge::problem::{Parameter, Problem, Returns};

pub fn starter(problem: &Problem, language: Language) -> String {
    let entry = problem.entry;
    let parameters: Vec<String> = problem.parameters.iter().map(|&parameter| declared(parameter, language)).collect();
    let parameters = parameters.join(", ");
    let [yes_or_no, number, list, moves] = match language {
        Language::Python => ["bool", "int", "List[int]", "List[List[int]]"],
        Language::JavaScript | Language::TypeScript => ["boolean", "number", "number[]", "number[][]"],
        Language::Cpp => ["bool", "int", "vector<int>", "vector<vector<int>>"],
        Language::Java => ["boolean", "int", "int[]", "int[][]"],
    };
    let returns = match problem.returns {
        Returns::YesOrNo => yes_or_no,
        Returns::Number => number,
        Returns::List => list,
        Returns::Moves(_) => moves,
    };
    match language {
        Language::Python => {
            format!("class Solution:\n    def {entry}(self, {parameters}) -> {returns}:\n        pass\n")
        }
        Language::JavaScript => format!("function {entry}({parameters}) {{\n    \n}}\n"),
        Language::TypeScript => format!("function {entry}({parameters}): {returns} {{\n    \n}}\n"),
        Language::Cpp => {
            format!("class Solution {{\npublic:\n    {returns} {entry}({parameters}) {{\n        \n    }}\n}};\n")
        }
        Language::Java => {
            format!("class Solution {{\n    public {returns} {entry}({parameters}) {{\n        \n    }}\n}}\n")
        }
    }
}

fn declared(parameter: Parameter, language: Language) -> String {
    match (language, parameter) {
        (Language::JavaScript, _) => parameter.name().to_owned(),
        (Language::Python, Parameter::List(name)) => format!("{name}: List[int]"),
        (Language::Python, Parameter::Number(name)) => format!("{name}: int"),
        (Language::TypeScript, Parameter::List(name)) => format!("{name}: number[]"),
        (Language::TypeScript, Parameter::Number(name)) => format!("{name}: number"),
        (Language::Cpp, Parameter::List(name)) => format!("vector<int>& {name}"),
        (Language::Java, Parameter::List(name)) => format!("int[] {name}"),
        (Language::Cpp | Language::Java, Parameter::Number(name)) => format!("int {name}"),
    }
}
