//! Pictures of a whole at a glance: a board's overview, a zoomed-out table, growth, a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::axis::Column;
use super::node::{Node, Outline, Picture};
use super::scene::Scene;
use crate::model::{Cells, Place, Role, Sheet};
use crate::words::{Message, grouped};

/// The whole board in a bar: a sample of its values, and its route.
pub fn overview(puzzle: &dyn Cells, scene: &Scene) -> Picture {
    const WIDTH: i32 = 1200;
    const HEIGHT: i32 = 44;
    let columns = scene.axis.columns as i64;
    let x = |column: usize| (column as i64 * i64::from(WIDTH) / columns) as i32;
    let samples = columns.min(200);
    let column_of = |sample: i64| (sample * columns / samples) as usize;
    let value_at = |sample| match scene.axis.at(column_of(sample)) {
        Column::Cell(cell) => puzzle.value(Place { row: 0, cell }),
        Column::Fold(_) => 0,
    };
    let values: Vec<i64> = (0..samples).map(value_at).collect();
    let (low, high) = values.iter().fold((0, 1), |(low, high), &value| (value.min(low), value.max(high)));
    let mut bars = Outline::default();
    let mut stops = Outline::default();
    let route = &scene.marks.route;
    for (sample, value) in (0..).zip(values) {
        let left = x(column_of(sample));
        let width = (x(column_of(sample + 1)) - left - 2).max(1);
        let height = ((value - low) as f64 / (high - low) as f64 * 18.0) as i32;
        bars.add(left + 1, HEIGHT - 6, &format_args!("v-{height}h{width}v{height}z"));

        let cells = scene.axis.at(column_of(sample)).cells().start..scene.axis.at(column_of(sample + 1)).cells().start;
        let next_stop = route.get(route.partition_point(|jump| jump.to < cells.start));
        let mut winners = scene.marks.spans.iter().take(50).filter(|span| span.role == Role::Best);
        if next_stop.is_some_and(|jump| jump.to < cells.end)
            || winners.any(|span| span.cells.start < cells.end && span.cells.end > cells.start)
        {
            stops.add(left + 1, 9, &format_args!("v5h{width}v-5z"));
        }
    }
    Picture { width: WIDTH, height: HEIGHT, root: Node::group("", vec![bars.node("miniature"), stops.node("stops")]) }
}

/// A table too large to read, sampled at up to 160 rows and 400 columns.
pub fn sheet_map(sheet: &dyn Sheet) -> Picture {
    const SHADES: [&str; 3] = ["miniature", "patch works", "patch fails"];
    let shape = sheet.shape();
    let [all_rows, all_columns] = shape.counts();
    let rows = all_rows.min(160);
    let columns = all_columns.min(if all_rows == 1 { 400 } else { 160 });
    let scaled = |index: usize, from: usize, to: usize| (index as u64 * to as u64 / from as u64) as usize;
    let mut shades: [Outline; 3] = Default::default();
    for row in 0..rows {
        let shade = |column| match sheet.entry(scaled(row, rows, all_rows), scaled(column, columns, all_columns)) {
            entry if matches!(entry.text, Message::Nothing) => None,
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
    let mut parts: Vec<Node> = shades.iter().zip(SHADES).map(|(shade, class)| shade.node(class)).collect();
    if let Some([row, column]) = shape.focus {
        let spot = [scaled(column, all_columns, columns) as i32, scaled(row, all_rows, rows) as i32, 1, 1];
        parts.push(Node::rect("viewfinder", spot, 0));
    }
    Picture { width: columns as i32, height: rows as i32, root: Node::group("", parts) }
}

/// The operations that an algorithm took at each size, for as long as it ran to its end.
pub struct Curve {
    pub title: Message,
    pub operations: Vec<usize>,
}

/// `curves` over the rising `sizes`, which count `units`.
pub fn growth(sizes: &[usize], units: &Message, curves: &[Curve]) -> Picture {
    let most = curves.iter().flat_map(|curve| &curve.operations).fold(1, |most, &count| count.max(most));
    let [left, top, width, height] = [28 + 10 * most.ilog10() as i32, 16, 380, 190];
    let largest = sizes.last().copied().unwrap_or(1);
    let x = |size: usize| left + (size * width as usize / largest) as i32;
    let y = |count: usize| top + height - (count as u64 * height as u64 / most as u64) as i32;
    let mut parts = vec![Node::path("baseline", &format_args!("M{left} {top}v{height}h{width}"))];
    parts.extend([0, most / 2, most].map(|count| Node::label("index end", [left - 8, y(count) + 4], &grouped(count))));
    parts.extend(sizes.iter().skip(1).step_by(2).map(|size| Node::label("index", [x(*size), top + height + 16], size)));
    parts.push(Node::label("index", [left + width / 2, top + height + 34], units));
    for (line, curve) in (0..).zip(curves) {
        let class = if line == 0 { "curve" } else { "curve second" };
        let points: Vec<[i32; 2]> =
            sizes.iter().zip(&curve.operations).map(|(&size, &count)| [x(size), y(count)]).collect();
        let outline: Vec<String> = points.iter().map(|[x, y]| format!("{x} {y}")).collect();
        parts.push(Node::path(class, &format_args!("M{} {}h26M{}", left + 14, top + 8 + 20 * line, outline.join("L"))));
        parts.push(Node::label("caption", [left + 48, top + 13 + 20 * line], &curve.title));
        parts.extend(points.into_iter().map(|point| Node::ellipse(class, point, [2, 2])));
    }
    Picture { width: left + width + 16, height: top + height + 42, root: Node::group("", parts) }
}

/// `None` if `text` is more than a QR code holds.
pub fn qr_code(text: &str) -> Option<Picture> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut dark = Outline::default();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            dark.add(QUIET_ZONE + x, QUIET_ZONE + y, &"h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(Picture {
        width: side,
        height: side,
        root: Node::group("qr", vec![Node::rect("", [0, 0, side, side], 0), dark.node("")]),
    })
}
