//! The page for any problem: what is pasted is read, judged, shown and never lost.

use std::rc::Rc;

use super::browser::{CLOCK, Storage};
use crate::judge::{Earlier, Failure, Finding, Language, Loaded, Ruling, RunResult};
use crate::problem::{Args, Value};
use crate::state::Reducer;
use crate::state::code::is_of_an_unknown_problem;
use crate::state::code::{Agreement, Answers, CodeAction, Edit, JudgeEvent, JudgeRequest, Judgement, Submission};
use crate::state::notebook::{file, saving};
use crate::state::problem::edits::{ArgEdit, Change};
use crate::state::problem::{Action, Arrival, Dialog, Effect, Found, ProblemPage, last_key, wanted_line};
use crate::state::shared::storage::records::{DRAFTS, Record, SAVED};

const STATEMENT: &str = "Count the tall reeds.\n\nExample 1:\nInput: reeds = [3,1,4], least = 3\nOutput: 2\n\n\
                         Constraints:\n1 <= reeds.length <= 50\n0 <= reeds[i], least <= 9";
const TRUSTED: &str = "def tall(reeds: List[int], least: int) -> int:\n    return sum(r >= least for r in reeds)";
const MINE: &str = "function tall(reeds, least) {\n  return reeds.filter((r) => r > least).length;\n}";
const OTHER: &str = "Spell it backwards.\nInput: word = \"ab\"\nOutput: \"ba\"";
const LINK: &str = include_str!("../../../tests/fixtures/link-problem-v1.txt");
const FILE: &str = include_str!("../../../tests/fixtures/problem-v1.json");

/// A tab of a browser, with the storage behind it.
struct Tab {
    page: ProblemPage,
    storage: Storage,
    copy: String,
    address: String,
    judged: Vec<(u32, Submission)>,
    tried: Vec<String>,
}

impl Tab {
    fn on(storage: Storage, address: &str) -> Self {
        let (copy, page) = (String::new(), ProblemPage::new(CLOCK));
        let mut tab = Self { page, storage, copy, address: String::new(), judged: Vec::new(), tried: Vec::new() };
        tab.go_to(address);
        tab
    }

    fn new() -> Self {
        Self::on(Storage::default(), "#/problem")
    }

    fn with_reeds() -> Self {
        let mut tab = Self::new();
        tab.send(Action::Statement(STATEMENT.into()));
        tab.send(Action::Trusted(pasted(TRUSTED)));
        tab.write(MINE);
        tab
    }

    fn go_to(&mut self, address: &str) {
        self.arrive(Arrival::Address(address.trim().split_once('?').unwrap_or_default().1.to_owned()));
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.send(Action::Flush);
        let read = |json: &String| Record::from_json(&last_key(), json).ok();
        let line = if let Arrival::Address(query) = &arrival { wanted_line(query) } else { None };
        let found = Found {
            own: read(&self.copy),
            last: self.storage.values.get(&last_key()).and_then(read),
            is_last_unreadable: false,
            wanted: line
                .and_then(|line| self.storage.records(DRAFTS).into_iter().find(|draft| draft.key.ends_with(line))),
        };
        self.page = ProblemPage::new(CLOCK);
        self.send(Action::Open(arrival, found.into()));
    }

    fn reload(&mut self) {
        self.send(Action::Flush);
        self.go_to(&self.address.clone());
    }

    fn send(&mut self, action: Action) {
        for effect in self.page.update(action) {
            match effect {
                Effect::Store(change) => self.storage.commit(change),
                Effect::KeepInTab(copy) => self.copy = copy,
                Effect::ReplaceAddress(address) => self.address = address,
                Effect::Judge(JudgeRequest::Judge(number, submission, ..)) => self.judged.push((number, submission)),
                Effect::Try(JudgeRequest::Answer(_, _, cases)) => self.tried.push(cases[0].to_string()),
                _ => {}
            }
        }
    }

    fn write(&mut self, source: &str) {
        self.send(Action::Code(CodeAction::Edit(pasted(source))));
    }

    fn texts(&self) -> [&str; 3] {
        [self.page.statement(), &self.page.trusted.source, &self.page.code.draft().source]
    }

