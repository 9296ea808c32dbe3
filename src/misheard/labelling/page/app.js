// The open row, and the keys. Every key works while typing, so the hands never leave the text.

import { $, call, element, opened } from "./common.js";
import { List, STATUS_NAMES } from "./list.js";
import { Player } from "./player.js";
import { Saver } from "./saver.js";
import { Slots } from "./slots.js";

const CHECK_MS = 80;
const SKIP_SECONDS = 2;

const set = await call("rows").catch((error) => {
  say("bad", error.message);
  throw error;
});
opened.file = set.file;
const player = new Player();
const slots = new Slots(set.types, edit);
const saver = new Saver(set.file, onSaved, showState);
const list = new List(set.rows, open, (id) => saver.pending.get(id)?.error);

// The open row: {id, base (its labels in the file), labels (those on the page), undone, transcripts}.
let row = null;
let checkTimer;
let leaving = 0; // moves to another row that are under way

function say(className, textContent) {
  Object.assign($("saved"), { className, textContent });
}

function statusOf({ reference, slots, draft }) {
  return draft ? "draft" : reference === null && !slots.length ? "empty" : "done";
}

// Keys typed ahead for the next row must not land in the one that was just confirmed.
async function leave(work) {
  leaving++;
  await work.finally(() => leaving--);
}

function open(id) {
  return leave(load(id));
}

async function load(id) {
  list.select(id);
  try {
    await saver.flush();
    const { labels, undone, transcripts } = await call("row", { id });
    if (list.current.id !== id) return;
    row = { id, base: labels, undone, transcripts };
    show(saver.pending.get(id)?.labels ?? labels);
  } catch (error) {
    if (row) list.select(row.id);
    return say("bad", error.message);
  }
  history.replaceState(null, "", `#${new URLSearchParams({ id })}`);
  list.update(id, { status: statusOf(row.base) });
  player.load(id);
}

function show(labels) {
  row.labels = labels;
  $("editor").inert = false;
  $("row-id").textContent = row.id;
  $("reference").value = labels.reference ?? "";
  $("reference").focus();
  slots.show(labels.slots);
  $("heard").hidden = !row.transcripts.length;
  $("transcripts").replaceChildren(
    ...row.transcripts.flatMap((transcript) => [
      element("button", { onclick: () => takeDraft(transcript) }, transcript.system),
      element("span", { dir: "auto" }, transcript.text),
    ]),
  );
  showState();
  check();
}

function showState() {
  const [failedId, failed] = [...saver.pending].find(([, edit]) => edit.error) ?? [];
  if (failed) say("bad", `Not saved (${failedId}): ${failed.error}`);
  else say(...(saver.pending.size ? ["quiet", "Saving…"] : ["good", "Saved"]));
  list.draw();
  if (!row) return;
  const status = statusOf(row.labels);
  Object.assign($("status"), { className: `badge ${status}`, textContent: STATUS_NAMES[status] });
  $("why").textContent = list.get(row.id).why;
  showChoice();
}

// Two versions of a row are never merged or dropped unseen: the person chooses, and the history keeps both.
function showChoice() {
  const theirs = saver.pending.get(row.id)?.theirs;
  const other = theirs ?? row.undone;
  $("choice").hidden = !other;
  if (!other) return;
  $("choice-cause").textContent = theirs
    ? "Another tab or program changed this row. The file now holds:"
    : "Another program wrote an older copy over this row. What you had saved was:";
  const lines = other.slots.map(({ name, type, value }) => `${name} (${type}): ${value}`);
  $("choice-other").textContent = [other.reference ?? "(no reference)", ...lines].join("\n");
  const choose = (labels) => {
    Object.assign(row, { base: theirs ?? row.base, undone: null });
    saver.replace(row.id, row.base, labels);
    list.update(row.id, { why: "" });
    show(labels);
  };
  $("take-other").onclick = () => choose(other);
  $("keep-shown").onclick = () => choose(row.labels);
}

function onSaved(id, labels) {
  if (row?.id === id) row.base = labels;
  list.update(id, { status: statusOf(labels), text: labels.reference ?? "" });
}

