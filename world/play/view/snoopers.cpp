#include "world/play/view/snoopers.hpp"

#include <algorithm>

#include "world/engine/rules/trials.hpp"
#include "world/engine/state/rank.hpp"

namespace riffle::world {
namespace {

/// Each line gets the mark, so that none can pass for one of the snooper's own.
Text marked_as_snooped(const Text& text) {
  constexpr std::string_view kMark = "% ";
  Text marked{std::string{kMark}, Color::gray};
  const auto add_part = [&](std::string_view part, Color color) {
    for (std::size_t end = part.find('\n'); end != std::string_view::npos; end = part.find('\n')) {
      marked.add(part.substr(0, end + 1), color).add(kMark, Color::gray);
      part.remove_prefix(end + 1);
    }
    marked.add(part, color);
  };
  Text::Run last;
  for (const Text::Run& run : text.runs) {
    add_part(std::string_view{text.chars}.substr(last.begin, run.begin - last.begin), last.color);
    last = run;
  }
  add_part(std::string_view{text.chars}.substr(last.begin), last.color);
  return marked;
}

}  // namespace

std::vector<Thing*> snoopers_of(const World& world, const Thing& player) {
  std::vector<Thing*> snoopers;
  for (const ThingId id : visit_of(player).snoopers) {
    Thing* snooper = world.things.find(id);
    if (snooper != nullptr && is_online(*snooper) && connection_of(*snooper).snooped == player.id)
      snoopers.push_back(snooper);
  }
  return snoopers;
}

bool is_veiled_from(const World& world, const Thing& player, const Thing& snooper) {
  const Thing* runner = visit_of(player).watched_player;
  const Thing& eyes = runner != nullptr ? *runner : player;
  if (is_in_run(eyes) && record_of(eyes).run->day >= world.today) return true;
  return eyes.place() && is_kept_out(*world.defs, snooper, *eyes.place().level->zone);
}

std::vector<Thing*> audience_of_snoop(const World& world, const Thing& player) {
  std::vector<Thing*> audience = only(snoopers_of(world, player), [&](const Thing& snooper) {
    return has_power_over(snooper, player) && !is_veiled_from(world, player, snooper);
  });
  for (const Thing* snooper : audience) {
    SaveSerial& needs = screen_of(*snooper).needs;
    needs = std::max({needs, screen_of(player).needs, player.character->unsaved.last_gain});
  }
  return audience;
}

std::optional<Notice> as_shown_to_snooper(const Thing& snooper, const Notice& notice) {
  if (const auto* prose = std::get_if<Prose>(&notice)) return Prose{marked_as_snooped(*prose->text)};
  const auto* picture = std::get_if<Picture>(&notice);
  if (picture == nullptr || uses_screen_reader(snooper)) return std::nullopt;
  Picture marked;
  std::ranges::transform(picture->rows, std::back_inserter(marked.rows), marked_as_snooped);
  return marked;
}

}  // namespace riffle::world
