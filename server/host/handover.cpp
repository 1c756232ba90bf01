#include "server/host/handover.hpp"

#include <fmt/ranges.h>

#include <sodium.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstdlib>

#include "world/base/words.hpp"
#include "world/engine/saving/client_fields.hpp"

namespace riffle::protocol {

/// In hex, since they need not be text.
void bytes_field(world::Fields& io, std::string_view key, std::string& bytes) {
  std::string hex =
      bytes.empty()
          ? ""
          : fmt::format("{:02x}", fmt::join(std::vector<unsigned char>{bytes.begin(), bytes.end()}, ""));
  io(key, hex);
  if (!io.is_reading() || hex.empty()) return;
  bytes.resize(hex.size() / 2);
  io.require(sodium_hex2bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), hex.data(),
                            hex.size(), nullptr, nullptr, nullptr) == 0,
             "some bytes are not in hex");
}

void fields(world::Fields& io, Terminal& terminal) {
  io("width", terminal.width)("height", terminal.height)
      .unless_zero("reports_height", terminal.reports_height);
  io.unless_zero("color", terminal.color).unless_zero("screen_reader", terminal.screen_reader);
  io.unless_zero("ascii_only", terminal.ascii_only)
      .unless_zero("utf8", terminal.utf8)
      .unless_zero("gmcp", terminal.gmcp);
}

void fields(world::Fields& io, Options::State& state) {
  auto code = static_cast<std::uint8_t>(state.option);
  io("option", code).unless_zero("on", state.on).unless_zero("asked", state.asked);
  io.unless_zero("ack_may_come", state.ack_may_come).unless_zero("stale_answers", state.stale_answers);
  if (io.is_reading()) state.option = static_cast<Option>(code);
}

void fields(world::Fields& io, Deflater::Progress& progress) {
  io("begun", progress.has_begun)("checksum", progress.checksum);
}

void fields(world::Fields& io, Conversation& so_far) {
  io.unless_zero("terminal", so_far.terminal)("options", so_far.options)("compression", so_far.compression);
  bytes_field(io, "typing", so_far.unfinished_typing);
  bytes_field(io, "command", so_far.unfinished_command);
  io.unless_zero("telnet", so_far.speaks_telnet)
      .unless_zero("keys", so_far.in_keys)
      .unless_zero("hidden", so_far.hides_typing);
  io.unless_zero("echo_wished", so_far.echo_is_clients_wish).unless_zero("echo_refused", so_far.echo_refused);
  io.unless_zero("at_prompt", so_far.at_prompt);
}

}  // namespace riffle::protocol

namespace riffle::server {

void fields(world::Fields& io, SessionSoFar& session) {
  io.unless_zero("who", session.who)("name", session.name).unless_zero("client", session.client);
  io.unless_zero("keys", session.in_keys).unless_zero("owes_secret", session.owes_secret);
}

void fields(world::Fields& io, KeptConnection& kept) {
  std::string address = io.is_reading() ? "" : kept.address.to_string();
  io("socket", kept.socket)("address", address)("telnet", kept.conversation)("gmcp", kept.gmcp_modules)(
      "session", kept.session);
  protocol::bytes_field(io, "unread", kept.unread);
  protocol::bytes_field(io, "unsent", kept.unsent);
  if (io.is_reading()) kept.address = Address::parse(address).value_or(Address{});
}

void fields(world::Fields& io, ListeningSocket& socket) {
  io("address", socket.where.address)("port", socket.where.port)("socket", socket.number);
}

void fields(world::Fields& io, Tokens::OfGuest& token) {
  io("hash", token.hash)("id", token.holder.id)("name", token.holder.guest_name);
}

void fields(world::Fields& io, Handover& handover) {
  io("program", handover.program)("data", handover.data_folder)("listeners", handover.listeners);
  io("control", handover.control_socket)("spent_pollers", handover.spent_pollers);
  io("guests", handover.guests_so_far)("guest_tokens", handover.guest_tokens)("failure", handover.failure);
}

void fields(world::Fields& io, std::vector<KeptConnection>& connections) { io("connections", connections); }

namespace {

template <class Part>
Part read_part(const std::string& json) {
  Part part;
  try {
    constexpr std::int64_t kUnchangedSince = 2;
    world::FieldReader::read(json, part, kUnchangedSince);
  } catch (const world::BadDetails& error) {
    throw std::runtime_error(
        fmt::format("this version cannot read what the running one hands over ({}), so it takes a restart",
                    error.what()));
  }
  return part;
}

std::string take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return std::string{line};
}

}  // namespace

// Three lines of JSON: the handover, the connections, and the world's own.
Descriptor write_handover(const Handover& handover, const std::vector<KeptConnection>& connections) {
  Descriptor memory{::memfd_create("riffle-handover", MFD_CLOEXEC)};
  const std::string bytes = world::FieldWriter::write(handover) + '\n' +
                            world::FieldWriter::write(connections) + '\n' + handover.world;
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t written = ::write(memory.number(), rest.data(), rest.size());
    if (written < 0) throw std::runtime_error("cannot write the handover: " + system_cause());
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
  return memory;
}

std::optional<Inheritance> inherit() {
  const char* variable = std::getenv(kHandoverVariable);
  if (variable == nullptr) return std::nullopt;
  const Descriptor memory{
      static_cast<int>(world::parse_count(variable, std::numeric_limits<int>::max()).value_or(-1))};
  ::unsetenv(kHandoverVariable);

  struct stat facts{};
  std::string bytes(::fstat(memory.number(), &facts) == 0 ? static_cast<std::size_t>(facts.st_size) : 0,
                    '\0');
  if (::pread(memory.number(), bytes.data(), bytes.size(), 0) != std::ssize(bytes))
    throw std::runtime_error("cannot read the handover: " + system_cause());

  std::string_view lines = bytes;
  auto handover = read_part<Handover>(take_line(lines));
  auto connections =
      std::async(std::launch::async, [json = take_line(lines), pollers = handover.spent_pollers] {
        for (const int poller : pollers) ::close(poller);
        return read_part<std::vector<KeptConnection>>(json);
      });
  handover.world = take_line(lines);
  return Inheritance{std::move(handover), std::move(connections)};
}

}  // namespace riffle::server
