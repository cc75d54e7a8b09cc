// The Baccarat block in WordPress's editor: a live table, with the builder's own form in the sidebar.

import type { Fault } from "../embed/api";
import { gameAttributes, lookAttributes } from "../embed/protocol";
import builderPage from "./builder.html";
import { typingPause } from "./builder/choice";
import { ChoiceForm } from "./builder/form";
import { find } from "./shared/find";
import { type Stored, choiceIn, stored } from "./wordpress-block/stored";

interface BlockProps {
  attributes: Stored;
  isSelected: boolean;
  setAttributes: (attributes: Stored) => void;
}

const { createElement, useEffect, useRef, useState } = wp.element;

// A post is anyone's text, so only these reach the preview. It has nothing to remember, and so no `persist`.
const previewAttributes = [...gameAttributes, ...lookAttributes, "lang"];

function newForm(changed: (attributes: Stored) => void): ChoiceForm {
  const page = new DOMParser().parseFromString(builderPage, "text/html");
  const form = document.adoptNode(find("#choices", HTMLFormElement, page));
  form.className = "natural-nine-choices";
  for (const part of form.querySelectorAll('#draft-warning, [type="reset"]')) part.remove();
  for (const link of form.querySelectorAll("a")) link.href = naturalNineSite + (link.getAttribute("href") ?? "");
  const choices = new ChoiceForm(form, () => {
    choices.showFields();
    changed(stored(choices.read()));
  });
  return choices;
}

function Sidebar({ attributes, setAttributes, fault }: BlockProps & { fault?: Fault }): object {
  const [place, setPlace] = useState<HTMLElement | null>(null);
  const shown = useRef("");
  const [choices] = useState(() =>
    newForm((changed) => {
      shown.current = JSON.stringify([changed.choices, changed.text]);
      setAttributes(changed);
    }),
  );
  const wanted = JSON.stringify([attributes.choices, attributes.text]);
  useEffect(() => {
    place?.append(choices.form);
  }, [place]);
  // Undo changes a block behind the form's back. What the form itself said is left as it was typed.
  useEffect(() => {
    if (shown.current !== wanted) choices.write(choiceIn(attributes));
    shown.current = wanted;
    choices.markFault(fault);
  }, [wanted, fault]);
  return createElement("div", { ref: setPlace });
}

/** The editor may show the post in a frame, which needs an element of its own. */
function newTable(page: Document, judged: (fault?: Fault) => void): HTMLElement {
  const src = `${naturalNineSite}embed.js`;
  if (![...page.scripts].some((script) => script.src === src))
    page.head.append(Object.assign(page.createElement("script"), { src }));
  const table = page.createElement("baccarat-table");
  table.setAttribute("site", naturalNineSite);
  table.addEventListener("baccarat-ready", () => {
    judged();
  });
  table.addEventListener("baccarat-error", ({ detail }) => {
    judged(detail);
  });
  return table;
}

function setUp(table: Element, block: Stored): void {
  const { attributes, inline } = choiceIn(block);
  for (const name of previewAttributes) {
    const value = attributes.get(name);
    if (value === undefined) table.removeAttribute(name);
    else table.setAttribute(name, value);
  }
  table.setAttribute("text", inline === undefined ? "" : `\n${inline}`);
}

function Edit(props: BlockProps): object {
  const [place, setPlace] = useState<HTMLElement | null>(null);
  const [fault, setFault] = useState<Fault | undefined>(undefined);
  useEffect(() => {
    if (!place) return undefined;
    const isNew = !place.firstElementChild;
    const table = place.firstElementChild ?? place.appendChild(newTable(place.ownerDocument, setFault));
    if (isNew) setUp(table, props.attributes);
    const typing = setTimeout(setUp, typingPause, table, props.attributes);
    return () => {
      clearTimeout(typing);
    };
  }, [place, props.attributes]);
  return createElement(
    "div",
    wp.blockEditor.useBlockProps(),
    // A press inside the table's frame would never select the block.
    createElement("div", { ref: setPlace, style: { pointerEvents: props.isSelected ? "auto" : "none" } }),
    createElement(wp.blockEditor.InspectorControls, null, createElement(Sidebar, { ...props, fault })),
  );
}

wp.blocks.registerBlockType("natural-nine/table", { edit: Edit, save: () => null });
