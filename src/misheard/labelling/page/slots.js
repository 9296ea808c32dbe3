// The slots of the open row, what the server says of each, and the slots that it proposes.

import { $, element } from "./common.js";

export class Slots {
  #types;
  #onEdit;
  #proposals = [];

  constructor(types, onEdit) {
    [this.#types, this.#onEdit] = [types, onEdit];
    $("slots").oninput = onEdit;
  }

  show(slots) {
    $("slots").replaceChildren(...slots.map((slot) => this.#line(slot)));
    this.annotate({ slots: [], proposals: [] });
  }

  // A slot with no value is not one yet, and one with no name goes by its type.
  read() {
    return this.#filled().map(({ children: fields, slotRead: slot }) => ({
      name: fields.name.value.trim() || fields.type.value,
      type: fields.type.value,
      value: fields.value.value.trim(),
      also: fields.also.value === slot.also.join("; ") ? slot.also : split(fields.also.value),
      rest: slot.rest,
    }));
  }

  addBlank() {
    const line = this.#line({ name: "", type: this.#types[0], value: "", also: [], rest: "{}" });
    $("slots").appendChild(line).children.name.focus();
  }

  accept(proposals = this.#proposals) {
    if (!proposals.length) return;
    $("slots").append(...proposals.map((slot) => this.#line(slot)));
    this.#propose(this.#proposals.filter((slot) => !proposals.includes(slot)));
    this.#onEdit();
  }

  annotate({ slots, proposals }) {
    const filled = this.#filled();
    for (const line of $("slots").children) {
      const { canonical, doubt, error } = slots[filled.indexOf(line)] ?? {};
      const text = error ?? (canonical ? `= ${canonical}${doubt ? `. ${doubt}` : ""}` : "");
      Object.assign(line.querySelector("output"), { value: text, className: error ? "bad" : doubt ? "doubt" : "good" });
      line.children.value.ariaInvalid = Boolean(error);
    }
    this.#propose(proposals);
  }

  #propose(proposals) {
    this.#proposals = proposals;
    $("accept").disabled = !proposals.length;
    const button = (slot) => element("button", { onclick: () => this.accept([slot]) }, `+ ${slot.type} ${slot.value}`);
    $("proposals").replaceChildren(...proposals.map(button));
  }

  #filled() {
    return [...$("slots").children].filter((line) => line.children.value.value.trim());
  }

  #line(slot) {
    const line = Object.assign($("slot").content.firstElementChild.cloneNode(true), { slotRead: slot });
    const fields = line.children;
    fields.type.append(...[...new Set([...this.#types, slot.type])].map((type) => new Option(type)));
    for (const name of ["name", "type", "value"]) fields[name].value = slot[name];
    fields.also.value = slot.also.join("; ");
    line.querySelector("button").onclick = () => {
      line.remove();
      $("reference").focus();
      this.#onEdit();
    };
    return line;
  }
}

function split(text) {
  return text.split(";").map((value) => value.trim()).filter(Boolean);
}
