import type { Game } from "./game";

/** What is settled before the game exists. */
export interface Launch {
  /** Sent as `option` messages. A frame has `embedded`. */
  options: Map<string, string>;
  /** The compiled table.wasm, if the page need not fetch its own. */
  module?: WebAssembly.Module;
}

/** One concern of the page. Each step runs for every feature, in the order of features.ts, before the next begins. */
export interface Feature {
  prepare?(launch: Launch): void | Promise<void>;
  /** Listens to the game, and tells it what it must know before `start`. */
  connect?(game: Game, launch: Launch): void | Promise<void>;
  started?(game: Game, launch: Launch): void;
  /** Loading failed, or the game stopped. `cause` is the sentence on show. */
  failed?(cause: string): void;
}
