// What the game tells its staff: their message of the day, their handbook and the syslog.

#include "world/play/commands/staff_notices.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/view/syslog.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

// An imported game's help has pages about the commands under their own names, so the texts have others.
constexpr std::string_view kStaffMotdTopic = "staff-motd";
constexpr std::string_view kHandbookTopic = "staff-handbook";

Command staff_text_command(std::string name, std::string_view topic_name, std::string help) {
  const auto read = [topic_name](const Call& call) {
    const HelpTopic* topic = own_topic(call.world, topic_name, record_of(call.actor).role, false);
    if (topic == nullptr)
      return call.reply(fmt::format(
          R"(This game has none. To write it, give a zone's file a [[help]] with words = ["{}"] and role = "guide".)",
          topic_name));
    tell_pages(call.world, call.actor, lines_of_topic(topic->text));
    return done();
  };
  return {
      .name = std::move(name), .role = Role::guide, .gives_way = true, .help = std::move(help), .run = read};
}

Result choose_syslog(const Call& call) {
  if (!call.args.empty()) {
    const std::string word = lowercase(call.args);
    const std::optional<SyslogDetail> detail = enum_named<SyslogDetail>(word == "complete" ? "on" : word);
    if (!detail) return wrong_usage();
    set_syslog_detail(call.world, call.actor, *detail);
  }
  return call.reply(fmt::format("Your syslog is {}.", enum_name(syslog_detail_of(call.actor))));
}

}  // namespace

void show_staff_motd(World& world, Thing& player) {
  if (!is_staff(player)) return;
  const HelpTopic* topic = own_topic(world, kStaffMotdTopic, record_of(player).role, false);
  if (topic != nullptr) tell(world, player, parse_markup(topic->text));
}

std::vector<Command> staff_notice_commands() {
  return {
      staff_text_command("imotd", kStaffMotdTopic, "Read the staff's message of the day again."),
      staff_text_command("handbook", kHandbookTopic, "Read this game's handbook for its staff."),
      {.name = "syslog",
       .role = Role::guide,
       .usage = "syslog [off | brief | normal | on]",
       .help =
           "Be told what happens in the game. With brief you see logins and deaths, and with normal also "
           "logouts, lost links and new levels. With on, an admin also sees which commands the staff give.",
       .run = choose_syslog},
  };
}

}  // namespace riffle::world
