#include "world/tools/playtest/playing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>
#include <set>

#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/game/game.hpp"
#include "world/language/language.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

using PlayKind = PlayLine::Kind;

constexpr Seed kUsualSeed{1};
constexpr std::size_t kMostPlayersInTest = 1000;
constexpr std::size_t kMostThingsAddedByTest = 50'000;

/// Those that show nothing of a zone, and give no rights.
constexpr auto kOrdersOfAnyTest = std::to_array<std::string_view>(
    {"adjust", "announce", "freeze", "kick", "mute", "reset", "revoke", "thaw", "unmute"});

/// The game may have given that word to another command, in which case this is that command's name.
std::string_view command_meant_by(std::string_view word) {
  for (const auto& [name, names] : language().command_names) {
    const auto is_typed = [&](const std::string& one) { return folded(one) == folded(word); };
    if (std::ranges::any_of(names.words, is_typed)) return name;
  }
  return word;
}

bool may_order(const Rights& author, std::string_view line) {
  if (author.role >= Role::builder) return true;
  const std::string order = lowercase(line);
  const std::vector<std::string_view> words = split_words(order);
  if (words.empty()) return true;
  const std::string_view command = command_meant_by(words[0]);
  if (std::ranges::count(kOrdersOfAnyTest, command) > 0) return true;
  return words.size() == 4 && command == "grant" && words[2] == "builder" && author.cover(words[3]);
}

std::string not_yours(std::string_view zone) {
  return fmt::format("the zone {} is closed, and is not yours", zone);
}

std::string in_one_line(std::string_view text) {
  return fmt::format("{}", fmt::join(split_words(text), " "));
}

/// A test shows how a zone will play once players are let in.
std::shared_ptr<const WorldDefs> as_if_open(std::shared_ptr<const WorldDefs> defs, const Rights& author) {
  if (std::ranges::none_of(defs->zones, [](const auto& entry) { return entry.second->closed; })) return defs;
  auto open = std::make_shared<WorldDefs>(*defs);
  for (auto& [id, zone] : open->zones) {
    if (!zone->closed || !author.cover(id)) continue;
    auto copy = std::make_shared<ZoneDef>(*zone);
    copy->closed = false;
    zone = std::move(copy);
  }
  index_for_rulesets(*open);
  return open;
}

/// A game, and what each of its players has read since a line was last typed.
class Stage {
 public:
  Stage(std::shared_ptr<const WorldDefs> defs, GameSettings settings, const Playing& how)
      : speaking_(defs->language),
        how_(how),
        settings_(std::move(settings)),
        game_(std::make_unique<Game>(settings_, std::move(defs), Rows{})),
        things_at_start_(game_->counts().things) {
    collect();
  }

  /// Any line in what it returns is a bug in the server.
  std::vector<std::string> flaws() {
    if (std::vector<std::string> broken = game_->broken_invariants(); !broken.empty()) return broken;
    static_cast<void>(game_->take_changes());
    return game_->flaws_in_loading(game_->lasting_rows());
  }

  std::optional<PlayFailure> take(const PlayLine& line) {
    std::optional<PlayFailure> failure;
    if (line.kind == PlayKind::reads || line.kind == PlayKind::does_not_read) {
      failure = expect(line);
    } else if (std::string why = carry_out(line); !why.empty()) {
      failure = {.why = std::move(why)};
    }
    if (!errors_.empty()) failure = {.why = "a script failed", .read = std::exchange(errors_, {})};
    if (is_out_of_time()) failure = {.why = "the test has taken too long"};
    if (readers_.size() > kMostPlayersInTest)
      failure = {.why = fmt::format("a test can have {} players", kMostPlayersInTest)};
    if (game_->counts().things > things_at_start_ + kMostThingsAddedByTest)
      failure = {.why = fmt::format("a test can add {} things to the world", kMostThingsAddedByTest)};
    if (failure) failure->line = line.line;
    return failure;
  }

  /// Takes a new player through the questions of `created`, and returns the lines of a test that does the
  /// same.
  std::string answer_anything(const std::string& name) {
    constexpr int kMostAnswers = 50;
    std::string lines;
    for (int count = 0; count < kMostAnswers && is_being_asked(body_of_player(name)); ++count) {
      const Question::Kind kind = visit_of(body_of_player(name)).questions.front().kind;
      PlayLine answer{PlayKind::types, name, name};
      if (kind == Question::Kind::choice) answer.text = "1";
      if (kind == Question::Kind::text) answer.text = ".";
      lines += fmt::format("{}: {}\n", name, answer.text);
      if (take(answer)) break;
    }
    return lines;
  }

