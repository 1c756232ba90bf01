#include "server/building/workshop.hpp"

#include <fmt/format.h>

#include "server/log/log.hpp"

namespace riffle::server {
namespace {

std::string failure_of(const Workshop::Job& job, ZoneFileEditor& editor) {
  try {
    job(editor);
    return "";
  } catch (const Declined& declined) {
    return declined.what();
  } catch (const std::exception& error) {
    log::error("a builder's request failed: {}", error.what());
    const auto* of_system = dynamic_cast<const std::system_error*>(&error);
    return fmt::format("The server could not do that{}. Its log has more.",
                       of_system != nullptr ? ": " + of_system->code().message() : "");
  }
}

}  // namespace

void Workshop::inspect(world::Rights rights, Job job, Done done) {
  inspector_.add([this, live = reloader_.current(), judge = driver_.game().zone_judge(),
                  rights = std::move(rights), job = std::move(job), done = std::move(done)]() mutable {
    ZoneFileEditor editor{settings_, *live, std::move(rights), judge};
    loop_.post([failure = failure_of(job, editor), done = std::move(done)] { done(failure); });
  });
}

void Workshop::change(world::Rights rights, Job job, Done done) {
  const auto failure = std::make_shared<std::string>();
  reloader_.change(
      [&settings = settings_, failure, rights = std::move(rights), job = std::move(job)](
          const ZoneSet& live, const world::ZoneJudge& judge) {
        ZoneFileEditor editor{settings, live, rights, judge};
        *failure = failure_of(job, editor);
        return editor.take_zones();
      },
      [failure, done = std::move(done)] { done(*failure); });
}

void Workshop::take(const world::EditRequest& request) {
  const auto answer = std::make_shared<ControlAnswer>();
  change(
      request.author, [answer, request](ZoneFileEditor& editor) { *answer = editor.carry_out(request); },
      [this, answer, ticket = request.ticket](const std::string& failure) {
        if (!failure.empty()) *answer = {false, {failure}};
        driver_.apply(world::HostAnswered{ticket, answer->ok, answer->lines});
      });
}

}  // namespace riffle::server
