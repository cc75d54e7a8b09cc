import catalogue from "../../assets/text/page.txt";

/** A sentence from the page's part of the catalogue, with its placeholders filled. */
export function tr(key: string, ...values: (string | number)[]): string {
  const start = `${key} = `;
  const line = catalogue.split("\n").find((candidate) => candidate.startsWith(start));
  return line?.slice(start.length).replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)])) ?? key;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
