#include "view/font.h"

#include "base/text.h"
#include "load/source.h"
#include "platform/data_folder.h"

static const int EMS[FONT_BAKES] = {16, 32, 72};
static const float SLANT = 0.2f;
static const float SHADOW_OFFSET = 0.06f;

static int next_number(char **text) { return (int)strtol(*text, text, 10); }

// The picture is grey; the game wants white with that much opacity, so that text can be any colour.
static const Image *sheet_of(const Font *font, const FontBake *bake) {
  if (bake->sheet->texture) return bake->sheet;
  Arena scratch = {0};
  SDL_Surface *sheet = picture_load(asset_path(&scratch, "fonts/play-%d.png", bake->em));
  for (int y = 0; y < sheet->h; y++)
    for (int x = 0; x < sheet->w; x++) pixel_row(sheet, y)[x] = pixel_row(sheet, y)[x] << 24 | 0xffffff;
  *bake->sheet = atlas_add(font->atlas, SHELF_COMMON, sheet, sheet->clip_rect);
  SDL_FreeSurface(sheet);
  arena_free(&scratch);
  return bake->sheet;
}

void font_upload(const Font *font) {
  for (int i = 0; i < FONT_BAKES; i++) sheet_of(font, &font->bakes[i]);
}

void font_forget_sheets(const Font *font) {
  for (int i = 0; i < FONT_BAKES; i++) *font->bakes[i].sheet = (Image){0};
}

static Image glyph_image(const Image *sheet, const Glyph *glyph) {
  Vec2 texel = vec2(sheet->uv.width / sheet->area.width, sheet->uv.height / sheet->area.height);
  Rect part = glyph->in_sheet;
  return (Image){part.width > 0 ? sheet->texture : NULL,
                 {sheet->uv.x + (part.x - sheet->area.x) * texel.x, sheet->uv.y + (part.y - sheet->area.y) * texel.y,
                  part.width * texel.x, part.height * texel.y},
                 glyph->area};
}

static void load_bake(Font *font, FontBake *bake, int em, Arena *arena) {
  Arena scratch = {0};
  Diagnostics diagnostics = {0};
  const char *path = asset_path(&scratch, "fonts/play-%d.txt", em);
  const Source *table = source_read(&scratch, path, (Place){0}, &diagnostics);
  if (!table) asset_failed(path, diagnostics.errors.items[0].message);

  char *text = table->text;
  *bake = (FontBake){.em = next_number(&text), .sheet = arena_allocate(arena, sizeof(Image))};
  font->cap_height = (float)next_number(&text) / (float)em;
  for (int character; (character = next_number(&text));) {
    float value[7]; // x, y, width, height, left, top, and the advance in 64ths
    for (int i = 0; i < COUNT_OF(value); i++) value[i] = (float)next_number(&text);
    // Half a pixel more on each side, so that the filter's soft edge is not cut off.
    Rect in_sheet = value[2] > 0 ? rect_grow((Rect){value[0], value[1], value[2], value[3]}, 0.5f) : (Rect){0};
    Rect area = {(value[4] - 0.5f) / (float)em, (value[5] - 0.5f) / (float)em, in_sheet.width / (float)em,
                 in_sheet.height / (float)em};
    LIST_PUSH(arena, bake->glyphs, (Glyph){(uint32_t)character, in_sheet, area, value[6] / 64 / (float)em});
  }
  arena_free(&scratch);
}

void font_load(Font *font, Arena *arena, Atlas *atlas) {
  font->atlas = atlas;
  for (int i = 0; i < FONT_BAKES; i++) load_bake(font, &font->bakes[i], EMS[i], arena);
}

static int compare_glyph(const void *character, const void *glyph) {
  return (int)*(const uint32_t *)character - (int)((const Glyph *)glyph)->character;
}

static const Glyph *glyph_for(const FontBake *bake, uint32_t character) {
  const Glyph *glyph =
      bsearch(&character, bake->glyphs.items, (size_t)bake->glyphs.count, sizeof(Glyph), compare_glyph);
  return glyph ? glyph : glyph_for(bake, character == '\t' ? ' ' : '?');
}

// Always from the largest bake, so that a layout is the same in every window.
static float advance_of(const Font *font, TextStyle style, uint32_t character) {
  return (glyph_for(&font->bakes[FONT_BAKES - 1], character)->advance + style.tracking) * style.size;
}

float font_width(const Font *font, TextStyle style, const char *text) {
  float width = *text ? -style.tracking * style.size : 0;
  while (*text) width += advance_of(font, style, text_next(&text));
  return width;
}

static void draw_run(Canvas *canvas, const Font *font, TextStyle style, Vec2 pen, const char *text) {
  const FontBake *bake = font->bakes;
  while (bake < font->bakes + FONT_BAKES - 1 && (float)bake->em * 1.1f < style.size * canvas->scale) bake++;
  while (*text) {
    uint32_t character = text_next(&text);
    Image image = glyph_image(sheet_of(font, bake), glyph_for(bake, character));
    Vec2 corners[4];
    Colour colours[4];
    for (int i = 0; i < 4; i++) {
      Vec2 corner = vec2(image.area.x + (i == 1 || i == 2 ? image.area.width : 0),
                         image.area.y + (i >= 2 ? image.area.height : 0));
      if (style.slanted) corner.x -= (corner.y + font->cap_height / 2) * SLANT;
      corners[i] = vec2_add_scaled(pen, corner, style.size);
      colours[i] = mixed(style.lower, style.colour, -corner.y / font->cap_height);
    }
    canvas_quad(canvas, &image, corners, colours, PAINT);
    pen.x += advance_of(font, style, character);
  }
}

float font_draw(Canvas *canvas, const Font *font, TextStyle style, Vec2 at, const char *text) {
  float width = font_width(font, style, text);
  if (style.widest > 0 && width > style.widest) {
    style.size *= style.widest / width;
    width = style.widest;
  }
  style.lower = style.lower.a ? (Colour){style.lower.r, style.lower.g, style.lower.b, style.colour.a} : style.colour;
  Vec2 pen = vec2(at.x - width * (float)style.align / 2, at.y + font->cap_height * style.size / 2);
  TextStyle shadow = style;
  shadow.colour = shadow.lower = faded((Colour){0, 4, 12, style.colour.a}, 0.8f);
  float drop = clamp(style.size * SHADOW_OFFSET, 0.9f, 2.4f);
  if (!font->is_on_dark) draw_run(canvas, font, shadow, vec2(pen.x + drop * 0.7f, pen.y + drop), text);
  draw_run(canvas, font, style, pen, text);
  return width;
}

float font_draw_wrapped(Canvas *canvas, const Font *font, TextStyle style, Vec2 at, float width, const char *text) {
  style.widest = width;
  while (*text) {
    char line[200] = "";
    size_t fits = 0;
    for (size_t end = 0; text[end] && end < sizeof line - 1;) {
      end += strspn(text + end, " ");
      end += strcspn(text + end, " ");
      snprintf(line, sizeof line, "%.*s", (int)end, text);
      if (fits && font_width(font, style, line) > width) break;
      fits = end;
    }
    snprintf(line, sizeof line, "%.*s", (int)fits, text);
    font_draw(canvas, font, style, at, line);
    text += fits + strspn(text + fits, " ");
    at.y += style.size * 1.35f;
  }
  return at.y;
}
