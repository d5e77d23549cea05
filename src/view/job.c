#include "view/job.h"

static int run(void *argument) {
  Job *job = argument;
  job->work(job->subject);
  SDL_AtomicSet(&job->is_running, 0);
  return 0;
}

void job_start(Job *job, void (*work)(void *subject), void *subject) {
  *job = (Job){work, subject, .is_running = {1}};
  job->thread = SDL_CreateThread(run, "loader", job);
  if (!job->thread) run(job);
}

bool job_is_running(Job *job) { return SDL_AtomicGet(&job->is_running); }

void job_wait(Job *job) {
  SDL_WaitThread(job->thread, NULL);
  job->thread = NULL;
}
