#pragma once

#include <csignal>

namespace riffle::server {

/// Keeps SIGTERM, SIGINT and SIGHUP from the calling thread. Their handlers go with the event loop, so a
/// thread that outlives it calls this, or a repeated signal would kill a server that is exiting cleanly.
inline void block_stop_and_reload_signals() {
  sigset_t signals;
  ::sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) ::sigaddset(&signals, signal);
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace riffle::server
