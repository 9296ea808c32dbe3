// The page's one state, and the one queue of actions that change it.
//
// Keys, clicks and the server's replies are all actions. Each is done at once and in order, and none waits for the
// server, so the same keys have the same effect at any pace.

import { sharedEnds } from "./common.js";
import { areSame, edited, fromFile, isEmpty, newSlot, splitValues, statedSlots, statusOf } from "./labels.js";

const UNDO_STEPS = 500;

export const state = {
  set: null, // {name, types, channel}
  rows: new Map(), // by id, in the order of the list
  open: null,
  unsaved: new Set(), // the rows that the file does not hold yet as they are here
  held: new Set(), // the rows that stayed drafts on Enter, since the person has yet to see their flag
  find: "",
  show: "all",
  visited: new Set(), // the rows opened under this filter, which stay in the list once they no longer pass it
  focus: null, // where the last action wants the cursor: {slot, field, caret}
  cue: null, // a wish to hear a value: {slot}
  typing: false,
  finished: false, // Enter has gone past the last row
  slow: false, // a request is overdue
};

const queue = [];
const watchers = [];

export function watch(watcher) {
  watchers.push(watcher);
}

// An action that arises while another is done, as from a change of focus, takes its turn after it.
export function dispatch(name, ...details) {
  if (queue.push([name, details]) > 1) return;
  try {
    for (const [next, given] of queue) {
      ACTIONS[next](...given);
      for (const row of [...state.unsaved].filter(isSaved)) {
        state.unsaved.delete(row);
        row.problem = null;
      }
      for (const watcher of watchers) watcher(state);
    }
  } finally {
    queue.length = 0;
  }
}

function newRow({ id, file, why = "", undone = null, transcripts = [] }) {
  const labels = fromFile(file);
  return {
    id,
    why, // it needs an ear
    undone, // saved labels that another program has written over
    transcripts,
    file, // the labels in the file, as last seen
    saved: labels, // the same, as the page has them
    labels,
    confirming: false, // the server has yet to hear of Enter
    opened: null, // as the person found it: {labels, why}
    despite: "", // the flag that the person confirmed it with
    sent: null, // a save whose outcome is unknown: {labels, confirmed, despite}
    problem: null, // why it is not saved: {message, status}, and in a conflict {theirs}
    checked: null, // what the server last said, with the `labels` that it said it of
    isFresh: false, // just opened, and neither touched nor checked
    undo: [],
    redo: [],
    run: null, // keystrokes of one kind in one field are one step to undo, up to a space
  };
}

function isSaved(row) {
  const waits = row.confirming || row.sent || row.problem?.theirs || row.labels.slots.some(({ wanted }) => wanted);
  return !waits && areSame(row.labels, row.saved);
}

export function needsWork({ labels, why, problem }) {
  return Boolean(problem?.status || (!labels.set_aside && (why || statusOf(labels) !== "done")));
}

// Search passes over case, accents, spaces and punctuation, so 415-555-0132 finds (415) 555 0132.
const squeeze = (text) => text.normalize("NFKD").toLowerCase().replace(/[\s\p{P}\p{Diacritic}]+/gu, "");
const searched = new WeakMap();

function wordsOf({ id, labels, transcripts }) {
  if (!searched.has(labels)) {
    const slots = labels.slots.flatMap(({ name, value, also }) => [name, value, ...also]);
    searched.set(labels, [id, labels.reference ?? "", ...slots, ...transcripts.map(({ text }) => text)].map(squeeze).join(" "));
  }
  return searched.get(labels);
}

const FILTERS = {
  all: () => true,
  open: needsWork,
  flagged: (row) => row.why,
  slotless: ({ labels }) => !labels.set_aside && !statedSlots(labels).length,
  aside: (row) => row.labels.set_aside,
};

export function shownRows(...also) {
  const words = squeeze(state.find);
  const isShown = (row) => FILTERS[state.show](row) && (!words || wordsOf(row).includes(words));
  return [...state.rows.values()].filter((row) => isShown(row) || state.visited.has(row) || also.includes(row));
}

function change(row, labels, { place = {}, run = null } = {}) {
  if (!run || run !== row.run) row.undo = [...row.undo.slice(1 - UNDO_STEPS), { labels: row.labels, place }];
  Object.assign(row, { redo: [], run });
  show(row, labels);
}

function show(row, labels) {
  Object.assign(row, { labels, isFresh: false, problem: row.problem?.status === 422 ? null : row.problem });
  state.unsaved.add(row);
}