    fn edit(&mut self, path: &[usize], change: Change) -> &str {
        self.send(Action::EditInput(ArgEdit { path: path.to_vec(), change }));
        &self.page.input.text
    }

    /// Runs it, and gives all that the report says.
    fn rule(&mut self, finding: Finding) -> String {
        self.send(Action::Code(CodeAction::Run));
        let (number, Submission { problem, .. }) = self.judged.last().cloned().expect("nothing is being judged");
        let ruling = Ruling { finding, loaded: Loaded::default(), cases: 9, unchecked: 0, growth: None };
        let judgement = Rc::new(Judgement { problem, ruling, slow_example: None, samples: Vec::new(), idea: None });
        self.send(Action::Code(CodeAction::Judge(number, JudgeEvent::Judged(judgement))));
        let report = self.page.code.current_report().expect("there is no report");
        let said = [&report.headline].into_iter().chain(&report.paragraphs).chain(&report.advice);
        Vec::from_iter(said.map(|said| said.english())).join(" ")
    }

    fn answer(&mut self, own: &str, right: i64) {
        let own = Some(RunResult { answer: own.into(), ..RunResult::default() });
        let answers = Rc::from([(Args(Vec::new()), Answers { own, right: vec![right.into()], is_valid: true })]);
        self.send(Action::Tried(CodeAction::Judge(0, JudgeEvent::Answered(answers))));
    }

    fn kept_statements(&mut self) -> Vec<String> {
        self.send(Action::Flush);
        self.storage.records(DRAFTS).into_iter().rev().map(|draft| draft.entry.text).collect()
    }
}

fn pasted(source: &str) -> Option<Edit> {
    Some(Edit { source: source.into(), inserted: source.into() })
}

fn args(json: &str) -> Args {
    Args(Value::parse(json).unwrap().items().to_vec())
}

fn wrong() -> Finding {
    let result = RunResult { answer: "0".into(), ..RunResult::default() };
    Finding::Wrong(Failure { args: args("[[0],0]"), earlier: Earlier::Nothing, result, expected: vec![1_i64.into()] })
}

fn passed(compared: usize) -> Finding {
    Finding::Passed { largest: 50, compared, outgrown: None, uncounted: None, beyond: None }
}

#[test]
fn it_opens_on_an_example_that_is_wholly_understood_and_is_no_work_of_the_persons() {
    let mut tab = Tab::new();
    assert_eq!(tab.page.understanding.as_ref().map(|read| read.unused.len()), Some(0));
    assert_eq!(&*tab.page.input.text, "flies = [2,7,4,1,3], k = 2");
    tab.rule(wrong());
    assert_eq!(tab.kept_statements(), [""; 0]);
}

#[test]
fn the_example_makes_way_for_whichever_text_is_pasted_first() {
    let mut tab = Tab::new();
    tab.write(MINE);
    assert_eq!(tab.texts(), ["", "", MINE]);
    let mut tab = Tab::new();
    tab.send(Action::Trusted(pasted(TRUSTED)));
    assert!(matches!(tab.texts(), ["", TRUSTED, starter] if starter.contains("def tall(self, reeds")));
    let mut tab = Tab::new();
    tab.write("const mostFlies = (flies, k) => 0;");
    assert!(tab.page.is_the_example() && !tab.page.trusted.is_blank());
}

#[test]
fn a_paste_into_the_example_takes_its_place_even_with_nothing_selected() {
    let mut tab = Tab::new();
    let (start, end) = tab.texts()[0].split_at(30);
    tab.send(Action::Statement(format!("{start}{STATEMENT}{end}").into()));
    assert_eq!(tab.texts()[0], STATEMENT);
    let mut tab = Tab::new();
    let source = format!("{}{MINE}", tab.texts()[2]).into();
    tab.send(Action::Code(CodeAction::Edit(Some(Edit { source, inserted: MINE.into() }))));
    assert_eq!(tab.texts(), ["", "", MINE]);
}

