#include "arena/program_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "arena/supervisor.hpp"

namespace hexmarch::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_reply = std::size_t{8} << 20U;
constexpr std::size_t most_logged_in_turn = std::size_t{1} << 20U;
constexpr std::size_t log_kept = std::size_t{64} << 10U;

void close_stream(int& stream) {
  if (stream >= 0) close(std::exchange(stream, -1));
}

/// Gives how many bytes came, and closes a stream that has ended.
std::size_t read_into(std::string& text, int& stream) {
  std::array<char, 65536> bytes{};
  const ssize_t count = read(stream, bytes.data(), bytes.size());
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) close_stream(stream);
  if (count <= 0) return 0;
  text.append(bytes.data(), static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

}  // namespace

ProgramProcess::ProgramProcess(const std::string& command) {
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::array<int, 4> theirs{-1, -1, -1, -1};
  int failure = 0;
  for (int number = 0; number <= supervisor_link && failure == 0; ++number) {
    std::array<int, 2> ends{-1, -1};
    const int made = number == supervisor_link
                         ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data())
                         : pipe2(ends.data(), O_CLOEXEC);
    if (made != 0) failure = errno;
    if (number == STDIN_FILENO) std::swap(ends[0], ends[1]);
    streams_.at(static_cast<std::size_t>(number)) = ends[0];
    theirs.at(static_cast<std::size_t>(number)) = ends[1];
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    posix_spawn_file_actions_adddup2(&actions, ends[1], number);
  }

  // In a group of its own, so that a signal to the arena's leaves it to clean up.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<std::string, 4> words{"hexmarch", "supervise", "--", command};
  const std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(),
                                       words[3].data(), nullptr};
  if (failure == 0)
    failure = posix_spawn(&supervisor_, "/proc/self/exe", &actions, &attributes, arguments.data(),
                          environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  std::ranges::for_each(theirs, close_stream);
  if (failure == 0) return;
  std::ranges::for_each(streams_, close_stream);
  throw std::system_error(failure, std::generic_category(), "cannot start a program");
}

ProgramProcess::~ProgramProcess() {
  std::ranges::for_each(streams_, close_stream);
  kill(supervisor_, SIGCONT);
  waitpid(supervisor_, nullptr, 0);
}

std::string ProgramProcess::ask(std::string lines, std::chrono::milliseconds limit) {
  const Deadline deadline = std::chrono::steady_clock::now() + limit;
  unsent_ = std::move(lines);
  logged_in_turn_ = 0;
  for (std::size_t searched = 0; received_.find('\n', searched) == std::string::npos;) {
    searched = received_.size();
    if (streams_[STDOUT_FILENO] < 0) report_end(deadline);
    if (!exchange(deadline))
      throw ProgramFault(Forfeit::timeout,
                         fmt::format("it gave no line within {} ms", limit.count()));
    if (received_.size() > longest_reply)
      throw ProgramFault(Forfeit::flood, "it wrote a line of over 8 MiB");
    if (logged_in_turn_ > most_logged_in_turn)
      throw ProgramFault(Forfeit::flood, "it wrote over 1 MiB to standard error in one turn");
  }
  if (received_.find('\n') + 1 < received_.size())
    throw ProgramFault(Forfeit::flood,
                       "it wrote more than one line. Print anything else to standard error");
  return std::exchange(received_, {});
}

void ProgramProcess::say_last(std::string lines) {
  const Deadline deadline = std::chrono::steady_clock::now() + 1s;
  unsent_ = std::move(lines);
  while (streams_[supervisor_link] >= 0 && exchange(deadline)) {
    if (unsent_.empty()) close_stream(streams_[STDIN_FILENO]);
    received_.clear();
  }
}

bool ProgramProcess::exchange(Deadline deadline) {
  auto& [input, output, errors, link] = streams_;
  std::array<pollfd, 4> ready{{{unsent_.empty() ? -1 : input, POLLOUT, 0},
                               {output, POLLIN, 0},
                               {errors, POLLIN, 0},
                               {link, POLLIN, 0}}};
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  if (left <= 0ms || poll(ready.data(), ready.size(), static_cast<int>(left.count())) == 0)
    return false;

  if (ready[0].revents != 0) {
    const ssize_t sent = write(input, unsent_.data(), unsent_.size());
    if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
    if (sent < 0 && errno == EPIPE) close_stream(input);
  }
  if (ready[1].revents != 0) read_into(received_, output);
  if (ready[2].revents != 0) logged_in_turn_ += read_into(log_, errors);
  if (ready[3].revents != 0) read_into(exit_code_, link);
  if (log_.size() > log_kept) log_.erase(0, log_.size() - log_kept);
  return true;
}

void ProgramProcess::report_end(Deadline deadline) {
  while ((streams_[supervisor_link] >= 0 || streams_[STDERR_FILENO] >= 0) && exchange(deadline)) {
  }
  int code = 0;
  if (exit_code_.size() != sizeof code) throw ProgramFault(Forfeit::crash, "it closed its output");
  std::memcpy(&code, exit_code_.data(), sizeof code);
  throw ProgramFault(Forfeit::crash, fmt::format("it ended with exit code {}", code));
}

}  // namespace hexmarch::server
