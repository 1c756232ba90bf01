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

/// Any other module may be a script's, and a client can name only so many of those.
bool is_worth_keeping(std::string_view module, std::size_t already_kept) {
  constexpr std::size_t kMostModules = 100;
  constexpr std::size_t kLongestModule = 100;
  if (std::ranges::any_of(kGmcpTopics, [&](const auto& topic) { return covers(module, topic.first); }))
    return true;
  const auto is_visible_ascii = [](char letter) { return letter > ' ' && letter <= '~'; };
  return !module.empty() && module.size() <= kLongestModule && already_kept < kMostModules &&
         std::ranges::all_of(module, is_visible_ascii);
}

std::set<std::string> standard_modules() { return {"char", "room", "comm.channel"}; }

}  // namespace

GmcpModules::GmcpModules(Named modules) {
  if (modules) modules_ = *std::move(modules);
}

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
    if (!removes && is_worth_keeping(module, modules_->size())) modules_->insert(module);
  }
}

world::Topics GmcpModules::topics() const {
  world::Topics topics;
  for (const std::string& module : modules_ ? *modules_ : standard_modules()) {
    for (const auto& [message, topic] : kGmcpTopics) topics.*topic |= covers(module, message);
  }
  return topics;
}

bool GmcpModules::wants_from_script(std::string_view message) const {
  if (!modules_) return true;
  const std::string name = world::lowercase(message);
  return std::ranges::any_of(*modules_, [&](const std::string& module) { return covers(module, name); });
}

}  // namespace riffle::server
