#include "server/session/dialogs.hpp"

#include "server/accounts/login_words.hpp"
#include "world/base/words.hpp"
#include "world/language/phrases.hpp"

namespace riffle::server {

namespace {

constexpr world::Wording kPasswordsDiffer =
    world::wording<"login.passwords_differ", "The two are not the same. Once more, please.">;

}  // namespace

void Dialog::ask(std::string question, bool secret, Answer on_answer) {
  question_ = std::move(question) + " ";
  secret_ = secret;
  on_answer_ = std::move(on_answer);
  if (!secret) context_.link.reveal_typing();
  context_.link.ask(question_, secret);
}

void Dialog::repeat(std::string remark) {
  say(std::move(remark));
  context_.link.ask(question_, secret_);
}

void Dialog::ask_new_password(const std::string& question, const Answer& chosen,
                              const std::function<void()>& gave_up) {
  ask(question, true, [=, this](const std::string& password) {
    if (password.empty()) return gave_up();
    if (const auto fault = fault_in_password(password)) {
      say(fault->text());
      return ask_new_password(question, chosen, gave_up);
    }
    ask(world::worded<"login.ask_password_again", "Repeat password:">(), true,
        [=, this](const std::string& again) {
          if (again == password) return chosen(password);
          say(kPasswordsDiffer());
          ask_new_password(question, chosen, gave_up);
        });
  });
}

Accounts::Done Dialog::guarded(Checked then) {
  return [this, alive = std::weak_ptr{alive_}, then = std::move(then)](const AccountRow* account,
                                                                       const Remark& why_not) {
    if (alive.expired()) return;
    then(account, why_not.text());
    context_.progressed();
  };
}

void Dialog::verify(const std::string& name, const std::string& password, Checked then) {
  const std::optional<std::chrono::seconds> delay =
      context_.accounts.take_turn_to_verify(name, context_.address);
  if (!delay) return then(nullptr, Accounts::kTooManyGuesses());
  auto check = [=, this, then = std::move(then)] {
    context_.accounts.verify(name, password, context_.address, guarded(then));
  };
  if (delay->count() == 0) return check();
  say(world::worded<"login.please_wait", "Too many wrong passwords have been tried. Please wait {time}.">(
      world::time_in_words(delay->count(), world::TimeUnit::second)));
  wait(*delay, std::move(check));
}

void Dialog::make_guest(const std::function<void(const AccountRow&)>& then) {
  constexpr std::chrono::milliseconds kBetweenTries{250};
  if (const auto guest = context_.accounts.new_guest(context_.address)) return then(*guest);
  wait(kBetweenTries, [this, then] { make_guest(then); });
}

namespace {

constexpr world::Wording kOnlyEightCounted = world::wording<
    "login.only_eight_counted",
    "The old game checked only the first eight characters of your password, and here all of them count.">;

/// Whether giving this password once more would put it in place of an imported one.
bool awaits_confirmation(const AccountRow& account, const std::string& password) {
  return account.old_password && !fault_in_password(password);
}

/// For a player who comes in with an imported password, and nothing for any other.
std::string advice_on_password(const AccountRow& account, const std::string& password) {
  if (!account.old_password) return {};
  if (fault_in_password(password))
    return world::worded<"login.old_password_is_short",
                         "Your password from the old game is shorter than 8 characters. To choose a longer "
                         "one, type {!password}.">();
  return kOnlyEightCounted() + " " +
         world::worded<"login.confirm_next_time",
                       "Once you log in with the same whole password again, no other will do. To choose a "
                       "new one, type {!password}.">();
}

class LoginDialog final : public Dialog {
 public:
  LoginDialog(Context context, const Settings& settings, std::string_view remark,
              std::function<void(Admission)> admitted)
      : Dialog(std::move(context)), admitted_(std::move(admitted)) {
    if (remark.empty()) greet(settings);
    if (!remark.empty()) say(std::string{remark});
    ask_name();
  }

