import type { Feature } from "../feature";

// As in src/platform/sounds.hpp, which makes the samples.
const sampleRate = 44100;
// A running context keeps a device's audio hardware awake.
const silenceBeforeSleep = 5000;

function bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export const sound: Feature = {
  connect(game) {
    const buffers = new Map<string, AudioBuffer>();
    let gestureSeen = false;
    let context: AudioContext | undefined;
    let sleepTimer: number | undefined;

    for (const type of ["pointerup", "keydown", "click"]) {
      addEventListener(type, (event) => (gestureSeen ||= event.isTrusted), { capture: true });
    }

    game.on("sound", ({ name, bytes }) => {
      if (!("AudioContext" in globalThis)) return;
      if (bytes.length > 0) buffers.set(name, bufferOf(new Float32Array(bytes.buffer)));
      const buffer = buffers.get(name);
      if (!gestureSeen || !buffer) return;
      const audio = (context ??= new AudioContext());
      // Without a speaker this fails, and the game is merely silent.
      if (audio.state !== "running") audio.resume().catch(() => undefined);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
      clearTimeout(sleepTimer);
      sleepTimer = window.setTimeout(() => void audio.suspend().catch(() => undefined), silenceBeforeSleep);
    });
  },
};
