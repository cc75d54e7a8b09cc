// What the element and its frame say to each other. A browser may hold an older embed.js than the frame's, so only add.
//
// The frame posts `greeting` to its parent with a MessagePort, and listens to that port alone.

import type { NameIn } from "../app/messages";

export type Method = NameIn<"HostRequest">;

/** The iframe's `name`. It is not in the address, so that every table shares one cached page. */
export const frameName = "baccarat-table";
export const greeting = "natural-nine 1";

export const colourAttributes = ["felt", "accent", "panel", "rail"];

/** A change to one of these keeps the game. */
export const lookAttributes = ["theme", "speed", "messages", ...colourAttributes];
export const gameAttributes = [
  "mode",
  "cards",
  "seed",
  "rules",
  "decks",
  "chips",
  "table",
  "pays",
  "bets",
  "side-bets",
  "bet",
  "cut",
  "results",
  "road",
  "test",
  "lesson",
  "drill",
  "src",
];

export interface Setup {
  options: [name: string, value: string][];
  /** What `src` gave, or the text written inside the element. */
  source?: Blob;
  /** What `bets` gave. */
  bets?: Blob;
  /** What `messages` gave. */
  messages?: Blob;
  /** An attribute that the element could not use. The frame puts it into words: the sentence is `page.` and `key`. */
  problem?: [attribute: string, key: string, ...values: (string | number)[]];
}

export type Call = { type: "start"; setup: Setup } | { type: "request"; name: Method; body: string };

export type ToFrame =
  /** Answered by one `reply`, in order. */
  | Call
  /** Answers `borrow`. Without bytes, the frame downloads the file and owes a `lend`. */
  | { type: "file"; path: string; bytes?: ArrayBuffer };

export type FromFrame =
  | { type: "reply"; ok: boolean; body: string }
  | { type: "event"; name: string; json: string }
  | { type: "borrow"; path: string }
  | { type: "lend"; path: string; bytes?: ArrayBuffer }
  /** Loading failed or the game stopped. The frame shows the cause and a button to try again. */
  | { type: "failed"; cause: string };
