//! Every public item of the first release, used as an outside crate would. Add to this, and change
//! nothing: a line that stops compiling or passing is a broken promise.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use pondhop::{Figure, InputError, Move, OverBudget, jump, river, sensor, subarray, toads};

trait Value: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Value for T {}

fn value<T: Value>(value: T) -> T {
    assert_eq!(value.clone(), value);
    value
}

fn error<E: Value + Error>(error: E) -> String {
    value(error).to_string()
}

fn assert_written_as<P: Value + Display + FromStr<Err = InputError>>(puzzle: &P, text: &str) {
    assert_eq!(puzzle.to_string(), text);
    assert_eq!(&text.parse::<P>().unwrap(), puzzle);
}

#[test]
fn input_errors() {
    let placed: InputError = "1\n x".parse::<jump::JumpGame>().unwrap_err();
    let parts: (&str, Option<usize>, Option<usize>) = (placed.message(), placed.line(), placed.column());
    assert_eq!(parts, ("“x” is not a number.", Some(2), Some(2)));
    assert_eq!(serde_json::to_string(&placed).unwrap(), r#"{"message":"“x” is not a number.","line":2,"column":2}"#);
    assert_eq!(error(placed), "Line 2, column 2: “x” is not a number.");

    let unplaced = jump::JumpGame::new(vec![-1]).unwrap_err();
    assert_eq!(
        serde_json::to_string(&unplaced).unwrap(),
        r#"{"message":"-1 is negative, and a jump must be 0 or more."}"#
    );

    let foreign = "stones = [0,1]".parse::<jump::JumpGame>().unwrap_err();
    assert_eq!(foreign.message(), "“stones” is not part of this puzzle. This is input for “Frog river”.");
}

#[test]
fn figures_past_their_budget() {
    let repair: Figure<Vec<usize>> = river::River::new(vec![0, 1], 70_000).unwrap().explain().repair;
    let reason: OverBudget = repair.unwrap_err();
    assert_eq!(error(reason), "A smallest repair is searched for only within the budget of a river 60,000 wide.");
}

#[test]
fn moves() {
    let jump = value(Move { from: 1, to: 3 });
    assert_eq!(Move::from((1, 3)), jump);
    assert_eq!(<(usize, usize)>::from(jump), (1, 3));
    assert_eq!(serde_json::to_string(&jump).unwrap(), "[1,3]");
    assert_eq!(serde_json::from_str::<Move>("[1,3]").unwrap(), jump);
    assert_eq!(HashSet::from([jump, jump]).len(), 1);
}

#[test]
fn the_river() {
    let made: Result<river::River, InputError> = river::River::new(vec![0, 1, 3], 3);
    let river = made.unwrap();
    assert_written_as(&river, "[0,1,3]");
    let cells: (&[usize], usize) = (river.stones(), river.end());
    assert_eq!(cells, (&[0, 1, 3][..], 3));

    let river::Answer { fewest, route, farthest, .. } = value(river.solve());
    let answer: (Option<usize>, Vec<usize>, Option<usize>) = (fewest, route, farthest);
    assert_eq!(answer, (Some(2), vec![0, 1, 3], Some(3)));

    let river::Explanation { routes, critical, repair, .. } = value(river.explain());
    let figures: (Figure<String>, Figure<Vec<usize>>, Figure<Vec<usize>>) = (routes, critical, repair);
    assert_eq!(figures, (Ok("1".to_owned()), Ok(vec![1]), Ok(vec![])));
}

#[test]
fn jump_game() {
    let made: Result<jump::JumpGame, InputError> = jump::JumpGame::new(vec![1, 0, 0]);
    let game = made.unwrap();
    assert_written_as(&game, "[1,0,0]");
    let nums: &[i64] = game.nums();
    assert_eq!(nums, [1, 0, 0]);

    let jump::Answer { fewest, route, farthest, .. } = value(game.solve());
    let answer: (Option<usize>, Vec<usize>, usize) = (fewest, route, farthest);
    assert_eq!(answer, (None, vec![0, 1], 1));

    let jump::Explanation { routes, critical, repair, .. } = value(game.explain());
    let figures: (Figure<String>, Figure<Vec<usize>>) = (routes, critical);
    assert_eq!(figures, (Ok("0".to_owned()), Ok(vec![])));
    let repair: Figure<Vec<(usize, i64)>> = repair;
    assert_eq!(repair, Ok(vec![(0, 2)]));
}

#[test]
fn the_largest_subarray() {
    let made: Result<subarray::Runs, InputError> = subarray::Runs::new(vec![1, 5, -2], 2);
    let runs = made.unwrap();
    assert_written_as(&runs, "nums = [1,5,-2], k = 2");
    let parts: (&[i64], usize) = (runs.nums(), runs.k());
    assert_eq!(parts, (&[1, 5, -2][..], 2));

    let subarray::Answer { start, subarray, .. } = value(runs.solve());
    let answer: (usize, Vec<i64>) = (start, subarray);
    assert_eq!(answer, (1, vec![5, -2]));
}

#[test]
fn the_faulty_sensor() {
    use sensor::Verdict;

    let made: Result<sensor::Sensors, InputError> = sensor::Sensors::new(vec![2, 3, 4, 5], vec![2, 1, 3, 4]);
    let sensors = made.unwrap();
    assert_written_as(&sensors, "sensor1 = [2,3,4,5], sensor2 = [2,1,3,4]");
    let rows: [&[i64]; 2] = [sensors.sensor1(), sensors.sensor2()];
    assert_eq!(rows, [[2, 3, 4, 5], [2, 1, 3, 4]]);

    let sensor::Answer { verdict, dropped, .. } = value(sensors.solve());
    let lost = value(sensor::Dropped { index: 1_usize, value: 1_i64 });
    assert_eq!((verdict, dropped), (Verdict::Sensor1, Some(lost)));
    assert_eq!(serde_json::to_string(&lost).unwrap(), r#"{"index":1,"value":1}"#);

    for verdict in [verdict, Verdict::Sensor2, Verdict::Ambiguous, Verdict::Identical, Verdict::Unexplained] {
        let expected: i64 = match value(verdict) {
            Verdict::Sensor1 => 1,
            Verdict::Sensor2 => 2,
            Verdict::Ambiguous | Verdict::Identical | Verdict::Unexplained => -1,
        };
        assert_eq!(verdict.judged(), expected);
    }
}

#[test]
fn toads_and_frogs() {
    use toads::{Answer, Pad};

    let made: Result<toads::Board, InputError> = toads::Board::new(vec![Pad::Frog, Pad::Gap, value(Pad::Toad)]);
    let board = made.unwrap();
    assert_written_as(&board, ">_<");
    assert_eq!(board.pads().iter().map(|&pad| pad as u8).collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!(board.pads().iter().collect::<HashSet<_>>().len(), 3);
    let relaxed = board.clone().with_own_kind_jumps(true);
    assert_written_as(&relaxed, ">_< jump-own-kind");
    assert_eq!([board.jumps_own_kind(), relaxed.jumps_own_kind()], [false, true]);

    let moves: Figure<Vec<Move>> = match value(board.solve()) {
        Answer::Solvable(moves) => Ok(moves),
        Answer::Stuck => Ok(Vec::new()),
        Answer::Unknown(reason) => Err(reason),
    };
    assert_eq!(moves, Ok([(0, 1), (2, 0), (1, 2)].map(Move::from).to_vec()));

    let toads::Explanation { solutions, positions, dead_ends, .. } = value(board.explain());
    let figures: [Figure<String>; 3] = [solutions, positions, dead_ends];
    assert_eq!(figures.map(Result::unwrap), ["2", "6", "0"]);
}
