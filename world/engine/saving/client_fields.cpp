#include "world/engine/saving/client_fields.hpp"

#include "world/engine/saving/common_fields.hpp"

namespace riffle::world {

void fields(Fields& io, Topics& topics) {
  io.unless_zero("vitals", topics.vitals)
      .unless_zero("room", topics.room)
      .unless_zero("speech", topics.speech);
  io.unless_zero("grid", topics.grid)
      .unless_zero("inventory", topics.inventory)
      .unless_zero("goal", topics.goal);
  io.unless_zero("quests", topics.quests).unless_zero("scene", topics.scene);
}

void fields(Fields& io, ClientTraits& client) {
  io("width", client.window.width)("height", client.window.height);
  io.unless_zero("reports_height", client.reports_height).unless_zero("screen_reader", client.screen_reader);
  io.unless_zero("map_panel", client.map_panel).unless_zero("topics", client.topics);
}

void fields(Fields& io, Button& button) {
  io("label", button.label)("line", button.line)("warning", button.warning);
}

void fields(Fields& io, ScriptPanel::Row& row) {
  io("text", row.text)("detail", row.detail)("buttons", row.buttons);
}

void fields(Fields& io, ScriptPanel& panel) {
  ScriptPanel::Content content = panel.content ? *panel.content : ScriptPanel::Content{};
  io("id", panel.id)("zone", content.zone)("title", content.title)("lines", content.lines);
  io("rows", content.rows)("buttons", content.buttons);
  if (io.is_reading()) panel.content = std::make_shared<const ScriptPanel::Content>(std::move(content));
}

}  // namespace riffle::world
