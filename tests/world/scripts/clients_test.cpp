// GMCP of a script's own, and its panels.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {
namespace {

constexpr world::ClientTraits kPageClient{.topics = {.scene = true}};

constexpr const char* kPanelScript = R"(
zone:command('show', function(e)
  e.actor:panel(e.args, {
    title = 'Wares of ' .. e.args,
    lines = { { 'All ', { 'fresh', color = 'green' } } },
    rows = { { text = 'A bead', detail = 3, buttons = { { label = 'Buy', command = 'look bead' } } } },
    buttons = { { label = 'Ask', command = 'say ' } },
  })
end)
zone:command('hide', function(e) e.actor:panel(e.args, nil) end)
zone:command('shown', function(e) e.actor:tell(tostring(e.actor:has_panel(e.args))) end)
)";

template <class Message>
std::vector<Message> messages_to(const Scenario::Player& player) {
  std::vector<Message> messages;
  for (const world::Delivery& delivery : player.deliveries()) {
    if (const auto* message = delivery.message.as<Message>()) messages.push_back(*message);
  }
  return messages;
}

/// Gives a command and leaves what it brings unread.
void give_unread(Scenario& game, Scenario::Player& player, const std::string& line) {
  game.forget_output();
  player.types(line);
  game.advance(seconds(1));
}

/// The title of each panel that has been sent, or its id and "closed".
Lines panels_sent_to(const Scenario::Player& player) {
  Lines lines;
  for (const world::ScriptPanel& panel : messages_to<world::ScriptPanel>(player))
    lines.push_back(panel.content ? panel.content->title : panel.id + " closed");
  return lines;
}

std::string warning_on_button(const std::string& first_line, const std::string& role,
                              const std::string& command) {
  Scenario game{chapel(first_line + trying("e.actor:panel('p', { title = 'T', buttons = { { label = 'Wave', "
                                           "command = e.args } } })")),
                {}};
  auto ada = game.join("Ada", kPageClient);
  if (!role.empty()) game.order("grant ada " + role);
  give_unread(game, ada, "try " + command);
  return messages_to<world::ScriptPanel>(ada).at(0).content->buttons.at(0).warning;
}

