#include "world/language/entry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>
#include <stdexcept>
#include <unordered_map>

namespace riffle::world {
namespace {

std::vector<const CatalogEntry*>& entries_so_far() {
  static std::vector<const CatalogEntry*> entries;
  return entries;
}

std::vector<std::vector<CommandWording> (*)()>& command_sources() {
  static std::vector<std::vector<CommandWording> (*)()> sources;
  return sources;
}

/// The list once it is whole.
class CatalogIndex {
 public:
  CatalogIndex() {
    for (const CatalogEntry* entry : entries_so_far()) index(*entry);
    for (const auto source : command_sources()) std::ranges::move(source(), std::back_inserter(commands_));
    // Where a ruleset replaces a command of the base, the names are the base's.
    std::ranges::stable_partition(commands_, [](const CommandWording& one) { return one.layer.empty(); });
    for (const CommandWording& command : commands_) {
      if (!command.is_for_staff) add_entries_of(command);
    }
  }

  [[nodiscard]] const std::vector<CommandWording>& commands() const { return commands_; }
  [[nodiscard]] const CatalogEntry* find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
  }

 private:
  void index(const CatalogEntry& entry) {
    if (!by_id_.emplace(entry.id, &entry).second)
      throw std::logic_error("two messages have the id " + entry.id);
  }

  void add(const std::string& id, std::string english, CatalogEntry::Kind kind) {
    index(of_commands_.emplace_back("", id, texts_.emplace_back(std::move(english)), kind));
  }

  void add_entries_of(const CommandWording& command) {
    if (const std::string id = id_of_command("", command.name, "names"); find(id) == nullptr) {
      std::vector<std::string> names = command.aliases;
      names.insert(names.begin(), command.name);
      add(id, fmt::format("{}", fmt::join(names, ", ")), CatalogEntry::Kind::word_list);
    }
    if (!command.usage.empty())
      add(id_of_command(command.layer, command.name, "usage"), command.usage, CatalogEntry::Kind::pattern);
    if (!command.help.empty())
      add(id_of_command(command.layer, command.name, "help"), command.help, CatalogEntry::Kind::pattern);
  }

  std::vector<CommandWording> commands_;
  std::deque<std::string> texts_;
  std::deque<CatalogEntry> of_commands_;
  std::unordered_map<std::string_view, const CatalogEntry*> by_id_;
};

const CatalogIndex& catalog_index() {
  static const CatalogIndex whole;
  return whole;
}

}  // namespace

CatalogEntry::CatalogEntry(std::string_view id_prefix, std::string_view own_id, std::string_view english_text,
                           Kind its_kind)
    : id(std::string{id_prefix}.append(own_id)),
      english(english_text),
      kind(its_kind),
      index(entries_so_far().size()) {
  entries_so_far().push_back(this);
}

CommandSource::CommandSource(std::vector<CommandWording> (*commands)()) {
  command_sources().push_back(commands);
}

const std::vector<const CatalogEntry*>& all_entries() {
  catalog_index();
  return entries_so_far();
}

const CatalogEntry* entry_named(std::string_view id) { return catalog_index().find(id); }

const std::vector<CommandWording>& all_command_wordings() { return catalog_index().commands(); }

std::string id_of_command(std::string_view layer, std::string_view name, std::string_view part) {
  return fmt::format("{}{}commands.{}.{}", layer, layer.empty() ? "" : ".", name, part);
}

}  // namespace riffle::world