function focusOn(place) {
  Object.assign(state, { focus: { field: "reference", ...place }, finished: false });
}

function changeSlots(slots) {
  change(state.open, edited(state.open.labels, { slots }));
}

function travel(from, to) {
  const [row, step] = [state.open, from.pop()];
  if (!step) return;
  const { slot, field } = step.place;
  const texts = [row.labels, step.labels].map((labels) => (slot ? labels.slots.find(({ key }) => key === slot) : labels)?.[field] ?? "");
  to.push({ labels: row.labels, place: step.place });
  row.run = null;
  show(row, step.labels);
  focusOn(typeof texts[1] === "string" && field ? { slot, field, caret: texts[1].length - sharedEnds(...texts)[1] } : step.place);
}

function open(row) {
  if (!row) return;
  Object.assign(row, { run: null, checked: null, isFresh: !state.unsaved.has(row) });
  row.opened = { labels: row.labels, why: areSame(row.labels, row.saved) ? row.why : "" };
  state.visited.add(row);
  state.held.delete(row);
  Object.assign(state, { open: row, cue: null, typing: false });
  focusOn({});
}

function neighbour(step) {
  const rows = shownRows(state.open);
  return rows[rows.indexOf(state.open) + step];
}

// Past the last row the cursor leaves the text, so that keys typed ahead do not land in the row just confirmed.
function goOn() {
  const next = neighbour(1);
  if (next) open(next);
  else Object.assign(state, { finished: true, typing: false, focus: { field: "finished" } });
}

function startFrom(row, file) {
  Object.assign(row, { file, saved: fromFile(file), problem: null });
}

