import { browserFault } from "./browser-age";
import { byId, stage } from "./dom";
import type { Launch } from "./feature";
import { features } from "./features";
import { Game } from "./game";
import { compileFile } from "./loading";
import { causeOf, tr } from "./text";
import { TableWasm } from "./wasm";

function showProgress(fraction: number): void {
  byId("progress").setAttribute("value", String(fraction));
}

function showFailure(cause: string): void {
  stage.dataset.state = "failed";
  byId("mirror").hidden = true;
  byId("progress").hidden = true;
  byId("curtain-text").textContent = cause;
  const retry = byId("retry");
  retry.hidden = browserFault() !== undefined;
  retry.onclick = () => {
    location.reload();
  };
  for (const feature of features) feature.failed?.(cause);
}

async function boot(): Promise<void> {
  const launch: Launch = { options: new Map() };
  for (const feature of features) await feature.prepare?.(launch);
  // By now a host page is listening, and will hear of it too.
  const fault = browserFault();
  if (fault !== undefined) throw new Error(fault);
  const game = new Game(await TableWasm.create(launch.module ?? (await compileFile("table.wasm", showProgress))));
  for (const feature of features) await feature.connect?.(game, launch);
  game.start(launch.options);
  for (const feature of features) feature.started?.(game, launch);

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showFailure(tr("page.crashed", causeOf(error)));
  });
}

byId("script-missing").remove();
boot().catch((error: unknown) => {
  showFailure(browserFault() ?? tr("page.load_failed", causeOf(error)));
});
