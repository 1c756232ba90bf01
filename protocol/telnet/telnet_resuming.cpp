#include "protocol/telnet/telnet.hpp"

namespace riffle::protocol {

Conversation Telnet::conversation() const {
  return {.terminal = terminal_,
          .options = options_.states(),
          .compression = deflater_ ? std::optional{deflater_->progress()} : std::nullopt,
          .unfinished_typing = typing_.bytes_so_far(),
          .unfinished_command = framing_.bytes_so_far(),
          .speaks_telnet = speaks_telnet_,
          .in_keys = keys_ == Keys::on,
          .hides_typing = hidden_,
          .echo_is_clients_wish = echo_is_clients_wish_,
          .echo_refused = echo_refused_,
          .at_prompt = at_prompt_};
}

Telnet::Telnet(TelnetLimits limits, const Conversation& so_far)
    : framing_(limits.subnegotiation_bytes),
      typing_(limits.line_bytes),
      terminal_(so_far.terminal),
      keys_(so_far.in_keys ? Keys::on : Keys::off),
      speaks_telnet_(so_far.speaks_telnet),
      hidden_(so_far.hides_typing),
      echo_is_clients_wish_(so_far.echo_is_clients_wish),
      echo_refused_(so_far.echo_refused),
      at_prompt_(so_far.at_prompt) {
  for (const Options::State& state : so_far.options) options_.restore(state);
  if (so_far.compression) deflater_ = std::make_unique<Deflater>(*so_far.compression);
  if (so_far.in_keys) screen_ = std::make_unique<Screen>();
  typing_.set_single_keys(so_far.in_keys);
  for (const char byte : so_far.unfinished_typing) typing_.take(byte);
  for (const char byte : so_far.unfinished_command) framing_.take(byte);
}

}  // namespace riffle::protocol
