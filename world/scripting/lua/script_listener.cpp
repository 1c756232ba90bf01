#include "world/scripting/lua/script_listener.hpp"

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/grammar/phrase.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/clockwork.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/creations.hpp"
#include "world/scripting/lua/reports.hpp"
#include "world/scripting/lua/script_views.hpp"
#include "world/scripting/lua/tidings.hpp"
#include "world/scripting/lua/undoing.hpp"

namespace riffle::world {
namespace {

using AnswerKind = Answer::Kind;

const Roster& roster_for(const std::array<Roster, kScriptEventCount>& rosters, ScriptEvent event_kind) {
  return rosters.at(static_cast<std::size_t>(event_kind));
}

Place place_of(const World& world, const Occurrence& occurrence) {
  if (occurrence.place) return occurrence.place;
  for (const ThingId id : {occurrence.actor, occurrence.target}) {
    if (const Thing* thing = world.things.find(id); thing != nullptr && thing->place()) return thing->place();
  }
  return {};
}

std::vector<Thing*> audience_of(const World& world, const Occurrence& occurrence) {
  using Audience = Occurrence::Audience;
  const Thing* actor = world.things.find(occurrence.actor);
  const Thing* wearer =
      occurrence.audience == Audience::worn_by_target ? world.things.find(occurrence.target) : actor;
  if (occurrence.audience == Audience::nobody) return {};
  if (occurrence.audience == Audience::those_there)
    return occurrence.place.level->things.non_players_at(occurrence.place.spot);
  if (occurrence.audience != Audience::earshot)
    return wearer != nullptr ? only(wearer->contents(), &Thing::is_worn) : std::vector<Thing*>{};

  std::vector<Thing*> hearers = only(things_around(occurrence.place, kEarshot), [&](const Thing& thing) {
    return &thing != actor && !(thing.creature && (thing.is_dying() || is_helpless(thing)));
  });
  if (actor != nullptr && occurrence.event_kind == ScriptEvent::heard)
    std::ranges::copy(actor->contents(), std::back_inserter(hearers));
  return hearers;
}

/// From the nearest to the widest: things, the place, the zone, the world.
std::vector<Bearing> hearers_of(const World& world, const Roster& roster, const Occurrence& occurrence) {
  std::vector<Bearing> found;
  if (occurrence.spell != nullptr) roster.find_on(*occurrence.spell, occurrence.actor, found);
  if (roster.has_any_on_things()) {
    for (const ThingId id : occurrence.hearers) {
      if (const Thing* thing = world.things.find(id)) roster.find_on(*thing, found);
    }
    for (const Thing* thing : audience_of(world, occurrence)) roster.find_on(*thing, found);
  }
  if (occurrence.is_only_for_things) return found;
  if (occurrence.reaches_place) roster.find_on(occurrence.place, found);

  const Level* level = occurrence.place.level;
  const std::string_view zone = occurrence.zone.value_or(level->key.zone);
  if (zone != level->key.zone) level = world.level({InstanceId{}, std::string{zone}});
  roster.find_on_zone(zone, level, found);
  roster.find_on_world(found);
  std::erase_if(found, [&](const Bearing& one) { return !reaches(*one.handler->script, occurrence.place); });
  return found;
}

/// Scripts hear what such a one does on purpose, and not that they come, stay or go.
bool is_passage_of_the_unseen(const World& world, const Occurrence& occurrence) {
  constexpr std::array kOfPassing{ScriptEvent::entered, ScriptEvent::left,      ScriptEvent::moved,
                                  ScriptEvent::met,     ScriptEvent::logged_in, ScriptEvent::turn};
  const Thing* actor = world.things.find(occurrence.actor);
  return actor != nullptr && is_unseen_staff(*actor) &&
         std::ranges::count(kOfPassing, occurrence.event_kind) > 0;
}

/// An earlier handler may have done away with it.
bool can_run(const World& world, const Bearing& bearing) {
  const auto* id = std::get_if<ThingId>(&bearing.self);
  return id == nullptr || world.things.find(*id) != nullptr;
}

/// The charge that was spent on using an item whose only use is its script's.
Journal price_of(const World& world, const Occurrence& occurrence) {
  Journal price;
  const Thing* item =
      occurrence.event_kind == ScriptEvent::used ? world.things.find(occurrence.item->id) : nullptr;
  if (item != nullptr && item->item->charges > 0 && !answers_to(item->item->effects, EffectEvent::used))
    price.note_use(*item);
  return price;
}

change::Gift gift_in(const World& world, const Given& given) {
  const Thing& giver = *world.things.find(given.actor);
  const Thing* item = world.things.find_even_if_gone(given.held);
  return {.giver = ref_to(giver),
          .receiver = ref_to(*world.things.find(given.receiver)),
          .item = item != nullptr ? ref_to(*item) : LastingRef{},
          .amount = given.what.amount,
          .life = life_of(giver)};
}

/// Null unless the action parts with something that is being worn.
const Thing* worn_item_lost_by(const Action& action) {
  const Thing* item = nullptr;
  if (const auto* over = std::get_if<HandOver>(&action)) item = &over->thing;
  if (const auto* sell = std::get_if<Sell>(&action)) item = &sell->item;
  return item != nullptr && item->is_worn() ? item : nullptr;
}

/// What follows `words` at the start of the line, if it starts with them.
std::optional<std::string_view> rest_after(std::string_view line, std::string_view words) {
  while (!words.empty()) {
    const auto [word, more_words] = first_word(words);
    const auto [first, rest] = first_word(line);
    if (first != word && folded(first) != word) return std::nullopt;
    words = more_words;
    line = rest;
  }
  return line;
}

/// Nothing if the line is not for that handler.
std::optional<std::string_view> args_for(const Handler& handler, const Intent& intent) {
  if (const auto args = rest_after(intent.intercepted, handler.words)) return args;
  if (handler.declared || intent.aliased.empty()) return std::nullopt;
  return rest_after(intent.aliased, handler.words);
}

/// A command whose usage asks for words is left for the player to finish.
Button button_of(const Handler& handler) {
  const Command& command = *handler.declared;
  const std::string_view args = first_word(command.usage).second;
  const bool needs_words = !args.empty() && !args.starts_with('[');
  return {handler.button, line_for(command.name) + (needs_words ? " " : "")};
}

class ScriptListener final : public Listener {
 public:
  explicit ScriptListener(const CommandSet& commands)
      : commands_(commands), clockwork_(scripts_, commands), creations_(scripts_, commands) {}

