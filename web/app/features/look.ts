import type { Feature } from "../feature";
import type { NameIn } from "../messages";

const systemSettings = new Map<NameIn<"SystemSetting">, string>([
  ["light", "(prefers-color-scheme: light)"],
  ["more-contrast", "(prefers-contrast: more), (forced-colors: active)"],
  ["reduced-motion", "(prefers-reduced-motion: reduce)"],
]);

/** Tells the game of the system's settings, and dresses the page in the theme that it chooses. */
export const look: Feature = {
  connect(game) {
    game.on("theme", ({ name, body: background }) => {
      document.documentElement.dataset.theme = name;
      document.documentElement.style.setProperty("--background", background);
      document.querySelector('meta[name="theme-color"]')?.setAttribute("content", background);
    });
    for (const [name, query] of systemSettings) {
      const setting = matchMedia(query);
      const report = () => {
        game.send("system", name, setting.matches ? "1" : "0");
      };
      setting.addEventListener("change", report);
      report();
    }
  },
};
