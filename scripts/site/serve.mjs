// Usage: node scripts/site/serve.mjs FOLDER [PORT]

import { serve } from "./server.mjs";

// The same port each time, because the browser keeps the saved game by address.
const usualPorts = Array.from({ length: 20 }, (_, index) => 8009 + index);
const [folder, chosenPort] = process.argv.slice(2);

let problem;
for (const port of chosenPort ? [Number(chosenPort)] : usualPorts) {
  try {
    const { url } = await serve(folder, { port });
    console.log(`\nThe table is open at ${url}\nPress Ctrl+C to stop.`);
    problem = undefined;
    break;
  } catch (error) {
    problem = error;
  }
}
if (problem) {
  console.error(`error: cannot serve the site: ${problem.message}`);
  process.exitCode = 2;
}
