import { type Deferred, deferred } from "./deferred";
import type { Call, FromFrame, ToFrame } from "./protocol";

/** The page's one copy of each wasm file. It comes to nothing if the table that was downloading it gave up. */
const copies = new Map<string, Deferred<ArrayBuffer | undefined>>();

export interface LinkListener {
  event(name: string, detail: unknown): void;
  failed(cause: string): void;
}

/** The conversation with one document in a table's frame. */
export class Link {
  private readonly waiting: Deferred<string>[] = [];
  private readonly owed = new Set<string>();
  private closedBy?: Error;

  constructor(
    private readonly port: MessagePort,
    listener: LinkListener,
  ) {
    port.onmessage = ({ data }: MessageEvent<FromFrame>) => {
      if (data.type === "event") listener.event(data.name, JSON.parse(data.json));
      else if (data.type === "failed") listener.failed(data.cause);
      else if (data.type === "borrow") void this.lendTo(data.path);
      else if (data.type === "lend") this.takeCopy(data.path, data.bytes);
      else if (data.ok) this.waiting.shift()?.resolve(data.body);
      else this.waiting.shift()?.reject(new Error(data.body));
    };
  }

  call(call: Call): Promise<string> {
    if (this.closedBy) return Promise.reject(this.closedBy);
    const reply = deferred<string>();
    this.waiting.push(reply);
    this.post(call);
    return reply.promise;
  }

  close(reason: Error): void {
    this.closedBy = reason;
    this.port.onmessage = null;
    this.port.close();
    for (const reply of this.waiting.splice(0)) reply.reject(reason);
    for (const path of this.owed) this.takeCopy(path);
  }

  private post(message: ToFrame): void {
    this.port.postMessage(message);
  }

  private async lendTo(path: string): Promise<void> {
    let bytes;
    for (let copy; !bytes && (copy = copies.get(path));) bytes = await copy.promise;
    if (this.closedBy) return;
    if (!bytes) {
      copies.set(path, deferred());
      this.owed.add(path);
    }
    this.post({ type: "file", path, bytes });
  }

  private takeCopy(path: string, bytes?: ArrayBuffer): void {
    if (!this.owed.delete(path)) return;
    copies.get(path)?.resolve(bytes);
    if (!bytes) copies.delete(path);
  }
}
