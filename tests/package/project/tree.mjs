// What the server renders and the browser takes over. The test writes the three files that this imports.

import { Fragment, createElement } from "react";
import Article from "./article.js";
import { Tags } from "./builder.js";
import { Lesson } from "./manual.js";

export const tree = createElement(Fragment, null, ...[Lesson, Tags, Article].map((part) => createElement(part)));
