//! Choosing among the columns of a table.

use super::error::InputError;
use super::example::is_output_label;
use super::fields::Fields;
use super::found::Found;
use super::grammar::Grammar;
use super::heading::{is_index_name, is_time_name};
use super::list::List;
use crate::words::{Message, all_of, excerpt, grouped, message, plural};

const MOST_OFFERED: usize = 30;

pub struct Column<'a> {
    /// As the header has it. Empty if there is none.
    pub title: String,
    /// The cells that are whole numbers.
    pub list: List<'a>,
    /// How many are not.
    pub bad_cells: usize,
    /// Where the first of those is, and why.
    pub fault: Option<(usize, Message)>,
    pub is_index: bool,
}

/// How likely a column is to hold a puzzle's values, the likeliest first.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    OwnName,
    /// Named as another puzzle's list, so that the text is offered to that puzzle.
    OtherName,
    Numbers,
    /// A count of the rows, under some other name.
    Ordinal,
    Time,
    Text,
    /// An expected answer.
    Output,
    Index,
}

impl<'a> Column<'a> {
    pub fn of(list: List<'a>) -> Self {
        Self { title: String::new(), list, bad_cells: 0, fault: None, is_index: false }
    }

    fn rank(&self, is_first: bool, grammar: &Grammar) -> Rank {
        let name = &self.list.name;
        let is_named_index = is_index_name(name) || self.title == "#";
        match self.list.values.len() {
            _ if grammar.is_own(name) => Rank::OwnName,
            // Such as `stone`, above yes and no: the values are meant to be here.
            0 if grammar.is_own(&format!("{name}s")) => Rank::OwnName,
            _ if is_output_label(name) => Rank::Output,
            _ if grammar.names_list(name) => Rank::OtherName,
            _ if self.is_index || is_named_index && self.rises() => Rank::Index,
            0 if is_time_name(name) => Rank::Index,
            good if good == 0 || 2 * good < self.bad_cells => Rank::Text,
            _ if is_time_name(name) => Rank::Time,
            _ if self.list.counts_up() || is_first && grammar.wanted.lists > 1 && self.rises_evenly() => Rank::Ordinal,
            _ => Rank::Numbers,
        }
    }

    fn rises(&self) -> bool {
        self.list.values.is_sorted_by(|above, below| above < below)
    }

    fn rises_evenly(&self) -> bool {
        let steps = || self.list.values.windows(2).map(|pair| pair[1].checked_sub(pair[0]));
        self.list.values.len() > 2 && self.rises() && steps().all(|step| Some(step) == steps().next())
    }

    fn whole(&self) -> Result<List<'a>, InputError> {
        match &self.fault {
            Some((offset, cause)) => Err(InputError::at(self.list.text, *offset, cause.clone())),
            None => Ok(self.list.clone()),
        }
    }

    /// A number such as k, whether it is in the first row or in all of them.
    fn number(&self) -> Result<List<'a>, InputError> {
        match self.list.values[..] {
            [first, ..] if self.list.values.iter().all(|&value| value == first) => {
                Ok(self.list.pick(&self.list.name, &mut (0..1)))
            }
            _ => self.whole(),
        }
    }
}

/// Takes the likeliest columns, and offers each other choice. `numbers` stood outside the table.
pub fn choose<'a>(columns: Vec<Column<'a>>, numbers: &[List<'a>], grammar: &Grammar) -> Found<'a> {
    if let Some(column) = columns.iter().find(|column| grammar.is_own(&format!("{}1", column.list.name))) {
        let cause = message!(
            "The column “{title}” tells which list a row belongs to. Give each list a column or a line of its own.",
            title = excerpt(&column.title)
        );
        return Found::refused(InputError::at(column.list.text, column.list.offset, cause));
    }
    let is_number = |column: &Column| grammar.names_number(&column.list.name) && !is_index_name(&column.list.name);
    let ranks: Vec<Option<Rank>> = columns
        .iter()
        .enumerate()
        .map(|(index, column)| (!is_number(column)).then(|| column.rank(index == 0, grammar)))
        .collect();
    let ranked = |wanted: &[Rank]| -> Vec<usize> {
        wanted
            .iter()
            .flat_map(|&rank| (0..ranks.len()).filter(|&index| ranks[index] == Some(rank)).collect::<Vec<_>>())
            .collect()
    };
    let fields = |chosen: &[usize]| {
        let lists = chosen.iter().map(|&index| columns[index].whole());
        let own_numbers = columns.iter().filter(|column| is_number(column)).map(Column::number);
        numbers.iter().cloned().map(Ok).chain(own_numbers).chain(lists).collect::<Result<Vec<List>, InputError>>()
    };
    let title = |&index: &usize| match columns[index].title.as_str() {
        "" => grouped(index + 1),
        title => message!("“{title}”", title = excerpt(title)),
    };
    let titles = |chosen: &[usize]| all_of(chosen.iter().map(title));
    let named = |chosen: &[usize]| {
        plural!("column {titles}", "columns {titles}", count = grouped(chosen.len()), titles = titles(chosen))
    };
    let choice = |chosen: &[usize]| {
        plural!("Column {titles}", "Columns {titles}", count = grouped(chosen.len()), titles = titles(chosen))
    };

    let mut taken =
        ranked(&[Rank::OwnName, Rank::OtherName, Rank::Numbers, Rank::Ordinal, Rank::Time, Rank::Text, Rank::Output]);
    taken.truncate(grammar.wanted.lists);
    if taken.is_empty() {
        taken = ranked(&[Rank::Index]);
    }
    let taken: Vec<usize> = (0..columns.len()).filter(|index| taken.contains(index)).collect();
    let left: Vec<usize> =
        (0..columns.len()).filter(|index| ranks[*index].is_some() && !taken.contains(index)).collect();
    let mut found = Found { cases: vec![fields(&taken).map(Fields::new)], ..Found::default() };
    found.taken_as = choice(&taken);
    if !left.is_empty() {
        found.notes.push(message!("Read {taken}, and left out {left}.", taken = named(&taken), left = named(&left)));
    }

    let of_numbers: Vec<usize> =
        (0..columns.len()).filter(|&index| ranks[index].is_some() && columns[index].fault.is_none()).collect();
    for chosen in choices(&of_numbers, grammar.wanted.lists).into_iter().filter(|chosen| *chosen != taken) {
        if let Ok(lists) = fields(&chosen) {
            found.offer(choice(&chosen), lists);
        }
    }
    found
}

/// The first ways to choose one of `columns`, or two.
fn choices(columns: &[usize], wanted: usize) -> Vec<Vec<usize>> {
    let mut choices = Vec::new();
    for (place, &first) in columns.iter().enumerate().take(MOST_OFFERED) {
        match wanted {
            1 => choices.push(vec![first]),
            _ => choices.extend(columns[place + 1..].iter().map(|&second| vec![first, second])),
        }
    }
    choices.truncate(MOST_OFFERED);
    choices
}
