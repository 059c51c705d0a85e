//! A pupil's work from page to page, and a teacher's gathering of it.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::investigation::{Challenge, Journal};
use crate::state::Reducer;
use crate::state::class::investigation::class::{self, Class, Source, Who};
use crate::state::class::investigation::pupil::{Action, Dialog, Effect, Pupil};
use crate::state::class::investigation::{Reading, Seat, Stored, csv, hand_in_link};
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::transaction::Transaction;
use crate::words::English;

static KEYS: AtomicU32 = AtomicU32::new(0);
thread_local! {
    static NOW: Cell<u64> = const { Cell::new(5) };
}
/// It stands still until a test moves it.
const CLOCK: Clock =
    Clock { now: || NOW.get(), new_key: |prefix| format!("{prefix}{:09}", KEYS.fetch_add(1, Ordering::Relaxed)) };

#[derive(Default)]
struct Records(BTreeMap<String, String>);

enum Request {
    Read(Reading),
    Store(Transaction),
}

impl Records {
    fn answer(&mut self, request: Request) -> Option<Stored> {
        match request {
            Request::Read(reading) => return Some(Stored { reading, records: Ok(Vec::from_iter(self.0.clone())) }),
            Request::Store(change) => {
                self.0.extend(change.keys.into_iter().map(|key| (key, change.value.clone())));
                self.0.retain(|key, _| !change.deleted.contains(key));
            }
        }
        None
    }
}

/// A page whose requests wait their turn, as a browser's do.
struct Tab<R> {
    page: R,
    requests: VecDeque<Request>,
    seat: Option<Seat>,
}

trait Page: Reducer + Sized {
    const REFRESH: Self::Action;
    const READ: fn(Stored) -> Self::Action;
    fn perform(effect: Self::Effect, tab: &mut Tab<Self>);
}

impl Page for Pupil {
    const REFRESH: Action = Action::Refresh;
    const READ: fn(Stored) -> Action = Action::Read;

    fn perform(effect: Effect, tab: &mut Tab<Self>) {
        match effect {
            Effect::Read(reading) => tab.requests.push_back(Request::Read(reading)),
            Effect::Store(change) => tab.requests.push_back(Request::Store(change)),
            Effect::KeepSeat(seat) => tab.seat = seat,
        }
    }
}

impl Page for Class {
    const REFRESH: class::Action = class::Action::Refresh;
    const READ: fn(Stored) -> class::Action = class::Action::Read;

    fn perform(effect: class::Effect, tab: &mut Tab<Self>) {
        match effect {
            class::Effect::Read(reading) => tab.requests.push_back(Request::Read(reading)),
            class::Effect::Store(changes) => tab.requests.extend(changes.into_iter().map(Request::Store)),
            class::Effect::KeepLesson(_) | class::Effect::Wait(_) => {}
        }
    }
}

impl<R: Page> Tab<R> {
    fn open(page: R, seat: Option<Seat>, records: &mut Records) -> Self {
        let mut tab = Self { page, requests: VecDeque::new(), seat };
        tab.refresh(records);
        tab
    }

    fn send(&mut self, action: R::Action) {
        self.page.update(action).into_iter().for_each(|effect| R::perform(effect, self));
    }

    fn take_turn(&mut self, records: &mut Records) {
        if let Some(stored) = self.requests.pop_front().and_then(|request| records.answer(request)) {
            self.send(R::READ(stored));
        }
    }

    fn settle(&mut self, records: &mut Records) {
        while !self.requests.is_empty() {
            self.take_turn(records);
        }
    }

    fn refresh(&mut self, records: &mut Records) {
        self.send(R::REFRESH);
        self.settle(records);
    }
}

fn pupil_tab(query: &str, seat: Option<Seat>, records: &mut Records) -> Tab<Pupil> {
    Tab::open(Pupil::new(query, seat.clone(), CLOCK), seat, records)
}

fn new_class() -> Class {
    Class::new("", "", CLOCK)
}

/// A pupil's page, with the storage behind it.
struct Tablet {
    tab: Tab<Pupil>,
    records: Records,
}

impl Tablet {
    fn new(query: &str) -> Self {
        let mut records = Records::default();
        Self { tab: pupil_tab(query, None, &mut records), records }
    }

