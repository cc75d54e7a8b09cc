// The public types of natural-nine/engine. Each function is a command of `baccarat`, and gives what that prints with
// --json. Input that the command refuses rejects with an Error that has the command's message.

export type Winner = "player" | "banker" | "tie";

/** "9H 8C 2S", or ["9H", "8C", "2S"]. */
export type Cards = string | readonly string[];
/** "BBPT", or ["B", "B", "P", "T"], or ["banker", "banker", "player", "tie"]. */
export type Results = string | readonly string[];
/** A file's text or bytes: a Buffer, an ArrayBuffer, a Blob or the like. */
export type Content = string | ArrayBuffer | ArrayBufferView | { arrayBuffer(): Promise<ArrayBuffer> };
/** As on the command line, "banker=50", or { banker: 50 }. */
export type Pairs<Value> = string | readonly string[] | Readonly<Record<string, Value>>;

/** What casinos call "half-on-six", and then "push-on-seven". */
export type CasinoRules = "no-commission" | "super-6" | "nepal" | "punto-2000" | "ez" | "ez-baccarat" | "dai-bacc";

export interface RulesOptions {
  rules?: "standard" | "even-money" | "half-on-six" | "push-on-seven" | CasinoRules;
  /** Only `odds`, `replay` and `checkBets` take "infinite". */
  decks?: number | "infinite";
  /** A file of your own bets. */
  bets?: Content;
  /** What Tie pays: 1 to 20. */
  tie?: number;
  /** In per cent. */
  commission?: number;
  /** A side bet's own pays: { "banker-six": [12, 23] }. */
  pays?: Pairs<number | readonly number[]>;
}

export interface DealOptions extends Omit<RulesOptions, "bets"> {
  /** Stakes in chips, not cents. */
  bet?: Pairs<number | string>;
  /** A file of your own bets, or else the same as `bet`. */
  bets?: Content | Pairs<number | string>;
}

export interface OddsOptions extends RulesOptions {
  /** Cards that have left the shoe. */
  remove?: Cards;
}

export interface ReplayOptions extends RulesOptions {
  round?: number;
  /** Leaves `rounds` empty. */
  summary?: boolean;
  roads?: boolean;
  columns?: Pairs<number | string>;
  codes?: Pairs<Winner>;
  encoding?: string;
  sheet?: number | string;
}

export interface FigureOptions extends RulesOptions {
  /** For a hand: stakes to show with their payouts. */
  bet?: Pairs<number | string>;
  lang?: string;
  /** Gives a <baccarat-table> tag that holds the figure and its explanation. */
  html?: boolean;
  /** One road alone. */
  road?: "bead-plate" | "big-road" | "big-eye-boy" | "small-road" | "cockroach";
  theme?: "light" | "dark" | "contrast";
  /** Each colour is written like "#146c4a". */
  felt?: string;
  accent?: string;
  panel?: string;
  rail?: string;
}

export interface Hand {
  cards: string[];
  total: number;
}

export interface SettledBet {
  bet: string;
  stake_cents: number;
  net_cents: number;
}

export interface Deal {
  player: Hand;
  banker: Hand;
  winner: Winner;
  bets: SettledBet[];
}

export interface BetOdds {
  /** Per unit staked: 0.0106 is 1.06%. */
  house_edge: number;
  win_chance: number;
  /** Each is out of `sequences`. */
  wins: number;
  pushes: number;
  losses: number;
  /** So many to 1, after any commission, for each way that it can win. */
  pays: number[];
  /** In stakes, for one round. */
  standard_deviation: number;
  /** Each way to win. `return` is `pays` times `chance`. */
  tiers: { pays: number; chance: number; return: number }[];
}

export interface CheckedBets {
  problems: { line: number; message: string }[];
  bets: Record<string, { title: string } & Pick<BetOdds, "house_edge" | "win_chance" | "standard_deviation" | "tiers">>;
}

export interface Odds {
  rules: string;
  decks: number | "infinite";
  /** The text of the file of own bets. */
  own_bets?: string;
  tie_pays: number;
  commission_basis_points: number;
  /** Only the pays that are the house's own. */
  pays?: Record<string, number[]>;
  cards: number;
  sequences: number;
  combinations: Record<Winner, number>;
  bets: Record<Winner, BetOdds> & Record<string, BetOdds>;
  /** Each bet as the table describes it. */
  words: Record<string, { name: string; pays: string; explanation: string; casino_names: string[] }>;
}

/** Red or blue. */
export type DerivedMark = "r" | "b";
export type DerivedCell = [column: number, row: number, mark: DerivedMark];

export interface Roads {
  /** `pairs` adds 1 for a Player pair and 2 for a Banker pair. */
  bead_plate: [column: number, row: number, winner: "B" | "P" | "T", pairs: number][];
  big_road: [column: number, row: number, winner: "B" | "P" | null, ties: number][];
  big_eye_boy: DerivedCell[];
  small_road: DerivedCell[];
  cockroach: DerivedCell[];
  big_road_marks: [column: number, row: number, natural: boolean, pairs: number][];
  /** The next mark on each derived road, if that side won. */
  ask_road: Record<"player" | "banker", (DerivedMark | null)[]>;
}

/** A history has [] or null for what it lacks. The manual lists the other fields. */
export interface ReplayedRound {
  round: number;
  shoe: number;
  player: { cards: string[]; total: number | null };
  banker: { cards: string[]; total: number | null };
  winner: Winner | null;
  bets: Partial<SettledBet>[];
  [field: string]: unknown;
}

export interface Problem {
  round: number;
  line: number;
  kind: "draw" | "total" | "winner" | "pair" | "payout" | "copies" | "unreadable" | "record" | "cut-off";
  message: string;
}

export interface Replay {
  rounds: ReplayedRound[];
  problems: Problem[];
  roads?: (Roads & { shoe: number; first_round: number })[];
  summary: {
    rounds: number;
    shoes: number;
    results: Record<Winner, { count: number; rate: number; expected_rate: number; longest_streak: number }>;
    bets: Record<string, { count: number; stake_cents: number; net_cents: number; expected_net_cents: number }>;
  };
  fairness: { verdict: "consistent" | "unlikely" | "too-few"; tests: Record<string, unknown>[] };
  checked: Record<"draws" | "totals" | "winners" | "pairs" | "payouts", number>;
  unchecked: string[];
  format: string;
  notes: string[];
  digest: string;
  [field: string]: unknown;
}

/** Plays one round from cards in shoe order. */
export function deal(cards: Cards, options?: DealOptions): Promise<Deal>;
export function odds(options?: OddsOptions): Promise<Odds>;
/** Prices a file of own bets. Its mistakes are in `problems`, and reject nothing. */
export function checkBets(content: Content, options?: Pick<RulesOptions, "decks">): Promise<CheckedBets>;
export function roads(results: Results): Promise<Roads>;
/** Checks a record or a hand history. What is wrong in a file that can be read is in `problems`, and rejects nothing. */
export function replay(content: Content, options?: ReplayOptions): Promise<Replay>;

/** Gives SVG, or with `html` a tag. */
export function figure(kind: "hand", cards: Cards, options?: FigureOptions): Promise<string>;
export function figure(kind: "roads", results: Results, options?: FigureOptions): Promise<string>;
export function figure(kind: "chart" | "bets" | "layout", options?: FigureOptions): Promise<string>;
export function figure(kind: "bets" | "layout", sideBets: readonly string[], options?: FigureOptions): Promise<string>;
