#include "world/play/commands/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {
namespace {

Refusal unfit_value(std::string_view name, std::string_view takes, std::string_view typed) {
  return {fmt::format("The field {} takes {}, and not {}.", name, takes, in_quotes(typed))};
}

}  // namespace

std::optional<std::int64_t> number_within(std::string_view typed, FieldRange range) {
  const bool is_negative = typed.starts_with('-');
  if (is_negative) typed.remove_prefix(1);
  const std::optional<std::int64_t> size = parse_count(typed, kMostGold);
  if (!size) return std::nullopt;
  const std::int64_t number = is_negative ? -*size : *size;
  if (number < range.least || number > range.most) return std::nullopt;
  return number;
}

std::optional<bool> switch_position(std::string_view typed) {
  const std::string word = lowercase(typed);
  if (word == "on" || word == "yes") return true;
  if (word == "off" || word == "no") return false;
  if (const std::optional<std::int64_t> level = parse_count(word, kMostGold)) return *level > 0;
  return std::nullopt;
}

SettableField number_field(std::string name, FieldRange range, std::int64_t value,
                           std::function<void(std::int64_t)> set) {
  SettableField field{std::move(name), std::to_string(value),
                      fmt::format("{} to {}", range.least, range.most)};
  field.set = [name = field.name, takes = field.takes, range,
               set = std::move(set)](std::string_view typed) -> Objection {
    const std::optional<std::int64_t> number = number_within(typed, range);
    if (!number) return unfit_value(name, takes, typed);
    set(*number);
    return std::nullopt;
  };
  return field;
}

SettableField switch_field(std::string name, bool is_on, std::function<void(bool)> set) {
  SettableField field{std::move(name), is_on ? "on" : "off", "on or off"};
  field.set = [name = field.name, takes = field.takes,
               set = std::move(set)](std::string_view typed) -> Objection {
    const std::optional<bool> means_on = switch_position(typed);
    if (!means_on) return unfit_value(name, takes, typed);
    set(*means_on);
    return std::nullopt;
  };
  return field;
}

SettableField text_field(std::string name, std::size_t longest, std::string value,
                         std::function<void(std::string)> set) {
  SettableField field{std::move(name), std::move(value), "words, or none"};
  field.value = field.value.empty() ? "none" : fmt::format("\"{}\"", field.value);
  field.set = [name = field.name, longest, set = std::move(set)](std::string_view typed) -> Objection {
    if (typed.size() > longest)
      return Refusal{fmt::format("The field {} takes at most {} bytes.", name, longest)};
    set(lowercase(typed) == "none" ? "" : std::string{typed});
    return std::nullopt;
  };
  return field;
}

SettableField choice_field(std::string name, std::vector<std::string> choices, std::string value,
                           std::function<void(std::size_t)> set) {
  SettableField field{std::move(name), std::move(value), listed(choices, "or")};
  field.set = [name = field.name, takes = field.takes, choices = std::move(choices),
               set = std::move(set)](std::string_view typed) -> Objection {
    const std::string wanted = folded(typed);
    const auto begins_so = [&](const std::string& choice) { return folded(choice).starts_with(wanted); };
    auto choice = std::ranges::find(choices, wanted, folded);
    if (choice == choices.end() && std::ranges::count_if(choices, begins_so) == 1)
      choice = std::ranges::find_if(choices, begins_so);
    if (choice == choices.end()) return unfit_value(name, takes, typed);
    set(static_cast<std::size_t>(choice - choices.begin()));
    return std::nullopt;
  };
  return field;
}

void put_field(SettableFields& fields, SettableField field) {
  const auto namesake = std::ranges::find(fields, field.name, &SettableField::name);
  if (namesake == fields.end()) return fields.push_back(std::move(field));
  *namesake = std::move(field);
}

}  // namespace riffle::world
