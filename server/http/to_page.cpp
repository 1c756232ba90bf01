#include "server/http/to_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "server/http/images.hpp"
#include "server/http/scene_json.hpp"
#include "server/session/structured.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::server::http {
namespace {

using world::string_literal;

std::string rows_of(const std::vector<world::Text>& rows) {
  std::string json;
  for (const world::Text& row : rows) json.append(json.empty() ? "" : ",").append(spans_of(row));
  return "[" + json + "]";
}

}  // namespace

void PageBatch::add(std::string_view name, std::string_view json) {
  json_.append(json_.empty() ? "[[\"" : ",[\"").append(name).append("\",").append(json).append("]");
}

void PageBatch::add(const world::Message& message) {
  if (const auto* prose = std::get_if<world::Prose>(&message)) {
    const auto render = [&](std::string& json) { json = spans_of(*prose->text); };
    return add("Text", renderings_.of(prose->text, Renderings::kJson, render));
  }
  if (const auto* prompt = std::get_if<world::Prompt>(&message))
    return add("Prompt", string_literal(prompt->text.chars));
  if (const auto* picture = std::get_if<world::Picture>(&message))
    return add("Picture", rows_of(picture->rows));
  if (const auto* farewell = std::get_if<world::Farewell>(&message))
    return add("Goodbye", string_literal(farewell->reason));
  if (const auto* display = std::get_if<world::Display>(&message))
    return add("Color", display->color == world::Choice::off ? "false" : "true");
  if (const auto* map = std::get_if<world::MapView>(&message))
    return add("Map", fmt::format(R"({{"grid":{},"rows":{}}})", map->grid, rows_of(map->rows)));
  if (const auto* tiles = std::get_if<world::Tiles>(&message)) return add("Tiles", json_of(*tiles));
  if (const auto* graph = std::get_if<world::RoomGraph>(&message)) return add("Rooms", json_of(*graph));
  if (const auto* panel = std::get_if<world::Panel>(&message)) return add("Panel", json_of(*panel));
  if (const auto* moment = std::get_if<world::Moment>(&message)) return add("Moment", json_of(*moment));
  if (const auto other = structured(message)) add(other->name, other->json);
  if (const auto* room = std::get_if<world::RoomInfo>(&message); room != nullptr && !room->image.empty()) {
    add("Image", fmt::format(R"({{"url":{},"text":{}}})", string_literal(image_url(room->zone, room->image)),
                             string_literal(room->image_text)));
  }
}

void PageBatch::ask(std::string_view question, bool secret) {
  add("Ask", fmt::format(R"({{"question":{},"secret":{}}})", string_literal(question), secret));
}

std::string PageBatch::take() { return json_.empty() ? std::string{} : std::exchange(json_, {}) + "]"; }

}  // namespace riffle::server::http
