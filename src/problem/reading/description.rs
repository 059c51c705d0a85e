//! What a statement's own sentences say of its input and its answers.

use super::facts::Fact;
use super::names::Names;
use super::notation::{Chain, Formula};
use crate::problem::definition::AnswerOrder;
use crate::problem::definition::Example;
use crate::problem::domain::Domain;
use crate::problem::expression::{Path, Relation, Step};
use crate::problem::rules::{Key, Shape};
use crate::problem::value::Value;

const USUAL_TOLERANCE: f64 = 1e-5;

/// Each is phrases between `|`, in lower case, and in Chinese with no spaces.
const ANY_ORDER: &str = "any order|any sequence|order does not matter|order doesn't matter|order of the output|order of output|\
    order of the answer|order of the elements may be changed|order of elements may be changed|顺序可能发生改变|顺序可以改变|\
    任意顺序|任何顺序|顺序不重要|顺序并不重要|不考虑输出结果的顺序|不考虑答案输出的顺序|任意次序";
const UNORDERED_ROWS: &str = "subset|combination|triplet|quadruplet|anagram|group|子集|组合|三元组|四元组|异位词|分组";
const WITHIN_ROWS: &str = "in the lists|in each list|in each row|in each array|within each|列表中的|每个列表";
const SEVERAL_ANSWERS: &str = "return any|print any|output any|any of them|any one of them|any answer|any valid answer|\
    any solution|to any of the|any of which|either of them|any such|find any|返回任意|返回任何|返回任一|返回其中任|任意一个即可|任意一个都|任意一种|任何一个即可|任何一个峰值|任意答案";
/// With one of each, an example's explanation owns up to another right answer.
const ALSO: &str = "also |another |other |也|同样|其他|其它|另一";
const RIGHT_TOO: &str = "valid answer|valid output|valid solution|correct answer|also correct|be correct|accepted|acceptable|\
    possible answer|possible solutions|符合题意|正确答案|正确的答案|有效答案|有效的答案|可行答案|被接受|视为正确|视作正确";
const IN_PLACE: &str = "in-place|in place|modifying the input|原地|修改输入";
const FIRST_ITEMS: &str = "first k elements|first k slots|new length|前k个|新长度|新的长度";
const SPACED: &str = "separated by a single space|separated by single space|separated by one space|separated by exactly one space|单个空格";
const PROMISES: &str = "guaranteed|you may assume|you can assume|generated such that|generated so that|exactly one solution|\
    is rotated|possibly rotated|except one|except for one|exactly twice|will always|always possible|always exist|given a valid|\
    acyclic graph|保证|可以假设|可以假定|进行了旋转|除了某个|除某个|除了一个|总是|一定存在|有向无环";
/// A sentence that opens like this says something of every input, unless it states a rule of the task.
const OF_EVERY_INPUT: [&str; 4] = ["all ", "that is, all ", "no two ", "there will "];
const OF_THE_TASK: &str = "return you your we if can must should find called considered defined means operation need";
const OF_A_SENTENCE: &str = ".|,| is | are | will | has | have | appear| lie ";
/// These promise nothing of the input.
const EMPTY_PROMISES: &str = "infinite|surrounded|borders|unlimited|endless|as many|fit in|fits in|32-bit|32 bit|无限|32位|it can be shown|it can be proved";
const RISING: &str = "sorted|non-decreasing|ascending|increasing order|strictly increasing array|升序|非递减|非严格递增|有序|从小到大|排序数组|递增顺序";
const FALLING: &str = "non-increasing|descending|decreasing order|降序|非递增|从大到小";
const DISTINCT: &str = "distinct integers|distinct values|distinct numbers|distinct elements|distinct positive|distinct strings|\
    unique integers|unique elements|unique values|unique numbers|unique strings|unique words|are distinct|are unique|is unique|\
    no duplicate|without duplicate|no repeated|sorted unique|strictly increasing array|互不相同|无重复|不含重复|没有重复|各不相同|不同整数|不同的整数|不同正整数";
const PERMUTATION: &str = "is a permutation|permutation of the integers|permutation of integers|permutation of all|permutation of the first|\
    permutation of the numbers|permutation of 1|permutation of 0|permutation of [|given a permutation|的排列|的一个排列";
const ASKS: &str = "return|find |count |determine|返回|求|找出";

pub(super) struct Description {
    sentences: Vec<String>,
    /// A first line that is no sentence, such as "All subsets".
    title: Option<String>,
}

/// Chinese has spaces around whatever is in bold.
fn says(sentence: &str, phrases: &str) -> bool {
    let lower = sentence.to_lowercase();
    let packed = lower.replace(' ', "");
    phrases.split('|').any(|phrase| if phrase.is_ascii() { &lower } else { &packed }.contains(phrase))
}

fn words(sentence: &str) -> Vec<&str> {
    sentence
        .split(|letter: char| !letter.is_ascii_alphanumeric() && !"_*".contains(letter))
        .filter(|word| !word.is_empty())
        .collect()
}

