#include "world/rulesets/circle/players/moving_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/state/stats.hpp"
#include "world/play/commands/aliases.hpp"
#include "world/play/view/syslog.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle_import {
namespace {

using NamedPreference = std::pair<OldPreference, const char*>;

constexpr auto kMovedToggles = std::to_array<NamedPreference>({{OldPreference::auto_assist, "autoassist"},
                                                               {OldPreference::auto_gold, "autogold"},
                                                               {OldPreference::auto_loot, "autoloot"},
                                                               {OldPreference::auto_map, "automap"},
                                                               {OldPreference::no_repeat, "norepeat"},
                                                               {OldPreference::auto_sacrifice, "autosac"},
                                                               {OldPreference::auto_split, "autosplit"},
                                                               {OldPreference::summonable, "summonable"},
                                                               {OldPreference::no_tell, "no_tell"}});
constexpr auto kMovedStaffToggles = std::to_array<NamedPreference>(
    {{OldPreference::holy_light, "holylight"}, {OldPreference::shows_vnums, "roomflags"}});
constexpr auto kMovedChannels = std::to_array<NamedPreference>({{OldPreference::no_auction, "auction"},
                                                                {OldPreference::no_gossip, "gossip"},
                                                                {OldPreference::no_grats, "grats"},
                                                                {OldPreference::no_shout, "shout"},
                                                                {OldPreference::no_wiznet, "wiznet"}});

void add_those_set(BoxedNames& names, std::span<const NamedPreference> table, const OldCharacter& old) {
  for (const auto& [preference, name] : table) {
    if (old.preferences.has(preference)) names.emplace(name);
  }
}

void move_prompt(const OldCharacter& old, Preferences& preferences) {
  using enum OldPreference;
  constexpr auto kGauges =
      std::to_array<NamedPreference>({{shows_health, "%hH "}, {shows_mana, "%mM "}, {shows_moves, "%vV "}});
  std::vector<std::string_view> shown;
  for (const auto& [preference, format] : kGauges) {
    if (old.preferences.has(preference)) shown.emplace_back(format);
  }
  if (shown.size() == kGauges.size() || old.preferences.has(shows_when_low)) return;
  preferences.health_in_prompt = !shown.empty();
  if (!shown.empty()) preferences.prompt = fmt::format("{}>", fmt::join(shown, ""));
}

/// The old game drops a `$` that stands for nothing, where ours stays.
std::string without_idle_dollars(std::string_view meaning) {
  constexpr std::string_view kMeaningful = "123456789*$";
  std::string kept;
  while (!meaning.empty()) {
    const bool is_pair = meaning.size() > 1 && meaning.front() == '$';
    if (is_pair && kMeaningful.find(meaning[1]) != std::string_view::npos) kept += '$';
    if (is_pair) meaning.remove_prefix(1);
    kept += meaning.front();
    meaning.remove_prefix(1);
  }
  return kept;
}

void move_aliases(Move& move, const OldCharacter& old, Preferences& preferences) {
  for (const OldAlias& alias : old.aliases) {
    const std::string name = lowercase(printable(trimmed(alias.name)));
    // The old game keeps a typed `@` as a tab.
    const std::string meaning = printable(replaced(trimmed(alias.replacement), "\t", "@"));
    if (keeps_its_meaning(name)) {
      move.report.remark(
          fmt::format("Characters who lose their alias for \"{}\", which keeps its meaning", name), old.name);
    } else if (!name.empty() && !meaning.empty()) {
      preferences.aliases.emplace(name, without_idle_dollars(meaning));
    }
  }
}

void move_preferences(Move& move, const OldCharacter& old, Thing& player) {
  Preferences& preferences = move.world.ledger.edit_preferences(player);
  preferences.title = move.scribe.plain(old.title);
  preferences.poof_in = move.scribe.plain(old.poof_in);
  preferences.poof_out = move.scribe.plain(old.poof_out);
  preferences.brief = old.preferences.has(OldPreference::brief);
  preferences.wimpy = bounded(old.wimpy);
  if (!old.preferences.has(OldPreference::color_low) && !old.preferences.has(OldPreference::color_high))
    preferences.color = Choice::off;
  add_those_set(preferences.toggles, kMovedToggles, old);
  if (is_staff(player)) add_those_set(preferences.toggles, kMovedStaffToggles, old);
  add_those_set(preferences.left_channels, kMovedChannels, old);
  if (!old.preferences.has(OldPreference::auto_exits)) preferences.toggles.emplace("no_exits");
  if (!old.preferences.has(OldPreference::quest_channel)) preferences.left_channels.emplace("qsay");
  move_prompt(old, preferences);
  move_aliases(move, old, preferences);
}

/// The old game lets one of the staff build in their own zone, and in each that names them as a builder.
void grant_zones(Move& move, const OldCharacter& old, CharacterRecord& record) {
  const std::string name = folded(old.name);
  const std::string own_zone = old.olc_zone ? std::to_string(*old.olc_zone) : "";
  for (const ZoneDef* zone : circle::index_of(move.world).zones) {
    const std::string builders = folded(replaced(circle::table_of(*zone)->builders, ",", " "));
    if (old.builds_everywhere || zone->id == own_zone || std::ranges::count(split_words(builders), name) > 0)
      record.zones.insert(zone->id);
  }
  if (old.olc_zone && !record.zones.contains(own_zone))
    move.report.remark("Builders whose zone is not among the zones",
                       fmt::format("{} ({})", old.name, own_zone));
}

SyslogDetail old_syslog_detail(const OldCharacter& old) {
  const bool has_low_bit = old.preferences.has(OldPreference::log_low);
  if (old.preferences.has(OldPreference::log_high))
    return has_low_bit ? SyslogDetail::on : SyslogDetail::normal;
  return has_low_bit ? SyslogDetail::brief : SyslogDetail::off;
}

void move_role(Move& move, const OldCharacter& old, Thing& player) {
  constexpr std::array kRolesByRank{Role::guide, Role::moderator, Role::admin, Role::admin};
  constexpr std::size_t kGreaterGod = 2;
  if (!move.lowest_staff_level || old.level < *move.lowest_staff_level) return;
  const auto rank = static_cast<std::size_t>(old.level - *move.lowest_staff_level);
  CharacterRecord& record = move.world.ledger.edit_record(player);
  record.role = kRolesByRank.at(rank);
  record.is_junior = rank == kGreaterGod;
  if (record.role == Role::guide && old.builds_everywhere) record.role = Role::builder;
  if (record.role < Role::builder) grant_zones(move, old, record);
  record.is_unseen = old.invisibility_level > 0 || old.flags.has(OldFlag::starts_invisible);
  record.is_unharmed = old.preferences.has(OldPreference::no_hassle);
  set_syslog_detail(move.world, player, old_syslog_detail(old));
  const std::string_view role = record.is_junior ? "junior admin" : enum_name(record.role);
  move.report.remark(fmt::format("Staff with the role {}", role), player.character->name);
}

void move_whereabouts(World& world, const OldCharacter& old, Thing& player) {
  constexpr circle::Vnum kStaffStartRoom{1204};
  const circle::Index& index = circle::index_of(world);
  const circle::Index::Room* room = index.room({old.load_room});
  if (room != nullptr && old.flags.has(OldFlag::load_room))
    world.ledger.edit_record(player).load_room = fmt::format("{}:{}", room->zone->id, room->def->id);
  if (room == nullptr && is_staff(player)) room = index.room(kStaffStartRoom);
  const PlaceRef place = room != nullptr ? PlaceRef{room->zone->id, room->def->id} : home_of(world);
  world.ledger.edit_journey(player).away_at = {{InstanceId{}, place.zone}, place.spot};
}

}  // namespace

void move_settings(Move& move, const OldCharacter& old, Thing& player) {
  move_role(move, old, player);
  move_preferences(move, old, player);
  move_whereabouts(move.world, old, player);
  CharacterRecord& record = move.world.ledger.edit_record(player);
  if (Text description = move.text_of(old.description); !description.empty())
    record.altered.fill().description = std::move(description);
  record.has_fixed_title = old.flags.has(OldFlag::no_title);
  if (old.flags.has(OldFlag::frozen)) {
    record.freeze.emplace();
    move.report.remark("Characters who are still frozen", player.character->name);
  }
  if (old.flags.has(OldFlag::no_shout)) {
    record.mute.emplace();
    move.report.remark("Characters who are still muted", player.character->name);
  }
}

}  // namespace riffle::world::circle_import
