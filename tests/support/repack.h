// Wraps any bytes as a replay file whose header and checksum are good.
#pragma once

#include <zlib.h>

#include "replay/replay_file.h"

enum { REPLAY_HEADER_SIZE = 24 };

// `*size` goes in as that of the contents, and comes out as that of the file.
static inline const uint8_t *replay_repack(Arena *arena, const uint8_t *contents, size_t *size) {
  uLongf packed = compressBound(*size);
  Bytef *file = arena_allocate(arena, REPLAY_HEADER_SIZE + packed);
  compress2(file + REPLAY_HEADER_SIZE, &packed, contents, *size, Z_NO_COMPRESSION);
  const uLong fields[] = {REPLAY_FORMAT, *size, packed, crc32(0, file + REPLAY_HEADER_SIZE, (uInt)packed)};
  for (int i = 0; i < REPLAY_HEADER_SIZE; i++)
    file[i] = (Bytef)(i < 8 ? (uLong) "SQUALL\r\n"[i] : fields[i / 4 - 2] >> i % 4 * 8);
  *size = REPLAY_HEADER_SIZE + packed;
  return file;
}
