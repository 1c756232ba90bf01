// bench_players [CHARACTERS...]: importing so many tbaMUD characters, with twenty items and a letter each.
// Hashes are made as cheap as they can be, so the times are those of all the rest.

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>

#include "tests/bench/stage.hpp"

namespace riffle::test {
namespace {

constexpr int kItemsEach = 20;

std::string file_of_character(std::size_t id, const std::string& name) {
  std::string file = fmt::format(
      "Name: {}\nPass: BorCAvKWAthyM\nTitl: the Measured\nSex : 2\nClas: {}\nLevl: {}\nId  : {}\nBrth: "
      "1000000000\n"
      "Last: 1500000000\nHost: 192.0.2.7\nHit : 90/90\nMana: 100/100\nMove: 90/90\nStr : 15/0\nInt : 14\nWis "
      ": 13\n"
      "Dex : 12\nCon : 11\nCha : 10\nAc  : 100\nGold: 500\nBank: 9000\nExp : 4000\nSkil:\n",
      name, id % 4, 1 + id % 30, id);
  for (int spell = 1; spell <= 20; ++spell) file += fmt::format("{} 75\n", spell);
  return file + "0 0\nAffs:\n1 20 -20 17 0 0 0 0\n0 0 0 0 0 0 0 0\nAlis: 1\n k\n kill $1\n1\n";
}

/// Every tenth character has an item that differs from its prototype.
std::string file_of_items(std::size_t id) {
  std::string file = "2 1500000000 0 0 0 0\n";
  for (int item = 0; item < kItemsEach; ++item) {
    file += "#700\n";
    if (item == 0 && id % 10 == 0) file += fmt::format("Shrt: ladle number {}\n", id);
    file += "\n";
  }
  return file + "$~\n";
}

void write_old_players(const TempFolder& folder, std::size_t characters) {
  std::string index;
  std::string mail;
  for (std::size_t id = 1; id <= characters; ++id) {
    const std::string name = bot_name(id);
    const std::string lower = "b" + name.substr(1);
    folder.write("lib/plrfiles/A-E/" + lower + ".plr", file_of_character(id, name));
    folder.write("lib/plrobjs/A-E/" + lower + ".objs", file_of_items(id));
    index += fmt::format("{} {} {} 0 1500000000\n", id, lower, 1 + id % 30);
    mail += fmt::format("### {} {} 1500000000\nSee you at the inn.\n~\n", id, 1 + id % characters);
  }
  folder.write("lib/plrfiles/index", index + "~\n");
  folder.write("lib/etc/plrmail", mail);
}

/// Returns how long it took.
Seconds run_riffle(const std::string& arguments) {
  const auto began = std::chrono::steady_clock::now();
  const Ran ran = shell(program_under_test() + " " + arguments);
  if (ran.status != 0) throw std::runtime_error(ran.output);
  return std::chrono::steady_clock::now() - began;
}

void measure_import(std::size_t characters) {
  const TempFolder folder;
  write_old_players(folder, characters);
  run_riffle("import circle tests/fixtures/circle --out " + folder / "zones");
  const std::string line = fmt::format(
      "import circle-players {} --zones {} --data {} --set passwords.memory_kib=8 --set passwords.passes=1",
      folder / "lib", folder / "zones", folder / "data");
  const Seconds rehearsal = run_riffle(line + " --dry-run");
  const Seconds first = run_riffle(line);
  const Seconds again = run_riffle(line);
  rusage usage{};
  ::getrusage(RUSAGE_CHILDREN, &usage);
  fmt::print("{:>10}{:>11.2f}{:>10.2f}{:>9.2f}{:>9}\n", characters, rehearsal.count(), first.count(),
             again.count(), usage.ru_maxrss / 1000);
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  std::vector<std::size_t> sizes;
  for (int index = 1; index < argc; ++index) sizes.push_back(std::stoul(argv[index]));
  if (sizes.empty()) sizes = {1000, 10'000};
  // The peak of memory is that of all runs so far.
  std::ranges::sort(sizes);
  fmt::print("characters  dry_run_s  import_s  again_s  peak_mb\n");
  for (const std::size_t characters : sizes) riffle::test::measure_import(characters);
}
