import "natural-nine/react";

// @ts-expect-error There is no such mode.
export const mode = <baccarat-table mode="poker" />;
// @ts-expect-error React throws on a style that is text.
export const style = <baccarat-table style="height: 300px" />;
// @ts-expect-error A command is text.
export const reference = <baccarat-table ref={(table) => void table?.send(25)} />;