 private:
  struct Reader {
    CharacterId id;
    std::string name;
    std::vector<std::string> read;
  };

  [[nodiscard]] bool is_out_of_time() const { return how_.is_out_of_time && how_.is_out_of_time(); }

  /// Returns why not, if it cannot be done.
  std::string carry_out(const PlayLine& line) {
    if (line.kind == PlayKind::has || line.kind == PlayKind::is_at) {
      const Thing& player = body_of_player(line.who);
      if (is_being_created(player) && is_being_asked(player))
        return fmt::format(R"({0} has not answered {1}; before this, write "{0}: ANSWER")", line.who,
                           in_quotes(visit_of(player).questions.front().prompt));
    }
    switch (line.kind) {
      case PlayKind::types:
        return type(line);
      case PlayKind::has:
        return equip(body_of_player(line.who), line.text);
      case PlayKind::is_at:
        return bring(body_of_player(line.who), line.text);
      case PlayKind::joins:
        forget_what_was_read();
        join(line.who);
        break;
      case PlayKind::wait:
        pass({line.number});
        break;
      case PlayKind::restart:
        restart();
        break;
      default:
        break;
    }
    return {};
  }

  std::optional<PlayFailure> expect(const PlayLine& line) {
    if (line.who != kConsole && !readers_.contains(folded(line.who))) {
      // To let them in now would make any "does not read" hold.
      if (has_typed_)
        return PlayFailure{
            .why = fmt::format(R"({0} is not in the game; before this, write "{0} joins")", line.who)};
      join(line.who);
    }
    const std::vector<std::string>& read = reader(line.who).read;
    const bool was_read = in_one_line(fmt::format("{}", fmt::join(read, " "))).find(in_one_line(line.text)) !=
                          std::string::npos;
    if (was_read == (line.kind == PlayKind::reads)) return std::nullopt;
    const std::string if_missed = read.empty() ? "read nothing" : "did not read that, but:";
    const std::string why = was_read ? "should not have read that, and read:" : if_missed;
    return PlayFailure{.why = line.who + " " + why, .read = read, .is_of_expectation = true};
  }

  std::string type(const PlayLine& line) {
    constexpr Ticks kPatience = seconds(3600);
    if (line.who == kConsole && !may_order(how_.author, line.text))
      return fmt::format(
          "with your rights, the console takes only {}, and grant NAME builder ZONE for a zone of yours",
          fmt::join(kOrdersOfAnyTest, ", "));
    const CharacterId id = line.who == kConsole ? CharacterId{} : body_of_player(line.who).character->id;
    forget_what_was_read();
    has_typed_ = true;
    apply(line.who == kConsole ? Input{Ordered{{}, line.text}} : Typed{id, line.text});
    for (Ticks waited; !game_->is_idle(id) && !is_out_of_time(); ++waited.count) {
      if (waited == kPatience) return "that command had not ended after an hour of game time";
      pass({1});
    }
    return {};
  }

  std::string equip(Thing& player, const std::string& what) {
    World& world = game_->world();
    const auto [number, unit] = first_word(what);
    const bool is_counted = !unit.empty() && parse_count(number, kMostGold).has_value();
    const Gold count = is_counted ? parse_count(number, kMostGold).value_or(1) : 1;
    const std::string id{is_counted ? unit : what};
    const std::string key =
        id.find(':') == std::string::npos ? player.place().level->key.zone + ":" + id : id;
    if (is_counted && id == "gold") {
      award_gold(world, player, count);
    } else if (is_draft(*world.defs, key)) {
      return not_yours(key.substr(0, key.find(':')));
    } else if (!world.defs->item(key)) {
      return fmt::format("there is no item {}", in_quotes(key));
    } else if (count > settings_.items_in_place) {
      return fmt::format("nobody can be given more than {} things", settings_.items_in_place);
    } else {
      for (Gold given = 0; given < count; ++given) award_item(world, player, key);
    }
    settle(player);
    return {};
  }

  std::string bring(Thing& player, const std::string& where) {
    World& world = game_->world();
    std::optional<PlaceRef> place = world.defs->place(player.place().level->key.zone + ":" + where);
    if (!place) place = world.defs->place(where);
    if (!place) return fmt::format("there is no place {}", in_quotes(where));
    if (is_closed(*world.defs, place->zone)) return not_yours(place->zone);
    forget_what_was_read();
    teleport(world, player, *place, Travel::teleport);
    settle(player);
    return {};
  }

  /// Any input has the game run what follows from a change, and show it.
  void settle(const Thing& player) {
    apply(ClientChanged{player.character->id, connection_of(player).client});
  }

