// What the page and a runner say to each other, as JSON over a port. src/judge/protocol.rs has the other side.

/** A `wide` integer may lie past ±2⁵³, and an `integer` never does. */
export type Type = "integer" | "wide" | "decimal" | "boolean" | "text" | { list: Type };

export interface Load {
  language: string;
  source: string;
  /**
   * The function to call. Where the source has none of this name, it is the only one that fits the parameters.
   * `valid` and `accepts` are found by their names alone, and not if the solution calls them. Each answers yes or no.
   */
  entry: string;
  parameters: Type[];
  /** The parameter that is changed in place. It is then the answer. */
  answerIn: number | null;
  /** Whether only its first items are, as many as is returned. What is no such count is the answer itself. */
  returnsCount: boolean;
}

export interface Batch {
  /** Each is the JSON of a list of arguments. As text, a 64-bit integer arrives whole. */
  cases: string[];
  /** The steps that one case may take. */
  fuel: number;
  /** How many of them may be turns of a loop with no set end, where the runner can tell. */
  openFuel: number;
  /** How deep a recursion may go, where the runner has a say. */
  depth: number;
  /** Whether a fault's line is worth some time to find. */
  locates: boolean;
  /** Whether what a case prints is wanted. */
  listens: boolean;
  /** For a source that holds many changes, as src/judge/hint/trial.rs writes one: the number that each case runs. */
  changes: number[];
  /** No further case is begun once the batch has taken this many steps. */
  enough: number;
  /**
   * Cases run in one instance of the program, as on a judge, so its globals and statics outlast each. This starts a
   * new instance for every so many cases, from the first on, and then a batch ends only with such a group or a
   * fault. 0 goes on in the present one. The case after a fault or a recording always has a new instance.
   */
  renewEvery: number;
}

/** Its cases run in one new instance, and only the last is recorded. What was loaded before stays loaded. */
export interface RecordRequest extends Batch {
  /** Its source may call the runner's function for taking a note, which src/judge/noting.rs names. */
  load: Load;
  mostSteps: number;
}

export type Request = { load: Load } | { run: Batch } | { record: RecordRequest };

export type Limit = "fuel" | "depth" | "memory";

export interface Fault {
  limit?: Limit;
  line?: number;
  message: string;
}

export interface RunResult {
  /** JSON, or else what the solution's own language calls the value. */
  answer?: string;
  /** Calls and turns of loops, and as many more as the work of the language's own operations is worth. */
  steps: number;
  fault?: Fault;
  /** Where the batch `locates`: the variables that earlier cases of this instance had left changed. */
  kept?: string[];
  /** The line of an operation that this run used on long values, and whose work is not in its steps. */
  uncounted?: number;
  /** Where the batch `listens`: the first 2,000 characters. */
  printed?: string;
}

export interface Loaded {
  /** The function that is called. */
  entry: string;
  /** How many versions of the solution the source holds. The last is the one that runs. */
  versions: number;
}

/** One line's turn, with the variables as they are after it. */
export interface Step {
  line: number;
  /** Where its statement starts in the source, if a line takes a step for each of its statements. */
  start?: number;
  /** How many calls are under way. */
  depth: number;
  /** The function whose call begins here, and the names of its parameters. */
  call?: string;
  parameters?: string[];
  /** Whether the call ends here, other than by a throw. */
  returns?: boolean;
  returned?: number;
  /** Whether the line goes on after a call that it made. */
  isBack?: boolean;
  variables: [string, number][];
  /** The number of each note that was taken, with its value. */
  notes: [number, number][];
  printed: string;
}

export type Shape = "list" | "tuple" | "set" | "map";

/** Each item is an earlier value, and a map has a key and then its value. `more` items were left out. */
export type Value = { text: string } | { shape: Shape; items: number[]; more: number };

/** A value is known by its index in `values`, which holds no two that are equal. */
export interface Recording {
  steps: Step[];
  values: Value[];
  isCut: boolean;
  result: RunResult;
}

export type Reply =
  | "ready"
  | { loaded: Loaded }
  | "noEntry"
  | { unreadable: Fault }
  /** It is in a language that looks like the runner's, such as Python 2. */
  | { otherLanguage: { name: string; line?: number } }
  | { results: RunResult[] }
  /** It threw, and the runtime cannot run the `catch` on this line. */
  | { cannotCatch: number }
  | { recording: Recording }
  /** The runtime did not survive. */
  | { lost: Fault };
