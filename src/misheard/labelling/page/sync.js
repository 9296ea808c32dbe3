// Brings the file up to the state, one request at a time. What is not saved yet is also in the tab's own storage, so
// that it outlives a reload and a stopped server.

import { request, token } from "./common.js";
import { forFile } from "./labels.js";
import { dispatch, state, watch } from "./state.js";

const PAUSE_MS = 200; // without a key, after which typing is saved
const LONGEST_TYPING_MS = 2000;
const RETRY_MS = 1000;
const OVERDUE_MS = 2500;
const GIVE_UP_MS = 20000;

const tab = crypto.randomUUID();
let number = 0;
let isBusy = false;
let failures = []; // the jobs that rest until the next retry
let pause, longest, lastTyped;

export function keptRows() {
  return JSON.parse(sessionStorage.getItem(token)) ?? [];
}

export function startSync() {
  watch(keep);
  watch(awaitPause);
  watch(() => queueMicrotask(work));
  addEventListener("beforeunload", (event) => state.unsaved.size && event.preventDefault());
  addEventListener("focus", () => dispatch("returned"));
  setInterval(() => {
    failures = [];
    work();
  }, RETRY_MS);
}

function keep() {
  const rows = [...state.unsaved].map(({ id, file, saved, labels, confirming, despite, sent }) => {
    return { id, file, saved, labels, confirming, despite, sent };
  });
  try {
    sessionStorage.setItem(token, JSON.stringify(rows));
  } catch {
    sessionStorage.removeItem(token); // it is full; leaving the page still asks first
  }
}

function awaitPause({ typing, open }) {
  if (typing && open.labels === lastTyped) return;
  clearTimeout(pause);
  if (typing) {
    lastTyped = open.labels;
    pause = setTimeout(dispatch, PAUSE_MS, "paused");
    longest ??= setTimeout(dispatch, LONGEST_TYPING_MS, "paused");
  } else longest = clearTimeout(longest);
}

function* jobs() {
  const isAtRest = (row) => !(state.typing && row === state.open);
  for (const row of state.unsaved) {
    if (row.labels.slots.some(({ wanted }) => wanted)) yield [findSlots, row];
    else if (isAtRest(row) && !row.problem?.theirs) yield [save, row];
  }
  const row = state.open;
  if (row && isAtRest(row) && (row.checked?.labels !== row.labels || row.checked.isOld)) yield [check, row];
}

async function work() {
  const rests = ([job, row]) => failures.some((one) => one.job === job && one.labels === row.labels);
  const [job, row] = isBusy ? [] : ([...jobs()].find((next) => !rests(next)) ?? []);
  if (!job) return;
  isBusy = true;
  const labels = job === save ? (row.sent ?? row).labels : row.labels;
  const overdue = setTimeout(dispatch, OVERDUE_MS, "slow", true);
  try {
    await job(row);
  } catch (error) {
    failures.push({ job, labels: error.status === 422 ? labels : row.labels });
    if (job !== check) dispatch("failed", row, error);
  }
  clearTimeout(overdue);
  isBusy = false;
  dispatch("slow", false);
}

function post(route, row, labels, fields) {
  return request(route, { body: { id: row.id, labels: forFile(labels), ...fields }, signal: AbortSignal.timeout(GIVE_UP_MS) });
}

async function save(row) {
  dispatch("sending", row);
  const { labels, confirmed, despite } = row.sent;
  dispatch("saved", row, await post("save", row, labels, { base: row.file, confirmed, despite, tab, number: ++number }));
}

// The slots are those of the text as it was when they were asked for.
async function findSlots(row) {
  const { slots } = row.labels;
  const at = slots.findIndex(({ wanted }) => wanted);
  const asked = { ...row.labels, reference: slots[at].wanted, slots: slots.slice(0, at) };
  dispatch("found", row, slots[at].key, await post("check", row, asked));
}

async function check(row) {
  const { labels } = row;
  dispatch("checked", row, labels, await post("check", row, labels));
}
