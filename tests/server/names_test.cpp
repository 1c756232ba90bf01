#include "server/accounts/names.hpp"

#include <gmock/gmock.h>

#include "world/language/compiling.hpp"

namespace riffle::test {

using server::fault_in_name;
using server::look_alike;

TEST(CharacterNames, CanBeInAnyScript) {
  for (const char* name :
       {"Ada", "José", "Иван", "李明", "さくら", "山田さくら", "민수", "Ελένη", "राम", "محمد", "สมชาย"})
    EXPECT_FALSE(fault_in_name(name)) << name;
}

TEST(CharacterNames, CannotMixScripts) {
  EXPECT_TRUE(fault_in_name("\u0410d\u0430"));
  EXPECT_TRUE(fault_in_name("Li李明"));
}

TEST(CharacterNames, HaveOnlyVisibleLetters) {
  for (const char* name : {"", "R2D2", "Ada!", "A da", "Ad\u200Da", "Ada\u3164", "\u0301Ada",
                           "Ada\u0301\u0301", "Ａｄａ", "Ad\xFF", "😀😀😀"})
    EXPECT_TRUE(fault_in_name(name)) << name;
}

TEST(CharacterNames, AreBoundedInCharactersAndNotInBytes) {
  std::string longest;
  for (int letter = 0; letter < 20; ++letter) longest += "ж";
  EXPECT_FALSE(fault_in_name(longest));
  EXPECT_TRUE(fault_in_name(longest + "ж"));
  EXPECT_FALSE(fault_in_name("Яна"));
  EXPECT_TRUE(fault_in_name("Ян"));
  EXPECT_TRUE(fault_in_name("李"));
}

TEST(CharacterNames, AreKeptComposedAndWithACapital) {
  EXPECT_EQ(server::proper_name("jose\u0301"), "Jos\u00E9");
  EXPECT_EQ(server::proper_name("иван"), "Иван");
}

TEST(CharacterNames, CannotBeAReservedWordWithAnAccent) { EXPECT_TRUE(fault_in_name("Guést")); }

TEST(CharacterNames, ThatAreNewCannotBeAWordOfTheGame) {
  EXPECT_FALSE(server::fault_in_new_name("Salir"));
  const world::Speaking speaking{
      world::compile_language({.messages = {{"login.word_quit", "salir"}}}).language};
  EXPECT_TRUE(server::fault_in_new_name("Salir"));
  EXPECT_FALSE(fault_in_name("Salir"));
}

TEST(CharacterNames, LookAlikeAcrossScriptsAndWithinOne) {
  EXPECT_TRUE(look_alike("Cop", "\u0421\u043E\u0440"));
  EXPECT_TRUE(look_alike("Cop", "\u0421\u041E\u0420"));
  EXPECT_TRUE(look_alike("Bill", "BiII"));
  EXPECT_FALSE(look_alike("Ian", "Lan"));
  EXPECT_FALSE(look_alike("Ivan", "Иван"));
}

TEST(NameLooks, CountNeitherTheAskersOwnNameNorOneThatIsGone) {
  server::NameLooks looks;
  looks.add("Bill", {1});
  EXPECT_TRUE(looks.has_one_like("BiII", {2}));
  EXPECT_FALSE(looks.has_one_like("BiII", {1}));
  looks.remove("Bill", {1});
  EXPECT_FALSE(looks.has_one_like("BiII", {2}));
}

}  // namespace riffle::test
