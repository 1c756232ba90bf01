#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/reading.hpp"

namespace riffle::world::circle_import {

Quest read_quest(Lines& in) {
  Quest quest;
  for (std::string* text : {&quest.name, &quest.summary, &quest.briefing, &quest.done, &quest.abandoned})
    *text = in.text();

  constexpr std::string_view kExpected =
      "a quest's type, giver, flags, target, previous and next quests, and required object";
  const auto head = in.fields(7, kExpected);
  const auto vnum = [&](std::size_t index) { return as_vnum(in.number(head[index], kExpected)); };
  quest.goal = in.number(head[0], kExpected);
  quest.giver = vnum(1);
  quest.repeats = has_bit(parse_bits(head[2]), 0);
  quest.target = vnum(3);
  quest.after = vnum(4);
  quest.next = vnum(5);
  quest.needs = vnum(6);

  const std::vector<int> values = in.numbers(7, "a quest's seven values");
  quest.points = values[0];
  quest.penalty = values[1];
  quest.min_level = values[2];
  quest.max_level = values[3];
  quest.hours = values[4];
  quest.receiver = as_vnum(values[5]);
  quest.count = values[6];

  const std::vector<int> rewards = in.numbers(3, "a quest's gold, experience and prize");
  quest.gold = rewards[0];
  quest.experience = rewards[1];
  quest.prize = as_vnum(rewards[2]);
  while (!in.at_boundary() && in.line() != "S") in.note_stray();
  return quest;
}

}  // namespace riffle::world::circle_import
