import type { Setup } from "../../embed/protocol";
import { Stalled, downloadSource } from "../download";
import { sendSource, takesSource, withHexColours } from "../embedding/setup";
import type { Feature } from "../feature";
import { tr } from "../text";
import { isHosted } from "./host";

let fetched: Promise<Partial<Setup>> | undefined;

async function fetchSource(address: string): Promise<Partial<Setup>> {
  try {
    // Anyone can write such a link, so it does not act as the visitor.
    const { ok, status, content } = await downloadSource(address, "omit");
    if (ok) return { source: content };
    return { fault: ["src", tr("element.src_refused", address, status)] };
  } catch (error) {
    if (error instanceof Stalled) return { fault: ["src", tr("element.src_stalled", address)] };
    return { fault: ["src", tr("element.src_unreachable", address)] };
  }
}

/** For a link or a bare iframe, does what the element does for its own frame: fetches `src` and reads colours. */
export const source: Feature = {
  prepare(launch) {
    if (isHosted) return;
    launch.options = new Map(withHexColours(launch.options));
    const address = launch.options.get("src")?.trim();
    if (address && takesSource(launch.options)) fetched = fetchSource(address);
  },

  async connect(game, { options }) {
    if (!isHosted) await sendSource(game, { options: [...options], ...(await fetched) });
  },
};