    fn reload(&mut self) {
        self.tab = pupil_tab("", self.tab.seat.clone(), &mut self.records);
    }

    fn follow_link(&mut self, query: &str) {
        self.tab = pupil_tab(query, None, &mut self.records);
    }

    fn send(&mut self, action: Action) {
        self.tab.send(action);
        self.tab.settle(&mut self.records);
    }

    fn type_name(&mut self, dialog: Dialog, name: &str) {
        self.send(Action::Show(Some(dialog)));
        self.send(Action::TypeName(name.into()));
    }

    fn is_asking(&self) -> bool {
        self.tab.page.dialog == Some(Dialog::Pupils) && self.tab.page.journal.is_blank()
    }

    fn handed_in(&self) -> Vec<Journal> {
        let mut class = new_class();
        gather(&mut class, &hand_in_link("", &self.tab.page.journal));
        class.hand_ins
    }

    fn play(&mut self, moves: &[usize]) {
        moves.iter().for_each(|&from| self.send(Action::Move(from, None)));
    }

    fn says(&self) -> String {
        self.tab.page.says.english()
    }
}

fn handed_in(name: &str) -> Journal {
    let mut tablet = Tablet::new("");
    tablet.send(Action::Predict("4".into()));
    tablet.play(&[0, 2, 1]);
    tablet.type_name(Dialog::HandIn, name);
    tablet.handed_in().remove(0)
}

fn gather(class: &mut Class, text: &str) -> Vec<String> {
    class.update(class::Action::Gather(vec![(Source::Pasted, Ok(text.to_owned()))]));
    class.gathered.remarks().iter().map(|remark| remark.english()).collect()
}

#[test]
fn a_win_and_its_prediction_outlast_playing_again_other_teams_and_a_reload() {
    let mut tablet = Tablet::new("");
    tablet.send(Action::Predict("4".into()));
    tablet.play(&[0, 2]);
    tablet.send(Action::Predict("3".into()));
    tablet.play(&[1]);
    assert_eq!(tablet.says(), "You did it in 3 moves! You predicted 4.");
    tablet.send(Action::Predict("3".into()));
    tablet.send(Action::StartAgain);
    tablet.send(Action::Choose(tablet.tab.page.next_challenge().unwrap()));
    tablet.play(&[1, 3]);
    tablet.send(Action::StartAgain);
    tablet.send(Action::TakeBack);

    tablet.reload();
    assert_eq!((tablet.tab.page.game.challenge, tablet.tab.page.game.moves()), (Challenge::of(2, 2), vec![1, 3]));
    let wins = tablet.tab.page.journal.wins();
    assert!(matches!(&wins[..], [(attempt, game)] if attempt.prediction == Some(4) && game.made.len() == 3));
}

#[test]
fn hints_lead_out_of_a_dead_end_to_a_win_unless_the_link_turns_them_off() {
    let mut tablet = Tablet::new("teams=3+2");
    tablet.play(&[2, 1]);
    (0..2).for_each(|_| tablet.send(Action::Hint));
    assert_eq!(tablet.says(), "Take back 1 move, and try another.");
    tablet.send(Action::TakeBack);
    while !tablet.tab.page.game.is_won() {
        (0..3).for_each(|_| tablet.send(Action::Hint));
        tablet.play(&[tablet.tab.page.hinted.unwrap()]);
    }
    assert_eq!(tablet.tab.page.journal.result(3, 2), Some(11));

    let id = tablet.tab.page.journal.id.clone();
    tablet.follow_link("hints=off&teams=3+2,1+2");
    tablet.send(Action::Switch(Some(id)));
    (0..3).for_each(|_| tablet.send(Action::Hint));
    assert_eq!((tablet.tab.page.game.challenge, tablet.tab.page.hinted), (Challenge::of(1, 2), None));
}

#[test]
fn a_win_with_moves_backwards_is_held_against_a_search() {
    let mut tablet = Tablet::new("");
    tablet.send(Action::Choose(Challenge { backwards: true, frogs: 1, toads: 1 }));
    tablet.play(&[0, 1, 0, 2, 1]);
    assert!(tablet.says().contains("5 moves") && tablet.says().contains("done in 3"), "{}", tablet.says());
    assert_eq!(tablet.tab.page.journal.result(1, 1), None);
}