#[test]
fn the_persons_code_outlasts_any_change_of_problem_and_an_emptied_editor_stays_empty() {
    let mut tab = Tab::with_reeds();
    tab.send(Action::Statement(OTHER.into()));
    tab.send(Action::Trusted(pasted("def back(word: str) -> str:\n    return word[::-1]")));
    assert_eq!((tab.texts()[2], tab.page.code.draft().language), (MINE, Language::JavaScript));
    tab.write("");
    assert_eq!(tab.texts()[2], "");
    assert_eq!(tab.kept_statements(), [STATEMENT, OTHER]);
}

#[test]
fn a_problem_that_is_pasted_over_another_leaves_that_whole_and_no_mixtures() {
    let mut tab = Tab::with_reeds();
    tab.send(Action::Code(CodeAction::Run));
    tab.send(Action::Trusted(pasted("def back(word):\n    return word[::-1]")));
    tab.send(Action::Statement(OTHER.into()));
    tab.write("const back = (word) => word;");
    tab.send(Action::Flush);
    let kept = tab.storage.records(DRAFTS).into_iter().map(|Record { entry, .. }| {
        let sources = [entry.code.unwrap().source, entry.problem.unwrap().trusted.source];
        (entry.text, sources.map(|source| source.contains("tall")))
    });
    let mut kept = Vec::from_iter(kept);
    kept.sort();
    assert_eq!(kept, [(STATEMENT.to_owned(), [true; 2]), (OTHER.to_owned(), [false; 2])]);
}

#[test]
fn all_of_the_work_outlasts_a_reload() {
    let mut tab = Tab::with_reeds();
    tab.send(Action::Correct(Some("1 <= reeds.length <= 7\n0 <= reeds[i], least <= 9\nThe reeds sway.".into())));
    tab.rule(wrong());
    tab.send(Action::FindAnother);
    tab.edit(&[1], Change::Step(5));
    let before = tab.page.entry();
    tab.reload();
    assert_eq!((tab.page.entry(), tab.page.excluded()), (before, 1));
    assert_eq!(&*tab.page.input.text, "reeds = [0], least = 5");
    assert_eq!(*tab.page.problem.as_ref().unwrap().sizes().end(), 7);
}

#[test]
fn each_tab_keeps_its_own() {
    let mut first = Tab::with_reeds();
    first.send(Action::Flush);
    let mut second = Tab::on(first.storage.clone(), "#/problem");
    assert_eq!(second.texts(), first.texts());
    second.send(Action::Statement(OTHER.into()));
    second.send(Action::Flush);
    first.storage = second.storage;
    first.reload();
    assert_eq!(first.texts()[0], STATEMENT);
}

#[test]
fn back_from_a_link_finds_the_work_that_it_replaced_and_a_reload_keeps_edits_to_the_links() {
    let mut tab = Tab::with_reeds();
    tab.send(Action::Flush);
    let own = tab.address.clone();
    tab.go_to(LINK);
    let edited = format!("{} ", tab.texts()[0]);
    tab.send(Action::Statement(edited.as_str().into()));
    tab.reload();
    assert_eq!(tab.texts()[0], edited);
    tab.go_to(&own);
    assert_eq!(tab.texts(), [STATEMENT, TRUSTED, MINE]);
    assert!(Tab::on(Storage::default(), &own).page.trouble.unwrap().english().contains("link from Share"));
}

#[test]
fn a_shared_link_opens_the_same_work_and_any_cut_is_noticed() {
    let mut sender = Tab::with_reeds();
    sender.send(Action::OpenShare(String::new()));
    let Some(Dialog::Share(share)) = &sender.page.dialog else { panic!("there is no dialog") };
    let address = share.address.as_ref().unwrap();
    assert_eq!(Tab::on(Storage::default(), address).page.entry(), sender.page.entry());
    for cut in ("#/problem?v=".len()..address.len()).step_by(7) {
        let page = Tab::on(Storage::default(), &address[..cut]).page;
        assert!(page.is_the_example() && page.trouble.unwrap().english().contains("cut off"));
    }
}

