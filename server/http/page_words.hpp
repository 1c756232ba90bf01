#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/http/exchange.hpp"
#include "world/content/definitions/world_defs.hpp"

namespace riffle::server::http {

/// The playing page in the game's words. They are put together when they are first asked for, and again after
/// a reload has changed the language.
class PageWords {
 public:
  PageWords(std::function<std::shared_ptr<const world::WorldDefs>()> defs, std::string name_of_game)
      : defs_(std::move(defs)), name_of_game_(std::move(name_of_game)) {}

  /// Differs whenever the words do, so that an open page can tell when to fetch them again.
  const std::string& edition();
  /// `Words` of page/messages.d.ts.
  Response as_json();
  /// It has the same JSON inside it, so that it is never shown without its words.
  Response front_page();

 private:
  void refresh();

  std::function<std::shared_ptr<const world::WorldDefs>()> defs_;
  std::string name_of_game_;
  std::shared_ptr<const world::Language> language_;
  std::string edition_;
  std::shared_ptr<const std::string> json_;
  std::shared_ptr<const std::string> html_;
};

}  // namespace riffle::server::http
