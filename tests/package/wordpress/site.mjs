// A real WordPress on the loopback address, with a database that listens on no port.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { cacheFolder, findProgram, root } from "../../web/support/paths.mjs";
import { start, waitFor } from "../../web/support/processes.mjs";
import { run } from "../support.mjs";

/** Starts a server, and waits until its log matches `ready`. */
async function startServer(servers, program, args, ready) {
  const server = start(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  servers.push(server);
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  return waitFor(program, () => ready.exec(log) ?? assert.fail(log));
}

/** Call once at the top of a test file. */
export function useWordPress(pluginZip) {
  const folder = mkdtempSync(path.join(tmpdir(), "wordpress-"));
  const at = (...parts) => path.join(folder, ...parts);
  const servers = [];
  let password;

  const site = {
    pluginFolder: at("www/wp-content/plugins/natural-nine"),
    authorsPassword: randomUUID(),
    log: () => (existsSync(at("php.log")) ? readFileSync(at("php.log"), "utf8") : ""),
    /** Publishes as an Author, by the route that the block editor takes. A synced pattern is one of "blocks". */
    async publish(content, kind = "posts") {
      const response = await fetch(`${site.url}/?rest_route=/wp/v2/${kind}`, {
        method: "POST",
        headers: { Authorization: `Basic ${btoa(`author:${password}`)}`, "Content-Type": "application/json" },
        body: JSON.stringify({ title: "Baccarat", status: "publish", content }),
      });
      assert.equal(response.status, 201, site.log());
      return response.json();
    },
  };

  before(async () => {
    cpSync(path.join(cacheFolder, "wordpress"), at("www"), { recursive: true, verbatimSymlinks: true });
    for (const name of ["wp-config.php", "install.php", "cache.php", "theme.php"])
      cpSync(path.join(root, "tests/package/wordpress", name), at("www", name));
    cpSync(pluginZip, at("plugin.zip"));
    // Debian's copy links to underscore.js, which the editor needs, by a path that leads here.
    symlinkSync("/usr/share/javascript", at("javascript"));
    mkdirSync(at("data"));
    const database = [
      "--no-defaults",
      `--user=${userInfo().username}`,
      `--datadir=${at("data")}`,
      `--socket=${at("socket")}`,
      "--skip-networking",
      "--skip-grant-tables",
      "--innodb-log-file-size=8M",
    ];
    await startServer(servers, findProgram("mariadbd", "/usr/sbin/mariadbd"), database, /ready for connections/);
    try {
      password = run(at("www"), "php", ["install.php", at("plugin.zip"), site.authorsPassword]);
    } catch (error) {
      throw new Error(`${error.message}\n${site.log()}`, { cause: error });
    }
    [site.url] = await startServer(servers, "php", ["-S", "127.0.0.1:0", "-t", at("www")], /http:\/\/[\d.]+:\d+/);
  });
  after(async () => {
    for (const server of servers) await server.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}
