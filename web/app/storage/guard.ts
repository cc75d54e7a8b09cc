import type { NameIn } from "../messages";

type Status = NameIn<"Storage">;

/** Runs what may fail in storage, and reports whenever such work starts or stops failing. */
export class Guard {
  private readonly failures = new Map<string, { status: Status; work: () => void }>();
  private reported: Status = "ok";

  constructor(private readonly report: (status: Status) => void) {}

  /** Work of one name makes up for the last that failed. True if it succeeded. */
  run(name: string, work: () => void): boolean {
    try {
      work();
      this.failures.delete(name);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      this.failures.set(name, { status: isFull ? "full" : "blocked", work });
    }
    this.update();
    return !this.failures.has(name);
  }

  hasFailed(name: string): boolean {
    return this.failures.has(name);
  }

  giveUp(name: string): void {
    this.failures.delete(name);
    this.update();
  }

  /** For when room has been made. */
  retry(): void {
    for (const [name, { work }] of [...this.failures]) this.run(name, work);
  }

  private update(): void {
    const [failure] = this.failures.values();
    const status = failure?.status ?? "ok";
    if (status !== this.reported) this.report((this.reported = status));
  }
}
