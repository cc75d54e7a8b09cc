// Runs one job from src/jobs off the page's thread, or helps another worker with its job.

import createJobs from "wasm/jobs";
import { type Bytes, type Heap, copyOut, instantiate, toBytes, toText, withParts } from "../app/emscripten";
import { Plumbing } from "./plumbing";
import type { HelperOrder, HelperReport, HelperRequest, JobMishap, JobReport, JobRequest } from "./protocol";
import { Sharing } from "./sharing";

// Only a worker has it, and this file is checked against the page's library.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

interface Exports extends Heap {
  _job_words(text: number, language: number, authors: number): void;
  _job_run(text: number, kind: number, input: number): void;
  _job_help(input: number, size: number): void;
  _job_block(block: number): void;
  _job_pack(): void;
  _job_merge(bytes: number, size: number): void;
  _job_finish(): void;
}

/** In milliseconds. Each report costs the page a frame, on a core that could be dealing. */
const progressInterval = 500;

/** What the program has said of a job that deals shoes. */
let shared: { blocks: number; help: Bytes } | undefined;

async function load(module: WebAssembly.Module, files: JobRequest["files"]): Promise<Exports> {
  const report = (topic: number, topicSize: number, pointer: number, size: number) => {
    const body = copyOut(jobs, pointer, size);
    const message: JobReport = { topic: toText(copyOut(jobs, topic, topicSize)) as JobReport["topic"], body };
    postMessage(message, { transfer: [body.buffer] });
  };
  const fileAt = (key: number, size: number) => {
    const file = files.get(toText(copyOut(jobs, key, size)));
    if (!file) throw new DOMException("", "NotFoundError");
    return file;
  };
  const fileSize = (key: number, size: number) => fileAt(key, size).size;
  const readFile = (key: number, size: number, offset: number, into: number, room: number) => {
    const bytes = new FileReaderSync().readAsArrayBuffer(fileAt(key, size).slice(offset, offset + room));
    jobs.HEAPU8.set(new Uint8Array(bytes), into);
    return bytes.byteLength;
  };
  const outOfMemory = () => {
    throw new RangeError("Out of memory");
  };
  const share = (blocks: number, pointer: number, size: number) => {
    shared = { blocks, help: copyOut(jobs, pointer, size) };
  };
  const packed = (pointer: number, size: number) => {
    const bytes = copyOut(jobs, pointer, size);
    postMessage({ packed: bytes } satisfies HelperReport, { transfer: [bytes.buffer] });
  };
  const plumbing: Plumbing = new Plumbing(() => jobs);
  const host = { report, plumbing, fileSize, readFile, outOfMemory, share, packed };
  const jobs = (await instantiate(createJobs, module, host)) as Exports;
  return jobs;
}

async function run({ module, kind, input, files, words }: JobRequest): Promise<void> {
  const jobs = await load(module, files);
  const [language, authors] = [toBytes(words.language), toBytes(words.authors)];
  withParts(jobs, [language, authors], (pointer) => {
    jobs._job_words(pointer, language.length, authors.length);
  });
  const name = toBytes(kind);
  withParts(jobs, [name, input], (pointer) => {
    jobs._job_run(pointer, name.length, input.length);
  });
  if (!shared) return;
  const doBlock = (block: number) => {
    jobs._job_block(block);
  };
  const merge = (bytes: Bytes) => {
    withParts(jobs, [bytes], (pointer) => {
      jobs._job_merge(pointer, bytes.length);
    });
  };
  let reportedAt = -Infinity;
  await new Sharing({ blocks: shared.blocks, doBlock, merge }, { module, help: shared.help }, (percent) => {
    if (performance.now() - reportedAt < progressInterval) return;
    reportedAt = performance.now();
    postMessage({ topic: "job-progress", body: JSON.stringify({ percent }) } satisfies JobReport);
  }).run();
  jobs._job_finish();
}

async function help({ module, help: input }: HelperRequest): Promise<void> {
  const jobs = await load(module, new Map());
  withParts(jobs, [input], (pointer) => {
    jobs._job_help(pointer, input.length);
  });
  onmessage = ({ data }: MessageEvent<HelperOrder>) => {
    try {
      if (data === "pack") {
        jobs._job_pack();
        return;
      }
      for (let block = data.from; block < data.to; block++) jobs._job_block(block);
      postMessage({ done: data.to - data.from } satisfies HelperReport);
    } catch (error) {
      giveUp(error);
    }
  };
  postMessage({ done: 0 } satisfies HelperReport);
}

function giveUp(error: unknown): void {
  if (error instanceof RangeError) postMessage({ mishap: "out-of-memory" } satisfies JobMishap);
  else if (error instanceof DOMException) postMessage({ mishap: "file-gone" } satisfies JobMishap);
  else reportError(error);
}

onmessage = ({ data }: MessageEvent<JobRequest | HelperRequest>) => {
  ("help" in data ? help(data) : run(data)).catch(giveUp);
};
