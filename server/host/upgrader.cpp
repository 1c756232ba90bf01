#include "server/host/upgrader.hpp"

#include "server/log/log.hpp"

namespace riffle::server {
namespace {

constexpr std::chrono::seconds kLongestWaitForQuiet{2};
constexpr const char* kCannotSaveNow = "Storage is stalled, and an upgrade has to save first.";

}  // namespace

void Upgrader::upgrade(Done done) {
  if (is_under_way()) return done({false, {"An upgrade is under way already."}});
  done_ = std::move(done);
  if (reach_.driver.is_stalled()) return give_up({kCannotSaveNow});
  Handover outline = reach_.outline();
  program_ = outline.program;
  version_checked_ = version_of_file(program_);
  log::info("upgrade: checking {}", program_);
  checker_.add([this, outline = std::move(outline)] {
    reach_.loop.post([this, check = check_program(outline)] { on_checked(check); });
  });
}

void Upgrader::on_checked(ControlAnswer check) {
  if (!is_under_way()) return;
  if (!check.ok) return give_up(std::move(check.lines));
  findings_ = std::move(check.lines);
  reach_.listening.set_accepting(false);
  await_quiet(Clock::now() + kLongestWaitForQuiet);
}

void Upgrader::await_quiet(Clock::time_point deadline) {
  if (!(reach_.listening.is_quiet() && reach_.is_quiet()) && Clock::now() < deadline)
    return alarm_.set(std::chrono::milliseconds{2}, [this, deadline] { await_quiet(deadline); });
  if (reach_.driver.is_stalled() || !reach_.driver.storage_status().fault.empty())
    return give_up({kCannotSaveNow});
  if (version_of_file(program_) != version_checked_)
    return give_up({program_ + " was changed while it was being checked."});
  std::exchange(done_, nullptr)({true, findings_});
  reach_.hand_over();
}

void Upgrader::give_up(std::vector<std::string> lines) {
  reach_.listening.set_accepting(true);
  lines.emplace_back("Nothing was upgraded, and the game plays on.");
  for (const std::string& line : lines) log::warn("upgrade: {}", line);
  std::exchange(done_, nullptr)({false, std::move(lines)});
}

void Upgrader::abandon() {
  alarm_.cancel();
  if (is_under_way()) std::exchange(done_, nullptr)({false, {"The server is shutting down instead."}});
}

}  // namespace riffle::server
