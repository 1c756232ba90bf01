#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/engine/boundary/outputs.hpp"

namespace riffle::server {

inline constexpr std::string_view kSpeechName = "Comm.Channel.Text";

struct Structured {
  std::string_view name;
  std::string json;
};

/// A message's GMCP name and body, if it is one of the structured ones. The web page gets the same.
std::optional<Structured> structured(const world::Message& message);

/// `Char.StatusVars`: what the game calls the numbers of the other messages, by their keys. It leaves out
/// what the game hides.
Structured status_labels();

}  // namespace riffle::server
