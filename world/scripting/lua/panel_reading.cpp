#include "world/scripting/lua/panel_reading.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/scripting/lua/lua_fields.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

class PanelReader {
 public:
  PanelReader(const ScriptCall& call, const Thing& player) : call_(call), player_(player) {}

  ScriptPanel::Content read(int table) {
    const LuaFields fields{call_, table, "a panel", {"title", "lines", "rows", "buttons"}};
    ScriptPanel::Content panel{.zone = call_.script().zone,
                               .title = std::string{trimmed(fields.string("title"))}};
    if (panel.title.empty()) fields.refuse("title", "a string that is not empty");
    count_part(panel.title.size());
    fields.each("lines", [&](int line) { panel.lines.push_back(counted(call_.prose(line))); });
    fields.each("rows", [&](int row) { panel.rows.push_back(read_row(row)); });
    panel.buttons = read_buttons(fields);
    return panel;
  }

 private:
  /// What a title, a text, a change of color or a button counts for besides its letters.
  static constexpr std::size_t kBytesOfAPart = 8;

  void count_part(std::size_t bytes) {
    bytes_ += kBytesOfAPart + bytes;
    const int most = call_.script().limits.panel_bytes;
    if (std::cmp_greater(bytes_, most))
      throw ScriptError(
          fmt::format("a panel can have {} bytes (limits.panel_bytes), and this has more", most));
  }

  Text counted(Text text) {
    count_part(text.chars.size() + text.runs.size() * kBytesOfAPart);
    return text;
  }

  ScriptPanel::Row read_row(int table) {
    const LuaFields fields{call_, table, "a row", {"text", "detail", "buttons"}};
    if (!fields.has("text")) fields.refuse("text", "text");
    return {counted(fields.prose("text")), counted(fields.prose("detail")), read_buttons(fields)};
  }

  std::vector<Button> read_buttons(const LuaFields& owner) {
    std::vector<Button> buttons;
    owner.each("buttons", [&](int table) { buttons.push_back(read_button(table)); });
    return buttons;
  }

  Button read_button(int table) {
    const LuaFields fields{call_, table, "a button", {"label", "command", "warning"}};
    Button button{.label = fields.string("label"),
                  .line = fields.string("command"),
                  .warning = fields.string("warning")};
    if (trimmed(button.label).empty()) fields.refuse("label", "a string that is not empty");
    if (trimmed(button.line).empty()) fields.refuse("command", "a string that is not empty");
    count_part(button.label.size() + button.line.size() + button.warning.size());
    if (must_show_command(button.line)) {
      const std::string notice =
          worded<"panels.gives_command", "This gives the command: {command}">(button.line);
      button.warning = button.warning.empty() ? notice : fmt::format("{} {}", button.warning, notice);
    }
    return button;
  }

  /// A button acts with the rights of whoever presses it, which may be more than its script has, and its
  /// label can say anything. So the player is first shown a command that could be such a trick.
  [[nodiscard]] bool must_show_command(std::string_view line) const {
    if (line.ends_with(' ')) return false;  // It only goes into the input line.
    if (call_.script().is_confined) return true;
    if (!player_.is_player() || record_of(player_).role == Role::player) return false;
    const std::string_view word = first_word(trimmed(line)).first;
    if (preferences_of(player_).aliases.contains(lowercase(word))) return true;
    const CommandTable& table = call_.run().commands.table_for(player_);
    const CommandTable::Entry* entry = table.whole(folded(word));
    if (entry == nullptr) entry = table.abbreviated(folded(word), Role::admin);
    if (entry != nullptr && entry->command->role > Role::player) return true;
    const Command* command = call_.run().commands.meant_by(folded(word), Role::admin);
    return command != nullptr && (command->role > Role::player || command->given_by == GivenBy::players);
  }

  const ScriptCall& call_;
  const Thing& player_;
  std::size_t bytes_ = 0;
};

}  // namespace

ScriptPanel::Content read_panel(const ScriptCall& call, int argument, const Thing& player) {
  return PanelReader{call, player}.read(argument);
}

}  // namespace riffle::world
