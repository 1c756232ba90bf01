#pragma once

#include <functional>
#include <memory>

#include "server/accounts/connection_limiter.hpp"
#include "server/loop/event_loop.hpp"
#include "server/loop/figures.hpp"
#include "server/net/listening.hpp"
#include "server/session/link.hpp"
#include "server/session/renderings.hpp"

namespace riffle::server {

class Accounts;
class Workshop;
class WorldDriver;

/// What the server offers a transport. It is for the loop's thread, and outlives the transport.
struct Services {
  EventLoop& loop;
  ConnectionLimiter& limiter;
  Listening& listening;
  SessionSource& sessions;
  WorldDriver& driver;
  Accounts& accounts;
  Workshop& workshop;
  std::function<ServerFigures()> figures;
  std::function<std::size_t()> queued_commands;  ///< Apart from the figures, since it is slow to count.
  std::function<std::shared_ptr<const world::WorldDefs>()> defs;  ///< As of the last reload.
  Renderings renderings;
};

}  // namespace riffle::server
