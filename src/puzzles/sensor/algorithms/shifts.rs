//! Find the first difference and test both shifts; or, temptingly, stop at the first that fits. O(n).

use strum::IntoStaticStr;

use crate::model::{Frame, Role};
use crate::puzzles::sensor::answer::Difference;
use crate::puzzles::sensor::custom_marks::slide;
use crate::puzzles::sensor::rules::Sensors;
use crate::puzzles::sensor::solve::Verdict;
use crate::trace::{
    Algorithm, Description, MethodNotes, Misstep, Narrate, Recorder, Stop, Technique, Trace, in_each_language,
    python_only,
};
use crate::words::{Message, message, units};

pub static BOTH: Algorithm<Sensors, Blamed> = Algorithm {
    description: Description {
        id: "both",
        title: message!("Test both shifts"),
        cost: message!("O(n)"),
        operations: units::comparisons,
        listing: message!(
            "fits(faulty, sound):
    faulty[i] = sound[i + 1] for every i from first  @Checks
first = the first index where the sensors differ     @Compares
if there is none: return -1                          @FindsNone
one = fits(sensor1, sensor2)                         @TestsOne
two = fits(sensor2, sensor1)                         @TestsTwo
return 1 if only one, 2 if only two, else -1         @Concludes"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "sensor",
            technique: Technique::Scan,
            why: message!("There are only two suspects, so it tests them both."),
            state: message!("first is the first index at which the sensors differ."),
            rule: message!("Before first the sensors agree, so a drop there would look the same as one at first."),
            sources: in_each_language!("sensor/both"),
        },
    },
    run: test_both,
    misstep: None,
};

pub static HASTY: Algorithm<Sensors, Blamed> = Algorithm {
    description: Description {
        id: "hasty",
        title: message!("Accept the first shift that fits"),
        cost: message!("O(n)"),
        operations: units::comparisons,
        listing: message!(
            "fits(faulty, sound):
    faulty[i] = sound[i + 1] for every i from first  @Checks
first = the first index where the sensors differ     @Compares
if there is none: return -1                          @FindsNone
if fits(sensor1, sensor2):                           @TestsOne
    return 1                                         @AcceptsOne
if fits(sensor2, sensor1):                           @TestsTwo
    return 2                                         @AcceptsTwo
return -1                                            @GivesUp"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "sensor",
            technique: Technique::Scan,
            why: message!("It stops at the first suspect that fits."),
            state: message!("first is the first index at which the sensors differ."),
            rule: message!(
                "It hopes that only one shift can fit. But both do where the readings alternate, or where only \
                 the last ones differ."
            ),
            sources: python_only!("sensor/hasty"),
        },
    },
    run: accept_first,
    misstep: Some(misstep),
};

/// The row of the sensor that an algorithm blames, if it blames one.
#[derive(Clone, Copy)]
pub struct Blamed {
    pub row: Option<usize>,
}

fn test_both(sensors: &Sensors, trace: &mut Trace<Sensors>) -> Result<Blamed, Stop> {
    let Some(first) = find_difference(sensors, trace)? else { return Ok(Blamed { row: None }) };
    let fits = [shift_fits(sensors, 0, first, trace)?, shift_fits(sensors, 1, first, trace)?];
    trace.note(Event::Concludes(Difference { first, fits }), &())?;
    Ok(Blamed { row: Verdict::of_fits(fits).faulty_row() })
}

fn accept_first(sensors: &Sensors, trace: &mut Trace<Sensors>) -> Result<Blamed, Stop> {
    let Some(first) = find_difference(sensors, trace)? else { return Ok(Blamed { row: None }) };
    for row in 0..2 {
        if shift_fits(sensors, row, first, trace)? {
            trace.note(Event::tests(row, first, Stage::Accepts), &())?;
            return Ok(Blamed { row: Some(row) });
        }
    }
    trace.note(Event::GivesUp { first }, &())?;
    Ok(Blamed { row: None })
}

fn find_difference(sensors: &Sensors, trace: &mut Trace<Sensors>) -> Result<Option<usize>, Stop> {
    let [one, two] = &sensors.rows;
    for i in 0..one.len() {
        trace.answer_shows_if(i == sensors.last() && one[i] == two[i]);
        trace.work(Event::Compares { i }, &())?;
        if one[i] != two[i] {
            return Ok(Some(i));
        }
    }
    trace.note(Event::FindsNone, &())?;
    Ok(None)
}

