#include "world/play/commands/bulletins.hpp"

#include <fmt/format.h>

#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/engine/state/sanctions.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/mail.hpp"
#include "world/play/commands/reporting.hpp"
#include "world/play/commands/staff_notices.hpp"
#include "world/play/commands/topics.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Wording kThereIsNews = wording<"news.unread", "There is news. To read it: {!news}">;

Text motd_of(const World& world) { return parse_markup(world.settings.texts.motd); }

/// The server's own text comes before one that an imported world has brought.
Result read_bulletin(const Call& call, std::string_view text, std::string_view topic_name,
                     const std::string& if_none) {
  const HelpTopic* topic = own_topic(call.world, topic_name, Role::player, false);
  if (text.empty() && topic == nullptr) return call.reply(if_none);
  tell_pages(call.world, call.actor, lines_of_topic(text.empty() ? topic->text.view() : text));
  return done();
}

Result read_news(const Call& call) {
  const std::string& news = call.world.settings.texts.news;
  if (!news.empty()) call.world.ledger.edit_preferences(call.actor).news_read = stable_hash(news);
  return read_bulletin(call, news, "news", worded<"news.none", "There is no news.">());
}

}  // namespace

void tell_what_awaits(World& world, Thing& player) {
  const Texts& texts = world.settings.texts;
  const auto remind = [&](std::string line) { tell(world, player, {std::move(line), Color::bright_yellow}); };
  if (!texts.motd.empty()) tell(world, player, motd_of(world));
  show_staff_motd(world, player);
  if (!texts.news.empty() && preferences_of(player).news_read != stable_hash(texts.news))
    remind(kThereIsNews());
  if (const auto letters = unread_letters(world, player); letters > 0)
    remind(
        worded<"mail.waiting", "You have {count} new {count|one=letter|letters}. To read: {!mail}">(letters));
  if (const auto reports = open_reports_for(world, player); reports > 0)
    remind(fmt::format("The staff have {}. To read: reports", counted(reports, "open report")));
  if (const auto mute = mute_on(world, player))
    remind(worded<"sanction.still_muted", "You are muted{terms}">(terms_of(world, *mute)));
  if (const Sanction* freeze = freeze_on(world, player))
    remind(worded<"sanction.still_frozen", "You are frozen{terms}">(terms_of(world, *freeze)));
  if (record_of(player).is_unseen) remind("You go unseen.");
}

void change_texts(World& world, Texts texts) {
  const Texts old = std::exchange(world.settings.texts, std::move(texts));
  const Texts& now = world.settings.texts;
  if (!now.motd.empty() && now.motd != old.motd) tell_everyone(world, motd_of(world));
  if (!now.news.empty() && now.news != old.news) tell_everyone(world, {kThereIsNews(), Color::bright_yellow});
}

std::vector<Command> bulletin_commands() {
  return {
      {.name = "news", .is_gesture = true, .help = "Read what has changed in this game.", .run = read_news},
      {.name = "motd",
       .is_gesture = true,
       .help = "Read the message of the day again.",
       .run =
           [](const Call& call) {
             return read_bulletin(call, call.world.settings.texts.motd, "motd",
                                  worded<"news.no_motd", "There is no message of the day.">());
           }},
  };
}

}  // namespace riffle::world
