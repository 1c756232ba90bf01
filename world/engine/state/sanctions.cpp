#include "world/engine/state/sanctions.hpp"

#include <fmt/format.h>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// There is one for each address. An entry's text is the reason, and its score the tick at which it ends.
constexpr std::string_view kMuteBooks = "muted ";

std::string mute_book_of(Origin origin) { return fmt::format("{}{:x}", kMuteBooks, origin.value); }

}  // namespace

Sanction sanction_in(const BookEntry& mute_of_guests) {
  return {.until = mute_of_guests.score > 0 ? std::optional{Tick{mute_of_guests.score}} : std::nullopt,
          .reason = mute_of_guests.text};
}

std::optional<Sanction> mute_on(const World& world, const Thing& player) {
  const CharacterRecord& record = record_of(player);
  if (record.mute && record.mute->holds_at(world.now)) return *record.mute;
  if (!player.character->guest || record.last_origin == Origin{}) return std::nullopt;
  for (const auto& [key, entry] : read_book(world, mute_book_of(record.last_origin))) {
    if (Sanction mute = sanction_in(entry); mute.holds_at(world.now)) return mute;
  }
  return std::nullopt;
}

const Sanction* freeze_on(const World& world, const Thing& creature) {
  if (!creature.is_player()) return nullptr;
  const Boxed<Sanction>& freeze = record_of(creature).freeze;
  return freeze && freeze->holds_at(world.now) ? &*freeze : nullptr;
}

bool is_beyond_harm(const World& world, const Thing& creature) {
  return creature.is_player() && (record_of(creature).is_unharmed || is_being_created(creature) ||
                                  freeze_on(world, creature) != nullptr);
}

void extend_mute_to_guests(World& world, const Thing& player) {
  const CharacterRecord& record = record_of(player);
  if (!record.mute || !record.mute->holds_at(world.now) || record.last_origin == Origin{}) return;
  const std::string book = mute_book_of(record.last_origin);
  for (const auto& [key, entry] : read_book(world, book)) {
    if (entry.is_by(player.character->id)) remove_entry(world, key);
  }
  add_entry(world, book, entry_by(player, record.mute->reason, record.mute->until.value_or(Tick{}).count));
}

std::vector<NumberedEntry> mutes_of_guests(const World& world) { return read_books(world, kMuteBooks); }

Tick tick_after(const World& world, std::chrono::milliseconds length) {
  return world.now + Ticks{std::max<std::int64_t>(length / world.settings.tick_length, 1)};
}

std::string terms_of(const World& world, const Sanction& sanction) {
  const std::string time =
      sanction.until ? time_in_words((*sanction.until - world.now).count * world.settings.tick_length) : "";
  return worded<"sanction.terms", "{time|empty=| for {time}}{reason|empty=.|: {reason}}">(time,
                                                                                          sanction.reason);
}

}  // namespace riffle::world
