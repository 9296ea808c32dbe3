// What the pages with a list to search share: the filters in the address and in words, and the play buttons.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const [filters, list, count, more] = ["filters", "list", "count", "more"].map((id) => document.getElementById(id));
const fields = filters.elements;
const player = new Audio();
let playing = null;

const number = (value) => value.toLocaleString("en");
const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

// Filters

// So that a number is found however it is punctuated, and a name without its accents.
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const squeezed = (text) => text.replace(/[^\p{L}\p{N}\n]/gu, "");
const searchTerms = () => plain(fields.search.value).split(/\s+/).filter(Boolean).map((term) => [term, squeezed(term)]);
const valueOf = (name) => (fields[name].disabled ? "" : fields[name].value);

// Paper does not show the form. `labels` are those of its selects, by name.
function filtersInWords(labels, total) {
  const applied = Object.keys(labels).filter(valueOf).map((name) => `${labels[name]} ${fields[name].selectedOptions[0].text}`);
  if (fields.search.value.trim()) applied.unshift(`search “${fields.search.value.trim()}”`);
  return applied.length ? `Filtered from ${number(total)} by: ${applied.join("; ")}.` : "";
}

// The address holds the filters, for a reload, the Back button or a colleague. A page gives `filter`, which redraws its
// list, and may add state of its own: `state` names it, `restore` takes it from an address, and `follow` from a link.
function browse({ filter, state = () => ({}), restore = () => {}, follow = () => {} }) {
  const selects = [...fields].filter((field) => field.options);

  function narrowTo(wanted) {
    fields.search.value = wanted.search ?? "";
    for (const select of selects) {
      select.selectedIndex = Math.max(0, [...select.options].findIndex(({ value }) => value === wanted[select.name]));
    }
    filter();
  }

  function remember(how = "replaceState") {
    const chosen = selects.filter((select) => select.selectedIndex).map(({ name }) => [name, valueOf(name)]);
    const all = [...Object.entries(state()), ["search", fields.search.value], ...chosen];
    try {
      history[how](null, "", `#${new URLSearchParams(all.filter(([, value]) => value))}`);
    } catch {
      // A frame may forbid it, and the page works without.
    }
  }

  function recall() {
    const wanted = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    restore(wanted);
    narrowTo(wanted);
    return wanted;
  }

  filters.addEventListener("input", () => {
    filter();
    remember();
  });
  filters.addEventListener("submit", (event) => event.preventDefault());
  filters.addEventListener("reset", (event) => {
    event.preventDefault();
    narrowTo({});
    remember();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    follow(link.dataset);
    if (Object.keys(link.dataset).length) narrowTo(link.dataset);
    remember("pushState");
    const section = document.querySelector(link.hash);
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  });
  addEventListener("popstate", recall);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === fields.search) return;
    event.preventDefault();
    fields.search.focus();
  });

  const isFiltered = Object.keys(recall()).some((name) => fields.namedItem(name));
  if (isFiltered && performance.getEntriesByType("navigation")[0]?.type === "navigate") filters.closest("section").scrollIntoView();
  return { narrowTo, remember };
}

// Audio

function playOnClick(button, [source, start, end]) {
  const label = button.textContent;
  button.addEventListener("click", () => {
    const again = playing?.button === button;
    stop();
    if (again) return;
    playing = { button, label, start, end };
    button.textContent = "■ Stop";
    player.src = data.clips[source];
  });
  return button;
}

function play() {
  if (!playing) return;
  if (playing.start >= player.duration) return giveUp("The audio ends before this");
  player.currentTime = playing.start;
  player.play().then(stopAtEnd, () => {}); // refused only where another click came first
}

function giveUp(why) {
  const button = playing?.button;
  stop();
  button?.replaceChildren(why);
}

// The player reports its time only four times a second, which would let the next word through.
function stopAtEnd() {
  if (!playing?.end) return;
  if (player.currentTime >= playing.end) stop();
  else setTimeout(stopAtEnd, 20);
}

function stop() {
  player.pause();
  if (playing) playing.button.textContent = playing.label;
  playing = null;
}

player.addEventListener("loadedmetadata", play);
player.addEventListener("error", () => giveUp("Cannot play this audio"));
player.addEventListener("ended", stop);
