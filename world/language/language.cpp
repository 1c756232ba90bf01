#include "world/language/language.hpp"

#include <stdexcept>
#include <utility>

#include "world/language/compiling.hpp"

namespace riffle::world {
namespace {

thread_local const Language* language_in_use = nullptr;

}  // namespace

const std::shared_ptr<const Language>& english() {
  static const std::shared_ptr<const Language> usual = [] {
    const CompiledLanguage compiled = compile_language({});
    for (const auto& [id, mistake] : compiled.mistakes)
      throw std::logic_error("the message " + id + ": " + mistake);
    return compiled.language;
  }();
  return usual;
}

const Language& language() { return language_in_use != nullptr ? *language_in_use : *english(); }

Speaking::Speaking(std::shared_ptr<const Language> spoken)
    : spoken_(std::move(spoken)), before_(std::exchange(language_in_use, spoken_.get())) {}

Speaking::~Speaking() { language_in_use = before_; }

bool shows(Measure measure) { return !language().hidden.contains(measure); }

const std::string& word_for(Measure measure) { return language().words_for(measure).back(); }

}  // namespace riffle::world
