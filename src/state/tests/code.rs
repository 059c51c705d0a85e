//! "Your code": what is typed is kept, and a ruling or a recording reaches the board.

use std::rc::Rc;

use super::browser::{Browser, Storage};
use super::driver::{Driver, link};
use crate::judge::{Earlier, Failure, Finding, Hint, Language, Loaded, Mend, Reply, Ruling, RunResult};
use crate::problem::Args;
use crate::puzzles::TabId;
use crate::state::code::{
    Answers, Assignment, CodeAction, CodeState, Edit, JudgeEvent, JudgeRequest, Judgement, Notice, Recorded, Status,
};
use crate::state::puzzle::autosave::Action::Flush;
use crate::state::puzzle::dialogs::Dialog;
use crate::state::puzzle::document::{Document, DocumentAction};
use crate::state::puzzle::page::{Action, DialogAction, Effect};
use crate::state::puzzle::tabs::TabAction;
use crate::state::shared::caught;
use crate::state::shared::kept_code::Origin;
use crate::state::shared::link::Linked;
use crate::state::shared::player::Command;
use crate::state::shared::storage::records::{DRAFTS, Record};
use crate::words::Message;

const MINE: &str = "def canJump(nums):\n    at = 0\n    return at > len(nums)";
const OTHER: &str = "function jump(steps) {\n  let hops = 0;\n  return hops;\n}";

impl Driver {
    fn on_code(&mut self, action: CodeAction) {
        self.send(Action::from(action));
    }

    fn write(&mut self, source: &str) {
        self.on_code(CodeAction::Edit(Some(Edit { source: source.into(), inserted: String::new() })));
    }

    fn code(&self) -> &CodeState {
        self.page.tabs.code().expect("another tab is open")
    }

    fn source(&self) -> &str {
        &self.code().draft().source
    }

    /// The numbers of the runs that have been asked for.
    fn runs(&self) -> Vec<u32> {
        let number = |effect: &Effect| match effect {
            Effect::Judge(JudgeRequest::Judge(number, ..) | JudgeRequest::Record(number, ..)) => Some(*number),
            _ => None,
        };
        self.effects.iter().filter_map(number).collect()
    }

    fn rule_wrong(&mut self, number: u32, nums: &[i64]) {
        let result = RunResult { answer: "false".into(), ..RunResult::default() };
        let (args, expected) = (Args::list(nums.to_vec()), vec![true.into()]);
        let finding = Finding::Wrong(Failure { args, earlier: Earlier::Nothing, result, expected });
        let ruling = Ruling { finding, loaded: Loaded::default(), cases: 1, unchecked: 0, growth: None };
        let problem = Assignment::BuiltIn(&self.page.document.kind().problems()[0]);
        let judgement = Judgement { problem, ruling, slow_example: None, samples: Vec::new(), idea: None };
        self.on_code(CodeAction::Judge(number, JudgeEvent::Judged(Rc::new(judgement))));
    }
}

fn kept_sources(browser: &mut Browser) -> Vec<String> {
    browser.send(Flush);
    browser
        .storage
        .records(DRAFTS)
        .iter()
        .rev()
        .filter_map(|record| Some(record.own_code()?.source.to_string()))
        .collect()
}

#[test]
fn code_outlasts_a_reload_other_puzzles_and_their_undo() {
    let mut browser = Browser::open("#/jump?view=code&input=1,1");
    browser.act(|driver| driver.paste("2,2"));
    browser.act(|driver| driver.write(MINE));
    browser.act(|driver| driver.on_document(DocumentAction::Undo));
    browser.go_to("#/jump?view=code&input=3,3");
    browser.reload();
    assert_eq!((browser.driver.source(), &*browser.driver.text()), (MINE, "[3,3]"));
}

#[test]
fn code_that_is_written_over_stays_as_recent_work_and_one_undo_away() {
    let mut browser = Browser::open("#/jump?view=code");
    browser.act(|driver| driver.write(MINE));
    browser.act(|driver| driver.write(OTHER));
    let draft = browser.driver.code().draft();
    assert_eq!((draft.language, draft.problem_id()), (Language::JavaScript, "jump-fewest"));
    assert_eq!(kept_sources(&mut browser), [MINE, OTHER]);
    browser.act(|driver| driver.on_document(DocumentAction::Undo));
    assert_eq!(browser.driver.source(), MINE);
}

fn choose(browser: &mut Browser, problem: usize) -> String {
    browser.act(|driver| driver.on_code(CodeAction::ChooseProblem(problem)));
    browser.driver.source().to_owned()
}

