#include "world/rulesets/circle/mechanics/checking.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/commands/dialect.hpp"
#include "world/rulesets/circle/content/tables.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"
#include "world/rulesets/circle/triggers/fields.hpp"

namespace riffle::world::circle {
namespace {

/// Stands for a value that is not known until the trigger runs.
constexpr std::string_view kUnknown = "\x1F";

/// The names that a variable of some owner might have.
std::set<std::string> kept_variables(const WorldDefs& defs) {
  std::set<std::string> names{"lastloaded"};
  for (const auto& [vnum, trigger] : index_of(defs).triggers) {
    for (std::size_t index = 0; index < trigger->lines.size(); ++index) {
      std::string_view line = trigger->line(index);
      if (const std::string verb = dg::take_word(line); verb == "global" || verb == "remote")
        names.insert(dg::take_word(line));
    }
  }
  for (const ZoneDef* zone : index_of(defs).zones) {
    for (const Reset& reset : table_of(*zone)->resets) {
      if (reset.kind == Reset::Kind::variable) names.insert(dg::folded(reset.words->name));
    }
  }
  return names;
}

class TriggerCheck final : private dg::Variables {
 public:
  TriggerCheck(const WorldDefs& defs, const std::set<std::string>& kept, const TriggerDef& trigger,
               std::vector<Diagnostic>& found)
      : defs_(defs),
        kept_(kept),
        trigger_(trigger),
        findings_(trigger.file, found),
        line_(trigger.first_line) {}

  void run() {
    if (trigger_.types().empty()) warn("it is of no type, so nothing sets it off");
    for (const TriggerType type : trigger_.types()) {
      if ((type == TriggerType::command || type == TriggerType::speech || type == TriggerType::act) &&
          trigger_.words.empty())
        warn(fmt::format("a {} trigger needs words to listen for", enum_name(type)));
    }
    for (std::size_t index = 0; index < trigger_.lines.size(); ++index) {
      line_ = trigger_.lines[index].number;
      check_line(index);
    }
  }

 private:
  void warn(std::string_view what) {
    findings_.warning({line_, 1}, fmt::format("trigger {}: {}", trigger_.vnum.value, what));
  }

  std::string look_up(const dg::Reference& reference) override {
    const std::string name = dg::folded(reference.name);
    const std::string field = dg::folded(reference.field);
    // A name that ends where a reference begins stands for all that begin so.
    const auto is_kept = [&](const std::string& kept) {
      const std::string stem = kept.substr(0, kept.find('%'));
      return kept == field || (stem != kept && !stem.empty() && field.starts_with(stem));
    };
    const bool is_word =
        !field.empty() && field.find(' ') == std::string::npos && name.find(' ') == std::string::npos;
    if (is_word && !is_special_variable(name) && !is_field(field) && std::ranges::none_of(kept_, is_kept))
      warn("nothing has the field " + in_quotes(field));
    const std::string command = field.empty() ? command_for_variable(name, trigger_.made_for) : "";
    last_name_ = field.empty() ? name : "";
    return command.empty() ? std::string{kUnknown} : command;
  }
  void keep_link(std::string_view /*value*/) override {}

  void check_line(std::size_t index) {
    using enum dg::Keyword;
    const auto [keyword, rest] = dg::read_statement(trigger_.line(index));
    if (keyword == comment) return;
    if (keyword == if_ && !dg::find_end(trigger_, index)) warn(R"(this "if" has no "end")");
    const std::string filled = dg::substitute(rest, *this);
    if (keyword != none) return;
    if (filled.starts_with(kUnknown)) return check_variable_as_command(first_word(rest).first);
    check_command(filled);
  }

  /// A slip such as `%ehco%` comes to nothing, and the rest of its line is then taken for a command.
  void check_variable_as_command(std::string_view word) {
    static_cast<void>(dg::substitute(word, *this));
    const std::string& name = last_name_;
    const bool is_given =
        name == "cmd" || name == "arg" || name == "speech" || name == "direction" || kept_.contains(name);
    if (!name.empty() && !is_given && !dg::find_in(trigger_.text, "set " + name) &&
        !dg::find_in(trigger_.text, "eval " + name))
      warn(fmt::format("there is no command or variable %{}%", name));
  }

