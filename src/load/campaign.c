#include "load/campaign.h"

#include "load/loader.h"
#include "load/source.h"

static void read_stage(Reader *reader, const Node *node, const Field *field, void *out) {
  *(const char **)out = side_file_path(reader, node, field);
}

static void check_campaign(Reader *reader, const Node *node, void *out) {
  (void)out;
  const Entry *stages = node_entry(node, "stages");
  if (!stages || node_is_blank(stages->value))
    report(reader, node, "a campaign needs at least one level under 'stages'");
}

static const Record CAMPAIGN_RECORD = {
    .noun = "a campaign",
    .fields = FIELDS({.key = "stages",
                      .read = read_list,
                      .read_item = read_stage,
                      .item_size = sizeof(const char *),
                      .most_items = MAX_CAMPAIGN_STAGES,
                      .help = "its levels, in order"}),
    .finish = check_campaign,
};

bool campaign_load(Arena *arena, const char *path, PathList *stages, Diagnostics *diagnostics) {
  return read_file(&(Reader){.arena = arena, .diagnostics = diagnostics}, path, &CAMPAIGN_RECORD, stages);
}

bool is_campaign_file(const char *path) {
  Arena scratch = {0};
  Diagnostics ignored = {0}; // they are reported when it is loaded
  Source *source = source_read(&scratch, path, (Place){0}, &ignored);
  // Most files can be told to be levels without being parsed a second time.
  bool may_be = source && source_decode(&scratch, source) && strstr(text_fold(&scratch, source->text), "stages");
  const Node *root = may_be ? yaml_parse(&scratch, source, &ignored) : NULL;
  bool is_campaign = root && node_entry(root, "stages");
  diagnostics_free(&ignored);
  arena_free(&scratch);
  return is_campaign;
}