 private:
  void greet(const Settings& settings) {
    std::string_view greeting = settings.greeting;
    if (greeting.ends_with('\n')) greeting.remove_suffix(1);
    context_.link.deliver(world::Prose{
        greeting.empty() ? world::Text{world::worded<"login.welcome", "Welcome to {game}.">(settings.name)}
                         : world::parse_markup(greeting)});
    const std::string invitation =
        settings.guests
            ? world::worded<"login.invitation_with_guests",
                            "Type your name, or a new one to make a character, or {guest} to look around.">(
                  kGuestWord.shown())
            : world::worded<"login.invitation", "Type your name, or a new one to make a character.">();
    say("\n" + invitation + "\n" +
        world::worded<"login.screen_reader_hint", "If you use a screen reader, type {screenreader} first.">(
            kScreenReaderWord.shown()));
  }

  void ask_name() {
    ask(world::worded<"login.ask_name", "Name:">(), false,
        [this](const std::string& line) { on_name(line); });
  }

  void start_again(std::string remark) {
    context_.link.reveal_typing();
    say(std::move(remark));
    ask_name();
  }

  Checked admit_or_start_again() {
    return [this](const AccountRow* account, const std::string& why_not) {
      if (account == nullptr) return start_again(why_not);
      context_.link.reveal_typing();
      admitted_({*account, false, screen_reader_});
    };
  }

  /// A login on one line may be a program's, so it is asked nothing more.
  void log_in(const std::string& name, const std::string& password, bool asks_again) {
    verify(name, password, [=, this](const AccountRow* account, const std::string& why_not) {
      if (account == nullptr) return start_again(why_not);
      const bool may_enter = !context_.accounts.fault_in_entering(*account, context_.address);
      if (!asks_again || !may_enter || !awaits_confirmation(*account, password))
        return admit(*account, password);
      say(kOnlyEightCounted());
      ask_to_confirm(*account, password);
    });
  }

  /// The player has shown who they are, so they come in whatever they answer.
  void ask_to_confirm(const AccountRow& account, const std::string& password) {
    const auto on_checked = [=, this](const AccountRow* checked, const std::string& /*why_not*/) {
      if (checked == nullptr) {
        say(world::worded<"login.not_confirmed", "That is not the same, so your password is as it was.">());
        return admit_unconfirmed(account, password);
      }
      if (checked->old_password) {
        say(kPasswordsDiffer());
        return ask_to_confirm(*checked, password);
      }
      say(world::worded<"login.password_confirmed", "Thank you. That is your password from now on.">());
      admit(*checked, password);
    };
    ask(world::worded<"login.ask_whole_password",
                      "Your whole password again, or only Enter to leave it for later:">(),
        true, [=, this](const std::string& again) {
          if (again.empty()) return admit_unconfirmed(account, password);
          verify(account.name, again, on_checked);
        });
  }

  /// While the question waited, the account may have been deleted, banned or given another password.
  void admit_unconfirmed(const AccountRow& as_checked, const std::string& password) {
    const AccountRow* account = context_.accounts.find(as_checked.id);
    const bool is_as_it_was = account != nullptr && account->password_hash == as_checked.password_hash &&
                              context_.accounts.bans().of_character(account->name) == nullptr;
    if (is_as_it_was) return admit(*account, password);
    log_in(as_checked.name, password, false);
  }

  void admit(const AccountRow& account, const std::string& password) {
    if (const auto fault = context_.accounts.fault_in_entering(account, context_.address))
      return start_again(fault->text());
    context_.link.reveal_typing();
    admitted_({account, false, screen_reader_, advice_on_password(account, password)});
  }

  void admit_guest() {
    if (const auto fault = context_.accounts.fault_in_visiting(context_.address))
      return start_again(fault->text());
    make_guest([this](const AccountRow& guest) { admitted_({guest, true, screen_reader_}); });
  }

