#include "arena/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <system_error>
#include <vector>

namespace hexmarch::server {
namespace {

std::vector<pid_t> list_children() {
  std::vector<pid_t> children;
  for (const auto& process : std::filesystem::directory_iterator("/proc")) {
    std::ifstream file(process.path() / "stat");
    std::ostringstream stat;
    stat << file.rdbuf();
    // The name, in brackets, may itself hold spaces and brackets.
    const std::string text = stat.str();
    std::istringstream rest(text.substr(text.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    if (rest >> state >> parent && parent == getpid()) children.push_back(std::stoi(text));
  }
  return children;
}

/// Orphans become this process's children, even those that left their group or session.
void kill_descendants(pid_t group) {
  killpg(group, SIGKILL);
  for (auto children = list_children(); !children.empty(); children = list_children()) {
    for (const pid_t child : children) kill(child, SIGKILL);
    for (const pid_t child : children) waitpid(child, nullptr, 0);
  }
}

pid_t start_shell(const std::string& command) {
  const pid_t shell = fork();
  if (shell < 0) throw std::system_error(errno, std::generic_category(), "cannot start a program");
  if (shell > 0) return shell;

  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  setpgid(0, 0);
  execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
  _exit(127);
}

/// It leaves the shell unreaped, so that the number of its group cannot pass to a stranger.
std::optional<siginfo_t> find_end_of(pid_t shell) {
  siginfo_t end{};
  waitid(P_PID, static_cast<id_t>(shell), &end, WEXITED | WNOHANG | WNOWAIT);
  return end.si_pid == shell ? std::optional(end) : std::nullopt;
}

}  // namespace

int supervise(const std::string& command) {
  if (fcntl(supervisor_link, F_SETFD, FD_CLOEXEC) != 0)
    throw std::invalid_argument("only hexmarch simulate uses this command");
  sigset_t heard;
  sigemptyset(&heard);
  for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) sigaddset(&heard, signal);
  sigprocmask(SIG_BLOCK, &heard, nullptr);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t shell = start_shell(command);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) close(stream);

  std::array<pollfd, 2> watched{
      {{supervisor_link, POLLIN, 0}, {signalfd(-1, &heard, SFD_CLOEXEC), POLLIN, 0}}};
  std::optional<siginfo_t> end;
  for (signalfd_siginfo signal{}; !end;) {
    poll(watched.data(), watched.size(), -1);
    end = find_end_of(shell);
    if (watched[0].revents != 0 || read(watched[1].fd, &signal, sizeof signal) < 0 ||
        signal.ssi_signo != SIGCHLD)
      break;
  }
  kill_descendants(shell);
  if (!end) return 0;
  const int status = end->si_code == CLD_EXITED ? end->si_status : 128 + end->si_status;
  return write(supervisor_link, &status, sizeof status) == sizeof status ? 0 : 1;
}

}  // namespace hexmarch::server
