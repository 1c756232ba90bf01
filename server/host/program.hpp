#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/control/control_server.hpp"
#include "server/host/handover.hpp"

// Running the program that is now at this one's path, with this one's arguments.

namespace riffle::server {

/// As this process was started, so that a link which is pointed elsewhere leads to the new program.
std::string path_of_this_program();
/// It differs once the file there has been replaced or written to. Empty if there is none.
std::string version_of_file(const std::string& path);

/// What ends the output of a `serve --check` that has passed.
inline constexpr std::string_view kPassedCheck = " can run with these settings, zones and data.";
/// Has it run `serve --check`, and waits for what it says.
ControlAnswer check_program(const Handover& outline);

/// Has this very program run `verify`, in a process of its own, so that the second world which that loads
/// takes none of the server's memory and cannot bring it down. Throws `std::runtime_error` with the cause.
void verify_in_own_process(const std::filesystem::path& backup);

inline constexpr std::string_view kUpgradeFailed = "the upgrade failed at its last step: ";
/// Replaces this process, and closes all but the handover's sockets. If that program cannot be started, this
/// one is started again in its place. It returns, with the cause, only if that fails too.
std::string become_program(Handover handover, const std::vector<KeptConnection>& connections);

}  // namespace riffle::server
