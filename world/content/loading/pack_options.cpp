#include "world/content/loading/pack_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "world/base/words.hpp"
#include "world/content/documents/scalars.hpp"

namespace riffle::world {
namespace {

bool is_number_node(const Node& node) {
  return node.type == Node::Type::integer || node.type == Node::Type::fraction;
}

/// Nothing if it cannot stand for a value of that type.
std::optional<Node> converted_to(Node::Type type, Node value) {
  if (value.type == type) return value;
  if (type == Node::Type::fraction && value.type == Node::Type::integer) {
    value.fraction = static_cast<double>(value.integer);
  } else if (const auto whole = as_whole_number(value); whole && type == Node::Type::integer) {
    value.integer = *whole;
  } else {
    return std::nullopt;
  }
  value.type = type;
  return value;
}

std::string_view words_for_type(Node::Type type) {
  if (type == Node::Type::boolean) return "true or false";
  if (type == Node::Type::integer) return "a whole number";
  if (type == Node::Type::fraction) return "a number";
  if (type == Node::Type::text) return "text in quotes";
  return type == Node::Type::list ? "a list" : "a table";
}

/// The first value within `node` that Lua could not be given, if there is one.
const Node* unfit_for_scripts(const Node& node) {
  constexpr std::size_t kLongestString = 65'536;
  const auto is_unfit = [](const std::string& text) {
    return text.size() > kLongestString || text.find('\0') != std::string::npos;
  };
  if (node.type == Node::Type::other || !std::isfinite(node.fraction) || is_unfit(node.text) ||
      is_unfit(node.key))
    return &node;
  for (const Node& child : node.children) {
    if (const Node* unfit = unfit_for_scripts(child)) return unfit;
  }
  return nullptr;
}

/// What the value would have to be to meet `min`, `max` and `choices`. It is empty if it meets them.
std::string unmet_bounds(const PackOption& option, const Node& value) {
  if (value.type == Node::Type::text && !option.choices.empty() &&
      std::ranges::count(option.choices, value.text) == 0) {
    std::vector<std::string> choices;
    for (const std::string& choice : option.choices) choices.push_back(in_quotes(choice));
    return listed(choices, "or");
  }
  if (!is_number_node(value)) return "";
  const double number =
      value.type == Node::Type::integer ? static_cast<double>(value.integer) : value.fraction;
  if (option.min && number < static_cast<double>(*option.min)) return fmt::format("at least {}", *option.min);
  if (option.max && number > static_cast<double>(*option.max)) return fmt::format("at most {}", *option.max);
  return "";
}

bool is_list_of_texts(const Node& node) {
  return node.type == Node::Type::list &&
         std::ranges::all_of(node.children, [](const Node& one) { return one.type == Node::Type::text; });
}

void add_ids_within(const Node& node, std::set<std::string>& ids) {
  for (const std::string* text : {&node.key, &node.text}) {
    if (text->find(':') != std::string::npos) ids.insert(*text);
  }
  for (const Node& child : node.children) add_ids_within(child, ids);
}

constexpr std::string_view kLacksPack = "the game has no pack ";

class OptionSetter {
 public:
  explicit OptionSetter(std::map<std::string, PackDef, std::less<>>& packs) : packs_(packs) {}

  void take(ParsedZone& file, const std::set<std::string>& present) {
    Findings findings{file.zone->file, file.diagnostics};
    for (const Node& table : file.pack_settings) {
      if (const auto pack = packs_.find(table.key); pack != packs_.end()) {
        for (const Node& given : table.children) set(pack->second, given, file.zone->file, findings);
      } else if (!present.contains(table.key)) {
        // The options of a removed pack may stay, for when it is added again.
        findings.warning(table.key_at,
                         fmt::format("{}{}, so these options do nothing{}", kLacksPack, in_quotes(table.key),
                                     suggestion(table.key, {present.begin(), present.end()})));
      }
    }
  }

