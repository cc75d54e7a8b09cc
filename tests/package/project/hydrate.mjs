import { createElement, useEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { tree } from "./tree.mjs";

const main = document.querySelector("main");

function Page() {
  useEffect(() => void main.toggleAttribute("data-hydrated"));
  return tree;
}

hydrateRoot(main, createElement(Page));
