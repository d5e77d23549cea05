#include "replay/codec.h"

#include <string.h>

uint8_t codec_byte(Codec *codec, uint8_t value) {
  if (!codec->is_reading) {
    LIST_PUSH(codec->arena, codec->bytes, value);
    return value;
  }
  codec->has_failed |= codec->position == codec->bytes.count;
  return codec->has_failed ? 0 : codec->bytes.items[codec->position++];
}

uint64_t codec_bits(Codec *codec, uint64_t value) {
  enum { MORE = 0x80 };
  uint64_t result = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    uint64_t rest = value >> shift;
    uint8_t byte = codec_byte(codec, (uint8_t)(rest % MORE | (rest >= MORE ? MORE : 0)));
    result |= (uint64_t)(byte % MORE) << shift;
    if (byte < MORE) break;
  }
  return result;
}

int64_t codec_number(Codec *codec, int64_t value, int64_t highest) {
  uint64_t bits = codec_bits(codec, (uint64_t)value);
  codec->has_failed |= codec->is_reading && bits > (uint64_t)highest;
  return codec->has_failed ? 0 : (int64_t)bits;
}

int codec_count(Codec *codec, int count, int highest, const char *things) {
  count = (int)codec_number(codec, count, INT32_MAX);
  if (codec->is_reading && count > highest) {
    codec->excess = arena_format(codec->arena, "%d %s", highest, things);
    codec->has_failed = true;
  }
  codec->has_failed |= codec->is_reading && count > codec->bytes.count - codec->position;
  return codec->has_failed ? 0 : count;
}

const char *codec_block(Codec *codec, const char *bytes, size_t *length) {
  int count = codec_count(codec, (int)*length, INT32_MAX, "bytes");
  if (!codec->is_reading) {
    for (int i = 0; i < count; i++) codec_byte(codec, (uint8_t)bytes[i]);
    return bytes;
  }
  *length = (size_t)count;
  codec->position += count;
  return arena_text(codec->arena, (const char *)codec->bytes.items + codec->position - count, *length);
}

const char *codec_text(Codec *codec, const char *text) {
  size_t length = codec->is_reading ? 0 : strlen(text);
  return codec_block(codec, text, &length);
}
