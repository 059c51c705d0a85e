//! Toads and Frogs as a judge would set it.

use super::method;
use super::rules::{Board, Pad};
use crate::judge::{Args, Judged, Parameter, Problem, Returns};
use crate::model::{Claim, Game, Move, Standing};
use crate::words::message;

pub static SWAP: Problem = Problem {
    id: "toads",
    title: message!("Swap the teams, in [from, to] moves"),
    entry: "swapTeams",
    parameters: &[Parameter::Number("frogs"), Parameter::Number("toads")],
    returns: Returns::Moves(solves),
    constraints: message!(
        "1 to 8 frogs, one gap, and 1 to 8 toads. Pads count from 0, and any legal solution is right."
    ),
    pattern: "{}+{}",
    allows: |args| args.numbers.iter().all(|team| (1..=8).contains(team)),
    answer: |args| {
        let moves = method::solution(args.numbers[0] as usize, args.numbers[1] as usize, Pad::Frog);
        serde_json::to_string(&moves).unwrap_or_default()
    },
};

fn solves(args: &Args, answer: &str) -> bool {
    let board = Board::standard(args.numbers[0] as usize, args.numbers[1] as usize);
    match (board, serde_json::from_str::<Vec<Move>>(answer)) {
        (Ok(board), Ok(moves)) => board.allows(&moves) && board.standing(&moves) == Standing::Won,
        _ => false,
    }
}

impl Judged for Board {
    const PROBLEMS: &'static [&'static Problem] = &[&SWAP];

    fn args(&self, _: &Problem) -> Option<Args> {
        let (frogs, toads) = self.standard_teams()?;
        Some(Args { lists: Vec::new(), numbers: vec![frogs as i64, toads as i64] })
    }

    fn claimed(&self, _: &Problem, _: Claim) -> Option<String> {
        None
    }
}
