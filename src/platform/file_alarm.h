// Wakes a sleeping window with an event when a file changes, so that a paused game need not keep looking. Only Linux
// can do it, and only for a file that exists.
#pragma once

#include <stdbool.h>

// The alarm stays with the file and not with its name, so set it again at every look.
void file_alarm_set(const char *path);

// Whether every alarm asked for since the last call could be set.
bool file_alarms_all_took(void);
