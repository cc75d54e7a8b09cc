// Runs one job from src/jobs, off the page's thread.

import createJobs from "wasm/jobs";
import { type Heap, copyOut, instantiate, toBytes, toText, withParts } from "../app/emscripten";
import { Plumbing } from "./plumbing";
import type { JobReport, JobRequest } from "./protocol";

interface Exports extends Heap {
  _job_run(text: number, kind: number, input: number): void;
}

async function run({ module, kind, input }: JobRequest): Promise<void> {
  const report = (topic: number, topicSize: number, pointer: number, size: number) => {
    const body = copyOut(jobs, pointer, size);
    const message: JobReport = { topic: toText(copyOut(jobs, topic, topicSize)) as JobReport["topic"], body };
    postMessage(message, { transfer: [body.buffer] });
  };
  const plumbing: Plumbing = new Plumbing(() => jobs);
  const jobs = (await instantiate(createJobs, module, { report, plumbing })) as Exports;
  const name = toBytes(kind);
  withParts(jobs, [name, input], (pointer) => {
    jobs._job_run(pointer, name.length, input.length);
  });
}

onmessage = ({ data }: MessageEvent<JobRequest>) => {
  run(data).catch(reportError);
};