const ACTIONS = {
  // `kept` are the unsaved rows from before a reload.
  loaded({ rows, ...set }, kept, wantedId) {
    state.set = set;
    for (const row of rows) state.rows.set(row.id, newRow(row));
    for (const row of kept) {
      state.rows.set(row.id, { ...(state.rows.get(row.id) ?? newRow(row)), ...row });
      state.unsaved.add(state.rows.get(row.id));
    }
    const all = [...state.rows.values()];
    open(state.rows.get(wantedId) ?? all.find(needsWork) ?? all[0]);
  },

  // What the person does.

  open,
  move: (step) => open(state.finished && step < 0 ? state.open : neighbour(step)),
  openFirst: () => open(shownRows()[0]),
  openUnfinished: () => open([...state.rows.values()].find(needsWork)),
  hear: (slot) => (state.cue = { slot }),
  paused: () => (state.typing = false),
  undo: () => travel(state.open.undo, state.open.redo),
  redo: () => travel(state.open.redo, state.open.undo),

  filter(find, shown) {
    Object.assign(state, { find, show: shown, visited: new Set() });
    if (shownRows().includes(state.open)) state.visited.add(state.open);
  },

  typed({ slot, field }, text, { kind, starts, ends }) {
    const row = state.open;
    const value = field === "also" ? splitValues(text) : text;
    const retyped = (one) => (one.key === slot ? { ...one, [field]: value, typed: { ...one.typed, [field]: value } } : one);
    const fields = slot ? { slots: row.labels.slots.map(retyped) } : { reference: text || null };
    if (starts) row.run = null;
    change(row, edited(row.labels, fields), { place: { slot, field }, run: `${slot} ${field} ${kind}` });
    if (ends) row.run = null;
    Object.assign(state, { typing: true, finished: false });
  },

  // With no transcript named, the next one that differs.
  takeDraft(transcript) {
    const row = state.open;
    const draftOf = ({ draft, text }) => draft ?? text;
    const texts = [...new Set(row.transcripts.map(draftOf).filter(Boolean))];
    const reference = transcript ? draftOf(transcript) : texts[(texts.indexOf(row.labels.reference) + 1) % texts.length];
    if (!reference || reference === row.labels.reference) return;
    change(row, { ...row.labels, reference, draft: true });
    focusOn({});
  },

  addSlot(fields) {
    const slot = newSlot(fields);
    changeSlots([...state.open.labels.slots, slot]);
    focusOn(fields ? {} : { slot: slot.key, field: "name" });
  },

  addProposed() {
    const { reference, slots } = state.open.labels;
    if (reference?.trim()) changeSlots([...slots, newSlot({ wanted: reference })]);
  },

  removeSlot(key) {
    changeSlots(state.open.labels.slots.filter((slot) => slot.key !== key));
    focusOn({});
  },

  // With no channel named, the next one. Never the mix, in which the agent's read-back could pass a slot.
  switchChannel(channel) {
    const [row, { channel: usual }] = [state.open, state.set];
    const count = row.checked?.channels ?? 2;
    const choices = [...(usual === null ? [null] : []), ...Array(count).keys()];
    const next = choices[(choices.indexOf(row.labels.channel ?? usual) + 1) % choices.length];
    if (count > 1) change(row, { ...row.labels, channel: channel === undefined ? next : channel });
  },

  setAside() {
    const row = state.open;
    change(row, { ...row.labels, set_aside: !row.labels.set_aside });
    if (row.labels.set_aside) goOn();
  },

  // Even a row that has not changed is saved: that shows whether the file still holds what the person confirmed.
  // A flag that their own edit has just raised may not have been seen, whatever the pace, so Enter does not overrule it.
  confirm() {
    const row = state.open;
    if (!(state.finished || row.labels.set_aside || isEmpty(row.labels))) {
      row.despite = areSame({ ...row.labels, draft: false }, { ...row.opened.labels, draft: false }) ? row.opened.why : "";
      if (row.labels.draft) change(row, { ...row.labels, draft: false });
      if (!row.undone) Object.assign(row, { confirming: true, isFresh: false });
      state.unsaved.add(row);
    }
    goOn();
  },

  // Two versions of a row are never merged or dropped unseen. The history keeps the one that is not chosen.
  choose(row, takesOther) {
    const other = row.problem?.theirs ?? row.undone;
    if (row.problem?.theirs) startFrom(row, other);
    if (takesOther) change(row, fromFile(other));
    Object.assign(row, { confirming: Boolean(row.undone) || (row.confirming && !takesOther), undone: null });
    state.unsaved.add(row);
    focusOn({});
  },

  returned() {
    if (state.open?.checked) state.open.checked = { ...state.open.checked, isOld: true };
  },

  // What the server does.

  slow: (isSlow) => (state.slow = isSlow),

  sending(row) {
    const { labels, confirming: confirmed, despite } = row;
    if (!row.sent) Object.assign(row, { sent: { labels, confirmed, despite }, confirming: false, despite: "" });
  },

  saved(row, { file, why }) {
    const { labels } = row.sent;
    const isHeld = file.draft && !labels.draft && !isEmpty(labels);
    const saved = isHeld ? { ...labels, draft: true } : labels;
    state.held.delete(row);
    if (isHeld) {
      state.held.add(row);
      const asDraft = (step) => (step.labels === labels ? { ...step, labels: saved } : step);
      Object.assign(row, { labels: asDraft(row).labels, undo: row.undo.map(asDraft), redo: row.redo.map(asDraft) });
    }
    Object.assign(row, { file, why, saved, sent: null, problem: null, undone: null });
    state.unsaved.add(row);
  },

  // After any other failure the save may have happened, so the same one is sent again.
  failed(row, { message, status, theirs }) {
    const isRefused = status === 409 || status === 422;
    const isOutdated = status === 422 && row.sent.labels !== row.labels;
    if (isRefused) Object.assign(row, { confirming: row.confirming || row.sent.confirmed, sent: null });
    row.problem = isOutdated ? null : { message, status, theirs };
  },

  // What was typed into the waiting slot goes to the first that was found.
  found(row, key, { proposals }) {
    const fill = (slot) => {
      const [first, ...others] = proposals.map((proposal) => newSlot(proposal.slot));
      return first || slot.typed ? [{ ...newSlot({ ...first, ...slot.typed }), key }, ...others] : [];
    };
    const slots = row.labels.slots.flatMap((slot) => (slot.key === key && slot.wanted ? fill(slot) : slot));
    show(row, { ...row.labels, slots });
  },

  checked(row, labels, reply) {
    const isUnseen = row.isFresh || (row !== state.open && !state.unsaved.has(row));
    Object.assign(row, { checked: { ...reply, labels }, isFresh: false });
    if (row.sent || areSame(reply.file, row.file)) return;
    if (isUnseen) {
      startFrom(row, reply.file);
      Object.assign(row, { labels: row.saved, undo: [], redo: [] });
    } else {
      row.problem = { message: "Another tab or program changed this row.", status: 409, theirs: reply.file };
      state.unsaved.add(row);
    }
  },
};
