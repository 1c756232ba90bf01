#include <fmt/format.h>

#include "server/config/version.hpp"
#include "server/host/host_commands.hpp"
#include "server/storage/audit_log.hpp"
#include "world/base/durations.hpp"
#include "world/base/words.hpp"

// The commands that are about the server as a whole.

namespace riffle::server {

void HostCommands::status(const Request& request) {
  const ServerFigures figures = reach_.figures();
  const world::GameCounts& game = figures.game;
  const StorageStatus storage = reach_.driver.storage_status();
  const std::string& fault = storage.fault;
  const std::string_view if_not_stalled = fault.empty() ? "ok" : "failing";
  std::vector<std::string> lines{
      fmt::format("Riffle {}, up {} s, at tick {}", version(),
                  (std::chrono::system_clock::now() - figures.started) / std::chrono::seconds{1},
                  reach_.driver.game().now().count),
      fmt::format("players: {}", game.players),
      fmt::format("connections: {}", figures.connections),
      fmt::format("characters: {}", game.characters),
      fmt::format("zones: {}", game.zones),
      fmt::format("instances: {}", game.instances),
      fmt::format("things: {}", game.things),
      fmt::format("commands: {}", game.commands),
      fmt::format("storage: {}{}{}", figures.storage_stalled ? "stalled" : if_not_stalled,
                  fault.empty() ? "" : ": ", fault)};
  if (!storage.last_rewrite.empty()) lines.push_back("warning: " + storage.last_rewrite);
  if (const std::string failure = reach_.backups.timed_failure(); !failure.empty())
    lines.push_back("warning: " + failure);
  if (!reach_.warning.empty()) lines.push_back("warning: " + reach_.warning);
  if (const auto lock = reach_.accounts.bans().wizlock()) lines.push_back("wizlock: " + lock->description());
  if (const auto left = countdown_.time_left()) lines.push_back("shutdown: in " + world::in_words(*left));
  answer(request.ticket, !figures.storage_stalled, std::move(lines));
}

void HostCommands::uptime(const Request& request) {
  const auto started = std::chrono::floor<std::chrono::seconds>(reach_.figures().started);
  const std::chrono::seconds time_up = wall_time() - started;
  const auto days = std::chrono::floor<std::chrono::days>(time_up);
  const std::chrono::hh_mm_ss rest{time_up - days};
  answer(request.ticket, true,
         {fmt::format("Up since {}, which is {} and {}:{:02}.", spelled(started),
                      world::counted(days.count(), "day"), rest.hours().count(), rest.minutes().count())});
}

void HostCommands::date(const Request& request) {
  answer(request.ticket, true, {fmt::format("It is {}.", spelled(wall_time()))});
}

void HostCommands::shutdown(const Request& request) {
  const std::string word = world::lowercase(request.arguments);
  if (word == "cancel") {
    const bool was_coming = countdown_.call_off();
    return answer(request.ticket, was_coming, {was_coming ? "Called off." : "No shutdown is coming."});
  }
  if (word == "reboot") return upgrade(request);
  if (word.empty() || word == "now" || word == "die" || word == "pause") {
    answer(request.ticket, true, {"Shutting down."});
    return reach_.loop.post(reach_.shut_down);
  }
  world::Term term = world::parse_term(request.arguments);
  if (!term.length)
    return refuse(request,
                  term.mistake.empty() ? "Usage: shutdown [DURATION [REASON] | cancel]" : term.mistake);
  countdown_.start(*term.length, std::move(term.reason));
  answer(
      request.ticket, true,
      {fmt::format("Shutting down in {}. To call it off: shutdown cancel", world::in_words(*term.length))});
}

void HostCommands::upgrade(const Request& request) {
  if (countdown_.time_left())
    return refuse(request, "A shutdown is coming, so nothing was upgraded. To call it off: shutdown cancel");
  reach_.upgrader.upgrade([this, ticket = request.ticket](const ControlAnswer& result) {
    answer(ticket, result.ok, result.lines);
  });
}

void HostCommands::reread_texts(ControlAnswer& result) const {
  std::string mistakes;
  try {
    AdminFiles files;
    AllTexts texts = read_texts(reach_.settings.text_folders, files);
    mistakes = files.mistakes();
    if (mistakes.empty()) {
      if (reach_.change_texts(std::move(texts)))
        result.lines.emplace_back("The changed greeting, news, message of the day or help is in use.");
      return;
    }
  } catch (const std::runtime_error& error) {
    mistakes = error.what();
  }
  result.ok = false;
  std::ranges::move(lines_in(mistakes), std::back_inserter(result.lines));
  result.lines.emplace_back("The old greeting, news and help stay in use.");
}

/// It is empty for all of them, which is also what tbaMUD's words for its texts mean, unless a zone has that
/// id.
static std::string zone_to_reload(const world::WorldDefs& defs, const std::string& typed) {
  constexpr auto kWordsForAll = std::to_array<std::string_view>(
      {"*", "all", "background", "credits", "greetings", "handbook", "help", "ihelp", "immlist", "imotd",
       "info", "motd", "news", "policy", "wizlist", "xhelp"});
  const std::string word = world::lowercase(typed);
  if (std::ranges::count(kWordsForAll, word) > 0 && !defs.zone(word)) return {};
  return typed;
}

void HostCommands::reload(const Request& request) {
  const std::string zone = zone_to_reload(*reach_.driver.defs(), request.arguments);
  if (request.from && !reach_.driver.game().rights_of(*request.from).cover(world::lowercase(zone)))
    return answer(request.ticket, false, {"Name one of your own zones. To list them: zones"});
  reach_.reloader.reload(
      zone, [this, ticket = request.ticket, is_of_all = zone.empty()](ControlAnswer result) {
        if (is_of_all) reread_texts(result);
        try {
          reach_.renew_certificate();
        } catch (const std::runtime_error& error) {
          result.ok = false;
          result.lines.push_back(fmt::format("The old certificate stays in use: {}.", error.what()));
        }
        answer(ticket, result.ok, std::move(result.lines));
      });
}

void HostCommands::keep_test(const Request& request) {
  reach_.test_keeper.keep(request.arguments, reach_.driver.defs(),
                          [this, ticket = request.ticket](const ControlAnswer& result) {
                            answer(ticket, result.ok, result.lines);
                          });
}

void HostCommands::backup(const Request& request) {
  if (request.from && request.arguments.find('/') != std::string::npos)
    return answer(request.ticket, false, {"In the game, give a name with no folder."});
  once_saved_or_stalled([this, request] {
    if (!request.from && world::first_word(request.arguments).first == kCopiedByCtl)
      return answer(request.ticket, true, {});
    reach_.backups.request(request.arguments, [this, ticket = request.ticket](BackupResult result) {
      reach_.loop.post(
          [this, ticket, result = std::move(result)] { answer(ticket, result.ok, {result.message}); });
    });
  });
}

void HostCommands::connections(const Request& request) {
  std::optional<AddressRange> range = AddressRange::parse(request.arguments);
  const std::vector<PlayerSession*> sessions = reach_.sessions.open_sessions();
  for (const PlayerSession* session : sessions) {
    if (session->character() && world::folded(session->name()) == world::folded(request.arguments))
      range = AddressRange{session->address()};
  }
  if (!request.arguments.empty() && !range)
    return refuse(request, "That is no address, and nobody of that name is connected.");

  std::vector<std::string> lines;
  for (const PlayerSession* session : sessions) {
    if (range && !range->contains(session->address())) continue;
    lines.push_back(fmt::format("  {:<21}{:<8}{}", session->character() ? session->name() : "(logging in)",
                                session->link().transport(), session->address().to_string()));
  }
  lines.insert(lines.begin(), world::counted(std::ssize(lines), "connection") + ".");
  answer(request.ticket, true, std::move(lines));
}

void HostCommands::audit(const Request& request) {
  constexpr std::int64_t kUsualCount = 20;
  constexpr std::int64_t kMostEntries = 1000;
  const auto [first, rest] = world::first_word(request.arguments);
  const std::optional<std::int64_t> count = world::parse_count(first, world::kMostGold);
  const auto read = [data = reach_.settings.data, most = std::min(count.value_or(kUsualCount), kMostEntries),
                     word = count ? std::string{rest} : request.arguments]() -> ControlAnswer {
    try {
      std::vector<std::string> lines;
      for (const AuditRow& row : read_audit_log(data, most, word))
        lines.push_back(fmt::format("  {}  {}{}: {}", spelled(row.time), row.who,
                                    row.allowed ? "" : " was refused", row.line));
      if (lines.empty()) lines.emplace_back("The audit log has no such entry.");
      return {true, std::move(lines)};
    } catch (const StorageError& error) {
      return {false, {fmt::format("Cannot read the audit log: {}.", error.what())}};
    }
  };
  once_saved_or_stalled([this, read, ticket = request.ticket] {
    reach_.driver.worker().add([this, read, ticket] {
      reach_.loop.post([this, ticket, result = read()] { answer(ticket, result.ok, result.lines); });
    });
  });
}

/// A failing disk is just when what is already on it is wanted.
void HostCommands::once_saved_or_stalled(const std::function<void()>& read) const {
  if (reach_.driver.is_stalled()) return read();
  reach_.driver.after_commit(read);
}

}  // namespace riffle::server
