// Every call is in the page already. This hides the calls, findings and lines that the filters leave out.

const SCREENFUL = 25;
const CASES = 3; // of a call, until its others are asked for
const SELECTS = { field: "field", finding: "finding" };
const calls = [...list.children];
const texts = new Map();
let matches = [];
let limit = SCREENFUL;

const fits = ({ dataset }) =>
  (!valueOf("field") || dataset.name === valueOf("field")) && dataset.findings.includes(valueOf("finding"));

function holds(part, [term, bare]) {
  if (!texts.has(part)) {
    const text = plain(`${part.closest("li").querySelector(".head").textContent}\n${part.textContent}`);
    texts.set(part, [text, squeezed(text)]);
  }
  const [text, squeezedText] = texts.get(part);
  return text.includes(term) || (bare && squeezedText.includes(bare));
}

function filter() {
  const terms = searchTerms();
  const isWanted = (part) => [...part.querySelectorAll("[data-name]")].some(fits) && terms.every((term) => holds(part, term));
  matches = calls.map((call) => [call, [...call.querySelectorAll(".case")].filter(isWanted)]).filter(([, cases]) => cases.length);
  for (const call of calls) call.hidden = true;
  stop();
  limit = 0;
  showMore();
}

function showMore() {
  for (const [call, cases] of matches.slice(limit, (limit += SCREENFUL))) show(call, cases, CASES);
  more.hidden = matches.length <= limit;
  count.textContent = summary();
}

function show(call, cases, most) {
  call.hidden = false;
  for (const part of call.querySelectorAll(".case")) part.hidden = true;
  for (const part of cases.slice(0, most)) {
    part.hidden = false;
    const wanted = new Set();
    for (const name of part.querySelectorAll("[data-name]")) if (!(name.hidden = !fits(name))) wanted.add(name.dataset.number);
    for (const story of part.querySelectorAll(".story")) story.hidden = !story.querySelector("[data-name]:not([hidden])");
    const isIdle = ({ dataset }) => !dataset.about.split(" ").some((number) => wanted.has(number));
    for (const line of part.querySelectorAll("dl > div")) line.hidden = isIdle(line);
    for (const mark of part.querySelectorAll("mark")) mark.classList.toggle("idle", isIdle(mark));
  }
  const others = call.querySelector(".others");
  others.hidden = cases.length <= most;
  others.firstElementChild.textContent = `And ${number(cases.length - most)} more in this call.`;
  others.lastElementChild.onclick = () => show(call, cases, cases.length);
}

function summary() {
  const total = data.totals[`${valueOf("finding")} ${valueOf("field")}`] ?? 0;
  const isCut = calls.length < data.totals[" "] && (searchTerms().length || matches.length < total);
  return [
    matches.length ? `Showing ${number(Math.min(limit, matches.length))} of ${counted(matches.length, "call")}, worst first.` : "Nothing matches.",
    filtersInWords(SELECTS, calls.length),
    isCut && `The logs have ${counted(total, "call")} with such trouble, and this page only the worst; --json has all.`,
  ].filter(Boolean).join(" ");
}

more.addEventListener("click", showMore);
for (const button of document.querySelectorAll("[data-clip]")) playOnClick(button, JSON.parse(button.dataset.clip));
browse({ filter });
