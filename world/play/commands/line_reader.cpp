#include "world/play/commands/line_reader.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/intents.hpp"
#include "world/play/commands/skills.hpp"

namespace riffle::world {

LineReader::LineReader(const CommandSet& commands, const CommandSet::Tables& tables, const World& world,
                       const Thing& actor, std::string_view line, Source source)
    : commands_(commands),
      world_(world),
      actor_(actor),
      role_(role_of(actor)),
      dialect_(ruleset_of(actor).dialect),
      is_in_stock_words_(&tables == &commands.stock_),
      source_(source),
      table_(tables.by_ruleset.at(&ruleset_of(actor))),
      line_(trimmed(line)),
      word_(folded(first_word(line_).first)),
      rest_(first_word(line_).second),
      of_base_(command_in(tables.base, word_)),
      direction_(is_in_stock_words_ ? parse_direction(word_) : read_direction(word_)) {
  // The line is then read as a player's would be, and comes to the staff's command only if it is passed on.
  if (of_base_ != nullptr && of_base_->gives_way && role_ != Role::player &&
      (is_an_attack() || is_a_verb_of_the_game()))
    role_ = Role::player;
}

Intent LineReader::read() const {
  if (line_.starts_with(';') && is_staff(role_)) return as_base("wiznet", trimmed(line_.substr(1)));
  const bool shields = of_base_ != nullptr && of_base_->protects != nullptr && is_online(actor_);
  if (shields && of_base_->protects(world_, rest_)) return {of_base_, std::string{rest_}};

  std::optional<Intent> answer = answer_to_server();
  if (!answer && of_base_ != nullptr && of_base_->secret_after) {
    if (std::optional<Intent> of_game = games_use_of_word()) return *std::move(of_game);
  }
  const bool is_the_games = !answer && (of_base_ == nullptr || !is_reserved(*of_base_, role_));
  Intent intent = answer ? *std::move(answer) : meaning();
  const bool may_hold_a_secret = intent.command != nullptr && has_secrets(*intent.command);
  if (is_the_games && !may_hold_a_secret) offer_to_ruleset(intent);
  if (world_.scripts.has_commands && !line_.empty()) offer_to_scripts(intent);
  return intent;
}

std::optional<Intent> LineReader::games_use_of_word() const {
  if (is_plainly_for_the_server()) return std::nullopt;
  if (actor_.place().level->grid() == nullptr && way_typed_in_full(actor_.place(), line_))
    return as_base("go", line_);
  if (best_offer(line_) == Offer::whole) return Intent{&commands_.offered_, std::string{line_}};
  if (std::optional<Intent> own = skill_or_social()) return own;

  Intent intent;
  if (world_.scripts.verbs.contains(word_)) offer_to_scripts(intent);
  if (intent.declared) return intent;
  if (intent.intercepted.empty() && !dialect_.has_verb_at_hand(world_, actor_, word_)) return std::nullopt;
  intent = meaning();
  intent.intercepted = line_;
  return intent;
}

bool LineReader::is_plainly_for_the_server() const {
  if (of_base_ == nullptr || !of_base_->secret_after || !has_role(role_, of_base_->role)) return false;
  if (of_base_->role > Role::player) return true;
  if (*of_base_->secret_after == 0) return rest_.empty();
  return actor_.is_player() && folded(first_word(rest_).first) == folded(actor_.character->name);
}

std::optional<Intent> LineReader::skill_or_social() const {
  const Rulebook& rules = rules_of(actor_);
  const std::shared_ptr<const SpellDef> skill = find_typed_skill(rules, word_);
  if (skill != nullptr && skill->is_skill) return Intent{&commands_.skill_, std::string{line_}};
  if (find_typed(rules.socials, word_)) return Intent{&commands_.social_, std::string{line_}};
  return std::nullopt;
}

Intent LineReader::as_base(std::string_view name, std::string_view args) const {
  return {commands_.named(name), std::string{args}};
}

bool LineReader::is_a_verb_of_the_game() const {
  const Rulebook& rules = rules_of(actor_);
  const std::shared_ptr<const SpellDef> skill = find_typed_skill(rules, word_);
  if ((skill != nullptr && skill->is_skill) || find_typed(rules.socials, word_)) return true;
  if (declared_as(word_, false) || dialect_.intercepts(world_, actor_, line_)) return true;
  return any_listener(world_,
                      [&](const Listener& listener) { return listener.intercepts(world_, actor_, line_); });
}

bool LineReader::is_an_attack() const {
  if (of_base_->name != "at") return false;
  const Phrase phrase = parse_phrase(rest_);
  const std::vector<std::string> words =
      keywords_of(phrase.quantity == Phrase::Quantity::nth ? phrase.name : rest_);
  const Fit needed = words.size() == 1 ? Fit::prefix : Fit::word;
  return rest_.empty() || std::ranges::any_of(things_in_sight(actor_), [&](const Thing* thing) {
           return thing->monster && fit_of(words, keywords_for(*thing)) >= needed;
         });
}

std::string LineReader::typed_word() const { return lowercase(first_word(line_).first); }

bool LineReader::is_a_move() const {
  if (!rest_.empty()) return false;
  const bool is_run =
      actor_.place().level->grid() != nullptr && word_.find_first_not_of("hjkl") == std::string::npos;
  return is_run || word_ == "<" || word_ == ">" || direction_;
}

const CommandTable::Entry* LineReader::stock_entry(std::string_view word) const {
  const CommandTable::Entry* entry = commands_.stock_.by_ruleset.at(&ruleset_of(actor_)).whole(word);
  if (entry == nullptr || is_in_stock_words_) return entry;
  return language().removed_commands.contains(entry->command->name) ? nullptr : entry;
}

const CommandTable::Entry* LineReader::entry_of_sign() const {
  if (line_.front() == '\'' || line_.front() == '"') return stock_entry("say");
  return line_.front() == ':' ? stock_entry("emote") : nullptr;
}

std::optional<Intent> LineReader::answer_to_server() const {
  if (line_.empty()) return as_base("more", {});
  if (!rest_.empty() || !is_online(actor_)) return std::nullopt;
  const bool was_asked = !connection_of(actor_).asked_about.empty();
  if (!screen_of(actor_).more.empty() && small_word<"q">.has(word_)) return as_base("more", word_);
  if (was_asked && small_word<"no">.has(word_)) return as_base("stop", {});
  if (was_asked && (of_base_ == commands_.named("yes") || small_word<"yes">.has(word_)))
    return as_base("yes", {});
  if (parse_count(word_, kMostGold) && !runs().hand_of(world_, actor_).empty()) return as_base("keep", word_);
  return std::nullopt;
}

Intent LineReader::meaning() const {
  if (const CommandTable::Entry* entry = entry_of_sign()) return of_table(*entry, trimmed(line_.substr(1)));
  if (is_a_move()) return move();

  const bool has_exits = actor_.place().level->grid() == nullptr;
  if (has_exits && way_typed_in_full(actor_.place(), line_)) return as_base("go", line_);
  if (of_base_ != nullptr && of_base_->in_full && has_role(role_, of_base_->role))
    return {of_base_, std::string{rest_}};
  const Offer offer = best_offer(line_);
  if (offer == Offer::whole) return {&commands_.offered_, std::string{line_}};
  if (std::optional<Intent> whole = by_whole_word()) return *std::move(whole);

  Intent intent = by_abbreviation(has_exits ? choose_way(actor_.place(), line_).way : std::nullopt);
  const bool is_no_command = intent.command == nullptr || !has_role(role_, intent.command->role);
  if (offer != Offer::verb || !is_no_command) return intent;
  if (rest_.empty()) return {.objection = worded<"command.verb_what", "{Verb} what?">(typed_word())};
  return {.objection = worded<"command.cannot_verb_that", "You cannot {verb} that.">(typed_word())};
}

Intent LineReader::move() const {
  const std::optional<Direction> side = direction_;
  if (!side) return as_base("go", word_);
  if (const CommandTable::Entry* own = stock_entry(facts(*side).name)) return of_table(*own, {});
  // An English letter may be the game's for another direction, but an English name never is.
  return as_base("go", is_in_stock_words_ ? facts(*side).name : word_);
}

bool LineReader::is_short_for_goto() const {
  if (word_ != "go" || rest_.empty() || source_ != Source::player || !is_staff(role_)) return false;
  const CommandTable::Entry* longer = table_.whole("goto");
  if (longer == nullptr || !longer->is_of_dialect || actor_.place().level->grid() != nullptr) return false;
  if (rest_ == "<" || rest_ == ">" || read_direction(folded(rest_))) return false;
  const WayChoice choice = choose_way(actor_.place(), rest_);
  return !choice.way && choice.rivals.empty();
}

std::optional<Intent> LineReader::by_whole_word() const {
  if (is_short_for_goto()) return as_base("goto", rest_);
  if (of_base_ != nullptr && is_reserved(*of_base_, role_))
    return unless_offered({of_base_, std::string{rest_}});
  const CommandTable::Entry* entry = table_.whole(word_);
  if (entry != nullptr && !has_role(role_, entry->command->role)) entry = nullptr;

  if (entry == nullptr || entry->command->is_gesture) {
    if (std::optional<Intent> own = skill_or_social()) return own;
  }
  if (entry == nullptr) return std::nullopt;
  if (!entry->is_of_dialect) {
    std::optional<Intent> gesture = dialect_.read_gesture(world_, actor_, word_, rest_);
    if (gesture && !gesture->is_abbreviated) return gesture;
  }
  return of_table(*entry, rest_);
}

Intent LineReader::by_abbreviation(const std::optional<Way>& exit) const {
  const CommandTable::Entry* entry = table_.abbreviated(word_, role_);
  // An exit that has a word in the table is abbreviated as that word is.
  if (exit && (entry == nullptr || table_.whole(exit->name) == nullptr)) return as_base("go", line_);
  if (entry == nullptr || !entry->is_of_dialect) {
    if (std::optional<Intent> gesture = dialect_.read_gesture(world_, actor_, word_, rest_))
      return *std::move(gesture);
  }
  if (entry != nullptr && !entry->command->in_full) {
    Intent intent = of_table(*entry, rest_);
    intent.is_abbreviated = true;
    return intent;
  }
  // It is the staff's, and is refused as that.
  if (const CommandTable::Entry* whole = table_.whole(word_)) return {whole->command, std::string{rest_}};
  if (entry != nullptr) return asking_for_all_of(entry->written);
  if (direction_ && word_.size() > 2)
    return {.objection = worded<"command.direction_alone", "To go that way, type {direction} by itself.">(
                typed_word())};
  std::vector<std::string_view> other_words;
  const std::vector<DeclaredCommand> declared = declared_commands_at_hand(world_, actor_);
  for (const DeclaredCommand& command : declared) {
    if (!may_give(*command)) continue;
    other_words.emplace_back(command->name);
    other_words.insert(other_words.end(), command->aliases.begin(), command->aliases.end());
  }
  if (actor_.place().level->grid() == nullptr) {
    for (const Way& way : actor_.place().level->ways_from(actor_.place().spot))
      other_words.push_back(exit_name(way.name));
  }
  return no_such_command(table_, typed_word(), role_, std::move(other_words));
}

Intent LineReader::of_table(const CommandTable::Entry& entry, std::string_view args) const {
  const Command& command = *entry.command;
  if (!entry.is_of_dialect) return unless_offered({&command, std::string{args}});
  for (const std::string_view word : {entry.english, std::string_view{command.name}}) {
    if (Objection objection = dialect_.check_word(actor_, word))
      return {.objection = std::move(objection->why)};
  }
  const bool takes_no_words = command.usage == command.name;
  return unless_offered({&command, takes_no_words ? "" : std::string{args}});
}

Offer LineReader::best_offer(std::string_view line) const {
  Offer best = Offer::none;
  for (const Listener* listener : world_.listeners.in_order)
    best = std::max(best, listener->offers(world_, actor_, line));
  return best;
}

Intent LineReader::unless_offered(Intent intent) const {
  if (intent.command->in_full || world_.offered_verbs.empty()) return intent;
  for (std::string& line : spelled_out(intent)) {
    if (best_offer(line) == Offer::whole) return {&commands_.offered_, std::move(line)};
  }
  return intent;
}

}  // namespace riffle::world
