import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { test } from "node:test";
import { browserNames } from "../web/support/paths.mjs";
import { Machine } from "./machine.mjs";

async function succeeds(machine, ...parts) {
  const ran = await machine.setup(...parts);
  assert.equal(ran.status, 0, ran.stderr);
  return ran;
}

async function fails(machine, part, cause) {
  const { status, stderr } = await machine.setup(part);
  assert.equal(status, 1, stderr);
  assert.match(stderr, cause);
}

/** One with all that the web build needs but Node. */
async function webMachine(t) {
  const machine = await Machine.create(t);
  machine.has({ cmake: "3.25.1", ninja: "1.11", python3: "3.11.2", emcc: "4.0.9", "em-config": "" });
  machine.write({ "imgui/imgui.h": "", "sdl/README": "" }, "home/.cache/natural-nine/sources");
  return machine;
}

test("Node 18 is enough to build the site, and nothing is installed", async (t) => {
  const machine = await webMachine(t);
  machine.has({ node: "18.19.1", npm: "" });
  await succeeds(machine, "web");
  assert.deepEqual([machine.log, machine.host.requests], ["", []]);
});

test("the tests get a private Node beside the system's 18, through a private micromamba, once", async (t) => {
  const machine = await Machine.create(t);
  machine.has({ node: "18.20.4", npm: "" });
  machine.condaOffers("nodejs", { node: "22.1.0", npm: "", npx: "", openssl: "3.6" });
  await succeeds(machine, "node");
  await succeeds(machine, "node");
  assert.equal(machine.log, "conda nodejs=22\n");
  assert.deepEqual([await machine.versionOf("node"), await machine.versionOf("openssl")], ["22.1.0", ""]);
});

test("a micromamba that arrives damaged is never run", async (t) => {
  const machine = await Machine.create(t);
  machine.condaOffers("actionlint", { actionlint: "1.7" });
  machine.has({ git: "2.39", shellcheck: "0.9" });
  machine.github["micromamba-linux-64$"] += "# and more";
  await fails(machine, "workflows", /micromamba arrived damaged/);
  assert.equal(machine.log, "");
});

test("Ubuntu 22.04 gets a private CMake and GCC 12, and neither of its own that are too old", async (t) => {
  const machine = await Machine.create(t);
  machine.has({ cc: "11.4.0" });
  machine.aptOffers("cmake", "3.22.1-1ubuntu1", { cmake: "3.22.1" });
  machine.aptOffers("g++", "4:11.2.0-1ubuntu1", { "c++": "11.4.0" });
  machine.aptOffers("g++-12", "12.3.0-1ubuntu1~22.04", { "g++-12": "12.3.0" });
  machine.aptOffers("ninja-build", "1.10.1-1", { ninja: "1.10.1" });
  machine.condaOffers("cmake", { cmake: "3.31.8", cpack: "3.31.8", ctest: "3.31.8" });
  const { stderr } = await succeeds(machine, "cli");
  assert.match(stderr, /^==> Using sudo/);
  assert.deepEqual(machine.installedByApt, ["ninja-build", "g++-12"]);
  assert.deepEqual([await machine.versionOf("ctest"), await machine.versionOf("c++")], ["3.31.8", "12.3.0"]);
});

test("an Emscripten that is too old is passed over, and the message says if conda-forge has none", async (t) => {
  const machine = await Machine.create(t);
  machine.has({ python3: "3.11.2", emcc: "3.1.6", "em-config": "" });
  machine.condaOffers("nothing", {});
  await fails(machine, "emscripten", /no way to get Emscripten 4.*Install it yourself/);
  assert.equal(machine.log, "conda emscripten=4.0.9\n");
});

async function browserMachine(t, programs) {
  const machine = await Machine.create(t);
  machine.has({ node: "22.1.0", npm: "", geckodriver: "", Xvfb: "", xdotool: "" });
  machine.has({ "rsvg-convert": "", pdftotext: "", ...programs });
  return machine;
}

test("each browser that the tests accept is accepted", async (t) => {
  for (const [index, chromium] of browserNames.chromium.entries()) {
    const firefox = browserNames.firefox[index % browserNames.firefox.length];
    const machine = await browserMachine(t, { [chromium]: "", [firefox]: "", WebKitWebDriver: "" });
    await succeeds(machine, "browsers");
    assert.equal(machine.log, "");
  }
  const machine = await browserMachine(t, { firefox: "", WebKitWebDriver: "", "my browser": "" });
  machine.env = { CHROMIUM: machine.at("bin/my browser") };
  await succeeds(machine, "browsers");
  assert.equal(machine.log, "");
});

test("browsers are installed under the names that this system has for them", async (t) => {
  const machine = await browserMachine(t);
  machine.aptOffers("chromium-browser", "2:1snap1-0ubuntu2", { "chromium-browser": "" });
  machine.aptOffers("firefox", "1:1snap1-0ubuntu5", { firefox: "" });
  await fails(machine, "browsers", /equivalent of these Debian packages, then try again: webkit2gtk-driver$/m);
  machine.aptOffers("webkitgtk-webdriver", "2.50.1-1", { WebKitWebDriver: "" });
  await succeeds(machine, "browsers");
  assert.deepEqual(machine.installedByApt, ["chromium-browser", "firefox", "webkitgtk-webdriver"]);
});

async function machineLackingGit(t) {
  const machine = await Machine.create(t);
  machine.has({ actionlint: "1.7" });
  machine.aptOffers("git", "1:2.39.5-0", { git: "2.39.5" });
  machine.aptOffers("shellcheck", "0.9.0-1", { shellcheck: "0.9.0" });
  return machine;
}

test("apt's locks are waited for, and a dead source does not stop the install", async (t) => {
  const machine = await machineLackingGit(t);
  machine.write({ "locked-update": "", "locked-install": "", "dead-source": "" });
  assert.match((await succeeds(machine, "workflows")).stderr, /Waiting for another program/);
  assert.deepEqual(
    machine.log.match(/^apt-get \w+/gm).join(),
    "apt-get update,apt-get update,apt-get install,apt-get install",
  );
  assert.ok(existsSync(machine.at("bin/git")));
});

test("without sudo, or without apt, all that is missing is named at once", async (t) => {
  const machine = await machineLackingGit(t);
  rmSync(machine.at("bin/sudo"));
  await fails(machine, "workflows", /as root.*apt-get install --no-install-recommends git shellcheck$/m);
  rmSync(machine.at("bin/apt-get"));
  await fails(machine, "workflows", /then try again: git shellcheck$/m);
});
