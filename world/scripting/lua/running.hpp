#pragma once

#include <memory>
#include <optional>
#include <string>

#include "world/engine/rules/consequences.hpp"
#include "world/scripting/lua/occurrences.hpp"
#include "world/scripting/lua/run.hpp"

// Running one handler: its budget, its event, and what becomes of its failure.

namespace riffle::world {

/// A handler, and what is `e.self` to it.
struct Bearing {
  Handler* handler = nullptr;
  ScriptStateOwner self;
};

struct Answer {
  enum class Kind : std::uint8_t {
    done,    ///< Or it is waiting.
    passed,  ///< It returned false.
    failed,
    dropped,  ///< The chain or the step had no budget left for it.
  };

  Kind kind = Kind::done;
  std::string words;  ///< The string that it returned.
  Journal journal;    ///< Of one that has ended, for a caller that may yet have to undo it.
};

/// `owed` is undone if the handler fails, also after a wait. The queue of consequences must be held.
Answer run_handler(World& world, const CommandSet& commands, const Bearing& bearing,
                   const Occurrence& occurrence, Journal owed = {});
void resume_handler(std::unique_ptr<HandlerRun> run);
/// For one that has asked a question.
void resume_handler(std::unique_ptr<HandlerRun> run, const Reply& reply);
/// For one that is waiting, and will never go on.
void drop_handler(HandlerRun& run);

}  // namespace riffle::world