fn displaced(browser: &Browser) -> Option<&str> {
    browser.driver.page.document.displaced_code().map(|code| &*code.source)
}

#[test]
fn code_that_takes_the_other_problems_editor_offers_back_what_was_there() {
    let renamed = MINE.replace("canJump", "jump");
    for is_renamed in [false, true] {
        let mut browser = Browser::open("#/problem/jump-fewest?view=code");
        browser.act(|driver| driver.write(OTHER));
        choose(&mut browser, 0);
        browser.act(|driver| driver.write(MINE));
        assert_eq!(displaced(&browser), None);
        browser.act(|driver| driver.write(if is_renamed { &renamed } else { "const jump = (nums) => 1;" }));
        browser.act(|driver| driver.on_code(CodeAction::Run));
        browser.act(|driver| driver.paste("2,2"));
        assert_eq!(displaced(&browser), Some(OTHER));
        browser.act(|driver| driver.on_document(DocumentAction::BringBackCode));
        assert_eq!((browser.driver.source(), displaced(&browser)), (OTHER, None));
        browser.reload();
        assert_eq!([0, 1].map(|problem| choose(&mut browser, problem)), [MINE, OTHER]);
    }
}

#[test]
fn code_that_is_ruled_back_to_its_problem_leaves_the_others_alone() {
    let mut browser = Browser::open("#/problem/jump-fewest?view=code");
    browser.act(|driver| driver.write(OTHER));
    choose(&mut browser, 0);
    browser.act(|driver| driver.write(MINE));
    browser.act(|driver| driver.write(&MINE.replace("canJump", "jump")));
    browser.act(|driver| {
        driver.on_code(CodeAction::Run);
        driver.rule_wrong(driver.runs()[0], &[1, 0]);
    });
    assert_eq!((browser.driver.code().draft().problem_id(), displaced(&browser)), ("jump", None));
    assert_eq!(choose(&mut browser, 1), OTHER);
}

#[test]
fn a_paste_that_is_much_like_the_old_code_moves_to_its_problem_at_once() {
    let (mut browser, pasted) = (Browser::open("#/problem/jump?view=code"), MINE.replace("canJump", "jump"));
    browser.act(|driver| driver.write(MINE));
    browser.act(|driver| {
        driver.on_code(CodeAction::Edit(Some(Edit { source: pasted.as_str().into(), inserted: pasted.clone() })))
    });
    browser.reload();
    assert_eq!([0, 1].map(|problem| choose(&mut browser, problem)), [MINE, &pasted]);
}

#[test]
fn choosing_a_problem_finds_what_another_tab_wrote_for_it() {
    let mut first = Browser::open("#/problem/jump?view=code");
    let mut second = Browser::open_with("#/problem/jump-fewest?view=code", first.storage.clone());
    second.act(|driver| driver.write(OTHER));
    second.send(Flush);
    first.storage = second.storage;
    assert_eq!(choose(&mut first, 1), OTHER);
}

#[test]
fn the_offer_outlasts_edits_of_the_other_code_until_it_is_dismissed() {
    for edit in ["", " "] {
        let mut browser = Browser::open("#/jump?view=code");
        browser.act(|driver| driver.write(MINE));
        browser.go_to(caught::ADDRESS);
        browser.act(|driver| driver.write(&[caught::SOURCE, edit].concat()));
        assert_eq!(displaced(&browser), Some(MINE));
        browser.act(|driver| driver.on_document(DocumentAction::KeepThisCode));
        browser.reload();
        assert_eq!(displaced(&browser), None);
    }
}

#[test]
fn code_that_the_example_displaced_is_still_offered_after_a_reload() {
    let mut browser = Browser::open("#/jump?view=code");
    browser.act(|driver| driver.write(MINE));
    browser.go_to(caught::ADDRESS);
    browser.reload();
    assert_eq!((browser.driver.source(), displaced(&browser)), (caught::SOURCE, Some(MINE)));
    browser.act(|driver| driver.on_document(DocumentAction::BringBackCode));
    browser.reload();
    assert_eq!((browser.driver.source(), displaced(&browser)), (MINE, None));
}

#[test]
fn the_address_returns_to_its_problem_and_two_tabs_each_keep_theirs() {
    let mut first = Browser::open("#/problem/jump?view=code");
    let mut second = Browser::open_with("#/problem/jump-fewest?view=code", first.storage.clone());
    first.act(|driver| driver.write(MINE));
    first.send(Flush);
    second.storage = first.storage;
    second.act(|driver| driver.write(OTHER));
    second.send(Flush);
    let mut later = Browser::open_with(&first.address, second.storage);
    assert_eq!(later.driver.source(), MINE);
    later.go_to(&second.address);
    assert_eq!(later.driver.source(), OTHER);
}

