// Preloaded into the server, this fails or slows the calls with which SQLite writes. It obeys files
// in the folder that FAULTY_DISK names: see disk.ts.
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int find(const char* name, char path[static 4096], struct stat* file) {
  snprintf(path, 4096, "%s/%s", getenv("FAULTY_DISK"), name);
  return stat(path, file) == 0;
}

// The size of `calls-left` counts down, and at nothing every call fails.
static int fails(int error) {
  char path[4096];
  struct stat file;
  if (!find("calls-left", path, &file)) return 0;
  if (file.st_size > 0) return truncate(path, file.st_size - 1);
  errno = error;
  return 1;
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off64_t at) {
  return fails(ENOSPC) ? -1 : syscall(SYS_pwrite64, descriptor, bytes, size, at);
}

int fdatasync(int descriptor) {
  char path[4096];
  struct stat file;
  while (find("stalled", path, &file)) usleep(5000);
  if (find("slow", path, &file)) usleep(1200000);
  return fails(EIO) ? -1 : (int)syscall(SYS_fdatasync, descriptor);
}
