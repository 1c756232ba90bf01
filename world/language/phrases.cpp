#include "world/language/phrases.hpp"

#include "world/base/words.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

// These stand before the last part of a list.
constexpr Wording kAnd = wording<"list.and", " and ">;
constexpr Wording kOr = wording<"list.or", " or ">;

template <class Part>
Part joined_with(const std::vector<Part>& parts, Wording before_last) {
  const std::string comma = parts.size() > 2 ? kComma() : "";
  Part list;
  for (const Part& part : parts) {
    if (part.empty()) continue;
    if (!list.empty()) list.append(&part == &parts.back() ? before_last() : comma);
    list.append(part);
  }
  return list;
}

}  // namespace

std::string joined_by_and(const std::vector<std::string>& parts) { return joined_with(parts, kAnd); }
std::string joined_by_or(const std::vector<std::string>& parts) { return joined_with(parts, kOr); }
Text colored_and_joined_by_or(const std::vector<Text>& parts) { return joined_with(parts, kOr); }
std::string joined_by_commas(const std::vector<std::string>& parts) { return joined_with(parts, kComma); }

std::string gold_in_words(std::int64_t amount) {
  return worded<"count.gold", "{amount} {@gold:amount}">(amount);
}

std::vector<std::string> words_for_coins() {
  std::vector<std::string> words = word_list<"parser.coins", "gold, coins">.accepted();
  for (const std::string& form : language().words_for(Measure::gold)) {
    std::ranges::copy_if(keywords_of(form), std::back_inserter(words),
                         [&](const std::string& word) { return std::ranges::count(words, word) == 0; });
  }
  return words;
}

std::string others_in_words(std::int64_t count) {
  return worded<"count.others", "{count} {count|one=other|others}">(count);
}

std::string other_things_in_words(std::int64_t count) {
  return worded<"count.other_things", "{count} other {count|one=thing|things}">(count);
}

std::string time_in_words(std::int64_t count, TimeUnit unit) {
  constexpr std::array kUnits{wording<"count.turns", "{count} {count|one=turn|turns}">,
                              wording<"count.seconds", "{count} {count|one=second|seconds}">,
                              wording<"count.minutes", "{count} {count|one=minute|minutes}">,
                              wording<"count.hours", "{count} {count|one=hour|hours}">,
                              wording<"count.days", "{count} {count|one=day|days}">};
  return kUnits.at(static_cast<std::size_t>(unit))(count);
}

std::string time_in_words(std::chrono::milliseconds length) {
  using namespace std::chrono;  // NOLINT(google-build-using-namespace)
  const auto whole = ceil<std::chrono::seconds>(length);
  if (whole >= days{2} || whole == days{1}) return time_in_words(ceil<days>(whole).count(), TimeUnit::day);
  if (whole >= hours{2} || whole == hours{1})
    return time_in_words(ceil<hours>(whole).count(), TimeUnit::hour);
  if (whole >= minutes{2} || whole == minutes{1})
    return time_in_words(ceil<minutes>(whole).count(), TimeUnit::minute);
  return time_in_words(whole.count(), TimeUnit::second);
}

}  // namespace riffle::world
