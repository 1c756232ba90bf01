#include "server/telnet/gmcp_modules.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

#include "world/base/words.hpp"

namespace riffle::server {
namespace {

constexpr std::array<std::pair<std::string_view, bool world::Topics::*>, 7> kGmcpTopics{{
    {"char.vitals", &world::Topics::vitals},
    {"room.info", &world::Topics::room},
    {"comm.channel.text", &world::Topics::speech},
    {"riffle.map", &world::Topics::grid},
    {"riffle.inventory", &world::Topics::inventory},
    {"riffle.goal", &world::Topics::goal},
    {"riffle.quests", &world::Topics::quests},
}};

bool covers(std::string_view module, std::string_view message) {
  return message.starts_with(module) && (message.size() == module.size() || message[module.size()] == '.');
}

std::set<std::string> standard_modules() { return {"char", "room", "comm.channel"}; }

}  // namespace

void GmcpModules::take(const protocol::GmcpMessage& message) {
  const std::string name = world::lowercase(message.name);
  const bool removes = name == "core.supports.remove";
  if (name != "core.supports.set" && name != "core.supports.add" && !removes) return;
  boost::system::error_code error;
  const boost::json::value list = boost::json::parse(message.body, error);
  if (error || !list.is_array()) return;
  if (name == "core.supports.set") modules_.emplace();
  if (!modules_) modules_ = standard_modules();
  for (const boost::json::value& entry : list.get_array()) {
    const std::string module =
        entry.is_string() ? world::lowercase(world::first_word(entry.get_string()).first) : "";
    if (removes) std::erase_if(*modules_, [&](const std::string& known) { return covers(module, known); });
    if (!removes &&
        std::ranges::any_of(kGmcpTopics, [&](const auto& topic) { return covers(module, topic.first); }))
      modules_->insert(module);
  }
}

world::Topics GmcpModules::topics() const {
  world::Topics topics;
  for (const std::string& module : modules_.value_or(standard_modules())) {
    for (const auto& [message, topic] : kGmcpTopics) topics.*topic |= covers(module, message);
  }
  return topics;
}

}  // namespace riffle::server
