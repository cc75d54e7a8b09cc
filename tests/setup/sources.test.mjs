import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { Machine } from "./machine.mjs";

const sources = "home/.cache/natural-nine/sources";
const imgui = (version) => ({ "imgui.h": `#define IMGUI_VERSION       "${version}"\n` });
const sdl = {
  "include/SDL_version.h": "#define SDL_MAJOR_VERSION   2\n#define SDL_MINOR_VERSION   32\n#define SDL_PATCHLEVEL  4\n",
};

// The real apt reads these lists, and fetches nothing.
const aptSources = [
  ["cdrom:[Debian 12]/", "Debian%2012", "Debian", "Debian"],
  ["http://127.0.0.1/vendor", "127.0.0.1_vendor", "A vendor", "A vendor"],
  ["http://127.0.0.1/debian-security", "127.0.0.1_debian-security", "Debian", "Debian-Security"],
  ["http://127.0.0.1/debian", "127.0.0.1_debian", "Debian", "Debian"],
];

async function debian(t, imguiVersion, { lists = true, origins = aptSources } = {}) {
  const machine = await Machine.create(t);
  machine.write({
    "apt-root/etc/apt/sources.list": origins.map(([uri]) => `deb [arch=amd64] ${uri} bookworm main\n`).join(""),
    [`debian-sources/imgui_${imguiVersion}+ds.orig.tar.gz`]: machine.archive(imgui(imguiVersion)),
    "debian-sources/libsdl2_2.32.4+dfsg.orig.tar.gz": machine.archive(sdl),
  });
  for (const [, prefix, origin, label] of lists ? origins : []) {
    const release = `Origin: ${origin}\nLabel: ${label}\nCodename: bookworm\nComponents: main\n`;
    machine.write(
      { [`${prefix}_dists_bookworm_Release`]: release, [`${prefix}_dists_bookworm_main_binary-amd64_Packages`]: "" },
      "apt-root/var/lib/apt/lists",
    );
  }
  return machine;
}

function offerUpstream(machine) {
  machine.github["^/ocornut/imgui/archive/45acd5e0"] = machine.archive(imgui("1.92.2b"));
  machine.github["^/libsdl-org/SDL/.*release-2.32.4"] = machine.archive(sdl);
}

async function fetchedImGui(machine) {
  const { status, stderr } = await machine.setup("sources");
  assert.equal(status, 0, stderr);
  assert.deepEqual(readdirSync(machine.at(sources)), ["imgui", "sdl"]);
  return /"(.*)"/.exec(readFileSync(machine.at(sources, "imgui/imgui.h"), "utf8"))[1];
}

const mirrorsAsked = (machine) => [...new Set(machine.log.match(/(?<=^mirror ).*/gm))];

test("the sources come from Debian's own mirror, wherever that is in the list", async (t) => {
  const machine = await debian(t, "1.92.2b");
  assert.equal(await fetchedImGui(machine), "1.92.2b");
  assert.deepEqual([mirrorsAsked(machine), machine.host.requests], [["http://127.0.0.1/debian/"], []]);
});

test("while apt has no lists, each source that might be Debian's is tried", async (t) => {
  const machine = await debian(t, "1.92.2b", { lists: false });
  assert.equal(await fetchedImGui(machine), "1.92.2b");
  assert.deepEqual(mirrorsAsked(machine), ["http://127.0.0.1/vendor/", "http://127.0.0.1/debian/"]);
});

test("when Debian moves on, the pinned ImGui comes from upstream", async (t) => {
  const machine = await debian(t, "1.92.9b");
  offerUpstream(machine);
  assert.equal(await fetchedImGui(machine), "1.92.2b");
});

test("with no Debian mirror, both come from upstream", async (t) => {
  const ubuntu = ["http://127.0.0.1/ubuntu", "127.0.0.1_ubuntu", "Ubuntu", "Ubuntu"];
  const machine = await debian(t, "1.92.2b", { origins: [ubuntu] });
  offerUpstream(machine);
  assert.equal(await fetchedImGui(machine), "1.92.2b");
  assert.deepEqual([mirrorsAsked(machine), machine.host.requests.length], [[], 2]);
});

test("with upstream out of reach or damaged, a later 1.92 from Debian will do", async (t) => {
  const machine = await debian(t, "1.92.9b");
  machine.github["^/ocornut/imgui/"] = machine.archive(imgui("1.92.2b")).subarray(0, 60);
  assert.equal(await fetchedImGui(machine), "1.92.9b");
});

test("another series of ImGui is refused, and nothing is left to be taken for the source", async (t) => {
  const machine = await debian(t, "1.93.0");
  const { status, stderr } = await machine.setup("sources");
  assert.equal(status, 1);
  assert.match(stderr, /Debian has 1\.93\.0\n.*no way to get the source of Dear ImGui 1\.92\.2b/);
  assert.deepEqual(readdirSync(machine.at(sources)), []);
});
