// The list of one's zones and their files.
import { button, byId, element } from "../dom.js";

/** @import { Zone } from "./types" */

/**
 * The zone's own file comes first.
 * @param {string} file
 */
const rankOf = (file) => ["toml", "json", "lua", "trg", "play"].indexOf(file.split(".").at(-1) ?? "");

/** @param {Zone} zone */
export const filesOf = (zone) =>
  zone.files.toSorted((one, other) => rankOf(one) - rankOf(other) || one.length - other.length);

/**
 * @param {string} id
 * @param {string[]} files
 */
function unusedTestName(id, files) {
  let name = `${id}.play`;
  for (let number = 2; files.includes(name); number++) name = `${id}-${number}.play`;
  return name;
}

/**
 * @param {Zone[]} zones
 * @param {{file: string, zone: string}} current
 * @param {string[]} unsaved
 * @param {(file: string) => void} open
 */
export function showShelf(zones, current, unsaved, open) {
  const sections = zones.map((zone) => {
    const isCurrent = zone.id === current.zone;
    const files = filesOf(zone);
    const heading = button(zone.name, () => open(files[0]), "zone");
    if (zone.closed) heading.append(element("span", "note", " closed"));
    if (!isCurrent) return element("section", "", heading);

    const all = files.includes(current.file) ? files : [...files, current.file];
    const buttons = all.map((file) => {
      const node = button(unsaved.includes(file) ? `${file} •` : file, () => open(file));
      node.ariaCurrent = String(file === current.file);
      return node;
    });
    if (zone.id && !all.includes(`${zone.id}.lua`))
      buttons.push(button("+ a script", () => open(`${zone.id}.lua`), "quiet"));
    if (zone.id) buttons.push(button("+ a test", () => open(unusedTestName(zone.id, all)), "quiet"));
    return element("section", "", heading, ...buttons);
  });
  byId("shelf").replaceChildren(...sections);
}
