import { mirrorRoot } from "../dom";
import type { TableNode } from "../wasm";
import { createElement, describeElement, placeElement } from "./elements";
import { FocusKeeper } from "./focus";

interface Entry {
  node: TableNode;
  parent?: TableNode;
  element: HTMLElement;
}

/** The game's nodes as real DOM elements. An element lasts as long as its node's id, so focus and reading position do. */
export class Mirror {
  readonly focus = new FocusKeeper((id) => this.entries.get(id)?.element);
  private entries = new Map<string, Entry>();

  nodeOf(target: EventTarget | null): TableNode | undefined {
    const id = target instanceof HTMLElement ? target.dataset.node : undefined;
    const entry = id === undefined ? undefined : this.entries.get(id);
    return entry?.element === target ? entry.node : undefined;
  }

  show(nodes: TableNode[]): void {
    this.focus.around(this.nodeOf(document.activeElement)?.focusFallback, () => {
      this.reconcile(nodes);
    });
  }

  private reconcile(nodes: TableNode[]): void {
    const previous = this.entries;
    const entries = new Map<string, Entry>();
    const list = nodes.map((node) => {
      const old = entries.has(node.id) ? undefined : previous.get(node.id);
      const element = old?.node.role === node.role ? old.element : createElement(node);
      const parent = nodes[node.parent];
      // Most are as they were, and the DOM is slow even to be told so. What is typed in an input may have been refused.
      const isAsBefore = element === old?.element && old.node === node && old.parent === parent;
      if (!isAsBefore || element instanceof HTMLInputElement) {
        describeElement(element, node);
        placeElement(element, node, parent);
      }
      const moved = element !== old?.element || old.node.value !== node.value;
      if (!entries.has(node.id)) entries.set(node.id, { node, parent, element });
      return { node, element, moved };
    });
    this.entries = entries;

    // Removing first means that the survivors seldom have to move, which would cost them their focus.
    const kept = new Set<Element>(list.map(({ element }) => element));
    for (const element of mirrorRoot.querySelectorAll("*")) if (!kept.has(element)) element.remove();

    const lastChild = new Map<Element, Element>();
    for (const item of list) {
      const parent = list[item.node.parent]?.element ?? mirrorRoot;
      const before = lastChild.get(parent);
      const next = before ? before.nextElementSibling : parent.firstElementChild;
      if (next !== item.element) {
        parent.insertBefore(item.element, next);
        item.moved = true;
      }
      lastChild.set(parent, item.element);
    }

    for (const { node, element, moved } of list) {
      // Setting a position that the user has just scrolled to would stop a fling.
      if (node.role === "scroll" && moved && Math.abs(element.scrollTop - node.value) >= 1)
        element.scrollTop = node.value;
    }
  }
}
