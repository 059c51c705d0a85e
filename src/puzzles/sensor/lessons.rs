//! Find the first difference and test both shifts; or, temptingly, stop at the first that fits.

use super::{Sensors, Verdict};
use crate::puzzles::lesson::{About, Algorithm, Claim, Lesson, Misstep};
use crate::trace::{Role, Stop, Trace};

pub const ALL: &[&dyn Lesson] = &[&BOTH, &HASTY];

static BOTH: Algorithm<Sensors> = Algorithm {
    about: About {
        id: "both",
        title: "Test both shifts",
        cost: "O(n)",
        operation: "comparison",
        code: "first = the first index where the sensors differ
if there is none: return -1
one = sensor1[i] = sensor2[i + 1] for every i from first
two = sensor2[i] = sensor1[i + 1] for every i from first
return 1 if only one, 2 if only two, else -1",
    },
    run: test_both,
    misstep: None,
};

static HASTY: Algorithm<Sensors> = Algorithm {
    about: About {
        id: "hasty",
        title: "Accept the first shift that fits",
        cost: "O(n)",
        operation: "comparison",
        code: "first = the first index where the sensors differ
if there is none: return -1
if sensor1[i] = sensor2[i + 1] for every i from first: return 1
if sensor2[i] = sensor1[i + 1] for every i from first: return 2
return -1",
    },
    run: accept_first,
    misstep: Some(misstep),
};

fn test_both(sensors: &Sensors, trace: &mut Trace) -> Result<Claim, Stop> {
    let Some(first) = find_difference(sensors, trace)? else { return Ok(Claim::Value(-1)) };
    let fits = [test_shift(sensors, 0, first, trace)?, test_shift(sensors, 1, first, trace)?];
    trace.remark(4, |frame| {
        let verdict = sensors.sliding_frame(4);
        (frame.says, frame.marks) = (verdict.says, verdict.marks);
        frame.variable("one", fits[0]).variable("two", fits[1])
    })?;
    Ok(Claim::Value(Verdict::of_fits(fits).judged()))
}

fn accept_first(sensors: &Sensors, trace: &mut Trace) -> Result<Claim, Stop> {
    let Some(first) = find_difference(sensors, trace)? else { return Ok(Claim::Value(-1)) };
    for row in 0..2 {
        if test_shift(sensors, row, first, trace)? {
            trace.remark(2 + row, |frame| {
                frame.marks.slid = Some((row, first));
                frame
                    .say(format!("That shift fits, so this strategy blames sensor {} and looks no further.", row + 1))
                    .focus(first)
            })?;
            return Ok(Claim::Value(row as i64 + 1));
        }
    }
    trace.remark(4, |frame| frame.say("Neither shift fits, so the answer is −1.").focus(first))?;
    Ok(Claim::Value(-1))
}

fn misstep(sensors: &Sensors) -> Option<Misstep> {
    let step = (&HASTY as &dyn Lesson).measure(sensors).ok()?.last_step;
    Some(Misstep {
        step,
        reason: "It answers without testing sensor 2. That shift fits as well, so the right answer is −1.".to_owned(),
    })
}

fn find_difference(sensors: &Sensors, trace: &mut Trace) -> Result<Option<usize>, Stop> {
    let [one, two] = &sensors.rows;
    for index in 0..one.len() {
        let differ = one[index] != two[index];
        trace.step(0, |frame| {
            frame.say(if differ {
                format!("At index {index} they differ: {} against {}.", one[index], two[index])
            } else {
                format!("Both read {} at index {index}.", one[index])
            });
            frame.variable("i", index).focus(index).cells(0..index, Role::Good).cell(index, Role::Current)
        })?;
        if differ {
            return Ok(Some(index));
        }
    }
    trace.remark(1, |frame| {
        frame.say("The sensors never differ, so the answer is −1.").cells(0..one.len(), Role::Good)
    })?;
    Ok(None)
}

fn test_shift(sensors: &Sensors, row: usize, first: usize, trace: &mut Trace) -> Result<bool, Stop> {
    let (faulty, sound) = (&sensors.rows[row], &sensors.rows[1 - row]);
    trace.remark(2 + row, |frame| {
        frame.marks.slid = Some((row, first));
        frame
            .say(format!("Suppose that sensor {} dropped the {}. Slide it right by one.", row + 1, sound[first]))
            .variable("first", first)
            .focus(first)
    })?;
    for index in first..sensors.last() {
        let fits = faulty[index] == sound[index + 1];
        trace.step(2 + row, |frame| {
            frame.marks.slid = Some((row, first));
            frame.say(format!(
                "Its {} meets the other's {}: {}.",
                faulty[index],
                sound[index + 1],
                if fits { "they fit" } else { "this shift fails" }
            ));
            frame
                .variable("first", first)
                .variable("i", index)
                .focus(index + 1)
                .cells(first + 1..index + 1, Role::Good)
                .cell(index + 1, Role::of_outcome(fits))
        })?;
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}
