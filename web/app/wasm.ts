// The JavaScript side of src/platform/web/bridge.cpp.

import createTable from "wasm/table";
import { type Bytes, type Heap, copyOut, instantiate, toBytes, toText, withParts } from "./emscripten";
import type { OutgoingName, ToApp, ToHost } from "./messages";
import { shaperImports } from "./shaper";

// In the order of the C++ enumerations.
const roles = [
  "text",
  "heading",
  "image",
  "button",
  "toggle",
  "tab",
  "handle",
  "field",
  "slider",
  "group",
  "navigation",
  "dialog",
  "scroll",
] as const;
const pointerActions = ["move", "press", "release", "cancel"] as const;

// A message is copied on its way in, kept, and copied again into a job's input or into parsed JSON.
const copiesOfMessage = 6;
const largestAllocation = 2 ** 31 - 2;

export type Role = (typeof roles)[number];
export type PointerAction = (typeof pointerActions)[number];

/** As in src/ui/kit/node.hpp. */
export interface TableNode {
  role: Role;
  id: string;
  name: string;
  description: string;
  x: number;
  y: number;
  width: number;
  height: number;
  parent: number;
  disabled: boolean;
  selected: boolean;
  value: number;
  maximum: number;
  focusFallback: string;
}

export interface Message<Topic extends ToHost = ToHost> {
  topic: Topic;
  name: OutgoingName<Topic>;
  bytes: Bytes;
  /** The bytes as text. */
  readonly body: string;
}

interface Exports extends Heap {
  _table_create(entropy: bigint): void;
  _table_open_renderer(): number;
  _table_resize(width: number, height: number, pixelWidth: number, pixelHeight: number): void;
  _table_pointer(action: number, x: number, y: number, touch: boolean, age: number): void;
  _table_receive(text: number, topic: number, name: number, body: number): number;
  _table_settle(): void;
  _table_draw(withStill: number): void;
  _table_next_frame_in(): number;
  _table_report_messages(): void;
  _table_report_nodes(): number;
}

export class TableWasm {
  /** Takes the software renderer's picture. */
  onPaint?: (picture: ImageData) => void;

  private exports!: Exports;
  private shared: WebAssembly.Exports = {};
  private messages: Message[] = [];
  private nodes: TableNode[] = [];
  private nodesBefore: TableNode[] = [];

  static async create(module: WebAssembly.Module): Promise<TableWasm> {
    const table = new TableWasm();
    const keep = ({ exports }: WebAssembly.Instance) => (table.shared = exports);
    const imports = { page: table.imports(), shaper: shaperImports(() => table.exports) };
    table.exports = (await instantiate(createTable, module, imports, keep)) as Exports;
    table.exports._table_create(new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigInt64(0));
    return table;
  }

  /** The second part puts its functions in the first's table as it starts. */
  async join(part: WebAssembly.Module): Promise<void> {
    await WebAssembly.instantiate(part, { primary: this.shared });
  }

  /** True if the new renderer uses WebGL. */
  openRenderer(): boolean {
    return this.exports._table_open_renderer() !== 0;
  }

  resize(width: number, height: number, pixelWidth: number, pixelHeight: number): void {
    this.exports._table_resize(width, height, pixelWidth, pixelHeight);
  }

  pointer(action: PointerAction, x: number, y: number, touch: boolean, age: number): void {
    this.exports._table_pointer(pointerActions.indexOf(action), x, y, touch, age);
  }

  receive(topic: ToApp, name: string, body: string | Bytes): void {
    const parts = [toBytes(topic), toBytes(name), toBytes(body)] as const;
    withParts(this.exports, [...parts], (pointer) => {
      const known = this.exports._table_receive(pointer, parts[0].length, parts[1].length, parts[2].length);
      if (!known) throw new TypeError(`src/messages/topics.json has no topic "${topic}".`);
    });
  }

  /** The table cannot go on from a failed allocation, so this tries one first. */
  hasRoomFor(messageBytes: number): boolean {
    const pointer = this.exports._malloc(Math.min(messageBytes * copiesOfMessage, largestAllocation) + 1);
    this.exports._free(pointer);
    return pointer !== 0;
  }

  settle(): void {
    this.exports._table_settle();
  }

  draw(withStill: boolean): void {
    this.exports._table_draw(Number(withStill));
  }

  /** In seconds; negative when idle. */
  nextFrameIn(): number {
    return this.exports._table_next_frame_in();
  }

  takeMessages(): Message[] {
    this.messages = [];
    this.exports._table_report_messages();
    return this.messages;
  }

  /** A node that has not changed is the same object as last time. */
  changedNodes(): TableNode[] | undefined {
    this.nodes = [];
    return this.exports._table_report_nodes() ? (this.nodesBefore = this.nodes) : undefined;
  }

  private imports(): object {
    const text = (pointer: number, size: number) => toText(this.exports.HEAPU8.subarray(pointer, pointer + size));
    return {
      paint: (pixels: number, width: number, height: number) => {
        const bytes = new Uint8ClampedArray(this.exports.HEAPU8.buffer, pixels, width * height * 4);
        this.onPaint?.(new ImageData(bytes, width, height));
      },
      message: (topic: number, topicSize: number, name: number, nameSize: number, body: number, bodySize: number) => {
        this.messages.push({
          topic: text(topic, topicSize) as ToHost,
          name: text(name, nameSize),
          bytes: copyOut(this.exports, body, bodySize),
          get body() {
            return toText(this.bytes);
          },
        });
      },
      sameNode: (placeBefore: number) => this.nodes.push(...this.nodesBefore.slice(placeBefore, placeBefore + 1)),
      node: (
        role: number,
        id: number,
        idSize: number,
        name: number,
        nameSize: number,
        description: number,
        descriptionSize: number,
        x: number,
        y: number,
        width: number,
        height: number,
        parent: number,
        disabled: number,
        selected: number,
        value: number,
        maximum: number,
        focusFallback: number,
        focusFallbackSize: number,
      ) => {
        this.nodes.push({
          role: roles[role] ?? "text",
          id: text(id, idSize),
          name: text(name, nameSize),
          description: text(description, descriptionSize),
          disabled: disabled !== 0,
          selected: selected !== 0,
          x,
          y,
          width,
          height,
          parent,
          value,
          maximum,
          focusFallback: text(focusFallback, focusFallbackSize),
        });
      },
    };
  }
}
