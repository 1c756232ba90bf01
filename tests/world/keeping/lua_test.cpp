// Lua means here what it means anywhere.

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {

TEST(AsInLua, AScriptsOwnPatternIsNotChangedByWhatAPlayerTypes) {
  const std::string number = "(function() local WORD = 'room' return e.args:match(WORD .. '%s+(%d+)') end)()";
  EXPECT_EQ(value_of(number, "room 12 + breakfast"), "12");
  EXPECT_EQ(value_of(number, "("), "nil");
}

TEST(AsInLua, AStringWithNoSpecialCharacterIsFoundAsItIs) {
  EXPECT_EQ(value_of("('hi :)'):find(':)')"), "4");
}

TEST(AsInLua, PercentZIsTheClassOfZeroBytes) {
  EXPECT_EQ(value_of("('xyz'):find('%z')"), "nil");
  EXPECT_EQ(value_of("('xyz'):match('%Z+')"), "xyz");
}

TEST(AsInLua, PairsTakesTablesAndFunctionsAsKeys) {
  EXPECT_EQ(
      outcome_of("local sum = 0 for _, n in pairs{ [{}] = 1, [{}] = 2, [function() end] = 4, a = 8 } do "
                 "sum = sum + n end e.actor:tell(tostring(sum))"),
      "15");
}

TEST(AsInLua, RandomOfZeroIsAnyInteger) { EXPECT_EQ(value_of("math.type(math.random(0))"), "integer"); }

TEST(AsInLua, AFailingHandlerOfXpcallGivesFalse) {
  EXPECT_EQ(value_of("(xpcall(error, function() error('again') end, 'first'))"), "false");
}

TEST(AsInLua, Utf8CodesWalksAString) {
  EXPECT_EQ(
      outcome_of("local out = {} for at, code in utf8.codes('aé€') do out[#out + 1] = at .. ':' .. code end "
                 "e.actor:tell(table.concat(out, ' '))"),
      "1:97 2:233 4:8364");
}

}  // namespace riffle::test
