#include "view/ground.h"

#include "load/format.h"
#include "load/media.h"
#include "platform/data_folder.h"
#include "platform/file_watch.h"
#include "platform/user_files.h"
#include "view/atlas.h"
#include "view/job.h"
#include "view/water.h"

enum { SLOTS = 3, TEXTURES = 2, CHUNK_WIDTH = 1120, CHUNK_HEIGHT = 1280, NO_CHUNK = -1 };
enum { PIXELS_PER_UNIT = CHUNK_HEIGHT / VIEW_HEIGHT, STRIP_HEIGHT = 64, STRIPS = CHUNK_HEIGHT / STRIP_HEIGHT };

// The water takes about this long to move by one of a chunk's pixels.
enum { WATER_TICKS = 4 };

typedef struct {
  int wet_from, wet_to; // the columns in which water shows
  bool is_uploaded;
  int64_t water_ticks; // the moment that its water was mixed for
} Strip;

typedef struct {
  int place;                            // how many screens into the stage
  const char *picture_path, *mask_path; // the mask is NULL for a chunk without water
  SDL_Surface *whole;                   // or else it is cut from this
  Job decoder;
  SDL_Surface *pixels;
  Strip strips[STRIPS];
} Slot;

struct Ground {
  Arena arena;
  const char *name;
  int chunks, loop_from;
  const char **picture_paths, **mask_paths, *water_path;
  SDL_Surface *whole; // for one that a level brings
  uint64_t stamp;
  Job water_decoder;
  Water water;
  Slot slots[SLOTS];
  struct {
    SDL_Texture *texture;
    int place;
  } shown[TEXTURES];
  Uint32 mixed[CHUNK_WIDTH * STRIP_HEIGHT];
};

#define OWNER Ground
static const Record GROUND_RECORD = {
    .noun = "a ground",
    .fields = FIELDS({VALUE("chunks", chunks, 1, 100, "how many pictures it has"), .required = true},
                     {VALUE("loop_from", loop_from, 0, 99, "the chunk that follows the last")}),
};

// The mask is half the size, and says how much of the ground shows over the moving water.
static void apply_mask(Slot *slot) {
  SDL_Surface *mask = picture_load(slot->mask_path);
  if (mask->w * 2 != CHUNK_WIDTH || mask->h * 2 != CHUNK_HEIGHT)
    asset_failed(slot->mask_path, "a mask is half the size of its chunk");
  for (int y = 0; y < CHUNK_HEIGHT; y++) {
    Uint32 *row = pixel_row(slot->pixels, y);
    const Uint32 *mask_row = pixel_row(mask, y / 2);
    for (ptrdiff_t x = 0; x < CHUNK_WIDTH / 2; x++) {
      row[2 * x] = (row[2 * x] & 0xffffff) | mask_row[x] << 24;
      row[2 * x + 1] = (row[2 * x + 1] & 0xffffff) | mask_row[x] << 24;
    }
  }
  for (int i = 0; i < STRIPS; i++) {
    SDL_Rect wet = picture_bounds(mask, (SDL_Rect){0, i * STRIP_HEIGHT / 2, mask->w, STRIP_HEIGHT / 2}, 0xff, 0xff);
    if (!SDL_RectEmpty(&wet)) slot->strips[i] = (Strip){wet.x * 2, (wet.x + wet.w) * 2};
  }
  SDL_FreeSurface(mask);
}

static void cut_from_whole(Slot *slot) {
  int height = slot->whole->h;
  for (int y = 0; y < CHUNK_HEIGHT; y++) {
    int64_t rows_below = (int64_t)slot->place * CHUNK_HEIGHT + (CHUNK_HEIGHT - 1 - y);
    memcpy(pixel_row(slot->pixels, y), pixel_row(slot->whole, height - 1 - (int)(rows_below % height)),
           sizeof(Uint32) * CHUNK_WIDTH);
  }
}

static void decode_chunk(Slot *slot) {
  if (!picture_load_into(slot->picture_path, slot->pixels))
    asset_failed(slot->picture_path, "a chunk is 1120 by 1280 pixels");
  if (slot->mask_path) apply_mask(slot);
}

