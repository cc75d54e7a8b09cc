import type { Bytes } from "../app/emscripten";

export interface JobRequest {
  module: WebAssembly.Module;
  kind: string;
  input: Bytes;
}

/** A message for the game: `job-progress`, `job-done` or `job-failed`. */
export interface JobReport {
  topic: string;
  body: string | Bytes;
}
