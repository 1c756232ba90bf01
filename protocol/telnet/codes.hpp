#pragma once

#include <cstdint>

namespace riffle::protocol {

/// What follows IAC.
enum class Verb : std::uint8_t {
  end_of_record = 239,
  end_subnegotiation = 240,
  interrupt = 244,
  are_you_there = 246,
  erase_character = 247,
  erase_line = 248,
  go_ahead = 249,
  subnegotiation = 250,
  will = 251,
  wont = 252,
  please_do = 253,
  dont = 254,
};
inline constexpr char kIac = '\xFF';

enum class Option : std::uint8_t {
  echo = 1,
  suppress_go_ahead = 3,
  timing_mark = 6,
  terminal_type = 24,
  end_of_record = 25,
  window_size = 31,
  charset = 42,
  mssp = 70,
  mccp2 = 86,
  gmcp = 201,
};

}  // namespace riffle::protocol
