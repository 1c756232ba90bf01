#include "world/scripting/lua/jobs.hpp"

namespace riffle::world {

Jobs::Key Jobs::key_of(const Job& job) {
  return {job.kind, job.owner, job.name, job.handler != nullptr ? job.handler->function : 0};
}

void Jobs::put(Tick due, Job job) {
  count_work(cost::kName);
  const Appointment appointment{due, ++arrivals_};
  if (job.kind != Job::Kind::wait) {
    cancel(job);
    due_.emplace(key_of(job), appointment);
  }
  ++counts_.at(static_cast<std::size_t>(job.kind));
  if (job.run) waiting_actors_.insert(job.run->actor);
  queue_.emplace(appointment, std::move(job));
}

void Jobs::cancel(const Job& like) {
  if (const auto found = due_.find(key_of(like)); found != due_.end()) extract(queue_.find(found->second));
}

Job Jobs::extract(Queue::iterator entry) {
  Job job = std::move(queue_.extract(entry).mapped());
  due_.erase(key_of(job));
  if (job.run) waiting_actors_.erase(waiting_actors_.find(job.run->actor));
  --counts_.at(static_cast<std::size_t>(job.kind));
  return job;
}

std::optional<Tick> Jobs::next() const {
  return queue_.empty() ? std::nullopt : std::optional{queue_.begin()->first.at};
}

Job Jobs::take_next() { return extract(queue_.begin()); }

void Jobs::drop_if(const std::function<bool(const Job&)>& test) {
  count_work(cost::kLookup, queue_.size());
  for (auto entry = queue_.begin(); entry != queue_.end();) {
    const auto current = entry++;
    if (test(current->second)) extract(current);
  }
}

}  // namespace riffle::world
