// The recordings. Only those in view are in the document, so a long list costs no more than a short one.

import { $, element } from "./common.js";

const ROW_HEIGHT = 52; // as in style.css
export const STATUS_NAMES = { empty: "to label", draft: "draft", done: "confirmed", unsaved: "not saved" };

export class List {
  current;
  #rows;
  #byId;
  #shown;
  #onPick;
  #isUnsaved;

  constructor(rows, onPick, isUnsaved) {
    [this.#rows, this.#shown, this.#onPick, this.#isUnsaved] = [rows, rows, onPick, isUnsaved];
    this.#byId = new Map(rows.map((row) => [row.id, row]));
    $("list").onscroll = () => this.draw();
    new ResizeObserver(() => this.draw()).observe($("list"));
    $("find").oninput = $("show").onchange = () => this.#filter();
    this.#count();
  }

  get(id) {
    return this.#byId.get(id);
  }

  // The shown row so many places from the current one; the first, if the current one is filtered out.
  neighbour(step) {
    const at = this.#shown.indexOf(this.current);
    return this.#shown[at < 0 ? 0 : at + step];
  }

  select(id) {
    this.current = this.get(id);
    const top = this.#shown.indexOf(this.current) * ROW_HEIGHT;
    const { scrollTop, clientHeight } = $("list");
    this.draw();
    if (top < scrollTop || top + 2 * ROW_HEIGHT > scrollTop + clientHeight) $("list").scrollTop = top - clientHeight / 3;
  }

  update(id, fields) {
    Object.assign(this.get(id) ?? {}, fields);
    this.#count();
    this.draw();
  }

  draw() {
    $("rows").style.height = `${this.#shown.length * ROW_HEIGHT}px`;
    const first = Math.floor($("list").scrollTop / ROW_HEIGHT);
    const inView = this.#shown.slice(first, first + Math.ceil($("list").clientHeight / ROW_HEIGHT) + 1);
    $("rows").replaceChildren(...inView.map((row, offset) => this.#item(row, first + offset)));
  }

  #item(row, place) {
    const status = this.#isUnsaved(row.id) ? "unsaved" : row.status;
    const pick = (event) => {
      event.preventDefault(); // the focus goes to the reference
      this.#onPick(row.id);
    };
    const item = element(
      "div",
      { className: "row", ariaCurrent: row === this.current, onmousedown: pick },
      element("strong", {}, row.id),
      element("small", { className: status }, STATUS_NAMES[status]),
      element("span", { className: row.why ? "doubt" : "quiet" }, row.why || row.text),
    );
    item.style.top = `${place * ROW_HEIGHT}px`;
    return item;
  }

  #filter() {
    const words = $("find").value.trim().toLowerCase();
    const wanted = { all: () => true, open: (row) => row.status !== "done", flagged: (row) => row.why }[$("show").value];
    this.#shown = this.#rows.filter((row) => wanted(row) && `${row.id} ${row.text}`.toLowerCase().includes(words));
    $("list").scrollTop = 0;
    this.draw();
  }

  #count() {
    const [done, drafts] = ["done", "draft"].map((status) => this.#rows.filter((row) => row.status === status).length);
    const [confirmed, all, left] = [done, this.#rows.length, drafts].map((count) => count.toLocaleString("en"));
    Object.assign($("progress"), { max: this.#rows.length, value: done });
    $("counts").textContent = `${confirmed} of ${all} confirmed${drafts ? `, ${left} in draft` : ""}`;
  }
}
