#include "replay/replay_file.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <zlib.h>

#include "load/source.h"
#include "replay/codec.h"

// The bytes after the name show whether a transfer has changed the line ends.
static const char MAGIC[] = "SQUALL\r\n";

enum { FORMAT_FIELD, UNPACKED_FIELD, PACKED_FIELD, CHECKSUM_FIELD, FIELD_COUNT };
enum { MAGIC_SIZE = sizeof MAGIC - 1, HEADER_SIZE = MAGIC_SIZE + 4 * FIELD_COUNT, MOST_OF_ANYTHING = 1 << 20 };

#define NUMBER(member, highest) ((member) = (__typeof__(member))codec_number(codec, (int64_t)(member), highest))

// Gives a list its length, and when reading, room for its items.
#define COUNT(list, highest, things)                                                                                   \
  ((list).capacity = codec_count(codec, (list).count, highest, things), (list).count = (list).capacity,                \
   (list).items = codec->is_reading                                                                                    \
                      ? arena_allocate(codec->arena, sizeof(__typeof__(*(list).items)) * (size_t)(list).count)         \
                      : (list).items)

static void code_standing(Codec *codec, Standing *standing) {
  NUMBER(standing->has_joined, 1);
  NUMBER(standing->score, HIGHEST_SCORE);
  NUMBER(standing->best_score, HIGHEST_SCORE);
  NUMBER(standing->lives, MOST_OF_ANYTHING);
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    NUMBER(standing->weapon[slot], MAX_DEFINITIONS);
    NUMBER(standing->power[slot], MOST_OF_ANYTHING);
  }
  NUMBER(standing->bomb_count, MAX_BOMBS);
  for (int i = 0; i < standing->bomb_count; i++) codec->has_failed |= !NUMBER(standing->bombs[i], MAX_DEFINITIONS);
  NUMBER(standing->chain, MOST_OF_ANYTHING);
  NUMBER(standing->extra_lives_given, MOST_OF_ANYTHING);
  NUMBER(standing->continues_used, MOST_OF_ANYTHING);
  codec->has_failed |= standing->has_joined && !standing->weapon[SLOT_MAIN];
}

static void code_setup(Codec *codec, Setup *setup) {
  setup->seed = codec_bits(codec, setup->seed);
  NUMBER(setup->difficulty, DIFFICULTY_COUNT - 1);
  NUMBER(setup->second_loop, 1);
  NUMBER(setup->players, MAX_PLAYERS);
  NUMBER(setup->safe_ticks, NEVER);
  NUMBER(setup->first_wave, MAX_WAVES);
  NUMBER(setup->first_phase, MOST_OF_ANYTHING);
  for (int i = 0; i < MAX_PLAYERS; i++) code_standing(codec, &setup->standings[i]);
}

// One player's x for every tick, then y, then the buttons, each as the change since the tick before. Hands move
// smoothly, so that is mostly zeros and ones, which is what lets zlib pack it so small.
static void code_commands(Codec *codec, ReplayStage *stage) {
  COUNT(stage->commands, MAX_STAGE_TICKS, "ticks in a stage");
  for (int player = 0; player < MAX_PLAYERS; player++) {
    Command last = {0};
    Commands *first = stage->commands.items, *end = first + stage->commands.count;
    for (Commands *tick = first; tick < end; tick++)
      last.x = tick->of[player].x = (int8_t)(last.x + codec_byte(codec, (uint8_t)(tick->of[player].x - last.x)));
    for (Commands *tick = first; tick < end; tick++)
      last.y = tick->of[player].y = (int8_t)(last.y + codec_byte(codec, (uint8_t)(tick->of[player].y - last.y)));
    for (Commands *tick = first; tick < end; tick++)
      last.buttons = tick->of[player].buttons =
          last.buttons ^ codec_byte(codec, tick->of[player].buttons ^ last.buttons);
  }
}

static void code_stage(Codec *codec, const Replay *replay, ReplayStage *stage) {
  stage->file_name = codec_text(codec, stage->file_name);
  COUNT(stage->files, MAX_REPLAY_FILES, "files");
  for (int i = 0; i < stage->files.count; i++)
    codec->has_failed |= NUMBER(stage->files.items[i], MAX_REPLAY_FILES) >= replay->files.count;
  NUMBER(stage->number, MAX_REPLAY_STAGES);
  code_setup(codec, &stage->setup);
  code_commands(codec, stage);
  COUNT(stage->hashes, MAX_STAGE_TICKS, "hashes in a stage");
  codec->has_failed |= stage->hashes.count != stage->commands.count / TICKS_PER_SECOND;
  for (int i = 0; i < stage->hashes.count; i++) NUMBER(stage->hashes.items[i], UINT32_MAX);
  NUMBER(stage->last_hash, UINT32_MAX);
  for (int i = 0; i < MAX_PLAYERS; i++) NUMBER(stage->scores[i], HIGHEST_SCORE);
}