// A new reference is a draft until confirmed, so that half a sentence is never taken for the truth.
function edit() {
  const text = $("reference").value;
  const reference = text === (row.labels.reference ?? "") ? row.labels.reference : text || null;
  const labels = { reference, slots: slots.read(), draft: false };
  const isNew = statusOf(row.labels) === "empty" || (row.labels.reference === null && reference !== null);
  change({ ...labels, draft: statusOf(labels) !== "empty" && (row.labels.draft || isNew) });
}

function change(labels) {
  row.labels = labels;
  saver.edit(row.id, row.base, labels);
  clearTimeout(checkTimer);
  checkTimer = setTimeout(check, CHECK_MS);
}

async function check() {
  const { id, labels } = row;
  const checked = await call("check", {}, { id, labels }).catch(() => null); // saving reports a stopped server
  if (!checked || row.labels !== labels) return;
  slots.annotate(checked);
  checked.differences.forEach((pieces, place) => {
    const marked = pieces.map(([text, differs]) => (differs ? element("mark", {}, text) : text));
    $("transcripts").children[2 * place + 1].replaceChildren(...marked);
  });
}

function takeDraft(transcript) {
  if (!transcript?.text) return;
  $("reference").focus();
  $("reference").select();
  document.execCommand("insertText", false, transcript.text); // unlike setting the value, this can be undone
  change({ ...row.labels, draft: true });
}

function takeNextDraft() {
  const texts = row.transcripts.filter(({ text }) => text);
  takeDraft(texts[(texts.findLastIndex(({ text }) => text === row.labels.reference) + 1) % texts.length]);
}

async function confirm() {
  const { id } = row;
  if (leaving) return;
  // A flagged row is saved even if nothing changed: the history then knows that someone has heard it.
  const settles = statusOf(row.labels) !== "empty" && !row.undone && list.get(id).why;
  if (row.labels.draft || settles) change({ ...row.labels, draft: false });
  await leave(saver.flush());
  if (saver.pending.has(id) || list.current.id !== id) return;
  if (settles) list.update(id, { why: "" });
  showState();
  move(1);
}

function move(step) {
  const next = list.neighbour(step);
  if (next) open(next.id);
}

const KEYS = {
  Escape: () => player.toggle(),
  "Ctrl+,": () => player.skip(-SKIP_SECONDS),
  "Ctrl+.": () => player.skip(SKIP_SECONDS),
  "Ctrl+j": () => player.slowDown(),
  "Ctrl+l": () => player.loop(),
  "Ctrl+i": () => player.loopFromHere(),
  "Ctrl+o": () => player.loopToHere(),
  "Ctrl+d": takeNextDraft,
  "Ctrl+e": () => slots.addBlank(),
  "Ctrl+Enter": () => slots.accept(),
  "Ctrl+f": () => $("find").select(),
  "Ctrl+s": () => saver.flush(),
  Enter: confirm,
  PageUp: () => move(-1),
  PageDown: () => move(1),
};

addEventListener("keydown", (event) => {
  if (!row || event.altKey || event.metaKey || event.shiftKey || event.isComposing) return;
  const key = (event.ctrlKey ? "Ctrl+" : "") + (event.key.length === 1 ? event.key.toLowerCase() : event.key);
  if (!(key in KEYS) || (key === "Enter" && event.target.matches("button"))) return;
  event.preventDefault();
  if (key === "Enter" && event.target.closest("nav")) move(0);
  else if (key !== "Enter" || !event.repeat) KEYS[key](); // a held Enter must not confirm drafts unheard
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.onmousedown = (event) => event.preventDefault(); // the focus stays in the text
  button.onclick = () => KEYS[button.dataset.key]();
}
$("reference").oninput = edit;
$("editor").onbeforeinput = (event) => void (leaving && event.preventDefault());

$("name").textContent = set.name;
document.title = `${set.name} · misheard label`;
const first =
  list.get(new URLSearchParams(location.hash.slice(1)).get("id")) ??
  set.rows.find(({ why, status }) => why || status !== "done") ??
  set.rows[0];
if (first) open(first.id);
