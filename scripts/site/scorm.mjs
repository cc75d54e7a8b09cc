/** The paths that a lesson or a test needs, which the builder puts in a SCORM zip. Neither runs a job. */
export function scormFiles(site) {
  const game = Object.keys(site.hashed).filter((name) => !["jobs.wasm", "worker.js"].includes(name));
  const named = ["index.html", "embed.js", "element-words.js", "NOTICES.txt"];
  return [...game.map((name) => site.hashed[name].path), ...named, "pages/scorm-launch.js", "pages/scorm-launch.css"];
}
