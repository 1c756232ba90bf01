#include "world/play/commands/dispatch.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/asking.hpp"
#include "world/play/commands/secrets.hpp"
#include "world/play/view/syslog.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// A line that reaches here with its secret still in it was never typed: an old alias may have held it.
Intent with_secret_apart(Intent intent) {
  if (!intent.command->secret_after) return intent;
  const auto [open, secret] = split_secret(*intent.command, intent.args);
  if (!secret.empty()) intent.secret = secret;
  intent.args = std::string{open};
  return intent;
}

void audit(World& world, std::string who, const Intent& intent, bool allowed) {
  if (intent.command->role == Role::player) return;
  // Its arguments may yet turn out to be a password, so only the audit log gets them.
  tell_syslog(world, SyslogDetail::on, who, (allowed ? "uses " : "is refused ") + intent.command->name,
              Role::admin);
  // What follows a refused command could be anything, a password among others.
  const bool has_args = allowed && !intent.args.empty();
  world.outbox.audit.push_back(
      {std::move(who), intent.command->name + (has_args ? " " + intent.args : ""), allowed});
}

/// Anyone can be refused, so only so many refusals a minute are kept for one address.
bool is_refusal_audited(World& world, const Thing& player) {
  constexpr int kMostInAMinute = 20;
  AuditedRefusals& audited = world.audited_refusals;
  if (world.now - audited.since >= seconds(60)) audited = {.since = world.now};
  int& count = audited.counts[culprit_of(player)];
  if (count > kMostInAMinute) return false;
  if (++count <= kMostInAMinute) return true;
  world.outbox.audit.push_back(
      {player.character->name, "(and more, which for up to a minute are not recorded)", false});
  return false;
}

/// Nothing if they pass the line on.
std::optional<Result> let_scripts_answer(World& world, Thing& actor, const Intent& intent) {
  // While they could not be obeyed, what the game itself can still do is not held up.
  if (const Objection objection =
          is_helpless(actor) && !is_down(actor) ? check_helpless(actor) : check_storage(world))
    return intent.command != nullptr && intent.command->pace != Pace::turn
               ? std::nullopt
               : std::optional{refused(objection->why)};
  const bool needs_voice =
      intent.command != nullptr && intent.command->pace == Pace::speech && !intent.command->works_when_muted;
  if (needs_voice && check_voice(world, actor)) return std::nullopt;

  const bool is_obeyed = [&] {
    const ActionUnderWay under_way{world};
    return any_listener(world, [&](Listener& listener) {
      const bool has_seen_it = intent.wrapper != nullptr;
      const std::string& as_typed = intent.aliased.empty() ? intent.intercepted : intent.aliased;
      return (!has_seen_it && listener.obey(world, actor, as_typed)) ||
             listener.take_command(world, actor, intent);
    });
  }();
  run_consequences(world);
  if (is_obeyed || actor.gone || actor.is_dying()) return intent.pace() == Pace::turn ? took_turn() : done();
  return std::nullopt;
}

bool is_allowed_while_frozen(const Intent& intent) {
  constexpr std::array<std::string_view, 6> kAllowed{"look", "score", "who", "help", "more", "quit"};
  if (intent.command == nullptr) return false;
  if (intent.command == &backing_out()) return true;
  if (intent.command->name == "ignore" || intent.command->name == "channel") return true;
  // With a name it goes to the staff, but alone it goes to the group.
  if (intent.command->name == "report") return !intent.args.empty();
  return std::ranges::count(kAllowed, intent.command->name) > 0;
}

Objection check_freeze(const World& world, const Thing& actor, const Intent& intent) {
  const Sanction* freeze = freeze_on(world, actor);
  if (freeze == nullptr || is_allowed_while_frozen(intent)) return std::nullopt;
  return Refusal{worded<"command.frozen", "An admin has frozen you{terms}">(terms_of(world, *freeze))};
}

Objection check_words(const Intent& intent) {
  if (intent.args.empty() || intent.command->usage != intent.command->name) return std::nullopt;
  return Refusal{worded<"command.takes_no_words", "Type \"{command}\" with nothing after it.">(
      word_for_command(intent.command->name))};
}

/// What a pet says by order counts as its master's speech.
Objection check_monster(World& world, const Thing& monster, const Intent& intent) {
  const Command& command = *intent.command;
  if (command.given_by != GivenBy::any_creature)
    return Refusal{worded<"command.only_for_players", "Only a player can give the command \"{command}\".">(
        word_for_command(command.name))};
  const Thing* author = author_of(world, monster);
  if (author == nullptr || command.pace != Pace::speech) return std::nullopt;
  if (Objection objection = check_voice(world, monster)) return objection;
  if (next_chance_to_speak(world, *author) > world.now)
    return Refusal{worded<"command.speaking_too_fast", "You are speaking too fast. Wait a moment.">()};
  charge_for_speech(world, *author, intent.args);
  return std::nullopt;
}

std::string only_for(Role role) {
  if (role == Role::guide) return worded<"command.only_for_the_staff", "Only the staff may do that.">();
  if (role == Role::moderator)
    return worded<"command.only_for_moderators", "Only an admin or a moderator may do that.">();
  return worded<"command.only_for_staff", "Only {is_for_admins|yes=an admin|a builder} may do that.">(
      role == Role::admin);
}

