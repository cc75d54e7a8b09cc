// A sealed chunk of a saved game is stored as "t" and its text, or "z" and its gzip in base 64.

import { toBase64 } from "../base64";
import { gunzip } from "../gzip";

export function plainChunk(text: string): string {
  return `t${text}`;
}

export function isPlain(chunk: string): boolean {
  return chunk.startsWith("t");
}

export async function compressChunk(chunk: string): Promise<string> {
  const stream = new Response(chunk.slice(1)).body?.pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return `z${toBase64(bytes)}`;
}

/** Throws if the chunk is damaged. */
export async function chunkText(chunk: string): Promise<string> {
  if (isPlain(chunk)) return chunk.slice(1);
  if (!chunk.startsWith("z")) throw new Error("Not a chunk");
  return new Response(gunzip(chunk.slice(1))).text();
}
