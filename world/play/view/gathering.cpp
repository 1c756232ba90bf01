#include "world/play/view/gathering.hpp"

#include <map>
#include <tuple>
#include "world/base/words.hpp"
#include "world/language/nouns.hpp"
#include "world/language/phrases.hpp"

namespace riffle::world {
namespace {

/// Fewer like things than this get a line each.
constexpr std::int64_t kManyAlike = 4;
constexpr std::size_t kMostLines = 20;

/// Where many are alike, the first stands for them all.
std::vector<Gathering::Entry> merged(std::vector<Gathering::Entry> entries) {
  struct Like {
    std::int64_t count = 0;
    Gold price = 0;
    bool is_told = false;
  };
  count_work(cost::kName * 2, entries.size());
  std::map<std::pair<std::string, std::string>, Like> likes;
  for (const Gathering::Entry& entry : entries) {
    Like& like = likes[{entry.object, entry.words}];
    ++like.count;
    like.price += entry.price;
  }
  std::vector<Gathering::Entry> lines;
  for (Gathering::Entry& entry : entries) {
    Like& like = likes[{entry.object, entry.words}];
    if (like.count < kManyAlike) {
      lines.push_back(std::move(entry));
    } else if (!std::exchange(like.is_told, true)) {
      lines.push_back({so_many(like.count, entry.object), entry.words, like.price, {}, like.count});
    }
  }
  return lines;
}

void sum_up_the_rest(std::vector<Gathering::Entry>& lines) {
  if (lines.size() <= kMostLines) return;
  const auto first_left_out = lines.begin() + kMostLines - 1;
  Gathering::Entry rest{.words = first_left_out->words, .count = 0};
  for (auto line = first_left_out; line != lines.end(); ++line) {
    rest.count += line->count;
    rest.price += line->price;
  }
  rest.object = other_things_in_words(rest.count);
  lines.erase(first_left_out, lines.end());
  lines.push_back(std::move(rest));
}

}  // namespace

void tell_together(World& world, std::size_t things, const std::function<void()>& entries) {
  if (things < kManyAlike || world.gathering.is_open) return entries();
  world.gathering.is_open = true;
  try {
    entries();
  } catch (...) {
    world.gathering = {};
    throw;
  }
  tell_gathered(world);
  world.gathering.is_open = false;
}

bool gather(World& world, const Sentence& sentence) {
  Gathering& gathering = world.gathering;
  if (!gathering.is_open || sentence.object.empty()) return false;
  if (is_seen_differently(world, sentence)) return false;
  const Place place = place_of_action(world, sentence);
  if (std::tie(gathering.pattern, gathering.actor, gathering.target, gathering.place) !=
      std::tie(sentence.pattern, sentence.actor, sentence.target, place)) {
    tell_gathered(world);
    gathering = {true, sentence.pattern, sentence.actor, sentence.target, place};
  }
  gathering.entries.push_back({std::string{sentence.object}, std::string{sentence.words}, sentence.price,
                               std::string{sentence.aside}});
  return true;
}

void tell_gathered(World& world) {
  if (world.gathering.entries.empty()) return;
  Gathering gathered = std::exchange(world.gathering, {});
  std::vector<Gathering::Entry> lines = merged(std::move(gathered.entries));
  sum_up_the_rest(lines);
  for (const Gathering::Entry& line : lines) {
    tell_witnesses(world, {.pattern = gathered.pattern,
                           .actor = gathered.actor,
                           .target = gathered.target,
                           .object = line.object,
                           .words = line.words,
                           .place = gathered.place,
                           .price = line.price,
                           .aside = line.aside});
  }
  world.gathering.is_open = gathered.is_open;
}

}  // namespace riffle::world
