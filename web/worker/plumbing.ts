// Decoding text and unzipping XML, for src/platform/web/worker_plumbing.cpp.

import { ZipPassThrough, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { type Bytes, type Heap, toBytes, toText } from "../app/emscripten";

/** As `Unzipped` in src/import/bytes/zipped_xml.hpp. */
const unzipped = { read: 0, missing: 1, tooLarge: 2, damaged: 3 };

/** fflate works out a CRC only as it writes, and does not tell what the archive's index declares. */
function hasDeclaredCrc(archive: Bytes, file: Bytes): boolean {
  const written = new ZipPassThrough("");
  written.ondata = () => undefined;
  written.push(file, true);
  const [entrySignature, crcOffset] = [0x02014b50, 16];
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  for (let at = archive.length - crcOffset - 4; at >= 0; at--) {
    if (view.getUint32(at, true) === entrySignature && view.getInt32(at + crcOffset, true) === written.crc) return true;
  }
  return false;
}

/** Gives the events of an XML file in batches, and throws where it is not well formed. */
function* xmlEvents(xml: Uint8Array): Generator<string, void> {
  const pieceBytes = 64 * 1024;
  const local = (name: string) => name.slice(name.lastIndexOf(":") + 1);
  const parser = new SaxesParser({ position: false });
  let events = "";
  parser.on("opentag", ({ name, attributes }) => {
    events += `<${local(name)}\0`;
    for (const [key, value] of Object.entries(attributes)) events += `@${local(key)}\0${value}\0`;
  });
  parser.on("closetag", ({ name }) => (events += `>${local(name)}\0`));
  parser.on("text", (text) => (events += `"${text}\0`));
  parser.on("cdata", (text) => (events += `"${text}\0`));
  const decoder = new TextDecoder();
  for (let at = 0; at < xml.length; at += pieceBytes) {
    parser.write(decoder.decode(xml.subarray(at, at + pieceBytes), { stream: true }));
    if (events !== "") yield events;
    events = "";
  }
  parser.close();
}

/** A call that makes text gives its size in bytes, and `take` then copies it to the module's memory. */
export class Plumbing {
  private readonly decoders: TextDecoder[] = [];
  private xml?: Generator<string, void>;
  private made = toBytes("");

  constructor(private readonly heap: () => Heap) {}

  /** Gives -1 for an unknown encoding. */
  openDecoder(name: number, size: number): number {
    try {
      return this.decoders.push(new TextDecoder(toText(this.bytes(name, size)), { ignoreBOM: true })) - 1;
    } catch {
      return -1;
    }
  }

  decode(decoder: number, piece: number, size: number, isLast: boolean): number {
    return this.make(this.decoders[decoder]?.decode(this.bytes(piece, size), { stream: !isLast }) ?? "");
  }

  openXml(zip: number, zipSize: number, path: number, pathSize: number, mostBytes: number): number {
    const wanted = toText(this.bytes(path, pathSize)).toLowerCase();
    const declared: number[] = [];
    try {
      // fflate keeps no more than an entry declares.
      const filter = ({ name, originalSize }: { name: string; originalSize: number }) =>
        name.toLowerCase().replaceAll("\\", "/") === wanted &&
        declared.push(originalSize) === 1 &&
        originalSize <= mostBytes;
      const [xml] = Object.values(unzipSync(this.bytes(zip, zipSize), { filter }));
      if (!xml) return declared.length > 0 ? unzipped.tooLarge : unzipped.missing;
      if (!hasDeclaredCrc(this.bytes(zip, zipSize), xml)) return unzipped.damaged;
      this.xml = xmlEvents(xml);
      return unzipped.read;
    } catch {
      return unzipped.damaged;
    }
  }

  /** Gives 0 at the end, and -1 where the XML is damaged. */
  nextXml(): number {
    try {
      return this.make(this.xml?.next().value ?? "");
    } catch {
      return -1;
    }
  }

  take(to: number): void {
    this.heap().HEAPU8.set(this.made, to);
  }

  private bytes(pointer: number, size: number): Bytes {
    return this.heap().HEAPU8.subarray(pointer, pointer + size);
  }

  private make(text: string): number {
    this.made = toBytes(text);
    return this.made.length;
  }
}
