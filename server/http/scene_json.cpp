#include "server/http/scene_json.hpp"

#include <fmt/format.h>

#include "world/base/enum_names.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::server::http {
namespace {

using world::enum_name;
using world::string_literal;

template <class Items, class Spell>
std::string array_of(const Items& items, const Spell& spell) {
  std::string json = "[";
  for (const auto& item : items) json.append(json.size() > 1 ? "," : "").append(spell(item));
  return json + "]";
}

std::string json_of_point(world::Point point) { return fmt::format("[{},{}]", point.x, point.y); }

std::string json_of_buttons(const std::vector<world::Button>& buttons) {
  return array_of(buttons, [](const world::Button& button) {
    return fmt::format(R"({{"label":{},"line":{},"repeats":{},"warning":{}}})", string_literal(button.label),
                       string_literal(button.line), button.repeats, string_literal(button.warning));
  });
}

}  // namespace

std::string spans_of(const world::Text& text) {
  std::string json = "[";
  const std::string_view chars = text.chars;
  std::size_t begin = 0;
  for (const world::Text::Run& run : text.runs) {
    json.append(string_literal(chars.substr(begin, run.begin - begin)))
        .append(",\"")
        .append(enum_name(run.color))
        .append("\",");
    begin = run.begin;
  }
  return json.append(string_literal(chars.substr(begin))).append("]");
}

std::string json_of(const world::Tiles& tiles) {
  const std::string terrain = array_of(tiles.terrain, [](const world::Tiles::Terrain& one) {
    return fmt::format(R"({{"name":{},"glyph":{},"color":"{}"}})", string_literal(one.name),
                       string_literal({&one.glyph, 1}), enum_name(one.color));
  });
  const std::string figures = array_of(tiles.figures, [](const world::Tiles::Figure& one) {
    return fmt::format(R"({{"kind":"{}","at":{},"glyphs":{},"color":"{}","name":{},"key":{},"health":{}}})",
                       enum_name(one.kind), json_of_point(one.at), string_literal(one.glyphs),
                       enum_name(one.color), string_literal(one.name), string_literal(one.key),
                       one.quarters_of_health);
  });
  return fmt::format(
      R"({{"level":"{:x}","deal":{},"corner":{},"focus":{},"rows":{},"light":{},"terrain":{},"figures":{}}})",
      tiles.level, tiles.deal.value, json_of_point(tiles.corner), json_of_point(tiles.focus),
      array_of(tiles.rows, string_literal), array_of(tiles.light, string_literal), terrain, figures);
}

std::string json_of(const world::RoomGraph& graph) {
  const std::string rooms = array_of(graph.rooms, [](const world::RoomGraph::Room& room) {
    return fmt::format(R"({{"at":{},"title":{},"line":{},"marks":"{}{}{}"}})", json_of_point(room.at),
                       string_literal(room.title), string_literal(room.line), room.has_up ? "<" : "",
                       room.has_down ? ">" : "", room.has_other_way ? "+" : "");
  });
  const std::string links = array_of(graph.links, [](const world::RoomGraph::Link& link) {
    return fmt::format(R"({{"kind":"{}","from":{},"to":{},"line":{}}})", enum_name(link.kind),
                       json_of_point(link.from), json_of_point(link.to), string_literal(link.line));
  });
  return fmt::format(R"({{"level":"{:x}","deal":{},"rooms":{},"links":{}}})", graph.level, graph.deal.value,
                     rooms, links);
}

std::string json_of(const world::Panel& panel) {
  const std::string entries = array_of(panel.entries, [](const world::Panel::Entry& entry) {
    return fmt::format(R"({{"name":{},"note":{},"color":"{}","key":{},"depth":{},"deeds":{}}})",
                       string_literal(entry.name), string_literal(entry.note), enum_name(entry.color),
                       string_literal(entry.key), entry.depth, json_of_buttons(entry.buttons));
  });
  return fmt::format(R"({{"kind":"{}","title":{},"entries":{}}})", enum_name(panel.kind),
                     string_literal(panel.title), entries);
}

std::string json_of(const world::Moment& moment) {
  return fmt::format(
      R"({{"ways":{},"deeds":{},"status":{},"ending":{},"busy":{},"watching":{},"shareable":{},"builds":{}}})",
      json_of_buttons(moment.ways), json_of_buttons(moment.buttons), spans_of(moment.status),
      spans_of(moment.ending), moment.is_busy, moment.is_watching, moment.can_be_watched, moment.builds);
}

std::string json_of(const world::PublicBoards& boards, const world::Text& greeting, bool takes_guests) {
  using world::PublicBoards;
  const auto score = [](const PublicBoards::Score& one) {
    return fmt::format(R"({{"name":{},"score":{},"text":{}}})", string_literal(one.name), one.points,
                       string_literal(one.text));
  };
  const auto board = [&](const PublicBoards::Board& one) {
    return fmt::format(R"({{"title":{},"scores":{}}})", string_literal(one.title),
                       array_of(one.scores, score));
  };
  const auto run = [](const PublicBoards::LiveRun& one) {
    return fmt::format(R"({{"name":{},"depth":{},"score":{}}})", string_literal(one.name), one.depth,
                       one.points);
  };
  return fmt::format(R"({{"greeting":{},"boards":{},"runs":{},"guests":{}}})", spans_of(greeting),
                     array_of(boards.boards, board), array_of(boards.runs, run), takes_guests);
}

}  // namespace riffle::server::http
