// `vnum`, and the lists of what the zones define.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/entries.hpp"
#include "world/play/commands/finding/finding.hpp"

namespace riffle::world {
namespace {

std::string line_in_list(const DirectoryEntry& entry) {
  std::vector<std::string> notes;
  if (entry.level) notes.push_back(fmt::format("level {}", *entry.level));
  if (!entry.note.empty()) notes.push_back(entry.note);
  const std::string label = fmt::format("[{:>5}]", label_of(entry));
  if (notes.empty()) return fmt::format("{} {}", label, entry.name);
  return fmt::format("{} {:<40} {}", label, entry.name, fmt::join(notes, "; "));
}

void report_entries(const Order& order, Category category, const std::vector<DirectoryEntry>& entries) {
  std::vector<std::string> lines{counted(std::ssize(entries), enum_name(category)) + "."};
  std::ranges::transform(entries, std::back_inserter(lines), line_in_list);
  report_bounded(order, std::move(lines));
}

void list_by_words(const Order& order, Category category, std::string_view text) {
  const std::optional<int> number = parse_definition_number(text);
  const std::vector<std::string> words = keywords_of(text);
  if (words.empty() || words.size() > kMostWordsInPhrase) return order.refuse_usage();
  // Few entries have even the start of the first word, and only those are worth cutting into keywords.
  constexpr std::size_t kStemLength = 3;
  const std::string stem = folded(words.front()).substr(0, kStemLength);
  const std::vector<DirectoryEntry> found = entries_that(order, category, [&](const DirectoryEntry& entry) {
    if (number && entry.number) return entry.number == number;
    if (entry.key == text) return true;
    const std::string wording = entry.name + " " + entry.keywords;
    if (folded(wording).find(stem) == std::string::npos) return false;
    count_work(cost::kName * 4);
    return fit_of(words, keywords_of(wording)) != Fit::none;
  });
  if (found.empty())
    return order.refuse(fmt::format("No {} answers to {}.", enum_name(category), in_quotes(text)));
  report_entries(order, category, found);
}

void list_by_flag(const Order& order, Category category, const std::string& flag) {
  std::set<std::string> in_use;
  const std::vector<DirectoryEntry> found = entries_that(order, category, [&](const DirectoryEntry& entry) {
    in_use.insert(entry.flags.begin(), entry.flags.end());
    return std::ranges::count(entry.flags, flag) > 0;
  });
  if (!found.empty()) return report_entries(order, category, found);
  std::vector<std::string> lines;
  if (!flag.empty())
    lines.push_back(fmt::format("No {} is marked {}.", enum_name(category), in_quotes(flag)));
  lines.push_back(in_use.empty() ? "None has any flag." : fmt::format("In use: {}", fmt::join(in_use, " ")));
  order.report(std::move(lines));
}

void list_category(const Order& order, Category category) {
  const auto [typed, rest] = first_word(order.args);
  const std::string word = lowercase(typed);
  const std::optional<int> first = parse_definition_number(word);
  const std::optional<int> second = parse_definition_number(rest);
  const auto list_those = [&](const std::function<bool(const DirectoryEntry&)>& test) {
    report_entries(order, category, entries_that(order, category, test));
  };

  if (order.args == "*" || (order.args.empty() && category == Category::zone))
    return list_those([](const DirectoryEntry&) { return true; });
  if (word == "flags" || word == "type" || word == "affect")
    return list_by_flag(order, category, lowercase(rest));
  if (word == "level" && second)
    return list_those([&](const DirectoryEntry& entry) { return entry.level == second; });
  if (first && second) {
    if (first > second) return order.refuse("Give the lower number first.");
    return list_those(
        [&](const DirectoryEntry& entry) { return first <= entry.number && entry.number <= second; });
  }

  const bool names_a_zone = word.empty() || word == "." || first || order.world.defs->zone(word);
  if (!names_a_zone || !rest.empty()) return list_by_words(order, category, order.args);
  const FoundZone found = find_zone(order.world, order.by, word);
  if (found.zone == nullptr) return order.refuse(found.why_not);
  report_entries(order, category, entries_of(*order.world.defs, *found.zone, category));
}

void look_up_number(const Order& order) {
  const auto [kind, words] = first_word(order.args);
  const std::optional<Category> category = category_called(kind);
  if (!category) return order.refuse_usage();
  list_by_words(order, *category, words);
}

Command listing_command(const std::string& name, Category category, std::string_view other_forms = {}) {
  return {
      .name = name,
      .role = Role::zone_builder,
      .usage = fmt::format("{} [ZONE | * | FIRST LAST | WORDS{}]", name, other_forms),
      .help = fmt::format("List the {}s of this zone or another, of all zones, with numbers in a range, or "
                          "with those words.",
                          enum_name(category)),
      .order = [category](const Order& order) { list_category(order, category); }};
}

}  // namespace

std::vector<Command> listing_commands() {
  Command zones = listing_command("zlist", Category::zone, " | flags [FLAG]");
  zones.help = "List all zones, those with numbers in a range, or those with those words or builders.";
  return {
      {.name = "vnum",
       .role = Role::zone_builder,
       .usage = "vnum mob | obj | room | trig | shop | quest | zone WORDS | NUMBER",
       .help = "Find definitions by their words or their number: vnum mob guard",
       .order = look_up_number},
      listing_command("rlist", Category::room, " | flags [FLAG]"),
      listing_command("mlist", Category::monster, " | flags [FLAG] | level LEVEL"),
      listing_command("olist", Category::item, " | flags [FLAG] | type TYPE | affect STAT"),
      listing_command("tlist", Category::trigger, " | type [TYPE]"),
      listing_command("slist", Category::shop),
      listing_command("qlist", Category::quest),
      std::move(zones),
  };
}

}  // namespace riffle::world
