#include "load/xml_tree.h"

#include <expat.h>
#include <stdint.h>
#include <string.h>

#include "load/source.h"

enum { MAX_DEPTH = 200, MAX_CONTENT_MIB = 4 };

typedef struct {
  Arena *arena;
  const Source *source;
  XML_Parser parser;
  Element *root, *open;
  int depth;
  size_t content; // bytes of tags and text so far, with entities and default attributes written out
  Place stopped_at;
} Builder;

static Place current_place(const Builder *builder) {
  return (Place){builder->source, (int)XML_GetCurrentLineNumber(builder->parser),
                 (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static bool is_too_large(const Builder *builder) { return builder->content > (size_t)MAX_CONTENT_MIB << 20; }

// A few calls may still follow, such as the end of an empty element.
static void stop_if_past_a_limit(Builder *builder) {
  if (builder->stopped_at.source || (builder->depth <= MAX_DEPTH && !is_too_large(builder))) return;
  builder->stopped_at = current_place(builder);
  XML_StopParser(builder->parser, XML_FALSE);
}

static const char *keep(Builder *builder, const char *text) {
  builder->content += strlen(text) + strlen("</>");
  return arena_text(builder->arena, text, strlen(text));
}

static void open_element(void *context, const char *name, const char **attributes) {
  Builder *builder = context;
  Element *element = arena_allocate(builder->arena, sizeof *element);
  *element = (Element){.name = keep(builder, name), .place = current_place(builder), .parent = builder->open};
  for (; *attributes; attributes += 2) {
    if (strcmp(attributes[0], "label") == 0)
      element->label = keep(builder, attributes[1]);
    else if (strcmp(attributes[0], "type") == 0)
      element->type = keep(builder, attributes[1]);
    else
      LIST_PUSH(builder->arena, element->other_attributes, keep(builder, attributes[0]));
  }
  if (builder->open)
    LIST_PUSH(builder->arena, builder->open->children, element);
  else
    builder->root = element;
  builder->open = element;
  builder->depth++;
  stop_if_past_a_limit(builder);
}

static void close_element(void *context, const char *name) {
  (void)name;
  Builder *builder = context;
  LIST_PUSH(builder->arena, builder->open->text, '\0');
  builder->open = builder->open->parent;
  builder->depth--;
}

static void add_text(void *context, const char *text, int length) {
  Builder *builder = context;
  builder->content += (size_t)length;
  stop_if_past_a_limit(builder);
  for (int i = 0; i < length && !builder->stopped_at.source; i++)
    LIST_PUSH(builder->arena, builder->open->text, text[i]);
}

// expat passes over an entity that only an unread file could explain, which would make `1&point;5` fifteen.
static void keep_unknown_entity(void *context, const char *text, int length) {
  if (((Builder *)context)->open && length > 2 && text[0] == '&' && text[length - 1] == ';')
    add_text(context, text, length);
}

// Many files come from Japan and declare Shift_JIS or EUC-JP. Only their comments and labels are not ASCII, and a label
// need only equal itself, so each byte is read as one character.
static int read_bytewise(void *context, const char *name, XML_Encoding *encoding) {
  (void)context, (void)name;
  for (int byte = 0; byte <= UINT8_MAX; byte++) encoding->map[byte] = byte;
  return XML_STATUS_OK;
}

static void explain(const Builder *builder, Diagnostics *diagnostics) {
  enum XML_Error error = XML_GetErrorCode(builder->parser);
  Place place = current_place(builder);
  const char *text = place_text(place);
  if (error == XML_ERROR_ABORTED && is_too_large(builder))
    diagnostics_add(diagnostics, builder->stopped_at, "with its entities written out, the file holds more than %d MiB",
                    MAX_CONTENT_MIB);
  else if (error == XML_ERROR_ABORTED)
    diagnostics_add(diagnostics, builder->stopped_at, "this is nested more than %d deep", MAX_DEPTH);
  else if (error == XML_ERROR_TAG_MISMATCH)
    diagnostics_add(diagnostics, place, "expected </%s>, to close the tag on line %d", builder->open->name,
                    builder->open->place.line);
  else if (error == XML_ERROR_NO_ELEMENTS && builder->open)
    diagnostics_add(diagnostics, builder->open->place, "this <%s> is never closed", builder->open->name);
  else if (error == XML_ERROR_NO_ELEMENTS)
    diagnostics_add(diagnostics, place, "the file is empty; a BulletML file begins with <bulletml>");
  else if (error == XML_ERROR_INCORRECT_ENCODING)
    diagnostics_add(diagnostics, place, "the file cannot be read in this encoding; save it as UTF-8, and say so here");
  else if (*text && text_next(&text) == REPLACEMENT_CHARACTER)
    diagnostics_add(diagnostics, place, "this text is in another encoding; save the file as UTF-8");
  else if (error == XML_ERROR_MISPLACED_XML_PI)
    diagnostics_add(diagnostics, place, "nothing may stand before '<?xml', not even a blank line");
  else
    diagnostics_add(diagnostics, place, "this is not valid XML: %s", XML_ErrorString(error));
}

const Element *xml_parse(Arena *arena, Source *source, Diagnostics *diagnostics) {
  const char *raw = source->text;
  if (!source_decode_or_report(arena, source, diagnostics)) return NULL;
  // An editor that saves with a byte-order mark leaves the old declaration as it was, so the mark wins.
  Builder builder = {
      .arena = arena, .source = source, .parser = XML_ParserCreate(source->text == raw ? NULL : "UTF-8")};
  if (!builder.parser) out_of_memory();
  XML_SetUserData(builder.parser, &builder);
  XML_SetElementHandler(builder.parser, open_element, close_element);
  XML_SetCharacterDataHandler(builder.parser, add_text);
  XML_SetDefaultHandlerExpand(builder.parser, keep_unknown_entity);
  XML_SetUnknownEncodingHandler(builder.parser, read_bytewise, NULL);
  bool parsed = XML_Parse(builder.parser, source->text, (int)source->length, XML_TRUE) == XML_STATUS_OK;
  if (!parsed) explain(&builder, diagnostics);
  XML_ParserFree(builder.parser);
  return parsed ? builder.root : NULL;
}