  /// Those who were playing log in again. What a guest had is not saved.
  void restart() {
    std::vector<std::string> playing;
    for (const auto& [name, one] : readers_) {
      const Thing* player = game_->world().player(one.id);
      if (player == nullptr) continue;
      if (is_online(*player)) playing.push_back(one.name);
      if (is_guest(name)) apply(Dismissed{one.id});
    }

    static_cast<void>(game_->take_changes());
    game_ = std::make_unique<Game>(settings_, game_->defs(), game_->lasting_rows());
    forget_what_was_read();
    collect();
    for (const std::string& name : playing) join(name);
  }

  static bool is_guest(std::string_view name) { return lowercase(name).starts_with("guest"); }

  Reader& reader(const std::string& name) {
    return readers_.try_emplace(folded(name), Reader{{readers_.size() + 1}, name}).first->second;
  }

  void join(const std::string& name) { apply(Joined{reader(name).id, reader(name).name, is_guest(name)}); }

  /// They join if they are not in the game.
  Thing& body_of_player(const std::string& name) {
    const Thing* known = game_->world().player(reader(name).id);
    if (known == nullptr || !is_online(*known)) join(name);
    return *game_->world().player(reader(name).id);
  }

  void forget_what_was_read() {
    for (auto& [name, one] : readers_) one.read.clear();
  }

  void apply(const Input& input) {
    game_->apply(game_->without_secrets(input).value_or(input));
    collect();
  }

  void pass(Ticks span) {
    // A minute at a time, so that what is told and what is to be saved do not pile up.
    for (const Tick end = game_->now() + span; game_->now() < end && !is_out_of_time();) {
      game_->advance_to(std::min(end, game_->now() + seconds(60)));
      collect();
    }
  }

  void show(const Delivery& delivery, std::vector<Input>& answers) {
    const auto to =
        std::ranges::find(readers_, delivery.to, [](const auto& entry) { return entry.second.id; });
    std::vector<std::string>& read = to->second.read;
    delivery.message.visit(Overloaded{
        [&](const Prose& prose) { read.push_back(prose.text->chars); },
        [&](const Picture& picture) {
          std::ranges::transform(picture.rows, std::back_inserter(read), &Text::chars);
        },
        [&](const Farewell& farewell) { read.push_back(farewell.reason); },
        [&](const KeysWanted& wanted) {
          if (wanted.on)
            answers.emplace_back(KeysSettled{delivery.to, false,
                                             worded<"test.no_full_screen", "A test has no full screen.">()});
        },
        [](const auto&) {}});
  }

  /// Takes the game's output, and answers at once whatever it asks of a server.
  void collect() {
    Outbox outbox;
    game_->take_output(outbox);
    if (game_->unsaved() == Unsaved::urgent) game_->committed(game_->take_changes().serial);

    std::vector<Input> answers;
    for (const Delivery& delivery : outbox.deliveries) show(delivery, answers);
    for (const Verdict& verdict : outbox.verdicts)
      std::ranges::copy(verdict.lines, std::back_inserter(reader(std::string{kConsole}).read));
    for (const LogLine& line : outbox.log) {
      if (line.is_of_script || line.is_error) errors_.push_back(replaced(line.text, " | ", "\n  "));
    }
    for (const DealRequest& request : outbox.deal_requests)
      answers.emplace_back(Dealt{request.ticket, nullptr});
    for (const HostRequest& request : outbox.host_requests)
      answers.emplace_back(HostAnswered{
          request.ticket, false, {worded<"test.no_server", "A test has no server to do that.">()}});
    for (const EditRequest& request : outbox.edit_requests)
      answers.emplace_back(HostAnswered{request.ticket, false, {"A test cannot change a zone's file."}});
    for (const Input& answer : answers) apply(answer);
  }

  Speaking speaking_;  ///< A test also changes the world from outside `Game`, and players are told of that.
  const Playing& how_;
  GameSettings settings_;
  std::unique_ptr<Game> game_;
  std::size_t things_at_start_;
  std::map<std::string, Reader> readers_;  ///< By their folded names.
  std::vector<std::string> errors_;
  bool has_typed_ = false;
};