pub(super) fn sentences(line: &str) -> impl Iterator<Item = &str> {
    let is_quoted = line.contains("'. ") || line.contains("i.e. ");
    let parts = line.split_inclusive(if is_quoted { "\n" } else { ". " });
    parts.map(|part| part.trim().trim_end_matches('.').trim_end()).filter(|part| !part.is_empty())
}

impl Description {
    pub fn of(lines: &[String]) -> Self {
        let title = lines.first().filter(|first| lines.len() > 1 && !says(first, OF_A_SENTENCE)).cloned();
        Self { sentences: lines.iter().flat_map(|line| sentences(line)).map(str::to_owned).collect(), title }
    }

    fn saying(&self, phrases: &'static str) -> impl Iterator<Item = &String> {
        self.sentences.iter().filter(move |sentence| says(sentence, phrases))
    }

    pub fn order(&self, returns: &Domain) -> AnswerOrder {
        match (self.saying(ANY_ORDER).next(), self.saying(UNORDERED_ROWS).next()) {
            (Some(_), Some(_)) if returns.depth() > 1 => AnswerOrder::AnyInRowsToo,
            (Some(sentence), _) if returns.depth() > 1 && says(sentence, WITHIN_ROWS) => AnswerOrder::Fixed,
            (Some(_), _) => AnswerOrder::Any,
            _ => AnswerOrder::Fixed,
        }
    }

    pub fn several_answers(&self, returns: &Domain) -> Option<String> {
        let is_of_answers = |sentence: &&String| {
            says(sentence, "return|accept|print|output|judged|find any|返回|即可")
                && !says(sentence, "return any order")
        };
        // A number has other ways to it, and a list in any order other orders.
        let is_open = returns.is_collection() && self.order(returns) == AnswerOrder::Fixed;
        let owned_up = self.saying(ALSO).filter(|sentence| is_open && says(sentence, RIGHT_TOO));
        // No order is free within rows alone, so that is left to `accepts`.
        let within_rows = self.saying(ANY_ORDER).filter(|sentence| is_open && says(sentence, WITHIN_ROWS));
        let mut sentences = self.saying(SEVERAL_ANSWERS).filter(is_of_answers).chain(owned_up).chain(within_rows);
        sentences.find(|sentence| *returns != Domain::Boolean && tolerance_in(sentence).is_none()).cloned()
    }

    /// Whether a list is changed in place, and what is returned says how many of its first items count.
    pub fn asks_for_a_count(&self) -> bool {
        [IN_PLACE, FIRST_ITEMS].into_iter().all(|phrases| self.saying(phrases).next().is_some())
    }

    pub fn tolerance(&self) -> f64 {
        self.sentences.iter().find_map(|sentence| tolerance_in(sentence)).unwrap_or(USUAL_TOLERANCE)
    }

    pub fn largest_answer(&self) -> Option<u64> {
        let is_promised =
            |sentence: &&String| says(sentence, "fit|符合|范围内") && says(sentence, "guarantee|generated|保证");
        self.saying("32-bit|32 bit|32位").find(is_promised).map(|_| i32::MAX as u64)
    }

    pub fn doubts(&self) -> impl Iterator<Item = &String> {
        // How a sorted row stands to the next is said in too many ways.
        let sorts_rows =
            |sentence: &str| says(sentence, "each row|every row|each column|每行|每一行") && says(sentence, RISING);
        let is_of_every_input = |sentence: &str| {
            let lower = sentence.to_lowercase();
            OF_EVERY_INPUT.iter().any(|opening| lower.starts_with(opening))
                && self.title.as_deref() != Some(sentence)
                && !OF_THE_TASK.split(' ').any(|word| words(&lower).contains(&word))
        };
        self.sentences.iter().filter(move |sentence| {
            (says(sentence, PROMISES) || is_of_every_input(sentence)) && !says(sentence, EMPTY_PROMISES)
                || sorts_rows(sentence)
        })
    }

    /// Defines the `m` and the `n` of "an m x n grid", and returns what that says of the grid.
    pub fn learn_sizes(&self, names: &mut Names) -> Vec<Chain> {
        let mut chains = Vec::new();
        for words in self.sentences.iter().map(|sentence| words(sentence)) {
            let grids = Vec::from_iter(names.paths().filter(|(_, domain)| is_table(domain)).map(|(path, _)| path));
            let is_size = |name: &str| {
                name.len() == 1 && name.starts_with(char::is_alphabetic)
                    || ["rows", "cols", "row", "col"].contains(&name)
            };
            let sizes = words
                .windows(3)
                .enumerate()
                .find(|(_, near)| ["x", "*"].contains(&near[1]) && is_size(near[0]) && is_size(near[2]));
            let Some((at, [rows, _, columns])) = sizes else { continue };
            let nearby = &words[at.saturating_sub(4)..words.len().min(at + 8)];
            for grid in grids.into_iter().filter(|grid| nearby.contains(&grid.name.as_str())) {
                for (name, size) in [(rows, grid.length()), (columns, grid.then(Step::At(0)).length())] {
                    names.define(name, size.clone().into());
                    chains.extend(names.meaning(name).map(|meaning| Chain::of(meaning, Relation::Equal, size.into())));
                }
            }
        }
        chains
    }

