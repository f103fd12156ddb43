// Preloaded into the server, this sets its system time back by as many seconds as the file that
// WRONG_CLOCK names has bytes.
#define _GNU_SOURCE
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int clock_gettime(clockid_t clock, struct timespec* time) {
  const int result = (int)syscall(SYS_clock_gettime, clock, time);
  struct stat file;
  if (clock == CLOCK_REALTIME && stat(getenv("WRONG_CLOCK"), &file) == 0) {
    time->tv_sec -= file.st_size;
  }
  return result;
}
