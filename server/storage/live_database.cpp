#include "server/storage/live_database.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include "server/log/log.hpp"
#include "server/storage/copying.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/opening.hpp"
#include "server/storage/state_reader.hpp"

namespace riffle::server {
namespace {

void create_database(const std::filesystem::path& folder) {
  PartialCopy empty{database_in(folder)};
  create_tables(empty.partial());
  empty.finish();
}

}  // namespace

void begin_new_world(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_in(folder);
  if (std::filesystem::exists(file) && std::filesystem::file_size(file) != 0) return;
  const Descriptor claim = claim_data_folder(folder);
  const std::string log = file.string() + "-wal";
  if (std::filesystem::exists(log))
    std::filesystem::rename(log, unused_name_beside(file, "found").string() + "-wal");
  std::filesystem::remove(file);
  create_database(folder);
}

LiveDatabase::LiveDatabase(const std::filesystem::path& folder)
    : folder_(folder), claim_(claim_data_folder(folder)), folder_id_(id_at(folder)) {
  try {
    if (is_new_data_folder(folder_)) create_database(folder_);
    open();
  } catch (const SqliteError& error) {
    refuse_if_damaged(database_in(folder_), error);
  }
}

std::optional<LiveDatabase::FileId> LiveDatabase::id_at(const std::filesystem::path& path) {
  struct stat facts{};
  if (::stat(path.c_str(), &facts) != 0) return std::nullopt;
  return FileId{facts.st_dev, facts.st_ino};
}

void LiveDatabase::open() {
  const std::filesystem::path file = database_in(folder_);
  database_.emplace(open_database(file));
  // Preparing its statements is the first read, which opens the log.
  writer_.emplace(*database_);
  world_id_ = read_world_id(*database_);
  database_->leave_log_to_caller(pages_in_log_);
  mark_as_holding_a_world(folder_);
  files_.clear();
  for (const char* ending : {"", "-wal", "-shm"}) {
    const std::filesystem::path path = file.string() + ending;
    if (const std::optional<FileId> id = id_at(path)) files_.push_back({path, *id});
  }
  stamp_ = stamp_now();
}

void LiveDatabase::close() {
  writer_.reset();
  database_.reset();
  files_.clear();
}

std::optional<LiveDatabase::Stamp> LiveDatabase::stamp_now() const {
  struct stat facts{};
  if (files_.empty() || ::stat(files_.front().path.c_str(), &facts) != 0) return std::nullopt;
  if (FileId{facts.st_dev, facts.st_ino} != files_.front().id) return std::nullopt;
  return Stamp{facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec};
}

bool LiveDatabase::is_overwritten() {
  if (const std::optional<Stamp> stamp = stamp_now(); !is_overwritten_ && stamp && stamp != stamp_) {
    is_overwritten_ = true;
    database_->fold_log_on_close(false);
  }
  return is_overwritten_;
}

// Commits go to the log, so this is the server's only write to the file itself.
void LiveDatabase::fold_log_if_long() {
  constexpr int kLongLog = 1000;
  if (pages_in_log_ < kLongLog || is_overwritten()) return;
  try {
    database_->fold_log();
  } catch (const SqliteError& error) {
    log::debug("the log will be folded in later: {}", error.what());
  }
  stamp_ = stamp_now();
}

void LiveDatabase::write_whole(std::span<const SaveBatch> batches) {
  reclaim_folder();
  const std::filesystem::path file = database_in(folder_);
  PartialCopy copy{file};
  create_tables(copy.partial());
  {
    Database fresh{copy.partial(), Database::Access::write};
    Statement{fresh, "UPDATE identity SET world = ?"}.run(world_id_);
    BatchWriter{fresh}.commit(batches);
  }
  close();
  news_ = fmt::format(
      "{} was written over while the server was using it. The database has been written anew "
      "from the running world. Only its audit log starts afresh, whose entries are in this log too.",
      file.string());
  if (id_at(file))
    news_ += fmt::format(" What was in its place is now {}.", set_aside(file, "found", false).string());
  std::filesystem::remove(file.string() + "-wal");
  std::filesystem::remove(file.string() + "-shm");
  copy.finish();
  is_overwritten_ = false;
}

void LiveDatabase::reclaim_folder() {
  if (id_at(folder_) == folder_id_) return;
  claim_ = claim_data_folder(folder_);
  folder_id_ = id_at(folder_);
}

void LiveDatabase::commit(std::span<const SaveBatch> batches) {
  if (!writer_) open();
  writer_->commit(batches);
  database_->fold_log_on_close(true);
  fold_log_if_long();
}

std::optional<std::string> LiveDatabase::put_back_in_place() {
  const auto is_astray = [](const OpenFile& file) { return id_at(file.path) != file.id; };
  if (const auto astray = std::ranges::find_if(files_, is_astray); astray != files_.end()) {
    const std::string loss = astray->path.string() + " was deleted or replaced while the server was using it";
    try {
      news_ =
          fmt::format("{}. The database has been written anew, and nothing is lost.{}", loss, write_anew());
    } catch (const std::exception& error) {
      throw StorageError(fmt::format("{}, and it cannot be written anew: {}", loss, error.what()));
    }
  }
  if (!writer_) open();
  return news_.empty() ? std::nullopt : std::optional{std::exchange(news_, {})};
}

/// Leaves the database closed, and returns any more that there is to say.
std::string LiveDatabase::write_anew() {
  // Whatever now has the log's name is not this connection's to remove.
  database_->fold_log_on_close(false);
  reclaim_folder();

  const std::filesystem::path file = database_in(folder_);
  const std::filesystem::path log = file.string() + "-wal";
  PartialCopy copy{file};
  copy.fill_from(*database_);

  std::string remark;
  if (const auto found = id_at(file); found && found != files_.front().id) {
    const auto is_ours = [log_id = id_at(log)](const OpenFile& open) { return open.id == log_id; };
    const bool has_own_log = id_at(log) && std::ranges::none_of(files_, is_ours);
    remark = fmt::format(" What was in its place is now {}.", set_aside(file, "found", has_own_log).string());
  }
  // A log beside the new file would be taken for its own. One that still belongs with the old file holds
  // confirmed changes, so it is folded in first.
  if (id_at(file) && id_at(log)) database_->execute("PRAGMA wal_checkpoint(FULL)");
  stamp_ = stamp_now();
  std::filesystem::remove(log);
  std::filesystem::remove(file.string() + "-shm");
  copy.finish_in_place_of_any_file();
  close();
  return remark;
}

}  // namespace riffle::server
