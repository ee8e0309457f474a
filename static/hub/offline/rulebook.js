// The saved rulebook: the service worker answers for a rule's sheet and for a simple search.

const MOST_RESULTS = 30;

function wordsOf(text) {
  const letters = text.toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae").normalize("NFKD");
  return letters.replace(/\p{M}/gu, "").match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** A whole name first, then its beginning, then words of a name, then words of the text. */
function rank({ names, words }, typed) {
  const whole = typed.join("");
  const runTogether = names.map((name) => name.replaceAll(" ", ""));
  const hasAll = (text) => typed.every((word) => ` ${text}`.includes(` ${word.replace(/(?<=...)s$/, "")}`));
  return [
    runTogether.includes(whole),
    runTogether.some((name) => name.startsWith(whole)),
    hasAll(names.join(" ")),
    hasAll(`${names.join(" ")} ${words}`),
  ].indexOf(true);
}

function results(pack, query) {
  const typed = wordsOf(query);
  if (!typed.length) return "";
  const found = pack.rules
    .map((rule) => ({ rule, rank: rank(rule, typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank);
  const rows = found.slice(0, MOST_RESULTS).map(({ rule }) => rule.row);
  return rows.length ? `<ol class="summaries">${rows.join("")}</ol>` : pack.nothing;
}

/** What htmx or a sheet asked for under `/rules/`, or under a game's own `rules/`. */
async function savedPartial(url) {
  const [, slug] = url.pathname.match(/\/rules\/(?:([^/]+)\/)?$/) ?? [];
  const pack = await (await shelf.get("/offline/rules.json"))?.json();
  if (!pack) return undefined;
  let html;
  if (!slug || slug === "find") {
    html = url.searchParams.has("q") ? results(pack, url.searchParams.get("q")) : pack.search;
  } else {
    const rule = pack.rules.find((rule) => rule.slug === slug);
    if (!rule) return undefined;
    html = rule.sheet + pack.notice;
  }
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
