// Tuning of the system's allocator.
#pragma once

// Has large blocks go back to the system when they are freed. Otherwise glibc keeps, in each thread's heap, the room of
// the largest picture that the thread ever decoded.
void memory_return_large_blocks(void);

// Gives back the free room between the small blocks. It takes milliseconds, so it is best done on another thread.
void memory_trim(void);
