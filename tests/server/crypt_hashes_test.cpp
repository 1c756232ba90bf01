#include "server/accounts/crypt_hashes.hpp"

#include <gmock/gmock.h>

namespace riffle::test {
namespace {

/// Whether the first of a game's fields takes that password.
bool first_field_takes(const std::vector<server::PasswordField>& fields, const std::string& password) {
  const std::optional<server::OldPassword> method = server::methods_of(fields).front();
  return method &&
         std::ranges::count(server::as_the_old_game_kept(*method, password), fields.front().kept) > 0;
}

TEST(CryptHashes, DesCountsEightCharacters) {
  EXPECT_TRUE(first_field_takes({{"Ada", "Adn2SThEoqjbU"}}, "longpassword1"));
  EXPECT_TRUE(first_field_takes({{"Ada", "Adn2SThEoqjbU"}}, "longpassage"));
  EXPECT_FALSE(first_field_takes({{"Ada", "Adn2SThEoqjbU"}}, "longpas"));
}

TEST(CryptHashes, AHashIsNotItsOwnPassword) {
  for (const char* hash : {"Adn2SThEoqjbU", "Adn2SThEoq", "Olt1ampRC5aYk", "$1$Ad$a0ydWcCnwbudkHYghtoAf1"})
    EXPECT_FALSE(first_field_takes({{"Ada", hash}}, hash)) << hash;
}

TEST(CryptHashes, ARenamedCharacterHasTheSaltOfTheOldName) {
  EXPECT_TRUE(first_field_takes({{"Nova", "Olt1ampRC5aYk"}, {"Ada", "Adn2SThEoqjbU"}}, "renamedone"));
}

TEST(CryptHashes, OneThatWasCutShortIsComparedAsFarAsItGoes) {
  EXPECT_TRUE(first_field_takes({{"Ada", "Adn2SThEoq"}}, "longpassword1"));
  EXPECT_TRUE(first_field_takes({{"Ada", "$6$Ad$LFMIk4TpkMPqNryBxauxCyrl"}}, "longpassword1"));
  EXPECT_FALSE(first_field_takes({{"Ada", "$6$Ad$LFMIk4TpkMPqNryBxauxCyrl"}}, "longpassword2"));
}

TEST(CryptHashes, PlainTextThatLooksLikeAHashGoesByTheRestOfItsGame) {
  for (const char* password : {"Correcthorses", "Adalove123", "$money$talks"})
    EXPECT_TRUE(first_field_takes({{"Ada", password}, {"Bram", "sesame"}, {"Cyra", "two words"}}, password))
        << password;
}

TEST(CryptHashes, APasswordIsReadAsTbaMudReadIt) {
  EXPECT_TRUE(first_field_takes({{"Cyra", "CyWNWo0nic35Q"}}, "pa$word99"));
  EXPECT_TRUE(first_field_takes({{"Cyra", "CyWNWo0nic35Q"}}, "pa$$word99"));
  EXPECT_TRUE(first_field_takes({{"Ada", "AdnzZholbO22Y"}}, "contraseña1"));
}

TEST(CryptHashes, AFieldWithTooLittleOfAHashIsUnusable) {
  for (const char* field : {"", "*0", "$1$Ad$a0yd", "$2b$10$abcdefghijklmnopqrstuuX"})
    EXPECT_EQ(server::methods_of({{"Ada", field}}).front(), std::nullopt) << field;
}

}  // namespace
}  // namespace riffle::test
