#include "protocol/telnet/framing.hpp"

#include <utility>

namespace riffle::protocol {

Token Framing::take(char byte) {
  switch (state_) {
    case State::data:
      if (byte != kIac) return byte;
      state_ = State::command;
      return {};
    case State::command:
      return take_command(byte);
    case State::option:
      state_ = State::data;
      return Command{verb_, static_cast<Option>(byte)};
    case State::sub_option:
      option_ = static_cast<Option>(byte);
      overflowed_ = false;
      state_ = State::payload;
      return {};
    case State::payload:
      if (byte != kIac) break;
      state_ = State::payload_command;
      return {};
    case State::payload_command:
      // Only its own end gets out of a subnegotiation, so that no part of one can pass for a command.
      state_ = static_cast<Verb>(byte) == Verb::end_subnegotiation ? State::data : State::payload;
      if (byte == kIac) break;
      if (state_ == State::payload) return {};
      Subnegotiation whole{option_, std::exchange(payload_, {})};
      return overflowed_ ? Token{OversizedSubnegotiation{}} : Token{std::move(whole)};
  }
  overflowed_ |= payload_.size() == limit_;
  if (!overflowed_) payload_ += byte;
  return {};
}

Token Framing::take_command(char byte) {
  verb_ = static_cast<Verb>(byte);
  state_ = State::data;
  if (byte == kIac) return byte;
  if (verb_ >= Verb::will) state_ = State::option;
  if (verb_ == Verb::subnegotiation) state_ = State::sub_option;
  return state_ == State::data ? Token{Command{verb_}} : Token{};
}

std::string Framing::bytes_so_far() const {
  std::string bytes;
  switch (state_) {
    case State::data:
      break;
    case State::command:
      bytes += kIac;
      break;
    case State::option:
    case State::sub_option:
      append_command(bytes, verb_);
      break;
    case State::payload:
    case State::payload_command:
      append_command(bytes, Verb::subnegotiation, option_);
      for (const char byte : payload_) bytes.append(byte == kIac ? 2 : 1, byte);
      if (overflowed_) bytes += ' ';
      if (state_ == State::payload_command) bytes += kIac;
      break;
  }
  return bytes;
}

void append_command(std::string& out, Verb verb) {
  out += kIac;
  out += static_cast<char>(verb);
}

void append_command(std::string& out, Verb verb, Option option) {
  append_command(out, verb);
  out += static_cast<char>(option);
}

void append_subnegotiation(std::string& out, Option option, std::string_view payload) {
  append_command(out, Verb::subnegotiation, option);
  for (const char byte : payload) out.append(byte == kIac ? 2 : 1, byte);
  append_command(out, Verb::end_subnegotiation);
}

}  // namespace riffle::protocol
