// The npm package in a fresh project, under each tool that the manual names.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { call, tableIn } from "../web/support/embedding.mjs";
import { root, serve, useBrowser } from "../web/support/harness.mjs";
import { openOurs, settled } from "../web/support/our-pages.mjs";
import { checkNotices, packageFile, run } from "./support.mjs";

const tools = [
  "vite@8.4.6",
  "vite7@npm:vite@7.3.8",
  "webpack@5.114.5",
  "react@19.3.1",
  "react-dom@19.3.1",
  "@types/react@19.3.4",
  "@mdx-js/mdx@3.1.1",
];
const browser = useBrowser();
const project = mkdtempSync(path.join(tmpdir(), "natural nine "));
const at = (name) => path.join(project, name);
const tool = (name) => import(pathToFileURL(createRequire(at("package.json")).resolve(name)));
const node = (script, ...flags) => run(project, process.execPath, [...flags, "--input-type=module", "--eval", script]);

function checkTypes(...words) {
  const strictly = ["--strict", "--target", "es2022", "--module", "preserve"];
  run(project, path.join(root, "node_modules/.bin/tsc"), [...strictly, ...words]);
}

async function checkPage(url, frameAddress) {
  const { page } = await browser.open({ url, wait: false });
  await page.getByText("banker 4750").waitFor();
  await page.getByText("The engine says 9.").waitFor();
  const lesson = await tableIn(page, "#lesson");
  assert.match(await lesson.text(), /Naturals/);
  assert.match(decodeURI(lesson.frame.url()), frameAddress);
  await page.close();
}

async function host(context, folder) {
  const server = await serve(at(folder), { base: "/app/" });
  context.after(server.close);
  return server.url;
}

before(() => {
  cpSync(path.join(root, "tests/package/project"), project, { recursive: true });
  writeFileSync(at("package.json"), '{ "private": true, "type": "module" }');
  run(project, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...tools, packageFile(".tgz")]);
  cpSync(at("node_modules/natural-nine/dist"), at("public/copy"), { recursive: true });
});
after(() => rmSync(project, { recursive: true, force: true, maxRetries: 5 }));

test("the package has its notices and types", () => {
  checkNotices(readFileSync(at("node_modules/natural-nine/dist/NOTICES.txt"), "utf8"));
  checkTypes("--noEmit", "--allowJs", "--checkJs", "main.mjs");
});

test("a server can import it, whichever entry its conditions choose", () => {
  const script = 'import "natural-nine/react"; import { useSite } from "natural-nine"; useSite("/copy/");';
  node(script);
  // Edge servers ask for "browser" beside their own name, and have no DOM.
  node(script, "--conditions=workerd", "--conditions=worker", "--conditions=browser");
});

for (const name of ["vite", "vite7"]) {
  test(`it works with ${name}, in development and when built`, async (context) => {
    const { build, createServer } = await tool(name);
    const settings = {
      root: project,
      logLevel: "error",
      cacheDir: at(`node_modules/.${name}`),
      optimizeDeps: { entries: "index.html" },
    };
    // A framework that renders on the server makes the pages itself, and Vite then serves no HTML.
    const rendersPages =
      ({ middlewares }) =>
      () =>
        middlewares.use(({ url }, response, next) =>
          url === "/" ? response.end(readFileSync(at("index.html"))) : next(),
        );
    const framework = { appType: "custom", plugins: [{ name: "framework", configureServer: rendersPages }] };
    for (const kind of [{}, framework]) {
      const development = await createServer({ ...settings, ...kind, server: { host: "127.0.0.1", port: 0 } });
      try {
        await development.listen();
        await checkPage(development.resolvedUrls.local[0], /natural-nine\.html/);
      } finally {
        await development.close();
      }
    }

    await build({ ...settings, base: "/app/" });
    const url = await host(context, "dist");
    await checkPage(url, /\/app\/assets\/natural-nine-.*\.html/);
    if (name === "vite") await checkPage(`${url}?copy`, /\/app\/copy\/index\.html/);
  });
}

test("it works with webpack", async (context) => {
  const { default: webpack } = await tool("webpack");
  const output = { path: at("packed"), filename: "main.mjs", publicPath: "/app/" };
  const settings = { context: project, entry: "./main.mjs", output, optimization: { minimize: false } };
  // As Next does, this makes a file's address a path alone.
  const module = { parser: { javascript: { url: "relative" } } };
  const result = await promisify(webpack)({ ...settings, module, mode: "production" });
  assert.equal(result.hasErrors(), false, result.toString());
  writeFileSync(at("packed/index.html"), readFileSync(at("index.html"), "utf8").replace("/main.mjs", "main.mjs"));
  await checkPage(await host(context, "packed"), /\/app\/\w+\.html/);
});

/** The builder's JSX for a hand, the roads, and a lesson that says `words`. */
async function buildersJsx(words) {
  const { page } = await openOurs(browser, "builder.html");
  const snippets = [];
  async function choose(name, fill) {
    await page.getByRole("radio", { name, exact: true }).check();
    await fill?.();
    await settled(page);
    snippets.push(await page.locator("#snippet").textContent());
  }
  await page.getByLabel("Put the picture inside").check();
  await choose("React");
  await choose("Roads");
  await choose("Lesson", async () => {
    await page.locator("[name=lesson]").selectOption("own");
    await page.getByLabel("Remember").check();
    await page.getByLabel("Your lesson").fill(`baccarat-lesson 1\ntitle Mine\n\ndeal 9H 8C KS 7D\nsay ${words}`);
  });
  await page.close();
  return snippets;
}

test("the manual's TSX and the builder's JSX are typed, render on a server, and play as React and MDX", async (context) => {
  const manual = readFileSync(path.join(root, "docs/embedding.md"), "utf8");
  writeFileSync(at("manual.tsx"), /^```tsx\n(.*?)^```/ms.exec(manual)[1]);
  const words = 'Is ${total player} < "10" &amp; `so` \\n *here*?';
  const snippets = await buildersJsx(words);
  const tags = snippets.map((snippet) => snippet.slice(snippet.indexOf("<"))).join("\n\n");
  const head = snippets[0].slice(0, snippets[0].indexOf("<"));
  writeFileSync(at("builder.tsx"), `${head}export const Tags = () => <>${tags}</>;`);
  checkTypes("--jsx", "react-jsx", "manual.tsx", "builder.tsx", "misuse.tsx");
  const { compile } = await tool("@mdx-js/mdx");
  writeFileSync(at("article.js"), String(await compile(head + tags)));

  const html = node(`
    import { renderToString } from "react-dom/server";
    import { tree } from "./tree.mjs";
    process.stdout.write(renderToString(tree));`);
  const start =
    '<meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="/hydrate.mjs"></script>';
  writeFileSync(at("react.html"), `<!doctype html>${start}<main>${html}</main>`);
  const { build } = await tool("vite");
  await build({
    root: project,
    logLevel: "error",
    base: "/app/",
    publicDir: false,
    build: { rollupOptions: { input: at("react.html") } },
  });

  const { page } = await browser.open({ url: `${await host(context, "dist")}react.html`, wait: false });
  const state = (index) => call(page, `baccarat-table >> nth=${index}`, "state");
  await page.locator("main[data-hydrated]").waitFor();
  assert.equal((await state(0)).text, "Player has 9.");
  await call(page, "baccarat-table >> nth=0", "send", "next");
  await page.waitForFunction(() => document.title === "Step 2");
  assert.equal(await page.locator("baccarat-table > figure > svg").count(), 4);
  for (const index of [3, 6]) assert.equal((await state(index)).text, words.replace("{total player}", "9"));
});
