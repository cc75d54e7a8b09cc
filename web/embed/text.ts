/** The lines of assets/text/page.txt whose keys begin with "element.", from scripts/site/embedding.mjs. */
declare const ELEMENT_TEXT: Record<string, string | undefined>;

export function tr(key: string, ...values: (string | number)[]): string {
  return (ELEMENT_TEXT[key] ?? key).replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}
