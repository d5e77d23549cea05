#include "view/ground.h"

#include "load/format.h"
#include "load/media.h"
#include "platform/data_folder.h"
#include "platform/file_watch.h"
#include "platform/user_files.h"
#include "view/atlas.h"

enum { SLOTS = 3, CHUNK_WIDTH = 1120, CHUNK_HEIGHT = 1280, ROWS_IN_A_FRAME = 64, NO_CHUNK = -1 };

typedef struct {
  int place;                            // how many screens into the stage
  const char *picture_path, *mask_path; // the mask is NULL for a chunk without water
  SDL_Surface *whole;                   // or else it is cut from this
  SDL_Thread *decoder;
  SDL_atomic_t is_decoded;
  SDL_Surface *pixels; // until all of it is uploaded
  int rows_uploaded;
  SDL_Texture *texture;
} Slot;

struct Ground {
  Arena arena;
  const char *name;
  int chunks, loop_from;
  const char **picture_paths, **mask_paths;
  SDL_Surface *whole; // for one that a level brings
  uint64_t stamp;
  SDL_Texture *water;
  Slot slots[SLOTS];
};

#define OWNER Ground
static const Record GROUND_RECORD = {
    .noun = "a ground",
    .fields = FIELDS({VALUE("chunks", chunks, 1, 100, "how many pictures it has"), .required = true},
                     {VALUE("loop_from", loop_from, 0, 99, "the chunk that follows the last")}),
};

// The mask is half the size, and says how much of the ground shows over the moving water.
static void apply_mask(SDL_Surface *pixels, const char *path) {
  SDL_Surface *mask = picture_load(path);
  if (mask->w * 2 != pixels->w || mask->h * 2 != pixels->h) asset_failed(path, "a mask is half the size of its chunk");
  for (int y = 0; y < pixels->h; y++) {
    Uint32 *row = pixel_row(pixels, y);
    const Uint32 *mask_row = pixel_row(mask, y / 2);
    for (int x = 0; x < pixels->w; x++) row[x] = (row[x] & 0xffffff) | mask_row[x / 2] << 24;
  }
  SDL_FreeSurface(mask);
}

static void cut_from_whole(Slot *slot) {
  int height = slot->whole->h;
  slot->pixels = SDL_CreateRGBSurfaceWithFormat(0, CHUNK_WIDTH, CHUNK_HEIGHT, 32, PIXEL_FORMAT);
  for (int y = 0; y < CHUNK_HEIGHT; y++) {
    int64_t rows_below = (int64_t)slot->place * CHUNK_HEIGHT + (CHUNK_HEIGHT - 1 - y);
    memcpy(pixel_row(slot->pixels, y), pixel_row(slot->whole, height - 1 - (int)(rows_below % height)),
           sizeof(Uint32) * CHUNK_WIDTH);
  }
}

static void decode_chunk(Slot *slot) {
  slot->pixels = picture_load(slot->picture_path);
  if (slot->pixels->w != CHUNK_WIDTH || slot->pixels->h != CHUNK_HEIGHT)
    asset_failed(slot->picture_path, "a chunk is 1120 by 1280 pixels");
  if (slot->mask_path) apply_mask(slot->pixels, slot->mask_path);
}

static int decode(void *argument) {
  Slot *slot = argument;
  (slot->whole ? cut_from_whole : decode_chunk)(slot);
  SDL_AtomicSet(&slot->is_decoded, 1);
  return 0;
}

static void wait_for_decoder(Slot *slot) {
  SDL_WaitThread(slot->decoder, NULL);
  slot->decoder = NULL;
}

static void empty_slot(Slot *slot) {
  wait_for_decoder(slot);
  SDL_FreeSurface(slot->pixels);
  slot->pixels = NULL;
}

static Slot *request(Ground *ground, int place) {
  Slot *slot = &ground->slots[place % SLOTS];
  if (slot->place == place) return slot;
  empty_slot(slot);
  *slot = (Slot){place, .whole = ground->whole, .texture = slot->texture};
  if (!ground->whole) {
    int chunk = place < ground->chunks
                    ? place
                    : ground->loop_from + (place - ground->chunks) % (ground->chunks - ground->loop_from);
    slot->picture_path = ground->picture_paths[chunk];
    slot->mask_path = ground->mask_paths[chunk];
  }
  slot->decoder = SDL_CreateThread(decode, "ground", slot);
  if (!slot->decoder) decode(slot);
  return slot;
}

