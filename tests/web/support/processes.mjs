import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "./paths.mjs";

/** Starts a program in a process group of its own. `stop()` ends the group. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  const exited = once(child, "exit");
  child.stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    return (await exited)[0];
  };
  return child;
}

/** An X server on a free display. `env` is for the programs that use it. */
export async function startXvfb() {
  const args = ["-displayfd", "3", "-screen", "0", "1400x1000x24", "-nolisten", "tcp", "-noreset"];
  const server = start(findProgram("Xvfb"), args, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
  const [number] = await once(server.stdio[3], "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11", SDL_VIDEODRIVER: "x11" };
  delete env.WAYLAND_DISPLAY;
  return { env, stop: server.stop };
}

/** Calls `probe` until it gives something true, and returns that. */
export async function waitFor(what, probe, seconds = 60) {
  let problem;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      problem = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: problem });
}
