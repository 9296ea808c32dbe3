// Chooses the system, and filters, shows and plays the failures. Users' text only ever becomes text nodes.

const SCREENFUL = 25;
const ERRORS = { s: "wrong", d: "lost", i: "added" };
const LISTS = {
  slots: ["failed slot", "", "lowest WER first"],
  repairs: ["mended slot", "", ""],
  recordings: ["recording", " with word errors only", "most errors first"],
};
const SELECTS = { type: "type", cause: "cause", column: "call’s WER", rival: "but right in" };
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const { systems, meanings, rules } = data;
const chooser = document.getElementById("chooser");
const radios = [...chooser.elements];
const opening = chooser.querySelector(":checked");
let system;
let matches = [];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

const spaced = (name) => name.replaceAll("_", " ");
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const nameOf = (radio) => radio.nextElementSibling.textContent;

// Choosing and filtering

function choose(position) {
  const chosen = radios.find((radio) => radio.value === position);
  chosen.checked = true;
  system = systems[position];
  for (const part of document.querySelectorAll("[data-system]")) part.hidden = part.dataset.system !== position;
  document.getElementById("shown-system")?.replaceChildren(nameOf(chosen));
  const stacks = document.querySelectorAll(`[data-system="${position}"] [data-column]`);
  offer(fields.column, [...stacks].map(({ dataset }) => [dataset.wer, dataset.column]));
  offer(fields.rival, radios.filter((radio) => radio !== chosen).map((radio) => [nameOf(radio), radio.value]));
}

// Systems' parts differ in height, so the section that is being read is put back where it was.
function keepingPlace(change) {
  const reading = [...document.querySelectorAll("main > section")].findLast(
    (section) => section.getBoundingClientRect().top < innerHeight / 3,
  );
  const before = reading?.getBoundingClientRect().top;
  change();
  if (!reading) return;
  const { top, height } = reading.getBoundingClientRect();
  scrollBy(0, top - Math.max(before, Math.min(0, innerHeight / 2 - height)));
}

function offer(select, options) {
  const chosen = select.value;
  const all = [[select === fields.rival ? "no matter" : "any", ""], ...options];
  select.replaceChildren(...all.map(([text, value]) => new Option(text, value, false, value === chosen)));
}

function holds(row, [term, bare]) {
  if (!row.text) {
    const words = [0, 1].map((side) => (row.cells ?? []).map((cell) => cell[side]).join(" "));
    const turns = (row.dialogue ?? []).map(([, ...parts]) => parts.join(""));
    const values = plain([row.call, row.expected, row.typed, row.heard, row.rival, row.written, row.captured].join("\n"));
    const facts = [row.id, row.name, row.type, spaced(row.cause ?? ""), row.rule, ...Object.values(row.tags ?? {})];
    row.text = `${values}\n${plain([...facts, ...words, ...turns].join("\n"))}`;
    row.bare = squeezed(values);
  }
  return row.text.includes(term) || (bare && row.bare.includes(bare));
}

function filter() {
  for (const name in SELECTS) fields[name].disabled = fields.list.value !== "slots";
  const [type, cause, column, rival] = Object.keys(SELECTS).map(valueOf);
  const terms = searchTerms();
  matches = system[fields.list.value].rows.filter(
    (row) =>
      (!type || row.type === type) &&
      (!cause || row.cause === cause) &&
      (!column || row.column === Number(column)) &&
      (!rival || row.right_in?.includes(Number(rival))) &&
      terms.every((term) => holds(row, term)),
  );
  stop();
  list.replaceChildren();
  showMore();
}

function showMore() {
  list.append(...matches.slice(list.children.length, list.children.length + SCREENFUL).map(show));
  more.hidden = list.children.length === matches.length;
  count.textContent = summary();
}

function summary() {
  const { rows, count: total } = system[fields.list.value];
  if (!rows.length) return "There are none.";
  const [noun, which, order] = LISTS[fields.list.value];
  const calls = counted(new Set(matches.map((row) => row.call ?? row.id)).size, "call");
  const shown = `Showing ${number(list.children.length)} of ${counted(matches.length, noun)}${which} in ${calls}`;
  return [
    matches.length ? `${shown}${rows[0].wer === null || !order ? "" : `, ${order}`}.` : "Nothing matches.",
    filtersInWords(SELECTS, rows.length),
    rows.length < total && `This page holds the first ${number(rows.length)} of ${number(total)}.`,
  ].filter(Boolean).join(" ");
}

// One failure