static void decode(void *subject) {
  Slot *slot = subject;
  if (!slot->pixels) slot->pixels = picture_create(CHUNK_WIDTH, CHUNK_HEIGHT);
  (slot->whole ? cut_from_whole : decode_chunk)(slot);
}

static void decode_water(void *subject) {
  Ground *ground = subject;
  water_load(&ground->water, ground->water_path);
}

static Slot *request(Ground *ground, int place) {
  Slot *slot = &ground->slots[place % SLOTS];
  if (slot->place == place) return slot;
  job_wait(&slot->decoder);
  *slot = (Slot){place, .whole = ground->whole, .pixels = slot->pixels};
  if (!ground->whole) {
    int chunk = place < ground->chunks
                    ? place
                    : ground->loop_from + (place - ground->chunks) % (ground->chunks - ground->loop_from);
    slot->picture_path = ground->picture_paths[chunk];
    slot->mask_path = ground->mask_paths[chunk];
  }
  job_start(&slot->decoder, decode, slot);
  return slot;
}

static void open_brought(Ground *ground) {
  ground->stamp = file_stamp(ground->name);
  SDL_Surface *picture = picture_load_brought(ground->name);
  int height = (int)clamp((float)picture->h * CHUNK_WIDTH / (float)picture->w, 1, CHUNK_WIDTH * TALLEST_GROUND_RATIO);
  ground->whole = picture_scaled(picture, CHUNK_WIDTH, height);
  SDL_FreeSurface(picture);
}

static void open_stock(Ground *ground) {
  Arena *arena = &ground->arena;
  const char *name = ground->name;
  const char *description = asset_path(arena, "ground/%s/ground.yaml", name);
  asset_read(arena, description, &GROUND_RECORD, ground);
  if (ground->loop_from >= ground->chunks) asset_failed(description, "'loop_from' must be less than 'chunks'");
  ground->picture_paths = arena_allocate(arena, sizeof(char *) * (size_t)ground->chunks);
  ground->mask_paths = arena_allocate(arena, sizeof(char *) * (size_t)ground->chunks);
  for (int i = 0; i < ground->chunks; i++) {
    ground->picture_paths[i] = asset_path(arena, "ground/%s/%02d.jpg", name, i);
    const char *mask = asset_path(arena, "ground/%s/%02d.png", name, i);
    ground->mask_paths[i] = file_exists(mask) ? mask : NULL;
    if (ground->mask_paths[i] && !ground->water_path)
      ground->water_path = asset_path(arena, "ground/%s/water.jpg", name);
  }
  if (ground->water_path) job_start(&ground->water_decoder, decode_water, ground);
}

Ground *ground_open(SDL_Renderer *renderer) {
  Ground *ground = allocate(sizeof *ground);
  for (int i = 0; i < TEXTURES; i++) ground->shown[i].texture = texture_create(renderer, CHUNK_WIDTH, CHUNK_HEIGHT);
  return ground;
}

// The textures and the slots' pixels are kept, since making them afresh would cost a change of stage several frames.
static void drop_landscape(Ground *ground) {
  for (Slot *slot = ground->slots; slot < ground->slots + SLOTS; slot++) {
    job_wait(&slot->decoder);
    slot->place = NO_CHUNK;
  }
  job_wait(&ground->water_decoder);
  water_free(&ground->water);
  SDL_FreeSurface(ground->whole);
  arena_free(&ground->arena);
  ground->water = (Water){0};
  ground->whole = NULL;
  ground->water_path = NULL;
  ground->loop_from = 0;
}

void ground_close(Ground *ground) {
  if (!ground) return;
  drop_landscape(ground);
  for (int i = 0; i < SLOTS; i++) SDL_FreeSurface(ground->slots[i].pixels);
  for (int i = 0; i < TEXTURES; i++) SDL_DestroyTexture(ground->shown[i].texture);
  free(ground);
}

void ground_choose(Ground *ground, const char *name) {
  if (ground->name && strcmp(ground->name, name) == 0 && (!ground->whole || ground->stamp == file_stamp(name))) return;
  drop_landscape(ground);
  ground->name = arena_format(&ground->arena, "%s", name);
  (is_brought_by_level(name) ? open_brought : open_stock)(ground);
}