#[test]
fn someone_new_starts_afresh_and_the_last_pupil_can_carry_on() {
    let mut tablet = Tablet::new("");
    tablet.play(&[0, 2, 1]);
    tablet.send(Action::Switch(None));
    tablet.reload();
    assert!(tablet.tab.page.journal.is_blank());
    let earlier = tablet.tab.page.others()[0].id.clone();
    tablet.send(Action::Remove(earlier.clone()));
    tablet.send(Action::PutBack);
    tablet.send(Action::Switch(Some(earlier)));
    tablet.reload();
    assert_eq!((tablet.tab.page.journal.result(1, 1), tablet.tab.page.others().len()), (Some(3), 0));
}

#[test]
fn a_name_typed_on_changing_pupils_never_replaces_another() {
    let mut tablet = Tablet::new("");
    tablet.play(&[0, 2, 1]);
    let first = Some(tablet.tab.page.journal.id.clone());
    for (name, chosen, expected) in [("A", &first, ("A", 1)), ("B", &None, ("B", 0)), ("C", &first, ("A", 1))] {
        tablet.type_name(Dialog::Pupils, name);
        tablet.send(Action::Switch(chosen.clone()));
        tablet.reload();
        assert_eq!((tablet.tab.page.journal.name.as_str(), tablet.tab.page.journal.wins().len()), expected);
    }
}

#[test]
fn the_box_is_emptied_of_hand_ins_even_when_they_are_repeats_and_keeps_other_text() {
    let (mut class, link) = (new_class(), hand_in_link("", &handed_in("A")));
    for (text, left) in [(link.as_str(), ""), (link.as_str(), ""), ("Dear teacher", "Dear teacher")] {
        class.update(class::Action::Type(text.into()));
        class.update(class::Action::GatherPasted);
        assert_eq!((class.pasted.as_str(), class.hand_ins.len()), (left, 1));
    }
}

#[test]
fn a_version_1_hand_in_opens_whole_even_when_mail_has_quoted_and_broken_it() {
    let link = include_str!("../../../tests/fixtures/hand-in-v1.txt").trim();
    let (start, packed) = link.split_at(link.find("work=").unwrap());
    let lines: Vec<&str> = packed.as_bytes().chunks(50).map(|line| str::from_utf8(line).unwrap()).collect();
    let wrapped = format!("https://mail.example/?url={}&data=05", utf8_percent_encode(link, NON_ALPHANUMERIC));
    for text in [link.to_owned(), wrapped, format!("Dear teacher,\r\n> <{start}{}>.\r\n> Thanks", lines.join("\r\n> "))]
    {
        let mut class = new_class();
        assert_eq!(gather(&mut class, &text), [""; 0]);
        assert_eq!(
            class.hand_ins,
            [Journal::from_json(include_str!("../../../tests/fixtures/journal-v1.json")).unwrap()]
        );
    }
}

#[test]
fn a_hand_in_that_is_cut_anywhere_is_named_and_the_rest_are_kept() {
    let [first, second] = ["A", "B & 乙"].map(|name| hand_in_link("https://school.example/", &handed_in(name)));
    for cut in second.find("work=").unwrap()..second.len() {
        let mut class = new_class();
        let remarks = gather(&mut class, &format!("\n{}\n{first}", &second[..cut]));
        assert_eq!(remarks, ["The hand-in of “B & 乙” (line 2) is left out. It is cut off or damaged."]);
        assert_eq!(class.hand_ins.len(), 1);
    }
}

#[test]
fn a_repeat_is_named_and_never_takes_the_place_of_other_or_later_work() {
    let early = handed_in("A");
    let (mut late, mut copied) = (early.clone(), early.clone());
    (late.time, late.rules, copied.name) = (99, vec!["=ft+f+t".into()], "=B".into());
    let links = [&late, &early, &late, &copied, &handed_in("A")].map(|journal| hand_in_link("", journal));
    let mut class = new_class();
    let remarks = gather(&mut class, &links.join(" "));
    for (remark, said) in remarks.iter().zip(["twice", "here already", "same work", "different hand-ins"]) {
        assert!(remark.contains(said), "{remark}");
    }
    assert_eq!((remarks.len(), class.hand_ins.len()), (4, 3));
    let file = csv(&class.hand_ins, &English);
    assert!(
        file.contains("\r\n\"'=B\",1,1,\"no\",4,3,2,1,3,0,,,\r\n") && file.contains(",\"'=ft+f+t\",\"yes\",\r\n"),
        "{file}"
    );
}