function show(row) {
  const flags = [
    row.status && `transcript ${row.status}`,
    row.critical && "critical",
    row.doubtful && "doubtful label",
    ...Object.entries(row.tags ?? {}).map(([tag, value]) => `${tag}: ${value}`),
  ];
  const slot = row.type && (row.name === row.type ? row.type : `${row.name} (${row.type})`);
  const head = element(
    "div",
    "head",
    element("b", "", row.id),
    row.call && element("span", "quiet", "call ", element("bdi", "", row.call)),
    slot && element("span", "", slot),
    row.wer !== null && element("span", "quiet", `WER ${(row.wer * 100).toFixed(1)}%`),
    ...flags.filter(Boolean).map((flag) => element("span", "tag", flag)),
    row.cause && element("span", "cause", element("b", "", spaced(row.cause)), `: ${meanings[row.cause]}`),
  );
  const parts = [row.type && verdict(row), row.rule && rule(row.rule), row.cells && alignment(row.cells), row.dialogue && dialogue(row)];
  const item = element("li", "panel", head, ...parts, row.sound && sound(row.sound));
  item.tabIndex = -1;
  return item;
}

function verdict(row) {
  const fact = (label, className, text) =>
    element("span", "", element("span", "quiet", label), element("bdi", className, text));
  const taken = row.cause === "extraction" ? "captured " : row.rival ? "could be heard as " : "heard ";
  return element(
    "p",
    "verdict",
    fact("expected ", "value", row.expected),
    fact(taken, row.cause ? "value failed" : "value", row.heard ?? "nothing"),
    row.rival && fact("or as ", "value failed", row.rival),
    row.captured && fact("captured ", "value", row.captured),
    row.written && row.written !== row.heard && fact("written ", "", `“${row.written}”`),
  );
}

function rule(name) {
  return element("p", "rule quiet small", "Decided by the rule ", element("b", "", name), rules[name] && `: ${rules[name]}`, ".");
}

function alignment(cells) {
  const hasReference = cells.every(([said]) => said !== null);
  const pair = (tag, className, said, written) =>
    element(tag, className, hasReference && element("bdi", "", said || "·"), element("bdi", "", written || "·"));
  const columns = cells.map(([said, written, kind = "", marked]) => {
    const column = pair(marked ? "mark" : "span", kind, said, written);
    if (kind) column.title = ERRORS[kind];
    return column;
  });
  const words = cells.map(([said, written]) => said || written);
  const letters = words.join("").replace(/\P{L}/gu, "");
  const isRightToLeft = letters.match(RIGHT_TO_LEFT)?.length > letters.length / 2;
  const line = element("div", "", ...(isRightToLeft ? withRunsLeftToRight(columns, words) : columns));
  const aligned = element("div", "aligned", pair("span", "sides", "said", "written"), line);
  aligned.dir = isRightToLeft ? "rtl" : "ltr";
  return aligned;
}

// Each digit has a column, and a number runs left to right in Arabic and Hebrew too.
function withRunsLeftToRight(columns, words) {
  const parts = [];
  columns.forEach((column, place) => {
    if (words[place] === "…" || words[place].match(RIGHT_TO_LEFT)) return parts.push(column);
    if (!parts.at(-1)?.dir) parts.push(Object.assign(element("div", ""), { dir: "ltr" }));
    parts.at(-1).append(column);
  });
  return parts;
}

function dialogue(row) {
  const turns = row.dialogue.flatMap(([speaker, before, value, after]) => {
    const words = element("dd", "", before, value && element("mark", "", value), after);
    words.dir = "auto";
    return [element("dt", "", speaker), words];
  });
  const title = element("p", "quiet small", `Around it in the ${row.dialogue_of}`);
  return element("div", "dialogue", title, element("dl", "answers", ...turns));
}

// Audio

function sound({ label, clip, start, original }) {
  if (!clip) return element("p", "sound", `No sound: ${label}`);
  const times = start !== undefined && `From ${clock(Math.floor(start))}. `;
  const caveat = original && "This is the original audio; the recognizer heard it through a simulated line.";
  return element("p", "sound", playOnClick(element("button", "", `▶ ${label}`), clip), times, caveat);
}

// Wiring

for (const name of ["type", "cause"]) {
  const values = new Set(Object.values(systems).flatMap(({ slots }) => slots.rows.map((row) => row[name])));
  offer(fields[name], [...values].filter(Boolean).sort().map((value) => [spaced(value), value]));
}
const { narrowTo, remember } = browse({
  filter,
  state: () => ({ system: opening.checked ? "" : nameOf(chooser.querySelector(":checked")) }),
  restore: (wanted) => choose((radios.find((radio) => nameOf(radio) === wanted.system) ?? opening).value),
  follow: (link) => link.show && choose(link.show),
});
chooser.addEventListener("change", (event) => {
  keepingPlace(() => {
    choose(event.target.value);
    filter();
  });
  remember();
});
more.addEventListener("click", () => {
  const first = list.children.length;
  showMore();
  list.children[first].focus({ preventScroll: true });
});
if (!matches.length && !location.hash) narrowTo({ list: system.repairs.count ? "repairs" : "recordings" });
