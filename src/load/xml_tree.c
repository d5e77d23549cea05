#include "load/xml_tree.h"

#include <expat.h>
#include <string.h>

#include "load/source.h"

enum { MAX_DEPTH = 200 };

typedef struct {
  Arena *arena;
  const Source *source;
  XML_Parser parser;
  Element *root, *open;
  int depth;
} Builder;

static Place current_place(const Builder *builder) {
  return (Place){builder->source, (int)XML_GetCurrentLineNumber(builder->parser),
                 (int)XML_GetCurrentColumnNumber(builder->parser) + 1};
}

static const char *keep(const Builder *builder, const char *text) {
  return arena_text(builder->arena, text, strlen(text));
}

static void open_element(void *context, const char *name, const char **attributes) {
  Builder *builder = context;
  Element *element = arena_allocate(builder->arena, sizeof *element);
  *element = (Element){.name = keep(builder, name), .place = current_place(builder), .parent = builder->open};
  for (; *attributes; attributes += 2) {
    if (strcmp(attributes[0], "label") == 0) element->label = keep(builder, attributes[1]);
    if (strcmp(attributes[0], "type") == 0) element->type = keep(builder, attributes[1]);
  }
  if (builder->open)
    LIST_PUSH(builder->arena, builder->open->children, element);
  else
    builder->root = element;
  builder->open = element;
  if (++builder->depth > MAX_DEPTH) XML_StopParser(builder->parser, XML_FALSE);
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
  for (int i = 0; i < length; i++) LIST_PUSH(builder->arena, builder->open->text, text[i]);
}

const Element *xml_parse(Arena *arena, Source *source, Diagnostics *diagnostics) {
  Builder builder = {.arena = arena, .source = source, .parser = XML_ParserCreate(NULL)};
  XML_SetUserData(builder.parser, &builder);
  XML_SetElementHandler(builder.parser, open_element, close_element);
  XML_SetCharacterDataHandler(builder.parser, add_text);
  bool parsed = XML_Parse(builder.parser, source->text, (int)source->length, XML_TRUE) == XML_STATUS_OK;
  source_decode(arena, source); // expat decoded the bytes for itself; this is for the lines that errors quote
  enum XML_Error error = XML_GetErrorCode(builder.parser);
  if (error == XML_ERROR_ABORTED)
    diagnostics_add(diagnostics, current_place(&builder), "this is nested more than %d deep", MAX_DEPTH);
  else if (error == XML_ERROR_TAG_MISMATCH)
    diagnostics_add(diagnostics, current_place(&builder), "expected </%s>, to close the tag on line %d",
                    builder.open->name, builder.open->place.line);
  else if (!parsed)
    diagnostics_add(diagnostics, current_place(&builder), "this is not valid XML: %s", XML_ErrorString(error));
  XML_ParserFree(builder.parser);
  return parsed ? builder.root : NULL;
}
