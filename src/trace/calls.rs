//! The calls of a recursion, ours or a learner's.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Call {
    /// The index of the call that made it.
    pub caller: Option<usize>,
    pub first_step: usize,
    /// The first step at which it is no longer under way.
    pub end: usize,
    /// As the source would write it: `fewest(3)`.
    pub label: String,
    /// What a call with the same label must share to be a repeat. `None` if no call is.
    pub state: Option<Vec<usize>>,
    pub result: Option<String>,
    /// The column and the row of its entry in a table.
    pub place: [usize; 2],
}

impl Call {
    /// What its repeats share.
    pub fn identity(&self) -> Option<(&str, &[usize])> {
        Some((&self.label, self.state.as_ref()?))
    }

    /// With no spaces. The function's name, if it has none.
    pub fn arguments(&self) -> String {
        let arguments = self.label.split_once('(').map(|(_, rest)| rest.trim_end_matches(')'));
        arguments.filter(|arguments| !arguments.is_empty()).unwrap_or(&self.label).replace(' ', "")
    }
}

/// Calls in the order in which they began.
#[derive(Default)]
pub struct CallLog {
    pub calls: Vec<Call>,
    under_way: Vec<usize>,
}

impl CallLog {
    pub fn depth(&self) -> usize {
        self.under_way.len()
    }

    pub fn enter(&mut self, step: usize, label: String, state: Option<Vec<usize>>, place: [usize; 2]) {
        let caller = self.under_way.last().copied();
        self.under_way.push(self.calls.len());
        self.calls.push(Call { caller, first_step: step, end: usize::MAX, label, state, result: None, place });
    }

    /// The innermost call is over by `step`.
    pub fn leave(&mut self, step: usize, result: Option<String>) {
        if let Some(call) = self.under_way.pop() {
            self.calls[call].end = step;
            self.calls[call].result = result;
        }
    }
}
