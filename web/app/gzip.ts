import { gunzipSync } from "fflate";
import type { Bytes } from "./emscripten";

/** Opens gzip that is written in base 64, and throws if it cannot. Safari has its own means only from 16.4. */
export function gunzip(base64: string): Bytes {
  const text = atob(base64);
  return gunzipSync(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
}
