//! The empty function that a solution starts from.

use super::language::Language;
use crate::problem::{Domain, Parameter, Problem};

pub fn starter(problem: &Problem, language: Language) -> String {
    let entry = &problem.entry;
    let parameters: Vec<String> = problem.parameters.iter().map(|parameter| declared(parameter, language)).collect();
    let parameters = parameters.join(", ");
    let returns = match problem.answer_in {
        None => type_name(&problem.returns, language),
        Some(_) if problem.returns_count => if language == Language::TypeScript { "number" } else { "int" }.to_owned(),
        Some(_) => if language == Language::Python { "None" } else { "void" }.to_owned(),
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

fn declared(Parameter { name, domain }: &Parameter, language: Language) -> String {
    let type_name = type_name(domain, language);
    match language {
        Language::JavaScript => name.clone(),
        Language::Python | Language::TypeScript => format!("{name}: {type_name}"),
        Language::Cpp if matches!(domain, Domain::List(_)) => format!("{type_name}& {name}"),
        Language::Cpp | Language::Java => format!("{type_name} {name}"),
    }
}

fn type_name(domain: &Domain, language: Language) -> String {
    let names = match domain {
        Domain::List(list) => {
            let item = type_name(&list.item, language);
            return match language {
                Language::Python => format!("List[{item}]"),
                Language::Cpp => format!("vector<{item}>"),
                _ => format!("{item}[]"),
            };
        }
        Domain::Integer(_) if domain.exceeds_53_bits() => ["int", "bigint", "long long", "long"],
        Domain::Integer(_) if domain.exceeds_32_bits() => ["int", "number", "long long", "long"],
        Domain::Integer(_) => ["int", "number", "int", "int"],
        Domain::Decimal(_) => ["float", "number", "double", "double"],
        Domain::Boolean => ["bool", "boolean", "bool", "boolean"],
        Domain::Text { .. } => ["str", "string", "string", "String"],
    };
    let [python, script, cpp, java] = names;
    match language {
        Language::Python => python,
        Language::JavaScript | Language::TypeScript => script,
        Language::Cpp => cpp,
        Language::Java => java,
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::testing::problem;

    #[test]
    fn each_parameter_has_a_type_that_holds_its_values() {
        let constraints =
            "1 <= g.length, g[i].length, s.length <= 5; 0 <= g[i][j] <= 10^18; s consists of 'a'; 0 <= x <= 1";
        let problem = problem("g: List[List[int]], s: str, x: float", constraints);
        for (language, parameters) in [
            (Language::Python, "f(self, g: List[List[int]], s: str, x: float) -> int"),
            (Language::TypeScript, "f(g: bigint[][], s: string, x: number): number"),
            (Language::Cpp, "int f(vector<vector<long long>>& g, string s, double x)"),
            (Language::Java, "int f(long[][] g, String s, double x)"),
        ] {
            assert!(starter(&problem, language).contains(parameters), "{parameters}");
        }
    }
}