  void adopt_zones(World& world) override {
    scripts_.adopt(world);
    views_.offer_to(world);
  }

  void wake(World& world) override {
    clockwork_.run_next(world);
    go_on_creating(world);
  }

  void after_chain(World& world) override {
    if (!has_run_ && world.chain.newcomers.empty() && world.chain.woken_levels.empty()) return;
    has_run_ = false;
    if (scripts_.restart_overgrown(world)) {
      clockwork_.wind_all(world);
      creations_.advance(world);
    }
    clockwork_.wind_newcomers(world);
    clockwork_.set_alarm(world);
  }

  Objection before(World& world, const Action& action) override {
    if (scripts_.is_empty()) return std::nullopt;
    const Thing& actor = actor_of(action);
    if (const Thing* item = worn_item_lost_by(action); item != nullptr && heeds_removal(world, actor, *item))
      return Refusal{worded<"script.remove_first", "Remove {item:the} first.">(name_of(*item))};
    const StayNumber stay = actor.creature->stay;

    Objection objection;
    occurrences_ahead_of(world, action, [&](const Occurrence& occurrence) {
      if (!objection && !actor.gone && actor.creature->stay == stay) objection = ask(world, occurrence);
    });
    return objection;
  }

  Objection before_deposit(World& world, const Thing& player, const Thing& item) override {
    Objection objection;
    occurrences_ahead_of_deposit(player, item, [&](const Occurrence& occurrence) {
      if (!objection) objection = ask(world, occurrence);
    });
    return objection;
  }

  void react(World& world, const Event& event) override {
    if (std::holds_alternative<ZonesLoaded>(event)) take_up_creations(world);
    if (scripts_.is_empty() && world.scripts.traces.empty()) return;
    const auto* given = std::get_if<Given>(&event);
    occurrences_of(world, event,
                   [&](const Occurrence& occurrence) { tell_handlers(world, occurrence, given); });

    if (const auto* said = std::get_if<Said>(&event)) bring_up(world, said->speaker, {}, said->words);
    if (const auto* asked = std::get_if<Asked>(&event))
      bring_up(world, asked->actor, asked->monster, asked->topic);
    if (const auto* felled = std::get_if<Felled>(&event)) ask_to_spare(world, felled->death);
    if (const auto* renamed = std::get_if<CharacterRenamed>(&event)) pass_on(world, *renamed);
    if (const auto* gone = std::get_if<CharacterGone>(&event)) pass_on(world, *gone);
    wind_up(world, event);
  }

