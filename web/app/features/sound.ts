import type { Feature } from "../feature";

// As in src/platform/sounds.hpp, which makes the samples.
const sampleRate = 44100;
// A running context keeps a device's audio hardware awake.
const silenceBeforeSleep = 5000;

export const sound: Feature = {
  connect(game) {
    let gestureSeen = false;
    let context: AudioContext | undefined;
    let sleepTimer: number | undefined;

    for (const type of ["pointerup", "keydown", "click"]) {
      addEventListener(type, (event) => (gestureSeen ||= event.isTrusted), { capture: true });
    }

    game.on("sound", ({ bytes }) => {
      if (!gestureSeen || bytes.length === 0 || !("AudioContext" in globalThis)) return;
      const audio = (context ??= new AudioContext());
      // Without a speaker this fails, and the game is merely silent.
      audio.resume().catch(() => undefined);
      const samples = new Float32Array(bytes.buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
      clearTimeout(sleepTimer);
      sleepTimer = window.setTimeout(() => void audio.suspend().catch(() => undefined), silenceBeforeSleep);
    });
  },
};
