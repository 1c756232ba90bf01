#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/base/descriptor.hpp"

namespace boost::asio {
class io_context;
}

namespace riffle::server {

struct ControlAnswer {
  bool ok = true;
  std::vector<std::string> lines;
  bool operator==(const ControlAnswer&) const = default;
};

/// The socket that `riffle ctl` talks to, in the data folder, for its owner only. It runs on the thread of
/// the `io_context`. Make it while holding the folder's `Storage`, because it replaces a stale socket.
class ControlServer {
 public:
  /// Call it once, now or later. A short answer is sent before it returns, so the server may then exit.
  using Reply = std::function<void(const ControlAnswer&)>;
  /// The line is not empty, and is valid UTF-8 with no control characters.
  using Handler = std::function<void(std::string line, Reply reply)>;

  /// Throws `std::runtime_error` if the socket cannot be made. `inherited` is that of the last program, if
  /// any.
  ControlServer(boost::asio::io_context& io, const std::filesystem::path& data_folder, Descriptor inherited,
                Handler handler);
  ControlServer(const ControlServer&) = delete;
  ControlServer& operator=(const ControlServer&) = delete;
  /// Stops listening and removes the socket. The handler is not called again.
  ~ControlServer();

  [[nodiscard]] int socket() const;

 private:
  class Listener;
  std::shared_ptr<Listener> listener_;
};

}  // namespace riffle::server
