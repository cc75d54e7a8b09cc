import { Stalled, downloadSource } from "../app/download";
import type { Setup } from "./protocol";

/** The part of a setup that an attribute which names a file gives. */
export async function fetchNamed(
  attribute: "src" | "messages" | "bets",
  address: string,
  credentials?: RequestCredentials,
): Promise<Partial<Setup>> {
  try {
    const { ok, status, content } = await downloadSource(address, credentials);
    if (ok) return { [attribute === "src" ? "source" : attribute]: content };
    return { problem: [attribute, "http_error", address, status] };
  } catch (error) {
    const barrier = location.protocol === "file:" ? "src_on_disk" : "src_unreachable";
    return { problem: [attribute, error instanceof Stalled ? "stalled" : barrier, address] };
  }
}
