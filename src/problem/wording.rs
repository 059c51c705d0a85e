//! A problem's constraints in words.

use super::bounds::{Bounds, Limit, Quantity};
use super::cases::LARGEST_SIZE;
use super::definition::Problem;
use super::domain::{Domain, ListDomain, QUARTERS};
use super::expression::{Expression, Path};
use crate::words::{Message, all_of, clipped, grouped, message, sentences, verbatim};

impl Problem {
    /// A sentence for each thing that is bounded, and then any notes.
    pub fn constraints(&self) -> Message {
        let mut said = Vec::new();
        for parameter in &self.parameters {
            self.describe(&Path { name: parameter.name.clone(), ..Path::default() }, &parameter.domain, &mut said);
        }
        said.extend(self.notes.iter().cloned());
        sentences(&said)
    }

    /// What the person should know of how far its cases can be trusted.
    pub fn caveats(&self) -> Vec<Message> {
        let quoted = |lines: &[String]| {
            let quote = |line: &String| message!("“{line}”", line = verbatim(clipped(line, 160)));
            (!lines.is_empty() && !self.has_valid).then(|| all_of(lines.iter().map(quote)))
        };
        let caveats = [
            quoted(self.unused()).map(|lines| message!("Cases may break what was not understood: {lines}", lines)),
            quoted(&self.doubts).map(|lines| message!("Cases may break what the statement promises: {lines}", lines)),
            quoted(&self.guessed).map(|lines| message!("These constraints are guessed: {lines}", lines)),
            self.several_answers
                .as_ref()
                .filter(|_| !self.has_accepts)
                .map(|line| message!("Another answer may be right too: “{line}”", line = verbatim(clipped(line, 160)))),
            self.what_is_compared(),
            self.is_cut_down().then(|| {
                message!("No list or string of a case holds more than {most} items.", most = grouped(LARGEST_SIZE))
            }),
        ];
        caveats.into_iter().flatten().collect()
    }

    /// Where that is not simply what is returned, or one whole list.
    pub fn what_is_compared(&self) -> Option<Message> {
        let name = verbatim(&self.parameters[self.answer_in.filter(|_| self.returns_count)?].name);
        Some(message!("The answer is the first items of {name}, as many as the function returns.", name))
    }

    fn describe(&self, path: &Path, domain: &Domain, said: &mut Vec<Message>) {
        let name = verbatim(path.to_string());
        if let Some(length) = domain.length() {
            said.push(match self.ends(length, 1) {
                [low, high] if low == high => message!("The length of {name} is {length}.", name, length = low),
                [low, high] => message!("The length of {name} is from {low} to {high}.", name, low, high),
            });
        }
        let mut between =
            |[low, high]: [Message; 2]| said.push(message!("{name} is from {low} to {high}.", name, low, high));
        match domain {
            Domain::Integer(bounds) => between(self.ends(bounds, 1)),
            Domain::Decimal(bounds) => between(self.ends(bounds, QUARTERS)),
            Domain::Boolean => {}
            Domain::Text(text) => said.push(message!(
                "{name} consists of these: {letters}",
                name,
                letters = verbatim(String::from_iter(&text.letters))
            )),
            Domain::List(list) => {
                self.describe(&path.items(), &list.item, said);
                if let [Domain::Integer(Bounds { low: first, high, .. })] = list.leading[..]
                    && first == high
                {
                    said.push(message!("{name} starts with {first}.", name, first));
                }
                said.extend(arrangement(name, list));
            }
        }
    }

    /// A bound that names a parameter is the nearer one, since the constant was carried over from that.
    fn ends(&self, bounds: &Bounds, unit: i64) -> [Message; 2] {
        let named = |end: usize| {
            let sides = bounds.limits.iter().map(|Limit { lesser, greater }| [lesser, greater]);
            { sides }
                .find(|sides| *sides[1 - end] == Expression::Leaf(Quantity::Own))
                .and_then(|sides| self.named(sides[end]))
        };
        [(0, bounds.low), (1, bounds.high)].map(|(end, constant)| match named(end) {
            Some(named) => named,
            None if constant % unit == 0 => grouped(constant / unit),
            None => verbatim((constant as f64 / unit as f64).to_string()),
        })
    }

    fn named(&self, bound: &Expression<Quantity>) -> Option<Message> {
        let named = bound.replaced(&|quantity| {
            let (parameter, part) = match *quantity {
                Quantity::Length(parameter) => (parameter, ".length"),
                Quantity::Width(parameter) => (parameter, "[0].length"),
                Quantity::Value(parameter) => (parameter, ""),
                Quantity::Own => return None,
            };
            Some(Expression::Leaf(format!("{}{part}", self.parameters[parameter].name)))
        });
        Some(verbatim(named?.to_string().replace('-', "−")))
    }
}

fn arrangement(name: Message, list: &ListDomain) -> Option<Message> {
    match (list.arrangement.is_sorted, list.arrangement.is_distinct) {
        (true, true) => Some(message!("The values of {name} rise.", name)),
        (true, false) => Some(message!("The values of {name} never fall.", name)),
        (false, true) => Some(message!("The values of {name} are distinct.", name)),
        (false, false) => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::testing::problem;

    #[test]
    fn constraints_are_worded_from_what_was_understood() {
        let constraints = "0 <= k < nums.length <= 10^5; 1 <= nums[i] <= 10^9; All the values of nums are unique";
        assert_eq!(
            problem("nums: List[int], k: int", constraints).constraints().english(),
            "The length of nums is from 1 to 100,000. nums[i] is from 1 to 1,000,000,000. \
             The values of nums are distinct. k is from 0 to nums.length − 1."
        );
    }
}
