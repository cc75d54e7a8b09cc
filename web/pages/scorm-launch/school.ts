// A school's system, as SCORM 1.2 shows it to a page.

interface RunTime {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

function runTimeAbove(start: Window | null): RunTime | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const { API } = frame as { API?: RunTime };
      if (API) return API;
    } catch {
      // A frame of another origin may lie between.
    }
  }
  return undefined;
}

/** Such as 00:12:05. */
function timeSpan(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export class School {
  private readonly runTime = runTimeAbove(window) ?? runTimeAbove(top?.opener as Window | null);

  /** `sent` is told, each time, whether the system took what it was given. */
  constructor(private readonly sent: (wasTaken: boolean) => void) {
    // A system that refuses this after a reload may still take the rest, so only that is judged.
    this.runTime?.LMSInitialize("");
  }

  get(element: string): string {
    const value = this.runTime?.LMSGetValue(element);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  send(values: Record<string, string>): void {
    const all = Object.entries({ ...values, "cmi.core.session_time": timeSpan(performance.now() / 1000) });
    const replies = all.map(([element, value]) => this.runTime?.LMSSetValue(element, value));
    this.sent([...replies, this.runTime?.LMSCommit("")].every((reply) => String(reply) === "true"));
  }

  leave(): void {
    this.runTime?.LMSFinish("");
  }
}