#[test]
fn a_version_1_file_and_link_still_open_and_run_nothing_until_run() {
    let (mut filed, linked) = (Tab::new(), Tab::on(Storage::default(), LINK));
    filed.send(Action::OpenFile(Ok(FILE.into())));
    assert_eq!(filed.page.entry(), Record::from_json("", FILE).unwrap().entry);
    assert_eq!(linked.page.entry(), filed.page.entry());
    for mut tab in [filed, linked] {
        tab.reload();
        tab.edit(&[0, 0], Change::Step(1));
        assert!(tab.tried.is_empty() && tab.judged.is_empty() && tab.page.is_a_strangers());
        tab.rule(passed(50));
        assert_eq!(tab.tried.len(), 1);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let newer = FILE.replace("\"version\":1", "\"version\":2");
    let puzzle = include_str!("../../../tests/fixtures/record-v1.json");
    for (file, cause) in
        [(&*newer, "newer"), (&FILE[..90], "line 1"), (puzzle, "not a problem"), (MINE, "not a problem")]
    {
        let mut tab = Tab::with_reeds();
        tab.send(Action::OpenFile(Ok(file.into())));
        assert!(tab.page.trouble.as_ref().unwrap().english().contains(cause), "{cause}");
        assert_eq!(tab.texts(), [STATEMENT, TRUSTED, MINE]);
    }
}

#[test]
fn a_saved_problem_is_carried_by_the_notebooks_file_and_told_from_one_with_another_trusted_solution() {
    let mut tab = Tab::with_reeds();
    let mut storage = Storage::default();
    for trusted in [TRUSTED, "def tall(reeds, least): return 0"] {
        tab.send(Action::Trusted(pasted(trusted)));
        let (_, changes) = saving::save(tab.page.entry(), None, "tall", &storage.records(SAVED), CLOCK).unwrap();
        changes.into_iter().for_each(|change| storage.commit(change));
    }
    let (exported, trouble) = file::export(storage.values);
    let mut elsewhere = Tab::new();
    let (changes, _) = file::import(&exported, &elsewhere.storage.values, CLOCK).unwrap();
    changes.into_iter().for_each(|change| elsewhere.storage.commit(change));
    let saved = elsewhere.storage.records(SAVED);
    assert_eq!((saved.len(), trouble), (2, None));
    elsewhere.arrive(Arrival::Record(saved.into_iter().find(|record| record.entry.name == "tall 1").unwrap().into()));
    assert_eq!(elsewhere.texts(), [STATEMENT, TRUSTED, MINE]);
}

#[test]
fn a_failure_that_may_break_an_unused_line_blames_nobody_and_another_can_be_asked_for() {
    let mut tab = Tab::with_reeds();
    assert_eq!(
        tab.rule(wrong()),
        "Your code returns `0` on `reeds = [0], least = 0`. The trusted solution returns `1`."
    );
    tab.send(Action::Statement(format!("{STATEMENT}\nThe reeds sway in the wind.").into()));
    assert!(tab.page.code.current_report().is_none());
    assert_eq!(tab.page.understanding.as_ref().unwrap().unused, ["The reeds sway in the wind."]);
    let said = tab.rule(wrong());
    assert!(said.starts_with("The two solutions differ") && said.contains("valid(reeds, least)"), "{said}");
    tab.send(Action::FindAnother);
    assert_eq!((tab.judged.len(), &tab.judged[2].1.problem.excluded), (3, &vec![args("[[0],0]")]));
}

#[test]
fn a_pass_says_how_far_answers_were_compared() {
    let mut tab = Tab::with_reeds();
    assert!(!tab.rule(passed(50)).contains("compared"));
    assert!(tab.rule(passed(16)).contains("compared up to 16 values"));
    tab.send(Action::Trusted(pasted("")));
    let said = tab.rule(passed(0));
    assert!(said.starts_with("No throw") && said.contains("not checked"), "{said}");
}

#[test]
fn a_problem_that_cannot_be_read_is_said_on_run() {
    let mut tab = Tab::with_reeds();
    tab.send(Action::Trusted(pasted("class Solution {\n  public int tall(int[] reeds, int least) { return 0; }\n}")));
    tab.send(Action::Code(CodeAction::Run));
    let report = tab.page.code.current_report().unwrap();
    assert!(tab.judged.is_empty() && report.paragraphs[0].english().contains("Java cannot"));
}

#[test]
fn both_solutions_answer_each_edit_and_edits_during_a_run_are_run_as_one() {
    let mut tab = Tab::with_reeds();
    tab.rule(wrong());
    tab.edit(&[0], Change::Resize { grows: true });
    tab.edit(&[0, 1], Change::Set("4".into()));
    tab.answer("0", 1);
    assert!(!tab.page.outcome().unwrap().1);
    tab.answer("2", 2);
    assert_eq!(tab.tried, ["[[0],0]", "[[0,4],0]"]);
    assert!(matches!(tab.page.outcome(), Some((outcome, true)) if outcome.agreement == Some(Agreement::Same)));
}

#[test]
fn items_of_every_type_are_changed_added_and_removed() {
    let mut tab = Tab::new();
    tab.write("def f(g: List[List[int]], s: str, x: float, ws: List[str]) -> int:\n    return 0");
    tab.send(Action::TypeInput("[[1,2],[3,4]]\n\"héy\"\n0.5\n[]".into()));
    let set = |text: &str| Change::Set(text.into());
    for (path, change, wanted) in [
        (&[0, 1, 0][..], set("-7, 8"), "g = [[1,2],[-7,8,4]],"),
        (&[0, 1, 2], set(""), "g = [[1,2],[-7,8]],"),
        (&[0], Change::ResizeRows { grows: true }, "g = [[1,2,2],[-7,8,8]],"),
        (&[0], Change::Resize { grows: false }, "g = [[1,2,2]],"),
        (&[0, 0, 0], set("x"), "g = [[1,2,2]],"),
        (&[0, 5, 0], Change::Step(1), "g = [[1,2,2]],"),
        (&[1, 1], set("ee"), "s = \"heey\","),
        (&[1, 0], set(""), "s = \"eey\","),
        (&[2], Change::Step(1), "x = 1.5,"),
        (&[2], set("2"), "x = 2.0,"),
        (&[3], Change::Resize { grows: true }, "ws = [\""),
        (&[3, 0], set("a, b"), "ws = [\"a, b\"]"),
    ] {
        let is_refused = change == set("x");
        let text = tab.edit(path, change);
        assert!(text.contains(wanted), "{text}");
        assert_eq!(tab.page.input.mistake.is_some(), is_refused);
    }
}

#[test]
fn text_with_a_mistake_leaves_the_board_as_it_was_and_undo_takes_back_the_typing() {
    let mut tab = Tab::with_reeds();
    for text in ["reeds = [5], least = 3", "reeds = [5,"] {
        tab.send(Action::TypeInput(text.into()));
    }
    tab.write(&format!("{MINE} "));
    assert!(tab.page.input.mistake.is_some());
    assert_eq!(tab.page.input.args.as_deref(), Some(&args("[[5],3]")));
    tab.send(Action::UndoInput);
    assert_eq!(&*tab.page.input.text, "reeds = [3,1,4], least = 3");
}

#[test]
fn a_kits_link_puts_its_input_on_the_board() {
    let mut tab = Tab::with_reeds();
    tab.go_to(&format!("#/problem?z={}", crate::state::shared::link::pack("Input: reeds = [9], least = 9\nOutput: 0")));
    assert_eq!((tab.page.input.args.as_deref(), tab.texts()[2]), (Some(&args("[[9],9]")), MINE));
}

#[test]
fn code_from_a_puzzles_page_joins_its_problem_or_starts_another() {
    let sources = [MINE, "def canJump(nums): pass", "func tall(a []int) int {}", "return 1"];
    assert_eq!(sources.map(is_of_an_unknown_problem), [true, false, false, false]);
    assert_eq!(["def f(input): pass", "def f(): input()"].map(is_of_an_unknown_problem), [true, false]);
    let mut tab = Tab::with_reeds();
    for (source, statement) in [("const tall = (reeds, least) => 1;", STATEMENT), ("def back(word: str): pass", "")] {
        tab.arrive(Arrival::Code(source.into()));
        assert_eq!([tab.texts()[0], tab.texts()[2]], [statement, source]);
    }
    assert_eq!(tab.kept_statements(), [STATEMENT, STATEMENT, ""]);
}
