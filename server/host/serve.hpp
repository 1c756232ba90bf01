#pragma once

namespace riffle::server {

struct Settings;

/// Runs the world until a signal or an admin stops it. Returns the exit status.
int serve(Settings settings);

/// For `serve --check`: reads all that `serve` would, and changes nothing, even beside a live server. Throws
/// as `serve` does.
int check_before_serving(const Settings& settings);

}  // namespace riffle::server
