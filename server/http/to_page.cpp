#include "server/http/to_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "server/http/images.hpp"
#include "server/http/scene_json.hpp"
#include "server/session/json_array.hpp"
#include "server/session/structured.hpp"

namespace riffle::server::http {

void PageBatch::add_serialized(std::string_view name, std::string_view json) {
  json_.append(json_.empty() ? "[[\"" : ",[\"").append(name).append("\",").append(json).append("]");
}

void PageBatch::add(std::string_view name, const boost::json::value& body) {
  add_serialized(name, boost::json::serialize(body));
}

void PageBatch::add(const world::Message& message) {
  using boost::json::object;
  if (const auto* prose = message.as<world::Prose>()) {
    const auto render = [&](std::string& json) { json = boost::json::serialize(spans_of(*prose->text)); };
    return add_serialized("Text", renderings_.of(prose->text, Renderings::kJson, render));
  }
  if (const auto* prompt = message.as<world::Prompt>())
    return add("Prompt", boost::json::string_view{prompt->text->chars});
  if (const auto* picture = message.as<world::Picture>())
    return add("Picture", json_array(picture->rows, spans_of));
  if (const auto* farewell = message.as<world::Farewell>())
    return add("Goodbye", boost::json::string_view{farewell->reason});
  if (const auto* display = message.as<world::Display>())
    return add("Color", display->color != world::Choice::off);
  if (const auto* map = message.as<world::MapView>())
    return add("Map", object{{"grid", map->grid}, {"rows", json_array(map->rows, spans_of)}});
  if (const auto* tiles = message.as<world::Tiles>()) return add("Tiles", json_of(*tiles));
  if (const auto* graph = message.as<world::RoomGraph>()) return add("Rooms", json_of(*graph));
  if (const auto* panel = message.as<world::Panel>()) return add("Panel", json_of(*panel));
  if (const auto* moment = message.as<world::Moment>()) return add("Moment", json_of(*moment));
  if (const auto* panel = message.as<world::ScriptPanel>()) return add("ScriptPanel", json_of(*panel));
  if (const auto* gmcp = message.as<world::ScriptGmcp>())
    return add_serialized(gmcp->body->name, gmcp->body->json.empty() ? "null" : gmcp->body->json);

  if (const auto other = structured(message)) add_serialized(other->name, other->json);
  if (const auto* room = message.as<world::RoomInfo>(); room != nullptr && !room->image.empty())
    add("Image", object{{"url", image_url(room->zone, room->image)}, {"text", room->image_text}});
}

void PageBatch::ask(std::string_view question, bool secret) {
  add("Ask", boost::json::object{{"question", question}, {"secret", secret}});
}

std::string PageBatch::take() { return json_.empty() ? std::string{} : std::exchange(json_, {}) + "]"; }

}  // namespace riffle::server::http
