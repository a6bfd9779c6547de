// Generated: python -m tools.protocol.build_types

export const HANDED_IN = ["Student", "Homework", "Word", "Meaning", "Result", "Answer", "Tries", "When", "Of", "Item", "Code"] as const;

export const HOST = "<host>";
export const CHANCE = "<chance>";
export const FORMULA = "['\\s]*[=+\\-@\uff1d\uff0b\uff0d\uff20]";
export const TYPESET = {"\u2019": "'", "\u2018": "'", "\u02bc": "'", "\u00b4": "'", "`": "'", "\u2032": "'", "\u00ad": "", "\u200b": "", "\u200e": "", "\u200f": "", "\u202a": "", "\u202b": "", "\u202c": "", "\u2060": "", "\ufeff": "", "\ufe0f": "", "\u0640": "", "\u2010": "-", "\u2011": "-", "\u2212": "-", "\u2044": "/"};
export const LETTER = ".(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u17d2]\u200d*\\p{L}|[\\p{M}\u200c\u200d])*";

export interface Requests {
  answer: {
    step: number;
    option: string | null;
  };
  appeal: Record<never, never>;
  arrange: {
    key: string;
    do: "insert" | "remove" | "earlier" | "later";
  };
  book_add: {
    file: string;
    student?: string | null;
  };
  book_enrol: {
    text?: string | null;
  };
  book_erase: {
    name: string;
  };
  book_export: {
    what: "xlsx" | "csv" | "copy";
    names: boolean;
  };
  book_homework: Record<never, never>;
  book_open: {
    open: boolean;
  };
  book_private: Record<never, never>;
  book_rename: {
    old: string;
    new: string | null;
  };
  bot: {
    seat: string;
    bot: string | null;
  };
  browse: {
    page: number;
  };
  bye: Record<never, never>;
  chance: {
    mode: "auto" | "manual";
  };
  check: {
    prompt: string;
    args: Record<string, unknown>;
  };
  delete_lesson: {
    file: string;
  };
  delete_saves: {
    files: Array<string>;
  };
  dismiss: {
    key: string;
  };
  download: {
    what: "save" | "kit" | "replay" | "results";
  };
  download_lesson: {
    what: "lesson" | "page" | "answers";
  };
  download_words: {
    name: string;
  };
  drop_move: {
    key: string;
    move: string;
  };
  edit: {
    key: string;
    wording: Wording;
  };
  edited: {
    anew: boolean;
  };
  editing: {
    open: boolean;
  };
  everything: Record<never, never>;
  export: {
    players?: Array<Entrant> | null;
    position?: Record<string, unknown> | null;
    chance?: "auto" | "manual" | null;
    what?: "puzzle" | "kit";
  };
  fork: {
    open: boolean;
  };
  form: {
    open: boolean;
  };
  go: {
    by?: number;
    step?: number | null;
  };
  group: {
    name: string;
  };
  hello: {
    age?: number;
    token?: string;
  };
  here: Record<never, never>;
  hint: {
    prompt: string;
  };
  homework: Record<never, never>;
  join: {
    name: string;
    again?: boolean;
  };
  leave: Record<never, never>;
  lesson_bundle: Record<never, never>;
  lift: {
    seat: string;
  };
  log: Record<never, never>;
  misses: {
    how: "alone" | "mixed" | "none";
    game?: string;
  };
  move: {
    prompt: string;
    args: Record<string, unknown>;
    overrule?: boolean;
  };
  moves: {
    at: string;
    moves: Array<SeatsMove>;
  };
  open: Record<never, never>;
  option: {
    name: string;
    value: unknown;
  };
  pause: {
    on: boolean;
  };
  piece: {
    offset: number;
    data: string;
  };
  ping: Record<never, never>;
  play_as: {
    seat: string;
  };
  play_on: Record<never, never>;
  players: {
    players?: Array<Entrant> | null;
    position?: Record<string, unknown> | null;
    chance?: "auto" | "manual" | null;
  };
  position: {
    players?: Array<Entrant> | null;
    position?: Record<string, unknown> | null;
    chance?: "auto" | "manual" | null;
  };
  practised: {
    text: string;
  };
  prefer: {
    version: "mine" | "written" | "both" | "ok";
  };
  python: Record<never, never>;
  rename: {
    seat: string;
    name: string;
  };
  restage: {
    do: "clear" | "back" | "open";
  };
  resume: {
    file: string;
  };
  retype_words: {
    name: string;
  };
  room: {
    do: "show" | "hide" | "close" | "seat_all" | "bots" | "start" | "end" | "rematch";
  };
  room_decide: {
    requests: Array<string>;
    allow: boolean;
  };
  room_lan: {
    address: string | boolean;
  };
  room_open: {
    table: number;
  };
  room_player: {
    player: string;
    do: "remove" | "bot";
  };
  room_poll: {
    poll: string;
    do: "show" | "hide" | "again" | "end";
  };
  room_read: Record<never, never>;
  room_relay: {
    base: string;
  };
  room_rename: {
    player: string;
    name: string;
  };
  room_results: {
    names: boolean;
    what: "scores" | "details" | "answers";
  };
  room_seat: {
    player: string;
    place: [number, string] | null;
  };
  room_seen: {
    places: Record<string, [number, string]>;
  };
  room_switch: {
    name: "lock" | "approve" | "check_seats" | "pause";
    on: boolean;
  };
  room_tables: {
    count: number;
  };
  save_results: {
    files: Array<string>;
    what: "scores" | "details" | "answers";
  };
  saves: Record<never, never>;
  secrets: {
    on: boolean;
  };
  share: {
    request: string;
    allow: boolean;
  };
  sheet: Record<never, never>;
  sit: {
    table: number;
    seat: string;
  };
  start: {
    players?: Array<Entrant> | null;
    position?: Record<string, unknown> | null;
    chance?: "auto" | "manual" | null;
  };
  step: {
    step: number;
  };
  teach: {
    file?: string | null;
  };
  tool: {
    at: string;
    name: "undo" | "redo" | "rematch" | "bring_back" | "draw";
  };
  undo: {
    redo?: boolean;
  };
  viewer: {
    seat: string | null;
  };
  vote: {
    poll: string;
    choice: number;
  };
  watch: Record<never, never>;
  withdraw: Record<never, never>;
  words: {
    name: string;
    text?: string | null;
    uploaded?: boolean;
    sheet?: string | null;
    layout?: string | null;
    header?: boolean | null;
    word?: string | null;
    definition?: string | null;
  };
}

