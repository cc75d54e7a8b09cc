// The public types of <baccarat-table>. Importing the package defines the element.

export type Mode =
  "play" | "hand" | "lesson" | "drill" | "odds" | "replay" | "roads" | "chart" | "score" | "test" | "tournament";
export type Winner = "player" | "banker" | "tie";

/** The element's attributes, for a framework's templates. docs/embedding.md describes them. */
export interface Attributes {
  mode?: Mode;
  /** In shoe order: "9H 8C 2S 7D 4D 2H". */
  cards?: string;
  seed?: string | number;
  rules?: string;
  decks?: string | number;
  chips?: string | number;
  table?: "mini" | "big";
  /** A house's own pays: "banker-six=12,23". */
  pays?: string;
  /** The address of a file of your own bets. */
  bets?: string;
  /** For `play`: those on the felt, such as "Dragon 7, Panda 8", or "none". */
  "side-bets"?: string;
  /** For `odds`: the one bet to show, such as "dragon-7". */
  bet?: string;
  /** How many cards lie behind the cut card. */
  cut?: string | number;
  /** For `roads`: "BPPBT". */
  results?: string;
  /** For `roads`: the one road to show. */
  road?: "bead-plate" | "big-road" | "big-eye-boy" | "small-road" | "cockroach";
  /** For `test`: "drills=total,draw questions=20 minutes=10 pass=80". */
  test?: string;
  lesson?: string | number;
  drill?: string;
  src?: string;
  /** A lesson or a record itself, in place of text inside the tag. */
  text?: string;
  theme?: "system" | "dark" | "light" | "contrast";
  /** This and the next three are CSS colours. */
  felt?: string;
  accent?: string;
  panel?: string;
  rail?: string;
  /** One of "en", "zh-Hans", "zh-Hant", "th", "ko" and "es", or the language of `messages`. */
  lang?: string;
  /** The address of a catalogue of your own words. */
  messages?: string;
  speed?: "slow" | "normal" | "fast" | "instant";
  loading?: "lazy" | "eager";
  /** The name of a store, or "" for one of this table's own. */
  persist?: string;
  "aria-label"?: string;
  /** The game's folder, if embed.js has been moved from it. */
  site?: string;
}

export interface Hand {
  /** Rank, then suit: "9H", "TD". */
  cards: string[];
  total: number;
}

export interface Bet {
  /** "player", "banker", "tie" or a side bet, such as "player-pair". */
  bet: string;
  stake_cents: number;
}

/** The detail of `baccarat-round`. */
export interface Round {
  player: Hand;
  banker: Hand;
  winner: Winner;
  bets: (Bet & { net_cents: number })[];
  /** Counted from 1. */
  round?: number;
  shoe?: number;
  /** The reader's chips after the round. */
  chips_cents?: number;
}

/** The detail of `baccarat-progress`. */
export interface Progress {
  kind: "hand" | "lesson" | "drill" | "test";
  /** In a test, the student's. */
  name: string;
  step: number;
  steps: number;
  answered: number;
  right: number;
  done: boolean;
  seconds: number;
  /** This and the next two come only from a test, which fires this event once, at its end. */
  attempt?: number;
  passed?: boolean;
  /** The code that `baccarat results` marks. */
  hand_in?: string;
}

/** The detail of `baccarat-answer`. */
export interface Answer extends Pick<Progress, "kind" | "name" | "step"> {
  /** The question. */
  text: string;
  detail: string;
  player: ShownHand;
  banker: ShownHand;
  /** Empty if the answer is typed. */
  choices: string[];
  typed: boolean;
  /** In the drill `chips`, the bets that have not been taken. */
  layout?: (Bet & { seat: number; paid_cents: number; paying: boolean })[];
  /** One of the choices, or an amount such as "1306.25". */
  answer: string;
  /** This and the right answer are null in a test. */
  right: boolean | null;
  solution: string | null;
}

/** The detail of `baccarat-error`. */
export interface Fault {
  message: string;
  /** The attribute at fault, if one is. */
  attribute?: string;
}

/** A hand on the felt. A card that is face down is null, and so is the total until it is known. */
export interface ShownHand {
  cards: (string | null)[];
  total: number | null;
}

export interface PlayState {
  mode: "play";
  table: "mini" | "big";
  rules: string;
  decks: number;
  phase: "betting" | "dealing";
  /** How many have been played. */
  rounds: number;
  shoe: number;
  cards_left: number;
  chips_cents: number;
  /** Commission not yet collected, at the big table. */
  owed_cents: number;
  bets: Bet[];
  player: ShownHand;
  banker: ShownHand;
  winner: Winner | null;
  /** What the dealer last said. */
  call: string;
  digest: string;
}

export interface TournamentState {
  mode: "tournament";
  stage: "heat" | "semi-final" | "final";
  /** From 1: the hand that is being played, or else the last. */
  hand: number;
  hands: number;
  /** Equal stacks are playing off, or have. */
  play_off: boolean;
  /** This heat is over. */
  done: boolean;
  /** The leader first. Equal stacks share a place, unless they have played off. */
  standings: { seat: number; place: number; chips_cents: number }[];
  phase: "betting" | "dealing";
  seed: string;
  /** The reader's. */
  seat: number;
  /** With what is staked. */
  chips_cents: number;
  bets: (Bet & { secret?: true })[];
  /** The rivals' so far on this hand. */
  guest_bets: ({ seat: number } & (Bet | { secret: true }))[];
  player: ShownHand;
  banker: ShownHand;
  call: string;
  digest: string;
}

export interface OtherState {
  mode: Exclude<Mode, "play" | "tournament">;
  [field: string]: unknown;
}

export type TableState = PlayState | TournamentState | OtherState;

export interface BaccaratTableElement extends HTMLElement {
  /** Settles when the table has taken up its present attributes, and rejects if it cannot. */
  readonly ready: Promise<void>;
  /** Carries out a command such as "bet banker 25". Rejects with the reason if it is refused. */
  send(command: string): Promise<TableState>;
  state(): Promise<TableState>;
  /** The game so far, as the text of a .bacc file. */
  record(): Promise<string>;
  /** Takes up a record in place of what is on the table. */
  load(text: string): Promise<TableState>;
}

/** Loads the game from a copy of the package's dist folder at this address. Call it straight after the import. */
export function useSite(folder: string): void;

declare global {
  interface HTMLElementTagNameMap {
    "baccarat-table": BaccaratTableElement;
  }

  interface GlobalEventHandlersEventMap {
    "baccarat-ready": CustomEvent<null>;
    "baccarat-round": CustomEvent<Round>;
    "baccarat-progress": CustomEvent<Progress>;
    "baccarat-answer": CustomEvent<Answer>;
    "baccarat-error": CustomEvent<Fault>;
  }
}
