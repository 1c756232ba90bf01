#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include "server/accounts/tokens.hpp"
#include "server/net/listening.hpp"
#include "server/telnet/kept_connection.hpp"

namespace riffle::server {

/// What one program passes to the next in an upgrade. It lies in memory, as a descriptor whose number is in
/// the variable RIFFLE_HANDOVER, so no file ever holds it. A later release has to read what an earlier one
/// wrote.
struct Handover {
  // The check is given only these three.
  std::string program;
  std::string data_folder;
  std::vector<ListeningSocket> listeners;

  int control_socket = -1;
  /// Closing these takes long with a crowd, so the next program does it, off its main thread.
  std::vector<int> spent_pollers;
  std::uint64_t guests_so_far = 0;
  std::vector<Tokens::OfGuest> guest_tokens;
  std::string world;
  std::string failure;  ///< Why the new program could not be started, if this is the old one again.
};

struct Inheritance {
  Handover handover;
  /// Read on another thread, while the world is loaded. Getting them throws `std::runtime_error`.
  std::future<std::vector<KeptConnection>> connections;
};

inline constexpr const char* kHandoverVariable = "RIFFLE_HANDOVER";

/// Throws `std::runtime_error`.
Descriptor write_handover(const Handover& handover, const std::vector<KeptConnection>& connections = {});
/// Nothing, unless this process was started by an upgrade. Throws `std::runtime_error`.
std::optional<Inheritance> inherit();

}  // namespace riffle::server
