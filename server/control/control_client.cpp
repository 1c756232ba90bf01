#include "server/control/control_client.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/un.h>

#include <array>
#include <stdexcept>

#include "server/control/control_wire.hpp"

namespace riffle::server {
namespace {

Descriptor connect_to_server(const std::filesystem::path& data_folder, std::chrono::seconds patience) {
  const ControlAddress control{data_folder};
  sockaddr_un address{.sun_family = AF_UNIX};
  control.short_name().copy(address.sun_path, sizeof address.sun_path - 1);

  Descriptor socket{::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  const timeval timeout{.tv_sec = patience.count()};
  for (const int direction : {SO_RCVTIMEO, SO_SNDTIMEO}) {
    ::setsockopt(socket.number(), SOL_SOCKET, direction, &timeout, sizeof timeout);
  }
  if (::connect(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
    return socket;
  if (errno == ENOENT || errno == ECONNREFUSED) {
    throw std::runtime_error(fmt::format(
        "no server is running on the data folder {}; if one runs on another, name its folder with --data",
        data_folder.string()));
  }
  throw std::runtime_error(
      fmt::format("cannot open {}: {}{}", control.file().string(), system_cause(),
                  errno == EACCES ? "; run this as the user that the server runs as" : ""));
}

}  // namespace

ControlAnswer ask_server(const std::filesystem::path& data_folder, const std::string& line,
                         std::chrono::seconds patience) {
  if (const auto fault = fault_in_request(line)) return {.ok = false, .lines = {*fault}};
  const Descriptor socket = connect_to_server(data_folder, patience);
  const std::string request = line + '\n';
  if (::send(socket.number(), request.data(), request.size(), MSG_NOSIGNAL) != std::ssize(request)) {
    throw std::runtime_error(fmt::format("cannot send the command: {}", system_cause()));
  }

  std::string received;
  std::array<char, 16384> buffer{};
  while (true) {
    const ssize_t count = ::recv(socket.number(), buffer.data(), buffer.size(), 0);
    if (count > 0) {
      received.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count < 0 && errno == EAGAIN) {
      throw std::runtime_error(
          fmt::format("no answer within {} s; the server may still carry the command out", patience.count()));
    } else if (count == 0 || errno != EINTR) {
      break;
    }
  }
  if (auto answer = decode_answer(received)) return *std::move(answer);
  throw std::runtime_error("the server stopped before it answered");
}

}  // namespace riffle::server