TEST(ScriptGmcp, IsSentAsJsonAndHeldUntilWhatItTellsOfIsSaved) {
  Scenario game{chapel(trying(R"(e.actor:give_gold(5)
e.actor:gmcp('Market.Sold', { ['#'] = e.args, [7] = true, lots = { 1, 2.5 } }))")),
                {}};
  auto ada = game.join("Ada");
  game.save();
  const world::SaveSerial next_save = game.game().pending_serial();
  ada.reads();
  ada.types("try \"x\"");
  const auto is_gmcp = [](const world::Delivery& one) { return one.message.is<world::ScriptGmcp>(); };
  const auto sent = std::ranges::find_if(ada.deliveries(), is_gmcp);
  ASSERT_NE(sent, ada.deliveries().end());
  EXPECT_THAT(*sent->message.as<world::ScriptGmcp>()->body,
              testing::FieldsAre("Market.Sold", R"({"7": true, "#": "\"x\"", "lots": [1, 2.5]})"));
  EXPECT_EQ(sent->needs, next_save);
}

TEST(ScriptGmcp, RefusesWhatAClientWouldTakeForTheServersOrForAnOrder) {
  EXPECT_THAT(outcome_of("e.actor:gmcp('char.Vitals', {})"), HasSubstr("is the server's own"));
  EXPECT_THAT(outcome_of("e.actor:gmcp('Client.GUI', {})"), HasSubstr("gives orders to a player's client"));
  EXPECT_THAT(outcome_of("e.actor:gmcp('Text', {})"), HasSubstr("a name such as"));
  EXPECT_THAT(outcome_of("e.actor:gmcp('A.B \"x', {})"), HasSubstr("a name such as"));
  EXPECT_EQ(outcome_of("e.actor:gmcp('Client.Media.Stop')"), "");
}

TEST(ScriptGmcp, RefusesAValueThatIsTooBigOrNoData) {
  EXPECT_EQ(outcome_of("e.actor:gmcp('A.B', ('x'):rep(16382))"), "");
  EXPECT_THAT(outcome_of("e.actor:gmcp('A.B', ('x'):rep(16383))"), HasSubstr("limits.panel_bytes"));
  EXPECT_THAT(outcome_of("e.actor:gmcp('A.B', { e.actor })"),
              HasSubstr("GMCP messages cannot hold a handle"));
}

TEST(ScriptPanels, AreSentAsDataOnceAndClosedByTheirScript) {
  Scenario game{chapel(kPanelScript), {}};
  auto ada = game.join("Ada", kPageClient);
  give_unread(game, ada, "show {red}");
  ASSERT_THAT(panels_sent_to(ada), ElementsAre("Wares of {red}"));
  const world::ScriptPanel::Content panel = *messages_to<world::ScriptPanel>(ada).front().content;
  EXPECT_THAT(panel.lines, ElementsAre(world::Text{"All "}.add("fresh", world::Color::green)));
  EXPECT_EQ(panel.rows.at(0).detail.chars, "3");
  EXPECT_THAT(panel.rows.at(0).buttons, ElementsAre(world::Button{"Buy", "look bead"}));
  EXPECT_THAT(panel.buttons, ElementsAre(world::Button{"Ask", "say "}));
  give_unread(game, ada, "look");
  EXPECT_THAT(panels_sent_to(ada), IsEmpty());
  give_unread(game, ada, "hide {red}");
  EXPECT_THAT(panels_sent_to(ada), ElementsAre("a:{red} closed"));
}

TEST(ScriptPanels, ComeBackAfterALostLinkUnlessThePlayerClosedThem) {
  Scenario game{chapel(kPanelScript), {}};
  auto ada = game.join("Ada", kPageClient);
  ada.does_all({"show one", "show two"});
  game.apply(world::PanelClosed{ada.id, "a:one"});
  EXPECT_EQ(ada.does("shown one"), "false");
  EXPECT_EQ(ada.does("shown two"), "true");
  game.apply(world::LinkLost{ada.id});
  game.forget_output();
  game.apply(world::Joined{.who = ada.id, .name = "Ada", .client = kPageClient});
  EXPECT_THAT(panels_sent_to(ada), ElementsAre("Wares of two"));
}

TEST(ScriptPanels, OutlastAnUpgrade) {
  Scenario game{chapel(kPanelScript), {}};
  auto ada = game.join("Ada", kPageClient);
  ada.does("show one");
  game.upgrade();
  game.advance(seconds(1));
  ASSERT_THAT(panels_sent_to(ada), ElementsAre("Wares of one"));
  EXPECT_EQ(messages_to<world::ScriptPanel>(ada).front().content->rows.at(0).buttons.at(0).line, "look bead");
}

TEST(ScriptPanels, AreBoundedButNeverPileUpForATelnetUser) {
  Scenario game{chapel(kPanelScript), {.scripts = {.panels = 2}}};
  auto ada = game.join("Ada", kPageClient);
  auto bram = game.join("Bram");
  bram.does_all({"show one", "show two", "show three"});
  ada.does_all({"show one", "show two", "show one"});
  EXPECT_EQ(script_log(game), "");
  EXPECT_EQ(bram.does("shown one"), "false");
  ada.does("show three");
  EXPECT_THAT(script_log(game), HasSubstr("has 2 of this zone's panels open (limits.panels)"));
}

TEST(ScriptPanels, OfOneZoneMakeWayForAnothers) {
  Zones zones = chapel(kPanelScript);
  zones["b.toml"] = "rooms.cell = {}";
  zones["b.lua"] = "world:command('other', function(e) e.actor:panel('two', { title = 'Other' }) end)";
  Scenario game{zones, {.start = "a", .scripts = {.panels = 2}}};
  auto ada = game.join("Ada", kPageClient);
  ada.does_all({"show one", "show two"});
  give_unread(game, ada, "other");
  EXPECT_THAT(panels_sent_to(ada), ElementsAre("a:one closed", "Other"));
}

TEST(ScriptPanels, NameTheirMistakesForAnyClient) {
  const auto mistake_in = [](const std::string& table) {
    return outcome_of("e.actor:panel('p', " + table + ")");
  };
  EXPECT_THAT(mistake_in("{}"), HasSubstr("a panel's \"title\" must be"));
  EXPECT_THAT(mistake_in("{ title = 'T', row = {} }"), HasSubstr("did you mean \"rows\""));
  EXPECT_THAT(mistake_in("{ title = 'T', buttons = { label = 'L' } }"),
              HasSubstr("\"buttons\" must be a list"));
  EXPECT_THAT(mistake_in("{ title = 'T', buttons = { { label = 'L' } } }"),
              HasSubstr("a button's \"command\""));
  EXPECT_THAT(mistake_in("{ title = 'T', lines = { ('x'):rep(16384) } }"), HasSubstr("limits.panel_bytes"));
}

TEST(ScriptPanels, ShowACommandFirstIfItsLabelCouldBeATrick) {
  EXPECT_EQ(warning_on_button("", "", "wave"), "");
  EXPECT_EQ(warning_on_button("", "admin", "wave"), "");
  EXPECT_EQ(warning_on_button("", "admin", "grant eve admin"), "This gives the command: grant eve admin");
  EXPECT_EQ(warning_on_button("", "admin", "at eve purge"), "This gives the command: at eve purge");
  EXPECT_EQ(warning_on_button("-- confined:\n", "", "recall"), "This gives the command: recall");
}

}  // namespace
}  // namespace riffle::test
