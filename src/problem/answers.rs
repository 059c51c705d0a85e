//! When a solution's answer is as good as a right one.

use super::definition::Problem;
use super::domain::Domain;
use super::value::Value;

impl Problem {
    /// Whether a solution's `answer` is one of the `right` ones.
    pub fn accepts(&self, right: &[Value], answer: &str) -> bool {
        // Comparing texts spares reading nearly every answer.
        right.iter().any(|right| right.to_string() == answer)
            || Value::parse(answer).is_some_and(|got| right.iter().any(|right| self.matches(right, &got)))
    }

    /// `answer` as one of the type that is asked for, if it can be.
    pub fn as_answer(&self, answer: &str) -> Option<Value> {
        self.returns.typed(&Value::parse(answer)?)
    }

    fn matches(&self, right: &Value, got: &Value) -> bool {
        let levels = self.order as usize;
        self.are_alike(right, got) || levels > 0 && self.are_alike(&sorted(right, levels), &sorted(got, levels))
    }

    /// A yes or no may be 1 or 0.
    fn are_alike(&self, right: &Value, got: &Value) -> bool {
        let number =
            |value: &Value| if let Value::Boolean(truth) = *value { Some(truth.into()) } else { value.number() };
        let is_within = |tolerance: f64| {
            number(right)
                .zip(number(got))
                .is_some_and(|(right, got)| (right - got).abs() <= tolerance * right.abs().max(1.0))
        };
        match (right, got, self.returns.innermost()) {
            (Value::List(right), Value::List(got), _) => {
                right.len() == got.len() && right.iter().zip(got).all(|(right, got)| self.are_alike(right, got))
            }
            (Value::Boolean(_), ..) | (Value::Integer(0 | 1), _, Domain::Boolean) => is_within(0.0),
            (_, Value::Boolean(_), _) => false,
            (Value::Decimal(_), ..) | (Value::Integer(_), _, Domain::Decimal(_)) => is_within(self.tolerance),
            _ => right == got,
        }
    }
}

fn sorted(value: &Value, levels: usize) -> Value {
    let (Value::List(items), 1..) = (value, levels) else { return value.clone() };
    let mut items: Vec<Value> = items.iter().map(|item| sorted(item, levels - 1)).collect();
    items.sort_by(Value::order);
    Value::List(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_compared_by_its_type_and_as_its_statement_allows() {
        let rows = "List[List[int]]";
        for (returns, says, right, got, is_right) in [
            ("bool", "", "true", "1", true),
            ("bool", "", "0", "false", true),
            ("bool", "", "true", "2", false),
            ("bool", "", "true", r#""true""#, false),
            ("int", "", "1", "true", false),
            ("int", "", "9007199254740993", "9007199254740992", false),
            ("float", "", "11.0", "11", true),
            ("float", "", "4.333333", "4.33333", true),
            ("float", "", "4.3333", "4.3334", false),
            ("float", "Answers within 10-3 of it are accepted.", "4.3333", "4.3334", true),
            ("List[float]", "", "[0.5,1]", "[0.500001,1.0]", true),
            ("List[float]", "", "[0.5,1]", "[0.5]", false),
            (rows, "", "[[1,2],[3]]", "[[3],[1,2]]", false),
            (rows, "Return them in any order.", "[[1,2],[3]]", "[[3],[1,2]]", true),
            (rows, "Return them in any order.", "[[1,2],[3]]", "[[3],[1,2],[3]]", false),
            (rows, "Return the paths in any order.", "[[1,2],[3]]", "[[3],[2,1]]", false),
            (rows, "返回所有子集，可以按 任意顺序 返回。", "[[1,2],[3]]", "[[3],[2,1]]", true),
        ] {
            let problem =
                Problem::read(&format!("{says}\ndef f(n: int) -> {returns}\nConstraints:\n0 <= n <= 1")).unwrap();
            assert_eq!(problem.accepts(&[Value::parse(right).unwrap()], got), is_right, "{right} {got}");
        }
    }
}