#[test]
fn code_that_was_stored_with_its_page_alone_outlasts_a_look_at_the_other_problem() {
    let mut storage = Storage::default();
    storage.values.insert("last/jump".into(), include_str!("../../../tests/fixtures/record-code-v1.json").into());
    let mut browser = Browser::open_with("#/problem/jump?view=code", storage);
    browser.reload();
    assert_eq!(choose(&mut browser, 1), "def jump(nums):\n    return 0");
}

#[test]
fn a_link_to_a_drafts_puzzle_changes_neither_the_editor_nor_that_draft() {
    let mut browser = Browser::open("#/jump?view=code&input=1,1");
    browser.act(|driver| driver.write(MINE));
    browser.act(|driver| driver.paste("2,2"));
    browser.act(|driver| driver.write(OTHER));
    browser.go_to("#/jump?view=code&input=1,1");
    assert_eq!(browser.driver.source(), OTHER);
    assert_eq!(kept_sources(&mut browser), [MINE, OTHER]);
}

#[test]
fn shared_code_opens_without_running_and_any_cut_is_noticed() {
    let mut sender = Driver::open("#/jump?view=code");
    sender.write(OTHER);
    sender.send(Action::Dialog(DialogAction::OpenShare { site: String::new(), hides_answers: false }));
    let Some(Dialog::Share(share)) = &sender.page.dialog else { panic!("there is no dialog") };
    let address = &share.links.as_ref().unwrap().address;
    let receiver = Driver::open(address);
    assert_eq!((receiver.source(), receiver.runs()), (OTHER, Vec::new()));
    for cut in "#/jump?v=".len()..address.len() {
        assert!(matches!(link(&address[..cut]).puzzle, Linked::Damaged(_)));
    }
}

#[test]
fn version_1_code_still_opens() {
    let record = Record::from_json("", include_str!("../../../tests/fixtures/record-code-v1.json")).unwrap();
    let linked = link(include_str!("../../../tests/fixtures/link-code-v1.txt").trim());
    assert_eq!(record.own_code(), linked.code.as_ref());
    let driver = Driver::show(Document::restored(linked.kind, &record).unwrap(), linked, Default::default());
    assert_eq!((driver.source(), driver.code().draft().problem_id()), ("def jump(nums):\n    return 0", "jump-fewest"));
}

#[test]
fn code_in_the_puzzles_box_is_taken_to_the_editor() {
    let mut driver = Driver::open("#/jump?input=1,1");
    driver.paste(OTHER);
    driver.send(Action::Tab(TabAction::OpenMistakeAsCode));
    assert_eq!((driver.source(), driver.code().draft().language), (OTHER, Language::JavaScript));
    assert!(driver.page.document.work().mistake.is_none());
}

#[test]
fn a_failing_input_goes_on_the_board_unless_it_is_late_or_the_board_was_edited() {
    let mut driver = Driver::open("#/jump?view=code&input=1,1");
    driver.write(MINE);
    for action in [CodeAction::Run, CodeAction::Run, CodeAction::Stop, CodeAction::Run] {
        driver.on_code(action);
    }
    assert_eq!(driver.runs(), [1, 2]);
    driver.rule_wrong(1, &[7]);
    driver.send(Action::OpenTab(TabId::Why));
    driver.send(Action::OpenTab(TabId::Code));
    driver.rule_wrong(2, &[2, 2, 0, 0]);
    assert_eq!(driver.text(), "[2,2,0,0]");

    driver.on_code(CodeAction::Run);
    driver.paste("5,5");
    driver.rule_wrong(driver.runs()[2], &[0]);
    assert_eq!((&*driver.text(), driver.code().current_report().map(|report| report.id)), ("[5,5]", Some("wrong")));
    driver.write(&format!("{MINE} "));
    assert!(driver.code().current_report().is_none());
}

