//! Taking off what copying has added to a solution, with every line left where it was.

/// Web pages and chat tools add unseen characters and line numbers, and Markdown its fences and the prose around them.
pub(super) fn cleaned(pasted: &str) -> String {
    let text = pasted.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{3000}'], " ");
    let text = text.replace(['\u{feff}', '\u{200b}'], "");
    let lines = without_prompts(without_margin(inside_fences(text.split('\n').collect())));
    without_numbers(&lines).unwrap_or_else(|| lines.join("\n"))
}

fn inside_fences(lines: Vec<&str>) -> Vec<&str> {
    let is_fence = |line: &str| line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~");
    let fences: Vec<usize> = (0..lines.len()).filter(|&line| is_fence(lines[line])).collect();
    let length = |block: &&[usize]| lines[block[0]..block[1]].iter().map(|line| line.len()).sum::<usize>();
    // With just one fence, the other was not copied. Of several blocks, the longest is the solution.
    let kept = fences.chunks_exact(2).max_by_key(length).map_or(0..lines.len(), |block| block[0]..block[1]);
    let is_kept = |index| kept.contains(&index) && !is_fence(lines[index]);
    (0..lines.len()).map(|index| if is_kept(index) { lines[index] } else { "" }).collect()
}

/// An editor's margin may be copied as lines of their own, which count up.
fn without_margin(lines: Vec<&str>) -> Vec<&str> {
    let number = |line: &str| line.trim().parse::<u32>().ok();
    let numbers: Vec<u32> = lines.iter().copied().filter_map(number).collect();
    let counts_up = numbers.len() > 2 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    lines.into_iter().map(|line| if counts_up && number(line).is_some() { "" } else { line }).collect()
}

/// Python's console puts a prompt before each line of code, and none before what it prints. A notebook's cell may open
/// with commands to the notebook itself.
fn without_prompts(mut lines: Vec<&str>) -> Vec<&str> {
    let is_console =
        lines.iter().any(|line| line.starts_with(">>> ")) && lines.iter().any(|line| line.starts_with("... "));
    if is_console {
        return Vec::from_iter(
            lines.iter().map(|line| line.strip_prefix(">>> ").or(line.strip_prefix("... ")).unwrap_or("")),
        );
    }
    let opening =
        lines.iter_mut().take_while(|line| line.trim().is_empty() || line.starts_with('%') || line.starts_with("!pip"));
    opening.for_each(|line| *line = "");
    lines
}

/// `None` unless every line with anything on it starts with the next number.
fn without_numbers(lines: &[&str]) -> Option<String> {
    let first = lines.iter().map(|line| line.trim()).find(|line| !line.is_empty())?;
    let mut numbers = u64::from(first.split(|other: char| !other.is_ascii_digit()).next()?.parse::<u32>().ok()?)..;
    let mut parts = Vec::new();
    for line in lines.iter().map(|line| line.trim_start()) {
        let number = if line.is_empty() { String::new() } else { numbers.next()?.to_string() };
        parts.push((number.len(), line.strip_prefix(&number)?));
    }
    let written = || parts.iter().map(|(_, rest)| rest.trim_start()).filter(|rest| !rest.is_empty());
    let mark = ['.', ':', '|', '│', ')'].into_iter().find(|&mark| written().all(|rest| rest.starts_with(mark)));
    let unnumbered = |is_padded: bool| {
        let line = |&(digits, rest): &(usize, &str)| {
            let code = mark.map_or(rest.to_owned(), |mark| rest.replacen(mark, "", 1));
            " ".repeat(if is_padded { digits } else { 0 }) + &code
        };
        without_common_indent(parts.iter().map(line).collect())
    };
    // A 9 may have been padded to the width of a 10, or not. The wrong guess leaves odd indents.
    let odd_indents = |lines: &Vec<String>| lines.iter().filter(|line| indent(line) % 2 == 1).count();
    Some([false, true].map(unnumbered).into_iter().min_by_key(odd_indents)?.join("\n"))
}

pub(super) fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn without_common_indent(lines: Vec<String>) -> Vec<String> {
    let common = lines.iter().filter(|line| !line.trim().is_empty()).map(|line| indent(line)).min().unwrap_or(0);
    lines.iter().map(|line| if line.trim().is_empty() { "" } else { &line[common..] }.to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fences_and_prose_go_and_the_lines_stay_where_they_were() {
        let pasted = "\u{feff}Try this:\r\n```py\r\ndef f(a):\r\n\u{a0} return True\r\n```\r\nGives:\n```\n1\n```";
        assert_eq!(cleaned(pasted).trim_end(), "\n\ndef f(a):\n  return True");
    }

    #[test]
    fn line_numbers_go_however_they_are_written() {
        let lines = ["def f(a):", "    if a:", "", "        return [", "            3,", "        ]", "    return 0"];
        let styles: [fn(usize, &str) -> String; 7] = [
            |number, line| format!("{number}{line}"),
            |number, line| format!("{number} {line}"),
            |number, line| format!("{number}. {line}"),
            |number, line| format!("{number:>3}\t{line}"),
            |number, line| format!("{number:<4}{line}"),
            |number, line| format!("{number:>2} | {line}"),
            |number, line| format!("{:<4}{line}", format!("{number}:")),
        ];
        for (style, first) in styles.into_iter().flat_map(|style| [(style, 1), (style, 7)]) {
            let pasted = Vec::from_iter((first..).zip(lines).map(|(number, line)| style(number, line))).join("\n");
            assert_eq!(cleaned(&pasted), lines.join("\n"), "{pasted}");
        }
        assert_eq!(cleaned("1\n2\n3\ndef f():\n    pass"), "\n\n\ndef f():\n    pass");
    }

    #[test]
    fn what_a_console_or_a_notebook_adds_goes() {
        assert_eq!(cleaned(">>> def f(a):\n...     return a\n...\n>>> f(1)\n1"), "def f(a):\n    return a\n\nf(1)\n");
        assert_eq!(cleaned("%%time\nx = (7\n% 2)"), "\nx = (7\n% 2)");
        let doctest = "def f(a):\n    \"\"\"\n    >>> f(\n    ... 1)\n    \"\"\"";
        assert_eq!(cleaned(doctest), doctest);
    }

    #[test]
    fn numbers_that_are_code_stay() {
        for code in ["a = [\n1,\n2,\n3\n]", "x = (\n1\n+\n2\n)", ""] {
            assert_eq!(cleaned(code), code);
        }
    }
}
