// What bare sockets cost: an epoll server on loopback that answers each line with a fixed room, and passes
// one that starts with "chat" on to everyone.

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <string_view>
#include <vector>

int main() {
  constexpr std::string_view kRoom =
      "In the Maze\r\nDamp stone on every side, and every side the same.\r\nExits: north, east.\r\n20/20 hp "
      "> ";
  constexpr std::string_view kChat = "\r\n[chat] Ada: Has anyone seen my lantern?\r\n20/20 hp > ";
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  const int on = 1;
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (bind(listener, generic, length) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, generic, &length) != 0)
    return 1;
  std::printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
  std::fflush(stdout);

  const int poller = epoll_create1(0);
  const auto watch = [&](int descriptor) {
    epoll_event event{EPOLLIN, {.fd = descriptor}};
    epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &event);
  };
  watch(listener);
  std::vector<int> clients;
  std::array<epoll_event, 128> events{};
  std::array<char, 4096> bytes{};
  constexpr int kIdleLimitMs = 60'000;
  for (int ready = 0; (ready = epoll_wait(poller, events.data(), events.size(), kIdleLimitMs)) > 0;) {
    for (const epoll_event& event : std::span{events}.first(static_cast<std::size_t>(ready))) {
      const int client = event.data.fd;
      if (client == listener) {
        watch(clients.emplace_back(accept(listener, nullptr, nullptr)));
      } else if (const ssize_t count = read(client, bytes.data(), bytes.size()); count <= 0) {
        close(client);
        std::erase(clients, client);
      } else if (std::string_view{bytes.data(), 4} == "chat") {
        for (const int each : clients) send(each, kChat.data(), kChat.size(), MSG_NOSIGNAL);
      } else {
        for (auto lines = std::count(bytes.begin(), bytes.begin() + count, '\n'); lines > 0; --lines)
          send(client, kRoom.data(), kRoom.size(), MSG_NOSIGNAL);
      }
    }
  }
}
