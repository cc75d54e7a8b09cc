// Shares a job's blocks among workers, one for each core. The job's own worker starts the others, so they end with it.

import type { Bytes } from "../app/emscripten";
import type { HelperOrder, HelperReport, HelperRequest } from "./protocol";

/** As `BlockWork` in src/sim/thread_pool.hpp. */
export interface BlockWork {
  blocks: number;
  doBlock(block: number): void;
  merge(packed: Bytes): void;
}

/** A worker reads its messages, and so can be ended, only between turns. */
const turnMilliseconds = 10;

/** A job that has less left than this is done before a helper could pay for its start. */
const leastSharedMilliseconds = 150;

/** A helper has its next turn in hand, so that it never waits for one of ours to end. */
const turnsInHand = 2;

/** Unlike a timer, a message is not slowed in a hidden tab. */
function nextTask(channel: MessageChannel): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

export class Sharing {
  private next = 0;
  private done = 0;
  private percent = -1;
  private blocksInTurn = 1;
  private helpers?: Promise<void>[];
  /** One for each helper that has no work yet. */
  private readonly dismissals = new Set<() => void>();

  constructor(
    private readonly work: BlockWork,
    private readonly request: HelperRequest,
    private readonly onProgress: (percent: number) => void,
  ) {}

  /** Settles once every block is done here or merged. */
  async run(): Promise<void> {
    const channel = new MessageChannel();
    while (this.next < this.work.blocks) {
      const [start, first] = [performance.now(), this.next];
      // A helper's start takes several messages, and each waits for the end of a turn.
      const turn = this.dismissals.size > 0 ? 0 : turnMilliseconds;
      do this.work.doBlock(this.next++);
      while (this.next < this.work.blocks && performance.now() - start < turn);
      this.blocksInTurn = this.next - first;
      this.count(this.blocksInTurn);
      const left = ((performance.now() - start) / this.blocksInTurn) * (this.work.blocks - this.next);
      if (left > leastSharedMilliseconds) this.helpers ??= this.startHelpers();
      await nextTask(channel);
    }
    for (const dismiss of this.dismissals) dismiss();
    await Promise.all(this.helpers ?? []);
  }

  private count(blocks: number): void {
    this.done += blocks;
    const percent = Math.floor((100 * this.done) / this.work.blocks);
    if (percent !== this.percent) this.onProgress((this.percent = percent));
  }

  private startHelpers(): Promise<void>[] {
    // Before Safari 15.5 a worker cannot start another.
    if (typeof Worker === "undefined") return [];
    const helpers = Array.from({ length: navigator.hardwareConcurrency - 1 }, () => this.help());
    // No block is left to hand out once one is lost.
    for (const helper of helpers) helper.catch(() => (this.next = this.work.blocks));
    return helpers;
  }

  /** A helper that cannot start is done without. One that fails with blocks in hand fails the job. */
  private help(): Promise<void> {
    return new Promise((resolve, reject) => {
      let worker: Worker | undefined;
      const dismiss = () => {
        worker?.terminate();
        resolve();
      };
      const fail = (error: Error) => {
        if (this.dismissals.has(dismiss)) dismiss();
        else reject(error);
      };
      let isPacking = false;
      const order = () => {
        if (isPacking) return;
        const from = this.next;
        this.next = Math.min(from + this.blocksInTurn, this.work.blocks);
        isPacking = from === this.next;
        worker?.postMessage((isPacking ? "pack" : { from, to: this.next }) satisfies HelperOrder);
      };
      this.dismissals.add(dismiss);
      try {
        worker = new Worker(location.href);
      } catch {
        return;
      }
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(event.message));
      };
      worker.onmessage = ({ data }: MessageEvent<HelperReport>) => {
        try {
          if ("mishap" in data) throw new RangeError("Out of memory");
          if ("packed" in data) {
            this.work.merge(data.packed);
            dismiss();
            return;
          }
          this.count(data.done);
          const turns = this.dismissals.delete(dismiss) ? turnsInHand : 1;
          for (let turn = 0; turn < turns; turn++) order();
        } catch (error) {
          fail(error as Error);
        }
      };
      worker.postMessage(this.request);
    });
  }
}
