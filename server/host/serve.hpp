#pragma once

namespace riffle::server {

struct Settings;

/// Runs the world until a signal or an admin stops it. Returns the exit status.
int serve(const Settings& settings);

}  // namespace riffle::server
