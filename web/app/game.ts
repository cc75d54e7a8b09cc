import { Display } from "./display";
import { setAttribute, stage } from "./dom";
import { type Bytes, toBytes } from "./emscripten";
import type { IncomingName, ToApp, ToHost } from "./messages";
import type { Message, PointerAction, TableNode, TableWasm } from "./wasm";

export type Options = ReadonlyMap<string, string>;

/** The running table: trades the messages of src/messages/topics.json, and draws a frame only when one is due. */
export class Game {
  onNodes?: (nodes: TableNode[]) => void;

  private readonly display: Display;
  private readonly handlers = new Map<ToHost, ((message: Message) => void)[]>();
  private readonly undelivered: Message[] = [];
  private started = false;
  private frameRequested = false;
  private timer?: number;

  constructor(private readonly table: TableWasm) {
    this.display = new Display(table, () => {
      this.requestFrame();
    });
    addEventListener("beforeprint", () => {
      if (this.started && stage.dataset.state !== "failed") this.display.prepareToPrint();
    });
  }

  on<Topic extends ToHost>(topic: Topic, handler: (message: Message<Topic>) => void): void {
    this.handlers.set(topic, [...(this.handlers.get(topic) ?? []), handler as (message: Message) => void]);
  }

  /** By the time this returns the game has acted, and whatever it said in answer has reached the handlers. */
  send<Topic extends ToApp>(topic: Topic, name?: IncomingName<Topic>, body: string | Bytes = ""): void {
    this.table.receive(topic, name ?? "", body);
    if (this.started && topic !== "job-progress") this.table.settle();
    this.catchUp();
  }

  /** As `send`, for what may be large. False, with nothing sent, if the game has not the memory to take it in. */
  sendIfRoom<Topic extends ToApp>(topic: Topic, name: IncomingName<Topic>, body: string | Bytes): boolean {
    const bytes = toBytes(body);
    const hasRoom = this.table.hasRoomFor(bytes.length);
    if (hasRoom) this.send(topic, name, bytes);
    return hasRoom;
  }

  /** Starts the game, or starts it again with other options. */
  start(options: Options): void {
    for (const [name, value] of options) this.table.receive("option", name, value);
    this.started = true;
    this.send("start");
  }

  join(part: WebAssembly.Module): Promise<void> {
    return this.table.join(part);
  }

  pointer(action: PointerAction, x = 0, y = 0, touch = false, age = 0): void {
    if (!this.started) return;
    this.table.pointer(action, x, y, touch, age);
    this.catchUp();
  }

  private catchUp(): void {
    this.deliver();
    this.requestFrame();
  }

  private deliver(): void {
    const nodes = this.table.changedNodes();
    if (nodes) this.onNodes?.(nodes);
    // A handler may send in its turn; one queue keeps the game's messages in order.
    this.undelivered.push(...this.table.takeMessages());
    for (let message; (message = this.undelivered.shift());) {
      for (const handler of this.handlers.get(message.topic) ?? []) handler(message);
    }
  }

  private requestFrame(): void {
    if (!this.started || this.frameRequested || stage.dataset.state === "failed") return;
    this.frameRequested = true;
    clearTimeout(this.timer);
    setAttribute(stage, "data-state", "busy");
    requestAnimationFrame(() => {
      this.frameRequested = false;
      this.drawFrame();
    });
  }

  private drawFrame(): void {
    this.display.draw();
    const wait = this.table.nextFrameIn();
    if (wait < 0) {
      setAttribute(stage, "data-state", "idle");
    } else if (wait > 0) {
      this.timer = window.setTimeout(this.requestFrame.bind(this), wait * 1000);
    } else {
      this.requestFrame();
    }
    this.deliver();
  }
}
