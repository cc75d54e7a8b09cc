// Just enough WebDriver to play in the Firefox and WebKit that Debian ships, which Playwright cannot drive.

import { once } from "node:events";
import { createServer } from "node:net";
import { browserNames, findProgram } from "./paths.mjs";
import { start, waitFor } from "./processes.mjs";

const engines = {
  firefox: () => ({
    driver: findProgram("geckodriver"),
    capabilities: { "moz:firefoxOptions": { binary: findProgram(...browserNames.firefox) } },
  }),
  webkit: () => ({ driver: findProgram("WebKitWebDriver"), capabilities: {} }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startEngine(name, env) {
  const { driver, capabilities } = engines[name]();
  const port = await freePort();
  const process = start(driver, [`--port=${port}`], { env });

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name}: ${value.message}`);
    return value;
  }

  try {
    await waitFor(driver, () => call("GET", "/status"));
    const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const session = `/session/${sessionId}`;
    const post = (path, body = {}) => call("POST", session + path, body);
    const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
    return {
      post,
      evaluate: (action, ...args) => post("/execute/sync", { script: `return (${action})(...arguments)`, args }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      key: (value) =>
        act("key", [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      screenshot: () => call("GET", `${session}/screenshot`),
      stop: () => call("DELETE", session).finally(process.stop),
    };
  } catch (error) {
    await process.stop();
    throw error;
  }
}
