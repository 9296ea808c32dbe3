// Whether everything is saved, and what the person must do where it is not.

import { $, element, NO_ANSWER, sharedEnds } from "./common.js";
import { forFile, STATUS_NAMES, statusOf } from "./labels.js";
import { dispatch, state, watch } from "./state.js";

const NAMED_ROWS = 5;

let listed, compared;

export function say(className, textContent) {
  if ($("saved").textContent !== textContent) Object.assign($("saved"), { className, textContent });
}

export function startNotices() {
  $("unfinished").onclick = () => dispatch("openUnfinished");
  watch(() => {
    const stuck = [...state.unsaved].filter(({ problem }) => problem);
    const disputed = state.open?.undone ? state.open : [state.open, ...stuck].find((row) => row?.problem?.theirs);
    showStatus(stuck);
    const refused = stuck.filter((row) => row.problem.status && row !== state.open && row !== disputed);
    showStuck([
      ...refused.map((row) => [row, `${row.id} is not saved: ${row.problem.message} `]),
      ...[...state.held].map((row) => [row, `${row.id} is not confirmed: ${row.why}. Mend it, or press Enter on it again. `]),
    ]);
    showChoice(disputed);
    $("finished").hidden = !state.finished;
  });
}

function showStatus([first]) {
  if (first?.problem.message === NO_ANSWER || (state.slow && state.unsaved.size)) say("bad", `Not saved. ${NO_ANSWER}`);
  else if (first) say("bad", `Not saved (${first.id}): ${first.problem.message}`);
  else if (state.unsaved.size) say("quiet", "Saving…");
  else say("good", "Saved");
}

// Enter never waits for the server, so a row may turn out to be refused or doubtful once it has been left.
function showStuck(all) {
  const lines = all.slice(0, NAMED_ROWS);
  if (listed === (listed = lines.map(([, text]) => text).join())) return;
  const button = (row) => element("button", { onclick: () => dispatch("open", row) }, "Open it");
  $("stuck").replaceChildren(...lines.map(([row, text]) => element("p", {}, text, button(row))));
}

function showChoice(row) {
  $("choice").hidden = !row;
  if (!row) return;
  const theirs = row.problem?.theirs;
  $("choice-cause").textContent = theirs
    ? `Another tab or program changed ${row.id}. Which version is right?`
    : `Another program wrote an older copy over ${row.id}. Which version is right?`;
  $("other-source").textContent = theirs ? "In the file" : "What you had saved";
  $("shown-source").textContent = theirs ? "In this tab" : "In the file";
  const versions = [theirs ?? row.undone, forFile(row.labels)].map(describe);
  if (compared !== (compared = versions.join())) showDifference([$("choice-other"), $("choice-shown")], versions);
  $("take-other").onclick = () => dispatch("choose", row, true);
  $("keep-shown").onclick = () => dispatch("choose", row, false);
}

// In a long call, the difference would otherwise be out of sight.
function showDifference(quotes, texts) {
  const [head, tail] = sharedEnds(...texts);
  quotes.forEach((quote, side) => {
    const [text, end] = [texts[side], texts[side].length - tail];
    const mark = element("mark", {}, text.slice(head, end));
    quote.replaceChildren(text.slice(0, head), mark, text.slice(end));
    quote.scrollTop = mark.offsetTop - quote.clientHeight / 2;
  });
}

function describe(labels) {
  const slots = labels.slots.map(({ name, type, value, also }) => `${name} (${type}): ${[value, ...also].join("; ")}`);
  const channel = labels.channel === null ? "" : `, channel ${labels.channel}`;
  return [labels.reference ?? "(no reference)", ...slots, `(${STATUS_NAMES[statusOf(labels)]}${channel})`].join("\n");
}