#[test]
fn only_a_reload_soon_after_carries_on_without_asking_who_is_playing() {
    let mut tablet = Tablet::new("");
    tablet.send(Action::Choose(Challenge::of(2, 1)));
    tablet.follow_link("");
    assert!(!tablet.is_asking());
    tablet.play(&[0, 2, 1]);
    let id = tablet.tab.page.journal.id.clone();
    let pause = || NOW.set(NOW.get() + 31 * 60_000);
    let arrivals: [&dyn Fn(&mut Tablet); 4] = [
        &|tablet| tablet.follow_link("teams=1+1"),
        &|tablet| (pause(), tablet.reload()).1,
        &|tablet| (pause(), tablet.send(Action::Refresh)).1,
        &|tablet| (pause(), tablet.send(Action::StartAgain)).1,
    ];
    for arrive in arrivals {
        tablet.reload();
        assert!(tablet.tab.page.dialog.is_none() && tablet.tab.page.game.is_won());
        arrive(&mut tablet);
        assert!(tablet.is_asking());
        tablet.send(Action::TypeName("B".into()));
        tablet.reload();
        assert!(tablet.is_asking());
        tablet.send(Action::Switch(Some(id.clone())));
    }
    assert_eq!(tablet.records.0.len(), 1);
}

#[test]
fn another_name_in_hand_in_takes_nothing_over() {
    let mut tablet = Tablet::new("");
    tablet.play(&[0, 2, 1]);
    tablet.type_name(Dialog::HandIn, "Ad");
    tablet.type_name(Dialog::HandIn, "Ada");
    tablet.send(Action::Rename);
    for typed in ["", "B", "Ben"] {
        tablet.type_name(Dialog::HandIn, typed);
        assert_eq!(tablet.tab.page.journal.name, "Ada");
    }
    tablet.send(Action::Switch(None));
    tablet.reload();
    let [ben, ada] = [&tablet.tab.page.journal, &tablet.tab.page.others()[0]];
    assert_eq!([ben, ada].map(|journal| (journal.name.as_str(), journal.wins().len())), [("Ben", 0), ("Ada", 1)]);
}

#[test]
fn a_name_is_not_typed_over_in_a_dialog_that_was_left_open() {
    let hand_overs: [&dyn Fn(&mut Tablet); 2] =
        [&|tablet| tablet.send(Action::Copied(true)), &|_| NOW.set(NOW.get() + 60_000)];
    for hand_over in hand_overs {
        let mut tablet = Tablet::new("");
        tablet.type_name(Dialog::HandIn, "Ada");
        hand_over(&mut tablet);
        tablet.send(Action::TypeName("B".into()));
        assert_eq!(tablet.tab.page.journal.name, "Ada");
    }
}

#[test]
fn a_rule_that_was_found_stays_found_whatever_is_tried_next() {
    let mut tablet = Tablet::new("");
    tablet.play(&[0, 2, 1]);
    for rule in ["ft+f+t".to_owned()].into_iter().chain((1..20).map(|number| format!("f+{number}"))) {
        tablet.send(Action::TypeRule(rule));
        tablet.send(Action::TestRule);
        assert!(csv(&tablet.handed_in(), &English).contains(",\"ft+f+t\",\"yes\","));
    }
    assert_eq!(tablet.tab.page.journal.rules.len(), 8);
}

#[test]
fn a_prediction_stands_from_the_first_move_however_the_pond_is_cleared() {
    let forwards = Challenge::of(1, 1);
    let backwards = Challenge { backwards: true, ..forwards };
    for (played, clearing) in [
        (forwards, vec![Action::StartAgain]),
        (forwards, vec![Action::TakeBack, Action::TakeBack]),
        (backwards, vec![Action::Choose(forwards)]),
    ] {
        for prediction in [Some(9), None] {
            let mut tablet = Tablet::new("");
            prediction.iter().for_each(|moves| tablet.send(Action::Predict(moves.to_string())));
            tablet.send(Action::Choose(played));
            tablet.play(&[0, 2]);
            clearing.iter().for_each(|action| tablet.send(action.clone()));
            tablet.reload();
            tablet.send(Action::Predict("3".into()));
            tablet.play(&[0, 2, 1]);
            assert_eq!(tablet.tab.page.attempt().unwrap().prediction, prediction);
        }
    }
}

