// natural-nine/react: the element, and its tag for React's JSX. The main entry's types must not need React's.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { Attributes, BaccaratTableElement } from "./api";

type UsualProps = DetailedHTMLProps<HTMLAttributes<BaccaratTableElement>, BaccaratTableElement>;

export type TableProps = Omit<UsualProps, keyof Attributes> & Attributes;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "baccarat-table": TableProps;
    }
  }
}
