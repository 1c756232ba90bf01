#include "world/play/view/syslog.hpp"

#include <fmt/format.h>

#include <set>

#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

struct SyslogReaders {
  std::set<CharacterId> characters;
};

constexpr std::array kSyslogDetails{SyslogDetail::brief, SyslogDetail::normal, SyslogDetail::on};

std::string toggle_of_syslog(SyslogDetail detail) { return fmt::format("syslog_{}", enum_name(detail)); }

}  // namespace

SyslogDetail syslog_detail_of(const Thing& player) {
  if (!is_staff(player)) return SyslogDetail::off;
  for (const SyslogDetail detail : kSyslogDetails) {
    if (preferences_of(player).toggles.contains(toggle_of_syslog(detail))) return detail;
  }
  return SyslogDetail::off;
}

void set_syslog_detail(World& world, Thing& player, SyslogDetail detail) {
  auto& toggles = world.ledger.edit_preferences(player).toggles;
  for (const SyslogDetail other : kSyslogDetails) toggles.erase(toggle_of_syslog(other));
  if (detail != SyslogDetail::off) toggles.insert(toggle_of_syslog(detail));
  enlist_syslog_reader(world, player);
}

void enlist_syslog_reader(World& world, const Thing& player) {
  if (syslog_detail_of(player) != SyslogDetail::off)
    world.extensions.fill<SyslogReaders>().characters.insert(player.character->id);
}

void tell_syslog(World& world, SyslogDetail detail, std::string_view who, std::string_view news, Role role) {
  for (const CharacterId id : world.extensions.get<SyslogReaders>().characters) {
    count_work(cost::kLookup);
    Thing* reader = world.player(id);
    if (reader == nullptr || !is_online(*reader) || reader->character->name == who) continue;
    if (syslog_detail_of(*reader) >= detail && has_role(record_of(*reader).role, role))
      send_privately(world, *reader, Prose{{fmt::format("[ {} {}. ]", who, news), Color::green}});
  }
}

}  // namespace riffle::world
