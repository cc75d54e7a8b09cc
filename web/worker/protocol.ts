import type { Bytes } from "../app/emscripten";
import type { NameIn, ToApp } from "../app/messages";

export interface JobRequest {
  module: WebAssembly.Module;
  kind: NameIn<"JobKind">;
  input: Bytes;
  files: ReadonlyMap<string, Blob>;
  /** The catalogues that the game speaks from. */
  words: { language: string; authors: string };
}

/** A message for the game. */
export interface JobReport {
  topic: Extract<ToApp, `job-${string}`>;
  body: string | Bytes;
}

/** Why a job could not go on. The page has the words for it. */
export interface JobMishap {
  mishap: "out-of-memory" | "file-gone";
}

/** From a job's worker to one that it starts to help it. */
export interface HelperRequest {
  module: WebAssembly.Module;
  help: Bytes;
}

/** Blocks to do, or the word that there are no more. */
export type HelperOrder = { from: number; to: number } | "pack";

/** The first says that 0 are done, once the helper is ready. */
export type HelperReport = { done: number } | { packed: Bytes } | JobMishap;
