#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/intents.hpp"
#include "world/play/commands/line_reader.hpp"

namespace riffle::world {

void LineReader::offer_to_ruleset(Intent& intent) const {
  if (dialect_.intercepts(world_, actor_, line_)) {
    intent.intercepted = line_;
    return;
  }
  if (!commands_.has_own_words_ || intent.command == nullptr || intent.command->name.starts_with(word_))
    return;
  const std::string& name = intent.command->name;
  if (!language().command_names.contains(name) && !parse_direction(name)) return;
  std::string in_english = name + " " + intent.args;
  if (dialect_.intercepts(world_, actor_, in_english)) intent.intercepted = std::move(in_english);
}

bool LineReader::is_kept_from_scripts(const Command& command) const {
  return has_secrets(command) || is_reserved(command, role_) || command.name == "stop" ||
         dialect_.outranks_scripts(actor_, command);
}

bool LineReader::is_for_scripts_as_typed(const Intent& intent) const {
  const Command* command = intent.command;
  if (command == nullptr) return true;
  if (is_kept_from_scripts(*command)) return intent.is_abbreviated;
  return command->name != "go" || !(is_a_move() || way_typed_in_full(actor_.place(), line_));
}

bool LineReader::may_give(const Command& declared) const {
  return source_ == Source::player ? has_role(role_of(actor_), declared.role)
                                   : declared.given_by == GivenBy::any_creature;
}

DeclaredCommand LineReader::declared_as(const std::string& word, bool is_last_resort) const {
  if (world_.scripts.declared_commands.empty() || !world_.scripts.verbs.contains(word)) return nullptr;
  DeclaredCommand forbidden;
  for (const DeclaredCommand& command : declared_commands_at_hand(world_, actor_)) {
    if (!has_word(*command, word)) continue;
    if (may_give(*command)) return command;
    if (is_last_resort && source_ == Source::player) forbidden = command;
  }
  return forbidden;
}

DeclaredCommand LineReader::declared_by_abbreviation(const Intent& intent) const {
  const Command* rival = intent.command;
  const bool gives_way = rival == nullptr || (intent.is_abbreviated &&
                                              (rival->role > Role::player || !commands_.is_offered(*rival)));
  if (!gives_way || table_.whole(word_) != nullptr) return nullptr;
  for (const DeclaredCommand& command : declared_commands_at_hand(world_, actor_)) {
    if (may_give(*command) && has_word_that_begins(*command, word_)) return command;
  }
  return nullptr;
}

Intent LineReader::beneath(const Command& declared) const {
  const CommandTable::Entry* entry = stock_entry(declared.name);
  if (entry != nullptr && has_role(role_, entry->command->role) && !is_kept_from_scripts(*entry->command))
    return of_table(*entry, rest_);
  return {.objection = usage_line(usage_of(declared))};
}

bool LineReader::is_named_in_full(const Intent& intent) const {
  if (intent.command == nullptr || intent.is_abbreviated || !has_role(role_, intent.command->role))
    return false;
  return intent.command->name != "go" || table_.whole(word_) != nullptr;
}

void LineReader::hand_to(DeclaredCommand declared, std::string_view args, Intent& intent) const {
  const bool is_alias = folded(declared->name) != word_ && has_word_that_begins(*declared, word_);
  if (is_alias && !has_secrets(*declared)) intent.aliased = line_;
  intent.intercepted = fmt::format("{} {}", declared->name, args);
  intent.declared = std::move(declared);
}

bool LineReader::offer_reading(std::string_view reading, bool is_as_typed, Intent& intent) const {
  const auto [word, args] = first_word(reading);
  if (DeclaredCommand declared = declared_as(folded(word), intent.command == nullptr)) {
    // What the place or a thing at hand offers in just these words comes before the game's scripts.
    if (intent.command == &commands_.offered_ && best_offer(line_) == Offer::whole) return true;
    if (is_as_typed && !is_named_in_full(intent)) intent = beneath(*declared);
    hand_to(std::move(declared), args, intent);
    return true;
  }
  const auto wants_it = [&](const Listener& listener) {
    return listener.intercepts(world_, actor_, reading);
  };
  if (!any_listener(world_, wants_it)) return false;
  // One who means the script's word must not give a command of the staff's if the script passes it on.
  if (intent.command != nullptr && intent.is_abbreviated && is_kept_from_scripts(*intent.command))
    intent = asking_for_all_of(word_for_command(intent.command->name));
  intent.intercepted = reading;
  return true;
}

void LineReader::offer_to_scripts(Intent& intent) const {
  if (!is_for_scripts_as_typed(intent) || offer_reading(line_, true, intent)) return;
  if (intent.command != nullptr && !is_kept_from_scripts(*intent.command)) {
    for (const std::string& reading : spelled_out(intent)) {
      if (offer_reading(reading, false, intent)) return;
    }
  }
  if (DeclaredCommand declared = declared_by_abbreviation(intent)) {
    intent = beneath(*declared);
    hand_to(std::move(declared), rest_, intent);
  }
}

}  // namespace riffle::world