export interface Replies {
  answer: null;
  appeal: null;
  arrange: null;
  book_add: Added;
  book_enrol: null;
  book_erase: string;
  book_export: Download;
  book_homework: Download;
  book_open: null;
  book_private: Report;
  book_rename: string;
  bot: null;
  browse: null;
  bye: null;
  chance: null;
  check: Checked;
  delete_lesson: null;
  delete_saves: null;
  dismiss: null;
  download: Download;
  download_lesson: Download;
  download_words: Download;
  drop_move: null;
  edit: null;
  edited: null;
  editing: null;
  everything: null;
  export: Download;
  fork: null;
  form: null;
  go: null;
  group: null;
  hello: null;
  here: null;
  hint: Hint | null;
  homework: Download;
  join: string | null;
  leave: null;
  lesson_bundle: Bundle;
  lift: null;
  log: Array<LogLine>;
  misses: null;
  move: null;
  moves: null;
  open: null;
  option: null;
  pause: null;
  piece: null;
  ping: null;
  play_as: null;
  play_on: null;
  players: null;
  position: Record<string, unknown>;
  practised: null;
  prefer: null;
  python: string;
  rename: null;
  restage: null;
  resume: null;
  retype_words: string;
  room: null;
  room_decide: null;
  room_lan: null;
  room_open: null;
  room_player: null;
  room_poll: null;
  room_read: Record<string, [string, string]>;
  room_relay: null;
  room_rename: null;
  room_results: Download;
  room_seat: null;
  room_seen: null;
  room_switch: null;
  room_tables: null;
  save_results: Download;
  saves: Array<Sitting>;
  secrets: null;
  share: null;
  sheet: Sheet;
  sit: null;
  start: null;
  step: null;
  teach: null;
  tool: null;
  undo: null;
  viewer: null;
  vote: null;
  watch: null;
  withdraw: null;
  words: null;
}

