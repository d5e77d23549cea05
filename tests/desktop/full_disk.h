// Makes every write to a file fail as on a full disk. Unlike permissions, this also stops the superuser.
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/resource.h>

static inline void disk_set_full(bool is_full) {
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 16 : limit.rlim_max;
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &limit);
}
