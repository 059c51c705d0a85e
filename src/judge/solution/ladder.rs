//! Climbing each family of hard cases, to ever greater sizes.

use super::growth::{Climb, Growth, Rung, STEEP};
use super::ruling::Failure;
use super::runner::{Halt, Limit, Runner};
use super::trials::Trials;
use crate::judge::args::Args;
use crate::judge::exam::Exam;
use crate::model::Cells;

/// Each lies just past a round number that a solution may have taken for a limit.
const SIZES: [usize; 18] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 130, 260, 520, 1_100, 2_200, 5_500, 11_000, 33_000, 66_000];
/// Up to this size, only a rung's own cost keeps it from being run. Past it, they share a time.
const ALWAYS_TRIED: usize = 1_100;
const SHARED_MILLIS: f64 = 2_000.0;
const LONGEST_RUNG_MILLIS: f64 = 2_000.0;
/// In milliseconds at the language's pace.
const RUNG_FUEL: u64 = 800;

pub(super) enum Summit {
    Reached { growth: Option<Growth>, largest: usize, outgrown: Option<(usize, Limit)> },
    Failed(Failure),
    Exploded(Args, Growth),
}

pub(super) fn sizes(exam: &Exam) -> impl Iterator<Item = usize> {
    let largest = *exam.sizes.end();
    SIZES.into_iter().filter(move |&size| size < largest).chain([largest])
}

pub(super) async fn climb(trials: &mut Trials<'_, impl Runner>) -> Result<Summit, Halt> {
    let exam = trials.exam;
    let fuel = (RUNG_FUEL * trials.pace).max(2 * trials.fuel);
    let deadline = trials.deadline(SHARED_MILLIS);
    let mut climbs: Vec<Climb> = (0..exam.families.len()).map(|family| Climb { family, rungs: Vec::new() }).collect();
    let mut outgrown = None;
    let mut largest = 0;
    for (height, size) in sizes(exam).enumerate() {
        for climb in climbs.iter_mut().filter(|climb| climb.rungs.len() == height) {
            let (steps, millis) = climb.forecast(size);
            let time_left = if size <= ALWAYS_TRIED { LONGEST_RUNG_MILLIS } else { deadline - trials.runner.now() };
            // A quick case is always worth running.
            if steps > fuel as f64 || millis > (time_left / 2.0).max(40.0) {
                continue;
            }
            let args = (exam.families[climb.family].make)(size);
            let mut ran = trials.run_one(&args, fuel).await?;
            let is_steep = climb.powers().next().is_some_and(|power| power > STEEP - 1.0);
            if ran.limit() == Some(Limit::Fuel) && !is_steep {
                ran = trials.run_patiently(&args).await?;
            }
            match ran.limit() {
                Some(Limit::Fuel | Limit::Time | Limit::Memory) if is_steep => return Ok(explosion(exam, climb)),
                // Slow built-in operations may be all that is wrong with a large case.
                Some(Limit::Time) if size > ALWAYS_TRIED => outgrown = outgrown.or(Some((size, Limit::Time))),
                _ if trials.fails(&args, &ran) => return Ok(Summit::Failed(Failure { args, ran })),
                Some(limit) => outgrown = outgrown.or(Some((size, limit))),
                None => climb.rungs.push(Rung { size: args.cells(), steps: ran.steps, millis: ran.millis }),
            }
            let is_runaway = climb.powers().take(2).filter(|&power| power > STEEP).count() == 2;
            if is_runaway && ran.steps > fuel / 50 && 4 * size <= *exam.sizes.end() {
                return Ok(explosion(exam, climb));
            }
        }
        if climbs.iter().all(|climb| climb.rungs.len() > height) {
            largest = size;
        }
    }
    Ok(Summit::Reached { growth: Growth::of(&climbs, *exam.sizes.end(), trials.pace), largest, outgrown })
}

fn explosion(exam: &Exam, climb: &Climb) -> Summit {
    let last_size = climb.rungs.last().map_or(0, |rung| rung.size);
    let hopeless = (4 * last_size).next_multiple_of(100).min(*exam.sizes.end());
    Summit::Exploded((exam.families[climb.family].make)(hopeless), Growth::exploding(climb.clone()))
}
