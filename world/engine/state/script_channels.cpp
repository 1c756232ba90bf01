#include "world/engine/state/script_channels.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/engine/state/books.hpp"

namespace riffle::world {
namespace {

/// There is one for each channel that has a title. Its entry's text is the title, and its name is the zone.
constexpr std::string_view kChannelBooks = "channel ";

ScriptChannel& find_or_make_channel(World& world, const std::string& key, const std::string& zone) {
  const auto [entry, is_new] = world.script_channels.by_key.try_emplace(key, ScriptChannel{.zone = zone});
  if (is_new) ++world.script_channels.count_by_zone[zone];
  return entry->second;
}

void keep_for_reports(const Thing& player, const std::deque<Remark>& history) {
  count_work(cost::kLookup, history.size());
  SmallList<Remark>& kept = visit_of(player).heard_on_former_channels;
  for (const Remark& remark : history) kept.push_back(remark);
  if (kept.size() > kRemembered) kept.erase(kept.begin(), kept.end() - kRemembered);
}

}  // namespace

const ScriptChannel* find_channel(const World& world, std::string_view key) {
  const auto found = world.script_channels.by_key.find(key);
  return found == world.script_channels.by_key.end() ? nullptr : &found->second;
}

std::string_view name_in_channel_key(std::string_view key) {
  const std::size_t slash = key.rfind('/');
  return slash == std::string_view::npos ? key : key.substr(slash + 1);
}

std::string shown_name_of_channel(const World& world, std::string_view key) {
  const ScriptChannel* channel = find_channel(world, key);
  if (channel != nullptr && !channel->title.empty()) return channel->title;
  return std::string{name_in_channel_key(key)};
}

int count_channels_of(const World& world, std::string_view zone) {
  const auto found = world.script_channels.count_by_zone.find(zone);
  return found == world.script_channels.count_by_zone.end() ? 0 : found->second;
}

std::vector<Thing*> members_in_game(const World& world, const ScriptChannel& channel) {
  std::vector<Thing*> members;
  count_work(cost::kLookup, std::min(channel.members.size(), world.online.size()));
  if (channel.members.size() <= world.online.size()) {
    for (const CharacterId id : channel.members) {
      if (Thing* member = world.player(id); is_online(*member)) members.push_back(member);
    }
    return members;
  }
  for (const auto& [name, player] : world.online) {
    if (channel.members.contains(player->character->id)) members.push_back(player);
  }
  std::ranges::sort(members, {}, [](const Thing* member) { return member->character->id; });
  return members;
}

void join_channel(World& world, const std::string& key, const std::string& zone, Thing& player) {
  count_work(cost::kChange);
  ScriptChannel& channel = find_or_make_channel(world, key, zone);
  channel.members.insert(player.character->id);
  world.ledger.edit_record(player).channels[key] = channel.zone;
}

void set_channel_title(World& world, const std::string& key, const std::string& zone, std::string title) {
  ScriptChannel& channel = find_or_make_channel(world, key, zone);
  if (channel.title == title) return;
  channel.title = std::move(title);
  const RecordKey row{std::string{kChannelBooks} + key, 1};
  if (world.books.find(row) != nullptr) remove_entry(world, row);
  if (!channel.title.empty()) add_entry(world, row.book, {.name = channel.zone, .text = channel.title});
}

void leave_channel(World& world, const std::string& key, Thing& player) {
  if (!is_on_channel(player, key)) return;
  count_work(cost::kChange);
  ScriptChannel& channel = world.script_channels.by_key.at(key);
  channel.members.erase(player.character->id);
  world.ledger.edit_record(player).channels.erase(key);
  if (is_online(player)) keep_for_reports(player, channel.history);
}

void drop_channel_if_unused(World& world, std::string_view key) {
  ScriptChannels& all = world.script_channels;
  const auto found = all.by_key.find(key);
  if (found == all.by_key.end() || !found->second.members.empty() || !found->second.title.empty()) return;
  --all.count_by_zone[found->second.zone];
  all.by_key.erase(found);
}

void add_to_history(World& world, std::string_view key, Remark remark) {
  const auto found = world.script_channels.by_key.find(key);
  if (found == world.script_channels.by_key.end()) return;
  std::deque<Remark>& history = found->second.history;
  if (history.size() == kRemembered) history.pop_front();
  history.push_back(std::move(remark));
}

void forget_history_up_to(World& world, std::string_view key, std::uint64_t last) {
  const auto found = world.script_channels.by_key.find(key);
  if (found == world.script_channels.by_key.end()) return;
  std::erase_if(found->second.history, [&](const Remark& remark) { return remark.number <= last; });
}

void strike_from_channels(World& world, const Thing& player) {
  for (const auto& [key, zone] : record_of(player).channels) {
    find_or_make_channel(world, key, zone).members.erase(player.character->id);
    drop_channel_if_unused(world, key);
  }
}

void index_channels(World& world) {
  for (const auto& [row, entry] : read_books(world, kChannelBooks))
    find_or_make_channel(world, row.book.substr(kChannelBooks.size()), entry.name).title = entry.text;
  for (const auto& [name, player] : world.names) {
    for (const auto& [key, zone] : record_of(*player).channels)
      find_or_make_channel(world, key, zone).members.insert(player->character->id);
  }
}

std::vector<Remark> channel_lines_to_report(const World& world, const Thing& player) {
  const SmallList<Remark>& on_former_channels = visit_of(player).heard_on_former_channels;
  std::vector<Remark> lines{on_former_channels.begin(), on_former_channels.end()};
  for (const auto& [key, zone] : record_of(player).channels) {
    const std::deque<Remark>& history = world.script_channels.by_key.at(key).history;
    count_work(cost::kName, history.size());
    lines.insert(lines.end(), history.begin(), history.end());
  }
  // One who has been put back on a channel has some of its lines twice.
  std::ranges::sort(lines, {}, &Remark::number);
  lines.erase(std::ranges::unique(lines, {}, &Remark::number).begin(), lines.end());
  return lines;
}

void undo_channel_change(World& world, const change::Channel& change) {
  if (Thing* player = world.player(change.joined)) leave_channel(world, change.key, *player);
  for (const CharacterId id : change.left) {
    if (Thing* player = world.player(id)) join_channel(world, change.key, change.zone, *player);
  }
  if (change.has_new_title) set_channel_title(world, change.key, change.zone, change.old_title);
}

}  // namespace riffle::world
