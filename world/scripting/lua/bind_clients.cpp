// What a script sends to a player's client beside the prose: GMCP, and panels for the page.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/play/view/script_panels.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/panel_reading.hpp"
#include "world/scripting/lua/zone_script.hpp"
#include "world/scripting/sandbox/json.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongestClientName = 100;

bool is_gmcp_name(std::string_view name) {
  const auto is_allowed = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '_' || letter == '-' || letter == '.';
  };
  const bool has_empty_part =
      name.starts_with('.') || name.ends_with('.') || name.find("..") != std::string_view::npos;
  return name.size() <= kLongestClientName && name.find('.') != std::string_view::npos && !has_empty_part &&
         std::ranges::all_of(name, is_allowed);
}

void check_gmcp_package(const ScriptCall& call, std::string_view name) {
  constexpr std::array<std::string_view, 5> kOfTheServer{"core", "char", "room", "comm", "riffle"};
  const std::string_view spelled_package = name.substr(0, name.find('.'));
  const std::string package = lowercase(spelled_package);
  if (std::ranges::count(kOfTheServer, package) > 0)
    throw ScriptError(fmt::format("the GMCP package {} is the server's own; name one for your game",
                                  in_quotes(spelled_package)));
  // Clients obey these two. Client.GUI, for one, has them download code and run it.
  const bool is_sound = lowercase(name).starts_with("client.media.") && !call.script().is_confined;
  if ((package == "client" || package == "external") && !is_sound)
    throw ScriptError(
        fmt::format("this script cannot send {}, which gives orders to a player's client", name));
}

int send_script_gmcp(ScriptCall& call) {
  Thing& player = call.creature();
  const std::string_view name = call.raw_text(2);
  if (!is_gmcp_name(name)) call.refuse(2, R"(a name such as "Market.Prices")");
  check_gmcp_package(call, name);
  std::string json = call.has(3) ? to_gmcp_json(call.thread, 3) : "";
  const int most = call.script().limits.panel_bytes;
  if (std::ssize(json) > most)
    throw ScriptError(fmt::format("a GMCP message can have {} bytes (limits.panel_bytes), and this has {}",
                                  most, json.size()));
  count_work(cost::kGlance, json.size());
  send_privately(call.world(), player,
                 ScriptGmcp{std::make_shared<const ScriptGmcp::Body>(
                     ScriptGmcp::Body{std::string{name}, std::move(json)})});
  return 0;
}

/// Each zone has ids of its own.
std::string panel_id_in(const ScriptCall& call) {
  const std::string_view id = call.raw_text(2);
  if (id.empty() || id.size() > kLongestClientName || printable(id) != id)
    call.refuse(2, fmt::format("an id of 1 to {} bytes", kLongestClientName));
  return fmt::format("{}:{}", call.script().zone, id);
}

int show_script_panel(ScriptCall& call) {
  Thing& player = call.creature();
  std::string id = panel_id_in(call);
  if (!call.has(3)) {
    if (is_online(player)) close_panel(call.world(), player, id);
    return call.give_truth(false);
  }
  // It is read for any client, so that a mistake shows whoever tries the script.
  auto content = std::make_shared<const ScriptPanel::Content>(read_panel(call, 3, player));
  if (!can_show_panels(player)) return call.give_truth(false);
  const int most = call.script().limits.panels;
  if (!has_panel(player, id) && count_panels_of(player, content->zone) >= most)
    throw ScriptError(fmt::format(
        "this player has {} of this zone's panels open (limits.panels); close one, or use its id again",
        most));
  open_panel(call.world(), player, {std::move(id), std::move(content)});
  return call.give_truth(true);
}

}  // namespace

std::vector<Member> client_members() {
  using Form = Member::Form;
  constexpr HandleKinds kCreatures{HandleKind::creature};
  return {
      {kCreatures, Form::telling, "gmcp", "name: string, value?: any", "",
       "Sends a player's client the GMCP message `name`, such as `\"Market.Prices\"`, with the value as "
       "JSON.",
       send_script_gmcp},
      {kCreatures, Form::telling, "panel", "id: string, panel?: table", "boolean",
       "Shows a player on the page a [panel](channels.md#panels) with `title`, `lines`, `rows` and "
       "`buttons`, "
       "or with nil closes it. Returns whether it is now open, which in telnet it never is.",
       show_script_panel},
      {kCreatures, Form::query, "has_panel", "id: string", "boolean",
       "Whether that panel of this script's is open. The player may have closed it.",
       [](ScriptCall& call) { return call.give_truth(has_panel(call.creature(), panel_id_in(call))); }},
  };
}

}  // namespace riffle::world
