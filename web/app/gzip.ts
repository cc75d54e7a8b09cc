import { gunzipSync } from "fflate";
import { fromBase64 } from "./base64";
import type { Bytes } from "./emscripten";

/** Opens gzip that is written in base 64, and throws if it cannot. Safari has its own means only from 16.4. */
export function gunzip(base64: string): Bytes {
  return gunzipSync(fromBase64(base64));
}
