/** For a page's `init`. Its workers can then start none of their own, as in Safari 15.4. */
export function withOneWorker() {
  window.Worker = class extends Worker {
    constructor(address) {
      const script = `delete self.Worker; importScripts(${JSON.stringify(new URL(address, location.href))});`;
      super(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    }
  };
}
