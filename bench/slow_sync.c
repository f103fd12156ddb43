// Preloaded into a server, this adds 5 ms to each sync, as a cheap disk does.
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

static int sync_slowly(long call, int descriptor) {
  usleep(5000);
  return (int)syscall(call, descriptor);
}

int fsync(int descriptor) { return sync_slowly(SYS_fsync, descriptor); }

int fdatasync(int descriptor) { return sync_slowly(SYS_fdatasync, descriptor); }