fn shift_fits(sensors: &Sensors, row: usize, first: usize, trace: &mut Trace<Sensors>) -> Result<bool, Stop> {
    let (faulty, sound) = (&sensors.rows[row], &sensors.rows[1 - row]);
    trace.note(Event::tests(row, first, Stage::Supposes), &())?;
    for i in first..sensors.last() {
        let fits = faulty[i] == sound[i + 1];
        trace.answer_shows_if(if fits { i + 1 == sensors.last() } else { row == 1 });
        trace.work(Event::tests(row, first, Stage::Checks { i, fits }), &())?;
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

fn misstep(sensors: &Sensors) -> Option<Misstep> {
    let mut recorder = Recorder::counting();
    accept_first(sensors, &mut Trace::new(sensors, &mut recorder)).ok()?;
    let reason = message!("It answers without testing sensor 2. That shift fits as well, so the right answer is −1.");
    Some(Misstep { step: recorder.steps - 1, jump: None, reason })
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Compares { i: usize },
    FindsNone,
    TestsOne(Test),
    TestsTwo(Test),
    Checks(Test),
    AcceptsOne(Test),
    AcceptsTwo(Test),
    Concludes(Difference),
    GivesUp { first: usize },
}

#[derive(Clone, Copy)]
struct Test {
    row: usize,
    first: usize,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Supposes,
    Checks { i: usize, fits: bool },
    Accepts,
}

impl Event {
    fn tests(row: usize, first: usize, stage: Stage) -> Self {
        let test = Test { row, first, stage };
        match (stage, row) {
            (Stage::Supposes, 0) => Self::TestsOne(test),
            (Stage::Supposes, _) => Self::TestsTwo(test),
            (Stage::Checks { .. }, _) => Self::Checks(test),
            (Stage::Accepts, 0) => Self::AcceptsOne(test),
            (Stage::Accepts, _) => Self::AcceptsTwo(test),
        }
    }
}

impl Narrate for Event {
    type Puzzle = Sensors;
    type Data = ();

    fn sentence(self, sensors: &Sensors, (): &()) -> Message {
        match self {
            Self::Compares { i } => match [0, 1].map(|row| sensors.rows[row][i]) {
                [value, other] if value == other => message!("Both read {value} at index {i}.", value, i),
                [one, two] => message!("At index {i} they differ: {one} against {two}.", i, one, two),
            },
            Self::FindsNone => message!("The sensors never differ, so the answer is −1."),
            Self::TestsOne(test)
            | Self::TestsTwo(test)
            | Self::Checks(test)
            | Self::AcceptsOne(test)
            | Self::AcceptsTwo(test) => test.sentence(sensors),
            Self::Concludes(difference) => sensors.conclusion(difference).says,
            Self::GivesUp { .. } => message!("Neither shift fits, so the answer is −1."),
        }
    }

    fn show(self, sensors: &Sensors, (): &(), frame: &mut Frame) {
        match self {
            Self::Compares { i } => {
                frame.variable("first", i).marks.focus(i).cells(0..i, Role::Good).cell(i, Role::Current);
            }
            Self::FindsNone => {
                frame.marks.cells(0..sensors.last() + 1, Role::Good);
            }
            Self::TestsOne(test)
            | Self::TestsTwo(test)
            | Self::Checks(test)
            | Self::AcceptsOne(test)
            | Self::AcceptsTwo(test) => test.show(frame),
            Self::Concludes(difference) => {
                frame.marks = sensors.conclusion(difference).marks;
                frame.variable("one", difference.fits[0]).variable("two", difference.fits[1]);
            }
            Self::GivesUp { first } => {
                frame.marks.focus(first);
            }
        }
    }
}

impl Test {
    fn sentence(self, sensors: &Sensors) -> Message {
        let (faulty, sound) = (&sensors.rows[self.row], &sensors.rows[1 - self.row]);
        let sensor = self.row + 1;
        match self.stage {
            Stage::Supposes => {
                message!(
                    "Suppose that sensor {sensor} dropped the {value}. Slide it right by one.",
                    sensor,
                    value = sound[self.first]
                )
            }
            Stage::Checks { i, fits: true } => {
                message!("Its {value} meets the other's {value}: they fit.", value = faulty[i])
            }
            Stage::Checks { i, fits: false } => {
                message!(
                    "Its {own} meets the other's {other}: this shift fails.",
                    own = faulty[i],
                    other = sound[i + 1]
                )
            }
            Stage::Accepts => {
                message!("That shift fits, so this strategy blames sensor {sensor} and looks no further.", sensor)
            }
        }
    }

    fn show(self, frame: &mut Frame) {
        let Self { row, first, stage } = self;
        slide(&mut frame.marks, row, first);
        match stage {
            Stage::Supposes => {
                frame.variable("first", first);
            }
            Stage::Checks { i, fits } => {
                frame.variable("first", first).variable("i", i);
                frame.marks.focus(i + 1).cells(first + 1..i + 1, Role::Good).cell(i + 1, Role::good_if(fits));
            }
            Stage::Accepts => {}
        }
    }
}
