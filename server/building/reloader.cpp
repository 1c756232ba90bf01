#include "server/building/reloader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/files/files.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

constexpr std::chrono::milliseconds kWatchInterval{250};

}  // namespace

Reloader::Reloader(EventLoop& loop, WorldDriver& driver, const Settings& settings, ZoneSet zones)
    : loop_(loop),
      driver_(driver),
      settings_(settings),
      current_(std::make_shared<const ZoneSet>(std::move(zones))),
      watch_alarm_(loop) {
  for (const world::Diagnostic& warning : current_->warnings) log::warn("{}", world::to_string(warning));
  if (!settings.watch) return;
  loaded_signature_ = last_signature_ = folder_signature(settings.zones);
  watch();
}

void Reloader::reload(std::string_view zone, Done done) {
  const auto answer = std::make_shared<ControlAnswer>();
  const auto read = [this, answer, only = world::lowercase(zone)](
                        const ZoneSet& current, const world::ZoneJudge& judge) -> std::optional<ZoneSet> {
    try {
      ZoneSet zones = read_zones(settings_, current, only);
      if (const std::vector<world::Diagnostic> objections = judge(*zones.defs); !objections.empty())
        throw std::runtime_error(report_on(objections, zones.files));
      answer->lines = lines_in(report_on(zones.warnings, zones.files));
      answer->lines.push_back(summary_of(current, zones));
      return zones;
    } catch (const std::runtime_error& error) {
      *answer = {false, lines_in(error.what())};
      answer->lines.emplace_back("Nothing was reloaded, and the old world plays on.");
      return std::nullopt;
    }
  };
  change(read, [answer, done = std::move(done)] {
    for (const std::string& line : answer->lines)
      log::write(answer->ok ? log::Severity::info : log::Severity::warning, line);
    done(*answer);
  });
}

void Reloader::change(Change make, std::function<void()> then) {
  requests_.emplace_back(std::move(make), std::move(then));
  if (requests_.size() == 1) begin_next();
}

void Reloader::begin_next() {
  reader_.add([this, current = current_, judge = driver_.game().zone_judge(),
               prepare = driver_.game().reload_preparer(), make = std::move(requests_.front().first)] {
    std::optional<ZoneSet> made = make(*current, judge);
    const auto zones = made ? std::make_shared<const ZoneSet>(*std::move(made)) : nullptr;
    loop_.post([this, zones, reloaded = zones ? prepare(zones->defs) : world::Reloaded{}] {
      if (zones) {
        driver_.reload(zones->sources, reloaded);
        reader_.add([old = std::exchange(current_, zones)] {});
      }
      const std::function<void()> then = std::move(requests_.front().second);
      requests_.pop_front();
      if (!requests_.empty()) begin_next();
      then();
    });
  });
}

// Polling works on every file system, a mounted volume's too.
void Reloader::watch() {
  watch_alarm_.set(kWatchInterval, [this] {
    reader_.add([this] {
      std::uint64_t signature = 0;
      try {
        signature = folder_signature(settings_.zones);
      } catch (const std::runtime_error&) {
        signature = 1;  // The reload will say what is wrong.
      }
      loop_.post([this, signature] { on_signature(signature); });
    });
  });
}

void Reloader::on_signature(std::uint64_t signature) {
  // An editor may save in several steps, so the folder has to look the same twice.
  if (std::exchange(last_signature_, signature) == signature &&
      std::exchange(loaded_signature_, signature) != signature) {
    reload({}, [this](const ControlAnswer& answer) {
      // As one text, so that no prompt parts a line from the caret under it.
      driver_.apply(world::Announced{fmt::format("{}", fmt::join(answer.lines, "\n")), world::Role::builder});
    });
  }
  watch();
}

}  // namespace riffle::server
