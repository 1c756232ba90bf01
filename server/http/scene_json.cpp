#include "server/http/scene_json.hpp"

#include <fmt/format.h>

#include "server/session/json_array.hpp"
#include "world/base/enum_names.hpp"

namespace riffle::server::http {
namespace {

using boost::json::object;
using world::enum_name;

boost::json::array json_of_point(world::Point point) { return {point.x, point.y}; }

object json_of_button(const world::Button& button) {
  return {{"label", button.label},
          {"line", button.line},
          {"repeats", button.repeats},
          {"warning", button.warning}};
}

boost::json::value json_of_question(const std::optional<world::Question>& question) {
  if (!question) return nullptr;
  return object{{"kind", enum_name(question->kind)},        {"prompt", question->prompt},
                {"options", json_array(question->options)}, {"text", question->text},
                {"back_line", question->back_line},         {"number", question->number}};
}

std::string marks_of(const world::RoomGraph::Room& room) {
  return fmt::format("{}{}{}", room.has_up ? "<" : "", room.has_down ? ">" : "",
                     room.has_other_way ? "+" : "");
}

}  // namespace

boost::json::array spans_of(const world::Text& text) {
  boost::json::array spans;
  spans.reserve(text.runs.size() * 2 + 1);
  const std::string_view chars = text.chars;
  std::size_t begin = 0;
  for (const world::Text::Run& run : text.runs) {
    spans.emplace_back(chars.substr(begin, run.begin - begin));
    spans.emplace_back(enum_name(run.color));
    begin = run.begin;
  }
  spans.emplace_back(chars.substr(begin));
  return spans;
}

object json_of(const world::Tiles& tiles) {
  const auto terrain = [](const world::Tiles::Terrain& one) {
    return object{{"name", one.name}, {"glyph", std::string(1, one.glyph)}, {"color", enum_name(one.color)}};
  };
  const auto figure = [](const world::Tiles::Figure& one) {
    return object{{"kind", enum_name(one.kind)},
                  {"at", json_of_point(one.at)},
                  {"glyphs", one.glyphs},
                  {"color", enum_name(one.color)},
                  {"name", one.name},
                  {"key", one.key},
                  {"health", one.quarters_of_health}};
  };
  return {{"level", fmt::format("{:x}", tiles.level)},
          {"deal", tiles.deal.value},
          {"corner", json_of_point(tiles.corner)},
          {"focus", json_of_point(tiles.focus)},
          {"rows", json_array(tiles.rows)},
          {"light", json_array(tiles.light)},
          {"terrain", json_array(tiles.terrain, terrain)},
          {"figures", json_array(tiles.figures, figure)}};
}

object json_of(const world::RoomGraph& graph) {
  const auto room = [](const world::RoomGraph::Room& one) {
    return object{
        {"at", json_of_point(one.at)}, {"title", one.title}, {"line", one.line}, {"marks", marks_of(one)}};
  };
  const auto link = [](const world::RoomGraph::Link& one) {
    return object{{"kind", enum_name(one.kind)},
                  {"from", json_of_point(one.from)},
                  {"to", json_of_point(one.to)},
                  {"line", one.line}};
  };
  return {{"level", fmt::format("{:x}", graph.level)},
          {"deal", graph.deal.value},
          {"rooms", json_array(graph.rooms, room)},
          {"links", json_array(graph.links, link)}};
}

object json_of(const world::Panel& panel) {
  const auto entry = [](const world::Panel::Entry& one) {
    return object{
        {"name", one.name}, {"note", one.note},   {"color", enum_name(one.color)},
        {"key", one.key},   {"depth", one.depth}, {"deeds", json_array(one.buttons, json_of_button)}};
  };
  return {
      {"kind", enum_name(panel.kind)}, {"title", panel.title}, {"entries", json_array(panel.entries, entry)}};
}

object json_of(const world::ScriptPanel& panel) {
  if (!panel.content) return {{"id", panel.id}, {"content", nullptr}};
  const auto row = [](const world::ScriptPanel::Row& one) {
    return object{{"text", spans_of(one.text)},
                  {"detail", spans_of(one.detail)},
                  {"deeds", json_array(one.buttons, json_of_button)}};
  };
  const world::ScriptPanel::Content& content = *panel.content;
  return {{"id", panel.id},
          {"content", object{{"title", content.title},
                             {"lines", json_array(content.lines, spans_of)},
                             {"rows", json_array(content.rows, row)},
                             {"deeds", json_array(content.buttons, json_of_button)}}}};
}

object json_of(const world::Moment& moment) {
  return {{"ways", json_array(moment.ways, json_of_button)},
          {"deeds", json_array(moment.buttons, json_of_button)},
          {"status", spans_of(moment.status)},
          {"ending", spans_of(moment.ending)},
          {"busy", moment.is_busy},
          {"watching", moment.is_watching},
          {"shareable", moment.can_be_watched},
          {"builds", moment.builds},
          {"question", json_of_question(moment.question)}};
}

object json_of(const world::PublicBoards& boards, const world::Text& greeting, bool takes_guests) {
  using world::PublicBoards;
  const auto score = [](const PublicBoards::Score& one) {
    return object{{"name", one.name}, {"score", one.points}, {"text", one.text}};
  };
  const auto board = [&](const PublicBoards::Board& one) {
    return object{{"title", one.title}, {"scores", json_array(one.scores, score)}};
  };
  const auto run = [](const PublicBoards::LiveRun& one) {
    return object{{"name", one.name}, {"depth", one.depth}, {"score", one.points}};
  };
  return {{"greeting", spans_of(greeting)},
          {"boards", json_array(boards.boards, board)},
          {"runs", json_array(boards.runs, run)},
          {"guests", takes_guests}};
}

}  // namespace riffle::server::http