Objection check_actor(World& world, Thing& actor, const Intent& intent) {
  const Command& command = *intent.command;
  if (!actor.is_player()) return check_monster(world, actor, intent);
  const bool allowed = has_role(record_of(actor).role, command.role);
  if (command.role != Role::player && (allowed || is_refusal_audited(world, actor)))
    audit(world, actor.character->name, intent, allowed);
  if (!allowed) return Refusal{only_for(command.role)};
  if (command.role > Role::player && is_in_run(actor)) runs().mark_as_aided(world, actor);
  if (command.pace == Pace::turn && !runs().hand_of(world, actor).empty() && command.name != "recall" &&
      command.name != "yes")
    return Refusal{worded<"command.keep_a_card_first",
                          "First keep one of the cards that you were dealt. To see them again: {!cards}">()};
  return command.pace == Pace::speech && !command.works_when_muted ? check_voice(world, actor) : std::nullopt;
}

/// A script's command is held to its record as any other is.
Objection check_declared(World& world, Thing& actor, const Intent& intent) {
  if (!intent.declared || intent.wrapper != nullptr) return std::nullopt;
  const std::string args{first_word(intent.intercepted).second};
  return check_actor(world, actor, with_secret_apart({intent.declared.get(), args}));
}

/// The secret arguments of a script's command are for its handler, and for the command that it wraps.
Intent with_secret_joined(Intent intent) {
  const std::string secret = std::exchange(intent.secret, {});
  for (std::string* words : {&intent.intercepted, &intent.args})
    *words = std::string{trimmed(fmt::format("{} {}", trimmed(*words), secret))};
  return intent;
}

/// Speech names people to others, and the staff need things as they are.
SeenBy view_for(const World& world, const Thing& actor, const Command& command) {
  const bool is_ordinary = command.pace == Pace::speech || command.role != Role::player;
  return {world, actor, is_ordinary ? SeenBy::Scope::parser : SeenBy::Scope::everything};
}

Result check_and_run(World& world, const CommandSet& commands, Thing& actor, const Intent& intent) {
  const Command& command = *intent.command;
  if (const Objection objection = check_actor(world, actor, intent)) return refused(objection->why);
  if (const Objection objection = check_words(intent)) return refused(objection->why);
  if (command.order) {
    connection_of(actor).awaits_answer = true;
    const Asker asker{.player = actor.id, .words = command.role != Role::player ? intent.args : ""};
    command.order({world, commands, &actor, intent.args, asker, usage_of(command), intent.secret});
    return done();
  }
  const SeenBy seen = view_for(world, actor, command);
  Result result = command.run({world, commands, actor, intent.args});
  if (result.kind == Result::Kind::refused && result.why.empty()) result.why = usage_line(usage_of(command));
  return result;
}

}  // namespace

Result carry_out(World& world, const CommandSet& commands, Thing& actor, const Intent& given) {
  if (given.declared && !given.secret.empty())
    return carry_out(world, commands, actor, with_secret_joined(given));
  if (const Objection objection = check_freeze(world, actor, given)) return refused(objection->why);
  if (!given.intercepted.empty() && freeze_on(world, actor) == nullptr) {
    if (const Objection objection = check_declared(world, actor, given)) return refused(objection->why);
    if (const std::optional<Result> result = let_scripts_answer(world, actor, given)) return *result;
  }
  if (given.command == nullptr) return refused(given.objection);
  if (given.command->secret_after) return check_and_run(world, commands, actor, with_secret_apart(given));
  return check_and_run(world, commands, actor, given);
}

void carry_out(World& world, const CommandSet& commands, const Ordered& ordered) {
  Asker asker{.console = ordered.ticket, .words = ordered.line};
  const auto refuse = [&](std::string why) { answer(world, asker, false, {std::move(why)}); };
  const auto [word, rest] = first_word(ordered.line);
  const Intent found = commands.find_for_console(lowercase(word));
  if (found.command == nullptr) return refuse(found.objection);
  const Command& command = *found.command;
  if (!command.order)
    return refuse(fmt::format("\"{}\" needs a character: give it in the game.", command.name));

  const Intent intent =
      with_secret_apart({.command = &command, .args = std::string{rest}, .secret = ordered.secret});
  asker.words = intent.args;
  audit(world, "console", intent, true);
  if (const Objection objection = check_words(intent)) return refuse(objection->why);
  command.order({world, commands, nullptr, intent.args, asker, usage_of(command), intent.secret});
}

Result run_command(World& world, const CommandSet& commands, Thing& creature, std::string_view line) {
  const Intent intent = commands.interpret(world, creature, line);
  if (!creature.is_player()) return carry_out(world, commands, creature, intent);
  if (intent.command != nullptr && intent.command->given_by == GivenBy::players)
    return refused(
        worded<"command.cannot_be_forced", "No player can be made to give the command \"{command}\".">(
            word_for_command(intent.command->name)));
  Result result = carry_out(world, commands, creature, intent);
  // It may have begun a walk or a fight.
  schedule(world, creature, world.now + Ticks{1});
  return result;
}

}  // namespace riffle::world
