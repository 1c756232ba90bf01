#include "server/http/workshop_link.hpp"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>

#include "protocol/text/utf8.hpp"
#include "server/accounts/accounts.hpp"
#include "server/building/workshop.hpp"
#include "server/http/workshop_requests.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/language/wording.hpp"

namespace riffle::server::http {
namespace {

class WorkshopLink final : public Receiver {
 public:
  WorkshopLink(WebSocket& socket, Services& services, Pass pass, const Settings& settings)
      : socket_(socket),
        services_(services),
        settings_(settings),
        pass_(std::move(pass)),
        login_deadline_(services.loop),
        delay_(services.loop) {
    login_deadline_.set(settings.limits.login_time, [this] { socket_.close(); });
  }

  void received(std::string_view message) override {
    is_busy_ = true;
    const std::optional<JsonMessage> request = JsonMessage::parse(message);
    const std::string type = request ? request->text("type") : "";
    if (!request) return shut_out("That is no JSON object.");
    if (type == "connect") return log_in(request->text("name"), protocol::cleaned(request->text("password")));
    if (type == "resume") token_ = request->text("token");

    const std::optional<Tokens::Holder> holder = services_.accounts.tokens().find(token_);
    if (!holder) return shut_out("That login has ended.");
    const world::Rights rights = services_.driver.game().rights_of(holder->id);
    if (!rights.cover_any_zone()) return shut_out(no_rights(rights));
    if (type == "resume") return welcome(rights);
    if (type == "leave") return leave();
    if (type == "go") return go_to(holder->id, rights, request->text("zone"));
    const WorkshopRequest* known = workshop_request(type);
    if (known == nullptr) return reply({{"error", "There is no such request."}});
    work_on(*known, *request, rights);
  }

  void fell_behind() override { socket_.close(); }
  [[nodiscard]] bool wants_input() const override { return !is_busy_; }

 private:
  static std::string no_rights(const world::Rights& rights) {
    return fmt::format("{0} has no zone to build in. An admin can give one with: grant {0} builder ZONE",
                       rights.name);
  }

  /// Makes a callback that does nothing once this link is gone.
  template <class Callback>
  auto guarded(Callback callback) {
    return [alive = std::weak_ptr{alive_}, callback = std::move(callback)](const auto&... arguments) {
      if (!alive.expired()) callback(arguments...);
    };
  }

  void reply(const boost::json::object& answer) {
    socket_.send(boost::json::serialize(answer));
    // Not from within `received`, which is reading still.
    delay_.set(Clock::duration{}, [this] {
      is_busy_ = false;
      socket_.resume_reading();
    });
  }

  void shut_out(const std::string& why) {
    reply({{"error", why}, {"shut_out", true}});
    socket_.close();
  }

  void log_in(const std::string& name, const std::string& password) {
    const auto on_checked = guarded([this](const AccountRow* account, const Remark& why_not) {
      if (account == nullptr) return shut_out(why_not.in_english());
      const world::Rights rights = services_.driver.game().rights_of(account->id);
      if (!rights.cover_any_zone()) return shut_out(no_rights(rights));
      if (const auto fault = services_.accounts.fault_in_entering(*account, pass_.address()))
        return shut_out(fault->in_english());
      token_ = services_.accounts.tokens().issue({account->id});
      welcome(rights);
    });
    if (services_.accounts.find(name) == nullptr) return shut_out("Nobody has that name.");
    const std::optional<std::chrono::seconds> delay =
        services_.accounts.take_turn_to_verify(name, pass_.address());
    if (!delay) return shut_out(Remark{Accounts::kTooManyGuesses}.in_english());
    delay_.set(*delay, [=, this] { services_.accounts.verify(name, password, pass_.address(), on_checked); });
  }

  void welcome(const world::Rights& rights) {
    // Escapes make a file longer as JSON.
    constexpr std::size_t kMostGrowth = 2;
    login_deadline_.cancel();
    services_.accounts.tokens().renew(token_);
    socket_.allow_messages_of(kMostGrowth * settings_.zone_limits.file_bytes);
    reply({{"name", rights.name}, {"token", token_}});
  }

  void leave() {
    services_.accounts.tokens().end(token_);
    shut_out("You have logged out.");
  }

  void go_to(world::CharacterId who, const world::Rights& rights, const std::string& zone) {
    if (!rights.cover(zone) || !services_.driver.defs()->zone(zone))
      return reply({{"error", "That is no zone of yours."}});
    const bool is_playing = services_.sessions.is_playing(who);
    if (is_playing) services_.driver.apply(world::Typed{who, world::line_for("goto", zone)});
    reply({{"playing", is_playing}});
  }

  void work_on(const WorkshopRequest& kind, const JsonMessage& request, const world::Rights& rights) {
    const auto answer = std::make_shared<boost::json::object>();
    const Workshop::Job job = [answer, request, run = kind.answer](ZoneFileEditor& editor) {
      *answer = run(editor, request);
    };
    const Workshop::Done done = guarded([this, answer](const std::string& failure) {
      reply(failure.empty() ? *answer : boost::json::object{{"error", failure}});
    });
    if (!kind.writes) return services_.workshop.inspect(rights, job, done);

    constexpr std::size_t kLongestAudited = 80;
    const std::string line =
        fmt::format("{} {}", kind.type, world::printable(request.text("file").substr(0, kLongestAudited)));
    services_.workshop.change(
        rights, job,
        [&driver = services_.driver, name = rights.name, line, answer, done](const std::string& failure) {
          driver.audit({name, line, failure.empty() && answer->at("outcome") == "saved"});
          done(failure);
        });
  }

  WebSocket& socket_;
  Services& services_;
  const Settings& settings_;
  Pass pass_;
  std::string token_;
  Alarm login_deadline_;
  Alarm delay_;
  bool is_busy_ = false;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

}  // namespace

std::unique_ptr<Receiver> workshop_link(WebSocket& socket, Services& services, Pass pass,
                                        const Settings& settings) {
  return std::make_unique<WorkshopLink>(socket, services, std::move(pass), settings);
}

}  // namespace riffle::server::http