static void upload(Slot *slot, int most_rows) {
  wait_for_decoder(slot);
  if (!slot->pixels) return;
  SDL_Rect strip = {0, slot->rows_uploaded, CHUNK_WIDTH, least_int(most_rows, CHUNK_HEIGHT - slot->rows_uploaded)};
  SDL_UpdateTexture(slot->texture, &strip, pixel_row(slot->pixels, strip.y), slot->pixels->pitch);
  slot->rows_uploaded += strip.h;
  if (slot->rows_uploaded == CHUNK_HEIGHT) empty_slot(slot);
}

static void open_brought(Ground *ground) {
  ground->stamp = file_stamp(ground->name);
  SDL_Surface *picture = picture_load_brought(ground->name);
  int height = (int)clamp((float)picture->h * CHUNK_WIDTH / (float)picture->w, 1, CHUNK_WIDTH * TALLEST_GROUND_RATIO);
  ground->whole = SDL_CreateRGBSurfaceWithFormat(0, CHUNK_WIDTH, height, 32, PIXEL_FORMAT);
  SDL_SoftStretchLinear(picture, NULL, ground->whole, NULL);
  SDL_FreeSurface(picture);
}

static void open_stock(Ground *ground, SDL_Renderer *renderer) {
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
    if (!ground->mask_paths[i] || ground->water) continue;
    SDL_Surface *water = picture_load(asset_path(arena, "ground/%s/water.jpg", name));
    ground->water = SDL_CreateTextureFromSurface(renderer, water);
    SDL_SetTextureScaleMode(ground->water, SDL_ScaleModeLinear);
    SDL_FreeSurface(water);
  }
}

Ground *ground_open(SDL_Renderer *renderer, const char *name) {
  Ground *ground = allocate(sizeof *ground);
  ground->name = arena_format(&ground->arena, "%s", name);
  if (is_brought_by_level(name))
    open_brought(ground);
  else
    open_stock(ground, renderer);
  for (Slot *slot = ground->slots; slot < ground->slots + SLOTS; slot++) {
    slot->place = NO_CHUNK;
    slot->texture = SDL_CreateTexture(renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC, CHUNK_WIDTH, CHUNK_HEIGHT);
    SDL_SetTextureScaleMode(slot->texture, SDL_ScaleModeLinear);
  }
  return ground;
}

void ground_close(Ground *ground) {
  if (!ground) return;
  for (Slot *slot = ground->slots; slot < ground->slots + SLOTS; slot++) {
    empty_slot(slot);
    SDL_DestroyTexture(slot->texture);
  }
  if (ground->water) SDL_DestroyTexture(ground->water);
  SDL_FreeSurface(ground->whole);
  arena_free(&ground->arena);
  free(ground);
}

bool ground_is(const Ground *ground, const char *name) {
  return strcmp(ground->name, name) == 0 && (!ground->whole || ground->stamp == file_stamp(name));
}

static void draw_water(const Ground *ground, Canvas *canvas, float tile, double x, double y, Colour colour,
                       Blend blend) {
  Image image = {.texture = ground->water, .uv = {0, 0, 1, 1}};
  Vec2 first = vec2(FIELD.x + (float)(x - ceil(x / tile) * tile), (float)(y - ceil(y / tile) * tile));
  for (int row = 0; first.y + (float)row * tile < FIELD.height; row++)
    for (int column = 0; first.x + (float)column * tile < FIELD.x + FIELD.width; column++)
      canvas_stretch(canvas, &image, (Rect){first.x + (float)column * tile, first.y + (float)row * tile, tile, tile},
                     colour, blend);
}

void ground_draw(Ground *ground, Canvas *canvas, double scrolled, double ticks, Colour tint) {
  int lowest = (int)(scrolled / VIEW_HEIGHT);
  Slot *slots[SLOTS];
  for (int i = 0; i < SLOTS; i++) slots[i] = request(ground, lowest + i);
  if (SDL_AtomicGet(&slots[2]->is_decoded)) upload(slots[2], ROWS_IN_A_FRAME);

  // Two sheets of ripples that slide across each other never repeat to the eye.
  if (slots[0]->mask_path || slots[1]->mask_path) {
    draw_water(ground, canvas, 256, ticks * 0.13, scrolled + ticks * 0.09, tint, OPAQUE);
    draw_water(ground, canvas, 410, ticks * -0.08, scrolled + ticks * 0.16, faded(tint, 0.5f), PAINT);
  }
  for (int i = 0; i < 2; i++) {
    upload(slots[i], CHUNK_HEIGHT);
    Rect area = FIELD;
    area.y = (float)(scrolled - (double)(lowest + i) * VIEW_HEIGHT);
    canvas_stretch(canvas, &(Image){.texture = slots[i]->texture, .uv = {0, 0, 1, 1}}, area, tint,
                   slots[i]->mask_path ? PAINT : OPAQUE);
  }
  canvas_end_layer(canvas);
}
