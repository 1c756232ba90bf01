#include <algorithm>

#include "protocol/telnet/telnet.hpp"
#include "protocol/text/utf8.hpp"
#include "protocol/text/wrapping.hpp"

namespace riffle::protocol {
namespace {

/// Output is taken soon after it is written, so one buffer is lent to each conversation in turn. That keeps
/// it in the cache, and a conversation at rest has none.
thread_local std::string spare_output;

void borrow_room_for(std::string& output) {
  if (output.empty() && spare_output.capacity() > output.capacity()) output.swap(spare_output);
}

void give_back_room_of(std::string& output) {
  constexpr std::size_t kMostKeptBytes = 65'536;
  output.clear();
  if (output.capacity() > spare_output.capacity() && output.capacity() <= kMostKeptBytes)
    output.swap(spare_output);
  output.shrink_to_fit();
}

}  // namespace

void Telnet::start_line() {
  borrow_room_for(out_);
  if (std::exchange(at_prompt_, false)) out_ += "\r\n";
}

void Telnet::write(std::string& out, Styled text, Row row) const {
  const std::size_t start = out.size();
  append_row(out, text, row, uses_color());
  if (takes_only_ascii() && !is_printable_ascii(text.chars.substr(row.begin, row.end - row.begin)))
    out.replace(start, std::string::npos, to_ascii(std::string_view{out}.substr(start)));
}

std::uint32_t Telnet::kind_of_terminal() const {
  return static_cast<std::uint32_t>(terminal_.width) * 4 + (uses_color() ? 2 : 0) +
         (takes_only_ascii() ? 1 : 0);
}

void Telnet::render_paragraph(std::string& bytes, Styled text) const {
  static thread_local Wrapper wrapper;
  for (const Row row : wrapper.rows_of(text.chars, terminal_.width)) {
    write(bytes, text, row);
    bytes += "\r\n";
  }
}

void Telnet::send_rendered(std::string_view bytes) {
  start_line();
  out_ += bytes;
}

void Telnet::paragraph(Styled text) {
  start_line();
  render_paragraph(out_, text);
}

void Telnet::unwrapped(Styled row) {
  start_line();
  write(out_, row, {0, row.chars.size()});
  out_ += "\r\n";
}

void Telnet::tiles(std::span<const Styled> rows) {
  if (!uses_unicode()) {
    for (const Styled& row : rows) unwrapped(row);
    return;
  }
  start_line();
  for (const std::string& row : with_unicode_tiles(rows)) out_.append(row).append("\r\n");
}

void Telnet::prompt(Styled text) {
  start_line();
  const std::size_t start = out_.size();
  write(out_, text, {0, text.chars.size()});
  prompt_.assign(out_, start);
  at_prompt_ = true;
  mark_prompt();
  if (echoes()) out_ += cleaned(typing_.unfinished());
}

void Telnet::mark_prompt() {
  prompt_unmarked_ = !speaks_telnet_;
  if (options_.is_on(Option::end_of_record)) {
    append_command(out_, Verb::end_of_record);
  } else if (speaks_telnet_ && !options_.is_on(Option::suppress_go_ahead)) {
    append_command(out_, Verb::go_ahead);
  }
}

void Telnet::hide_typing(bool hide, std::string_view warning) {
  if (std::exchange(hidden_, hide) == hide) return;
  if (hide && (!speaks_telnet_ || echo_refused_)) paragraph({warning});
  if (hide && speaks_telnet_) options_.ask(out_, Option::echo);
  if (!hide && !echo_is_clients_wish_) options_.withdraw(out_, Option::echo);
}

std::optional<KeysAnswer> Telnet::ask_for_keys(bool vouched) {
  if (vouched || (options_.is_on(Option::suppress_go_ahead) && options_.is_on(Option::echo))) {
    enter_keys();
    return KeysAnswer{};
  }
  if (!speaks_telnet_) return KeysAnswer{KeysAnswer::Kind::not_telnet};
  keys_ = Keys::asked;
  options_.ask(out_, options_.is_on(Option::suppress_go_ahead) ? Option::echo : Option::suppress_go_ahead);
  return std::nullopt;
}

void Telnet::enter_keys() {
  start_line();
  keys_ = Keys::on;
  typing_.set_single_keys(true);
  screen_ = std::make_unique<Screen>();
  out_ += Screen::kEnter;
}

void Telnet::leave_keys() {
  if (std::exchange(keys_, Keys::off) == Keys::off) return;
  if (std::exchange(screen_, nullptr)) out_ += Screen::kLeave;
  typing_.set_single_keys(false);
  if (echo_is_clients_wish_) return;
  options_.withdraw(out_, Option::echo);
  options_.withdraw(out_, Option::suppress_go_ahead);
}

void Telnet::draw(const Page& page) {
  borrow_room_for(out_);
  if (screen_) screen_->draw(out_, page, terminal_.width, terminal_.height, uses_color(), uses_unicode());
}

void Telnet::send_gmcp(std::string_view name, std::string_view json) {
  if (terminal_.gmcp)
    append_subnegotiation(out_, Option::gmcp, std::string{name}.append(json.empty() ? "" : " ").append(json));
}

void Telnet::send_status(const Status& status, bool as_plain_text) {
  std::string listing;
  for (const auto& [name, value] : status) {
    listing.append(as_plain_text ? "" : "\x01")
        .append(cleaned(name))
        .append(as_plain_text ? "\t" : "\x02")
        .append(cleaned(value))
        .append(as_plain_text ? "\r\n" : "");
  }
  if (!as_plain_text) return append_subnegotiation(out_, Option::mssp, listing);
  at_prompt_ = false;
  out_.append("\r\nMSSP-REPLY-START\r\n").append(listing).append("MSSP-REPLY-END\r\n");
}

void Telnet::finish() {
  leave_keys();
  hide_typing(false);
  start_line();
  seal(true);
}

void Telnet::seal(bool last) {
  if (deflater_) deflater_->add(sealed_, out_, last);
  if (!deflater_) sealed_ += out_;
  if (last) deflater_.reset();
  out_.clear();
}

void Telnet::take_output(std::string& wire) {
  if (deflater_ && !out_.empty()) seal(false);
  for (std::string* part : {&sealed_, &out_}) {
    wire += *part;
    give_back_room_of(*part);
  }
}

}  // namespace riffle::protocol