#[test]
fn a_recording_is_shown_on_the_stones_that_its_indices_stand_for() {
    let mut driver = Driver::open("#/river?view=code&input=0,1,3");
    driver.write("def canCross(stones, i=0): pass");
    driver.on_code(CodeAction::StepThrough);
    let reply = r#"{"recording":{
        "values":[{"text":"0"},{"text":"1"},{"text":"3"},{"shape":"list","items":[0,1,2]},{"text":"2"},{"text":"99"},{"text":"False"}],
        "result":{"answer":"false"},
        "sites":{
            "notes":[{"span":{"start":0,"end":0},"role":"key"}],
            "accesses":[{"table":"stones","keys":[0],"reach":"item","writes":false,"countsFromEnd":true}],
            "pointers":[{"table":"stones","name":"i","isExact":true}]
        },
        "steps":[
            {"line":1,"depth":1,"call":"canCross","parameters":["stones","i"],"variables":[["stones",3],["i",0]]},
            {"line":1,"depth":2,"call":"canCross","parameters":["i"],"variables":[["stones",3],["i",4]],"notes":[[0,4],[0,5]]},
            {"line":1,"depth":1,"returns":true,"returned":6,"isBack":true}
        ]}}"#;
    let Some(Reply::Recording(recording)) = Reply::parse(reply) else { panic!("it is no recording") };
    let recorded = Recorded { recording: recording.into(), right: vec![true.into()], ..Recorded::default() };
    driver.on_code(CodeAction::Judge(1, JudgeEvent::Recorded(recorded)));
    driver.send(Action::Player(Command::Forward));
    let scene = driver.board().scene();
    assert_eq!(scene.strip.unwrap().under(3).unwrap().text.english(), "stones\n[i]");
    assert_eq!(scene.marks.spans.iter().map(|span| span.cells.start).collect::<Vec<_>>(), [3]);
    let playback = driver.code().playback.as_ref().unwrap();
    assert_eq!(playback.step_view.stack.0, ["canCross(2)", "canCross(stones, 0)"]);
    assert_eq!(playback.stepping.tree.as_ref().unwrap().current(), 1);
    driver.send(Action::Player(Command::Forward));
    assert_eq!(driver.says(), "Line 1 returns `False`. Its answer is wrong: the right one is `True`.");

    driver.paste("0,1");
    assert_eq!(driver.runs(), [1, 2]);
    driver.write("def canCross(stones, i=1): pass");
    assert!(!driver.code().is_stepping());
}

#[test]
fn judging_goes_on_behind_another_tab_and_spares_an_input_that_was_edited_there() {
    for (pasted, left_on_board) in [(None, "[2,2,0,0]"), (Some("5,5"), "[5,5]")] {
        let mut driver = Driver::open("#/jump?view=code&input=1,1");
        driver.write(MINE);
        driver.on_code(CodeAction::Run);
        driver.send(Action::OpenTab(TabId::Why));
        pasted.into_iter().for_each(|text| driver.paste(text));
        driver.rule_wrong(1, &[2, 2, 0, 0]);
        assert_eq!(driver.text(), left_on_board);
        driver.send(Action::OpenTab(TabId::Code));
        assert_eq!(driver.code().current_report().map(|report| report.id), Some("wrong"));
    }
}

#[test]
fn a_request_to_the_judge_does_not_wait_for_the_tab_to_open_again() {
    let mut driver = Driver::open("#/jump?view=code");
    driver.write(MINE);
    driver.on_code(CodeAction::Run);
    driver.send(Action::OpenTab(TabId::Why));
    driver.on_code(CodeAction::Stop);
    assert!(matches!(driver.effects.last(), Some(Effect::Judge(JudgeRequest::Stop))));
}

impl Driver {
    /// Answers the tests of the latest request as `answer` does, where the right answer is always yes.
    fn answer_tests(&mut self, answer: impl Fn(&Args) -> bool) {
        let asked = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Judge(JudgeRequest::Judge(number, _, _, cases) | JudgeRequest::Answer(number, _, cases)) => {
                Some((*number, cases.clone()))
            }
            _ => None,
        });
        let (number, cases) = asked.expect("no test was asked for");
        let answered = cases.into_iter().map(|args| {
            let own = Some(RunResult { answer: answer(&args).to_string(), ..RunResult::default() });
            (args, Answers { own, right: vec![true.into()], is_valid: true })
        });
        self.on_code(CodeAction::Judge(number, JudgeEvent::Answered(answered.collect())));
    }

    fn own_tests(&self) -> Vec<(String, Status)> {
        let rows = self.code().tests.rows(self.code().draft()).into_iter().filter(|row| row.origin != Origin::Example);
        rows.map(|row| (row.input.replace("nums = ", ""), row.status)).collect()
    }
}

