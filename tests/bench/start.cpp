// bench_start [CHARACTERS]: starting on a database of so many characters, with ten items each, and then a
// backup.

#include <fmt/format.h>

#include <algorithm>
#include "tests/bench/stage.hpp"

namespace riffle::test {
namespace {

/// The program makes one character, so that the rows are in its own format, and the rest are copies of those.
void populate(Stage& stage, int characters) {
  std::string zone;
  for (const char* item :
       {"sword", "helm", "boots", "lamp", "rope", "bread", "key", "ring", "cloak", "map"}) {
    zone += fmt::format(
        "[items.{0}]\ndescription = 'A plain and serviceable {0}.'\nwear = 'held'\nvalue = 5\n"
        "[[spawn]]\nitem = '{0}'\n",
        item);
  }
  stage.write_zone("town", zone + "[rooms.square]");
  stage.start("--set start=town");
  stage.enter("create Ada password1")->does("get all");
  stage.stop();
  stage.run_sql(fmt::format(R"sql(
    BEGIN;
    CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {0})
      SELECT i, 'Bot' || char(97 + i % 26, 97 + i / 26 % 26, 97 + i / 676 % 26, 97 + i / 17576 % 26, 97 + i / 456976) AS bot FROM n;
    CREATE TEMP TABLE spots AS SELECT i, positions.* FROM n, positions;
    UPDATE spots SET character = i;
    ALTER TABLE spots DROP COLUMN i;
    INSERT INTO accounts (id, name, password_hash, created) SELECT i, bot, password_hash, created FROM n, accounts WHERE id = 1;
    INSERT INTO characters SELECT i, bot, role, gold, experience, details FROM n, characters WHERE id = 1;
    INSERT INTO positions SELECT * FROM spots;
    INSERT INTO maps SELECT instance, zone, i, chunk, deal, bits FROM n, maps WHERE character = 1;
    INSERT INTO things SELECT i * 10 + id, kind, definition, amount, json_set(details, '$.owner', i), NULL, NULL, NULL, i, NULL
      FROM n, things WHERE character = 1;
    UPDATE world SET last_thing = {0} * 10 + 10;
    COMMIT;
  )sql",
                            characters));
}

}  // namespace

}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  Stage stage;
  populate(stage, argc > 1 ? std::stoi(argv[1]) : 100'000);
  fmt::print("seconds   cpu_s  peak_mb  then_mb\n");
  const auto measure = [&](const char* label, const auto& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    fmt::print("{:>7.2f}{:>8.2f}{:>9.0f}{:>9.0f}  {}\n",
               Seconds{std::chrono::steady_clock::now() - began}.count(),
               cpu_time_of(stage.process()).count(), kilobytes_of(stage.process(), "VmHWM") / 1000,
               kilobytes_of(stage.process(), "VmRSS") / 1000, label);
  };
  for (int round = 1; round <= 3; ++round) {
    measure("start", [&] { stage.start("--set start=town --set backups.every=0"); });
    if (round == 3)
      measure("backup", [&] {
        if (stage.ctl("backup").status != 0) throw std::runtime_error("the backup failed");
      });
    stage.stop();
  }
}