  void on_name(const std::string& line) {
    const auto [word, rest] = world::first_word(line);
    const auto [name, password] = world::first_word(rest);
    if (word.empty() || context_.link.answers(world::trimmed(line))) return ask_name();
    // A character may be older than the language that has made a word of its name.
    if (rest.empty() && context_.accounts.find(word) != nullptr) return on_plain_name(std::string{word});
    if (kGuestWord.has(word) || (kConnectWord.has(word) && kGuestWord.has(rest))) return admit_guest();
    if (kQuitWord.has(word)) {
      context_.link.deliver(world::Farewell{world::worded<"login.goodbye", "Goodbye.">()});
      return context_.link.close();
    }
    if (kScreenReaderWord.has(word)) {
      screen_reader_ = true;
      return start_again(world::worded<"login.screen_reader_on", "Screen-reader mode will be on.">());
    }
    const bool takes_password = kCreateWord.has(word) || kConnectWord.has(word);
    if (!takes_password && !kHelpWord.has(word) && rest.empty()) return on_plain_name(std::string{word});
    if (password.empty() || !takes_password)
      return start_again(
          world::worded<"login.usage",
                        "Type one name, or {guest}, or {create} NAME PASSWORD, or {connect} NAME PASSWORD.">(
              kGuestWord.shown(), kCreateWord.shown(), kConnectWord.shown()));
    if (kCreateWord.has(word))
      return context_.accounts.create(std::string{name}, std::string{password}, context_.address,
                                      guarded(admit_or_start_again()));
    log_in(std::string{name}, std::string{password}, false);
  }

  void on_plain_name(const std::string& name) {
    constexpr world::Wording kAskPassword = world::wording<"login.ask_password", "Password:">;
    constexpr world::WordList kYes = world::word_list<"login.word_yes", "y, yes">;
    if (context_.accounts.find(name) != nullptr) {
      return ask(kAskPassword(), true,
                 [=, this](const std::string& password) { log_in(name, password, true); });
    }
    if (const auto fault = context_.accounts.fault_in_creating(name, context_.address))
      return start_again(fault->text());
    ask(world::worded<"login.ask_to_create", "Nobody is called {name} yet. Make that character? ({yes}/n)">(
            proper_name(name), kYes.shown()),
        false, [=, this](const std::string& line) {
          if (!kYes.has(world::trimmed(line))) return ask_name();
          say(world::worded<"login.choose_password", "Choose a password of 8 characters or more.">());
          ask_new_password(
              kAskPassword(),
              [=, this](const std::string& password) {
                context_.accounts.create(name, password, context_.address, guarded(admit_or_start_again()));
              },
              [this] { ask_name(); });
        });
  }

  std::function<void(Admission)> admitted_;
  bool screen_reader_ = false;
};

class FormDialog final : public Dialog {
 public:
  FormDialog(Context context, const LoginForm& form, const std::function<void(Admission)>& admitted,
             const std::function<void(const std::string&)>& refused)
      : Dialog(std::move(context)) {
    const auto on_checked = [admitted, refused, screen_reader = form.screen_reader](
                                const AccountRow* account, const std::string& why_not) {
      if (account == nullptr) return refused(why_not);
      admitted({*account, false, screen_reader});
    };
    const std::string name{world::trimmed(form.name)};
    const bool is_guest = form.kind == LoginForm::Kind::guest;
    if (const auto fault = is_guest ? context_.accounts.fault_in_visiting(context_.address) : std::nullopt) {
      refused(fault->text());
    } else if (is_guest) {
      make_guest([admitted, screen_reader = form.screen_reader](const AccountRow& guest) {
        admitted({guest, true, screen_reader});
      });
    } else if (form.kind == LoginForm::Kind::create) {
      context_.accounts.create(name, form.password, context_.address, guarded(on_checked));
    } else if (context_.accounts.find(name) == nullptr) {
      refused(
          world::worded<"login.nobody_in_form", "Nobody has that name. You could make a new character.">());
    } else {
      verify(name, form.password, [=, this](const AccountRow* account, const std::string& why_not) {
        if (account == nullptr) return refused(why_not);
        if (const auto barred = context_.accounts.fault_in_entering(*account, context_.address))
          return refused(barred->text());
        if (form.asks_again && awaits_confirmation(*account, form.password))
          return refused(kOnlyEightCounted() + " " +
                         world::worded<"login.confirm_in_form",
                                       "To confirm it, please type your whole password again.">());
        admitted({*account, false, form.screen_reader, advice_on_password(*account, form.password)});
      });
    }
  }
};

class PasswordDialog final : public Dialog {
 public:
  PasswordDialog(Context context, std::string name, std::string_view words,
                 std::function<void(bool, std::string)> ended)
      : Dialog(std::move(context)), name_(std::move(name)), ended_(std::move(ended)) {
    const auto [old_password, new_password] = world::first_word(words);
    if (!new_password.empty()) {
      change(std::string{old_password}, std::string{new_password});
      return;
    }
    ask(kAskOldPassword(), true, [this](const std::string& old) {
      ask_new_password(
          world::worded<"account.ask_new_password", "New password:">(),
          [=, this](const std::string& chosen) { change(old, chosen); },
          [this] {
            end(false, world::worded<"account.password_unchanged", "Your password is as it was.">());
          });
    });
  }