// When writing, every assignment here stores the value that was already there.
static void code_replay(Codec *codec, Replay *replay) {
  replay->game_version = codec_text(codec, replay->game_version);
  NUMBER(replay->time, INT64_MAX);
  NUMBER(replay->marks, UINT8_MAX);
  COUNT(replay->files, MAX_REPLAY_FILES, "files");
  for (LevelFile *file = replay->files.items; file < replay->files.items + replay->files.count; file++) {
    file->name = codec_text(codec, file->name);
    file->bytes = codec_block(codec, file->bytes, &file->length);
  }
  COUNT(replay->stages, MAX_REPLAY_STAGES, "stages");
  codec->has_failed |= !replay->stages.count;
  for (int i = 0; i < replay->stages.count; i++) {
    if (codec->is_reading) replay->stages.items[i] = arena_allocate(codec->arena, sizeof(ReplayStage));
    code_stage(codec, replay, replay->stages.items[i]);
    // Only practice skips ahead, which is work that no recorded tick accounts for.
    codec->has_failed |= codec->is_reading && i > 0 && replay->stages.items[i]->setup.first_wave;
  }
}

void replay_write(FILE *file, const void *replay) {
  Arena scratch = {0};
  Codec codec = {.arena = &scratch};
  code_replay(&codec, (Replay *)replay);
  uLongf packed_size = compressBound((uLong)codec.bytes.count);
  Bytef *packed = arena_allocate(&scratch, packed_size);
  if (compress(packed, &packed_size, codec.bytes.items, (uLong)codec.bytes.count) != Z_OK) out_of_memory();
  const uLong fields[FIELD_COUNT] = {REPLAY_FORMAT, (uLong)codec.bytes.count, packed_size,
                                     crc32(0, packed, (uInt)packed_size)};
  fputs(MAGIC, file);
  for (int i = 0; i < 4 * FIELD_COUNT; i++) fputc((int)(fields[i / 4] >> i % 4 * 8 & 0xff), file);
  fwrite(packed, 1, packed_size, file);
  arena_free(&scratch);
}

// Returns what is wrong with the file, or NULL.
static const char *decode(const Source *source, Arena *scratch, Replay *replay) {
  static const char CUT_OFF[] = "this replay is cut off", ALTERED[] = "this replay has been altered or damaged";
  const Bytef *bytes = (const Bytef *)source->text;
  if (strncmp(source->text, MAGIC, source->length < MAGIC_SIZE ? source->length : MAGIC_SIZE) != 0)
    return strncmp(source->text, MAGIC, strcspn(MAGIC, "\r")) == 0 ? "this replay was damaged by being copied as text"
                                                                   : "this is not a Squall replay";
  if (source->length < HEADER_SIZE) return CUT_OFF;
  uLong fields[FIELD_COUNT] = {0}, packed_size = source->length - HEADER_SIZE;
  for (int i = 0; i < 4 * FIELD_COUNT; i++) fields[i / 4] |= (uLong)bytes[MAGIC_SIZE + i] << i % 4 * 8;
  if (fields[FORMAT_FIELD] > REPLAY_FORMAT)
    return arena_format(scratch, "this replay is in format %lu, from a newer Squall; this one reads format %d",
                        fields[FORMAT_FIELD], REPLAY_FORMAT);
  if (packed_size < fields[PACKED_FIELD]) return CUT_OFF;
  if (!fields[FORMAT_FIELD] || packed_size > fields[PACKED_FIELD] ||
      crc32(0, bytes + HEADER_SIZE, (uInt)packed_size) != fields[CHECKSUM_FIELD])
    return ALTERED;
  if (fields[UNPACKED_FIELD] > MAX_UNPACKED_REPLAY)
    return arena_format(scratch, "this replay unpacks to more than %d MiB", MAX_UNPACKED_REPLAY >> 20);

  uLongf size = fields[UNPACKED_FIELD];
  Codec codec = {.arena = &replay->arena, .is_reading = true, .bytes = {arena_allocate(scratch, size), (int)size}};
  int result = uncompress(codec.bytes.items, &size, bytes + HEADER_SIZE, packed_size);
  if (result == Z_MEM_ERROR) out_of_memory();
  if (result != Z_OK || size != fields[UNPACKED_FIELD]) return ALTERED;
  code_replay(&codec, replay);
  if (codec.excess) return arena_format(scratch, "this replay holds more than %s", codec.excess);
  return codec.has_failed || codec.position != codec.bytes.count ? ALTERED : NULL;
}

Replay *replay_read(const char *path, Diagnostics *diagnostics) {
  Arena scratch = {0};
  const Source *source = source_read(&scratch, path, (Place){0}, diagnostics);
  Replay *replay = source ? replay_create() : NULL;
  const char *fault = source ? decode(source, &scratch, replay) : NULL;
  if (fault) {
    diagnostics_add(diagnostics, (Place){.source = source}, "%s", fault);
    replay_free(replay);
    replay = NULL;
  }
  arena_free(&scratch);
  return replay;
}

bool is_replay_file(const char *path) {
  if (path_has_extension(path, REPLAY_EXTENSION)) return true;
  struct stat status;
  FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
  if (!file) return false;
  char start[MAGIC_SIZE];
  bool matches = fread(start, 1, MAGIC_SIZE, file) == MAGIC_SIZE && memcmp(start, MAGIC, MAGIC_SIZE) == 0;
  fclose(file);
  return matches;
}
