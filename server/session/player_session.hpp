#pragma once

#include <boost/intrusive/list.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "server/session/dialogs.hpp"
#include "server/session/link.hpp"

namespace riffle::server {

class PlayerSession;
class Sessions;

/// A session's place in one of the lists that `Sessions` keeps. It leaves the list when it is destroyed.
template <class Tag>
using Membership =
    boost::intrusive::list_base_hook<boost::intrusive::tag<Tag>,
                                     boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;
using InAll = Membership<struct AllTag>;
using InHolding = Membership<struct HoldingTag>;
using InLine = Membership<struct LineTag>;
template <class Hook>
using SessionList = boost::intrusive::list<PlayerSession, boost::intrusive::base_hook<Hook>,
                                           boost::intrusive::constant_time_size<false>>;

/// Why a link is dropped. Its client may never read the farewell, so the next login gets the reminder.
struct DropNotice {
  world::Wording farewell;
  world::Wording reminder;
};

/// Whether a player is waiting for their output.
enum class Haste : std::uint8_t { news, answer };

/// One client, from the greeting to the farewell. It holds back each message until what it tells is saved.
class PlayerSession final : public Session, public InAll, public InHolding, public InLine {
 public:
  PlayerSession(Sessions& sessions, Link& link, Pass pass, const world::ClientTraits& client);
  PlayerSession(Sessions& sessions, Link& link, Pass pass, const SessionSoFar& so_far);
  PlayerSession(const PlayerSession&) = delete;
  PlayerSession& operator=(const PlayerSession&) = delete;
  ~PlayerSession() override;

  void expect_input() const override;
  void note_bytes(std::size_t count) override;
  void typed(std::string line) override;
  void clicked(std::string line) override;
  void answered(std::string line) override;
  void log_in(const LoginForm& form) override;
  void resume(const Resumption& resumption) override;
  void typed_too_much() override;
  void pressed(Key key) override;
  void closed_panel(std::string id) override;
  void client_changed(const world::ClientTraits& client) override;
  void keys_settled(bool on, std::string why_not) override;
  void input_ended() override;
  void fell_behind() override;
  [[nodiscard]] bool wants_input() const override;
  [[nodiscard]] SessionSoFar so_far() const override;

  /// For one that an upgrade has kept, once the world has told its players.
  void finish_takeover();
  void receive(world::Delivery& delivery);
  /// What it holds may have been committed.
  void after_commit();
  void words_changed();
  /// Flushes, and does whatever has become possible.
  void attend();
  /// A character still in play is left with a dropped link.
  void close(const std::string& farewell, Parting parting = Parting::for_good);

  /// Runs the dialog that the world's `password` command stands for. `typed` is what followed the word.
  void change_password(world::Ticket ticket, const std::string& typed);
  /// For `deleteme`. It calls `confirmed` if they give their password, and otherwise answers the ticket.
  void confirm_deletion(world::Ticket ticket, const std::string& warning, std::function<void()> confirmed);
  void take_name(std::string name) { name_ = std::move(name); }

  /// Unset while logging in.
  [[nodiscard]] std::optional<world::CharacterId> character() const { return who_; }
  /// What the staff call this connection. No other gets it until the next start or upgrade.
  [[nodiscard]] std::int64_t number() const { return number_; }
  [[nodiscard]] bool is_closed() const { return closed_; }
  [[nodiscard]] const Link& link() const { return link_; }
  [[nodiscard]] const Address& address() const { return pass_.address(); }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  [[nodiscard]] Dialog::Context dialog_context();
  void begin_login(std::string_view remark = {});
  void set_login_deadline();
  /// False, with the ticket answered, if no password can be asked for now.
  bool prepare_to_ask_password(world::Ticket ticket);
  /// An upgrade has ended the dialog that asked for a password. The answer is still taken unseen, and
  /// dropped.
  void let_secret_lapse();
  void end_password_dialog(bool ok, std::string remark);
  [[nodiscard]] bool is_at_login() const;
  void refuse(const LoginRefusal& refusal);
  void welcome(std::string token);
  void enter(const Admission& admission);
  void give_line(std::string line);
  world::Secrecy pass_on(const world::Input& input);
  void show(const world::Message& message);
  void hold(world::Delivery& delivery);
  void release_held();
  void needs_attention();
  void read_no_more_until(Clock::time_point time);
  void drop(const DropNotice& notice);
  void let_go_of_character();
  [[nodiscard]] bool is_caught_up() const;

  Sessions& sessions_;
  Link& link_;
  Pass pass_;
  std::int64_t number_;
  world::ClientTraits client_;
  std::optional<world::CharacterId> who_;
  std::string name_;

  /// What a link has that logged in by a form or a token.
  struct Resumable {
    std::string token;
    std::string link;
    Clock::time_point last_heard;
  };
  std::unique_ptr<Resumable> resumable_;

  std::unique_ptr<Dialog> dialog_;
  Alarm login_deadline_;
  std::optional<world::Ticket> password_ticket_;

  Alarm pause_;
  Clock::time_point bytes_paid_until_;
  /// What waits for a commit, and news that waits its turn. News is rendered only then, so until then all who
  /// get it share one copy.
  std::vector<world::Delivery> held_;
  std::size_t held_bytes_ = 0;

  bool dialog_is_over_ = false;
  bool awaits_turn_ = false;  ///< No more is read until all that was typed has run.
  bool owes_length_warning_ = false;
  bool in_keys_ = false;
  bool owes_secret_ = false;  ///< Until a takeover is finished.
  bool owes_login_ = false;   ///< It begins once the dialog is over.
  bool is_passing_input_ = false;
  bool holds_an_answer_ = false;
  bool is_pausing_ = false;  ///< It has sent more than its share, of bytes or of work.
  mutable bool has_paused_input_ = false;
  bool input_ended_ = false;
  bool closed_ = false;
};

}  // namespace riffle::server
