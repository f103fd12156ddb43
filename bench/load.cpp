// The load generator. It shares the machine with the server, so it is plain epoll on one thread.
// It reads a plan from standard input, and reaches only 127.0.0.1.

#include <sys/resource.h>

#include "load/crowd.hpp"
#include "load/savers.hpp"

int main() {
  using namespace hexmarch::bench;
  try {
    rlimit files{};
    checked(getrlimit(RLIMIT_NOFILE, &files), "getrlimit");
    files.rlim_cur = files.rlim_max;
    checked(setrlimit(RLIMIT_NOFILE, &files), "setrlimit");

    std::ios::sync_with_stdio(false);
    Plan plan(std::cin);
    Findings findings = plan.mode.starts_with("crowd") ? Crowd(plan).run() : Savers(plan).run();
    findings.print(plan);
  } catch (const std::exception& failure) {
    std::cerr << "bench_load: " << failure.what() << '\n';
    return 1;
  }
}
