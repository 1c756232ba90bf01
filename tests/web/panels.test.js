// The panels and the channels that scripts make.
import assert from "node:assert/strict";
import { browserTests, pause, PHONE } from "./rig.js";

const test = browserTests();

const STALL = `
local function show(player)
  local rows = {}
  for lot, name in ipairs { "a notched blade", "<b>a bold claim</b>", "a coil of very long and well tarred rope" } do
    local bid = { label = "Bid", command = "offer " .. lot }
    rows[lot] = { text = { name, color = "bright_cyan" }, detail = lot * 10 .. " gold", buttons = { bid } }
  end
  player:panel("stall", {
    title = "The Stall",
    lines = { "Bids so far: " .. (player.vars.bids or 0) },
    rows = rows,
    buttons = { { label = "Haggle", command = "offer " }, { label = "Rules", command = "terms" } },
  })
end
world:command("stall", function(e) show(e.actor) end)
world:command("offer", function(e)
  e.actor.vars.bids = (e.actor.vars.bids or 0) + 1
  e.actor:tell("You bid on lot " .. e.args .. ".")
  show(e.actor)
end)
world:command("terms", function(e) e.actor:panel("terms", { title = "Terms", lines = { "No refunds." } }) end)
world:command("quiz", function(e) e.actor:ask("Why?") end)
world:on("logged_in", function(e) channel("crew"):join(e.actor) end)
world:command("crew", function(e) channel("crew"):send(e.actor, e.args) end)
`;

async function atTheStall({ game, open }, device) {
  game.write("stall.toml", "rooms.nook = {}");
  game.write("stall.lua", STALL);
  game.ctl("reload");
  const ada = await (await open({ device })).create("Ada");
  await ada.types("stall");
  await ada.sees("#script-panel", "Bids so far: 0");
  return ada;
}

test("a panel is data with buttons, comes back after a dropped link, and stays closed", async (rig) => {
  const ada = await atTheStall(rig);
  await ada.sees("#script-panel li", "<b>a bold claim</b>");
  await ada.button("Bid: a notched blade").press("Enter");
  await ada.sees("#script-panel", "Bids so far: 1");
  await ada.sees("#log", "You bid on lot 1.");
  await ada.sees("#script-panel :focus", "Bid");
  await pause(450);
  await ada.button("Haggle").click();
  assert.equal(await ada.page.inputValue("#line"), "offer ");

  await ada.types("terms");
  await ada.sees("#script-panel", "No refunds.");
  await ada.button("The Stall").click();
  await ada.isAccessible();
  await ada.picture("script-panel");
  const reconnect = async () => {
    rig.relay.drop();
    await ada.isIn("lost");
    rig.relay.mend();
    await ada.isIn("playing");
  };
  await reconnect();
  await ada.sees("#script-panel", "Bids so far: 1");

  await ada.button("Close The Stall").click();
  await ada.types("say done", "You say");
  await reconnect();
  await ada.sees("#script-panel-titles", "Terms");
  assert.deepEqual(await ada.page.locator("#script-panel-titles .title").allTextContents(), ["Terms"]);

  await ada.types("quiz");
  await ada.sees("#question", "Why?");
  assert.ok(await ada.page.isHidden("#script-panels"));
});

test("on a phone a panel leaves room for the log and folds away, and a channel is in the chat", async (rig) => {
  const ada = await atTheStall(rig, PHONE);
  await ada.isAccessible();
  await ada.picture("script-panel-phone");
  for (const part of ["#log", "#script-panels", "#line"]) {
    const { x, y, width, height } = await ada.page.locator(part).boundingBox();
    assert.ok(height >= 44 && x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height, part);
  }
  assert.ok(await ada.page.isHidden("#controls"));
  await ada.button("The Stall").click();
  assert.ok(await ada.page.isVisible("#controls"));
  await ada.types("offer 2", "You bid");
  await ada.button("The Stall, changed").waitFor();

  const bram = await rig.game.terminal("guest");
  await bram("crew ahoy");
  await ada.page.click("#tabs [data-tab=chat]");
  await ada.sees("#chat", "[crew] Guest1: ahoy");
});
