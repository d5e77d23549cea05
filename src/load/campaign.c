#include "load/campaign.h"

#include "load/loader.h"

static void read_stage(Reader *reader, const Node *node, const Field *field, void *out) {
  *(const char **)out = side_file_path(reader, node, field);
}

static void check_campaign(Reader *reader, const Node *node, void *out) {
  if (!((PathList *)out)->count) report(reader, node, "a campaign needs at least one level under 'stages'");
}

static const Record CAMPAIGN_RECORD = {
    .noun = "a campaign",
    .fields = FIELDS({.key = "stages",
                      .read = read_list,
                      .read_item = read_stage,
                      .item_size = sizeof(const char *),
                      .help = "its levels, in order"}),
    .finish = check_campaign,
};

bool campaign_load(Arena *arena, const char *path, PathList *stages, Diagnostics *diagnostics) {
  return read_file(&(Reader){.arena = arena, .diagnostics = diagnostics}, path, &CAMPAIGN_RECORD, stages);
}
