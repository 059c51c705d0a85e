use yew::prelude::*;

use crate::sensor::Sensors;
use crate::ui::desk::Desk;
use crate::ui::hooks::picking;
use crate::ui::widgets::menu;
use crate::workbench::bench::Action;

/// "Break a sensor" works on the reading that the cursor is on.
pub fn tools(desk: &Desk, (_, cell): (usize, usize)) -> Html {
    let remake = |make: Box<dyn Fn(&Sensors) -> Sensors>| {
        // As a gesture it counts as an edit, and so leaves the view where it is.
        let (puzzle, gesture) = (desk.puzzle().clone(), desk.new_gesture());
        picking(&desk.send, move |()| Some(Action::Type(make(puzzle.downcast()?).to_string().into(), Some(gesture))))
    };
    let labels = [1, 2].map(|sensor| format!("Sensor {sensor} drops the reading at index {cell}"));
    let drops = labels
        .iter()
        .enumerate()
        .map(|(row, label)| (label.as_str(), remake(Box::new(move |sensors| sensors.broken(row, cell)))));
    menu(
        "Break a sensor",
        drops.chain([("Make a clean pair from sensor 1", remake(Box::new(|sensors| sensors.cleaned(0))))]).collect(),
    )
}
