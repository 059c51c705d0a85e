//! Every chapter opens whole, and each exercise takes a right answer and refuses a wrong one.

use super::browser::{CLOCK, Storage};
use super::hiding::hiding;
use crate::course::{Block, Goal};
use crate::puzzles::KINDS;
use crate::state::Reducer;
use crate::state::code::{CodeAction, Edit};
use crate::state::course::{Action, Effect, Reader, Slot};
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::page::{self, Screen};
use crate::state::puzzle::tabs::Tab;
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::{DRAFTS, ExerciseRecord};

fn reading(file: &str, seed: u32) -> Reader {
    reading_with(file, seed, HiddenPuzzles::default())
}

fn reading_with(file: &str, seed: u32, hidden: HiddenPuzzles) -> Reader {
    let mut reader = Reader::new("chapter".to_owned(), 0, Screen::default(), hidden, CLOCK);
    reader.update(Action::Fetched { file: Ok(Some(file.to_owned())), exercise_records: Vec::new(), seed });
    reader
}

fn chapters(language: &str) -> Vec<String> {
    let files = std::fs::read_dir(format!("static/course/{language}")).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn type_in(reader: &mut Reader, index: usize, text: &str) {
    let typing = DocumentAction::Type { text: text.into(), is_keystroke: false };
    reader.update(Action::Page(index, page::Action::Document(typing)));
}

fn is_right(reader: &Reader, index: usize) -> Option<bool> {
    reader.slot(index)?.exercise.as_ref()?.mark.as_ref().map(|(is_right, _)| *is_right)
}

#[test]
fn no_chapter_has_a_mistake_or_a_figure_that_follows_nothing() {
    for file in ["en", "zh-Hant", "zh-Hans"].into_iter().flat_map(chapters) {
        let reader = reading(&file, 1);
        for slot in &reader.slots {
            let slot = slot.as_ref().unwrap_or_else(|mistake| panic!("{}", mistake.english()));
            assert!(slot.page.iter().all(|page| !page.document.is_link_refused));
            assert!(slot.figures.iter().all(|(_, value)| !value.english().contains("no figure")));
        }
        let blocks = reader.chapter.iter().flatten().flat_map(|chapter| chapter.scenes.iter().flatten());
        for block in blocks {
            let Block::Prose(prose, board) = block else { continue };
            assert!(board.is_some() || prose.figures().is_empty());
            assert!(!prose.text().contains('*'), "emphasis is not closed in: {}", prose.text());
        }
    }
}

#[test]
fn each_question_and_each_puzzle_to_build_is_marked_both_ways() {
    let mut marked = 0;
    for (file, seed) in chapters("en").iter().flat_map(|file| (0..12).map(move |seed| (file, seed * 77))) {
        let mut reader = reading(file, seed);
        for index in 0..reader.slots.len() {
            let Some(exercise) = &reader.slots[index].as_ref().unwrap().exercise else { continue };
            let task = exercise.task.clone();
            let right_try = match task.goal {
                Goal::Write { .. } => continue,
                Goal::Break(strategy) => {
                    assert!(
                        reader.update(Action::Check(index)).iter().all(|effect| !matches!(effect, Effect::Store(_)))
                    );
                    assert_eq!(is_right(&reader, index), Some(false));
                    type_in(&mut reader, index, &task.kind.smallest_defeating(strategy).unwrap().to_string());
                    Action::Check(index)
                }
                Goal::Predict(_) | Goal::Fill(_) => {
                    let right = exercise.quiz.as_ref().unwrap().right;
                    reader.update(Action::Choose(index, usize::from(right == 0)));
                    reader.update(Action::Choose(index, right));
                    assert_eq!(is_right(&reader, index), Some(false));
                    reader.update(Action::Renew(index, seed + 1));
                    Action::Choose(
                        index,
                        reader.slot(index).unwrap().exercise.as_ref().unwrap().quiz.as_ref().unwrap().right,
                    )
                }
            };
            assert!(!reader.is_done(&task.id));
            assert!(reader.update(right_try).iter().any(|effect| matches!(effect, Effect::Store(_))));
            assert!(is_right(&reader, index) == Some(true) && reader.is_done(&task.id));
            marked += 1;
        }
    }
    assert!(marked >= 12 * 10);
}

#[test]
fn two_tabs_add_to_one_exercise_and_each_then_shows_the_others_work() {
    let file = "# T\n```exercise\nid: a\ntask: break\npuzzle: jump\nalgorithm: farthest\n```";
    let ([mut first, mut second], mut storage) = ([reading(file, 1), reading(file, 1)], Storage::default());
    let typing = |text: &str| {
        Action::Page(0, page::Action::Document(DocumentAction::Type { text: text.into(), is_keystroke: false }))
    };
    let effects = [first.update(typing("2,2,0,1")), first.update(Action::Check(0)), second.update(typing("9,9"))];
    for effect in effects.into_iter().flatten() {
        if let Effect::Store(change) = effect {
            storage.commit(change);
        }
    }
    for reader in [&mut first, &mut second] {
        reader.update(Action::Refresh);
        reader.update(Action::Read(vec![ExerciseRecord::from_json(&storage.values["exercise/chapter/a"]).unwrap()]));
        let text = reader.slot(0).unwrap().page.as_ref().unwrap().document.text();
        assert_eq!((reader.is_done("a"), text), (true, "[9,9]"));
    }
}

#[test]
fn code_that_another_tab_or_a_fresh_start_replaces_stays_among_the_recent_work() {
    let file = std::fs::read_to_string("static/course/en/recursion.md").unwrap();
    let (mut tabs, mut storage) = ([reading(&file, 1), reading(&file, 1)], Storage::default());
    let has_code = |slot: &Slot| slot.page.as_ref().is_some_and(|page| page.tabs.code().is_some());
    let index = (0..tabs[0].slots.len()).find(|&index| tabs[0].slot(index).is_some_and(has_code)).unwrap();
    for (tab, starts_again, typed) in [(0, false, "#a"), (0, false, "b"), (1, false, "#c"), (1, true, "#d")] {
        if starts_again {
            tabs[tab].update(Action::Renew(index, 2));
        }
        let code = tabs[tab].slot(index).unwrap().page.as_ref().unwrap().tabs.code().unwrap();
        let edit = Edit { source: format!("{}{typed}", code.draft().source).into(), inserted: typed.into() };
        for effect in tabs[tab].update(Action::Page(index, CodeAction::Edit(Some(edit)).into())) {
            if let Effect::Store(change) = effect {
                storage.commit(change);
            }
        }
    }
    let endings = storage
        .records(DRAFTS)
        .into_iter()
        .map(|draft| draft.own_code().unwrap().source.rsplit('#').next().unwrap().to_owned());
    assert_eq!(Vec::from_iter(endings), ["d", "c", "ab"]);
    assert!(file.starts_with(&format!("# {}\n", storage.records(DRAFTS)[0].entry.name)));
}

#[test]
fn a_figure_follows_an_edit_of_its_board() {
    let mut reader =
        reading("\u{feff}# T\r\n```board\r\nhttps://school.example/#/jump?input=2,2,2\r\n```\r\n`=work recursion`", 1);
    let figure = |reader: &Reader| reader.slot(0).unwrap().figures[0].1.english();
    assert_eq!(figure(&reader), "3 jumps");
    type_in(&mut reader, 0, "1,1");
    assert_eq!(figure(&reader), "1 jump");
}

#[test]
fn another_language_changes_the_prose_and_keeps_the_edits() {
    let board = "```board\n#/jump?input=2,2,2\n```\n";
    let mut reader = reading(&format!("# T\n{board}`=size`"), 1);
    type_in(&mut reader, 0, "1,1");
    reader.update(Action::Fetched {
        file: Ok(Some(format!("# 題\n{board}`=work memo`"))),
        exercise_records: Vec::new(),
        seed: 2,
    });
    assert_eq!(reader.slot(0).unwrap().figures[0].1.english(), "1 jump");
}

#[test]
fn a_teachers_mistake_is_named_with_its_line_and_the_rest_is_shown() {
    let reader = reading(
        "# T\n\n```exercise\nid: a\ntask: break\npuzzle: jump\nalgorithm: memo\n```\n\n```board\n#/jump\n```",
        1,
    );
    let mistake = reader.slots[0].as_ref().err().unwrap().english();
    assert!(mistake.contains("line 3") && mistake.contains("“algorithm: memo”"), "{mistake}");
    assert!(reader.slot(1).is_some());
}

#[test]
fn a_hidden_puzzle_has_no_figure_and_no_ladder_until_its_answer_is_shown() {
    let file = "# T\n```board ladder\n#/jump?view=lesson&algorithm=window&input=2,2,2\n```\n`=answer` `=work table`";
    let mut reader = reading_with(file, 1, hiding(&[("jump", "2 2 2")]));
    let shown = |reader: &Reader| {
        let slot = reader.slot(0).unwrap();
        let Tab::Lessons(tab) = slot.page.as_ref().unwrap().tabs.open() else { panic!("no lesson is open") };
        let figures = slot.figures.iter().filter(|(_, value)| value.english().contains("jump"));
        (figures.count(), tab.ladder.rungs.len(), tab.race.is_some())
    };
    assert_eq!(shown(&reader), (0, 0, false));
    for action in [Action::Page(0, page::Action::ShowAnswer), Action::Renew(0, 2)] {
        reader.update(action);
        assert_eq!(shown(&reader), (2, 4, true));
    }
}

#[test]
fn no_exercise_is_set_on_a_hidden_puzzle() {
    let set_in = |reader: &Reader| -> Vec<_> {
        let slots = reader.slots.iter().map(|slot| slot.as_ref().ok().unwrap());
        let set = |slot: &Slot| {
            let quiz = slot.exercise.as_ref()?.quiz.as_ref();
            quiz.map(|quiz| quiz.puzzle.clone()).or(slot.page.as_ref().map(|page| page.puzzle().clone()))
        };
        slots.filter_map(set).collect()
    };
    for file in chapters("en") {
        let mut usual = set_in(&reading(&file, 1));
        usual.extend(KINDS.iter().map(|kind| kind.first_example()));
        let texts: Vec<_> = usual.iter().map(|puzzle| (puzzle.kind().about().slug, puzzle.to_string())).collect();
        let hidden = hiding(&texts.iter().map(|(slug, text)| (*slug, text.as_str())).collect::<Vec<_>>());
        for puzzle in set_in(&reading_with(&file, 1, hidden.clone())) {
            assert!(!hidden.contains(&puzzle), "{puzzle}");
        }
    }
}

#[test]
fn a_figure_counts_whatever_a_lesson_can() {
    let reader = reading(&format!("# T\n```board\n#/jump?input={}\n```\n`=work recursion`", "3,".repeat(20)), 1);
    assert!(reader.slot(0).unwrap().figures[0].1.english().ends_with(" jumps"));
}