 private:
  void change(const std::string& old_password, const std::string& new_password) {
    verify(name_, old_password, [=, this](const AccountRow* account, const std::string& why_not) {
      if (account == nullptr) return end(false, why_not);
      context_.accounts.set_password(
          name_, new_password, guarded([this](const AccountRow* changed, const std::string& fault) {
            end(changed != nullptr,
                changed != nullptr ? world::worded<"account.password_changed", "Your password is changed.">()
                                   : fault);
          }));
    });
  }

  void end(bool ok, std::string remark) {
    context_.link.reveal_typing();
    ended_(ok, std::move(remark));
  }

  std::string name_;
  std::function<void(bool, std::string)> ended_;
};

class ConfirmingDialog final : public Dialog {
 public:
  ConfirmingDialog(Context context, const std::string& name, std::string warning,
                   const std::function<void(bool, std::string)>& ended)
      : Dialog(std::move(context)) {
    say(std::move(warning));
    ask(world::worded<"account.ask_to_confirm_deletion",
                      "Your password, or only Enter to keep your character:">(),
        true, [=, this](const std::string& password) {
          context_.link.reveal_typing();
          if (password.empty()) return ended(false, {});
          verify(name, password, [ended](const AccountRow* account, const std::string& why_not) {
            ended(account != nullptr, why_not + " ");
          });
        });
  }
};

class LapsedDialog final : public Dialog {
 public:
  LapsedDialog(Context context, const std::function<void()>& ended) : Dialog(std::move(context)) {
    ask(world::worded<"server.question_cut_short", "An upgrade has cut that question short. Press Enter:">(),
        true, [=, this](const std::string&) {
          context_.link.reveal_typing();
          ended();
        });
  }
};

}  // namespace

std::unique_ptr<Dialog> lapsed_dialog(Dialog::Context context, const std::function<void()>& ended) {
  return std::make_unique<LapsedDialog>(std::move(context), ended);
}

std::unique_ptr<Dialog> confirming_dialog(Dialog::Context context, const std::string& name,
                                          std::string warning,
                                          const std::function<void(bool, std::string)>& ended) {
  return std::make_unique<ConfirmingDialog>(std::move(context), name, std::move(warning), ended);
}

std::unique_ptr<Dialog> login_dialog(Dialog::Context context, const Settings& settings,
                                     std::string_view remark, std::function<void(Admission)> admitted) {
  return std::make_unique<LoginDialog>(std::move(context), settings, remark, std::move(admitted));
}

std::unique_ptr<Dialog> form_dialog(Dialog::Context context, const LoginForm& form,
                                    const std::function<void(Admission)>& admitted,
                                    const std::function<void(const std::string&)>& refused) {
  return std::make_unique<FormDialog>(std::move(context), form, admitted, refused);
}

std::unique_ptr<Dialog> password_dialog(Dialog::Context context, std::string name, std::string_view words,
                                        std::function<void(bool, std::string)> ended) {
  return std::make_unique<PasswordDialog>(std::move(context), std::move(name), words, std::move(ended));
}

}  // namespace riffle::server