export interface Added {
  what: string;
  personal: boolean;
  doubt: string;
  again: boolean;
}

export interface Answer {
  id: number;
  window?: string;
  result?: unknown;
  problem?: Problem;
}

export interface Problem {
  message: string;
  rule?: Rule;
  detail?: string;
  doubtful?: boolean;
  overrule?: boolean;
  code?: string;
  hidden?: string;
}

export interface Rule {
  id: string;
  text: string;
  ruling: boolean;
}

export interface Argument {
  name: string;
  kind: string;
  choices: Array<Choice>;
}

export interface Choice {
  value: unknown;
  label: string;
}

export interface Asked {
  id: string;
  word: string;
  meaning: string;
}

export interface BoardState {
  guest?: string;
  form?: FormState;
  board?: HostSnapshot;
  book?: Report | null;
  room?: RoomState | null;
}

export interface FormState {
  sheet: Sheet;
  fields: Array<Field>;
  options: Record<string, unknown>;
  players: Array<Entrant>;
  position: Record<string, unknown>;
  staged: boolean;
  aside: boolean;
  filled: number;
  bots: Array<string>;
  error: string;
  back: boolean;
  chance: "auto" | "manual";
  recent: Array<Sitting>;
  saved: number;
  lessons: Array<SavedLesson>;
  homework: boolean;
  groups: Array<string>;
  group: Group | null;
}

export interface Sheet {
  title: string;
  about: string;
  seats: [number, number];
  rules: Array<SheetRule>;
  changes: Array<string>;
  notes: Array<string>;
}

export interface SheetRule {
  id: string;
  text: string;
  ruling: boolean;
  house: boolean;
}

export interface Field {
  name: string;
  label: string;
  help: string;
  kind: string;
  value: unknown;
  choices: Array<Choice>;
  advanced: boolean;
  list: WordList | null;
}

export interface WordList {
  count: number;
  entries: Array<[string, string]>;
  played: Array<string>;
  notes: Array<string>;
  sheets: Array<string>;
  sheet: string | null;
  doubts: Array<string>;
  layouts: Array<[string, string]>;
  layout: string | null;
  header: boolean | null;
  columns: Array<string>;
  word_column: string | null;
  definition_column: string | null;
}

export interface Entrant {
  name: string;
  bot: string | null;
  seat?: string;
}

export interface Sitting {
  group: string;
  when: number;
  resume: string;
  room: boolean;
  answers: boolean;
  games: Array<SavedGame>;
}

export interface SavedGame {
  file: string;
  table: number;
  players: Array<string>;
  steps: number;
  ending: string;
}

export interface SavedLesson {
  file: string;
  title: string;
  steps: number;
  when: number;
}

export interface Group {
  name: string;
  roster: Array<string>;
  missed: boolean;
  misses: "alone" | "mixed" | "none";
  revising: Array<string>;
}

export interface HostSnapshot {
  game: string;
  title: string;
  at: string;
  step: number;
  steps: number;
  live: boolean;
  viewer: string | null;
  everything: boolean;
  host: boolean;
  seats: Array<Seat>;
  waiting: Array<string>;
  view: unknown;
  options: Record<string, unknown>;
  secrets: unknown;
  panel: unknown;
  picture: Array<Part> | null;
  caption: string;
  outcome: Outcome | null;
  prompts: Array<Prompt>;
  curtained: Array<string>;
  log: Array<LogLine>;
  clock: ClockState | null;
  paused: boolean;
  redo: number;
  chance: string;
  notices: Array<Notice>;
  highlight: Array<string>;
  curtain: string | null;
  bots: Array<string>;
  hints: boolean;
  earlier: boolean;
  autosave: string | null;
  temporary: boolean;
  form: boolean;
  lesson: boolean;
}

export interface Seat {
  id: string;
  name: string;
  bot: string | null;
  waiting: boolean;
}