  [[nodiscard]] bool intercepts(const World& /*world*/, const Thing& actor,
                                std::string_view line) const override {
    return !commands_at_hand(actor, {.intercepted = std::string{line}}).empty();
  }

  bool take_command(World& world, Thing& actor, const Intent& intent) override {
    std::vector<Bearing> bearings = commands_at_hand(actor, intent);
    const auto wrapper = std::find_if(bearings.rbegin(), bearings.rend(),
                                      [&](const Bearing& one) { return one.handler == intent.wrapper; });
    bearings.erase(bearings.begin(), wrapper.base());
    for (const Bearing& bearing : bearings) {
      if (!can_run(world, bearing) || !actor.place()) continue;
      const Occurrence typed{.actor = actor.id,
                             .place = actor.place(),
                             .text = *args_for(*bearing.handler, intent),
                             .intent = &intent};
      const AnswerKind answer = run(world, bearing, typed).kind;
      if (answer == AnswerKind::failed || answer == AnswerKind::dropped)
        tell(world, actor, worded<"script.nothing_happens", "Nothing happens.">());
      if (answer != AnswerKind::passed) return true;
    }
    return false;
  }

  void add_commands(const Thing& actor,
                    std::vector<std::shared_ptr<const Command>>& commands) const override {
    for (const Bearing& bearing : all_commands_at_hand(actor)) {
      if (bearing.handler->declared) commands.push_back(bearing.handler->declared);
    }
  }

  void add_buttons(const Thing& player, std::vector<Button>& buttons) const override {
    if (scripts_.rosters().commands.is_empty()) return;
    for (const Bearing& bearing : all_commands_at_hand(player)) {
      const Handler& handler = *bearing.handler;
      if (handler.button.empty() || !has_role(record_of(player).role, handler.declared->role)) continue;
      if (Button button = button_of(handler); std::ranges::count(buttons, button) == 0)
        buttons.push_back(std::move(button));
    }
  }

  void take_reply(World& world, std::uint64_t question, const std::optional<Reply>& reply) override {
    std::unique_ptr<HandlerRun> asking = take_asking_run(question);
    if (reply) {
      resume_handler(std::move(asking), *reply);
    } else {
      drop_handler(*asking);
    }
    go_on_creating(world);
  }

  void create(World& world, Thing& player) override {
    creations_.add(player);
    go_on_creating(world);
  }

  void part_with(World& world, Thing& player) override {
    if (!is_being_asked(player) && !is_being_created(player)) return;
    for (const Question& question : std::exchange(visit_of(player).questions, {}))
      drop_handler(*take_asking_run(question.number));
    creations_.abandon(world, player);
    // The creation of someone else may have been waiting for this player's answer.
    world.agenda.book_by(world.scripts.alarm, world.now, {Task::Kind::scripts});
  }

  [[nodiscard]] bool welcomes(const World& /*world*/, const Thing& /*giver*/, const Thing& receiver,
                              const Thing* /*gift*/) const override {
    std::vector<Bearing> found;
    roster_for(scripts_.rosters().on, ScriptEvent::given).find_on(receiver, found);
    roster_for(scripts_.rosters().before, ScriptEvent::given).find_on(receiver, found);
    return !found.empty();
  }

  void add_topics(const World& /*world*/, const Thing& /*asker*/, const Thing& monster,
                  std::vector<std::string>& topics) const override {
    std::vector<Bearing> found;
    scripts_.rosters().topics.find_on(monster, found);
    for (const Bearing& bearing : found) topics.push_back(bearing.handler->words);
  }

 private:
  Answer run(World& world, const Bearing& bearing, const Occurrence& occurrence, Journal owed = {}) {
    has_run_ = true;
    return run_handler(world, commands_, bearing, occurrence, std::move(owed));
  }

  void pass_on(World& world, const auto& tiding) {
    has_run_ = true;
    tell_scripts(world, commands_, scripts_, tiding);
  }

  /// Every open question has one.
  std::unique_ptr<HandlerRun> take_asking_run(std::uint64_t question) {
    for (const auto& [zone, script] : scripts_.by_zone()) {
      if (auto entry = script->asking_runs.extract(question)) return std::move(entry.mapped());
    }
    throw std::logic_error("a question was open that no handler had asked");
  }

  /// For after a handler has run that no event set off.
  void go_on_creating(World& world) {
    const ActionUnderWay under_way{world};
    creations_.advance(world);
    if (!world.storage_stalled) clockwork_.set_alarm(world);
    has_run_ = true;
  }

