import { frameName, greeting } from "./protocol";

// The frame's script runs before its load event, so this is only the time for a message to cross.
const greetingWait = 5000;

/**
 * An iframe that holds the game. `greeted` gets a port each time that the game loads in it, and `silent` is called if
 * something else did, such as an error page. Both stop when `signal` is aborted.
 */
export function openFrame(
  address: string,
  signal: AbortSignal,
  greeted: (port: MessagePort) => void,
  silent: () => void,
): HTMLIFrameElement {
  const frame = Object.assign(document.createElement("iframe"), { name: frameName, allow: "clipboard-write" });
  const { origin, protocol } = new URL(address);
  // A sandbox is inherited, and files have no origin: there the frame's origin reads "null".
  const origins = window.origin === "null" || protocol === "file:" ? [origin, "null"] : [origin];
  let heard = false;
  const listen = ({ source, origin: sender, data, ports: [port] }: MessageEvent) => {
    if (source !== frame.contentWindow || !origins.includes(sender) || data !== greeting || !port) return;
    heard = true;
    greeted(port);
  };
  addEventListener("message", listen, { signal });
  frame.onload = () => {
    setTimeout(() => {
      if (!heard && !signal.aborted) silent();
    }, greetingWait);
  };
  frame.src = address;
  return frame;
}
