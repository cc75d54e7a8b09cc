import type { Bytes } from "../app/emscripten";
import type { NameIn, ToApp } from "../app/messages";

export interface JobRequest {
  module: WebAssembly.Module;
  kind: NameIn<"JobKind">;
  input: Bytes;
}

/** A message for the game. */
export interface JobReport {
  topic: Extract<ToApp, `job-${string}`>;
  body: string | Bytes;
}
