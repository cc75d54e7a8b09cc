// The builder's fields: which are on show, and what they say. builder.html describes their data attributes.

import type { Fault } from "../../embed/api";
import sampleRecord from "../example-shoe.bacc";
import { find } from "../shared/find";
import type { Choice } from "./choice";

type Field = HTMLInputElement | HTMLSelectElement;

const isInUse = (field: Element) => !field.closest("[hidden]");
const attributeOf = (field: Field) => (field.dataset.part ? "test" : (field.dataset.attribute ?? field.name));

function saysSomething(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return !["", "own"].includes(field.value);
  if (field.type === "color") return field.value !== field.defaultValue;
  return field.type === "text" ? field.value.trim() !== "" : field.checked;
}

/** Such as "rows=3,4". A list with nothing ticked is written too, so that the table says what it lacks. */
function testPart(part: string, fields: Field[]): string[] {
  const given = fields.filter(saysSomething);
  if (fields.every(({ type }) => type === "checkbox")) {
    const isUsual = part === "rows" && given.length === fields.length;
    return isUsual ? [] : [`${part}=${given.map(({ value }) => value).join()}`];
  }
  // People write "5,000".
  return given.length ? [`${part}=${fields.map(({ value }) => value.replace(/\s|,(?=\d{3})/g, "")).join("-")}`] : [];
}

function writeField(field: Field, value?: string): void {
  if (field instanceof HTMLSelectElement || field.type === "text") field.value = value ?? "";
  else if (field.type === "color") field.value = value ?? field.defaultValue;
  else field.checked = value?.split(",").includes(field.value) ?? field.dataset.part === "rows";
}

function readChosen({ files }: HTMLInputElement, take: (text: string) => void): void {
  // Unlike File.text, this knows UTF-16 by its byte-order mark.
  const reader = new FileReader();
  reader.onload = () => {
    take(reader.result as string);
  };
  if (files?.[0]) reader.readAsText(files[0]);
}

/** The form of builder.html, on that page or in WordPress's editor. */
export class ChoiceForm {
  private readonly sample: HTMLSelectElement;
  private readonly handCards: HTMLInputElement;
  private readonly lesson: HTMLSelectElement;
  private readonly ownLesson: HTMLTextAreaElement;
  private readonly ownRecord: HTMLTextAreaElement;

  /** `changed` is told of each field that a person has changed, once the form is ready to be read. */
  constructor(
    readonly form: HTMLFormElement,
    changed: (field: EventTarget | null) => void,
  ) {
    this.sample = find("#sample", HTMLSelectElement, form);
    this.handCards = find('[data-modes="hand"] [name="cards"]', HTMLInputElement, form);
    this.lesson = find('[name="lesson"]', HTMLSelectElement, form);
    this.ownLesson = find("#own-lesson textarea", HTMLTextAreaElement, form);
    this.ownRecord = find("#own-record textarea", HTMLTextAreaElement, form);
    this.ownRecord.defaultValue = sampleRecord;
    const recordFile = find("#record-file", HTMLInputElement, form);
    const betsFile = find("#bets-file", HTMLInputElement, form);
    const bets = find('[name="bets"]', HTMLInputElement, form);
    form.addEventListener("input", ({ target }) => {
      if (target === recordFile) {
        readChosen(recordFile, (text) => {
          this.ownRecord.value = text;
          changed(this.ownRecord);
        });
      } else if (target === betsFile) {
        readChosen(betsFile, (text) => {
          bets.value = `data:,${encodeURIComponent(text)}`;
          changed(bets);
        });
      } else if (target === this.sample) {
        this.handCards.value = this.sample.value;
        changed(this.handCards);
      } else {
        changed(target);
      }
    });
  }

  /** Hides all in `scope` that is not for the chosen mode. */
  showFields(scope: ParentNode = this.form): void {
    const mode = find('[name="mode"]:checked', HTMLInputElement, this.form).value;
    for (const part of scope.querySelectorAll<HTMLElement>("[data-modes]")) {
      part.hidden = !part.dataset.modes?.split(" ").includes(mode);
    }
    find("#own-lesson", HTMLElement, this.form).hidden ||= this.lesson.value !== "own";
    const { sample, handCards } = this;
    sample.value = [...sample.options].some(({ value }) => value === handCards.value) ? handCards.value : "";
  }

  read(): Choice {
    const fields = this.fieldsInUse();
    const attributes = new Map(fields.filter(saysSomething).map((field) => [attributeOf(field), field.value.trim()]));
    const parts = [...new Set(fields.flatMap(({ dataset }) => dataset.part ?? []))];
    const test = parts.flatMap((part) => testPart(part, this.fieldsOf(part)));
    if (parts.length) attributes.set("test", test.join(" "));
    return { attributes, inline: attributes.has("src") ? undefined : this.textInUse()?.value };
  }

  /** Makes read() give this. The fields of other modes stay as they are. */
  write({ attributes, inline }: Choice): void {
    for (const radio of this.form.querySelectorAll<HTMLInputElement>('[name="mode"]')) {
      if (radio.value === (attributes.get("mode") ?? "play")) radio.checked = true;
    }
    this.showFields();
    for (const field of this.fieldsInUse().filter(({ name }) => name !== "mode")) {
      const { part } = field.dataset;
      let value = attributes.get(attributeOf(field));
      if (part) value = new RegExp(`\\b${part}=(\\S*)`).exec(value ?? "")?.[1];
      if (part === "stakes") value = value?.split("-")[this.fieldsOf(part).indexOf(field)];
      writeField(field, value);
    }
    if (inline !== undefined && isInUse(this.lesson)) this.lesson.value = "own";
    this.showFields();
    const text = this.textInUse();
    if (text && inline !== undefined) text.value = inline;
  }

  /** Marks the fields that a fault names, and no others. */
  markFault(fault?: Fault): void {
    for (const field of this.form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    if (!fault) return;
    const named = this.fieldsInUse().filter((field) => attributeOf(field) === fault.attribute && saysSomething(field));
    const inPart = named.filter(({ dataset: { part } }) => !part || fault.message.includes(`"${part}"`));
    for (const field of inPart) field.setAttribute("aria-invalid", "true");
    const isInText = !named.length && ["lesson", "src"].includes(fault.attribute ?? "");
    if (isInText) this.textInUse()?.setAttribute("aria-invalid", "true");
  }

  private fieldsInUse(): Field[] {
    return [...this.form.querySelectorAll<Field>("[name]")].filter(isInUse);
  }

  private fieldsOf(part: string): Field[] {
    return [...this.form.querySelectorAll<Field>(`[data-part="${part}"]`)];
  }

  private textInUse(): HTMLTextAreaElement | undefined {
    return [this.ownLesson, this.ownRecord].find(isInUse);
  }
}
