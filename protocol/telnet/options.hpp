#pragma once

#include <array>
#include <string>
#include <vector>

#include "protocol/telnet/framing.hpp"

namespace riffle::protocol {

/// Tracks the options that the server knows, each in its one direction, and refuses the rest. Unlike RFC 1143
/// it never waits for a withdrawal to be acknowledged, because some clients never do so.
class Options {
 public:
  enum class Change : std::uint8_t { none, agreed, volunteered, refused, withdrawn };
  struct State {
    Option option{};  ///< Set only in what `states` returns.
    bool on = false;
    bool asked = false;
    bool ack_may_come = false;       ///< For a withdrawal.
    std::uint8_t stale_answers = 0;  ///< To requests that were withdrawn before the answer came.
  };

  /// These add to `out` whatever has to be sent.
  void ask(std::string& out, Option option);
  void withdraw(std::string& out, Option option);
  Change hear(std::string& out, Command command);

  [[nodiscard]] bool is_on(Option option) const { return state_of(option).on; }

  /// Of those that are not as they were at first.
  [[nodiscard]] std::vector<State> states() const;
  /// One for an option that it does not know is ignored.
  void restore(const State& state);

 private:
  static constexpr std::array kKnown{Option::echo,          Option::suppress_go_ahead,
                                     Option::end_of_record, Option::charset,
                                     Option::mssp,          Option::mccp2,
                                     Option::gmcp,          Option::terminal_type,
                                     Option::window_size};

  [[nodiscard]] const State& state_of(Option option) const;
  State& state_of(Option option);

  std::array<State, kKnown.size()> states_{};
};

}  // namespace riffle::protocol
