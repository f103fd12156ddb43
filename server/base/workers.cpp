#include "base/workers.hpp"

#include <sys/resource.h>

namespace hexmarch::server {

void lower_thread_priority([[maybe_unused]] int niceness) {
#ifdef __linux__
  // Elsewhere this would lower the whole process.
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
#endif
}

}  // namespace hexmarch::server
