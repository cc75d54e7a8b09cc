// What the block uses of WordPress's editor.

/** The game's folder, from wordpress/block.php. */
declare const naturalNineSite: string;

declare const wp: {
  blocks: { registerBlockType(name: string, settings: object): void };
  blockEditor: { InspectorControls: unknown; useBlockProps(): object };
  element: {
    createElement: (type: unknown, props: object | null, ...children: unknown[]) => object;
    useEffect: (effect: () => (() => void) | undefined, inputs: unknown[]) => void;
    useRef: <T>(first: T) => { current: T };
    useState: <T>(first: T | (() => T)) => [T, (next: T) => void];
  };
};