  /// A reload or an upgrade may have cut creations short.
  void take_up_creations(World& world) {
    for (const auto& [name, player] : world.online) {
      if (is_being_created(*player)) creations_.add(*player);
    }
    go_on_creating(world);
  }

  [[nodiscard]] bool heeds_removal(const World& world, const Thing& wearer, const Thing& item) const {
    const Occurrence removal{.event_kind = ScriptEvent::removed,
                             .actor = wearer.id,
                             .place = wearer.place(),
                             .hearers = {item.id}};
    return !hearers_of(world, roster_for(scripts_.rosters().before, ScriptEvent::removed), removal).empty() ||
           !hearers_of(world, roster_for(scripts_.rosters().on, ScriptEvent::removed), removal).empty();
  }

  /// A handler that could not be run to its end refuses, since it may have been there to guard something.
  Objection ask(World& world, Occurrence occurrence) {
    const Roster& roster = roster_for(scripts_.rosters().before, occurrence.event_kind);
    if (roster.is_empty() || !(occurrence.place = place_of(world, occurrence))) return std::nullopt;
    if (is_passage_of_the_unseen(world, occurrence)) return std::nullopt;
    for (const Bearing& bearing : hearers_of(world, roster, occurrence)) {
      if (!can_run(world, bearing)) continue;
      const Answer answer = run(world, bearing, occurrence);
      if (!answer.words.empty()) return Refusal{answer.words};
      if (answer.kind == AnswerKind::failed || answer.kind == AnswerKind::dropped)
        return Refusal{worded<"script.cannot_now", "You cannot do that just now.">()};
    }
    return std::nullopt;
  }

  /// While the handlers run it is alive, so that they can heal it. Only one that says so spares it.
  void ask_to_spare(World& world, const Killed& death) {
    Thing* victim = world.things.find(death.victim);
    if (victim == nullptr || !victim->is_dying()) return;
    const Occurrence occurrence = occurrence_of_death(world, death);
    const int fatal_health = rules_of(*victim).own.fatal_health;
    for (const Bearing& bearing :
         hearers_of(world, roster_for(scripts_.rosters().before, ScriptEvent::killed), occurrence)) {
      if (!can_run(world, bearing) || victim->gone) continue;
      world.ledger.edit_body(*victim).health = 1;
      const Answer answer = run(world, bearing, occurrence);
      if (!answer.words.empty()) return tell(world, death.killer, answer.words);
      if (!victim->gone) world.ledger.edit_body(*victim).health = fatal_health;
    }
  }

  void tell_handlers(World& world, Occurrence occurrence, const Given* given) {
    const Roster& roster = roster_for(scripts_.rosters().on, occurrence.event_kind);
    if ((roster.is_empty() && world.scripts.traces.empty() && given == nullptr) ||
        !(occurrence.place = place_of(world, occurrence)))
      return;
    if (!world.scripts.traces.empty() && occurrence.event_kind != ScriptEvent::turn)
      trace(world, occurrence.place.level->key.zone, described(world, occurrence, occurrence.place));

    if (is_passage_of_the_unseen(world, occurrence)) return;
    std::vector<Bearing> hearers = hearers_of(world, roster, occurrence);
    if (given != nullptr && !hand_over(world, *given, occurrence, hearers)) return;
    for (const Bearing& bearing : hearers) {
      if (occurrence.arrival && still_there(world, *occurrence.arrival) == nullptr) return;
      if (!can_run(world, bearing)) continue;
      const std::size_t news = world.chain.queue.size() + world.notices;
      run(world, bearing, occurrence, &bearing == hearers.data() ? price_of(world, occurrence) : Journal{});
      // A question is answered by any handler that had something to say or do.
      if (given == nullptr) world.chain.is_answered |= world.chain.queue.size() + world.notices != news;
    }
  }

  /// Runs the handlers of a monster that a player has given something, and takes them out of `hearers`. They
  /// stand or fall together, and if they fall the gift goes back. Returns whether it still stands.
  bool hand_over(World& world, const Given& given, const Occurrence& occurrence,
                 std::vector<Bearing>& hearers) {
    const Thing* giver = world.things.find(given.actor);
    const Thing* receiver = world.things.find(given.receiver);
    if (giver == nullptr || !giver->is_player() || receiver == nullptr ||
        !welcomes(world, *giver, *receiver, nullptr))
      return true;

    const auto others = std::ranges::stable_partition(hearers, [&](const Bearing& one) {
                          return one.self == ScriptStateOwner{given.receiver};
                        }).begin();
    const std::vector<Bearing> own{hearers.begin(), others};
    hearers.erase(hearers.begin(), others);

    Journal so_far;
    if (!std::exchange(world.chain.is_answered, true)) so_far.note({gift_in(world, given)});
    for (const Bearing& bearing : own) {
      if (!can_run(world, bearing)) continue;
      Answer answer = run(world, bearing, occurrence, std::move(so_far));
      if (answer.kind == AnswerKind::failed || answer.kind == AnswerKind::dropped) return false;
      so_far = std::move(answer.journal);
    }
    return true;
  }

