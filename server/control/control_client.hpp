#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "server/control/control_server.hpp"

namespace riffle::server {

/// Runs one admin command in the server that holds `data_folder`. Throws `std::runtime_error` if there is
/// none, or if it stays silent for `patience`.
ControlAnswer ask_server(const std::filesystem::path& data_folder, const std::string& line,
                         std::chrono::seconds patience);

}  // namespace riffle::server
