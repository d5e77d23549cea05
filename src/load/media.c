#include "load/media.h"

#include "load/source.h"

static bool has_at(const Source *file, size_t offset, const char *mark) {
  return file->length >= offset + strlen(mark) && memcmp(file->text + offset, mark, strlen(mark)) == 0;
}

static int64_t big_endian(const Source *file, size_t offset, size_t size) {
  int64_t value = 0;
  for (size_t i = offset; i < offset + size && offset + size <= file->length; i++)
    value = value << 8 | (unsigned char)file->text[i];
  return value;
}

// A JPEG file is a chain of segments, and the one that starts the frame holds the size. Only tables and notes are
// passed over, since after any other marker a decoder could find another frame than the one that is measured here.
static size_t jpeg_size_offset(const Source *file) {
  enum { FIRST_FRAME = 0xc0, LAST_FRAME = 0xc2, HUFFMAN = 0xc4, QUANTISATION = 0xdb, FILL = 0xff };
  for (size_t at = 2; has_at(file, at, "\xff");) {
    int64_t marker = big_endian(file, at + 1, 1);
    if (marker >= FIRST_FRAME && marker <= LAST_FRAME) return at + 5;
    if (marker != HUFFMAN && marker < QUANTISATION) break;
    at += marker == FILL ? 1 : 2 + (size_t)big_endian(file, at + 2, 2);
  }
  return file->length;
}

// Returns what is wrong with it, or NULL.
static const char *picture_fault(Arena *arena, const Source *file, AssetKind kind, int frames) {
  bool is_png = has_at(file, 0, "\x89PNG"), is_jpeg = has_at(file, 0, "\xff\xd8");
  if (!is_png && (kind == ASSET_SPRITE || !is_jpeg))
    return kind == ASSET_SPRITE ? "is not a PNG picture" : "is not a PNG or JPEG picture";
  int64_t width = is_png ? big_endian(file, 16, 4) : big_endian(file, jpeg_size_offset(file) + 2, 2);
  int64_t height = is_png ? big_endian(file, 20, 4) : big_endian(file, jpeg_size_offset(file), 2);
  if (!width || !height || (is_png && !has_at(file, file->length - 8, "IEND"))) return "is cut off or damaged";
  if (width > LARGEST_PICTURE_PIXELS / height)
    return arena_format(arena, "has more than %d million pixels", LARGEST_PICTURE_PIXELS >> 20);
  if (kind == ASSET_GROUND)
    return height > width * TALLEST_GROUND_RATIO || width > height * TALLEST_GROUND_RATIO
               ? arena_format(arena, "has one side more than %d times the other", TALLEST_GROUND_RATIO)
               : NULL;
  if (width % frames)
    return arena_format(arena, "is %d pixels wide, which does not divide into %d frames", (int)width, frames);
  if (width / frames > LARGEST_SPRITE_FRAME || height > LARGEST_SPRITE_FRAME)
    return arena_format(arena, "is more than %d pixels wide or high", LARGEST_SPRITE_FRAME);
  return NULL;
}

static const char *sound_fault(const Source *file) {
  bool is_wave = has_at(file, 0, "RIFF") && has_at(file, 8, "WAVE"),
       is_vorbis = has_at(file, 0, "OggS") && has_at(file, 29, "vorbis");
  return is_wave || is_vorbis ? NULL : "is not a WAV or Ogg Vorbis file";
}

bool media_check(const char *path, AssetKind kind, int frames, Place named_at, Diagnostics *diagnostics) {
  Arena scratch = {0};
  const Source *file = source_read(&scratch, path, named_at, diagnostics);
  const char *fault = !file                                          ? NULL
                      : kind == ASSET_SPRITE || kind == ASSET_GROUND ? picture_fault(&scratch, file, kind, frames)
                                                                     : sound_fault(file);
  if (fault) {
    diagnostics_add(diagnostics, named_at, "'%s' %s", path, fault);
    diagnostics_note_wanted(diagnostics, path);
  }
  bool is_sound = file && !fault;
  arena_free(&scratch);
  return is_sound;
}
