// Edits on their way to disk. One leaves `pending` only when the server says that it is written; until then it is
// also in the tab's own storage, so that it outlives a reload and a stopped server.

import { call } from "./common.js";

const TYPING_MS = 300;
const RETRY_MS = 1500;

export class Saver {
  // By row id: {base, labels}, and after a failed save {error, theirs, held}. A held edit waits for the person.
  pending;
  #key;
  #onSaved;
  #onChange;
  #timer;
  #queue = Promise.resolve();

  constructor(key, onSaved, onChange) {
    [this.#key, this.#onSaved, this.#onChange] = [key, onSaved, onChange];
    this.pending = new Map(JSON.parse(sessionStorage.getItem(key)));
    addEventListener("beforeunload", (event) => this.pending.size && event.preventDefault());
    this.#flushIn(0);
  }

  edit(id, base, labels) {
    const earlier = this.pending.get(id);
    this.pending.set(id, earlier?.theirs ? { ...earlier, labels } : { base: earlier?.base ?? base, labels });
    this.#changed();
    this.#flushIn(TYPING_MS);
  }

  // Start again from what the file holds.
  replace(id, base, labels) {
    this.pending.delete(id);
    this.edit(id, base, labels);
  }

  flush() {
    this.#queue = this.#queue.then(async () => {
      for (const [id, edit] of [...this.pending]) if (!edit.held) await this.#send(id, edit);
    });
    return this.#queue;
  }

  async #send(id, edit) {
    try {
      await call("save", {}, { id, base: edit.base, labels: edit.labels });
      if (this.pending.get(id) === edit) this.pending.delete(id);
      else this.pending.get(id).base = edit.labels;
      this.#onSaved(id, edit.labels);
    } catch ({ message, theirs, status }) {
      Object.assign(edit, { error: message, theirs, held: status === 409 || status === 422 });
      if (!edit.held) this.#flushIn(RETRY_MS);
    }
    this.#changed();
  }

  #flushIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), milliseconds);
  }

  #changed() {
    this.#onChange();
    sessionStorage.setItem(this.#key, JSON.stringify([...this.pending]));
  }
}