export interface Part {
  part: "grid" | "cards" | "hand" | "track" | "die" | "dice" | "drawing" | "score" | "text" | "row";
  label: string;
  spot: string;
  items: Array<unknown>;
  colours: Array<string>;
  columns: number;
  lines: "" | "columns" | "rows";
  drawing: Drawing | null;
  by_name: Record<string, unknown>;
  parts: Array<Part>;
  marked: Array<unknown>;
  move: string | null;
  clicks: Array<Array<Record<string, unknown>>>;
}

export interface Drawing {
  image: string;
  ratio: number;
  places: Array<Place>;
}

export interface Place {
  name: string;
  box: Array<number>;
  round: boolean;
}

export interface Outcome {
  reason: string;
  winners: Array<string>;
  scores: Record<string, number>;
}

export interface Prompt {
  id: string;
  seat: string;
  move: string;
  help: string;
  public: boolean;
  asks: string;
  redeals: boolean;
  args: Array<string>;
  seat_args: Array<string>;
  squares: Array<Array<string>>;
  choices: Array<Record<string, unknown>>;
  inputs: Array<Input>;
  optional: boolean;
  extra: boolean;
}

export interface Input {
  name: string;
  kind: string;
}

export interface LogLine {
  step: number;
  heading: string;
  text: string;
  rule: Rule | null;
  why: string;
  aloud?: string;
}

export interface ClockState {
  left: number;
  seconds: number;
  running: boolean;
  decides: boolean;
}

export interface Notice {
  key: string;
  text: string;
  kind: string;
  detail: string;
  hidden: boolean;
}

export interface Report {
  name: string;
  size: number;
  games: number;
  words: Array<Need>;
  needy: number;
  met: number;
  questions: Array<Need>;
  students: Array<Need> | null;
  periods: Array<Period>;
  withheld: number;
  play: Array<Choice>;
  temporary: boolean;
}

export interface Need {
  name: string;
  meaning: string;
  met: number;
  missed: number;
  change: number | null;
  others: Array<string>;
  listed: boolean;
}

export interface Period {
  first: string;
  last: string;
  met: number;
  missed: number;
}

export interface RoomState {
  showing: boolean;
  table: number | null;
  waiting: number;
  panel: Overview | null;
}

export interface Overview {
  code: string;
  url: string;
  qr: QR;
  lan: string | null;
  addresses: Array<string>;
  lesson: boolean;
  locked: boolean;
  approve: boolean;
  paused: boolean;
  running: boolean;
  check_seats: boolean;
  group: string;
  troubles: Array<string>;
  awaited: string | null;
  tables: Array<RoomTable>;
  players: Array<RoomPlayer>;
  requests: Array<Waiting>;
  departed: Array<Array<string>>;
  poll: Poll | null;
  answers: boolean;
}

export interface QR {
  size: number;
  path: string;
}

export interface RoomTable {
  number: number;
  title: string;
  seats: Array<RoomSeat>;
  board: Snapshot | null;
}

export interface RoomSeat {
  id: string;
  name: string;
  bot: boolean;
  holders: Array<string>;
}

export interface Snapshot {
  game: string;
  title: string;
  at: string;
  step: number;
  steps: number;
  live: boolean;
  viewer: string | null;
  everything: boolean;
  host: boolean;
  seats: Array<Seat>;
  waiting: Array<string>;
  view: unknown;
  options: Record<string, unknown>;
  secrets: unknown;
  panel: unknown;
  picture: Array<Part> | null;
  caption: string;
  outcome: Outcome | null;
  prompts: Array<Prompt>;
  curtained: Array<string>;
  log: Array<LogLine>;
  clock: ClockState | null;
  paused: boolean;
  redo: number;
  chance: string;
  notices: Array<Notice>;
  highlight: Array<string>;
}

export interface RoomPlayer {
  id: string;
  name: string;
  place: [number, string] | null;
  online: boolean;
  held: boolean;
}

export interface Waiting {
  id: string;
  kind: string;
  about: string;
}

export interface Poll {
  id: string;
  question: string;
  choices: Array<string>;
  closed: boolean;
  step?: number | null;
  answered?: number;
  voters?: number;
  counts?: Array<number>;
  right?: number | null;
  picked?: number | null;
}

export interface Book {
  outline: Outline;
  leaves: Array<unknown>;
  questions: number;
}