  void check_command(std::string_view line) {
    const std::string word = dg::take_word(line);
    if (word.empty() || word.find(kUnknown) != std::string::npos) return;
    if (!is_trigger_command(word, trigger_.made_for)) {
      if (trigger_.made_for != OwnerKind::monster || !is_players_command(defs_, word))
        warn(fmt::format("{} {} has no command {}", trigger_.made_for == OwnerKind::item ? "an" : "a",
                         enum_name(trigger_.made_for), in_quotes(word)));
      return;
    }
    const std::string first = dg::take_argument(line);
    const std::string second = dg::take_argument(line);
    const Vnum number{dg::to_int(second)};
    if (word == "attach" && dg::is_number(first) && index_of(defs_).trigger({dg::to_int(first)}) == nullptr)
      warn("there is no trigger " + first);
    if (!dg::is_number(second)) return;
    if (word.ends_with("teleport") && index_of(defs_).room(number) == nullptr)
      warn("there is no room " + second);
    if (word.ends_with("load") && first.starts_with('m') && !index_of(defs_).monster(number))
      warn("there is no monster " + second);
    if (word.ends_with("load") && first.starts_with('o') && !index_of(defs_).item(number))
      warn("there is no item " + second);
  }

  const WorldDefs& defs_;
  const std::set<std::string>& kept_;
  const TriggerDef& trigger_;
  Findings findings_;
  std::uint32_t line_;
  std::string last_name_;
};

class ZoneCheck {
 public:
  ZoneCheck(const Index& index, const ZoneDef& zone, std::vector<Diagnostic>& found)
      : index_(index), zone_(zone), findings_(zone.file, found) {}

  void run() {
    for (const RoomDef& room : zone_.rooms) {
      expect_triggers(room.source, table_of(room)->triggers);
      if (const Index::Room* first = index_.room(table_of(room)->vnum);
          first != nullptr && first->def != &room)
        findings_.warning(
            room.source,
            fmt::format("{} has a room of this number too, and that is the one meant", first->zone->file));
    }
    for (const RoomDef& pattern : zone_.patterns)
      expect_triggers(pattern.source, table_of(pattern)->triggers);
    for (const auto& [id, monster] : zone_.monsters) {
      if (table_of(*monster) != nullptr) expect_triggers(monster->source, table_of(*monster)->triggers);
    }
    for (const auto& [id, item] : zone_.items) {
      if (table_of(*item) != nullptr) expect_triggers(item->source, table_of(*item)->triggers);
    }
    for (const Reset& reset : table_of(zone_)->resets) check_reset(reset);
    for (const Shop& shop : table_of(zone_)->shops)
      expect(shop.source, "monster", shop.keeper, index_.monster(shop.keeper) != nullptr);
    for (const Quest& quest : table_of(zone_)->quests)
      expect(quest.source, "monster", quest.giver, index_.monster(quest.giver) != nullptr);
  }

 private:
  void expect(SourcePosition at, std::string_view kind, Vnum vnum, bool exists) {
    if (!exists) findings_.warning(at, fmt::format("there is no {} {}", kind, vnum.value));
  }

  void expect_triggers(SourcePosition at, std::span<const Vnum> triggers) {
    for (const Vnum vnum : triggers) expect(at, "trigger", vnum, index_.trigger(vnum) != nullptr);
  }

  void check_reset(const Reset& reset) {
    using enum Reset::Kind;
    if (reset.kind == monster) {
      expect(reset.source, "monster", reset.what, index_.monster(reset.what) != nullptr);
    } else if (reset.kind == trigger) {
      expect_triggers(reset.source, {&reset.what, 1});
    } else if (reset.kind != door && reset.kind != variable) {
      expect(reset.source, "item", reset.what, index_.item(reset.what) != nullptr);
    }
    if (reset.kind == put)
      return expect(reset.source, "item", reset.where, index_.item(reset.where) != nullptr);
    if (reset.where != kNoVnum && reset.on == OwnerKind::room)
      expect(reset.source, "room", reset.where, index_.room(reset.where) != nullptr);
  }

  const Index& index_;
  const ZoneDef& zone_;
  Findings findings_;
};

}  // namespace

std::vector<Diagnostic> check_world(const WorldDefs& defs) {
  std::vector<Diagnostic> found;
  for (const ZoneDef* zone : index_of(defs).zones) ZoneCheck{index_of(defs), *zone, found}.run();
  const std::set<std::string> kept = kept_variables(defs);
  for (const auto& [vnum, trigger] : index_of(defs).triggers) {
    if (const TriggerDef* first = index_of(defs).trigger(vnum); first != trigger)
      Findings{trigger->file, found}.warning(
          {trigger->first_line, 1},
          fmt::format("{}:{} has a trigger of this number too, and that is the one meant", first->file,
                      first->first_line));
    TriggerCheck{defs, kept, *trigger, found}.run();
  }
  return found;
}

}  // namespace riffle::world::circle
