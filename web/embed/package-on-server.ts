// The npm package's entry where there is no DOM, so that a page rendered on a server can import it.

export function useSite(): void {
  // Only a browser loads the game.
}