export interface Outline {
  title: string;
  steps: number;
  chapters: Array<Chapter>;
}

export interface Chapter {
  step: number;
  title: string;
}

export interface Bundle {
  script: string;
  style: string;
}

export interface Checked {
  refusal: Problem | null;
  preview: unknown;
}

export interface Deck {
  id: string;
  title: string;
  language: string;
  articles: Array<string>;
  accents: Array<string>;
  signs: Record<string, string>;
  cards: Array<Flashcard>;
}

export interface Flashcard {
  clue: string;
  words: Array<Asked>;
  squares?: Array<Array<string>>;
  key?: Key;
  grid?: [Array<string>, Array<string>];
}

export interface Key {
  right: Array<[Array<string>, Array<string>]>;
  exceptions: Record<string, boolean>;
}

export interface Download {
  name: string;
  data: string;
}

export interface Draft {
  key: string;
  wording: Wording;
  lack: string;
  unfinished: Array<number>;
  rules: Array<Choice>;
  askable: boolean;
  right_moves: Array<string>;
  moves: Record<string, Array<Argument>>;
  verdict: string;
  secret: boolean;
  earlier: string;
  later: string;
  undo: boolean;
  redo: boolean;
  file: string;
  unsaved: string;
}

export interface Wording {
  title?: string;
  text?: string;
  chapter?: string;
  viewer?: string | null;
  highlight?: Array<string>;
  rule?: string;
  kind?: string;
  options?: Array<string>;
  right?: number | null;
  explain?: string;
  hint?: string;
  trial?: Trial | null;
}

export interface Trial {
  seat: string;
  move: string;
  args: Record<string, unknown>;
}

export interface Feedback {
  verdict: "right" | "wrong" | "shown";
  refusal: string;
  text: string;
}

export interface Folded {
  first: Slide;
  solved?: Slide;
  secrets?: Slide;
  moves?: Array<Wanted>;
  parts: Array<string>;
}

export interface Slide {
  step: number;
  text: string;
  rule: Rule | null;
  question: Question | null;
  board: Snapshot;
}

export interface Question {
  kind: string;
  options: Array<string>;
  open: boolean;
  wrong: Array<string>;
  right: string | null;
  feedback: Feedback | null;
}

export interface Wanted {
  name: string;
  args: Record<string, unknown>;
  typed: Record<string, Key>;
  signs: Record<string, string>;
  hint: string;
}

export interface Forked {
  fork: HostSnapshot;
}

export interface Hint {
  move: string;
  args: Record<string, unknown>;
  why: string;
}

export interface Leaf {
  first: Slide;
  solved?: Slide;
  secrets?: Slide;
  moves?: Array<Wanted>;
}

export interface LessonState {
  outline: Outline;
  slide: Slide;
  score: Score;
  room?: RoomState | null;
  draft?: Draft | null;
  edited?: boolean;
  notice?: Reconciled | null;
  visiting?: boolean;
}

export interface Score {
  right: number;
  asked: number;
  shown: number;
  skipped: number;
}

export interface Reconciled {
  text: string;
  offers: Array<string>;
  clashes: Array<string>;
}

export interface PhoneState {
  stage: "name" | "door" | "lobby" | "lesson" | "table" | "screen" | "full" | "closed" | "replaced";
  title?: string;
  name?: string;
  note?: string;
  request?: Wish | null;
  names?: Array<string>;
  taken?: string;
  held?: boolean;
  poll?: Poll | null;
  tables?: Array<RoomTable>;
  pages?: Array<[number, number]>;
  game?: string;
  table?: number | null;
  board?: Snapshot | null;
  paused?: boolean;
  appeal?: string | null;
  sharers?: Array<Sharer>;
}

export interface Wish {
  kind: string;
  text: string;
}

export interface Sharer {
  request: string;
  name: string;
}

export interface PracticeState {
  deck?: Deck;
  notes?: Array<string>;
}

export interface Update {
  state?: unknown;
  private?: Record<string, unknown>;
  answer?: Answer | null;
  guest?: unknown;
  roll?: boolean;
  next?: number | null;
}

export interface SeatsMove {
  seat: string;
  move: string;
  args: Record<string, unknown>;
}
