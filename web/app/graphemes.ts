// What utf8proc does for the native programs, for src/platform/web/browser_graphemes.cpp.

let segmenter: Intl.Segmenter | undefined;

function joins(pair: string): boolean {
  // Firefox has it from 125.
  if (!("Segmenter" in Intl)) return /^.(?:\p{Mark}|\p{Emoji_Modifier}|\p{Join_Control}|\u0E33|\u0EB3)/u.test(pair);
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(pair)].length === 1;
}

// Text is laid out at every frame, and the segmenter is slow.
const known = new Map<number, boolean>();
const mostKnown = 50_000;

export function isOneGrapheme(first: number, second: number): boolean {
  const key = first * 0x110000 + second;
  if (known.size > mostKnown) known.clear();
  if (!known.has(key)) known.set(key, joins(String.fromCodePoint(first, second)));
  return known.get(key) === true;
}
