#include "tests/e2e/rig.hpp"

namespace riffle::test {

class ServerWords : public Rig {
 protected:
  void use_words(const std::string& toml) {
    folder.write("zones/words.toml", "rooms.nook = {}\n" + toml);
    if (!server) return start("--set http.listen=127.0.0.1:0");
    const Ran reloaded = ctl("reload");
    ASSERT_EQ(reloaded.status, 0) << reloaded.output;
  }

  std::string fetch(const std::string& path) {
    Client browser{server->port("in a browser: http://")};
    browser.send(fmt::format("GET {} HTTP/1.1\r\nHost: mud.test\r\n\r\n", path));
    return browser.until("the end of the connection");
  }
};

TEST_F(ServerWords, TheLoginTakesTheGamesWordsAndTheEnglishOnes) {
  use_words(R"([messages]
    "login.ask_name" = "Nombre:"
    "login.word_guest" = "invitado")");
  EXPECT_THAT(piped("invitado\n").output,
              AllOf(HasSubstr("or invitado to look"), HasSubstr("Nombre: "), HasSubstr("The Green")));
  EXPECT_THAT(piped("guest\n").output, HasSubstr("The Green"));
}

TEST_F(ServerWords, ACharacterThatIsOlderThanAWordCanStillLogIn) {
  use_words("[messages]");
  piped("create Salir password1\n");
  use_words(R"(messages."login.word_quit" = "salir")");
  EXPECT_THAT(piped("salir\npassword1\n").output, HasSubstr("The Green"));
}

TEST_F(ServerWords, ABanIsToldInTheWordsOfTheLastReload) {
  use_words("[messages]");
  ASSERT_EQ(ctl("ban 127.0.0.9").status, 0);
  use_words(R"(messages."server.address_banned" = "Fuera.")");
  EXPECT_THAT((Client{server->port(), "127.0.0.9"}.until("\n")), HasSubstr("Fuera."));
}

TEST_F(ServerWords, TheConsoleIsAnsweredInEnglish) {
  use_words(R"(messages."account.password_length" = "Muy corta.")");
  EXPECT_THAT(piped("create Ada x\ncreate Ada password1\n").output, HasSubstr("Muy corta."));
  EXPECT_THAT(ctl("setpassword Ada x").output, HasSubstr("A password is 8 to 128 characters."));
}

TEST_F(ServerWords, GmcpLabelsFollowTheWordsThroughAReload) {
  use_words(R"(words.gold = ["credit", "credits"])");
  Client client{server->port()};
  client.send("\xFF\xFD\xC9guest\r\n");
  EXPECT_THAT(client.until("Char.Vitals"),
              AllOf(HasSubstr(R"("gold":"Credits")"), HasSubstr(R"("mp":"Mana")")));
  use_words(R"(words.hidden = ["mana"])");
  client.until("Char.StatusVars");
  EXPECT_THAT(client.until("}"), AllOf(HasSubstr(R"("gold":"Gold")"), Not(HasSubstr("Mana"))));
}

TEST_F(ServerWords, ThePageComesWithItsWordsAndNoneOfThemIsMarkup) {
  use_words(R"(words.language = "es"
    messages."page.send" = "</script>Enviar")");
  EXPECT_THAT(fetch("/"), AllOf(HasSubstr(R"(<html lang="es">)"), HasSubstr(R"(\u003c/script>Enviar)")));
  use_words(R"(messages."page.send" = "Transmit")");
  EXPECT_THAT(fetch("/words.json"), HasSubstr(R"("page.send":["Transmit"])"));
}

using ForeignNames = Rig;

TEST_F(ForeignNames, AreFoundInAnyCaseAndWithoutAccentsAfterARestart) {
  start();
  piped("create josé password1\n");
  piped("create иван password1\n");
  ASSERT_EQ(server->stop(SIGTERM), 0);
  start();
  EXPECT_THAT(piped("connect JOSE password1\nscore\n").output, HasSubstr("José, level 1"));
  EXPECT_THAT(piped("connect ИВАН password1\nscore\n").output, HasSubstr("Иван, level 1"));
  EXPECT_THAT(piped("create Jose password1\n").output, HasSubstr("That name is taken."));
}

TEST_F(ForeignNames, ThatLookLikeAnothersAreRefusedUntilThatOneIsGone) {
  const std::string cyrillic = "\u0421\u043E\u0440";
  start();
  piped("create Cop password1\n");
  piped("create Ada password1\n");
  EXPECT_THAT(piped("create " + cyrillic + " password1\n").output, HasSubstr("looks too much like"));
  EXPECT_THAT(ctl("rename Ada " + cyrillic).output, HasSubstr("looks too much like"));
  ASSERT_EQ(ctl("rename Cop Bram").status, 0);
  EXPECT_THAT(piped("create " + cyrillic + " password1\n").output, HasSubstr("The Green"));
}

TEST_F(ForeignNames, CanBeBanned) {
  start();
  piped("create 李明 password1\n");
  ASSERT_EQ(ctl("ban 李明").status, 0);
  EXPECT_THAT(piped("connect 李明 password1\n").output, HasSubstr("This character is banned."));
}

}  // namespace riffle::test
