#include "world/play/view/script_panels.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

bool can_show_panels(const Thing& player) {
  return is_online(player) && (!connection_of(player).is_up || connection_of(player).client.topics.scene);
}

bool has_panel(const Thing& player, std::string_view id) {
  return can_show_panels(player) && std::ranges::count(visit_of(player).panels, id, &ScriptPanel::id) > 0;
}

int count_panels_of(const Thing& player, std::string_view zone) {
  const auto is_of_zone = [&](const ScriptPanel& panel) { return panel.content->zone == zone; };
  return static_cast<int>(std::ranges::count_if(visit_of(player).panels, is_of_zone));
}

void open_panel(World& world, Thing& player, ScriptPanel panel) {
  count_work(cost::kListener);
  close_panel(world, player, panel.id);
  std::vector<ScriptPanel>& panels = visit_of(player).panels;
  if (std::ssize(panels) >= world.settings.scripts.panels) {
    const auto stalest = std::ranges::find_if(
        panels, [&](const ScriptPanel& open) { return open.content->zone != panel.content->zone; });
    if (stalest != panels.end()) panels.erase(stalest);
  }
  panels.push_back(std::move(panel));
  mark_for_presenting(world, player);
}

void close_panel(World& world, Thing& player, std::string_view id) {
  if (std::erase_if(visit_of(player).panels, [&](const ScriptPanel& panel) { return panel.id == id; }) > 0)
    mark_for_presenting(world, player);
}

void present_script_panels(World& world, Thing& player, std::vector<ScriptPanel>& last) {
  const std::vector<ScriptPanel>& open = visit_of(player).panels;
  if (open == last) return;
  for (const ScriptPanel& panel : last) {
    if (!has_panel(player, panel.id)) deliver(world, player, ScriptPanel{.id = panel.id});
  }
  for (const ScriptPanel& panel : open) {
    if (std::ranges::count(last, panel) == 0) deliver(world, player, panel);
  }
  last = open;
}

}  // namespace riffle::world
