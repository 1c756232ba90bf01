#include "world/language/pattern.hpp"

#include <fmt/format.h>

#include <limits>
#include <stdexcept>

#include "world/base/words.hpp"
#include "world/language/language.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr int kDeepestChoice = 8;
constexpr std::string_view kLettersOfKeys = "abcdefghijklmnopqrstuvwxyz_0123456789";
constexpr std::array<std::string_view, 4> kTags{"you", "unseen", "yes", "no"};

struct PatternMistake {
  std::string message;
};

bool begins_with_capital(std::string_view name) { return !name.empty() && name[0] >= 'A' && name[0] <= 'Z'; }

std::string with_guess(std::string message, std::string_view word,
                       const std::vector<std::string_view>& known) {
  const std::optional<std::string> near = nearest(word, known);
  return near ? fmt::format("{}; did you mean \"{}\"?", message, *near) : message;
}

void add_literal(MessagePattern& pattern, std::string_view text) {
  if (text.empty()) return;
  if (pattern.empty() || pattern.back().kind != PatternPart::Kind::literal) pattern.emplace_back();
  pattern.back().text += text;
}

class PatternReader {
 public:
  PatternReader(std::string_view text, const PatternTerms& terms, const Language& language)
      : rest_(text), terms_(terms), language_(language), slots_(terms.slots) {}

  /// Inside a choice, it stops before the bar or brace that ends the branch.
  MessagePattern read(int depth) {
    if (depth > kDeepestChoice)
      throw PatternMistake{fmt::format("choices can lie at most {} deep", kDeepestChoice)};
    MessagePattern pattern;
    while (true) {
      add_literal(pattern, take_until(depth == 0 ? "{" : "{|}"));
      if (!skip('{')) return pattern;
      if (skip('{')) {
        add_literal(pattern, "{");
      } else {
        read_braces(pattern, depth);
      }
    }
  }

 private:
  std::string_view take_until(std::string_view stops) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void read_braces(MessagePattern& pattern, int depth) {
    const std::string_view head = take_until("{|}");
    const std::string_view name = head.substr(0, head.find(':'));
    const std::string_view detail = head.substr(std::min(name.size() + 1, head.size()));
    if (rest_.empty() || rest_.starts_with('{')) throw unclosed();
    if (name.starts_with('!')) {
      add_literal(pattern, command_named(head.substr(1)));
    } else if (name.starts_with('@')) {
      add_word(pattern, name.substr(1), detail);
    } else if (rest_.starts_with('|')) {
      pattern.push_back({.kind = PatternPart::Kind::choice, .slot = slot_named(head)});
      while (skip('|')) pattern.back().branches.push_back(read_branch(depth + 1));
    } else {
      pattern.push_back(
          {PatternPart::Kind::slot, slot_named(name), begins_with_capital(name), form_named(detail)});
    }
    if (!skip('}')) throw unclosed();
  }

  static PatternMistake unclosed() { return {"a { is never closed; for a brace in the text, write {{"}; }

