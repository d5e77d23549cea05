// Work that runs on a thread of its own, so that no frame waits for it.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// A zeroed one has nothing to do. It must stay where it is while it runs.
typedef struct {
  void (*work)(void *subject);
  void *subject;
  SDL_Thread *thread;
  SDL_atomic_t is_running;
} Job;

// If there is no thread to be had, the work is done before this returns.
void job_start(Job *job, void (*work)(void *subject), void *subject);
bool job_is_running(Job *job);

// Every job that is started must be waited for, before what it made is used.
void job_wait(Job *job);
