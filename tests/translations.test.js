// Each language on offer has every message and every chapter, with the values that the English has.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import gettext from "gettext-parser";

const read = (path) => readFileSync(path, "utf8");
const entries = (file) => Object.values(gettext.po.parse(file).translations[""]).filter(({ msgid }) => msgid);
const places = (text) => [...new Set(text.replaceAll("{{", "").match(/\{\w+\}/g))].sort();
/** Of pseudocode: each line's indent and its marks. */
const layout = (text) => text.split("\n").map((line) => [line.search(/\S/), line.match(/@\w+/g)]);
/** Of a chapter: its blocks without their comments, its figures and its links. */
const skeleton = (text) => text.replace(/^ +# .*/gm, "").match(/```.*?```|`=.*?`|\]\(.*?\)|^#+ /gms).sort();

const wanted = entries(execFileSync("scripts/messages"));
const tags = [...read("static/languages.js").matchAll(/tag: "(.*?)"/g)].map(([, tag]) => tag).filter((tag) => tag !== "en");

test("each translation is on offer", () => {
  assert.deepEqual(readdirSync("static/languages").sort(), tags.map((tag) => `${tag}.po`).sort());
});

for (const tag of tags) {
  test(`${tag} has every message, with the same values`, () => {
    const translated = new Map(entries(read(`static/languages/${tag}.po`)).map((entry) => [entry.msgid, entry]));
    assert.deepEqual([...translated.keys()].sort(), wanted.map(({ msgid }) => msgid).sort(), "run scripts/messages --merge");
    for (const { msgid, msgid_plural: english = msgid } of wanted) {
      const { msgstr: forms, comments } = translated.get(msgid);
      assert.ok(forms.every(Boolean) && !comments?.flag?.includes("fuzzy"), `“${msgid}” is not translated`);
      assert.deepEqual(places(forms.at(-1)), places(english), `“${msgid}” has other values`);
      assert.deepEqual(layout(forms.at(-1)), layout(english), `“${msgid}” has other lines`);
    }
  });

  test(`${tag} has every chapter, with the same boards, exercises and figures`, () => {
    for (const name of readdirSync("static/course/en")) {
      assert.deepEqual(skeleton(read(`static/course/${tag}/${name}`)), skeleton(read(`static/course/en/${name}`)), name);
    }
  });
}
