#include "world/view/hearing.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/sight/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

bool ignores(const Thing& listener, const Thing& talker) {
  const auto& ignored = preferences_of(listener).ignored;
  return talker.is_player() && !ignored.empty() && ignored.contains(lowercase(talker.character->name));
}

void hear(World& world, Thing& listener, const Thing& talker, std::string_view channel, const Text& line) {
  if (!is_online(listener) || ignores(listener, talker)) return;
  const Connection& connection = connection_of(listener);
  if (channel == "tell" || (channel == "say" && !connection.is_up)) {
    std::vector<Remark>& missed = listener.character->hearsay.missed;
    if (missed.size() == kRemembered) missed.erase(missed.begin());
    missed.push_back({++world.remarks, name_of(talker), line});
  }
  tell(world, listener, line);
  if (connection.client.topics.speech)
    send(world, listener, Speech{std::string{channel}, name_of(talker), line.chars});
}

Text spoken(std::string_view lead, std::string_view words, Color color) {
  Text line{fmt::format("{}, \"", lead), color};
  return std::move(line.add(words, color).add("\"", color));
}

}  // namespace riffle::world
