// Preloaded into the server, this fails or slows the calls with which SQLite writes. It obeys files
// in the folder that FAULTY_DISK names: see disk.ts.
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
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

static _Thread_local size_t unsynced_bytes;

// The size of `cramped` is the most that can be written between two syncs.
static int lacks_room(size_t size) {
  char path[4096];
  struct stat file;
  unsynced_bytes += size;
  if (!find("cramped", path, &file) || unsynced_bytes <= (size_t)file.st_size) return 0;
  unsynced_bytes = 0;
  errno = ENOSPC;
  return 1;
}

// The size of `free` is what the disk claims to have left.
int statvfs(const char* restrict folder, struct statvfs* restrict disk) {
  char path[4096];
  struct stat file;
  struct statfs real;
  if (statfs(folder, &real) != 0) return -1;
  const size_t left = find("free", path, &file) ? file.st_size / real.f_bsize : real.f_bavail;
  *disk = (struct statvfs){
      .f_frsize = real.f_bsize, .f_blocks = real.f_blocks, .f_bfree = left, .f_bavail = left};
  return 0;
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t size, off64_t at) {
  if (lacks_room(size)) return -1;
  return fails(ENOSPC) ? -1 : syscall(SYS_pwrite64, descriptor, bytes, size, at);
}

int fdatasync(int descriptor) {
  char path[4096];
  struct stat file;
  unsynced_bytes = 0;
  while (find("stalled", path, &file)) usleep(5000);
  if (find("slow", path, &file)) usleep(1200000);
  return fails(EIO) ? -1 : (int)syscall(SYS_fdatasync, descriptor);
}