#[test]
fn the_boards_input_and_what_broke_the_code_are_kept_with_it_and_run_first() {
    let mut browser = Browser::open("#/jump?view=code&input=1,1");
    browser.act(|driver| {
        driver.write(MINE);
        driver.on_code(CodeAction::Run);
        driver.answer_tests(|_| true);
        driver.rule_wrong(1, &[2, 0, 0]);
        driver.answer_tests(|_| false);
    });
    assert_eq!(browser.driver.own_tests(), [("[2,0,0]".into(), Status::Fails), ("[1,1]".into(), Status::Passes)]);

    browser.act(|driver| driver.write("def canJump(nums):\n    return True"));
    browser.act(|driver| driver.paste("3,3"));
    browser.reload();
    assert!(browser.driver.own_tests().iter().all(|(_, status)| *status == Status::Unknown));
    browser.act(|driver| {
        driver.on_code(CodeAction::Run);
        driver.answer_tests(|_| true);
    });
    assert_eq!(browser.driver.own_tests(), [("[2,0,0]".into(), Status::NowPasses), ("[3,3]".into(), Status::Passes)]);
}

#[test]
fn a_test_that_one_tab_adds_outlasts_the_others_edits_and_one_that_is_removed_stays_so() {
    let add = |browser: &mut Browser, input: &str| {
        browser.act(|driver| driver.paste(input));
        browser.act(|driver| driver.on_code(CodeAction::AddTest));
        browser.send(Flush);
    };
    let inputs = |browser: &Browser| Vec::from_iter(browser.driver.own_tests().into_iter().map(|(input, _)| input));
    let mut first = Browser::open("#/jump?view=code");
    first.act(|driver| driver.write(MINE));
    add(&mut first, "1,1");
    let mut second = Browser::open_with(&first.address, first.storage.clone());
    add(&mut second, "2,2");
    first.storage = second.storage;
    first.act(|driver| driver.write(&format!("{MINE} - 1")));
    add(&mut first, "3,3");
    first.act(|driver| driver.on_code(CodeAction::RemoveTest("nums = [1,1]".into())));
    first.reload();
    assert_eq!(inputs(&first), ["[3,3]", "[2,2]"]);
    first.act(|driver| driver.on_code(CodeAction::RemoveTest("nums = [2,2]".into())));
    first.reload();
    assert_eq!(inputs(&first), ["[3,3]"]);
}

#[test]
fn what_broke_the_code_is_listed_as_failing_before_it_is_run_again() {
    let mut driver = Driver::open("#/jump?view=code");
    driver.write(MINE);
    driver.on_code(CodeAction::Run);
    driver.rule_wrong(1, &[0]);
    driver.on_code(CodeAction::Help);
    assert!(driver.own_tests().contains(&("[0]".into(), Status::Fails)));
}

#[test]
fn help_is_dropped_with_the_code_that_it_was_for() {
    let mut driver = Driver::open("#/jump?view=code");
    driver.write(MINE);
    driver.on_code(CodeAction::Run);
    driver.rule_wrong(1, &[0]);
    driver.answer_tests(|_| false);
    driver.on_code(CodeAction::Help);
    driver.on_code(CodeAction::Help);
    assert_eq!(
        driver.effects.iter().filter(|effect| matches!(effect, Effect::Judge(JudgeRequest::Hint(3, ..)))).count(),
        1
    );
    let edited = format!("{MINE} - 1");
    driver.write(&edited);
    let mend = Mend { lines: 2..3, source: MINE.replace('0', "9"), reason: Message::Nothing, keeps_its_lines: false };
    driver.on_code(CodeAction::Judge(3, JudgeEvent::Hinted(Hint::Mend(mend), None)));
    (0..3).for_each(|_| driver.on_code(CodeAction::Help));
    assert_eq!((driver.source(), driver.code().task.is_some()), (&*edited, false));
}

#[test]
fn version_1_of_a_kits_run_opens_without_running_and_any_cut_is_noticed() {
    let address = include_str!("../../../tests/fixtures/link-run-v1.txt").trim();
    let driver = Driver::open(address);
    assert_eq!((&*driver.text(), driver.runs()), ("[0,2]", Vec::new()));
    assert_eq!(driver.says(), "`canCross(stones)` is called.");
    assert!(driver.code().draft().is_from_a_link);
    for cut in ("#/river?view=code&run=".len()..address.len()).step_by(5) {
        assert!(matches!(Driver::open(&address[..cut]).code().notice, Some(Notice::Trouble(_))));
    }
}

#[test]
fn version_1_tests_still_open() {
    let record = Record::from_json("", include_str!("../../../tests/fixtures/record-tests-v1.json")).unwrap();
    let linked = link("#/jump?view=code");
    let driver = Driver::show(Document::restored(linked.kind, &record).unwrap(), linked, Default::default());
    assert_eq!(Vec::from_iter(driver.own_tests().into_iter().map(|(input, _)| input)), ["[2,0,0]", "[1,1]", "[0,5]"]);
}
