#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "server/accounts/accounts.hpp"
#include "server/session/link.hpp"
#include "world/language/wording.hpp"

// The exchanges that involve a password. No line of theirs reaches the world, a recording or a log.

namespace riffle::server {

inline constexpr world::Wording kAskOldPassword = world::wording<"account.ask_old_password", "Old password:">;

/// A run of questions and answers. It may be destroyed at any time, but not from within one of its own calls.
class Dialog {
 public:
  struct Context {
    EventLoop& loop;
    Accounts& accounts;
    Link& link;
    Address address;
    /// Called after the dialog has spoken or become ready for input, other than in answer to `take`.
    std::function<void()> progressed;
  };

  explicit Dialog(Context context) : context_(std::move(context)), delay_(context_.loop) {}
  virtual ~Dialog() = default;

  void take(std::string line) { std::exchange(on_answer_, nullptr)(std::move(line)); }
  [[nodiscard]] bool wants_input() const { return on_answer_ != nullptr; }
  [[nodiscard]] bool awaits_secret() const { return wants_input() && secret_; }
  /// Asks the last question again.
  void repeat(std::string remark);

 protected:
  using Answer = std::function<void(std::string)>;
  using Checked = std::function<void(const AccountRow*, const std::string& why_not)>;

  void say(std::string remark) { context_.link.deliver(world::Prose{std::move(remark)}); }
  /// A blank is put after the question.
  void ask(std::string question, bool secret, Answer on_answer);
  /// Asks for a new password twice, until the two agree. An empty one gives up.
  void ask_new_password(const std::string& question, const Answer& chosen,
                        const std::function<void()>& gave_up);
  void wait(Clock::duration time, std::function<void()> then) { delay_.set(time, std::move(then)); }
  /// Makes a callback for `Accounts` that does nothing once the dialog is gone.
  Accounts::Done guarded(Checked then);
  void verify(const std::string& name, const std::string& password, Checked then);

  /// Waits, if the address has had many guests just now.
  void make_guest(const std::function<void(const AccountRow&)>& then);

  Context context_;

 private:
  std::string question_;
  bool secret_ = false;
  Answer on_answer_;
  Alarm delay_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

struct Admission {
  AccountRow account;
  bool guest = false;
  bool screen_reader = false;  ///< The player asked for it at the name prompt.
  std::string advice;          ///< It is shown as the player comes in.
};

/// A `remark` takes the place of the greeting.
std::unique_ptr<Dialog> login_dialog(Dialog::Context context, const Settings& settings,
                                     std::string_view remark, std::function<void(Admission)> admitted);
/// Asks nothing. It ends by calling one of the two, perhaps before it returns.
std::unique_ptr<Dialog> form_dialog(Dialog::Context context, const LoginForm& form,
                                    const std::function<void(Admission)>& admitted,
                                    const std::function<void(const std::string& why)>& refused);
/// `words` may hold the old and the new password already.
std::unique_ptr<Dialog> password_dialog(Dialog::Context context, std::string name, std::string_view words,
                                        std::function<void(bool, std::string)> ended);

/// Warns, and asks for the character's password. `ended` gets what was wrong with it, and then a blank.
std::unique_ptr<Dialog> confirming_dialog(Dialog::Context context, const std::string& name,
                                          std::string warning,
                                          const std::function<void(bool, std::string)>& ended);

/// Takes one line unseen, and drops it.
std::unique_ptr<Dialog> lapsed_dialog(Dialog::Context context, const std::function<void()>& ended);

}  // namespace riffle::server
