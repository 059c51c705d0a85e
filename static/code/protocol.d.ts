// What the page and a runner say to each other, as JSON over a port. src/judge/solution has the other side.

export type Argument = number | number[];

export interface Load {
  language: string;
  source: string;
  entry: string;
  /** How many of the arguments are lists. They come first. */
  lists: number;
  numbers: number;
}

export interface Batch {
  cases: Argument[][];
  fuel: number;
  openFuel: number;
  /** How deep a recursion may go, where the runner has a say. */
  depth: number;
  locates: boolean;
  /** No case is begun after this long. */
  millis: number;
}

export interface Recital extends Batch {
  mostSteps: number;
  /** A list of this length is spelled out cell by cell. 0 if none is. */
  stripLength: number;
}

export type Request = { load: Load } | { run: Batch } | { record: Recital };

export type Limit = "fuel" | "depth" | "memory";

export interface Fault {
  limit?: Limit;
  line?: number;
  message: string;
}

export interface Ran {
  answer?: string;
  steps: number;
  millis?: number;
  fault?: Fault;
}

/** One line's turn, with the variables as they are after it. */
export interface Step {
  line: number;
  /** How many calls are under way. */
  depth: number;
  call?: string;
  returned?: string;
  /** How the line's test came out. */
  holds?: boolean;
  /** Whether the line goes on after a call that it made. */
  isBack?: boolean;
  /** Each name, with the index of its value. */
  variables: [string, number][];
  /** The list and the index of each cell of the input that was read. */
  reads: [number, number][];
  printed: string;
}

export interface Value {
  text: string;
  /** Which of the input's lists it is. */
  row?: number;
  /** Its items, if it has one for each cell of the input. */
  cells?: string[];
}

export interface Recording {
  steps: Step[];
  values: Value[];
  /** The name of a list, and that of a variable which the source uses as its index. */
  indexers: [string, string][];
  isCut: boolean;
  ran: Ran;
}

export type Reply =
  | "ready"
  | "loaded"
  | "noEntry"
  | { unreadable: Fault }
  | { runs: Ran[] }
  | { recording: Recording }
  /** The runtime did not survive. */
  | { lost: Fault };