/// A recording is made by a character who exists, but is played by a new one, whom the game may first ask
/// questions.
std::string with_answers_to_creation(std::string_view tape, const std::shared_ptr<const WorldDefs>& defs,
                                     GameSettings settings) {
  std::vector<Diagnostic> mistakes;
  Findings findings{"", mistakes};
  const std::vector<PlayLine> lines = parse_play(tape, findings);
  const auto first = std::ranges::find_if(lines, [](const PlayLine& line) { return !line.who.empty(); });
  const auto heeds_creation = [](const auto& script) { return script.second.words.contains("created"); };
  if (first == lines.end() || std::ranges::none_of(defs->script_uses, heeds_creation))
    return std::string{tape};

  std::size_t offset = 0;
  for (std::uint32_t number = 1; number < first->line; ++number) offset = tape.find('\n', offset) + 1;
  settings.seed = kUsualSeed;
  const Playing how;
  Stage stage{defs, std::move(settings), how};
  return std::string{tape}.insert(offset, stage.answer_anything(first->who));
}

}  // namespace

std::vector<PlayFailure> play(const std::vector<PlayLine>& lines, std::string_view name,
                              std::shared_ptr<const WorldDefs> defs, GameSettings settings,
                              const Playing& how) {
  defs = as_if_open(std::move(defs), how.author);
  // Home stays where the game has it.
  if (!defs->place(settings.home)) settings.home = settings.start;
  settings.seed = kUsualSeed;
  for (const std::string_view zone : {name.substr(0, name.find('-')), name}) {
    if (defs->place(zone) && !is_closed(*defs, zone)) settings.start = zone;
  }
  for (const PlayLine& line : lines) {
    if (line.kind == PlayKind::seed) settings.seed = {static_cast<std::uint64_t>(line.number)};
    if (line.kind != PlayKind::start) continue;
    const std::optional<PlaceRef> place = defs->place(line.text);
    if (!place) return {{line.line, fmt::format("there is no place {}", in_quotes(line.text))}};
    if (is_closed(*defs, place->zone)) return {{line.line, not_yours(place->zone)}};
    settings.start = line.text;
  }

  Stage stage{std::move(defs), std::move(settings), how};
  std::vector<PlayFailure> failures;
  for (const PlayLine& line : lines) {
    if (std::optional<PlayFailure> failure = stage.take(line)) failures.push_back(*std::move(failure));
    if (!failures.empty() && how.on_failure == OnFailure::stop) return failures;
  }
  if (std::vector<std::string> flaws = stage.flaws(); !flaws.empty())
    failures.push_back({.line = lines.empty() ? 0 : lines.back().line,
                        .why = "the world would not be saved as it is, through a bug in the server",
                        .read = std::move(flaws)});
  return failures;
}

TestResult run_test(const ZoneSource& source, const std::shared_ptr<const WorldDefs>& defs,
                    const GameSettings& settings, const Playing& how) {
  TestResult result;
  Findings findings{source.path, result.mistakes};
  const std::vector<PlayLine> lines = parse_play(plain_text(source.bytes, findings).value_or(""), findings);
  result.expectations = static_cast<int>(std::ranges::count_if(lines, [](const PlayLine& line) {
    return line.kind == PlayKind::reads || line.kind == PlayKind::does_not_read;
  }));
  if (result.mistakes.empty() && result.expectations == 0)
    findings.error({}, R"(this test expects nothing; add a line such as "Ada reads: TEXT")");
  const std::string name = source.path.substr(source.path.rfind('/') + 1);
  if (result.mistakes.empty())
    result.failures = play(lines, lowercase(name.substr(0, name.rfind('.'))), defs, settings, how);
  return result;
}

ProvenTape prove_tape(std::string_view recording, const std::shared_ptr<const WorldDefs>& defs,
                      const GameSettings& settings) {
  const std::string answered = with_answers_to_creation(recording, defs, settings);
  std::string_view tape = answered;
  std::vector<Diagnostic> mistakes;
  Findings findings{"", mistakes};
  const std::vector<PlayLine> lines = parse_play(tape, findings);

  ProvenTape proven;
  std::set<std::uint32_t> unread;
  for (const PlayFailure& failure : play(lines, "", defs, settings, {OnFailure::go_on})) {
    if (failure.is_of_expectation) unread.insert(failure.line);
    if (!failure.is_of_expectation && proven.trouble.empty()) proven.trouble = failure.why;
  }
  proven.left_out = static_cast<int>(unread.size());
  proven.expectations =
      static_cast<int>(std::ranges::count(lines, PlayKind::reads, &PlayLine::kind)) - proven.left_out;
  for (std::uint32_t number = 1; !tape.empty(); ++number) {
    const std::string_view line = tape.substr(0, tape.find('\n'));
    if (!unread.contains(number)) proven.text.append(line).append("\n");
    tape.remove_prefix(std::min(line.size() + 1, tape.size()));
  }
  return proven;
}

}  // namespace riffle::world
