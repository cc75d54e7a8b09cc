/** Any CSS colour as the #rrggbb that the game takes, made opaque. Other text is left for the game to judge. */
export function asHex(colour: string): string {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return colour;
  // An assignment of what is no colour changes nothing.
  context.fillStyle = "transparent";
  context.fillStyle = colour;
  // Reading pixels is the last resort, because some browsers falsify them.
  if (context.fillStyle.startsWith("#")) return context.fillStyle;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha ? `#${[red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("")}` : colour;
}
