#include "world/language/lookup.hpp"

#include "world/base/words.hpp"
#include "world/language/compiling.hpp"

namespace riffle::world {

std::optional<FoundMessage> find_message(const Language& language, std::string_view id) {
  if (const auto declared = language.declared.find(id); declared != language.declared.end())
    return FoundMessage{declared->second.english, declared->second.slots, &declared->second.pattern};
  const CatalogEntry* entry = entry_named(id);
  if (entry == nullptr) return std::nullopt;
  if (entry->kind == CatalogEntry::Kind::word_list)
    return FoundMessage{.english = entry->english, .list = &language.word_lists.at(entry)};
  return FoundMessage{entry->english, slot_names_of(*entry), &language.patterns[entry->index]};
}

std::vector<std::string_view> message_ids(const Language& language) {
  std::vector<std::string_view> ids;
  for (const auto& [id, message] : language.declared) ids.emplace_back(id);
  for (const CatalogEntry* entry : all_entries()) ids.emplace_back(entry->id);
  return ids;
}

std::vector<std::string> words_in(const FoundMessage& message) {
  std::vector<std::string> words =
      message.list != nullptr ? message.list->own
                              : split_at_commas(filled_pattern(*message.pattern, {}, Color::plain).chars);
  std::ranges::move(split_at_commas(message.english), std::back_inserter(words));
  std::set<std::string> seen;
  std::vector<std::string> each_once;
  for (std::string& word : words) {
    if (seen.insert(folded(word)).second) each_once.push_back(std::move(word));
  }
  return each_once;
}

bool MessagesRead::are_alike_in(const Language& one, const Language& other) const {
  return std::ranges::all_of(ids_, [&](const std::string& id) {
    const std::optional<FoundMessage> before = find_message(one, id);
    const std::optional<FoundMessage> after = find_message(other, id);
    if (!before || !after || one.tag != other.tag || before->english != after->english) return false;
    if (before->list != nullptr) return before->list->own == after->list->own;
    return *before->pattern == *after->pattern;
  });
}

}  // namespace riffle::world
