// The playing page's files against the catalog. It needs no server and no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const FOLDER = "server/http/page";
const read = (name) => readFileSync(`${FOLDER}/${name}`, "utf8");
const withoutComments = (source) => source.replace(/\/\*.*?\*\/|(^|\s)\/\/[^\n]*/gs, "");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const scripts = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".js"))
  .map((name) => withoutComments(read(name)));
const html = read("index.html");

/** Keys, messages of the protocol, classes, selectors and the like, which no player reads. */
const NOT_PROSE =
  /^(Arrow\w+|AltGraph|Backspace|Enter|Escape|Ask|Done|Goodbye|Parting|Refused|Text|Tiles|Welcome|Words|skill spent|q {2}Esc)$|system-ui|monospace|, (canvas|a)$/;

/** The strings in a script that have a word with a capital, or two words running. */
function proseIn(source) {
  const literals = source.match(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g) ?? [];
  return literals
    .map((literal) => literal.slice(1, -1).replace(/\$\{.*?\}/g, "#"))
    .filter(
      (text) => /(^| )[A-Z][a-z]+([^.\w]|\.?$)|[a-z]{2},? [a-z]{2}/.test(text) && !NOT_PROSE.test(text),
    );
}

test("the page uses each id that the server gives it, and no other", () => {
  const declared = captures(
    read("../page_messages.cpp").replaceAll('small_word<"', 'word_list<"parser.'),
    /<\s*"([\w.]+)"/g,
  );
  const all = [...scripts, html].join("\n");
  const used = [
    ...captures(all, /"(page\.(?!js"|css")\w+)"/g),
    ...captures(all, /(?:say|wordsOf)\("([\w.]+)"/g),
  ];
  assert.ok(declared.includes("page.send"));
  assert.deepEqual([...new Set(used)].sort(), declared.sort());
});

test("no English is left in the scripts", () => {
  assert.deepEqual(proseIn('button("Stop"); `${why} so log in`; byId("log")'), ["Stop", "# so log in"]);
  assert.deepEqual(scripts.flatMap(proseIn), []);
});

test("no English is left in the markup", () => {
  assert.doesNotMatch(html.replace(/<[^>]*>|\{\{\w+\}\}/g, ""), /[a-z]/i);
  assert.doesNotMatch(html, /\s(aria-label|title|placeholder|alt)="[^"]/);
});
