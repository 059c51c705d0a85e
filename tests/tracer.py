"""Runs a listing on some cases, and prints each line that ran with the variables as they were after it."""

import json
import sys


def shown(value):
    return "∞" if value == float("inf") else str(value).lower()


def trace(function, args):
    steps = []
    open_frames = []

    def hear(frame, event, _):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        # A comprehension goes over its own line again.
        if event == "line" and open_frames == [frame] and steps[-1]["line"] == frame.f_lineno:
            return hear
        if open_frames:
            steps[-1]["variables"] = {name: shown(value) for name, value in open_frames.pop().f_locals.items()}
        if event == "line":
            steps.append({"line": frame.f_lineno})
            open_frames.append(frame)
        return hear

    sys.settrace(hear)
    function(*args)
    sys.settrace(None)
    return steps


request = json.load(sys.stdin)
names = {}
exec(compile(request["source"], "listing", "exec"), names)
entry = getattr(names["Solution"](), request["entry"])
json.dump([trace(entry, json.loads(args)) for args in request["cases"]], sys.stdout)
