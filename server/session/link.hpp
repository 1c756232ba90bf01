#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "server/accounts/connection_limiter.hpp"
#include "world/base/enum_names.hpp"
#include "world/engine/boundary/inputs.hpp"
#include "world/engine/boundary/outputs.hpp"

// Where a transport (telnet, TLS, WebSocket) meets the login, the queue and the limits that all of them
// share. Everything here is called on the one thread that runs the world.

namespace riffle::server {

/// All of a login at once, from a client that has a form for it.
struct LoginForm {
  enum class Kind : std::uint8_t { connect, create, guest };
  Kind kind = Kind::connect;
  std::string name;
  std::string password;
  bool screen_reader = false;
  bool asks_again = false;  ///< A person is at the form, who can be asked to confirm an imported password.
};

/// A login by token. It takes a character from no live link but the one that it names.
struct Resumption {
  std::string token;
  std::string abandoned_link;
};

struct Welcome {
  std::string name;
  bool is_guest = false;
  std::string token;
  std::string link;  ///< Names this link, should the client have to abandon it.
};

struct LoginRefusal {
  enum class Kind : std::uint8_t { refused, token_ended, in_play };
  Kind kind = Kind::refused;
  std::string why;
};
BOOST_DESCRIBE_ENUM(LoginRefusal::Kind, refused, token_ended, in_play);

/// Whether a client whose link is being closed should come back by itself.
enum class Parting : std::uint8_t { for_now, for_good };

/// What an upgrade does to a link.
enum class Fate : std::uint8_t {
  kept,
  drops,  ///< Its client comes back by itself.
  ends,
};

/// What a session passes to the next program, if its link is kept. A login that is under way starts again.
struct SessionSoFar {
  world::CharacterId who;
  std::string name;
  world::ClientTraits client;
  bool in_keys = false;
  bool owes_secret = false;  ///< It has been asked for a password, so its next line may be one.
};

/// The way to one client, which a transport implements. None of these may destroy the `Session`, or feed
/// it input, before returning: a transport that has to do so posts the work.
class Link {
 public:
  virtual ~Link() = default;

  /// Adds to the next batch. The greeting and the login's remarks come as `Prose`. `KeysWanted{true}` must
  /// be answered with `Session::keys_settled`. A `Farewell` is shown, and is followed by `close`.
  virtual void deliver(const world::Message& message) = 0;
  /// Adds a prompt of the login or password dialog, such as "Name: ". Typing is to be hidden from a
  /// `secret` one until `reveal_typing` is called.
  virtual void ask(std::string_view question, bool secret) = 0;
  virtual void reveal_typing() = 0;
  /// Ends a batch: write it now. If that leaves more than the limit unsent, call `Session::fell_behind` soon.
  virtual void flush() = 0;
  /// `Session::wants_input` has become true again.
  virtual void resume_reading() = 0;
  /// Send what is unsent, within a short deadline, then close and destroy the session.
  virtual void close() = 0;
  /// A reload may have changed the game's words. Whatever the client must learn of that is added to the next
  /// batch.
  virtual void words_changed() {}
  /// Offers a line typed at the name prompt, for listing crawlers. True if the transport answered it.
  virtual bool answers(std::string_view /*line*/) { return false; }
  /// "telnet", "TLS" or "page".
  [[nodiscard]] virtual std::string_view transport() const = 0;
  [[nodiscard]] virtual Fate fate_in_upgrade() const { return Fate::drops; }

  // These are for a link that has logged in by a form or a token.

  /// Also after a new password, with a new token.
  virtual void welcome(const Welcome& /*welcome*/) {}
  /// It is followed by `close`.
  virtual void refuse(const LoginRefusal& /*refusal*/) {}
  /// A typed line that the game has taken as a command, with any password cut out.
  virtual void echo(std::string_view /*line*/) {}
  /// Ahead of a `Farewell`.
  virtual void part(Parting /*parting*/) {}
};

using Key = decltype(world::Pressed::key);

/// One client's dealings with the server. The transport owns it, and destroys it when the connection ends;
/// a character still in play then has a dropped link. After passing it input, the transport flushes.
class Session {
 public:
  virtual ~Session() = default;

  /// A hint, ahead of a read. What a command needs can then come into the cache during the system call.
  virtual void expect_input() const = 0;
  /// For all that the client sends, whatever it means. One that sends very much is read more slowly.
  virtual void note_bytes(std::size_t count) = 0;
  /// Text must be valid UTF-8 with no control characters: see `protocol::cleaned`.
  virtual void typed(std::string line) = 0;
  /// A line that the client made up for a click. It is not echoed, and no dialog takes it for an answer.
  virtual void clicked(std::string line) = 0;
  /// The opposite: only a dialog takes it, so a password that comes too late is never run as a command.
  virtual void answered(std::string line) = 0;
  // These two are in place of the first answer to the login's questions, and are ignored at any other time.
  virtual void log_in(const LoginForm& form) = 0;
  virtual void resume(const Resumption& resumption) = 0;
  /// In place of a line that was over the limit. The player is told, in turn.
  virtual void typed_too_much() = 0;
  virtual void pressed(Key key) = 0;
  /// The player has closed one of the panels that scripts show.
  virtual void closed_panel(std::string id) = 0;
  /// The window is clamped here.
  virtual void client_changed(const world::ClientTraits& client) = 0;
  virtual void keys_settled(bool on, std::string why_not) = 0;
  /// The client has stopped sending but still listens: what is queued runs, and then the link is closed.
  virtual void input_ended() = 0;
  /// The client is not reading what it is sent. It is told so, and the link is closed.
  virtual void fell_behind() = 0;
  /// While this is false the transport passes on no more lines or keys.
  [[nodiscard]] virtual bool wants_input() const = 0;
  [[nodiscard]] virtual SessionSoFar so_far() const = 0;
};

class SessionSource {
 public:
  virtual ~SessionSource() = default;
  /// Starts the login. The greeting reaches `link` after this returns. `link` must outlive the session.
  [[nodiscard]] virtual std::unique_ptr<Session> open(Link& link, Pass pass,
                                                      const world::ClientTraits& client) = 0;
  [[nodiscard]] virtual std::unique_ptr<Session> take_over(Link& link, Pass pass,
                                                           const SessionSoFar& so_far) = 0;
  /// Whether a link drives that character.
  [[nodiscard]] virtual bool is_playing(world::CharacterId who) const = 0;
};

}  // namespace riffle::server
