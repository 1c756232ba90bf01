#include "protocol/telnet/options.hpp"

#include <algorithm>
#include <utility>

namespace riffle::protocol {
namespace {

/// The client performs these two. The server performs all the others.
bool is_clients(Option option) { return option == Option::terminal_type || option == Option::window_size; }
Verb yes_to(Option option) { return is_clients(option) ? Verb::please_do : Verb::will; }
Verb no_to(Option option) { return is_clients(option) ? Verb::dont : Verb::wont; }

}  // namespace

const Options::State& Options::state_of(Option option) const {
  return states_.at(static_cast<std::size_t>(std::ranges::find(kKnown, option) - kKnown.begin()));
}
Options::State& Options::state_of(Option option) {
  return states_.at(static_cast<std::size_t>(std::ranges::find(kKnown, option) - kKnown.begin()));
}

std::vector<Options::State> Options::states() const {
  std::vector<State> changed;
  for (const Option option : kKnown) {
    State state = state_of(option);
    state.option = option;
    if (state.on || state.asked || state.ack_may_come || state.stale_answers > 0) changed.push_back(state);
  }
  return changed;
}

void Options::restore(const State& state) {
  if (std::ranges::count(kKnown, state.option) > 0) state_of(state.option) = state;
}

void Options::ask(std::string& out, Option option) {
  State& state = state_of(option);
  if (!state.on && !std::exchange(state.asked, true)) append_command(out, yes_to(option), option);
}

void Options::withdraw(std::string& out, Option option) {
  State& state = state_of(option);
  if (!state.on && !state.asked) return;
  if (state.asked && state.stale_answers < 8) ++state.stale_answers;
  state.on = state.asked = false;
  state.ack_may_come = true;
  append_command(out, no_to(option), option);
}

Options::Change Options::hear(std::string& out, Command command) {
  const bool about_client = command.verb == Verb::will || command.verb == Verb::wont;
  const bool yes = command.verb == Verb::will || command.verb == Verb::please_do;
  if (std::ranges::count(kKnown, command.option) == 0 || about_client != is_clients(command.option)) {
    if (yes) append_command(out, about_client ? Verb::dont : Verb::wont, command.option);
    return Change::none;
  }
  State& state = state_of(command.option);
  if (state.stale_answers > 0) {
    --state.stale_answers;
    state.ack_may_come &= yes;
    return Change::none;
  }
  if (std::exchange(state.ack_may_come, false) && !yes) return Change::none;
  const bool was_asked = std::exchange(state.asked, false);
  if (std::exchange(state.on, yes) == yes) return was_asked && !yes ? Change::refused : Change::none;
  if (was_asked) return Change::agreed;
  append_command(out, yes ? yes_to(command.option) : no_to(command.option), command.option);
  return yes ? Change::volunteered : Change::withdrawn;
}

}  // namespace riffle::protocol
