#pragma once

namespace riffle::server {

/// Runs one subcommand. Returns 0 when done, 1 for bad input or a failed request, 2 for wrong usage.
int run_command_line(int argc, const char* const* argv);

}  // namespace riffle::server
