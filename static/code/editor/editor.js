// The editor of "Your code". The page tells it what to show, and hears of each edit.
import { defaultKeymap, history, historyField, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, countColumn, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
/** @import { Extension } from "@codemirror/state" */

export { syntaxOf } from "./syntax.js";

/** @type {Record<string, () => Extension>} */
const LANGUAGES = { python, javascript, typescript: () => javascript({ typescript: true }), cpp, java };

/** By itself, the editor lets Tab leave for only two seconds after Esc. */
const LEAVING = { key: "Escape", run: (/** @type {EditorView} */ view) => (view.setTabFocusMode(Infinity), true) };
/** Whoever tabs into the editor may be on the way past it. Any other key, or a click, lets Tab indent again. */
const PASSING = EditorView.domEventObservers({
  focus: (event, view) => view.setTabFocusMode(event.relatedTarget ? Infinity : false),
  click: (_, view) => view.setTabFocusMode(false),
});
/** Ctrl+Enter is left to the page, where it runs the code. */
const KEYS = [LEAVING, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab];

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMark = StateEffect.define();
/** The marked lines. They move with the text, or an edit could leave one past the end. */
const mark = StateField.define({
  create: () => Decoration.none,
  update: (marks, { changes, effects }) => effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const MARGIN = Decoration.mark({ class: "margin" });
/** Tells the style sheet of each line's margin: a phone narrows it, and the rest of a line that wraps keeps to it. */
const MARGINS = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(lines.flatMap(({ from, text }) => {
    const length = text.length - text.trimStart().length;
    const line = Decoration.line({ attributes: { style: `--margin: ${countColumn(text, tabSize, length)}` } });
    return length > 0 ? [line.range(from), MARGIN.range(from, from + length)] : [];
  }));
});

/** @param {import("@codemirror/state").ChangeSet} changes */
function insertedBy(changes) {
  let inserted = "";
  changes.iterChanges((...[, , , , text]) => (inserted += text));
  return inserted;
}

const KEPT_FIELDS = { history: historyField };
/** @type {{ doc: string } | undefined} The last editor's state, so that its Undo outlasts a visit to another tab. */
let left;

class Editor {
  /** @type {EditorView} */
  #view;
  #language = new Compartment();
  #label = new Compartment();
  #shown = { label: "", language: "", running: 0, faulty: 0, count: 0 };
  /** The page's own changes are no edits. */
  #isShowing = false;

  /**
   * @param {HTMLElement} parent
   * @param {string} source
   * @param {number} longest
   * @param {boolean} isReadOnly
   * @param {(source: string | null, inserted: string) => void} hear Null stands for an edit that was refused as too long.
   * @param {(line: number, isBackwards: boolean) => void} runTo
   */
  constructor(parent, source, longest, isReadOnly, hear, runTo) {
    /** @type {(at: number, isBackwards: boolean) => boolean} */
    const choose = (at, isBackwards) => {
      if (this.#shown.running) runTo(this.#view.state.doc.lineAt(at).number, isBackwards);
      return this.#shown.running > 0;
    };
    const atCursor = (/** @type {boolean} */ isBackwards) => () => choose(this.#view.state.selection.main.head, isBackwards);
    /** @param {Transaction} transaction */
    const fits = (transaction) => {
      const isTooLong = !this.#isShowing && transaction.newDoc.length > Math.max(longest, transaction.startState.doc.length);
      if (isTooLong) hear(null, "");
      return !isTooLong;
    };
    const extensions = [
      lineNumbers({
        domEventHandlers: {
          // In the editor, the focus would keep the arrow keys from the player.
          mousedown: () => this.#shown.running > 0,
          click: (_, line, event) => choose(line.from, /** @type {MouseEvent} */ (event).shiftKey),
        },
      }),
      [history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), keymap.of([...KEYS, { key: "F8", run: atCursor(false), shift: atCursor(true) }])],
      syntaxHighlighting(classHighlighter),
      this.#language.of([]),
      mark,
      MARGINS,
      PASSING,
      EditorState.readOnly.of(isReadOnly),
      this.#label.of([]),
      EditorView.contentAttributes.of({ "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorState.transactionFilter.of((transaction) => (fits(transaction) ? transaction : [])),
      EditorView.updateListener.of(({ docChanged, state, changes }) => docChanged && !this.#isShowing && hear(state.doc.toString(), insertedBy(changes))),
      // A dropped file is a puzzle's, which the page opens.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    const state = left?.doc === source ? EditorState.fromJSON(left, { extensions }, KEPT_FIELDS) : EditorState.create({ doc: source, extensions });
    this.#view = new EditorView({ parent, state });
  }

  /**
   * Lines count from 1, and 0 is none.
   * @param {string} label
   * @param {string} source
   * @param {string} language
   * @param {number} running
   * @param {number} faulty
   * @param {number} count How many lines are faulty. If none is, one is missing before `faulty`.
   */
  show(label, source, language, running, faulty, count) {
    const view = this.#view;
    const before = this.#shown;
    this.#shown = { label, language, running, faulty, count };
    this.#isShowing = true;
    const text = view.state.toText(source);
    const isReplaced = !text.eq(view.state.doc);
    if (isReplaced) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: Transaction.userEvent.of("page") });
    if (label !== before.label) view.dispatch({ effects: this.#label.reconfigure(EditorView.contentAttributes.of({ "aria-label": label })) });
    if (language !== before.language) view.dispatch({ effects: this.#language.reconfigure(LANGUAGES[language]()) });
    if (isReplaced || running !== before.running || faulty !== before.faulty || count !== before.count) this.#mark();
    this.#isShowing = false;
  }

  #mark() {
    const [view, { running, faulty, count }] = [this.#view, this.#shown];
    /** @type {(line: number, style: string, name?: string) => import("@codemirror/state").Range<Decoration>[]} */
    const marking = (line, style, name) => {
      const attributes = name ? { "data-testid": name, "data-line": String(line) } : undefined;
      return line > 0 && line <= view.state.doc.lines ? [Decoration.line({ class: style, attributes }).range(view.state.doc.line(line).from)] : [];
    };
    const [first, style] = count ? [faulty, "is-faulty"] : [faulty - 1, "is-above-a-gap"];
    const faults = Array.from({ length: count || 1 }, (_, index) => marking(first + index, style, index || first === running ? undefined : "faulty-line"));
    const marks = [marking(running, "is-running", "running-line"), ...faults].flat();
    view.dispatch({ effects: setMark.of(Decoration.set(marks, true)) });
    if (marks.length === 0) return;
    const start = marks[0].from;
    // Unlike CodeMirror's own scrolling, this never moves the page.
    const reveal = () => {
      const { top, bottom } = view.lineBlockAt(Math.min(start, view.state.doc.length));
      const [{ scrollTop, clientHeight }, row] = [view.scrollDOM, view.defaultLineHeight];
      view.scrollDOM.scrollTop = Math.min(Math.max(scrollTop, bottom + 2 * row - clientHeight), top - row);
    };
    reveal();
    // The heights of lines that wrap are only guessed until they have been drawn.
    view.requestMeasure({ read() {}, write: reveal });
    // A paste leaves it scrolled to the end of its last line.
    if (running) view.scrollDOM.scrollLeft = 0;
  }

  destroy() {
    if (!this.#view.state.readOnly) left = this.#view.state.toJSON(KEPT_FIELDS);
    this.#view.destroy();
  }
}

/** @param {ConstructorParameters<typeof Editor>} settings */
export const createEditor = (...settings) => new Editor(...settings);
