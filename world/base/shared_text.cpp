#include "world/base/shared_text.hpp"

#include <array>
#include <boost/container/static_vector.hpp>
#include <memory>

namespace riffle::world {
namespace {

constexpr std::size_t kMostBytesOfBriefText = 127;
constexpr std::size_t kMostBytesOfSpareText = 8192;
constexpr std::size_t kMostSpareTexts = 64;

}  // namespace

/// The texts of one thread that are waiting to be used again.
class SharedText::Spares {
 public:
  using Stack = boost::container::static_vector<std::unique_ptr<Body>, kMostSpareTexts>;

  ~Spares() { have_gone_ = true; }

  /// Null once the thread is ending, which a text in a static object outlasts.
  static Stack* of(Length length) {
    if (have_gone_) return nullptr;
    static thread_local Spares spares;
    return &spares.stacks_[static_cast<std::size_t>(length)];
  }

 private:
  static inline thread_local bool have_gone_ = false;
  std::array<Stack, 2> stacks_;
};

SharedText::SharedText(Text text) : SharedText(blank(Length::brief)) {
  // A spare that has the room keeps its memory, for the sake of those that are written in it later.
  if (text.chars.size() <= body_->text.chars.capacity()) {
    body_->text = text;
  } else {
    body_->text = std::move(text);
  }
}

SharedText SharedText::blank(Length length) {
  Spares::Stack* spares = Spares::of(length);
  if (spares == nullptr || spares->empty()) {
    auto body = std::make_unique<Body>();
    if (length == Length::lengthy) body->text.chars.reserve(2 * kMostBytesOfBriefText);
    return SharedText{*body.release()};
  }
  Body& body = *spares->back().release();
  spares->pop_back();
  return SharedText{body};
}

void SharedText::recycle(Body* body) noexcept {
  std::unique_ptr<Body> spare{body};
  const std::size_t room = spare->text.chars.capacity();
  // A brief text's room may have been doubled on the way.
  Spares::Stack* spares = Spares::of(room < 2 * kMostBytesOfBriefText ? Length::brief : Length::lengthy);
  if (spares == nullptr || spares->size() == kMostSpareTexts || room > kMostBytesOfSpareText) return;
  spare->text.chars.clear();
  spare->text.runs.clear();
  spares->push_back(std::move(spare));
}

void SharedText::fit() {
  if (body_->text.chars.size() > kMostBytesOfBriefText) return;
  SharedText brief = blank(Length::brief);
  brief.body_->text = body_->text;
  *this = std::move(brief);
}

}  // namespace riffle::world