// Neighbouring strips take turns, so that each frame mixes only a share of the water.
static void refresh_strip(Ground *ground, Slot *slot, SDL_Texture *texture, int index, int64_t ticks) {
  Strip *strip = &slot->strips[index];
  int64_t water_ticks = ticks - (ticks + index) % WATER_TICKS;
  SDL_Rect area = {0, index * STRIP_HEIGHT, CHUNK_WIDTH, STRIP_HEIGHT};
  if (!strip->is_uploaded && strip->wet_to - strip->wet_from < CHUNK_WIDTH)
    SDL_UpdateTexture(texture, &area, pixel_row(slot->pixels, area.y), slot->pixels->pitch);
  if (strip->wet_to && (!strip->is_uploaded || strip->water_ticks != water_ticks)) {
    area.x = strip->wet_from, area.w = strip->wet_to - strip->wet_from;
    for (int y = area.y; y < area.y + area.h; y++)
      water_show_through(&ground->water, water_ticks, area.x, y - (int64_t)slot->place * CHUNK_HEIGHT,
                         pixel_row(slot->pixels, y) + area.x, area.w, ground->mixed + (ptrdiff_t)(y - area.y) * area.w);
    SDL_UpdateTexture(texture, &area, ground->mixed, area.w * (int)sizeof *ground->mixed);
  }
  strip->is_uploaded = true;
  strip->water_ticks = water_ticks;
}

// Brings the rows of a chunk from `top` to `bottom` up to date in its texture.
static SDL_Texture *refresh(Ground *ground, Slot *slot, int top, int bottom, int64_t ticks) {
  job_wait(&slot->decoder);
  job_wait(&ground->water_decoder);
  int turn = slot->place % TEXTURES;
  if (ground->shown[turn].place != slot->place)
    for (int i = 0; i < STRIPS; i++) slot->strips[i].is_uploaded = false;
  ground->shown[turn].place = slot->place;
  for (int i = greatest_int(top, 0) / STRIP_HEIGHT; i < STRIPS && i * STRIP_HEIGHT <= bottom; i++)
    refresh_strip(ground, slot, ground->shown[turn].texture, i, ticks);
  return ground->shown[turn].texture;
}

bool ground_get_ready(Ground *ground, double scrolled, double ticks) {
  enum { STRIPS_IN_A_FRAME = 5 };
  int lowest = (int)(scrolled / VIEW_HEIGHT);
  bool is_decoded = !job_is_running(&ground->water_decoder);
  for (int i = 0; i < TEXTURES; i++) is_decoded &= !job_is_running(&request(ground, lowest + i)->decoder);
  if (!is_decoded) return false;
  Slot *slot = request(ground, lowest);
  int first = 0;
  while (first < STRIPS && slot->strips[first].is_uploaded) first++;
  refresh(ground, slot, first * STRIP_HEIGHT, (first + STRIPS_IN_A_FRAME) * STRIP_HEIGHT - 1, (int64_t)fmax(ticks, 0));
  return first == STRIPS;
}

void ground_draw(Ground *ground, Canvas *canvas, double scrolled, double ticks, Colour tint) {
  enum { FILTER_REACH = 2 };
  int lowest = (int)(scrolled / VIEW_HEIGHT);
  bool has_jumped = ground->slots[(lowest + 1) % SLOTS].place != lowest + 1;
  Slot *slots[TEXTURES] = {request(ground, lowest), request(ground, lowest + 1)};
  for (int i = 0; i < TEXTURES; i++) {
    Rect area = FIELD;
    area.y = (float)(scrolled - (double)(lowest + i) * VIEW_HEIGHT);
    int top = (int)(-area.y * PIXELS_PER_UNIT);
    SDL_Texture *texture =
        refresh(ground, slots[i], top - FILTER_REACH, top + CHUNK_HEIGHT + FILTER_REACH, (int64_t)fmax(ticks, 0));
    canvas_stretch(canvas, &(Image){.texture = texture, .uv = {0, 0, 1, 1}}, area, tint, OPAQUE);
  }
  canvas_end_layer(canvas);
  // The next is left alone after a jump, such as the first frame, which has enough to do.
  if (!has_jumped) request(ground, lowest + TEXTURES);
}