#[test]
fn an_unfinished_game_is_handed_in_and_replays() {
    let mut tablet = Tablet::new("teams=2+2");
    tablet.play(&[1, 3, 4]);
    let mut class = new_class();
    class.hand_ins = tablet.handed_in();
    assert!(csv(&class.hand_ins, &English).ends_with(",2,2,\"no\",,,,,8,0,,,3\r\n"));
    class.update(class::Action::Replay(Some((Who::of(&class.hand_ins[0]), Challenge::of(2, 2)))));
    assert_eq!(class.replay.unwrap().whole.moves(), [1, 3, 4]);
}

#[test]
fn only_new_pupils_count_towards_a_full_class_and_each_who_is_left_out_is_named() {
    let pupils: Vec<Journal> = (0..502).map(|number| handed_in(&format!("P{number}"))).collect();
    let links = |pupils: &[Journal]| pupils.iter().map(|journal| hand_in_link("", journal) + "\n").collect::<String>();
    let mut class = new_class();
    let remarks = gather(&mut class, &(links(&pupils[..30]).repeat(20) + &links(&pupils[30..31])));
    assert_eq!((class.hand_ins.len(), remarks.len()), (31, 30));

    let mut update = pupils[0].clone();
    (update.time, update.rules) = (99, vec!["ft".into()]);
    let remarks = gather(&mut class, &(links(&pupils) + &links(&[update.clone()])));
    assert_eq!(remarks[..2], [500, 501].map(|last| format!("“P{last}” is left out. A class holds 500 hand-ins.")));
    assert!(class.hand_ins.len() == 500 && class.hand_ins.contains(&update));

    let remarks = gather(&mut class, &"#/class?\n".repeat(30_000));
    assert_eq!(remarks[0], "Only 20,000 links are read at once. Add the rest, from line 20,001.");
}

#[test]
fn no_two_pupils_have_one_name_in_the_file() {
    let class = ["Sam", "sam", "Sam (2)", "Sam", "Ada"].map(handed_in);
    let file = csv(&class, &English);
    let names: Vec<_> = file.lines().skip(1).filter_map(|row| row.split('"').nth(1)).collect();
    assert_eq!(names, ["Sam (1)", "sam (3)", "Sam (2)", "Sam (4)", "Ada"]);
}

