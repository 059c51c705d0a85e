//! The listings in real languages, run by those languages' own tools.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;
use serde_json::json;

use super::samples::samples;
use crate::problem::{Args, Value as Argument};
use crate::puzzles::BuiltIn;
use crate::puzzles::{KINDS, Kind, Puzzle};
use crate::trace::{Description, listing_lines, without_marks};
use crate::words::Message;

const MOST_STEPS: usize = 400;

fn each_algorithm() -> impl Iterator<Item = (Kind, usize, &'static Description, &'static BuiltIn)> {
    KINDS.iter().flat_map(|&kind| {
        kind.algorithms().into_iter().enumerate().map(move |(index, algorithm)| {
            let description = algorithm.description();
            (kind, index, description, kind.problem(description.method.problem).unwrap())
        })
    })
}

fn output_of(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_listing_of_an_algorithm_marks_its_events() {
    let events =
        |listing: &str| listing_lines(listing).flat_map(|line| line.events).map(str::to_owned).collect::<BTreeSet<_>>();
    for (kind, index, description, _) in each_algorithm() {
        let of_pseudocode = events(&description.listing.english());
        let sources = description.method.sources;
        assert_eq!(sources.len(), if kind.algorithms()[index].is_tempting() { 1 } else { 4 });
        for (language, source) in sources {
            assert_eq!(events(source), of_pseudocode, "{} in {language}", description.id);
        }
    }
}

/// The Python is held to its trace. A line of another language that tests and then leaves may only be lit
/// where the Python does leave, and in the same way.
#[test]
fn a_lit_line_leaves_only_where_the_python_does() {
    for (_, _, description, _) in each_algorithm() {
        let (sources, pseudocode) = (description.method.sources, description.listing.english());
        let others = sources[1..].iter().map(|(_, source)| *source).chain([&*pseudocode]);
        let is_test = |code: &str| ["if ", "for ", "while "].iter().any(|word| code.trim_start().starts_with(word));
        for line in others.flat_map(listing_lines).filter(|line| is_test(line.code)) {
            for python in
                listing_lines(sources[0].1).filter(|own| own.events.iter().any(|event| line.events.contains(event)))
            {
                let python = python.code.to_lowercase();
                let differs = |word: &&str| line.code.contains(word) && !python.contains(word);
                let is_false = ["return", "continue"].iter().any(differs)
                    || line.code.ends_with(';') && ["true", "false"].iter().any(differs);
                assert!(!is_false, "{} lights {:?} for {python:?}", description.id, line.code);
            }
        }
    }
}

#[test]
#[ignore = "needs javac and c++"]
fn every_listing_compiles_with_nothing_added() {
    let folder = PathBuf::from("target/listings/alone");
    std::fs::create_dir_all(&folder).unwrap();
    let (mut java, mut cpp) = (Command::new("javac"), Command::new("c++"));
    cpp.args(["-std=c++17", "-fsyntax-only"]);
    for (number, (_, _, description, _)) in each_algorithm().enumerate() {
        for &(language, source) in description.method.sources {
            // Each class is named Solution, so each has a package of its own.
            let (compiler, heading) = match language {
                "java" => (&mut java, format!("package p{number};\n")),
                "cpp" => (&mut cpp, String::new()),
                _ => continue,
            };
            let file = folder.join(format!("listing{number}.{language}"));
            std::fs::write(&file, heading + &without_marks(source)).unwrap();
            compiler.arg(file);
        }
    }
    for mut compiler in [java, cpp] {
        output_of(&mut compiler, "");
    }
}

/// One line's turn in Python, with the variables after it.
#[derive(Deserialize)]
struct Traced {
    line: usize,
    variables: BTreeMap<String, String>,
}

/// Our steps must be Python's lines, in order, with Python's values. A marked line may only run without a
/// step if it is a test, whose other outcome has a line of its own.
fn compare(puzzle: &Puzzle, algorithm: usize, source: &str, trace: &[Traced]) -> Result<(), String> {
    let lines: Vec<_> = listing_lines(source).collect();
    let last_step = puzzle.measure(algorithm).unwrap().last_step;
    let mut frames = (0..=last_step).map(|step| puzzle.frame_at(algorithm, step)).peekable();
    for Traced { line, variables } in trace {
        let line = &lines[line - 1];
        let is_this_line = frames.next_if(|frame| {
            let mut named = frame.variables.iter().filter(|variable| matches!(variable.name, Message::Verbatim(_)));
            line.events.contains(&&*frame.event)
                && named.all(|variable| variables.get(&variable.name.english()) == Some(&variable.value.english()))
        });
        if is_this_line.is_none() && !line.events.is_empty() && !line.code.ends_with(':') {
            let ours = frames.next().map(|frame| (frame.event, frame.variables));
            return Err(format!("Python runs {:?} with {variables:?}, and we show {ours:?}", line.code));
        }
    }
    frames.next().map_or(Ok(()), |frame| Err(format!("Python never comes to {:?}", frame.says.english())))
}

#[test]
#[ignore = "needs python3"]
fn every_step_is_what_the_python_listing_does() {
    for (kind, algorithm, description, problem) in each_algorithm() {
        let is_short =
            |puzzle: &Puzzle| puzzle.measure(algorithm).is_ok_and(|run| (1..MOST_STEPS).contains(&run.last_step));
        let with_args = |puzzle: Puzzle| Some((puzzle.args(problem)?, puzzle));
        let is_fair = |(args, _): &(Args, Puzzle)| problem.has_collections() || problem.allows(args);
        let cases: Vec<(Args, Puzzle)> =
            samples(kind).into_iter().filter(is_short).filter_map(with_args).filter(is_fair).collect();
        assert!(cases.len() >= 5, "{} has too few samples", description.id);
        let source = description.method.sources[0].1;
        let args: Vec<String> = cases.iter().map(|(args, _)| args.to_string()).collect();
        let request = json!({ "source": source, "entry": problem.entry, "cases": args }).to_string();
        let traces = output_of(Command::new("python3").arg("tests/tracer.py"), &request);
        let traces: Vec<Vec<Traced>> = serde_json::from_str(&traces).unwrap();
        assert_eq!(traces.len(), cases.len());
        for ((_, puzzle), trace) in cases.iter().zip(traces) {
            compare(puzzle, algorithm, source, &trace)
                .unwrap_or_else(|fault| panic!("{} on {puzzle}: {fault}", description.id));
        }
    }
}

/// One program that runs every right listing of a language, and prints an answer a line.
struct Program {
    language: &'static str,
    /// Given a number for the listing, and its source.
    define: fn(usize, &str) -> String,
    /// Given that number, the entry and its arguments.
    call: fn(usize, &str, &Args) -> String,
    /// Given the definitions and the calls.
    whole: fn(&str, &str) -> String,
    file: &'static str,
    run: fn(&Path) -> String,
}

fn spelled(args: &Args, list: fn(&str) -> String) -> String {
    let spell = |text: &String| text.strip_prefix('[').map_or(text.clone(), |items| list(items.trim_end_matches(']')));
    args.0.iter().map(Argument::to_string).map(|text| spell(&text)).collect::<Vec<_>>().join(", ")
}

const PROGRAMS: [Program; 4] = [
    Program {
        language: "python",
        define: |number, source| format!("{source}\nS{number} = Solution\n"),
        call: |number, entry, args| format!("print(json.dumps(S{number}().{entry}(*{args})))\n"),
        whole: |definitions, calls| format!("import json\n{definitions}{calls}"),
        file: "all.py",
        run: |file| output_of(Command::new("python3").arg(file), ""),
    },
    Program {
        language: "javascript",
        define: |number, source| format!("const s{number} = {source};\n"),
        call: |number, _, args| format!("console.log(JSON.stringify(s{number}(...{args})));\n"),
        whole: |definitions, calls| format!("{definitions}{calls}"),
        file: "all.cjs",
        run: |file| output_of(Command::new("node").arg(file), ""),
    },
    Program {
        language: "java",
        define: |number, source| {
            source.replace("import java.util.*;", "").replace("class Solution", &format!("class S{number}"))
        },
        call: |number, entry, args| {
            format!("show(new S{number}().{entry}({}));\n", spelled(args, |items| format!("new int[] {{{items}}}")))
        },
        whole: |definitions, calls| {
            let show = "static void show(Object got) { String text = Arrays.deepToString(new Object[] {got}); System.out.println(text.substring(1, text.length() - 1)); }";
            format!(
                "import java.util.*;\nclass All {{ {show}\npublic static void main(String[] words) {{\n{calls}}} }}\n{definitions}"
            )
        },
        file: "All.java",
        run: |file| output_of(Command::new("java").arg(file), ""),
    },
    Program {
        language: "cpp",
        define: |number, source| source.replace("class Solution", &format!("class S{number}")),
        call: |number, entry, args| {
            format!(
                "show(S{number}().{entry}({})); cout << endl;\n",
                spelled(args, |items| format!("held({{{items}}})"))
            )
        },
        whole: |definitions, calls| {
            format!("{}{definitions}int main() {{\n{calls}}}", include_str!("../../../tests/listings.hpp"))
        },
        file: "all.cpp",
        run: |file| {
            output_of(
                Command::new("c++")
                    .args(["-std=c++20", "-Wall", "-Werror", "-o"])
                    .arg(file.with_extension(""))
                    .arg(file),
                "",
            );
            output_of(&mut Command::new(file.with_extension("")), "")
        },
    },
];

#[test]
#[ignore = "needs python3, node, java and c++"]
fn every_right_listing_is_right_in_its_own_language() {
    let folder = PathBuf::from("target/listings");
    std::fs::create_dir_all(&folder).unwrap();
    for program in PROGRAMS {
        let (mut definitions, mut calls, mut asked) = (String::new(), String::new(), Vec::new());
        for (number, (kind, algorithm, description, problem)) in each_algorithm().enumerate() {
            if kind.algorithms()[algorithm].is_tempting() {
                continue;
            }
            let (_, source) =
                description.method.sources.iter().find(|(language, _)| *language == program.language).unwrap();
            definitions += &(program.define)(number, source);
            let of_size =
                |size| problem.tiny_cases(size, if size == 0 { 20 } else { 1 }).chain(problem.random_cases(size, 0, 3));
            for args in (0..=12).flat_map(of_size) {
                calls += &(program.call)(number, &problem.entry, &args);
                asked.push((description.id, problem, args));
            }
        }
        let file = folder.join(program.file);
        std::fs::write(&file, (program.whole)(&definitions, &calls)).unwrap();
        let answers = (program.run)(&file).replace(' ', "");
        assert_eq!(answers.lines().count(), asked.len());
        for (answer, (id, problem, args)) in answers.lines().zip(asked) {
            assert!(
                problem.accepts(&problem.answers(&args), answer),
                "{id} in {} gives {answer} on {args}",
                program.language
            );
        }
    }
}