  /// With nobody for `addressee`, it is whoever is near.
  void bring_up(World& world, ThingId speaker_id, ThingId addressee, std::string_view words) {
    const Thing* speaker = world.things.find(speaker_id);
    if (scripts_.rosters().topics.is_empty() || speaker == nullptr || !speaker->is_player() ||
        !speaker->place())
      return;
    std::vector<Bearing> found;
    for (const Thing* monster : monsters_within_talk(*speaker)) {
      if (addressee == ThingId{} || monster->id == addressee)
        scripts_.rosters().topics.find_on(*monster, found);
    }
    const Occurrence occurrence{.actor = speaker_id, .place = speaker->place(), .text = words};
    for (const Bearing& bearing : found) {
      if (can_run(world, bearing) && mentions(words, bearing.handler->words))
        world.chain.is_answered |= run(world, bearing, occurrence).kind == AnswerKind::done;
    }
  }

  void wind_up(World& world, const Event& event) {
    const auto* entered = std::get_if<Entered>(&event);
    if (const auto* reset = std::get_if<LevelReset>(&event)) {
      clockwork_.queue_reset(world, *reset->level);
    } else if (std::holds_alternative<ZonesLoaded>(event)) {
      clockwork_.wind_all(world);
    } else if (entered != nullptr && entered->how == Travel::login) {
      clockwork_.wind_timers_of(world, *world.things.find(entered->mover));
    } else if (const auto* got = std::get_if<ItemReceived>(&event); got != nullptr && got->is_from_vault) {
      if (const Thing* item = world.things.find(got->what.id)) clockwork_.wind_timers_of(world, *item);
    } else if (const auto* ended = std::get_if<RunEnded>(&event)) {
      if (const Thing* player = world.things.find(ended->player)) clockwork_.wind_timers_of(world, *player);
    } else {
      return;
    }
    has_run_ = true;
  }

  /// Of what the actor carries, what is at hand, the place, the zone and the world.
  [[nodiscard]] std::vector<Bearing> all_commands_at_hand(const Thing& actor) const {
    constexpr std::size_t kUsualMost = 4;
    std::vector<Bearing> found;
    found.reserve(kUsualMost);
    const Roster& roster = scripts_.rosters().commands;
    const Place here = actor.place();
    if (roster.has_any_on_things()) {
      for (const Thing* thing : actor.contents()) roster.find_on(*thing, found);
      for (const Thing* thing : things_in_sight(actor)) {
        if (are_adjacent(here, thing->place())) roster.find_on(*thing, found);
      }
    }
    roster.find_on(here, found);
    roster.find_on_zone(here.level->key.zone, here.level, found);
    roster.find_on_world(found);
    return found;
  }

  /// Those that the line begins with. A declared one is among them only if the actor was checked against a
  /// record that asks as much of them.
  [[nodiscard]] std::vector<Bearing> commands_at_hand(const Thing& actor, const Intent& intent) const {
    if (!scripts_.has_verb(folded(first_word(intent.intercepted).first))) return {};
    const Command* checked = intent.declared.get();
    std::vector<Bearing> found = all_commands_at_hand(actor);
    std::erase_if(found, [&](const Bearing& one) {
      const Command* declared = one.handler->declared.get();
      const bool is_allowed =
          declared == nullptr || (checked != nullptr && has_role(checked->role, declared->role));
      return !is_allowed || !args_for(*one.handler, intent);
    });
    return found;
  }

  const CommandSet& commands_;
  Scripts scripts_;
  Clockwork clockwork_;
  Creations creations_;
  ScriptViews views_{scripts_, commands_};
  bool has_run_ = false;  ///< Or has wound anything up, since the last chain ended.
};

}  // namespace

std::unique_ptr<Listener> script_listener(const CommandSet& commands) {
  return std::make_unique<ScriptListener>(commands);
}

}  // namespace riffle::world