 private:
  void set(PackDef& pack, const Node& given, const std::string& file, Findings& findings) {
    const auto entry = pack.options.find(given.key);
    if (entry == pack.options.end()) {
      std::vector<std::string_view> names;
      for (const auto& [name, option] : pack.options) names.emplace_back(name);
      return findings.error(given.key_at, fmt::format("the pack {} has no option {}{}", in_quotes(pack.name),
                                                      in_quotes(given.key), suggestion(given.key, names)));
    }
    PackOption& option = entry->second;
    std::optional<Node> value = as_value_of_option(option, given, findings);
    if (!value) return;
    const std::string name = fmt::format("{}.{}", pack.name, given.key);
    const bool is_first = !std::exchange(option.is_set, true);
    if (value->type != Node::Type::table) {
      if (claim(name, given, file, findings)) option.value = *std::move(value);
      return;
    }
    // Each file may add its own entries to a table, and together they replace the default's.
    if (is_first) option.value.children.clear();
    for (Node& member : value->children) {
      if (claim(fmt::format("{}.{}", name, member.key), member, file, findings))
        option.value.children.push_back(std::move(member));
    }
  }

  bool claim(const std::string& name, const Node& given, const std::string& file, Findings& findings) {
    const auto [first, is_new] = files_by_name_.emplace(name, file);
    if (!is_new) findings.error(given.key_at, fmt::format("{} sets {} too", first->second, in_quotes(name)));
    return is_new;
  }

  std::map<std::string, PackDef, std::less<>>& packs_;
  std::map<std::string, std::string> files_by_name_;
};

}  // namespace

std::optional<Node> as_value_of_option(const PackOption& option, const Node& given, Findings& findings) {
  const auto refuse = [&](std::string_view wanted) {
    findings.error(given.at, fmt::format("{} must be {}", in_quotes(given.key), wanted));
    return std::nullopt;
  };
  if (const Node* unfit = unfit_for_scripts(given)) {
    findings.error(unfit->at, "an option holds only true, false, numbers, text, lists and tables");
    return std::nullopt;
  }
  const Node& usual = option.value;
  std::optional<Node> value = converted_to(usual.type, given);
  if (!value) return refuse(words_for_type(usual.type));
  if (const std::string wanted = unmet_bounds(option, *value); !wanted.empty()) return refuse(wanted);
  if (!usual.children.empty() && is_list_of_texts(usual) && !is_list_of_texts(*value))
    return refuse("a list of texts in quotes");
  return value;
}

void set_pack_options(std::map<std::string, PackDef, std::less<>>& packs, std::vector<ParsedZone>& files) {
  std::set<std::string> present;
  for (const ParsedZone& file : files) {
    if (!file.pack.empty()) present.insert(file.pack);
  }
  OptionSetter setter{packs};
  for (ParsedZone& file : files) {
    if (file.zone && !file.pack_settings.empty()) setter.take(file, present);
  }
}

bool is_of_absent_pack(const Diagnostic& diagnostic) { return diagnostic.message.starts_with(kLacksPack); }

std::set<std::string> ids_in_options(const WorldDefs& defs) {
  std::set<std::string> ids;
  for (const auto& [name, pack] : defs.packs) {
    for (const auto& [key, option] : pack->options) add_ids_within(option.value, ids);
  }
  return ids;
}

std::string value_as_toml(const Node& value) {
  if (value.type == Node::Type::boolean) return value.integer != 0 ? "true" : "false";
  if (value.type == Node::Type::integer) return std::to_string(value.integer);
  if (value.type == Node::Type::fraction) return fmt::format("{:#}", value.fraction);
  if (value.type == Node::Type::text) return string_literal(value.text);
  std::vector<std::string> parts;
  for (const Node& child : value.children) {
    const bool is_bare =
        !child.key.empty() &&
        child.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    const std::string key = is_bare ? child.key : string_literal(child.key);
    parts.push_back(value.type == Node::Type::table ? key + " = " + value_as_toml(child)
                                                    : value_as_toml(child));
  }
  if (value.type == Node::Type::list) return fmt::format("[{}]", fmt::join(parts, ", "));
  return parts.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

}  // namespace riffle::world
