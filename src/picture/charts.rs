//! Pictures of a whole at a glance: a board's overview, a zoomed-out table, growth, a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::node::Outline;
use super::scene::Scene;
use super::{Node, Picture};
use crate::puzzles::registry::Kind;
use crate::trace::{Role, Sheet};
use crate::words::grouped;
use crate::workbench::axis::Column;

/// The whole board in a strip: a sample of its values, its route, and the part in view.
pub fn overview(scene: &Scene) -> Picture {
    const WIDTH: i32 = 1200;
    const HEIGHT: i32 = 44;
    let columns = scene.axis.columns as i64;
    let x = |column: usize| (column as i64 * i64::from(WIDTH) / columns) as i32;
    let samples = columns.min(200);
    let column_of = |sample: i64| (sample * columns / samples) as usize;
    let value_at = |sample| {
        if let Column::Cell(cell) = scene.axis.at(column_of(sample)) { scene.puzzle.value(0, cell) } else { 0 }
    };
    let values: Vec<i64> = (0..samples).map(value_at).collect();
    let (low, high) = values.iter().fold((0, 1), |(low, high), &value| (value.min(low), value.max(high)));
    let (mut bars, mut stops) = (Outline::default(), Outline::default());
    let route = &scene.marks.route;
    for (sample, value) in (0..).zip(values) {
        let (left, right) = (x(column_of(sample)), x(column_of(sample + 1)));
        let height = ((value - low) as f64 / (high - low) as f64 * 18.0) as i32;
        bars.add(left + 1, HEIGHT - 6, &format_args!("v-{height}h{}v{height}z", (right - left - 2).max(1)));
        let cells = scene.axis.at(column_of(sample)).cells().start..scene.axis.at(column_of(sample + 1)).cells().start;
        let has_stop =
            route.get(route.partition_point(|jump| jump.to < cells.start)).is_some_and(|jump| jump.to < cells.end);
        if has_stop
            || scene
                .marks
                .spans
                .iter()
                .take(50)
                .any(|span| span.role == Role::Best && span.cells.start < cells.end && span.cells.end > cells.start)
        {
            stops.add(left + 1, 9, &format_args!("v5h{}v-5z", (right - left - 2).max(1)));
        }
    }
    let view = scene.columns();
    let width = (x(view.end) - x(view.start)).max(10);
    let frame = Node::rect("viewfinder", [x(view.start).min(WIDTH - width), 2, width, HEIGHT - 4], 4);
    Picture {
        width: WIDTH,
        height: HEIGHT,
        root: Node::group("", vec![bars.node("miniature"), stops.node("stops"), frame]),
    }
}

/// A table too large to read, sampled at up to 160 rows and 400 columns.
pub fn sheet_map(sheet: &Sheet) -> Picture {
    let all_columns = sheet.columns.unwrap_or(1);
    let (rows, columns) = (sheet.rows.min(160), all_columns.min(if sheet.rows == 1 { 400 } else { 160 }));
    let scaled = |index: usize, from: usize, to: usize| (index as u64 * to as u64 / from as u64) as usize;
    let mut shades: [Outline; 3] = Default::default();
    for row in 0..rows {
        let shade = |column| match (sheet.entry)(scaled(row, rows, sheet.rows), scaled(column, columns, all_columns)) {
            entry if entry.text.is_empty() => None,
            entry => Some(entry.role.map_or(0, |role| 1 + usize::from(role == Role::Bad))),
        };
        let mut x = 0;
        for run in (0..columns).map(shade).collect::<Vec<_>>().chunk_by(PartialEq::eq) {
            if let Some(shade) = run[0] {
                shades[shade].add(x, row as i32, &format_args!("h{0}v1h-{0}z", run.len()));
            }
            x += run.len() as i32;
        }
    }
    let mut parts: Vec<Node> = shades
        .iter()
        .zip(["miniature", "patch works", "patch fails"])
        .map(|(shade, class)| shade.node(class))
        .collect();
    parts.extend(sheet.focus.map(|(row, column)| {
        Node::rect(
            "viewfinder",
            [scaled(column, all_columns, columns) as i32, scaled(row, sheet.rows, rows) as i32, 1, 1],
            0,
        )
    }));
    Picture { width: columns as i32, height: rows as i32, root: Node::group("", parts) }
}

/// The operations that two lessons were measured to take on ever larger hard cases, as a plot and
/// in words.
pub fn growth(kind: &Kind, lessons: [usize; 2]) -> (Picture, String) {
    const PLOT: [i32; 4] = [64, 16, 380, 190];
    let puzzles: Vec<_> = (1..=8).filter_map(kind.maker.grow).collect();
    let counts = lessons.map(|lesson| -> Vec<usize> {
        puzzles.iter().map_while(|puzzle| Some(kind.lessons[lesson].measure(&**puzzle).ok()?.operations)).collect()
    });
    let (most, largest) = (
        counts.iter().flatten().fold(1, |most, &count| count.max(most)),
        puzzles.last().map_or(1, |puzzle| puzzle.size()),
    );
    let [left, top, width, height] = PLOT;
    let x = |size: usize| left + (size * width as usize / largest) as i32;
    let y = |count: usize| top + height - (count as u64 * height as u64 / most as u64) as i32;
    let mut parts = vec![Node::path("baseline", &format_args!("M{left} {top}v{height}h{width}"))];
    parts.extend([0, most / 2, most].map(|count| Node::label("index end", [left - 8, y(count) + 4], &grouped(count))));
    parts.extend(
        puzzles
            .iter()
            .skip(1)
            .step_by(2)
            .map(|puzzle| Node::label("index", [x(puzzle.size()), top + height + 16], &puzzle.size())),
    );
    parts.push(Node::label("index", [left + width / 2, top + height + 34], &format_args!("{}s", kind.unit)));
    let mut summary = format!("Operations measured on {}.", kind.maker.growth);
    for (line, (lesson, counts)) in (0..).zip(lessons.iter().zip(&counts)) {
        let (class, title) = (if line == 0 { "curve" } else { "curve second" }, kind.lessons[*lesson].about().title);
        let points: Vec<[i32; 2]> =
            puzzles.iter().zip(counts).map(|(puzzle, &count)| [x(puzzle.size()), y(count)]).collect();
        let outline: Vec<String> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
        parts.push(Node::path(class, &format_args!("M{} {}h26M{}", left + 14, top + 8 + 20 * line, outline.join("L"))));
        parts.push(Node::label("caption", [left + 48, top + 13 + 20 * line], &title));
        parts.extend(points.into_iter().map(|point| Node::ellipse(class, point, [2, 2])));
        if let [.., half, _, _, _, whole] = counts[..] {
            summary += &format!(
                " {title}: {} at {} {}s, and {} at {largest}.",
                grouped(half),
                puzzles[counts.len() - 5].size(),
                kind.unit,
                grouped(whole)
            );
        }
    }
    (Picture { width: left + width + 16, height: top + height + 42, root: Node::group("", parts) }, summary)
}

/// `None` if `text` is more than a QR code holds.
pub fn qr_code(text: &str) -> Option<Picture> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut dark = Outline::default();
    for module in
        (0..code.size() * code.size()).filter(|module| code.get_module(module % code.size(), module / code.size()))
    {
        dark.add(QUIET_ZONE + module % code.size(), QUIET_ZONE + module / code.size(), &"h1v1h-1z");
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(Picture {
        width: side,
        height: side,
        root: Node::group("qr", vec![Node::rect("", [0, 0, side, side], 0), dark.node("")]),
    })
}