    /// What its sentences seem to promise. Only one that all the examples keep is to be believed.
    pub fn promises(&self, names: &Names, examples: &[Example]) -> Vec<Vec<Fact>> {
        let lists = Vec::from_iter(names.paths().filter(|(_, domain)| domain.depth() > 0));
        let mut promises = Vec::new();
        for (path, domain) in names.paths().filter(|_| self.saying(SPACED).next().is_some()) {
            let has_spaces = examples.iter().any(|example| example.args.0[path.parameter].letters().contains(&' '));
            let text = (0..domain.depth()).fold(path, |path, _| path.items());
            promises.extend(has_spaces.then(|| vec![Fact::Shape(text, Shape::Spaced)]));
        }
        for sentence in &self.sentences {
            let lower = sentence.to_lowercase();
            let given = &lower[..ASKS.split('|').filter_map(|word| lower.find(word)).min().unwrap_or(lower.len())];
            for (list, domain) in
                lists.iter().filter(|(list, _)| lists.len() == 1 || words(sentence).contains(&list.name.as_str()))
            {
                let is_named = |text: &str| words(text).contains(&list.name.to_lowercase().as_str());
                let is_about_it = is_named(given) || says(given, "given|给你|给定");
                let shape = |shape| Fact::Shape(list.clone(), shape);
                let rows = Fact::Shape(list.items(), Shape::Rising);
                if is_named(&lower) && says(&lower, "sorted list|sorted array|sorted sequence")
                    || is_about_it && says(given, RISING)
                {
                    promises.push(vec![shape(Shape::Rising)]);
                    promises.extend(is_table(domain).then(|| vec![rows]));
                }
                promises.extend((is_about_it && says(given, FALLING)).then(|| vec![shape(Shape::Falling)]));
                promises
                    .extend((is_about_it && says(given, DISTINCT)).then(|| vec![shape(Shape::Distinct(Key::Whole))]));
                if is_about_it && says(given, PERMUTATION) && domain.depth() == 1 {
                    promises
                        .extend([0, 1].map(|first| vec![shape(Shape::Distinct(Key::Whole)), numbered(list, first)]));
                }
                let is_tree = says(given, "tree|树")
                    && (list.name.starts_with("edges") || list.name.starts_with("parent") || list.name == "roads");
                promises.extend((is_tree && !examples.is_empty()).then(|| vec![shape(Shape::Tree)]));
            }
        }
        promises
    }
}

/// "Within 10^-5", whose exponent may have been flattened.
fn tolerance_in(sentence: &str) -> Option<f64> {
    let rest = ["10^-", "10-", "1e-", "10^{-"].iter().find_map(|start| sentence.split_once(start))?.1;
    let exponent: i32 = rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()?;
    ((1..=9).contains(&exponent) && says(sentence, "within|error|误差|以内")).then(|| 0.1_f64.powi(exponent))
}

fn is_table(domain: &Domain) -> bool {
    matches!(domain, Domain::List(list) if list.item.is_collection())
}

/// Its items count from `first`, up to its length.
fn numbered(list: &Path, first: i128) -> Fact {
    let groups = vec![vec![Formula::Number(first)], vec![list.items().into()], vec![list.length().into()]];
    Fact::Chain(Chain {
        groups,
        relations: vec![Relation::AtMost, if first == 0 { Relation::Less } else { Relation::AtMost }],
    })
}

/// What every example has in common, of the things that a statement may think too plain to say: that a grid's rows
/// are equally long, and that `n` is the length of a list.
pub(super) fn customs(names: &Names, examples: &[Example]) -> Vec<Chain> {
    let always = |holds: &dyn Fn(&[Value]) -> bool| {
        !examples.is_empty() && examples.iter().all(|example| holds(&example.args.0))
    };
    let mut chains = Vec::new();
    for (list, domain) in names.paths().filter(|(_, domain)| domain.is_collection()) {
        let is_even =
            |args: &[Value]| args[list.parameter].items().windows(2).all(|rows| rows[0].length() == rows[1].length());
        if is_table(domain)
            && says(&list.name, "grid|mat|board|image|maze")
            && (examples.is_empty() || always(&is_even))
        {
            chains.push(Chain::of(
                list.items().length().into(),
                Relation::Equal,
                list.then(Step::At(0)).length().into(),
            ));
        }
        for (count, _) in names
            .paths()
            .filter(|(count, _)| ["n", "size", "len", "length"].contains(&count.name.to_lowercase().as_str()))
        {
            if domain.depth() < 2 && always(&|args| args[count.parameter].integer() == args[list.parameter].measure()) {
                chains.push(Chain::of(count.into(), Relation::Equal, list.length().into()));
            }
        }
    }
    chains
}