#[test]
fn two_tabs_on_one_journal_never_erase_each_others_work() {
    for seed in 0..1_000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut first = Tablet::new("");
        first.play(&[0, 2, 1]);
        let Tablet { tab, mut records } = first;
        let mut tabs = [pupil_tab("", tab.seat.clone(), &mut records), tab];
        // What a tab has shown as done, and the last that either typed or played.
        let (mut wins, mut rules, mut predictions) = (BTreeMap::new(), Vec::new(), BTreeMap::new());
        let (mut games, mut typing, mut name) = (BTreeMap::new(), String::new(), String::new());
        for step in 0..80 {
            NOW.set(NOW.get() + 10);
            let tab = &mut tabs[rng.usize(..2)];
            let (before, game) = (tab.page.journal.clone(), tab.page.game.clone());
            match rng.usize(..16) {
                0 | 1 => tab.send(Action::Choose(Challenge::of(rng.usize(1..3), rng.usize(1..3)))),
                2..7 => game.finish().iter().flatten().take(3).for_each(|&from| tab.send(Action::Move(from, None))),
                7 => tab.send(if rng.bool() { Action::StartAgain } else { Action::Hint }),
                8 => tab.send(Action::Predict(step.to_string())),
                9 if rules.len() < 8 => {
                    typing = format!("f+{step}");
                    rules.push(typing.clone());
                    tab.send(Action::TypeRule(typing.clone()));
                    tab.send(Action::TestRule);
                }
                10 => {
                    name = format!("P{step}");
                    tab.send(Action::Show(Some(Dialog::HandIn)));
                    tab.send(Action::TypeName(name.clone()));
                    tab.send(Action::Rename);
                }
                11 => tab.send(Action::Refresh),
                12 => {
                    tab.settle(&mut records);
                    *tab = pupil_tab("", tab.seat.clone(), &mut records);
                    assert_eq!(tab.page.journal.current, before.current, "seed {seed}");
                    continue;
                }
                _ => {
                    tab.take_turn(&mut records);
                    continue;
                }
            }
            let now = &tab.page.game;
            if now.challenge == game.challenge && *now != game {
                games.insert(now.challenge, now.moves());
                predictions.entry(now.challenge).or_insert(tab.page.attempt().unwrap().prediction);
            }
            wins.extend(tab.page.journal.wins().into_iter().map(|(attempt, won)| (attempt.challenge, won.made.len())));
        }
        tabs.iter_mut().for_each(|tab| tab.settle(&mut records));
        let reloaded = pupil_tab("", tabs[0].seat.clone(), &mut records);
        tabs.iter_mut().for_each(|tab| tab.refresh(&mut records));
        for journal in tabs.iter().chain([&reloaded]).map(|tab| &tab.page.journal) {
            let attempt = |challenge: &Challenge| journal.attempt(*challenge).unwrap();
            assert_eq!((&journal.name, &journal.typing), (&name, &typing), "seed {seed}");
            assert!(rules.iter().all(|rule| journal.rules.contains(rule)), "seed {seed}");
            assert!(
                wins.iter().all(|(teams, &moves)| attempt(teams).win().unwrap().made.len() == moves),
                "seed {seed}"
            );
            assert!(games.iter().all(|(teams, moves)| attempt(teams).playing == *moves), "seed {seed}");
            assert!(predictions.iter().all(|(teams, moves)| attempt(teams).prediction == *moves), "seed {seed}");
        }
        tabs[0].send(Action::TypeRule("t".into()));
        tabs[0].settle(&mut records);
        assert_eq!(records.0.len(), 1, "seed {seed}");
    }
}

#[test]
fn removing_a_pupil_in_one_tab_spares_what_they_have_since_done_in_another() {
    let mut tablet = Tablet::new("");
    tablet.play(&[0]);
    let mut other = pupil_tab("", None, &mut tablet.records);
    tablet.play(&[2, 1]);
    other.send(Action::Remove(tablet.tab.page.journal.id.clone()));
    other.settle(&mut tablet.records);
    tablet.reload();
    assert_eq!(tablet.tab.page.journal.result(1, 1), Some(3));
}

#[test]
fn two_of_the_teachers_tabs_lose_no_hand_in_that_was_not_seen_and_removed() {
    let pupils = ["A", "A", "B"].map(handed_in);
    for seed in 0..1_000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut records = Records::default();
        let mut tabs = [(); 2].map(|()| Tab::open(new_class(), None, &mut records));
        // For each pupil, the time of the latest work that was gathered, and of the latest that was removed.
        let (mut gathered, mut removed) = ([0; 3], [0; 3]);
        for _ in 0..30 {
            let (tab, index) = (&mut tabs[rng.usize(..2)], rng.usize(..3));
            let mut journal = pupils[index].clone();
            journal.time = rng.u64(1..50);
            match rng.usize(..10) {
                0..3 => {
                    gathered[index] = gathered[index].max(journal.time);
                    tab.send(class::Action::Gather(vec![(Source::Pasted, Ok(hand_in_link("", &journal)))]));
                }
                3 => {
                    let shown = tab.page.hand_ins.iter().find(|shown| shown.id == journal.id);
                    removed[index] = removed[index].max(shown.map_or(0, |shown| shown.time));
                    tab.send(class::Action::Remove(Some(Who::of(&journal))));
                }
                4 => tab.send(class::Action::PutBack),
                5 => tab.send(class::Action::Refresh),
                _ => tab.take_turn(&mut records),
            }
        }
        tabs.iter_mut().for_each(|tab| tab.settle(&mut records));
        tabs.iter_mut().for_each(|tab| tab.refresh(&mut records));
        assert_eq!(tabs[0].page.hand_ins, tabs[1].page.hand_ins, "seed {seed}");
        for index in (0..3).filter(|&index| gathered[index] > removed[index]) {
            let shown = tabs[0].page.hand_ins.iter().find(|shown| shown.id == pupils[index].id);
            assert_eq!(shown.map(|shown| shown.time), Some(gathered[index]), "seed {seed}");
        }
    }
}