  [[nodiscard]] std::uint8_t slot_named(std::string_view name) const {
    std::vector<std::string> known;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      if (is_same_slot(slots_[slot], name)) return static_cast<std::uint8_t>(slot);
      if (!slots_[slot].empty()) known.push_back("{" + slots_[slot] + "}");
    }
    throw PatternMistake{fmt::format("there is no slot {{{}}} here; this message has {}", name,
                                     known.empty() ? "none" : listed(known))};
  }

  [[nodiscard]] std::string form_named(std::string_view form) const {
    const std::vector<std::string_view> known{language_.form_names.begin(), language_.form_names.end()};
    if (form.empty() || terms_.takes_any_form || std::ranges::count(known, form) > 0)
      return std::string{form};
    throw PatternMistake{with_guess(fmt::format("no name has the form \"{}\"", form), form, known)};
  }

  /// The English may name a script's command, or one of a part of the program that is not linked in.
  [[nodiscard]] std::string command_named(std::string_view written) const {
    const std::string name = lowercase(written);
    const auto& commands = all_command_wordings();
    const bool is_known = std::ranges::count(commands, name, &CommandWording::name) > 0 ||
                          terms_.english.find(fmt::format("{{!{}}}", written)) != std::string_view::npos;
    if (!is_known) {
      std::vector<std::string_view> known;
      for (const CommandWording& command : commands) known.emplace_back(command.name);
      throw PatternMistake{with_guess(fmt::format("there is no command \"{}\"", name), name, known)};
    }
    const std::string word{language_.word_for_command(name)};
    return begins_with_capital(written) ? capitalized(word) : word;
  }

  /// `{@gold}` is the word for several, and `{@gold:amount}` the one that goes with that slot's number.
  void add_word(MessagePattern& pattern, std::string_view name, std::string_view counted_by) const {
    const std::optional<Measure> measure = enum_named<Measure>(lowercase(name));
    if (!measure) {
      const auto& known = names_of(Measure{});
      throw PatternMistake{
          with_guess(fmt::format("[words] has no \"{}\"", name), name, {known.begin(), known.end()})};
    }
    std::vector<std::string> forms = language_.words_for(*measure);
    for (std::string& form : forms) form = begins_with_capital(name) ? capitalized(form) : form;
    if (counted_by.empty()) return add_literal(pattern, forms.back());

    PatternPart choice{.kind = PatternPart::Kind::choice, .slot = slot_named(counted_by)};
    if (forms.size() == 1) return add_literal(pattern, forms.back());
    const std::vector<std::string_view>& categories = language_.plurals.categories();
    for (std::size_t index = 0; index < forms.size(); ++index) {
      PatternBranch& branch = choice.branches.emplace_back();
      add_literal(branch.pattern, forms[index]);
      if (index + 1 == forms.size() || index + 1 >= categories.size()) break;
      branch.test = PatternBranch::Test::plural_category;
      branch.key = categories[index];
    }
    pattern.push_back(std::move(choice));
  }

  PatternBranch read_branch(int depth) {
    const std::size_t end = rest_.find_first_not_of(kLettersOfKeys);
    PatternBranch branch;
    if (end > 0 && end != std::string_view::npos && rest_[end] == '=') {
      branch = branch_for(rest_.substr(0, end));
      rest_.remove_prefix(end + 1);
    }
    branch.pattern = read(depth);
    return branch;
  }

  [[nodiscard]] static PatternBranch branch_for(std::string_view key) {
    using Test = PatternBranch::Test;
    const auto is_among = [&](const auto& keys) { return std::ranges::count(keys, key) > 0; };
    if (key == "other") return {};
    if (key == "empty") return {Test::empty};
    if (const auto number = parse_count(key, std::numeric_limits<std::int64_t>::max()))
      return {.test = Test::number, .number = *number};
    if (is_among(kPluralCategories)) return {Test::plural_category, std::string{key}};
    if (is_among(names_of(Gender{}))) return {Test::gender, std::string{key}};
    if (is_among(kTags)) return {Test::tag, std::string{key}};

    std::vector<std::string_view> known{"empty"};
    std::ranges::copy(kPluralCategories, std::back_inserter(known));
    std::ranges::copy(names_of(Gender{}), std::back_inserter(known));
    std::ranges::copy(kTags, std::back_inserter(known));
    throw PatternMistake{with_guess(fmt::format("a choice cannot ask \"{}\"", key), key, known)};
  }

  std::string_view rest_;
  const PatternTerms& terms_;
  const Language& language_;
  const std::vector<std::string>& slots_;
};

}  // namespace

std::vector<std::string> slot_names_of(const CatalogEntry& entry) {
  const SlotNames slots = slots_in(entry.english);
  std::vector<std::string> names;
  for (const std::string_view name : std::span{slots.names}.first(slots.count))
    names.push_back(lowercase(name));
  if (entry.kind != CatalogEntry::Kind::narration) return names;

  constexpr std::array<std::string_view, 4> kFixed{"actor", "target", "object", "price"};
  std::vector<std::string> by_role{"actor", "", "", "", ""};
  for (std::string& name : names) {
    const auto role = static_cast<std::size_t>(std::ranges::find(kFixed, name) - kFixed.begin());
    by_role[role] = std::move(name);
  }
  return by_role;
}

DeclaredSlots slots_declared_by(std::string_view english) {
  SlotNames found;
  try {
    found = slots_in(english);
  } catch (const std::out_of_range&) {
    return {.mistake = fmt::format("a sentence can have at most {} slots", kMostSlots)};
  }
  DeclaredSlots slots;
  for (const std::string_view name : std::span{found.names}.first(found.count)) {
    slots.names.push_back(lowercase(name));
    const bool is_plain = is_same_slot(slots.names.back(), name) &&
                          slots.names.back().find_first_not_of(kLettersOfKeys) == std::string::npos;
    if (!is_plain)
      return {.mistake = "a slot is written as in {item} or {top_bid}; for a brace in the text, write {{"};
  }
  return slots;
}

ParsedPattern parse_pattern(std::string_view text, const CatalogEntry& entry, const Language& language) {
  return parse_pattern(text, PatternTerms{entry.english, slot_names_of(entry)}, language);
}

ParsedPattern parse_pattern(std::string_view text, const PatternTerms& terms, const Language& language) {
  try {
    return {PatternReader{text, terms, language}.read(0)};
  } catch (const PatternMistake& mistake) {
    return {.mistake = mistake.message};
  }
}

}  // namespace riffle::world
